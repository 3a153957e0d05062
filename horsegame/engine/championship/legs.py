"""The Match's three legs: laying them out, the races among them, and settling each."""

from attrs import evolve, frozen

from horsegame.engine.championship.family import (
    advantage_in,
    family_in,
    match_in,
    terms_of,
    with_the_champion,
)
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Narration, Payment
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.match import LEGS, Leg, LegKind
from horsegame.engine.model.race import FINAL, Fixture, Racer
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.rules.families import Family
from horsegame.engine.model.rules.strides import Bylaw, Clause
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import Encounter
from horsegame.engine.model.state import State
from horsegame.engine.model.words import ordinal
from horsegame.engine.race.cards.decks import pacers_cards
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.troops import muster
from horsegame.engine.stable.decks import strides_in, written_deck

HOME = "home"
"""The id of the race on a family's own course."""
COUSINS = "Cousin Mordred", "Cousin Hortense"


@frozen
class LegSettled(Payment):
    """Its amount is the purse of a contest or a fight. A race has paid its own."""

    account = "prizes"
    number: int
    won: bool = False
    horse: str = ""

    def apply(self, state: State) -> State:
        match = match_in(state)
        name = state.horses[self.horse].name if self.horse else ""
        leg = evolve(match.legs[self.number - 1], won=self.won, horse=self.horse, name=name)
        match = evolve(match.with_leg(self.number, leg), under_way=False)
        return super().apply(state).with_championship(match=match)

    def narrate(self, state: State, rules: Rules) -> Narration:
        before = match_in(state).result
        after = match_in(self.apply(state)).result
        text = f"{'Won' if self.won else 'Lost'} the {ordinal(self.number)} leg"
        if after.swept:
            text += ", for a clean sweep"
        elif (after.won and not before.won) or (after.lost and not before.lost):
            text += ", and with it the Match"
        elif after.had_a_decider and self.number < LEGS:
            text += ": one leg each"
        return Narration(text, tone="good" if self.won else "bad", news=105)


def lay_out(family: Family, last_week: int, rules: Rules, dice: Dice) -> tuple[Leg, ...]:
    """A family's three legs, the last of which is in that week."""
    assert rules.mortgage
    kinds: tuple[LegKind, ...] = (*family.legs, "race")
    legs = []
    for number, kind in enumerate(kinds, 1):
        fixture = None
        if number == LEGS:
            fixture = _race(FINAL, rules.mortgage.course, family, rules, dice)
        elif kind == "race":
            fixture = _race(HOME, family.course, family, rules, dice)
        legs.append(Leg(kind, last_week - LEGS + number, fixture))
    return tuple(legs)


def _race(key: str, course: Course, family: Family, rules: Rules, dice: Dice) -> Fixture:
    """A leg's race, with its paces and all of its field but the champion."""
    assert rules.mortgage
    terms = terms_of(rules)
    usual = rules.species[rules.market.usual]
    legs = Legs(usual.movement, usual.dexterity, usual.constitution, strides_in(rules).spirit)
    colours = dice.dealt(colour for colour in usual.colours * 3 if colour != family.champion.colour)

    def relation(name: str) -> Racer:
        colour = next(colours, family.champion.colour)
        return Racer(name, colour, legs, rules.market.usual, family.name, "smart")

    rivals = [evolve(relation(family.pacer), pacer=True)]
    deck = written_deck(family.champion.deck, rules)
    rivals += [evolve(relation(name), deck=deck) for name in COUSINS[: terms.cousins]]
    fixture = Fixture(
        key, course, tuple(rivals), purse=(terms.purse,), renown=rules.mortgage.renown
    )
    return evolve(fixture, paces=pacers_cards(fixture, rules, dice, family.pace))


def race_of(leg: Leg, state: State, rules: Rules) -> Fixture:
    """A leg's race, with the family's champion as it is today. Any cousins copy its deck."""
    assert leg.fixture
    deck = match_in(state).champion.deck
    rivals = tuple(each if each.pacer else evolve(each, deck=deck) for each in leg.fixture.rivals)
    race = with_the_champion(evolve(leg.fixture, rivals=rivals), state, rules)
    if advantage := advantage_in(state, rules):
        about = f"+{advantage} on every total."
        bylaws = (Bylaw("Home Advantage", about, (Clause("add", advantage),)),)
        rivals = tuple(each if each.pacer else evolve(each, bylaws=bylaws) for each in race.rivals)
        return evolve(race, rivals=rivals)
    return race


def gang_of(state: State, rules: Rules) -> Encounter:
    """The encounter with those who fight for the family."""
    family = family_in(state, rules)
    foes = muster((*family.gang, *terms_of(rules).gang), combat_in(rules))
    return Encounter(f"The {family.name}", foes)


def leg_name(leg: Leg, family: Family, rules: Rules) -> str:
    if leg.fixture:
        return leg.fixture.course.name
    if leg.kind == "contest":
        return f"A contest of {rules.sports[family.sport].name}"
    return "A fight between hands"


def settling(leg: Leg, won: bool, horse: str, state: State, rules: Rules) -> LegSettled:
    """The event that settles a leg. `horse` is empty if none of the stable's took part."""
    purse = terms_of(rules).purse if won and leg.kind != "race" else 0
    return LegSettled(purse, match_in(state).legs.index(leg) + 1, won, horse)
