"""The moving picture of a race: a lane for each runner, across five painted zones."""

from itertools import pairwise
from math import exp
from textwrap import shorten

from rich.cells import cell_len
from textual.geometry import Region

from horsegame.engine.model.race import BACK, FINAL
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas, Sprite, ink_on, mix, rgb
from horsegame.ui.art.likeness import likeness_of
from horsegame.ui.art.scenery import in_season, look_of, paint_scenery, tilt
from horsegame.ui.art.turf import Stripe, Wash, turf_row
from horsegame.ui.screens.race import effects
from horsegame.ui.screens.race.cast import at_the_lake, champion_in, jacket_in, ours_in
from horsegame.ui.screens.race.footing import footings
from horsegame.ui.screens.race.lanes import RULER, ZONES, Lanes, lane_order, lay_lanes
from horsegame.ui.screens.race.playback import SECONDS, Playback
from horsegame.ui.screens.race.tags import RED, Tag, banner_for, tags_for

LENGTHS_A_SECOND = 2.6
POSES_A_SECOND = 10
WIPE_SECONDS = 0.6
SLOW_MOTION = 0.2
GOLD = 0xF5B942
SLATE = 0x222838
SLATE_ALT = 0x34405E
CHALK = 0xC8CEDC
ERMINE = 0xD8C0FF
MOWN: dict[int, Wash] = {0: (0xFFFFFF, 0.02), 1: (0, 0.04), 2: (0, 0.09)}
"""The wash over each zone, by its distance from the pacer."""
PERIL: Wash = 0xC81E14, 0.3
ZONE_NAMES = {-2: "2 behind", -1: "1 behind", 0: "the pacer", 1: "1 ahead", 2: "2 ahead"}
OUT = 0x707888
"""The tint of a runner that is out."""
YOU = " YOU "
THREAD = "─"
"""It runs from the player's name to its mount, where the mounts are too small to tell apart."""
CHAMPION = " CHAMPION "
DRAWN = {"orn": r"\_,_o__/o>", "gorolisk": r"\__,o_,,=<"}
DRAWN_HORSE = r"~,__o__/^>"
DRAWN_LEGS = (r"  \\  //", r"  /|  |\ ", r" //    \\", r" /|   /|")


