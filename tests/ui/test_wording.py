"""Names that fit, and one word for each racing stat."""

import re

import pytest
from rich.text import Text

from horsegame import Buy, Campaign, PickHorse, Rename
from horsegame.content.rulesets import load_rules
from horsegame.ui.help.templates import fill_in, load_guide
from horsegame.ui.text_style import shortened
from horsegame.ui.widgets.mount_card import by_nickname
from tests.support.player import playing
from tests.support.stables import a_horse, given


@pytest.mark.parametrize(
    ("name", "width", "shown"),
    [
        ("High Dive and Swimming", 22, "High Dive and Swimming"),
        ("High Dive and Swimming", 17, "High Dive"),
        ("⚑ Middling Wold Scramble", 17, "⚑ Middling Wold"),
        ("⚑ Middling Wold Scramble", 4, "⚑ Middling"),
    ],
)
def test_a_long_job_loses_whole_words(name, width, shown):
    assert shortened(Text(name), width).plain == shown


async def test_eight_long_names_are_whole_and_apart_in_80_columns(tmp_path):
    (tmp_path / "rich.toml").write_text("raids = false\nfate = false\nstart.purse_unit = 20000")
    campaign = Campaign.create("Long", seed=1, rules=tmp_path / "rich.toml")
    for command in (PickHorse("founder/1"), *[Buy()] * 7):
        campaign.do(command)
    names = [f"Aristocrat{n}" for n in range(8)]
    for mount, name in zip(campaign.view.horses, names, strict=True):
        campaign.do(Rename(mount.id, name))
    async with playing(campaign) as player:
        above_the_board = player.text.partition("♥")[0]
        assert sorted(re.findall(r"\bAristocrat\d\b", above_the_board)) == names


def test_a_refusal_calls_a_horse_what_the_board_does():
    horses = given(a_horse(name="Wild Apple")).view.horses
    assert by_nickname("Wild Apple is a foal.", horses) == "Apple is a foal."
    assert by_nickname("There is no stall.", horses) == "There is no stall."


@pytest.mark.parametrize("name", ["championship", "standard", "classic"])
def test_the_rulebook_never_uses_a_files_name_for_a_racing_stat(name):
    """It quotes every quirk, brass, building, twist and terrain."""
    rules = load_rules(name)
    for topic in load_guide("rulebook")["topic"]:
        text = " ".join(fill_in(topic["text"], rules))
        assert not re.search(r"\b(Movement|Dexterity|Constitution|Con)\b", text), topic["title"]
