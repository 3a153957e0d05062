"""A saved total, taken apart into everything that went into it."""

from collections.abc import Iterator
from typing import Literal

from attrs import evolve, frozen

from horsegame.engine.model.race import NO_KNACKS, Beat, Race, Standing
from horsegame.engine.model.rules.course import Band
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.knacks import lift

Knack = Literal["sections", "surge", "chase", "lead", "finish", "fury", "company"]
KNACKS: tuple[Knack, ...] = ("sections", "surge", "chase", "lead", "finish", "fury", "company")
Cause = Literal[
    "speed", "roll", "sprint", "ease", "tired", "wind", "heavy", "jump", "trick", "backfire",
]  # fmt: skip


@frozen
class Addend:
    cause: Cause | Knack
    amount: int
    move: str = ""
    """The trick, if it was one."""


@frozen
class RoundSums:
    band: Band
    """The totals that kept a racer in its zone."""
    terms: dict[int, tuple[Addend, ...]]
    """For each racer that rolled."""


def sums_of(race: Race, round_: int, rules: Rules) -> RoundSums:
    """Each runner's total and its parts, in a round that has been run, counted from 1."""
    field, run = Field(evolve(race, rounds=race.rounds[: round_ - 1]), rules), race.after(round_)
    band, terms = field.stretch.band, {}
    if field.track.rolled:
        band = field.stretch.band_around(int(run.standings[field.pacer.number - 1].total or 0))
    for runner in field.riders:
        standing = run.standings[runner.number - 1]
        if standing.rolls and standing.total is not None:
            found = _terms(field, runner, standing, run.beats)
            terms[runner.number] = tuple(term for term in found if term.amount)
    return RoundSums(band, terms)


def _terms(
    field: Field, runner: Runner, standing: Standing, beats: tuple[Beat, ...]
) -> Iterator[Addend]:
    stretch, (roll, *sprint) = field.stretch, standing.rolls
    failed = {beat.kind for beat in beats if beat.who == runner.number and not beat.ok}
    tired = stretch.tire(runner.exhaustion, "climb" in failed)
    yield Addend("speed", runner.movement)
    yield Addend("roll", roll)
    yield Addend("sprint", sum(sprint))
    yield from lifts_of(field, runner, standing.surged)
    drag = tired * stretch.terrain.drag
    at_the_pace = stretch.handicap("hold", runner.constitution, tired, 0)
    in_its_zone = stretch.handicap("hold", runner.constitution, tired, runner.zone)
    as_ridden = stretch.handicap(standing.pace, runner.constitution, tired, runner.zone)
    yield Addend("heavy", drag - at_the_pace)
    yield Addend("wind", at_the_pace - in_its_zone)
    yield Addend("ease", in_its_zone - as_ridden)
    yield Addend("tired", -drag)
    yield Addend("jump", -stretch.terrain.jump * ("jump" in failed))
    for beat in (beat for beat in beats if beat.kind == "move"):
        move = field.racing.moves[beat.what]
        if beat.ok and beat.target == runner.number:
            yield Addend("trick", -field.runners[beat.who - 1].slows(move), beat.what)
        elif not beat.ok and beat.who == runner.number and move.reach != "dropped":
            yield Addend("backfire", -move.backfires, beat.what)


def lifts_of(field: Field, runner: Runner, surging: bool) -> list[Addend]:
    """What each knack adds this round, found by trying the racer with that one alone."""
    knacks, terms = runner.knacks, []
    for name in KNACKS:
        runner.knacks = evolve(NO_KNACKS, **{name: getattr(knacks, name)})
        terms.append(Addend(name, lift(field, runner, surging)))
    runner.knacks = knacks
    return [term for term in terms if term.amount]
