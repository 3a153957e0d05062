"""The few weeks of a run that its yearbook tells."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from horsegame.engine.championship.contracts import ContractMissed
from horsegame.engine.championship.match_view import MatchView
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.words import ordinal
from horsegame.store.history import Week
from horsegame.store.run import Run

CHAPTERS = 4
SETBACKS = 2
A_SCRATCH = -5
"""A loss of this many points is not yet a setback."""


def turning_points(run: Run, weeks: Sequence[Week]) -> list[tuple[int, str]]:
    """Return each turning point's week and words, in order.

    Against a family they are what bore on this year's Match, since the score does not decide it.
    """
    if match := run.view.match:
        found = [*_arrivals(run, match), *_cups(run, match), *_misses(run, match)]
        return sorted(found)
    swings = biggest_swings(weeks, run.view.score.total)
    return [(week.turn, f"{week.headline} ({swing:+,})") for week, swing in swings]


def _arrivals(run: Run, match: MatchView) -> Iterator[tuple[int, str]]:
    """Yield the coming of each horse that went on to win a leg."""
    for leg in match.legs:
        horse = run.state.horses.get(leg.horse)
        if leg.won and horse and horse.joined > match.called_in:
            name = run.view.nicknames[horse.id]
            yield horse.joined, f"{name} arrived, and went on to win the {ordinal(leg.number)} leg"


def _cups(run: Run, match: MatchView) -> Iterator[tuple[int, str]]:
    """Yield each cup that the stable won."""
    cups = run.view.rules.cups
    for race in run.history.races():
        if race.turn < match.called_in:
            return
        for name, place in race.places:
            if cups and race.grade == cups.grade and place == 1:
                name = short_name(name)
                yield race.turn, f"{name} beat {match.champion.name} to {race.course}"


def _misses(run: Run, match: MatchView) -> Iterator[tuple[int, str]]:
    """Yield each contract that was missed, unless all have been forgiven."""
    if not run.view.championship.strikes:
        return
    for step in run.history.steps_since(match.called_in):
        if any(isinstance(event, ContractMissed) for event in step.events):
            yield step.before.turn, "You missed a contract"


def biggest_swings(weeks: Sequence[Week], final_score: int) -> list[tuple[Week, int]]:
    """Return the worst setbacks, and each quarter's biggest week if it beat the usual one."""
    closings = [*(week.score for week in weeks), final_score][1:]
    swings = [(w, end - w.score) for w, end in zip(weeks, closings, strict=True) if w.headline]
    setbacks = [(w, swing) for w, swing in swings if swing < A_SCRATCH and w.tone == "bad"]
    chosen = sorted(setbacks, key=lambda each: each[1])[:SETBACKS]
    for n in range(CHAPTERS):
        if chapter := swings[n * len(swings) // CHAPTERS : (n + 1) * len(swings) // CHAPTERS]:
            week, swing = max(chapter, key=lambda each: (each[0].tone != "bad", abs(each[1])))
            if abs(swing) >= fmean(abs(other) for _, other in swings):
                chosen.append((week, swing))
    return sorted(set(chosen), key=lambda each: each[0].turn)
