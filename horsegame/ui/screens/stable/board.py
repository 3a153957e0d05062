"""The week board: jobs down the side, horses along the top, and every chance in view."""

from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.events import Click, MouseMove, MouseScrollDown, MouseScrollUp
from textual.message import Message

from horsegame.engine.model.words import stat_name
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.mounts import Mount
from horsegame.ui.screens.stable.drills import drill_in_brief
from horsegame.ui.screens.stable.jobs import OUT_ALL_WEEK, TRAIN, JobRow, Jobs
from horsegame.ui.screens.stable.labels import labels_of
from horsegame.ui.text_style import (
    BAD,
    CHALK,
    CURSOR,
    DIM,
    FAINT,
    GOLD,
    GOOD,
    PANEL,
    TITLE,
    fitted,
    percent,
    stacked,
)
from horsegame.ui.widgets.mount_card import card_rows
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked

LEAST_LABEL = 23
MOST_LABEL = 36
"""The least and the most cells for the jobs' names."""
LEAST_WITH_CARDS = 34
MOST_WITH_CARDS = 80
"""The same, where meets show the cards that they teach."""
LEAST_STALL = 7
MOST_STALL = 36
ROOMY = 17
"""The least width of a stall that shows average prizes."""
RISKY = "risky"
ROOM_FOR_RISKY = 12
"""The least width of a stall that has that word after a chance."""
CARD = 25
"""The least width of the horse's card, beside the board."""
LIKELY = 0.6
UNLIKELY = 0.3
GIVEN = "bold #ffffff on #2c7838"
GRAVE = "bold #ffffff on #b42820"
NAMES = -1
"""The column that holds the jobs' names."""


