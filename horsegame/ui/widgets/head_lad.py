"""The row in which the head lad introduces things."""

from collections.abc import Callable, Iterable

from rich.text import Text
from textual.widget import Widget

from horsegame.ui.text_style import stacked
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked

INK = "#ffe9a8"
GLANCE = 0.4
"""The seconds between looks at a screen, which an animation may change with no input."""


class HeadLad(TextView):
    """Says a page's next sentence, and in a first run explains any new word that is on the page."""

    _saying = tracked[tuple[str, ...]](())

    def __init__(
        self,
        offered: Callable[[], Iterable[str]],
        moment: Callable[[], object],
        reads_the_page: bool,
    ) -> None:
        """Take one of the `offered` parts each time that `moment` returns something new."""
        super().__init__(self._write_sentences, id="advice")
        self._offered = offered
        self._moment = moment
        self._reads_the_page = reads_the_page
        self._spoke_at: object = object()

    def on_mount(self) -> None:
        if self.page.host.guide.first_run:
            self.set_interval(GLANCE, self._explain_new_words)

    def catch_up(self) -> None:
        """Move on to the next sentence if the page has moved on, and look for new words."""
        guide = self.page.host.guide
        if not self.page.is_active:
            return
        if (moment := self._moment()) != self._spoke_at:
            self._spoke_at = moment
            self._saying = ()
            if part := guide.next_of(self._offered()):
                self.introduce(part)
        if guide.first_run:
            self.page.call_after_refresh(self._explain_new_words)

    def introduce(self, *parts: str) -> None:
        """Add these parts' sentences to whatever is being said."""
        self.page.host.guide.meet(*parts)
        self._saying = tuple(dict.fromkeys([*self._saying, *parts]))

    def _explain_new_words(self) -> None:
        if not (self._reads_the_page and self.is_attached and self.page.is_active):
            return
        if hidden := self.page.host.guide.hidden():
            text = _text_of(self.page)
            self.introduce(*(part.id for part in hidden if part.is_named_in(text)))

    def _write_sentences(self, width: int) -> Text:
        host = self.page.host
        if not (host.settings.hints and self._saying):
            return Text()
        words = stacked(*(Text(f" » {host.guide.sentence(part)}", INK) for part in self._saying))
        words.highlight_regex(r"(?<=\[)[^]]+(?=\])", "bold")
        return words


def _text_of(widget: Widget) -> str:
    """Return what a widget and its children have on screen."""
    if not widget.display:
        return ""
    if widget.children:
        return "\n".join(_text_of(child) for child in widget.children)
    return "\n".join(line.text for line in widget.render_lines(widget.region.reset_offset))
