"""What a player sees of learning: the fashion, the tack shop, drills and a card to forget."""

from attrs import frozen

from horsegame.engine.championship.shop import brass_price, card_price
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.rules.championship import Brass
from horsegame.engine.race.cards.field import Card, cards_of
from horsegame.engine.stable.breeding import Breed
from horsegame.engine.stable.card_worth import best_horse, rough_worth, rule_to_beat
from horsegame.engine.stable.decks import strides_in
from horsegame.engine.stable.drills import Drill, drill_fee, drills_for
from horsegame.engine.stable.foal_decks import also_sure, card_to_name
from horsegame.engine.stable.heredity import is_inbred
from horsegame.engine.stable.learning import as_learnt, to_forget
from horsegame.engine.views.known import Feature
from horsegame.engine.views.mounts import shown_moves


@frozen
class Stock:
    """What the tack shop has this week."""

    cards: tuple[Card, ...]
    card_price: int
    brass_id: str
    brass: Brass | None
    brass_price: int


class LearningView(Feature):
    @property
    def fashion(self) -> tuple[str, ...]:
        return self.state.fashion

    @property
    def stock(self) -> Stock | None:
        state, rules = self.state, self.rules
        if not rules.learning or not rules.learning.shop:
            return None
        shop = state.championship.shop
        return Stock(
            shown_moves(shop.moves, rules),
            card_price(state, rules),
            shop.brass,
            rules.strap.brasses.get(shop.brass) if rules.strap else None,
            brass_price(state, rules),
        )

    def cards(self, moves: tuple[str, ...]) -> tuple[Card, ...]:
        """Moves, such as a meet's, as the cards that they would be."""
        return shown_moves(moves, self.rules)

    def as_learnt(self, move: str, horse: str) -> Card:
        """A move's card as this horse would learn it, which a perk may change."""
        learnt = as_learnt(move, self.state.horses[horse], self.state, self.rules)
        (card,) = cards_of((learnt,), strides_in(self.rules))
        return card

    @property
    def best_horse(self) -> str | None:
        """The id of the horse with the best deck, by the head lad's rough idea."""
        horse = best_horse(self.state, self.rules)
        return horse.id if horse else None

    @property
    def best_decks_first(self) -> list[str]:
        """The ids of the horses and any stud, in the order of that same idea."""
        rule = rule_to_beat(self.state, self.rules)
        worths = {
            key: sum(rough_worth(card, rule, self.rules) for card in horse.deck)
            for key, horse in self._with_the_stud().items()
        }
        return sorted(worths, key=worths.__getitem__, reverse=True)

    def _with_the_stud(self) -> dict[str, Horse]:
        stud = self.state.stud
        return self.state.horses | ({stud.id: stud} if stud else {})

    def to_pass_on(self, parent: str) -> int:
        """The id of the card that the head lad would have a horse or the stud be sure to pass."""
        return card_to_name(self._with_the_stud()[parent], self.state, self.rules)

    def also_sure(self, parent: str, named: int) -> list[int]:
        """The ids of the cards that a parent is sure to pass on, besides the one named."""
        return also_sure(self._with_the_stud()[parent], named, self.state, self.rules)

    def to_forget(self, horse: str) -> int:
        """The id of the card that the head lad would have a horse forget."""
        return to_forget(self.state.horses[horse], self.state, self.rules)

    def drills(self, horse: str) -> list[Drill]:
        return drills_for(self.state.horses[horse], self.state, self.rules)

    def drill_fee(self, horse: str) -> int:
        return drill_fee(self.state.horses[horse], self.state, self.rules)

    def sure_cards(self, breed: Breed) -> list[int]:
        """The id of the card that each parent, in order, is sure to pass on."""
        return list(breed.sure_cards(self.state, self.rules).values())

    def passes_a_dud(self, breed: Breed) -> bool:
        return is_inbred(breed.parents(self.state), self.state, self.rules)
