"""The picture of a ruin, as far as it is known."""

from collections.abc import Mapping, Sequence
from textwrap import wrap
from typing import NamedTuple

from textual.geometry import Region

from horsegame.engine.model.skirmish import Fighter
from horsegame.engine.views.skirmish import Exploration
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas, mix
from horsegame.ui.art.fighters import at_rest

FOG = 0x0C0C14
WALL = 0x4A465E
FLOOR = 0x6E6880
LIT = 0xB89C68
UNSEEN = 0x24222F


class Zoom(NamedTuple):
    wide: int
    tall: int
    corridor: int

    @property
    def doubled(self) -> bool:
        return self.tall >= 24


ZOOMS = (Zoom(60, 28, 6), Zoom(48, 24, 4), Zoom(34, 16, 4), Zoom(26, 14, 2), Zoom(20, 10, 2))
SMALLEST = Zoom(16, 8, 2)


def paint_ruin(
    width: int, height: int, trip: Exploration, party: Sequence[Fighter], clues: Mapping[int, str]
) -> Canvas:
    """Paint the known rooms. The view draws back as more are found, and then follows the party."""
    canvas = Canvas(width, height, FOG)
    here = trip.rooms[trip.at]
    xs = [room.x for room in trip.rooms.values()]
    ys = [room.y for room in trip.rooms.values()]

    def fits(axis: Sequence[int], size: int, corridor: int, room: int) -> bool:
        return (max(axis) - min(axis)) * (size + corridor) + size <= room

    def origin(axis: Sequence[int], at: int, size: int, room: int) -> int:
        middle = (min(axis) + max(axis)) / 2 if fits(axis, size, zoom.corridor, room) else at
        return round((room - size) / 2 - middle * (size + zoom.corridor)) // 2 * 2

    fitting = (
        z
        for z in ZOOMS
        if fits(xs, z.wide, z.corridor, width) and fits(ys, z.tall, z.corridor, height)
    )
    zoom = next(fitting, SMALLEST)
    wide, tall, gap = zoom
    left, top = origin(xs, here.x, wide, width), origin(ys, here.y, tall, height)
    boxes = {
        n: Region(left + room.x * (wide + gap), top + room.y * (tall + gap), wide, tall)
        for n, room in trip.rooms.items()
    }
    for n, box in boxes.items():
        canvas.rect(*box, WALL if n in trip.cleared else UNSEEN)
    half = 1 + tall // 10
    for n in trip.cleared:
        for door in trip.rooms[n].doors:
            x, y, across, down = boxes[n].union(boxes[door])
            way = Region(x + wide // 2, y + tall // 2, across - wide, down - tall)
            canvas.rect(*way.grow((half, half, half, half)), mix(FLOOR, FOG, 0.3))
    for n, box in boxes.items():
        _floor(canvas, box, n, trip)
        if n == trip.at:
            _party(canvas, box, party, zoom)
        elif 0 <= box.center[0] < width and 0 <= box.center[1] < height:
            _mark(canvas, box, n, trip, zoom, clues.get(n, ""))
        canvas.hotspots.append((Region(box.x, box.y // 2, wide, tall // 2), f"room({n})"))
    return canvas


def _floor(canvas: Canvas, box: Region, n: int, trip: Exploration) -> None:
    x, y, wide, tall = box.shrink((1, 1, 1, 1))
    if n == trip.at:
        floor = LIT
    elif n in trip.cleared:
        floor = FLOOR
    else:
        floor = mix(UNSEEN, FOG, 0.5)
    canvas.rect(x, y, wide, tall, floor)
    if n in trip.cleared:
        canvas.rect(x, y, wide, 1, mix(floor, 0, 0.25))
        for flag in range(1, wide - 2, 3):
            canvas.rect(x + flag, y + (flag * flag + 3 * n) % tall, 2, 1, mix(floor, 0, 0.12))


def _party(canvas: Canvas, box: Region, party: Sequence[Fighter], zoom: Zoom) -> None:
    standing = [(k, hand) for k, hand in enumerate(party, 1) if not hand.out]
    for place, (k, hand) in enumerate(standing, 1):
        if zoom.tall < 14:
            x = box.x + box.width // 2 + 3 * (place - 1) - 3 * len(standing) // 2
            tunic = sprites.silks(k)[0]
            hair_to_boots = 0x6B4526, 0xF0C09A, tunic, tunic, 0x22202A
            for y, colour in enumerate(hair_to_boots, box.y + box.height // 2 - 2):
                canvas.rect(x, y, 2, 1, colour)
        else:
            sprite = at_rest(hand, k, False, zoom.doubled)
            spare = box.width - 2 - (20 if zoom.doubled else 10)
            along = (place - 1) / (len(standing) - 1) if len(standing) > 2 else place / 3
            y = box.y + (box.height - sprite.height) // 2 + (1 if place % 2 else -1)
            canvas.blit(sprite, box.x + 2 + round(spare * along), y)


def _mark(canvas: Canvas, box: Region, n: int, trip: Exploration, zoom: Zoom, clue: str) -> None:
    """Show what is known of a room: its clue, its foes or its name."""
    room = trip.rooms[n]
    x, y = box.x + box.width // 2, box.y + box.height // 2
    if n in trip.unopened:
        rows = wrap(clue, box.width - 2, max_lines=box.height // 2 - 1, placeholder="…")
        top = (y - len(rows)) // 2
        canvas.centred(x, top, " ? ", 0x16161C, 0xF5B942)
        for row, words in enumerate(rows, top + 1):
            canvas.centred(x, row, words, 0xF5B942, mix(UNSEEN, FOG, 0.5))
    elif n not in trip.cleared:
        sprite = sprites.fighter(room.foes[0].creature, "", 1, "rest", True, zoom.doubled)
        canvas.blit(sprite, x - sprite.width // 2, y - sprite.height // 2)
    else:
        name = room.name if n else "The way out"
        rows = wrap(name, box.width - 2, max_lines=box.height // 2 - 2, placeholder="…")
        for row, words in enumerate(rows, (y + 1 - len(rows)) // 2):
            canvas.label(box.x + (box.width - len(words)) // 2, row, words, 0xE8E4F0, FLOOR)
