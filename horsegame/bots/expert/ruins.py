"""The expert's hands: hired for a season's ruins, and armed for a fight in the Match."""

from collections.abc import Iterator

from horsegame.bots.expert.outlook import Outlook
from horsegame.bots.skirmishes import careful_steps
from horsegame.engine.model.commands import Command
from horsegame.engine.skirmish.commands import FightOn, Stand
from horsegame.engine.skirmish.expeditions import Explore
from horsegame.engine.skirmish.hands import Equip, Hire, kit_prices

A_PARTY = 3
A_RUIN = 1.2
"""What a trip is worth: the chance of a rare card or a mount, and some coins."""
STRENGTH_TO_GO_ON = 4
DOORS = {"treasure": 0, "lair": 1, "nothing": 2, "trap": 3}
"""The order in which it opens doors, by their clues. Foes come last."""
BEST_KIT = ("axe", "mail")


def _weeks_to_a_fight(outlook: Outlook) -> int | None:
    """The weeks to a fight in the Match, if this season's hands will be there for it."""
    year, turn = outlook.rules.year, outlook.view.turn
    for leg in outlook.legs:
        if (
            leg.kind == "fight"
            and year
            and year.season_number(leg.week) == year.season_number(turn)
        ):
            return leg.week - turn
    return None


def staffing(outlook: Outlook) -> Iterator[Command]:
    view, rules = outlook.view, outlook.rules
    if not (rules.hands and rules.combat and rules.year):
        return
    best_first = sorted(view.applicants, key=lambda hand: -hand.power)
    if (weeks := _weeks_to_a_fight(outlook)) is not None:
        yield from (Hire(hand.id) for hand in best_first if outlook.can_spare(rules.hands.fee))
        prices = kit_prices(rules.combat)
        for item in BEST_KIT:
            if item in prices and (not weeks or outlook.can_spare(prices[item])):
                yield from (Equip(hand.id, item) for hand in view.hands)
        return
    if not rules.expeditions or len(view.hands) >= A_PARTY:
        return
    last = min(
        view.turn + -view.turn % rules.year.weeks_a_season, view.turn + outlook.weeks_left - 1
    )
    trips = len(range(view.turn, last + 1, rules.expeditions.every))
    cost = rules.hands.fee * (A_PARTY - len(view.hands))
    is_time = view.trouble.next_ruin == view.turn and len(view.horses) >= len(outlook.roles) >= 2
    if is_time and outlook.can_spare(cost) and trips * A_RUIN > outlook.a_coin * cost:
        yield from (Hire(hand.id) for hand in best_first)


def party(outlook: Outlook) -> tuple[str, ...]:
    """The hands to send to a ruin this week, if any."""
    view = outlook.view
    fit = [hand.id for hand in view.hands if hand.wounds < 2 and not hand.out]
    weeks = _weeks_to_a_fight(outlook)
    if len(fit) < A_PARTY - 1 or view.trouble.next_ruin > view.turn or not outlook.weeks_left:
        return ()
    return tuple(fit) if weeks is None or weeks >= 3 else ()


def _best_door(outlook: Outlook) -> int | None:
    """The room with the best clue, while the party has the strength to go on."""
    view = outlook.view
    trip = view.expedition
    assert trip
    party = [hand for hand in view.hands if hand.id in trip.party and not hand.out]
    if sum(hand.strength - hand.wounds for hand in party) < STRENGTH_TO_GO_ON:
        return None
    return min(
        trip.unopened, key=lambda room: DOORS.get(trip.clues[room], len(DOORS)), default=None
    )


def in_trouble(outlook: Outlook) -> Iterator[Command]:
    if outlook.match.under_way:
        yield from (Stand(), FightOn())
    elif outlook.view.phase == "exploring" and (room := _best_door(outlook)) is not None:
        yield Explore(room)
    elif outlook.view.trouble.encounter:
        yield Stand()
    yield from careful_steps(outlook.view)
