"""Where the engine uses each word of a perk, a condition or a change, and what the word takes.

A new effect, measure, kind of change or dependent section gets its row here.
"""

from collections.abc import Callable, Iterable
from typing import Literal, get_args

from attrs import frozen

from horsegame.engine.championship.card_changes import SOURCES, WEAKEST
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.match import LEGS, LegKind
from horsegame.engine.model.race import FINAL
from horsegame.engine.model.rules.championship import Deed
from horsegame.engine.model.rules.perks import Effect, Measure
from horsegame.engine.model.rules.strides import DECK_SIZE
from horsegame.engine.model.rules.world import Kind, Trigger
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.fixtures import CHALLENGE

Subject = Literal["horse", "meet", "race", "meet or race", "rival"]
AT_A_MEET: tuple[Subject, ...] = ("horse", "meet", "meet or race")
AT_A_RACE: tuple[Subject, ...] = ("horse", "race", "meet or race")
WIDEST_PICK = 3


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
    or_section: str = ""
    """Another section that will do in place of its own."""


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


def _a_deck(_: Rules, __: str) -> int:
    return DECK_SIZE


def _cards_in(rules: Rules) -> list[str]:
    return [*SOURCES, *rules.strides.moves] if rules.strides else []


def _decks_in(rules: Rules) -> list[str]:
    decks = rules.strides.decks if rules.strides else {}
    return [name for name, deck in decks.items() if deck.moves]


def _widest_pick(_: Rules, source: str) -> int:
    """The most cards that `card` can offer. A meet's cards and a named move take no number."""
    if source == "meet" or (source and source not in SOURCES):
        return 1
    return WIDEST_PICK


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
    "schooling": Use(_HORSE, "racecraft"),
    "tuition": Use(_HORSE, "learning", or_section="racecraft"),
    **dict.fromkeys(("edge", "all-rounder", "ground", "head-start", "second-wind"), _A_KNACK),
    **dict.fromkeys(("surge", "surge-cost", "free-surges", "armour", "aim", "spite"), _A_KNACK),
    **dict.fromkeys(("chase", "leading", "finish", "fury", "company", "unseen"), _A_KNACK),
    **dict.fromkeys(("drill", "drill-limit", "drill-moves"), Use(_HORSE, "learning")),
    **dict.fromkeys(("polish", "dye", "sure-cards"), Use(_HORSE, "learning")),
    **dict.fromkeys(("shop", "shelf", "rarities"), Use(section="learning")),
    "sharing": Use(AT_A_MEET, "learning"),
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
    **dict.fromkeys(("moves", "rares", "suit", "smalls"), Use(_HORSE, "learning", most=_a_deck)),
    "practised": Use(("meet",), "learning", most=_a_deck),
    **dict.fromkeys(("contested", "contest"), Use(("meet",), "match", most=_one)),
    "won-today": Use(section="learning"),
    "family": Use((), "match", lambda rules: rules.families, True, most=_one),
    "legs": Use((), "match", lambda _: get_args(LegKind), True, most=lambda _, __: LEGS),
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
    "card": Use((), "learning", _cards_in, True, 1, _widest_pick),
    "improve": Use(_HORSE, "learning", lambda _: [WEAKEST], True, least=1),
    "pawn": Use(_HORSE, "learning", least=1, most=_a_deck),
    "deck": Use(_HORSE, "learning", _decks_in, True, 1, _one),
    "setback": Use((), "match", least=1),
    "steal": Use((), "match", least=1, most=_one),
    "pardon": Use((), "contracts", least=1, most=_one),
    "later": Use((), "fate", lambda rules: rules.happenings, least=0),
}
CARDS_FROM: dict[str, Subject] = {"meet": "meet", "beaten": "race", "own": "horse"}
"""What `card` needs at hand, to take its moves from there."""
BEFORE_DECKS: dict[str, str] = {
    **dict.fromkeys(
        ("movement", "foal-speed"), "a horse races with its own deck, and has no Speed"
    ),
    **dict.fromkeys(("reveal", "gallop"), "nothing about a horse is hidden"),
    **dict.fromkeys(("school", "schooling"), "the only lesson is the drill"),
    "gear": "there is no gear, and tricks are moves",
    **dict.fromkeys(("quick-change", "lesson"), "horses do not evolve"),
    **{
        effect: "races are run with cards, and only a brass's 'does' bears on those"
        for effect, use in EFFECTS.items()
        if use is _A_KNACK
    },
}
"""The effects and changes that do nothing where horses learn their cards, and why."""
TRIGGERS: dict[Trigger, tuple[Subject, ...]] = {
    **dict.fromkeys(("win", "loss"), AT_A_MEET),
    **dict.fromkeys(("race", "race-won", "race-lost"), AT_A_RACE),
    **dict.fromkeys(("rest", "lesson", "evolving", "foal", "arrival", "sale"), _HORSE),
    **dict.fromkeys(("fight-won", "lair", "contract", "season"), ()),
}
"""What is at hand when a brass fires."""
SECTIONS = {"quirks": "character", "rivals": "year", "goals": "year", "happenings": "fate"}
"""Tables that are never used without another section."""
SETTINGS = {"league": "year", "replaces": "year", "named_rivals": "rivals", "rival": "rivals"}
"""Likewise, settings of a building, a grade of race or a happening."""
