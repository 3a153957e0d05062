"""The answers and dealings of a week, each measured by the chance before it and after it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.championship.contract_offers import ContractDraft
from horsegame.engine.championship.strap import BrassDraft
from horsegame.engine.deciding import Decide
from horsegame.engine.drafting import DraftAnswered
from horsegame.engine.game import decide
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import listed
from horsegame.engine.stable.decks import card_name
from horsegame.engine.stable.learning import CardLearnt
from horsegame.engine.view import View
from horsegame.engine.views.mounts import nicknames_in
from horsegame.engine.views.world import Question
from horsegame.engine.world.happenings import ChoiceMade
from horsegame.history import Step, a_chance, sentences
from horsegame.inquiry.chance.forecast import Forecast
from horsegame.inquiry.chance.reasons import Position
from horsegame.inquiry.run.dealings import dealings_in, weighed_dealings
from horsegame.inquiry.run.moments import A_MISTAKE, READY, Moment, by_the_model, exactly
from horsegame.inquiry.run.record import PlayedWeek, events_in, row_before
from horsegame.inquiry.run.telling import demanded, news_in, told


def choices_in(week: PlayedWeek, forecast: Forecast) -> Iterator[Moment]:
    """Yield a moment for each answer, and one for each unbroken run of dealings."""
    for steps in occasions_in(week):
        before = forecast.chance(steps[0].before)
        moment = choice_of(steps, before, forecast.chance(steps[-1].after), forecast.rules)
        if steps[0].before.phase == "stable":
            yield weighed_dealings(moment, steps, forecast)
        elif steps[0].before.draft:
            yield _weighed_answer(moment, steps[0], forecast)
        else:
            yield moment


def occasions_in(week: PlayedWeek) -> Iterator[list[Step]]:
    """Yield each answer on its own, and each unbroken run of dealings together."""
    for phase, steps in groupby(week.preparing, lambda step: step.before.phase):
        if phase == "deciding":
            yield from ([step] for step in steps)
        else:
            yield list(steps)


def choice_of(steps: Sequence[Step], before: float, after: float, rules: Rules) -> Moment:
    """Return what was chosen on one occasion, with no verdict on it."""
    state = steps[0].before
    question = View(state, rules).question
    if question:
        headline, story = _answered(question, steps[0], rules)
    elif state.phase == "stable" and (dealings := dealings_in(steps, rules)):
        headline, story = f"You {listed(dealings)}", ""
    else:
        headline, story = told(news_in(steps, rules))
    gambled = any(made.roll for made in events_in(steps, ChoiceMade))
    rolled = gambled or state.phase in ("facing", "fighting")
    return Moment(
        turn=state.turn,
        row=row_before(steps[0]),
        at=state.turn + READY,
        kind="luck" if rolled else "choice",
        headline=headline,
        story=story,
        about=question.title if question else "",
        chosen=_option(question, _answer_in(steps[0]), rules) if question else headline,
        before=before,
        after=after,
    )


def _answer_in(step: Step) -> int:
    return next(each.choice for each in step.events if isinstance(each, DraftAnswered | ChoiceMade))


def _option(question: Question, number: int, rules: Rules) -> str:
    """Return an answer as something to do, such as "Learn Deep Breath"."""
    option = question.options[number]
    if option.contract:
        return f"Sign to {demanded(option.contract, rules)}"
    if isinstance(question.draft, CardDraft) and number < len(question.draft.moves):
        return f"Learn {option.label}"
    return option.label


def _answered(question: Question, step: Step, rules: Rules) -> tuple[str, str]:
    """Return a headline for an answer, and what came of it."""
    option = question.options[_answer_in(step)]
    if option.contract:
        return f"You signed to {demanded(option.contract, rules)}", ""
    for learnt in events_in([step], CardLearnt):
        name = nicknames_in(step.after, rules)[learnt.horse]
        forgotten = card_name(step.before.horses[learnt.horse].deck[learnt.forgets - 1], rules)
        return f"{name} learnt {card_name(learnt.card.stride, rules)}", f"It forgot {forgotten}."
    if isinstance(question.draft, CardDraft) and question.mount:
        return f"You let {question.mount.nickname} pass up a card", ""
    if isinstance(question.draft, BrassDraft):
        return f"You chose “{option.label}” from the brasses", option.then
    news = [f"{each.words.rstrip('.')}." for each in news_in([step], rules)[:2]]
    return f"{question.title}: you chose “{option.label}”", sentences(*news)


def _weighed_answer(moment: Moment, step: Step, forecast: Forecast) -> Moment:
    """Set a card or a contract against the others on offer.

    The model knows too little of what brasses and evolving do, to find fault with those.
    """
    question = View(step.before, forecast.rules).question
    if not question or not isinstance(question.draft, CardDraft | ContractDraft):
        return moment
    others = {}
    for number, option in enumerate(question.options):
        if number != _answer_in(step) and not option.closed:
            context = CommandContext(step.before, forecast.rules)
            decide(context, Decide(number))
            others[number] = context.state
    ours = _before_any_other_answer(step.after, forecast)
    costs = {n: _before_any_other_answer(state, forecast) - ours for n, state in others.items()}
    best = max(costs, key=costs.__getitem__, default=None)
    if best is None or costs[best] <= A_MISTAKE:
        if moment.move > 0 and (cost := costs.get(question.advised, 0)) < 0:
            return evolve(
                moment,
                other=_option(question, question.advised, forecast.rules),
                cost=exactly(cost),
            )
        return moment
    if isinstance(question.draft, ContractDraft):
        signed, other = (_of_meeting(each, forecast) for each in (step.after, others[best]))
        story = f"The stable had {signed} of meeting it, and {other} with another."
        moment = evolve(moment, story=story)
    before = min(1, moment.after + costs[best])
    return evolve(
        moment,
        before=before,
        other=_option(question, best, forecast.rules),
        cost=by_the_model(costs[best]),
    )


def _before_any_other_answer(state: State, forecast: Forecast) -> float:
    return forecast.chance(state.with_drafts(None, ()))


def _of_meeting(signed: State, forecast: Forecast) -> str:
    return a_chance(1 - forecast.of_missing(Position(signed, forecast.rules)))
