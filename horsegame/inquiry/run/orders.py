"""The riding of a cup or a leg, and the bows of a contest: the worst order that can be shown."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from attrs import evolve, frozen

from horsegame.engine.championship.contest import (
    BOW,
    GO_ON,
    after_a_bow,
    after_a_roll,
    can_bow,
    chance_in,
    contest_in,
)
from horsegame.engine.drafting import DraftAnswered
from horsegame.engine.game import decide
from horsegame.engine.model.commands import Command, CommandContext, Events
from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted
from horsegame.engine.race.cards.riders import open_orders, smart
from horsegame.engine.race.cards.riding import lined_up
from horsegame.engine.race.commands import RoundRun
from horsegame.engine.race.settling import race_in, settle
from horsegame.engine.stable.sports import D20
from horsegame.engine.views.mounts import nicknames_in
from horsegame.history import Step
from horsegame.inquiry.cards import Orders, order_words, orders_between
from horsegame.inquiry.chance.forecast import Forecast
from horsegame.inquiry.evidence import Evidence
from horsegame.inquiry.riding import Wins, reruns_of, reruns_with_no_sprint
from horsegame.inquiry.run.moments import exactly
from horsegame.inquiry.run.record import PlayedWeek, events_in
from horsegame.inquiry.run.telling import capital
from horsegame.lab.findings import Figure

FIRST_LOOK = range(24)
SECOND_LOOK = range(24, 184)
"""The order that looks best is measured again on fresh runs, since the first flatter it."""
MOST_CHECKED = 2
A_SLIP = 0.05
"""The least of the chance in its own race or contest that an order must throw away."""


class Slip(NamedTuple):
    """An order that was worse than another."""

    step: Step
    headline: str
    chosen: str
    other: str
    left: float
    cost: Figure
    """The chance in that race or contest which it left, and how much more the other had."""


def slip_in(week: PlayedWeek, rules: Rules) -> Slip | None:
    """Return the costliest order that can be shown, in a week's contest or in its race."""
    slips = [*_in_a_contest(week, rules), *_in_a_race(week, rules)]
    shown = [each for each in slips if each.cost.low > 0 and each.cost.value >= A_SLIP]
    return max(shown, key=lambda each: each.cost.value, default=None)


def _in_a_contest(week: PlayedWeek, rules: Rules) -> Iterator[Slip]:
    """Yield each choice between a roll and a bow, with its exact cost."""
    for step in week.running:
        match = step.before.championship.match
        if not (match and match.under_way and step.before.draft):
            continue
        contest = contest_in(step.before)
        if not can_bow(contest):
            continue
        rolled = sum(chance_in(after_a_roll(contest, roll, rules), rules) for roll in D20) / len(
            D20
        )
        chances = {GO_ON: rolled, BOW: chance_in(after_a_bow(contest), rules)}
        choice = next(events_in([step], DraftAnswered)).choice
        cost = exactly(max(chances.values()) - chances[choice])
        name = nicknames_in(step.before, rules)[contest.horse]
        marks = f"with {counted(contest.marks, 'mark')} in the round"
        if choice == BOW:
            yield Slip(
                step, f"{name} took a bow {marks}", "Take a bow", "Go on", chances[choice], cost
            )
        else:
            yield Slip(
                step, f"{name} went on {marks}", "Go on", "Take a bow", chances[choice], cost
            )


class Suspect(NamedTuple):
    """An order, and another that might have been better."""

    gain: int
    """How many more of the first runs the other order won."""
    step: Step
    given: Orders
    other: Orders

    @property
    def mount(self) -> int:
        """The number of the mount whose order is in question."""
        return next(number for number in self.given if self.given[number] != self.other[number])

    @property
    def other_sprints(self) -> bool:
        """Whether the other order is to sprint with the same card."""
        return self.other[self.mount] == evolve(self.given[self.mount], pace="sprint")


def _in_a_race(week: PlayedWeek, rules: Rules) -> Iterator[Slip]:
    """Yield the orders that look worst at first sight, each with its cost on a closer look."""
    tried = [each for step in week.riding for each in _tried_in(step, rules)]
    suspects = sorted((each for each in tried if each.gain > 0), key=lambda each: -each.gain)
    slips = [
        _checked(each, reruns_of(race_in(each.step.before), rules, False), rules)
        for each in suspects[:MOST_CHECKED]
    ]
    yield from slips
    if any(each.other_sprints for each in suspects) and not _had_a_sprint(week):
        # A winner may never have needed one, so only those that looked better are held against it.
        won = week.closed.races_won > week.ready.races_won
        passed_up = suspects if won else tried
        habit = _never_sprinting([each for each in passed_up if each.other_sprints], rules)
        if all(habit.cost.low > slip.cost.value for slip in slips):  # Or one order was to blame.
            yield habit


