"""Foals, and the champion who visits."""

from typing import Literal

from horsegame.engine.commands import Command, Events, Table, need_action, need_adult, take_action
from horsegame.engine.dice import Dice
from horsegame.engine.events import Event, HorsePayment, Telling, tagged
from horsegame.engine.horse import ATTRIBUTES, LEG_STATS, Ancestor, Attribute, Horse, Legs, LegStat
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.records import changed, record
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.stable.ageing import week_of_year
from horsegame.engine.stable.generation import generate, names_in_play, spirit_for, uniquely_named
from horsegame.engine.stable.prices import known_price
from horsegame.engine.stable.quirks import inherited_quirks
from horsegame.engine.stable.roster import join
from horsegame.engine.stable.stalls import make_room, need_room
from horsegame.engine.state import State

Heritable = Literal[Attribute, LegStat]
HERITABLE: tuple[Heritable, ...] = (*ATTRIBUTES, *LEG_STATS)
GENERATIONS_KEPT = 3


@tagged("stud-arrived")
@record
class StudArrived(Event):
    horse: Horse

    def apply(self, state: State) -> State:
        return changed(state, stud=self.horse)


@tagged("foal-bred")
@record
class FoalBred(HorsePayment):
    account = "breeding"
    parents: tuple[str, ...]

    def apply(self, state: State) -> State:
        state = super().apply(state)
        for parent in self.parents:
            if parent in state.horses:
                state = state.housing(changed(state.horses[parent], foaled=state.turn))
            elif state.stud:
                state = changed(state, stud=changed(state.stud, foaled=state.turn))
        return state

    def tell(self, state: State, rules: Rules) -> Telling:
        parents = " and ".join(parent.name for parent in state.horses[self.horse].parents)
        return Telling(f"was bred from {parents}", self.horse)


@record
class Breed(Command):
    """Breed two adults. `best` names the stat passed on whole, where the rules allow one."""

    first: str
    second: str
    best: Heritable | None = None

    def parents(self, state: State) -> tuple[Horse, Horse]:
        first, second = (
            state.stud if state.stud and key == state.stud.id else need_adult(state, key)
            for key in (self.first, self.second)
        )
        return first, second

    def cost(self, state: State, rules: Rules) -> int:
        visiting = state.stud and state.stud.id in (self.first, self.second)
        return rules.breeding.fee + (stud_fee(state, rules) if visiting else 0)

    def check(self, state: State, rules: Rules) -> None:
        first, second = self.parents(state)
        if first.id == second.id:
            raise Refusal("one-parent", "A foal needs two parents.")
        if rules.species[first.species].breed != rules.species[second.species].breed:
            raise Refusal("wrong-species", "They are different species, and just good friends.")
        for parent in (first, second):
            if parent.foaled == state.turn:
                raise Refusal("already-foaled", f"{parent.name} has had a foal this week.")
        if self.best is not None and not rules.breeding.passes_best:
            raise Refusal("no-such-rule", "Under these rules every stat is averaged.")
        if self.best not in (None, *HERITABLE):
            raise Refusal("bad-stat", f"A foal cannot inherit {self.best!r}.")
        need_action(state, "acquire")
        need_room(state, rules, self.cost(state, rules))

    def decide(self, table: Table) -> Events:
        state, rules = table.state, table.rules
        first, second = sorted(self.parents(state), key=lambda parent: parent.id)
        # A parent has one foal a turn, so its place in the yard tells this foal from the rest.
        stall = min(list(state.horses).index(p.id) for p in (first, second) if p.id in state.horses)
        key = f"foal/{state.turn}/{stall + 1}"
        while key in state.horses or key in state.stolen:
            key += "b"
        dice = table.dice("foal", f"{first.id}+{second.id}")
        foal = foal_of(key, first, second, self.best, state, rules, dice)
        foal = _taking_after(foal, (first, second), rules, table.dice("likeness", key))
        yield from take_action(state, "acquire")
        yield from make_room(table)
        yield join(
            table, newborn(foal, debut_for((first, second), state, rules), state, rules), "born"
        )
        yield FoalBred(-self.cost(state, rules), key, (first.id, second.id))


def debut_for(parents: tuple[Horse, ...], state: State, rules: Rules) -> int:
    sooner = min(bonus("debut", state, rules, parent) for parent in parents)
    return state.turn + max(min(1, rules.breeding.debut), rules.breeding.debut + sooner)


