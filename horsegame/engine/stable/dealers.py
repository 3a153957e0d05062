"""Buying, selling, and finding out what you have bought."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import (
    Command,
    CommandContext,
    Events,
    need_action,
    need_horse,
    need_money,
    take_action,
)
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, HorsePayment, Narration, Payment
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.championship import in_season
from horsegame.engine.model.ruleset import Rules, season_in
from horsegame.engine.model.state import Offer, State
from horsegame.engine.perks.bonus import bonus, scaled
from horsegame.engine.stable.duties import settle_in
from horsegame.engine.stable.generation import (
    generate,
    is_exceptional,
    names_in_play,
    told_apart,
)
from horsegame.engine.stable.learning import learning_in, schooled
from horsegame.engine.stable.lessons import seasons_pace
from horsegame.engine.stable.prices import known_price, sale_price
from horsegame.engine.stable.roster import HorseLeft, join
from horsegame.engine.stable.stalls import make_room, need_room


@frozen
class MountOffered(Event):
    offer: Offer

    def apply(self, state: State) -> State:
        return evolve(state, offers=(*state.offers, self.offer))


@frozen
class HorseBought(HorsePayment):
    account = "dealing"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("was bought", self.horse, news=50)


@frozen
class HorseSold(HorsePayment):
    account = "dealing"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("was sold", self.horse, news=45)


@frozen
class HorseGalloped(HorsePayment):
    account = "care"

    def apply(self, state: State) -> State:
        state = super().apply(state)
        return state.housing(evolve(state.horses[self.horse], revealed=True))

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("had a trial gallop", self.horse, news=6)


@frozen
class GuardFined(Payment):
    account = "racing"
    roll: int

    def apply(self, state: State) -> State:
        return evolve(super().apply(state), wanted=False)

    def narrate(self, state: State, rules: Rules) -> Narration:
        text = "The town guard remembered that shortcut"
        return Narration(text, dice=f"fine: {self.roll}", tone="bad", news=25)


@frozen
class Buy(Command):
    """Buy a mount on offer, by its id; with no id, a horse unseen."""

    horse: str | None = None

    def offer(self, state: State) -> Offer | None:
        """The dealer's offer of that mount, or None for a horse unseen."""
        if self.horse is None:
            return None
        for offer in state.offers:
            if offer.horse.id == self.horse:
                return offer
        raise Refusal("no-such-offer", f"No dealer has {self.horse!r} for sale.")

    def check(self, state: State, rules: Rules) -> None:
        offer = self.offer(state)
        need_action(state, "acquire")
        need_room(state, rules, offer.price if offer else rules.market.unseen_price)

    def decide(self, context: CommandContext) -> Events:
        state = context.state
        market = context.rules.market
        if offer := self.offer(state):
            horse = offer.horse
            price = offer.price
            how = "bought"
        else:
            key = f"unseen/{state.turn}/{state.arrivals + 1}"
            horse = generate(key, market.usual, context.rules, context.dice("mount", key))
            horse = schooled(horse, 1, state, context.rules, context.dice("moves", key))
            price = market.unseen_price
            how = "unseen"
        yield from take_action(state, context.rules, "acquire")
        yield from make_room(context)
        yield join(context, horse, how)
        yield HorseBought(-price, horse.id)
        yield from settle_in(horse, context.rules)
        yield from _meet_the_guard(context)


@frozen
class Sell(Command):
    """Sell a mount for a share of its worth."""

    horse: str

    def check(self, state: State, rules: Rules) -> None:
        need_horse(state, self.horse)

    def decide(self, context: CommandContext) -> Events:
        yield HorseSold(sale_price(context.state.horses[self.horse], context.rules), self.horse)
        yield HorseLeft(self.horse, "sold")
        yield from _meet_the_guard(context)


@frozen
class TrialGallop(Command):
    """Pay to learn one of your mounts' racing stats."""

    horse: str

    def check(self, state: State, rules: Rules) -> None:
        horse = need_horse(state, self.horse)
        if horse.revealed:
            raise Refusal("already-known", f"You already know how {horse.name} runs.")
        need_money(state, gallop_price(state, rules))

    def decide(self, context: CommandContext) -> Events:
        yield HorseGalloped(-gallop_price(context.state, context.rules), self.horse)


def gallop_price(state: State, rules: Rules) -> int:
    return scaled(rules.market.trial_gallop, bonus("gallop", state, rules))


def _meet_the_guard(context: CommandContext) -> Events:
    """Fine a stable that the town guard is looking for."""
    if context.state.wanted and (challenge := context.rules.challenge):
        roll = context.dice("guard").roll(challenge.fine)
        yield GuardFined(-roll * challenge.fine_unit, roll)


def pick_species(first: bool, rules: Rules, dice: Dice) -> str:
    """Roll a mount's species. A dealer's first is always of the usual one."""
    market = rules.market
    roll = dice.d(market.others_die)
    if first or roll > len(market.others):
        return market.usual
    return market.others[roll - 1]


def make_offer(key: str, name: str, species: str, rules: Rules, dice: Dice) -> Offer:
    """Roll a mount for the named dealer, who prices its legs only if they are recognised."""
    dealer = rules.market.dealers[name]
    sharp_eyed = dice.percent(dealer.recognises)
    horse = generate(key, species, rules, dice, True if dealer.all_exceptional else None)
    if sharp_eyed and is_exceptional(horse.legs, species, rules):
        horse = evolve(horse, revealed=True)
    return Offer(horse, known_price(horse, rules), name)


def _in_step_with_the_season(offer: Offer, turn: int, rules: Rules) -> Offer:
    gain = Legs(seasons_pace(turn, rules, for_sale=True), 0, 0)
    horse = evolve(offer.horse, legs=offer.horse.legs.plus(gain))
    return Offer(horse, known_price(horse, rules), offer.dealer)


def _with_its_moves(offer: Offer, context: CommandContext) -> Offer:
    """The offer, once its mount knows the moves that its dealer's do at this time of year."""
    state, rules = context.state, context.rules
    count = in_season(rules.market.dealers[offer.dealer].moves, season_in(state.turn, rules))
    horse = schooled(offer.horse, count, state, rules, context.dice("moves", offer.horse.id))
    return Offer(horse, offer.price + count * learning_in(rules).move_price, offer.dealer)


def stock_dealers(context: CommandContext) -> Events:
    """Offer the mounts of each dealer who calls this week."""
    turn = context.state.turn
    rules = context.rules
    dearer = bonus("price", context.state, rules)
    taken = names_in_play(context.state)
    for name, dealer in rules.market.dealers.items():
        if dealer.next_call(turn) != turn:
            continue
        for slot in range(1, dealer.mounts + 1):
            key = f"{name}/{turn}/{slot}"
            dice = context.dice("mount", key)
            offer = make_offer(key, name, pick_species(slot == 1, rules, dice), rules, dice)
            if dealer.all_exceptional:
                offer = _in_step_with_the_season(offer, turn, rules)
            if rules.learning:
                offer = _with_its_moves(offer, context)
            horse = told_apart(offer.horse, taken, rules)
            taken.append(horse.name)
            yield MountOffered(Offer(horse, scaled(offer.price, dearer), name))
