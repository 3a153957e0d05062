"""What a Championship's screens say is true, and makes sense to somebody new to it."""

import re

import pytest
from attrs import evolve

from horsegame import Assign, Campaign, EndWeek, Job, PickHorse, Ride
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.championship.contracts import ContractMissed
from horsegame.engine.championship.records import best_marks
from horsegame.engine.drafting import DraftEarned
from horsegame.engine.game import start
from horsegame.engine.model.drafts import Owed
from horsegame.engine.model.race import Beat, Order
from horsegame.engine.model.state import Meet
from horsegame.engine.stable.quirks import QuirkGained
from horsegame.engine.views.card_race import CardRaceView
from horsegame.engine.views.meets import Looks, MeetResult
from horsegame.engine.views.report import narrated
from horsegame.saves_folder import SavesFolder
from horsegame.ui import places
from horsegame.ui.art.meet.scene import MeetScene
from horsegame.ui.first_run import parts
from horsegame.ui.screens.race.cast import cast_of
from horsegame.ui.screens.race.verdict import ambushes_on_ours
from horsegame.ui.widgets.report import as_a_sentence
from tests.support.player import playing
from tests.support.rulesets import STANDARD
from tests.support.year import POLO, YEAR, YEAR_FILE, a_learner, a_year, at_leg, changed, saved

pytestmark = pytest.mark.usefixtures("hasty")

CHAMPIONSHIP = load_rules("championship")
REARING = 28
"""The height of a horse on its hind legs, in pixels."""
AT_THE_LAKE = Assign({"dobbin": Job("race", "final")})


async def as_a_first_run(player, *still_to_come):
    """Make the open campaign a first run that has met everything but these parts."""
    app = player.app
    learnt = {part: 1 for part in parts() if part not in still_to_come}
    app.apply_settings(evolve(app.settings, hints=True, first_run=app.campaign.seed, learnt=learnt))
    app.screen.catch_up()
    await player.press()


def owed_cards(stable, *moves, horse=""):
    owed = Owed(CardDraft.KIND, horse=horse, moves=moves, source="from a friend")
    return stable.after(DraftEarned(owed)).when(EndWeek())


async def test_the_tack_shop_is_not_recommended_until_it_has_a_tab():
    horses = [a_learner(name) for name in ("ann", "bob", "cy")]
    async with playing(saved(a_year(*horses, week=4, balance=9000))) as player:
        player.sees("tack shop sells cards")
        await as_a_first_run(player, "tack")
        assert "tack shop" not in player.text


async def test_a_contracts_errand_brings_the_tab_that_it_points_to():
    stable = a_year(week=4).signed("rooms", 2)
    async with playing(saved(stable)) as player:
        await as_a_first_run(player, "hands", "yard")
        player.sees("Hire hands in the Yard", "Hands, hired in the Yard", "Market  Yard  Ledger")


def test_no_brass_speaks_of_a_lair_without_its_ruin():
    of_lairs = [each.about for each in CHAMPIONSHIP.strap.brasses.values() if "lair" in each.about]
    assert of_lairs and all("ruin" in about for about in of_lairs)


async def test_a_lost_match_says_what_the_last_leg_is_for():
    async with playing(saved(at_leg(3, won=(False, False)))) as player:
        player.sees("for a foal in a later run")
        assert "cabinet" not in player.text


async def test_a_second_chance_shows_both_rolls_and_is_not_called_long_odds():
    duck = {"basket-duck": CHAMPIONSHIP.sports["basket-duck"]}
    rules = changed(sports=YEAR.sports | duck)
    stable = a_year(rules=rules, meets=[Meet("basket-duck", "village")])
    before = stable.state
    stable.when(Assign({"dobbin": Job("compete", "basket-duck")}), sport=[15, 4])
    assert "odds" not in {mark.record for mark in best_marks(stable.events, before, rules)}
    campaign = saved(stable.unasked())
    async with playing(campaign) as player:
        player.app.navigator.go(places.Play(campaign, report=2))
        await player.press()
        player.sees(
            "rolled 15 and then 4, which needed 7 or under"
        )  # Gumption 10, less 1 for the duck.