class Columns(NamedTuple):
    """Where the stalls begin, how wide each is, and which of them are in view."""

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
    jobless = tracked[frozenset[str]](frozenset)
    """The horses whose jobs have been taken from them."""
    row = tracked(0)
    stall = tracked(0, after_frame=True)

    class Clicked(Message):
        """The cell that the cursor is now on has been clicked, or the name of its job."""

        def __init__(self, on_name: bool) -> None:
            super().__init__()
            self.on_name = on_name

    class Pointed(Message):
        """The cursor has been moved, by the mouse or by a key."""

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

    def _label_width(self, width: int) -> int:
        """Return how much of the width goes to the jobs' names."""
        view = self.jobs.view
        count = len(view.horses)
        if view.rules.learning:
            longest = max((cell_len(mount.nickname) for mount in view.horses), default=0)
            stalls = max(width // 4, count * max(longest + 1, width // 10 + 1))
            return max(LEAST_WITH_CARDS, min(MOST_WITH_CARDS, width - 1 - stalls))
        beside_stalls = width - 1 - count * (LEAST_STALL + 3)
        return max(LEAST_LABEL, min(MOST_LABEL, beside_stalls, width * 2 // 5))

    def columns_in(self, width: int) -> Columns:
        """Return the layout at this width, scrolled so that the horse in hand is in view."""
        count = len(self.jobs.view.horses)
        left = self._label_width(width)
        room = width - left - 1
        if self._has_card(width):
            room -= CARD
        pitch = max(LEAST_STALL, min(MOST_STALL, room // max(1, count)))
        if count * pitch > room:  # If it must scroll anyway, the names may as well fit.
            pitch += 2
        fit = max(1, min(count, room // pitch))
        self._first = max(0, self.stall - fit + 1, min(self._first, self.stall, count - fit))
        return Columns(left, pitch, range(self._first, min(count, self._first + fit)))

    def _has_card(self, width: int) -> bool:
        """Whether the horse's card stands beside the board. A tall screen has it underneath."""
        if self.jobs.view.rules.learning:  # The meets' cards have that room.
            return False
        spare = width - width * 2 // 5 - 1 - len(self.jobs.view.horses) * (LEAST_STALL + 4)
        return spare >= CARD and not self.screen.has_class("-tall")

    def _rows_in_view(self) -> list[int | None]:
        """Return the rows that fit, by number, with None for the line that leads to the rest."""
        rows = self.jobs.rows
        most = int(self.styles.max_height.value) if self.styles.max_height else len(rows)
        if len(rows) <= most:
            return list(range(len(rows)))
        pinned = [n for n, row in enumerate(rows) if row.job in (TRAIN, None)]
        room = most - len(pinned) - 1
        loose = len(rows) - len(pinned)
        if self.row < loose:
            self._top = max(self.row - room + 1, min(self._top, self.row))
        self._top = max(0, min(self._top, loose - room))
        return [*range(self._top, self._top + room), None, *pinned]

    def _write_rows(self, width: int) -> Text:
        view = self.jobs.view
        left, pitch, shown = self.columns_in(width)
        in_view = self._rows_in_view()
        labels = labels_of(self.jobs, self.horse, left - 1)
        lines = []
        for n in in_view:
            if n is None:
                lines.append(self._more(in_view, left + pitch * len(shown)))
                continue
            row = self.jobs.rows[n]
            cells = [_marked(self._label(row, labels[n], shown), n, NAMES)]
            for stall in shown:
                cell = self._cell(
                    view.horses[stall], row, pitch, (n, stall) == (self.row, self.stall)
                )
                cells.append(_marked(cell, n, stall))
            lines.append(Text.assemble(*cells, style=f"on {PANEL}" if n == self.row else ""))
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
        """Whether a row is a race, and the week's one race is another."""
        entered = {job for job in self.plan.values() if job.kind == "race"}
        return bool(row.fixture and entered and row.job not in entered)

    def _label(self, row: JobRow, words: Text, shown: range) -> Text:
        """Return a row's label, ticked if a horse that is out of view has the job."""
        if self.is_passed_over(row):
            return Text(f" {words.plain}", FAINT)
        unseen = (mount for n, mount in enumerate(self.jobs.view.horses) if n not in shown)
        taken = row.job and any(row.holds(self.plan.get(mount.id)) for mount in unseen)
        return Text.assemble(("✓" if taken else " ", GOOD), words)

    def _cell(self, mount: Mount, row: JobRow, pitch: int, under_cursor: bool) -> Text:
        job = self.plan.get(mount.id)
        words, ink = self._says(mount, row, pitch)
        given = bool(job) and row.holds(job)
        resting = not (job or row.job or mount.id in self.jobless)
        if given and under_cursor:
            marks = "▸✓"
        elif under_cursor:
            marks = " ▸"
        elif given or resting:
            marks = " ✓"
        else:
            marks = "  "
        if len(marks + words) > pitch:
            marks = marks[1:]
        if len(marks + words) > pitch and " " in words:
            words = words.split()[-1]
        cell = Text.assemble(marks, (words, "" if given else ink))
        used = 8
        if self._shows_averages(pitch):
            used = ROOMY
        elif self.jobs.view.rules.learning:
            used = max(used, min(pitch, ROOM_FOR_RISKY))
        margin = " " * max(0, (pitch - used) // 2)
        cell = fitted(Text(margin) + cell, pitch)
        if under_cursor:
            cell.stylize(GIVEN if given else f"on {CURSOR}")
        elif given:
            cell.stylize(GIVEN, start=1)  # Which leaves a gap between neighbours.
        if "!" in words or RISKY in words:
            is_grave = self.jobs.risk(mount, row.job).grave
            cell.highlight_words(["!", RISKY], GRAVE if is_grave else TITLE)
        return cell

    def _risk_mark(self, mount: Mount, row: JobRow, pitch: int) -> str:
        """Return what follows a risky chance. Where horses learn, that is a word or nothing."""
        mark = self.jobs.risk(mount, row.job).mark
        if not (mark and self.jobs.view.rules.learning):
            return mark
        return f" {RISKY}" if pitch >= ROOM_FOR_RISKY else ""

    def _shows_averages(self, pitch: int) -> bool:
        """Whether each cell has its average prize. Where horses learn, none has."""
        return pitch >= ROOMY and not self.jobs.view.rules.learning

    def _says(self, mount: Mount, row: JobRow, pitch: int) -> tuple[str, str]:
        """Return a cell's words and their colour."""
        jobs = self.jobs
        view = jobs.view
        job = self.plan.get(mount.id)
        if row.job is None:
            gain = min(view.week.rest_for(mount.id), mount.max_spirit - mount.spirit)
            if mount.id in self.jobless:
                return "no job", TITLE
            if not view.week.would_rest(mount.id):
                return "busy", DIM
            words = f"+{gain}♥" if gain and "spirit" not in jobs.hidden else "rest"
            return f"{words:>4}", FAINT if job else CHALK
        if jobs.closed(mount, row):
            return self._why_closed(mount, row)
        if row.job == TRAIN:
            if drill := jobs.drill_for(mount, job):
                return drill_in_brief(drill), ""
            if job and row.holds(job):
                return stat_name(job.what)[: pitch - 1], ""
            return "pick", FAINT
        if row.job.kind == "contest":
            chance = jobs.chance_in_contest(mount)
            return f"{percent(chance):>4}", _ink(chance)
        mark = self._risk_mark(mount, row, pitch)
        if row.fixture:
            ink = _ink(jobs.in_race(mount, row.fixture).win) if mount.legs else DIM
            ink = FAINT if self.is_passed_over(row) else ink
            return f"{jobs.chance_in(mount, row.fixture):>4}{mark}", ink
        odds = jobs.openings(mount)[row.job].prospect
        assert odds
        words = f"{percent(odds.win):>4}{mark}"
        if self._shows_averages(pitch):
            gap = " " if pitch > ROOMY else ""
            words = f"{words:<6}{gap}avg {odds.prize:,.0f}c"
        return words, _ink(odds.win)

    def _why_closed(self, mount: Mount, row: JobRow) -> tuple[str, str]:
        """Return a closed cell's word. A horse that is out all week has it once, at the top."""
        jobs = self.jobs
        word = jobs.closed_in_a_word(mount, row)
        if word in OUT_ALL_WEEK.values():
            in_view = (jobs.rows[n] for n in self._rows_in_view() if n is not None)
            first = next(each for each in in_view if jobs.closed_in_a_word(mount, each) == word)
            if row is not first:
                return "", DIM
        return word, BAD if word == "unfit" else DIM

    def point_at(self, row: int, stall: int) -> None:
        self.row = max(0, min(row, len(self.jobs.rows) - 1))
        self.stall = stall
        self.post_message(self.Pointed())

    def action_move(self, by: int) -> None:
        self.point_at(self.row + by, self.stall)

    def _point_with(self, mouse: Click | MouseMove) -> int | None:
        """Move the cursor to the cell under the mouse, if there is one, and return its column."""
        if not (place := mouse.style.meta.get("cell")):
            return None
        row, column = place
        self.point_at(row, self.stall if column == NAMES else column)
        return int(column)

    def on_mouse_move(self, move: MouseMove) -> None:
        """Follow the mouse, so that a job's risks can be read before it is clicked."""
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
    if chance >= LIKELY:
        return GOOD
    return DIM if chance < UNLIKELY else CHALK
