"""What the yard calls each horse: one short name, which no stablemate has."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from horsegame.engine.model.horse import LOOSE_ENDS, short_name

LONGEST = 11
"""The most cells that a nickname takes."""
NO_NAMES = (*LOOSE_ENDS, "Let", "We", "Your", "My")
"""Words that will not do as a nickname."""


@lru_cache(maxsize=256)
def nicknames(names: tuple[str, ...], nouns: tuple[str, ...]) -> tuple[str, ...]:
    """A different nickname for each name, in order. Whoever came first has the first choice."""
    given: dict[str, str] = {}
    for name in names:
        nickname = next(each for each in _choices(name, nouns) if each.casefold() not in given)
        given[nickname.casefold()] = nickname
    return tuple(given.values())


def _choices(name: str, nouns: tuple[str, ...]) -> Iterator[str]:
    """Nicknames for a name, the best first. They never run out, since the last are numbered."""
    endings = [noun for noun in nouns if name.endswith(f" {noun}")]
    noun = max(endings, key=len, default="")
    other_words = [
        word.removesuffix("'s") for word in name.removesuffix(noun).split() if word not in NO_NAMES
    ]
    longest_word = max(other_words, key=len, default="")
    if noun:
        end_of_noun = noun.split()[-1:]
        wanted = [noun, longest_word, *end_of_noun, name]
    else:
        wanted = [name, longest_word]
    fitting = [each for each in wanted if each and short_name(each, LONGEST) == each]
    if not fitting:
        fitting = [short_name(noun or name, LONGEST)]
    yield from fitting
    for number in count(2):
        suffix = f" {number}"
        yield short_name(fitting[0], LONGEST - len(suffix)) + suffix
