"""Descriptions to read aloud, and a rival's hit points, as players write them."""

import pytest

from horsegame import Campaign
from horsegame.cli import main
from horsegame.content.courses import load_course
from horsegame.content.kinds import kind_of
from horsegame.content.maps import load_map
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.race.fixtures import own_fixture

RULES = load_rules()


@pytest.fixture
def written(tmp_path):
    def written(text, name="thing.txt"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return written


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        ("description: Cell #2; damp, # dark", "Cell #2; damp, # dark"),
        ("Description = “Damp.”", "Damp."),
        ('description: "Halt!" it says. "Go."', '"Halt!" it says. "Go."'),
        ("description: It runs\n  on, and\n[b]on[/b]\n# A note", "It runs on, and [b]on[/b]"),
        ("description: One.\n\ndescription: 二。", "One.\n\n二。"),
        ('description: """\nOne\nb: more.\n\n@--"Two""""', 'One b: more.\n\n@--"Two"'),
        ("description: " + "la " * 5000, " ".join(["la"] * 5000)),
    ],
    ids=range(7),
)
def test_a_description_belongs_to_the_room_above_it(written, lines, meant):
    path = written(f"description: A cave.\n@-a-b\n\na: Hall\n{lines}\nb: Den; a lion\n")
    rooms = load_map(path, RULES.combat).rooms
    assert [room.description for room in rooms] == ["A cave.", meant, None]
    assert kind_of(str(path)) == "map"


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ('description: """Never\nshut', "line 3: description: expected a closing"),
        ("description: Damp\u202e", "line 3: description: cannot hold control characters"),
        ('description: """a\nb""" c', "line 4: description: expected the line to end"),
        ("descripton: Damp.", "line 3: 'descripton' is not known. Did you mean 'description'?"),
    ],
)
def test_a_mistake_in_a_maps_description_has_its_line(written, lines, said):
    with pytest.raises(Refusal) as refused:
        load_map(written(f"@-a\na: Hall\n{lines}\n"), RULES.combat)
    assert said in refused.value.reason


def test_a_courses_lines_are_run_together_and_its_paragraphs_kept(written):
    text = 'description = """\nOne\n two.\n\n¯\\_(ツ)_/¯\n"""\n[[sections]]\nkind = hill\n'
    course = load_course(written(text + "description: Steep, and wet."), RULES)
    assert course.description == "One two.\n\n¯\\_(ツ)_/¯"
    assert course.sections[0].description == "Steep, and wet."


@pytest.mark.parametrize("key", ["hit_points", "Hit Points", "health", "HP"])
def test_a_rival_has_its_written_hit_points_and_changes_nobody_elses(written, key):
    def hit_points(line):
        text = f"sections = hill\n[[rivals]]\nname = Al\n{line}\n[[rivals]]\nname = Bo"
        fixture = own_fixture("x", load_course(written(text), RULES), RULES, Dice("1"))
        return [rival.legs.hit_points for rival in fixture.rivals]

    pacer, _, bo = hit_points("")
    assert hit_points(f"{key} = 150") == [pacer, 150, bo]


def test_mistakes_in_the_new_keys_of_a_course_have_their_lines(written):
    text = "description = [1]\nsections = hill\n[[rivals]]\nname = Al\nhp = 0\n"
    text += "[[rivals]]\nname = Bo\npacer = true\nhit_points = 9"
    with pytest.raises(Refusal) as refused:
        load_course(written(text), RULES)
    assert "line 1: description: expected text" in refused.value.reason
    assert "line 5: rivals #1 hp: must be 1 to 200, not 0." in refused.value.reason
    assert "line 9: rivals #2 hit_points: it would be ignored" in refused.value.reason


def test_a_campaign_keeps_a_long_description_from_its_house_rules(written, tmp_path, capsys):
    words = "Mud. " * 999 + "Mud.\n\nMore mud."
    text = "[meetings]\nown_course_chance = 100\n[courses.bog]\nname = Bog\n"
    text += f'description = """{words}"""'
    rules = written(text + "\nsections = hill, ford", "ours.toml")
    assert main(["new", "Ours", "--rules", str(rules), "--seed", "1"]) == 0
    assert main(["autoplay", "Ours", "--turns", "2"]) == main(["verify", "Ours"]) == 0
    capsys.readouterr()
    assert main(["export", "Ours"]) == 0
    exported = written(capsys.readouterr().out, "ours.jsonl")
    assert main(["import", str(exported), "--as", "Again"]) == 0
    with Campaign.open("Again") as campaign:
        assert campaign.view.rules.courses["bog"].description == words
