"""The commands behind a saved run, worked out from their events."""

from collections.abc import Iterable, Iterator
from itertools import product

from attrs import frozen

from horsegame.engine import game
from horsegame.engine.assign import Assign, JobsGiven
from horsegame.engine.championship.shop import BuyBrass, BuyCard
from horsegame.engine.championship.strap import BrassHung
from horsegame.engine.deciding import Decide
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.commands import Command, CommandContext
from horsegame.engine.model.events import Event
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.commands import ClaimPrize
from horsegame.engine.skirmish.commands import FightBegan, Stand
from horsegame.engine.skirmish.expeditions import ExpeditionBegan
from horsegame.engine.skirmish.hands import Dismiss, Equip, HandEquipped, Hire
from horsegame.engine.skirmish.raids import Hide, PayOff, PayRansom
from horsegame.engine.stable.advancement import Evolve
from horsegame.engine.stable.breeding import Breed, FoalBred
from horsegame.engine.stable.dealers import Buy, Sell, TrialGallop
from horsegame.engine.stable.estate import Erect
from horsegame.engine.stable.heredity import HERITABLE
from horsegame.engine.stable.learning import CardLearnt
from horsegame.engine.stable.roster import Retire
from horsegame.engine.stable.stalls import Build, PullDown
from horsegame.engine.stable.tack import BuyGear
from horsegame.engine.view import View
from horsegame.engine.week import EndWeek
from horsegame.history import Step

JUDGED = "choosing", "stable", "deciding", "claiming", "facing"
"""Orders in a race are judged apart, and those in a fight or a ruin not at all."""


@frozen
class Decision:
    row: int
    """The row from which to branch, to decide again."""
    state: State
    command: Command


def decisions_in(steps: Iterable[Step], rules: Rules) -> Iterator[Decision]:
    """Yield the command behind each step that is judged.

    A save holds only outcomes, so each command is found by trying which one gives them.
    """
    for step in steps:
        state = step.before
        if step.row.parent and state.phase in JUDGED and not state.expedition:
            tries = (each for each in _candidates(step, rules) if _gives(each, step, rules))
            if command := _jobs_in(step.events) or next(tries, None):
                yield Decision(step.row.parent, state, command)


def _jobs_in(events: list[Event]) -> Assign | None:
    if not isinstance(given := events[0], JobsGiven):
        return None
    trip = next((each for each in events if isinstance(each, ExpeditionBegan)), None)
    return Assign(given.jobs, trip.party, trip.site) if trip else Assign(given.jobs)


def _gives(command: Command, step: Step, rules: Rules) -> bool:
    if game.why_not(step.before, command, rules):
        return False
    return game.decide(CommandContext(step.before, rules), command) == list(step.events)


def _candidates(step: Step, rules: Rules) -> Iterator[Command]:
    """Yield the commands that might have given a step, the likeliest first."""
    before = step.before
    after = step.after
    for event in step.events:
        if isinstance(event, FoalBred):
            yield from _matings(event, step)
        elif isinstance(event, CardLearnt):
            yield from _ways_to_learn(event, before, rules)
        elif isinstance(event, BrassHung):
            yield from (BuyBrass(key) for key in ("", *before.championship.brasses))
        elif isinstance(event, HandEquipped):
            yield Equip(event.hand.id, event.item)
        elif isinstance(event, FightBegan):
            ours = event.fight.fighters[: event.fight.ours]
            bold = tuple(hand.id for hand in ours if not hand.holds_back)
            yield from (Stand(), Stand(tuple(hand.id for hand in ours if hand.rear), bold))
    if question := View(before, rules).question:
        yield from map(Decide, range(len(question.options)))
    for horse in (*before.candidates, *before.spoils):
        yield from (PickHorse(horse.id), ClaimPrize(horse.id), ClaimPrize(horse.id, sell=True))
    if after.turn > before.turn or after.ending:
        yield EndWeek()
    for key in after.horses.keys() - before.horses.keys():
        yield from (Buy(key), Buy(), PayRansom(key))
    for key in (key for key, horse in before.horses.items() if after.horses.get(key) != horse):
        yield from (Sell(key), Retire(key), TrialGallop(key))
        yield from (Evolve(key, "spirit"), Evolve(key, "attributes"))
    for key in after.hands.keys() ^ before.hands.keys():
        yield from (Hire(key), Dismiss(key))
    yield from map(Erect, after.buildings[-1:])
    yield from map(BuyGear, after.gear)
    yield from (Build(after.stalls - before.stalls), PullDown(), PayOff(), Hide())


def _matings(bred: FoalBred, step: Step) -> Iterator[Breed]:
    """Yield each way to breed a foal: each stat to pass on, and each pair of sure cards."""
    first, second = bred.parents
    for best in (None, *HERITABLE):
        yield Breed(first, second, best)
    passed = step.after.horses[bred.horse].deck
    firsts, seconds = (
        [key for key, card in enumerate(parent.deck, 1) if card in passed]
        for parent in Breed(first, second).parents(step.before)
    )
    for first_card, second_card, best in product(firsts, seconds, (None, *HERITABLE)):
        yield Breed(first, second, best, first_card, second_card)


def _ways_to_learn(learnt: CardLearnt, before: State, rules: Rules) -> Iterator[Command]:
    """Yield the answers, or else the purchase, by which a horse might have learnt a card."""
    if question := View(before, rules).question:
        for choice in range(len(question.options)):
            yield Decide(choice)
            yield Decide(choice, learnt.horse, learnt.forgets)
    elif move := learnt.card.stride.move:
        yield BuyCard(move, learnt.horse, learnt.forgets)
