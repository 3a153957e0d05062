"""Writing each race into the form of those who ran, and forgetting those who have gone."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.race import Fixture, Race
from horsegame.engine.model.rivalry import CUPS_KEPT, Cup, Finish, Form, finish_of
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.cards.riding import deal_hands
from horsegame.engine.race.riding import ride_round


@frozen
class RaceRecorded(Event):
    finish: Finish

    def apply(self, state: State) -> State:
        finish = self.finish
        rivalry = state.championship.rivalry
        form = dict(rivalry.form)
        regulars = dict(rivalry.regulars)
        for finisher in finish.field:
            form[finisher.horse] = rivalry.form_of(finisher.horse).after(finish, finisher)
            if finisher.horse in regulars and finish.opponents_of(finisher):
                regulars[finisher.horse] = evolve(regulars[finisher.horse], met=True)
        cups = rivalry.cups
        if finish.cup:
            cup = Cup(finish.week, finish.course, finish.winner.horse, finish.winner.name)
            cups = (cup, *cups)[:CUPS_KEPT]
        rivalry = evolve(rivalry, regulars=regulars, form=_in_play(form, state), cups=cups)
        return state.with_championship(rivalry=rivalry)

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        finish = self.finish
        if any(finisher.ours for finisher in finish.field):
            return None
        return Narration(f"{finish.winner.name} won {finish.course} in your absence", news=20)


def _in_play(form: dict[str, Form], state: State) -> dict[str, Form]:
    """The form of those who may yet race or be spoken of, against the rivals who remain."""
    rivals = set(state.championship.rivalry.regulars)
    if match := state.championship.match:
        rivals.add(match.champion.id)
    kept = set(rivals)
    for horse in (*state.horses.values(), *state.stolen.values()):
        kept.update((horse.id, *horse.kin[:2]))
    return {
        key: evolve(each, against={r: record for r, record in each.against.items() if r in rivals})
        for key, each in form.items()
        if key in kept
    }


def is_a_cup(fixture: Fixture, rules: Rules) -> bool:
    return rules.cups is not None and fixture.id == rules.cups.grade


def recording(race: Race, state: State, rules: Rules) -> RaceRecorded:
    """The event that records a race which is over."""
    return RaceRecorded(finish_of(race, state.turn, is_a_cup(race.fixture, rules)))


def run_without_the_stable(fixture: Fixture, context: CommandContext) -> Race:
    """A race that the stable has not entered, ridden to the line."""
    race = Race(fixture, ())
    race = evolve(race, deal=deal_hands(race, context.rules, context.turn_dice))
    while not race.finished:
        run = ride_round(race, {}, context.rules, context.turn_dice)
        race = evolve(race, rounds=(*race.rounds, run))
    return race
