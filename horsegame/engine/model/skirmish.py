"""Fights and expeditions as they are saved."""

from typing import Literal

from attrs import evolve, frozen

from horsegame.engine.model.rules.skirmish import Dungeon, Place

Severity = Literal["significant", "minor", "none"]
Outcome = Literal["won", "lost", "draw", "retreat"]
"""From the first side's point of view."""
SUITS = "♠♥♣♦"
VALUES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK = range(len(SUITS) * len(VALUES))


@frozen
class Hit:
    """A damage card, and what came of it."""

    card: int
    place: Place
    severity: Severity
    scar: bool = False
    armour_roll: int = 0
    turned: bool = False
    """Armour made it less than it was."""

    @property
    def face(self) -> str:
        """The card as it is printed, such as Q♠."""
        suit, value = divmod(self.card, len(VALUES))
        return VALUES[value] + SUITS[suit]

    def __str__(self) -> str:
        harm = {"significant": "a significant wound", "minor": "a minor wound", "none": "no harm"}
        text = f"{harm[self.severity]} to the {self.place}"
        if self.turned:
            text += ", thanks to armour"
        if self.scar:
            text += ", and a scar"
        return text


@frozen
class Fighter:
    name: str
    creature: str
    strength: int
    skill: int
    morale: int
    weapon: str | None = None
    missile: str | None = None
    armour: str | None = None
    rear: bool = False
    holds_back: bool = False
    wounds: int = 0
    """Strength lost."""
    tally: int = 0
    """Minor wounds."""
    scars: tuple[Place, ...] = ()
    id: str = ""
    """Set for a stable hand."""
    wage: int = 0
    mending: int = 0
    """Weeks towards the next point of Strength."""
    named: bool = False
    """Its name was written for it, and is not just its kind and number."""

    @property
    def power(self) -> int:
        return self.strength - self.wounds + self.skill

    @property
    def out(self) -> bool:
        """Whether its wounds have put it out of the fight."""
        return self.wounds >= self.strength or self.tally >= self.power

    def after(self, hit: Hit) -> "Fighter":
        """This fighter once it has taken the hit."""
        wounds = self.wounds + 1 if hit.severity == "significant" else self.wounds
        tally = self.tally + 1 if hit.severity == "minor" else self.tally
        scars = (*self.scars, hit.place) if hit.scar else self.scars
        return evolve(self, wounds=min(self.strength, wounds), tally=tally, scars=scars)


@frozen
class Blow:
    """One attack. Fighters are numbered from 0, the first side's first."""

    who: int
    target: int
    weapon: str
    roll: int
    need: int
    hit: Hit | None = None


@frozen
class Nerve:
    """A morale check."""

    side: int
    roll: int
    need: int


@frozen
class Bout:
    """One round of a fight."""

    blows: tuple[Blow, ...] = ()
    moved_up: tuple[int, ...] = ()
    nerves: tuple[Nerve, ...] = ()
    volley: bool = False
    outcome: Outcome | None = None
    dead: tuple[int, ...] = ()


@frozen
class Fight:
    fighters: tuple[Fighter, ...]
    """As they are now."""
    ours: int
    """How many of them are the first side."""
    bouts: tuple[Bout, ...] = ()

    @property
    def outcome(self) -> Outcome | None:
        return self.bouts[-1].outcome if self.bouts else None

    def side(self, side: int) -> range:
        """The numbers of the fighters on side 0 or side 1."""
        return range(self.ours, len(self.fighters)) if side else range(self.ours)

    def after(self, bout: Bout) -> "Fight":
        """This fight once the round has been fought."""
        fighters = list(self.fighters)
        for number in bout.moved_up:
            fighters[number] = evolve(fighters[number], rear=False)
        for blow in bout.blows:
            if blow.hit:
                fighters[blow.target] = fighters[blow.target].after(blow.hit)
        return evolve(self, fighters=tuple(fighters), bouts=(*self.bouts, bout))


@frozen
class Encounter:
    """Foes who must be answered before anything else is done."""

    name: str
    foes: tuple[Fighter, ...]
    toll: int | None = None
    """Set for a raid: what they would take to go away."""


@frozen
class Expedition:
    dungeon: Dungeon
    party: tuple[str, ...]
    at: int = 0
    visited: tuple[int, ...] = (0,)
    cleared: tuple[int, ...] = (0,)

    @property
    def frontier(self) -> list[int]:
        """The rooms one door beyond those that are safe."""
        doors = (door for room in self.cleared for door in self.dungeon.rooms[room].doors)
        return [door for door in dict.fromkeys(doors) if door not in self.cleared]

    @property
    def coins(self) -> int:
        """The coins found so far."""
        return sum(self.dungeon.rooms[room].coins for room in self.cleared)
