"""A race as it is saved: who ran, and what happened in each round."""

from typing import Literal

from attrs import evolve, field, frozen

from horsegame.engine.model.horse import Attribute, Legs
from horsegame.engine.model.rules.course import Course, Style
from horsegame.engine.model.rules.strides import Bylaw, Stride

Pace = Literal["hold", "sprint", "shortcut", "ease"]
Tactic = Literal[Style, "random", "highest", "searching"]
"""How a racer is ridden. Those that are not a `Style` need cards."""
Out = Literal["pulled-up", "disqualified"]
PLAYER, FINAL = "player", "final"
FRONT, BACK = 2, -2
STANDING_FOR = "~"
"""In the id of a racer that came from a code, this comes before the id that it had at home."""


def zone_after(zone: int, step: int) -> int:
    """The zone that a step leads to. A step that would leave the five zones is lost."""
    return zone + step if BACK <= zone + step <= FRONT else zone


@frozen
class Order:
    """A rider's choice for one round. Racers are numbered from 1, and bats from -1 down."""

    pace: Pace = "hold"
    move: str | None = None
    target: int = 0
    surge: bool = False
    card: int | None = None
    """The id of the card to play. With none, the head lad chooses."""
    dig: int | None = None
    """The id of a card to change for another. The round then waits for a new order."""


@frozen
class Knacks:
    """What a racer brings besides its legs, under racecraft."""

    sections: dict[str, int] = field(factory=dict, hash=False)
    """Added to its total on each kind."""
    tricks: dict[str, int] = field(factory=dict, hash=False)
    """Added to what a trick of each reach costs its victim."""
    surge: int = 0
    surge_costs: tuple[int, ...] = ()
    """The spirit that each surge takes, for as many as it can afford."""
    head_start: int = 0
    chase: int = 0
    lead: int = 0
    finish: int = 0
    fury: int = 0
    company: int = 0
    second_wind: int = 0
    armour: int = 0
    aim: int = 0
    unseen: bool = False


NO_KNACKS = Knacks()


@frozen
class Racer:
    name: str
    colour: str
    legs: Legs
    species: str = "horse"
    side: str = ""
    """Empty for a racer who rides alone."""
    style: Tactic = "late"
    pacer: bool = False
    gear: tuple[str, ...] = ()
    horse: str = ""
    """Its id, if it is the stable's, a regular or a family's champion."""
    exhaustion: int = 0
    type: str = ""
    markings: tuple[str, ...] = ()
    stable: str = ""
    """The rival stable that it runs for, if any."""
    knacks: Knacks = NO_KNACKS
    deck: tuple[Stride, ...] = ()
    """In a race with cards. A card's id is its place here, counted from 1."""
    bylaws: tuple[Bylaw, ...] = ()
    """The rules that hold for its cards alone, such as its stable's brasses."""
    digs: int = 0
    """How many more times than others it may dig deep."""


@frozen
class Part:
    """One named part of a total."""

    cause: str
    """A word of `reckoning.CAUSES`, the id of a move, or the name of a bylaw."""
    amount: int


@frozen
class Held:
    """A rider's cards, and what is waiting for the next of them. The draw pile has no order."""

    hand: tuple[int, ...] = ()
    """Empty where it is a secret."""
    spent: tuple[int, ...] = ()
    digs: int = 0
    """How many more times it may change a card."""
    dug: int = 0
    played: int = 0
    """The id of the card that it has just played."""
    parts: tuple[Part, ...] = ()
    """What that card's total was made of."""
    run: int = 0
    """How many of that card's suit it has played in a row."""
    step: int = 0
    """Whether it has just gone up a zone, stayed or gone down: 1, 0 or -1."""
    lasting: tuple[int, ...] = ()
    """The cards whose moves hold for the rest of the race."""
    tricks: int = 0
    """How many of its cards have hindered a rival."""
    carried: int = 0
    doubled: bool = False
    slowed: int = 0
    forced: bool = False
    unsheltered: bool = False


@frozen
class Dig:
    """A card that one of the entrants changed, before a round."""

    round: int
    """How many had been run."""
    who: int
    card: int
    drawn: int


