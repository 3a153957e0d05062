"""`make balance`: whether riding well wins races with cards, and whether decks differ.

An argument scales the number of races: `python -m tests.benchmarks.strides 0.1` is a quick look.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import ceil, sqrt
from statistics import mean

from attrs import evolve

from horsegame.content.rulesets import load_rules
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.race import Race, Racer
from horsegame.engine.model.rules.course import Course, Section
from horsegame.engine.race.cards.by_cards import BY_CARDS
from horsegame.engine.race.cards.decks import for_cards, ready_made, with_plain_deck
from horsegame.engine.race.cards.foresight import Foresight
from horsegame.engine.race.cards.riders import highest, orders_for, play, smart, worths
from horsegame.engine.race.cards.riding import lined_up
from horsegame.engine.race.cards.searching import searching
from horsegame.engine.race.fixtures import generated_fixture, own_fixture
from horsegame.engine.race.round import run_round
from horsegame.lab.running import cores
from tests.benchmarks.verdicts import SENSES

RULES = load_rules("championship")
STRONG = [name for name, deck in RULES.strides.decks.items() if deck.moves]
SEATS = 4
FUTURES = 100
"""Behind each chance to win with two rounds to go."""
QUICK, SEARCHED, WATCHED, A_DECK = 10_000, 1200, 1200, 2000
"""Races by fixed rules; with one that looks ahead; read for openness; of a deck on a course."""
AGAINST_SEARCHERS, ALL_SEARCHING = 250, 60
"""Races against three that look ahead, and among four. These take most of the time."""


def a_course(name, kinds):
    return Course(name, tuple(map(Section, kinds.split())))


LAKE = evolve(RULES.mortgage.course, rivals=())
COURSES = (
    LAKE,
    a_course("a dash", "straight village straight downhill"),
    a_course("sands", "downhill sands village sands bridge sands"),
    a_course("a slog", "hill bog moor hill ford bog hill moor"),
    a_course("woods", "forest briars meadow fort forest meadow"),
)


def idler(field, runner):
    """Throws away the first half with its lowest cards, and then rides as `smart` does."""
    if field.round < (field.round + field.rounds_left) // 2:
        return play(worths(field, runner)[0][2].id)
    return smart(field, runner)


def a_start(course, n, deck=None):
    """Return a field of equals, and the runner that is watched, which takes each seat in turn.

    With no course it is a village race with plain decks. On a course, the decks have moves.
    """
    dice = Dice(f"held-out/{n}")
    if course:
        fixture = own_fixture("strides", course, RULES, dice)
    else:
        fixture = generated_fixture(RULES, dice)
    fixture = evolve(fixture, rivals=tuple(each for each in fixture.rivals if each.pacer))
    fixture = for_cards(fixture, RULES, dice, RULES.strides.strong_pace if course else 0)
    racer = Racer("Equal", "brown", Legs(18, 10, 10), style="smart")
    racers = [with_plain_deck(racer, RULES, dice) for _ in range(SEATS)]
    seat = n % SEATS
    if course:
        names = dice.draw(STRONG, SEATS)
        if deck:
            names = dice.draw([name for name in STRONG if name != deck], SEATS - 1)
            names.insert(seat, deck)
        racers = [evolve(racers[0], deck=ready_made(name, RULES)) for name in names]
    # Those who look ahead imagine both of these styles as `smart`.
    racers[seat] = evolve(racers[seat], style="late")
    field = lined_up(Race(fixture, tuple(racers)), RULES)
    field.share(dice)
    for runner in field.riders:
        runner.stride = Dice(f"held-out/{n}/{runner.number}")
        runner.fill_hand()
    return field, field.riders[seat]


def ride(field, rider, rivals, leaving=0):
    while field.rounds_left > leaving:
        run_round(field, orders_for(field, {"late": rider, "smart": rivals}), BY_CARDS)


def won(course, rider, rivals, deck, n):
    """Return a rider's share of one win. Among its own kind, every seat counts for a part."""
    field, ours = a_start(course, n, deck)
    ride(field, rider, rivals)
    if rider is rivals and not deck:
        return 0 if field.order[0].pacer else 1 / SEATS
    return int(field.order[0] is ours)


