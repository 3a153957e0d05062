"""The bots that try to win. One policy, with a different pursuit put first in each."""

from collections.abc import Callable, Iterator
from operator import itemgetter

from attrs import frozen

from horsegame.bots.happenings import best_option
from horsegame.bots.races import best_entry, pace_of
from horsegame.bots.skirmishes import TROUBLE, careful_steps
from horsegame.bots.valuation import (
    FULL_STABLE,
    a_coin,
    best_of,
    paying_buildings,
    promise,
    weeks_left,
)
from horsegame.engine.assign import Assign
from horsegame.engine.deciding import Decide
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.commands import Command
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import ATTRIBUTES, Job
from horsegame.engine.race.commands import ClaimPrize, Ride
from horsegame.engine.skirmish.hands import Equip, Hire
from horsegame.engine.skirmish.raids import PayRansom
from horsegame.engine.stable.advancement import Evolve
from horsegame.engine.stable.breeding import Breed
from horsegame.engine.stable.dealers import Buy, Sell
from horsegame.engine.stable.estate import Erect
from horsegame.engine.stable.heredity import Heritable
from horsegame.engine.stable.stalls import PullDown
from horsegame.engine.view import View
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.mounts import ForSale, Mount
from horsegame.engine.week import EndWeek

WEEKS_TO_PAY_BACK = 6
WORTH_BUYING = 12
WORTH_BREEDING = 14


