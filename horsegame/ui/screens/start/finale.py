"""How a Championship ended, as a scene, before the reckoning."""

from collections.abc import Iterator

from rich.text import Text

from horsegame.engine.championship.match_view import MatchView
from horsegame.engine.model.race import FINAL, Race
from horsegame.engine.model.state import Ending
from horsegame.engine.model.words import counted, ordinal
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.history import leg_in_words, leg_winners
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.finale import paint_eviction, paint_triumph
from horsegame.ui.art.speaker import Speaker
from horsegame.ui.assets import toml_asset
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, TITLE, stacked, wrapped
from horsegame.ui.widgets.decks import glance, move_names
from horsegame.ui.widgets.scene import Scene
from horsegame.ui.widgets.voices import at_the_end, family_face

ROOM_FOR_DECKS = 100
"""On a narrower screen, their rows are needed for the family's face."""


def _deciding_race(view: View) -> Race | None:
    """Return the last race, if a run with a single final was won or lost in it."""
    if view.race and not view.match and view.ending in ("won", "beaten"):
        return view.race.race
    return None


def horses_by_glory(view: View) -> list[Mount]:
    """Return the horses that won legs, or that were placed in the final, and then the rest."""
    places = {mount.id: n for n, mount in enumerate(reversed(leg_winners(view)))}
    if race := _deciding_race(view):
        for n, racer in enumerate(race.entrants, 1):
            places[racer.horse] = race.place_of(n) or 99
    return sorted(view.horses, key=lambda mount: (places.get(mount.id, 100), -mount.points))


def paint_ending(
    width: int, height: int, view: View, tick: int = 0, speaker: Speaker | None = None
) -> Canvas:
    """Paint the stable's triumph or its eviction, with whatever its family brings to either."""
    horses = horses_by_glory(view)
    family = family_face(view, "rest") if view.match else None
    if view.won:
        keepsake = family.prop("keepsake") if family else None
        return paint_triumph(width, height, horses, tick, view.season, speaker, keepsake)
    if view.ending == "time":
        return paint_triumph(width, height, horses, tick)
    fixture = family.prop("fixture") if family else None
    return paint_eviction(width, height, horses, view.season, tick, speaker, fixture)


def finale(view: View) -> Scene:
    speaker = at_the_end(view) if view.match else None
    return Scene(
        lambda width, height, tick: paint_ending(width, height, view, tick, speaker),
        lambda width: _caption(view, width),
        "The reckoning ▶",
    )


def _caption(view: View, width: int) -> Text:
    how = view.ending or "time"
    if how == "won":
        title = Text(f"{view.ending_in_words}.".upper(), TITLE)
    else:
        title = Text(f"{view.ending_in_words}.", f"bold {BAD}")
    rows = [title, Text(f"{_the_final(view)}{_last_words(how, view.holders)}")]
    if view.match and view.match.result.legs:
        rows += _the_match(view.match, view, width)
    else:
        rows.append(_tally(view))
    return stacked(*rows)


def _tally(view: View) -> Text:
    nouns = {"races": "race", "cups": "cup", "contracts": "contract", "foals": "foal"}
    deeds = view.championship.deeds
    done = [counted(deeds[deed], noun) for deed, noun in nouns.items() if deeds.get(deed)]
    return Text(
        f"To show for {counted(view.turn, 'week')}: {', '.join(done) or 'experience'}.", DIM
    )


def _the_match(match: MatchView, view: View, width: int) -> Iterator[Text]:
    """Yield each leg, with its winner's deck on a wide screen, and what the Lake was worth."""
    result = match.result
    winners = {mount.id: mount for mount in leg_winners(view)}
    for leg in match.legs:
        if leg.won is None:
            continue
        mark = Text("★ ", GOOD) if leg.won else Text("× ", BAD)
        yield Text.assemble(mark, (f"{leg.name}: ", "bold"), leg_in_words(leg, view))
        if leg.horse in winners and width >= ROOM_FOR_DECKS:
            deck = winners[leg.horse].deck
            yield from wrapped(Text.assemble("  ", move_names(deck) or glance(deck)), width, 2)
    lake = match.legs[-1]
    if result.swept:
        yield Text(f"A clean sweep, and they hand over {match.champion.name} as well.", GOLD)
    elif result.lost and lake.won:
        yield Text(f"{view.nicknames.get(lake.horse, lake.horse_name)} stays yours.", GOLD)


def _last_words(ending: Ending, holders: str) -> str:
    """What is said as a run ends. Some who hold a mortgage have words of their own."""
    written = toml_asset("last-words")
    words: str = (written["anybody"] | written.get(holders, {})).get(ending, "")
    return words.format(holders=holders)


def _the_final(view: View) -> str:
    race = _deciding_race(view)
    if not (race and race.fixture.id == FINAL):
        return ""
    placed = [(race.place_of(n), racer) for n, racer in enumerate(race.entrants, 1)]
    place, racer = min(placed, key=lambda each: each[0] or len(race.racers) + 1)
    if place == 1:
        how = "first"
    elif place:
        how = ordinal(place)
    else:
        how = "by cart"
    return f"{view.nicknames.get(racer.horse, racer.name)} comes home {how}. "