def newborn(foal: Horse, debut: int, state: State, rules: Rules) -> Horse:
    return changed(foal, debut=debut, age=0, birthday=week_of_year(state.turn, rules))


def _taking_after(foal: Horse, parents: tuple[Horse, Horse], rules: Rules, dice: Dice) -> Horse:
    """Each marking is had, or lacked, as by one of the parents or the stranger."""
    markings = (m for m in rules.horses.markings if m in dice.pick((*parents, foal)).markings)
    return changed(
        foal, markings=tuple(markings), quirks=inherited_quirks(parents, rules, dice) or foal.quirks
    )


def foal_species(first: Horse, second: Horse, rules: Rules) -> str:
    return first.species if first.species == second.species else rules.species[first.species].breed


def stat_of(horse: Horse, stat: Heritable) -> int:
    value: int = getattr(horse.legs if stat in LEG_STATS else horse, stat)
    return value


def inherit(stat: Heritable, values: list[int], whole: bool, species: str, rules: Rules) -> int:
    """A foal's stat, from its two parents' and the stranger's."""
    kind = rules.species[species]
    if stat in LEG_STATS and kind.only_exceptional not in (None, stat):
        plain: int = getattr(kind, stat)
        return plain
    if whole:
        return max(values)
    return 2 * round(sum(values) / 6) if stat == "dexterity" else round(sum(values) / 3)


def bred_up(
    stat: Heritable,
    value: int,
    whole: bool,
    parents: tuple[Horse, Horse],
    state: State,
    rules: Rules,
) -> int:
    """What good parents and a bloodline add. Every second generation raises the limit by one."""
    generation, blood = max(parent.generation for parent in parents), rules.bloodlines
    gain = blood.gain * (2 if stat == "dexterity" else 1) if blood and whole and generation else 0
    if stat in ATTRIBUTES:
        gain += max(bonus("foal", state, rules, parent) for parent in parents)
    elif rules.species[foal_species(*parents, rules)].only_exceptional not in (None, stat):
        return value
    limit = rules.advancement.highest
    limit = (
        min(blood.highest, limit + generation // 2 + 2 * (stat == "movement")) if blood else limit
    )
    return max(1, min(value + gain, max(value, limit - limit % 2 * (stat == "dexterity"))))


def foal_of(
    key: str,
    first: Horse,
    second: Horse,
    best: Heritable | None,
    state: State,
    rules: Rules,
    dice: Dice,
) -> Horse:
    species = foal_species(first, second, rules)
    # Drawn first: the stranger's hidden legs take a varying number of rolls.
    after, spirit_roll = dice.d(3), dice.roll(rules.horses.spirit)
    third = generate(key, species, rules, dice)
    three = first, second, third
    stats = {}
    for stat in HERITABLE:
        value = inherit(stat, [stat_of(h, stat) for h in three], stat == best, species, rules)
        stats[stat] = bred_up(stat, value, stat == best, (first, second), state, rules)
    spirit, looks = spirit_for(stats["gumption"], spirit_roll), three[after - 1]
    return changed(
        third,
        razzledazzle=stats["razzledazzle"],
        gumption=stats["gumption"],
        moxie=stats["moxie"],
        legs=Legs(
            stats["movement"], stats["dexterity"], stats["constitution"], third.legs.hit_points
        ),
        spirit=spirit,
        max_spirit=spirit,
        generation=max(first.generation, second.generation) + 1,
        colour=looks.colour,
        type=third.type and (looks.type or third.type),
        parents=tuple(
            Ancestor(p.name, p.species, p.colour, _pruned(p.parents, GENERATIONS_KEPT - 1))
            for p in (first, second)
        ),
    )


def _pruned(line: tuple[Ancestor, ...], generations: int) -> tuple[Ancestor, ...]:
    if not generations:
        return ()
    return tuple(changed(a, parents=_pruned(a.parents, generations - 1)) for a in line)


def stud_fee(state: State, rules: Rules) -> int:
    if not state.stud or not rules.stud:
        return 0
    return rules.stud.fee + known_price(state.stud, rules) // rules.stud.price_divisor


def bring_stud(table: Table) -> Events:
    state, stud = table.state, table.rules.stud
    if stud and (state.turn - 1) % stud.season == 0:
        dice = table.dice("stud")
        champion = generate(f"stud/{state.turn}", stud.species, table.rules, dice, exceptional=True)
        yield StudArrived(uniquely_named(changed(champion, revealed=True), names_in_play(state)))
