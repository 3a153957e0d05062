"""Playing many Championships on every core, and what is kept of each."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import chain
from statistics import mean
from time import process_time

from attrs import frozen

from horsegame.bots.play import views_of
from horsegame.content.ladder import on_rung
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.strap import BrassDraft
from horsegame.engine.model.match import Result
from horsegame.lab.running import cores
from tests.benchmarks.verdicts import SENSES

RULES = load_rules("championship")


@frozen
class Run:
    won: bool
    match: Result
    tried_both: bool
    """It turned out for each of the first two legs."""
    moves: frozenset[str]
    brasses: frozenset[str]
    """Those that its stable had at the end."""
    moves_shown: int
    brasses_shown: int
    seconds: float

    @property
    def reached_the_match(self):
        return bool(self.match.legs)


def _moves_in(view):
    """Every move that a player could read this week: on offer, or in a deck in the yard's sight."""
    mounts = [*view.horses, *view.choices, view.match.champion]
    mounts += [each.mount for each in (*view.offers, view.stud) if each]
    if view.question and view.question.mount:
        mounts.append(view.question.mount)
    cards = [card for mount in mounts for card in mount.deck] + list(view.shop.cards)
    if view.question:
        cards += [option.card for option in view.question.options if option.card]
    return {card.move for card in cards if card.move} | {
        move for meet in view.week.meets for move in meet.moves
    }


def play(bot, number, rung=0, champion=None, seeds="untuned"):
    """One run. The families take turns, so that each has an even share of any six seeds."""
    began = process_time()
    family = list(RULES.families)[number % len(RULES.families)]
    moves, brasses, fought = set(), set(), False
    run = views_of(bot, on_rung(RULES, rung), f"{seeds}/{number}", champion=champion, family=family)
    for view in run:
        if view.phase in ("stable", "deciding", "choosing"):
            moves |= _moves_in(view)
            brasses.add(view.shop.brass_id)
        if view.question and isinstance(view.question.draft, BrassDraft):
            brasses.update(view.question.draft.cards)
        fought = fought or (view.phase == "fighting" and view.match.under_way)
    return Run(
        view.won,
        view.match.result,
        all(fought if leg.kind == "fight" else leg.horse for leg in view.match.legs[:2]),
        frozenset(card.move for horse in view.horses for card in horse.deck if card.move),
        frozenset(view.championship.brasses),
        len(moves),
        len(brasses - {""}),
        process_time() - began,
    )


@cache
def pool():
    return ProcessPoolExecutor(cores())


def runs_of(bot, count, **terms):
    """So many runs, on seeds that nothing was tuned on. `terms` are the rest of `play`'s."""
    return list(pool().map(partial(play, bot, **terms), range(count), chunksize=2))


def wins(runs):
    return mean(run.won for run in runs)


def print_table(*groups):
    print("| what | target | measured |\n| --- | --- | --- |")
    for what, sense, target, value in chain(*groups):
        if sense == "within":
            met = target[0] <= value <= target[1]
            wanted = f"{target[0]} to {target[1]}"
        else:
            met = not sense or SENSES[sense](value, target)
            wanted = f"{sense} {target}" if sense else "none"
        print(f"| {what} | {wanted} | {value:.3g}{'' if met else ' (missed)'} |", flush=True)
