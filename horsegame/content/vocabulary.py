"""Where the engine uses each word of a perk, a condition or a change, and what the word takes.

A new effect, measure, kind of change or dependent section gets its row here.
"""

from collections.abc import Callable, Iterable
from typing import Literal, get_args

from attrs import frozen

from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.race import FINAL
from horsegame.engine.model.rules.championship import Deed, Trigger
from horsegame.engine.model.rules.perks import Effect, Measure
from horsegame.engine.model.rules.world import Kind
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.fixtures import CHALLENGE
from horsegame.engine.stable.decks import RARE

Subject = Literal["horse", "meet", "race", "meet or race", "rival"]
AT_A_MEET: tuple[Subject, ...] = ("horse", "meet", "meet or race")
AT_A_RACE: tuple[Subject, ...] = ("horse", "race", "meet or race")


@frozen
class Use:
    """How the engine uses a word."""

    about: tuple[Subject, ...] = ()
    """For an effect, what is at hand when it is counted. Otherwise, what the word needs."""
    section: str = ""
    """The section of the rules without which it does nothing."""
    ids: Callable[[Rules], Iterable[str]] | None = None
    id_optional: bool = False
    least: int = -10_000
    most: Callable[[Rules, str], int] | None = None
    """The largest number that can mean anything, given the id."""


def gear_in(rules: Rules) -> list[str]:
    return [name for name, move in rules.racing.moves.items() if move.price is not None]


def meet_grades(rules: Rules) -> list[str]:
    return [*rules.card.grades] if rules.card else []


def race_grades(rules: Rules) -> list[str]:
    grades = [*rules.meetings.grades] if rules.meetings else []
    if rules.challenge:
        grades.append(CHALLENGE)
    if rules.mortgage:
        grades.append(FINAL)
    return grades


def _one(_: Rules, __: str) -> int:
    return 1


def _quirks_held(rules: Rules, quirk: str) -> int:
    return rules.character.most if rules.character and not quirk else 1


def _stages(rules: Rules, building: str) -> int:
    return sum(each.stages for name, each in rules.buildings.items() if building in ("", name))


