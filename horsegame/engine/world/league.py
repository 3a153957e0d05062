"""The year: its goals, its seasons, and the league table at the end of it."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.rules.world import Goal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import ordinal
from horsegame.engine.perks.measures import NOBODY, Case, meets_all
from horsegame.engine.world.rivals import found_rivals, improve_rivals, rivals_compete

YOURS = ""
"""The player's key in the table, among the rivals'."""


@frozen
class YearBegan(Event):
    goals: tuple[str, ...] = ()
    league: int = 0

    def apply(self, state: State) -> State:
        rivals = {
            key: evolve(rival, points=0, grudge=int(rival.grudge / 2))
            for key, rival in state.rivals.items()
        }
        goals = dict.fromkeys(self.goals, False)
        return evolve(
            state, rivals=rivals, goals=goals, league=self.league, old_renown=state.renown
        )

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        if self.league == state.league or not rules.year:
            return None
        name = rules.year.leagues[self.league].name
        if self.league > state.league:
            return Narration(f"Promoted to the {name}", tone="good", news=95)
        return Narration(f"Relegated to the {name}", tone="bad", news=90)


@frozen
class YearEnded(Event):
    place: int
    renown: int = 0

    def apply(self, state: State) -> State:
        # The prize is for the table, so it does not count in it.
        return evolve(
            state, renown=state.renown + self.renown, old_renown=state.old_renown + self.renown
        )

    def narrate(self, state: State, rules: Rules) -> Narration:
        name = rules.year.leagues[state.league].name if rules.year else "league"
        text = f"Finished {ordinal(self.place)} in the {name}"
        if self.renown:
            return Narration(
                f"{text}: +{self.renown} renown", tone="good", news=96 - 9 * self.place
            )
        return Narration(text, news=46)


@frozen
class GoalMet(Event):
    goal: str
    renown: int

    def apply(self, state: State) -> State:
        goals = {**state.goals, self.goal: True}
        return evolve(state, goals=goals, renown=state.renown + self.renown)

    def narrate(self, state: State, rules: Rules) -> Narration:
        text = f"Goal met: {rules.goals[self.goal].name}, +{self.renown} renown"
        return Narration(text, tone="good", news=57)


def standings(state: State) -> list[tuple[str, int]]:
    """Each stable's points, the leader first. The player wins ties."""
    points = {YOURS: state.renown - state.old_renown}
    points |= {key: rival.points for key, rival in state.rivals.items()}
    return sorted(points.items(), key=lambda row: -row[1])


def place_of(state: State) -> int:
    """The player's place in the table, from 1."""
    return [key for key, _ in standings(state)].index(YOURS) + 1


def is_met(goal: Goal, state: State, rules: Rules) -> bool:
    """Whether the stable, or any one horse in it, meets the goal."""
    horses = state.horses.values() or (NOBODY,)
    return any(meets_all(goal.needs, Case(state, rules, horse)) for horse in horses)


def open_year(context: CommandContext) -> Events:
    """In a year's first week, found the rivals or settle promotion, and deal the goals."""
    state, rules = context.state, context.rules
    year = rules.year
    if not year or (state.turn - 1) % year.weeks != 0:
        return
    league = state.league
    place = place_of(state)
    if not state.rivals:
        yield from found_rivals(context, year)
    elif place <= year.promoted:
        league = min(league + 1, len(year.leagues) - 1)
    elif place > len(state.rivals):
        league = max(league - 1, 0)
    open_goals = [
        name
        for name, goal in rules.goals.items()
        if goal.first_turn <= state.turn and not is_met(goal, state, rules)
    ]
    yield YearBegan(tuple(context.dice("goals").draw(open_goals, year.goals)), league)


def close_the_books(context: CommandContext) -> Events:
    """End a week with any goals met, the rivals' results, and the turn of the season or year."""
    rules = context.rules
    year = rules.year
    if not year:
        return
    for name, met in context.state.goals.items():
        if not met and is_met(rules.goals[name], context.state, rules):
            yield GoalMet(name, rules.goals[name].renown)
    if not context.state.rivals:
        return
    yield from rivals_compete(context, year)
    if context.state.turn % year.weeks == 0:
        place = place_of(context.state)
        prize = year.renown[place - 1] if place <= len(year.renown) else 0
        yield YearEnded(place, prize)
    if context.state.turn % year.weeks_a_season == 0:
        yield from improve_rivals(context, year)
