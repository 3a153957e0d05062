"""What a family or a patron says at each occasion, and with what expression.

A line is chosen by how often its occasion has come before, so that none is heard twice in a run.
"""

from typing import Literal

from horsegame.engine.model.match import LEGS, Result
from horsegame.engine.model.race import Race
from horsegame.engine.view import View
from horsegame.ui.art.portraits import Mood, Portrait
from horsegame.ui.art.speaker import Speaker
from horsegame.ui.assets import toml_asset

Occasion = Literal[
    "before-a-cup", "ahead-in-a-cup", "behind-in-a-cup", "alone-in-a-cup",
    "before-a-leg", "won-a-leg", "lost-a-leg", "forfeit", "denied", "has-the-yard", "gives-it-up",
    "takes-a-horse", "sees-one-off",
]  # fmt: skip
"""Each is named from the family's side."""
MOODS: dict[Occasion, Mood] = {
    "before-a-cup": "rest",
    "ahead-in-a-cup": "gloating",
    "behind-in-a-cup": "worried",
    "alone-in-a-cup": "gloating",
    "forfeit": "gloating",
    "denied": "worried",
    "takes-a-horse": "gloating",
    "sees-one-off": "rest",
}


def mood_of(result: Result) -> Mood:
    """Return how a family looks with the Match standing so."""
    lead = result.legs.count(True) - result.legs.count(False)
    if result.won:
        return "defeated"
    if lead > 0:
        return "worried"
    if lead < 0:
        return "gloating"
    return "rest"


def family_face(view: View, mood: Mood) -> Portrait:
    assert view.match
    return Portrait("families", view.match.family, mood)


def _line(view: View, occasion: Occasion, number: int) -> str:
    """Return the family's line of that number, from 0, or nothing once it has run out of them."""
    assert view.match
    voices = toml_asset("voices")["families"]
    lines: list[str] = voices.get(view.match.family, voices["any-other"])[occasion]
    return lines[number] if number < len(lines) else ""


def _is_back(view: View) -> bool:
    """Whether the family has had an earlier year of this run, and so has used up its lines."""
    assert view.match
    return any(each.family == view.match.family for each in view.match.results[:-1])


def _speaker(view: View, mood: Mood, words: str) -> Speaker:
    return Speaker(family_face(view, mood), "" if _is_back(view) else words)


def season_number(view: View, turn: int) -> int:
    """Return the number of a week's season in its year, from 0."""
    year = view.rules.year
    return year.season_number(turn) % len(year.seasons) if year else 0


def greeting(view: View) -> Speaker:
    assert view.match
    return _speaker(view, "rest", view.match.holders.says.greeting)


def this_season(view: View, occasion: Occasion) -> Speaker:
    """Return the family at an occasion that comes once in a season at most."""
    return _speaker(view, MOODS[occasion], _line(view, occasion, season_number(view, view.turn)))


def this_year(view: View, occasion: Occasion) -> Speaker:
    """Return the family at an occasion that comes once in a year at most."""
    return _speaker(view, MOODS[occasion], _line(view, occasion, 0))


def beaten_to_a_cup(view: View, season: int) -> Speaker:
    """Return the family as it watches the stable being given the cup of that season."""
    return _speaker(view, "worried", _line(view, "behind-in-a-cup", season))


def beat_the_family(view: View, race: Race) -> bool:
    """Whether one of the stable's horses finished a race ahead of the family's champion."""
    assert view.match
    for number in race.latest.order:
        if number <= len(race.entrants):
            return race.place_of(number) is not None
        racer = race.racers[number - 1]
        if racer.side == view.match.holders.name and not racer.pacer:
            break
    return False


def when_denied(view: View) -> Speaker:
    """Return the family, just beaten to a card at a meet."""
    earlier = view.championship.deeds.get("denials", 1) - 1
    return _speaker(view, MOODS["denied"], _line(view, "denied", earlier))


def before_a_leg(view: View) -> Speaker:
    assert view.match
    result = view.match.result
    if result.won:
        number = LEGS
    elif result.lost:
        number = LEGS + 1
    else:
        number = len(result.legs)
    return _speaker(view, mood_of(result), _line(view, "before-a-leg", number))


def after_a_leg(view: View, after: Result) -> Speaker:
    """Return the family once a leg is settled. The rules have its words for the deciding one."""
    assert view.match
    says = view.match.holders.says
    if after.legs[-1]:
        lines = [_line(view, "lost-a-leg", 0), says.losing, _line(view, "lost-a-leg", 1)]
        mood: Mood = "defeated" if after.won else "worried"
    else:
        lines = [_line(view, "won-a-leg", 0), says.winning, _line(view, "won-a-leg", 1)]
        mood = "defeated" if after.won else "gloating"
    return _speaker(view, mood, lines[after.legs.count(after.legs[-1]) - 1])


def at_the_end(view: View) -> Speaker:
    """Return the family as it gives up the yard, or takes it."""
    if view.won:
        return _speaker(view, "defeated", _line(view, "gives-it-up", 0))
    return _speaker(view, "gloating", _line(view, "has-the-yard", 0))


def patron_at_the_end(patron: str, met: bool) -> Speaker:
    """Return a patron whose contract has been met or missed."""
    voices = toml_asset("voices")["patrons"]
    lines = voices.get(patron, voices["any-other"])
    if met:
        return Speaker(Portrait("patrons", patron, "pleased"), lines["met"])
    return Speaker(Portrait("patrons", patron, "cross"), lines["missed"])
