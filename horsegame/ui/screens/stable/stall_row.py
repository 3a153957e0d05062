"""The picture above the week board: each horse over its name, its spirit and anything amiss."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from horsegame.engine.model.nicknames import LONGEST
from horsegame.engine.model.words import counted, ordinal
from horsegame.engine.skirmish.troops import headcount
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas, rgb
from horsegame.ui.art.stalls import paint_stalls
from horsegame.ui.art.yard import CHALK, GOLD, PLATE
from horsegame.ui.screens.stable.board import Columns
from horsegame.ui.screens.stable.meet_cards import has_next_week
from horsegame.ui.widgets.diary import MARK
from horsegame.ui.widgets.mount_card import spirit_ink

ALARM = 0xB42820
READY = 0x2C7838
FADED = 0xB0A48C
ONE_LINE = 20
"""The least width of a stall that has a name and its spirit side by side."""


class PlanMarks(NamedTuple):
    """What the week's plan adds to the picture."""

    setting_out: bool = False
    priced_for: Mount | None = None
    hidden: Collection[str] = ()
    """The parts that a first run has not come to."""


class Banner(NamedTuple):
    """A few words over the picture, and the page that they lead to."""

    text: str
    page: str
    colours: tuple[int, int] = (0xFFFFFF, ALARM)


