"""The bot that does anything legal. It is the floor for balance, and a fuzzer for the rules."""

from typing import get_args

from horsegame.engine.assign import Assign
from horsegame.engine.championship.shop import BuyBrass, BuyCard
from horsegame.engine.deciding import Decide
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.commands import Command
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import Order, Pace
from horsegame.engine.model.rules.strides import DECK_SIZE
from horsegame.engine.race.commands import ClaimPrize, Ride
from horsegame.engine.skirmish.commands import BackOff, FightOn, Retreat, Stand
from horsegame.engine.skirmish.expeditions import Explore, GoHome
from horsegame.engine.skirmish.hands import Dismiss, Equip, Hire
from horsegame.engine.skirmish.raids import Hide, PayOff, PayRansom
from horsegame.engine.stable.advancement import Evolve
from horsegame.engine.stable.breeding import Breed
from horsegame.engine.stable.dealers import Buy, Sell, TrialGallop
from horsegame.engine.stable.estate import Erect
from horsegame.engine.stable.roster import Retire
from horsegame.engine.stable.stalls import Build, PullDown
from horsegame.engine.stable.tack import BuyGear
from horsegame.engine.view import View
from horsegame.engine.views.card_race import CardRaceView
from horsegame.engine.views.racing import RaceView
from horsegame.engine.week import EndWeek


def random(view: View, dice: Dice) -> Command:
    """Pick a kind of thing to do, and then any legal way to do it."""
    if view.phase == "racing" and view.race:
        if isinstance(view.race, CardRaceView):
            return Ride(_any_cards(view.race, dice))
        ride = Ride(_any_orders(view.race, dice))
        return Ride() if view.why_not(ride) else ride
    kinds = _kinds(view, _any_jobs(view, dice), dice)
    legal = [[command for command in kind if not view.why_not(command)] for kind in kinds]
    return dice.pick(dice.pick([kind for kind in legal if kind]))


def _any_cards(race: CardRaceView, dice: Dice) -> dict[int, Order]:
    orders = {}
    for number in race.riding:
        cards = [each.card.id for each in race.outlooks(number) if each.playable]
        paces = [pace for pace in get_args(Pace) if not race.why_not(number, pace)]
        orders[number] = Order(dice.pick(paces), card=dice.pick(cards))
    return orders


def _any_orders(race: RaceView, dice: Dice) -> dict[int, Order]:
    orders = {}
    for number in race.riding:
        pace = dice.pick([each.pace for each in race.paces(number, {}) if not each.closed])
        moves = race.moves(number)
        move = dice.pick([None, *moves[:1], *moves[-1:]])
        orders[number] = Order(pace, move.move, move.target) if move else Order(pace)
    return orders


def _any_jobs(view: View, dice: Dice) -> dict[str, Job]:
    jobs: dict[str, Job] = {}
    for mount in view.horses:
        openings = view.openings(mount.id)
        if view.rules.learning:  # Or nearly every job would be one of the many drills.
            kind = dice.pick(sorted({opening.job.kind for opening in openings}))
            openings = [opening for opening in openings if opening.job.kind == kind]
        job = dice.pick(openings).job
        if not view.why_not(Assign({**jobs, mount.id: job})):
            jobs[mount.id] = job
    return jobs


def _kinds(view: View, jobs: dict[str, Job], dice: Dice) -> list[list[Command]]:
    """Commands to try, legal or not, in kinds. What is listed several times is likelier."""
    own = [mount.id for mount in view.horses]
    choices = [mount.id for mount in view.choices]
    parents = list(own)
    if view.stud:
        parents.append(view.stud.mount.id)
    hands = tuple(hand.id for hand in view.hands)
    # Swapping spare kit is free, so with no memory it could go on for ever.
    unarmed = [hand.id for hand in view.hands if not (hand.weapon or hand.missile or hand.armour)]
    kinds: list[list[Command]] = [
        [PickHorse(key) for key in choices],
        [ClaimPrize(key, sell) for key in choices for sell in (False, True)],
        [Build(), PullDown()] if view.rules.stalls.price or not view.yard.free_stalls else [],
        [Buy(), *(Buy(offer.mount.id) for offer in view.offers)],
        [Breed(first, second) for first in parents for second in parents],
        [Evolve(key, kind) for key in own for kind in ("spirit", "attributes")],
        [BuyGear(gear) for gear in view.rules.racing.moves],
        [TrialGallop(key) for key in own],
        [part(key) for key in own[1:] for part in (Sell, Retire)],
        [EndWeek()],
        [Erect(name) for name in view.rules.buildings],
        [Decide(n) for n in range(4)],
        [*(Hire(hand.id) for hand in view.applicants), *(Dismiss(key) for key in hands[2:])],
        [
            Equip(key, item)
            for key in unarmed
            for item in ("sword", "bow", "leather", *view.trouble.armoury)
        ],
        [PayRansom(held.mount.id) for held in view.stolen],
        [Stand(), Stand(hands[:1], hands), PayOff(), Hide(), BackOff()],
        [*[FightOn()] * 9, Retreat()],
    ]
    if view.expedition:
        kinds.append([*map(Explore, view.expedition.unopened * 3), GoHome()])
    if hands:
        kinds.append([Assign(jobs, hands, site) for site in ("new", "ruined-fort")])
    if view.rules.learning:
        kinds += _with_cards(view, parents, dice)
    work: list[Command] = [Assign(jobs)]
    return kinds + [work] * 4


def _with_cards(view: View, parents: list[str], dice: Dice) -> list[list[Command]]:
    """More kinds of command, for rules under which horses learn."""
    own = [mount.id for mount in view.horses]
    card, other = dice.d(DECK_SIZE), dice.d(DECK_SIZE)
    stock = view.learning.stock
    moves = [each.move for each in stock.cards if each.move] if stock else []
    brasses = view.rules.strap.brasses if view.rules.strap else ()
    return [
        [Decide(n, horse=key, forget=card) for n in range(3) for key in own],
        [BuyCard(move, key, forget) for move in moves for key in own for forget in (None, card)],
        [BuyBrass(brass) for brass in ("", *brasses)],
        [Breed(first, second, None, card, other) for first in parents for second in parents],
    ]
