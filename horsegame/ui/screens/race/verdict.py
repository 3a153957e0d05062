"""Where a race was won or lost, and what settled first place."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted
from horsegame.ui.screens.race.account import Account
from horsegame.ui.screens.race.cards.account import CardAccount
from horsegame.ui.screens.race.cast import Cast, ours_in
from horsegame.ui.screens.race.panels import placings
from horsegame.ui.text_style import BAD, GOOD, estimate

HOPELESS = 0.05


def turning_point(chances: Sequence[float]) -> int:
    """The round that took the player furthest towards how it ended, counted from 1."""
    swings = [after - before for before, after in pairwise(chances)]
    return 1 + swings.index(max(swings) if chances[-1] else min(swings))


def where_it_turned(
    race: Race, rules: Rules, cast: Cast, chances: Sequence[float], width: int
) -> Text:
    """Say in which round a race with dice was won or lost, and what happened there."""
    won = bool(chances[-1])
    round_ = turning_point(chances)
    if max(chances) < HOPELESS:
        return Text.assemble(
            ("Lost at the entry desk: ", f"bold {BAD}"),
            f"your chance was never better than {max(0.01, max(chances)):.0%}.",
        )
    if min(chances) > 1 - HOPELESS:
        return Text.assemble(
            ("Won at the entry desk: ", f"bold {GOOD}"),
            f"your chance never fell below {min(0.99, min(chances)):.0%}.",
        )
    account = Account(race, round_, rules, cast)
    place = account.stretch.name.replace("The ", "the ", 1)
    before = estimate(chances[round_ - 1])
    after = chances[round_]
    swing = f"from {before} to {estimate(after)}" if 0 < after < 1 else f"from {before}"
    outcome = "Won" if won else "Lost"
    headline = f"{outcome} in round {round_}, at {place}, {swing}."
    # Whoever did most to bring it about: one of ours moving that way, or else a rival the other.
    way = 1 if won else -1
    ours = [n for n in placings(account.before) if n in ours_in(race)]
    ours = [n for n in ours if not account.before.standings[n - 1].out]
    rivals = [n for n in race.latest.order if n not in ours_in(race)][:2]
    movers = [n for n in ours if account.step(n) == way or account.run.standings[n - 1].out]
    movers += [n for n in rivals if account.step(n) == -way]
    cause = account.sentence((movers or ours)[0], width)
    return Text.assemble((headline, f"bold {GOOD if won else BAD}"), "\n", cause)


def ahead_from(race: Race) -> int:
    """The round from which the winner stayed ahead: of the field if it is ours, or else of ours."""
    winner = race.latest.order[0]
    ours = ours_in(race)
    round_ = len(race.rounds)
    while round_ > 1:
        order = race.after(round_ - 1).order
        if any(winner in ours or other in ours for other in order[: order.index(winner)]):
            break
        round_ -= 1
    return round_


def who_went_ahead(race: Race, rules: Rules, cast: Cast, width: int) -> Text:
    """Say when the winner of a race with cards went ahead for good, and how.

    It lays no blame, since the chance moves with the draw as much as with the riding.
    """
    winner = race.latest.order[0]
    ours = ours_in(race)
    account = CardAccount(race, ahead_from(race), rules, cast)
    place = account.stretch.name.replace("The ", "the ", 1)
    when = f"from round {account.round}, at {place}."
    name = cast.name(winner)
    if winner in ours:
        return Text.assemble(
            (f"{name} led {when}", f"bold {GOOD}"), "\n", account.sentence(winner, width)
        )
    best = next(number for number in account.before.order if number in ours)
    fell_back = account.step(best) < 0 or race.racers[winner - 1].pacer
    cause = account.sentence(best if fell_back else winner, width)
    return Text.assemble((f"{name} was ahead of you {when}", f"bold {BAD}"), "\n", cause)


def ambushes_on_ours(race: Race, rules: Rules, cast: Cast) -> str:
    """Say what bats, brigands and the like did to the player's mounts, if anything."""
    accounts = [Account(race, n, rules, cast) for n in range(1, len(race.rounds) + 1)]
    what = "spirit" if race.with_cards else "health"
    sentences = []
    for number in ours_in(race):
        taken = Counter[str]()
        for account in accounts:
            taken.update(account.ambushed(number))
        name = cast.name(number)
        sentences += [f"The {who} took {lost} {what} from {name}." for who, lost in taken.items()]
    return " ".join(sentences)


def at_the_line(race: Race, cast: Cast) -> str:
    """Say what settled first place."""
    winner, *others = race.latest.order
    name = cast.name(winner)
    if not others:
        return f"Only {name} finished."
    first, second = (race.latest.standings[n - 1] for n in (winner, others[0]))
    rival = cast.name(others[0])
    if lead := first.zone - second.zone:
        return f"{name} finished {counted(lead, 'zone')} clear of {rival}."
    level = f"{name} and {rival} finished in one zone"
    if first.total == second.total and race.with_cards:
        return f"{level} with the same total, and {name} had led going in."
    if first.total == second.total:
        return f"{level}, with nothing between them: {name} won the toss."
    if second.total is None:
        return f"{level}, but {rival} had no last total to show."
    return f"{level}; last totals {first.total:g} to {second.total:g}."
