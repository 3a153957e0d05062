"""First-run hints. Each stays in its row until it has been followed."""

from attrs import evolve, frozen

from horsegame.engine.model.ruleset import Rules
from horsegame.ui.help.templates import fill_in, load_guide
from horsegame.ui.settings import Settings


@frozen
class Hint:
    id: str
    screen: str
    text: str
    until: list[str]
    """The actions that follow it."""
    after: str = ""


def _pending(screen: str, settings: Settings) -> list[Hint]:
    if not settings.hints:
        return []
    hints = (Hint(key, **entry) for key, entry in load_guide("hints").items())
    return [
        hint
        for hint in hints
        if hint.screen == screen and hint.id not in settings.learnt
        if hint.after in ("", *settings.learnt)
    ]


def hint_for(screen: str, settings: Settings, rules: Rules) -> str:
    hints = _pending(screen, settings)
    return next((text for hint in hints for text in fill_in(hint.text, rules)), "")


def after_action(action: str, screen: str, settings: Settings) -> Settings:
    """The settings, with every hint that this action follows marked as learnt."""
    name = action.partition("(")[0]
    learnt = [hint.id for hint in _pending(screen, settings) if {action, name} & {*hint.until}]
    return evolve(settings, learnt=(*settings.learnt, *learnt))
