"""The race with cards, played. The pace is 7, so 10 gains and 4 loses."""

import re
import shutil

import pytest

from horsegame import Campaign
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.race import Order
from horsegame.engine.model.rules.strides import Bylaw, Clause
from horsegame.engine.race.cards.field import cards_of
from horsegame.engine.stable.decks import card_of
from horsegame.engine.views.card_race import CardRaceView
from horsegame.quick_play import QuickRace
from horsegame.tabletop.jockeys import Jockey
from horsegame.tabletop.race import Evening, TableRace, TableTerms
from horsegame.ui.screens.race.cards import story
from horsegame.ui.screens.race.cards.faces import Face, drawn
from horsegame.ui.screens.race.cards.playback import CardPlayback
from horsegame.ui.screens.race.cards.tags import CardTrackView
from horsegame.ui.screens.race.cast import cast_of
from horsegame.ui.terminal.capabilities import Capabilities
from tests.fixtures.kept import FIXTURES
from tests.support.hands import CARDS, a_card_race, ride
from tests.support.player import playing
from tests.support.waiting import until

SEVENS = [7] * 9
THUNDERBOLT = Bylaw(
    "The Thunderbolt", "", (Clause("sprint-dice", 1), Clause("tire", 1, "sprinting"))
)


class SetRace(QuickRace):
    def __init__(self, hand, paces=(7, 7, 7, 7), rivals=(), bylaws=()):
        super().__init__(None, CARDS, "1")
        self._whole = a_card_race([*hand, *SEVENS], paces, rivals, bylaws=bylaws)

    @property
    def ours(self):
        return self.race.latest.standings[0]


async def test_each_card_says_what_it_will_do_and_a_click_plays_it():
    quick = SetRace([4, 9, 10])
    async with playing(quick) as player:
        player.sees(
            "10 or more gains, 4 or less loses",
            "▲ at 10  ▼ at 4",
            "4 ▼ lose",
            "9 = stay",
            "10 ▲ gain",
        )
        await player.click("10 ▲ gain")
        assert (quick.ours.zone, quick.ours.total) == (1, 10)
        player.sees("round 2 of 4", "▲ made 10", "You are 1st")


async def test_a_sprint_shows_its_chances_and_can_be_put_back():
    quick = SetRace([4, 8, 10])
    async with playing(quick) as player:
        await player.click("Sprint")
        player.sees("5-8 = stay", "9-12 ▲ gain 75%")  # A d4 adds 2 or more three times in four.
        await player.click("Sprint")
        player.sees("8 = stay")
        await player.press("s", "2")
        assert (quick.ours.pace, quick.ours.exhaustion) == ("sprint", 1)
        player.sees("-1 tired")


async def test_the_sprint_button_follows_the_card_that_is_lit():
    quick = SetRace(["iron-lungs", 8, 10], bylaws=[THUNDERBOLT])
    async with playing(quick) as player:
        await player.press("right", "right")
        player.sees("+2-8", "then tired 2")
        await player.press("1", "right", "right")
        player.sees("+2-8", "then tired 1")  # The lungs spare the sprint's own tiredness.
        assert "to win" not in player.text


async def test_digging_deep_changes_one_card_runs_no_round_and_runs_out():
    quick = SetRace([1, 2, 3])
    async with playing(quick) as player:
        await player.click("Dig deep", "key 1")
        assert not quick.race.rounds
        player.sees("7 = stay", "2 ▼ lose", "3 ▼ lose", "×1")
        await player.press("d", "2", "d")
        assert "no digs left" in list(player.app._notifications)[-1].message
        await player.press("3")
        assert (len(quick.race.digs), quick.ours.total) == (2, 3)


async def test_enter_alone_never_plays_a_card_that_was_not_lit():
    quick = SetRace([4, 9, 10])
    async with playing(quick) as player:
        await player.press("enter")
        assert not quick.race.rounds
        await player.press("left", "enter")
        assert quick.ours.total == 10


async def test_a_key_during_the_show_hurries_it_and_plays_nothing():
    quick = SetRace([4, 9, 10])
    async with playing(quick, animated=True) as player:
        await player.press("3", "space", "1")
        assert len(quick.race.rounds) == 1
        player.sees("round 2 of 4", "key 1")


async def test_a_rival_that_could_kick_is_marked_and_its_kick_is_explained():
    quick = SetRace([7, 7, 7], paces=(7,) * 5, rivals=[[12] * 12])
    async with playing(quick) as player:
        await player.press("1")
        assert "pull away" not in player.text
        await player.press("1")
        player.sees("likely to pull away", "7 = stay or lose", "(pull away), costing you a zone")
        await player.press("1")
        player.sees("7, but left behind")
        assert quick.ours.zone == -1


async def test_a_kick_that_was_met_in_the_commentary_is_explained_when_it_bears_on_the_hand():
    quick = SetRace([7, 7, 7], paces=(7,) * 5, rivals=[[12] * 12])
    async with playing(quick, hints=True) as player:
        player.app.guide.meet("kick")
        await player.press("1")
        assert "pulls away" not in player.text
        await player.press("1")
        player.sees("If the leader beats the pace by 3 it pulls away, costing us a zone.")


async def test_no_sentence_is_used_up_while_the_head_lad_rides():
    quick = SetRace([7, 7, 7], paces=(7,) * 5, rivals=[[12] * 12])
    async with playing(quick, hints=True, animated=True) as player:
        await player.press("a", "1", "1", "1")
        assert len(quick.race.rounds) > 2
        assert not {"kick", "their-kick"} & set(player.app.settings.learnt)


