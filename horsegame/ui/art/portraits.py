"""The faces of the families and the patrons, from assets/portraits."""

from functools import cache
from typing import Any, Literal

from attrs import evolve, frozen

from horsegame.content.assets import asset
from horsegame.ui.art.canvas import Canvas, Colour, Sprite, mix, rgb
from horsegame.ui.art.sprites import Grid, sprite_from
from horsegame.ui.assets import toml_asset

Gallery = Literal["families", "patrons"]
Mood = Literal["rest", "gloating", "pleased", "worried", "defeated", "cross"]
"""A family gloats and is defeated, where a patron is pleased and cross."""
SIZES = ("grand", "large", "small")
"""From the largest down. Only the families are drawn at the first."""
UNCHANGED, RUBBED_OUT = ".", "_"
SHADOW = 0x2A1440
GILT, DARK_GILT = 0xE0B048, 0x8A6020
FRAME = 2
"""The thickness of a picture frame."""


@frozen
class Portrait:
    """Somebody's face, in one of their moods."""

    gallery: Gallery
    key: str
    mood: Mood = "rest"

    @property
    def file(self) -> dict[str, Any]:
        """The sitter's drawings and colours, or a stranger's if they have none."""
        key = self.key if self.key in _sitters(self.gallery) else "any-other"
        return toml_asset(f"portraits/{self.gallery}/{key}")

    def fitting(self, width: int, height: int) -> Sprite | None:
        """Return the largest drawing that fits whole in so many pixels, if any does."""
        drawings = (_drawn(self, size) for size in SIZES if size in self.file)
        fits = (each for each in drawings if each.width <= width and each.height <= height)
        return next(fits, None)

    def prop(self, name: Literal["keepsake", "fixture"]) -> Sprite:
        """Return what a family gives up when it is beaten, or what it puts in a yard it has won."""
        return self.coloured(self.file["props"][name].split())

    @property
    def wall(self) -> Colour:
        """The colour of the wall behind the sitter."""
        return rgb(self.file["wall"])

    def coloured(self, grid: Grid) -> Sprite:
        """Colour in a drawing. A capital letter is the shadow of its small one."""
        written = toml_asset("portraits/shared")["colours"] | self.file["colours"]
        colours = {letter: rgb(colour) for letter, colour in written.items()}
        shadows = {letter.upper(): mix(colour, SHADOW, 0.27) for letter, colour in colours.items()}
        palette = shadows | colours
        return sprite_from(grid, lambda letter, x, y: palette[letter])


@cache
def _sitters(gallery: Gallery) -> set[str]:
    return {path.stem for path in asset(f"portraits/{gallery}").iterdir()}


@cache
def _drawn(portrait: Portrait, size: str) -> Sprite:
    """Return a portrait at one size, with its stand-in for a terminal that has no pixels."""
    drawing = portrait.file[size]
    grid = drawing["rest"].split()
    if portrait.mood != "rest":
        change = drawing[portrait.mood]
        grid = _patched(grid, change["patch"].split(), *change["at"])
    eye, mouth = toml_asset("portraits/shared")["letters"][portrait.mood]
    letters = portrait.file["letters"].replace("@", eye).replace("$$$", mouth)
    return evolve(portrait.coloured(grid), letters=tuple(letters.splitlines()))


def _patched(grid: Grid, patch: Grid, left: int, top: int) -> Grid:
    rows = [list(row) for row in grid]
    for y, row in enumerate(patch, top):
        for x, letter in enumerate(row, left):
            if letter == RUBBED_OUT:
                rows[y][x] = "."
            elif letter != UNCHANGED:
                rows[y][x] = letter
    return ["".join(row) for row in rows]


def paint_portrait(width: int, height: int, portrait: Portrait) -> Canvas:
    """Paint somebody against their own wallpaper. With room to spare, they hang in a frame."""
    canvas = Canvas(width, height)
    wall = portrait.wall
    canvas.rect(0, 0, width, height, wall)
    for x in range(width // 2 % 6 - 1, width, 6):
        canvas.rect(x, 0, 2, height, mix(wall, SHADOW, 0.1))
    face = portrait.fitting(width, height)
    if not face:
        return canvas
    left = (width - face.width) // 2
    top = height - face.height
    if top >= 4 * FRAME and left >= 2 * FRAME:
        top = top // 2 + 1
        _frame(canvas, left - 1, top - 2, face.width + 2, face.height + 2, wall)
    else:
        _glow(canvas, width // 2, top + face.height // 2, face.height * 0.62, wall)
    canvas.blit(face, left, top)
    return canvas


def _frame(canvas: Canvas, x: int, y: int, width: int, height: int, wall: Colour) -> None:
    """Draw a gilt frame round this space."""
    outside = width + 2 * FRAME, height + 2 * FRAME
    canvas.rect(x - FRAME + 1, y - FRAME + 1, *outside, mix(wall, SHADOW, 0.4))
    canvas.rect(x - FRAME, y - FRAME, *outside, GILT)
    canvas.rect(x - 1, y - 1, width + 2, height + 2, DARK_GILT)
    canvas.rect(x, y, width, height, mix(wall, 0xFFFFFF, 0.16))


def _glow(canvas: Canvas, middle: int, centre: int, radius: float, wall: Colour) -> None:
    """Draw a disc of light, which sets a dark hat off from the wall."""
    for y in range(canvas.height):
        half = round(max(0, radius**2 - (y + 0.5 - centre) ** 2) ** 0.5)
        canvas.rect(middle - half, y, 2 * half, 1, mix(wall, 0xFFFFFF, 0.16))
