"""The picture of a fight: both lines, the damage card, and where it landed."""

from collections.abc import Sequence
from math import cos, pi, sin

from attrs import frozen
from rich.cells import cell_len

from horsegame.engine.model.skirmish import Blow, Fighter, Hit
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas, ink_on
from horsegame.ui.art.fighters import look_of
from horsegame.ui.art.scenery import paint_scenery, paint_weather

TABLE = 0x1C3A2C
CARD_BACK = 0x9C2238
SKIN = 0x6E7C8C
HARMS = {"significant": 0xF04438, "minor": 0xF5A83C, "none": 0x9CD0F0}
FIGURE = (
    "..hhh..",
    "..hhh..",
    "..hhh..",
    ".......",
    "a.bbb.a",
    "a.bbb.a",
    "a.bbb.a",
    "a.bbb.a",
    "..bbb..",
    "..l.l..",
    "..l.l..",
    "..l.l..",
    ".ll.ll.",
)
PIPS = {"♠": "spade", "♥": "heart", "♣": "club-suit", "♦": "diamond"}
LANDS = 0.35
"""How far through a blow it arrives, and the card turns over."""
Places = dict[int, tuple[int, int]]
"""Where each fighter's feet are."""


@frozen
class Arena:
    fighters: Sequence[Fighter]
    ours: int
    scenery: str
    blow: Blow | None = None
    progress: float = 1.0
    hit: Hit | None = None
    """The card that lies on the table."""
    victim: str = ""
    their_first: int = 1
    """The number that the second side starts from."""


