"""Everything that can be done on a screen just now, for its help and for the palette."""

import re
from collections.abc import Iterator

from attrs import frozen
from rich.text import Text
from textual.actions import parse
from textual.binding import Binding

from horsegame.ui.guidance import NamedBinding
from horsegame.ui.text_style import DIM, TITLE
from horsegame.ui.widgets.page import Page

KEY_NAMES = {
    "escape": "esc", "question_mark": "?", "backspace": "⌫",
    "up": "↑", "down": "↓", "left": "←", "right": "→", "pageup": "pgup", "pagedown": "pgdn",
    "left_square_bracket": "[", "right_square_bracket": "]", "plus": "+", "minus": "-",
    "slash": "/", "comma": ",", "full_stop": ".", "equals_sign": "=",
}  # fmt: skip


@frozen
class Action:
    key: str
    name: str
    action: str
    about: str = ""

    def matches(self, typed: str) -> bool:
        return all(word in f"{self.name} {self.about}".casefold() for word in typed.split())

    def line(self) -> Text:
        line = Text.assemble((f"{self.key:<7}", TITLE), f"{self.name:<20} ", (self.about, DIM))
        line.no_wrap = True
        line.overflow = "ellipsis"
        return line


ANYWHERE = (
    Action("?", "Help", "app.help", "for this screen"),
    Action("f3", "Rulebook", "app.rulebook", "the rules and the glossary, searchable"),
    Action("f2", "Settings", "app.settings", "theme, speed, motion, frame rate, ASCII, guide"),
    Action("ctrl+p", "All commands", "app.command_palette", "find any action by typing"),
    Action("", "Switch theme", "app.switch_theme", "between light and dark"),
    Action("ctrl+t", "Show everything", "app.show_everything", "with no more introductions"),
    Action("", "Title screen", "app.title", "everything is saved already"),
    Action("ctrl+c", "Quit the game", "app.quit", "everything is saved already"),
)
"""What can be done on every screen."""


def key_name(keys: str) -> str:
    """Return the first of a binding's keys, as it is shown to a player."""
    key = keys.split(",")[0]
    return KEY_NAMES.get(key, key)


def page_actions(page: Page) -> Iterator[Action]:
    """Yield, once each, the actions that a page has keys for and allows just now."""
    listed = {each.action for each in ANYWHERE}
    for binding in page.own_bindings():
        if binding.action in listed:
            continue
        listed.add(binding.action)
        if binding.key.isdigit() and not binding.description:
            continue  # A row of number keys is listed only by those that are described.
        _, verb, given = parse(binding.action)
        if page.check_action(verb, given):
            name = _name_of(binding)
            name = name[:1].upper() + name[1:]
            yield Action(key_name(binding.key), name, binding.action, binding.tooltip)


def _name_of(binding: Binding) -> str:
    """Return what a key is called. One with no description is called after its action."""
    if isinstance(binding, NamedBinding):
        return binding.name
    if binding.description:
        return binding.description
    if step := re.fullmatch(r"(?:step|move)\((-?)1\)", binding.action):
        return "previous" if step[1] else "next"
    return " ".join(re.findall(r"[a-z]+|-?\d+", binding.action.removeprefix("app.")))
