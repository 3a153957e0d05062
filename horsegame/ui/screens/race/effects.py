"""What is drawn round the runners: ambushes, missiles, the finish and its fireworks."""

from collections.abc import Callable
from math import cos, pi, sin, tau

from textual.geometry import Region

from horsegame.engine.model.race import Beat
from horsegame.engine.model.rules.race import Ambush
from horsegame.ui.art.canvas import Canvas, Sprite, brightness, mix
from horsegame.ui.art.sprites import LARGE, prop, sheet_of, silks
from horsegame.ui.screens.race.lanes import Lanes
from horsegame.ui.screens.race.playback import LANDS, Playback

MISSILES = {"bow": "arrow", "magic": "hex", "dropped": "peel", "thrown": "lemon"}
SHEET = "race-props"
Point = tuple[int, int]


def ambushes_sprung(playback: Playback) -> list[Ambush]:
    """The ambushes that have been seen to spring in the round being shown."""
    ambushes = playback.rules.racing.ambushes
    return [ambushes[beat.what] for beat in playback.beats_seen if beat.kind == "ambush"]


def swarm_in(playback: Playback) -> tuple[int, ...]:
    """The hit points of each of the swarm, from the moment that it is seen to arrive."""
    if playback.showing("run-in", "winner"):
        return ()
    if any(ambush.kind == "swarm" for ambush in ambushes_sprung(playback)):
        return playback.race.after(playback.round).bats
    return playback.standing.bats


def _creature(playback: Playback, pose: int, big: bool) -> Sprite:
    swarm = playback.race.after(min(playback.round, len(playback.race.rounds))).swarm
    words = playback.rules.racing.ambushes[swarm].name.lower().split()
    name = next((word for word in words if word in sheet_of(SHEET)), "swarm")
    return prop(name, pose % 2, big, SHEET)


