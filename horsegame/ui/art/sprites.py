"""Sprites from assets/sprites, coloured in. Whatever is not found there is drawn as a horse."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import groupby

from attrs import evolve

from horsegame.content.assets import asset
from horsegame.engine.model.race import Racer
from horsegame.engine.views.meets import Looks
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Colour, Sprite, brightness, mix, rgb
from horsegame.ui.art.markings import DAPPLE, STRIPE, WHITE, marked
from horsegame.ui.assets import toml_asset

Grid = list[str]
LEAST, MINI, TINY, SMALL, LARGE, HUGE = -3, -2, -1, 0, 1, 2
"""Sizes. A huge sprite is a small one doubled. Those below small only gallop."""
RUNNERS = {LEAST: "least", MINI: "mini", TINY: "tiny"}
FIXED = {
    "E": 0x14141A, "H": 0x2A221E, "F": 0xF0C09A, "W": 0xFFFFFF, "K": 0x16161C,
    "Y": 0xF5C242, "A": 0xB8C0CC, "R": 0x9C2238,
}  # fmt: skip
PALE = 0.8
TYPES = ("draft-horse", "quarter-horse", "pony")
UNSADDLED = str.maketrans("SCFWKP", "....BB")
YOUNG = ("foal", "frolic")
GRIP_WIDTH = 8
"""A fighter drawn this wide has a hand to hold a weapon in."""


@cache
def sheet_of(name: str) -> dict[str, list[Grid]]:
    known = {path.stem: path for path in asset("sprites").iterdir()}
    sheet = {}
    for block in known.get(name, known["horse"]).read_text("utf-8").split("\n[")[1:]:
        title, *lines = block.strip().splitlines()
        sheet[title[:-1]] = [list(pose) for pose in zip(*map(str.split, lines), strict=True)]
    return sheet


def silks(number: int) -> tuple[Colour, Colour]:
    every = toml_asset("colours")["silks"]
    jacket, cap = every[(number - 1) % len(every)]
    return rgb(jacket), rgb(cap)


def coat_of(colour: str) -> dict[str, Colour]:
    coats = toml_asset("colours")["coats"]
    return {part: rgb(value) for part, value in coats.get(colour, coats["brown"]).items()}


def _doubled(grid: Grid) -> Grid:
    """Scale2x, which rounds the corners that plain doubling would leave."""

    def at(x: int, y: int) -> str:
        return grid[max(0, min(y, len(grid) - 1))][max(0, min(x, len(grid[0]) - 1))]

    def quarter(x: int, y: int, dx: int, dy: int) -> str:
        side, end = at(x + dx, y), at(x, y + dy)
        return side if side == end and side not in (at(x - dx, y), at(x, y - dy)) else at(x, y)

    return [
        "".join(quarter(x, y, dx, dy) for x in range(len(row)) for dx in (-1, 1))
        for y, row in enumerate(grid)
        for dy in (-1, 1)
    ]


def blocky(grid: Grid) -> Grid:
    """Doubled, corners and all."""
    return ["".join(2 * letter for letter in row) for row in grid for _ in range(2)]


def _sprite(grid: Grid, colour_at: Callable[[str, int, int], Colour]) -> Sprite:
    runs = []
    for y, row in enumerate(grid):
        for clear, run in groupby(enumerate(row), key=lambda pixel: pixel[1] == "."):
            if not clear:
                pixels = list(run)
                runs.append((pixels[0][0], y, [colour_at(letter, x, y) for x, letter in pixels]))
    return Sprite(len(grid[0]), len(grid), tuple(runs))


@cache
def prop(
    name: str, pose: int = 0, doubled: bool = False, sheet: str = "props", season: str = ""
) -> Sprite:
    poses = sheet_of(sheet)[name]
    return coloured(poses[pose % len(poses)], doubled, season)


@cache
def distant_prop(name: str, pose: int = 0, season: str = "") -> Sprite:
    """At half size, for a low sky."""
    poses = sheet_of("props")[name]
    grid = poses[pose % len(poses)]

    def commonest(x: int, y: int) -> str:
        block = "".join(row[x : x + 2] for row in grid[max(0, y - 1) : y + 1]).replace(".", "")
        return max(block, key=block.count) if len(block) > 1 else "."

    rows, columns = range((len(grid) - 1) % 2, len(grid), 2), range(0, len(grid[0]), 2)
    return coloured(["".join(commonest(x, y) for x in columns) for y in rows], season=season)


def coloured(grid: Grid, doubled: bool = False, season: str = "") -> Sprite:
    colours = toml_asset("colours")["props"] | toml_asset("colours")["leaves"].get(season, {})
    return _sprite(_doubled(grid) if doubled else grid, lambda letter, x, y: rgb(colours[letter]))


def silhouette(sprite: Sprite, colour: Colour) -> Sprite:
    return evolve(sprite, runs=tuple((x, y, [colour] * len(run)) for x, y, run in sprite.runs))


def tinted(sprite: Sprite, colour: Colour, share: float) -> Sprite:
    runs = ((x, y, [mix(pixel, colour, share) for pixel in run]) for x, y, run in sprite.runs)
    return evolve(sprite, runs=tuple(runs))


def _grid(
    species: str, type: str, doing: str, size: int, pose: int, markings: tuple[str, ...] = ()
) -> Grid:
    if size < SMALL:
        return _runner(species, type, size, pose, markings)
    cut = "large" if size == LARGE else "small"
    sheet = sheet_of(type if species == "horse" and type in TYPES else species)
    if doing in YOUNG and "foal small" not in sheet:
        sheet = sheet_of("horse")
    stand_in = "foal small" if doing in YOUNG else f"stand {cut}"
    poses = sheet.get(f"{'gallop' if doing == 'bolt' else doing} {cut}") or sheet[stand_in]
    grid = poses[pose % len(poses)]
    grid = [row.translate(UNSADDLED) for row in grid] if doing == "bolt" else grid
    grid = marked(grid, markings) if markings else grid
    return _doubled(grid) if size == HUGE else grid


def _runner(species: str, type: str, size: int, pose: int, markings: tuple[str, ...]) -> Grid:
    sheet, cut = sheet_of("runners"), RUNNERS[size]
    shapes = (f"{shape} {cut}" for shape in (type if species == "horse" else "", species, "horse"))
    poses = next(sheet[shape] for shape in shapes if shape in sheet)
    # On a head of four pixels, a blaze would be the whole of it.
    markings = tuple("star" if each == "blaze" else each for each in markings)
    grid = poses[pose % len(poses)]
    return marked(grid, markings) if markings and size == TINY else grid


def _markings_on(coat: dict[str, Colour]) -> dict[str, Colour]:
    """Each shows dark where it could not show light, and the other way about."""
    base, light = coat["coat"], brightness(coat["coat"])
    return {
        WHITE: 0x8C7468 if light > PALE else 0xFFFCF4,
        DAPPLE: mix(base, 0x606880, 0.4) if light > PALE else mix(base, 0xFFFFFF, 0.38),
        STRIPE: mix(base, 0xD0C8C0, 0.55) if light < 0.2 else mix(base, 0x100808, 0.7),
    }


@lru_cache(maxsize=1024)
def mount(
    species: str,
    colour: str,
    doing: str,
    size: int,
    pose: int = 0,
    number: int = 1,
    flip: bool = False,
    type: str = "",
    markings: tuple[str, ...] = (),
) -> Sprite:
    """`doing` is gallop, bolt (with no rider), stand or graze; for the young, foal or frolic."""
    grid = _grid(species, type, doing, size, pose, markings)
    coat, (jacket, cap) = coat_of(colour), silks(number)
    grid = [row[::-1] for row in grid] if flip else grid
    base, scale = coat["coat"], 2 if size == HUGE else 1
    palette = FIXED | {"M": coat["mane"], "S": jacket, "P": jacket, "C": cap}
    palette |= {"D": mix(base, 0, 0.3), "N": mix(base, 0x40282C, 0.45)}
    palette |= {"L": mix(base, 0xE8DCC4, 0.55)} | _markings_on(coat)
    if species == "gorolisk":
        palette["N"] = mix(base, 0xFFF4C8, 0.5)
    # Spots and patches are placed from the saddle, so that they bob with the body.
    back = next((y for y, row in enumerate(grid) if "P" in row), 0)

    def clear(x: int, y: int) -> bool:
        return not (0 <= y < len(grid) and 0 <= x < len(grid[0])) or grid[y][x] == "."

    def colour_at(letter: str, x: int, y: int) -> Colour:
        if letter != "B":
            return palette[letter]
        across, down = x // scale, (y - back) // scale
        hide = base
        if "spots" in coat and (across + down * 3 // 2) % 3 == down % 2 == 0:
            hide = coat["spots"]
        elif "patches" in coat and (across + down // 2) // 3 % 2:
            hide = coat["patches"]
        # A pale coat is edged dark and a dark one light, to stand out from any scenery.
        if brightness(base) > PALE and size < SMALL:  # Nearly all of it is edge.
            return mix(hide, 0x383048, 0.2) if clear(x, y + 1) else hide
        if brightness(base) > PALE:
            return mix(hide, 0x383048, 0.3) if clear(x, y - 1) or clear(x, y + 1) else hide
        return mix(hide, 0xFFFFFF, 0.14) if clear(x, y - 1) else hide

    return _sprite(grid, colour_at)


def sprite_of(
    of: Mount | Racer | Looks,
    doing: str,
    size: int,
    pose: int = 0,
    number: int = 1,
    flip: bool = False,
) -> Sprite:
    return mount(of.species, of.colour, doing, size, pose, number, flip, of.type, of.markings)


@lru_cache(maxsize=512)
def fighter(
    creature: str, weapon: str, number: int, doing: str, flip: bool = False, doubled: bool = False
) -> Sprite:
    """`doing` is rest, strike or fall. `number` picks the tunic."""
    sheet, pose = sheet_of("fighters"), int(doing == "strike")
    rows = [list(row) for row in sheet.get(creature, sheet["brigand"])[pose]]
    if weapon in sheet and doing != "fall" and len(rows[0]) == GRIP_WIDTH:
        rows = [[*row, *"..."] for row in rows]
        for y, marks in enumerate(sheet[weapon][pose], creature == "hill-goblin"):
            for x, mark in enumerate(marks, 4 + pose):
                rows[y][x] = rows[y][x] if mark == "." else mark
    grid = ["".join(row) for row in rows]
    if doing == "fall":
        upright = len(grid) > len(grid[0])
        grid = (
            ["".join(column) for column in zip(*grid, strict=True)][::-1] if upright else grid[::-1]
        )
    grid = [row[::-1] for row in grid] if flip else grid
    palette = {letter: rgb(value) for letter, value in toml_asset("colours")["props"].items()}
    palette["T"] = silks(number)[0]
    fade = 0.35 * (doing == "fall")
    return _sprite(
        _doubled(grid) if doubled else grid, lambda letter, x, y: mix(palette[letter], 0, fade)
    )
