from rich.color import Color
from textual import events

from horsegame.ui.text_style import GOLD, PANEL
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
