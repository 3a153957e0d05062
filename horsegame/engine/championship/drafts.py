"""Picks of three: contracts, brasses, quirks and wagers, and a mount found in a lair."""

from math import inf

from attrs import evolve, frozen

from horsegame.engine.championship.brasses import BrassHung
from horsegame.engine.championship.contracts import ContractSigned, encore_offers, offers
from horsegame.engine.championship.deeds import DraftEarned
from horsegame.engine.championship.run_in import WagerLaid, run_in_terms
from horsegame.engine.model.championship import Draft, Owed
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event
from horsegame.engine.model.rules.championship import Lairs, Strap
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.generation import generate
from horsegame.engine.stable.quirks import QuirkGained, has_room_for
from horsegame.engine.stable.roster import join
from horsegame.engine.stable.stalls import StallsBuilt, need_space


@frozen
class DraftDealt(Event):
    draft: Draft | None = None
    """None if there was nothing left to deal."""
    owed: tuple[Owed, ...] = ()
    """Those still to come."""

    def apply(self, state: State) -> State:
        return state.with_championship(draft=self.draft, owed=self.owed)


@frozen
class DraftAnswered(Event):
    choice: int

    def apply(self, state: State) -> State:
        return state.with_championship(draft=None)


def deal_drafts(context: CommandContext) -> Events:
    """As a week opens: last week's prizes, and then any new season's contracts."""
    year = context.rules.year
    if context.rules.contracts and year and year.opens_a_season(context.state.turn):
        yield DraftEarned(Owed("contract"))
    yield from _deal_next(context)


def _deal_next(context: CommandContext) -> Events:
    while not context.state.championship.draft and (owed := context.state.championship.owed):
        dice = context.dice("draft", f"{owed[0].kind}/{owed[0].favours}", len(owed))
        draft = _dealt(owed[0], context.state, context.rules, dice)
        yield DraftDealt(draft if draft and (draft.size > 1 or draft.contracts) else None, owed[1:])


def _dealt(owed: Owed, state: State, rules: Rules, dice: Dice) -> Draft | None:
    if owed.kind == "contract" and (terms := rules.contracts) and rules.year:
        if owed.encore and terms.encores:
            offered = encore_offers(terms, terms.encores, rules.year, state, rules, dice)
        else:
            offered = offers(terms, rules.year, state, rules, dice)
        return Draft("contract", contracts=tuple(offered))
    if owed.kind == "brass" and rules.strap:
        return Draft("brass", _brasses(owed, rules.strap, state, dice))
    if owed.kind == "mount" and rules.lairs:
        return _lost_mount(rules.lairs, state, rules, dice)
    if owed.kind == "wager" and (run_in := run_in_terms(state, rules)):
        return Draft("wager", wagers=run_in.wagers)
    return None


def _brasses(owed: Owed, strap: Strap, state: State, dice: Dice) -> tuple[str, ...]:
    run = state.championship
    weeks_left = state.last_turn - state.turn if run.mortgaged and state.last_turn else inf
    deck = [
        key
        for key in dice.dealt(strap.brasses)
        if key not in run.brasses
        and strap.brasses[key].relic <= owed.relics
        and strap.brasses[key].weeks_needed <= weeks_left
    ]
    if owed.relics:
        favoured = [key for key in deck if strap.brasses[key].relic][:1]
    else:
        build = owed.favours or _leaning(strap, state)
        favoured = [key for key in deck if strap.brasses[key].build == build][: strap.favoured]
    return tuple(dict.fromkeys(favoured + deck))[: strap.draft]


def _leaning(strap: Strap, state: State) -> str | None:
    """The build that the stable's deeds point to."""

    def score(build: str) -> int:
        done = state.championship.deeds
        return sum(each * done.get(deed, 0) for deed, each in strap.leanings[build].items())

    return max(strap.leanings, key=score, default=None)


def _lost_mount(lairs: Lairs, state: State, rules: Rules, dice: Dice) -> Draft | None:
    held = {key.rpartition("/")[2] for key in (*state.horses, *state.stolen)}
    for name in dice.draw([name for name in lairs.mounts if name not in held], 1):
        lost = lairs.mounts[name]
        horse = generate(f"lair/{state.turn}/{name}", lost.species, rules, dice)
        horse = evolve(
            horse,
            name=lost.name,
            colour=lost.colour,
            legs=lost.legs(horse.legs.hit_points),
            revealed=True,
            quirks=(lost.quirk,) if lost.quirk and lost.quirk in rules.quirks else (),
        )
        return Draft("mount", about=name, mount=horse)
    return None


def offer_quirks(context: CommandContext, key: str) -> Events:
    """On evolving. One is a racer's quirk, or most picks would be nothing to a racer."""
    state, rules = context.state, context.rules
    if not rules.strap:
        return
    dealt = context.dice("quirks", key).dealt(rules.quirks)
    deck = [name for name in dealt if has_room_for(name, state.horses[key], rules)]
    racing = [name for name in deck if "race" in rules.quirks[name].earned]
    if cards := tuple(dict.fromkeys(racing[:1] + deck))[: rules.strap.draft]:
        yield DraftDealt(Draft("quirk", cards, key), state.championship.owed)


def check_answer(draft: Draft, choice: int, state: State, rules: Rules) -> None:
    if draft.mount and choice == 0:
        need_space(state, rules)


def answer(context: CommandContext, draft: Draft, choice: int) -> Events:
    state, strap = context.state, context.rules.strap
    card = draft.cards[choice] if choice < len(draft.cards) else None
    yield DraftAnswered(choice)
    if choice < len(draft.contracts):
        yield ContractSigned(draft.contracts[choice])
    elif draft.wagers:
        yield WagerLaid(draft.wagers[choice].start, draft.wagers[choice].points)
    elif draft.mount and choice == 0:
        if not state.free_stalls:
            yield StallsBuilt(0, 1)
        yield join(context, draft.mount, "found")
    elif card and draft.kind == "quirk":
        if has_room_for(card, state.horses[draft.about], context.rules):
            yield QuirkGained(draft.about, card)
    elif card and draft.kind == "swap":
        yield BrassHung(draft.about, card)
    elif card and strap and len(state.championship.brasses) >= strap.size:
        yield DraftDealt(Draft("swap", state.championship.brasses, card), state.championship.owed)
    elif card:
        yield BrassHung(card)
    yield from _deal_next(context)
