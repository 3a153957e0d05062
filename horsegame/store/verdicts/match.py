"""Why a Match was won or lost: who took each leg, with what chance, or why nobody did."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from horsegame.engine.assign import why_idle
from horsegame.engine.championship.family import FamilyDenied, match_in
from horsegame.engine.championship.match import FightCalled
from horsegame.engine.championship.match_view import LegShown
from horsegame.engine.model.match import LEGS_TO_WIN
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted, listed, ordinal
from horsegame.engine.stable.spirit import SpiritBroke
from horsegame.engine.view import View
from horsegame.store.log import Step
from horsegame.store.run import Run
from horsegame.store.verdicts import causes
from horsegame.store.verdicts.trials import Trial, trials_of
from horsegame.store.verdicts.verdict import Verdict, a_chance, running_of, sentences, view_before

A_FAIR_CHANCE = 0.4
"""A leg that was lost with less was lost in the weeks before it."""
THE_FAVOURITE = 0.5
HOPELESS = 0.01
"""A leg with less weighs as much as one that nobody took."""
A_CLEAR_FAVOURITE = 2 / 3
WORTH_NAMING = 0.08
"""What a trial must add to a leg's chance, to stand clear of the luck of a simulation."""
WEEKS_TO_PREPARE = 3
"""How long before the Match to go back to, for a stable that was not ready for it."""
AFTER_AN_UPSET = "keep the plan. The Inquiry shows whether riding or luck lost that leg."
RIDE_IT = "ride the legs yourself. Their rider looks ahead, and the head lad does not."
KEEP_THREE = "come to the Match with a horse for each leg. The Market sells them."
REST_THEM = "rest your horses before the Match, so that each is fit for its leg."


class Loss(NamedTuple):
    """How one leg was lost."""

    words: str
    week: int
    """The week in which it might have been put right."""
    hope: float
    """How likely that is to help, from 0 to 1."""
    advice: str
    chance: float = 0
    """Its chance as it began, which is nothing if it was not entered."""
    background: str = ""
    """A sentence that is added if this is the loss to mend."""
    weight: float = 0
    """How much its cause can be shown to have mattered, from 0 to 1."""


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
    if denied := _scouts_beaten(run):
        kept = f"During the year you beat their scout at {counted(denied, 'meet')}."
    return Verdict(sentences(words[0].upper() + words[1:], kept))


def why_beaten(run: Run) -> Verdict:
    """Why the two legs that settled it were lost, and what to try about the largest cause."""
    losses = [_loss_of(leg, run) for leg in _legs_that_lost_it(run)]
    likeliest = max(losses, key=lambda loss: loss.hope)
    to_mend = max(losses, key=lambda loss: (loss.weight, -loss.chance))
    words = []
    for loss in losses:
        words.append(loss.words)
        if loss is to_mend:
            words.append(loss.background)
    return Verdict(sentences(*words), likeliest.week, to_mend.advice)


def _legs_that_lost_it(run: Run) -> list[LegShown]:
    assert run.view.match
    return [leg for leg in run.view.match.legs if leg.won is False][:LEGS_TO_WIN]


def _who(leg: LegShown, run: Run) -> str:
    if leg.kind == "fight":
        return "your hands"
    return run.view.nicknames.get(leg.horse, leg.horse_name)


def simulations_for(run: Run) -> list[Callable[[], object]]:
    """The slow part of a Match's verdict, which reads no file and so can be done in a thread.

    The engine keeps each chance that it has simulated, so the verdict is quick afterwards.
    """
    match = run.view.match
    if not match or run.view.ending not in ("won", "beaten"):
        return []
    legs = [leg for leg in match.legs if leg.won] if run.view.won else _legs_that_lost_it(run)
    races = [leg for leg in legs if leg.horse and leg.kind == "race"]
    simulations: list[Callable[[], object]] = [_reckoning(leg, run) for leg in races]
    if not run.view.won:
        for leg in races:
            trials = trials_of(leg, running_of(leg.week, run)[0].before, run)
            simulations.append(
                partial(_best_trial, leg, trials, _reckoning(leg, run), run.view.rules)
            )
    return simulations


def _reckoning(leg: LegShown, run: Run) -> Callable[[], float]:
    """What works out the chance that the board gave whoever took a leg, as its week was run."""
    match = view_before(running_of(leg.week, run)[0], run).match
    assert match
    return partial(match.leg_chance, leg.number, leg.horse)


def _chance(leg: LegShown, run: Run) -> float:
    return _reckoning(leg, run)()


def _best_trial(
    leg: LegShown, trials: list[Trial], reckoning: Callable[[], float], rules: Rules
) -> tuple[Trial, float] | None:
    """Return the trial that does most for a leg, and its chance. A favourite needs none."""
    chance = reckoning()
    if chance > THE_FAVOURITE:
        return None
    tried = []
    for trial in trials:
        match = View(trial.state, rules).match
        assert match
        better = match.leg_chance(leg.number, trial.horse)
        if better - chance >= WORTH_NAMING:
            tried.append((trial, better))
    return max(tried, key=lambda each: each[1], default=None)


