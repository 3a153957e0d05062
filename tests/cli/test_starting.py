"""Starting imports only what the first frame needs, and the rest is there when it is wanted."""

import subprocess
import sys

from horsegame import Campaign
from horsegame.ui import pages

OPENING = """
import sys
import horsegame.cli.screens, horsegame.ui.app
horsegame.Campaign.open("Farm")
print(*sys.modules)
"""


def test_every_page_is_where_it_is_said_to_be():
    assert all(getattr(pages, name).__name__.endswith(name) for name in pages.HOMES)


def test_opening_a_campaign_waits_for_no_bot_race_screen_or_writer():
    Campaign.create("Farm", seed=1, rules="classic").close()
    imported = subprocess.check_output([sys.executable, "-c", OPENING], text=True).split()
    unwanted = ("attrs", "cattrs", "horsegame.lab.bots", "horsegame.lab.quick", "horsegame.ui.race")
    assert "horsegame.ui.screens.stable" in imported and not {*unwanted} & {*imported}
