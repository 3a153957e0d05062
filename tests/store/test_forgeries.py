"""Exports that are well formed, with every hash good, and that could not have happened."""

import json
import re

import pytest

from horsegame import Refusal
from tests.fixtures.kept import FORMAT_1
from tests.support.forging import rehashed

SAMPLE = (FORMAT_1 / "standard.jsonl").read_text()
FIRST_WEEK = json.loads(SAMPLE.splitlines()[2])["events"]
HORSE = next(event["horse"]["id"] for event in FIRST_WEEK if event["type"] == "horse-joined")
RIVAL = next(event for event in FIRST_WEEK if event["type"] == "rival-stocked")
RULES = json.loads(SAMPLE.splitlines()[0])["settings"]["rules"]
HAPPENING = next(iter(RULES["happenings"]))
BUILDING, PLANS = next(iter(RULES["buildings"].items()))


def forged(pattern, new):
    """The sample with one change."""
    text, changes = re.subn(pattern, lambda _: new, SAMPLE, count=1)
    assert changes
    return rehashed(*map(json.loads, text.splitlines()))


def with_events(*events):
    """The sample's first week, as far as its opening, and then these."""
    header, *rows = map(json.loads, SAMPLE.splitlines()[:3])
    rows[-1]["events"] += events
    trailer = {"rows": 2, "branches": [{"name": "main", "head": 2, "archived": False}]}
    return rehashed(header, *rows, {**trailer, "current": "main"})


def happened(**dilemma):
    dilemma = {"happening": HAPPENING, "horse": HORSE, **dilemma}
    return {"type": "something-happened", "dilemma": dilemma}


def built(name):
    return {"type": "building-erected", "amount": 0, "building": name}


def test_a_forgery_that_could_have_happened_is_let_in(bring_in):
    assert bring_in(with_events(built(BUILDING), RIVAL, happened())) == "Copy"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format":1', '"format":2', "newer version"),
        ('"type":"week-opened","turn":3', '"type":"week-opened","turn":30', "out of order"),
        ('"type":"week-opened"', '"type":"os.system"', "unknown type"),
        ('"type":"week-opened","turn":3', '"type":"week-opened","turn":true', "whole number"),
        ('"type":"stalls-kept","amount":-', '"type":"stalls-kept","amount":', "a bill pays"),
        (r'"seed":"5","stalls":\d+', '"seed":"5","stalls":0', "do not fit"),
        ('"seed":"5"', '"seed":"\\u001b[2J"', "control characters"),
        ('"id":"founder/1","name":"', '"id":"founder/1","type":3,"x":"', "cannot be read"),
        (r'"species":"horse"(?=,"colour":"[\w -]+","razz)', '"species":"unicorn"', "no known spec"),
        (r'"standings":\[', '"standings":[{"zone":9,"hit_points":1},', "field is wrong"),
        ('"horse":"founder/', '"horse":"nobody/', "could not have happened"),
        (r'"upkeep":\d+', '"upkeep":-10', "stalls upkeep"),
        ('"ironman":false', '"ironman":true', "ironman"),
        ('"name":"main","head":', '"name":"main","head":99', "head of 'main'"),
        ('"background":"bandit"', '"background":"wizard"', "a background is unknown"),
        (r'"difficulty":"\w+"', '"difficulty":"absurd"', "a difficulty is unknown"),
        ('"id":"founder/1",', '"id":"founder/1","quirks":["wings"],', "a quirk is unknown"),
    ],
)
def test_an_impossible_change_is_refused(bring_in, saves, old, new, cause):
    with pytest.raises(Refusal, match=cause):
        bring_in(forged(old, new))
    assert not saves.exists()


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        ([built("casino")], "does not exist"),
        ([built(BUILDING)] * (PLANS["stages"] + 1), "built too often"),
        ([{"type": "quirk-gained", "horse": HORSE, "quirk": "wings"}], "does not exist"),
        ([{"type": "boon-granted", "boon": "luck", "until": 9}], "does not exist"),
        ([{"type": "year-began", "goals": ["glory"]}], "a goal is unknown"),
        ([{"type": "year-began", "league": 99}], "does not exist"),
        ([{"type": "year-began", "league": -1}], "no such league"),
        ([{**RIVAL, "rival": "mafia"}], "a rival is unknown"),
        ([{**RIVAL, "mounts": []}], "does not exist"),
        ([{**RIVAL, "mounts": [{**RIVAL["mounts"][0], "name": " "}]}], "mounts are wrong"),
        ([happened(happening="rapture")], "a happening is unknown"),
        ([happened(horse="nobody")], "about a stranger"),
        ([happened(rival="mafia")], "about a stranger"),
        ([happened(), {"type": "choice-made", "choice": 9}], "does not exist"),
        ([happened(), {"type": "choice-made", "choice": -1}], "no such choice"),
        ([{"type": "choice-made", "choice": 0}], "does not exist"),
        (
            [{"type": "sequel-promised", "sequel": {"happening": "rapture", "horse": HORSE}}],
            "a happening is unknown",
        ),
    ],
)
def test_an_impossible_world_is_refused(bring_in, saves, events, cause):
    with pytest.raises(Refusal, match=f"row 2 is impossible: .*{cause}"):
        bring_in(with_events(*events))
    assert not saves.exists()


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ({"type": "brass-hung", "brass": "kazoo"}, "a brass is unknown"),
        ({"type": "championship-began", "plans": ["casino"]}, "a building is unknown"),
        ({"type": "draft-dealt", "draft": {"kind": "brass", "cards": ["kazoo"]}}, "does not exist"),
        ({"type": "draft-dealt", "draft": {"kind": "brass", "cards": []}}, "impossible"),
        (
            {"type": "draft-dealt", "draft": {"kind": "quirk", "cards": [], "about": "nobody"}},
            "does not exist",
        ),
        ({"type": "draft-dealt", "draft": {"kind": "contract"}}, "cannot be read"),
        ({"type": "draft-dealt", "draft": {"kind": "raffle"}}, "unknown kind"),
        ({"type": "draft-earned", "owed": {"kind": "raffle"}}, "unknown kind"),
    ],
)
def test_an_impossible_championship_is_refused(bring_in, event, cause):
    with pytest.raises(Refusal, match=cause):
        bring_in(with_events(event))
