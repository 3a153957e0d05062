import pytest

from horsegame import Campaign, Job, Rename
from horsegame.ui.text_style import percent
from tests.support.player import playing
from tests.support.year import a_learner, at_leg, saved

AWKWARD = "[/][b]馬\\"
PLACES = {
    "d": "For sale",
    "b": "Best pairs",
    "u": "Build or pull down",
    "e": "Attributes",
    "h": "Pedigree",
    "j": "Your best",
    "r": "Gumption",
    "l": "Next upkeep",
    "t": "What happened",
    "f": "No races yet",
    "c": "Coming up",
    "question_mark": "How to play",
}


@pytest.mark.parametrize(
    ("size", "no_colour"), [((80, 24), False), ((200, 50), False), ((80, 24), True)]
)
async def test_every_screen_shows_its_keys_and_a_name_stays_text(size, no_colour, monkeypatch):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", "1")
    campaign = Campaign.create(AWKWARD, seed=1, rules="classic")
    campaign.do(Rename(campaign.view.horses[0].id, AWKWARD))
    async with playing(campaign, size, notifications=True) as player:
        player.sees(f"1 {AWKWARD}", "q quit", *[f"{AWKWARD}   Week"] * (size[0] > 100))
        for key, words in PLACES.items():
            await player.press(key)
            player.sees(words, "? ")
            await player.press("escape")
        await player.press("e", "enter")
        player.sees("can evolve in week 12")
        await player.press("escape", "enter", "g")
        player.sees(AWKWARD, "rolled")


async def test_a_name_stays_text_through_the_match_with_no_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    stable = at_leg(1, a_learner(name=AWKWARD), family="nuns")
    async with playing(saved(stable)) as player:
        await player.press("m")
        player.sees(AWKWARD, "? help")
        await player.press("v", "escape", "escape", "o", "escape")
        player.app.plan.give("dobbin", Job("contest", "basket-duck"))
        await player.press("g", "enter")
        player.sees(f"{AWKWARD} at Basket Duck", "? help")


async def test_a_tiny_terminal_does_not_crash(campaign):
    async with playing(campaign, (30, 8)) as player:
        for key in PLACES:
            await player.press(key, "escape")
        await player.pilot.resize_terminal(80, 24)
        await player.pilot.pause()
        player.sees("Run week")


async def test_the_board_shows_exact_odds():
    campaign = Campaign.create("Odds", seed=1, rules="classic")
    need = campaign.view.horses[0].razzledazzle
    async with playing(campaign) as player:
        row = next(row for row in player.rows if "Ring Jousting" in row)
        assert f"{5 * need}%" in row and f" {need}c" in row
        assert f"avg {need * (need + 1) / 40:.0f}c" in row


async def test_parting_with_the_last_mount_asks_first_and_an_empty_stable_plays_on():
    async with playing(Campaign.create("Last", seed=1, rules="classic")) as player:
        await player.click("h horse", "Sell or retire", "Sell for")
        player.sees("last mount")
        assert player.view.horses
        await player.click("Yes, goodbye")
        player.sees("No horses")
        await player.press(
            "enter", "e", "h", "n", "s", "a", "right", "b", "enter", "b", "escape", "g"
        )
        player.sees("Week 1")


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [percent(p) for p in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
