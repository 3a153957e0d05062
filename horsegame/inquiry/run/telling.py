"""What happened in some commands, in sentences that name the horse, the card or the contract."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from horsegame.engine.championship.contract_terms import asked, progress
from horsegame.engine.championship.contracts import ContractMet, ContractMissed, contract_in
from horsegame.engine.championship.family import ChampionLearnt, FamilyDenied
from horsegame.engine.championship.legs import LegSettled
from horsegame.engine.drafting import DraftEarned
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.events import Event, Tone
from horsegame.engine.model.horse import Job
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted, listed
from horsegame.engine.race.settling import RaceFinished
from horsegame.engine.stable.sports import MeetLost, MeetWon
from horsegame.engine.views.mounts import nicknames_in
from horsegame.engine.views.report import job_name
from horsegame.engine.week import DebtCounted, RunEnded, WeekOpened
from horsegame.history import Step

MOST_SENTENCES = 3
WORTH_TELLING = 20
"""The least news that earns a sentence after the first."""
A_DISASTER = 100
"""The news of a missed contract or a foreclosure, which comes before whatever it leads to."""
A_HEADLINE = 75
"""Smaller news than this gives way to whatever the dice decided."""
A_BIG_MEET = 30
"""The news of a meet at which a card was to be won. The week's report makes less of one."""


class News(NamedTuple):
    size: int
    words: str
    """A sentence with no full stop."""
    tone: Tone
    rolled: bool
    """Dice or cards decided it."""


def news_in(steps: Sequence[Step], rules: Rules) -> list[News]:
    """Return what came of some commands before the next week opened, the biggest news first."""
    return sorted(_news(steps, rules), key=lambda each: -each.size)


def _news(steps: Sequence[Step], rules: Rules) -> Iterator[News]:
    for step in steps:
        state = step.before
        for event in step.events:
            if isinstance(event, WeekOpened | RunEnded):
                return
            before = state
            state = event.apply(before)
            if news := _news_of(event, before, state, rules):
                yield news


def _news_of(event: Event, before: State, after: State, rules: Rules) -> News | None:
    told = event.narrate(before, rules)
    if not told or isinstance(event, DraftEarned | FamilyDenied):
        return None
    size, words, tone = told.news, told.text, told.tone
    if isinstance(event, MeetWon | MeetLost):
        size, words = _at_a_meet(event, size, before, rules)
    elif isinstance(event, ContractMet):
        words = f"You met the contract to {demanded(contract_in(before), rules)}"
    elif isinstance(event, ContractMissed):
        size = A_DISASTER
        words = _missed(contract_in(before), before, rules)
    elif isinstance(event, DebtCounted) and event.turns and rules.debt:
        words = f"You had been in debt for {counted(event.turns, 'week')}"
        if event.turns >= rules.debt.forecloses_after:
            size = A_DISASTER
            words += ", and the bank foreclosed"
    elif isinstance(event, ChampionLearnt):
        size = max(size, WORTH_TELLING)
    elif isinstance(event, RaceFinished) and event.place != 1:
        tone = "bad"
    if told.horse:
        names = nicknames_in(after if told.horse in after.horses else before, rules)
        words = f"{names.get(told.horse, '')} {words}".strip()
    rolled = (
        bool(told.dice or told.form) or isinstance(event, LegSettled) or bool(before.expedition)
    )
    return News(size, words, tone, rolled)


def _at_a_meet(event: MeetWon | MeetLost, size: int, state: State, rules: Rules) -> tuple[int, str]:
    """Return how big a meet's news is, and its words."""
    sport = rules.sports[event.sport].name
    meets = state.cards[0] if state.cards else ()
    teaches = any(meet.sport == event.sport and meet.moves for meet in meets)
    roll = f"rolling {event.roll} when it needed {event.need} or under"
    if isinstance(event, MeetLost):
        if teaches:
            return A_BIG_MEET + event.need, f"missed a card at {sport}, {roll}"
        return size, f"lost at {sport}, {roll}"
    if teaches:
        return max(
            size, A_BIG_MEET + 20 - event.need
        ), f"won a card and {event.amount:,}c at {sport}"
    return size, f"won {event.amount:,}c at {sport}"


def _missed(contract: Contract, state: State, rules: Rules) -> str:
    words = f"You missed the contract to {demanded(contract, rules)}"
    if contract.target > 1 and contract.demand != "instalment":
        words += f", and had only {progress(contract, state):,}"
    return words


def demanded(contract: Contract, rules: Rules) -> str:
    """Return what a contract asks, to follow a "to"."""
    terms = asked(contract, rules)
    return f"{terms[0].lower()}{terms[1:]}"


def capital(words: str) -> str:
    """Return some words with a capital to begin them, and any names left alone."""
    return f"{words[0].upper()}{words[1:]}"


def told(news: Sequence[News], tone: Tone | None = None) -> tuple[str, str]:
    """Return a headline and the sentences after it, from the news of one tone if there is any."""
    fitting = [each for each in news if each.tone == tone] or list(news)
    if not fitting:
        return "The week went by", ""
    fitting.sort(key=lambda each: each.size < A_HEADLINE and not each.rolled)
    first, *rest = fitting[:MOST_SENTENCES]
    return first.words, " ".join(f"{each.words}." for each in rest if each.size >= WORTH_TELLING)


def plan_in_words(
    jobs: Mapping[str, Job],
    state: State,
    rules: Rules,
    rather_than: Mapping[str, Job] | None = None,
) -> str:
    """Return a week's jobs as a list, or only those that differ from another plan's."""
    parts = []
    for key, name in nicknames_in(state, rules).items():
        job = jobs.get(key)
        if key not in state.horses or job == (rather_than or {}).get(key):
            continue
        parts.append(f"{name} at {job_name(job, state, rules)}" if job else f"{name} resting")
    return listed(parts) or "every horse resting"
