"""Everything that a player is told is coming: the game's own dates, and each mechanic's."""

from collections.abc import Iterator

from horsegame.engine.model.mechanic import mechanics_in
from horsegame.engine.model.notices import Notice
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.skirmish.expeditions import next_ruin
from horsegame.engine.stable.stud import old_champion_until
from horsegame.engine.views.jobs import decider_in
from horsegame.engine.views.mounts import nicknames_in


def notices_in(state: State, rules: Rules) -> list[Notice]:
    """Those that fall within the run, the soonest first."""
    if state.ending:
        return []
    notices = [
        *_big_races(state, rules),
        *(notice for mechanic in mechanics_in(rules) for notice in mechanic.notices(state)),
        *_dealers_calls(state, rules),
        *_about_the_yard(state, rules),
        *_about_the_horses(state, rules),
    ]
    if state.last_turn:
        if not decider_in(state, rules):
            notices.append(Notice(state.last_turn, "The last week", stress="strong"))
        notices = [notice for notice in notices if notice.week <= state.last_turn]
    return sorted(notices, key=lambda notice: notice.week)


def _big_races(state: State, rules: Rules) -> Iterator[Notice]:
    turn = state.turn
    if challenge := rules.challenge:
        week = turn + -turn % challenge.every
        yield Notice(week, rules.courses[challenge.course].name, "races", stress="gold", major=True)
    if year := rules.year:
        cup = year.season_at(turn).cup
        if cup and year.cup_turn(turn) >= turn:
            yield Notice(year.cup_turn(turn), cup, "races", stress="gold", major=True)


def _dealers_calls(state: State, rules: Rules) -> Iterator[Notice]:
    """The next call of each travelling dealer, which may be this week's."""
    for name, dealer in rules.market.dealers.items():
        if dealer.every == 1:
            continue
        week = dealer.next_call(state.turn)
        if week == state.turn:
            detail = f"The {name} dealer is at the Market this week only."
        else:
            detail = f"The {name} dealer calls in week {week}."
        yield Notice(week, f"The {name} dealer calls", "dealer", detail=detail, reminders=(week,))


def _about_the_yard(state: State, rules: Rules) -> Iterator[Notice]:
    if state.hands and next_ruin(state, rules) > state.turn:
        yield Notice(next_ruin(state, rules), "Word of a new ruin", "hands")
    if rules.stud:
        taken_until = max(state.turn, old_champion_until(state, rules))
        arrival = taken_until + 1 + -taken_until % rules.stud.season
        yield Notice(arrival, "A new champion at stud", "pen")
    for name, week in state.boons.items():
        yield Notice(week, f"{rules.boons[name].name} wears off")


def _about_the_horses(state: State, rules: Rules) -> Iterator[Notice]:
    names = nicknames_in(state, rules)
    for key, horse in state.horses.items():
        if horse.debut > state.turn:
            yield Notice(horse.debut, f"{names[key]} makes its debut", horse=key)
        elif horse.evolves > state.turn and not rules.learning:
            yield Notice(horse.evolves, f"{names[key]} may evolve", horse=key)
