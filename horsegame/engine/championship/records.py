"""The record book: what is measured, and the marks that a run sets."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted, ordinal
from horsegame.engine.stable.decks import card_name
from horsegame.engine.stable.roster import HorseLeft
from horsegame.engine.stable.score import score_of
from horsegame.engine.stable.sports import MeetWon, terms_of

FACES = 20
"""Of the die that is rolled at a meet."""
RECORDS = {
    "score": "Best score",
    "reign": "Longest reign",
    "total": "Highest race total",
    "races": "Most races won",
    "meets": "Most meets won",
    "streak": "Most meets in a row",
    "odds": "Longest odds beaten",
    "prize": "Biggest meet prize",
    "profit": "Most profitable",
    "fame": "Most renowned",
    "generation": "Deepest generation",
    "move": "Oldest named move",
}
"""Each record's title, by the id under which the cabinet keeps it."""
SINGLE_DEEDS = "total", "odds", "prize"
"""The records that are set at a stroke. The others are tallies, which creep up."""


class Mark(NamedTuple):
    """Something that may be a record. More is always better."""

    record: str
    value: int
    holder: str = ""
    """The name of the horse or the move, unless it is the whole stable's."""


def in_words(record: str, value: int) -> str:
    """A record's value with its unit, as in "9 races"."""
    match record:
        case "odds":
            return f"a {100 * (FACES - value) // FACES}% chance"
        case "prize" | "profit":
            return f"{value:,}c"
        case "generation":
            return ordinal(value)
        case "reign":
            return counted(value, "year")
        case "move":
            return counted(value, "generation")
        case "score":
            return counted(value, "point")
    return f"{value:,}"


def best_marks(events: Iterable[Event], before: State, rules: Rules) -> list[Mark]:
    """The best for each record, of what a command's events did and the stable then shows."""
    marks: list[Mark] = []
    state = before
    for event in events:
        if isinstance(event, MeetWon):
            name = state.horses[event.horse].name
            marks.append(Mark("prize", event.amount, name))
            # The record is kept in faces of one die, which cannot measure two rolls.
            if not terms_of(event, before, rules).second_chance:
                marks.append(Mark("odds", FACES - max(1, event.need), name))
        elif isinstance(event, HorseLeft):  # It may have won in the week that it goes.
            marks += _of_a_horse(state.horses[event.horse], rules)
        state = event.apply(state)
    for horse in state.horses.values():
        marks += _of_a_horse(horse, rules)
    marks += _of_the_latest_race(state)
    marks += _of_the_stable(state, rules)
    best: dict[str, Mark] = {}
    for mark in marks:
        to_beat = best[mark.record].value if mark.record in best else 0
        if mark.value > to_beat:
            best[mark.record] = mark
    return list(best.values())


def _of_a_horse(horse: Horse, rules: Rules) -> Iterator[Mark]:
    yield Mark("races", horse.races_won, horse.name)
    yield Mark("meets", horse.meets_won, horse.name)
    yield Mark("streak", horse.streak, horse.name)
    yield Mark("profit", horse.profit, horse.name)
    yield Mark("fame", horse.fame, horse.name)
    yield Mark("generation", horse.generation, horse.name)
    for card in horse.cards:
        if card.stride.founder:
            yield Mark("move", card.generations, card_name(card.stride, rules))


def _of_the_latest_race(state: State) -> Iterator[Mark]:
    """Each total that the stable's horses made, once the race is over."""
    if not state.race or not state.race.finished:
        return
    for run in state.race.rounds:
        for racer, standing in zip(state.race.entrants, run.standings, strict=False):
            yield Mark("total", int(standing.total or 0), racer.name)


def _of_the_stable(state: State, rules: Rules) -> Iterator[Mark]:
    """The Matches that it has won in a row, and the score of a timed run that has just ended."""
    run = state.championship
    results = list(run.past_matches)
    if run.match and run.match.result.won:
        results.append(run.match.result)
    yield Mark("reign", len(list(takewhile(lambda result: result.won, reversed(results)))))
    if state.ending and state.last_turn:
        yield Mark("score", score_of(state, rules).total)
