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
BLUEPRINT, PATH = 0xD8F0FF, 0xD8C088


def paint_estate(
    width: int,
    height: int,
    buildings: Mapping[str, int],
    chosen: str | None = None,
    ghost: bool = False,
    season: str = "",
    wilds: bool = True,
) -> Canvas:
    """`buildings` gives stages built, and 0 stakes out a plot. `ghost` shows the chosen's next.

    With `wilds`, ground is kept for the buildings whose plans are still to come.
    """
    known = {chosen: 0, **buildings} if chosen else dict(buildings)
    names = [*GROUNDS, *sorted(known.keys() - set(GROUNDS))]
    names = [name for name in names if wilds or name in known] or names
    doubled = width >= 160 and height >= 56
    tall = height // (1 + doubled)
    rows = _rows(names, 3 if tall >= 28 else 2 if tall >= 22 else 1, doubled)
    back = height - 1 - (len(rows) - 1) * max(8, tall // (len(rows) + 1)) * (1 + doubled)
    span = max(width, *(sum(row.values()) for row in rows))
    sites = []
    for n, row in enumerate(rows):
        base = height - 1 - (height - 1 - back) * (len(rows) - 1 - n) // max(1, len(rows) - 1)
        for name, x in zip(row, spaced_out([*row.values()], 0, span), strict=True):
            if name in known:
                sprite = building(name, known[name], base, doubled, season)
            else:
                sprite = sprites.prop(WILDS[names.index(name) % 5], 0, doubled, season=season)
            sites.append(Placement(name, sprite, x + (row[name] - sprite.width) // 2, base))
    focus = next((site.x + site.sprite.width // 2 for site in sites if site.name == chosen), 0)
    shift = max(0, min(focus - width // 2, span - width))
    sites = [evolve(site, x=site.x - shift) for site in sites]

    canvas = paint_grounds(width, height, max(4, back - 3 * (1 + doubled)), season, bare=True)
    for base in {site.base for site in sites}:
        canvas.rect(0, base, width, 1 + doubled, mix(PATH, canvas.rows[base][0], 0.4))
    for site in sorted(sites, key=lambda site: site.name == chosen):
        if site.name == chosen:
            plan = building(site.name, known[site.name] + 1, site.base, doubled) if ghost else None
            _highlight(canvas, site, plan, known[site.name] > 0)
        else:
            site.paint(canvas)
        if site.name in known:
            top = (site.base - site.sprite.height) // 2
            region = Region(site.x, top, site.sprite.width, (site.base + 1) // 2 - top)
            canvas.hotspots.append((region, f"building({site.name!r})"))
    paint_weather(canvas, season)
    for side, x, mark, beyond in (
        (max, 0, " ◀ ", [site for site in sites if site.x < 0]),
        (min, width - 3, " ▶ ", [site for site in sites if site.x + site.sprite.width > width]),
    ):
        if beyond := [site for site in beyond if site.name in known]:
            canvas.label(x, 0, mark, PLATE, GOLD)
            nearest = side(beyond, key=lambda site: site.x).name
            canvas.hotspots.append((Region(x, 0, 3, 1), f"building({nearest!r})"))
    return canvas


def _rows(names: Sequence[str], count: int, doubled: bool) -> list[dict[str, int]]:
    """Each building's frontage, in rows of much the same length."""
    widths = {
        name: 1 + max(building(name, n, doubled=doubled).width for n in (0, 1)) for name in names
    }
    rows: list[dict[str, int]] = [{} for _ in range(count)]
    along, total = 0, sum(widths.values())
    for name, width in widths.items():
        rows[(along + width // 2) * count // total][name] = width
        along += width
    return rows


def _highlight(canvas: Canvas, site: Placement, plan: Sprite | None, begun: bool) -> None:
    shape = plan or site.sprite
    x, y = site.x + (site.sprite.width - shape.width) // 2, site.base - shape.height
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        canvas.blit(sprites.silhouette(shape, 0x2C5098 if plan else GOLD), x + dx, y + dy)
    if plan:
        runs = [(dx, dy, [mix(c, BLUEPRINT, 0.6) for c in run]) for dx, dy, run in plan.runs]
        canvas.blit(evolve(plan, runs=tuple(runs)), x, y)
    if begun or not plan:
        canvas.blit(site.sprite, site.x, site.base - site.sprite.height)
    row, mark = (y // 2 - 1, "▼") if y >= 2 else (min(site.base + 1, canvas.height - 1) // 2, "▲")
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
        x, lit = (width - shown * pitch) // 2 + (n - first) * pitch, n == chosen
        # Whoever is being visited looks up. The rest have their priorities.
        eating = not lit and (tick + 5 * n) % 11 > 1
        sprite = standing(mounts[n], size, (tick + n) % 3 == 0, n % 3 == 1, grazing=eating)
        feet = height - 3 - n % 2 * max(0, min(height // 5, height - 6 - sprite.height))
        left = x + (pitch - sprite.width) // 2
        canvas.shade(left + 2, feet, sprite.width - 4)
        canvas.blit(sprite, left, feet - sprite.height)
        name = mounts[n].nickname
        colours = (PLATE, GOLD) if lit else (CHALK, PLATE)
        canvas.centred(x + pitch // 2, (feet + 1) // 2, f" {name} ", *colours)
        canvas.hotspots.append((Region(x, 0, pitch, height // 2), f"stall({n})"))
    _scroll_arrows(canvas, 0, first, shown, len(mounts))
    return canvas


def _scroll_arrows(canvas: Canvas, row: int, first: int, shown: int, total: int) -> None:
    """Arrows that count the mounts out of view, and lead to them."""
    after = total - first - shown
    for hidden, x, text, n in (
        (first, 0, f"◀{first}", first - 1),
        (after, canvas.width - 3, f"{after}▶", first + shown),
    ):
        if hidden > 0:
            canvas.label(x, row, f"{text:^3}", PLATE, GOLD)
            canvas.hotspots.append((Region(x, row, 3, 1), f"stall({n})"))
