"""The cups and the legs: who was entered, how it was ridden, and how it fell out."""

from collections.abc import Iterator

from attrs import evolve

from horsegame.engine.championship.match_view import LegShown
from horsegame.engine.model.words import counted, ordinal
from horsegame.engine.view import View
from horsegame.history import a_chance
from horsegame.inquiry.chance.forecast import Forecast
from horsegame.inquiry.chance.reasons import Position
from horsegame.inquiry.run.choices import choices_in
from horsegame.inquiry.run.moments import A_MISTAKE, OFF, Moment, exactly
from horsegame.inquiry.run.orders import Slip, slip_in, worth_of_winning
from horsegame.inquiry.run.record import row_before
from horsegame.inquiry.run.weeks import Swing, running_of
from horsegame.lab.findings import Figure

WORTH_A_MENTION = 0.005
A_HOWLER = 0.15
"""A slip is listed if it cost the first of these in the Match, or the second in its own race."""
A_CUP = 0.01
"""The least that winning a cup is worth. The model sees little in its purse, for a rich stable."""


def slip_in_a_cup(swing: Swing, forecast: Forecast) -> Moment | None:
    """Return the worst order in a week's cup, if it had a cup and one can be shown."""
    week = swing.week
    race = week.riding[0].before.race if week.riding else None
    if not race or not race.fixture.rule or not (slip := slip_in(week, forecast.rules)):
        return None
    worth = max(A_CUP, worth_of_winning(week, forecast))
    return _as_a_moment(slip, race.course.name, swing.before, worth)


def _as_a_moment(slip: Slip, about: str, before: float, worth: float) -> Moment | None:
    """Return a slip as a moment. `worth` is what winning its race adds to the Match's chance."""
    cost = Figure(*(each * worth for each in slip.cost))
    if cost.value <= 0 or (cost.value < WORTH_A_MENTION and slip.cost.value < A_HOWLER):
        return None
    turn = slip.step.before.turn
    left = a_chance(slip.left)
    better = a_chance(slip.left + slip.cost.value)
    return Moment(
        turn=turn,
        row=row_before(slip.step),
        at=turn + OFF,
        kind="choice",
        headline=slip.headline,
        story=f"That left it {left} of winning there, when it could have had {better}.",
        about=about,
        chosen=slip.chosen,
        before=before,
        after=max(0, before - cost.value),
        other=slip.other,
        cost=cost,
    )


class LegDay:
    """The week of a leg, while the Match is still to be decided."""

    def __init__(self, swing: Swing, leg: LegShown, forecast: Forecast) -> None:
        self.swing = swing
        self._leg = leg
        self._forecast = forecast
        self._view = View(swing.week.ready, forecast.rules)
        self._horse = swing.week.entered_for(leg)
        self._odds = self._odds_of(self._horse)
        self.as_it_began = self._with(self._horse, self._odds)
        """The chance of the Match, by the leg's own odds."""

    def _odds_of(self, horse: str) -> float:
        assert self._view.match
        return self._view.match.leg_chance(self._leg.number, horse)

    def _with(self, horse: str, odds: float) -> float:
        return self._forecast.as_a_leg_begins(self.swing.week.ready, horse, odds)

    @property
    def _which(self) -> str:
        return f"the {ordinal(self._leg.number)} leg"

    def moments(self) -> Iterator[Moment]:
        """Yield the week's dealings, the entry, any slip, and then the result."""
        week, _, after = self.swing
        yield from choices_in(week, self._forecast)
        whole = evolve(running_of(self.swing, self._forecast.rules), about=self._leg.name)
        if entry := self._entry(evolve(whole, kind="choice", at=week.turn + OFF, story="")):
            yield entry
        if not self._odds:
            return
        before = self.as_it_began
        worth = self._with(self._horse, 1) - self._with(self._horse, 0)
        slip = slip_in(week, self._forecast.rules) if self._horse else None
        if slip and (moment := _as_a_moment(slip, self._leg.name, before, worth)):
            yield moment
            before = moment.after
        won = self._was_won()
        who = self._view.nicknames[self._horse] if self._horse else "Your hands"
        verb = "won" if won else "lost"
        headline = f"{who} {verb} {self._which}, with {a_chance(self._odds)}"
        story = self._standing()
        yield evolve(
            whole,
            headline=headline,
            story=story,
            before=before,
            luck=exactly(after - before),
            went_well=won,
        )

    def _was_won(self) -> bool:
        return self._legs_after()[-1]

    def _legs_after(self) -> tuple[bool, ...]:
        run = self.swing.week.closed.championship
        assert run.match
        return (*run.past_matches, run.match.result)[self._forecast.year].legs

    def _standing(self) -> str:
        """Return a sentence that names the leg, and says how it left the Match."""
        legs = self._legs_after()
        if len(legs) == 1:
            left = "left you one up" if legs[0] else "left you one down"
        elif legs.count(True) == legs.count(False):
            left = "made it one leg each"
        else:
            left = "settled the Match"
        name = self._leg.name
        if self._leg.kind == "race":
            name = f"That race, {name},"
        elif self._leg.kind == "fight":
            name = "The fight"
        return f"{name} {left}."

    def _entry(self, moment: Moment) -> Moment | None:
        """Return the choice of who took the leg, if it was a mistake, nobody or the hands."""
        moment = evolve(moment, after=self.as_it_began)
        if self._leg.kind == "fight":
            hands = len([hand for hand in self._view.hands if not hand.out])
            if not hands:
                return evolve(moment, headline=f"You had no hands to fight {self._which}")
            headline = f"You took {counted(hands, 'hand')} to the fight"
            return evolve(moment, headline=headline, story=f"They had {a_chance(self._odds)}.")
        names = self._view.nicknames
        headline = f"You entered nobody for {self._which}"
        if self._horse:
            headline = f"You entered {names[self._horse]} for {self._which}"
        if better := self._better_horse():
            key, odds = better
            if (chance := self._with(key, odds)) - self.as_it_began >= A_MISTAKE:
                return evolve(
                    moment,
                    headline=headline,
                    story=f"{names[key]} would have had {a_chance(odds)} in it.",
                    before=chance,
                    other=f"Enter {names[key]}",
                    cost=exactly(chance - self.as_it_began),
                )
        return None if self._horse else evolve(moment, headline=headline)

    def _better_horse(self) -> tuple[str, float] | None:
        """Return any other horse that the model would have entered, and its own odds."""
        position = Position(self.swing.week.ready, self._forecast.rules)
        chances = {
            key: self._with(key, self._forecast.of_a_leg(position, self._leg, key))
            for key in (self._horse, *position.horses_free)
        }
        best = max(chances, key=chances.__getitem__)
        if chances[best] - chances[self._horse] < A_MISTAKE / 2:
            return None
        return best, self._odds_of(best)
