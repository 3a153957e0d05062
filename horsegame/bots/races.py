"""Which races are worth a bot's while."""

from horsegame.bots.valuation import a_renown, weeks_left
from horsegame.engine.assign import Assign
from horsegame.engine.model.horse import Job, Legs
from horsegame.engine.model.race import Fixture
from horsegame.engine.view import View
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.mounts import Mount

USUAL_LEGS, GIFTED_LEGS = Legs(18, 11, 10), Legs(19, 12, 11)
"""About what an untried mount turns out to have: any, and one from the racing dealer."""
A_WEEK_OFF, A_SECOND_RUNNER, FIT = 70, 60, 5
"""What a spare horse's rest is worth, what another entry must add, and the spirit to race on."""


def pace_of(mount: Mount) -> float:
    """Its racing stats as points of Movement, by a rough fit to `lab race`."""
    legs = mount.legs or (GIFTED_LEGS if mount.id.startswith("racing/") else USUAL_LEGS)
    return (
        legs.movement + (legs.dexterity - 10) / 3 + (legs.constitution - 10) / 8 - mount.exhaustion
    )


def _worths(fixture: Fixture, paces: list[tuple[Mount, float]], view: View) -> dict[str, float]:
    """Each entry's expected coins, with renown at its worth in the score."""
    rivals, worths = [rival.legs.movement for rival in fixture.rivals], {}
    par = 1.4 / (len(rivals) + 1) - 0.13 * sum(rivals) / len(rivals) - 0.12 * fixture.stakes
    glory = fixture.purse[0] * (1 + view.world.league / 2) + fixture.renown * a_renown(view)
    placed = 0.17 * sum(fixture.purse[1:]) - fixture.fee
    for mount, pace in paces:
        win = max(0.02, min(0.8, par + 0.13 * pace))
        worths[mount.id] = win * glory + placed
        if fixture.stakes:
            stake = (mount.points + 10) * view.rules.score.cash_divisor + 90 * weeks_left(view)
            worths[mount.id] -= (1 - win) * stake
    return worths


def best_entry(view: View, sports: Plan, keenness: float) -> Plan:
    """The race that gains most over the sports that its runners would miss, if any does."""
    paces = [(mount, pace_of(mount)) for mount in view.horses if mount.spirit >= FIT]
    missed, best, entry = view.week.worth_of_jobs(sports), 0.0, {}
    for fixture in view.races.fixtures:
        job, worths = Job("race", fixture.id), _worths(fixture, paces, view)
        gains = {k: keenness * w - max(A_WEEK_OFF, missed.get(k, 0)) for k, w in worths.items()}
        runners: Plan = {}
        for key in sorted(gains, key=gains.__getitem__, reverse=True):
            # Two of a stable take wins from each other, so the second must be well worth it.
            if gains[key] <= (A_SECOND_RUNNER if runners else best):
                break
            if not view.why_not(Assign({**runners, key: job})):
                runners[key] = job
        if runners:
            best, entry = max(gains[key] for key in runners), runners
    return entry
