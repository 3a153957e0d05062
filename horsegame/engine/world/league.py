"""The year: its goals, its seasons, and the league table at the end of it."""

from horsegame.engine.commands import Events, Table
from horsegame.engine.events import Event, Telling, tagged
from horsegame.engine.perks.measures import NOBODY, Case, meets_all
from horsegame.engine.records import changed, record
from horsegame.engine.rules import Rules
from horsegame.engine.state import State
from horsegame.engine.words import ordinal
from horsegame.engine.world.rivals import found_rivals, improve_rivals, rivals_compete
from horsegame.engine.world.rules import Goal

YOURS = ""


@tagged("year-began")
@record
class YearBegan(Event):
    goals: tuple[str, ...] = ()
    league: int = 0

    def apply(self, state: State) -> State:
        rivals = {
            key: changed(rival, points=0, grudge=int(rival.grudge / 2))
            for key, rival in state.rivals.items()
        }
        goals = dict.fromkeys(self.goals, False)
        return changed(
            state, rivals=rivals, goals=goals, league=self.league, old_renown=state.renown
        )

    def tell(self, state: State, rules: Rules) -> Telling | None:
        if self.league == state.league or not rules.year:
            return None
        name = rules.year.leagues[self.league].name
        if self.league > state.league:
            return Telling(f"Promoted to the {name}", tone="good", news=95)
        return Telling(f"Relegated to the {name}", tone="bad", news=90)


@tagged("year-ended")
@record
class YearEnded(Event):
    place: int
    renown: int = 0

    def apply(self, state: State) -> State:
        # The prize is for the table, so it does not count in it.
        renown, old = state.renown + self.renown, state.old_renown + self.renown
        return changed(state, renown=renown, old_renown=old)

    def tell(self, state: State, rules: Rules) -> Telling:
        name = rules.year.leagues[state.league].name if rules.year else "league"
        text = f"Finished {ordinal(self.place)} in the {name}"
        if self.renown:
            return Telling(f"{text}: +{self.renown} renown", tone="good", news=96 - 9 * self.place)
        return Telling(text, news=46)


@tagged("goal-met")
@record
class GoalMet(Event):
    goal: str
    renown: int

    def apply(self, state: State) -> State:
        goals = {**state.goals, self.goal: True}
        return changed(state, goals=goals, renown=state.renown + self.renown)

    def tell(self, state: State, rules: Rules) -> Telling:
        text = f"Goal met: {rules.goals[self.goal].name}, +{self.renown} renown"
        return Telling(text, tone="good", news=57)


def standings(state: State) -> list[tuple[str, int]]:
    """Each stable's points, the leader first. The player wins ties."""
    points = {YOURS: state.renown - state.old_renown}
    points |= {key: rival.points for key, rival in state.rivals.items()}
    return sorted(points.items(), key=lambda row: -row[1])


def place_of(state: State) -> int:
    return [key for key, _ in standings(state)].index(YOURS) + 1


def is_met(goal: Goal, state: State, rules: Rules) -> bool:
    horses = state.horses.values() or (NOBODY,)
    return any(meets_all(goal.needs, Case(state, rules, horse)) for horse in horses)


def open_year(table: Table) -> Events:
    state, rules, year = table.state, table.rules, table.rules.year
    if not year or (state.turn - 1) % year.weeks:
        return
    league, place = state.league, place_of(state)
    if not state.rivals:
        yield from found_rivals(table, year)
    elif place <= year.promoted:
        league = min(league + 1, len(year.leagues) - 1)
    elif place > len(state.rivals):
        league = max(league - 1, 0)
    open_goals = [
        name
        for name, goal in rules.goals.items()
        if goal.first_turn <= state.turn and not is_met(goal, state, rules)
    ]
    yield YearBegan(tuple(table.dice("goals").draw(open_goals, year.goals)), league)


def close_the_books(table: Table) -> Events:
    """As a week ends: goals, the rivals' results, and the turn of the season or the year."""
    rules, year = table.rules, table.rules.year
    if not year:
        return
    for name, met in table.state.goals.items():
        if not met and is_met(rules.goals[name], table.state, rules):
            yield GoalMet(name, rules.goals[name].renown)
    if not table.state.rivals:
        return
    yield from rivals_compete(table, year)
    if table.state.turn % year.weeks == 0:
        place = place_of(table.state)
        yield YearEnded(place, year.renown[place - 1] if place <= len(year.renown) else 0)
    if table.state.turn % year.weeks_a_season == 0:
        yield from improve_rivals(table, year)
