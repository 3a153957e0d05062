import pytest

from horsegame.campaign import seed_from
from horsegame.content.rulesets import load_rules
from horsegame.ui.widgets.fields import ChoiceField
from tests.support.player import playing

FIRST = load_rules("championship")


@pytest.fixture
def house_rules(saves):
    saves.mkdir()
    (saves / "[b]hay.toml").write_text('extends = "classic"\nstalls.upkeep = 1')
    (saves / "oops.toml").write_text("[stalls]\nupkep = 1")
    (saves / "track.toml").write_text('sections = ["hill"]')


async def test_a_first_time_player_is_asked_for_nothing(house_rules):
    async with playing(hints=True) as player:
        await player.press("n")
        assert "Seed" not in player.text
        view = player.view
        assert (view.rules.name, view.last_turn) == ("championship", FIRST.start.turns)
        assert view.background == next(iter(FIRST.backgrounds))
        assert view.difficulty == next(iter(FIRST.difficulties))


async def test_a_key_for_a_field_that_has_just_lost_its_options_changes_nothing():
    async with playing() as player:
        await player.click("Extras", "Custom campaign")
        field = player.app.screen.query(ChoiceField).last()
        field.offer({})
        field.action_step(-1)
        assert field.value == ""


async def test_a_background_a_difficulty_and_the_daily_seed_by_mouse():
    *_, (background, start) = FIRST.backgrounds.items()
    *_, (difficulty, level) = FIRST.difficulties.items()
    async with playing() as player:
        await player.click("Extras", "Custom campaign", "daily", level.name, start.name)
        player.sees(start.about[:30], level.about[:30], "esc cancel")
        today = seed_from("daily")
        await player.click("Start ▶")
        assert (player.view.background, player.view.difficulty) == (background, difficulty)
        assert player.app.campaign.seed in (today, seed_from("daily"))


async def test_house_rules_are_listed_and_a_bad_file_is_explained(house_rules):
    async with playing() as player:
        await player.click("Extras", "Custom campaign", "[b]hay")
        await player.press("right")
        await player.press("enter")
        player.sees("oops.toml, line 2", "'upkeep'?", "esc cancel")
        assert not player.app.folder.files()
        await player.press("right")
        player.sees("track.toml is a course, not a ruleset")
        await player.press("left", "left")
        assert "Background" not in player.text
        await player.press("enter")
        assert (player.view.rules.name, player.view.rules.stalls.upkeep) == ("[b]hay", 1)


async def test_a_path_can_be_typed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with playing() as player:
        await player.press("o", "down", "down", "left", "down", *"'a.toml'", "enter")
        player.sees("Cannot read a.toml")
        (tmp_path / "a.toml").write_text('extends = "classic"\nstalls.upkeep = 2')
        await player.press("enter")
        assert player.view.rules.stalls.upkeep == 2
