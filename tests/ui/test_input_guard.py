"""One press, one answer: no gesture that began before a question was on screen answers it."""

import asyncio

import pytest

from horsegame import Campaign
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import next_command
from horsegame.content.rulesets import load_rules
from horsegame.quick_play import Outing, QuickRace
from horsegame.ui import places
from horsegame.ui.input_guard import Timing
from horsegame.ui.inputs import now
from horsegame.ui.widgets.report import ReportDialog
from tests.support.gestures import LATER, burst, click, held, key, send
from tests.support.player import playing, settled
from tests.support.tabletop import a_table

KEYBOARDS = [(0.25, 0.03), (0.5, 0.033), (0.66, 0.04), (1.0, 0.1)]
"""The pause before a held key repeats, and the gap between its repeats."""
QUESTIONS = {
    "first horse": ("standard", "warden", lambda view: view.choices, ["enter"]),
    "draft": ("championship", "warden", lambda view: view.question, ["enter", "2"]),
    "happening": ("standard", "warden", lambda view: view.question, ["enter", "1"]),
    "week": ("classic", "warden", lambda view: view.phase == "stable", ["g"]),
    "race": ("standard", "racing", lambda view: view.phase == "racing", ["enter", "s", "k", "a"]),
    "fight": ("standard", "warden", lambda view: view.trouble.fight, ["enter", "space", "r", "k"]),
}
"""The rules, a bot that gets there, how to tell that it has, and the keys that answer."""


@pytest.fixture
def rich(tmp_path):
    rules = tmp_path / "rich.toml"
    rules.write_text(
        'extends = "classic"\n[start]\npurse_unit = 9000\n[stalls]\nbuilt_on_demand = true\n'
    )
    return Campaign.create("Rich", seed=1, rules=rules)


def stopped_at(question):
    rules, bot, reached, _ = QUESTIONS[question]
    campaign = Campaign.create("Farm", seed=2, rules=rules, ironman=True)
    while not reached(campaign.view):
        campaign.do(next_command(BOTS[bot], campaign.view, campaign.seed))
    return campaign


async def behind_a_report(player):
    """Ask the campaign's question afresh, with a report in front of it."""
    report = ReportDialog("Last week", "", [])
    player.app.navigator.go(places.Play(player.app.campaign, dialog=report))
    await settled(player.app)
    player.sees("Last week")


@pytest.mark.parametrize("question", sorted(QUESTIONS.keys() - {"week"}))
async def test_a_held_key_closes_a_report_and_only_a_new_press_answers_what_follows(question):
    async with playing(stopped_at(question)) as player:
        asked, at = player.view, now() + LATER
        for pause, gap in KEYBOARDS:
            await behind_a_report(player)
            await send(player, *held("enter", at, pause, gap))
            assert player.view is asked and "Last week" not in player.text
            at += 10
        await behind_a_report(player)
        await send(player, key("enter", at))
        await send(player, key("enter", at + 0.5))  # Just when a keyboard would repeat it.
        assert player.view is not asked


@pytest.mark.parametrize("question", QUESTIONS)
async def test_an_answer_typed_ahead_is_not_taken(question):
    async with playing(stopped_at(question)) as player:
        before = player.app.campaign.digest
        for name in QUESTIONS[question][-1]:
            player.app.navigator.go(places.Title())
            await settled(player.app)
            await send(player, *burst("c", name))
            assert player.app.campaign.digest == before
            assert len(player.app.screen_stack) == 2


async def test_a_press_that_is_being_waited_on_does_not_answer_a_later_question(rich):
    async with playing(rich) as player:
        await player.press("d", "t")
        await send(player, key("enter"))
        player.app.input_guard.timing = Timing(first_repeat=LATER, next_repeat=0.2)
        await asyncio.sleep(0.2)
        player.app.post_message(key("enter"))
        player.app.call_later(player.app.navigator.go, places.Visit(rich, "dealer"))
        await settled(player.app)
        player.sees("For sale")
        assert len(player.view.horses) == 1


async def test_a_key_that_was_too_early_does_not_answer_by_being_held(rich):
    async with playing(rich) as player:
        await player.press("d")
        at = now()
        await send(player, key("t", at), *held("enter", at))
        assert not any(player.view.yard.gear.values())


