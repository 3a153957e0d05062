"""Playing many Championships on every core, for the search and the balance table."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import chain
from statistics import mean

from attrs import frozen

from horsegame.bots.play import views_of
from horsegame.content.ladder import on_rung
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.race import FINAL
from horsegame.engine.race.form import rating
from horsegame.lab.running import cores
from tests.benchmarks.verdicts import SENSES

EARLY = 8


@frozen
class Result:
    won: bool
    turn: int
    score: int
    """Without the points for winning, which would drown any other difference."""
    early_score: int
    held: frozenset[str]
    """Its last brasses and buildings."""
    taken: frozenset[str]
    contracts: dict[int, tuple[str, bool]]
    """By the week due: the patron, and whether it was met."""
    pace: float | None
    """The rating of its best runner in the final, if it had one."""
    margin: int | None
    """Its best form less the Bronzewinds', in the final's week."""


def play(bot, seed, background="", rung=0, champion=None):
    taken, contracts, early, pace = set(), {}, 0, None
    signed, strikes, last_day = None, 0, None
    rules = on_rung(load_rules("championship"), rung)
    for view in views_of(bot, rules, seed, background, champion=champion):
        if view.turn <= EARLY:
            early = view.score.total
        if view.phase == "stable" and view.turn == view.last_turn:
            last_day = view
        taken.update(view.championship.brasses, view.yard.buildings)
        if signed and not view.contract:
            contracts[signed.due] = signed.patron_id, view.championship.strikes <= strikes
        signed, strikes = view.contract, view.championship.strikes
    if (race := view.race and view.race.race) and race.fixture.id == FINAL:
        pace = max(rating(racer, race.course, view.rules) for racer in race.entrants)
    score = view.score.total - view.score.victory
    guide = last_day and last_day.old_final.form_guide
    held = frozenset([*view.championship.brasses, *view.yard.buildings])
    return Result(
        view.won,
        view.turn,
        score,
        early,
        held,
        frozenset(taken),
        contracts,
        pace,
        guide.best.total - guide.theirs if guide and guide.best else None,
    )


@cache
def _pool():
    return ProcessPoolExecutor(cores())


def play_all(games):
    """Each game is the arguments of `play`."""
    return list(_pool().map(play, *zip(*games, strict=True), chunksize=4))


def runs_of(bot, count, *start):
    """On seeds that nothing was tuned on. `start` is the rest of `play`'s arguments."""
    return play_all([(bot, f"held-out/{n}", *start) for n in range(count)])


def wins(results):
    return mean(result.won for result in results)


def print_table(*groups):
    print("| what | target | championship |\n| --- | --- | --- |")
    for what, sense, target, value in chain(*groups):
        mark = "" if SENSES[sense](value, target) else " (missed)"
        print(f"| {what} | {sense} {target} | {value:.3g}{mark} |", flush=True)
