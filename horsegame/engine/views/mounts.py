"""Mounts as a player sees them, and the state with its secrets taken out."""

from collections.abc import Iterable

from attrs import evolve, field, frozen

from horsegame.engine.model.horse import Ancestor, Attribute, Horse, Job, Legs
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.prices import sale_price, worth_of
from horsegame.engine.stable.score import points_for
from horsegame.engine.views.nicknames import nicknames
from horsegame.engine.views.skirmish import fogged


def without_secrets(state: State, rules: Rules) -> State:
    """The state with no seed, plain legs on every untried mount, and fog over a ruin.

    Views are worked out from this alone, so no price or chance can give a secret away. The dealers'
    mounts are left out, for `View.offers` to do when asked.
    """
    return evolve(
        state,
        seed="",
        sequels=(),
        horses={key: as_known(horse, rules) for key, horse in state.horses.items()},
        stolen={key: as_known(horse, rules) for key, horse in state.stolen.items()},
        expedition=fogged(state.expedition) if state.expedition else None,
        candidates=tuple(as_known(horse, rules) for horse in state.candidates),
        offers=(),
    )


def as_known(horse: Horse, rules: Rules) -> Horse:
    return horse if horse.revealed else evolve(horse, legs=rules.species[horse.species].plain)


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
    legs: Legs | None
    """None until the mount is revealed."""
    adult: bool
    worth: int
    sale_price: int
    points: int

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
    """By id, for the stable's own, the stolen included, and then for any others on show."""
    own, nouns = state.horses | state.stolen, rules.names.nouns
    horses = own | {horse.id: horse for horse in strangers}
    names = tuple(horse.name for horse in horses.values())
    called = dict(zip(horses, nicknames(names, nouns), strict=True))
    for key in [*horses][len(own) :]:
        # Where another stranger has the name that it would join under, it shows that one too.
        at_home = nicknames((*names[: len(own)], horses[key].name), nouns)[-1]
        if at_home not in called[key]:
            called[key] += f" {at_home}"
    return called


def mount_of(horse: Horse, turn: int, rules: Rules, nickname: str = "") -> Mount:
    return Mount(
        id=horse.id,
        name=horse.name,
        nickname=nickname or nicknames((horse.name,), rules.names.nouns)[0],
        species=horse.species,
        colour=horse.colour,
        type=horse.type,
        markings=horse.markings,
        razzledazzle=horse.razzledazzle,
        gumption=horse.gumption,
        moxie=horse.moxie,
        spirit=horse.spirit,
        max_spirit=horse.max_spirit,
        parents=horse.parents,
        debut=horse.debut,
        evolves=horse.evolves,
        trained=horse.trained,
        slump=horse.slump,
        exhaustion=horse.exhaustion,
        last_job=horse.last_job,
        meets=horse.meets,
        meets_won=horse.meets_won,
        races=horse.races,
        races_won=horse.races_won,
        profit=horse.profit,
        scars=horse.scars,
        quirks=horse.quirks,
        age=horse.age,
        generation=horse.generation,
        streak=horse.streak,
        titles=horse.titles,
        ground=horse.ground,
        fame=horse.fame,
        schooling=horse.schooling,
        legs=horse.legs if horse.revealed else None,
        adult=horse.debut <= turn,
        worth=worth_of(horse, rules),
        sale_price=sale_price(horse, rules),
        points=points_for(horse, rules),
    )
