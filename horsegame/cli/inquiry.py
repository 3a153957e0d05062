"""The Stewards' Inquiry on the command line."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from threading import Event

from horsegame.cli.output import progress_line, report
from horsegame.history import run_of
from horsegame.inquiry.findings import Finding
from horsegame.inquiry.run import record_of, review_run
from horsegame.inquiry.wording import NOTHING_FOUND, conclusions, rival_label
from horsegame.lab.running import cores
from horsegame.saves_folder import SavesFolder


def inquiry(args: Namespace) -> None:
    """Find the moments of a finished run that mattered most."""
    with SavesFolder(args.saves).open(args.name, args.branch) as campaign:
        record = record_of(run_of(campaign))
    reviews = review_run(record, args.jobs or cores(), Event())
    with progress_line() as show, closing(reviews):
        for review in reviews:
            show(f"The stewards are sitting: {review.progress:.0%}")
    data = {
        "name": campaign.name,
        "branch": campaign.branch_name,
        "score": record.score,
        "moments": list(map(_as_json, review.findings)),
    }
    report(args, data, "\n\n".join("\n".join(_lines(f)) for f in review.findings) or NOTHING_FOUND)


def _as_json(found: Finding) -> dict[str, object]:
    luck = found.bad_luck
    return {
        "turn": found.turn,
        "about": found.about,
        "verdict": found.verdict,
        "chosen": found.chosen,
        "better": found.other,
        "cost": found.cost.value,
        "cost_ci": found.cost[1:],
        "bad_luck": luck and luck.value,
        "bad_luck_ci": luck and luck[1:],
    }


def _lines(found: Finding) -> Iterator[str]:
    where = ", ".join(filter(None, [f"Week {found.turn}", found.about]))
    yield f"{where}. {' '.join(conclusions(found))}"
    yield f"  You chose: {found.chosen}"
    if found.other:
        yield f"  {rival_label(found)}: {found.other}"
