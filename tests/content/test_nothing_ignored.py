"""A file is understood as it was meant, or refused with its line and the cause."""

import re
from typing import get_args

import pytest

from horsegame import Refusal
from horsegame.content import vocabulary
from horsegame.content.assets import built_in
from horsegame.content.courses import load_course
from horsegame.content.ignored import ignored_in_rules
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.rules.perks import Effect, Measure
from horsegame.engine.model.rules.world import Kind
from tests.support.rulesets import STANDARD

CHOICE = """\
[happenings.p]
title = "P"
text = "t"
{}
[[happenings.p.choices]]
label = "a"
says = "a"
{}
[[happenings.p.choices]]
label = "b"
says = "b"
"""


@pytest.fixture
def refused(written):
    def refused(text, line, why):
        with pytest.raises(Refusal, match=f"^mine.toml, line {line}: .*{re.escape(why)}"):
            load_rules(written(text))

    return refused


def test_every_word_has_its_row():
    assert set(vocabulary.EFFECTS) == set(get_args(Effect))
    assert set(vocabulary.MEASURES) == set(get_args(Measure))
    assert set(vocabulary.CHANGES) == set(get_args(Kind))


@pytest.mark.parametrize("name", built_in("rules"))
def test_the_built_in_rules_say_nothing_that_is_ignored(name):
    assert [str(fault) for fault in ignored_in_rules(load_rules(name))] == []


@pytest.mark.parametrize(
    ("setting", "why"),
    [
        ("stalls.price = 1.000", "the dot in '1.000' is ambiguous. For thousands, write 1000."),
        ('stalls.price = "12.500"', "write 12500"),
        ("stalls.price = 1,000", "the comma in '1,000'"),
        ("meetings.grades.cup.purse = [1,000, 500, 250]", "the comma in '1,000'"),
        ("meetings.grades.cup.purse = [1,500, 750]", "the comma in '1,500'"),
        ("meetings.grades.cup.purse = 12,500", "the comma in '12,500'"),
        ('meetings.grades.cup.add_purse = "100,000"', "the comma in '100,000'"),
        ('names.nouns = Turnip, "Big Ben"', "needs [brackets]"),
        ("stalls.feed = yes", "expected dice"),
        ("stalls.add_price = 5", "only a list can be added to"),
        ("buildings.grandstnd = false", "Did you mean 'grandstand'?"),
        ("buildings.grandstnd = on", "Did you mean 'grandstand'?"),
        ('meetings.grades.village.closed_to = "contry"', "Did you mean 'county'?"),
        ('meetings.grades.cup.replaces = "cup"', "cannot replace itself"),
        ('meetings.outlaw_gear = ["punch"]', "'punch' is not known"),
        ("racing.moves.shove.spent = true", "needs a price"),
        ("racing.moves.kick.price = 5", "cannot be bought"),
        ("racing.moves.peel.damage = d6", "only slows"),
        ("racing.moves.hex.backfires = 2", "never misses"),
        ("racing.terrains.hill.jump_care = 2", "no jump"),
        ("racing.ambushes.brigands.armour = 14", "does not use it"),
        ("racing.ambushes.none = { name = N, kind = omen }", "uses this id itself"),
        ("species.horse.attack = sword", "not a move marked natural"),
        ("combat.creatures.lion.kit = [claws, teeth]", "one weapon"),
        ("combat.hardest = 19", "cannot be above easiest"),
        ("goals.cup.needs = []", "never set"),
        ("goals.cup.needs = coins lots", "'lots' is not a number"),
        ("goals.cup.needs = grade cup", "has no meet or race"),
        ("goals.cup.needs = season spring, season winter", "cannot hold with 'season winter'"),
        ("goals.cup.needs = wins 5, not wins 3", "cannot hold with 'not wins 3'"),
        ("backgrounds.heir.start = grudge +1", "a start has no rival"),
        ("backgrounds.heir.start = away", "before the first week"),
        ("happenings.patent.needs = fresh", "comes when it is due"),
        ("sports.polo.perks = feed +1", "count only at its meets"),
        ("sports.horseball.add_perks = need +1 if outlaw", "need has no race"),
        ('sports.polo.name = "\\u200b"', "looks blank"),
        ('names.add_nouns = ["\\u3164"]', "looks blank"),
        ('boons."\\u2800" = { name = N, about = A }', "looks blank"),
        ('boons."jin\\u0445ed" = { name = N, about = A }', "looks the same"),
        ('rivals.mudge.name = "The Grims\\u200bdykes"', "looks the same"),
        ("quirks.show-off = false", "'show-off' is still used by backgrounds ringmaster start"),
        ("racing.terrains.hill = off", "'hill' is still used by courses lake-sentimental"),
        ("boons = false", "is still used by happenings"),
        ("year.seasons = [{ id = spring }]", "is still used by"),
        ("combat = false", "hands: needs the combat section"),
        ("meetings.most_rivals = 2", "cannot be above most_rivals"),
        ("courses.lake-sentimental.laps = 1", "one a lap"),
    ],
)
def test_a_setting_that_would_be_misread_or_ignored_is_refused(refused, setting, why):
    refused(f"debt = false\n{setting}\nstud.fee = 1", 2, why)


