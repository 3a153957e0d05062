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
"""Rows of letters, one to a pixel. A dot is clear."""
LEAST, MINI, TINY, SMALL, LARGE, HUGE = -3, -2, -1, 0, 1, 2
"""Sizes. A huge sprite is a small one doubled. Those below small only gallop."""
RUNNERS = {LEAST: "least", MINI: "mini", TINY: "tiny"}
FIXED = {
    "E": 0x14141A, "H": 0x2A221E, "F": 0xF0C09A, "W": 0xFFFFFF, "K": 0x16161C,
    "Y": 0xF5C242, "A": 0xB8C0CC, "R": 0x9C2238,
}  # fmt: skip
"""The letters whose colours are the same on every mount."""
PALE = 0.8
"""A coat brighter than this needs dark markings and a dark edge."""
TYPES = ("draft-horse", "quarter-horse", "pony")
UNSADDLED = str.maketrans("SCFWKP", "....BB")
YOUNG = ("foal", "frolic")
GRIP_WIDTH = 8
"""A fighter drawn this wide has a hand to hold a weapon in."""


@cache
def sheet_of(name: str) -> dict[str, list[Grid]]:
    """The poses under each `[title]` in a file of sprites, where they stand side by side."""
    known = {path.stem: path for path in asset("sprites").iterdir()}
    sheet = {}
    text = known.get(name, known["horse"]).read_text("utf-8")
    _comment, *blocks = text.split("\n[")
    for block in blocks:
        title, *lines = block.strip().splitlines()
        rows = [line.split() for line in lines]
        sheet[title.removesuffix("]")] = [list(pose) for pose in zip(*rows, strict=True)]
    return sheet


def silks(number: int) -> tuple[Colour, Colour]:
    """The colours of the jacket and the cap that go with a number."""
    every = toml_asset("colours")["silks"]
    jacket, cap = every[(number - 1) % len(every)]
    return rgb(jacket), rgb(cap)


def coat_of(colour: str) -> dict[str, Colour]:
    """The colours of a coat and its mane, and of any spots or patches."""
    coats = toml_asset("colours")["coats"]
    return {part: rgb(value) for part, value in coats.get(colour, coats["brown"]).items()}


def _doubled(grid: Grid) -> Grid:
    """The grid at twice the size, by Scale2x, which rounds the corners that `blocky` leaves."""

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
    """The grid at twice the size, corners and all."""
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
    """A thing from a sheet, in the season's colours."""
    poses = sheet_of(sheet)[name]
    return coloured(poses[pose % len(poses)], doubled, season)


@cache
def distant_prop(name: str, pose: int = 0, season: str = "") -> Sprite:
    """A prop at half size, for a low sky."""
    poses = sheet_of("props")[name]
    grid = poses[pose % len(poses)]

    def commonest(x: int, y: int) -> str:
        block = "".join(row[x : x + 2] for row in grid[max(0, y - 1) : y + 1]).replace(".", "")
        return max(block, key=block.count) if len(block) > 1 else "."

    rows = range((len(grid) - 1) % 2, len(grid), 2)  # Paired from the bottom, where it stands.
    columns = range(0, len(grid[0]), 2)
    return coloured(["".join(commonest(x, y) for x in columns) for y in rows], season=season)


def coloured(grid: Grid, doubled: bool = False, season: str = "") -> Sprite:
    """A grid as a sprite, in the props' colours and the season's leaves."""
    colours = toml_asset("colours")["props"] | toml_asset("colours")["leaves"].get(season, {})
    return _sprite(_doubled(grid) if doubled else grid, lambda letter, x, y: rgb(colours[letter]))


def silhouette(sprite: Sprite, colour: Colour) -> Sprite:
    """The sprite's shape, all in one colour."""
    return evolve(sprite, runs=tuple((x, y, [colour] * len(run)) for x, y, run in sprite.runs))


def tinted(sprite: Sprite, colour: Colour, share: float) -> Sprite:
    """The sprite with a share of a colour mixed into every pixel."""
    runs = ((x, y, [mix(pixel, colour, share) for pixel in run]) for x, y, run in sprite.runs)
    return evolve(sprite, runs=tuple(runs))


def _grid(
    species: str, type: str, doing: str, size: int, pose: int, markings: tuple[str, ...] = ()
) -> Grid:
    """A mount's letters, from the nearest picture that its sheet has."""
    if size < SMALL:
        return _runner(species, type, size, pose, markings)
    cut = "large" if size == LARGE else "small"
    sheet = sheet_of(type if species == "horse" and type in TYPES else species)
    if doing in YOUNG and "foal small" not in sheet:
        sheet = sheet_of("horse")
    stand_in = "foal small" if doing in YOUNG else f"stand {cut}"
    gait = "gallop" if doing == "bolt" else doing
    poses = sheet.get(f"{gait} {cut}") or sheet[stand_in]
    grid = poses[pose % len(poses)]
    if doing == "bolt":
        grid = [row.translate(UNSADDLED) for row in grid]
    if markings:
        grid = marked(grid, markings)
    return _doubled(grid) if size == HUGE else grid


