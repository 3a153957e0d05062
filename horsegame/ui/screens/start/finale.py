"""How a Championship ended, as a scene, before the reckoning."""

from rich.text import Text

from horsegame.engine.model.race import FINAL, Race
from horsegame.engine.model.state import Ending
from horsegame.engine.model.words import counted, ordinal
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.finale import paint_eviction, paint_triumph
from horsegame.ui.assets import toml_asset
from horsegame.ui.text_style import BAD, DIM, TITLE, stacked
from horsegame.ui.widgets.scene import Scene


def _deciding_race(view: View) -> Race | None:
    """Return the last race, if the run was won or lost in it."""
    if view.race and view.ending in ("won", "beaten"):
        return view.race.race
    return None


def horses_by_glory(view: View) -> list[Mount]:
    """Return the horses by their places in the deciding race, and then by their points."""
    places = {}
    if race := _deciding_race(view):
        for n, racer in enumerate(race.entrants, 1):
            places[racer.horse] = race.place_of(n) or 99
    return sorted(view.horses, key=lambda mount: (places.get(mount.id, 100), -mount.points))


def paint_ending(width: int, height: int, view: View, tick: int = 0) -> Canvas:
    horses = horses_by_glory(view)
    if view.won or view.ending == "time":
        return paint_triumph(width, height, horses, tick)
    return paint_eviction(width, height, horses, view.season, tick)


def finale(view: View) -> Scene:
    how = view.ending or "time"
    title = (
        Text(f"{view.ending_in_words}.".upper(), TITLE)
        if how == "won"
        else Text(f"{view.ending_in_words}.", f"bold {BAD}")
    )
    deeds = ("races", "race"), ("cups", "cup"), ("contracts", "contract"), ("foals", "foal")
    done = [
        counted(view.championship.deeds[deed], noun)
        for deed, noun in deeds
        if view.championship.deeds.get(deed)
    ]
    tally = Text(
        f"To show for {counted(view.turn, 'week')}: {', '.join(done) or 'experience'}.", DIM
    )
    words = stacked(title, f"{_the_final(view)}{_last_words(how, view.holders)}", tally)
    return Scene(lambda w, h, tick: paint_ending(w, h, view, tick), words, "The reckoning ▶")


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
