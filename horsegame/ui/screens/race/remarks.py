"""What is true of a round, for the commentator to choose from. The most telling comes first."""

from collections.abc import Iterator

from horsegame.ui.screens.race.account import Account
from horsegame.ui.screens.race.cast import champion_in, ours_in
from horsegame.ui.screens.race.phrasebook import Remark, remark

A_CROWD = 4
"""The fewest runners that can be called bunched or strung out, or have one that is last."""
STRUNG_OUT = 3
"""The zones from first to last."""


def at_the_off(account: Account) -> Iterator[Remark]:
    """How the race begins."""
    race, cast, before = account.race, account.cast, account.before
    if race.is_final:
        yield remark("final-off")
    elif cast.twist:
        yield remark("twist-off", thing=cast.twist)
    elif before.standings[before.order[0] - 1].zone > 0:
        yield remark("head-start", a=cast.name(before.order[0]))
    else:
        if champion := champion_in(race):
            family = race.racers[champion - 1].side
            yield remark(f"off-with-{family.lower().replace(' ', '-')}")
        yield remark("off")


def into_the_last_round(account: Account) -> Iterator[Remark]:
    """How things stand with one round to go."""
    if account.race.is_final:
        yield remark("final-round")
        return
    before = account.before
    if best := _best_of_ours(account, before.order):
        behind = before.standings[before.order[0] - 1].zone - before.standings[best - 1].zone
        if best == before.order[0]:
            topic = "last-round-ahead"
        elif behind <= 1:
            topic = "last-round-close"
        else:
            topic = "last-round-adrift"
        yield remark(topic, a=account.cast.name(best))
    yield remark("last-round")


def of_the_paces(account: Account) -> Iterator[Remark]:
    """Any of the player's riders that sprints or eases."""
    for number in ours_in(account.race):
        standing = account.run.standings[number - 1]
        if standing.pace in ("sprint", "ease") and not standing.out:
            yield remark(standing.pace, a=account.cast.name(number))


def of_the_section(account: Account) -> Iterator[Remark]:
    """Where the round is run."""
    yield remark(f"at-{account.stretch.kind}")
    yield remark("section")


def of_the_running(account: Account) -> Iterator[Remark]:
    """How a round has left the lead, the player's runners and the field."""
    name, order = account.cast.name, account.run.order
    first = order[0]
    if len(order) == 1:
        yield remark("alone", a=name(first))
        return
    zones = [account.run.standings[number - 1].zone for number in order]
    led = account.before.order[0]
    if account.round == 1:
        yield remark("early-lead", a=name(first), b=name(order[1]))
    elif first != led:
        yield remark("takes-lead", a=name(first), b=name(led))
    elif zones[0] == zones[1]:
        yield remark("keeps-lead", a=name(first), b=name(order[1]))
    if zones[0] > zones[1]:
        yield remark("clear-lead", a=name(first), b=name(order[1]))
    for number in ours_in(account.race):
        if number in order[1:]:
            yield from _of_a_chaser(account, number)
    if account.race.racers[first - 1].pacer:
        yield remark("pacer-leads", a=name(first))
    if len(order) >= A_CROWD and zones[0] - zones[-1] <= 1:
        yield remark("bunched", a=name(first))
    if len(order) >= A_CROWD and zones[0] - zones[-1] >= STRUNG_OUT:
        yield remark("strung-out", a=name(first), b=name(order[-1]))


def _of_a_chaser(account: Account, number: int) -> Iterator[Remark]:
    name, order = account.cast.name, account.run.order
    is_last = len(order) >= A_CROWD and number == order[-1]
    if account.step(number) > 0:
        yield remark("gains", a=name(number))
    elif account.step(number) < 0:
        yield remark("fades", a=name(number))
    elif number != order[-1]:
        yield remark("holds", a=name(number))
    if number == order[1]:
        yield remark("second", a=name(number), b=name(order[0]))
    if is_last:
        yield remark("last", a=name(number))


def of_the_winner(account: Account) -> Iterator[Remark]:
    """Who has won, and how."""
    race, cast, order = account.race, account.cast, account.run.order
    winner = order[0]
    a = cast.name(winner)
    if race.is_final:
        yield remark("final-won" if winner in ours_in(race) else "final-lost", a=a)
        return
    earlier = [run.order for run in race.rounds[:-1]]
    if any(len(each) >= A_CROWD and each[-1] == winner for each in earlier):
        yield remark("wins-from-last", a=a)
    if earlier and all(each[0] == winner for each in earlier):
        yield remark("wins-all-the-way", a=a)
    if earlier and all(each[0] != winner for each in earlier):
        yield remark("wins-late", a=a)
    if _by_a_whisker(account):
        yield remark("wins-narrowly", a=a)
    best = _best_of_ours(account, order)
    if best and order.index(best) == 1:
        yield remark("wins-from-ours", a=a, b=cast.name(best))
    if len(order) >= A_CROWD and best == order[-1]:
        yield remark("wins-with-ours-last", a=a, b=cast.name(order[-1]))
    if owner := cast.memory.of(winner).owner:
        yield remark("wins-for-owner", a=a, owner=owner.name)
    yield remark("wins", a=a)


def _by_a_whisker(account: Account) -> bool:
    """Whether the first two are in one zone, with totals no more than one apart."""
    if len(account.run.order) < 2:
        return False
    first, second = (account.run.standings[n - 1] for n in account.run.order[:2])
    if first.total is None or second.total is None:
        return False
    return first.zone == second.zone and first.total - second.total <= 1


def _best_of_ours(account: Account, order: tuple[int, ...]) -> int | None:
    """The first of the player's runners in an order, if any is still racing."""
    return next((number for number in order if number in ours_in(account.race)), None)
