"""Sprites from assets/sprites, coloured in. Whatever is not found there is drawn as a horse."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

from attrs import evolve

from horsegame.content.assets import asset
from horsegame.ui.art.canvas import Colour, Sprite, brightness, mix, rgb
from horsegame.ui.art.likeness import Likeness, likeness, likeness_of
from horsegame.ui.art.markings import (
    DAPPLE,
    PATCH,
    SPOT,
    STRIPE,
    WHITE,
    marked_head,
    with_pattern,
    with_points,
)
from horsegame.ui.art.markings import Grid as Grid
from horsegame.ui.assets import toml_asset

if TYPE_CHECKING:
    from horsegame.engine.model.race import Racer
    from horsegame.engine.views.meets import Looks
    from horsegame.engine.views.mounts import Mount

LEAST, MINI, TINY, SMALL, LARGE, HUGE = -3, -2, -1, 0, 1, 2
"""Sizes. A huge sprite has a small one's shape, doubled. Those below small only gallop."""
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


def silks_of(mount: Likeness, number: int) -> tuple[Colour, Colour]:
    """The jacket and cap of a mount's rider: in its own colours, or else those of its number."""
    if mount.colours:
        return mount.colours.main, mount.colours.trim
    return silks(number)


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


def sprite_from(grid: Grid, colour_at: Callable[[str, int, int], Colour]) -> Sprite:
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
    return sprite_from(
        _doubled(grid) if doubled else grid, lambda letter, x, y: rgb(colours[letter])
    )


def silhouette(sprite: Sprite, colour: Colour) -> Sprite:
    """The sprite's shape, all in one colour."""
    return evolve(sprite, runs=tuple((x, y, [colour] * len(run)) for x, y, run in sprite.runs))


def tinted(sprite: Sprite, colour: Colour, share: float) -> Sprite:
    """The sprite with a share of a colour mixed into every pixel."""
    runs = ((x, y, [mix(pixel, colour, share) for pixel in run]) for x, y, run in sprite.runs)
    return evolve(sprite, runs=tuple(runs))


def _shape_of(mount: Likeness) -> str:
    """The name under which a mount is drawn: its type if it is a horse, or else its species."""
    if mount.species == "horse" and mount.type in TYPES:
        return mount.type
    return mount.species


def _grid(mount: Likeness, doing: str, size: int, pose: int) -> Grid:
    """A mount's letters, from the nearest picture that its sheet has."""
    if size < SMALL:
        sheet = sheet_of("runners")
        poses = sheet.get(f"{_shape_of(mount)} {RUNNERS[size]}") or sheet[f"horse {RUNNERS[size]}"]
        return poses[pose % len(poses)]
    cut = "large" if size == LARGE else "small"
    sheet = sheet_of(_shape_of(mount))
    if doing in YOUNG and "foal small" not in sheet:
        sheet = sheet_of("horse")
    stand_in = "foal small" if doing in YOUNG else f"stand {cut}"
    gait = "gallop" if doing == "bolt" else doing
    poses = sheet.get(f"{gait} {cut}") or sheet[stand_in]
    grid = poses[pose % len(poses)]
    if doing == "bolt":
        grid = [row.translate(UNSADDLED) for row in grid]
    return grid


def _palette(mount: Likeness, number: int) -> dict[str, Colour]:
    """The colour of every letter. assets/sprites/horse.txt and heads.txt name them.

    A marking is dark on a coat where a light one would not show, or the reverse.
    """
    coat = mount.coat
    light = brightness(coat)
    jacket, cap = silks_of(mount, number)
    muzzle = mix(coat, 0xFFF4C8, 0.5) if mount.species == "gorolisk" else mix(coat, 0x40282C, 0.45)
    return {
        **FIXED,
        WHITE: 0x8C7468 if light > PALE else 0xFFFCF4,
        DAPPLE: mix(coat, 0x606880, 0.3) if light > PALE else mix(coat, 0xFFFFFF, 0.25),
        STRIPE: mix(coat, 0xD0C8C0, 0.55) if light < 0.2 else mix(coat, 0x100808, 0.7),
        SPOT: mount.spots or coat,
        PATCH: mount.patches or coat,
        "B": coat,
        "M": mount.mane,
        "D": mix(coat, 0, 0.3),
        "N": mount.muzzle or muzzle,
        "L": mix(coat, 0xE8DCC4, 0.55),
        "S": jacket,
        "P": jacket,
        "C": cap,
        "r": jacket,
        "h": jacket,
        "t": cap,
    }


def _painted(grid: Grid, mount: Likeness, number: int, edged: bool) -> Sprite:
    """A mount's letters in its colours. A pale coat is edged dark and a dark one light."""
    palette = _palette(mount, number)
    pale = brightness(mount.coat) > PALE

    def clear(x: int, y: int) -> bool:
        return not 0 <= y < len(grid) or grid[y][x] == "."

    def colour_at(letter: str, x: int, y: int) -> Colour:
        colour = palette[letter]
        if letter != "B" or not edged:
            return colour
        if pale and (clear(x, y - 1) or clear(x, y + 1)):
            return mix(colour, 0x383048, 0.3)
        if not pale and clear(x, y - 1):
            return mix(colour, 0xFFFFFF, 0.14)
        return colour

    return sprite_from(grid, colour_at)


@lru_cache(maxsize=1024)
def _figure(mount: Likeness, doing: str, size: int, pose: int, number: int, flip: bool) -> Sprite:
    grid = _grid(mount, doing, size, pose)
    if size >= TINY:
        grid = with_points(grid, mount)
    else:  # Markings and sharp spots would break up so small a shape.
        spots = None if mount.spots is None else mix(mount.spots, mount.coat, 0.7)
        mount = evolve(mount, markings=(), spots=spots)
    if size == HUGE:
        grid = _doubled(grid)
    grid = with_pattern(grid, mount, rugged=doing != "gallop")
    if flip:
        grid = [row[::-1] for row in grid]
    return _painted(grid, mount, number, edged=size >= SMALL)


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
    name: str = "",
) -> Sprite:
    """A mount that is nobody in particular, or a rival that is known by its name."""
    return _figure(likeness(species, colour, type, markings, name), doing, size, pose, number, flip)


def sprite_of(
    of: Mount | Racer | Looks,
    doing: str,
    size: int,
    pose: int = 0,
    number: int = 1,
    flip: bool = False,
) -> Sprite:
    """A mount, facing right unless it is flipped. A rival's rider wears the silks of `number`.

    `doing` is gallop, bolt (with no rider), stand or graze; for the young, foal or frolic.
    """
    return _figure(likeness_of(of), doing, size, pose, number, flip)


def head_of(of: Mount, size: int) -> Sprite:
    """A mount's head and the top of its rug, either small or large."""
    return _head(likeness_of(of), of.adult, size)


@lru_cache(maxsize=256)
def _head(mount: Likeness, adult: bool, size: int) -> Sprite:
    sheet = sheet_of("heads")
    cut = "large" if size == LARGE else "small"
    shape = _shape_of(mount)
    if not adult and shape not in ("orn", "gorolisk"):
        shape = "foal"
    (grid,) = sheet.get(f"{shape} {cut}") or sheet[f"horse {cut}"]
    return _painted(marked_head(grid, mount), mount, 1, edged=False)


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
    return sprite_from(grid, lambda letter, x, y: mix(palette[letter], 0, fade))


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
