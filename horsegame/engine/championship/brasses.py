"""The strap of brasses, and those of them that act when something happens."""

from collections.abc import Iterator

from attrs import frozen

from horsegame.engine.championship.deeds import DeedDone
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.rules.championship import Brass, Trigger
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.world import Dilemma
from horsegame.engine.perks.measures import Case, meets_all
from horsegame.engine.race.settling import RaceFinished, race_in
from horsegame.engine.skirmish.commands import EncounterEnded
from horsegame.engine.stable.advancement import HorseEvolved
from horsegame.engine.stable.breeding import FoalBred
from horsegame.engine.stable.card import meets_on
from horsegame.engine.stable.dealers import HorseBought
from horsegame.engine.stable.lessons import LessonTaken
from horsegame.engine.stable.spirit import HorseRested
from horsegame.engine.stable.sports import MeetLost, MeetWon
from horsegame.engine.world.changes import bring_about

OF_A_HORSE: dict[type[Event], Trigger] = {
    MeetWon: "win",
    MeetLost: "loss",
    HorseRested: "rest",
    LessonTaken: "lesson",
    HorseEvolved: "evolving",
    FoalBred: "foal",
    HorseBought: "arrival",
}


def _name(brass: str, rules: Rules) -> str:
    return rules.strap.brasses[brass].name if rules.strap else brass


@frozen
class BrassHung(Event):
    brass: str
    replaces: str = ""

    def apply(self, state: State) -> State:
        kept = (each for each in state.championship.brasses if each != self.replaces)
        return state.with_championship(brasses=(*kept, self.brass))

    def narrate(self, state: State, rules: Rules) -> Narration:
        instead = f", in place of {_name(self.replaces, rules)}" if self.replaces else ""
        return Narration(
            f"Hung a new brass: {_name(self.brass, rules)}{instead}", tone="good", news=40
        )


@frozen
class BrassFired(Event):
    """Its changes follow as events of their own."""

    brass: str

    def apply(self, state: State) -> State:
        return state

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"{_name(self.brass, rules)} jingles", tone="good")


def fire_on(context: CommandContext, event: Event) -> Events:
    state, rules = context.state, context.rules
    if not state.championship.brasses:
        return
    if trigger := OF_A_HORSE.get(type(event)):
        horse, occasion = state.horses[getattr(event, "horse", "")], None
        if isinstance(event, MeetWon | MeetLost):
            occasion = next(meet for meet in meets_on(state, rules) if meet.sport == event.sport)
        yield from fire(context, trigger, Case(state, rules, horse, occasion))
    elif isinstance(event, RaceFinished):
        case = Case(state, rules, state.horses[event.horse], race_in(state).fixture)
        yield from fire(context, "race-won" if event.place == 1 else "race-lost", case)
    elif isinstance(event, EncounterEnded) and state.fight and state.fight.outcome == "won":
        yield from fire(context, "fight-won", Case(state, rules))
    elif isinstance(event, DeedDone) and event.deed == "lairs":
        yield from fire(context, "lair", Case(state, rules))


def fire_for_the_season(context: CommandContext) -> Events:
    if (year := context.rules.year) and year.opens_a_season(context.state.turn):
        yield from fire(context, "season", Case(context.state, context.rules))


def fire(context: CommandContext, trigger: Trigger, case: Case) -> Events:
    """What a brass does sets off no other brass, so two can never feed each other for ever."""
    strap = context.rules.strap
    for key in context.state.championship.brasses:
        if strap and (brass := strap.brasses[key]).on == trigger and meets_all(brass.needs, case):
            for n, event in enumerate(_changes(context, brass, case)):
                if not n:
                    yield BrassFired(key)
                yield event


def _changes(context: CommandContext, brass: Brass, case: Case) -> Events:
    for horse in _receivers(brass, case):
        for change in brass.then:
            yield from bring_about(context, change, Dilemma("", horse), brass.name)


def _receivers(brass: Brass, case: Case) -> Iterator[str]:
    horses = list(case.state.horses.values())
    others = [horse for horse in horses if horse.id != case.horse.id]
    if brass.to == "itself":
        yield case.horse.id
    elif brass.to == "everyone":
        yield from (horse.id for horse in horses)
    elif others:  # The stablemate that is most in need of cheering.
        yield max(others, key=lambda horse: horse.max_spirit - horse.spirit).id
