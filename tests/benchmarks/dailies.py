"""A year of races of the day: `searching` wins each, `smart` loses it, and it is soon found."""

import sys
from datetime import date, timedelta
from statistics import median
from time import process_time

from horsegame.daily.deal import daily_rules, deal_of, deck_and_family
from tests.benchmarks.verdicts import missed
from tests.support.dailies import place_of_rider

FIRST = date(2027, 1, 1)
YEAR = [FIRST + timedelta(days) for days in range(365)]


def main():
    daily_rules()
    deals, searches, rides = [], [], []
    won = lost = 0
    for day in YEAR:
        began = process_time()
        deals.append(deal_of(day))
        found = process_time()
        won += place_of_rider("searching", day) == 1
        searches.append(found - began)
        rides.append(process_time() - found)
        lost += place_of_rider("smart", day) > 1
    pairings = {tuple(each.name for each in deck_and_family(day)) for day in YEAR}
    courses = {deal.start.course.sections for deal in deals}
    slowest = max(searches)
    print(f"{len(pairings)} pairings of a deck and a rule, on {len(courses)} courses")
    print(f"finding a day's deal: median {median(searches):.2f} s, slowest {slowest:.2f} s")
    print(f"most deals tried in a day: {max(deal.number for deal in deals) + 1}")
    return missed(
        ("days that searching wins", won, ">=", len(YEAR)),
        ("days that smart loses", lost, ">=", len(YEAR)),
        ("the slowest search, in races ridden by searching", slowest / median(rides), "<=", 20),
    )


if __name__ == "__main__":
    sys.exit(main())
