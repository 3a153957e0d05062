"""`lab dealer`: what a dealer's mounts are like, and what they cost."""

from horsegame.content.shapes import Misfit, one_of, slug
from horsegame.engine.dice import Dice
from horsegame.engine.records import record
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.stable.dealers import make_offer
from horsegame.engine.stable.generation import is_exceptional

BATCH = 1000


@record
class DealerResult:
    exceptional_rate: float
    recognised_rate: float
    mean_price: float
    max_price: int


def dealer_experiment(kind: str, species: str, rules: Rules, runs: int, seed: str) -> DealerResult:
    kind, species = slug(kind), slug(species)
    try:
        one_of(kind, rules.market.dealers, ("dealer",))
        one_of(species, rules.species, ("species",))
    except Misfit as misfit:
        raise Refusal("bad-choice", str(misfit)) from None
    exceptional = recognised = total = dearest = 0
    for first in range(0, runs, BATCH):
        dice = Dice(f"{seed}|dealer|{first}")
        for _ in range(min(BATCH, runs - first)):
            offer = make_offer("lab", kind, species, rules, dice)
            exceptional += is_exceptional(offer.horse.legs, species, rules)
            recognised += offer.horse.revealed
            total += offer.price
            dearest = max(dearest, offer.price)
    return DealerResult(exceptional / runs, recognised / runs, total / runs, dearest)
