"""`make balance`: whether the Stewards' Inquiry finds real planted blunders, and invents none.

`python -m tests.benchmarks.blunders [BLUNDER ...] [--runs N] [--futures N]`

A race's blunder is planted only where it costs a good share of that race, on fresh dice. The others
are planted wherever they can be, and what they cost in Matches is given over all of their runs.
"""

from argparse import ArgumentParser
from itertools import count
from statistics import fmean
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple

from horsegame import Campaign
from horsegame.history import run_of
from horsegame.inquiry.run.record import record_of
from horsegame.inquiry.run.review import review_run
from tests.benchmarks.blunder_costs import match_chances, race_chances
from tests.support.blunders import BLUNDERS, never_sprinting_in_a_leg, play_out

NAMED_BY = {
    "selling_the_best_horse": "You parted with",
    "resting_through_a_contract": "You rested",
    "never_sprinting_in_a_cup": "sprint",
    "never_sprinting_in_a_leg": "sprint",
}
"""A moment counts only if it is in the blunder's week, and names it or its remedy."""
A_GOOD_SHARE = 0.2
"""The least of a race's chance that a blunder in it must cost."""


class Tally(NamedTuple):
    left_alone: float
    with_it: float
    """The chance of its race, or else of the Match, by playing on."""
    ranked: bool
    called_a_mistake: bool
    other_mistakes: int


def moments_of(campaign):
    *_, review = review_run(record_of(run_of(campaign)), Event())
    assert review.has_a_chance, "Run `make chances` first."
    return review.moments


def won_runs(saves):
    """Yield each campaign that `expert` wins when left alone, and a week from 7 to 18."""
    for n in count():
        seed = f"planted/{n}"
        with Campaign.create(f"run {n}", seed=seed, rules="championship", saves=saves) as campaign:
            play_out(campaign)
            if campaign.view.won:
                yield campaign, 7 + n * 5 % 12


def planted(campaign, blunder, week, futures):
    """Play a branch with the blunder in it, and return its tally if it had an occasion."""
    rules = campaign.view.rules
    chances = []

    def is_real(state, command):
        if state.phase != "racing":
            chances[:] = match_chances(state, rules, blunder, week, futures)
            return True
        chances[:] = race_chances(state, rules, command)
        return chances[0] - chances[1] >= A_GOOD_SHARE

    campaign.switch("main")
    since = week - (week - 1) % rules.year.weeks_a_season
    if blunder is never_sprinting_in_a_leg:
        since = campaign.view.match.legs[0].week
    campaign.branch(blunder.__name__, at=since)
    campaign.switch(blunder.__name__)
    if not (weeks := play_out(campaign, blunder, week, is_real)):
        return None
    moments = moments_of(campaign)
    words = NAMED_BY[blunder.__name__].lower()
    its = [
        each
        for each in moments
        if each.turn in weeks and words in f"{each.headline} {each.better}".lower()
    ]
    found = [each for each in moments[:3] if each in its]
    called = any(each.label == "Mistake" for each in found)
    others = sum(each.label == "Mistake" and each not in its for each in moments)
    return Tally(*chances, bool(found), called, others)


def arguments():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="BLUNDER", help=", ".join(NAMED_BY))
    parser.add_argument("--runs", type=int, default=10, help="for each blunder")
    parser.add_argument("--futures", type=int, default=3, help="years played on, for each run")
    return parser.parse_args()


def main():
    args = arguments()
    rows = {each: [] for each in BLUNDERS if each.__name__ in (args.names or NAMED_BY)}
    invented = []
    with TemporaryDirectory() as saves:
        for campaign, week in won_runs(saves):
            if len(invented) < args.runs:
                invented.append(sum(each.label == "Mistake" for each in moments_of(campaign)))
            for blunder, tallies in rows.items():
                if len(tallies) < args.runs and (
                    tally := planted(campaign, blunder, week, args.futures)
                ):
                    tallies.append(tally)
            if all(len(each) == args.runs for each in rows.values()):
                break
    print("| planted | chance, played on | in the top three | as a mistake | other mistakes |")
    print("| --- | --- | --- | --- | --- |")
    for blunder, tallies in rows.items():
        left_alone, with_it, ranked, called, others = zip(*tallies, strict=True)
        print(
            f"| {blunder.__name__.replace('_', ' ')} | {fmean(left_alone):.0%} to "
            f"{fmean(with_it):.0%} | {sum(ranked)} of {args.runs} | {sum(called)} | {sum(others)} |"
        )
    print(f"| nothing, in {args.runs} runs | | | | {sum(invented)} |")


if __name__ == "__main__":
    main()
