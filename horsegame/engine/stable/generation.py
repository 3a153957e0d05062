"""Rolling up a new mount."""

from collections.abc import Iterable, Sequence
from itertools import count

from attrs import evolve

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Horse, Legs, OwnCard
from horsegame.engine.model.names import look_of
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.decks import deck_of

NUMERALS = {100: "C", 90: "XC", 50: "L", 40: "XL", 10: "X", 9: "IX", 5: "V", 4: "IV", 1: "I"}


def generate(
    key: str, species: str, rules: Rules, dice: Dice, exceptional: bool | None = None
) -> Horse:
    """A fresh mount. Its legs are rolled last, so that nothing on show depends on them."""
    kind = rules.species[species]
    horses = rules.horses
    scores = {attribute: dice.roll(horses.attribute) for attribute in ATTRIBUTES}
    horse_type = ""
    if kind.typed and horses.types:
        horse_type = dice.pick([*horses.types])
        scores[horses.types[horse_type]] += 1
    razzledazzle, gumption, moxie = scores.values()
    spirit = spirit_for(gumption, dice.roll(horses.spirit))
    aside = dice.aside()
    markings, quirks, age, birthday = _character(rules, aside)
    name = roll_name(rules, dice)
    colour = dice.pick(kind.colours)
    legs = roll_legs(species, rules, dice, exceptional)
    horse = Horse(
        id=key,
        name=name,
        species=species,
        colour=colour,
        razzledazzle=razzledazzle,
        gumption=gumption,
        moxie=moxie,
        spirit=spirit,
        max_spirit=spirit,
        legs=legs,
        type=horse_type,
        markings=markings,
        quirks=quirks,
        age=age,
        birthday=birthday,
        ground=aside.pick([*rules.racecraft.sections]) if rules.racecraft else "",
    )
    if rules.learning:  # A deck is read at a glance, so nothing of such a horse is hidden.
        return evolve(horse, revealed=True, cards=tuple(map(OwnCard, deck_of(horse, rules))))
    return horse


def _character(rules: Rules, dice: Dice) -> tuple[tuple[str, ...], tuple[str, ...], int, int]:
    """Roll a mount's markings, any quirk, its age and its birthday."""
    chance = rules.horses.marking_chance
    markings = tuple(mark for mark in rules.horses.markings if dice.percent(chance))
    quirks: tuple[str, ...] = ()
    if rules.character and rules.quirks and dice.percent(rules.character.born):
        quirks = (dice.pick([*rules.quirks]),)
    ageing = rules.ageing
    if not ageing:
        return markings, quirks, 0, 0
    return markings, quirks, dice.roll(ageing.age), dice.d(ageing.year)


def spirit_for(gumption: int, roll: int) -> int:
    """A new mount's maximum spirit, from its Gumption and its roll."""
    return max(1, roll + gumption // 2)


def roll_name(rules: Rules, dice: Dice) -> str:
    adjectives = dice.draw(rules.names.adjectives, dice.d(2))
    return " ".join([*adjectives, dice.pick(rules.names.nouns)])


def roll_hit_points(species: str, rules: Rules, dice: Dice) -> int:
    return dice.total(rules.species[species].hit_dice, rules.racing.hit_die)


def roll_legs(species: str, rules: Rules, dice: Dice, exceptional: bool | None = None) -> Legs:
    """Roll a mount's racing stats. Unless told, the dice say whether they are exceptional."""
    kind = rules.species[species]
    table = rules.exceptional
    hit_points = roll_hit_points(species, rules, dice)
    if exceptional is None:
        exceptional = dice.percent(table.chance)
    if not exceptional:
        return Legs(kind.movement, kind.dexterity, kind.constitution, hit_points)
    gains = dict.fromkeys(LEG_STATS, 0)
    gifted = (kind.only_exceptional,) if kind.only_exceptional else dice.pick(table.gifts)
    for stat in gifted:
        gains[stat] += dice.pick(table[stat]).gain
    faster, nimbler, hardier = gains.values()
    return Legs(
        kind.movement + faster, kind.dexterity + nimbler, kind.constitution + hardier, hit_points
    )


def is_exceptional(legs: Legs, species: str, rules: Rules) -> bool:
    """Whether the legs differ from that species' plain ones."""
    kind = rules.species[species]
    plain = kind.movement, kind.dexterity, kind.constitution
    return (legs.movement, legs.dexterity, legs.constitution) != plain


def names_in_play(state: State) -> list[str]:
    """The names of the stable's horses, the dealers' mounts, the stud, and any that are known."""
    offered = (offer.horse for offer in state.offers)
    visiting = [state.stud] if state.stud else []
    names = [horse.name for horse in (*state.horses.values(), *offered, *visiting)]
    return [*names, *state.past_names, *state.championship.rivalry.names]


def uniquely_named(horse: Horse, taken: Iterable[str]) -> Horse:
    """The horse, with a numeral after its name if that looks like one that is taken."""
    names = set(map(look_of, taken))
    if look_of(horse.name) not in names:
        return horse
    tries = (numbered(horse.name, n) for n in count(2))
    return evolve(horse, name=next(name for name in tries if look_of(name) not in names))


def told_apart(horse: Horse, taken: Sequence[str], rules: Rules) -> Horse:
    """The horse under a name that is not taken, with a noun of its own where that is a rule."""
    if not rules.customs.own_nouns:
        return uniquely_named(horse, taken)
    nouns = rules.names.nouns
    used = [noun for noun in nouns if any(name.endswith(f" {noun}") for name in taken)]
    for noun in used:
        if not horse.name.endswith(f" {noun}"):
            continue
        at = nouns.index(noun)
        for spare in nouns[at:] + nouns[:at]:
            if spare not in used:
                return evolve(horse, name=horse.name.removesuffix(noun) + spare)
    return uniquely_named(horse, taken)


def numbered(name: str, number: int) -> str:
    """A name with a numeral after it, as in "Dobbin II"."""
    return f"{name} {_roman(number)}"


def _roman(number: int) -> str:
    for value, letters in NUMERALS.items():
        if number >= value:
            return letters + _roman(number - value)
    return ""
