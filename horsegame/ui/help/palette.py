"""The command palette's commands: every action, found by typing."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from textual.command import DiscoveryHit, Hit, Hits, Provider

from horsegame.ui.help.actions import ANYWHERE, Action, page_actions
from horsegame.ui.text_style import fitted
from horsegame.ui.widgets.page import Page

WIDTH = 76
"""The palette is 80 cells wide, with its margins and its scroll bar."""


class Commands(Provider):
    def _actions(self) -> Iterator[Action]:
        if isinstance(self.screen, Page):
            yield from page_actions(self.screen)
        yield from (each for each in ANYWHERE if each.action != "app.command_palette")

    def _run(self, action: Action) -> Callable[[], Awaitable[bool]]:
        return partial(self.app.run_action, action.action, self.screen)

    async def discover(self) -> Hits:
        for action in self._actions():
            yield DiscoveryHit(fitted(action.line(), WIDTH), self._run(action), action.name)

    async def search(self, query: str) -> Hits:
        typed = query.casefold().strip()
        for action in self._actions():
            if action.matches(typed):
                score = 1 if action.name.casefold().startswith(typed) else 0.5
                yield Hit(score, fitted(action.line(), WIDTH), self._run(action), action.name)
