"""The expert: the strongest player of a Championship."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from horsegame.bots.autopilot import autopilot
from horsegame.bots.expert.choosing import best_answer
from horsegame.bots.expert.dealing import dealings, worth_of_newcomer
from horsegame.bots.expert.jobs import best_jobs
from horsegame.bots.expert.outlook import Outlook, Prospect
from horsegame.bots.expert.ruins import in_trouble, party, staffing
from horsegame.bots.expert.strength import Judge
from horsegame.bots.skirmishes import TROUBLE
from horsegame.bots.trainer import sensible
from horsegame.engine.assign import Assign
from horsegame.engine.deciding import Decide
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.commands import Command
from horsegame.engine.model.dice import Dice
from horsegame.engine.race.commands import Ride
from horsegame.engine.view import View
from horsegame.engine.views.card_race import CardRaceView
from horsegame.engine.week import EndWeek

Blindness = Literal["wrong-family", "numbers-alone"]
CARE_IN_A_LEG = 8
"""How many times more futures it looks at, in a leg that could decide the Match."""


@frozen
class Expert:
    blindness: Blindness | None = None
    """A mistake that it makes all year, to measure what that mistake costs."""

    def __call__(self, view: View, dice: Dice) -> Command:
        if not view.match:  # With no Match, there is nothing to be expert at.
            return autopilot(view, dice) if view.rules.mortgage else sensible(view, dice)
        if view.phase == "racing" and isinstance(view.race, CardRaceView):
            result = view.match.result
            it_counts = view.match.this_week and not (result.won or result.lost)
            return Ride(view.race.best_guess(CARE_IN_A_LEG if it_counts else 1))
        outlook = Outlook(view, self._judge(view, view.match.family))
        return next(idea for idea in _ideas(outlook) if not view.why_not(idea))

    def _judge(self, view: View, family: str) -> Judge:
        # It finds out its mistake once the Match has begun.
        if self.blindness == "wrong-family" and view.match and not view.match.this_week:
            families = list(view.rules.families)
            family = families[families.index(family) - 1]
        return Judge(family, view.rules, numbers_alone=self.blindness == "numbers-alone")


def _ideas(outlook: Outlook) -> Iterator[Command]:
    """What to do, best first. One of them can always be done."""
    view = outlook.view
    if view.phase == "choosing":
        best = max(view.choices, key=lambda mount: worth_of_newcomer(Prospect.of(mount), outlook))
        yield PickHorse(best.id)
    if question := view.question:
        yield from (best_answer(question, outlook), Decide(question.advised))
    if view.phase in TROUBLE:
        yield from in_trouble(outlook)
    if view.phase != "stable":
        yield autopilot(view, Dice(""))
    yield from staffing(outlook)
    yield from dealings(outlook)
    jobs = best_jobs(outlook)
    yield from (Assign(jobs, party(outlook)), Assign(jobs), EndWeek())
