"""Year after year: what a lost Match costs, and what the families make of the stable's horses."""

from collections.abc import Iterator

from attrs import evolve, frozen

from horsegame.engine.championship.family import family_in, handicap_in, match_in, with_match
from horsegame.engine.championship.family_foals import champion_bred, mate_from, merit_of
from horsegame.engine.championship.match import FamilyArrived
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.match import Bloodstock
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.notices import Notice, errand
from horsegame.engine.model.rules.families import DynastyTerms
from horsegame.engine.model.rules.perks import Perk, Trait
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.ageing import last_week_of
from horsegame.engine.stable.card_worth import best_of
from horsegame.engine.stable.roster import HorseLeft

TAKEN = "forfeit"
"""How a horse leaves, when it is the price of a lost Match."""
WEEKS_TO_BREED = 10, 6
"""The head lad asks for a foal between so many weeks before a horse retires."""


@frozen
class BloodstockKept(Event):
    stock: Bloodstock

    def apply(self, state: State) -> State:
        return state.with_championship(bloodstock=self.stock)


@frozen
class ChampionBred(Event):
    champion: Horse

    def apply(self, state: State) -> State:
        return with_match(state, champion=self.champion)

    def narrate(self, state: State, rules: Rules) -> Narration:
        parents = " and ".join(parent.name for parent in self.champion.parents)
        text = f"The {family_in(state, rules).name} have bred {self.champion.name}, from {parents}"
        return Narration(text, news=55)


def horse_at_stake(state: State, rules: Rules) -> Horse | None:
    """The horse that a lost Match would cost: the best of those that are not about to retire.

    The family never takes the only one.
    """
    if not rules.dynasty or state.championship.mortgaged:
        return None
    last_week = match_in(state).legs[-1].week
    # It is asked in the Match's own year, even once the next has opened.
    then = evolve(state, turn=min(state.turn, last_week))
    staying = [h for h in state.horses.values() if last_week_of(h, then, rules) != last_week]
    return best_of(staying, state, rules) if len(staying) > 1 else None


class TheDynasty(Mechanic[DynastyTerms]):
    EVENTS = {"bloodstock-kept": BloodstockKept, "champion-bred": ChampionBred}

    @staticmethod
    def terms_in(rules: Rules) -> DynastyTerms | None:
        return rules.dynasty

    def turn_the_year(self, context: CommandContext) -> Events:
        """Hand over a horse for a Match that was lost, before the next family calls."""
        state = context.state
        match = match_in(state)
        is_over = state.turn > match.legs[-1].week
        if is_over and match.result.lost and (horse := horse_at_stake(state, self.rules)):
            yield HorseLeft(horse.id, TAKEN)
            yield BloodstockKept(evolve(state.championship.bloodstock, won=horse))

    def held(self, state: State) -> tuple[Trait, ...]:
        held = []
        if handicap := handicap_in(state, self.rules):
            about = f"The judges are tired of seeing you win: -{handicap} at every sport."
            held.append(Trait("Handicap", about, (Perk("need", -handicap),)))
        if state.championship.past_matches and (more := self.terms.more_cards):
            about = "The tack shop has more cards for you, and one is rare."
            held.append(Trait("An old customer", about, (Perk("shelf", more), Perk("rarities", 1))))
        return tuple(held)

    def react(self, context: CommandContext, event: Event, before: State) -> Events:
        if isinstance(event, HorseLeft) and event.how == "sold":
            yield from self._buy(before.horses[event.horse], context.state)
        elif isinstance(event, FamilyArrived) and before.championship.match:
            yield from self._breed(context.state, before)

    def _buy(self, horse: Horse, state: State) -> Events:
        """Let the families have a horse that was sold, if it is the best of the year's."""
        stock, family = state.championship.bloodstock, family_in(state, self.rules)
        merit = merit_of(horse, family, self.rules)
        if not stock.bought or merit > merit_of(stock.bought, family, self.rules):
            yield BloodstockKept(evolve(stock, bought=horse))

    def _breed(self, state: State, before: State) -> Events:
        """Make the new family's champion a foal of its last, and put last year's out to stud."""
        last_year, match = match_in(before), match_in(state)
        stock, family = state.championship.bloodstock, family_in(state, self.rules)
        champions = stock.champions | {last_year.family: last_year.champion}
        own = champions.get(match.family, match.champion)
        mate = mate_from(stock, last_year.champion, family, self.rules)
        yield ChampionBred(champion_bred(match.champion, own, mate, family, self.rules))
        yield BloodstockKept(Bloodstock(champions))

    def notices(self, state: State) -> Iterator[Notice]:
        if state.last_turn:
            return
        year_ends = match_in(state).legs[-1].week
        horses = state.horses.values()
        leaving = [h for h in horses if last_week_of(h, state, self.rules) == year_ends]
        for horse in leaving:
            yield Notice(year_ends, f"{horse.name} retires", horse=horse.id)
        earliest, latest = (year_ends - weeks for weeks in WEEKS_TO_BREED)
        childless = [horse for horse in leaving if not horse.foaled]
        if earliest <= state.turn <= latest and (best := best_of(childless, state, self.rules)):
            words = f"{best.name} retires this year. Only a foal can keep its cards."
            yield errand(words, "pen", state.turn)
