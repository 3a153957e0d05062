"""Reading single values as players type them: text, numbers, dice, bands and phrases."""

import re
import unicodedata
from typing import Any, get_args

from horsegame.content.errors import ContentError, DataPath
from horsegame.content.spelling import slug, truth_of, word_meant
from horsegame.content.text import shown
from horsegame.engine.model.dice import MOST_DICE, MOST_SIDES, Roll
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Attribute
from horsegame.engine.model.limits import Description, printable
from horsegame.engine.model.rules.course import Band
from horsegame.engine.model.rules.perks import Condition, Effect, Perk
from horsegame.engine.model.rules.phrases import BadPhrase, one_of
from horsegame.engine.model.rules.strides import Clause, Does, Stride, Test
from horsegame.engine.model.rules.world import Change, Kind

ANYBODY = "villager"
"""What a fighter with a name is, unless it is said."""
EFFECT = re.compile(r"^[a-z][a-z -]*(?= [+-]?\d)")
STAT_AS_ID = re.compile(r"(?<!\S)(school|attribute|lead) ([a-z]+)(?!\S)")
"""The words of a phrase whose id is a stat."""


def expected(what: str, data: object) -> ContentError:
    return ContentError((), f"expected {what}, not '{shown(data)}'.")


def read_words(data: object, _: object = str) -> str:
    if type(data) not in (str, int, float):
        raise expected("text", data)
    text = unicodedata.normalize("NFC", " ".join(str(data).split()))
    if not printable(text):
        raise ContentError((), "cannot hold control characters.")
    return text


def read_description(data: object, _: object = Description) -> Description:
    """Read words to be read aloud. Lines are run together, and a blank line parts paragraphs."""
    if not isinstance(data, str):
        return Description(read_words(data))
    paragraphs = map(read_words, re.split(r"\n[^\S\n]*\n", data))
    return Description("\n\n".join(filter(None, paragraphs)))


def read_choice(data: object, kind: Any) -> Any:
    return one_of(word_meant(slug(read_words(data)), get_args(kind)), kind)


def read_number(data: object, _: object) -> int:
    text = str(data).strip().replace("−", "-")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}([.,]\d{3})+", text):
        raise _ambiguous(text, ())
    if found := re.fullmatch(r"([+-]?\d{1,12})(\.0+)?", text):
        return int(found[1])
    raise expected("a whole number", data)


def refuse_thousands(numbers: str, place: DataPath) -> None:
    """Refuse a list of numbers in which a comma may be a thousands mark.

    It may in `1,500, 750`, and cannot in `50,150,300`.
    """
    spaced = numbers.count(",") == 1 or re.search(r",\s+\d", numbers)
    lead = r"\d{1,2}" if spaced else r"[1-9]"
    if found := re.search(rf"(?<![\d.])({lead},\d{{3}}|\d{{1,3}},0\d\d)(?!\d)", numbers):
        raise _ambiguous(found[0], place, " Between two numbers, put a space after the comma.")


def _ambiguous(number: str, place: DataPath, more: str = "") -> ContentError:
    mark = "comma" if "," in number else "dot"
    plain = re.sub("[.,]", "", number)
    problem = f"the {mark} in '{shown(number)}' is ambiguous. For thousands, write {shown(plain)}."
    return ContentError(place, problem + more)


def read_truth(data: object, _: object) -> bool:
    if (truth := truth_of(data)) is None:
        raise expected("true or false", data)
    return truth


def read_roll(data: object, _: object) -> Roll:
    try:
        return Roll.parse(read_words(data))
    except ValueError:
        raise expected(f"dice such as 2d6 (up to {MOST_DICE}d{MOST_SIDES})", data) from None


def read_band(data: object, _: object) -> Band:
    found = re.fullmatch(r"(\d{1,2}) ?(?:[-–—−]|to) ?(\d{1,2})", read_words(data))
    if not found or int(found[1]) > int(found[2]):
        raise expected('a band such as "22-27", low first', data)
    return Band(int(found[1]), int(found[2]))


