"""House rules may no longer set a retired key, though saves still carry it."""

import json
import tomllib

import pytest

from horsegame import Refusal
from horsegame.cli import main
from horsegame.content.assets import asset, built_in
from horsegame.content.converter import unstructure
from horsegame.content.retired import OF_THE_DICE_YEAR, RETIRED
from horsegame.content.rulesets import load_rules, rules_from
from tests.support.championship import RELEASED

ENCORES = {"offers": 3, "first_turn": 7, "fewest_weeks": 2, "dearer": 20}


@pytest.mark.parametrize(
    ("text", "what"),
    [
        ("[mortgage.run_in]\nduels = 1\nstake = 2", "the duels and the wager"),
        ("Mortgage.Run In.wagers = []", "the duels and the wager"),
        ("mortgage.run_in = true", "the duels and the wager"),
        ("contracts.encores = { offers = 2 }", "encores"),
        ("[contracts.encore]\ndearer = 50", "encores"),
    ],
)
def test_setting_a_retired_key_is_refused_with_its_line_and_what_to_do(written, text, what):
    with pytest.raises(Refusal, match=f"^mine.toml, line 2: .*: {what} have left the game. Delete"):
        load_rules(written(f"extends = championship\n{text}"))


def test_retired_keys_are_listed_with_any_other_mistakes(written):
    text = "extends = championship\ncontracts.encores.offers = 2\ncontracts.strikes = none"
    with pytest.raises(Refusal, match=r"2 mistakes:\n  line 2: .*left the game.*\n  line 3: "):
        load_rules(written(text))


@pytest.mark.parametrize("base", built_in("rules"))
def test_switching_a_retired_key_off_changes_nothing(written, base):
    text = f"name = {base}\nextends = {base}\nmortgage.run_in = false\n[contracts]\nencores = off"
    assert unstructure(load_rules(written(text))) == unstructure(load_rules(base))


@pytest.mark.parametrize("key", ["contracts.encoers", "contracts.zork"])
def test_a_retired_key_is_never_suggested(written, key):
    with pytest.raises(Refusal, match="is not known") as refused:
        load_rules(written(f"extends = championship\n{key} = 1"))
    assert "encores" not in refused.value.reason


@pytest.mark.parametrize("base", built_in("rules"))
def test_check_prints_no_retired_key(capsys, base):
    assert main(["check", base, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    for *tables, key in RETIRED:
        table = printed
        for name in tables:
            table = table.get(name, {})
        assert key not in table


def test_whole_rules_such_as_a_save_holds_may_have_a_retired_key():
    data = unstructure(load_rules("championship"))
    data["contracts"]["encores"] = ENCORES
    assert rules_from(data).contracts.encores.dearer == 20


@pytest.mark.parametrize(
    ("text", "instead"),
    [
        ("racecraft.surge = 5", "learning.drills"),
        ("[racecraft.lessons.sprint]\nfee = 9", "learning.drills"),
        ("mortgage.gains = [{ speed = 1 }]", "match.head_start"),
        ("mortgage.purse = 900", "match.purse"),
        ("mortgage.course.rivals = [{ name = 'Bob' }]", "families"),
        ("cups.pace = [1]", "meetings.grades.cup.pace"),
        ("yard.outcross = 2", "comes from its parents"),
        ("yard.kin_speed = 2", "dud"),
        ("customs.quirks_offered = 2", "do not evolve"),
        ("advancement.turns = 5", "do not evolve"),
    ],
)
def test_a_key_of_the_championship_with_dice_is_told_what_took_its_place(written, text, instead):
    with pytest.raises(Refusal, match=f"^mine.toml, line 2: .*{instead}.*Delete this"):
        load_rules(written(f"extends = championship\n{text}"))


def test_those_keys_still_work_over_standard_which_races_with_dice(written):
    text = """customs.quirks_offered = 2
    yard = { most_stalls = 8, stall_step = 0, plots = 2, plans = 3, parents_rest = 0, outcross = 2 }
    """
    rules = load_rules(written(text))
    assert (rules.customs.quirks_offered, rules.yard.outcross) == (2, 2)


def test_the_championship_sets_none_of_those_keys():
    text = asset("rules/championship.toml").read_text("utf-8")
    for *tables, key in OF_THE_DICE_YEAR:
        table = tomllib.loads(text)
        for name in tables:
            table = table.get(name, {})
        assert key not in table


def test_whatever_the_championship_with_dice_had_and_has_lost_can_still_be_switched_off(written):
    now = load_rules("championship")
    tables = {
        "buildings": (RELEASED.buildings, now.buildings),
        "quirks": (RELEASED.quirks, now.quirks),
        "happenings": (RELEASED.happenings, now.happenings),
        "boons": (RELEASED.boons, now.boons),
        "backgrounds": (RELEASED.backgrounds, now.backgrounds),
        "rivals": (RELEASED.rivals, now.rivals),
        "cups.twists": (RELEASED.cups.twists, now.cups.twists),
        "strap.brasses": (RELEASED.strap.brasses, now.strap.brasses),
        "contracts.patrons": (RELEASED.contracts.patrons, now.contracts.patrons),
        "lairs.mounts": (RELEASED.lairs.mounts, now.lairs.mounts),
        "expeditions.maps": (RELEASED.expeditions.maps, now.expeditions.maps),
    }
    lines = ["name = championship", "extends = championship", "raids = false", "racecraft = off"]
    for table, (was, left) in tables.items():
        lines += [f"{table}.{key} = false" for key in was if key not in left]
    assert "buildings.gallops = false" in lines
    assert unstructure(load_rules(written("\n".join(lines)))) == unstructure(now)


def test_switching_off_what_it_never_had_is_still_a_mistake(written):
    with pytest.raises(Refusal, match=r"line 2: .*'galops' is not known"):
        load_rules(written("extends = championship\nbuildings.galops = false"))


@pytest.mark.parametrize("text", ["buildings.gallops.price = 5", "raids.chance = 50"])
def test_changing_what_it_has_lost_is_refused_with_that_cause(written, text):
    with pytest.raises(Refusal, match=r"^mine.toml, line 2: .*is no longer in the Championship"):
        load_rules(written(f"extends = championship\n{text}"))


def test_the_id_of_what_it_has_lost_is_free_for_a_new_entry(written):
    entry = 'name = "G", about = "G.", perks = "rest +1", price = 5'
    rules = load_rules(written(f"extends = championship\nbuildings.gallops = {{ {entry} }}"))
    assert rules.buildings["gallops"].price == 5