@pytest.mark.parametrize("gap", [0, 0.03, 0.15])
async def test_thirty_enters_buy_one_horse(rich, gap):
    async with playing(rich) as player:
        await player.press("d")
        at = now() + LATER
        await send(player, *(key("enter", at + n * gap) for n in range(30)))
        assert (len(player.view.horses), player.view.turn) == (2, 1)
        player.sees("Yours!")


async def test_a_held_key_buys_one_thing_and_five_taps_buy_five(rich):
    async with playing(rich) as player:
        await player.press("d", "t")
        at = now() + LATER
        await send(player, *held("enter", at))
        assert sum(player.view.yard.gear.values()) == 1
        await send(player, *(key("enter", at + 5 + n * 0.2) for n in range(5)))
        assert sum(player.view.yard.gear.values()) == 6


async def test_a_held_key_undoes_one_week(campaign):
    async with playing(campaign) as player:
        await send(player, *held("z", now() + LATER))
        assert player.view.turn == 8


async def test_a_held_arrow_keeps_moving(rich):
    async with playing(rich) as player:
        await send(player, *held("down", now())[:4])
        assert player.app.page.board.row == 4


async def test_a_confirmation_is_not_given_by_keys_typed_before_it(rich):
    rich.close()
    async with playing() as player:
        await player.press("l")
        await send(player, *burst("d", "down", "enter"))
        player.sees("Delete Rich?")
        assert list(player.app.folder.files()) == ["Rich"]
        await send(player, key("enter", now() + LATER))
        assert not list(player.app.folder.files())


async def test_the_key_that_hurries_a_round_does_not_order_the_next():
    quick = QuickRace(None, load_rules(), "1")
    async with playing(quick, animated=True) as player:
        await player.press("h", "p")
        await send(player, *held("enter", now() + LATER))
        player.sees("Hold")
        assert len(quick.race.rounds) == 1


async def test_a_held_key_or_a_double_click_orders_for_one_rider_at_the_table():
    table = a_table("Ann=roll", "Bob=roll", "Cy=roll")
    async with playing(table) as player:
        place, at = player.place_of("Hold"), now()
        await send(player, *click(place, at))
        await send(player, *click(place, at + 0.4))
        await send(player, *held("h", now() + LATER))
        assert not table.race.rounds
        await send(player, key("h", now() + 2 * LATER))
        assert len(table.race.rounds) == 1


async def test_a_held_key_opens_one_door_of_a_ruin():
    outing = Outing(None, load_rules(), "1")
    once = Outing(None, load_rules(), "1")
    async with playing(once) as player:
        await player.press("enter")
    async with playing(outing) as player:
        await send(player, *held("enter", now() + LATER))
    assert outing.view.expedition == once.view.expedition


@pytest.mark.parametrize(("gap", "slip"), [(0.05, 0), (0.45, 0), (0.3, 1)])
async def test_a_double_click_buys_one_and_a_later_click_another(rich, gap, slip):
    async with playing(rich) as player:
        await player.press("d", "t")
        (x, y), at = player.place_of("Buy one"), now()
        await send(player, *click((x, y), at))
        await send(player, *click((x + slip, y), at + gap))
        assert sum(player.view.yard.gear.values()) == 1
        await send(player, *click((x, y), at + LATER))
        assert sum(player.view.yard.gear.values()) == 2


async def test_a_click_made_before_the_gold_button_was_drawn_does_not_press_it(rich):
    async with playing(rich) as player:
        await player.press("a")
        place = player.place_of("Run week")
        await player.press("d")
        await send(player, key("escape"), *click(place))
        assert player.view.turn == 1
        await send(player, *click(place, now() + LATER))
        assert player.view.turn == 2


async def test_a_press_on_one_question_is_not_released_on_another(rich):
    async with playing(rich) as player:
        await player.press("d", "t")
        down, up = click(player.place_of("Buy one"))
        await send(player, down, key("enter"))
        await send(player, up)
        assert sum(player.view.yard.gear.values()) == 1
        await player.press("escape", "escape", "a")
        down, up = click(player.place_of("Run week"), now())
        await player.press("d")
        down.time = now()
        await send(player, down, key("escape"))
        await send(player, up)
        assert (player.view.turn, len(player.view.horses)) == (1, 1)
