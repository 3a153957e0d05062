"""Bots. Each sees only a view and keeps no memory, so stopping and resuming changes nothing."""

from collections.abc import Callable, Iterator

from horsegame.campaign import Campaign
from horsegame.engine.assign import Assign
from horsegame.engine.commands import Command
from horsegame.engine.dice import Dice
from horsegame.engine.horse import ATTRIBUTES, Job
from horsegame.engine.race.commands import ClaimPrize, Ride
from horsegame.engine.race.record import Order
from horsegame.engine.skirmish.commands import BackOff, FightOn, Retreat, Stand
from horsegame.engine.skirmish.expeditions import Explore, GoHome
from horsegame.engine.skirmish.hands import Dismiss, Equip, Hire
from horsegame.engine.skirmish.raids import Hide, PayOff, PayRansom
from horsegame.engine.stable.advancement import Evolve
from horsegame.engine.stable.breeding import Breed
from horsegame.engine.stable.dealers import Buy, Sell, TrialGallop
from horsegame.engine.stable.roster import Retire
from horsegame.engine.stable.stalls import Build, PullDown
from horsegame.engine.stable.tack import BuyGear
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.view import View
from horsegame.engine.week import EndWeek, PickHorse
from horsegame.lab.scouting import TROUBLE, careful_steps

Bot = Callable[[View, Dice], Command]
FULL_STABLE = 5
WEEKS_TO_PAY_BACK = 7
WORTH_BUYING = 12


def promise(mount: Mount) -> float:
    """Prizes grow with the square of an attribute, and the best one is used most."""
    best, second, _ = sorted((mount[attribute] for attribute in ATTRIBUTES), reverse=True)
    return best**2 + second**2 / 3 + 3 * mount.max_spirit


def sensible(view: View, dice: Dice) -> Command:
    """Grows to five good mounts, competes where the odds are good, and races the quick ones."""
    return next(command for command in _sensible_ideas(view) if not view.why_not(command))


def _sensible_ideas(view: View) -> Iterator[Command]:
    if view.choices:
        best = max(view.choices, key=promise).id
        yield from (PickHorse(best), ClaimPrize(best), ClaimPrize(best, sell=True))
    if view.phase == "racing" and view.race:
        yield Ride(view.race.advice())
    if view.phase in TROUBLE:
        yield from careful_steps(view)
    yield from (PayRansom(held.mount.id) for held in view.stolen)
    weeks_left = view.last_turn - view.turn if view.last_turn else 99
    # Without a card of prizes, a second horse costs more than it can earn.
    wanted = FULL_STABLE if view.rules.card else 1
    if not view.horses or (len(view.horses) < wanted and weeks_left >= WEEKS_TO_PAY_BACK):
        spare = view.balance - view.housing_cost - 2 * view.upkeep[1] * bool(view.horses)
        for offer in sorted(view.offers, key=lambda offer: offer.price / promise(offer.mount)):
            able = max(offer.mount[attribute] for attribute in ATTRIBUTES) >= WORTH_BUYING
            if offer.price <= min(spare, 450) and (able or not view.horses):
                yield Buy(offer.mount.id)
    for mount in view.horses:
        if mount.spirit < mount.max_spirit / 2 or mount.trained:
            yield Evolve(mount.id, "spirit" if mount.max_spirit < 14 else "attributes")
    if view.free_stalls and view.horses:
        yield PullDown()
    jobs = view.suggested_jobs()
    for mount in view.horses:
        fit = mount.spirit > 4 and not mount.exhaustion
        if fit and (mount.id not in jobs or (mount.legs and mount.legs.movement > 18)):
            for grade in ("village", "county"):
                yield Assign({**jobs, mount.id: Job("race", grade)})
    yield Assign(jobs)
    yield EndWeek()


