"""The part of a form that says why it was refused."""

from collections.abc import Callable

from rich.text import Text
from textual.containers import VerticalScroll

from horsegame.ui.text_style import BAD, CONSOLE
from horsegame.ui.widgets.picture import TextView

INDENT = 2


class ProblemView(VerticalScroll):
    """Shows a form's problem. It scrolls, and can take the focus, when that is too long to fit."""

    def __init__(self, problem: Callable[[], str]) -> None:
        super().__init__(TextView(lambda width: _laid_out(problem(), width)), id="problem")

    def allow_focus(self) -> bool:
        return self.max_scroll_y > 0


def _laid_out(problem: str, width: int) -> Text:
    """Return the problem with each listed mistake starting a row, and the rest of it indented."""
    heading, *mistakes = problem.split("\n")
    rows = [heading]
    for mistake in mistakes:
        first, *rest = Text(mistake.strip()).wrap(CONSOLE, max(1, width - INDENT))
        rows.append(first.plain.rstrip())
        rows += [" " * INDENT + row.plain.rstrip() for row in rest]
    return Text("\n".join(rows), BAD)
