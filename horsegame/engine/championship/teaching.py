"""How horses come by cards: the year's fashion, and what meets, cups, lairs and evolving offer."""

from attrs import evolve, frozen

from horsegame.engine.championship.card_changes import (
    ANYBODY,
    CardPawned,
    ChampionSetBack,
    DeckInherited,
    change_cards,
    offer,
)
from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.championship.deeds import DeedDone
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.rules.learning import Learning
from horsegame.engine.model.rules.world import Change
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import listed
from horsegame.engine.perks.bonus import bonuses
from horsegame.engine.race.settling import RaceFinished, race_in
from horsegame.engine.stable.card import meet_called
from horsegame.engine.stable.decks import moves_of, rare_moves, strides_in
from horsegame.engine.stable.drills import DrillTaken
from horsegame.engine.stable.learning import CardAltered, CardLearnt
from horsegame.engine.stable.roster import HorseLeft, NamesRemembered
from horsegame.engine.stable.sports import MeetWon

A_PICK = 2
"""How many cards a cup offers."""
NAMES_KEPT = 20
"""So that a stable that is played for ever does not run out of nouns."""


@frozen
class FashionSet(Event):
    sports: tuple[str, ...]

    def apply(self, state: State) -> State:
        return evolve(state, fashion=self.sports)

    def narrate(self, state: State, rules: Rules) -> Narration:
        names = [rules.sports[sport].name for sport in self.sports]
        return Narration(f"In fashion this year: {listed(names)}", news=5)


class Teaching(Mechanic[Learning]):
    EVENTS = {
        "fashion-set": FashionSet,
        "card-learnt": CardLearnt,
        "card-altered": CardAltered,
        "card-pawned": CardPawned,
        "deck-inherited": DeckInherited,
        "champion-set-back": ChampionSetBack,
        "drill-taken": DrillTaken,
        "names-remembered": NamesRemembered,
    }
    DRAFTS = (CardDraft,)

    @staticmethod
    def terms_in(rules: Rules) -> Learning | None:
        return rules.learning

    def begin(self, context: CommandContext) -> Events:
        yield FashionSet(self._fashion(context.state, context.dice("fashion")))

    def turn_the_year(self, context: CommandContext) -> Events:
        state, year = context.state, self.rules.year
        match = state.championship.match
        if match:
            is_new = match.champion.joined == state.turn
        else:
            is_new = year is not None and (state.turn - 1) % year.weeks == 0
        if is_new and state.turn > 1:
            yield FashionSet(self._fashion(state, context.dice("fashion")))

    def _fashion(self, state: State, dice: Dice) -> tuple[str, ...]:
        """Deal the year's sports: the family's own, and then a share for each attribute in turn."""
        sports = self.rules.sports
        left = [key for key in dice.dealt(sports) if moves_of([key], self.rules)]
        match = state.championship.match
        chosen = [self.rules.families[match.family].sport] if match else []
        left = [key for key in left if key not in chosen]
        while left and len(chosen) < self.terms.fashion:
            have = {a: [sports[key].attribute for key in chosen].count(a) for a in ATTRIBUTES}
            chosen.append(min(left, key=lambda key: have[sports[key].attribute]))
            left.remove(chosen[-1])
        return tuple(key for key in sports if key in chosen)

    def react(self, context: CommandContext, event: Event, before: State) -> Events:
        state, rules = context.state, self.rules
        if isinstance(event, MeetWon):
            meet = meet_called(event.sport, state, rules)
            if meet.moves:
                shared = bonuses(state, rules, before.horses[event.horse], meet)["sharing"] > 0
                learner = ANYBODY if shared else event.horse
                yield offer(learner, meet.moves, f"at {rules.sports[event.sport].name}")
        elif isinstance(event, RaceFinished) and event.place == 1:
            yield from self._from_the_champion(event.horse, context)
        elif isinstance(event, DeedDone) and event.deed == "lairs" and rules.lairs:
            if found := context.dice("lair-cards").draw(rare_moves(rules), rules.lairs.cards):
                yield offer(ANYBODY, found, "from a lair")
        elif isinstance(event, HorseLeft) and rules.customs.fresh_names:
            names = (before.horses[event.horse].name, *state.past_names)
            yield NamesRemembered(names[:NAMES_KEPT])

    def _from_the_champion(self, horse: str, context: CommandContext) -> Events:
        """Offer a cup's winner some of the moves of the champion that it beat, rare ones first."""
        state, rules = context.state, self.rules
        match = state.championship.match
        if not match or not rules.cups or race_in(state).fixture.id != rules.cups.grade:
            return
        known = dict.fromkeys(card.move for card in match.champion.deck if card.move)
        moves = list(context.dice("cup-cards").dealt(known))
        moves.sort(key=lambda move: strides_in(rules).moves[move].sport is not None)
        yield offer(horse, moves[:A_PICK], f"from {match.champion.name}")

    def bring_about(self, context: CommandContext, change: Change, horse: str) -> Events:
        return change_cards(context, change, horse, "by a stroke of luck")
