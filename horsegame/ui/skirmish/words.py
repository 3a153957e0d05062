"""Fighters and rounds, in a line each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.text import Text

from horsegame.engine.skirmish.record import Blow, Bout, Fighter
from horsegame.ui import ink

OUTCOMES = {
    "won": Text("The field is yours.", f"bold {ink.GOOD}"),
    "lost": Text("The field is lost.", f"bold {ink.BAD}"),
    "draw": Text("Everyone has had enough. A draw.", "bold"),
    "retreat": Text("You leave in reasonable order.", "bold"),
}


class Call(NamedTuple):
    """One moment of a round."""

    text: Text
    seconds: float
    blow: Blow | None = None


def first_name(fighter: Fighter) -> str:
    return (
        fighter.name.split()[0] if fighter.id else " ".join(fighter.name.split()[-2:]).capitalize()
    )


def kit_of(fighter: Fighter) -> str:
    return ", ".join(filter(None, (fighter.weapon, fighter.missile, fighter.armour))) or "fists"


def health(fighter: Fighter) -> Text:
    """Strength as hearts, and minor damage against the total that would put the fighter out."""
    left = fighter.strength - fighter.wounds
    hearts = Text.assemble(("♥" * left, ink.BAD), ("♡" * fighter.wounds, ink.FAINT))
    if fighter.strength > 6:
        hearts = Text.assemble((f"♥{left}/{fighter.strength}", ink.BAD))
    if fighter.out:
        return hearts + Text(" out", ink.BAD)
    return hearts + Text(
        f" {fighter.tally}/{fighter.power}", ink.GOLD if fighter.tally else ink.DIM
    )


def calls_for(bout: Bout, fighters: Sequence[Fighter]) -> Iterator[Call]:
    names = [first_name(fighter) for fighter in fighters]
    if bout.volley:
        yield Call(Text("A volley, as the lines close."), 0.7)
    if bout.moved_up:
        yield Call(Text(f"To the front: {', '.join(names[n] for n in bout.moved_up)}."), 0.9)
    for blow in bout.blows:
        dice = f"  d20: {blow.roll} {'≤' if blow.hit else '>'} {blow.need}"
        who, whom = names[blow.who], names[blow.target]
        if blow.hit:
            yield Call(Text.assemble(f"{who} hits {whom}: {blow.hit}", (dice, ink.DIM)), 1.1, blow)
        else:
            yield Call(Text(f"{who} misses {whom}{dice}", ink.DIM), 0.4, blow)
    for nerve in bout.nerves:
        holds = nerve.roll <= nerve.need
        words = f"{('Your', 'Their')[nerve.side]} nerve {'holds' if holds else 'breaks!'}"
        dice = f"  d20: {nerve.roll} {'≤' if holds else '>'} {nerve.need}"
        yield Call(Text.assemble((words, ink.GOLD), (dice, ink.DIM)), 1.2)
    if bout.outcome:
        yield Call(OUTCOMES[bout.outcome], 0.6)
