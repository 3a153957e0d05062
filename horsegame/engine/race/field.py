"""The runners while a round is worked out: small and mutable, because the lab runs millions."""

from collections import defaultdict

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.race import (
    BACK,
    Beat,
    BeatKind,
    Out,
    Pace,
    Race,
    Racer,
    Round,
    Standing,
)
from horsegame.engine.model.rules.race import Move
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.track import Stretch, has_second_wind, lay_out

_UNROLLED = Dice("")


class Runner:
    def __init__(self, number: int, racer: Racer, kit: dict[str, int], rules: Rules) -> None:
        species = rules.species[racer.species]
        self.number = number
        self.side = racer.side or number
        self.style = racer.style
        self.pacer = racer.pacer
        self.movement = racer.legs.movement
        self.sprint_die = rules.racing.sprint_die(racer.legs.dexterity)
        self.constitution = racer.legs.constitution
        self.armour = species.armour + racer.knacks.armour
        self.hit_dice = species.hit_dice
        self.attack = species.attack
        self.kit = kit
        self.hit_points = racer.legs.hit_points
        self.exhaustion = racer.exhaustion
        self.knacks = racer.knacks
        self.surges = 0
        self.surged = False
        self.zone = racer.knacks.head_start
        self.out: Out | None = None
        self.pace: Pace = "hold"
        self.total: float | None = None
        self.rolls: tuple[int, ...] = ()
        self.slowed = 0
        self.step = 0
        self.rank = 0.0
        """Its place within its zone: its total, with none last, and a roll-off."""
        # Two sets of dice, so that being shoved or shot at never changes a movement roll.
        self.stride = self.nerve = _UNROLLED

    def exhaustion_after(self, stretch: Stretch) -> int:
        fresh = has_second_wind(self.knacks.second_wind, self.pace, self.zone)
        return self.exhaustion if fresh else stretch.exhaustion_after(self.pace, self.exhaustion)

    def slows(self, move: Move) -> int:
        """What its trick costs the victim."""
        return max(0, move.slows + self.knacks.tricks.get(move.reach, 0)) if move.slows else 0


class Field:
    """A race in progress. Set `beats` to a list to have a round's incidents recorded."""

    def __init__(self, race: Race, rules: Rules) -> None:
        self.racing = rules.racing
        self.runners: list[Runner] = []
        kits: dict[str, dict[str, int]] = {}
        for number, racer in enumerate(race.racers, 1):
            kit = kits.setdefault(racer.side, defaultdict(int)) if racer.side else defaultdict(int)
            for item in racer.gear:
                kit[item] += 1
            self.runners.append(Runner(number, racer, kit, rules))
            if racer.pacer:
                self.pacer = self.runners[-1]
        self.track = lay_out(race.course, self.pacer.movement, rules.racing)
        self._rounds = len(self.track.stretches)
        self._stretches = self.track.stretches + self.track.stretches[-1:]  # And past the line.
        self.riders = [runner for runner in self.runners if not runner.pacer]
        self.turn_to(0)
        self.order = sorted([self.pacer, *self.riders], key=lambda runner: -runner.zone)
        self.bats: list[int] = []
        self.swarm = ""
        self.dice = _UNROLLED
        self.beats: list[Beat] | None = None
        if race.rounds:
            self._resume(race)

    def _resume(self, race: Race) -> None:
        last = race.latest
        self.turn_to(len(race.rounds))
        self.order = [self.runners[number - 1] for number in last.order]
        self.bats, self.swarm = list(last.bats), last.swarm
        for runner, standing in zip(self.runners, last.standings, strict=True):
            runner.zone, runner.out = standing.zone, standing.out
            runner.hit_points, runner.exhaustion = standing.hit_points, standing.exhaustion
            runner.surges = race.surges_of(runner.number) if runner.knacks.surge else 0
        for run in race.rounds:
            for number, move in moves_made(run) if run.beats else ():
                if self.racing.moves[move].spent:
                    self.runners[number - 1].kit[move] -= 1

    def restart(self, racers: tuple[Racer, ...]) -> None:
        """Back to the starting line with new hit points, which is much cheaper than a new field."""
        self.turn_to(0)
        self.order, self.bats, self.swarm = [self.pacer, *self.riders], [], ""
        for runner in self.riders:
            runner.kit.clear()
        for runner in self.riders:
            racer = racers[runner.number - 1]
            runner.zone, runner.out, runner.exhaustion = 0, None, racer.exhaustion
            runner.slowed = 0
            runner.hit_points = self.dice.total(runner.hit_dice, self.racing.hit_die)
            for item in racer.gear:
                runner.kit[item] += 1

    def turn_to(self, round_: int) -> None:
        self.round, self.rounds_left = round_, self._rounds - round_
        self.stretch = self._stretches[round_]

    def share(self, dice: Dice) -> None:
        """Roll everything from one stream, which is much cheaper than seeding many."""
        self.dice = dice
        for runner in self.runners:
            runner.stride = runner.nerve = dice

    def zone_of(self, target: int) -> int:
        return BACK if target < 0 else self.runners[target - 1].zone

    def note(self, kind: BeatKind, who: int = 0, **details: object) -> None:
        if self.beats is not None:
            self.beats.append(Beat(kind, who, **details))  # type: ignore[arg-type]

    def check(self, kind: BeatKind, runner: Runner, bonus: int = 0) -> bool:
        """A Constitution check."""
        roll, need = runner.nerve.d(20), runner.constitution - runner.exhaustion + bonus
        if self.beats is not None:
            self.beats.append(Beat(kind, runner.number, roll <= need, roll, need))
        return roll <= need

    def as_round(self) -> Round:
        standings = [
            Standing(r.zone, r.hit_points, r.exhaustion, r.total, r.rolls, r.pace, r.out, r.surged)
            for r in self.runners
        ]
        order, beats = [runner.number for runner in self.order], self.beats or ()
        return Round(tuple(standings), tuple(order), tuple(beats), tuple(self.bats), self.swarm)


def moves_made(run: Round) -> list[tuple[int, str]]:
    """Who made which move: once each, though dropped peel has a beat for every victim."""
    return list({beat.who: beat.what for beat in run.beats if beat.kind == "move"}.items())
