"""The stable as its owner knows it."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from horsegame.engine.championship.contract_terms import ContractStanding
from horsegame.engine.championship.learning_view import LearningView, Stock
from horsegame.engine.championship.match_view import MatchView
from horsegame.engine.championship.view import ChampionshipView
from horsegame.engine.model.commands import Command
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.notices import Notice
from horsegame.engine.model.opponents import mortgage_holders
from horsegame.engine.model.rules.championship import Brass
from horsegame.engine.model.ruleset import Rules, season_of
from horsegame.engine.model.score import Score
from horsegame.engine.model.skirmish import Fighter
from horsegame.engine.model.state import State
from horsegame.engine.retired.view import FinalView
from horsegame.engine.skirmish.raids import ransom_for
from horsegame.engine.stable.score import rank_for, score_of
from horsegame.engine.stable.stud import stud_fee
from horsegame.engine.views import features
from horsegame.engine.views.ahead import PostedMeet, next_meets
from horsegame.engine.views.card_race import CardRaceView
from horsegame.engine.views.jobs import Opening, Plan
from horsegame.engine.views.known import Feature, Known
from horsegame.engine.views.mounts import ForSale, Mount, mount_of, nicknames_in
from horsegame.engine.views.notices import notices_in
from horsegame.engine.views.racing import RaceView
from horsegame.engine.views.skirmish import Exploration, exploration_of
from horsegame.engine.views.world import Question, Site, question_in, sites_in
from horsegame.engine.week import ending_in_words

F = TypeVar("F", bound=Feature)


class View:
    """One moment of a campaign, without its secrets.

    The members that docs/scripting.md promises are here. The rest are in groups, by feature.
    """

    def __init__(self, state: State, rules: Rules) -> None:
        self._known = Known(state, rules)
        self._features: dict[type[Feature], Feature] = {}
        self.rules = rules
        self.turn = state.turn
        self.last_turn = state.last_turn
        self.phase = state.phase
        self.ending = state.ending
        self.balance = state.balance
        self.stalls = state.stalls
        self.background = state.background
        self.difficulty = state.difficulty

    # The groups.

    def of(self, feature: type[F]) -> F:
        """This view's group of that kind, which may be a mechanic's own."""
        found = self._features.get(feature)
        if not isinstance(found, feature):
            found = self._features[feature] = feature(self._known)
        return found

    @cached_property
    def money(self) -> features.MoneyView:
        return self.of(features.MoneyView)

    @cached_property
    def yard(self) -> features.YardView:
        return self.of(features.YardView)

    @cached_property
    def week(self) -> features.WeekView:
        return self.of(features.WeekView)

    @cached_property
    def races(self) -> features.RacesView:
        return self.of(features.RacesView)

    @cached_property
    def breeding(self) -> features.BreedingView:
        return self.of(features.BreedingView)

    @cached_property
    def trouble(self) -> features.TroubleView:
        return self.of(features.TroubleView)

    @cached_property
    def world(self) -> features.WorldView:
        return self.of(features.WorldView)

    @cached_property
    def championship(self) -> ChampionshipView:
        return self.of(ChampionshipView)

    @cached_property
    def learning(self) -> LearningView:
        return self.of(LearningView)

    @property
    def match(self) -> MatchView | None:
        """The family and this year's Match, in a run that has them."""
        return self.of(MatchView) if self._known.state.championship.match else None

    @cached_property
    def old_final(self) -> FinalView:
        return self.of(FinalView)

    # The run.

    @property
    def holders(self) -> str:
        """The name of those who hold the mortgage, to follow a "the"."""
        return mortgage_holders(self._known.state, self.rules)

    @property
    def ending_in_words(self) -> str:
        return ending_in_words(self.ending, self._known.state, self.rules) if self.ending else ""

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def bust(self) -> bool:
        return self.ending in ("foreclosed", "broke")

    @property
    def won(self) -> bool:
        return self.championship.won

    @property
    def contract(self) -> ContractStanding | None:
        return self.championship.contract

    @property
    def brasses(self) -> dict[str, Brass]:
        return self.championship.brasses

    @property
    def fashion(self) -> tuple[str, ...]:
        return self.learning.fashion

    @property
    def season(self) -> str:
        return season_of(self.turn, self.rules)

    @cached_property
    def score(self) -> Score:
        return score_of(self._known.state, self.rules)

    @property
    def rank(self) -> str:
        return rank_for(self.score.total, self.rules)

    @cached_property
    def notices(self) -> list[Notice]:
        return notices_in(self._known.state, self.rules)

    # The mounts.

    @cached_property
    def nicknames(self) -> dict[str, str]:
        """What the yard calls each of its horses, by id."""
        return nicknames_in(self._known.state, self.rules)

    @cached_property
    def horses(self) -> tuple[Mount, ...]:
        return tuple(map(self._own, self._known.state.horses.values()))

    @property
    def choices(self) -> tuple[Mount, ...]:
        """The mounts to pick from: the first horse, or the prize of a match."""
        state = self._known.state
        return self._strangers(state.candidates or state.spoils)

    @cached_property
    def offers(self) -> tuple[ForSale, ...]:
        offers = self._known.offers
        mounts = self._strangers([offer.horse for offer in offers])
        return tuple(
            ForSale(mount, offer.price, offer.dealer)
            for mount, offer in zip(mounts, offers, strict=True)
        )

    @property
    def stud(self) -> ForSale | None:
        state = self._known.state
        if not state.stud:
            return None
        (mount,) = self._strangers([state.stud])
        return ForSale(mount, stud_fee(state, self.rules), "stud")

    @property
    def stolen(self) -> tuple[ForSale, ...]:
        """The stable's stolen horses, each with its ransom."""
        return tuple(
            ForSale(self._own(horse), ransom_for(horse, self.rules), "raiders")
            for horse in self._known.state.stolen.values()
        )

    def _own(self, horse: Horse) -> Mount:
        return mount_of(horse, self.turn, self.rules, self.nicknames[horse.id])

    def _strangers(self, horses: Sequence[Horse]) -> tuple[Mount, ...]:
        """The horses as mounts, each under a nickname that no other on show has."""
        if not horses:
            return ()
        called = nicknames_in(self._known.state, self.rules, horses)
        return tuple(mount_of(horse, self.turn, self.rules, called[horse.id]) for horse in horses)

    # What can be done.

    @property
    def shop(self) -> Stock | None:
        return self.learning.stock

    @cached_property
    def next_meets(self) -> tuple[PostedMeet, ...]:
        return next_meets(self._known.state, self.rules)

    @property
    def hands(self) -> tuple[Fighter, ...]:
        return tuple(self._known.state.hands.values())

    @property
    def applicants(self) -> tuple[Fighter, ...]:
        return self._known.state.applicants

    @cached_property
    def sites(self) -> list[Site]:
        return sites_in(self._known.state, self.rules)

    @cached_property
    def question(self) -> Question | None:
        if self.phase != "deciding":
            return None
        return question_in(self._known)

    @property
    def expedition(self) -> Exploration | None:
        state = self._known.state
        if not state.expedition:
            return None
        return exploration_of(state.expedition, state, self._known.clues)

    @cached_property
    def race(self) -> RaceView | CardRaceView | None:
        """The race being run, or else the latest one."""
        race = self._known.race
        if race is None:
            return None
        return CardRaceView(race, self.rules) if race.with_cards else RaceView(race, self.rules)

    def why_not(self, command: Command) -> str | None:
        """The reason a command would be refused, or None if it would not."""
        return self._known.why_not(command)

    def openings(self, horse: str) -> list[Opening]:
        """Every job that a horse might be given this week, open or not."""
        return self.week.openings(horse)

    def suggested_jobs(self) -> Plan:
        """The head lad's plan for the week."""
        return self.week.suggestion({}).jobs