@frozen
class Standing:
    """One racer as a round ends."""

    zone: int
    hit_points: int
    exhaustion: int = 0
    total: float | None = None
    rolls: tuple[int, ...] = ()
    pace: Pace = "hold"
    out: Out | None = None
    surged: bool = False
    held: Held | None = None
    """In a race with cards, where `hit_points` is the mount's spirit."""


BeatKind = Literal[
    "move", "caught", "disqualified", "ambush", "arrow", "bite", "slain", "pulled-up",
    "climb", "snag", "jump", "shortcut", "squeeze",
    "dig", "kick", "tailed-off", "clause",
]  # fmt: skip


@frozen
class Beat:
    """One incident in a round, with the d20 behind it."""

    kind: BeatKind
    who: int = 0
    ok: bool = False
    """A check was passed, or an attack hit."""
    roll: int = 0
    need: int = 0
    target: int = 0
    what: str = ""
    amount: int = 0


@frozen
class Round:
    standings: tuple[Standing, ...]
    order: tuple[int, ...]
    """The numbers of those still racing, leader first."""
    beats: tuple[Beat, ...] = ()
    bats: tuple[int, ...] = ()
    """Each bat's hit points."""
    swarm: str = ""
    paces: tuple[int, ...] = ()
    grounds: tuple[Attribute | None, ...] = ()
    """In a race with cards, the pacer's card and the suit for every round, as they now stand."""


@frozen
class Fixture:
    """A race on offer."""

    id: str
    course: Course
    rivals: tuple[Racer, ...]
    fee: int = 0
    purse: tuple[int, ...] = ()
    renown: int = 0
    stakes: bool = False
    """The losing side forfeits a mount."""
    twist: str = ""
    paces: tuple[int, ...] = ()
    """The pacer's card for each round. A race that has none is run with dice."""
    rule: Bylaw | None = None
    """A family's rule, which binds everybody."""


@frozen
class Race:
    fixture: Fixture
    entrants: tuple[Racer, ...]
    rounds: tuple[Round, ...] = ()
    deal: Round | None = None
    """The starting line of a race with cards, once the hands have been dealt."""
    digs: tuple[Dig, ...] = ()

    @property
    def with_cards(self) -> bool:
        return bool(self.fixture.paces)

    @property
    def course(self) -> Course:
        return self.fixture.course

    @property
    def racers(self) -> tuple[Racer, ...]:
        """Everyone in number order, the player's first."""
        return self.entrants + self.fixture.rivals

    @property
    def is_final(self) -> bool:
        """Whether this is the final.

        There is nothing after it to save spirit for, so its chances count every surge.
        """
        return self.fixture.id == FINAL

    @property
    def finished(self) -> bool:
        return len(self.rounds) >= self.course.rounds

    def after(self, rounds: int) -> Round:
        """How things stood after this many rounds; after none, the starting line."""
        if rounds:
            return self.rounds[rounds - 1]
        if self.deal:
            return self.deal
        racers = self.racers
        start = tuple(
            Standing(each.knacks.head_start, each.legs.hit_points, each.exhaustion)
            for each in racers
        )
        # The front zone first, and the pacer first within its zone.
        order = sorted(range(len(racers)), key=lambda n: (-start[n].zone, not racers[n].pacer))
        return Round(start, tuple(n + 1 for n in order))

    def cut_to(self, rounds: int, dug: bool = False) -> "Race":
        """The race after this many rounds. If `dug`, it is after any digging for the next."""
        last = rounds if dug else rounds - 1
        digs = tuple(dig for dig in self.digs if dig.round <= last)
        return evolve(self, rounds=self.rounds[:rounds], digs=digs)

    @property
    def latest(self) -> Round:
        return self.after(len(self.rounds))

    def side_of(self, number: int) -> list[int]:
        """The numbers of this racer and of any who ride with it."""
        side = self.racers[number - 1].side
        if not side:
            return [number]
        return [other for other, racer in enumerate(self.racers, 1) if racer.side == side]

    def surges_of(self, number: int) -> int:
        """How many times this racer has surged."""
        return sum(run.standings[number - 1].surged for run in self.rounds)

    def place_of(self, number: int) -> int | None:
        """This racer's place as things stand, or None if it is out of the race."""
        order = self.latest.order
        return order.index(number) + 1 if number in order else None
