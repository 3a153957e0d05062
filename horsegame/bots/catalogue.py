"""The built-in bots, by name."""

from horsegame.bots.play import Bot
from horsegame.bots.random_bot import random
from horsegame.bots.trainer import Trainer

sensible = Trainer(races=1.0, breeds=8)


BOTS: dict[str, Bot] = {
    "sensible": sensible,
    "sports": Trainer(),
    "racing": Trainer(races=1.5),
    "breeding": Trainer(races=0.5, buys=False, breeds=5),
    "warden": Trainer(races=1.0, breeds=8, hands=3),
    "random": random,
    "repeat": Trainer(races=1.0, buys=False, improves=False),
    "flipper": Trainer(races=1.0, flips=True),
}
