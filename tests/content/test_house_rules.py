import json

import pytest

from horsegame import Assign, Campaign, Job, Refusal
from horsegame.cli import main
from horsegame.content.converter import unstructure
from horsegame.content.rulesets import load_rules
from horsegame.lab.catalogue import set_up
from tests.support.lab import findings_of
from tests.support.rulesets import CLASSIC

CLEAN = """\
name = "Café Rules"
extends = "classic"

[stalls]
upkeep = 150
feed = "1d6"

[names]
add_nouns = ["Crème Brûlée", "Salt, Pepper"]
add_adjectives = ["Bob's", "Damp"]

[sports.competitive-napping]
name = "Competitive Napping"
attribute = "moxie"

[combat.weapons.rolling-pin]
name = "Rolling pin"
matrix = ["significant", "significant", "significant", "minor-scar"]

[combat.creatures.angry-goose]
name = "angry goose"
strength = 9
skill = 9
morale = 19
kit = ["rolling-pin"]

[courses.turnip-stakes]
name = "The Turnip Stakes"
laps = 3
sections = ["hill", "ford"]
"""
TYPED = """\
Name: “Café Rules”
Extends = Classic
[Stalls]
  Upkeep = "150"   // ruinous
  Feed = D6
[Names]
  Add Nouns = [
    Crème Brûlée   # with a spoon
    “Salt, Pepper”,
  ]
  add-adjectives = Bob's, Damp
[Sports]
  Competitive Napping = { Name: Competitive Napping, Attribute = MOXIE, }
[Combat.Weapons."Rolling Pin"]
  name = 'Rolling pin'
  matrix = [Significant, significant, SIGNIFICANT, minor scar]
[combat.creatures.angry_goose]
  name = angry goose
  strength = 9.0
  skill = 09
  morale = 19;
  kit = Rolling_Pin
[Courses.Turnip Stakes]
  name = The Turnip Stakes
  laps: 3
  sections = [Hill, Ford]
"""


def test_what_house_rules_add_can_be_raced_and_fought(written):
    rules = load_rules(written(CLEAN))

    def found(name, *settings):
        return findings_of(set_up(name, rules, settings), 400).as_json()

    assert found("wounds", "rolling-pin")["significant_rate"] == pytest.approx(0.75, abs=0.08)
    assert found("fight", "1 angry-goose", "1 villager")["sides"][0]["win_rate"] > 0.95
    assert len(found("race", "turnip-stakes", "18/10/10")["runners"][0]["mean_zones"]) == 3 * 2
    assert rules.names.nouns == (*CLASSIC.names.nouns, "Crème Brûlée", "Salt, Pepper")


def test_a_campaign_keeps_its_house_rules_when_the_file_has_gone(written):
    path = written(CLEAN.replace("add_nouns", "nouns"))
    Campaign.create("Ours", seed=1, rules=path).close()
    path.unlink()
    with Campaign.open("Ours") as campaign:
        (horse,) = campaign.view.horses
        assert horse.name.endswith(("Crème Brûlée", "Salt, Pepper"))
        assert campaign.view.money.upkeep == (150 + 1, 150 + 6)
        lines = campaign.do(Assign({horse.id: Job("compete", "competitive-napping")}))
        assert any("at Competitive Napping" in line.text for line in lines)
        assert -150 in [line.amount for line in lines]


@pytest.mark.parametrize(
    "content",
    [
        TYPED,
        TYPED.replace("\n", "\r\n").encode("cp1252"),
        f"```toml\n{CLEAN}```",
        CLEAN.replace(" = ", "\xa0=\t"),
        *(CLEAN.replace("\n", "\r\n").encode(e) for e in ("utf-8-sig", "utf-16", "utf-32")),
    ],
    ids=["typed", "windows", "fenced", "spaces", "bom", "utf-16", "utf-32"],
)
def test_a_sloppy_file_is_a_clean_one(written, content):
    clean = unstructure(load_rules(written(CLEAN)))
    assert unstructure(load_rules(written(content))) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("upkeep", "upkep", "line 5: .*Did you mean 'upkeep'"),
        ("[stalls]", "[stals]", "line 4: .*Did you mean 'stalls'"),
        ("150", '"lots"', "line 5: stalls upkeep: expected a whole number, not 'lots'"),
        ('"moxie"', '"moxy"', "line 14: .*Did you mean 'moxie'"),
        ('["rolling-pin"]', '["roling-pin"]', "line 25: .*Did you mean 'rolling-pin'"),
        ('"ford"', '"frod"', "line 30: .*Did you mean 'ford'"),
        ("skill = 9\n", "", "line 20: .*'skill' is missing"),
        ("upkeep = 150", "upkeep 150", "line 5: 'upkeep 150' .*expected a setting"),
        ("upkeep = 150", "upkeep =", "line 5: .*expected a value"),
        ('feed = "1d6"', "upkeep = 1", "line 6: .*given twice"),
        ('Napping"', "Napping", "line 13: .*expected a closing quote"),
        ('Pepper"]', 'Pepper"', "line 9: .*expected a ] to close the list"),
        ('"1d6"', '"999999d999999"', r"line 6: .*up to 20d100"),
        ("laps = 3", "laps = 1000000", "line 29: .*must be 1 to 5"),
        ("150", "-1", "line 5: .*must be 0 to 1,000,000"),
        ('"classic"', '"mine.toml"', "line 2: .*extends championship or classic or standard"),
        ("150", "9" * 5000, "too long"),
        ("150", "[" * 900 + "a" + "]" * 900, "nested"),
        ("[stalls]", ("[" + " " * 1900 + "a\n") * 400, "line 4: .*cannot be read"),
        ("[stalls]", "#" * 2**20, "over the limit of 1 MB"),
    ],
    ids=lambda text: text[:16],
)
def test_a_mistake_or_an_absurdity_is_named_and_nothing_is_made(written, saves, old, new, message):
    with pytest.raises(Refusal, match=f"mine.toml.*{message}"):
        Campaign.create("Ours", rules=written(CLEAN.replace(old, new, 1)))
    assert not saves.exists()


def test_check_says_what_has_changed(written, capsys):
    assert main(["check", str(written(TYPED)), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["kind"], found["extends"], len(found["changes"])) == ("ruleset", "classic", 7)
    assert "stalls.upkeep: 10 -> 150" in found["changes"]
    assert "names.adjectives: adds Bob's, Damp" in found["changes"]
