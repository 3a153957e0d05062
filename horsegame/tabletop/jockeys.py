"""The people in a race at the table, and the mounts that they bring."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve, frozen

from horsegame.content.errors import ContentError, one_of
from horsegame.content.vocabulary import gear_in
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Horse, Legs
from horsegame.engine.model.names import look_of
from horsegame.engine.model.nicknames import nicknames
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted
from horsegame.engine.stable.generation import generate, roll_legs
from horsegame.engine.views.mounts import Mount

FEWEST = 2
MOST = 6


@frozen
class Jockey:
    name: str
    legs: Legs
    species: str
    colour: str
    gear: tuple[str, ...] = ()
    side: str = ""
    """Empty for one who rides alone."""
    mount: str = ""
    """Its nickname, if it came with one."""
    type: str = ""
    markings: tuple[str, ...] = ()
    deck: str = ""
    """The ready-made deck that it races with. With none, it has a plain one from its Speed."""
    coded: Horse | None = None
    """The horse, if it came from a code. Its own deck takes the place of a plain one."""


def on_a_rolled_mount(name: str, species: str, rules: Rules, dice: Dice) -> Jockey:
    """Return a jockey on a new mount, which is always exceptional, like a racing dealer's."""
    horse = generate("rolled", species, rules, dice, exceptional=True)
    jockey = Jockey(name, horse.legs, species, horse.colour)
    (nickname,) = nicknames((horse.name,), rules.names.nouns)
    return evolve(jockey, mount=nickname, type=horse.type, markings=horse.markings)


def on_a_borrowed_mount(name: str, mount: Mount, rules: Rules, dice: Dice) -> Jockey:
    """Return a jockey on a campaign's mount.

    An untried mount is rolled for afresh, so that its campaign's secret is kept.
    """
    if not mount.adult:
        raise Refusal("too-young", f"{mount.name} is a foal, and too young to race.")
    if mount.species not in rules.species:
        raise Refusal("bad-rider", f"The {rules.name} rules have no {mount.species} to race.")
    legs = mount.legs or roll_legs(mount.species, rules, dice)
    jockey = Jockey(name, legs, mount.species, mount.colour)
    return evolve(jockey, mount=mount.nickname, type=mount.type, markings=mount.markings)


def on_a_coded_mount(name: str, horse: Horse, rules: Rules) -> Jockey:
    """Return a jockey on the horse from a champion code."""
    if horse.species not in rules.species:
        raise Refusal("bad-rider", f"The {rules.name} rules have no {horse.species} to race.")
    jockey = Jockey(name, horse.legs, horse.species, horse.colour, coded=horse)
    (nickname,) = nicknames((horse.name,), rules.names.nouns)
    return evolve(jockey, mount=nickname, type=horse.type, markings=horse.markings)


def fastest_first(mounts: Sequence[Mount]) -> list[Mount]:
    """Return the tried mounts from the fastest down, then the untried, and foals last."""

    def rank(mount: Mount) -> tuple[int, ...]:
        legs = mount.legs or Legs(0, 0, 0)
        return mount.adult, legs.movement, legs.dexterity + legs.constitution

    return sorted(mounts, key=rank, reverse=True)


def gear_text(gear: Sequence[str]) -> str:
    return ", ".join(counted(n, item) if n > 1 else item for item, n in Counter(gear).items())


def check_jockeys(jockeys: Sequence[Jockey], rules: Rules) -> None:
    check_count(len(jockeys))
    for n, jockey in enumerate(jockeys):
        check_name_is_free(jockey.name, jockeys[:n])
        try:
            one_of(jockey.species, rules.species, (jockey.name, "species"))
            for item in jockey.gear:
                one_of(item, gear_in(rules), (jockey.name, "gear"))
        except ContentError as error:
            raise Refusal("bad-rider", str(error)) from None


def check_count(riders: int) -> None:
    if not FEWEST <= riders <= MOST:
        reason = f"A race at the table takes {FEWEST} to {MOST} riders, not {riders:,}."
        raise Refusal("bad-rider", reason)


def check_name_is_free(name: str, others: Sequence[Jockey]) -> None:
    if any(look_of(name) == look_of(other.name) for other in others):
        raise Refusal("bad-rider", f"Two riders are called '{name}'.")
