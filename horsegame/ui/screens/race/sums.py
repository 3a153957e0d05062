"""A total written out as a sum, and ever more briefly where there is no room for it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from horsegame.engine.model.rules.perks import Effect
from horsegame.engine.model.words import spaced
from horsegame.engine.views.race_sums import Addend
from horsegame.ui.screens.race.cast import Cast

PLAIN_WORDS = {
    "ease": "easing", "heavy": "mud", "jump": "bad jump", "chase": "chasing", "lead": "leading",
    "finish": "finishing", "fury": "temper",
}  # fmt: skip
HELPING = {"heavy": "stamina", "wind": "shelter"}
"""What a hindrance is called when it comes out in the racer's favour."""
EFFECT_OF: dict[str, Effect] = {
    "chase": "chase", "lead": "leading", "finish": "finish", "fury": "fury", "company": "company",
}  # fmt: skip


class Part(NamedTuple):
    words: str
    amount: int
    kind: Literal["own", "twist", "steady", "passing"] = "passing"
    """Its own speed or die, a cup's twist, speed that it has all race, or this round's luck."""


def parts_of(terms: Iterable[Addend], number: int, cast: Cast) -> list[Part]:
    """The named parts of a total: speed and the die first, and then whatever else went into it."""
    parts = []
    for term in terms:
        if term.cause == "speed":
            added = speed_perks(number, cast)
            parts += [Part("speed", term.amount - sum(p.amount for p in added), "own"), *added]
        elif term.cause == "roll":
            parts.append(Part("roll", term.amount, "own"))
        else:
            words = words_for(term, number, cast)
            parts.append(Part(words, term.amount, "twist" if words == cast.twist else "passing"))
    return sorted(parts, key=lambda part: part.kind != "own")


def speed_perks(number: int, cast: Cast) -> list[Part]:
    return [
        Part(name, amount, "twist" if name == cast.twist else "steady")
        for name, amount in cast.perks.get((number, "movement"), {}).items()
    ]


def words_for(term: Addend, number: int, cast: Cast) -> str:
    if term.cause in EFFECT_OF and (source := cast.source(number, EFFECT_OF[term.cause])):
        return source
    if term.cause == "sections":
        return "good ground" if term.amount > 0 else "poor ground"
    if term.move:
        return ("missed " if term.cause == "backfire" else "") + spaced(term.move)
    if term.amount > 0 and term.cause in HELPING:
        return HELPING[term.cause]
    return PLAIN_WORDS.get(term.cause, term.cause)


def written_out(parts: Sequence[Part]) -> str:
    signed = (
        f"{'-' if p.amount < 0 else '+'} {p.words} {abs(p.amount)}" for p in parts if p.amount
    )
    return " ".join(signed).removeprefix("+ ")


def ever_shorter(parts: Sequence[Part]) -> Iterator[list[Part]]:
    """Ever shorter lists of parts with the same total.

    The twist, and the largest of the round's own parts, keep their names longest.
    """
    speed, *parts = (part._replace(words=_clipped(part.words)) for part in parts)
    steady = sum(part.amount for part in parts if part.kind == "steady")
    kept = [speed._replace(amount=speed.amount + steady)]
    kept += (part for part in parts if part.kind in ("own", "twist"))
    passing = [part for part in parts if part.kind == "passing"]
    yield kept + passing
    kept = [part._replace(words="twist") if part.kind == "twist" else part for part in kept]
    yield kept + passing
    passing.sort(key=lambda part: -abs(part.amount))
    for named in reversed(range(len(passing) - 1)):
        rest = passing[named:]
        boosts = [part for part in rest if part.amount > 0]
        setbacks = [part for part in rest if part.amount < 0]
        yield kept + passing[:named] + _lumped(boosts, "boosts") + _lumped(setbacks, "setbacks")


def _clipped(words: str) -> str:
    return words.replace("The ", "").removeprefix("good ").removeprefix("poor ")


def _lumped(parts: list[Part], words: str) -> list[Part]:
    return [Part(words, sum(part.amount for part in parts))] if len(parts) > 1 else parts
