"""One week run again on fresh dice, to tell what a plan was worth from how it fell out."""

from collections.abc import Mapping

from attrs import evolve

from horsegame.bots.autopilot import autopilot
from horsegame.bots.play import play_on
from horsegame.engine.assign import Assign
from horsegame.engine.game import decide
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.horse import Job
from horsegame.engine.model.state import State
from horsegame.inquiry.chance.forecast import Forecast
from horsegame.inquiry.evidence import Evidence
from horsegame.lab.findings import Figure

RERUNS = 12
PARTS = 1000
"""Evidence is in whole numbers, so a chance is counted in thousandths."""
A_SWING = 50
"""How far one week may move the chance, in those parts, although no rerun has shown it."""


def chances_after(jobs: Mapping[str, Job], ready: State, forecast: Forecast) -> list[float]:
    """Return the chance after each rerun of a week. Every plan meets the same dice."""
    chances = []
    for rerun in range(RERUNS):
        context = CommandContext(evolve(ready, seed=f"inquiry|{rerun}"), forecast.rules)
        decide(context, Assign(dict(jobs)))
        context.state = _without_looking_ahead(context.state)
        for _ in play_on(autopilot, context, ready.turn):
            pass
        chances.append(forecast.chance(context.state))
    return chances


def difference(these: list[float], those: list[float]) -> Figure:
    """Return how much higher the first chances are than the second, pair by pair."""
    gaps = (round(PARTS * (one - other)) for one, other in zip(these, those, strict=True))
    return Figure(*(each / PARTS for each in Evidence.of(gaps, A_SWING).figure))


def _without_looking_ahead(state: State) -> State:
    """Return the state with every rival riding as the head lad does, which is quick."""
    if not (race := state.race):
        return state
    rivals = tuple(
        evolve(rival, style="smart") if rival.style == "searching" else rival
        for rival in race.fixture.rivals
    )
    return evolve(state, race=evolve(race, fixture=evolve(race.fixture, rivals=rivals)))