def test_a_rivals_sure_kicks_are_its_unseen_cards_that_need_no_sprint():
    race = a_card_race([7] * 12, (7,) * 5, rivals=[[12, 12, 12, 12, 10, 9, *[1] * 6]])
    for card in (1, 2):
        race = ride(race, Order(card=card))
    view = CardRaceView(race, CARDS)
    assert (view.could_kick(), view.sure_kicks(2), len(view.unseen(2))) == ([2], 3, 10)


async def test_a_trick_on_the_player_is_shown_before_the_card_is_chosen():
    quick = SetRace([12, 12, 12], rivals=[["lemon"] * 2 + [1] * 10])
    async with playing(quick) as player:
        await player.press("1")
        player.sees("! -4 this round", "-4 from a rival")


async def test_the_decks_list_the_cards_to_come_by_number_whatever_a_rival_holds():
    deck = [12, 1, 5, 9, 2, 3, 4, 6, 7, 8, 10, 11]
    async with playing(SetRace([1, 2, 3], rivals=[deck])) as player:
        await player.click("Decks")
        player.sees("  ".join(["7◉"] * 9), "  ".join(f"{n}◉" for n in range(1, 13)))


async def test_the_strip_opens_the_rules_of_the_sections_to_come():
    quick = QuickRace(CARDS.courses["lake-sentimental"], CARDS, "1")
    limit = quick.race.entrants[0].legs.constitution - CARDS.strides.care
    async with playing(quick) as player:
        await player.click("Pace")
        player.sees("The course ahead", f"cards over {limit} tire you.", "There is a shortcut.")


@pytest.mark.parametrize("unicode", [True, False], ids=["colour", "ascii"])
async def test_a_race_is_ridden_from_the_title_by_mouse_alone(unicode):
    async with playing(terminal=Capabilities(unicode=unicode)) as player:
        await player.click("Quick race", "Closer", "Ride")
        deck = player.app.screen.playback.race.entrants[0].deck
        assert "last-chukka" in [card.move for card in deck]
        while "Watch it again" not in player.text:
            assert player.text.isascii() != unicode
            feet = re.findall(
                r"\d (?:. )?(?:gain|stay|lose|pull away|too high|last)\b",
                player.text,
            )
            await player.click(feet[-1])
        assert "%" not in player.text
        await player.click("Watch it again")
        player.sees("replay", "round 1 of")
        await player.click("leave", "Another race")
        player.sees("round 1 of", "key 1")
        assert player.app.screen.playback.race.entrants[0].deck == deck


async def test_quick_race_still_has_dice():
    async with playing() as player:
        await player.click("Quick race", "Dice", "Ride")
        player.sees("Hold", "Ease")


async def test_a_saved_race_is_resumed_with_the_hand_that_was_dug_for(saves):
    saves.mkdir()
    shutil.copy(FIXTURES / "format-1-v7" / "cards.sqlite", saves)
    campaign = Campaign.open("cards", branch="dug")
    async with playing(campaign, size=(120, 40)) as player:
        heads = re.findall(r"key \d ─+ (\d+)", player.text)
        assert heads == [str(card.number) for card in campaign.view.race.hands[1]]
        await player.press("k")
        player.sees("Watch it again")


async def test_at_the_table_each_rider_plays_from_its_own_deck_and_can_go_back():
    jockeys = tuple(Jockey(name, Legs(18, 10, 10, 9), "horse", "brown") for name in ("Ann", "Bob"))
    terms = TableTerms(jockeys, "generated", "championship").with_deck("plain")
    table = TableRace(Evening(terms), "1")
    hands = CardRaceView(table.race, table.rules).hands
    async with playing(table) as player:
        player.sees("Ann: all tied")
        await player.press("1")
        player.sees("Bob: all tied")
        await player.press("backspace", "2", "3")
        played = [each.held.played for each in table.race.latest.standings[:2]]
        assert played == [hands[1][1].id, hands[2][2].id]
        await player.press("a", "a")
        assert len(table.race.rounds) == 2
        await player.press("k")
        await player.click("Yes, skip")
        await until(lambda: "Rematch" in player.text)


@pytest.mark.parametrize("size", [(21, 6), (30, 7)])
def test_every_move_is_on_its_card_in_full(size):
    for name, move in CARDS.strides.moves.items():
        (card,) = cards_of((card_of(name, CARDS),), CARDS.strides)
        rows = drawn(Face(card), *size, CARDS, line_art=False).plain.splitlines()
        assert {len(row) for row in rows} == {size[0]}
        rows[1] = rows[1].replace(" trick", "") if card.is_a_trick else rows[1]
        assert re.sub("[│▄▀█]", " ", " ".join(rows[1:-1])).split() == [
            *move.name.split(),
            *move.text.split(),
        ]


@pytest.mark.parametrize("deck", CARDS.strides.decks)
def test_a_race_with_each_deck_is_shown_to_its_saved_result(deck):
    course = CARDS.courses["lake-sentimental"] if len(deck) % 2 else None
    quick = QuickRace(course, CARDS, deck, deck=deck)
    while not quick.race.finished:
        quick.ride(CardRaceView(quick.race, CARDS).advice())
    playback = CardPlayback(quick.race, CARDS, cast_of(quick.race, CARDS), from_start=True)
    track = CardTrackView(playback)
    while playback.cue:
        track.paint(62, 28)
        assert story.under_the_track(playback, None, 79, 2).plain.count("\n") <= 1
        story.in_full(playback, None)
        track.advance(0.6)
        playback.advance(0.6)
    assert playback.standing == quick.race.latest
