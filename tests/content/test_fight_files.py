import json
import re

import pytest

from horsegame import Refusal
from horsegame.cli import main
from horsegame.content.maps import load_map
from horsegame.content.rulesets import load_rules
from horsegame.content.troops import load_fight
from horsegame.engine.model.rules.skirmish import Troop
from tests.support.skirmishes import COMBAT, side

CLEAN = """\
[[sides]]
fighters = ["2 villager:sword+leather", "1 villager:bow"]

[[sides]]
fighters = ["3 hill-goblin"]
"""
TYPED = """\
[[Side]]
Fighters: 2 x Villagers: Sword + Leather, villager:bow
[[Side]]
  fighter = “3 Hill Goblins”   # and no more
"""
SHORT = 'sides = ["2 villager:sword+leather, 1 villager:bow", "3 goblins"]'
TABLES = CLEAN.replace('"3 hill-goblin"', '{ creature = "hill_goblin", count = 3 }')


@pytest.fixture
def written(tmp_path):
    def written(text, encoding="utf-8"):
        (tmp_path / "brawl.toml").write_text(text, encoding)
        return tmp_path / "brawl.toml"

    return written


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", [CLEAN, TYPED, SHORT, TABLES], ids=range(4))
def test_a_fight_means_the_same_however_it_is_typed(written, text, encoding):
    assert [each.fighters for each in load_fight(written(text, encoding), COMBAT).sides] == [
        (Troop("villager", 2, ("sword", "leather")), Troop("villager", 1, ("bow",))),
        (Troop("hill-goblin", 3),),
    ]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("hill-goblin", "hill-gobiln", "line 5.*Did you mean 'hill-goblin'"),
        (":bow", ":bazooka", "line 2.*'bazooka' is not known"),
        ("sword+leather", "sword+axe", "line 2.*one weapon: choose 'sword' or 'axe'"),
        ("sword+leather", "helmet+leather", "line 2.*one armour"),
        (":bow", ":front+rear", "line 2.*one place"),
        ("3 hill", "101 hill", "line 5.*1 to 100"),
        ('"3 hill-goblin"', "", "line 5.*1 to 100 fighters"),
        ('"3 hill-goblin"', '"3"', "line 5.*something like '2 villager:sword'"),
        ('[[sides]]\nfighters = ["3 hill-goblin"]', "", "sides: must have 2"),
        ("3 hill-goblin", "3 hill-goblin 0/2", "line 5.*strength: must be 1 to 40, not 0"),
        ("3 hill-goblin", "3 hill-goblin 4/3/2", "line 5.*Strength and Skill after the creature"),
        ("3 hill-goblin", "Grub=3 hill-goblin", "line 5.*the count before the name"),
        ("3 hill-goblin", " =hill-goblin", "line 5.*name: must have 1 to 30 letters"),
        ("3 hill-goblin", "Gr\\u001bub=hill-goblin", "line 5.*control characters"),
        ('"3 hill-goblin"', '"Ned=lion", "NED=lion"', "line 5.*two fighters are called 'NED'"),
        ('fighters = ["3', 'figters = ["3', "line 5.*Did you mean 'fighters'"),
    ],
)
def test_a_wrong_fight_is_refused_with_its_line(written, old, new, why):
    with pytest.raises(Refusal, match=f"^brawl.toml.*{why}"):
        load_fight(written(CLEAN.replace(old, new)), COMBAT)


@pytest.mark.parametrize(
    ("text", "kit"),
    [
        ("brigand", ("sword", None, None, False)),
        ("brigand:mail", ("sword", None, "mail", False)),
        ("brigand:fists", (None, None, None, False)),
        ("brigand:bow", (None, "bow", None, True)),
        ("brigand:bow+front", (None, "bow", None, False)),
        ("lion:axe+rear", ("axe", None, "hide", True)),
    ],
)
def test_a_named_weapon_replaces_the_creatures_own_and_an_archer_starts_in_the_rear(text, kit):
    (fighter,) = side(text)
    assert (fighter.weapon, fighter.missile, fighter.armour, fighter.rear) == kit


@pytest.mark.parametrize(
    ("text", "fighters"),
    [
        ("Ned=villager 4/3:axe", [("Ned", "villager", 4, 3, "axe")]),
        ("Old Ned = 5 / 0 : axe", [("Old Ned", "villager", 5, 0, "axe")]),
        ("2nd Lt [/]=lion", [("2nd Lt [/]", "lion", 6, 3, "claws")]),
        ("hill goblin 3/3", [("Hill goblin", "hill-goblin", 3, 3, "club")]),
        ("2 Guard=brigand", [(f"Guard {n}", "brigand", 3, 2, "sword") for n in (1, 2)]),
    ],
)
def test_a_name_strength_and_skill_can_be_written_inline(text, fighters):
    assert [(f.name, f.creature, f.strength, f.skill, f.weapon) for f in side(text)] == fighters


def test_a_map_takes_them_too(tmp_path):
    (path := tmp_path / "den.txt").write_text("@-g\ng: Den; Grub=goblin 4/2, lion 9/1", "utf-8")
    assert load_map(path, COMBAT).rooms[1].foes == (
        Troop("hill-goblin", name="Grub", strength=4, skill=2),
        Troop("lion", strength=9, skill=1),
    )


def test_a_ruleset_must_name_its_raiders_exactly(written):
    with pytest.raises(Refusal, match="Did you mean 'hill-goblin'"):
        load_rules(written('extends = "standard"\n[raids]\ngangs = ["2 goblins"]'))


def test_the_lab_runs_a_file_as_it_does_two_sides(written, capsys):
    found = []
    for sides in ([str(written(TYPED))], [f"--side={s}" for s in re.findall('"(.*?)"', SHORT)]):
        assert main(["lab", "fight", *sides, "--runs=50", "--seed=1", "--jobs=1", "--json"]) == 0
        found.append(json.loads(capsys.readouterr().out)["sides"])
    assert found[0] == found[1]
