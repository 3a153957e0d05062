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
from horsegame.inquiry.riding import reruns_of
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


def _in_a_race(week: PlayedWeek, rules: Rules) -> Iterator[Slip]:
    """Yield the orders that look worst at first sight, each with its cost on a closer look."""
    suspects = []
    for step in week.riding:
        race = race_in(step.before)
        given = orders_between(race, race_in(step.after))
        if others := _other_orders(given, race, rules):
            wins = reruns_of(race, rules, False)
            ours = sum(wins(given, run) for run in FIRST_LOOK)
            for other in others:
                if (gain := sum(wins(other, run) for run in FIRST_LOOK) - ours) > 0:
                    suspects.append((gain, step, given, other, wins))
    suspects.sort(key=lambda each: -each[0])
    for _, step, given, other, wins in suspects[:MOST_CHECKED]:
        race = race_in(step.before)
        won = {run: wins(given, run) for run in SECOND_LOOK}
        cost = Evidence.of((wins(other, run) - won[run] for run in SECOND_LOOK), 1).figure
        number = next(number for number in given if given[number] != other[number])
        name = nicknames_in(step.before, rules)[race.entrants[number - 1].horse]
        chosen = order_words(given[number], number, race, rules)
        instead = order_words(other[number], number, race, rules)
        where = f"in round {len(race.rounds) + 1} of {race.course.name}"
        headline = f"You had {name} {chosen} {where}"
        yield Slip(step, headline, capital(chosen), capital(instead), fmean(won.values()), cost)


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