def _tried_in(step: Step, rules: Rules) -> Iterator[Suspect]:
    race = race_in(step.before)
    given = orders_between(race, race_in(step.after))
    if others := _other_orders(given, race, rules):
        wins = reruns_of(race, rules, False)
        ours = _first_look(given, wins)
        for other in others:
            yield Suspect(_first_look(other, wins) - ours, step, given, other)


def _first_look(orders: Orders, wins: Wins) -> int:
    return sum(wins(orders, run) for run in FIRST_LOOK)


def _checked(suspect: Suspect, as_ridden: Wins, rules: Rules) -> Slip:
    """Return a suspect with its cost on fresh runs, in which `as_ridden` follows its order."""
    _, step, given, other = suspect
    race = race_in(step.before)
    wins = reruns_of(race, rules, False)
    won = {run: as_ridden(given, run) for run in SECOND_LOOK}
    cost = Evidence.of((wins(other, run) - won[run] for run in SECOND_LOOK), 1).figure
    number = suspect.mount
    chosen = order_words(given[number], number, race, rules)
    instead = order_words(other[number], number, race, rules)
    where = f"in round {len(race.rounds) + 1} of {race.course.name}"
    headline = f"{_name_of(suspect, rules)} was told to {chosen} {where}"
    return Slip(step, headline, capital(chosen), capital(instead), fmean(won.values()), cost)


def _name_of(suspect: Suspect, rules: Rules) -> str:
    state = suspect.step.before
    return nicknames_in(state, rules)[race_in(state).entrants[suspect.mount - 1].horse]


def _had_a_sprint(week: PlayedWeek) -> bool:
    """Whether any of the player's mounts sprinted in a week's race."""
    entrants = len(race_in(week.riding[0].before).entrants)
    rounds = [each.round for each in events_in(week.riding, RoundRun)]
    return any(each.pace == "sprint" for run in rounds for each in run.standings[:entrants])


def _never_sprinting(sprints: list[Suspect], rules: Rules) -> Slip:
    """Return the cost of riding on with no sprint, from where passing one up looks worst.

    Order by order it seems to cost little, since each is followed by a rider who sprints later.
    """

    def gap(suspect: Suspect) -> int:
        race = race_in(suspect.step.before)
        held = _first_look(suspect.given, reruns_with_no_sprint(race, rules))
        return _first_look(suspect.other, reruns_of(race, rules, False)) - held

    worst = max(sprints, key=gap)
    race = race_in(worst.step.before)
    slip = _checked(worst, reruns_with_no_sprint(race, rules), rules)
    name = _name_of(worst, rules)
    headline = f"You never had {name} sprint in {race.course.name}"
    return slip._replace(headline=headline, other=f"{slip.other} in round {len(race.rounds) + 1}")


def _other_orders(given: Orders, race: Race, rules: Rules) -> list[Orders]:
    """Return the orders to try, each of which differs for one mount.

    They are the head lad's, and the same card at any other pace. A dig is not questioned.
    """
    field = lined_up(race, rules)
    others = []
    for number, order in given.items():
        if order.dig:
            return []
        runner = field.runners[number - 1]
        paces = [each for each in open_orders(field, runner) if each.card == order.card]
        for other in dict.fromkeys([smart(field, runner), *paces]):
            if other != order and not other.dig:
                others.append(given | {number: other})
    return others


@frozen
class _Finish(Command):
    """End a race with this as its last round."""

    phase = "racing"
    last: RoundRun

    def decide(self, context: CommandContext) -> Events:
        yield self.last
        yield from settle(context, race_in(context.state))


def worth_of_winning(week: PlayedWeek, forecast: Forecast) -> float:
    """Return how much more chance of the Match there is for winning a race than for not."""
    step = week.riding[-1]
    last = next(events_in([step], RoundRun)).round
    entrants = len(race_in(step.before).entrants)
    ours = [number for number in last.order if number <= entrants]
    theirs = [number for number in last.order if number > entrants]
    lost = last.order if last.order[0] > entrants else (*theirs[:1], *ours, *theirs[1:])
    chances = []
    for order in ((*ours, *theirs), lost):
        context = CommandContext(step.before, forecast.rules)
        decide(context, _Finish(RoundRun(evolve(last, order=order))))
        chances.append(forecast.chance(context.state))
    return chances[0] - chances[1]
