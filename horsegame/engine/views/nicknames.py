"""What the yard calls each horse: one short name, which no stablemate has."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from horsegame.engine.model.horse import LOOSE_ENDS, short_name

LONGEST = 11
"""In cells."""
NO_NAMES = (*LOOSE_ENDS, "Let", "We", "Your", "My")


@lru_cache(maxsize=256)
def nicknames(names: tuple[str, ...], nouns: tuple[str, ...]) -> tuple[str, ...]:
    """In the order of the names. Whoever came first has the first choice."""
    given: dict[str, str] = {}
    for name in names:
        nickname = next(each for each in _choices(name, nouns) if each.casefold() not in given)
        given[nickname.casefold()] = nickname
    return tuple(given.values())


def _choices(name: str, nouns: tuple[str, ...]) -> Iterator[str]:
    noun = max((each for each in nouns if name.endswith(f" {each}")), key=len, default="")
    words = (word for word in name.removesuffix(noun).split() if word not in NO_NAMES)
    longest = max((word.removesuffix("'s") for word in words), key=len, default="")
    wanted = (noun, longest, *noun.split()[-1:], name) if noun else (name, longest)
    fitting = [each for each in wanted if each and short_name(each, LONGEST) == each]
    best = fitting[0] if fitting else short_name(noun or name, LONGEST)
    yield from (best, *fitting)
    for n in count(2):
        yield f"{short_name(best, LONGEST - 1 - len(str(n)))} {n}"
