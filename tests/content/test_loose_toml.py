import json
import tomllib
from random import Random

import pytest

from horsegame.content.loose_toml import Document
from horsegame.content.spelling import slug

TEXTS = [
    "Turnip", "Salt, Pepper", "Cell #2", "a # b", "#veg", "http://x // y", "Bob's", "[x]", "]",
    "{horse} won", "a = b", "a: b", "; hush", 'say "hi", twice', "“Big”, ‘small’", "C:\\hay", "",
    "Crème\xa0Brûlée", "St. Leger", "1,000", "add_nouns", "'", " 馬 ", "x" * 2100,
]  # fmt: skip
LINES = ["[stalls]", "price = 5", "# not a comment", "; nor this", "// nor this", "a: b", "", "]"]
NUMBERS = ["0", "-3", "+7", "1_000", "0x1F", "2.5", "150.0", "1e3", "true", "false", "1979-05-27"]
COMMENTS = ["", "", " # a note", "#tight", ' # "quoted, [ {', "\t#2 of 3", " # it's = this"]


class Writer:
    """Valid TOML in every form that it allows, by seeded chance."""

    def __init__(self, seed):
        self.random, self.keys = Random(seed), 0
        self.pick = self.random.choice

    def key(self):
        self.keys += 1
        forms = ["k{}", "Some_Key-{}", '"St. Leger {}"', "'a = #{}'", "add_k{}", '"\\u00e9:{}"']
        key = self.pick(forms).format(self.keys)
        return key + self.pick([".", " . "]) + self.key() if self.random.random() < 0.2 else key

    def setting(self, depth=0):
        return self.key() + self.pick([" = ", "=", "\t=  "]) + self.value(depth)

    def value(self, depth):
        text, count = self.pick(TEXTS), self.random.randrange(4)
        match self.random.randrange(7 if depth < 3 else 4):
            case 0:
                return self.pick(NUMBERS)
            case 1 if "'" not in text:
                return f"'{text}'"
            case 2:
                quotes = self.pick(['"""', "'''"])
                return quotes + "\n".join(self.random.sample(LINES, 3)) + quotes
            case 4:
                return f"[{', '.join(self.value(depth + 1) for _ in range(count))}]"
            case 5:
                items = (f"  {self.value(depth + 1)},{self.pick(COMMENTS)}\n" for _ in range(count))
                return f"[{self.pick(COMMENTS)}\n{''.join(items)}]"
            case 6:
                return f"{{{', '.join(self.setting(depth + 1) for _ in range(count))}}}"
        return json.dumps(text, ensure_ascii=self.pick([True, False]))

    def statements(self):
        for _ in range(12):
            heading = self.pick(["[{}]", "[[{}]]", "[ {} ]"]).format(self.key())
            statement = heading if self.random.random() < 0.2 else self.setting()
            yield self.pick(["", "  "]) + statement + self.pick(COMMENTS)


def plain(data):
    """With the two things that are evened out: how a key is spelt, and decimals as text."""
    if isinstance(data, dict):
        return {slug(key): plain(value) for key, value in data.items()}
    if isinstance(data, list):
        return [plain(item) for item in data]
    return str(data) if isinstance(data, float) else data


@pytest.mark.parametrize("first", range(0, 300, 100))
def test_one_bare_word_changes_nothing_else_in_a_valid_file(first):
    for seed in range(first, first + 100):
        writer = Writer(seed)
        lines = list(writer.statements())
        line = writer.pick(["extra = {}", "extra = [1, {}, 'x']", "extra = {{ a = {} }} # so"])
        lines.insert(writer.random.randrange(len(lines) + 1), "\0")
        quoted, bare = ("\n".join(lines).replace("\0", line.format(w)) for w in ('"oats"', "oats"))
        meant = plain(tomllib.loads(quoted))
        assert plain(Document(quoted).parse()) == meant, quoted
        assert plain(Document(bare).parse()) == meant, bare


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('x = [\n "Turnip",#veg\n Wednesday,#day\n]', ["Turnip", "Wednesday"]),
        ("x = [\n Turnip\n ; gone\n // gone\n Swede ]", ["Turnip", "Swede"]),
        ('x = "a", "b, c"', ["a", "b, c"]),
        ("x = “a”, “b”  # two", ["a", "b"]),
        ('add_x = a, "b, c"', ["a", "b, c"]),
        ("add_x = {a = b}, {a = c}", [{"a": "b"}, {"a": "c"}]),
        ('x = He said, "hello"', 'He said, "hello"'),
        ('x = "The "Big" One"', 'The "Big" One'),
        ("x = 'Tis Bob's", "'Tis Bob's"),
        ('x = "C:\\hay"', "C:\\hay"),
        ("x = C# and http://a // note", "C# and http://a"),
        ("x = d6 #2d6 before", "d6"),
        ("x = { says = Hello {horse}, n = 2, }", {"says": "Hello {horse}", "n": 2}),
        ("x = 1.50", "1.50"),
    ],
)
def test_a_loose_value_is_read_as_meant(text, value):
    assert list(Document(text).parse().values()) == [value]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("x = Cell #2", "a # starts a comment"),
        ("x = Dash; laps = 2", "a line of its own"),
        ('x = ["a" "b"]', "no comma between"),
        ("x = “Dash", "closing quote"),
        ('x = ["a, "b]', "closing quote"),
        ("x = [a, b", "expected a ]"),
        ("x = { a = 1", "all on one line"),
        ("x = 0x" + "f" * 5000, "too long"),
        ("x." * 30 + "y = 1", "nested"),
        ("x = [" + "1, " * 30_000 + "]", "20,000 keys and items"),
    ],
    ids=lambda text: text[:20],
)
def test_what_could_swallow_part_of_a_line_is_refused(text, why):
    document = Document(text)
    assert document.parse() == {}
    assert why in document.mistakes[0].problem


def test_an_item_is_found_on_its_own_line():
    document = Document('a = """\n[b]\n"""\n[[b]]\n[[b]]\nc = [\n  1,\n  { d = 2 },\n]')
    document.parse()
    assert [document.line_of(place) for place in [("b", 1), ("b", 1, "c", 1, "d")]] == [5, 8]
