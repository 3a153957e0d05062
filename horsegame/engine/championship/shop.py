"""The tack shop where horses learn: a few cards each week, and a brass each season."""

from attrs import evolve, frozen

from horsegame.engine.championship.strap import BrassHung, brass_name, open_brasses
from horsegame.engine.model.championship import Shop
from horsegame.engine.model.commands import Command, CommandContext, Events, need_horse, need_money
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, HorsePayment, Narration, Payment
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.learning import TackShop
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus, scaled
from horsegame.engine.stable.decks import moves_of, rare_moves, strides_in
from horsegame.engine.stable.learning import check_learning, learn, learning_in, to_forget

WIDEST_SHELF = 4
"""The most cards that the shop has room to show."""
IDLE = 5
"""Money is lying idle once it could pay for so many cards."""


def shop_in(rules: Rules) -> TackShop:
    if shop := learning_in(rules).shop:
        return shop
    raise Refusal("no-such-rule", "Under these rules the tack shop sells no cards or brasses.")


def card_price(state: State, rules: Rules) -> int:
    terms = shop_in(rules)
    price = terms.card_price + terms.card_step * state.championship.shop.sold
    return scaled(price, bonus("shop", state, rules))


def brass_price(state: State, rules: Rules) -> int:
    return scaled(shop_in(rules).brass_price, bonus("shop", state, rules))


@frozen
class ShopStocked(Event):
    shop: Shop

    def apply(self, state: State) -> State:
        return state.with_championship(shop=self.shop)


@frozen
class CardBought(HorsePayment):
    account = "gear"
    move: str

    def apply(self, state: State) -> State:
        shop = state.championship.shop
        left = tuple(move for move in shop.moves if move != self.move)
        shop = evolve(shop, moves=left, sold=shop.sold + 1)
        return super().apply(state).with_championship(shop=shop)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"was bought {strides_in(rules).moves[self.move].name}", self.horse)


@frozen
class BrassBought(Payment):
    account = "gear"

    def apply(self, state: State) -> State:
        shop = evolve(state.championship.shop, brass="")
        return super().apply(state).with_championship(shop=shop)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"Tack shop: {brass_name(state.championship.shop.brass, rules)}")


@frozen
class BuyCard(Command):
    """Buy one of the tack shop's moves for a horse, which learns it at once.

    `forget` is the id of the card that it replaces. Left out, the head lad chooses.
    """

    move: str
    horse: str
    forget: int | None = None

    def forgets(self, state: State, rules: Rules) -> int:
        if self.forget is not None:
            return self.forget
        return to_forget(state.horses[self.horse], state, rules)

    def check(self, state: State, rules: Rules) -> None:
        price = card_price(state, rules)
        if self.move not in state.championship.shop.moves:
            raise Refusal("no-such-card", f"The tack shop has no {self.move!r} this week.")
        check_learning(need_horse(state, self.horse), self.move, self.forgets(state, rules), rules)
        need_money(state, price)

    def decide(self, context: CommandContext) -> Events:
        state, rules = context.state, context.rules
        horse = state.horses[self.horse]
        yield CardBought(-card_price(state, rules), horse.id, self.move)
        yield learn(horse, self.move, self.forgets(state, rules), "at the tack shop", state, rules)


@frozen
class BuyBrass(Command):
    """Buy the tack shop's brass. On a full strap, `replaces` is the id of one to give up."""

    replaces: str = ""

    def check(self, state: State, rules: Rules) -> None:
        price = brass_price(state, rules)
        held = state.championship.brasses
        brass = state.championship.shop.brass
        if not brass or not rules.strap:
            raise Refusal("no-such-gear", "The tack shop has no brass until next season.")
        if self.replaces and self.replaces not in held:
            raise Refusal("no-such-gear", f"There is no {self.replaces!r} on your strap.")
        if len(held) >= rules.strap.size and not self.replaces:
            raise Refusal("enough", "Your strap is full. Say which brass to give up.")
        need_money(state, price)

    def decide(self, context: CommandContext) -> Events:
        brass = context.state.championship.shop.brass
        yield BrassBought(-brass_price(context.state, context.rules))
        yield BrassHung(brass, self.replaces)


class TheShop(Mechanic[TackShop]):
    EVENTS = {"shop-stocked": ShopStocked, "card-bought": CardBought, "brass-bought": BrassBought}

    @staticmethod
    def terms_in(rules: Rules) -> TackShop | None:
        return rules.learning.shop if rules.learning else None

    def open_week(self, context: CommandContext) -> Events:
        state, year = context.state, self.rules.year
        shop = evolve(state.championship.shop, moves=self._moves(state, context.dice("shop")))
        if year and year.opens_a_season(state.turn):
            brasses = open_brasses(state, self.rules, context.dice("shop-brass"))
            shop = evolve(shop, brass=brasses[0] if brasses else "")
            if (state.turn - 1) % year.weeks == 0:
                shop = evolve(shop, sold=0)
        yield ShopStocked(shop)

    def _moves(self, state: State, dice: Dice) -> tuple[str, ...]:
        """The week's cards: moves that are in fashion, but for any that a perk makes rare."""
        rules = self.rules
        count = max(0, min(WIDEST_SHELF, self.terms.cards + bonus("shelf", state, rules)))
        rare = max(0, min(count, bonus("rarities", state, rules)))
        usual = dice.draw(moves_of(state.fashion, rules), count - rare)
        return (*usual, *dice.draw(rare_moves(rules), rare))
