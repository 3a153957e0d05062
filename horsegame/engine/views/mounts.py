"""Mounts as a player sees them, and the veil over what a player does not."""

from horsegame.engine.horse import Ancestor, Attribute, Horse, Job, Legs
from horsegame.engine.records import changed, record
from horsegame.engine.rules import Rules
from horsegame.engine.score import points_for
from horsegame.engine.stable.prices import sale_price, worth_of
from horsegame.engine.state import State
from horsegame.engine.views.skirmish import fogged


def veiled(state: State, rules: Rules) -> State:
    """The state with no seed, plain legs on every untried mount, and fog over a ruin.

    Views are worked out from this alone, so no price or chance can give a secret away.
    """

    def veil(horse: Horse) -> Horse:
        return horse if horse.revealed else changed(horse, legs=rules.species[horse.species].plain)

    return changed(
        state,
        seed="",
        sequels=(),
        horses={key: veil(horse) for key, horse in state.horses.items()},
        stolen={key: veil(horse) for key, horse in state.stolen.items()},
        expedition=fogged(state.expedition) if state.expedition else None,
        candidates=tuple(map(veil, state.candidates)),
        offers=tuple(changed(offer, horse=veil(offer.horse)) for offer in state.offers),
    )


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
    legs: Legs | None
    """None until the mount is revealed."""
    parents: tuple[Ancestor, ...]
    adult: bool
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
    worth: int
    sale_price: int
    points: int
    quirks: tuple[str, ...]
    age: int
    generation: int
    streak: int
    titles: tuple[str, ...]

    def __getitem__(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return value


@record
class ForSale:
    mount: Mount
    price: int
    dealer: str


def mount_of(horse: Horse, turn: int, rules: Rules) -> Mount:
    return Mount(
        id=horse.id,
        name=horse.name,
        species=horse.species,
        colour=horse.colour,
        type=horse.type,
        markings=horse.markings,
        razzledazzle=horse.razzledazzle,
        gumption=horse.gumption,
        moxie=horse.moxie,
        spirit=horse.spirit,
        max_spirit=horse.max_spirit,
        legs=horse.legs if horse.revealed else None,
        parents=horse.parents,
        adult=horse.debut <= turn,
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
        worth=worth_of(horse, rules),
        sale_price=sale_price(horse, rules),
        points=points_for(horse, rules),
        quirks=horse.quirks,
        age=horse.age,
        generation=horse.generation,
        streak=horse.streak,
        titles=horse.titles,
    )
