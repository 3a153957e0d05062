"""What things are worth to the expert in one moment: its horses, its coins and its contract."""

from functools import cached_property
from itertools import accumulate
from math import sqrt

from horsegame.bots.expert.weights import Tuning
from horsegame.bots.valuation import best_of
from horsegame.engine.model.dice import chance_under
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.rules.championship import Demanded
from horsegame.engine.race.form import A_CONSTITUTION, A_SPRINT_SIDE, rating
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount

A_CHEAP_LESSON = 50
A_WEEK_OF_SPORT = 0.36
"""Coins, for the square of a horse's best attribute."""


class Outlook:
    def __init__(self, view: View, final: Fixture, tuning: Tuning) -> None:
        self.view = view
        self.final = final
        self.weights, self.likes = tuning.weights, tuning.likes
        self.weeks = view.championship.final.turn - view.turn if view.championship.final else 0
        """The weeks left to prepare in."""
        rich, over = self.weights.rich, view.balance - view.money.upkeep[1]
        scarcity = 2 * rich / (rich + max(over, -rich / 2))
        self.coin = scarcity * (
            1 if over < 0 else max(0.1, min(1, self.weeks / self.weights.horizon))
        )
        """A coin is worth more to a poor stable, and little with no time left to spend it."""
        gone = view.turn / max(1, view.turn + self.weeks)
        self.point = self.weights.point * (self.weights.early + (1 - self.weights.early) * gone)

    def speed(self, mount: Mount, view: View | None = None) -> float:
        """A horse's rating for the final, rested, with its surges counted."""
        racer, course = (
            (view or self.view).races.as_racer(mount.id, self.final, True),
            self.final.course,
        )
        surges = racer.knacks.surge * len(racer.knacks.surge_costs) / course.rounds
        heart = self.weights.surges * surges + self.weights.heart * sqrt(mount.max_spirit)
        return rating(racer, course, self.view.rules) + heart

    def gain_if(self, event: Event) -> float:
        """What an event would add to both hopes for the final, in Movement on the first."""
        view, shares = self.view.supposing(event), (1, self.weights.second)
        hopes = [
            mount for key in [*self.potentials][:2] for mount in self.view.horses if mount.id == key
        ]
        gains = (self.potential(mount, view) - self.potentials[mount.id] for mount in hopes)
        return sum(share * gain for share, gain in zip(shares, gains, strict=False))

    def gain_from(self, stat: str) -> float:
        """What a point of a stat adds to that rating."""
        if not (craft := self.view.rules.racecraft):
            return 0
        if stat in ATTRIBUTES:
            kinds = [craft.sections.get(section.kind) for section in self.final.course.sections]
            return kinds.count(stat) / len(kinds) / craft.points_an_edge
        return {"movement": 1, "dexterity": A_SPRINT_SIDE, "constitution": A_CONSTITUTION}[stat]

    def trainable(self, had: int, weeks: int) -> float:
        """The Movement that so many weeks of lessons would add, as far as it is counted on."""
        craft = self.view.rules.racecraft
        if not craft or "movement" not in craft.lessons:
            return 0
        lessons, then = craft.lessons["movement"], had + max(0, weeks) * min(1, self.weights.study)
        steps = zip(lessons.weeks, accumulate(lessons.weeks), strict=True)
        gains = sum(max(0, min(1, 1 + (then - end) / step)) for step, end in steps if end > had)
        return self.weights.potential * lessons.gain * gains * (weeks > 0)

    def potential(self, mount: Mount, supposed: View | None = None) -> float:
        view, had = supposed or self.view, mount.schooling.get("movement", 0)
        if mount.debut > view.turn + self.weeks:
            return 0
        weeks = self.weeks - 1 - max(0, mount.debut - view.turn)
        if any(mount.id == each.id for each in self.view.horses):
            weeks *= view.week.lesson_length(mount.id)
        return self.speed(mount, view) + self.trainable(had, weeks)

    @cached_property
    def potentials(self) -> dict[str, float]:
        """Each horse's potential, the best first."""
        found = {mount.id: self.potential(mount) for mount in self.view.horses}
        return dict(sorted(found.items(), key=lambda item: -item[1]))

    @property
    def best_potential(self) -> float:
        return next(iter(self.potentials.values()), 0)

    @property
    def best_hope(self) -> Mount | None:
        best = next(iter(self.potentials), "")
        return next((mount for mount in self.view.horses if mount.id == best), None)

    def hope(self, horse: str) -> float:
        """What a point of Movement on this horse is worth."""
        return self._hopes.get(horse, 0)

    @cached_property
    def _hopes(self) -> dict[str, float]:
        points = self.point, self.point * self.weights.second
        return dict(zip(self.potentials, points, strict=False))

    def a_week_from(self, mount: Mount) -> float:
        return A_WEEK_OF_SPORT * best_of(mount) ** 2

    def for_the_contract(self, demand: Demanded, count: float = 1) -> float:
        contract = self.view.contract
        if not contract or contract.demand != demand:
            return 0
        done = 0 if demand == "instalment" else contract.progress
        left, weeks = max(1, contract.target - done), contract.due - self.view.turn
        worth = self._at_stake * min(1, count / left) / (1 + weeks * self.weights.delay)
        if expected := (weeks + 1) * self.a_week_towards(demand):
            worth *= pow(min(2, 1 + left / expected), self.weights.hurry)
        return worth

    def a_week_towards(self, demand: Demanded) -> float:
        """What the stable can expect to do, of the demands that are met a little at a time."""
        horses = self.view.horses
        wins = sorted((chance_under(best_of(mount)) for mount in horses), reverse=True)
        meets = 0.62 * (sum(wins[:6]) + (len(wins) < 4))
        homebred = sum(bool(mount.generation) for mount in horses)
        rates = {
            "meets": meets,
            "big-meets": min(meets * 0.6, 1.6),
            "renown": meets * 1.9 + 1.2,
            "homebred-wins": 0.45 * (homebred + 0.7),
            "lessons": 0.6 * min(5, len(horses) + 0.5),
        }
        return rates.get(demand, 0)

    @cached_property
    def _at_stake(self) -> float:
        contract, weights = self.view.contract, self.weights
        return weights.contract * (weights.fatal if contract and contract.fatal else 1)

    @cached_property
    def a_coin(self) -> float:
        """What a coin is worth, counting any instalment that there is not yet enough for."""
        contract = self.view.contract
        short = contract and contract.progress < contract.target + 3 * self.view.money.upkeep[1]
        return self.coin + (self.for_the_contract("instalment") if short else 0)

    @cached_property
    def takings(self) -> float:
        """What the stable clears in a usual week."""
        earners = sorted((self.a_week_from(m) for m in self.view.horses if m.adult), reverse=True)
        return sum(earners[:6]) - self.view.money.upkeep[1]

    @cached_property
    def spare(self) -> float:
        """What can be spent, leaving the week's bill and what the contract will cost."""
        view, contract, owed = self.view, self.view.contract, 0.0
        if contract and contract.demand == "instalment":
            to_come = self.weights.saving * self.takings * (contract.due - view.turn)
            owed = max(0, contract.target - to_come)
        elif contract and contract.demand == "lessons":
            owed = A_CHEAP_LESSON * (contract.target - contract.progress)
        kept = view.money.upkeep[1] * self.weights.reserve if self.weeks else 0
        return view.balance - owed - kept
