"""The Stewards' Inquiry on the command line."""

from argparse import Namespace
from collections.abc import Iterator
from math import ceil, floor
from threading import Event

from horsegame.cli.output import report
from horsegame.engine.championship.mortgage import points_for_victory
from horsegame.history import run_of, sentences
from horsegame.inquiry.run.moments import Moment
from horsegame.inquiry.run.record import RunRecord, record_of
from horsegame.inquiry.run.review import RunReview, review_run
from horsegame.inquiry.run.wording import share, swing
from horsegame.saves_folder import SavesFolder

VERDICTS = {
    "Mistake": "mistake",
    "Good choice": "good choice",
    "Choice": "too close to call",
    "Bad luck": "nothing better",
    "Good luck": "nothing better",
}


def inquiry(args: Namespace) -> None:
    """Find the moments of a finished run that mattered most."""
    with SavesFolder(args.saves).open(args.name, args.branch) as campaign:
        record = record_of(run_of(campaign))
    *_, review = review_run(record, Event())
    victory = points_for_victory(record.weeks[-1].closed, record.view.rules)
    data = {
        "name": campaign.name,
        "branch": campaign.branch_name,
        "score": record.view.score.total,
        "ending": _ending(record),
        "chances": _by_week(review) if review.has_a_chance else None,
        "moments": [_as_json(each, review.has_a_chance, victory) for each in review.moments],
    }
    report(args, data, "\n\n".join(_paragraphs(record, review)))


def _ending(record: RunRecord) -> str:
    return sentences(f"{record.view.ending_in_words}.", record.verdict.words)


def _words(moment: Moment) -> str:
    better = f"Better: {moment.better}." if moment.better else ""
    return sentences(f"{moment.headline}.", moment.story, better)


def _by_week(review: RunReview) -> list[dict[str, float]]:
    """Return the chance as each week opened."""
    openings = [point for point in review.line[:-1] if point.at.is_integer()]
    return [{"turn": int(at), "chance": round(chance, 3)} for at, chance in openings]


def _as_json(moment: Moment, has_a_chance: bool, victory: int) -> dict[str, object]:
    """Return a moment with its costs in points of score: so much chance of a victory's points."""
    cost = [_in_points(each, victory) for each in moment.cost]
    lost = None
    if moment.luck and moment.luck.high < 0:
        luck, low, high = moment.luck
        lost = [_in_points(-each, victory) for each in (luck, high, low)]
    return {
        "turn": moment.turn,
        "about": moment.about,
        "kind": moment.kind,
        "verdict": VERDICTS[moment.label],
        "words": _words(moment),
        "before": round(moment.before, 3) if has_a_chance else None,
        "after": round(moment.after, 3) if has_a_chance else None,
        "chosen": moment.chosen,
        "better": moment.other,
        "cost": cost[0],
        "cost_ci": cost[1:],
        "bad_luck": lost and lost[0],
        "bad_luck_ci": lost and lost[1:],
    }


def _in_points(chance: float, victory: int) -> int:
    """Return a share of a victory's points, rounded away from zero so that it keeps its sign."""
    points = chance * victory
    return ceil(points) if points > 0 else floor(points)


def _paragraphs(record: RunRecord, review: RunReview) -> Iterator[str]:
    yield _ending(record)
    if review.has_a_chance:
        chances = (share(week["chance"]) for week in _by_week(review))
        yield f"The chance to win the Match, as each week opened: {' '.join(chances)}"
    else:
        yield "The stewards have no odds for these rules, so they judge no choice."
    for moment in sorted(review.moments, key=lambda each: each.when):
        heading = sentences(
            f"Week {moment.turn}. {moment.label}.", swing(moment, review.has_a_chance)
        )
        yield f"{heading}\n  {_words(moment)}"
