"""Reviews of years that are set out by hand, with a model that no refit changes."""

from threading import Event

from attrs import evolve

from horsegame import Decide, EndWeek
from horsegame.history import run_of
from horsegame.inquiry.chance.model import Model, Weights
from horsegame.inquiry.run.record import record_of
from horsegame.inquiry.run.review import review_run

PLAIN_MODEL = Model(
    contract=Weights({"unsigned": -2, "wins-in-hand": -3, "cups": 2}),
    leg=Weights({"race-standing": 1, "contest-standing": 1}),
    match=Weights({"line-up": 1, "contract-at-risk": -1}),
)


def use_the_plain_model(monkeypatch):
    monkeypatch.setattr("horsegame.inquiry.run.review.model_for", lambda rules: PLAIN_MODEL)


def rested_to_the_end(stable):
    """Rest every week that is left, and give the last answer to any question."""
    while not stable.state.ending:
        question = stable.view.question
        stable.when(Decide(len(question.options) - 1) if question else EndWeek())
    return stable


def review_of(campaign, since=1):
    """The review of a finished campaign, from the week in which it was set out."""
    record = record_of(run_of(campaign))
    weeks = tuple(week for week in record.weeks if week.turn >= since)
    *_, review = review_run(evolve(record, weeks=weeks), Event())
    return review
