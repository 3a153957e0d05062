"""Entering the stable's mounts for a race."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events, need_money
from horsegame.engine.model.events import Event, HorsePayment, Narration
from horsegame.engine.model.horse import LEG_STATS, Horse, Legs
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.opponents import challengers
from horsegame.engine.model.race import NO_KNACKS, PLAYER, Fixture, Race, Racer, Round
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.strides import Bylaw
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonuses
from horsegame.engine.race.cards.decks import with_deck
from horsegame.engine.race.cards.riding import deal_hands
from horsegame.engine.race.knacks import knacks_of
from horsegame.engine.stable.decks import deck_of, strides_in


@frozen
class EntryPaid(HorsePayment):
    account = "racing"
    fixture: str

    def narrate(self, state: State, rules: Rules) -> Narration:
        name = fixture_called(state, self.fixture).course.name
        return Narration(f"was entered for {name}", self.horse)


@frozen
class RaceStarted(Event):
    fixture: str
    entrants: tuple[Racer, ...]

    def apply(self, state: State) -> State:
        for racer in self.entrants:
            horse = state.horses[racer.horse]
            state = state.housing(
                evolve(horse, revealed=True, races=horse.races + 1, worked=state.turn)
            )
        return evolve(state, race=Race(fixture_called(state, self.fixture), self.entrants))


@frozen
class HandsDealt(Event):
    deal: Round

    def apply(self, state: State) -> State:
        assert state.race
        return evolve(state, race=evolve(state.race, deal=self.deal))


def fixture_called(state: State, key: str) -> Fixture:
    """This week's race with that id, or a refusal."""
    for fixture in state.fixtures:
        if fixture.id == key:
            return fixture
    raise Refusal("no-such-race", f"There is no {key!r} race this week.")


def check_entry(fixture: Fixture, horses: list[Horse], state: State, rules: Rules) -> None:
    """Refuse an entry that is too large, is not eligible or cannot be paid for."""
    if len(horses) > rules.racing.most_entrants:
        raise Refusal("too-many", f"A race takes {rules.racing.most_entrants} of yours at most.")
    if fixture.stakes:
        if rules.challenge and rules.challenge.needs_a_win and not state.races_won:
            reason = f"The {challengers(rules)} race only stables that have won a race."
            raise Refusal("unproven", reason)
    elif rules.meetings and (grade := rules.meetings.grades.get(fixture.id)) and grade.closed_to:
        for horse in horses:
            if grade.closed_to in horse.titles:
                reason = (
                    f"{horse.name} has won a {grade.closed_to} race, so this one is closed to it."
                )
                raise Refusal("overqualified", reason)
    if not rules.customs.races_on_credit:
        need_money(state, fixture.fee * len(horses))


def as_racer(horse: Horse, fixture: Fixture, state: State, rules: Rules) -> Racer:
    """The horse on the day, with every perk counted."""
    perks = bonuses(state, rules, horse, fixture)
    craft = rules.racecraft
    kinds = {section.kind for section in fixture.course.sections}
    racer = Racer(
        name=horse.name,
        colour=horse.colour,
        legs=horse.legs.plus(Legs(*(perks[stat] for stat in LEG_STATS))),
        species=horse.species,
        side=PLAYER,
        style="smart",
        horse=horse.id,
        exhaustion=horse.exhaustion,
        type=horse.type,
        markings=horse.markings,
        knacks=knacks_of(horse, kinds, perks, craft) if craft else NO_KNACKS,
    )
    if not fixture.paces:
        return racer
    digs = max(0, perks["digs"])
    spirit = horse.spirit + digs * strides_in(rules).dig_cost  # So that those digs are free.
    racer = with_deck(racer, deck_of(evolve(horse, legs=racer.legs), rules), spirit)
    bylaws: tuple[Bylaw, ...] = ()
    for mechanic in mechanics_in(rules, Mechanic.bylaws):
        bylaws += mechanic.bylaws(horse, fixture, state)
    return evolve(racer, bylaws=bylaws, digs=digs)


def entrants_for(
    horses: list[Horse], fixture: Fixture, state: State, rules: Rules
) -> tuple[Racer, ...]:
    """The horses as racers. A side shares its gear, so the first rider carries it all."""
    gear = tuple(name for name, count in state.gear.items() for _ in range(count))
    racers = [as_racer(horse, fixture, state, rules) for horse in horses]
    if racers and not fixture.paces:
        racers[0] = evolve(racers[0], gear=gear)
    return tuple(racers)


def enter(context: CommandContext, fixture: Fixture, horses: list[Horse], before: State) -> Events:
    """Pay the fees and start the race. `before` is the stable as the race card showed it.

    Where horses learn, perks are counted after the week's meets, since a win there may earn a dig.
    """
    stable = context.state if context.rules.learning else before
    if fixture.fee:
        for horse in horses:
            yield EntryPaid(-fixture.fee, horse.id, fixture.id)
    entrants = entrants_for(horses, fixture, stable, context.rules)
    yield RaceStarted(fixture.id, entrants)
    if fixture.paces:
        yield HandsDealt(deal_hands(Race(fixture, entrants), context.rules, context.turn_dice))
