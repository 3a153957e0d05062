"""A horse brass on its strap: its own emblem, on enamel of its build's colour."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot

from horsegame.engine.model.dice import Dice
from horsegame.ui.art.canvas import Canvas, Colour, mix, rgb
from horsegame.ui.art.sprites import Grid, blocky, sheet_of
from horsegame.ui.assets import toml_asset

BRASS, LEATHER, FELT = 0xE8B440, 0x5A3420, 0x1E3A30
ENAMELS = {"racing": 0x48100E, "sports": 0x102850, "breeding": 0x461438, "ruins": 0x103014}
PLAIN_ENAMEL = 0x26242C
LARGEST = 24
"""The most pixels that a brass is across."""
EMBLEM = 7
RIM = 1.0
"""How many pixels wide the rim is."""
RIMMED_FROM = 11
"""A smaller brass has no rim, which would run into its emblem."""
DOUBLED_FROM = 20
"""How many pixels across a brass must be to hold its emblem at twice the size."""


def paint_brass(width: int, height: int, key: str, build: str | None) -> Canvas:
    """One brass on its strap. With no key, the strap is bare."""
    return paint_brasses(width, height, [(key, build)])


def paint_brasses(width: int, height: int, brasses: Sequence[tuple[str, str | None]]) -> Canvas:
    """Brasses side by side, each given by its id and its build."""
    canvas = Canvas(width, height, FELT)
    room = width // max(1, len(brasses))  # Neighbours share a row of stitches.
    across = _size_within(min(height, room - 1, LARGEST))
    for n, (key, build) in enumerate(brasses):
        left = n * room + (room + 1 - across) // 2
        _paint_strap(canvas, left, across)
        if key:
            _paint_face(canvas, left, across, key, build)
    return canvas


def _size_within(room: int) -> int:
    """The widest brass that has its emblem dead centre: even for a doubled one, and else odd."""
    if room >= DOUBLED_FROM:
        return room - room % 2
    return max(EMBLEM, room - (room + 1) % 2)


def _paint_strap(canvas: Canvas, left: int, across: int) -> None:
    """Leather, stitched down both edges."""
    canvas.rect(left - 1, 0, across + 2, canvas.height, LEATHER)
    for y in range(0, canvas.height, 2):
        for x in (left - 1, left + across):
            canvas.dot(x, y, mix(LEATHER, BRASS, 0.35))


def emblem_of(key: str) -> Grid:
    """A brass's emblem. One that is not drawn, such as a house rule's, is made up from its id."""
    for keys, emblems in sheet_of("brasses").items():
        if key in keys.split():
            return emblems[keys.split().index(key)]
    dice = Dice(key)
    halves = ("".join(dice.pick("y.") for _ in range(EMBLEM // 2)) for _ in range(EMBLEM))
    return [f"{half}y{half[::-1]}" for half in halves]


def _paint_face(canvas: Canvas, left: int, across: int, key: str, build: str | None) -> None:
    top = (canvas.height - across) // 2
    for y, row in enumerate(_face(across, key, build)):
        for x, colour in enumerate(row):
            if colour is not None:
                canvas.dot(left + x, top + y, colour)


@lru_cache(maxsize=128)
def _face(across: int, key: str, build: str | None) -> list[list[Colour | None]]:
    """The pixels of a ring round the emblem, lit from the top left. Those outside it are None."""
    emblem = emblem_of(key)
    if across >= DOUBLED_FROM:
        emblem = blocky(emblem)
    margin = (across - len(emblem)) // 2
    letters = {
        (margin + x, margin + y): letter
        for y, row in enumerate(emblem)
        for x, letter in enumerate(row)
        if letter != "."
    }
    radius = across / 2

    def colour_at(x: int, y: int) -> Colour | None:
        dx = x + 0.5 - radius
        dy = y + 0.5 - radius
        shadow = (dx + dy) / across
        metal = mix(BRASS, 0 if shadow > 0 else 0xFFFFFF, abs(shadow) * 0.6)
        if letter := letters.get((x, y)):
            return metal if letter == "y" else rgb(toml_asset("colours")["props"][letter])
        from_the_edge = radius - hypot(dx, dy)
        if from_the_edge < 0:
            return None
        if from_the_edge < RIM and across >= RIMMED_FROM:
            return mix(metal, LEATHER, 0.25)
        return ENAMELS.get(build or "", PLAIN_ENAMEL)

    return [[colour_at(x, y) for x in range(across)] for y in range(across)]
