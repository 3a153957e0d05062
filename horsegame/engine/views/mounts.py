"""Mounts as a player sees them, and the veil over what a player does not."""

from horsegame.engine.horse import Ancestor, Attribute, Horse, Job, Legs
from horsegame.engine.records import changed, recast, record
from horsegame.engine.rules import Rules
from horsegame.engine.score import points_for
from horsegame.engine.stable.prices import sale_price, worth_of
from horsegame.engine.state import State
from horsegame.engine.views.skirmish import fogged


def veiled(state: State, rules: Rules) -> State:
    """The state with no seed, plain legs on every untried mount, and fog over a ruin.

    Views are worked out from this alone, so no price or chance can give a secret away. The dealers'
    mounts are left out, to be veiled only if they are looked at.
    """
    return changed(
        state,
        seed="",
        sequels=(),
        horses={key: veil(horse, rules) for key, horse in state.horses.items()},
        stolen={key: veil(horse, rules) for key, horse in state.stolen.items()},
        expedition=fogged(state.expedition) if state.expedition else None,
        candidates=tuple([veil(horse, rules) for horse in state.candidates]),
        offers=(),
    )


def veil(horse: Horse, rules: Rules) -> Horse:
    return horse if horse.revealed else changed(horse, legs=rules.species[horse.species].plain)


@record
class Mount:
    id: str
    name: str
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
    legs: Legs | None
    """None until the mount is revealed."""
    adult: bool
    worth: int
    sale_price: int
    points: int

    def __getitem__(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return value


@record
class ForSale:
    mount: Mount
    price: int
    dealer: str


def mount_of(horse: Horse, turn: int, rules: Rules) -> Mount:
    return recast(
        horse,
        Mount,
        legs=horse.legs if horse.revealed else None,
        adult=horse.debut <= turn,
        worth=worth_of(horse, rules),
        sale_price=sale_price(horse, rules),
        points=points_for(horse, rules),
    )
