"""The built-in bots, by name."""

from horsegame.bots.autopilot import autopilot
from horsegame.bots.expert.player import Expert
from horsegame.bots.play import Bot
from horsegame.bots.random_bot import random
from horsegame.bots.trainer import Trainer, sensible
from horsegame.engine.model.ruleset import Rules

OF_STANDARD: dict[str, Bot] = {
    "sensible": sensible,
    "sports": Trainer(),
    "racing": Trainer(races=1.5),
    "breeding": Trainer(races=0.5, buys=False, breeds=5),
    "warden": Trainer(races=1.0, breeds=8, hands=3),
    "random": random,
    "repeat": Trainer(races=1.0, buys=False, improves=False),
    "flipper": Trainer(races=1.0, flips=True),
}
OF_THE_CHAMPIONSHIP: dict[str, Bot] = {"autopilot": autopilot, "expert": Expert()}
BOTS = OF_STANDARD | OF_THE_CHAMPIONSHIP


def best_for(rules: Rules) -> str:
    """The name of the bot that plays these rules best, all round."""
    return "expert" if rules.mortgage else "sensible"


def bots_for(rules: Rules) -> dict[str, Bot]:
    """The bots that a player's run is compared with, by name."""
    if not rules.mortgage:
        return OF_STANDARD
    return OF_THE_CHAMPIONSHIP | {"random": random}
