"""Everything that can be done on a screen just now, for its help and for the palette."""

import re
from collections.abc import Iterator

from attrs import frozen
from rich.text import Text
from textual.actions import parse
from textual.binding import Binding

from horsegame.ui.help.templates import load_guide
from horsegame.ui.text_style import DIM, TITLE
from horsegame.ui.widgets.key_bar import key_name
from horsegame.ui.widgets.menu import Item
from horsegame.ui.widgets.page import Page


@frozen
class Action:
    key: str
    name: str
    action: str
    about: str = ""

    def matches(self, typed: str) -> bool:
        return all(word in f"{self.name} {self.about}".casefold() for word in typed.split())

    def item(self) -> Item:
        return Item([Text(self.key, TITLE), self.name, Text(self.about, DIM)], self.action)


def page_actions(page: Page) -> Iterator[Action]:
    notes = load_guide("help").get(type(page).__name__, {}).get("keys", {})
    keys: set[str] = set()
    for binding in page.own_bindings():
        _, verb, given = parse(binding.action)
        hidden = binding.key in keys or binding.action in load_guide("help")["anywhere"]
        keys.add(binding.key)
        if not hidden and page.applies(binding) and page.check_action(verb, given):
            name, _, about = notes.get(binding.action, "").partition("|")
            name = name or page.label_for(binding) or _name_of(binding)
            yield Action(key_name(binding.key), name[:1].upper() + name[1:], binding.action, about)


def _name_of(binding: Binding) -> str:
    """For a key that its screen leaves off the bar, and the help does not name."""
    if step := re.fullmatch(r"(?:step|move)\((-?)1\)", binding.action):
        return "previous" if step[1] else "next"
    return " ".join(re.findall(r"[a-z]+|-?\d+", binding.action.removeprefix("app.")))


def app_actions() -> Iterator[Action]:
    for action, (key, name, about) in load_guide("help")["anywhere"].items():
        yield Action(key, name, action, about)
