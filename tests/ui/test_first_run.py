"""A first run shows each part of the game when it is first useful."""

import json
import shutil

import pytest
from attrs import evolve
from rich.cells import cell_len

from horsegame import Assign, Campaign
from horsegame.content.assets import EXAMPLE
from horsegame.content.rulesets import load_rules
from horsegame.engine.deciding import Decide
from horsegame.engine.founding import PickHorse
from horsegame.quick_play import QuickRace
from horsegame.saves_folder import SavesFolder
from horsegame.ui.first_run import parts
from horsegame.ui.help.glossary import terms
from horsegame.ui.help.templates import fill_in
from horsegame.ui.settings import load_settings
from tests.fixtures.kept import FIXTURES
from tests.support.championship import RELEASED
from tests.support.newcomer import Newcomer, game_words_in
from tests.support.player import playing
from tests.support.rulesets import STANDARD
from tests.support.year import LENIENT, YEAR, YEAR_FILE, a_year, saved

CHAMPIONSHIP = load_rules("championship")
EVERY_TAB = "Stable  Races  Breeding  Market  Yard  Ledger  Timeline"
EVERYDAY = {
    "Age", "Balance", "Expect", "Grade", "Profit", "Purse", "Rank", "Scars", "Score", "Stalls",
    "Top prize", "Upkeep", "Worth",
}  # fmt: skip
"""The glossary's terms that mean in the game what they mean anywhere."""
BEFORE_THE_BOARD = "attributes", "family", "pace", "zone", "deck", "suit", "move", "cup", "board"


@pytest.mark.parametrize(("house_rules", "seed"), [(YEAR_FILE, 1), (LENIENT, 2)])
@pytest.mark.usefixtures("hasty")
async def test_a_newcomer_meets_each_word_with_its_sentence_and_only_a_few_in_a_week(
    house_rules, seed, monkeypatch
):
    rules = evolve(load_rules(house_rules), fate=CHAMPIONSHIP.fate)
    monkeypatch.setattr("horsegame.campaign.load_rules", lambda _: rules)
    monkeypatch.setattr("horsegame.campaign.seed_from", lambda _: str(seed))
    async with playing(hints=True) as player:
        newcomer = Newcomer(player)
        await newcomer.play_to_the_ending()
        assert player.view.over
    assert newcomer.unexplained == {}
    # The head lad plans for three a week, but a card or a brass may bring another of its own.
    crowded = [len(words) for words in newcomer.new_words.values() if len(words) > 3]
    assert crowded in ([], [4], [4, 4]), newcomer.new_words
    assert newcomer.introduced >= {"zone", "meet", "spirit", "brass", "contract", "cup", "leg"}


async def test_run_week_is_gold_at_a_second_warning_only_with_the_head_lads_own_plan():
    campaign = saved(a_year(balance=-900))
    for _ in range(YEAR.debt.forecloses_after - 1):
        campaign.do(Assign({}))
        while campaign.view.question:
            campaign.do(Decide(0))
    async with playing(campaign) as player:
        assert "Suggest" in player.gold.label.plain
        await player.press("a")
        for gold in ("Go back", "Run the week"):
            await player.press("g")
            player.sees("The bank forecloses this week")
            assert player.gold.label.plain == gold
            await player.press("escape")


def test_the_game_words_are_all_of_the_glossarys():
    assert {term.name for term in terms(CHAMPIONSHIP) if not game_words_in(term.name)} == {
        *EVERYDAY,
        "Need",  # Only the noun is the game's.
    }
    assert game_words_in("The need is 12") == {"need"}


@pytest.mark.parametrize("part", parts().values(), ids=parts())
def test_a_sentence_fits_one_row_and_brings_only_its_own_words(part):
    said = [
        line for rules in (CHAMPIONSHIP, STANDARD, RELEASED) for line in fill_in(part.says, rules)
    ]
    assert said and all(cell_len(line) <= 68 for line in said)
    if not part.is_a_tip:
        named = {other.id for other in parts().values() if other.is_named_in(said[0])}
        assert named <= {part.id, *BEFORE_THE_BOARD}
        assert len(game_words_in(said[0]) - known_at_the_board()) <= 3


def known_at_the_board():
    return game_words_in(" ".join(parts()[part].says for part in BEFORE_THE_BOARD))


