"""A file's mistakes, on the smallest screen."""

from tests.support.player import playing


async def test_quick_race_shows_three_mistakes_with_their_lines(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("laps = 9\nsections = hil, ford\n[[rivals]]\nname = Parsnip\nstyle = sneaky")
    async with playing() as player:
        await player.press("r", "right", "right", "tab")
        player.app.focused.value = str(path)
        await player.press("enter")
        player.sees("line 1: laps", "line 2: sections", "line 5: rivals", "Ride ▶")


async def test_new_campaign_scrolls_through_more_mistakes_than_fit(saves):
    saves.mkdir()
    (saves / "mine.toml").write_text("\n".join(f"zork{n} = 1" for n in range(1, 13)))
    async with playing() as player:
        await player.press("o")
        await player.click("mine")
        player.sees("12 mistakes", "line 1: zork1", "line 3: zork3", "Start ▶")
        assert "line 12" not in player.text
        await player.click("12 mistakes")
        await player.press("end")
        player.sees("line 12: zork12", "Start ▶")
