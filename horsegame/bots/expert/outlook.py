"""The expert's plan for the Match: which horse is for which leg, and what anything is worth.

Worth is in the log-odds of one leg, which is also how decks are judged.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import permutations
from math import exp, fsum, log

from attrs import evolve, frozen

from horsegame.bots.expert.strength import UNKNOWN_FAMILY, Judge
from horsegame.engine.championship.contest import chance_in
from horsegame.engine.championship.leg_chances import chance_of_the_match
from horsegame.engine.championship.match_view import LegShown
from horsegame.engine.model.horse import ATTRIBUTES, Attribute, Legs
from horsegame.engine.model.match import Contest
from horsegame.engine.model.rules.strides import DECK_SIZE, Stride
from horsegame.engine.stable.decks import has_room_in, strides_in
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount

A_RESERVE = 0.15
"""What a gain counts for in a horse that has no leg, beside 1 in a horse that has."""
A_WEEKS_LEARNING = 0.17
"""What a horse that won every meet would gain in a week."""
A_WEEKS_SAVES = 0.35
"""The cards of one sport that such a horse could learn in a week."""
A_COIN = 0.002
"""With nothing in the bank and weeks to go. It falls as the money piles up."""
COMFORTABLE = 1200
A_FIGHT = 1.0
"""What it expects of a fight, for which it will hire and arm all the hands that it can."""
AN_ADVANTAGE = 0.7
A_COUSIN = 0.5
"""What a point of the family's home advantage takes from a race, and what a cousin does."""
RIDING_A_LEG = 0.6
"""What it gains in a leg by riding with more care than the family does."""
NEXT_YEARS = 0.5, 0.4, 0.15
"""What the strength of each of its best horses counts for in next year's Match, if it stays."""
HOPELESS = -6.0
PLAIN_DECK = tuple(Stride(number, ATTRIBUTES[number % 3]) for number in range(1, DECK_SIZE + 1))
FORGETTABLE = 5
"""How many of a deck's weakest cards are tried, as the one to forget."""


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def log_odds(probability: float) -> float:
    within = min(0.99, max(0.003, probability))
    return log(within / (1 - within))


@frozen
class Prospect:
    """All that matters of a horse, whether it is in the stable, for sale or unborn."""

    id: str
    deck: tuple[Stride, ...]
    legs: Legs
    attributes: dict[Attribute, int]
    ready: int = 0
    """The first week in which it could work."""

    @classmethod
    def of(cls, mount: Mount) -> "Prospect":
        assert mount.legs
        attributes: dict[Attribute, int] = {
            "razzledazzle": mount.razzledazzle,
            "gumption": mount.gumption,
            "moxie": mount.moxie,
        }
        deck = tuple(card.stride for card in mount.cards)
        return cls(mount.id, deck, evolve(mount.legs, hit_points=0), attributes, mount.debut)

    def with_card(self, key: int, card: Stride) -> "Prospect":
        return evolve(self, deck=(*self.deck[: key - 1], card, *self.deck[key:]))


