"""One meet, at one moment, as a picture."""

from math import ceil

from horsegame.engine.model.dice import Dice
from horsegame.engine.views.meets import Looks, MeetResult
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas, Colour, Sprite
from horsegame.ui.art.meet.figures import landmark, mount_figure, prop_figure
from horsegame.ui.art.meet.motions import Point, Pose, pose_at
from horsegame.ui.art.meet.script import Actor, script_for
from horsegame.ui.art.scenery import in_season, paint_scenery, paint_weather

SECONDS = 2.5
CLIMAX = 0.55
"""When the view comes to rest, and winning parts company with losing."""
DOUBLED = 56, 30
"""The least width and height at which a scene is drawn twice the size."""
ZOOMED = 160, 72
"""The least at which it is drawn twice that."""
STRIDES = 26
SPEECH = 0xFFFCF0
INK = 0x22202A


class MeetScene:
    def __init__(self, meet: MeetResult, season: str = "") -> None:
        self.meet = meet
        self._script = script_for(meet.sport, meet.won)
        self._setting = in_season(self._script.setting, season)
        self._horse = next(actor for actor in self._script.cast if actor.part == "horse")
        self._rival = Looks("horse", "black" if meet.looks.colour == "white" else "white")

    def _horse_at(self, time: float) -> Pose:
        pose = pose_at(self._horse.cues, time, self._anchor)
        assert pose, "the horse never leaves the stage"
        return pose

    def _anchor(self, part: str, time: float) -> Point:
        pose = self._horse_at(time)
        x, y = landmark(self.meet.looks, pose.look, _stride(pose, time), pose.turns, part)
        return pose.x + x, pose.y + y

    def _figure(self, actor: Actor, pose: Pose, time: float, doubled: bool) -> Sprite:
        if actor.part not in ("horse", "rival"):
            return prop_figure(pose.look, int(time * STRIDES / 2) % 2, pose.turns, doubled)
        looks = self.meet.looks if actor is self._horse else self._rival
        number = 1 if actor is self._horse else 2
        return mount_figure(looks, pose.look, _stride(pose, time), pose.turns, doubled, number)

    def _highest_ears(self, time: float) -> int:
        """How far above the ground any horse reaches, in a scene that is twice the size."""
        reaches = []
        for actor in self._script.cast:
            pose = pose_at(actor.cues, time, self._anchor)
            if pose and actor.part in ("horse", "rival"):
                reaches.append(round(2 * pose.y) + self._figure(actor, pose, time, True).height)
        return max(reaches)

    def paint(self, width: int, height: int, time: float) -> Canvas:
        """Paint the scene at a time from 0 to 1."""
        doubled = width >= DOUBLED[0] and height >= DOUBLED[1]
        zoom = 2 if width >= ZOOMED[0] and height >= ZOOMED[1] else 1
        canvas, speech = self._paint(ceil(width / zoom), ceil(height / zoom), time, doubled)
        if zoom > 1:
            canvas = _zoomed(canvas, zoom, width, height)
        for x, y, words in speech:
            if 0 <= x * zoom < width + 4:
                row = max(0, min(y * zoom // 2, height // 2 - 1))
                canvas.centred(x * zoom, row, f" {words} " if doubled else words, INK, SPEECH)
        return canvas

    def _paint(
        self, width: int, height: int, time: float, doubled: bool
    ) -> tuple[Canvas, list[tuple[int, int, str]]]:
        """The picture without its speech, and what is said at which pixel."""
        script = self._script
        unit = 2 if doubled else 1
        horse = self._horse_at(time)
        pan = script.pan * min(0.0, time / CLIMAX - 1) * unit
        ground = height - max(unit, (height - 14 * unit) // 4)
        # Scenery is kept small or far enough back not to be taken for part of the act.
        bare = height < (34 if doubled else 26)
        horizon = max(2, ground - max(5 * unit if bare else 10, height // 4))
        # The view tilts up after a horse that would otherwise leave by the top.
        top = horse.y * unit + min(16 * unit, height - 2)
        tilt = max(0, round(min(top - ground, (horse.y - 4) * 2 * unit)))
        if doubled and bare:  # A horse that rears is nearly as tall as the picture.
            tilt = max(tilt, min(self._highest_ears(time), height) - ground)
        ground += tilt
        horizon += tilt
        canvas = paint_scenery(self._setting, width, max(height, horizon + 4), horizon, pan, bare)
        canvas.rows = canvas.rows[:height]
        canvas.height = height
        if not bare:
            paint_weather(canvas, self._setting, int(time * STRIDES / 3))
        if self.meet.won and time > CLIMAX:
            _confetti(canvas, (time - CLIMAX) / (1 - CLIMAX))
        speech = []
        for actor in script.cast:
            if pose := pose_at(actor.cues, time, self._anchor):
                x = width // 2 + pose.x * unit - pan
                y = ground - round(pose.y * unit)
                if actor.says:
                    speech.append((round(x), y, actor.says))
                    continue
                sprite = self._figure(actor, pose, time, doubled)
                left = int(x - sprite.width / 2 + 0.5)
                if actor is self._horse and pose.y >= 0:
                    canvas.shade(left + 2, ground, sprite.width - 4, 0.18)
                canvas.blit(sprite, left, y - sprite.height)
        return canvas, speech


def _zoomed(small: Canvas, zoom: int, width: int, height: int) -> Canvas:
    def widened(pixels: list[Colour]) -> list[Colour]:
        return [pixel for pixel in pixels for _ in range(zoom)]

    canvas = Canvas(width, height)
    wide = [widened(row) for row in small.rows]
    canvas.rows = [wide[y // zoom][:width] for y in range(height)]
    for sprite, left, top in small.sprites:
        runs = [(x * zoom, y * zoom, widened(run)) for x, y, run in sprite.runs]
        tall = tuple((x, y + n, run) for x, y, run in runs for n in range(zoom))
        large = Sprite(sprite.width * zoom, sprite.height * zoom, tall)
        canvas.sprites.append((large, left * zoom, top * zoom))
    return canvas


def _stride(pose: Pose, time: float) -> int:
    return int(time * STRIDES) % 4 if pose.look in ("gallop", "bolt") else 0


def _confetti(canvas: Canvas, fallen: float) -> None:
    dice = Dice("confetti")
    for _ in range(canvas.width * canvas.height // 90):
        x = dice.d(canvas.width)
        y = dice.d(canvas.height // 2) - (1 - fallen) * canvas.height / 2
        canvas.dot(x, int(y) - 1, sprites.silks(dice.d(7))[0])
