"""Finished runs."""

from horsegame import Campaign, EndWeek
from horsegame.campaign import chronicle_of, save_of
from horsegame.store.fame import Run


def run_of(campaign):
    return Run(save_of(campaign), chronicle_of(campaign).head)


def rested(name, seed=1, **terms):
    """A classic run in which nobody lifts a hoof."""
    campaign = Campaign.create(name, seed=seed, **{"rules": "classic", **terms})
    for _ in range(24):
        campaign.do(EndWeek())
    return campaign
