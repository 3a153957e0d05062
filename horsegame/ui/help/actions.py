"""Everything that can be done on a screen just now, for its help and for the palette."""

import re
from collections.abc import Iterator

from attrs import frozen
from rich.text import Text
from textual.actions import parse
from textual.binding import Binding

from horsegame.ui.help.templates import load_guide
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
        line.no_wrap, line.overflow = True, "ellipsis"
        return line


def key_name(keys: str) -> str:
    key = keys.split(",")[0]
    return KEY_NAMES.get(key, key)


def page_actions(page: Page) -> Iterator[Action]:
    guide = load_guide("help")
    notes = guide["tabs"] | guide.get(type(page).__name__, {}).get("keys", {})
    listed: set[str] = set()
    for binding in page.own_bindings():
        _, verb, given = parse(binding.action)
        # A row of number keys is listed only by those that are named.
        hidden = binding.action in (*listed, *guide["anywhere"]) or (
            binding.key.isdigit() and binding.action not in notes and not binding.description
        )
        listed.add(binding.action)
        if not hidden and page.check_action(verb, given):
            name, _, about = notes.get(binding.action, "").partition("|")
            name = name or binding.description or _name_of(binding)
            yield Action(key_name(binding.key), name[:1].upper() + name[1:], binding.action, about)


def _name_of(binding: Binding) -> str:
    """For a key that its screen does not describe, and the help does not name."""
    if step := re.fullmatch(r"(?:step|move)\((-?)1\)", binding.action):
        return "previous" if step[1] else "next"
    return " ".join(re.findall(r"[a-z]+|-?\d+", binding.action.removeprefix("app.")))


def app_actions() -> Iterator[Action]:
    for action, (key, name, about) in load_guide("help")["anywhere"].items():
        yield Action(key, name, action, about)
