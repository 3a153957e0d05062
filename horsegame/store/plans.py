"""What the player has chosen but not yet played: each branch's plan, and the hands' stances.

They are kept in `meta`, outside the log. Nothing is worked out from them, so one that cannot be
read is passed over.
"""

import json
from functools import cache

from attrs import frozen
from cattrs import Converter

from horsegame.engine.model.horse import Job
from horsegame.store.codec import MALFORMED, dump
from horsegame.store.converter import strict_converter
from horsegame.store.log import Row, plan_key
from horsegame.store.save import Save

STANCES = "stances"


@frozen
class SavedPlan:
    """The jobs given so far in one week, and the party that is to set out for a site."""

    turn: int
    jobs: dict[str, Job]
    party: tuple[str, ...]
    site: str
    ousted: tuple[str, ...]
    """The horses that lost a job to a stablemate or for want of a fee, and have had none since."""


@cache
def _converter() -> Converter:
    return strict_converter(longest_text=400)


def read_plan(save: Save, branch: str, turn: int) -> SavedPlan | None:
    """A branch's plan, if it has one that can be read and that was made for this turn."""
    text = save.meta(plan_key(branch))
    if not text:
        return None
    try:
        plan = _converter().structure(json.loads(text), SavedPlan)
    except MALFORMED:
        return None
    return plan if plan.turn == turn else None


def write_plan(save: Save, branch: str, head: Row, plan: SavedPlan) -> None:
    """Keep a branch's plan. It is refused if another game has played on from `head`."""
    with save.writing(only_on=branch):
        save.need_head(branch, head)
        save.set_meta(plan_key(branch), dump(_converter().unstructure(plan)))


def read_stances(save: Save) -> dict[str, str]:
    """Where the player last put each hand, by the hand's id."""
    text = save.meta(STANCES)
    if not text:
        return {}
    try:
        return _converter().structure(json.loads(text), dict[str, str])
    except MALFORMED:
        return {}


def write_stances(save: Save, stances: dict[str, str]) -> None:
    with save.writing():
        save.set_meta(STANCES, dump(stances))


def copy_choices(source: Save, target: Save, names: dict[str, str]) -> None:
    """Copy the stances and some branches' plans, within a write to the target.

    `names` gives each of those branches its name in the target.
    """
    for name, new in names.items():
        if plan := source.meta(plan_key(name)):
            target.set_meta(plan_key(new), plan)
    if stances := read_stances(source):
        target.set_meta(STANCES, dump(read_stances(target) | stances))
