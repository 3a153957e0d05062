"""A Championship that `autopilot` wins, however the real one is tuned."""

from itertools import count
from unittest.mock import patch

from attrs import evolve

from horsegame import Campaign
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay, views_of
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.rules.strides import Stride


def easy_rules():
    """The Championship with a deep purse, patient patrons, and families that can hardly walk."""
    rules = load_rules("championship")

    def lame(family):
        deck = evolve(family.champion.deck, moves=(), plain=(Stride(1, "moxie"),) * 12)
        champion = evolve(family.champion, deck=deck, dexterity=1)
        rule = evolve(family.rule, does=(), ground=None)
        return evolve(family, champion=champion, rule=rule, pace=-12, marks=0)

    contest = evolve(rules.match.contest, target=1)
    return evolve(
        rules,
        start=evolve(rules.start, purse_unit=1000),
        contracts=evolve(rules.contracts, strikes=9),
        families={key: lame(family) for key, family in rules.families.items()},
        match=evolve(rules.match, contest=contest, entries=0, head_start=0, cousins=0),
    )


def as_if_built_in(name, rules, **terms):
    """A campaign begun by a release in which these rules were the built-in ones."""
    with (
        patch("horsegame.campaign.load_rules", lambda _: rules),
        patch("horsegame.store.log.load_rules", lambda _: rules),
    ):
        return Campaign.create(name, **terms)


def a_swept_year(name, saves=None):
    """A campaign in which all three legs were won against the Bronzewinds, as if by the player."""
    rules, bot, family = easy_rules(), BOTS["autopilot"], "bronzewind"
    for seed in map(str, count()):
        *_, end = views_of(bot, rules, seed, family=family)
        if end.match.result.swept and end.championship.brasses:
            campaign = as_if_built_in(name, rules, seed=seed, family=family, saves=saves)
            autoplay(campaign, bot)
            return campaign
