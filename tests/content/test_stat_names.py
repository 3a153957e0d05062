"""Whatever the screens call a stat, a file or a command may call it."""

import pytest

from horsegame import Refusal
from horsegame.content.converter import unstructure
from horsegame.content.courses import load_course
from horsegame.content.rulesets import load_rules
from horsegame.content.troops import load_fight
from horsegame.saves_folder import SavesFolder
from horsegame.tabletop.written_jockeys import parse_jockeys

STANDARD = load_rules()
RIVAL = "sections = hill\n[[rivals]]\nname = Parsnip\n"
CRAFT = """\
racecraft.sections.bog = gumption
racecraft.tricks = {}
racecraft.average = 10
racecraft.points_an_edge = 3
racecraft.loved_ground = 3
racecraft.surge = 4
racecraft.surge_costs = 2
racecraft.lessons.movement = { fee = 9, gain = 1, weeks = 1 }
racecraft.pace = 0
"""


def test_a_rival_has_speed_sprint_and_stamina(written):
    path = written(RIVAL + "Speed = 19\nsprint = 14\nSTAMINA = 8")
    (rival,) = load_course(path, STANDARD).rivals
    assert (rival.movement, rival.dexterity, rival.constitution) == (19, 14, 8)


@pytest.mark.parametrize(
    ("setting", "on_screen", "in_the_rules"),
    [
        ("species.horse.{} = 21", "Speed", "movement"),
        ("species.horse.{} = 17", "armour class", "armour"),
        ("species.horse.{} = 17", "AC", "armour"),
        ("species.horse.only_exceptional = {}", "stamina", "constitution"),
        ("exceptional.add_{} = {{ gain = 9, gold = 9 }}", "sprint", "dexterity"),
        ("exceptional.gifts = [[{}]]", "speed", "movement"),
        ("meetings.grades.village.pacer_{} = 12", "speed", "movement"),
        ("racing.most_{} = 3", "tiredness", "exhaustion"),
        ("racing.sprints = {{ {} = 10, die = 6 }}", "sprint", "dexterity"),
        ("racecraft.lessons.{} = {{ fee = 3, gain = 1, weeks = 1 }}", "Stamina", "constitution"),
        ("racecraft.sections.hill = {}", "Razzle", "razzledazzle"),
        ("challenge.rematch.{} = 3", "stamina", "constitution"),
        ("combat.creatures.lion.{} = 9", "Str", "strength"),
        ("boons.new-shoes.perks = {} +2 if outlaw", "Speed", "movement"),
        ("boons.new-shoes.perks = {} +2", "sprint", "dexterity"),
        ("boons.new-shoes.perks = {} +2", "armour class", "armour"),
        ("boons.new-shoes.perks = need +1 if attribute {}", "razzle", "razzledazzle"),
        ("backgrounds.b = {{ name = B, about = B, start = {} +2 }}", "stamina", "constitution"),
        ("backgrounds.b = {{ name = B, about = B, start = school {} 2 }}", "speed", "movement"),
    ],
)
def test_house_rules_mean_the_same_under_either_name(written, setting, on_screen, in_the_rules):
    def read(line):
        return unstructure(load_rules(written(f"{line}\n{CRAFT}")))

    meant = read(setting.format(in_the_rules))
    assert read(setting.format(on_screen)) == meant != read("")


def test_a_fighter_has_str(written):
    path = written("[[sides]]\nfighters = { creature = lion, Str = 9 }\n[[sides]]\nfighters = lion")
    assert load_fight(path, STANDARD.combat).sides[0].fighters[0].strength == 9


def test_an_id_that_is_also_a_stats_name_stays_as_it_is(written):
    text = "quirks.speed = { name = S, about = S }\nboons.new-shoes.perks = speed +1 if quirk speed"
    rules = load_rules(written(text))
    assert rules.quirks["speed"].name == "S"
    assert str(rules.boons["new-shoes"].perks[0]) == "movement +1 if quirk speed"


def test_a_mistake_calls_a_stat_what_the_file_called_it(written):
    with pytest.raises(Refusal, match="line 4: rivals #1 speed: must be 1 to 40"):
        load_course(written(RIVAL + "speed = 99"), STANDARD)


def test_a_rival_cannot_have_one_stat_under_two_names(written):
    with pytest.raises(Refusal, match=r"line 5: .*twice: 'speed' and 'movement' are the same"):
        load_course(written(RIVAL + "speed = 19\nmovement = 20"), STANDARD)


@pytest.mark.parametrize("setting", ["species.orn.{} = 9", "racecraft.lessons.{}.fee = 9"])
def test_house_rules_cannot_have_one_stat_under_two_names(written, setting):
    lines = "extends = standard", setting.format("dexterity"), setting.format("sprint")
    with pytest.raises(Refusal, match=r"line 3: .*twice: 'dexterity' and 'sprint' are the same"):
        load_rules(written("\n".join(lines)))


@pytest.mark.parametrize("words", ["9hp", "9 health", "Health 9", "9 hit points"])
def test_a_rider_has_health(saves, words):
    riders = [f"Ann=19/12/10:{words}", "Bob=roll"]
    ann, _ = parse_jockeys(riders, STANDARD, SavesFolder(saves), "1")
    assert ann.legs.hit_points == 9
