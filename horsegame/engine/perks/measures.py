"""What a condition can ask about: the horse, the occasion or the stable. Never a hidden stat."""

from collections import Counter
from collections.abc import Callable

from attrs import frozen

from horsegame.engine.model.horse import ATTRIBUTES, Horse, Job, Legs
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.rules.perks import Condition, Measure
from horsegame.engine.model.rules.strides import SMALL
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State

NOBODY = Horse("", "", "", "", 0, 0, 0, 1, 2, Legs(0, 0, 0))


@frozen
class Case:
    """What a condition is tested against."""

    state: State
    rules: Rules
    horse: Horse = NOBODY
    occasion: Meet | Fixture | None = None


def _tested(case: Case) -> int:
    """The horse's score in the attribute that the meet tests."""
    if isinstance(case.occasion, Meet):
        return case.horse[case.rules.sports[case.occasion.sport].attribute]
    return 0


def _grade(case: Case, of: str) -> bool:
    """Whether the meet or the race is of that grade."""
    occasion = case.occasion
    if isinstance(occasion, Meet):
        return occasion.grade == of
    return occasion is not None and occasion.id == of


def _matched(case: Case, _: str) -> bool:
    """Whether the horse has a stablemate of its own colour."""
    horse = case.horse
    others = case.state.horses.values()
    return any(other.colour == horse.colour and other.id != horse.id for other in others)


def _quirk(case: Case, of: str) -> int:
    """Whether the horse has the named quirk, or with no name, how many it has."""
    if of:
        return of in case.horse.quirks
    return len(case.horse.quirks)


def _foals(case: Case, _: str) -> int:
    state = case.state
    return len([horse for horse in state.horses.values() if horse.debut > state.turn])


def _sports_known(case: Case) -> list[str | None]:
    """The sport of each move in the horse's deck, which is None for a rare one."""
    if not (strides := case.rules.strides):
        return []
    return [strides.moves[card.move].sport for card in case.horse.deck if card.move]


def _practised(case: Case, _: str) -> int:
    """How many of the horse's cards are moves of the meet's sport."""
    if isinstance(case.occasion, Meet):
        return _sports_known(case).count(case.occasion.sport)
    return 0


def _suit(case: Case, _: str) -> int:
    """How many of the horse's cards are of its commonest suit."""
    return max(Counter(card.suit for card in case.horse.deck).values(), default=0)


def _is_a_contest(case: Case, _: str) -> bool:
    """Whether it is a leg of the Match, which is the only meet there that has no grade."""
    meet = case.occasion
    return bool(case.rules.match) and isinstance(meet, Meet) and not meet.grade


def _won_today(case: Case, _: str) -> int:
    """How many meets the stable has won this week."""
    state = case.state
    winners = [
        horse
        for horse in state.horses.values()
        if horse.id in state.working and horse.worked == state.turn and horse.streak > 0
    ]
    return len([horse for horse in winners if horse.last_job and horse.last_job.kind == "compete"])


MEASURES: dict[Measure, Callable[[Case, str], int]] = {
    "streak": lambda c, _: max(0, c.horse.streak),
    "beaten": lambda c, _: max(0, -c.horse.streak),
    "fresh": lambda c, _: c.horse.spirit == c.horse.max_spirit,
    "glum": lambda c, _: 2 * c.horse.spirit <= c.horse.max_spirit,
    "rested": lambda c, _: c.horse.worked < max(1, c.state.turn - 1),
    "matched": _matched,
    "markings": lambda c, _: len(c.horse.markings),
    "scars": lambda c, _: len(c.horse.scars),
    "meets": lambda c, _: c.horse.meets,
    "wins": lambda c, _: c.horse.meets_won + c.horse.races_won,
    "races-won": lambda c, _: c.horse.races_won,
    "title": lambda c, of: of in c.horse.titles,
    "type": lambda c, of: of in (c.horse.type, c.horse.species),
    "age": lambda c, _: c.horse.age,
    "generation": lambda c, _: c.horse.generation,
    "quirk": _quirk,
    "tried": lambda c, _: c.horse.revealed,
    "best": lambda c, _: max(c.horse[each] for each in ATTRIBUTES),
    "grade": _grade,
    "attribute": lambda c, of: (
        isinstance(c.occasion, Meet) and c.rules.sports[c.occasion.sport].attribute == of
    ),
    "again": lambda c, _: (
        isinstance(c.occasion, Meet) and c.horse.last_job == Job("compete", c.occasion.sport)
    ),
    "lead": lambda c, of: max(0, getattr(c.horse, of) - _tested(c)),
    "gap": lambda c, _: max(
        0, _tested(c) - min(c.horse.razzledazzle, c.horse.gumption, c.horse.moxie)
    ),
    "outlaw": lambda c, _: isinstance(c.occasion, Fixture) and c.occasion.course.outlaw,
    "rounds": lambda c, _: c.occasion.course.rounds if isinstance(c.occasion, Fixture) else 0,
    "season": lambda c, of: bool(c.rules.year and c.rules.year.season_of(c.state.turn) == of),
    "coins": lambda c, _: max(0, c.state.balance),
    "horses": lambda c, _: len(c.state.horses),
    "foals": _foals,
    "hands": lambda c, _: len(c.state.hands),
    "building": lambda c, of: c.state.buildings.count(of) if of else len(c.state.buildings),
    "renown": lambda c, _: c.state.renown,
    "league": lambda c, _: c.state.league,
    "grudge": lambda c, _: max([0, *(rival.grudge for rival in c.state.rivals.values())]),
    "meets-won": lambda c, _: c.horse.meets_won,
    "joined": lambda c, _: c.horse.joined,
    "moves": lambda c, _: len(_sports_known(c)),
    "rares": lambda c, _: _sports_known(c).count(None),
    "suit": _suit,
    "smalls": lambda c, _: len([card for card in c.horse.deck if card.number <= SMALL]),
    "practised": _practised,
    "contested": lambda c, _: isinstance(c.occasion, Meet) and c.occasion.contested,
    "contest": _is_a_contest,
    "won-today": _won_today,
}
"""How each of the engine's own measures is taken. True counts as 1, and False as 0.

Any other measure is a mechanic's own, and is nothing where that mechanic is off.
"""
OF_THE_OCCASION: set[Measure] = {
    "grade",
    "attribute",
    "again",
    "lead",
    "gap",
    "outlaw",
    "rounds",
    "practised",
    "contested",
    "contest",
}
"""The measures that depend on the meet or race. The rest give one answer wherever a horse is."""


def times(condition: Condition, case: Case) -> int:
    """How many times over a condition is met."""
    if measure := MEASURES.get(condition.measure):
        value = measure(case, condition.of)
    else:
        value = 0
        for mechanic in mechanics_in(case.rules, Mechanic.count):
            value += mechanic.count(condition, case.state)
    count = value // condition.least
    if condition.negated:
        return 0 if count else 1
    return count


def meets_all(conditions: tuple[Condition, ...], case: Case) -> bool:
    return all(times(condition, case) for condition in conditions)
