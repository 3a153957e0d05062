"""The week board: jobs down the side, horses along the top, and every chance in view."""

from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.events import Click, MouseMove, MouseScrollDown, MouseScrollUp
from textual.message import Message

from horsegame.engine.model.words import stat_name
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.mounts import Mount
from horsegame.ui.screens.stable.jobs import TRAIN, JobRow, Jobs, prizes
from horsegame.ui.text_style import (
    CHALK,
    CURSOR,
    DIM,
    FAINT,
    GOLD,
    GOOD,
    PANEL,
    fitted,
    justified,
    percent,
    shortened,
    stacked,
)
from horsegame.ui.widgets.mount_card import card_rows
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked

LABELS, STALLS, CARD = (23, 36), (7, 36), 25
"""The least and most cells for the jobs' names and for a stall, and the least for a card."""
GIVEN = "bold #ffffff on #2c7838"
LIKELY, UNLIKELY, ROOMY = 0.6, 0.3, 17
GRAVE = "bold #ffffff on #b42820"
NAMES = -1
"""The column that holds the jobs' names."""


class Columns(NamedTuple):
    left: int
    pitch: int
    shown: range


class Board(TextView, can_focus=True):
    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup,home", "move(-99)", show=False),
        Binding("pagedown,end", "move(99)", show=False),
    ]

    jobs = tracked[Jobs]()
    plan = tracked[Plan](dict)
    row = tracked(0)
    stall = tracked(0, after_frame=True)

    class Clicked(Message):
        """On the cell that the cursor is now on, or on the name of its job."""

        def __init__(self, on_name: bool) -> None:
            super().__init__()
            self.on_name = on_name

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(self._write_rows)
        self.jobs = jobs
        self._first = 0
        self._top = 0

    def watch_jobs(self, jobs: Jobs) -> None:
        self.stall = max(0, min(self.stall, len(jobs.view.horses) - 1))

    @property
    def horse(self) -> Mount | None:
        horses = self.jobs.view.horses
        return horses[min(self.stall, len(horses) - 1)] if horses else None

    @property
    def job(self) -> JobRow:
        return self.jobs.rows[min(self.row, len(self.jobs.rows) - 1)]

    def columns_in(self, width: int) -> Columns:
        count = len(self.jobs.view.horses)
        left = max(LABELS[0], min(LABELS[1], width - 1 - count * (STALLS[0] + 3), width * 2 // 5))
        room = width - left - 1 - CARD * self._has_card(width)
        pitch = max(STALLS[0], min(STALLS[1], room // max(1, count)))
        pitch += 2 * (count * pitch > room)  # If it must scroll anyway, the names may as well fit.
        fit = max(1, min(count, room // pitch))
        self._first = max(0, self.stall - fit + 1, min(self._first, self.stall, count - fit))
        return Columns(left, pitch, range(self._first, min(count, self._first + fit)))

    def _has_card(self, width: int) -> bool:
        """A tall screen has it underneath."""
        spare = width - width * 2 // 5 - 1 - len(self.jobs.view.horses) * (STALLS[0] + 4)
        return spare >= CARD and not self.screen.has_class("-tall")

    def _rows_in_view(self) -> list[int | None]:
        """None is the line that leads to the rest."""
        rows = self.jobs.rows
        most = int(self.styles.max_height.value) if self.styles.max_height else len(rows)
        if len(rows) <= most:
            return list(range(len(rows)))
        pinned = [n for n, row in enumerate(rows) if row.job in (TRAIN, None)]
        room, loose = most - len(pinned) - 1, len(rows) - len(pinned)
        if self.row < loose:
            self._top = max(self.row - room + 1, min(self._top, self.row))
        self._top = max(0, min(self._top, loose - room))
        return [*range(self._top, self._top + room), None, *pinned]

    def _write_rows(self, width: int) -> Text:
        view, (left, pitch, shown) = self.jobs.view, self.columns_in(width)
        in_view, lines = self._rows_in_view(), []
        for n in in_view:
            if n is None:
                lines.append(self._more(in_view, left + pitch * len(shown)))
                continue
            row = self.jobs.rows[n]
            cells = [_marked(self._label(row, left), n, NAMES)]
            for stall in shown:
                cell = self._cell(
                    view.horses[stall], row, pitch, (n, stall) == (self.row, self.stall)
                )
                cells.append(_marked(cell, n, stall))
            lines.append(Text.assemble(*cells, style=f"on {PANEL}" * (n == self.row)))
        if self.horse and self._has_card(width):
            room = width - left - pitch * len(shown) - 2
            card = card_rows(
                self.horse, room, view.rules, view.turn, view.races.edges(self.horse.id)
            )
            lines[: len(card)] = (
                Text.assemble(line, "  ", beside) for line, beside in zip(lines, card, strict=False)
            )
        return stacked(*lines)

    def _more(self, in_view: list[int | None], width: int) -> Text:
        hidden = [n for n in range(len(self.jobs.rows)) if n not in in_view]
        below = [n for n in hidden if n > self._top]
        words = f" {'↓' if below else '↑'} {len(hidden)} more jobs"
        line = fitted(Text(words, GOLD), width)
        line.stylize(Style(meta={"turn_to": below[-1] if below else 0}))
        return line

    def is_passed_over(self, row: JobRow) -> bool:
        """It is a race, and the week's one race is another."""
        entered = {job for job in self.plan.values() if job.kind == "race"}
        return bool(row.fixture and entered and row.job not in entered)

    def _label(self, row: JobRow, width: int) -> Text:
        pays, horses = Text(), self.jobs.view.horses
        if row.fixture and row.fixture.purse:
            pays = Text(f"{row.fixture.purse[0]:,}c", GOLD)
        elif row.meet and (mount := self.jobs.priced_for(self.horse)):
            terms = self.jobs.terms(mount, row.meet)
            most = prizes(terms)[1] if terms else 0
            pays = Text(f"{most:,}c", GOLD) if most else Text("-", FAINT)
        elif row.job is None:
            pays = Text("♥ spirit", DIM)
        shown = self.columns_in(self.size.width or self.app.size.width).shown
        unseen = (mount for n, mount in enumerate(horses) if n not in shown)
        taken = row.job and any(row.holds(self.plan.get(mount.id)) for mount in unseen)
        name = shortened(row.name, width - pays.cell_len - 2)
        mark = Text("✓" if taken else " ", GOOD)
        if self.is_passed_over(row):
            mark = Text("×", DIM)
            name, pays = Text(name.plain, f"strike {DIM}"), Text(pays.plain, f"strike {DIM}")
        return Text.assemble(mark, justified(name, pays, width - 1))

    def _cell(self, mount: Mount, row: JobRow, pitch: int, under_cursor: bool) -> Text:
        job = self.plan.get(mount.id)
        words, ink = self._says(mount, row, pitch)
        given = bool(job) and row.holds(job)
        resting = not (job or row.job)
        mark = "✓" if given else "▸" if under_cursor else "✓" if resting else " "
        cell = Text.assemble(
            "▸" if given and under_cursor else " ", mark, (words, "" if given else ink)
        )
        if cell.cell_len > pitch:
            cell = cell[1:]
        cell = fitted(
            Text(" " * max(0, (pitch - (ROOMY if pitch >= ROOMY else 8)) // 2)) + cell, pitch
        )
        cell.stylize(GIVEN if given else f"on {CURSOR}" * under_cursor, int(not under_cursor))
        cell.highlight_words(["!"], f"bold {GOLD}")
        cell.highlight_words(["!!"], GRAVE)
        return cell

    def _says(self, mount: Mount, row: JobRow, pitch: int) -> tuple[str, str]:
        jobs, view, job = self.jobs, self.jobs.view, self.plan.get(mount.id)
        if row.job is None:
            gain = min(view.week.rest_for(mount.id), mount.max_spirit - mount.spirit)
            if not view.week.would_rest(mount.id):
                return "busy", DIM
            return f"{f'+{gain}' if gain else 'full':>4}", FAINT if job else CHALK
        if jobs.closed(mount, row):
            return "   -", FAINT
        if row.job == TRAIN:
            return (
                (stat_name(job.what)[: pitch - 1], "") if job and row.holds(job) else ("   …", DIM)
            )
        mark = jobs.risk(mount, row.job).mark
        if row.fixture:
            ink = _ink(jobs.in_race(mount, row.fixture).win) if mount.legs else DIM
            ink = FAINT if self.is_passed_over(row) else ink
            return f"{jobs.chance_in(mount, row.fixture):>4}{mark}", ink
        odds = jobs.openings(mount)[row.job].prospect
        assert odds
        words = f"{percent(odds.win):>4}{mark}"
        if pitch >= ROOMY:
            words = f"{words:<6}{' ' * (pitch > ROOMY)}avg {odds.prize:,.0f}c"
        return words, _ink(odds.win)

    def point_at(self, row: int, stall: int) -> None:
        self.row = max(0, min(row, len(self.jobs.rows) - 1))
        self.stall = stall

    def action_move(self, by: int) -> None:
        self.point_at(self.row + by, self.stall)

    def _point_with(self, mouse: Click | MouseMove) -> int | None:
        """Returns the column, if the mouse is on the board."""
        if not (place := mouse.style.meta.get("cell")):
            return None
        row, column = place
        self.point_at(row, self.stall if column == NAMES else column)
        return int(column)

    def on_mouse_move(self, move: MouseMove) -> None:
        """So that a job's risks can be read before it is clicked."""
        self._point_with(move)

    def on_click(self, click: Click) -> None:
        if "turn_to" in click.style.meta:
            self.point_at(click.style.meta["turn_to"], self.stall)
        elif (column := self._point_with(click)) is not None:
            self.post_message(self.Clicked(column == NAMES))

    def on_mouse_scroll_down(self, _: MouseScrollDown) -> None:
        self.action_move(1)

    def on_mouse_scroll_up(self, _: MouseScrollUp) -> None:
        self.action_move(-1)


def _marked(text: Text, row: int, column: int) -> Text:
    text.stylize(Style(meta={"cell": (row, column)}))
    return text


def _ink(chance: float) -> str:
    return GOOD if chance >= LIKELY else DIM if chance < UNLIKELY else CHALK
