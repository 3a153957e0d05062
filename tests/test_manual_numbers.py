"""docs/championship.md against the rules. A failure gives the row as it should now read."""

import re
from functools import reduce
from pathlib import Path

from horsegame.content.rulesets import load_rules

PAGE = (Path(__file__).parent.parent / "docs" / "championship.md").read_text("utf-8")
RULES = load_rules("championship")


def rows_under(heading):
    """The cells of each row of the table in that section, without its header."""
    section = PAGE.split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = [line for line in section.splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in rows[2:]]


def value_of(key):
    def part(section, name):
        return section[name] if isinstance(section, dict) else getattr(section, name)

    value = reduce(part, key.split("."), RULES)
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def test_each_number_is_the_one_in_the_rules():
    rows = rows_under("The numbers")
    assert rows
    stale = []
    for what, given, keys in rows:
        actual = "; ".join(value_of(key) for key in re.findall("`(.+?)`", keys))
        if given != actual:
            stale.append(f"| {what} | {actual} | {keys} |")
    assert not stale, "These rows should read:\n" + "\n".join(stale)


def test_each_family_is_as_the_rules_have_it():
    actual = [
        [
            f"`{key}`",
            family.name,
            f"{family.rule.name}: {family.rule.about}",
            RULES.sports[family.sport].name,
            ", ".join(family.legs),
        ]
        for key, family in RULES.families.items()
    ]
    table = "\n".join(f"| {' | '.join(row)} |" for row in actual)
    assert rows_under("The families") == actual, f"The table should read:\n{table}"


def test_there_are_no_figures_outside_those_tables():
    checked = {row[0] for row in rows_under("The numbers") + rows_under("The families")}
    for line in PAGE.splitlines():
        if not line.startswith("|") or line.split("|")[1].strip() not in checked:
            assert not re.search(r"\d", re.sub(r"^\d\. |d20|`f3`", "", line)), line