def openness(course, n):
    """Return whether a race is open with two rounds to go: for one rider, and for the favourite."""
    field, ours = a_start(course, n)
    ride(field, smart, smart, leaving=2)
    own = winners_of(Foresight(field, {ours.number})).count(ours.number) / FUTURES
    winners = winners_of(Foresight(field, ()))
    favourite = max(map(winners.count, set(winners))) / FUTURES
    return 0.1 <= own <= 0.9, favourite <= 0.9


def winners_of(foresight):
    return [foresight.finish(future).order[0].number for future in range(FUTURES)]


class Meeting:
    def __init__(self, pool, scale):
        self._pool = pool
        self._scale = scale

    def each(self, race, count):
        count = ceil(count * self._scale)
        return list(self._pool.map(race, range(count), chunksize=ceil(count / 40)))

    def wins(self, course, rider, rivals, count, deck=None):
        """Return the win rate and its standard error."""
        shares = self.each(partial(won, course, rider, rivals, deck), count)
        rate = mean(shares)
        return rate, sqrt(mean((share - rate) ** 2 for share in shares) / len(shares))


def ratio(above, below):
    """Return one rate over another, with its standard error."""
    if not below[0]:
        return float("inf"), 0
    value = above[0] / below[0]
    return value, sqrt(above[1] ** 2 + (value * below[1]) ** 2) / below[0]


def print_row(what, sense, target, value, error):
    mark = "" if SENSES[sense](value, target) else " (missed)"
    print(f"| {what} | {sense} {target} | {value:.2f} ± {error:.2f}{mark} |", flush=True)


def print_riding(meeting, title, course, rivals):
    quick = QUICK if rivals is smart else AGAINST_SEARCHERS
    best = meeting.wins(course, searching, rivals, SEARCHED if rivals is smart else ALL_SEARCHING)
    rule, high, idle = (meeting.wins(course, r, rivals, quick) for r in (smart, highest, idler))
    rates = f"`searching` wins {best[0]:.3f}, `smart` {rule[0]:.3f} and `highest` {high[0]:.3f}"
    print(f"\n{title}: {rates}.\n\n| what | target | with its standard error |")
    print("| --- | --- | --- |")
    print_row("`searching`, over `highest`", ">=", 2, *ratio(best, high))
    print_row("`searching`, over `smart`", ">=", 1.3, *ratio(best, rule))
    print_row("`smart` throwing away the first half, over `smart`", "<=", 0.5, *ratio(idle, rule))


def print_openness(meeting, course):
    readings = zip(*meeting.each(partial(openness, course), WATCHED), strict=True)
    for whose, opens in zip(("one rider's own", "the favourite's"), readings, strict=True):
        share = mean(opens)
        error = sqrt(share * (1 - share) / len(opens))
        print_row(f"open with two rounds to go, by {whose} chance", ">=", 0.5, share, error)


def print_decks(meeting):
    """Print each deck's wins against three of the others, all ridden by `smart`."""
    print("\n| deck | " + " | ".join(course.name for course in COURSES) + " |")
    print("| --- " * (len(COURSES) + 1) + "|")
    rates = {
        deck: [meeting.wins(course, smart, smart, A_DECK, deck)[0] for course in COURSES]
        for deck in STRONG
    }
    best = [max(column) for column in zip(*rates.values(), strict=True)]
    for deck, row in rates.items():
        pairs = zip(row, best, strict=True)
        cells = (f"**{rate:.2f}**" if rate == top else f"{rate:.2f}" for rate, top in pairs)
        print(f"| {deck} | " + " | ".join(cells) + " |")


def main(scale="1"):
    with ProcessPoolExecutor(cores()) as pool:
        meeting = Meeting(pool, float(scale))
        print_riding(meeting, "Plain decks in a village race, against `smart`", None, smart)
        print_openness(meeting, None)
        print_riding(meeting, "Decks with moves at the Lake, against `smart`", LAKE, smart)
        print_openness(meeting, LAKE)
        print_riding(meeting, "The same against named rivals, who look ahead", LAKE, searching)
        print_decks(meeting)


if __name__ == "__main__":
    main(*sys.argv[1:])