async def begun(name="First", seed=1):
    """A Championship that was taken up on screen at its first choice, and stands in week 1."""
    async with playing(Campaign.create(name, seed=seed, rules=YEAR_FILE), hints=True):
        pass
    campaign = Campaign.open(name)
    campaign.do(PickHorse(campaign.view.choices[0].id))
    return campaign


async def test_week_one_has_only_the_board_and_week_two_brings_the_market():
    async with playing(await begun(), hints=True) as player:
        player.sees("Head lad: Each % is a chance", "Suggest", "Run week")
        for later in ("Market", "Races", "Ledger", "Drill", "♞", "♥", "next week", "undo", "Same"):
            assert later not in player.text
        player.app.guide.meet(*BEFORE_THE_BOARD)
        player.app.campaign.do(Assign({}))
    for _ in range(2):  # Quitting keeps the place, and the week's sentence.
        async with playing(Campaign.open("First"), hints=True) as player:
            player.sees(" Stable  Market  ", "The Market, up there")
            assert "Each %" not in player.text
            await player.press("d")
            player.sees("For sale")
            assert "Stamina" not in player.text  # Its column waits for it.


async def test_advice_goes_once_it_has_been_taken():
    async with playing(await begun(), hints=True) as player:
        await player.click("Suggest")
        assert "Give the horse a job" not in player.text
        player.app.guide.meet(*BEFORE_THE_BOARD)
        player.app.campaign.do(Assign({}))
    async with playing(Campaign.open("First"), hints=True) as player:
        player.sees("The Market, up there")
        await player.press("d", "escape")
        player.sees("Run week")
        assert "The Market, up there" not in player.text


async def test_a_second_horse_brings_no_word_that_is_waiting_for_its_week():
    campaign = await begun()
    campaign.do(Assign({}))
    async with playing(campaign, hints=True) as player:
        player.app.guide.meet(*BEFORE_THE_BOARD)
        await player.press("d", "enter")
        player.sees("Yours!", "Gumption")
        assert not game_words_in(player.text) & {"spirit", "stamina"}


async def test_a_key_opens_what_is_still_to_come_and_introduces_it():
    async with playing(await begun(), hints=True) as player:
        await player.press("l")
        player.sees("The Ledger, up there", "Week by week")
        await player.press("escape")
        player.sees(" Stable  Ledger  ")


async def test_a_setting_opens_everything():
    async with playing(await begun(), hints=True) as player:
        await player.press("f2", *["down"] * 5, "enter", "escape")
        player.sees(EVERY_TAB, "Drill…", "z undo", "♞")
        assert "Head lad:" not in player.text


@pytest.mark.parametrize("seed", [1, 2])
async def test_a_later_run_starts_with_all_of_it(seed):
    (await begun()).close()
    async with playing(await begun("Second", seed), hints=True) as player:
        player.sees(EVERY_TAB, "Drill…")


async def test_a_player_with_a_released_save_is_no_newcomer(saves):
    saves.mkdir()
    shutil.copy(FIXTURES / "format-1-v6" / "retired.sqlite", saves)
    async with playing(await begun(), hints=True) as player:
        player.sees(EVERY_TAB)


async def test_nor_is_one_who_has_finished_a_run_and_deleted_it(winner):
    winner.close()
    SavesFolder().delete("Winner")
    async with playing(await begun(), hints=True) as player:
        player.sees(EVERY_TAB)


async def test_a_look_at_the_example_does_not_count_as_a_run():
    SavesFolder().import_file(EXAMPLE, "Example")
    async with playing(await begun(), hints=True) as player:
        assert "Market" not in player.text


async def test_the_save_is_that_of_any_other_run():
    with await begun() as first, await begun("Second") as second:
        assert first.digest == second.digest


async def test_tips_are_given_once_under_any_rules_and_the_releases_are_remembered(saves):
    saves.mkdir()
    (saves / "settings.json").write_text(json.dumps({"learnt": ["order"]}))
    async with playing(QuickRace(None, STANDARD, "1"), hints=True) as player:
        player.sees("over the pace gains a zone")
        await player.press("h")
        player.sees("Sprints tire")
    assert load_settings(saves).learnt.keys() == {"order", "zones", "sprints"}
