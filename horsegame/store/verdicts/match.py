"""Why a Match was won or lost: who took each leg, with what chance, or why nobody did."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from horsegame.engine.assign import why_idle
from horsegame.engine.championship.contracts import ContractMissed
from horsegame.engine.championship.family import ChampionLearnt, FamilyDenied, match_in
from horsegame.engine.championship.match import FightCalled
from horsegame.engine.championship.match_view import LegShown
from horsegame.engine.championship.shop import IDLE, card_price
from horsegame.engine.model.match import LEGS_TO_WIN
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted, listed, ordinal
from horsegame.engine.stable.spirit import SpiritBroke
from horsegame.engine.view import View
from horsegame.store.run import Run
from horsegame.store.verdicts.verdict import Verdict, a_chance, running_of, sentences, view_before

A_FAIR_CHANCE = 0.4
"""A leg that was lost with less was lost in the weeks before it."""
WEEKS_TO_PREPARE = 3
"""How long before the Match to go back to, for a stable that was not ready for it."""


class Loss(NamedTuple):
    """How one leg was lost."""

    words: str
    week: int
    """The week in which it might have been put right."""
    hope: float
    """How likely that is to help, from 0 to 1."""


def why_won(run: Run) -> Verdict:
    """Who won each leg and with what chance, and what the family's champion was kept from."""
    match = run.view.match
    assert match
    wins = [
        f"{_who(leg, run)} won the {ordinal(leg.number)} leg with {a_chance(_chance(leg, run))}"
        for leg in match.legs
        if leg.won
    ]
    words = f"{listed(wins)}."
    kept = ""
    if denied := _count(FamilyDenied, run):
        kept = f"During the year you beat their scout at {counted(denied, 'meet')}."
    return Verdict(sentences(words[0].upper() + words[1:], kept))


def why_beaten(run: Run) -> Verdict:
    """How the two legs that settled it were lost, and what the year had handed the family."""
    match = run.view.match
    assert match
    legs = [leg for leg in match.legs if leg.won is False][:LEGS_TO_WIN]
    losses = [_loss_of(leg, run) for leg in legs]
    gifts = _handed_over(run) if any(leg.horse for leg in legs) else ""
    likeliest = max(losses, key=lambda loss: loss.hope)
    words = sentences(*(loss.words for loss in losses), gifts, _unspent(legs, run))
    return Verdict(words, likeliest.week)


def _unspent(lost: list[LegShown], run: Run) -> str:
    """Money that could have bought better cards for the horses that lost, if there was plenty."""
    rules, first = run.view.rules, match_in(run.state).legs[0].week
    if first < 1 or not any(leg.horse for leg in lost) or not run.view.shop:
        return ""
    then = running_of(first, run)[0].before
    if then.balance < IDLE * card_price(then, rules):
        return ""
    return f"You came to the Match with {then.balance:,}c that could have bought cards."


def _who(leg: LegShown, run: Run) -> str:
    if leg.kind == "fight":
        return "your hands"
    return run.view.nicknames.get(leg.horse, leg.horse_name)


def simulations_for(run: Run) -> list[Callable[[], float]]:
    """The slow part of a Match's verdict, which reads no file and so can be done in a thread.

    The engine keeps each chance that it has simulated, so the verdict is quick afterwards.
    """
    match = run.view.match
    if not match or run.view.ending not in ("won", "beaten"):
        return []
    legs = [leg for leg in match.legs if leg.won == run.view.won and leg.horse]
    return [_reckoning(leg, run) for leg in legs if leg.kind == "race"]


def _reckoning(leg: LegShown, run: Run) -> Callable[[], float]:
    """What works out the chance that the board gave whoever took a leg, as its week was run."""
    match = view_before(running_of(leg.week, run)[0], run).match
    assert match
    return partial(match.leg_chance, leg.number, leg.horse)


def _chance(leg: LegShown, run: Run) -> float:
    return _reckoning(leg, run)()