@frozen
class Trainer:
    races: float = 0.0
    """How much a race is favoured over a sport of the same worth."""
    buys: bool = True
    breeds: int = 0
    """The weeks that a foal must have left to run for one to be bred; 0 for never."""
    flips: bool = False
    improves: bool = True
    hands: int = 0
    shuns: str = ""
    """A building that it never puts up, to see what that one is worth."""

    def __call__(self, view: View, dice: Dice) -> Command:
        if view.phase == "racing" and view.race:
            return Ride(view.race.advice())
        return next(command for command in self._ideas(view) if not view.why_not(command))

    def _ideas(self, view: View) -> Iterator[Command]:
        """Commands to try, the most wanted first."""
        if view.phase in ("choosing", "claiming"):
            best = max(view.choices, key=lambda mount: promise(mount, view)).id
            yield from (
                PickHorse(best),
                ClaimPrize(best, sell=self.flips),
                ClaimPrize(best, sell=True),
            )
        if view.phase == "deciding" and view.question:
            yield Decide(best_option(view.question, view))
        if view.phase in TROUBLE:
            yield from careful_steps(view)
        last_chance = (
            view.rules.debt and view.money.turns_in_debt + 1 >= view.rules.debt.forecloses_after
        )
        if last_chance and view.balance < 0 and len(view.horses) > 1:
            yield Sell(min(view.horses, key=lambda mount: promise(mount, view)).id)
        yield from (PayRansom(held.mount.id) for held in view.stolen)
        if self.flips:
            yield from (Sell(mount.id) for mount in view.horses[1:] if mount.sale_price > 200)
        yield from self._growth(view)
        if self.improves and not view.last_turn:
            yield from self._succession(view)
        if self.improves:
            yield from self._building(view)
        yield from self._staffing(view)
        comfortable = view.balance > 40 and self.improves
        if comfortable and weeks_left(view) > 3:
            for mount in view.horses:
                would_gain = mount.trained or mount.spirit < mount.max_spirit / 2
                if mount.evolves <= view.turn and would_gain:
                    yield Evolve(mount.id, "spirit")
        if view.yard.free_stalls and view.horses:
            yield PullDown()
        jobs = self._jobs(view)
        party = tuple(hand.id for hand in view.hands if hand.wounds < 2)
        if len(party) >= 3 and not view.trouble.rumour:
            yield from (Assign(jobs, party, site) for site in ("ruined-fort", "new"))
        yield from (Assign(jobs), EndWeek())

    def _growth(self, view: View) -> Iterator[Command]:
        """Breed or buy, while there is room and time for another horse to pay."""
        # Without a card of prizes, a second horse costs more than it can earn.
        room = len(view.horses) < (FULL_STABLE if view.rules.card else 1)
        if view.horses and not (room and weeks_left(view) >= WEEKS_TO_PAY_BACK + len(view.horses)):
            return
        spare = view.balance - view.yard.housing_cost
        if view.horses:
            spare -= view.money.upkeep[1]
        adults = sorted((mount for mount in view.horses if mount.adult), key=best_of, reverse=True)
        dearest = min(spare, max(450, spare // 8))
        breeding = view.rules.breeding
        offers = [offer for offer in view.offers if offer.price <= dearest] if spare > 0 else []
        foals_pay = (
            self.breeds and len(adults) > 1 and weeks_left(view) - breeding.debut >= self.breeds
        )
        if foals_pay and spare >= breeding.fee and best_of(adults[0]) >= WORTH_BREEDING:
            # For a buyer, a foal must promise enough over the dealer's best to be worth the wait.
            on_offer = max((best_of(offer.mount) for offer in offers), default=0)
            if not self.buys or best_of(adults[0]) >= max(WORTH_BREEDING, on_offer) + 2:
                trait = max(ATTRIBUTES, key=adults[0].__getitem__) if breeding.passes_best else None
                yield Breed(adults[0].id, adults[1].id, trait)
        if self.buys or not view.horses or (self.breeds and not foals_pay):
            for offer in sorted(offers, key=lambda each: -self._appeal(each, view)):
                if self._appeal(offer, view) > 0 or not view.horses:
                    yield Buy(offer.mount.id)

    def _succession(self, view: View) -> Iterator[Command]:
        """In free play, breed from the best each season, and sell the worst to make room."""
        ranked = sorted(view.horses, key=lambda mount: -promise(mount, view))
        adults = [mount for mount in ranked if mount.adult]
        if len(adults) > FULL_STABLE + 1:
            yield Sell(adults[-1].id)
        due = view.turn % 6 == 1 or view.week.action == "acquire"
        if self.breeds and due and len(adults) > 3 and len(ranked) - len(adults) < 2:
            fastest = max(adults, key=pace_of)
            for dam in adults[:4]:
                attribute = max(ATTRIBUTES, key=dam.__getitem__)
                fast = self.races and dam is fastest
                trait: Heritable = "movement" if fast else attribute
                merit: Callable[[Mount], float] = pace_of if fast else itemgetter(attribute)
                for sire in sorted(adults, key=merit, reverse=True)[:3]:
                    yield Breed(dam.id, sire.id, trait if view.rules.breeding.passes_best else None)

    def _building(self, view: View) -> Iterator[Command]:
        """Put up the buildings that pay best for their price.

        A building scores as much as the cash it cost, so it need only beat its upkeep.
        """
        if view.balance < 250 or a_coin(view) > 1.5 or not weeks_left(view):
            return
        prices = {}
        gains = {}
        for name, plans, gain in paying_buildings(view.rules, len(view.horses), view.world.league):
            built = view.yard.buildings.get(name, 0)
            if plans.first_turn <= view.turn and name != self.shuns and built < plans.stages:
                prices[name] = max(1, plans.price * (1 + built))
                gains[name] = gain / prices[name]
        for name in sorted(gains, key=gains.__getitem__, reverse=True):
            left = view.balance - prices[name]
            if left >= 0 and left >= 2 * view.money.upkeep[1]:
                yield Erect(name)

    def _appeal(self, offer: ForSale, view: View) -> float:
        """A horse's promise for each coin of its price, or 0 if it is neither able nor fast."""
        racer = self.races * 150 if pace_of(offer.mount) > 19 else 0
        able = best_of(offer.mount) >= WORTH_BUYING and not self.flips
        if not (able or racer):
            return 0
        return (promise(offer.mount, view) + racer) / max(1, offer.price)

    def _staffing(self, view: View) -> Iterator[Command]:
        if self.hands and len(view.horses) >= 3 and view.balance > 120 and weeks_left(view) > 4:
            keenest = sorted(view.applicants, key=lambda hand: -hand.power)
            if len(view.hands) < self.hands:
                yield from (Hire(hand.id) for hand in keenest if hand.power >= 5)
            yield from (Equip(hand.id, "sword") for hand in view.hands if not hand.weapon)
            if view.balance > 450:
                yield from (Equip(hand.id, "leather") for hand in view.hands if not hand.armour)

    def _jobs(self, view: View) -> Plan:
        jobs = view.suggested_jobs()
        entry = best_entry(view, jobs, self.races) if self.races and view.balance > 40 else {}
        jobs |= entry
        if self.improves and view.rules.training and weeks_left(view) > 6 and view.balance > 40:
            for mount in view.horses:
                due = mount.evolves <= view.turn + 3 and not mount.trained and best_of(mount) < 18
                if due and mount.id not in entry:
                    job = Job("train", max(ATTRIBUTES, key=mount.__getitem__))
                    if not view.why_not(Assign({mount.id: job})):
                        jobs[mount.id] = job
        return jobs


sensible = Trainer(races=1.0, breeds=8)
