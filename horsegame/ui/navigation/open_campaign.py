"""Which campaign is the open one."""

from contextlib import suppress

from horsegame.campaign import Campaign, stances_of
from horsegame.engine.model.refusal import Refusal
from horsegame.ui.host import Host


def close_campaign(host: Host) -> None:
    """Close any open campaign, and forget what the screens were keeping for it."""
    if host.campaign:
        host.plan.keep_if_unsaved()
        host.campaign.close()
    host.campaign = None
    host.forget_plan()
    host.stances = {}
    host.loose_rules = None


def take_up(host: Host, campaign: Campaign) -> None:
    """Make a campaign the open one, in place of any other."""
    if host.campaign is campaign:
        return
    close_campaign(host)
    host.campaign = campaign
    host.guide.take_up(campaign)
    with suppress(Refusal):  # The first command will say what is wrong with the file.
        host.stances = stances_of(campaign)