def _loss_of(leg: LegShown, run: Run) -> Loss:
    which = f"the {ordinal(leg.number)} leg"
    if leg.week < 1:
        return Loss(f"The year was too short for {which}.", 1, 0)
    which += f" in week {leg.week}"
    steps = running_of(leg.week, run)
    fought = any(isinstance(event, FightCalled) for step in steps for event in step.events)
    if leg.horse or fought:
        chance = _chance(leg, run)
        who = "Your hands" if fought else _who(leg, run)
        week = leg.week if chance >= A_FAIR_CHANCE else _time_to_prepare(run)
        return Loss(f"{who} lost {which}, with {a_chance(chance)}.", week, chance)
    if leg.kind == "fight":
        return Loss(f"You had no hands fit to fight {which}.", leg.week, 1)
    return _given_away(which, leg, steps[0].before, run)


def _given_away(which: str, leg: LegShown, then: State, run: Run) -> Loss:
    """Why no horse took a leg: none was entered, none was fit, or none was left."""
    rules = run.view.rules
    names = View(then, rules).nicknames
    free = [
        horse
        for horse in then.horses.values()
        if horse.debut <= leg.week and not match_in(then).has_used(horse.id)
    ]
    fit = [horse for horse in free if not why_idle(horse, then, rules)]
    if spare := [horse for horse in fit if not match_in(run.state).has_used(horse.id)]:
        words = f"Nobody was entered for {which}, though {names[spare[0].id]} was fit."
        return Loss(words, leg.week, A_FAIR_CHANCE)
    if fit:
        words = f"You gave up {which}, to keep {names[fit[0].id]} for a later one."
        return Loss(words, _time_to_prepare(run), 0)
    for horse in free:
        if horse.slump and (week := _slumped_in(horse.id, leg.week, run)):
            why = f"{names[horse.id]} had run out of spirit in week {week}"
            return Loss(f"No horse was fit for {which}: {why}.", week, A_FAIR_CHANCE)
    if free:
        return Loss(f"No horse was fit for {which}.", _time_to_prepare(run), A_FAIR_CHANCE)
    words = f"You had no horse left for {which}, as each may take only one."
    return Loss(words, _time_to_prepare(run), A_FAIR_CHANCE)


def _slumped_in(horse: str, before: int, run: Run) -> int | None:
    """The last week before this one in which a horse ran out of spirit."""
    for week in range(before - 1, 0, -1):
        for step in run.history.steps_of(week):
            if any(isinstance(each, SpiritBroke) and each.horse == horse for each in step.events):
                return week
    return None


def _time_to_prepare(run: Run) -> int:
    return max(1, match_in(run.state).legs[0].week - WEEKS_TO_PREPARE)


def _count(kind: type, run: Run) -> int:
    """How many events of a kind the run has had."""
    steps = run.history.steps_since(1)
    return len([event for step in steps for event in step.events if isinstance(event, kind)])


def _handed_over(run: Run) -> str:
    """What the family's champion had gained at meets, and what missed contracts had cost."""
    champion = match_in(run.state).champion.name
    lessons = 0
    for step in run.history.steps_since(1):
        for event in step.events:
            if isinstance(event, ChampionLearnt) and _is_from_a_meet(event, step.before):
                lessons += 1
    gifts = []
    if lessons:
        gifts.append(
            f"{champion} had learnt {counted(lessons, 'card')} from meets that you did not win"
        )
    if missed := _count(ContractMissed, run):
        cost = "a card" if missed == 1 else "a card each"
        gifts.append(f"{counted(missed, 'missed contract')} had cost you {cost}")
    return f"{', and '.join(gifts)}." if gifts else ""


def _is_from_a_meet(event: ChampionLearnt, before: State) -> bool:
    """Whether the champion has a new card from a meet, and not from a forfeit."""
    return event.card.source.startswith("at ") and event.card.week == before.turn
