"""The brasses on the strap, and what they and the background do when something happens."""

from collections.abc import Iterator

from attrs import frozen

from horsegame.engine.championship.card_changes import change_cards
from horsegame.engine.championship.deeds import DeedDone
from horsegame.engine.championship.strap import BrassDraft, BrassHung, SwapDraft, brass_name
from horsegame.engine.drafting import DraftEarned
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.drafts import Owed
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.rules.championship import Brass, Deed, Strap
from horsegame.engine.model.rules.perks import Condition, Trait
from horsegame.engine.model.rules.strides import Bylaw
from horsegame.engine.model.rules.world import Power, Trigger
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.world import Dilemma
from horsegame.engine.perks.measures import Case, meets_all
from horsegame.engine.race.settling import RaceFinished, race_in
from horsegame.engine.skirmish.commands import EncounterEnded
from horsegame.engine.stable.advancement import HorseEvolved
from horsegame.engine.stable.breeding import FoalBred
from horsegame.engine.stable.card import meet_called
from horsegame.engine.stable.card_worth import best_horse
from horsegame.engine.stable.dealers import HorseBought, HorseSold
from horsegame.engine.stable.drills import DrillTaken
from horsegame.engine.stable.lessons import LessonTaken
from horsegame.engine.stable.spirit import HorseRested
from horsegame.engine.stable.sports import MeetLost, MeetWon
from horsegame.engine.world.changes import bring_about

OF_A_HORSE: dict[type[Event], Trigger] = {
    MeetWon: "win",
    MeetLost: "loss",
    HorseRested: "rest",
    LessonTaken: "lesson",
    DrillTaken: "lesson",
    HorseEvolved: "evolving",
    FoalBred: "foal",
    HorseBought: "arrival",
    HorseSold: "sale",
}
OF_A_DEED: dict[Deed, Trigger] = {"lairs": "lair", "contracts": "contract"}


@frozen
class BrassFired(Event):
    """A brass has acted. Its changes follow as events of their own."""

    brass: str

    def apply(self, state: State) -> State:
        return state

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"{brass_name(self.brass, rules)} jingles", tone="good", fired=True)


class Brasses(Mechanic[Strap]):
    EVENTS = {"brass-fired": BrassFired, "brass-hung": BrassHung}
    DRAFTS = (BrassDraft, SwapDraft)

    @staticmethod
    def terms_in(rules: Rules) -> Strap | None:
        return rules.strap

    def held(self, state: State) -> tuple[Trait, ...]:
        return tuple([self.terms.brasses[key] for key in state.championship.brasses])

    def without(self, held: Trait, state: State) -> tuple[str, State] | None:
        strap = state.championship.brasses
        others = tuple(key for key in strap if self.terms.brasses[key] is not held)
        if others == strap:
            return None
        return "brass", state.with_championship(brasses=others)

    def count(self, condition: Condition, state: State) -> int:
        return len(state.championship.brasses) if condition.measure == "brasses" else 0

    def open_week(self, context: CommandContext) -> Events:
        year = self.rules.year
        if year and year.opens_a_season(context.state.turn):
            yield from self._fire("season", Case(context.state, self.rules), context)
        if context.state.turn == self.terms.first_pick:
            yield DraftEarned(Owed(BrassDraft.KIND))

    def bylaws(self, horse: Horse, fixture: Fixture, state: State) -> tuple[Bylaw, ...]:
        case = Case(state, self.rules, horse, fixture)
        return tuple(
            Bylaw(power.name, power.about, power.does)
            for _, power in self._powers(state)
            if power.does and (power.on or meets_all(power.needs, case))
        )

    def react(self, context: CommandContext, event: Event, before: State) -> Events:
        for trigger, case in _triggers(event, context.state, self.rules):
            yield from self._fire(trigger, case, context)
        if isinstance(event, DeedDone) and event.deed in self.terms.earned_by:
            yield DraftEarned(Owed(BrassDraft.KIND, relics=event.deed == "lairs"))

    def _powers(self, state: State) -> Iterator[tuple[str, Power]]:
        """The stable's background and then its brasses, each with its id."""
        if background := self.rules.backgrounds.get(state.background):
            yield state.background, background
        for key in state.championship.brasses:
            yield key, self.terms.brasses[key]

    def _fire(self, trigger: Trigger, case: Case, context: CommandContext) -> Events:
        """Set off each power that waits for this. A brass that would change nothing stays quiet."""
        for key, power in self._powers(context.state):
            if power.on != trigger or not meets_all(power.needs, case):
                continue
            changes = _changes(context, power, case)
            if first := next(changes, None):
                if isinstance(power, Brass):
                    yield BrassFired(key)
                yield first
                yield from changes


def _triggers(event: Event, state: State, rules: Rules) -> Iterator[tuple[Trigger, Case]]:
    """What an event sets off, if anything, and whom it concerns."""
    if trigger := OF_A_HORSE.get(type(event)):
        horse = state.horses[getattr(event, "horse", "")]
        meet = None
        if isinstance(event, MeetWon | MeetLost):
            meet = meet_called(event.sport, state, rules)
        yield trigger, Case(state, rules, horse, meet)
    elif isinstance(event, RaceFinished):
        case = Case(state, rules, state.horses[event.horse], race_in(state).fixture)
        yield "race", case
        if event.place == 1:
            yield "race-won", case
        else:
            yield "race-lost", case
    elif isinstance(event, EncounterEnded) and state.fight and state.fight.outcome == "won":
        yield "fight-won", Case(state, rules)
    elif isinstance(event, DeedDone) and event.deed in OF_A_DEED:
        yield OF_A_DEED[event.deed], Case(state, rules)


def _changes(context: CommandContext, power: Power, case: Case) -> Events:
    """Make a power's changes to each horse that it reaches."""
    for horse in _receivers(power, case):
        for change in power.then:
            if change.kind in ("card", "steal") and context.rules.learning:
                yield from change_cards(context, change, horse, _as_a_source(power))
            else:
                yield from bring_about(context, change, Dilemma("", horse), power.name)


def _as_a_source(power: Power) -> str:
    """Where a power's card comes from, as in "from the Owl" or "the ringmaster's way"."""
    if isinstance(power, Brass):
        return f"from {power.name}".replace("from The ", "from the ")
    return f"the {power.name.lower()}'s way"


def _receivers(power: Power, case: Case) -> Iterator[str]:
    """The id of each horse that a power's changes are made to."""
    horses = list(case.state.horses.values())
    others = [horse for horse in horses if horse.id != case.horse.id]
    if power.to == "itself":
        yield case.horse.id
    elif power.to == "everyone":
        yield from (horse.id for horse in horses)
    elif power.to == "best":
        if best := best_horse(case.state, case.rules):
            yield best.id
    elif others:  # The stablemate that is most in need of cheering.
        yield max(others, key=lambda horse: horse.max_spirit - horse.spirit).id
