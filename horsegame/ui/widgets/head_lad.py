"""The row in which the head lad introduces things."""

import re
from collections.abc import Callable, Iterable

from rich.text import Text
from textual.widget import Widget

from horsegame.ui.first_run import parts
from horsegame.ui.text_style import TITLE, stacked
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked

INK = "#ffe9a8"
MOST_ROWS = 3
NAME = re.compile(r"\b(?!(?:The|A|Your|No|Win) )[A-Z][\w']+(?: (?:of |the )*[A-Z][\w']+)+")
"""Such as the Daffodil Cup, whose words want no explaining."""
GLANCE = 0.4
"""The seconds between looks at a screen, which an animation may change with no input."""


class HeadLad(TextView):
    """Says a page's next sentence, and in a first run explains any new word that is on the page."""

    _saying = tracked[tuple[str, ...]](())

    def __init__(
        self,
        offered: Callable[[], Iterable[str]],
        moment: Callable[[], object],
        heeded: Callable[[str], bool],
    ) -> None:
        """Take one of the `offered` parts at each new `moment`, and say it until it is `heeded`."""
        super().__init__(self._write_sentences, id="advice")
        self._offered = offered
        self._moment = moment
        self._heeded = heeded
        self._spoke_at: object = object()

    def on_mount(self) -> None:
        if self.page.host.guide.first_run:
            self.set_interval(GLANCE, self._look_round)

    def catch_up(self) -> None:
        """Take in what an action has changed, once any screen that it asked for is on top."""
        self.call_later(self._move_on)
        if self.page.host.guide.first_run:
            self.page.call_after_refresh(self._look_round)

    @property
    def _is_heard(self) -> bool:
        return self.is_attached and self.page.is_active and not self.page.IS_HELP

    def _move_on(self) -> None:
        """Go on to the page's next sentence, if the page has moved on."""
        if self._is_heard and (moment := self._moment()) != self._spoke_at:
            self._spoke_at = moment
            self._saying = ()
            if part := self.page.host.guide.next_of(self._offered()):
                self.introduce(part)

    def introduce(self, part: str) -> None:
        """Add a part's sentence, in place of any tip. If there is no row for it, it waits."""
        self._move_on()
        saying = [each for each in self._saying if not parts()[each].is_a_tip]
        if part not in saying and len(saying) < MOST_ROWS:
            self.page.host.guide.meet(part)
            self._saying = (*saying, part)

    def _look_round(self) -> None:
        """Introduce whatever is named on the page and has not been met."""
        self._move_on()
        if self._is_heard and (hidden := self.page.host.guide.hidden()):
            text = NAME.sub("", _text_of(self.page))
            for part in hidden:
                if part.is_named_in(text) or (part.mark and part.mark in text):
                    self.introduce(part.id)

    def _write_sentences(self, width: int) -> Text:
        host = self.page.host
        if not (host.settings.hints and self._saying):
            return Text()
        rows = []
        speaker = " Head lad: "
        for part in self._saying:
            if self._heeded(part):
                continue
            sentence = Text(host.guide.sentence(part), INK)
            sentence.highlight_regex(r"(?<=\[)[^]]+(?=\])", "bold")
            for word in parts()[part].words:
                sentence.highlight_regex(rf"(?i)\b(?:{word})(?:e?s)?\b", "bold")
            rows.append(Text.assemble((speaker, TITLE), sentence))
            speaker = " " * len(speaker)
        return stacked(*rows)


def _text_of(widget: Widget) -> str:
    """Return what a widget and its children have on screen."""
    if not widget.display:
        return ""
    if widget.children:
        return "\n".join(_text_of(child) for child in widget.children)
    return "\n".join(line.text for line in widget.render_lines(widget.region.reset_offset))
