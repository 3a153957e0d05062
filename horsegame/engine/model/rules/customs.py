"""The rules that are simply kept or not, where rulesets differ. Each is read in one place."""

from typing import Annotated

from attrs import frozen

from horsegame.engine.model.limits import Between


@frozen
class Customs:
    one_action: bool = True
    """The stable has one action a week: building, buying and breeding, or giving jobs."""
    one_job_each: bool = False
    """Breeding, evolving and arriving each take a horse's whole week."""
    own_nouns: bool = False
    """No two horses' names end in the same noun."""
    best_legs: bool = False
    """A foal takes the best of its three in every racing stat."""
    close_kin: bool = False
    """A foal's parents are remembered, so that close kin can be told."""
    quirks_offered: Annotated[int, Between(0, 4)] = 0
    """How many quirks a horse may pick from when it evolves."""
    worth_by_fame: bool = False
    """A mount's worth is its plain price and its fame, whatever its speed."""
    score_by_fame: bool = False
    """A horse scores its fame, and nothing scores for being owned."""
    suggest_for_money: bool = False
    """Suggest plans for money and not for renown, makes no long shot, and rests the tired."""
    suggest_races: bool = False
    """Suggest enters a race, where that pays better than a meet."""
    card_races: bool = False
    """A campaign's races are ridden with the cards of the strides section, and not with dice."""
    races_on_credit: bool = False
    """A race's fee may be paid with money that the stable does not have."""
    fresh_names: bool = False
    """The name of a horse that has left the stable is not given to another."""