def read_phrase(data: object, kind: Any) -> Any:
    """Read a perk, a condition, a change, a clause of a move or a card."""
    text = read_words(data).lower().replace("_", "-").replace("−", "-")
    if re.search(r" max 0+$", text):  # It would be taken for no limit at all.
        raise expected("a max of 1 or more", data)
    if kind is Change and text == "sell":
        raise expected("a price, in per cent of the horse's worth, such as 'sell 100'", data)
    if kind is Clause:
        text = _hyphenated(text)
    try:
        phrase = kind.parse(_with_stats_renamed(text, kind))
    except BadPhrase as error:
        raise ContentError((), f"{error}, not '{shown(data)}'.") from None
    condition = phrase.when if kind is Perk else phrase
    if isinstance(condition, Condition) and condition.measure in ("lead", "attribute"):
        one_of(condition.of, Attribute)
    return phrase


def _hyphenated(clause: str) -> str:
    """Return a clause with a hyphen in each of its words that was written as two."""
    for word in (*get_args(Does), *get_args(Test)):
        clause = clause.replace(word.replace("-", " "), word)
    return clause


def _with_stats_renamed(phrase: str, kind: Any) -> str:
    """Return a phrase with each stat under the rules' own name. Ids are left as they are."""
    if kind is Perk:
        effects = get_args(Effect)
        phrase = EFFECT.sub(lambda found: word_meant(found[0], effects), phrase)
    elif kind is Change:
        first, space, rest = phrase.partition(" ")
        phrase = word_meant(first, get_args(Kind)) + space + rest
    elif kind is Stride:
        phrase = " ".join(word_meant(word, ATTRIBUTES) for word in phrase.split(" "))
    stats = (*ATTRIBUTES, *LEG_STATS)
    return STAT_AS_ID.sub(lambda found: f"{found[1]} {word_meant(found[2], stats)}", phrase)


def troop_table(text: str) -> dict[str, object]:
    """Split `COUNT NAME=CREATURE STRENGTH/SKILL:KIT` into a table. It needs only a creature."""
    table: dict[str, object] = {}
    plain = text[:200]
    if named := re.fullmatch(r"\s*(\d{1,9}\s+(?:[x×] )?)?([^:=]*)=\s*(.*)", plain):
        unsaid = re.match(r"\d+\s*/|:|$", named[3])
        table["name"] = named[2]
        if not unsaid and named[3][0].isdigit():
            raise expected("the count before the name, as in '2 Guard=villager'", text)
        rest = f"{ANYBODY} {named[3]}" if unsaid else named[3]
        plain = (named[1] or "") + rest
    found = re.fullmatch(r"\s*(?:(\d{1,9})\s*(?:[x×] )?)?([^:\d][^:]*)(?::(.*))?", plain)
    if not found or len(text) > 200:
        raise expected("something like '2 villager:sword'", text)
    creature = found[2]
    if "/" in creature and re.search(r"(^|\s)[-+]?\d", creature):
        stats = re.fullmatch(r"(.*?[^\s/])\s+(\d{1,9})\s*/\s*(\d{1,9})\s*", creature)
        if not stats or "/" in stats[1]:
            raise expected("Strength and Skill after the creature, as in 'villager 4/3'", text)
        creature, table["strength"], table["skill"] = stats.groups()
    kit = [item for item in re.split("[+:]", found[3] or "") if item.strip()]
    return table | {"count": found[1] or 1, "creature": creature, "kit": kit}


PLAIN: dict[type, Any] = {
    str: read_words,
    int: read_number,
    bool: read_truth,
    Description: read_description,
}
WRITTEN: dict[type, Any] = {Roll: read_roll, Band: read_band}
WRITTEN |= dict.fromkeys((Condition, Perk, Change, Clause, Stride), read_phrase)
