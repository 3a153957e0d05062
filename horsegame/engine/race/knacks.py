"""Racecraft: what a mount's attributes, ground, spirit and perks are worth in a race."""

from itertools import accumulate
from typing import Any

from attrs import evolve

from horsegame.engine.model.horse import ATTRIBUTES, Horse
from horsegame.engine.model.race import BACK, FRONT, Knacks, Racer
from horsegame.engine.model.rules.championship import Racecraft, Twist
from horsegame.engine.perks.bonus import NONE, Sums
from horsegame.engine.race.field import Field, Runner


def edge_for(score: int, craft: Racecraft) -> int:
    """What an attribute of this score adds to a total.

    It is rounded towards zero, so that a middling attribute neither helps nor hinders.
    """
    return int((score - craft.average) / craft.points_an_edge)


def knacks_of(horse: Horse, kinds: set[str], perks: Sums, craft: Racecraft) -> Knacks:
    """What a horse brings to a course that has these kinds of section."""
    edges = {attribute: edge_for(horse[attribute], craft) for attribute in ATTRIBUTES}
    if perks["all-rounder"] > 0:
        edges = dict.fromkeys(edges, max(edges.values()))
    for attribute, edge in edges.items():
        if edge > 0:
            edges[attribute] += perks["edge"]

    sections = {
        kind: edges[attribute] for kind, attribute in craft.sections.items() if kind in kinds
    }
    if horse.ground in kinds:
        love = craft.loved_ground + perks["ground"]
        sections[horse.ground] = sections.get(horse.ground, 0) + love
    tricks = {reach: edges[attribute] + perks["spite"] for reach, attribute in craft.tricks.items()}
    surge = max(0, craft.surge + perks["surge"])
    return _knacks(
        perks,
        sections={kind: edge for kind, edge in sections.items() if edge},
        tricks=tricks,
        surge=surge,
        surge_costs=_affordable_surges(horse, perks, craft) if surge else (),
    )


def _affordable_surges(horse: Horse, perks: Sums, craft: Racecraft) -> tuple[int, ...]:
    """The spirit that each surge takes, for as many as the horse can pay for."""
    costs = [0] * perks["free-surges"]
    costs += [max(1, cost + perks["surge-cost"]) for cost in craft.surge_costs]
    # The last point of spirit is never spent, so a surge brings on no slump.
    affordable = sum(spent < max(1, horse.spirit) for spent in accumulate(costs))
    return tuple(costs[:affordable])


def _knacks(perks: Sums, **more: Any) -> Knacks:
    return Knacks(
        **more,
        head_start=max(BACK, min(FRONT, perks["head-start"])),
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
    """The rival with those of a twist's perks that have no condition. The pacer gets none."""
    if rival.pacer:
        return rival
    perks = NONE | {perk.effect: perk.by for perk in twist.perks if not perk.when}
    return evolve(rival, knacks=_knacks(perks))


def lift(field: Field, runner: Runner, surging: bool) -> int:
    """What is added to a total this round, as things stand when it begins."""
    knacks = runner.knacks
    leader = field.order[0]
    total = knacks.sections.get(field.stretch.kind, 0) + knacks.fury * runner.exhaustion
    if surging:
        total += knacks.surge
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
