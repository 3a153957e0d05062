"""A whole ruleset. A section that is `None` or empty is a mechanic that is switched off."""

from typing import Annotated

from attrs import Factory, frozen

from horsegame.engine.model.limits import Between, Id, Name
from horsegame.engine.model.rules import championship, skirmish, stable, world
from horsegame.engine.model.rules.coats import Coats
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.rules.customs import Customs
from horsegame.engine.model.rules.families import DynastyTerms, Family, MatchTerms
from horsegame.engine.model.rules.learning import Learning, Lines
from horsegame.engine.model.rules.perks import Trait
from horsegame.engine.model.rules.race import Challenge, Meetings, Racing
from horsegame.engine.model.rules.regulars import RegularsTerms
from horsegame.engine.model.rules.strides import Strides


def _implied_customs(rules: "Rules") -> Customs:
    """The customs of rules that state none. Older saves had them with a yard, deeds and a strap."""
    has_yard = rules.yard is not None
    has_deeds = rules.deeds is not None
    return Customs(
        one_action=not has_yard,
        one_job_each=has_yard,
        own_nouns=has_yard,
        best_legs=has_yard,
        close_kin=has_yard,
        quirks_offered=rules.strap.draft if rules.strap else 0,
        worth_by_fame=has_deeds,
        score_by_fame=has_deeds,
        suggest_for_money=has_yard,
        suggest_races=has_yard,
    )


@frozen(eq=False)
class Rules:
    name: Name
    start: stable.Start
    stalls: stable.Stalls
    horses: stable.Horses
    names: stable.Names
    spirit: stable.Spirit
    sports: dict[Id, stable.Sport]
    advancement: stable.Advancement
    breeding: stable.Breeding
    species: dict[Id, stable.Species]
    exceptional: stable.Exceptional
    market: stable.Market
    score: stable.Scoring
    racing: Racing
    courses: dict[Id, Course]
    card: stable.Card | None = None
    training: stable.Training | None = None
    stud: stable.Stud | None = None
    debt: stable.Debt | None = None
    meetings: Meetings | None = None
    challenge: Challenge | None = None
    combat: skirmish.Combat | None = None
    hands: skirmish.Hands | None = None
    raids: skirmish.Raids | None = None
    expeditions: skirmish.Expeditions | None = None
    character: stable.Character | None = None
    quirks: dict[Id, stable.Quirk] = Factory(dict)
    ageing: stable.Ageing | None = None
    bloodlines: stable.Bloodlines | None = None
    buildings: dict[Id, stable.Building] = Factory(dict)
    year: world.Year | None = None
    rivals: dict[Id, world.Rival] = Factory(dict)
    goals: dict[Id, world.Goal] = Factory(dict)
    fate: world.Fate | None = None
    happenings: dict[Id, world.Happening] = Factory(dict)
    boons: dict[Id, Trait] = Factory(dict)
    backgrounds: dict[Id, world.Background] = Factory(dict)
    difficulties: dict[Id, Trait] = Factory(dict)
    yard: championship.Yard | None = None
    racecraft: championship.Racecraft | None = None
    deeds: championship.Deeds | None = None
    strap: championship.Strap | None = None
    contracts: championship.Contracts | None = None
    cups: championship.Cups | None = None
    mortgage: championship.Mortgage | None = None
    lairs: championship.Lairs | None = None
    legacy: championship.Legacy | None = None
    rungs: Annotated[tuple[Trait, ...], Between(0, 10)] = ()
    """Those of the ladder that are in force, from the lowest."""
    strides: Strides | None = None
    learning: Learning | None = None
    regulars: RegularsTerms | None = None
    match: MatchTerms | None = None
    families: dict[Id, Family] = Factory(dict)
    dynasty: DynastyTerms | None = None
    coats: Coats | None = None
    lines: Lines | None = None
    customs: Customs = Factory(_implied_customs, takes_self=True)


def season_of(turn: int, rules: Rules) -> str:
    """The id of a week's season, or nothing under rules that have no year."""
    return rules.year.season_of(turn) if rules.year else ""


def season_in(turn: int, rules: Rules) -> int:
    """The number of a week's season within its year, from 0."""
    year = rules.year
    return year.season_number(turn) % len(year.seasons) if year else 0
