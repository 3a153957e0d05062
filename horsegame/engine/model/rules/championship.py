"""The shape of the Championship's rules. The numbers and words are in assets/rules/."""

from typing import Annotated, Literal

from attrs import frozen

from horsegame.engine.model.horse import Attribute, Legs
from horsegame.engine.model.limits import (
    Between,
    Coins,
    Count,
    Id,
    Name,
    Percent,
    Positive,
    Sentence,
    Stat,
)
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.rules.perks import Trait
from horsegame.engine.model.rules.world import Power

Build = Literal["racing", "sports", "breeding", "ruins"]
Deed = Literal[
    "meets", "big-meets", "races", "cup-places", "cups", "lessons", "foals", "homebred-wins",
    "rooms", "lairs", "contracts", "cards", "denials", "legs",
]  # fmt: skip
Demanded = Literal[Deed, "renown", "instalment"]
BySeason = Annotated[tuple[Coins, ...], Between(1, 12)]
Small = Annotated[int, Between(0, 10)]


def in_season(values: tuple[int, ...], season: int) -> int:
    """That season's entry in a list by season, whose last entry holds for any that follow."""
    return values[min(season, len(values) - 1)]


@frozen
class Yard:
    """The limits of a small yard: on its stalls, its buildings and its foals."""

    most_stalls: Annotated[int, Between(1, 40)]
    stall_step: Coins
    """How much dearer each stall is than the one before."""
    plots: Count
    plans: Count
    """How many of the buildings are dealt to a run."""
    parents_rest: Count
    outcross: Small = 0
    """The Movement that a foal gains if its parents are not close kin and one has won a race."""
    fastest_foal: Stat = 40
    """The most Movement that blood can carry, or a new generation every fortnight would win."""
    kin_attributes: Small = 0
    kin_movement: Small = 0
    """What a foal of close kin loses."""
    builders_leave: Count = 0
    """The last weeks in which nothing is built, or the yard would be sold to build on the day."""
    staples: tuple[str, ...] = ()
    """One of these is always among the plans, so that money can always be turned into form."""
    foals_known: bool = False
    """A foal of two tried parents needs no trial, since the pen has all but told its legs."""


@frozen
class Lessons:
    fee: Coins
    gain: Annotated[int, Between(1, 4)]
    weeks: Annotated[tuple[Positive, ...], Between(1, 12)]
    """What each gain takes, in turn. There are no more after the last."""


@frozen
class Racecraft:
    """Attributes, ground, training and spirit, as they tell in a race."""

    sections: dict[Id, Attribute]
    tricks: dict[Id, Attribute]
    """The attribute that tells in a trick, by the move's reach."""
    average: Stat
    points_an_edge: Positive
    loved_ground: Small
    surge: Small
    surge_costs: Annotated[tuple[Count, ...], Between(0, 12)]
    """The spirit that a race's first surge takes, its second, and so on."""
    lessons: dict[Id, Lessons]
    pace: Annotated[tuple[Small, ...], Between(1, 12)]
    """By season, what the league's fields add to their Movement."""
    dealer_pace: Annotated[tuple[Small, ...], Between(0, 12)] = ()
    """The same for the racing dealer's mounts, where it differs."""


@frozen(cache_hash=True)  # Those on the strap are a cache's key whenever perks are added up.
class Brass(Power):
    """A charm that works for as long as it hangs on the strap."""

    build: Build | None = None
    relic: bool = False
    """Found only in a lair."""
    weeks_needed: Count = 0
    """It is not dealt with fewer left before the mortgage's final, since it would do nothing."""


@frozen
class Strap:
    size: Annotated[int, Between(1, 8)]
    draft: Annotated[int, Between(1, 4)]
    favoured: Annotated[int, Between(0, 4)]
    """How many of a draft come from the build that its giver favours."""
    leanings: dict[Id, dict[Id, Count]]
    """For a giver who favours none: what each deed counts towards each build."""
    brasses: dict[Id, Brass]
    first_pick: Count = 0
    """The week in which a run is given a pick for nothing, if there is one."""
    earned_by: tuple[Deed, ...] = ("cups", "lairs")
    """The deeds that earn a pick, besides meeting a contract."""


@frozen
class Patron:
    name: Name
    says: Sentence
    demand: Demanded
    targets: BySeason
    """How much is demanded in each season, or 0 where this patron makes no offer."""
    rewards: BySeason
    favours: Build | None = None


