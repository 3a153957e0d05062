"""Mounts as a player sees them."""

from collections.abc import Iterable
from operator import attrgetter

from attrs import field, fields_dict, frozen

from horsegame.engine.model.horse import Ancestor, Attribute, Horse, Job, Legs, OwnCard
from horsegame.engine.model.nicknames import nicknames
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.cards.field import Card, cards_of
from horsegame.engine.stable.decks import card_of, deck_of, strides_in
from horsegame.engine.stable.prices import sale_price, worth_of
from horsegame.engine.stable.score import points_for
from horsegame.engine.views.secrets import as_known


@frozen
class Mount:
    id: str
    name: str
    nickname: str
    species: str
    colour: str
    type: str
    markings: tuple[str, ...]
    razzledazzle: int
    gumption: int
    moxie: int
    spirit: int
    max_spirit: int
    parents: tuple[Ancestor, ...]
    debut: int
    evolves: int
    trained: Attribute | None
    slump: str | None
    exhaustion: int
    last_job: Job | None
    meets: int
    meets_won: int
    races: int
    races_won: int
    profit: int
    scars: tuple[str, ...]
    quirks: tuple[str, ...]
    age: int
    generation: int
    streak: int
    titles: tuple[str, ...]
    ground: str
    fame: int
    schooling: dict[str, int] = field(hash=False)
    cards: tuple[OwnCard, ...]
    """Where each card of its `deck` came from, where horses learn."""
    legs: Legs | None
    """None until the mount is revealed."""
    adult: bool
    worth: int
    sale_price: int
    points: int
    deck: tuple[Card, ...]
    """Empty where races are run with dice. It is a plain one until the mount is revealed."""

    def __getitem__(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return value

    @property
    def wins(self) -> int:
        return self.meets_won + self.races_won


@frozen
class ForSale:
    mount: Mount
    price: int
    dealer: str


def nicknames_in(state: State, rules: Rules, strangers: Iterable[Horse] = ()) -> dict[str, str]:
    """Nicknames by id: the stable's own, the stolen included, and then any others on show."""
    own = state.horses | state.stolen
    nouns = rules.names.nouns
    horses = own | {horse.id: horse for horse in strangers}
    names = tuple(horse.name for horse in horses.values())
    called = dict(zip(horses, nicknames(names, nouns), strict=True))
    for key in horses:
        if key in own:
            continue
        # Where another stranger has the name that it would join under, it shows that one too.
        at_home = nicknames((*names[: len(own)], horses[key].name), nouns)[-1]
        if at_home not in called[key]:
            called[key] += f" {at_home}"
    return called


_AS_THEY_ARE = [
    name for name in fields_dict(Mount) if name in fields_dict(Horse) and name != "legs"
]
_read_as_they_are = attrgetter(*_AS_THEY_ARE)


def mount_of(horse: Horse, turn: int, rules: Rules, nickname: str = "") -> Mount:
    """A horse as a player sees it, with only those of its fields that `Mount` has too."""
    return Mount(
        **dict(zip(_AS_THEY_ARE, _read_as_they_are(horse), strict=True)),
        nickname=nickname or nicknames((horse.name,), rules.names.nouns)[0],
        legs=horse.legs if horse.revealed else None,
        adult=horse.debut <= turn,
        worth=worth_of(horse, rules),
        sale_price=sale_price(horse, rules),
        points=points_for(horse, rules),
        deck=_deck_shown(horse, rules),
    )


def _deck_shown(horse: Horse, rules: Rules) -> tuple[Card, ...]:
    if not rules.customs.card_races:
        return ()
    return cards_of(deck_of(as_known(horse, rules), rules), strides_in(rules))


def shown_moves(moves: Iterable[str], rules: Rules) -> tuple[Card, ...]:
    """Moves that are on offer, as the cards that they would be. Their ids mean nothing."""
    deck = tuple(card_of(move, rules) for move in moves)
    return cards_of(deck, strides_in(rules)) if deck else ()
