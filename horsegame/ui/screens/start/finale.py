"""How a Championship ended, as a scene, before the reckoning."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.model.words import counted, ordinal
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.view import View
from horsegame.engine.week import ENDINGS
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.finale import paint_eviction, paint_triumph
from horsegame.ui.text_style import BAD, DIM, TITLE, stacked
from horsegame.ui.widgets.page import Page, back_button
from horsegame.ui.widgets.picture import Picture, TextView

FRAME = 1 / 8
LAST_WORDS = {
    "won": "The elder Bronzewind tears the mortgage across, and then, being thorough, again. "
    "The head lad has something in his eye. The yard is yours.",
    "beaten": "The Bronzewinds are very gracious about it, which is worse. They have brought their "
    "own planks.",
    "shut-out": "The stewards are sorry, but your name is not on the list. You can hear the race "
    "from here.",
    "struck-out": "The patrons have all remembered other appointments. The bailiff has not.",
    "foreclosed": "A man from the bank has counted the buckets, and taken the good one.",
    "broke": "It is very quiet. There is nothing left to muck out, and the head lad misses it.",
}


def horses_by_glory(view: View) -> list[Mount]:
    """Whoever ran best in the last race comes first, if that was the final."""
    race = view.race.race if view.race and view.ending in ("won", "beaten") else None
    places = (
        {r.horse: race.place_of(n) or 99 for n, r in enumerate(race.entrants, 1)} if race else {}
    )
    return sorted(view.horses, key=lambda mount: (places.get(mount.id, 100), -mount.points))


def paint_ending(width: int, height: int, view: View, tick: int = 0) -> Canvas:
    horses = horses_by_glory(view)
    if view.won or view.ending == "time":
        return paint_triumph(width, height, horses, tick)
    return paint_eviction(width, height, horses, view.season, tick)


class FinaleScreen(Page):
    BINDINGS = [Binding("enter,escape,space", "back", "the reckoning")]

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view, self._tick = view, 0
        self._scene = Picture(lambda width, height: paint_ending(width, height, view, self._tick))

    def body(self) -> ComposeResult:
        yield self._scene
        yield TextView(self._write, id="last-words")

    def buttons(self) -> ComposeResult:
        yield back_button("The reckoning ▶", main=True)

    def on_mount(self) -> None:
        self.start_animation(FRAME, self._frame)

    def _frame(self) -> None:
        if self.is_active:
            self._tick += 1
            self._scene.redraw()

    def _write(self, width: int) -> Text:
        view, how = self._view, self._view.ending or "time"
        title = Text(f"{ENDINGS[how]}.".upper() if how == "won" else f"{ENDINGS[how]}.")
        title.stylize(TITLE if how == "won" else f"bold {BAD}")
        deeds = ("races", "race"), ("cups", "cup"), ("contracts", "contract"), ("foals", "foal")
        done = [counted(view.deeds[deed], noun) for deed, noun in deeds if view.deeds.get(deed)]
        tally = Text(
            f"To show for {counted(view.turn, 'week')}: {', '.join(done) or 'experience'}.", DIM
        )
        return stacked(title, f"{self._the_final()}{LAST_WORDS.get(how, '')}", tally)

    def _the_final(self) -> str:
        view = self._view
        if not (
            view.ending in ("won", "beaten") and view.race and view.race.race.fixture.id == "final"
        ):
            return ""
        race = view.race.race
        placed = [(race.place_of(n), racer) for n, racer in enumerate(race.entrants, 1)]
        place, racer = min(placed, key=lambda each: each[0] or len(race.racers) + 1)
        how = "first" if place == 1 else ordinal(place) if place else "by cart"
        return f"{racer.name} comes home {how}. "
