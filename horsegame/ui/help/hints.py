"""First-run hints. Each stays in its row until it has been followed."""

from collections.abc import Sequence

from attrs import evolve

from horsegame.engine.model.ruleset import Rules
from horsegame.ui.guidance import Hint
from horsegame.ui.help.templates import fill_in
from horsegame.ui.settings import Settings


def _pending(hints: Sequence[Hint], settings: Settings) -> list[Hint]:
    """Return the hints whose turn has come, and that have not been followed yet."""
    if not settings.hints:
        return []
    unlearnt = [hint for hint in hints if hint.id not in settings.learnt]
    return [hint for hint in unlearnt if not hint.after or hint.after in settings.learnt]


def hint_for(hints: Sequence[Hint], settings: Settings, rules: Rules) -> str:
    """Return the words of the first pending hint that applies under these rules, if any does."""
    for hint in _pending(hints, settings):
        for text in fill_in(hint.text, rules):
            return text
    return ""


def after_action(action: str, hints: Sequence[Hint], settings: Settings) -> Settings:
    """Return the settings, with every hint that this action follows marked as learnt."""
    verb = action.partition("(")[0]
    learnt = [
        hint.id for hint in _pending(hints, settings) if action in hint.until or verb in hint.until
    ]
    return evolve(settings, learnt=(*settings.learnt, *learnt))