@pytest.mark.parametrize(
    ("perk", "why"),
    [
        ("income +500 if fresh", "income has no horse"),
        ("feed +1 if grade county", "feed has no meet or race"),
        ("purse +5 if attribute moxie", "purse has no meet"),
        ("need +1 if not outlaw", "need has no race"),
        ("need +1 if grade cup", "never counted at that grade"),
        ("purse +5 if grade grand", "never counted at that grade"),
        ("need +1 if title grand", "'grand' is not known"),
        ("need +5 max 2", "only a perk with 'per' takes a max"),
        ("need +1 if streak max 4", "only a perk with 'per' takes a max"),
        ("need +1 per streak max 0", "a max of 1 or more"),
        ("need +1 if wins three", "'three' is not a number"),
        ("need +1 if season", "needs a name, such as 'season spring'"),
        ("need +1 if fresh 2", "no number above 1"),
        ("need +1 if league 5", "no number above 4"),
        ("need +1 if hands 6", "no number above 5"),
    ],
)
def test_a_perk_that_can_never_apply_is_refused(refused, perk, why):
    refused(f'[difficulties.fair]\nperks = [\n  "need +1",\n  "{perk}",\n]', 4, why)


@pytest.mark.parametrize(
    ("setting", "why"),
    [
        ('test = "moxie"\nchance = 10', "a test or a chance, not both"),
        ('\notherwise = "coins -5"', "cannot fail"),
        ('\nor_says = "No"', "cannot fail"),
        ('chance = 0\nthen = "coins +5"', "cannot succeed"),
        ('\nthen = "coins lots"', "'lots' is not a number"),
        ('\nthen = "cure lucky"', "cure takes no name"),
        ('\nthen = "scar 2"', "no number above 1"),
        ('\nthen = "gift orn 2"', "no number above 1"),
        ('\nthen = "gear lemon -1"', "no number below 1"),
        ('\nthen = "gear shove"', "'shove' is not known"),
        ('\nthen = "hand swrod"', "Did you mean 'sword'?"),
        ('\nthen = "grudge +1"', "this happening has no rival"),
        ('\nthen = "sell"', "such as 'sell 100'"),
        ('\nthen = "sell 100, spirit +1"', "has been sold"),
    ],
)
def test_a_choice_that_cannot_happen_as_written_is_refused(refused, setting, why):
    refused(CHOICE.format("", setting), 9, why)


def test_a_sequel_needs_something_to_lead_to_it(refused):
    refused(CHOICE.format("sequel = true", ""), 4, "'later p'")