def _runner(species: str, type: str, size: int, pose: int, markings: tuple[str, ...]) -> Grid:
    """The letters of a mount below small. Only a tiny one has room for markings."""
    sheet = sheet_of("runners")
    cut = RUNNERS[size]
    shape = type if species == "horse" else species
    poses = sheet.get(f"{shape} {cut}") or sheet[f"horse {cut}"]
    # On a head of four pixels, a blaze would be the whole of it.
    markings = tuple("star" if each == "blaze" else each for each in markings)
    grid = poses[pose % len(poses)]
    return marked(grid, markings) if markings and size == TINY else grid


def _markings_on(coat: dict[str, Colour]) -> dict[str, Colour]:
    """The markings' colours on a coat. Each is dark where light would not show, or the reverse."""
    base = coat["coat"]
    light = brightness(base)
    return {
        WHITE: 0x8C7468 if light > PALE else 0xFFFCF4,
        DAPPLE: mix(base, 0x606880, 0.4) if light > PALE else mix(base, 0xFFFFFF, 0.38),
        STRIPE: mix(base, 0xD0C8C0, 0.55) if light < 0.2 else mix(base, 0x100808, 0.7),
    }


def _palette(species: str, coat: dict[str, Colour], number: int) -> dict[str, Colour]:
    """The colour of every letter but B, the coat itself. assets/sprites/horse.txt names them."""
    base = coat["coat"]
    jacket, cap = silks(number)
    muzzle = mix(base, 0xFFF4C8, 0.5) if species == "gorolisk" else mix(base, 0x40282C, 0.45)
    return {
        **FIXED,
        **_markings_on(coat),
        "M": coat["mane"],
        "D": mix(base, 0, 0.3),
        "N": muzzle,
        "L": mix(base, 0xE8DCC4, 0.55),
        "S": jacket,
        "P": jacket,
        "C": cap,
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
    """A mount, facing right unless it is flipped, with any rider in the silks of `number`.

    `doing` is gallop, bolt (with no rider), stand or graze; for the young, foal or frolic.
    """
    grid = _grid(species, type, doing, size, pose, markings)
    if flip:
        grid = [row[::-1] for row in grid]
    coat = coat_of(colour)
    base = coat["coat"]
    palette = _palette(species, coat, number)
    scale = 2 if size == HUGE else 1
    # Spots and patches are placed from the saddle, so that they bob with the body.
    back = next((y for y, row in enumerate(grid) if "P" in row), 0)

    def clear(x: int, y: int) -> bool:
        return not (0 <= y < len(grid) and 0 <= x < len(grid[0])) or grid[y][x] == "."

    def colour_at(letter: str, x: int, y: int) -> Colour:
        if letter != "B":
            return palette[letter]
        across, down = x // scale, (y - back) // scale
        hide = base
        if "spots" in coat and down % 2 == 0 and (across + down * 3 // 2) % 3 == 0:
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
    """The sprite of anything that has a mount's looks."""
    return mount(of.species, of.colour, doing, size, pose, number, flip, of.type, of.markings)


@lru_cache(maxsize=512)
def fighter(
    creature: str, weapon: str, number: int, doing: str, flip: bool = False, doubled: bool = False
) -> Sprite:
    """A creature and its weapon. `doing` is rest, strike or fall, and `number` picks the tunic."""
    sheet = sheet_of("fighters")
    pose = 1 if doing == "strike" else 0
    grid = sheet.get(creature, sheet["brigand"])[pose]
    if doing == "fall":
        grid = _fallen(grid)
    elif weapon in sheet and len(grid[0]) == GRIP_WIDTH:
        stoop = 1 if creature == "hill-goblin" else 0
        grid = _holding(grid, sheet[weapon][pose], left=4 + pose, top=stoop)
    if flip:
        grid = [row[::-1] for row in grid]
    if doubled:
        grid = _doubled(grid)
    palette = {letter: rgb(value) for letter, value in toml_asset("colours")["props"].items()}
    palette["T"] = silks(number)[0]
    fade = 0.35 if doing == "fall" else 0
    return _sprite(grid, lambda letter, x, y: mix(palette[letter], 0, fade))


def _holding(body: Grid, weapon: Grid, left: int, top: int) -> Grid:
    """The body, widened to make room, with the weapon drawn over it."""
    rows = [list(row + "...") for row in body]
    for y, marks in enumerate(weapon, top):
        for x, mark in enumerate(marks, left):
            if mark != ".":
                rows[y][x] = mark
    return ["".join(row) for row in rows]


def _fallen(grid: Grid) -> Grid:
    """An upright creature laid flat, or any other turned on its back."""
    upright = len(grid) > len(grid[0])
    if upright:
        grid = ["".join(column) for column in zip(*grid, strict=True)]
    return grid[::-1]
