"""The moments of a finished run that are worth a hearing, and what to try each against."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from attrs import evolve, frozen

from horsegame.bots.play import next_command
from horsegame.engine.assign import Assign
from horsegame.engine.championship.contract_offers import ContractDraft
from horsegame.engine.deciding import Decide
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.commands import Command
from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.commands import Ride
from horsegame.engine.race.settling import race_in
from horsegame.engine.view import View
from horsegame.engine.views.racing import RaceView
from horsegame.engine.views.report import narrated
from horsegame.engine.week import EndWeek
from horsegame.history import Step
from horsegame.inquiry.cards import Orders, order_words, orders_between
from horsegame.inquiry.decisions import Decision, decisions_in
from horsegame.inquiry.phrases import Phrase, joined, phrases_of
from horsegame.inquiry.riding import order_parts, rounds_ridden
from horsegame.inquiry.trials import ChoiceTrial, Playouts, RidingTrial, Trial, Variation

SETBACKS = 3
"""So many of the weeks with the worst news are tried for luck."""
BAD_NEWS = 40
BIG_RACE_LOST = 85


@frozen
class Alternative:
    chosen: str
    instead: str
    """What was done and what else was tried, in words that leave out what the two share."""
    trial: Trial


@frozen
class InquiryCase:
    turn: int
    row: int
    about: str
    chosen: str
    alternatives: tuple[Alternative, ...]
    disputed: bool
    """The bot would have done otherwise."""
    luck: ChoiceTrial | None = None
    """How much more the same choice scores on fresh dice than it did as they fell."""
    setback: str = ""
    slight: bool = False
    """Whether it is a small matter: any question that is not about a contract."""


def cases_in(weeks: Sequence[Sequence[Step]], playouts: Playouts) -> Iterator[InquiryCase]:
    news = {n: _worst_news(steps, playouts) for n, steps in enumerate(weeks)}
    worst = sorted((n for n in news if news[n][0] >= BAD_NEWS), key=lambda n: -news[n][0])
    for n, steps in enumerate(weeks):
        for decisions in _together(list(decisions_in(steps, playouts.rules))):
            unlucky = n in worst[:SETBACKS] and isinstance(decisions[-1].command, Assign | EndWeek)
            case = _case_of(decisions, playouts, unlucky)
            if unlucky:
                real = Variation(decisions[0].state, tuple(each.command for each in decisions))
                luck = ChoiceTrial(Variation(steps[-1].after), real)
                case = evolve(case, luck=luck, setback=news[n][1])
            if case.alternatives or case.luck:
                yield case
        yield from _riding(steps, playouts)


def _worst_news(steps: Sequence[Step], playouts: Playouts) -> tuple[int, str]:
    """Return how bad a week's worst news was, and its words.

    A week in a ruin has none, since its luck cannot be told from the choices made there.
    """
    news = [(0, "")]
    for step in steps:
        if step.after.expedition:
            return news[0]
        race = step.after.race
        if race and race.finished and step.before.phase == "racing":
            lost = step.after.races_won == step.before.races_won
            if lost and (_is_big(race) or race.fixture.stakes):
                news.append((BIG_RACE_LOST, f"Beaten in {race.course.name}"))
        lines = narrated(step.events, step.before, playouts.rules)
        news += ((line.news, line.brief()) for line in lines if line.tone == "bad")
    return max(news)


def _is_big(race: Race) -> bool:
    """Whether a race is a cup, a leg of the Match or a final."""
    return bool(race.fixture.twist or race.fixture.rule) or race.is_final


def _together(decisions: list[Decision]) -> Iterator[list[Decision]]:
    """Group a run of dealings and jobs as one plan, and leave each question on its own."""
    for in_the_stable, group in groupby(decisions, lambda each: each.state.phase == "stable"):
        run = list(group)
        if in_the_stable:
            yield run
        else:
            yield from ([each] for each in run)


def _as_the_bot_would(state: State, playouts: Playouts) -> Command:
    return _plain(next_command(playouts.bot, View(state, playouts.rules), ""))


def _plain(command: Command) -> Command:
    return EndWeek() if command == Assign() else command


def _case_of(decisions: list[Decision], playouts: Playouts, unlucky: bool) -> InquiryCase:
    """Make a case of a plan.

    It starts at the first command that the bot would not have given, or else at the last one.
    """
    apart = (
        n
        for n, each in enumerate(decisions)
        if _plain(each.command) != _as_the_bot_would(each.state, playouts)
    )
    first = next(apart, None)
    decisions = decisions[-1 if first is None else first :]
    state = decisions[0].state
    view = View(state, playouts.rules)
    real = Variation(state, tuple(each.command for each in decisions))
    if first is None:
        others = [Variation(state, (each,)) for each in _second_thoughts(view, unlucky)]
    else:
        others = [Variation(state)]
    ours = _story(real, playouts)
    alternatives = []
    for other in others:
        theirs = _story(other, playouts)
        chosen = joined(each for each in ours if each not in theirs)
        instead = joined(each for each in theirs if each not in ours)
        if chosen or instead:
            words = chosen or "Let the chance go", instead or "Leave well alone"
            alternatives.append(Alternative(*words, ChoiceTrial(real, other)))
    question = view.question
    about = question.title if question else ""
    slight = bool(question and not isinstance(question.draft, ContractDraft))
    turn = max(1, state.turn)
    row = decisions[0].row
    return InquiryCase(
        turn, row, about, joined(ours), tuple(alternatives), first is not None, slight=slight
    )


def _second_thoughts(view: View, unlucky: bool) -> Iterator[Command]:
    """Yield other commands to try where the bot agrees with the player.

    Runs are dear, so only the weightiest choices get any.
    """
    if view.phase == "choosing":
        yield from (PickHorse(mount.id) for mount in view.choices)
    elif (question := view.question) and question.draft:
        if isinstance(question.draft, ContractDraft):
            yield from map(Decide, range(len(question.options)))
    elif unlucky:
        yield Assign(view.suggested_jobs())


def _story(variation: Variation, playouts: Playouts) -> list[Phrase]:
    """Describe what is done up to the week's jobs or, for a question, the answer alone."""
    start = variation.state
    phrases: list[Phrase] = []
    for before, command, _ in playouts.commands(variation, "inquiry|0"):
        if before.phase == start.phase:
            phrases += phrases_of(command, before, playouts.rules, start)
        if start.phase != "stable" or isinstance(command, Assign | EndWeek):
            break
    return phrases


