"""The evening's tally: who has won how many of the races at one table."""

from attrs import Factory, define

from horsegame.engine.model.names import look_of
from horsegame.engine.model.race import Race


@define
class Showing:
    """One person's evening."""

    name: str
    wins: int = 0
    """The first home wins for all of its side."""
    points: int = 0
    """One for each runner that it has finished ahead of."""
    places: list[int | None] = Factory(list)


class EveningTally:
    def __init__(self) -> None:
        self.races = 0
        self.lost_to_rivals = 0
        self._showings: dict[str, Showing] = {}

    def record(self, race: Race, people: int) -> None:
        """Count a finished race.

        The people are its first racers, and are known from race to race by name.
        """
        winners = race.side_of(race.latest.order[0])
        self.races += 1
        if min(winners) > people:
            self.lost_to_rivals += 1
        for number, racer in enumerate(race.racers[:people], 1):
            showing = self._showings.setdefault(look_of(racer.name), Showing(racer.name))
            place = race.place_of(number)
            showing.places.append(place)
            if number in winners:
                showing.wins += 1
            if place:
                showing.points += len(race.racers) - place

    def wins_of(self, name: str) -> int:
        return self._showings.get(look_of(name), Showing(name)).wins

    def best_first(self) -> list[Showing]:
        return sorted(self._showings.values(), key=lambda each: (-each.wins, -each.points))