@pytest.mark.parametrize(
    ("setting", "why"),
    [
        ("debt = true", "is off in the rules that this extends"),
        ("buildings.grandstand = false", "These rules have none"),
        ("quirks.keen = { name = K, about = K }", "needs the character section"),
        ("sports.polo.perks = need +1 if season spring", "needs the year section"),
        ("buildings.a = { name = A, about = A, perks = toll -5 }", "needs the raids section"),
        ("buildings.a = { name = A, about = A, league = 1 }", "needs the year section"),
        (
            "sports.nap = { name = N, attribute = moxie, perks = need +1 if attribute gumption }",
            "always tests moxie",
        ),
    ],
)
def test_what_classic_has_no_use_for_is_refused(refused, setting, why):
    refused(f"extends = classic\n{setting}", 2, why)


@pytest.mark.parametrize(
    "section",
    ["hands", "raids", "year", "rivals", "fate", "character", "quirks", "buildings", "meetings"],
)
def test_switching_a_section_off_is_not_held_against_what_the_base_says(written, section):
    assert not getattr(load_rules(written(f"{section} = false")), section)


def test_fair_files_are_understood(written):
    def read(text):
        return load_rules(written(text))

    assert read("debt = true\nbuildings.hayloft = on").debt == STANDARD.debt
    assert read("stalls.price = 150.0").stalls.price == 150
    purse = read("meetings.grades.cup.purse = [600,240,120]").meetings.grades["cup"].purse
    assert purse == (600, 240, 120)
    hayloft = read('[buildings.hayloft]\nadd_perks = ["feed +1"]').buildings["hayloft"]
    assert hayloft.perks == (*STANDARD.buildings["hayloft"].perks, ("feed", 1, None, False, 0))
    assert len(read("difficulties.fair.add_perk = need +1").difficulties["fair"].perks) == 1
    assert read("[names]\nadd_nouns = C\nnouns = A, B").names.nouns == ("A", "B", "C")
    assert read("species.orn.color = [teal]").species["orn"].colours == ("teal",)
    assert read("quirks.lucky.perks = income +5 if fresh").quirks["lucky"].perks[0].by == 5
    no_ponies = "happenings = off\nboons = off\nsports.polo.perks = []\nhorses.types.pony = false"
    assert "pony" not in read(no_ponies).horses.types
    leger = read('extends = standard\n[courses."St. Leger"]\nname = L\nsections = [hill, ford]')
    assert leger.courses["st.-leger"].rounds == 2


@pytest.mark.parametrize(
    ("rival", "why"),
    [
        ('name = "\\u0412ob"', "looks the same"),
        ('name = "The Pacer"', "looks the same"),
        ('name = "\\u200d"', "looks blank"),
        ("name = Al, pacer = true, gear = [lemon]", "only keeps its pace"),
        ("name = Al, side = player", "your own side"),
    ],
)
def test_a_rival_that_would_be_confused_or_ignored_is_refused(written, rival, why):
    with pytest.raises(Refusal, match=f"line 4: .*{why}"):
        load_course(
            written(f"sections = hill\nrivals = [\n{{name = Bob}},\n{{{rival}}}]"), STANDARD
        )


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        ('boons.spare = { name = S, about = A, perks = "need +1" }', 1, "nothing grants it"),
        ("extends = classic\nraids = off", 2, "already off"),
        ("extends = championship\ngoals = false", 2, "already off"),
        (CHOICE.format("", "test = moxie\nChance = 100"), 9, "a test or a chance"),
        (
            "racing.keeps_exhaustion = false\nquirks.lucky.perks = recovery +1",
            2,
            "keeps no exhaustion",
        ),
    ],
)
def test_what_would_change_nothing_is_refused(refused, text, line, why):
    refused(text, line, why)


def test_a_boon_that_a_choice_grants_is_read(written):
    boon = 'boons.spare = { name = S, about = A, perks = "need +1" }\n'
    assert "spare" in load_rules(written(boon + CHOICE.format("", "then = boon spare 3"))).boons
