"""Which of the player's brasses, quirks, buildings and twists acted in a round."""

from collections.abc import Iterator
from typing import NamedTuple

from horsegame.engine.model.rules.perks import Effect
from horsegame.engine.race.track import has_second_wind
from horsegame.ui.screens.race.account import Account
from horsegame.ui.screens.race.sums import EFFECT_OF, words_for

ALL_RACE: dict[Effect, str] = {
    "movement": "{:+} Speed", "dexterity": "{:+} Sprint", "constitution": "{:+} Stamina",
    "head-start": "a head start",
}  # fmt: skip


class Fired(NamedTuple):
    name: str
    does: str


def fired_in(account: Account, number: int) -> list[Fired]:
    """The perks that acted for a racer in this round, each named once."""
    cast = account.cast
    if account.run.standings[number - 1].out:
        return []
    fired = [
        Fired(words_for(term, number, cast), f"{term.amount:+} this round")
        for term in account.sums.terms.get(number, ())
        if term.cause in EFFECT_OF
    ]
    for effect, does in _occasions(account, number):
        sources = cast.perks.get((number, effect), {})
        fired += (Fired(name, does.format(amount)) for name, amount in sources.items())
    once: dict[str, Fired] = {}
    for each in fired:
        once.setdefault(each.name, each)
    return list(once.values())


def _occasions(account: Account, number: int) -> Iterator[tuple[Effect, str]]:
    """The effects that told this round, other than by a part of their own in the sum."""
    now = account.run.standings[number - 1]
    knacks = account.race.racers[number - 1].knacks
    causes = {term.cause: term.amount for term in account.sums.terms.get(number, ())}
    if account.round == 1:
        yield from ALL_RACE.items()
    if causes.get("sections", 0) > 0:
        yield "edge", "{:+} on good ground"
        yield "all-rounder", "good ground"
        if account.cast.loves.get(number) == account.stretch.kind:
            yield "ground", "{:+} on its loved ground"
    if now.surged:
        earlier = sum(
            account.race.after(n).standings[number - 1].surged for n in range(account.round)
        )
        yield "surge", "{:+} on the surge"
        if knacks.surge_costs[earlier]:
            yield "surge-cost", "a surge at {:+} spirit"
        else:
            yield "free-surges", "a free surge"
    zone = account.before.standings[number - 1].zone
    if account.stretch.terrain.sprint_tires and has_second_wind(knacks.second_wind, now.pace, zone):
        yield "second-wind", "a sprint without tiring"
    for beat in account.run.beats:
        if beat.kind == "move" and beat.who == number:
            yield "spite", "{:+} on the trick"
            yield ("aim", "true aim") if beat.roll else ("unseen", "an unseen hex")
        elif beat.target == number and beat.roll and not beat.ok:
            yield "armour", "{:+} armour"
