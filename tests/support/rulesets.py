"""The rulesets that tests play by."""

from pathlib import Path

from attrs import evolve

from horsegame.content.rulesets import load_rules

CLASSIC, STANDARD = load_rules("classic"), load_rules("standard")
QUIET = evolve(STANDARD, raids=None, fate=None)
"""For a test that runs over several weeks, none of which may open with a question."""
HOUSE_RULES = Path(__file__).with_name("house_rules")
CALM = HOUSE_RULES / "calm.toml"
CARD_RACES = HOUSE_RULES / "card-races.toml"
