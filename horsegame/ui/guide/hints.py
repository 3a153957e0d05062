"""First-run hints. Each stays in its row until it has been followed."""

from typing import TYPE_CHECKING, NamedTuple

from attrs import evolve

from horsegame.ui.guide.templates import filled, guide
from horsegame.ui.settings import Settings

if TYPE_CHECKING:
    from horsegame.ui.shell import Shell


class Hint(NamedTuple):
    id: str
    screen: str
    text: str
    until: list[str]
    """The actions that follow it."""
    after: str = ""


def _pending(screen: str, settings: Settings) -> list[Hint]:
    if not settings.hints:
        return []
    hints = (Hint(key, **entry) for key, entry in guide("hints").items())
    return [
        hint
        for hint in hints
        if hint.screen == screen and hint.id not in settings.learnt
        if hint.after in ("", *settings.learnt)
    ]


def hint_for(screen: str, game: "Shell") -> str:
    hints = _pending(screen, game.settings)
    return next((text for hint in hints for text in filled(hint.text, game.rules)), "")


def having_done(action: str, screen: str, settings: Settings) -> Settings:
    """The settings, with every hint that this action follows marked as learnt."""
    name = action.partition("(")[0]
    learnt = [hint.id for hint in _pending(screen, settings) if {action, name} & {*hint.until}]
    return evolve(settings, learnt=(*settings.learnt, *learnt))