def _loss_of(leg: LegShown, run: Run) -> Loss:
    which = f"the {ordinal(leg.number)} leg"
    if leg.week < 1:
        return Loss(f"The year was too short for {which}.", 1, 0, "")
    steps = running_of(leg.week, run)
    fought = any(isinstance(event, FightCalled) for step in steps for event in step.events)
    if leg.horse or fought:
        return _taken_and_lost(which, leg, steps, run)
    # Nothing matters more than a leg that had no chance at all.
    return _not_taken(which, leg, steps[0].before, run)._replace(weight=1)


def _not_taken(which: str, leg: LegShown, then: State, run: Run) -> Loss:
    which += f" in week {leg.week}"
    if leg.kind == "fight":
        advice = causes.advice_on_hands(run.view.rules)
        return Loss(f"You had no hands fit to fight {which}.", leg.week, 1, advice)
    return _given_away(which, leg, then, run)


def _taken_and_lost(which: str, leg: LegShown, steps: list[Step], run: Run) -> Loss:
    """Return the chance that a leg had, and what kept it low or threw it away."""
    rules = run.view.rules
    chance = _chance(leg, run)
    who = _who(leg, run) if leg.horse else "Your hands"
    had = f"{who} had {a_chance(chance)} in {which}"
    week = leg.week if chance >= A_FAIR_CHANCE else _time_to_prepare(run)
    if chance >= A_FAIR_CHANCE and (riding := causes.in_the_riding(steps, rules)):
        words = f"{had}, but {riding.fact}."
        return Loss(
            words, week, chance, riding.advice, chance, weight=_weight_of_an_upset(chance, run)
        )
    if chance > THE_FAVOURITE:
        words = f"{who} started {which} as favourite, with {a_chance(chance)}, and still lost."
        return _upset(words, leg, chance, steps, run)
    then = steps[0].before
    trials = trials_of(leg, then, run) if leg.horse else []
    if best := _best_trial(leg, trials, _reckoning(leg, run), rules):
        trial, better = best
        words = f"{had}: {trial.cause.fact}."
        otherwise = f"{trial.otherwise} {a_chance(better)}."
        return Loss(words, week, chance, trial.cause.advice, chance, otherwise, better - chance)
    if leg.kind == "fight":
        cause = causes.in_a_fight(then, rules)
    elif leg.kind == "contest":
        cause = causes.in_a_contest(then.horses[leg.horse], then, rules)
    else:
        cause = causes.in_a_race(then.horses[leg.horse], then, rules)
    words = f"{had}: {cause.fact}." if cause.fact else f"{had}."
    weight = 1 if chance < HOPELESS else 0
    return Loss(words, week, chance, cause.advice, chance, cause.background, weight)


def _upset(words: str, leg: LegShown, chance: float, steps: list[Step], run: Run) -> Loss:
    """Return how a favourite was beaten: on the day, and perhaps under the head lad."""
    advice = AFTER_AN_UPSET
    if causes.left_to_the_head_lad(steps, run.view.rules):
        words += " Every order was the head lad's."
        advice = RIDE_IT
    weight = _weight_of_an_upset(chance, run)
    on_the_day = f"The Match was lost in that {leg.kind}, and not in the year." if weight else ""
    return Loss(words, leg.week, chance, advice, chance, on_the_day, weight)


def _weight_of_an_upset(chance: float, run: Run) -> float:
    """Return how far a leg that should have been won explains the loss of the Match."""
    if not any(leg.won for leg in match_in(run.state).legs):
        return 0  # Winning it would not have been enough.
    if chance >= A_CLEAR_FAVOURITE:
        return chance
    return max(0, chance - THE_FAVOURITE)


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
        advice = "enter a horse for every leg. It is free, and a leg with no entry is lost."
        return Loss(words, leg.week, A_FAIR_CHANCE, advice)
    if fit:
        words = f"You gave up {which}, to keep {names[fit[0].id]} for a later one."
        return Loss(words, _time_to_prepare(run), 0, KEEP_THREE)
    for horse in free:
        if horse.slump and (week := _slumped_in(horse.id, leg.week, run)):
            why = f"{names[horse.id]} had run out of spirit in week {week}"
            return Loss(f"No horse was fit for {which}: {why}.", week, A_FAIR_CHANCE, REST_THEM)
    if free:
        return Loss(
            f"No horse was fit for {which}.", _time_to_prepare(run), A_FAIR_CHANCE, REST_THEM
        )
    words = f"You had no horse left for {which}, as each may take only one."
    return Loss(words, _time_to_prepare(run), A_FAIR_CHANCE, KEEP_THREE)


def _slumped_in(horse: str, before: int, run: Run) -> int | None:
    """The last week before this one in which a horse ran out of spirit."""
    for week in range(before - 1, 0, -1):
        for step in run.history.steps_of(week):
            if any(isinstance(each, SpiritBroke) and each.horse == horse for each in step.events):
                return week
    return None


def _time_to_prepare(run: Run) -> int:
    return max(1, match_in(run.state).legs[0].week - WEEKS_TO_PREPARE)


def _scouts_beaten(run: Run) -> int:
    """How many times this year the stable has beaten the family's scout."""
    assert run.view.match
    steps = run.history.steps_since(run.view.match.called_in)
    return len([each for step in steps for each in step.events if isinstance(each, FamilyDenied)])
