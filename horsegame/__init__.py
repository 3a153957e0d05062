"""A terminal roguelike about running a stable of sports horses.

`__all__` is enough to script a campaign or write a bot (docs/scripting.md). The rest is internal.
"""

from horsegame.campaign import Campaign
from horsegame.engine.assign import Assign
from horsegame.engine.championship.shop import BuyBrass, BuyCard
from horsegame.engine.deciding import Decide
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import Order
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.race.commands import ClaimPrize, Ride
from horsegame.engine.skirmish.commands import BackOff, FightOn, Retreat, Stand
from horsegame.engine.skirmish.expeditions import Explore, GoHome
from horsegame.engine.skirmish.hands import Dismiss, Equip, Hire
from horsegame.engine.skirmish.raids import Hide, PayOff, PayRansom
from horsegame.engine.stable.advancement import Evolve
from horsegame.engine.stable.breeding import Breed
from horsegame.engine.stable.dealers import Buy, Sell, TrialGallop
from horsegame.engine.stable.estate import Erect
from horsegame.engine.stable.roster import Rename, Retire
from horsegame.engine.stable.stalls import Build, PullDown
from horsegame.engine.stable.tack import BuyGear
from horsegame.engine.week import CarryOn, EndWeek

__all__ = [
    "Assign",
    "BackOff",
    "Breed",
    "Build",
    "Buy",
    "BuyBrass",
    "BuyCard",
    "BuyGear",
    "Campaign",
    "CarryOn",
    "ClaimPrize",
    "Decide",
    "Dismiss",
    "EndWeek",
    "Equip",
    "Erect",
    "Evolve",
    "Explore",
    "FightOn",
    "GoHome",
    "Hide",
    "Hire",
    "Job",
    "Order",
    "PayOff",
    "PayRansom",
    "PickHorse",
    "PullDown",
    "Refusal",
    "Rename",
    "Retire",
    "Retreat",
    "Ride",
    "Sell",
    "Stand",
    "TrialGallop",
]
