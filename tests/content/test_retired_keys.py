"""House rules may no longer set a retired key, though saves still carry it."""

import json

import pytest

from horsegame import Refusal
from horsegame.cli import main
from horsegame.content.assets import built_in
from horsegame.content.converter import unstructure
from horsegame.content.retired import RETIRED
from horsegame.content.rulesets import load_rules, rules_from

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
