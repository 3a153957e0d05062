"""The expert: the strongest player of a Championship."""

from attrs import frozen

from horsegame.bots.autopilot import autopilot
from horsegame.bots.trainer import sensible
from horsegame.engine.model.commands import Command
from horsegame.engine.model.dice import Dice
from horsegame.engine.race.commands import Ride
from horsegame.engine.view import View
from horsegame.engine.views.card_race import CardRaceView


@frozen
class Expert:
    def __call__(self, view: View, dice: Dice) -> Command:
        if not view.match:
            return sensible(view, dice)  # With no Match, there is nothing to be expert at.
        if view.phase == "racing" and isinstance(view.race, CardRaceView):
            return Ride(view.race.best_guess())
        return autopilot(view, dice)