def test_bats_take_no_more_spirit_than_a_horse_has_to_lose():
    race = at_leg(3, a_learner(spirit=9, max_spirit=9)).when(AT_THE_LAKE).when(Ride()).state.race
    bites = tuple(Beat("bite", -bat, True, target=1, amount=8) for bat in range(1, 5))
    bitten = evolve(race.rounds[0], beats=bites, swarm="dire-bats")
    race = evolve(race, rounds=(bitten,))
    assert "dire bats took 8 spirit" in ambushes_on_ours(race, YEAR, cast_of(race, YEAR))


def test_a_line_that_ends_in_a_sentence_has_one_full_stop():
    stable = a_year()
    quirk = next(iter(YEAR.quirks))
    (line,) = narrated([QuirkGained("dobbin", quirk)], stable.state, YEAR)
    assert as_a_sentence(line, {}).endswith(YEAR.quirks[quirk].about)


def test_a_draft_from_which_nothing_can_be_learnt_is_not_put():
    full = a_learner(cards="lemon, lemon")
    assert not isinstance(owed_cards(a_year(full, week=4), "lemon").state.draft, CardDraft)
    assert owed_cards(a_year(full, week=4), "lemon", "waltz").state.draft.horse == "dobbin"
    assert owed_cards(a_year(full, a_learner("ned"), week=4), "lemon").state.draft.horse == "ned"


async def test_a_contract_for_drills_calls_them_drills():
    async with playing(saved(a_year().signed("lessons", 2))) as player:
        player.sees("Do 2 drills", "Drill…")


@pytest.mark.parametrize(("family", "card"), [("nuns", "cards printed"), ("mudge", "cards")])
async def test_a_test_of_stamina_says_printed_where_a_rule_changes_numbers(family, card):
    async with playing(saved(at_leg(3, family=family).when(AT_THE_LAKE))) as player:
        await player.click("Begin")
        player.sees(f"With Stamina 10, {card} over 6 tire you.")


async def test_the_first_horse_is_picked_with_the_rule_and_the_legs_in_view():
    campaign = Campaign.create("Second", seed=1, rules=YEAR_FILE, family="nuns")
    async with playing(campaign) as player:
        player.sees("Every card counts as 13 less", "Basket Duck (Gumption), a race, a race")


async def test_a_first_run_has_a_reason_for_each_horse():
    async with playing(
        Campaign.create("First", seed=3, rules="championship"), hints=True
    ) as player:
        # Their attributes are 16/16/13, 11/14/15 and 12/13/13.
        assert re.search(r"Wins most, all round.*Best at Moxie.*│ \w", player.text)


async def test_week_one_says_where_the_money_went():
    campaign = Campaign.create("First", seed=1, rules=YEAR_FILE)
    campaign.do(PickHorse(campaign.view.choices[0].id))
    async with playing(campaign) as player:
        player.sees(f"Stalls, feed and interest took {1000 - campaign.view.balance}c.")


async def test_the_head_lads_button_says_when_it_would_cost_spirit(monkeypatch):
    def digs_once(view, number):
        first = view.hands[number][0].id
        return Order(card=first) if view.race.digs else Order(dig=first)

    monkeypatch.setattr(CardRaceView, "advice_for", digs_once)
    stable = a_year()
    campaign = saved(stable.when(Assign({"dobbin": Job("race", stable.state.fixtures[0].id)})))
    async with playing(campaign) as player:
        await as_a_first_run(player)
        player.app.navigator.go(places.Play(campaign))
        await player.click("Let the head lad swap a card, for 2♥")
        assert (len(campaign.view.race.race.digs), len(campaign.view.race.race.rounds)) == (1, 0)
        player.sees("Let the head lad pick")


async def test_the_head_lad_will_still_pick_a_card_after_the_first_run():
    stable = a_year()
    campaign = saved(stable.when(Assign({"dobbin": Job("race", stable.state.fixtures[0].id)})))
    async with playing(campaign) as player:
        assert not player.app.guide.first_run
        await player.click("Let the head lad")
        race = campaign.view.race.race
        assert race.rounds or race.digs


