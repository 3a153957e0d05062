"""The regulars: a few rivals who fill the weekly fields, learn, retire, and may once be yours."""

from attrs import evolve, frozen

from horsegame.engine.championship.form_book import (
    RaceRecorded,
    is_a_cup,
    recording,
    run_without_the_stable,
)
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Horse, OwnCard
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.names import look_of
from horsegame.engine.model.race import Fixture, Racer
from horsegame.engine.model.rivalry import Regular
from horsegame.engine.model.rules.championship import in_season
from horsegame.engine.model.rules.race import Meetings
from horsegame.engine.model.rules.regulars import RegularsTerms
from horsegame.engine.model.rules.strides import MOST_COPIES
from horsegame.engine.model.ruleset import Rules, season_in
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted
from horsegame.engine.race.cards.decks import with_deck
from horsegame.engine.race.commands import RoundRun
from horsegame.engine.race.fixtures import RaceOffered
from horsegame.engine.stable.dealers import pick_species
from horsegame.engine.stable.decks import (
    card_of,
    deck_for,
    moves_of,
    strides_in,
)
from horsegame.engine.stable.generation import generate, names_in_play, uniquely_named
from horsegame.engine.stable.learning import with_card
from horsegame.engine.stable.roster import HorseLeft

NAMES_KEPT = 30
"""A retired regular's name is not used again until so many more have retired."""


def regulars_in(state: State) -> dict[str, Regular]:
    return state.championship.rivalry.regulars


def _with_regular(state: State, regular: Regular) -> State:
    """The state with this regular added or brought up to date."""
    regulars = {**regulars_in(state), regular.horse.id: regular}
    return state.with_championship(rivalry=evolve(state.championship.rivalry, regulars=regulars))


def owner_of(regular: Regular, rules: Rules) -> str:
    """The name of a regular's owner."""
    assert rules.regulars
    return rules.regulars.owners[regular.owner].name


@frozen
class RegularJoined(Event):
    regular: Regular

    def apply(self, state: State) -> State:
        return _with_regular(state, self.regular)

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        regular = self.regular
        if regular.sold or state.turn <= 1:
            return None
        owner = owner_of(regular, rules)
        return Narration(f"{regular.horse.name} is new to the {regular.grade} races, for {owner}")


@frozen
class RegularLearnt(Event):
    horse: str
    forgets: int
    card: OwnCard

    def apply(self, state: State) -> State:
        regular = regulars_in(state)[self.horse]
        horse = with_card(regular.horse, self.forgets, self.card)
        return _with_regular(state, evolve(regular, horse=horse))


@frozen
class RegularCameBack(Event):
    """A horse that the stable sold is in a field for the first time."""

    horse: str
    course: str

    def apply(self, state: State) -> State:
        return _with_regular(state, evolve(regulars_in(state)[self.horse], announced=True))

    def narrate(self, state: State, rules: Rules) -> Narration:
        regular = regulars_in(state)[self.horse]
        return Narration(
            f"{regular.horse.name}, whom you sold in week {regular.sold}, is back. "
            f"It runs for {owner_of(regular, rules)} in {self.course}",
            news=58,
        )


@frozen
class RegularRetired(Event):
    horse: str

    def apply(self, state: State) -> State:
        rivalry = state.championship.rivalry
        regulars = dict(rivalry.regulars)
        name = regulars.pop(self.horse).horse.name
        names = (name, *rivalry.past_names)[:NAMES_KEPT]
        return state.with_championship(rivalry=evolve(rivalry, regulars=regulars, past_names=names))

    def narrate(self, state: State, rules: Rules) -> Narration:
        regular = regulars_in(state)[self.horse]
        text = f"{regular.horse.name} has run its last for {owner_of(regular, rules)}"
        if wins := state.championship.rivalry.form_of(self.horse).wins:
            text += f", after {counted(wins, 'win')}"
        return Narration(text, news=10)


