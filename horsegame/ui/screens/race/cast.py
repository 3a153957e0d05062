"""Who is in a race, as the screens speak of them: short names, and where their perks came from."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from attrs import evolve, field, frozen
from rich.cells import cell_len

from horsegame.campaign import Campaign
from horsegame.engine.championship.memory import Memory, RivalsView
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.nicknames import nicknames
from horsegame.engine.model.race import FINAL, PLAYER, Race, Racer
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.perks import Effect
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.entry import RaceStarted
from horsegame.engine.race.track import Track, lay_out
from horsegame.engine.view import View
from horsegame.history import history_of
from horsegame.ui.art.canvas import Colour
from horsegame.ui.art.likeness import likeness_of
from horsegame.ui.art.sprites import silks_of
from horsegame.ui.widgets.legs import Stakes, stakes_in

NAME_ROOM = 11
IN_A_RACE: tuple[Effect, ...] = (
    "movement", "dexterity", "constitution", "head-start", "edge", "ground", "all-rounder",
    "surge", "surge-cost", "free-surges", "chase", "leading", "finish", "fury", "company",
    "second-wind", "aim", "armour", "spite", "unseen",
)  # fmt: skip


class Billing(NamedTuple):
    """A race as its race card showed it."""

    race: Race
    untried: set[int]
    """The numbers of those whose legs were a guess."""


@frozen
class Cast:
    names: tuple[str, ...]
    """The racers' short names, in number order. No two are alike."""
    perks: dict[tuple[int, Effect], dict[str, int]] = field(factory=dict)
    """For a racer and an effect, what each brass, quirk or twist gives."""
    loves: dict[int, str] = field(factory=dict)
    twist: str = ""
    """The name of the cup's twist."""
    for_the_yard: bool = False
    """Whether the mortgage rides on the race."""
    stakes: Stakes | None = None
    """What hangs on it, if it is a leg of the Match."""
    people: int = 0
    """At the table, how many of the entrants have a person each. Otherwise, none."""
    season: str = ""
    """The season in which it is run, if it has one."""
    billing: Billing | None = None
    memory: Memory = field(factory=Memory)
    """What was remembered of the runners before the race. Outside a campaign it is empty."""
    seed: str = ""
    races_before: int = 0
    """The campaign's seed, and how many races it had run. They decide the commentary's lines."""

    def name(self, number: int) -> str:
        return self.names[number - 1]

    def source(self, number: int, effect: Effect) -> str:
        """The names of whatever gives a racer this effect."""
        return " & ".join(self.perks.get((number, effect), ()))


def cast_in(campaign: Campaign | None, race: Race, rules: Rules) -> Cast:
    """The cast of a race that has been started, whether it is being ridden or was run long ago."""
    if not campaign:
        return cast_of(race, rules)
    eve = _eve_of(campaign, race)
    cast = cast_of(race, rules, eve, campaign.view.nicknames)
    if not eve:
        return cast
    races_before = history_of(campaign).races_before(eve.turn)
    return evolve(cast, seed=campaign.seed, races_before=races_before)


def _eve_of(campaign: Campaign, race: Race) -> View | None:
    """Find the stable as it was when it entered the race.

    A race keeps only what its perks add up to, and not their names.
    """
    started = RaceStarted(race.fixture.id, race.entrants)
    with suppress(Refusal):  # The race can be shown without, and the next order will say why.
        history = history_of(campaign)
        if race.finished:
            turns = [past.turn for past in history.races() if past.course == race.course.name]
        else:
            turns = [campaign.view.turn]
        for turn in turns:
            for step in history.steps_of(turn):
                if started in step.events and step.row.parent:
                    eve = history.view_at(step.row.parent)
                    if eve.races.race_card(race.fixture.id, [])[0].fixture == race.fixture:
                        return eve
    return None


