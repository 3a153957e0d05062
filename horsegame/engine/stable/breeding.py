"""Breeding a foal."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import (
    Command,
    CommandContext,
    Events,
    need_action,
    need_adult,
    take_action,
)
from horsegame.engine.model.events import HorsePayment, Narration
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.stable.ageing import week_of_year
from horsegame.engine.stable.duties import need_free
from horsegame.engine.stable.foal_decks import card_to_name, dealt_to
from horsegame.engine.stable.heredity import HERITABLE, Heritable, foal_of, taking_after
from horsegame.engine.stable.learning import learning_in, need_card
from horsegame.engine.stable.lines import MoveNamed, newly_named
from horsegame.engine.stable.roster import join
from horsegame.engine.stable.stalls import make_room, need_room
from horsegame.engine.stable.stud import stud_fee
from horsegame.engine.stable.stud_book import ids_in, registration


@frozen
class FoalBred(HorsePayment):
    account = "breeding"
    parents: tuple[str, ...]

    def apply(self, state: State) -> State:
        state = super().apply(state)
        for parent in self.parents:
            if parent in state.horses:
                state = state.housing(evolve(state.horses[parent], foaled=state.turn))
            elif state.stud:
                state = evolve(state, stud=evolve(state.stud, foaled=state.turn))
        return state

    def narrate(self, state: State, rules: Rules) -> Narration:
        parents = " and ".join(parent.name for parent in state.horses[self.horse].parents)
        return Narration(f"was bred from {parents}", self.horse)


@frozen
class Breed(Command):
    """Breed two adults. `best` names the stat passed on whole, where the rules allow one.

    Where horses learn, `first_card` and `second_card` are the ids of a card in each parent's deck
    that is sure to pass. The head lad names any that is left out.
    """

    first: str
    second: str
    best: Heritable | None = None
    first_card: int | None = None
    second_card: int | None = None

    def sure_cards(self, state: State, rules: Rules) -> dict[Horse, int]:
        """Each parent, and the id of its card that is sure to pass."""
        named = zip(self.parents(state), (self.first_card, self.second_card), strict=True)
        return {parent: key or card_to_name(parent, state, rules) for parent, key in named}

    def parents(self, state: State) -> tuple[Horse, Horse]:
        """The two horses, either of which may be the visiting stud."""
        return _parent(self.first, state), _parent(self.second, state)

    def cost(self, state: State, rules: Rules) -> int:
        """The breeding fee, and the stud's if it is a parent."""
        if state.stud and state.stud.id in (self.first, self.second):
            return rules.breeding.fee + stud_fee(state, rules)
        return rules.breeding.fee

    def check(self, state: State, rules: Rules) -> None:
        first, second = self.parents(state)
        if first.id == second.id:
            raise Refusal("one-parent", "A foal needs two parents.")
        if rules.species[first.species].breed != rules.species[second.species].breed:
            raise Refusal("wrong-species", "They are different species, and just good friends.")
        for parent in (first, second):
            if parent.foaled == state.turn:
                raise Refusal("already-foaled", f"{parent.name} has had a foal this week.")
            if parent.id in state.horses:
                need_free(parent, state, rules)
        if self.best is not None and not rules.breeding.passes_best:
            raise Refusal("no-such-rule", "Under these rules every stat is averaged.")
        if self.best not in (None, *HERITABLE):
            raise Refusal("bad-stat", f"A foal cannot inherit {self.best!r}.")
        for parent, key in ((first, self.first_card), (second, self.second_card)):
            if key is not None:
                learning_in(rules)
                need_card(parent, key)
        need_action(state, "acquire")
        need_room(state, rules, self.cost(state, rules))

    def decide(self, context: CommandContext) -> Events:
        state, rules = context.state, context.rules
        first, second = sorted(self.parents(state), key=lambda parent: parent.id)
        # A parent has one foal a turn, so its place in the yard tells this foal from the rest.
        stall = min(list(state.horses).index(p.id) for p in (first, second) if p.id in state.horses)
        key = f"foal/{state.turn}/{stall + 1}"
        while key in state.horses or key in state.stolen or key in ids_in(state.stud_book):
            key += "b"
        dice = context.dice("foal", f"{first.id}+{second.id}")
        foal = foal_of(key, first, second, self.best, state, rules, dice)
        foal = taking_after(foal, (first, second), state, rules, context.dice("likeness", key))
        if rules.learning:
            named = self.sure_cards(state, rules)
            in_order = {parent: named[parent] for parent in (first, second)}
            deal = context.dice("foal-deck", f"{first.id}+{second.id}")
            foal = evolve(foal, cards=dealt_to(foal, in_order, state, rules, deal))
        if registered := registration(key, (first, second), context):
            foal = evolve(foal, colour=registered.entry.foal.coat)
        yield from take_action(state, context.rules, "acquire")
        yield from make_room(context)
        debut = debut_for((first, second), state, rules)
        yield join(context, newborn(foal, debut, state, rules), "born")
        yield FoalBred(-self.cost(state, rules), key, (first.id, second.id))
        for card in newly_named(foal.cards, rules):
            yield MoveNamed(key, card)
        if registered:
            yield registered


def _parent(key: str, state: State) -> Horse:
    if state.stud and key == state.stud.id:
        return state.stud
    return need_adult(state, key)


def debut_for(parents: tuple[Horse, ...], state: State, rules: Rules) -> int:
    """The week in which a foal that they had now would be an adult."""
    sooner = min(bonus("debut", state, rules, parent) for parent in parents)
    fewest_weeks = min(1, rules.breeding.debut)
    return state.turn + max(fewest_weeks, rules.breeding.debut + sooner)


def newborn(foal: Horse, debut: int, state: State, rules: Rules) -> Horse:
    """The foal, with this week as its birthday."""
    return evolve(foal, debut=debut, age=0, birthday=week_of_year(state.turn, rules))
