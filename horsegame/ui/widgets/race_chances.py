"""Each horse's chance in a race: the head lad's guess at once, and a simulation soon after."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from rich.text import Text
from textual.message import Message
from textual.widget import Widget
from textual.worker import get_current_worker

from horsegame.engine.model.race import FINAL, Fixture
from horsegame.engine.view import View
from horsegame.engine.views.entries import RaceProspect
from horsegame.engine.views.mounts import Mount
from horsegame.ui.text_style import DIM, GOOD, estimate
from horsegame.ui.widgets.tracking import depend_on, tracked

PAUSE = 0.25
"""Seconds before simulating, which would otherwise slow the drawing of a new screen."""
HOPELESS = 0.005
LIKELY = 0.5

Simulation = Callable[[], RaceProspect]


class Known(NamedTuple):
    guesses: dict[str, dict[str, RaceProspect]]
    simulated: dict[tuple[str, str], RaceProspect]


_known = WeakKeyDictionary[View, Known]()
"""What has been worked out for each view. Pages share it, so a chance reads the same on each."""


def _has_hope(fixture: Fixture, guess: RaceProspect) -> bool:
    """Whether a chance is worth simulating. A guess knows little of cards or surges."""
    return guess.win > HOPELESS or bool(fixture.paces) or fixture.id == FINAL


def _simulated(view: View, fixture: Fixture, horse: str, guess: RaceProspect) -> RaceProspect:
    """A horse's prospect by simulation. For a leg that is still to come, the horse is rested."""
    if view.match and (leg := view.match.leg_run_as(fixture)):
        win = view.match.race_chance(leg.number, horse)
        return guess._replace(win=win, placed=win)
    return view.races.simulated_prospect(fixture, horse)


class RaceChances(Widget):
    """An unseen widget that gives chances. What showed a guess is redrawn once that is bettered."""

    DEFAULT_CSS = "RaceChances { display: none; }"

    _simulations = tracked(0)

    class Simulated(Message):
        """Some guesses have been replaced."""

    def __init__(self) -> None:
        super().__init__()
        self._wanted: dict[tuple[View, str, str], Simulation] = {}

    def guess(self, view: View, fixture: Fixture, mount: Mount) -> RaceProspect:
        """Return the head lad's guess, and set no simulation going."""
        guesses = _known.setdefault(view, Known({}, {})).guesses
        if fixture.id not in guesses:
            guesses[fixture.id] = view.races.race_prospects(fixture)
        return guesses[fixture.id][mount.id]

    def prospect(self, view: View, fixture: Fixture, mount: Mount) -> RaceProspect:
        """Return the simulated chance if there is one. Otherwise ask for it, and give the guess."""
        guess = self.guess(view, fixture, mount)
        if simulated := _known[view].simulated.get((fixture.id, mount.id)):
            return simulated
        if _has_hope(fixture, guess):
            simulate = partial(_simulated, view, fixture, mount.id, guess)
            self._want(view, fixture.id, mount.id, simulate)
        return guess

    def is_awaited(self, view: View, fixture: Fixture, mount: Mount) -> bool:
        """Whether there is only a guess so far, and one too poor to show.

        A guess knows nothing of surges or of well-played cards.
        """
        self.prospect(view, fixture, mount)
        is_simulated = (fixture.id, mount.id) in _known[view].simulated
        return not is_simulated and (fixture.id == FINAL or bool(fixture.paces))

    def _want(self, view: View, race: str, horse: str, simulate: Simulation) -> None:
        """Have a chance simulated soon, and whoever is asking for it redrawn then."""
        depend_on(self._simulations)
        if self.is_attached:
            if not self._wanted:
                self.set_timer(PAUSE, self._start)
            self._wanted[view, race, horse] = simulate

    def text(self, view: View, fixture: Fixture, mount: Mount) -> Text:
        """Return a chance as shown: a guess at dice with a ~, and dim for an untried mount."""
        odds = self.prospect(view, fixture, mount)
        win = odds.win
        simulated = (fixture.id, mount.id) in _known[view].simulated
        guessed = _has_hope(fixture, odds) and not simulated
        if self.is_awaited(view, fixture, mount):
            return Text("…", DIM)
        figure = f"~{estimate(win).strip('<>')}" if guessed else estimate(win)
        if not mount.legs:
            return Text(figure, DIM)
        return Text(figure, GOOD if win >= LIKELY else "")

    def _start(self) -> None:
        wanted = self._wanted
        self._wanted = {}
        if wanted and self.screen.is_current:
            self.run_worker(partial(self._simulate, wanted), thread=True, exclusive=True)

    def _simulate(self, wanted: dict[tuple[View, str, str], Simulation]) -> None:
        latest, _, _ = next(reversed(wanted))
        worker = get_current_worker()
        for (view, race, horse), simulate in wanted.items():
            if view is latest and not worker.is_cancelled:
                _known[view].simulated[race, horse] = simulate()
        self.post_message(self.Simulated())

    def on_race_chances_simulated(self) -> None:
        self._simulations += 1
