"""Racecraft: what a mount's attributes, ground, spirit and perks are worth in a race."""

from itertools import accumulate
from typing import Any

from attrs import evolve

from horsegame.engine.model.horse import ATTRIBUTES, Horse
from horsegame.engine.model.race import Knacks, Racer
from horsegame.engine.model.rules.championship import Racecraft, Twist
from horsegame.engine.perks.bonus import NONE, Sums
from horsegame.engine.race.field import Field, Runner


def edge_for(score: int, craft: Racecraft) -> int:
    """Towards zero, so that a middling attribute neither helps nor hinders."""
    return int((score - craft.average) / craft.points_an_edge)


def knacks_of(horse: Horse, kinds: set[str], perks: Sums, craft: Racecraft) -> Knacks:
    """For a course with these kinds of section."""
    edges = {each: edge_for(horse[each], craft) for each in ATTRIBUTES}
    if perks["all-rounder"] > 0:
        edges = dict.fromkeys(edges, max(edges.values()))
    edges = {each: edge + perks["edge"] * (edge > 0) for each, edge in edges.items()}
    sections = {kind: edges[each] for kind, each in craft.sections.items() if kind in kinds}
    if horse.ground in kinds:
        sections[horse.ground] = (
            sections.get(horse.ground, 0) + craft.loved_ground + perks["ground"]
        )
    surge = max(0, craft.surge + perks["surge"])
    costs = [0] * perks["free-surges"] + [
        max(1, n + perks["surge-cost"]) for n in craft.surge_costs
    ]
    # The last point of spirit is never spent, so a surge brings on no slump.
    affordable = sum(spent < max(1, horse.spirit) for spent in accumulate(costs)) if surge else 0
    return _knacks(
        perks,
        sections={kind: edge for kind, edge in sections.items() if edge},
        tricks={reach: edges[each] + perks["spite"] for reach, each in craft.tricks.items()},
        surge=surge,
        surge_costs=tuple(costs[:affordable]),
    )


def _knacks(perks: Sums, **more: Any) -> Knacks:
    return Knacks(
        **more,
        head_start=max(-2, min(2, perks["head-start"])),
        chase=perks["chase"],
        lead=perks["leading"],
        finish=perks["finish"],
        fury=perks["fury"],
        company=perks["company"],
        second_wind=perks["second-wind"],
        armour=perks["armour"],
        aim=perks["aim"],
        unseen=perks["unseen"] > 0,
    )


def under_the_twist(rival: Racer, twist: Twist) -> Racer:
    """A twist's perks that have no condition hold for the whole field."""
    perks = NONE | {perk.effect: perk.by for perk in twist.perks if not perk.when}
    return rival if rival.pacer else evolve(rival, knacks=_knacks(perks))


def lift(field: Field, runner: Runner, surging: bool) -> int:
    """What is added to a total this round, as things stand when it begins."""
    knacks, leader = runner.knacks, field.order[0]
    total = knacks.sections.get(field.stretch.kind, 0) + knacks.surge * surging
    total += knacks.fury * runner.exhaustion
    if runner.zone < leader.zone:
        total += knacks.chase
    if runner is leader:
        total += knacks.lead
    if field.rounds_left == 1:
        total += knacks.finish
    if knacks.company and any(
        other is not runner and other.side == runner.side and other.zone == runner.zone
        for other in field.order
    ):
        total += knacks.company
    return total
