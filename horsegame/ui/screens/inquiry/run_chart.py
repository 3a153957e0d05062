"""The line of a run, with its seasons behind it, its moments on it, and its big days under it."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import ceil, exp
from statistics import fmean

from attrs import frozen
from textual.geometry import Region

from horsegame.engine.model.ruleset import Rules, season_of
from horsegame.inquiry.run.moments import Label, Moment
from horsegame.inquiry.run.review import Landmark, RunReview
from horsegame.inquiry.run.wording import swing
from horsegame.ui.art.canvas import Canvas, Colour, ink_on, mix, rgb
from horsegame.ui.art.chart import PAPER
from horsegame.ui.text_style import BAD, CHALK, CURSOR, DIM, FAINT, GOLD, GOOD, LIGHT_THEME

BLUE = "#6cc8f5"
MARKS: dict[Label, tuple[str, str]] = {
    "Mistake": ("?", BAD),
    "Good choice": ("!", GOOD),
    "Choice": ("·", CHALK),
    "Bad luck": ("▼", GOLD),
    "Good luck": ("▲", BLUE),
}
"""The sign and the ink of each kind of moment."""
A_LEGS_WIDTH = 2.2
"""A leg's week is drawn so many times as wide as any other, since most hangs on it."""
SHADE = 0.03
"""How much every second season stands out from the paper."""
EIGHTHS = " ▁▂▃▄▅▆▇"
"""A cell filled from the bottom, which draws the line four times as finely as pixels would."""
ROOM_FOR_NAMES = 5
"""With so many columns to a week, a cup has its name."""
ROWS_BELOW = 2
SLIVER = 0.25
"""The pixels that even the lowest height has, so that the line never vanishes."""


@frozen
class Palette:
    paper: Colour
    words: Colour
    figures: Colour
    rule: Colour
    caption: Colour
    good: Colour
    even: Colour
    bad: Colour


DARK = Palette(
    paper=PAPER,
    words=rgb(CHALK),
    figures=rgb(DIM),
    rule=rgb(FAINT),
    caption=rgb(CURSOR),
    good=rgb(GOOD),
    even=rgb(GOLD),
    bad=rgb(BAD),
)
LIGHT = Palette(
    paper=0xFFFCF2,
    words=rgb(LIGHT_THEME[CHALK]),
    figures=rgb(LIGHT_THEME[DIM]),
    rule=rgb(LIGHT_THEME[FAINT]),
    caption=rgb(LIGHT_THEME[CURSOR]),
    good=rgb(LIGHT_THEME[GOOD]),
    even=0xD9920F,
    bad=rgb(LIGHT_THEME[BAD]),
)
"""The light theme's filter would break a gradient into bands, so this is painted as it is seen."""


