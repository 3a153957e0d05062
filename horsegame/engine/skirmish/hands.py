"""Stable hands: hiring them, arming them, paying them and patching them up."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import Command, CommandContext, Events, need_money
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, Narration, Payment
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.skirmish import Combat, Hands
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import Fighter
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.skirmish.troops import equipped, slot_for

KNACK = (-1, 0, 0, 0, 1, 1)
"""One is picked to add to a new hand's Strength, and one to its Skill."""


def combat_in(rules: Rules) -> Combat:
    if not rules.combat:
        raise Refusal("no-such-rule", f"The {rules.name} rules have no fighting.")
    return rules.combat


def need_hand(state: State, hand: str) -> Fighter:
    if hand not in state.hands:
        raise Refusal("no-such-hand", f"There is no hand {hand!r} in your stable.")
    return state.hands[hand]


def employing(state: State, hand: Fighter) -> State:
    """The state with this hand in it, in place of any with the same id."""
    return evolve(state, hands={**state.hands, hand.id: hand})


def with_spares(state: State, more: tuple[str, ...], less: str = "") -> State:
    """The state with `more` put in the armoury, and one of `less` taken out."""
    spares = [*state.armoury, *more]
    if less:
        spares.remove(less)
    return evolve(state, armoury=tuple(sorted(spares)))


@frozen
class HandsApplied(Event):
    hands: tuple[Fighter, ...]

    def apply(self, state: State) -> State:
        return evolve(state, applicants=self.hands)


@frozen
class HandHired(Payment):
    account = "hands"
    hand: Fighter

    def apply(self, state: State) -> State:
        waiting = tuple(each for each in state.applicants if each.id != self.hand.id)
        return evolve(employing(super().apply(state), self.hand), applicants=waiting)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"Hired {self.hand.name}", news=14)


@frozen
class HandLeft(Event):
    hand: str
    died: bool = False
    kit: tuple[str, ...] = ()
    """What goes back to the armoury."""

    def apply(self, state: State) -> State:
        hands = dict(state.hands)
        del hands[self.hand]
        return with_spares(evolve(state, hands=hands), self.kit)

    def narrate(self, state: State, rules: Rules) -> Narration:
        name = state.hands[self.hand].name
        if self.died:
            return Narration(f"{name} was left on the field, and died", tone="bad", news=85)
        return Narration(f"{name} went back to the village", news=8)


@frozen
class HandEquipped(Payment):
    account = "hands"
    hand: Fighter
    item: str
    spare: bool = False
    replaced: tuple[str, ...] = ()

    def apply(self, state: State) -> State:
        state = employing(super().apply(state), self.hand)
        return with_spares(state, self.replaced, self.item if self.spare else "")

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"Kit for {self.hand.name}: {self.item}", news=1)


@frozen
class HandsPaid(Payment):
    account = "hands"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"Wages for {counted(len(state.hands), 'hand')}")


@frozen
class HandMended(Event):
    hand: str
    wounds: int = 0
    mending: int = 0

    def apply(self, state: State) -> State:
        hand = evolve(state.hands[self.hand], tally=0, wounds=self.wounds, mending=self.mending)
        return employing(state, hand)

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        hand = state.hands[self.hand]
        if hand.wounds and not self.wounds:
            return Narration(f"{hand.name} is whole again")
        return None


def generate_hand(key: str, taken: list[str], hands: Hands, combat: Combat, dice: Dice) -> Fighter:
    """An applicant, with a first name that nobody in `taken` has, if there is one left."""
    kind = combat.creatures[hands.creature]
    firsts = {name.split()[0] for name in taken}
    first = dice.pick([name for name in hands.names if name not in firsts] or hands.names)
    strength = max(1, kind.strength + dice.pick(KNACK))
    skill = max(0, kind.skill + dice.pick(KNACK))
    wage = hands.wage + hands.wage_a_point * (strength + skill - kind.strength - kind.skill)
    name = f"{first} {dice.pick(hands.bynames)}"
    wage = max(0 if hands.for_the_season else 1, wage)
    hand = Fighter(name, hands.creature, strength, skill, kind.morale, id=key, wage=wage)
    return equipped(hand, hands.weapon, combat) if hands.weapon else hand


def wages(state: State) -> int:
    return sum(hand.wage for hand in state.hands.values())