async def test_handing_over_is_gold_in_a_weekly_race_but_not_in_a_leg():
    stable = a_year()
    weekly = stable.when(Assign({"dobbin": Job("race", stable.state.fixtures[0].id)}))
    with saved(weekly) as campaign:
        async with playing(campaign) as player:
            assert player.app.screen.query("Button.-primary")
    SavesFolder().delete("Year")
    async with playing(saved(at_leg(3).when(AT_THE_LAKE))) as player:
        await player.click("Begin")
        player.sees("ride it yourself", "Let the head lad")
        assert not player.app.screen.query("Button.-primary")


async def test_it_is_a_scout_who_goes_to_meets():
    async with playing(saved(a_year(meets=[evolve(POLO, contested=True)]))) as player:
        player.sees("Their scout teaches")


async def test_signing_and_the_second_miss_each_warn_of_the_third():
    offer = a_year(week=7, asked=True)
    assert "and a 3rd miss ends the run." in offer.view.question.hand.text
    stable = a_year(week=10).signed("meets", 1).after(ContractMissed(1))
    stable.when(EndWeek()).unasked().signed("renown", 1, due=11)
    campaign = saved(stable.when(EndWeek()).unasked())
    async with playing(campaign) as player:
        player.app.navigator.go(places.Play(campaign, report=11))
        await player.press()
        player.sees("One more miss ends the run")
        await player.click("Carry on")
        player.sees("The contract is missed", "Miss one more, and the run is over.")


@pytest.mark.parametrize("page", ["tack", "dealer", "builders", "hands", "pen"])
async def test_a_shop_leads_back_to_a_question_that_is_waiting(page):
    async with playing(saved(owed_cards(a_year(week=4), "lemon"))) as player:
        await player.app.screen.act(f"visit({page!r})")
        await player.click("Answer the question first")
        player.sees("may learn a card from a friend")


async def test_a_card_on_offer_says_if_it_is_a_trick_or_a_save():
    stable = owed_cards(a_year(week=4, family="fopp"), "lemon", "waltz")
    async with playing(saved(stable)) as player:
        player.sees("A trick", "Waltz would also save a miss", "In cups and the Match: Every")


async def test_the_match_page_has_whole_names_and_says_what_the_contest_wants():
    names = "Commitment", "Filibuster", "Aristocrat", "Chocolate", "Shrubbery"
    horses = [a_learner(name.lower(), name=f"Wild {name}") for name in names]
    async with playing(saved(a_year(*horses, family="mudge"))) as player:
        await player.press("m")
        player.sees(*names, "A contest", "The contest wants high Moxie, and cards from High Dive")
        player.sees("4◉ Long Way Down")  # With no emblem.


@pytest.mark.parametrize(
    ("family", "words"),
    [("grimsdyke", "A fight: hire hands in winter"), ("mudge", "With two, both must win.")],
)
async def test_the_match_page_says_what_a_small_stable_lacks(family, words):
    async with playing(saved(a_year(a_learner(), a_learner("ned"), family=family))) as player:
        await player.press("m")
        player.sees(words)


@pytest.mark.parametrize("time", [0.2, 0.6])
def test_a_dancing_horse_keeps_its_head_in_a_small_contest(time):
    dance = MeetResult("Dobbin", Looks("horse", "bay"), "ballroom-dancing", "", True, 1, 1)
    sprites = MeetScene(dance).paint(80, 30, time).sprites
    assert min(top for sprite, _, top in sprites if sprite.height == REARING) >= 0


def test_the_championship_alone_has_more_names_and_they_change_no_other_roll():
    assert len(STANDARD.names.nouns) == 36
    assert len(set(CHAMPIONSHIP.names.nouns)) >= 4 * 36
    few = evolve(CHAMPIONSHIP, names=STANDARD.names)
    dealt = [start("1", True, rules)[1].candidates for rules in (CHAMPIONSHIP, few)]
    unnamed = [[evolve(horse, name="") for horse in horses] for horses in dealt]
    assert unnamed[0] == unnamed[1]