class RunChart:
    def __init__(
        self, width: int, height: int, review: RunReview, rules: Rules, palette: Palette
    ) -> None:
        self._canvas = Canvas(width, height, palette.paper)
        self._palette = palette
        self._review = review
        self._rules = rules
        heights = [point.height for point in review.line]
        self._low = 0.0 if review.has_a_chance else min(0, *heights)
        self._high = 1.0 if review.has_a_chance else max(1, *heights)
        self._level = 0.5 if review.has_a_chance else 0.0
        """The height that is ruled across: an even chance, or no score."""
        self._left = 2 + max(len(self._figure(each)) for each in (self._low, self._high))
        self._right = width - 3
        self._floor = height - 2 * ROWS_BELOW
        self._weeks = range(int(review.line[0].at), int(review.line[-1].at))
        self._legs = {each.turn for each in review.landmarks if each.kind == "leg"}
        self._dots = [(self._x(at), self._y(height)) for at, height in review.line]

    def paint(self, picked: Moment | None, in_letters: bool) -> Canvas:
        """Paint it all. A click on a moment's mark runs the action `pick`, with its index."""
        self._seasons()
        self._axes()
        self._big_days()
        if picked:
            self._beam(picked)
        for x in range(self._left, self._right + 1):
            if in_letters:
                self._stroke(x)
            else:
                self._column(x)
        self._name_the_seasons()
        moments = list(enumerate(self._review.moments))
        for number, moment in sorted(moments, key=lambda each: each[1] == picked):
            self._mark(moment, number, moment == picked)
        if picked:
            self._caption(picked)
        return self._canvas

    # Where things go.

    def _along(self, at: float) -> float:
        """Return how far along a time is, in the widths of an ordinary week."""
        in_legs = sum(min(1, max(0, at - week)) for week in self._legs)
        return at - self._weeks.start + (A_LEGS_WIDTH - 1) * in_legs

    def _x(self, at: float) -> float:
        share = self._along(at) / self._along(self._weeks.stop)
        return self._left + share * (self._right - self._left)

    def _y(self, height: float) -> float:
        """Return how many pixels from the top a height is, with the fraction."""
        share = (self._high - height) / (self._high - self._low)
        return share * (self._floor - SLIVER)

    def _row_of(self, y: float) -> int:
        return min(int(y), self._floor - 1) // 2

    def _figure(self, height: float) -> str:
        return f"{height:.0%}" if self._review.has_a_chance else f"{height:,.0f}"

    # The ground.

    def _each_season(self) -> Iterator[tuple[str, range, int, int]]:
        """Yield each season's id, its weeks, and the columns at its left and its right."""
        for season, group in groupby(self._weeks, lambda week: season_of(week, self._rules)):
            first, *rest = group
            weeks = range(first, first + len(rest) + 1)
            yield season, weeks, round(self._x(weeks.start)), round(self._x(weeks.stop))

    def _seasons(self) -> None:
        for number, (_, _, left, right) in enumerate(self._each_season()):
            if number % 2:
                paper = mix(self._palette.paper, self._palette.words, SHADE)
                self._canvas.rect(left, 0, right - left + 1, self._floor, paper)

    def _name_the_seasons(self) -> None:
        """Write each season's name at the top or the foot, whichever is further from the line."""
        is_low = fmean(y for _, y in self._dots) > self._floor / 2
        row = 0 if is_low else self._floor // 2 - 1
        for season, _, left, right in self._each_season():
            columns = range(left + 1, left + 1 + len(season))
            if columns.stop >= right:
                continue
            for x, letter in zip(columns, season.title(), strict=True):
                self._canvas.label(
                    x, row, letter, self._palette.figures
                )  # Each has the paper behind it.

    def _axes(self) -> None:
        canvas = self._canvas
        for height in (self._level, self._low, self._high):
            text = self._figure(height)
            canvas.label(
                self._left - 1 - len(text),
                self._row_of(self._y(height)),
                text,
                self._palette.figures,
            )
        for x in range(self._left, self._right + 1):
            row = self._row_of(self._y(self._level))
            if self._y_at(x) >= 2 * row + 2:
                canvas.label(x, row, "┄", self._palette.rule)
        row = self._floor // 2
        canvas.label(self._left - 5, row, "week", self._palette.figures)
        taken = self._left - 1
        for week in self._weeks:
            x = round(self._x(week + 0.5)) - len(str(week)) // 2
            is_crowded = self._x(self._weeks.start + 1) - self._left < 4
            if x > taken and (week in self._legs or not is_crowded or week % 3 == 0):
                canvas.label(x, row, str(week), self._palette.figures)
                taken = x + len(str(week))

    def _big_days(self) -> None:
        """Write each contract under its season, and each cup and leg under its week."""
        row = self._floor // 2 + 1
        for _, weeks, left, right in self._each_season():
            for each in self._review.landmarks:
                if each.kind == "contract" and each.turn in weeks:
                    self._canvas.centred(
                        (left + right) // 2 - 1, row, *self._signed(each, "contract")
                    )
        room = (self._right - self._left) / self._along(self._weeks.stop)
        for day in self._review.landmarks:
            if day.kind == "contract":
                continue
            name: str = day.kind
            if day.kind == "leg" and room * A_LEGS_WIDTH > len("✓leg 1 "):
                name = f"leg {day.name}"
            elif day.kind == "cup" and room >= ROOM_FOR_NAMES:
                name = day.name.removeprefix("The ")
            x = round(self._x(day.turn + 0.5))
            self._canvas.centred(x, row, *self._signed(day, name))

    def _signed(self, landmark: Landmark, name: str) -> tuple[str, Colour]:
        """Return a name with a tick or a cross before it, and its ink."""
        if landmark.won:
            return f"✓{name}", self._palette.good
        return f"✗{name}", self._palette.bad

    # The line.

    def _y_at(self, x: int) -> float:
        """Return where the line crosses a column."""
        for (x0, y0), (x1, y1) in pairwise(self._dots):
            if x <= x1:
                return y0 + (y1 - y0) * max(0, x - x0) / (x1 - x0)
        return self._dots[-1][1]

    def _ink_at(self, y: float) -> Colour:
        """Return the line's colour: green when it is well above the level, and red when below."""
        palette = self._palette
        level = self._y(self._level)
        if not self._review.has_a_chance:
            return palette.even if y <= level else palette.bad
        lead = (level - y) / level
        towards = palette.good if lead > 0 else palette.bad
        return mix(palette.even, towards, round(min(1, 1.7 * abs(lead)), 1))

    def _column(self, x: int) -> None:
        """Fill a column up to the line, where it glows, and fade it towards the floor."""
        canvas = self._canvas
        eighths = max(1, round(4 * (self._floor - self._y_at(x))))
        top = self._floor - eighths / 4
        whole = 2 * ceil(top / 2)  # The first pixel under any cell that is partly filled.

        def glow(y: float) -> Colour:
            strength = 0.16 + 0.62 * exp((top - y) / (self._floor / 4))
            return mix(self._palette.paper, self._ink_at(top), round(strength, 2))

        if part := eighths % len(EIGHTHS):
            canvas.label(x, whole // 2 - 1, EIGHTHS[part], glow((top + whole) / 2))
        for y in range(whole, self._floor):
            canvas.dot(x, y, glow(y + 0.5))

    def _stroke(self, x: int) -> None:
        """Draw one column of a plain line, which reaches half way to its neighbours."""
        y = self._y_at(x)
        ends = y, (y + self._y_at(x - 1)) / 2, (y + self._y_at(x + 1)) / 2
        for row in range(self._row_of(min(ends)), self._row_of(max(ends)) + 1):
            self._canvas.label(x, row, "*", self._ink_at(y))

    # The moments.

    def _cell_of(self, moment: Moment) -> tuple[int, int]:
        """Return where a moment's mark goes: just over the line, and clear of earlier marks."""
        x = round(self._x(moment.at))
        row = max(0, self._row_of(self._y_at(x)) - 1)
        for other in self._review.moments:
            if other.when < moment.when:
                its_x, its_row = self._cell_of(other)
                if abs(its_x - x) < 3 and its_row == row:
                    row += -1 if row > 0 else 1
        return x, row

    def _beam(self, moment: Moment) -> None:
        x, _ = self._cell_of(moment)
        colour = mix(self._palette.paper, rgb(MARKS[moment.label][1]), 0.2)
        self._canvas.rect(x, 0, 1, self._floor, colour)

    def _caption(self, moment: Moment) -> None:
        """Write a moment's move above its mark, or beside it at the top."""
        x, row = self._cell_of(moment)
        if not (move := swing(moment, self._review.has_a_chance)):
            return
        words = f" {move} "
        left = x - len(words) // 2
        if row == 0:
            left = x + 2 if x + 2 + len(words) <= self._canvas.width else x - 1 - len(words)
        self._canvas.label(left, max(0, row - 1), words, self._palette.words, self._palette.caption)

    def _mark(self, moment: Moment, number: int, picked: bool) -> None:
        x, row = self._cell_of(moment)
        sign, ink = MARKS[moment.label]
        paper = rgb(ink)
        self._canvas.centred(x, row, f"[{sign}]" if picked else f" {sign} ", ink_on(paper), paper)
        self._canvas.hotspots.append((Region(x - 1, row, 3, 1), f"pick({number})"))