class Outlook:
    """One moment of a run, as the expert sees it."""

    def __init__(self, view: View, judge: Judge) -> None:
        assert view.match and view.rules.match
        self.view = view
        self.rules = view.rules
        self.match = view.match
        self.terms = view.rules.match
        self.judge = judge
        self.sport = view.rules.families[judge.family].sport
        self.legs = [leg for leg in view.match.legs if leg.won is None]
        self.weeks_left = view.match.legs[-1].week - view.turn
        used = [leg.horse for leg in view.match.legs]
        self.horses = {mount.id: Prospect.of(mount) for mount in view.horses}
        self.free = [horse for key, horse in self.horses.items() if key not in used]
        self.brasses = tuple(view.championship.brasses)
        self.champion = Prospect.of(view.match.champion)

    # How good a horse is, and could be.

    def strength(self, horse: Prospect) -> float:
        brasses = () if horse.id == self.champion.id else self.brasses
        return self.judge(horse.deck, horse.legs, brasses)

    def _weeks_before(self, leg: LegShown, horse: Prospect) -> int:
        return max(0, leg.week - max(self.view.turn, horse.ready))

    def standing(self, horse: Prospect, leg: LegShown) -> float:
        """The log-odds that a horse would win a leg, after the weeks that are left to learn."""
        if horse.ready > leg.week:
            return HOPELESS
        weeks = self._weeks_before(leg, horse)
        if leg.kind == "contest":
            return self._in_the_contest(horse, weeks)
        best, second, _ = sorted(horse.attributes.values(), reverse=True)
        wins = (0.75 * best + 0.25 * second - 3) / 20
        theirs = 0.5 * A_WEEKS_LEARNING * (leg.week - self.view.turn)
        gains = A_WEEKS_LEARNING * wins * weeks - theirs
        help_at_home = AN_ADVANTAGE * self.match.advantage + A_COUSIN * self.terms.cousins
        lead = self.strength(horse) - self.strength(self.champion)
        return lead + gains + RIDING_A_LEG - help_at_home

    def _in_the_contest(self, horse: Prospect, weeks: int) -> float:
        moves = strides_in(self.rules).moves
        need = horse.attributes[self.rules.sports[self.sport].attribute]
        if horse.id in self.horses and weeks < 3 and self.sport == self.match.holders.sport:
            need = self.match.contest_for(horse.id).need
        saves = sum(moves[card.move].sport == self.sport for card in horse.deck if card.move)
        to_come = A_WEEKS_SAVES * weeks * max(0, need - 3) / 20
        target = self.match.target + min(2, weeks // 6)
        contest = Contest(horse.id, need, target, saves + int(to_come), self.terms.contest.rounds)
        fewer = log_odds(chance_in(contest, self.rules))
        more = log_odds(chance_in(evolve(contest, saves=contest.saves + 1), self.rules))
        return fewer + (more - fewer) * (to_come % 1)

    # Who is for which leg.

    def _chances(self, standings: Sequence[float]) -> list[float]:
        """The chance in each of the three legs. The further off they are, the less is certain."""
        sureness = 1 / (1 + self.weeks_left / 12)
        to_come = (chance(sureness * each) for each in standings)
        return [next(to_come) if leg.won is None else float(leg.won) for leg in self.match.legs]

    def line_up(self, horses: Sequence[Prospect]) -> tuple[float, list[str], list[float]]:
        """The best use of these horses: its merit, and each coming leg's horse and standing."""
        tables = [
            {"": A_FIGHT}
            if leg.kind == "fight"
            else {"": HOPELESS} | {horse.id: self.standing(horse, leg) for horse in horses}
            for leg in self.legs
        ]
        best: tuple[float, list[str], list[float]] = (-1.0, [], [])
        ids = [horse.id for horse in horses] + [""] * len(tables)
        for keys in dict.fromkeys(permutations(ids, len(tables))):
            if any(key not in table for key, table in zip(keys, tables, strict=True)):
                continue
            standings = [table[key] for key, table in zip(keys, tables, strict=True)]
            chances = self._chances(standings)
            # The last leg is worth trying whatever it decides, and the others a little.
            merit = chance_of_the_match(chances) + 0.01 * (fsum(chances) + chances[-1])
            if merit > best[0]:
                best = merit, list(keys), standings
        return best

    @cached_property
    def plan(self) -> tuple[float, list[str], list[float]]:
        return self.line_up(self.free)

    @cached_property
    def roles(self) -> dict[str, LegShown]:
        """The leg that each horse is for, if it is for one."""
        return {key: leg for key, leg in zip(self.plan[1], self.legs, strict=True) if key}

    @cached_property
    def _slopes(self) -> list[float]:
        """What a gain in each leg to come adds to the chance of the Match."""
        standings = self.plan[2]
        now = chance_of_the_match(self._chances(standings))
        slopes = []
        for place in range(len(standings)):
            better = [each + 1 if n == place else each for n, each in enumerate(standings)]
            slopes.append(max(1e-4, chance_of_the_match(self._chances(better)) - now))
        return slopes

    def weight(self, leg: LegShown) -> float:
        """How much a gain in a leg matters, beside 1 for the leg in which it matters most."""
        return max(2 * A_RESERVE, self._slopes[self.legs.index(leg)] / max(self._slopes))

    def gain_with(self, horses: Sequence[Prospect]) -> float:
        """What it would be worth to have these horses in place of those that are free."""
        return (self.line_up(horses)[0] - self.plan[0]) / max(self._slopes, default=1)

    # The year after, in a dynasty.

    def stays_on(self, horse: Prospect) -> bool:
        """Whether there will be a next year, with this horse still at work."""
        if self.view.last_turn:
            return False
        if horse.id not in self.horses:
            return True
        return self.view.breeding.last_week_of(horse.id) != self.match.legs[-1].week

    def next_year_with(self, horses: Iterable[Prospect]) -> float:
        """What these horses are worth for next year's Match, over plain ones."""
        judge = evolve(self.judge, family=UNKNOWN_FAMILY)
        staying = [judge(horse.deck, horse.legs) for horse in horses if self.stays_on(horse)]
        if not staying:
            return 0
        plain = judge(PLAIN_DECK, self.champion.legs)
        best = sorted((max(0, each - plain) for each in staying), reverse=True)
        return fsum(weight * each for weight, each in zip(NEXT_YEARS, best, strict=False))

    @cached_property
    def next_year(self) -> float:
        return self.next_year_with(self.horses.values())

    # What things are worth.

    def gain(self, before: Prospect, after: Prospect) -> float:
        """What a change to one of the stable's horses is worth."""
        later = self.next_year_with((self.horses | {before.id: after}).values()) - self.next_year
        return self._gain_this_year(before, after) + later

    def _gain_this_year(self, before: Prospect, after: Prospect) -> float:
        if leg := self.roles.get(before.id):
            return self.weight(leg) * (self.standing(after, leg) - self.standing(before, leg))
        if before not in self.free:
            return 0
        return (
            A_RESERVE * min(1, self.weeks_left / 8) * (self.strength(after) - self.strength(before))
        )

    def learning(self, key: str, card: Stride) -> tuple[float, int]:
        """What it is worth for a horse to learn a card, and the id of the one to forget for it."""
        horse = self.horses[key]
        if not has_room_in(horse.deck, card.move):
            return 0, 1

        def worth(forget: int) -> tuple[float, float]:
            after = horse.with_card(forget, card)
            return self.gain(horse, after), self.strength(after)

        best = max(self._weakest(horse), key=worth)
        return worth(best)[0], best

    def _weakest(self, horse: Prospect) -> list[int]:
        """The ids of the cards that a deck would miss least."""
        middling = Stride(6, "moxie")
        ids = range(1, len(horse.deck) + 1)
        return sorted(ids, key=lambda key: -self.strength(horse.with_card(key, middling)))[
            :FORGETTABLE
        ]

    @cached_property
    def a_coin(self) -> float:
        spare = max(0, self.view.balance - self.reserve)
        # Early money buys horses, which earn more. In debt, it keeps the bank away.
        need = min(self.weeks_left / 6 + 0.02, 1 + self.weeks_left / 40)
        if not self.view.last_turn:
            need = max(need, 1)
        if self.view.balance < self.reserve and self.weeks_left > 2:
            need *= 1.5
        return A_COIN * need / (1 + spare / COMFORTABLE)

    @cached_property
    def reserve(self) -> int:
        """The money to keep in hand: for the bills, and for any hands that a fight will need."""
        fights = any(leg.kind == "fight" and 3 < leg.week - self.view.turn < 6 for leg in self.legs)
        return round(1.2 * self.view.money.bill.net) + (400 if fights else 0)

    def can_spare(self, coins: int) -> bool:
        return coins <= self.view.balance - self.reserve