def paint_lurkers(
    canvas: Canvas, playback: Playback, lanes: Lanes, clock: float
) -> dict[int, Point]:
    """Paint whoever lies in wait. Returns where each is, by its number in a beat."""
    big = lanes.cut.size >= LARGE
    foot = max(6, lanes.horizon + 1)
    where = {0: (canvas.width * 5 // 6, foot - 3)}
    sprung = ambushes_sprung(playback)
    kind = sprung[0].kind if sprung else None
    if kind == "omen":
        sprite = prop("campfire", int(clock * 6) % 2, big)
        canvas.blit(sprite, where[0][0] - sprite.width // 2, max(0, foot - sprite.height))
    elif kind == "volley":
        sprite = prop("brigand", 0, big)
        for n in (-1, 0, 1):
            x = where[0][0] + n * (sprite.width + 1) - sprite.width // 2
            canvas.blit(sprite, x, max(0, foot - sprite.height))
    for n, hit_points in enumerate(swarm_in(playback), 1):
        sprite = _creature(playback, int(clock * 8 + n), big)
        x = round(sprite.width // 2 + 2 + (n - 1) % 4 * (sprite.width + 1) + cos(clock * 2 + n))
        y = max(0, round(lanes.horizon * 0.25 + sin(clock * 3 + n * 2))) + (n - 1) // 4
        where[-n] = x, y + sprite.height // 2
        attacking = any(beat.who == -n for beat in playback.beats)
        if hit_points and not attacking:
            canvas.blit(sprite, x - sprite.width // 2, y)
    return where


def paint_attack(
    canvas: Canvas, playback: Playback, beat: Beat, where: dict[int, Point], big: bool, clock: float
) -> None:
    if beat.kind not in ("move", "arrow", "bite") or not {beat.who, beat.target} <= where.keys():
        return
    x0, y0 = where[beat.who]
    x1, y1 = where[beat.target]
    pose = int(clock * 10) % 2
    along = playback.progress / LANDS
    arc = 0.0
    missile: Sprite | None
    if beat.kind == "bite":
        missile = _creature(playback, pose, big)
        along = max(0, min(along, 2 - along) - 0.01)  # There and back.
    elif beat.kind == "arrow":
        missile = prop("arrow", 0, big)
    else:
        move = playback.rules.racing.moves[beat.what]
        name = "javelin" if move.reach == "thrown" and move.damage else MISSILES.get(move.reach)
        missile = prop(name, pose, big) if name else None
        arc = 0 if move.reach == "dropped" else sin(along * pi)
    if missile and (along < 1 or (not beat.ok and along < 1.4)):
        x = x0 + (x1 - x0) * along
        y = y0 + (y1 - y0) * along - 4 * arc
        if abs(x1 - x0) < 8:  # A throw across the lanes swings ahead, or it is lost among them.
            x += 10 * arc
        canvas.blit(missile, round(x) - missile.width // 2, round(y) - missile.height // 2)
    if beat.ok and playback.progress >= LANDS:
        canvas.blit(prop("blow", pose, big), x1 + 1, y1 - 2)


def paint_sparkle(canvas: Canvas, box: Region, clock: float) -> None:
    for n in range(3):
        angle = clock * 4 + n * tau / 3
        x = box.center[0] + cos(angle) * box.width * 0.6
        y = box.center[1] + sin(angle) * box.height / 2
        canvas.blit(prop("sparkle", int(clock * 8 + n) % 2, False, SHEET), int(x) - 1, int(y) - 1)


def paint_wake(canvas: Canvas, box: Region, colour: int, surging: bool, clock: float) -> None:
    """Paint a sprinter's dust, or a surge's streaks."""
    count = box.height // 2 if surging else 7
    for n in range(count):
        age = (clock * 2.5 + n * 0.43) % 1
        if surging:
            y = box.y + 2 + 2 * n
            canvas.rect(box.x - 4 - int(age * box.width), y, 6, 1, mix(0xFFFFFF, 0xC890FF, n % 2))
        else:
            up = int(age * (1 + n % 3) * box.height / 8)
            x = box.x + 2 - int(age * box.width * 0.6)
            canvas.rect(x, box.bottom - 1 - up, 1 if age > 0.6 else 2, 1, colour)


def paint_hurdle(canvas: Canvas, lanes: Lanes, x: int) -> None:
    for y in range(lanes.horizon, lanes.floor):
        canvas.rect(x - 1, y, 3, 1, 0x235C34 if y % 3 else 0x35803F)
        canvas.dot(x, y, 0xF4F0E6 if y // 2 % 2 else 0xC8402F)


def paint_finish(canvas: Canvas, lanes: Lanes, x: int) -> None:
    for y in range(lanes.horizon, lanes.floor):
        for column in (0, 1):
            canvas.rect(x + 2 * column, y, 2, 1, 0xFFFFFF if (y // 2 + column) % 2 else 0x16161C)
    top = max(0, lanes.horizon - 9)
    canvas.rect(x + 1, top, 1, lanes.horizon - top, 0xFFFFFF)
    canvas.rect(x, top, 3, 3, 0xE8322E)


def paint_fireworks(canvas: Canvas, lanes: Lanes, seconds: float) -> None:
    reach = max(6, lanes.floor // 5)
    for n in range(12):
        if 0 < (age := seconds * 1.1 - n * 0.27) < 1:
            x = (n * 37 + 11) % 90 * canvas.width // 90
            y = 2 + n * 5 % max(4, lanes.horizon)
            colour = mix(0xFFFFFF, silks(n + 1)[0], round(min(1.0, age * 2.5), 1))
            for ray in range(14):
                for radius in (reach * age**0.5, reach * age**0.5 * 0.65):
                    across, down = cos(ray * tau / 14) * radius, sin(ray * tau / 14) * radius
                    canvas.dot(round(x + across), round(y + down + 3 * age**2), colour)


def in_sepia(canvas: Canvas) -> None:
    _recolour(canvas, lambda colour: mix(0x2A1C10, 0xFFF0D0, round(brightness(colour), 2)))


def flash(canvas: Canvas, glare: float) -> None:
    _recolour(canvas, lambda colour: mix(colour, 0xFFFFFF, glare))


def _recolour(canvas: Canvas, tone: Callable[[int], int]) -> None:
    tones = {colour: tone(colour) for colour in {pixel for row in canvas.rows for pixel in row}}
    canvas.rows = [[tones[pixel] for pixel in row] for row in canvas.rows]
