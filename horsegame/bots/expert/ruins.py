"""The expert's hands: hiring, arming, and choosing doors by their clues."""

from collections.abc import Iterable, Iterator

from horsegame.bots.expert.outlook import Outlook
from horsegame.engine.model.commands import Command
from horsegame.engine.model.skirmish import Fighter
from horsegame.engine.skirmish.commands import BackOff, FightOn, Retreat, Stand
from horsegame.engine.skirmish.expeditions import Explore, GoHome
from horsegame.engine.skirmish.hands import Dismiss, Equip, Hire
from horsegame.engine.skirmish.raids import Hide, PayOff
from horsegame.engine.view import View

DOORS = ("treasure", "nothing", "lair", "trap", "foes")
"""By their clues, the most inviting first."""


def _is_urgent(outlook: Outlook) -> bool:
    return bool(outlook.view.contract and outlook.view.contract.demand in ("rooms", "lairs"))


def staffing(outlook: Outlook) -> Iterator[Command]:
    view = outlook.view
    urgent = _is_urgent(outlook)
    no_more_ruins = view.trouble.next_ruin >= view.turn + outlook.weeks and outlook.weeks < 3
    if no_more_ruins or (view.balance < 0 and not urgent and view.trouble.next_ruin > view.turn):
        yield from (Dismiss(hand.id) for hand in view.hands)
    if outlook.weeks < 4 or outlook.weights.hands < 2:
        return
    if len(view.hands) < outlook.weights.hands - 0.5 and (
        urgent or outlook.spare > outlook.weights.hands_from
    ):
        yield from (Hire(hand.id) for hand in sorted(view.applicants, key=lambda hand: -hand.power))
    for hand in view.hands:
        if not hand.weapon:
            yield from (Equip(hand.id, weapon) for weapon in ("axe", "sword"))
        if not hand.armour and outlook.spare > 100:
            yield Equip(hand.id, "mail" if outlook.spare > 600 else "leather")


def party(outlook: Outlook) -> tuple[str, ...]:
    fit = tuple(hand.id for hand in outlook.view.hands if hand.wounds < 2 and hand.weapon)
    enough = len(fit) >= min(3, round(outlook.weights.hands))
    return fit if enough and not outlook.view.trouble.rumour else ()


def _might(fighters: Iterable[Fighter]) -> float:
    standing = [each for each in fighters if not each.out]
    blows = sum(1.3**each.power * (1 if each.weapon or each.missile else 0.5) for each in standing)
    return blows * sum(
        (each.strength - each.wounds) * (1.2 if each.armour else 1) for each in standing
    )


def in_trouble(view: View, bold: float) -> Iterator[Command]:
    if fight := view.trouble.fight:
        ours, theirs = fight.fighters[: fight.ours], fight.fighters[fight.ours :]
        yield Retreat() if 3 * _might(ours) < _might(theirs) else FightOn()
    elif view.trouble.encounter:
        fight = view.trouble.line_up(Stand())
        margin = bold if view.expedition else 2 * bold  # Losing a raid loses the best horse.
        if _might(fight.fighters[: fight.ours]) > margin * _might(view.trouble.encounter.foes):
            yield Stand()
        yield from (PayOff(), BackOff(), Hide())
    elif trip := view.expedition:
        hands = [hand for hand in view.hands if hand.id in trip.party]
        left = sum(hand.power - hand.tally for hand in hands if not hand.out)
        fresh = left / sum(hand.strength + hand.skill for hand in hands)
        done = any(trip.rooms[n].captives for n in trip.cleared)
        if (contract := view.contract) and contract.demand == "rooms":
            done = done and contract.progress + len(trip.cleared) > contract.target
        for room in sorted(trip.unopened, key=lambda n: DOORS.index(trip.clues.get(n, "foes"))):
            safe = trip.clues.get(room) in DOORS[:2]
            if safe or fresh > (0.8 if done else 0.45):
                yield Explore(room)
        yield GoHome()