def paint_stall_row(
    width: int, height: int, view: View, columns: Columns, chosen: int, marks: PlanMarks, tick: int
) -> Canvas:
    left, pitch, shown = columns
    horses = [view.horses[n] for n in shown]
    # Names too long for their stalls take turns on two lines, where each has two stalls' room.
    staggered = any(cell_len(mount.nickname) >= pitch for mount in horses)
    if pitch >= ONE_LINE:
        plate_rows = 1
    elif staggered:
        plate_rows = 3
    else:
        plate_rows = 2
    floor = max(0, height - 2 * plate_rows)
    canvas, sites = paint_stalls(
        width,
        floor,
        horses,
        left,
        pitch,
        chosen - shown.start,
        view.yard.buildings,
        view.season,
        tick,
    )
    canvas.rows += [[PLATE] * width for _ in range(height - floor)]
    canvas.height = height
    row = floor // 2
    for site in sites:
        top = max(0, site.base - site.sprite.height) // 2
        region = Region(site.x, top, site.sprite.width, (site.base + 1) // 2 - top)
        canvas.hotspots.append((region, "visit('builders')"))
    for n, mount in zip(shown, horses, strict=True):
        x = left + (n - shown.start) * pitch
        _nameplate(canvas, x, row, pitch, n, mount, n == chosen, "spirit" not in marks.hidden)
        _tags(canvas, x + 1, max(0, row - 1), mount, view)
    if pitch < ONE_LINE:
        for n, mount in zip(shown, horses, strict=True):
            middle = left + (n - shown.start) * pitch + (pitch + 1) // 2
            line = row + n % 2 if staggered else row
            _name(canvas, middle, line, _numbered(mount, n, pitch), mount, n == chosen)
    _signs(canvas, row, left, view, marks)
    after = len(view.horses) - shown.stop
    if shown.start:
        _button(
            canvas,
            left - 5,
            row,
            f"◀{shown.start:^3}",
            f"stall({max(0, shown.start - len(shown))})",
        )
    if after:
        last = min(len(view.horses), shown.stop + len(shown)) - 1
        _button(canvas, width - 4, max(0, row - 1), f"{after:^3}▶", f"stall({last})")
    for line, banner in zip(range(max(1, row)), _banners(view, marks), strict=False):
        _button(canvas, 0, line, f" {banner.text} ", f"visit({banner.page!r})", banner.colours)
    return canvas


def _button(
    canvas: Canvas,
    x: int,
    row: int,
    text: str,
    action: str,
    colours: tuple[int, int] = (PLATE, GOLD),
) -> None:
    canvas.label(x, row, text, *colours)
    canvas.hotspots.append((Region(x, row, cell_len(text), 1), action))


def _numbered(mount: Mount, n: int, pitch: int) -> str:
    """Return a mount's nickname, after its stall's key if it has one and there is room."""
    if pitch > LONGEST + 2 and n < 9:
        return f"{n + 1} {mount.nickname}"
    return mount.nickname


def _nameplate(
    canvas: Canvas, x: int, row: int, pitch: int, n: int, mount: Mount, lit: bool, with_spirit: bool
) -> None:
    """Paint a stall's plate. A narrow one's name comes later, as it may overlap the next plate."""
    paper = GOLD if lit else PLATE
    heart = PLATE if lit else rgb(spirit_ink(mount))
    spirit = f"♥{mount.spirit}/{mount.max_spirit}" if with_spirit else ""
    middle = x + (pitch + 1) // 2
    last = canvas.height // 2 - 1
    canvas.rect(x + 1, 2 * row, pitch - 1, canvas.height, paper)
    canvas.hotspots.append((Region(x, 0, pitch, last + 1), f"stall({n})"))
    if pitch >= ONE_LINE:
        name = _numbered(mount, n, pitch)
        left = middle - cell_len(f"{name} {spirit}") // 2
        _name(canvas, left + cell_len(name) // 2, row, name, mount, lit)
        canvas.label(left + cell_len(name) + 1, row, spirit, heart, paper)
    else:
        canvas.centred(middle, last, spirit if len(spirit) < pitch else spirit[1:], heart, paper)


def _name(canvas: Canvas, middle: int, row: int, name: str, mount: Mount, lit: bool) -> None:
    x = min(middle - cell_len(name) // 2, canvas.width - cell_len(name))
    _button(canvas, x, row, name, f"meet({mount.id!r})", (PLATE, GOLD) if lit else (CHALK, PLATE))


def _tags(canvas: Canvas, x: int, row: int, mount: Mount, view: View) -> None:
    """Paint that a horse is tired and, above that, that it is ready to evolve."""
    if mount.exhaustion:
        canvas.label(x, row, "tired", 0xFFFFFF, ALARM)
        row -= 1
    is_free = mount.adult and not view.week.why_busy(mount.id)
    if is_free and mount.evolves <= view.turn and not view.rules.learning:
        _button(canvas, x, row, "evolve", f"evolve({mount.id!r})", (0xFFFFFF, READY))


def _money_title(view: View, priced_for: Mount | None, room: int) -> str:
    """Return the heading over the board's prizes."""
    if view.rules.learning:
        return "to be won"
    whose = f"{priced_for.nickname}'s " if priced_for and len(view.horses) > 1 else ""
    title = f"{whose}top prize"
    return title if cell_len(title) < room else f"{whose}prize"


def _signs(canvas: Canvas, row: int, left: int, view: View, marks: PlanMarks) -> None:
    title = _money_title(view, marks.priced_for, left)
    last = canvas.height // 2 - 1
    canvas.label(max(0, left - cell_len(title)), last, title, FADED, PLATE)
    built = counted(len(view.yard.buildings), "building") if view.yard.buildings else ""
    room = left - 2
    if row == last:
        room -= cell_len(title)
    if has_next_week(view) and "cards" not in marks.hidden:
        _button(canvas, 1, row, "See next week ▸", "cards", (GOLD, PLATE))
        return
    signs = " · ".join(filter(None, (view.season.title(), built))), view.season.title()
    if sign := next((each for each in signs if len(each) <= room), ""):
        _button(canvas, 1, row, sign, "visit('builders')", (FADED, PLATE))


def _banners(view: View, marks: PlanMarks) -> Iterator[Banner]:
    """Yield this week's banners, the most pressing first."""
    match = view.match
    if match and (leg := match.this_week) and leg.kind == "fight":
        if any(not hand.out for hand in view.hands):
            yield Banner(f"{ordinal(leg.number)} leg: the hands fight", "hands")
        else:
            yield Banner(f"{ordinal(leg.number)} leg: hire hands to fight", "hands")
    if trouble := _trouble(view, marks.setting_out):
        yield Banner(trouble, "hands")
    elif "champion" in marks.hidden:
        return
    elif marked := [each for each in view.notices if each.sport and each.week == view.turn]:
        yield Banner(MARK.plain + "; ".join(notice.text for notice in marked), marked[0].page)


def _trouble(view: View, setting_out: bool) -> str:
    if view.trouble.rumour and view.rules.combat:
        return f"Raid next week: {headcount(view.trouble.rumour.foes, view.rules.combat)}"
    if setting_out:
        return "The hands set out"
    return f"{view.stolen[0].mount.nickname} is held to ransom" if view.stolen else ""
