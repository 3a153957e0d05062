"""Saved data is read with nothing taken on trust, and saved rules by their shape alone."""

import json

import pytest
from attrs import evolve

from horsegame import Campaign, EndWeek
from horsegame.content.converter import unstructure
from horsegame.engine.model.state import State
from horsegame.store.codec import MALFORMED, decode, decode_state, encode_state
from horsegame.store.log import SaveSettings
from horsegame.store.rules_codec import decode_rules
from tests.support.rulesets import CLASSIC, STANDARD


@pytest.mark.parametrize(
    "event",
    [
        {"type": "week-opened", "turn": True},
        {"type": "week-opened", "turn": 1.9},
        {"type": "week-opened", "turn": "1"},
        {"type": "week-opened", "turn": 10**30},
        {"type": "week-opened", "turn": 1, "tern": 1},
        {"type": "week-opened"},
        {"type": "hand-left", "hand": "ned", "died": "no"},
        {"type": "hand-left", "hand": "ned", "kit": "abc"},
        {"type": "hand-left", "hand": 7},
        {"type": "hand-left", "hand": "n" * 1001},
        {"type": "run-ended", "ending": "happily"},
        {"type": "jobs-given", "jobs": [["h", "compete polo"]]},
        {"type": "jobs-given", "jobs": {"h": "juggle polo"}},
        {"type": "race-finished", "horse": "h", "place": "first"},
        {"type": "bout-fought", "bout": []},
    ],
    ids=lambda event: str(event)[:60],
)
def test_a_value_of_the_wrong_type_is_not_converted(event):
    with pytest.raises(MALFORMED):
        decode(json.dumps([event]))


def test_a_field_at_its_default_is_left_out_and_comes_back():
    assert encode_state(State(turn=3)) == '{"turn":3}'
    assert decode_state('{"turn":3}') == State(turn=3)


def test_a_misspelt_change_to_a_record_is_an_error():
    with pytest.raises(TypeError, match="balanse"):
        evolve(State(), balanse=5)


@pytest.mark.parametrize("rules", [CLASSIC, STANDARD], ids=lambda rules: rules.name)
def test_rules_come_back_from_a_save_unchanged(rules):
    saved = json.loads(json.dumps(unstructure(rules)))
    assert unstructure(decode_rules(saved)) == saved
    assert decode_rules(saved).happenings == rules.happenings


def test_a_section_missing_from_a_save_is_switched_off():
    saved = unstructure(STANDARD)
    del saved["training"]
    assert decode_rules(saved).training is None


def test_a_save_opens_with_rules_that_a_players_file_could_not_have(monkeypatch):
    stricter = evolve(CLASSIC, name="old", stalls=evolve(CLASSIC.stalls, price=2_000_000))
    monkeypatch.setattr("horsegame.campaign.load_rules", lambda _: stricter)
    Campaign.create("Old", seed=1).close()
    SaveSettings.read.cache_clear()
    with Campaign.open("Old") as campaign:
        campaign.do(EndWeek())
        assert (campaign.view.turn, campaign.view.rules.stalls.price) == (2, 2_000_000)