_HORSE: tuple[Subject, ...] = ("horse",)
_A_KNACK = Use(AT_A_RACE, "racecraft")
EFFECTS: dict[Effect, Use] = {
    **dict.fromkeys(("need", "prize", "renown", "loss", "strain"), Use(AT_A_MEET)),
    **dict.fromkeys(("consolation", "second-chance", "lesson"), Use(AT_A_MEET)),
    **dict.fromkeys(("movement", "dexterity", "constitution", "purse", "recovery"), Use(AT_A_RACE)),
    **dict.fromkeys(("rest", "comfort", "feed", "nursing", "foal", "debut"), Use(_HORSE)),
    "training": Use(_HORSE, "training"),
    "lifespan": Use(_HORSE, "ageing"),
    **dict.fromkeys(("income", "fame", "upkeep", "price", "gallop"), Use()),
    **dict.fromkeys(("toll", "hiding"), Use(section="raids")),
    "mending": Use(section="hands"),
    "rivals": Use(section="rivals"),
    "jackpot": Use(AT_A_MEET),
    **dict.fromkeys(("heirloom", "true-blood", "foal-speed", "quick-change"), Use(_HORSE)),
    **dict.fromkeys(("kinship", "confinement"), Use(_HORSE, "yard")),
    **dict.fromkeys(("schooling", "tuition"), Use(_HORSE, "racecraft")),
    **dict.fromkeys(("edge", "all-rounder", "ground", "head-start", "second-wind"), _A_KNACK),
    **dict.fromkeys(("surge", "surge-cost", "free-surges", "armour", "aim", "spite"), _A_KNACK),
    **dict.fromkeys(("chase", "leading", "finish", "fury", "company", "unseen"), _A_KNACK),
    "drill": Use(_HORSE, "learning"),
    "shop": Use(section="learning"),
    "saves": Use(_HORSE, "match"),
    "digs": Use(AT_A_RACE, "learning"),
    "plots": Use(section="yard"),
    "builders": Use(section="buildings"),
    "demand": Use(section="contracts"),
}
MEASURES: dict[Measure, Use] = {
    **dict.fromkeys(("streak", "beaten", "scars", "meets", "wins", "races-won"), Use(_HORSE)),
    **dict.fromkeys(("generation", "best", "meets-won", "joined"), Use(_HORSE)),
    **dict.fromkeys(("fresh", "glum", "rested", "matched", "tried"), Use(_HORSE, most=_one)),
    "markings": Use(_HORSE, most=lambda rules, _: len(rules.horses.markings)),
    "title": Use(_HORSE, ids=race_grades, most=_one),
    "type": Use(_HORSE, ids=lambda rules: [*rules.horses.types, *rules.species], most=_one),
    "age": Use(_HORSE, "ageing"),
    "quirk": Use(_HORSE, "character", lambda rules: rules.quirks, True, most=_quirks_held),
    "grade": Use(("meet or race",), ids=lambda r: meet_grades(r) + race_grades(r), most=_one),
    "attribute": Use(("meet",), ids=lambda _: ATTRIBUTES, most=_one),
    "again": Use(("meet",), most=_one),
    "lead": Use(("meet",), ids=lambda _: ATTRIBUTES),
    "gap": Use(("meet",)),
    "outlaw": Use(("race",), most=_one),
    "rounds": Use(("race",)),
    "season": Use(
        (), "year", lambda r: [s.id for s in r.year.seasons] if r.year else (), most=_one
    ),
    **dict.fromkeys(("coins", "horses", "foals", "renown"), Use()),
    "hands": Use((), "hands", most=lambda rules, _: rules.hands.most if rules.hands else 0),
    "building": Use((), "buildings", lambda rules: rules.buildings, True, most=_stages),
    "league": Use((), "year", most=lambda r, _: len(r.year.leagues) - 1 if r.year else 0),
    "grudge": Use(section="rivals"),
    "deed": Use((), "deeds", lambda _: get_args(Deed)),
    "strikes": Use(section="contracts"),
    "brasses": Use((), "strap", most=lambda rules, _: rules.strap.size if rules.strap else 0),
}
CHANGES: dict[Kind, Use] = {
    **dict.fromkeys(("coins", "renown", "morale"), Use()),
    **dict.fromkeys(("spirit", "heart", "best", "razzledazzle", "gumption", "moxie"), Use(_HORSE)),
    **dict.fromkeys(("movement", "constitution", "lesson", "sell"), Use(_HORSE)),
    **dict.fromkeys(("scar", "reveal", "away"), Use(_HORSE, least=1, most=_one)),
    "cure": Use(_HORSE, "character", least=1, most=_one),
    "quirk": Use(_HORSE, "character", lambda rules: rules.quirks, least=1, most=_one),
    "gift": Use(ids=lambda rules: rules.species, least=1, most=_one),
    "gear": Use(ids=gear_in, least=1),
    "hand": Use((), "hands", lambda r: r.combat.weapons if r.combat else (), True, 1, _one),
    "building": Use((), "buildings", lambda rules: rules.buildings, least=1, most=_one),
    "boon": Use(ids=lambda rules: rules.boons, least=0),
    **dict.fromkeys(("grudge", "points"), Use(("rival",), "rivals")),
    "school": Use(
        _HORSE, "racecraft", lambda r: r.racecraft.lessons if r.racecraft else (), least=1
    ),
    "card": Use(
        (), "learning", lambda r: [RARE, *r.strides.moves] if r.strides else (), True, 1, _one
    ),
    "improve": Use(_HORSE, "learning", least=1),
    "pardon": Use((), "contracts", least=1, most=_one),
    "later": Use((), "fate", lambda rules: rules.happenings, least=0),
}
TRIGGERS: dict[Trigger, tuple[Subject, ...]] = {
    **dict.fromkeys(("win", "loss"), AT_A_MEET),
    **dict.fromkeys(("race-won", "race-lost"), AT_A_RACE),
    **dict.fromkeys(("rest", "lesson", "evolving", "foal", "arrival"), _HORSE),
    **dict.fromkeys(("fight-won", "lair", "season"), ()),
}
"""What is at hand when a brass fires."""
SECTIONS = {"quirks": "character", "rivals": "year", "goals": "year", "happenings": "fate"}
"""Tables that are never used without another section."""
SETTINGS = {"league": "year", "replaces": "year", "named_rivals": "rivals", "rival": "rivals"}
"""Likewise, settings of a building, a grade of race or a happening."""
