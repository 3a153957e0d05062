"""A Championship that is won and counts for the cabinet, however the real one is tuned."""

from unittest.mock import patch

from attrs import evolve

from horsegame import Campaign
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay, views_of
from horsegame.content.rulesets import load_rules
from tests.support.year import LENIENT


def as_if_built_in(name, rules, **terms):
    """A campaign begun by a release in which these rules were the built-in ones."""
    with (
        patch("horsegame.campaign.load_rules", lambda _: rules),
        patch("horsegame.store.log.load_rules", lambda _: rules),
    ):
        return Campaign.create(name, **terms)


def a_swept_year(name, saves=None):
    """A campaign in which all three legs were won against the Bronzewinds, as if by the player."""
    rules = evolve(load_rules(LENIENT), name="championship")
    bot, family = BOTS["autopilot"], "bronzewind"
    for seed in map(str, range(50)):
        *_, end = views_of(bot, rules, seed, family=family)
        if end.match.result.swept and end.championship.brasses:
            campaign = as_if_built_in(name, rules, seed=seed, family=family, saves=saves)
            autoplay(campaign, bot)
            return campaign
    raise LookupError("No seed was swept: make lenient.toml more lenient.")
