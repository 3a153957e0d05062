"""Campaigns that open with a yard already full."""

from unittest.mock import patch

from horsegame import Campaign
from horsegame.engine import game
from horsegame.engine.stable.roster import HorseJoined
from horsegame.engine.stable.stalls import StallsBuilt


def campaign_with(*horses, name="Yard"):
    """Under classic rules, with these horses after the usual first one."""
    usual = game.start

    def start(*settings):
        events, state = usual(*settings)
        for event in (StallsBuilt(0, len(horses)), *(HorseJoined(h, "born") for h in horses)):
            events, state = [*events, event], event.apply(state)
        return events, state

    with patch.object(game, "start", start):
        return Campaign.create(name, seed=1, rules="classic")
