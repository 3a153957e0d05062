import pytest

from horsegame import Refusal
from horsegame.content.converter import unstructure
from horsegame.content.courses import load_course
from horsegame.content.rulesets import load_rules, rules_from
from tests.support.rulesets import CLASSIC, STANDARD

CLEAN = """\
name = "Café Dash"
laps = 2
outlaw = true

[[sections]]
kind = "hill"
pace = ["22-27", "21-26"]

[[sections]]
kind = "fort"
ambush = ["dire-bats"]
"""
TYPED = """\
Name: “Café Dash”
Laps = "2"   # twice round
outlaw = Yes
[[Section]]
  kind = Hill
  pace = 22–27, 21 to 26
[[Section]]
  Kind = 'fort'
  ambush = Dire Bats
"""


@pytest.mark.parametrize(
    "content",
    [
        TYPED,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        *(CLEAN.encode(e) for e in ("utf-8-sig", "utf-16", "cp1252")),
    ],
)
def test_a_course_as_people_save_it_reads_like_a_clean_one(written, content):
    clean = load_course(written(CLEAN), STANDARD)
    assert (clean.name, clean.rounds, clean.outlaw) == ("Café Dash", 4, True)
    assert load_course(written(content), STANDARD) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"fort"', '"frot"', "line 10: .*Did you mean 'fort'"),
        ("laps = 2", "laps = 2.5", "line 2: laps: expected a whole number"),
        ("laps = 2", "laps = true", "whole number"),
        ("laps = 2", "laps = 600", "must be 1 to 5"),
        ("laps = 2", "laps = 1", "one a lap"),
        ("laps = 2", "lapz = 2", "Did you mean 'laps'"),
        ('"22-27"', '"27-22"', "low first"),
        ("Café", "\\u001b", "control characters"),
        ("[[sections]]", "[[sections", "cannot be read"),
        (CLEAN, "", "is empty"),
        (CLEAN, 'name = "x"', "'sections' is missing"),
        (CLEAN, "x = " + "[" * 5000, "nested"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_course_names_its_file_and_its_fault(written, old, new, message):
    with pytest.raises(Refusal, match=f"mine.toml.*{message}"):
        load_course(written(CLEAN.replace(old, new, 1)), STANDARD)


def test_a_ruleset_changes_only_what_it_names(written):
    rules = load_rules(written('extends = "classic"\n[stalls]\nupkeep = 2\n'))
    assert (rules.name, rules.stalls.upkeep, rules.stalls.price, rules.card) == (
        "mine",
        2,
        100,
        None,
    )


@pytest.mark.parametrize("rules", [CLASSIC, STANDARD], ids=lambda rules: rules.name)
def test_rules_come_back_from_a_save_unchanged(rules):
    assert unstructure(rules_from(unstructure(rules))) == unstructure(rules)


def test_a_section_missing_from_a_save_is_switched_off():
    data = unstructure(STANDARD)
    del data["training"]
    assert rules_from(data).training is None
