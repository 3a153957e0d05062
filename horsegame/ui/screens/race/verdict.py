"""The roll that decided a race."""

from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.ui.screens.race.commentary import racer_name, track_of

CHECK_NAMES = {"snag": "the thorns", "shortcut": "the shortcut", "squeeze": "the squeeze"}


def verdict(race: Race, rules: Rules) -> str:
    winner, *others = race.latest.order
    if not others:
        return f"Decided by staying in it: only {racer_name(race.racers[winner - 1])} finished."
    second, last = others[0], len(race.rounds)

    def lead(rounds: int) -> int:
        standings = race.after(rounds).standings
        return standings[winner - 1].zone - standings[second - 1].zone

    if not lead(last):
        totals = [race.latest.standings[n - 1].total for n in (winner, second)]
        tie = ", and won the roll-off" if totals[0] == totals[1] else ""
        theirs = _roll(race, second, last)
        return f"Decided at the line: {_roll(race, winner, last)}{tie}; {theirs}."
    turning = max((rounds + 1 for rounds in range(last) if lead(rounds) <= 0), default=0)
    if not turning:
        name = racer_name(race.racers[winner - 1])
        return f"Decided at the start: {name} began ahead, and was never caught."
    before, after = (race.after(n).standings[winner - 1].zone for n in (turning - 1, turning))
    who, how, other = (winner, "drew clear of", second)
    if after <= before:
        who, how, other = (second, "fell behind", winner)
    place = track_of(race, rules).stretches[turning - 1].name
    outcome = f"{how} {racer_name(race.racers[other - 1])}"
    return f"Decided in round {turning}, {place}: {_roll(race, who, turning)}, and {outcome}."


def _roll(race: Race, number: int, rounds: int) -> str:
    run, name = race.after(rounds), racer_name(race.racers[number - 1])
    standing = run.standings[number - 1]
    for beat in reversed(run.beats):
        decisive = beat.kind == "shortcut" or not beat.ok
        if beat.who == number and beat.kind in CHECK_NAMES and decisive:
            check = CHECK_NAMES[beat.kind]
            return f"{name} rolled {beat.roll} at {check}, needing {beat.need} or under"
    if not standing.rolls:
        return f"{name} kept to its {standing.total or 0:g}"
    rolls = "+".join(map(str, standing.rolls))
    name += " surged and" * standing.surged
    return f"{name} rolled {rolls} for a total of {standing.total or 0:g}"
