"""The moving picture of a race."""

from math import exp, sin

from horsegame.engine.model.race import Round
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas, brightness, ink_on, mix, rgb
from horsegame.ui.art.scenery import deck_of, lift_at, look_of, paint_scenery, tilt
from horsegame.ui.art.sprites import HUGE, LARGE, SMALL
from horsegame.ui.screens.race.effects import Box, paint_effects
from horsegame.ui.screens.race.formation import LANES, ZONES, Formation, line_up
from horsegame.ui.screens.race.playback import Playback

GROUND_SPEED, POSES_A_SECOND = 42, 10
WIPE_SECONDS, SLOW_MOTION = 1.1, 0.2
RULER, RULER_ALT, RULER_INK, GOLD = 0x222838, 0x2E364C, 0xC8CEDC, 0xF5B942
LENGTHS = {SMALL: 16, LARGE: 22, HUGE: 32}


class TrackView:
    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self.clock = 0.0
        self._kind = self._last_kind = playback.stretch.kind
        self._wipe = 1.0
        self._length = 0.2
        self._formed: tuple[Round, float] | None = None
        self._formation = Formation([], {})
        self._eased: dict[object, float] = {}

    def advance(self, seconds: float) -> None:
        """Slide everything towards where it should be. Enough seconds put it there at once."""
        cue, kind = self.playback.cue, self.playback.stretch.kind
        frozen = cue and cue.kind == "winner" and self.playback.photo
        racing = self.playback.race.rounds
        self.clock += seconds * (
            0 if frozen or not racing else SLOW_MOTION if self.playback.photo else 1
        )
        if kind != self._kind:
            self._last_kind, self._kind, self._wipe = self._kind, kind, 0.0
        self._wipe = min(1.0, self._wipe + seconds / WIPE_SECONDS)
        share = 1 - exp(-2.6 * seconds)
        for key, target in self._targets().items():
            self._eased[key] = (now := self._eased.get(key, target)) + (target - now) * share

    def _targets(self) -> dict[object, float]:
        run, look = self.playback.standing, look_of(self._kind)
        if self._formed != (run, self._length):
            lanes = {number: lane for number, (_, lane) in self._formation.places.items()}
            self._formed, self._formation = (run, self._length), line_up(run, lanes, self._length)
        targets: dict[object, float] = {"slope": look.get("slope", 0), "narrow": "water" in look}
        targets.update({("edge", n): edge for n, edge in enumerate(self._formation.edges)})
        for number in range(1, len(run.standings) + 1):
            left_behind = -0.4, self._eased.get(("lane", number), 1)
            x, lane = self._formation.places.get(number, left_behind)
            targets["x", number], targets["lane", number] = x, lane
        if self.playback.photo:
            first, second = run.order[:2]
            targets["x", second] = targets["x", first] - self._length / 10
            targets["lane", first], targets["lane", second] = LANES - 1, LANES - 2
        return targets

    def paint(self, width: int, height: int) -> Canvas:
        floor = height - 2
        large, huge = floor >= 40 and width >= 100, floor >= 70 and width >= 170
        size = HUGE if huge else LARGE if large else SMALL
        if self._length != LENGTHS[size] / width or not self._eased:
            self._length = LENGTHS[size] / width
            self._eased = self._targets()
        horizon = max(4, floor * (33 if size == SMALL else 36) // 100)
        travelled = self.clock * GROUND_SPEED * LENGTHS[size] / 16
        canvas = paint_scenery(self._kind, width, floor, horizon, travelled)
        if self._wipe < 1:
            old = paint_scenery(self._last_kind, width, floor, horizon, travelled)
            edge = int(width * (1 - self._wipe))
            for row, was in zip(canvas.rows, old.rows, strict=True):
                row[:edge] = was[:edge]
        hurdle = self._hurdle(canvas, horizon, size)
        self._finish_line(canvas, horizon, size)
        rise = self._eased["slope"] * floor / 5
        if abs(rise) >= 0.5:
            tilt(canvas, rise)
        boxes = self._racers(canvas, horizon, size, rise, hurdle)
        paint_effects(canvas, self.playback, boxes, horizon, self.clock)
        self._photograph(canvas)
        self._ruler(canvas)
        return canvas

    def _hurdle(self, canvas: Canvas, horizon: int, size: int) -> int | None:
        if not look_of(self._kind).get("hurdle") or self._wipe < 1:
            return None
        x = canvas.width - int(self.clock * GROUND_SPEED * LENGTHS[size] / 16) % (canvas.width * 2)
        for y in range(horizon - 3, canvas.height, 4):
            canvas.blit(sprites.prop("hurdle"), x, y)
        return x

    def _finish_line(self, canvas: Canvas, horizon: int, size: int) -> None:
        cue, progress = self.playback.cue, self.playback.progress
        if not cue or cue.kind not in ("run-in", "winner"):
            return
        nose = self._eased["x", self.playback.standing.order[0]] * canvas.width + LENGTHS[size] / 2
        if cue.kind == "run-in":
            x = nose + (1 - progress) * max(30, canvas.width - nose)
        else:
            x = nose if self.playback.photo else nose - progress * canvas.width
        for y in range(horizon, canvas.height):
            for column in (0, 1):
                colour = 0xFFFFFF if (y // 2 + column) % 2 else 0x16161C
                canvas.rect(int(x) - 3 + 2 * column, y, 2, 1, colour)
        canvas.rect(int(x) - 1, horizon - 8, 1, 8, 0xFFFFFF)
        canvas.rect(int(x) - 2, horizon - 10, 3, 3, 0xE8322E)

    def _racers(
        self, canvas: Canvas, horizon: int, size: int, rise: float, hurdle: int | None
    ) -> dict[int, Box]:
        race, run, eased = self.playback.race, self.playback.standing, self._eased
        depth, (deck_top, deck_bottom) = canvas.height - horizon, deck_of(horizon, canvas.height)
        near = horizon + depth * 0.25 + (deck_top + 2 - horizon - depth * 0.25) * eased["narrow"]
        far = canvas.height - 1 + (deck_bottom - canvas.height) * eased["narrow"]
        boxes, dust = {}, rgb(look_of(self._kind)["dust"])
        for number in sorted(range(1, len(race.racers) + 1), key=lambda n: eased["lane", n]):
            racer, standing = race.racers[number - 1], run.standings[number - 1]
            pose = int(self.clock * POSES_A_SECOND + number * 1.7) % 4 if race.rounds else 1
            middle = eased["x", number] * canvas.width + sin(self.clock * 1.3 + number * 2) * 0.9
            leap = 0 if hurdle is None else max(0, round(4 - abs(middle - hurdle - 3) / 4))
            sprite = sprites.sprite_of(racer, "gallop", size, 2 if leap else pose, number)
            x = round(middle - sprite.width / 2)
            if x < -sprite.width // 2:
                continue
            feet = round(near + (far - near) * eased["lane", number] / (LANES - 1))
            feet -= lift_at(middle, canvas.width, rise)
            y = feet - sprite.height - leap
            canvas.shade(x + 2, feet, sprite.width - 5)
            if (standing.pace == "sprint" or standing.surged) and standing.total is not None:
                for puff in range(7):
                    age = (self.clock * 2.5 + puff / 7) % 1
                    across = int(age * sprite.width * 0.6)
                    up = int(age * (2 + puff % 4) * (1 + size / 2))
                    canvas.rect(x + 2 - across, feet - 1 - up, 2 - (age > 0.6), 1, dust)
            canvas.blit(sprite, x, y)
            boxes[number] = Box(x, y, sprite.width, sprite.height)
        self._numbers(canvas, boxes, size)
        return boxes

    def _numbers(self, canvas: Canvas, boxes: dict[int, Box], size: int) -> None:
        race = self.playback.race
        for number, box in boxes.items():
            racer = race.racers[number - 1]
            dx, dy = sprites.saddle_of(racer.species, size, racer.type)
            jacket = sprites.silks(number)[0]
            canvas.label(box.x + dx, (box.y + dy) // 2, str(number % 10), ink_on(jacket), jacket)
        for number, box in boxes.items():
            if number <= len(race.entrants):
                canvas.centred(box.middle[0], max(0, box.y // 2 - 1), "▼YOU", 0x16161C, GOLD)

    def _photograph(self, canvas: Canvas) -> None:
        cue = self.playback.cue
        if not cue or not self.playback.photo:
            return
        canvas.label(1, 0, " PHOTO FINISH ", 0xFFFFFF, 0xC8281E)
        if cue.kind == "winner":
            flash = round(max(0.0, 1 - self.playback.progress * 5), 1)
            tones = {
                colour: mix(mix(0x2A1C10, 0xFFF0D0, round(brightness(colour), 2)), 0xFFFFFF, flash)
                for colour in {pixel for row in canvas.rows for pixel in row}
            }
            canvas.rows = [[tones[pixel] for pixel in row] for row in canvas.rows]

    def _ruler(self, canvas: Canvas) -> None:
        canvas.rows += [[RULER] * canvas.width for _ in range(2)]
        canvas.height += 2
        for n, zone in enumerate(ZONES):
            left, right = (round(self._eased["edge", n + side] * canvas.width) for side in (0, 1))
            canvas.rect(left, canvas.height - 2, right - left, 2, RULER if zone % 2 else RULER_ALT)
            name = f"{zone:+}" if zone else "PACER"
            canvas.centred((left + right) // 2, canvas.height // 2 - 1, name, RULER_INK)
