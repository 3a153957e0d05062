"""Each kind of leg, played: what it says is at stake, and how the Match then stands."""

import pytest
from attrs import evolve
from textual import events

from horsegame import Assign, EndWeek, Job
from horsegame.engine.model.dice import KeyedDice
from tests.support.player import playing
from tests.support.waiting import until
from tests.support.year import YEAR, a_flier, a_learner, a_plodder, at_leg, changed, saved


def contest(horse, target=3, rounds=2):
    """The Nuns' first leg, about to have its first roll."""
    terms = evolve(YEAR.match.contest, target=target, rounds=rounds, cards_a_mark=12)
    stable = at_leg(1, horse, family="nuns", rules=changed(match={"contest": terms}))
    return saved(stable.when(Assign({horse.id: Job("contest", "basket-duck")})))


@pytest.fixture
def rolls(monkeypatch):
    """A list of the next rolls of a d20."""
    coming, usual = [], KeyedDice.d

    def d(self, sides):
        return coming.pop(0) if coming and sides == 20 else usual(self, sides)

    monkeypatch.setattr(KeyedDice, "d", d)
    return coming


async def test_marks_are_scored_banked_and_win_the_contest(rolls):
    async with playing(contest(a_learner())) as player:
        await player.click("Begin")
        player.sees("1ST LEG", "○ ○ ○", "Round  1 of 2", "10 or under", "No saves")
        assert "Take a bow" not in player.text
        rolls += [10, 9, 3]
        await player.click("Go on")
        player.sees("★ ○ ○", "Rolled 10", "A mark!", "9 or under", "A miss loses 1 mark")
        assert "Go on" in player.gold.label.plain
        await player.press("enter")
        assert "Take a bow" in player.gold.label.plain  # Half the target, in one of two rounds.
        player.sees("Go on: 40% roll, risks 2 marks")  # It needs 8 or under.
        await player.click("Take a bow: keep 2 marks, next roll 50%")
        player.sees("Go on: 50% roll, risks the leg")
        player.sees("■ ■ ○", "Round  2 of 2", "to win 50%", "A miss loses the leg")
        await player.press("enter")
        player.sees("leg won", "The 1st leg is yours!")
        await player.click("Carry on")
        player.sees("You lead the Match 1-0", "✓ Basket Duck", "turns the other cheek")
        await player.click("Carry on")
        player.sees("Won the 1st leg")


async def test_a_save_is_used_before_a_miss_loses_the_marks_and_then_the_contest(rolls):
    async with playing(contest(a_learner(cards="ducks-back"))) as player:
        await player.click("Begin")
        player.sees("1 save left", "A miss uses a save", "risks a save")
        assert "♥" not in player.text
        rolls += [1, 10, 10, 11]
        await player.press("enter", "enter")
        player.sees("★ ○ ○", "it is saved", "No saves")
        await player.press("enter")
        player.sees("○ ○ ○", "A miss ends the round, and loses 1 mark")
        await player.press("enter")
        player.sees("leg lost", "The Galloping Nuns take the 1st leg")


async def test_a_roll_is_kept_back_while_it_is_acted_out_and_a_key_only_hurries_it(
    rolls, monkeypatch
):
    monkeypatch.setattr("horsegame.ui.screens.match.contest.SECONDS", 3600)
    async with playing(contest(a_learner()), animated=True) as player:
        await player.click("Begin")
        rolls += [4, 20]
        await player.press("enter")
        player.sees("Rolling for 10 or under", "○ ○ ○")
        await player.press("enter")
        player.sees("Rolled 4", "★ ○ ○")
        assert rolls == [20]


async def test_a_roll_with_no_bow_to_weigh_against_it_is_made_unasked(rolls, monkeypatch):
    monkeypatch.setattr("horsegame.ui.screens.match.contest.SECONDS", 0.05)
    async with playing(contest(a_learner()), animated=True) as player:
        await player.click("Begin")
        rolls += [20, 1, 1, 1]  # The first round is missed, and the last has no bow.
        await player.click("Go on")
        await until(lambda: "leg won" in player.text)


async def test_the_head_lad_finishes_a_contest_and_bows_when_a_round_has_done_its_share(rolls):
    async with playing(contest(a_learner())) as player:
        await player.click("Begin")
        rolls += [1, 1, 10]  # Without a bow, the third roll would need 8.
        await player.click("Leave it to the head lad")
        player.sees("leg won")


async def test_once_the_head_lad_has_a_contest_it_can_only_be_skipped(rolls, monkeypatch):
    monkeypatch.setattr("horsegame.ui.screens.match.contest.SECONDS", 3600)
    async with playing(contest(a_learner()), animated=True) as player:
        await player.click("Begin")
        rolls += [1, 1, 10]
        await player.click("Leave it to the head lad")
        assert "Go on" not in player.text
        await player.click("Skip to the end")
        player.sees("leg won", "Rolled 10, needing 10")


async def test_the_first_click_after_a_roll_has_been_acted_out_is_obeyed(rolls, monkeypatch):
    monkeypatch.setattr("horsegame.ui.screens.match.contest.SECONDS", 0.6)
    async with playing(contest(a_learner()), animated=True) as player:
        await player.click("Begin")
        rolls += [4]
        await player.click("Go on")
        await until(lambda: "Rolled 4" in player.text)
        await player.pilot.pause(0.1)
        x, y = player.place_of("Take a bow")
        for kind in (events.MouseDown, events.MouseUp):
            player.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await until(lambda: "1 mark banked" in player.text, seconds=5)


@pytest.mark.parametrize(
    ("won", "horse", "plaque", "stake", "after"),
    [
        ((True, False), a_flier, "FOR THE MATCH", "One leg each", "The Match is yours, 2-1!"),
        ((True, False), a_plodder, "FOR THE MATCH", "One leg each", "You lost it 1-2"),
        ((True, True), a_flier, "FOR THE SWEEP", "White Destrier is yours", "A clean sweep!"),
        ((True, True), a_plodder, "FOR THE SWEEP", "yard is safe", "No sweep, but the Match"),
        ((False, False), a_flier, "FOR A FOAL", "yard is lost", "a foal to a later run"),
    ],
)
async def test_the_lake_says_what_it_is_for(won, horse, plaque, stake, after):
    stable = at_leg(1, horse("ours"), a_flier("first"), a_flier("second"))
    for winner, wins in zip(("first", "second"), won, strict=True):
        (stable.takes_the_leg(winner) if wins else stable.when(EndWeek())).unasked()
    stable.when(Assign({"ours": Job("race", "final")}))
    async with playing(saved(stable)) as player:
        player.sees(plaque, stake)
        await player.click("Begin")
        player.sees(plaque, "Right of Way: Whoever leads has +3.")
        await player.press("w")
        player.sees(stake)
        await player.press("escape", "k")
        player.sees("Their rider looks ahead")
        await player.click("Let him ride")
        await player.click("Carry on")
        player.sees(after)


async def test_a_fight_for_a_leg_cannot_be_bought_off_or_avoided():
    stable = at_leg(1, family="grimsdyke", hands=2).when(EndWeek())
    async with playing(saved(stable)) as player:
        await player.click("Begin")
        player.sees("1ST LEG", "Losing costs the leg", "Fight")
        assert not any(way in player.text for way in ("Pay", "Hide", "Back off"))
        await player.press("f")
        await player.click("Retreat, and lose the leg")
        player.sees("The Grimsdykes take the 1st leg")
        await player.click("Carry on")
        player.sees("The Grimsdykes lead the Match", "✗ A fight")
        await player.click("Carry on")
        player.sees("Lost the 1st leg")