def _riding(steps: Sequence[Step], playouts: Playouts) -> Iterator[InquiryCase]:
    ridden = [step for step in steps if step.before.phase == "racing"]
    if not (ridden and (race := ridden[-1].after.race)):
        return
    # In a lesser race, a surge saved is spirit saved, and no fault can be found with it.
    big = _is_big(race)
    rounds: list[tuple[Race, Orders, Orders]] = []
    rows = []
    for step, (position, given) in zip(
        ridden, _orders_in(ridden, race, playouts.rules), strict=False
    ):
        ride = _as_the_bot_would(step.before, playouts)
        other = ride.orders if isinstance(ride, Ride) else given
        if not big and not race.with_cards and other != given:
            paces = RaceView(position, playouts.rules).advice()
            other = {n: o if o.surge else evolve(o, pace=paces[n].pace) for n, o in given.items()}
        if other != given:
            rounds.append((position, given, other))
            rows.append(step.row.parent or 1)
    if rounds:
        trial = RidingTrial(ridden[0].before, tuple(rounds), big)
        chosen = _by_round(rounds, playouts.rules)
        instead = _by_round(((at, other, given) for at, given, other in rounds), playouts.rules)
        alternatives = (Alternative(chosen, instead, trial),)
        yield InquiryCase(trial.start.turn, rows[0], race.course.name, chosen, alternatives, True)


def _orders_in(steps: Sequence[Step], race: Race, rules: Rules) -> Iterator[tuple[Race, Orders]]:
    """Yield the position before each step of a race, and the orders that were given in it."""
    if not race.with_cards:
        yield from rounds_ridden(race, rules)
        return
    for step in steps:
        before = race_in(step.before)
        yield before, orders_between(before, race_in(step.after))


def _differences(race: Race, orders: Orders, rather_than: Orders, rules: Rules) -> Iterator[str]:
    for number, order in orders.items():
        if not race.with_cards:
            yield from order_parts(order, rather_than[number])
        elif order != rather_than.get(number):
            yield order_words(order, number, race, rules)


def _by_round(rounds: Iterable[tuple[Race, Orders, Orders]], rules: Rules) -> str:
    said: dict[str, list[str]] = {}
    for race, orders, rather_than in rounds:
        parts = dict.fromkeys(_differences(race, orders, rather_than, rules))
        said.setdefault(" + ".join(parts) or "no dig", []).append(str(len(race.rounds) + 1))
    clauses = []
    for words, numbers in said.items():
        noun = "rounds" if len(numbers) > 1 else "round"
        clauses.append(f"{words[0].upper()}{words[1:]} in {noun} {', '.join(numbers)}")
    return "; ".join(clauses)
