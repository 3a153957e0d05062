"""A leg at the family's sport: roll for marks, and choose when to take a bow."""

from functools import lru_cache
from math import ceil

from attrs import evolve, frozen

from horsegame.engine.championship.family import (
    cards_of_the_sport,
    family_in,
    match_in,
    target_in,
    terms_of,
    with_match,
)
from horsegame.engine.championship.legs import settling
from horsegame.engine.drafting import deal_now
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import chance_under
from horsegame.engine.model.drafts import Card, Draft, DraftKind, Hand
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.match import Contest
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State
from horsegame.engine.model.words import counted
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.stable.sports import parts_of_need

GO_ON, BOW = 0, 1


def contest_in(state: State) -> Contest:
    """The contest that is under way or else the latest, where there must be one."""
    contest = match_in(state).contest
    if contest is None:
        raise LookupError("no contest has begun")
    return contest


def parts_of_its_need(horse: Horse, state: State, rules: Rules) -> list[tuple[str, int]]:
    """The named parts of what a horse's first roll needs. They are those of a meet of no grade."""
    return parts_of_need(horse, Meet(family_in(state, rules).sport), state, rules)


def contest_for(horse: Horse, state: State, rules: Rules) -> Contest:
    """The contest as it would begin for this horse today."""
    saves = cards_of_the_sport(horse, state, rules) + bonus("saves", state, rules, horse)
    return Contest(
        horse.id,
        need=sum(amount for _, amount in parts_of_its_need(horse, state, rules)),
        target=target_in(state, rules),
        saves=max(0, min(saves, len(horse.deck))),
        rounds_left=terms_of(rules).contest.rounds,
    )


def need_now(contest: Contest, rules: Rules) -> int:
    """What the next roll needs."""
    return contest.need - contest.marks * terms_of(rules).contest.harder


def after_a_roll(contest: Contest, roll: int, rules: Rules) -> Contest:
    """A roll scores a mark, or is saved, or loses this round's marks and ends it."""
    contest = evolve(contest, roll=roll)
    if roll <= need_now(contest, rules):
        return evolve(contest, step="mark", marks=contest.marks + 1)
    if contest.saves:
        return evolve(contest, step="saved", saves=contest.saves - 1)
    return evolve(contest, step="missed", marks=0, rounds_left=contest.rounds_left - 1)


def after_a_bow(contest: Contest) -> Contest:
    """A bow banks this round's marks, and ends it."""
    banked = contest.banked + contest.marks
    left = contest.rounds_left - 1
    return evolve(contest, step="bow", roll=0, banked=banked, marks=0, rounds_left=left)


def can_bow(contest: Contest) -> bool:
    """Whether there is anything to bank, and a round to come in which it would help."""
    return contest.marks > 0 and contest.rounds_left > 1


def chance_in(contest: Contest, rules: Rules) -> float:
    """The exact chance of winning from here, with the best choices."""
    harder = terms_of(rules).contest.harder
    wanted = contest.target - contest.banked
    return _chance(contest.need, harder, wanted, contest.marks, contest.saves, contest.rounds_left)


@lru_cache(maxsize=100_000)
def _chance(need: int, harder: int, wanted: int, marks: int, saves: int, rounds: int) -> float:
    if marks >= wanted:
        return 1.0
    if not rounds:
        return 0.0
    scores = chance_under(need - marks * harder)
    if saves:
        missing = _chance(need, harder, wanted, marks, saves - 1, rounds)
    else:
        missing = _chance(need, harder, wanted, 0, 0, rounds - 1)
    going_on = scores * _chance(need, harder, wanted, marks + 1, saves, rounds)
    going_on += (1 - scores) * missing
    if not marks:
        return going_on
    return max(going_on, _chance(need, harder, wanted - marks, 0, saves, rounds - 1))


@frozen
class ContestMoved(Event):
    """A horse has been entered for a contest, or that has begun, or has had a roll or a bow."""

    contest: Contest
    under_way: bool = True

    def apply(self, state: State) -> State:
        return with_match(state, contest=self.contest, under_way=self.under_way)

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        contest = self.contest
        if not contest.over:
            return None
        sport = rules.sports[family_in(state, rules).sport].name
        text = f"had {contest.banked + contest.marks} of {contest.target} marks at {sport}"
        if contest.won:
            return Narration(
                text, contest.horse, tone="good", news=60, form="W", trophy=f"{sport} Match"
            )
        return Narration(text, contest.horse, tone="bad", news=60, form="L")


@frozen
class ContestDraft(Draft):
    KIND = DraftKind("contest")

    def hand(self, state: State, rules: Rules) -> Hand:
        contest = contest_in(state)
        family = family_in(state, rules)
        if contest.saves:
            risk = f"A miss uses a save, and it has {contest.saves}."
        elif contest.rounds_left == 1:
            risk = "A miss loses the leg."
        else:
            risk = f"A miss ends the round, and loses its {counted(contest.marks, 'mark')}."
        need = need_now(contest, rules)
        cards = [Card("Go on", f"A roll of {need} or under scores a mark. {risk}")]
        if can_bow(contest):
            text = (
                f"Bank {counted(contest.marks, 'mark')}. The next round starts at {contest.need}."
            )
            cards.append(Card("Take a bow", text))
        text = (
            f"{counted(contest.target, 'mark')} would beat the {family.name}. "
            f"{contest.banked} banked, {contest.marks} in this round, "
            f"and {counted(contest.rounds_left - 1, 'round')} after it."
        )
        title = rules.sports[family.sport].name
        horse = state.horses[contest.horse]
        return Hand(title, text, tuple(cards), horse=horse, advised=advice_in(contest))

    def take(self, choice: int, context: CommandContext) -> Events:
        state, rules = context.state, context.rules
        contest = contest_in(state)
        if choice == BOW:
            contest = after_a_bow(contest)
        else:
            moment = f"{contest.rounds_left}/{contest.marks}/{contest.saves}"
            contest = after_a_roll(contest, context.dice("contest", moment).d(20), rules)
        yield from go_on_to(contest, context)


def advice_in(contest: Contest) -> int:
    """Return the head lad's choice. He takes a bow once a round has done its share."""
    share = ceil((contest.target - contest.banked) / contest.rounds_left)
    return BOW if can_bow(contest) and contest.marks >= share else GO_ON


def go_on_to(contest: Contest, context: CommandContext) -> Events:
    """Record how a contest now stands, and then settle its leg or ask for the next choice."""
    yield ContestMoved(contest)
    state = context.state
    leg = match_in(state).leg_in(state.turn)
    assert leg
    if contest.over:
        yield settling(leg, contest.won, contest.horse, state, context.rules)
    else:
        yield deal_now(ContestDraft(), state)
