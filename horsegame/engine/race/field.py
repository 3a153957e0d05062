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
    """A racer as it stands during a round."""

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
        """What comes off this round's total. Its knacks may take that below zero."""
        self.step = 0
        """The zone that it gains or loses this round: 1, 0 or -1."""
        self.rank = 0.0
        """Its place within its zone: its total, with none last, and a roll-off."""
        # Two sets of dice, so that being shoved or shot at never changes a movement roll.
        self.stride = self.nerve = _UNROLLED

    def wound(self, damage: int) -> None:
        self.hit_points = max(0, self.hit_points - damage)

    def exhaustion_after(self, stretch: Stretch) -> int:
        """Its exhaustion once it has ridden this section at its present pace."""
        if has_second_wind(self.knacks.second_wind, self.pace, self.zone):
            return self.exhaustion
        return stretch.exhaustion_after(self.pace, self.exhaustion)

    def slows(self, move: Move) -> int:
        """What its trick costs the victim."""
        if not move.slows:
            return 0
        return max(0, move.slows + self.knacks.tricks.get(move.reach, 0))


class Field:
    """A race in progress. Set `beats` to a list to have a round's incidents recorded."""

    RUNNER = Runner

    def __init__(self, race: Race, rules: Rules) -> None:
        self.racing = rules.racing
        self.runners: list[Runner] = []
        kits: dict[str, dict[str, int]] = {}
        for number, racer in enumerate(race.racers, 1):
            kit: dict[str, int] = defaultdict(int)
            if racer.side:  # A side shares one kit.
                kit = kits.setdefault(racer.side, kit)
            for item in racer.gear:
                kit[item] += 1
            self.runners.append(self.RUNNER(number, racer, kit, rules))
            if racer.pacer:
                self.pacer = self.runners[-1]
        self.track = lay_out(race.course, self.pacer.movement, rules.racing)
        self._rounds = len(self.track.stretches)
        self._stretches = self.track.stretches + self.track.stretches[-1:]  # And past the line.
        self.riders = [runner for runner in self.runners if not runner.pacer]
        self.turn_to(0)
        self.order = sorted([self.pacer, *self.riders], key=lambda runner: -runner.zone)
        """Those still racing, leader first."""
        self.bats: list[int] = []
        """Each bat's hit points."""
        self.swarm = ""
        """The ambush that the bats came from."""
        self.dice = _UNROLLED
        self.beats: list[Beat] | None = None
        if race.rounds:
            self._resume(race)

    def _resume(self, race: Race) -> None:
        """Put everyone where the race's last saved round left them."""
        last = race.latest
        self.turn_to(len(race.rounds))
        self.order = [self.runners[number - 1] for number in last.order]
        self.bats = list(last.bats)
        self.swarm = last.swarm
        for runner, standing in zip(self.runners, last.standings, strict=True):
            runner.zone = standing.zone
            runner.out = standing.out
            runner.hit_points = standing.hit_points
            runner.exhaustion = standing.exhaustion
            if runner.knacks.surge:
                runner.surges = race.surges_of(runner.number)
        for run in race.rounds:
            if not run.beats:
                continue
            for number, move in moves_made(run):
                if self.racing.moves[move].spent:
                    self.runners[number - 1].kit[move] -= 1

    def restart(self, racers: tuple[Racer, ...]) -> None:
        """Go back to the starting line with new hit points.

        That is much cheaper than a new field.
        """
        self.turn_to(0)
        self.order = [self.pacer, *self.riders]
        self.bats = []
        self.swarm = ""
        for runner in self.riders:
            runner.kit.clear()
        for runner in self.riders:
            racer = racers[runner.number - 1]
            runner.zone = 0
            runner.out = None
            runner.exhaustion = racer.exhaustion
            runner.slowed = 0
            runner.hit_points = self.dice.total(runner.hit_dice, self.racing.hit_die)
            for item in racer.gear:
                runner.kit[item] += 1

    def turn_to(self, round_: int) -> None:
        """Make this round, counted from 0, the next to be run."""
        self.round = round_
        self.rounds_left = self._rounds - round_
        self.stretch = self._stretches[round_]

    def share(self, dice: Dice) -> None:
        """Roll everything from one stream, which is much cheaper than seeding many."""
        self.dice = dice
        for runner in self.runners:
            runner.stride = runner.nerve = dice

    def zone_of(self, target: int) -> int:
        """The zone of a racer or a bat. Bats have negative numbers, and stay at the back."""
        return BACK if target < 0 else self.runners[target - 1].zone

    def note(self, kind: BeatKind, who: int = 0, **details: object) -> None:
        """Record an incident, if incidents are being recorded."""
        if self.beats is not None:
            self.beats.append(Beat(kind, who, **details))  # type: ignore[arg-type]

    def check(self, kind: BeatKind, runner: Runner, bonus: int = 0) -> bool:
        """Make a Constitution check, and say whether it was passed."""
        roll = runner.nerve.d(20)
        need = runner.constitution - runner.exhaustion + bonus
        if self.beats is not None:
            self.beats.append(Beat(kind, runner.number, roll <= need, roll, need))
        return roll <= need

    def as_round(self) -> Round:
        """The round that has just been run, as it is saved."""
        standings = [
            Standing(r.zone, r.hit_points, r.exhaustion, r.total, r.rolls, r.pace, r.out, r.surged)
            for r in self.runners
        ]
        order = tuple(runner.number for runner in self.order)
        beats = tuple(self.beats or ())
        return Round(tuple(standings), order, beats, tuple(self.bats), self.swarm)


def moves_made(run: Round) -> list[tuple[int, str]]:
    """Who made which move: once each, though dropped peel has a beat for every victim."""
    moves = {beat.who: beat.what for beat in run.beats if beat.kind == "move"}
    return list(moves.items())