class TheRegulars(Mechanic[RegularsTerms]):
    EVENTS = {
        "regular-joined": RegularJoined,
        "regular-learnt": RegularLearnt,
        "regular-came-back": RegularCameBack,
        "regular-retired": RegularRetired,
        "race-recorded": RaceRecorded,
    }

    @staticmethod
    def terms_in(rules: Rules) -> RegularsTerms | None:
        return rules.regulars if rules.learning and rules.meetings and rules.year else None

    @property
    def _meetings(self) -> Meetings:
        assert self.rules.meetings
        return self.rules.meetings

    @property
    def _grades(self) -> list[str]:
        """The grades that have regulars of their own, which are all but the cup."""
        return [key for key, grade in self._meetings.grades.items() if not grade.replaces]

    def _moves_at(self, grade: str, turn: int) -> int:
        """How many moves a rival of that grade knows in that week."""
        return in_season(self._meetings.grades[grade].moves, season_in(turn, self.rules))

    # Coming, learning and going.

    def announce(self, context: CommandContext) -> Events:
        """As a season opens, retire the old, fill their places, and let everybody catch up."""
        turn = context.state.turn
        assert self.rules.year
        if not self.rules.year.opens_a_season(turn):
            return
        for key, regular in regulars_in(context.state).items():
            if regular.retires <= turn:
                yield RegularRetired(key)
        for grade in self._grades:
            cast = regulars_in(context.state).values()
            taken = len([each for each in cast if each.grade == grade and not each.sold])
            for slot in range(taken, self.terms.each_grade):
                key = f"rival/{turn}/{grade}-{slot + 1}"
                dice = context.dice("regular", key)
                yield RegularJoined(self._newcomer(key, grade, context.state, dice))
        for key in regulars_in(context.state):
            yield from self._lessons(key, context)

    def _newcomer(self, key: str, grade: str, state: State, dice: Dice) -> Regular:
        """A new regular, with a sport that no other of its grade has, if there is one."""
        rules = self.rules
        others = [each.sport for each in regulars_in(state).values() if each.grade == grade]
        sport = min(dice.dealt(state.fashion), key=others.count)
        horse = generate(key, pick_species(False, rules, dice), rules, dice)
        deck = deck_for(horse.legs.movement, rules.sports[sport].attribute, rules)
        cards = tuple(map(OwnCard, deck))
        horse = evolve(horse, cards=cards, quirks=(), joined=state.turn)
        horse = self._named(horse, state, dice)
        retires = state.turn + dice.between(self.terms.fewest_weeks, self.terms.most_weeks)
        style = dice.pick(self._meetings.riders).style
        regular = Regular(horse, self._an_owner(state, dice), grade, sport, style, retires)
        while lesson := self._lesson(regular, state.turn, "", dice):
            regular = evolve(regular, horse=with_card(regular.horse, lesson.forgets, lesson.card))
        return regular

    def _named(self, horse: Horse, state: State, dice: Dice) -> Horse:
        """The horse under a name that nobody remembers, or with a numeral if none is left."""
        retired = state.championship.rivalry.past_names
        taken = [*names_in_play(state), *retired, *self._meetings.rival_names]
        looks = set(map(look_of, taken))
        fresh = [name for name in self.terms.names if look_of(name) not in looks]
        return uniquely_named(evolve(horse, name=dice.pick(fresh or self.terms.names)), taken)

    def _an_owner(self, state: State, dice: Dice) -> int:
        """One of the owners who have the fewest horses."""
        owning = [regular.owner for regular in regulars_in(state).values()]
        return min(dice.dealt(range(len(self.terms.owners))), key=owning.count)

    def _lessons(self, key: str, context: CommandContext) -> Events:
        """Teach a regular until it knows as many moves as its grade does this season."""
        dice = context.dice("regular-learns", key)
        source = f"at {self.rules.sports[regulars_in(context.state)[key].sport].name}"
        turn = context.state.turn
        while lesson := self._lesson(regulars_in(context.state)[key], turn, source, dice):
            yield lesson

    def _lesson(self, regular: Regular, turn: int, source: str, dice: Dice) -> RegularLearnt | None:
        """A move of its sport in place of its lowest plain card, if it is short of moves."""
        horse = regular.horse
        deck = horse.deck
        plain = [card for card in deck if not card.move]
        if len(deck) - len(plain) >= self._moves_at(regular.grade, turn):
            return None
        moves = moves_of([regular.sport], self.rules) * MOST_COPIES
        for card in deck:
            if card.move in moves:
                moves.remove(card.move)
        if not moves:
            return None
        lowest = deck.index(min(plain, key=lambda card: card.number)) + 1
        learnt = OwnCard(card_of(dice.pick(moves), self.rules))
        if source:
            learnt = OwnCard(learnt.stride, source, turn, horse.name)
        return RegularLearnt(horse.id, lowest, learnt)

    def _comeback(self, horse: Horse, context: CommandContext) -> Events:
        """Perhaps find a new owner for a horse that has been sold, if it has ever competed."""
        state = context.state
        terms = self.terms.comebacks
        if not terms or not self._grades or not (horse.meets or horse.races):
            return
        dice = context.dice("comeback", horse.id)
        already = [regular for regular in regulars_in(state).values() if regular.sold]
        if len(already) >= terms.most or not dice.percent(terms.chance):
            return
        moves = [card.move for card in horse.deck if card.move]
        grade = self._grades[0]
        for higher in self._grades[1:]:
            if higher in horse.titles or len(moves) >= self._moves_at(higher, state.turn):
                grade = higher
        sports = [strides_in(self.rules).moves[move].sport for move in moves]
        sport = max([*filter(None, sports), dice.pick(state.fashion)], key=sports.count)
        style = dice.pick(self._meetings.riders).style
        owner = self._an_owner(state, dice)
        retires = state.turn + terms.weeks
        yield RegularJoined(Regular(horse, owner, grade, sport, style, retires, state.turn))

    # Racing.

    def fielded(self, fixture: Fixture, state: State, dice: Dice) -> Fixture:
        """Put regulars in the strangers' places: first any sold horse, and then a cup's holder."""
        meetings = self._meetings
        grade = meetings.grades[fixture.id].replaces or fixture.id
        held = state.championship.rivalry.last_winner_of(fixture.course.name)

        def precedence(regular: Regular) -> int:
            if regular.sold and not regular.met:
                return 0
            return 1 if held and held.horse == regular.horse.id else 2

        entered = dice.dealt(each for each in regulars_in(state).values() if each.grade == grade)
        waiting = sorted(entered, key=precedence)
        rivals = []
        for rival in fixture.rivals:
            is_a_stranger = not rival.pacer and rival.name in meetings.rival_names
            if is_a_stranger and waiting:
                rivals.append(self._as_racer(waiting.pop(0)))
            else:
                rivals.append(rival)
        return evolve(fixture, rivals=tuple(rivals))

    def _as_racer(self, regular: Regular) -> Racer:
        horse = regular.horse
        racer = Racer(
            horse.name,
            horse.colour,
            horse.legs,
            horse.species,
            style=regular.style,
            horse=horse.id,
            type=horse.type,
            markings=horse.markings,
        )
        return with_deck(racer, horse.deck, strides_in(self.rules).spirit)

    def react(self, context: CommandContext, event: Event, before: State) -> Events:
        state = context.state
        if isinstance(event, RoundRun) and state.race and state.race.finished:
            yield recording(state.race, state, self.rules)
        elif isinstance(event, HorseLeft) and event.how == "sold":
            yield from self._comeback(before.horses[event.horse], context)
        elif isinstance(event, RaceOffered):
            for rival in event.fixture.rivals:
                regular = regulars_in(state).get(rival.horse)
                if regular and regular.sold and not regular.announced:
                    yield RegularCameBack(rival.horse, event.fixture.course.name)

    def close_week(self, context: CommandContext) -> Events:
        """Run this week's cup, if the stable stayed away, since somebody has to win it."""
        state = context.state
        cups = state.championship.rivalry.cups
        if cups and cups[0].week == state.turn:
            return
        for fixture in state.fixtures:
            if is_a_cup(fixture, self.rules):
                yield recording(run_without_the_stable(fixture, context), state, self.rules)
