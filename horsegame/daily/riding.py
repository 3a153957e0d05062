"""Riding the race of the day: the first try, which is kept order by order, and practice."""

from collections.abc import Sequence
from datetime import date

from horsegame.daily.deal import YOU, Deal, deal_of, deck_and_family, numbered_deal
from horsegame.engine.model.race import Order, Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.race.cards.riding import without_rivals_hands
from horsegame.saves_folder import FirstTry, SavesFolder


class Practice:
    """A try at a day's race that counts for nothing."""

    def __init__(self, deal: Deal, orders: Sequence[Order] = ()) -> None:
        self.day = deal.day
        self._deal = deal
        self._whole = deal.after(orders)

    @property
    def race(self) -> Race:
        return without_rivals_hands(self._whole)

    def ride(self, orders: dict[int, Order]) -> Race:
        self._whole = self._deal.step(self._whole, orders[YOU])
        return self.race


class CountedTry(Practice):
    """A day's first try. Each order is in the cabinet before the player sees what came of it."""

    def __init__(self, deal: Deal, kept: FirstTry, folder: SavesFolder) -> None:
        super().__init__(deal, kept.orders)
        self._kept = kept
        self._folder = folder

    def ride(self, orders: dict[int, Order]) -> Race:
        order = orders.get(YOU, Order())
        if order.card is None and order.dig is None:
            raise Refusal("your-ride", "The head lad is not riding this one. Choose a card.")
        race = self._deal.step(self._whole, order)
        ridden = _as_kept(self._deal, (*self._kept.orders, order), race)
        self._folder.keep_try(self.day, ridden, self._kept)
        self._kept = ridden
        self._whole = race
        return self.race


def take_the_reins(day: date, folder: SavesFolder) -> CountedTry | Practice:
    """Begin or resume a day's first try. Once that is over, begin a practice.

    One that was left half way under other rules was of another race, so it is begun again.
    """
    kept = folder.progress().dailies.get(day)
    if kept and kept.finished:
        return Practice(deal_of(day))
    if kept and race_of(day, kept):
        return CountedTry(numbered_deal(day, kept.deal), kept, folder)
    deal = deal_of(day)
    begun = _as_kept(deal, (), deal.start)
    folder.keep_try(day, begun, kept)
    return CountedTry(deal, begun, folder)


def race_of(day: date, kept: FirstTry) -> Race | None:
    """Ride a kept try again. Returns None if this version's rules make something else of it."""
    deal = numbered_deal(day, kept.deal)
    try:
        race = deal.after(kept.orders)
    except Refusal:
        return None
    return without_rivals_hands(race) if _as_kept(deal, kept.orders, race) == kept else None


def _as_kept(deal: Deal, orders: tuple[Order, ...], race: Race) -> FirstTry:
    deck, family = deck_and_family(deal.day)
    zones = tuple(run.standings[YOU - 1].zone for run in race.rounds)
    place = race.place_of(YOU) if race.finished else None
    runners = len(race.racers)
    return FirstTry(deal.number, deck.name, family.rule.name, runners, orders, zones, place or 0)
