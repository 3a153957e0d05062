"""`make balance`: whether the Stewards' Inquiry finds planted blunders, and invents none."""

import sys
from itertools import count, islice
from tempfile import TemporaryDirectory
from threading import Event

from horsegame.history import run_of
from horsegame.inquiry.run import record_of, review_run
from horsegame.lab.running import cores
from tests.support.blunders import BLUNDERS, planted


def inquiries(blunder, rules):
    """Into runs that the bot wins when left alone, with the blunder from week 7 to 18."""
    for n in count():
        seed, week = f"blunders/{n}", 7 + n * 5 % 12
        with TemporaryDirectory() as saves:
            with planted("good", rules, seed, saves=saves)[0] as good:
                if blunder and good.view.rules.mortgage and not good.view.won:
                    continue
            campaign, weeks = planted("planted", rules, seed, blunder, week, saves)
            with campaign:
                record = record_of(run_of(campaign))
        if weeks or not blunder:
            *_, review = review_run(record, cores(), Event())
            for each in review.findings:
                print(seed, sorted(weeks), each, file=sys.stderr, flush=True)
            yield review.findings, weeks


def main(runs=10, rules="championship"):
    runs = int(runs)
    print("| planted | in the top three | and called a mistake | other mistakes claimed |")
    print("| --- | --- | --- | --- |")
    for blunder in (*BLUNDERS, None):
        ranked = called = others = 0
        for findings, weeks in islice(inquiries(blunder, rules), runs):
            found = [each for each in findings[:3] if each.turn in weeks]
            ranked += bool(found)
            called += any(each.verdict == "mistake" for each in found)
            others += sum(f.verdict == "mistake" and f.turn not in weeks for f in findings)
        if blunder:
            row = blunder.__name__.replace("_", " "), f"{ranked} of {runs}", called, others
        else:
            row = f"nothing, in {runs} runs", "", "", others
        print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