def _send_home(context: CommandContext) -> Events:
    """As a season opens, let go any hands who were hired for the last. Bought kit stays."""
    hands, year = context.rules.hands, context.rules.year
    turn = context.state.turn
    if hands and hands.for_the_season and year and turn > 1 and year.opens_a_season(turn):
        for hand in context.state.hands.values():
            kit = (hand.weapon, hand.missile, hand.armour)
            yield HandLeft(
                hand.id, kit=tuple(item for item in kit if item and item != hands.weapon)
            )


def tend_hands(context: CommandContext) -> Events:
    """Pay the wages as a week opens, and every so often bring new applicants."""
    hands = context.rules.hands
    yield from _send_home(context)
    state = context.state
    if wages(state):
        yield HandsPaid(-wages(state))
    if hands and (state.turn - 1) % hands.every == 0:
        combat = combat_in(context.rules)
        applicants: list[Fighter] = []
        for slot in range(1, hands.applicants + 1):
            key = f"hand/{state.turn}/{slot}"
            taken = [hand.name for hand in (*state.hands.values(), *applicants)]
            applicants.append(generate_hand(key, taken, hands, combat, context.dice("hand", key)))
        yield HandsApplied(tuple(applicants))


def mend_hands(context: CommandContext) -> Events:
    """Clear each hand's minor wounds, and give a week's care to any lost Strength."""
    hands = context.rules.hands
    if not hands:
        return
    for hand in context.state.hands.values():
        if hand.wounds:
            care = max(0, 1 + bonus("mending", context.state, context.rules))
            healed, mending = divmod(hand.mending + care, hands.weeks_to_mend)
            wounds = max(0, hand.wounds - healed)
            yield HandMended(hand.id, wounds, mending if wounds else 0)
        elif hand.tally:
            yield HandMended(hand.id)


@frozen
class Hire(Command):
    """Take on one of the applicants. It takes no time."""

    hand: str

    def check(self, state: State, rules: Rules) -> None:
        if not rules.hands or all(each.id != self.hand for each in state.applicants):
            raise Refusal("no-such-hand", f"Nobody called {self.hand!r} is looking for work.")
        if len(state.hands) >= rules.hands.most:
            raise Refusal("enough", f"The loft sleeps only {counted(rules.hands.most, 'hand')}.")
        need_money(state, rules.hands.fee)

    def decide(self, context: CommandContext) -> Events:
        hand = next(each for each in context.state.applicants if each.id == self.hand)
        fee = context.rules.hands.fee if context.rules.hands else 0
        yield HandHired(-fee, hand)


@frozen
class Dismiss(Command):
    """Let a hand go. The kit stays."""

    hand: str

    def check(self, state: State, rules: Rules) -> None:
        need_hand(state, self.hand)

    def decide(self, context: CommandContext) -> Events:
        hand = context.state.hands[self.hand]
        kit = tuple(item for item in (hand.weapon, hand.missile, hand.armour) if item)
        yield HandLeft(hand.id, kit=kit)


def kit_prices(combat: Combat) -> dict[str, int]:
    """The price of every weapon and piece of armour that can be bought."""
    prices = {name: weapon.price for name, weapon in combat.weapons.items()}
    prices |= {name: armour.price for name, armour in combat.armour.items()}
    return {name: price for name, price in prices.items() if price is not None}


@frozen
class Equip(Command):
    """Give a hand a weapon or armour: a spare if there is one, or else a new one."""

    hand: str
    item: str

    def cost(self, state: State, rules: Rules) -> int:
        return 0 if self.item in state.armoury else kit_prices(combat_in(rules))[self.item]

    def check(self, state: State, rules: Rules) -> None:
        hand = need_hand(state, self.hand)
        if self.item not in (*state.armoury, *kit_prices(combat_in(rules))):
            raise Refusal("no-such-gear", f"The smith does not sell {self.item!r}.")
        if self.item in (hand.weapon, hand.missile, hand.armour):
            raise Refusal("enough", f"{hand.name} has that already.")
        need_money(state, self.cost(state, rules))

    def decide(self, context: CommandContext) -> Events:
        state = context.state
        combat = combat_in(context.rules)
        hand = state.hands[self.hand]
        old = getattr(hand, slot_for(self.item, combat))
        yield HandEquipped(
            -self.cost(state, context.rules),
            equipped(hand, self.item, combat),
            self.item,
            spare=self.item in state.armoury,
            replaced=(old,) if old else (),
        )
