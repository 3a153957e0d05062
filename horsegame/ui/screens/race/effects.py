"""What is drawn over the racers: missiles, ambushes, bats, and tags with their rolls."""

from math import cos, pi, sin

from attrs import frozen

from horsegame.engine.model.race import Beat
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.sprites import prop
from horsegame.ui.screens.race.commentary import CHECKS
from horsegame.ui.screens.race.playback import Playback

WHITE, GREEN, RED, SLATE = 0xFFFFFF, 0x1E7A2E, 0xB42820, 0x2E364C
MISSILES = {"bow": "arrow", "magic": "hex", "dropped": "peel", "thrown": "lemon"}
LANDS = 0.5
"""How far through its cue a missile arrives."""
Point = tuple[int, int]


@frozen
class Box:
    x: int
    y: int
    width: int
    height: int

    @property
    def middle(self) -> Point:
        return self.x + self.width // 2, self.y + self.height // 2


def paint_effects(
    canvas: Canvas, playback: Playback, boxes: dict[int, Box], horizon: int, clock: float
) -> None:
    cue, big = playback.cue, horizon >= 26
    where = {number: box.middle for number, box in boxes.items()}
    where[0] = canvas.width * 3 // 4, horizon - 4
    _ambush(canvas, playback, where, horizon, clock, big)
    if cue and cue.kind == "gallop":
        _totals(canvas, playback, boxes)
    for beat in cue.beats if cue else ():
        if beat.kind in CHECKS:
            _tag(canvas, boxes.get(beat.who), f"{'✓' if beat.ok else '✗'} {beat.roll}", beat.ok)
        elif beat.kind in ("move", "arrow", "bite"):
            _attack(canvas, playback, beat, where, boxes, clock)
        elif beat.kind in ("pulled-up", "disqualified", "caught"):
            _tag(canvas, boxes.get(beat.who), beat.kind.upper().replace("-", " "), False)


def _tag(canvas: Canvas, box: Box | None, text: str, good: bool | None) -> None:
    if box:
        paper = SLATE if good is None else GREEN if good else RED
        canvas.centred(box.x + box.width * 3 // 4, max(0, box.y // 2), f" {text} ", WHITE, paper)


def _totals(canvas: Canvas, playback: Playback, boxes: dict[int, Box]) -> None:
    before = playback.race.after(playback.round - 1)
    for number, box in reversed(boxes.items()):
        now = playback.standing.standings[number - 1]
        step = now.zone - before.standings[number - 1].zone
        total = "" if now.total is None else f"{now.total:g}"
        if not now.out and (total or step):
            arrow = "▲" if step > 0 else "▼" if step else ""
            _tag(canvas, box, total + arrow, step > 0 if step else None)


def _ambush(
    canvas: Canvas,
    playback: Playback,
    where: dict[int, Point],
    horizon: int,
    clock: float,
    big: bool,
) -> None:
    """Draw the ambush and the bats, and note where each bat is."""
    shown = [cue for cue in playback.cues[: playback.at + 1] if cue.round == playback.round]
    sprung = [beat.what for cue in shown for beat in cue.beats if beat.kind == "ambush"]
    kind = playback.rules.racing.ambushes[sprung[0]].kind if sprung and playback.cue else None
    if kind == "omen":
        sprite = prop("campfire", int(clock * 6) % 2, big)
        canvas.blit(sprite, where[0][0] - sprite.width // 2, horizon + 1 - sprite.height)
    elif kind == "volley":
        sprite = prop("brigand", 0, big)
        for n in (-1, 0, 1):
            canvas.blit(sprite, where[0][0] + n * (sprite.width + 2), horizon + 1 - sprite.height)
    bats = playback.race.after(playback.round).bats if kind == "swarm" else playback.standing.bats
    for n, hit_points in enumerate(bats, 1):
        x = round(5 + 9 * ((n - 1) % 4) + 2 * cos(clock * 2 + n))
        y = round(horizon * 0.3 + 2 * sin(clock * 3 + n * 2))
        where[-n] = x, y
        biting = playback.cue and any(beat.who == -n for beat in playback.cue.beats)
        if hit_points and not biting:
            sprite = prop("bat", int(clock * 8 + n) % 2, big)
            canvas.blit(sprite, x - sprite.width // 2, y)


def _attack(
    canvas: Canvas,
    playback: Playback,
    beat: Beat,
    where: dict[int, Point],
    boxes: dict[int, Box],
    clock: float,
) -> None:
    if beat.who not in where or beat.target not in where:
        return
    (x0, y0), (x1, y1), progress = where[beat.who], where[beat.target], playback.progress
    name = {"arrow": "arrow", "bite": "bat"}.get(beat.kind)
    slows = 0
    if beat.kind == "move":
        move = playback.rules.racing.moves[beat.what]
        name = "javelin" if move.reach == "thrown" and move.damage else MISSILES.get(move.reach)
        slows = move.slows
    along = progress / LANDS
    if name == "bat":
        along = min(along, 2 - along)
    if name and (along < 1 or (not beat.ok and along < 1.5)):
        arc = 0 if name in ("peel", "bat") else sin(along * pi) * canvas.height / 5
        sprite = prop(name, int(clock * 10) % 2, canvas.height >= 70)
        x, y = x0 + (x1 - x0) * along, y0 + (y1 - y0) * along - arc + 4 * (name == "peel")
        canvas.blit(sprite, round(x) - sprite.width // 2, round(y) - sprite.height // 2)
    if progress < LANDS and name:
        return
    if beat.ok:
        canvas.blit(prop("blow", int(clock * 10) % 2, canvas.height >= 70), x1 + 1, y1 - 1)
    result = (f"-{beat.amount}♥" if beat.amount else f"-{slows}") if beat.ok else "miss"
    _tag(canvas, boxes.get(beat.target, Box(x1 - 4, y1, 8, 4)), result, False if beat.ok else None)
