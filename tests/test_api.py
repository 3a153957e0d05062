"""A wrong type or an unknown id gets a TypeError or a Refusal, and harms nothing."""

from contextlib import suppress
from types import MappingProxyType

import pytest
from attrs import NOTHING, evolve, fields

import horsegame
from horsegame import (
    Assign,
    Build,
    Buy,
    Campaign,
    ClaimPrize,
    EndWeek,
    Job,
    Order,
    Refusal,
    Ride,
    Stand,
)
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import next_command
from horsegame.engine import game
from horsegame.engine.game import well_typed
from horsegame.engine.model.commands import Command, CommandContext
from horsegame.engine.view import View
from horsegame.saves_folder import SavesFolder
from horsegame.store.codec import decode, encode
from tests.support.rulesets import STANDARD
from tests.support.runs import played

ODD = [None, 7, -1, 10**40, 1.5, True, "", "nobody", "a\0.b", "\ud800", b"x", object(), EndWeek]
ODD += [[], [3], ("x",), {1: 2}, {"x": "y"}]
PUBLIC = [getattr(horsegame, name) for name in horsegame.__all__]
COMMANDS = [kind for kind in PUBLIC if issubclass(kind, Command)]


def spoilt(record):
    """With each field in turn made odd, and each field of the records inside it."""
    for field in fields(type(record)):
        value, odd = getattr(record, field.name), list(ODD)
        for key, inner in list(value.items())[:1] if isinstance(value, dict) else ():
            odd += [{key: each} for each in (*ODD, *spoilt(inner))]
            odd += [{each: inner} for each in (None, 1.5, True, "1")]
        yield from (evolve(record, **{field.name: each}) for each in odd)


def test_no_command_fails_in_any_other_way():
    examples, phases = {}, {}
    for seed in range(4):
        for _, state in played(seed, BOTS["random"]):
            if not state.ending:
                command = next_command(BOTS["random"], View(state, STANDARD), str(seed))
                examples[type(command)] = command, state
            phases[state.phase] = state
    for kind in (kind for kind in COMMANDS if kind not in examples):
        needed = ["nobody" for field in fields(kind) if field.default is NOTHING]
        examples[kind] = kind(*needed), phases.get(kind.phase, phases["stable"])
    for command, state in examples.values():
        for odd in spoilt(command):
            try:
                typed = game.checked(state, odd, STANDARD)
            except (TypeError, Refusal):
                continue
            events = game.decide(CommandContext(state, STANDARD), typed)
            assert decode(encode(events)) == events


def test_no_member_fails_in_any_other_way(campaign, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    view = campaign.view
    calls = [campaign.do, campaign.branch, campaign.switch, view.why_not, view.openings]
    calls += [lambda odd: campaign.branch(f"at {odd!a}"[:40], at=odd), Campaign.open]
    calls += [
        lambda odd, key=key: Campaign.open("Farm", **{key: odd}) for key in ("branch", "saves")
    ]
    for key in ("name", "seed", "rules", "timed", "ironman", "background", "difficulty", "saves"):
        calls += [
            lambda odd, key=key: Campaign.create(**{"name": "new", "rules": "classic", key: odd})
        ]
    for call in [*calls, campaign.save_as]:
        for odd in ODD:
            try:
                if isinstance(made := call(odd), Campaign):
                    made.close()
            except Refusal as refusal:
                assert refusal.code not in ("damaged", "newer")
            except TypeError:
                continue
            with suppress(Refusal):
                SavesFolder().delete("new")
    assert SavesFolder().verify("Farm").ok


def test_a_commands_own_refusal_comes_before_a_type_error(campaign):
    for command, code in (
        (Build("2"), "bad-count"),
        (Build(10**16), "too-dear"),
        (Assign({5: Job("race", "village")}), "no-such-horse"),
        (Ride("fast"), "wrong-phase"),
    ):
        with pytest.raises(Refusal) as refused:
            campaign.do(command)
        assert refused.value.code == code
    with pytest.raises(TypeError, match=r"Assign\.jobs: expected Job, not str"):
        campaign.do(Assign({campaign.view.horses[0].id: "race"}))


def test_what_is_near_enough_is_made_the_annotated_type():
    assert well_typed(Stand(["ned"], {"sal"})) == Stand(("ned",), ("sal",))
    assert well_typed(Assign(MappingProxyType({}), None, None)) == Assign()
    assert well_typed(Ride({1: Order("hold", None, None)})) == Ride({1: Order()})
    assert well_typed(ClaimPrize("h", 1)).sell is True
    assert well_typed(Buy(None)) == Buy()
    with pytest.raises(TypeError, match="True or False"):
        well_typed(ClaimPrize("h", "no"))


def test_ironman_may_be_given_as_1():
    Campaign.create("Iron", rules="classic", ironman=1).close()
    with Campaign.open("Iron") as campaign:
        assert campaign.ironman is True


def test_a_closed_campaign_commits_nothing(campaign, saves):
    campaign.close()
    before = (saves / "Farm.sqlite").read_bytes()
    for call, *given in (
        (campaign.do, EndWeek()),
        (campaign.undo,),
        (campaign.branch, "b"),
        (campaign.switch, "main"),
        (campaign.save_as, "b"),
    ):
        with pytest.raises(Refusal, match="closed"):
            call(*given)
    assert [path.read_bytes() for path in saves.iterdir()] == [before]
