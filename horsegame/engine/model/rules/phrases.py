"""Reading the rules that are written as short phrases, such as `need +1 if fresh`."""

import re
from typing import Any, get_args

WORD = r"[^\W\d][\w-]{0,39}"


class BadPhrase(ValueError):
    def __init__(self, example: str) -> None:
        super().__init__(f"expected something like '{example}'")


class UnknownWord(ValueError):
    def __init__(self, word: str, known: tuple[str, ...]) -> None:
        super().__init__(f"'{word}' is not known")
        self.word = word
        self.known = known


def parts_of(text: str, pattern: str, example: str) -> tuple[str, ...]:
    """The pattern's groups in the text, with an empty string for any that is left out."""
    if not (found := re.fullmatch(pattern, text)):
        raise BadPhrase(example)
    return found.groups("")


def one_of(word: str, words: Any) -> Any:
    """The word, if the `Literal` called `words` has it. Otherwise this raises UnknownWord."""
    if word not in get_args(words):
        raise UnknownWord(word, get_args(words))
    return word
