"""A file is refused with all of its mistakes, and with none that its writer did not make."""

import re
from itertools import combinations
from random import Random

import pytest

from horsegame import Refusal
from horsegame.cli import main
from horsegame.content.courses import load_course
from horsegame.content.maps import load_map
from horsegame.content.rulesets import load_rules
from horsegame.content.troops import load_fight

STANDARD = load_rules()

# Each line is right. After a ¦ come wrong ways of writing it.
COURSE = """\
name = "The Turnip Stakes" ¦ name = "The Turnip Stakes ¦ nmae = Turnip
laps = 2 ¦ laps = 9 ¦ lapz = 2 ¦ laps 2 ¦ laps =
[[sections]]
kind = fence ¦ kind = fense ¦ kidn = fence
pace = ["22-27", "21-26"] ¦ pace = ["27-22", "21-26"] ¦ pace = ["22-27", "21-26"
[[sections]]
kind = forest
ambush = none, brigands ¦ ambush = none, brigans
[[sections]] ¦ [[sections ¦ sections]]
kind = hill
[[rivals]]
name = Parsnip
speed = 19 ¦ speed = 99 ¦ speed = fast
style = trickster ¦ style = sneaky
gear = lemon ¦ gear = lemmon
[[rivals]]
name = Swede ¦ name = Parsnip
species = orn ¦ species = ornn
side = Town ¦ side = Town #2
"""
HOUSE_RULES = """\
debt = false ¦ debt = maybe ¦ dept = false
[stalls]
upkeep = 5 ¦ upkeep = -5 ¦ upkep = 5 ¦ upkeep = 1,000
feed = 2d4 ¦ feed = lots
[market]
usual = horse ¦ usual = hoarse
[combat.creatures.goose] ¦ [combat.creatures.goose ¦ [combat.creatrues.goose]
name = goose
strength = 1
skill = 4
morale = 19
[combat.creatures.swan]
name = swan ¦ nmae = swan
strength = 2 ¦ strength = 0
skill = 4
morale = 19
[expeditions]
add_creatures = goose, swan ¦ add_creatures = goose, swan, yeti
[boons.oats]
name = Oats
about = Good ones.
perks = speed +1 ¦ perks = sped +1 ¦ perks = speed +1 max 2
[backgrounds.miller]
name = Miller
about = Floury.
start = boon oats 6 ¦ start = bon oats 6 ¦ strat = boon oats 6
"""
FIGHT = """\
name = Scuffle ¦ title = Scuffle
[[sides]]
fighters = [
    "2 villager:sword", ¦ "2 villager:swrod", ¦ "500 villager",
    "Ned=villager 4/3", ¦ "Ned=villager 4/x",
    "1 villager:bow", ¦ "1 vilager", ¦ "1 villager:axe+sword",
]
[[sides]]
name = Them ¦ name = "Them
fighters = 4 hill-goblin ¦ fighters = 4 hill-gobbler ¦ fighters = 0 hill-goblin
"""
MAP = """\
name: The Cave ¦ name: \u200b
@---g---t ¦ @---g---t---x
    |
    l
g: The rind; 2 hill-goblin ¦ g: The rind; 2 hill-gobbler ¦ g: The rind; 1.5 coins
t: A soft patch; trap pit ¦ t: A soft patch; trap pot ¦ t: Hall, a lion
l: The larder; helmet ¦ l: The larder; hemlet ¦ l: The larder; 500 lion
# The end ¦ z: Nowhere;
"""
KINDS = {
    "course": (COURSE, lambda path: load_course(path, STANDARD)),
    "house rules": (HOUSE_RULES, load_rules),
    "fight": (FIGHT, lambda path: load_fight(path, STANDARD.combat)),
    "map": (MAP, lambda path: load_map(path, STANDARD.combat)),
}


def slips_in(template):
    """Each wrong line, with its number."""
    lines = enumerate(template.splitlines(), 1)
    return [(number, wrong) for number, line in lines for wrong in line.split(" ¦ ")[1:]]


def with_slips(template, slips):
    lines = enumerate(template.splitlines(), 1)
    return "\n".join(dict(slips).get(number, line.split(" ¦ ")[0]) for number, line in lines)


def reason(load, path):
    with pytest.raises(Refusal) as refused:
        load(path)
    assert refused.value.code == "bad-file"
    return refused.value.reason


def lines_blamed(load, path):
    return [int(number) for number in re.findall(r"line (\d+):", reason(load, path))]


@pytest.mark.parametrize("kind", KINDS)
def test_one_slip_is_one_mistake(written, kind):
    template, load = KINDS[kind]
    load(written(with_slips(template, [])))
    for slip in slips_in(template):
        assert lines_blamed(load, written(with_slips(template, [slip]))) == [slip[0]], slip


@pytest.mark.parametrize("kind", KINDS)
def test_two_slips_are_both_found(written, kind):
    template, load = KINDS[kind]
    pairs = [(a, b) for a, b in combinations(slips_in(template), 2) if a[0] != b[0]]
    for pair in Random(0).sample(pairs, 25):
        path = written(with_slips(template, pair))
        assert lines_blamed(load, path) == [number for number, _ in pair], pair


def test_check_lists_the_mistakes_in_order_of_their_lines(written, capsys):
    text = 'laps = 9\nsections = ["hil", "ford"]\n\n[[rivals]]\nname = "Parsnip"\nstyle = "sneaky"'
    assert main(["check", str(written(text))]) == 1
    heading, laps, section, style = capsys.readouterr().err.splitlines()
    assert heading == "horsegame: mine.toml has 3 mistakes:"
    assert laps == "  line 1: laps: must be 1 to 5, not 9."
    assert section == "  line 2: sections #1 kind: 'hil' is not known. Did you mean 'hill'?"
    assert style.startswith("  line 6: rivals #1 style: 'sneaky' is not known.")


def test_check_knows_a_course_whose_telling_line_cannot_be_read(written, capsys):
    assert main(["check", str(written('sections = ["hill"\n[[rivals]]\nname = Parsnip'))]) == 1
    assert capsys.readouterr().err.startswith("horsegame: mine.toml, line 1: sections: expected")


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("house rules", "combat.creatures.lion.kit = teth, clas"),
        ("house rules", "expeditions.add_creatures = teth, lion, clas"),
        ("course", "sections = teth, hill, clas"),
        ("fight", 'sides = ["lion:teth+clas", "lion"]'),
        ("map", "@-a\na: Hall; teth; clas"),
    ],
)
def test_each_unknown_name_on_one_line_is_found(written, kind, text):
    found = reason(KINDS[kind][1], written(text))
    assert re.findall(r"'(\w+)' is not known", found) == ["teth", "clas"]


def test_an_item_keeps_its_number_though_an_earlier_one_is_unreadable(written):
    text = "sections = hill\n[[rivals]]\nspeed = 19\n[[rivals]]\nname = Swede\nspecies = ornn"
    found = reason(KINDS["course"][1], written(text))
    assert "line 2: rivals #1: 'name' is missing" in found
    assert "line 6: rivals #2 species: 'ornn'" in found


@pytest.mark.parametrize("kind", KINDS)
def test_no_more_than_twenty_are_listed(written, kind):
    line = "a: Hall {};" if kind == "map" else "x{} = 1"
    heading, *listed = reason(
        KINDS[kind][1], written("\n".join(map(line.format, range(500))))
    ).splitlines()
    assert heading == "mine.toml has more than 20 mistakes. Here are 20:"
    assert len(listed) == 20
