"""Finding what a file says of learning, the families and the Match that would do nothing."""

from collections.abc import Iterator

from horsegame.content.adapting import teaching_meets, teaching_sports
from horsegame.content.errors import ContentError, DataPath, unknown
from horsegame.content.ignored_strides import idle_clauses, spare_copies
from horsegame.content.spelling import looks
from horsegame.engine.championship.legs import COUSINS
from horsegame.engine.model.rules.families import Family, MatchTerms
from horsegame.engine.model.rules.learning import Learning
from horsegame.engine.model.rules.strides import Clause
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.reckoning import CAUSES

Faults = Iterator[ContentError]
LEG_FIELD = 2
"""The family's pacer and its champion, who run in every leg."""


def ignored_in_year(rules: Rules) -> Faults:
    """Yield each such fault, in rules that are playable."""
    if rules.learning:
        yield from _learning_faults(rules.learning, rules)
    else:
        for place in _settings_for_learning(rules):
            yield _ignored(place, "it needs the learning section, which is off.")
    if rules.match:
        yield from _match_faults(rules.match, rules)
        for key, family in rules.families.items():
            yield from _family_faults(family, rules, ("families", key))
    elif rules.mortgage and rules.strides:
        problem = "the mortgage is played for in the Match. Switch off both or neither."
        yield ContentError(("match",), problem)
    elif rules.families:
        yield _ignored(("families",), "it needs the match section, which is off.")
    yield from _bylaw_faults(rules)
    yield from _calendar_faults(rules)


def _ignored(place: DataPath, why: str) -> ContentError:
    return ContentError(place, f"it would be ignored: {why}")


def _settings_for_learning(rules: Rules) -> Iterator[DataPath]:
    """Yield the place of each setting that is given, and is read only where horses learn."""
    for key, grade in rules.card.grades.items() if rules.card else ():
        if grade.teaches:
            yield "card", "grades", key, "teaches"
    for key, race in rules.meetings.grades.items() if rules.meetings else ():
        for name in ("moves", "pace"):
            if any(getattr(race, name)):
                yield "meetings", "grades", key, name
    for key, dealer in rules.market.dealers.items():
        if dealer.moves != (1,):
            yield "market", "dealers", key, "moves"
    if rules.lines:
        yield ("lines",)
    if rules.legacy and rules.legacy.cards:
        yield "legacy", "cards"
    if rules.lairs and rules.lairs.cards:
        yield "lairs", "cards"
    for key, lost in rules.lairs.mounts.items() if rules.lairs else ():
        if lost.moves:
            yield "lairs", "mounts", key, "moves"


def _learning_faults(learning: Learning, rules: Rules) -> Faults:
    meets, sports = teaching_meets(rules), len(teaching_sports(rules))
    if meets > sports:
        problem = f"{meets} meets teach each week, but only {sports} sports have moves."
        yield ContentError(("card", "grades"), problem)
    elif learning.fashion < meets:
        problem = f"must be {meets} or more, since so many meets teach each week."
        yield ContentError(("learning", "fashion"), problem)
    if learning.fashion > sports:
        yield ContentError(("learning", "fashion"), f"only {sports} sports have moves.")
    for section in ("training", "racecraft"):
        if getattr(rules, section):
            yield _ignored((section,), "where horses learn, the only lesson is the drill.")
    for key, lost in rules.lairs.mounts.items() if rules.lairs else ():
        yield from spare_copies(lost.moves, ("lairs", "mounts", key, "moves"))


def _match_faults(terms: MatchTerms, rules: Rules) -> Faults:
    assert rules.strides
    if terms.entries > (meets := teaching_meets(rules)):
        yield ContentError(("match", "entries"), f"cannot be above the {meets} meets that teach.")
    if terms.cousins > max(0, rules.strides.most_rivals - LEG_FIELD):
        problem = "with the pacer and the champion, they would be over strides.most_rivals."
        yield ContentError(("match", "cousins"), problem)
    if terms.gang and not any("fight" in family.legs for family in rules.families.values()):
        yield _ignored(("match", "gang"), "no family has a fight among its legs.")


def _family_faults(family: Family, rules: Rules, place: DataPath) -> Faults:
    assert rules.strides
    champion, rule = family.champion, family.rule
    coats = dict.fromkeys(colour for kind in rules.species.values() for colour in kind.colours)
    yield from unknown(champion.colour, coats, (*place, "champion", "colour"))
    yield from spare_copies(champion.deck.moves, (*place, "champion", "deck", "moves"))
    if family.sport not in teaching_sports(rules):
        problem = f"'{family.sport}' has no moves, so it could not be in fashion."
        yield ContentError((*place, "sport"), problem)
    if not rule.does and not rule.ground:
        yield ContentError((*place, "rule"), "does nothing. Give it 'does', or a 'ground'.")
    yield from idle_clauses(rule.does, (*place, "rule", "does"))
    if rule.name in CAUSES or rule.name in rules.strides.moves:
        problem = "the game uses this as an id. Choose another, or give it a capital."
        yield ContentError((*place, "rule", "name"), problem)
    if looks(family.pacer) in map(looks, (champion.name, *COUSINS)):
        yield ContentError((*place, "pacer"), "another runner in their legs has this name.")
    if family.course.rivals:
        yield _ignored((*place, "course", "rivals"), "its field is the pacer and the champion.")
    if family.gang and "fight" not in family.legs:
        yield _ignored((*place, "gang"), "neither of their legs is a fight.")
    if family.marks and "contest" not in family.legs:
        yield _ignored((*place, "marks"), "neither of their legs is a contest.")


def _bylaw_faults(rules: Rules) -> Faults:
    """Yield the faults in what brasses and backgrounds do for a racer's cards."""
    brasses = rules.strap.brasses if rules.strap else {}
    does: dict[DataPath, tuple[Clause, ...]] = {
        **{("strap", "brasses", key, "does"): each.does for key, each in brasses.items()},
        **{("backgrounds", key, "does"): each.does for key, each in rules.backgrounds.items()},
    }
    for place, clauses in does.items():
        if clauses and not rules.customs.card_races:
            yield _ignored(place, "races are not ridden with cards.")
        yield from idle_clauses(clauses, place)


def _calendar_faults(rules: Rules) -> Faults:
    """Yield the faults in the settings that name a week or a season."""
    hands, year = rules.hands, rules.year
    if hands and hands.for_the_season and not year:
        yield _ignored(("hands", "for_the_season"), "it needs the year section, which is off.")
    if rules.contracts and year and rules.contracts.first_by > year.weeks_a_season:
        problem = f"must be in the first season, which has {year.weeks_a_season} weeks."
        yield ContentError(("contracts", "first_by"), problem)
