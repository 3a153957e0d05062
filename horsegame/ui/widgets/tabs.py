"""A row of tabs that lead to a campaign's other pages.

Textual's own `Tabs` are five widgets and one more for each tab, which was over half of those on a
page. This is one line of text.
"""

from rich.style import Style
from rich.text import Text
from textual.events import MouseMove

from horsegame.ui.places import Section
from horsegame.ui.text_style import CURSOR, TITLE, clickable
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked


class PageTabs(TextView):
    """Each page has its own tabs, so the one that it opens with stays marked."""

    _under_mouse = tracked("")

    def __init__(self, names: dict[Section, str], own: Section, id: str) -> None:
        super().__init__(self._write_tabs, id=id)
        self._names = names
        self._own = own

    @property
    def own_style(self) -> str:
        return f"{TITLE} on {CURSOR}"

    def _write_tabs(self, width: int) -> Text:
        row = Text()
        for section, name in self._names.items():
            if section == self._own:
                tab = Text(f" {name} ", self.own_style)
            elif self.page.host.guide.hides_section(section):
                continue
            else:
                tab = clickable(Text(f" {name} "), f"visit({section!r})")
                if section == self._under_mouse:
                    tab.stylize(f"on {CURSOR}")
            tab.stylize(Style(meta={"tab": section}))
            row.append(tab)
        row.truncate(width)
        return row

    def on_mouse_move(self, move: MouseMove) -> None:
        self._under_mouse = move.style.meta.get("tab", "")
        self.styles.pointer = "pointer" if self._under_mouse else "default"

    def on_leave(self) -> None:
        self._under_mouse = ""


class MainTabs(PageTabs):
    """The row at the very top, whose own tab is gold."""

    @property
    def own_style(self) -> str:
        theme = self.page.host.appearance.theme  # No filter changes words on gold paper.
        return f"bold {theme.background} on {theme.primary}"
