"""A brass or a background that could not do what it says is refused, with the cause."""

import re

import pytest

from horsegame import Refusal
from horsegame.content.rulesets import load_rules

BRASS = 'extends = "championship"\n[strap.brasses.odd]\nname = "Odd"\nabout = "Odd."\n'
BACKGROUND = 'extends = "championship"\n[backgrounds.odd]\nname = "Odd"\nabout = "Odd."\n'


@pytest.mark.parametrize("table", [BRASS, BACKGROUND], ids=["brass", "background"])
@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ('perks = "movement +1"', "has no Speed"),
        ('perks = "foal-speed +1"', "has no Speed"),
        ('perks = "gallop -50"', "nothing about a horse is hidden"),
        ('perks = "quick-change +1"', "horses do not evolve"),
        ('perks = "surge +1"', "races are run with cards"),
        ('perks = "schooling +1"', "the only lesson is the drill"),
        ('on = "win"\nthen = "movement +1"', "has no Speed"),
        ('on = "win"\nthen = "gear lemon 2"', "there is no gear"),
        ('on = "win"\nthen = "reveal"', "nothing about a horse is hidden"),
        ('on = "win"\nthen = "school movement"', "the only lesson is the drill"),
        ('on = "season"\nthen = "card meet"', "'season' has no meet for 'card meet'"),
        ('on = "win"\nthen = "card beaten"', "'win' has no race for 'card beaten'"),
        ('on = "win"\nthen = "card rare 4"', "no number above 3"),
        ('on = "win"\nthen = "card lemon 2"', "no number above 1"),
        ('on = "lair"\nthen = "pawn"', "'lair' has no horse"),
        ('on = "win"\nthen = "gift horse"', "in the middle of other things"),
        ('perks = "digs +1 if contested"', "digs has no meet"),
        ('needs = "contested"\ndoes = "add +1 if late"', "has no meet"),
        ('does = "slow 3"', "aimed"),
        ('does = "add 0"', "with 0, it does nothing"),
        ('does = "pair 9"', "pair takes a number from 1 to 4"),
        ('does = "add +1 if late 2"', "late is either so or not"),
    ],
)
def test_what_would_do_nothing_is_refused(table, settings, why, written):
    with pytest.raises(Refusal, match=rf"^mine.toml, line [56]: .*{re.escape(why)}"):
        load_rules(written(table + settings))


def test_a_backgrounds_start_may_do_what_its_trigger_may_not(written):
    rules = load_rules(
        written(BACKGROUND + 'start = "gift horse, pawn"\non = "lair"\nthen = "steal"')
    )
    assert rules.backgrounds["odd"].on == "lair"


def test_speed_and_gear_can_still_be_written_for_standard(written):
    text = BACKGROUND.replace("championship", "standard")
    text += 'perks = "movement +1"\nstart = "gear lemon"'
    assert load_rules(written(text)).backgrounds["odd"].perks[0].effect == "movement"