def cast_of(
    race: Race, rules: Rules, eve: View | None = None, called: dict[str, str] | None = None
) -> Cast:
    """The cast of a race. `eve` is the stable as it entered, and `called` has today's nicknames."""
    names = _names(race, rules, called or {})
    perks = {}
    loves = {}
    twist = rules.cups.twists.get(race.fixture.twist) if rules.cups else None
    mounts = {mount.id: mount for mount in eve.horses} if eve else {}
    for number, racer in enumerate(race.entrants, 1):
        if eve and racer.horse in mounts:
            loves[number] = mounts[racer.horse].ground
            for effect in IN_A_RACE:
                perks[number, effect] = eve.week.causes(effect, racer.horse, race.fixture)
    at_stake = bool(eve and eve.championship.mortgaged and race.fixture.id == FINAL)
    stakes = stakes_in(eve) if eve else None
    cast = Cast(names, perks, loves, twist.name if twist else "", at_stake, stakes)
    if not eve:
        return cast
    entered = [racer.horse for racer in race.entrants]
    billing = Billing(*eve.races.race_card(race.fixture.id, entered))
    memory = eve.of(RivalsView).memory_of(race)
    return evolve(cast, season=eve.season, billing=billing, memory=memory)


def cast_at_table(race: Race, rules: Rules, people: int) -> Cast:
    """The cast of a race at the table.

    A person goes by the start of their name, and a rival as it would if nobody ordered it.
    """
    called = {racer.horse: next(_choices(racer, 1)) for racer in race.entrants[people:]}
    for racer in race.entrants[:people]:
        fits = cell_len(racer.name) <= NAME_ROOM
        called[racer.horse] = short_name(racer.name if fits else racer.name.split()[0], NAME_ROOM)
    return Cast(_names(race, rules, called), people=people)


def _names(race: Race, rules: Rules, called: dict[str, str]) -> tuple[str, ...]:
    """A different short name for each racer.

    The player's have first choice, and then those whose whole name fits.
    """
    racers = race.racers
    ours = len(race.entrants)
    given: dict[int, str] = {}
    for n in sorted(range(len(racers)), key=lambda n: (n >= ours, " " in racers[n].name)):
        racer = racers[n]
        choices = list(_choices(racer, len(racers)))
        if n < ours:
            own = called.get(racer.horse) or nicknames((racer.name,), rules.names.nouns)[0]
            choices.insert(0, own)
        taken = {name.casefold() for name in given.values()}
        given[n] = next(name for name in choices if name.casefold() not in taken)
    return tuple(given[n] for n in range(len(racers)))


def _choices(racer: Racer, spare: int) -> Iterator[str]:
    """Short names for a racer, the best first, ending in `spare` numbered ones.

    Kin go by their first names, and so does a league's mount whose last is taken.
    """
    kin = racer.side not in ("", PLAYER) and cell_len(racer.name) > NAME_ROOM
    name = racer.name
    if kin:
        name = name.removesuffix(racer.side).strip() or name
    usual = short_name(name, NAME_ROOM)
    yield usual
    if len(words := name.split()) > 1:
        yield short_name(words[0], NAME_ROOM - 3) + f" {words[-1][0]}."
    for n in range(2, spare + 2):
        yield f"{short_name(usual, NAME_ROOM - 3)} {n}"


def track_of(race: Race, rules: Rules) -> Track:
    pacer = next(racer for racer in race.racers if racer.pacer)
    return lay_out(race.course, pacer.legs.movement, rules.racing)


def ours_in(race: Race) -> range:
    """The numbers of the player's racers."""
    return range(1, len(race.entrants) + 1)


def champion_in(race: Race) -> int | None:
    """The number of the family's champion, which follows the pacer wherever its rule holds."""
    if race.fixture.rule is None or len(race.fixture.rivals) < 2:
        return None
    return len(race.entrants) + 2


def jacket_in(race: Race, number: int) -> Colour:
    """The colour that a racer's rider wears."""
    jacket, _cap = silks_of(likeness_of(race.racers[number - 1]), number)
    return jacket


def at_the_lake(race: Race) -> bool:
    return race.fixture.id == FINAL or "Lake" in race.course.name.split()
