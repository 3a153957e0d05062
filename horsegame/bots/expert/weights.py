"""What the expert cares about, and how much. The searched values are in assets/bots/."""

import tomllib
from functools import cache

from attrs import Factory, frozen
from cattrs import Converter

from horsegame.content.assets import asset


@frozen
class Weights:
    """Each is positive, and in coins unless it says otherwise. The defaults start the search."""

    point: float = 1200
    """A point of Movement on the stable's best hope for the final."""
    second: float = 0.3
    """The share of that for its second."""
    early: float = 0.35
    """The share of that in week 1, when coins are what matter."""
    potential: float = 0.8
    """The share of a gain not yet trained for that is counted on."""
    study: float = 0.6
    """The share of its weeks that a hope will spend on lessons in Movement."""
    surges: float = 0.9
    """What a surge is worth, over the same points spread through the race."""
    heart: float = 0.2
    """Points of Movement, for the root of a horse's maximum spirit."""
    horizon: float = 6
    """With fewer weeks left than this, coins are worth less and less."""
    renown: float = 5
    contract: float = 4000
    fatal: float = 4
    """How many times more it matters if missing it would end the run."""
    delay: float = 0.2
    """How much less pressing it is for each week in hand."""
    hurry: float = 1.2
    """The power to which it is more pressing, as less of what is left can be expected."""
    caution: float = 1.6
    """Past this many times its target, a contract is thought no safer."""
    cup: float = 700
    spirit: float = 12
    last_spirit: float = 0.08
    """A point of spirit that cannot be got back by the final, as a share of `point`."""
    riding: float = 0.7
    """How far riding by hand beats the head lad's estimate, in log odds."""
    race_cost: float = 50
    surge_bar: float = 0.08
    """The share by which a surge must raise the chance, scaled by how few are left."""
    keep_spirit: float = 4
    """What is not spent on surges in an ordinary race."""
    rich: float = 900
    """The balance at which a coin is worth one coin."""
    reserve: float = 1.6
    """The weeks of bills that are kept in hand."""
    saving: float = 0.7
    """The share of its usual takings that is counted on, towards an instalment."""
    earnings: float = 1.6
    """How far a horse's likely earnings are trusted."""
    crowding: float = 0.12
    """The share of those that each horse already in the stable takes away."""
    buy_speed: float = 0.8
    breed: float = 0.8
    greenness: float = 1.2
    """The points of Movement that a foal lacks in attributes, spirit and quirks."""
    parent_cost: float = 200
    gallop: float = 1.0
    """Untried horses are galloped if they cost less than this many twentieths of the purse."""
    building: float = 1.0
    liking: float = 12
    """Points of Movement, for a certain win: it turns `likes` into the same units as speed."""
    hands: float = 3.5
    hands_from: float = 250
    """The purse at which hands are hired."""
    bold: float = 1.3
    """How much stronger than the foe a party must be."""
    evolve: float = 150


@frozen
class Tuning:
    weights: Weights = Weights()
    likes: dict[str, float] = Factory(dict)
    """For each brass, building and patron, what it was found to add to the chance of a win."""


@cache
def searched_tuning() -> Tuning:
    """The weights and likes that `make search` last found."""
    data = tomllib.loads(asset("bots/expert.toml").read_text("utf-8"))
    return Converter(forbid_extra_keys=True).structure(data, Tuning)
