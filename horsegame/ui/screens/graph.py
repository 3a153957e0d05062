"""A campaign's branches laid out in lanes, latest week first, like a git log."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import define
from rich.text import Text

from horsegame.history import Branch, Branches, History, Week

LANE_INKS = ("#f5b942", "#6cc8f5", "#e58bf0", "#7fd672", "#f5805a", "#b0a8f8")


@define
class Limb:
    """The weeks that are a branch's own: from the one in which it forked, to its head."""

    branch: Branch
    history: History
    first: int
    last: int
    ink: str
    parent: "Limb | None" = None
    lane: int = 0


class Node(NamedTuple):
    limb: Limb
    week: Week
    graph: Text


def limbs_of(branches: Branches, shown: Sequence[Branch]) -> list[Limb]:
    limbs: list[Limb] = []
    for n, branch in enumerate(shown):
        history = branches.history_to(branch.head)
        limb = Limb(branch, history, 1, history.turn, LANE_INKS[n % len(LANE_INKS)])
        if limbs:
            limb.parent = max(limbs, key=lambda other: history.parting_from(other.history))
            limb.first = branches.history_to(history.parting_from(limb.parent.history)).turn
            busy = {
                other.lane
                for other in limbs
                if other.first <= limb.last and limb.first <= other.last
            }
            limb.lane = min(set(range(limb.parent.lane + 1, n + 2)) - busy)
        limbs.append(limb)
    return limbs


def nodes_of(limbs: Sequence[Limb], first: int, last: int) -> list[Node]:
    weeks = [
        (limb, week) for limb in limbs for week in limb.history.weeks(max(first, limb.first), last)
    ]
    weeks.sort(key=lambda pair: (-pair[1].turn, -pair[0].lane))
    width = 2 * max(limb.lane for limb in limbs) + 1
    # The lanes that come down from the row above.
    running = {limb.lane: limb.ink for limb in limbs if limb.first <= last < limb.last}
    nodes = []
    for limb, week in weeks:
        cells = [(" ", "")] * width
        for lane, colour in running.items():
            cells[2 * lane] = "│", colour
        running[limb.lane] = limb.ink
        if week.turn == limb.first and (parent := limb.parent):
            for x in range(2 * parent.lane + 1, 2 * limb.lane):
                cells[x] = "┼" if cells[x][0] == "│" else "─", limb.ink
            cells[2 * parent.lane] = "├" if parent.lane in running else "╭", parent.ink
            running[parent.lane] = parent.ink
            del running[limb.lane]
        cells[2 * limb.lane] = "◉" if week.turn == limb.last else "●", limb.ink
        nodes.append(Node(limb, week, Text.assemble(*cells)))
    return nodes
