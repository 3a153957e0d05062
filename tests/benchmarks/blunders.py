"""`make balance`: whether the Stewards' Inquiry finds planted blunders, and invents none."""

import sys
from itertools import count, islice
from tempfile import TemporaryDirectory
from threading import Event

from horsegame.history import run_of
from horsegame.inquiry.run.record import record_of
from horsegame.inquiry.run.review import review_run
from tests.support.blunders import BLUNDERS, planted

NAMED_BY = {
    "selling_the_best_horse": "You parted with",
    "resting_through_a_contract": "You rested",
    "never_sprinting_in_a_cup": " in round ",
}
"""A moment counts only if it is in the blunder's week, and names it."""


def moments_of(campaign):
    with campaign:
        *_, review = review_run(record_of(run_of(campaign)), Event())
    assert review.has_a_chance, "Run `make chances` first."
    return review.moments


def won_runs(saves):
    """Yield each seed that `expert` wins when left alone, a week from 7 to 18, and its moments."""
    for n in count():
        campaign, _ = planted(f"good {n}", "championship", f"planted/{n}", saves=saves)
        won = campaign.view.won
        moments = moments_of(campaign)
        if won:
            yield f"planted/{n}", 7 + n * 5 % 12, moments


def main(runs=10):
    rows = {blunder: [] for blunder in BLUNDERS}
    invented = []
    with TemporaryDirectory() as saves:
        for n, (seed, week, moments) in enumerate(won_runs(saves)):
            invented.append(sum(each.label == "Mistake" for each in moments))
            for blunder in (each for each in BLUNDERS if len(rows[each]) < int(runs)):
                name = blunder.__name__
                campaign, weeks = planted(f"{name} {n}", "championship", seed, blunder, week, saves)
                moments = moments_of(campaign)
                if weeks:  # It had an occasion.
                    rows[blunder].append(tally(moments, weeks, NAMED_BY[name]))
            if all(len(each) == int(runs) for each in rows.values()):
                break
    print("| planted | in the top three | and called a mistake | other mistakes claimed |")
    print("| --- | --- | --- | --- |")
    for blunder, tallies in rows.items():
        ranked, called, others = map(sum, zip(*tallies, strict=True))
        print(
            f"| {blunder.__name__.replace('_', ' ')} | {ranked} of {runs} | {called} | {others} |"
        )
    print(f"| nothing, in {runs} runs | | | {sum(islice(invented, int(runs)))} |")


def tally(moments, weeks, words):
    """Whether the blunder is in the top three, whether as a mistake, and the other mistakes."""
    its = [each for each in moments if each.turn in weeks and words in each.headline]
    found = [each for each in moments[:3] if each in its]
    others = sum(each.label == "Mistake" and each not in its for each in moments)
    return bool(found), any(each.label == "Mistake" for each in found), others


if __name__ == "__main__":
    main(*sys.argv[1:])
