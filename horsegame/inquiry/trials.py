"""Two ways to go on from a moment, each played to the end by a bot on the same fresh dice."""

from collections import deque
from collections.abc import Iterator
from statistics import mean

from attrs import evolve, frozen

from horsegame.bots.autopilot import autopilot
from horsegame.bots.catalogue import BOTS, best_for
from horsegame.bots.play import play_on
from horsegame.engine.championship.mortgage import points_for_victory
from horsegame.engine.model.commands import Command, CommandContext
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.race import Order, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.commands import Ride
from horsegame.engine.race.settling import race_in
from horsegame.engine.stable.score import score_of
from horsegame.engine.view import View
from horsegame.engine.views.card_race import CardRaceView
from horsegame.inquiry.cards import Orders
from horsegame.inquiry.evidence import Evidence
from horsegame.inquiry.riding import reruns_of
from horsegame.inquiry.unknowns import dealt_again

FINALS = 40
RACES_A_RUN = 20
MOST_TRIES = 20
RACES_A_COMMAND = 4
"""About how many simulated races take as long as a bot's command."""
A_THOUGHT = 8
"""About how many of the head lad's commands take as long as one of the expert's."""


@frozen
class Variation:
    state: State
    script: tuple[Command, ...] = ()
    """Given first, as far as the fresh dice allow them."""


class Playouts:
    """Plays variations, and counts its work in commands, which is the same on any machine."""

    def __init__(self, rules: Rules, last_turn: int) -> None:
        self.rules = rules
        self.last_turn = last_turn
        self.work = 0
        self.bot = BOTS[best_for(rules)]

    def commands(self, variation: Variation, seed: str) -> Iterator[tuple[State, Command, State]]:
        """Play a variation to the end, and yield each command between its two states."""
        script = deque(variation.script)
        given: list[Command] = []

        def scripted(view: View, dice: Dice) -> Command:
            while script and view.why_not(script[0]):
                script.popleft()
            if script:
                given.append(script.popleft())
            else:
                given.append(self._quickly(view, dice, variation.state.turn))
            return given[-1]

        start = _without_looking_ahead(dealt_again(variation.state, self.rules, seed))
        context = CommandContext(start, self.rules)
        before = context.state
        for _ in play_on(scripted, context, self.last_turn):
            self.work += 1
            context.state = _without_looking_ahead(context.state)
            yield before, given[-1], context.state
            before = context.state

    def _quickly(self, view: View, dice: Dice, week: int) -> Command:
        """Return the bot's command, but leave what it is slow at to the head lad.

        That is a race with cards and, against a family, all that follows the week in question.
        """
        if view.phase == "racing" and isinstance(view.race, CardRaceView):
            return Ride(view.race.advice())
        if view.match and view.turn != week:
            return autopilot(view, dice)
        if view.match:
            self.work += A_THOUGHT
        return self.bot(view, dice)

    def score(self, variation: Variation, run: int) -> int:
        """Return the score at the end of one run of a variation.

        A deciding race counts for the chance of winning it, so that one race's dice drown nothing.
        """
        state = variation.state
        chance = None
        for *_, state in self.commands(variation, f"inquiry|{run}"):
            if chance is None and (race := state.race) and _decides_the_run(race, state):
                chance = self.chance({}, race, range(run * FINALS, (run + 1) * FINALS), True)
        score = score_of(state, self.rules)
        if chance is None:
            return score.total
        return round(score.total - score.victory + chance * points_for_victory(state, self.rules))

    def chance(self, orders: Orders, race: Race, runs: range, surging: bool) -> float:
        self.work += len(runs) // RACES_A_COMMAND
        wins = reruns_of(race, self.rules, surging)
        return sum(wins(orders, run) for run in runs) / len(runs)

    @property
    def victory(self) -> int:
        return self.rules.deeds.victory if self.rules.deeds and self.rules.mortgage else 0


def _without_looking_ahead(state: State) -> State:
    """Return the state with any rivals that look ahead riding as the head lad does.

    A run in which they, or the bot, looked ahead would take many times as long.
    """
    race = state.race
    if not race or not any(rival.style == "searching" for rival in race.fixture.rivals):
        return state
    rivals = tuple(
        evolve(rival, style="smart") if rival.style == "searching" else rival
        for rival in race.fixture.rivals
    )
    return evolve(state, race=evolve(race, fixture=evolve(race.fixture, rivals=rivals)))


def _decides_the_run(race: Race, state: State) -> bool:
    """Whether a race that is being run will win or lose the yard."""
    match = state.championship.match
    if match and not match.result.had_a_decider:
        return False
    return race.is_final and not race.finished and state.championship.mortgaged


@frozen
class ChoiceTrial:
    """How much more one variation scores than another."""

    real: Variation
    other: Variation

    def run(self, runs: range, playouts: Playouts) -> Evidence:
        pairs = [(playouts.score(self.real, n), playouts.score(self.other, n)) for n in runs]
        swing = max(playouts.victory, *(abs(real) // 2 for real, _ in pairs))
        return Evidence.of((other - real for real, other in pairs), swing)


@frozen
class RidingTrial:
    """The chance that the bot's orders would have added, times what winning the race is worth.

    Races are cheap to run again and whole runs are not, so the two are measured apart.
    """

    start: State
    rounds: tuple[tuple[Race, Orders, Orders], ...]
    """Each position in which the player and the bot differ, and the orders of each."""
    surging: bool

    def run(self, runs: range, playouts: Playouts) -> Evidence:
        gains = {run: self._gain(run, playouts) for run in runs}
        costs = [round(gain and gain * self._worth(run, playouts)) for run, gain in gains.items()]
        return Evidence.of(costs, round(playouts.victory * mean(map(abs, gains.values()))))

    def _gain(self, run: int, playouts: Playouts) -> float:
        runs = range(run * RACES_A_RUN, (run + 1) * RACES_A_RUN)
        return sum(
            playouts.chance(other, race, runs, self.surging)
            - playouts.chance(given, race, runs, self.surging)
            for race, given, other in self.rounds
        )

    def _worth(self, run: int, playouts: Playouts) -> int:
        """Return how much more a run scores for winning this race than for losing it.

        It is 0 if the race cannot be made to go both ways. A race that is always won is lost on
        purpose.
        """
        ends: dict[bool, State] = {}
        race = race_in(self.start)
        idly = Order("ease" if playouts.rules.racing.ease and not race.with_cards else "hold")
        thrown = (Ride(dict.fromkeys(range(1, len(race.entrants) + 1), idly)),) * race.course.rounds
        for attempt in range(MOST_TRIES):
            script = thrown if True in ends and attempt >= MOST_TRIES // 4 else ()
            steps = playouts.commands(Variation(self.start, script), f"inquiry|{run}|{attempt}")
            end = next(after for *_, after in steps if after.phase != "racing")
            ends.setdefault(end.races_won > self.start.races_won, end)
            if len(ends) == 2:
                won, lost = (playouts.score(Variation(ends[each]), run) for each in (True, False))
                return won - lost
        return 0


Trial = ChoiceTrial | RidingTrial
