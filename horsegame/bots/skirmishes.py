"""A careful way through raids and ruins, for the bots and for auto-explore."""

from collections.abc import Iterator

from horsegame.engine.model.commands import Command
from horsegame.engine.skirmish.commands import BackOff, FightOn, Retreat, Stand
from horsegame.engine.skirmish.expeditions import Explore, GoHome
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.raids import Hide, PayOff
from horsegame.engine.view import View
from horsegame.engine.views.skirmish import fight_odds

TROUBLE = ("facing", "fighting", "exploring")
SAFE = 0.95
WORTH_FIGHTING = 0.75
HOPELESS = 0.25
RUNS = 40


def careful_steps(view: View) -> Iterator[Command]:
    """What to do, best first. The last can always be done."""
    combat = combat_in(view.rules)
    if fight := view.trouble.fight:
        fallen = any(fighter.out for fighter in fight.fighters[: fight.ours])
        yield Retreat() if fallen and fight_odds(fight, combat, RUNS).win < HOPELESS else FightOn()
    elif view.trouble.encounter:
        fight = view.trouble.line_up(Stand())
        if fight.ours and fight_odds(fight, combat, RUNS).win >= WORTH_FIGHTING:
            yield Stand()
        # A toll is worth paying if it is less than the week's work that hiding would cost.
        if (view.trouble.encounter.toll or 0) < 60 * len(view.horses):
            yield PayOff()
        yield from (BackOff(), Hide(), Stand())
    elif trip := view.expedition:
        party = [hand for hand in view.hands if hand.id in trip.party]
        left = sum(hand.power - hand.tally for hand in party if not hand.out)
        if trip.unopened and 2 * left > sum(hand.strength + hand.skill for hand in party):
            yield Explore(trip.unopened[0])
        yield GoHome()


def careful_step(view: View) -> Command:
    return next(command for command in careful_steps(view) if not view.why_not(command))


def needs_a_decision(view: View) -> bool:
    """Whether a player who has left the exploring to `careful_step` should be asked."""
    if fight := view.trouble.fight:
        return any(fighter.out for fighter in fight.fighters[: fight.ours])
    if not view.trouble.encounter:
        return False
    line_up = view.trouble.line_up(Stand())
    return bool(line_up.ours) and fight_odds(line_up, combat_in(view.rules), RUNS).win < SAFE
