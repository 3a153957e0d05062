"""An outing with the table's own party, and its debrief."""

import pytest

from horsegame.bots.skirmishes import careful_step
from horsegame.cli import main
from horsegame.content.maps import load_map
from horsegame.content.rulesets import load_rules
from horsegame.content.troops import party_called
from horsegame.engine.skirmish.commands import BackOff, FightOn, Stand
from horsegame.engine.skirmish.expeditions import Explore, GoHome
from horsegame.quick_play import Outing
from horsegame.tabletop.debrief import debrief_of
from horsegame.ui.screens.skirmish.chronicle import outing_told
from horsegame.ui.screens.skirmish.line_up import stance_of

RULES = load_rules()
CAVE = "@-a-b-c\na: Porch; 4 goblin; 15c\nb: Den; 9 lion\nc: Vault; 99c"


@pytest.fixture
def outing_of(tmp_path):
    (tmp_path / "cave.txt").write_text(CAVE)
    cave = load_map(tmp_path / "cave.txt", RULES.combat)
    return lambda side, seed="1": Outing(cave, RULES, seed, party_called(side, RULES.combat))


def fight(outing, room):
    outing.do(Explore(room))
    outing.do(Stand())
    while outing.view.phase == "fighting":
        outing.do(FightOn())
    return outing.view.trouble.last_fight


def test_wounds_carry_to_the_next_fight_and_into_the_debrief(outing_of):
    outing = outing_of("Sir Ned=9/1:staff")
    ned = fight(outing, 1).fighters[0]
    assert ned.wounds or ned.tally
    outing.do(Explore(2))
    assert outing.view.trouble.line_up(Stand()).fighters[0] == ned
    outing.do(BackOff())
    assert debrief_of(outing) is None
    outing.do(GoHome())
    verdict, (party, found, left) = debrief_of(outing)
    assert verdict == "The party turned for home with 2 of 4 rooms cleared. 1 of 1 came back."
    assert party.lines[0].startswith(f"Sir Ned: Strength {9 - ned.wounds} of 9")
    assert party.lines[1].startswith("  Porch: ")
    assert found == ("Found", ["Porch: 15c."])
    assert left.lines == ["Den: still held by 9 lions.", "1 room never entered."]


def test_a_rout_names_the_dead_and_the_room(outing_of):
    deaths = 0
    for seed in range(30):
        outing = outing_of("Ned=1/0", str(seed))
        last = fight(outing, 1)
        if last.outcome == "lost":
            verdict, (party, found, _) = debrief_of(outing)
            died = 0 in last.bouts[-1].dead
            deaths += died
            assert "routed" in verdict and found.heading == "Found, and dropped"
            assert (party.lines[0] == "Ned: died (Porch).") == died
    assert deaths


def test_the_party_stands_where_it_is_written(outing_of):
    outing = outing_of("villager:sword+rear, villager:bow+front, villager:bow+bold, villager:bow")
    outing.do(Explore(1))
    outing.do(Stand())
    places = [stance_of(each) for each in outing.view.trouble.fight.fighters[:4]]
    assert places == ["rear", "front", "rear", "holds"]


@pytest.mark.parametrize("rules", ["standard", "classic", "championship"])
def test_a_seed_deals_one_ruin_and_every_outing_ends_in_a_debrief(rules):
    rules = load_rules(rules)
    for seed in "123":
        outing = Outing(None, rules, seed, party_called("3 villager:axe, lion", rules.combat))
        assert outing.dungeon == Outing(None, rules, seed).dungeon
        while outing.view.expedition:
            outing.do(careful_step(outing.view))
        assert debrief_of(outing).verdict in outing_told(outing)


@pytest.mark.parametrize("pasted", ["Ann=4/3, Bob=lion\r\n", "Ann=4/3,\n\tBob=lion\n  \n"])
def test_a_pasted_party_may_have_line_breaks(pasted):
    party = party_called(pasted, RULES.combat)
    assert [(troop.name, troop.creature) for troop in party] == [
        ("Ann", "villager"),
        ("Bob", "lion"),
    ]


def test_a_fight_files_first_side_can_be_the_party(outing_of, tmp_path):
    (tmp_path / "our lot.toml").write_text('sides = ["Ann=4/3, Bob=lion", "2 goblin"]')
    outing = outing_of(str(tmp_path / "our lot.toml"))
    assert [hand.name for hand in outing.view.hands] == ["Ann", "Bob"]


def test_the_unnamed_are_told_from_the_ruins_own(outing_of):
    names = [hand.name for hand in outing_of("villager, goblin, dire-bat").view.hands]
    assert names == ["Villager 1", "Ally 2", "Bat 3"]


def test_a_bad_party_is_refused_as_a_bad_side_is(capsys):
    assert main(["fight", "--side", "2 vilager:sord", "--side", "lion"]) == 1
    of_a_fight = capsys.readouterr().err
    assert main(["explore", "--side", "2 vilager:sord"]) == 1
    assert capsys.readouterr().err == of_a_fight.replace("first side", "side")


@pytest.mark.parametrize("rules", ["standard", "classic", "championship"])
def test_any_find_can_be_brought_home_under_any_rules(rules, tmp_path):
    rules = load_rules(rules)
    (tmp_path / "nest.txt").write_text("@-a\na: Nest; 5c; sword; egg; captives")
    outing = Outing(load_map(tmp_path / "nest.txt", rules.combat), rules, "1")
    outing.do(Explore(1))
    outing.do(GoHome())
    assert debrief_of(outing).topics[1].lines == ["Nest: 5c, sword and an egg."]
