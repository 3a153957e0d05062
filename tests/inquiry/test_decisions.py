"""Reading commands back from a save, and dealing again what the player could not know."""

import pytest
from attrs import evolve

from horsegame import Assign, Breed, BuyBrass, BuyCard, Campaign, Decide, Job, Rename
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import next_command
from horsegame.campaign import history_of
from horsegame.engine.game import decide
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.state import Offer, State
from horsegame.engine.model.world import Dilemma
from horsegame.inquiry.decisions import JUDGED, decisions_in
from horsegame.inquiry.phrases import Phrase, joined, phrases_of
from horsegame.inquiry.unknowns import dealt_again
from tests.support.championship import CHAMPIONSHIP as RULES
from tests.support.stables import a_horse
from tests.support.year import POLO, a_learner, a_year, saved


@pytest.mark.parametrize(
    ("rules", "bot"),
    [
        ("championship", "autopilot"),
        ("championship", "random"),
        ("standard", "warden"),
        ("standard", "random"),
    ],
)
def test_every_decision_is_read_back_and_can_be_put_into_words(rules, bot):
    campaign, given = Campaign.create("Read", seed=2, rules=rules), {}
    while not (view := campaign.view).over and view.turn < 12:
        command = next_command(BOTS[bot], view, campaign.seed)
        if view.phase in JUDGED and not view.expedition and not isinstance(command, Rename):
            given[history_of(campaign).head] = command
        campaign.do(command)
    found = list(decisions_in(history_of(campaign).steps_since(0), view.rules))
    assert [each.row for each in found] == list(given)
    for each in found:
        commands = each.command, given[each.row]
        ours, theirs = (decide(CommandContext(each.state, view.rules), c) for c in commands)
        assert ours == theirs
        assert "/" not in joined(phrases_of(each.command, each.state, view.rules, each.state))


def test_the_players_own_choice_of_cards_is_read_back():
    horses = (a_learner(key, "1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12") for key in "ab")
    stable = a_year(*horses, a_learner("c"), week=1, meets=[POLO], balance=9000, stalls=4)
    given = [BuyCard(stable.state.championship.shop.moves[0], "c", 5), BuyBrass()]
    given += [Breed("a", "b", None, 1, 2)]
    for command in given:
        stable.when(command)
    given.append(Assign({"c": Job("compete", "polo")}))
    stable.when(given[-1], sport=[1])
    while stable.state.draft.KIND != "card":
        given.append(Decide(0))
        stable.when(given[-1])
    given.append(Decide(1, forget=9))
    steps = list(history_of(saved(stable.when(given[-1]))).steps_since(0))[-len(given) :]
    found = list(decisions_in(steps, stable.rules))
    assert [type(each.command) for each in found] == [type(command) for command in given]
    assert found[-1].command == Decide(1, "c", 9)
    words = [joined(phrases_of(e.command, e.state, stable.rules, e.state)) for e in found]
    assert words[-1].endswith("Last Chukka, in place of the 7 of Moxie")


def test_phrases_share_their_verbs_and_small_things_come_last():
    phrases = [Phrase("Gallop", name) for name in "ABCDE"]
    phrases += Phrase("Buy", "F"), Phrase("A:", "Polo"), Phrase("Buy", "G"), Phrase("Buy", "G")
    assert joined(phrases) == "Buy F and G; A: Polo; Gallop A, B, C and 2 more"


def a_yard(legs, seed="", sequels=()):
    untried, tried = a_horse("untried", legs=legs, revealed=False), a_horse("tried", revealed=True)
    offer = Offer(evolve(untried, id="offered"), 100, "regular")
    horses = {"untried": untried, "tried": tried}
    return State(seed, horses=horses, offers=(offer,), candidates=(untried,), sequels=sequels)


def test_no_secret_survives_dealing_again():
    slow, fast = (
        a_yard(Legs(12, 8, 8, 3), "a"),
        a_yard(Legs(30, 18, 18, 9), "b", (Dilemma("x", ""),)),
    )
    assert dealt_again(slow, RULES, "fresh") == dealt_again(fast, RULES, "fresh")
    assert dealt_again(slow, RULES, "fresh").horses["tried"] == slow.horses["tried"]


def test_an_untried_horse_keeps_what_its_lessons_gave_it():
    raw, lessons = a_yard(Legs(18, 10, 10, 5)), RULES.racecraft.lessons["movement"]
    schooling = {"movement": sum(lessons.weeks[:2])}
    schooled = raw.housing(evolve(raw.horses["untried"], schooling=schooling))
    before, after = (
        dealt_again(each, RULES, "s").horses["untried"].legs for each in (raw, schooled)
    )
    assert after.movement == before.movement + 2 * lessons.gain
