"""The verdict on each way that a run can end."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from horsegame.engine.assign import JobsGiven
from horsegame.engine.championship.contract_offers import ContractSigned
from horsegame.engine.championship.contract_terms import asked, progress
from horsegame.engine.championship.contracts import ContractMissed, contract_in
from horsegame.engine.game import replay
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.horse import Job, short_name
from horsegame.engine.model.race import FINAL
from horsegame.engine.model.words import counted, listed, ordinal
from horsegame.engine.views.report import Line
from horsegame.store.run import Run
from horsegame.store.verdicts.match import A_FAIR_CHANCE, WEEKS_TO_PREPARE, why_beaten, why_won
from horsegame.store.verdicts.verdict import Verdict, a_chance, running_of, sentences, view_before

WEEKS_BEFORE_A_DEBT = 6
"""How far back to look for the spending that led to it."""
CHOSEN = ("dealing", "building", "breeding", "gear", "hands")
"""The ledger's accounts for what the player chooses to buy."""
ON_CONTRACTS = "sign the easiest contract on offer, and work towards it from that week."
ON_DEBT = "keep a few weeks' bills in hand when you buy, and enter meets, which are free."
ON_HORSES = "keep your last horse until you have bought another."
PARTINGS = {
    "sold": "was sold",
    "retired": "was retired",
    "aged": "retired of old age",
    "pasture": "ran out of spirit and retired",
    "forfeit": "was lost as the stake in a race",
}


class Miss(NamedTuple):
    week: int
    contract: Contract
    done: int


def verdict_on(run: Run) -> Verdict:
    """Why a run ended as it did. It has no words for a run that is still going."""
    view = run.view
    match view.ending:
        case "won" if view.match:
            return why_won(run)
        case "beaten" if view.match:
            return why_beaten(run)
        case "won" | "beaten":
            return _the_final(run)
        case "struck-out" | "shut-out":
            return _contracts(run)
        case "foreclosed":
            return _debt(run)
        case "broke":
            return _no_horse(run)
        case "time":
            return _the_score(run)
    return Verdict("")


def _the_final(run: Run) -> Verdict:
    """How an older Championship's one race went."""
    week = run.view.turn
    first = running_of(week, run)[0]
    then = view_before(first, run)
    jobs = next((event.jobs for event in first.events if isinstance(event, JobsGiven)), {})
    race = run.state.race
    if not race or Job("race", FINAL) not in jobs.values():
        return Verdict(f"Nobody was entered for the final in week {week}.", week)
    places = {
        racer.horse: race.place_of(n) or len(race.racers) + 1
        for n, racer in enumerate(race.entrants, 1)
    }
    horse = min(places, key=places.__getitem__)
    name = then.nicknames[horse]
    chance = then.races.race_chance(race.fixture, horse)
    odds = f"It had started with {a_chance(chance)}."
    if run.view.won:
        return Verdict(f"{name} won the final. {odds}")
    how = f"came {ordinal(places[horse])} in"
    if places[horse] > len(race.racers):
        how = "did not finish"
    back_to = week if chance >= A_FAIR_CHANCE else max(1, week - WEEKS_TO_PREPARE)
    return Verdict(f"{name} {how} the final, where only first would do. {odds}", back_to)


def _misses(run: Run) -> Iterator[Miss]:
    """Each contract that was missed, the latest first."""
    for week in range(run.view.turn, 0, -1):
        for step in run.history.steps_of(week):
            for n, event in enumerate(step.events):
                if isinstance(event, ContractMissed):
                    then = replay(step.before, step.events[:n])
                    contract = contract_in(then)
                    yield Miss(week, contract, progress(contract, then))


def _signed_in(run: Run) -> int:
    """The week in which the last contract was signed."""
    for week in range(run.view.turn, 0, -1):
        for step in run.history.steps_of(week):
            if any(isinstance(event, ContractSigned) for event in step.events):
                return week
    return 1


def _contracts(run: Run) -> Verdict:
    misses = list(islice(_misses(run), run.view.championship.strikes))
    last = misses[0]
    signed = _signed_in(run)
    terms = asked(last.contract, run.view.rules)
    outcome = f"by week {last.week} you had {last.done:,}"
    if last.contract.target == 1:
        outcome = f"had not done so by week {last.week}"
    short = f"In week {signed} you signed to {terms[0].lower()}{terms[1:]}, and {outcome}."
    if run.view.ending == "shut-out":
        return Verdict(
            f"{short} That contract was the only way into the final.", signed, ON_CONTRACTS
        )
    earlier = [str(miss.week) for miss in reversed(misses[1:])]
    if not earlier:
        return Verdict(f"{short} The patrons allow no miss at all.", signed, ON_CONTRACTS)
    weeks = "week" if len(earlier) == 1 else "weeks"
    before = f"You had already missed {counted(len(earlier), 'contract')}, in {weeks}"
    return Verdict(f"{short} {before} {listed(earlier)}.", signed, ON_CONTRACTS)


def _debt(run: Run) -> Verdict:
    """The week that the debt began, any purchase that led to it, and how the weeks since paid."""
    view = run.view
    began = view.turn - view.money.turns_in_debt + 1
    since = max(1, began - WEEKS_BEFORE_A_DEBT)
    lines = list(takewhile(lambda line: line.turn >= since, run.history.ledger()))
    owed = f"The debt began in week {began}, and stood at {-view.balance:,}c when the bank came."
    in_debt = [line for line in lines if line.turn >= began]
    earned = sum(line.amount for line in in_debt if line.amount > 0 and line.account != "purse")
    spent = -sum(line.amount for line in in_debt if line.amount < 0)
    flow = f"In those weeks {earned:,}c came in and {spent:,}c went out."
    # A trifle beside the debt is not its cause.
    bought = [
        line
        for line in lines
        if line.account in CHOSEN and line.turn <= began and line.amount <= view.balance / 2
    ]
    if not bought:
        return Verdict(sentences(owed, flow), max(1, began - 1), ON_DEBT)
    dearest = min(bought, key=lambda line: line.amount)
    return Verdict(sentences(owed, flow, _purchase(dearest)), dearest.turn, ON_DEBT)


def _purchase(line: Line) -> str:
    what = f"{line.text[0].lower()}{line.text[1:]}"
    if line.name:
        what = f"{short_name(line.name)} {line.text}"
    return f"You had spent {-line.amount:,}c in week {line.turn} ({what})."


def _no_horse(run: Run) -> Verdict:
    view = run.view
    money = f"{view.balance:,}c" if view.balance >= 0 else f"a debt of {-view.balance:,}c"
    left = f"You ended with {money}, and the cheapest horse is {view.rules.market.unseen_price:,}c."
    last = next(run.history.departures(), None)
    if not last:
        return Verdict(left, view.turn)
    how = PARTINGS.get(last.how, "left")
    gone = f"Your last horse, {short_name(last.name)}, {how} in week {last.turn}."
    return Verdict(sentences(gone, left), last.turn, ON_HORSES)


def _the_score(run: Run) -> Verdict:
    """Where the score came from, in a run that has nothing to win."""
    view = run.view
    most = max(view.score.parts, key=lambda part: part.points)
    name = view.nicknames.get(most.horse, most.name.lower())
    score = f"Of your {counted(view.score.total, 'point')}, {most.points:,} came from {name}."
    best = ""
    if (mount := run.best_horse) and (wins := mount.meets_won + mount.races_won):
        best = f"Your best horse was {mount.nickname}, with {counted(wins, 'win')}."
    return Verdict(sentences(score, best))
