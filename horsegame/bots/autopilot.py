"""The player who never thinks: every suggestion, auto-ride, and whichever answer is selected."""

from collections.abc import Iterator

from horsegame.bots.valuation import promise
from horsegame.engine.assign import Assign
from horsegame.engine.deciding import Decide
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.commands import Command
from horsegame.engine.model.dice import Dice
from horsegame.engine.race.commands import ClaimPrize, Ride
from horsegame.engine.skirmish.commands import FightOn, Stand
from horsegame.engine.skirmish.expeditions import GoHome
from horsegame.engine.skirmish.hands import Hire
from horsegame.engine.skirmish.raids import Hide, PayOff
from horsegame.engine.stable.advancement import Evolve
from horsegame.engine.stable.dealers import Buy
from horsegame.engine.view import View
from horsegame.engine.week import EndWeek

FULL_YARD = 8


def autopilot(view: View, dice: Dice) -> Command:
    """Do the first thing on a fixed list that is allowed."""
    return next(command for command in _ideas(view) if not view.why_not(command))


def _ideas(view: View) -> Iterator[Command]:
    if view.phase == "racing" and view.race:
        yield Ride(view.race.advice())
    for mount in view.choices:
        yield from (PickHorse(mount.id), ClaimPrize(mount.id), ClaimPrize(mount.id, sell=True))
    if view.question:
        yield Decide(view.question.advised)
    if view.phase != "stable":
        yield from (PayOff(), Hide(), Stand(), FightOn(), GoHome())
    if any(notice.errand and notice.page == "hands" for notice in view.notices):
        yield from (Hire(hand.id) for hand in view.applicants)
    # It keeps back the week's bill and a race's fee, or it would go bust by shopping.
    spare = view.balance - view.yard.housing_cost - view.money.upkeep[1] - 100
    if len(view.horses) < FULL_YARD:
        for offer in sorted(view.offers, key=lambda each: -promise(each.mount, view)):
            if offer.price <= spare:
                yield Buy(offer.mount.id)
    if view.turn != view.last_turn:
        yield from (Evolve(mount.id, "spirit") for mount in view.horses)
    yield from (Assign(view.suggested_jobs()), EndWeek())