class TrackView:
    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self.clock = 0.0
        self.order = lane_order(playback.race)
        self.boxes: dict[int, Region] = {}
        """Where each runner was last painted, in pixels."""
        self._look = self._last_look = self._scene()
        self._wipe = 1.0
        self._spots = self._targets()

    def _scene(self) -> str:
        """The name of the scenery to show now."""
        return in_season(self._place(), self.playback.cast.season)

    def _place(self) -> str:
        race = self.playback.race
        stretch = self.playback.stretch
        home = self.playback.in_suspense or self.playback.showing("winner")
        kind = "straight" if home else stretch.kind
        if at_the_lake(race):
            dusk = race.fixture.id == FINAL and stretch.lap == race.course.laps
            return f"{kind}@lake-at-dusk" if dusk else f"{kind}@lake"
        if home or race.fixture.id == "cup":
            return f"{kind}@crowded"
        return kind

    def advance(self, seconds: float, stride: float = 1.0) -> None:
        """Slide everything towards where it should be. Enough seconds put it there at once.

        `stride` is the share of a full gallop at which the ground goes by.
        """
        playback = self.playback
        if playback.race.rounds and not (playback.photo and playback.showing("winner")):
            self.clock += seconds * stride * (SLOW_MOTION if playback.photo else 1)
        if (look := self._scene()) != self._look:
            self._last_look = self._look
            self._look = look
            self._wipe = 0.0
        self._wipe = min(1.0, self._wipe + seconds / WIPE_SECONDS)
        share = 1 - exp(-3.6 * seconds)
        for number, (zone, nose) in self._targets().items():
            was_zone, was_nose = self._spots[number]
            self._spots[number] = (
                was_zone + (zone - was_zone) * share,
                was_nose + (nose - was_nose) * share,
            )

    def _targets(self) -> dict[int, tuple[float, float]]:
        """Each runner's zone, and its place there. Whoever is out stands at the back."""
        playback = self.playback
        run = playback.standing
        spots: dict[int, tuple[float, float]] = dict.fromkeys(self.order, (BACK, -1))
        level = not playback.rounds_shown or (playback.in_suspense and playback.showing("gallop"))
        for zone in ZONES:
            crowd = [n for n in run.order if run.standings[n - 1].zone == zone]
            for place, number in enumerate(crowd):
                if len(crowd) == 1:
                    spots[number] = zone, 0
                elif level:  # Lanes take turns to stand forward, or the field would be one pile.
                    spots[number] = zone, -1 if self.order.index(number) % 2 else 1
                else:
                    spots[number] = zone, 1 - 2 * place / (len(crowd) - 1)
        if playback.photo and playback.showing("run-in"):
            first, second = run.order[:2]
            spots[second] = spots[first]
        return spots

    def paint(self, width: int, height: int, line_art: bool = False) -> Canvas:
        lanes = lay_lanes(width, height, len(self.order))
        cut = lanes.cut
        self.boxes = {
            number: Region(lanes.left_of(*self._spots[number]), top, cut.width, cut.height)
            for number, top in zip(self.order, lanes.tops, strict=True)
        }
        mounts: dict[int, Sprite] = {}
        if line_art:
            canvas = self._drawing(width, lanes)
        else:
            canvas, mounts = self._painting(width, lanes)
        self._write_tags(canvas, lanes, mounts)
        if banner := banner_for(self.playback):
            x = width if banner.ahead else 1
            canvas.label(x, 0, f" {banner.text} ", ink_on(banner.paper), banner.paper)
        self._ruler(canvas, lanes)
        for lane, number in enumerate(self.order):
            canvas.hotspots.append((Region(0, lanes.row(lane), width, 2), f"runner({number})"))
        return canvas

    def _painting(self, width: int, lanes: Lanes) -> tuple[Canvas, dict[int, Sprite]]:
        """The picture in colour, and the sprite with which each runner was painted."""
        playback = self.playback
        cue = playback.cue
        canvas = self._ground(self._look, width, lanes)
        if self._wipe < 1:
            edge = int(width * (1 - self._wipe))
            old = self._ground(self._last_look, width, lanes)
            for row, was in zip(canvas.rows, old.rows, strict=True):
                row[:edge] = was[:edge]
        snapped = (
            playback.photo and playback.showing("winner") and playback.elapsed < SECONDS["winner"]
        )
        if snapped:
            effects.in_sepia(canvas)  # The runners keep their colours, to be told apart.
        where = effects.paint_lurkers(canvas, playback, lanes, self.clock)
        if (line := self._finish_line(width)) is not None:
            effects.paint_finish(canvas, lanes, line)
        mounts = self._runners(canvas, lanes)
        where |= {
            n: (box.x + box.width // 2, box.y + box.height // 2) for n, box in self.boxes.items()
        }
        for beat in playback.beats:
            big = lanes.cut.size >= sprites.LARGE
            effects.paint_attack(canvas, playback, beat, where, big, self.clock)
        if cue and cue.fired:
            effects.paint_sparkle(canvas, self.boxes[cue.fired[0]], self.clock)
        if snapped and (glare := round(1 - playback.elapsed * 2.5, 1)) > 0:
            effects.flash(canvas, glare)
        won = playback.showing("winner") and playback.standing.order[0] in ours_in(playback.race)
        if won and at_the_lake(playback.race):
            effects.paint_fireworks(canvas, lanes, playback.elapsed)
        return canvas, mounts

    def _ground(self, look: str, width: int, lanes: Lanes) -> Canvas:
        """Paint the scenery and the turf.

        Only the country behind the rail slopes, so that the lanes stay beside their names.
        """
        travelled = self.clock * LENGTHS_A_SECOND * lanes.cut.width
        horizon = lanes.horizon
        canvas = paint_scenery(look, width, horizon + 4, horizon, travelled)
        if rise := look_of(look).get("slope", 0) * (horizon * 2 // 5):
            tilt(canvas, rise)
        verge = lanes.bounds[0]
        canvas.height = lanes.floor
        canvas.rows = canvas.rows[:verge]
        marked = self._lane_stripes(look, lanes)
        for y in range(verge, lanes.floor):
            row = turf_row(look, y, travelled, marked[y])
            if y % 2:
                for edge in lanes.edges[1:-1]:
                    x = min(edge, width - 1)
                    row[x] = mix(row[x], ink_on(row[x]), 0.26)
            canvas.rows.append(row)
        return canvas

    def _zone_stripes(self, lanes: Lanes) -> list[Stripe]:
        """The washes over each zone. The last is red while a swarm is about."""
        peril = any(effects.swarm_in(self.playback))
        stripes: list[Stripe] = []
        for zone, (left, right) in zip(ZONES, pairwise(lanes.edges), strict=True):
            mown = MOWN[abs(zone)]
            washes = (mown, PERIL) if peril and zone == BACK else (mown,)
            stripes.append((left, right, washes))
        return stripes

    def _lane_stripes(self, look: str, lanes: Lanes) -> dict[int, list[Stripe]]:
        """For each row of pixels in a lane, the zones' stripes over that lane's own footing."""
        racers = self.playback.race.racers
        runners = tuple(likeness_of(racers[number - 1]) for number in self.order)
        zones = self._zone_stripes(lanes)
        marked: dict[int, list[Stripe]] = {}
        for lane, footing in enumerate(footings(rgb(look_of(look)["ground"]), runners)):
            stripes = [(left, right, (footing, *washes)) for left, right, washes in zones]
            marked |= dict.fromkeys(lanes.turf(lane), stripes)
        return marked

    def _title(self, number: int) -> Tag | None:
        """The word that always runs beside the player's mounts, and the champion."""
        if number in self.playback.followed:
            return Tag(YOU, GOLD)
        if number == champion_in(self.playback.race):
            return Tag(CHAMPION, ERMINE)
        return None

    def _finish_line(self, width: int) -> int | None:
        """The column of the finishing line, once it is in sight."""
        playback = self.playback
        if not playback.showing("run-in", "winner"):
            return None
        nose = self.boxes[playback.standing.order[0]].right - 3
        if playback.showing("run-in"):
            return int(nose + (1 - playback.progress) * max(20, width - nose))
        return nose if playback.photo else int(nose - playback.elapsed * width / 2)

    def _runners(self, canvas: Canvas, lanes: Lanes) -> dict[int, Sprite]:
        """Paint the runners. Returns the sprite of each."""
        playback = self.playback
        race = playback.race
        mounts = {}
        jumps = {beat.who: beat.ok for beat in playback.beats if beat.kind == "jump"}
        hurdle = int((1 - playback.progress) * (canvas.width + 8)) - 4
        if jumps:
            effects.paint_hurdle(canvas, lanes, hurdle)
        ridden = race.after(playback.round if playback.cue else 0).standings
        dust = rgb(look_of(self._look)["dust"])
        for number in self.order:
            box = self.boxes[number]
            racer = race.racers[number - 1]
            standing = ridden[number - 1]
            out = playback.standing.standings[number - 1].out
            moving = race.rounds and not out
            pose = int(self.clock * POSES_A_SECOND + number * 1.7) % 4 if moving else 1
            clears = jumps and jumps.get(number, racer.pacer)
            if clears and abs(box.center[0] - hurdle) < box.width * 0.7:
                pose = 2
                box = box.translate((0, -min(box.y, box.height // 4)))
                self.boxes[number] = box
            if (standing.pace == "sprint" or standing.surged) and not standing.out:
                effects.paint_wake(canvas, box, dust, standing.surged, self.clock)
            sprite = sprites.sprite_of(racer, "gallop", lanes.cut.size, pose, number)
            if out:
                sprite = sprites.tinted(sprite, OUT, 0.35)
            mounts[number] = sprite
            canvas.blit(sprite, box.x, box.y)
        return mounts

    def _drawing(self, width: int, lanes: Lanes) -> Canvas:
        """The picture made of letters, for a terminal without colour or half blocks."""
        playback = self.playback
        canvas = Canvas(width, lanes.floor)
        sky = 2 * lanes.row(0) - 2
        if sky >= 6:
            travelled = self.clock * LENGTHS_A_SECOND * lanes.cut.width
            scene = paint_scenery(self._look, width, sky, sky - 1, travelled)
            canvas.rows[:sky] = scene.rows
            canvas.sprites = scene.sprites
        for row in range(lanes.row(0), lanes.floor // 2):
            for edge in lanes.edges[1:-1]:
                canvas.label(edge, row, ":", 0x4A5266)
            if (line := self._finish_line(width)) is not None and 0 <= line < width:
                canvas.label(line, row, "#", 0xFFFFFF)
        for lane, number in enumerate(self.order):
            row = lanes.row(lane)
            ink = jacket_in(playback.race, number)
            body = DRAWN.get(playback.race.racers[number - 1].species, DRAWN_HORSE)
            box = Region(self.boxes[number].right - len(body) - 1, 2 * row, len(body) + 1, 4)
            self.boxes[number] = box
            moving = playback.race.rounds and not playback.standing.standings[number - 1].out
            legs = DRAWN_LEGS[int(self.clock * POSES_A_SECOND + number) % 4 if moving else 1]
            canvas.label(box.x + 1, row + 1, legs.rstrip(), ink)
            canvas.label(box.x + 1, row, body, ink)
        return canvas

    def _tags(self) -> dict[int, Tag]:
        return tags_for(self.playback)

    def _write_tags(self, canvas: Canvas, lanes: Lanes, mounts: dict[int, Sprite]) -> None:
        tags = self._tags()
        for lane, number in enumerate(self.order):
            left, right = self.boxes[number].x, self.boxes[number].right
            row = lanes.row(lane)
            if title := self._title(number):
                length = len(title.text)
                x = left - length if left >= length else right
                if not self._hides_a_rival(Region(x, 2 * row, length, 2), number, mounts):
                    canvas.label(x, row, title.text, ink_on(title.paper), title.paper)
                if found := self._danger(number):
                    _write_beside(canvas, Tag(f"! {found}", RED), row + 1, left, right)
                left, right = min(left, x), max(right, x + length)
            if tag := tags.get(number):
                _write_beside(canvas, tag, row, left, right)
            if number in self.playback.followed and mounts and lanes.cut.size <= sprites.MINI:
                starts = [label.x for label in canvas.labels.get(row, ())]
                canvas.label(0, row, THREAD * min([left, *starts]), GOLD)

    def _danger(self, number: int) -> str:
        """The first thing that threatens one of the player's, while its order is awaited."""
        playback = self.playback
        if playback.cue or number not in playback.followed:
            return ""
        found = playback.dangers.get(number)
        return found[0].brief if found else ""

    def _hides_a_rival(self, region: Region, own: int, mounts: dict[int, Sprite]) -> bool:
        """Whether a label here would cover part of another runner.

        That is only possible over a fence, or in a field that is too large for the terminal.
        """
        return any(
            region.overlaps(Region(box.x + x, box.y + y, len(run), 1))
            for number, sprite in mounts.items()
            if number != own and region.overlaps(box := self.boxes[number])
            for x, y, run in sprite.runs
        )

    def _ruler(self, canvas: Canvas, lanes: Lanes) -> None:
        canvas.rows += [[SLATE] * canvas.width for _ in range(RULER)]
        canvas.height += RULER
        peril = any(effects.swarm_in(self.playback))
        for zone, (left, right) in zip(ZONES, pairwise(lanes.edges), strict=True):
            name = ZONE_NAMES[zone]
            paper = SLATE if zone else SLATE_ALT
            if peril and zone == BACK:
                name = "bitten here"
                paper = RED
            canvas.rect(left, lanes.floor, right - left, RULER, paper)
            ink = CHALK if paper == SLATE else 0xFFFFFF
            canvas.centred((left + right) // 2, lanes.floor // 2, name, ink)


def _write_beside(canvas: Canvas, tag: Tag, row: int, left: int, right: int) -> None:
    """Write a tag on whichever side of these columns has room."""
    text = f" {tag.text} "
    behind, ahead = left, canvas.width - right
    if cell_len(text) > max(behind, ahead):
        text = shorten(tag.text, max(1, behind, ahead), placeholder="…")
    size = cell_len(text)
    forward = size <= ahead and (tag.ahead or size > behind)
    canvas.label(right if forward else left - size, row, text, ink_on(tag.paper), tag.paper)
