"""The whole estate, as the builders see it, and the pasture at the end of it."""

from collections.abc import Mapping, Sequence

from attrs import evolve
from textual.geometry import Region

from horsegame.engine.model.words import spaced
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art import sprites
from horsegame.ui.art.buildings import Placement, building, spaced_out
from horsegame.ui.art.canvas import Canvas, Sprite, mix
from horsegame.ui.art.scenery import paint_grounds, paint_weather
from horsegame.ui.art.yard import CHALK, GOLD, PLATE, size_for, standing

GROUNDS = (
    "aqueduct", "observatory", "academy", "colossus", "stud-hall", "hippodrome",
    "watchtower", "grandstand", "gallops", "trophy-room", "schoolroom",
    "hayloft", "foaling-barn", "infirmary", "hot-spring", "tea-room",
)  # fmt: skip
"""Each keeps its place, built or not, so that nothing shuffles as the cursor moves."""
WILDS = ("oak", "bush", "pine", "sheep", "oak")
"""What stands on the ground of a building that is not yet planned."""
BLUEPRINT = 0xD8F0FF
BLUEPRINT_EDGE = 0x2C5098
PENCIL = 0x9CB8DC
PATH = 0xD8C088


def paint_estate(
    width: int,
    height: int,
    buildings: Mapping[str, int],
    chosen: str | None = None,
    ghost: bool = False,
    season: str = "",
    wilds: bool = True,
) -> Canvas:
    """The estate in rows, scrolled to the chosen building.

    `buildings` gives the stages built, and 0 stakes out a plot. `ghost` shows the chosen one's next
    stage. With `wilds`, ground is kept for the buildings whose plans are still to come.
    """
    known = {chosen: 0, **buildings} if chosen else dict(buildings)
    names = [*GROUNDS, *sorted(known.keys() - set(GROUNDS))]
    if known and not wilds:
        names = [name for name in names if name in known]
    doubled = width >= 160 and height >= 56
    scale = 2 if doubled else 1
    tall = height // scale
    rows = _rows(names, _rows_that_fit(tall), doubled)
    apart = max(8, tall // (len(rows) + 1)) * scale
    back = height - 1 - (len(rows) - 1) * apart
    span = max(width, *(sum(row.values()) for row in rows))
    sites = []
    for n, row in enumerate(rows):
        base = back + n * apart
        for name, x in zip(row, spaced_out([*row.values()], 0, span), strict=True):
            if name in known:
                sprite = building(name, known[name], base, doubled, season)
            else:
                wild = WILDS[names.index(name) % len(WILDS)]
                sprite = sprites.prop(wild, 0, doubled, season=season)
            sites.append(Placement(name, sprite, x + (row[name] - sprite.width) // 2, base))
    focus = next((site.x + site.sprite.width // 2 for site in sites if site.name == chosen), 0)
    shift = max(0, min(focus - width // 2, span - width))
    sites = [evolve(site, x=site.x - shift) for site in sites]

    canvas = paint_grounds(width, height, max(4, back - 3 * scale), season, bare=True)
    for base in {site.base for site in sites}:
        canvas.rect(0, base, width, scale, mix(PATH, canvas.rows[base][0], 0.4))
    for site in sorted(sites, key=lambda site: site.name == chosen):  # The chosen one on top.
        if site.name == chosen:
            plan = building(site.name, known[site.name] + 1, site.base, doubled) if ghost else None
            _highlight(canvas, site, plan, known[site.name] > 0)
        elif known.get(site.name) == 0 and not wilds:
            _pencil_in(canvas, site, building(site.name, 1, site.base, doubled, season))
        else:
            site.paint(canvas)
        if site.name in known:
            top = (site.base - site.sprite.height) // 2
            region = Region(site.x, top, site.sprite.width, (site.base + 1) // 2 - top)
            canvas.hotspots.append((region, f"building({site.name!r})"))
    paint_weather(canvas, season)
    _point_off_the_edges(canvas, [site for site in sites if site.name in known])
    return canvas


def _rows_that_fit(height: int) -> int:
    if height >= 28:
        return 3
    if height >= 22:
        return 2
    return 1


def _point_off_the_edges(canvas: Canvas, sites: Sequence[Placement]) -> None:
    """Draw an arrow at each side to the nearest building that is not wholly in view."""
    to_the_left = [site for site in sites if site.x < 0]
    if to_the_left:
        nearest = max(to_the_left, key=lambda site: site.x)
        _arrow(canvas, 0, "◀", f"building({nearest.name!r})")
    to_the_right = [site for site in sites if site.x + site.sprite.width > canvas.width]
    if to_the_right:
        nearest = min(to_the_right, key=lambda site: site.x)
        _arrow(canvas, canvas.width - 3, "▶", f"building({nearest.name!r})")


def _arrow(canvas: Canvas, x: int, text: str, action: str) -> None:
    """Draw a button, three cells wide, in the top row."""
    canvas.label(x, 0, f"{text:^3}", PLATE, GOLD)
    canvas.hotspots.append((Region(x, 0, 3, 1), action))


def _rows(names: Sequence[str], count: int, doubled: bool) -> list[dict[str, int]]:
    """Each building's frontage, in rows of much the same length."""
    widths = {
        name: 1 + max(building(name, n, doubled=doubled).width for n in (0, 1)) for name in names
    }
    rows: list[dict[str, int]] = [{} for _ in range(count)]
    total = sum(widths.values())
    along = 0
    for name, width in widths.items():
        rows[(along + width // 2) * count // total][name] = width
        along += width
    return rows


def _pencil_in(canvas: Canvas, site: Placement, plan: Sprite) -> None:
    """Draw a building that is only planned, as a pale shape on its plot."""
    x = site.x + (site.sprite.width - plan.width) // 2
    canvas.blit(sprites.tinted(plan, PENCIL, 0.72), x, site.base - plan.height)


def _highlight(canvas: Canvas, site: Placement, plan: Sprite | None, begun: bool) -> None:
    """Draw a building outlined and named, over the blueprint of any `plan` for its next stage."""
    shape = plan or site.sprite
    x = site.x + (site.sprite.width - shape.width) // 2
    y = site.base - shape.height
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        canvas.blit(sprites.silhouette(shape, BLUEPRINT_EDGE if plan else GOLD), x + dx, y + dy)
    if plan:
        canvas.blit(sprites.tinted(plan, BLUEPRINT, 0.25), x, y)
    if begun or not plan:
        canvas.blit(site.sprite, site.x, site.base - site.sprite.height)
    if y >= 2:
        row = y // 2 - 1
        mark = "▼"
    else:  # There is no room for its name above it.
        row = min(site.base + 1, canvas.height - 1) // 2
        mark = "▲"
    canvas.centred(x + shape.width // 2, row, f" {mark} {spaced(site.name)} ", PLATE, GOLD)


def paint_pasture(
    width: int,
    height: int,
    mounts: Sequence[Mount],
    chosen: int | None = None,
    tick: int = 0,
    season: str = "",
) -> Canvas:
    """The retired, at grass, scrolled to the chosen one."""
    canvas = paint_grounds(width, height, max(4, height * 4 // 10), season)
    paint_weather(canvas, season, tick)
    size = size_for(height * 3 // 4, width // max(1, min(4, len(mounts))))
    length = sprites.mount("horse", "brown", "stand", size).width + 2
    shown = min(len(mounts), max(1, width // length))
    first = max(0, min((chosen or 0) - shown // 2, len(mounts) - shown))
    pitch = min(width // max(1, shown), 2 * length)
    for n in range(first, first + shown):
        x = (width - shown * pitch) // 2 + (n - first) * pitch
        lit = n == chosen
        # Whoever is being visited looks up. The rest have their priorities.
        eating = not lit and (tick + 5 * n) % 11 > 1
        pose = 1 if (tick + n) % 3 == 0 else 0
        sprite = standing(mounts[n], size, pose, flip=n % 3 == 1, grazing=eating)
        feet = height - 3
        if n % 2:  # Every other one stands further off.
            feet -= max(0, min(height // 5, height - 6 - sprite.height))
        left = x + (pitch - sprite.width) // 2
        canvas.shade(left + 2, feet, sprite.width - 4)
        canvas.blit(sprite, left, feet - sprite.height)
        name = mounts[n].nickname
        colours = (PLATE, GOLD) if lit else (CHALK, PLATE)
        canvas.centred(x + pitch // 2, (feet + 1) // 2, f" {name} ", *colours)
        canvas.hotspots.append((Region(x, 0, pitch, height // 2), f"stall({n})"))
    _scroll_arrows(canvas, first, shown, len(mounts))
    return canvas


def _scroll_arrows(canvas: Canvas, first: int, shown: int, total: int) -> None:
    """Draw arrows that count the mounts out of view, and lead to them."""
    if first > 0:
        _arrow(canvas, 0, f"◀{first}", f"stall({first - 1})")
    after = total - first - shown
    if after > 0:
        _arrow(canvas, canvas.width - 3, f"{after}▶", f"stall({first + shown})")