def warden(view: View, dice: Dice) -> Command:
    """Plays as `sensible` does, but keeps three armed hands, and uses them."""
    ideas: list[Command] = []
    if len(view.horses) >= 2 and view.balance > 120:
        keenest = sorted(view.applicants, key=lambda hand: -hand.power)
        ideas += [Hire(hand.id) for hand in keenest if len(view.hands) < 3 and hand.power >= 5]
        ideas += [Equip(hand.id, "sword") for hand in view.hands if not hand.weapon]
        ideas += [
            Equip(hand.id, "leather")
            for hand in view.hands
            if not hand.armour and view.balance > 450
        ]
    plain = sensible(view, dice)
    party = tuple(hand.id for hand in view.hands if hand.wounds < 2)
    if isinstance(plain, Assign) and len(party) >= 3 and not view.rumour:
        ideas += [Assign(plain.jobs, party, site) for site in ("ruined-fort", "new")]
    return next((command for command in ideas if not view.why_not(command)), plain)


def random(view: View, dice: Dice) -> Command:
    """Picks a kind of thing to do, and then any legal way to do it."""
    if view.phase == "racing" and view.race:
        orders = {}
        for number in view.race.riding:
            pace = dice.pick([each.pace for each in view.race.paces(number, {}) if not each.closed])
            move = dice.pick([None, *view.race.moves(number)[:1], *view.race.moves(number)[-1:]])
            orders[number] = Order(pace, move.move, move.target) if move else Order(pace)
        return Ride() if view.why_not(Ride(orders)) else Ride(orders)
    own, choices = [mount.id for mount in view.horses], [mount.id for mount in view.choices]
    parents = own + ([view.stud.mount.id] if view.stud else [])
    hands = tuple(hand.id for hand in view.hands)
    jobs: dict[str, Job] = {}
    for key in own:
        job = dice.pick(view.openings(key)).job
        if not view.why_not(Assign({**jobs, key: job})):
            jobs[key] = job
    kinds: list[list[Command]] = [
        [PickHorse(key) for key in choices],
        [ClaimPrize(key, sell) for key in choices for sell in (False, True)],
        [Build(), PullDown()],
        [Buy(), *(Buy(offer.mount.id) for offer in view.offers)],
        [Breed(first, second) for first in parents for second in parents],
        [Evolve(key, kind) for key in own for kind in ("spirit", "attributes")],
        [BuyGear(gear) for gear in view.rules.racing.moves],
        [TrialGallop(key) for key in own],
        [part(key) for key in own[1:] for part in (Sell, Retire)],
        [EndWeek()],
        [*(Hire(hand.id) for hand in view.applicants), *(Dismiss(key) for key in hands[2:])],
        [Equip(key, item) for key in hands for item in ("sword", "bow", "leather", *view.armoury)],
        [PayRansom(held.mount.id) for held in view.stolen],
        [Stand(), Stand(hands[:1], hands), PayOff(), Hide(), BackOff()],
        [*[FightOn()] * 9, Retreat()],
        [*map(Explore, view.expedition.unopened * 3), GoHome()] if view.expedition else [],
        [Assign(jobs, hands, site) for site in ("new", "ruined-fort") if hands],
    ]
    work: list[Command] = [Assign(jobs)]
    kinds += [work] * 4
    legal = [[command for command in kind if not view.why_not(command)] for kind in kinds]
    return dice.pick(dice.pick([kind for kind in legal if kind]))


BOTS: dict[str, Bot] = {"sensible": sensible, "random": random, "warden": warden}


def next_command(bot: Bot, view: View, seed: str) -> Command:
    rounds = len(view.race.race.rounds) if view.race and view.phase == "racing" else -1
    moment = (
        view.turn,
        view.phase,
        rounds,
        view.balance,
        view.stalls,
        len(view.horses),
        view.evolved,
    )
    return bot(view, Dice(f"{seed}|bot|{moment}|{view.hands}|{view.fight}|{view.expedition}"))


def autoplay(campaign: Campaign, bot: Bot, turns: int | None = None) -> None:
    """Play this many more turns, or to the end of the run."""
    stop = None if turns is None else max(1, campaign.view.turn) + turns
    while not campaign.view.over and campaign.view.turn != stop:
        campaign.do(next_command(bot, campaign.view, campaign.seed))
