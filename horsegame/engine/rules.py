"""A whole ruleset. A section that is `None` or empty is a mechanic that is switched off."""

from horsegame.engine.limits import Id, Name
from horsegame.engine.perks.rules import Trait
from horsegame.engine.race.course import Course
from horsegame.engine.race.rules import Challenge, Meetings, Racing
from horsegame.engine.records import Factory, record
from horsegame.engine.skirmish import rules as skirmish
from horsegame.engine.stable import rules as stable
from horsegame.engine.world import rules as world


@record(eq=False)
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
