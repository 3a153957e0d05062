from rich.color import Color
from textual import events

from horsegame.ui.text_style import CURSOR, GOLD, PANEL
from tests.support.player import playing


def style_of(player, words):
    return player.app.screen.get_style_at(*player.place_of(words))


def is_about(colour, wanted):
    """Textual's themes may move a colour by one step."""
    pairs = zip(colour.triplet, Color.parse(wanted).triplet, strict=True)
    return all(abs(found - meant) <= 1 for found, meant in pairs)


async def test_the_label_of_the_field_with_the_cursor_is_gold():
    async with playing() as player:

        def gold_labels():
            labels = ("Name ", "Seed ", "Rules ")
            return [each for each in labels if is_about(style_of(player, each).color, GOLD)]

        await player.press("o")
        assert gold_labels() == ["Name "]
        await player.press("down")
        assert gold_labels() == ["Seed "]
        await player.press("down")
        assert gold_labels() == ["Rules "]


async def test_a_row_of_options_goes_round_by_keys_and_takes_the_cursor_when_clicked():
    async with playing() as player:
        await player.press("o", "down", "down", "right")
        player.sees("○ championship  ● standard", "weekly races")
        assert is_about(style_of(player, "standard").bgcolor, CURSOR)
        await player.press("left", "left")
        player.sees("● a file…", "the path of a .toml file")
        await player.press("space")
        player.sees("● championship")
        await player.click("○ ironman")
        player.sees("● ironman", "no undo, no branches")
        assert not is_about(style_of(player, "championship").bgcolor, CURSOR)
        await player.press("left")
        player.sees("● branches", "● championship")


async def test_a_tab_lights_under_the_mouse_and_is_gold_once_its_page_is_open(campaign):
    async with playing(campaign) as player:
        x, y = player.place_of("Ledger")
        player.app.post_message(events.MouseMove(None, x, y, 0, 0, 0, False, False, False))
        await player.press()
        assert is_about(style_of(player, "Ledger").bgcolor, CURSOR)
        assert is_about(style_of(player, "Market").bgcolor, PANEL)
        await player.click("Ledger")
        assert is_about(style_of(player, "Ledger").bgcolor, GOLD)
        assert is_about(style_of(player, "Week by week").color, GOLD)
        await player.click("Every entry")
        assert type(player.app.screen).__name__ == "EntriesScreen"


async def test_a_key_in_the_footer_lights_under_the_mouse_and_a_click_presses_it(campaign):
    async with playing(campaign) as player:
        assert not is_about(style_of(player, "h horse").bgcolor, PANEL)
        x, y = player.place_of("h horse")
        player.app.post_message(events.MouseMove(None, x, y, 0, 0, 0, False, False, False))
        await player.press()
        assert is_about(style_of(player, "h horse").bgcolor, PANEL)
        assert not is_about(style_of(player, "z undo").bgcolor, PANEL)
        await player.click("h horse")
        assert type(player.app.screen).__name__ == "HorseScreen"
