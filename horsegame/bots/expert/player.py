"""The expert: the strongest player of a Championship."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from horsegame.bots.expert.choosing import best_answer
from horsegame.bots.expert.dealing import dealings
from horsegame.bots.expert.jobs import best_jobs
from horsegame.bots.expert.outlook import Outlook
from horsegame.bots.expert.riding import ride
from horsegame.bots.expert.ruins import in_trouble, party, staffing
from horsegame.bots.expert.weights import Tuning, searched_tuning
from horsegame.bots.skirmishes import TROUBLE
from horsegame.bots.trainer import sensible
from horsegame.bots.valuation import promise
from horsegame.engine.assign import Assign
from horsegame.engine.deciding import Decide
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.commands import Command
from horsegame.engine.model.dice import Dice
from horsegame.engine.race.commands import ClaimPrize, Ride
from horsegame.engine.skirmish.raids import PayRansom
from horsegame.engine.stable.dealers import Sell
from horsegame.engine.view import View
from horsegame.engine.views.card_race import CardRaceView
from horsegame.engine.week import EndWeek

Skill = Literal["planning", "drafting", "riding"]


@frozen
class Expert:
    barred: Skill | None = None
    """A skill that it does without, to measure what that skill is worth."""
    tuning: Tuning | None = None
    """In place of its own, while searching."""

    def __call__(self, view: View, dice: Dice) -> Command:
        if not (view.rules.mortgage and view.rules.year):
            return sensible(view, dice)  # With no final, there is nothing to be expert at.
        tuning = self.tuning or searched_tuning()
        if view.phase == "racing" and view.race:
            if self.barred == "riding":
                return Ride(view.race.advice())
            if isinstance(view.race, CardRaceView):
                return Ride(view.race.best_guess())
            return ride(view, view.race, tuning.weights)
        final = view.championship.final
        assert final
        outlook = Outlook(view, final.fixture, tuning)
        return next(idea for idea in self._ideas(outlook, dice) if not view.why_not(idea))

    def _ideas(self, outlook: Outlook, dice: Dice) -> Iterator[Command]:
        view = outlook.view
        for mount in sorted(view.choices, key=lambda each: -promise(each, view)):
            yield from (PickHorse(mount.id), ClaimPrize(mount.id), ClaimPrize(mount.id, sell=True))
        if question := view.question:
            if question.hand and self.barred == "drafting":
                yield Decide(dice.d(len(question.hand.cards)) - 1)
            yield Decide(best_answer(question, outlook))
        if view.phase in TROUBLE:
            yield from in_trouble(view, outlook.weights.bold)
        yield from self._in_the_stable(outlook)

    def _in_the_stable(self, outlook: Outlook) -> Iterator[Command]:
        view = outlook.view
        last_chance = (
            view.rules.debt and view.money.turns_in_debt + 1 >= view.rules.debt.forecloses_after
        )
        if last_chance and view.balance < 0 and len(view.horses) > 1:
            yield Sell(list(outlook.potentials)[-1])
        yield from (PayRansom(held.mount.id) for held in view.stolen)
        yield from dealings(outlook)
        yield from staffing(outlook)
        jobs = view.suggested_jobs() if self.barred == "planning" else best_jobs(outlook)
        yield from (Assign(jobs, party(outlook)), Assign(jobs), EndWeek())