def paint_arena(width: int, height: int, scene: Arena, table: bool = True) -> Canvas:
    """Paint both sides and, with `table`, the panel on which the cards are turned."""
    grand = height >= 36 and width >= 110
    panel = 0
    if table:
        panel = min(width // 2, 34 if grand else 22)
    field = width - panel
    horizon = max(4, height * 4 // 10)
    big = height >= 44 and field >= 120
    canvas = paint_scenery(scene.scenery, width, height, horizon, 0)
    paint_weather(canvas, scene.scenery)
    places = _places(scene, field, horizon, height, big)
    # The fallen lie under everybody, and the nearer stand before the further.
    for n in sorted(places, key=lambda n: (not scene.fighters[n].out, places[n][1])):
        _fighter(canvas, scene, n, places, big)
    if scene.blow:
        _flight(canvas, scene, scene.blow, places, big)
    for share, name in ((0.1, "rear"), (0.36, "front"), (0.64, "front"), (0.9, "rear")):
        canvas.centred(round(field * share), 0, f" {name} ", 0xC8CEDC, 0x222838)
    if table:
        canvas.rect(field, 0, panel, height, TABLE)
        _card(canvas, field + panel // 4 + 1, scene, grand)
        _figure(canvas, field + panel * 3 // 4, scene, grand)
    return canvas


def _fighter(canvas: Canvas, scene: Arena, n: int, places: Places, big: bool) -> None:
    """Paint one fighter, with its number behind it."""
    fighter = scene.fighters[n]
    x, feet = places[n]
    theirs = n >= scene.ours
    blow = scene.blow
    if blow and blow.who == n and scene.progress < 2 * LANDS:
        doing = "strike"
        weapon = blow.weapon
        if weapon != fighter.missile:
            x += round(sin(scene.progress / LANDS * pi / 2) * (places[blow.target][0] - x) / 3)
    else:
        doing = "fall" if fighter.out else "rest"
        weapon = fighter.weapon or ""
        if fighter.rear and fighter.missile:
            weapon = fighter.missile
    sprite = sprites.fighter(look_of(fighter), weapon, n + 1, doing, theirs, big)
    canvas.blit(sprite, x - sprite.width // 2, feet - sprite.height)
    lone_foe = theirs and len(scene.fighters) == scene.ours + 1
    if fighter.out or lone_foe:
        return
    scale = 2 if big else 1
    if theirs:
        number = n - scene.ours + scene.their_first
        paper = 0x2E364C
        across = x + scale
    else:
        number = n + 1
        paper = sprites.silks(number)[0]
        across = x - 2 * scale
    canvas.label(across, (feet - sprite.height // 2) // 2, str(number), ink_on(paper), paper)


def _places(scene: Arena, width: int, horizon: int, height: int, big: bool) -> Places:
    """Where each fighter stands. A line slants, so that nobody hides behind a neighbour."""
    lines: dict[tuple[bool, bool], list[int]] = {}
    for n, fighter in enumerate(scene.fighters):
        lines.setdefault((n >= scene.ours, fighter.rear), []).append(n)
    places = {}
    scale = 2 if big else 1
    for (theirs, rear), line in lines.items():
        for k, n in enumerate(line):
            along = (k + 0.5) / len(line)
            share = (0.12 if rear else 0.42 - 0.08 * (k % 2)) - 0.06 * (along - 0.5)
            top = horizon + (height - horizon) // 5
            x = round(width * share)
            if not rear:  # A broad creature stands back, to keep clear of the other front.
                girth = sprites.fighter(scene.fighters[n].creature, "", 1, "rest").width
                x -= (girth - sprites.GRIP_WIDTH) * scale // 2
            if theirs:
                x = width - x
            places[n] = x, round(top + (height + 1 - top) * along)
    return places


def _flight(canvas: Canvas, scene: Arena, blow: Blow, places: Places, big: bool) -> None:
    """Paint a missile on its way, or the flash of a blow that has landed."""
    x0, y0 = places[blow.who]
    x1, y1 = places[blow.target]
    chest = 12 if big else 6
    if scene.progress >= LANDS:
        if blow.hit:
            canvas.blit(
                sprites.prop("blow", int(scene.progress * 9) % 2, big), x1 - 1, y1 - chest - 1
            )
    elif blow.weapon == scene.fighters[blow.who].missile:
        along = scene.progress / LANDS
        y = y0 + (y1 - y0) * along - chest - sin(along * pi) * canvas.height / 4
        canvas.rect(round(x0 + (x1 - x0) * along) - 2, round(y), 4, 1, 0xFFF4D6)


def _card(canvas: Canvas, middle: int, scene: Arena, big: bool) -> None:
    """Paint the damage card, which turns over as a hit lands."""
    turning = scene.progress / LANDS / 2 if scene.blow and scene.blow.hit else 1.0
    face = scene.hit if turning >= 0.5 else None
    half = max(1, round((6 if big else 4) * abs(cos(min(1.0, turning) * pi))))
    tall = 20 if big else 12
    top = (canvas.height - tall) // 4 * 2
    canvas.rect(middle - half, top, 2 * half + 1, tall, 0xF8F4EA)
    if not face:
        for y in range(top + 1, top + tall - 1):
            for x in range(middle - half + 1, middle + half):
                canvas.dot(x, y, CARD_BACK if (x + y) % 2 else 0xB8384C)
    elif half > 2:
        ink = 0xC8201C if face.face[-1] in "♥♦" else 0x16161C
        canvas.label(middle - half, top // 2, face.face, ink)
        pip = sprites.prop(PIPS[face.face[-1]], sheet="fighters")
        canvas.blit(pip, middle - pip.width // 2, top + (tall - pip.height) // 2)
        canvas.label(middle + half + 1 - len(face.face), (top + tall) // 2 - 1, face.face, ink)


def _figure(canvas: Canvas, middle: int, scene: Arena, big: bool) -> None:
    """Paint the figure that shows where the last hit landed, and how hard."""
    landed = scene.progress >= LANDS or not (scene.blow and scene.blow.hit)
    hit = scene.hit if landed else None
    scale = 2 if big else 1
    top = (canvas.height - len(FIGURE) * scale) // 2 - 1
    for y, row in enumerate(FIGURE):
        for x, part in enumerate(row):
            if part != ".":
                colour = HARMS[hit.severity] if hit and hit.place[0] == part else SKIN
                canvas.rect(middle + (x - 4) * scale, top + y * scale, scale, scale, colour)
    if hit:
        harm: str = "no harm" if hit.severity == "none" else hit.severity
        if hit.scar:
            harm += " + scar"
        lines = {0: f"{scene.victim}, {hit.place}", canvas.height // 2 - 1: harm}
        for line, words in lines.items():
            canvas.label(
                canvas.width - cell_len(words) - 1, line, words, HARMS[hit.severity], TABLE
            )
