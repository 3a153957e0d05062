"""Rolling a horse, a dealer, a course or an encounter, by the game's own tables."""

from typing import NamedTuple, cast

from attrs import evolve

from horsegame.content.lending import with_lent_tables
from horsegame.content.troops import WrittenFight, WrittenSide
from horsegame.engine.model.dice import Dice, Roll
from horsegame.engine.model.limits import LONGEST_NAME
from horsegame.engine.model.race import Racer
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.course import Course, CourseRival, Style
from horsegame.engine.model.rules.skirmish import Dungeon, Troop
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import Fighter
from horsegame.engine.model.state import Offer
from horsegame.engine.skirmish.dungeons import generate_dungeon, generate_encounter
from horsegame.engine.skirmish.expeditions import plans_in
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.troops import gang_of, headcount, muster
from horsegame.engine.stable.dealers import make_offer, pick_species
from horsegame.engine.stable.generation import uniquely_named
from horsegame.quick_play import loaned_hands, quick_fixture

THREAT = Roll(2, 4, 4)
"""What the foes count for. The four hands come to 8, before their kit."""


class Stock(NamedTuple):
    dealer: str
    offers: list[Offer]


def roll_dealer(rules: Rules, dice: Dice) -> Stock:
    if not (names := [name for name, each in rules.market.dealers.items() if each.mounts]):
        raise Refusal("no-such-rule", f"The {rules.name} rules have no dealers.")
    name = dice.pick(names)
    offers: list[Offer] = []
    for slot in range(rules.market.dealers[name].mounts):
        offer = make_offer("rolled", name, pick_species(not slot, rules, dice), rules, dice)
        taken = (each.horse.name for each in offers)
        offers.append(evolve(offer, horse=uniquely_named(offer.horse, taken)))
    return Stock(name, offers)


def roll_course(rules: Rules, dice: Dice) -> Course:
    """Roll a course, with its field written in as its own rivals."""
    fixture = quick_fixture(None, rules, dice)
    return evolve(fixture.course, rivals=tuple(map(_as_rival, fixture.rivals)))


def _as_rival(racer: Racer) -> CourseRival:
    return CourseRival(
        name=racer.name,
        movement=racer.legs.movement,
        dexterity=racer.legs.dexterity,
        constitution=racer.legs.constitution,
        species=racer.species,
        colour=racer.colour,
        style=cast(Style, racer.style),  # A rolled course is for dice.
        pacer=racer.pacer,
        side=racer.side or None,
        gear=racer.gear,
    )


def roll_dungeon(rules: Rules, dice: Dice) -> Dungeon:
    return generate_dungeon(plans_in(with_lent_tables(rules)), combat_in(rules), dice)


def roll_encounter(rules: Rules, dice: Dice) -> WrittenFight:
    """Roll a fight between four hands and a gang of raiders, or something out of a ruin."""
    combat = combat_in(rules)
    rules = with_lent_tables(rules)
    party = map(_as_troop, loaned_hands(rules, dice).values())
    threat = dice.roll(THREAT)
    if rules.raids and dice.d(2) == 1:
        gang = gang_of(dice.pick(rules.raids.gangs), threat, combat)
        foes = tuple(
            evolve(each, count=each.count * gang.count(each)) for each in dict.fromkeys(gang)
        )
    else:
        foes = generate_encounter(threat, plans_in(rules), combat, dice)
    name = f"Trouble with {headcount(muster(foes, combat), combat)}"[:LONGEST_NAME].strip()
    return WrittenFight((WrittenSide(tuple(party), "The party"), WrittenSide(foes)), name)


def _as_troop(hand: Fighter) -> Troop:
    kit = tuple(filter(None, (hand.weapon, hand.missile, hand.armour)))
    return Troop(hand.creature, 1, kit, hand.name[:30].strip(), hand.strength, hand.skill)