@frozen
class Encores:
    """The terms of encores, which are retired. Older saves' rules have them."""

    offers: Annotated[int, Between(1, 4)]
    first_turn: Positive
    fewest_weeks: Positive
    dearer: Count


@frozen
class Contracts:
    offers: Annotated[int, Between(1, 4)]
    strikes: Positive
    """How many missed contracts end the run."""
    rise: Positive
    """After the first year, the per cent of the last season's demand that each season adds."""
    patrons: dict[Id, Patron]
    encores: Encores | None = None
    first_by: Count = 0
    """If given, a run's first offers wait for a race and a meet, but not past this week."""
    within_reach: Percent = 0
    """If given, the first offer asks at most this share of what the stable could win at meets,
    and no offer asks what could not be done."""


@frozen
class Twist(Trait):
    """What is odd about a cup. Its perks hold for that race alone."""

    terrains: Annotated[tuple[Id, ...], Between(0, 20)] = ()
    """The deck that its sections are dealt from, in place of the usual one."""
    sections: Annotated[int, Between(1, 20)] = 6
    laps: Annotated[int, Between(1, 5)] = 1
    outlaw: bool = False


@frozen
class Cups:
    grade: Id
    places: Positive
    """How far down the field counts as placed."""
    twists: dict[Id, Twist]
    pace: Annotated[tuple[Small, ...], Between(1, 12)] = (0,)
    """By season, the Movement that a cup's field has over the league's pace."""


@frozen
class Gain:
    movement: Small = 0
    dexterity: Small = 0
    constitution: Small = 0


@frozen
class Wager:
    name: Name
    says: Sentence
    start: Small
    """The Movement that it gives every rival in the final."""
    points: Coins
    """What it adds to the score, if the final is won."""


@frozen
class RunInTerms:
    """The terms of the duels and the wager, which are retired. Older saves' rules have them."""

    weeks_before: Annotated[tuple[Positive, ...], Between(1, 12)]
    duels: Annotated[int, Between(1, 4)]
    harder: Small
    stake: Annotated[int, Between(1, 4)]
    wagers: Annotated[tuple[Wager, ...], Between(0, 4)] = ()


@frozen
class Mortgage:
    course: Course
    interest: BySeason
    """What is paid every week, by season."""
    renown: Count
    purse: Coins = 0
    gains: Annotated[tuple[Gain, ...], Between(0, 12)] = ()
    """A single final's purse, and what its rivals' mounts gain as each season ends."""
    run_in: RunInTerms | None = None
    opponents: Name | None = None
    """The name of those who hold it, in the plural. Left out, it is their riders' side."""


@frozen
class Legacy:
    """What the foal of an earlier run's champion brings to a new one."""

    weeks: Positive | None = None
    attributes: Stat | None = None
    movement: Stat | None = None
    dexterity: Stat | None = None
    constitution: Stat | None = None
    moves: Count | None = None
    """Older saves have these: how long the champion stood at stud, and the most that it kept."""
    cards: Annotated[int, Between(0, 3)] = 0
    """How many of the champion's cards it has, where horses learn."""


@frozen
class LostMount:
    name: Name
    about: Sentence
    species: Id
    colour: Id
    movement: Stat
    dexterity: Stat
    constitution: Stat
    quirk: Id | None = None
    moves: Annotated[tuple[Id, ...], Between(0, 12)] = ()

    def legs(self, hit_points: int) -> Legs:
        return Legs(self.movement, self.dexterity, self.constitution, hit_points)


@frozen
class Clues:
    """What is noticed at a door, by the worst that is behind it."""

    lair: Sentence
    foes: Sentence
    trap: Sentence
    treasure: Sentence
    nothing: Sentence


@frozen
class Lairs:
    mount_chance: Percent
    mounts: dict[Id, LostMount]
    clues: Clues
    cards: Annotated[int, Between(0, 3)] = 0
    """How many rare cards a lair offers, where horses learn."""


@frozen
class Deeds:
    """The score and the market, following what has been done."""

    points: dict[Id, Count]
    week: Count
    victory: Coins
    """The points for winning. No run scores as much without them."""
    most_offer: Coins
    """The most that a mount is worth, and that anybody offers for one."""
