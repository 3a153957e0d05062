"""Runs by a good bot with one blunder planted, and the weeks in which it was made."""

from attrs import evolve

from horsegame import Campaign, EndWeek, Ride, Sell
from horsegame.bots.catalogue import BOTS, best_for
from horsegame.bots.expert.outlook import Outlook, Prospect
from horsegame.bots.expert.strength import Judge
from horsegame.bots.play import next_command


def selling_the_best_horse(view, command, week, made):
    """The best for the Match's last race."""

    def merit(mount):
        return Outlook(view, Judge(view.match.family, view.rules)).strength(Prospect.of(mount))

    if view.phase == "stable" and view.turn >= week and not made and len(view.horses) > 1:
        return Sell(max(view.horses, key=merit).id)
    return None


def resting_through_a_contract(view, command, week, made):
    """Through the whole of that week's season."""
    same_season = view.season == view.rules.year.season_of(week)
    return EndWeek() if view.phase == "stable" and same_season else None


def never_sprinting_in_a_cup(view, command, week, made):
    """The first cup that it enters from that week on."""
    cup = view.phase == "racing" and view.race.race.fixture.id == view.rules.cups.grade
    if cup and view.turn >= week and made <= {view.turn}:
        orders = command.orders.items()
        held = {n: evolve(o, pace="hold") for n, o in orders if o.pace == "sprint"}
        return held and Ride(command.orders | held)
    return None


BLUNDERS = selling_the_best_horse, resting_through_a_contract, never_sprinting_in_a_cup


def planted(name, rules, seed, blunder=None, week=0, saves=None):
    """The finished campaign, and the weeks of the blunder: none, if it had no occasion."""
    campaign, made = Campaign.create(name, seed=seed, rules=rules, saves=saves), set()
    bot = BOTS[best_for(campaign.view.rules)]
    while not (view := campaign.view).over:
        command = next_command(bot, view, campaign.seed)
        if instead := blunder and blunder(view, command, week, made):
            made.add(view.turn)
        campaign.do(instead or command)
    return campaign, made
