"""Runs by a good bot with one blunder planted, and the weeks in which it was made."""

from attrs import evolve

from horsegame import EndWeek, Ride, Sell
from horsegame.bots.catalogue import BOTS, best_for
from horsegame.bots.expert.outlook import Outlook, Prospect
from horsegame.bots.expert.strength import Judge
from horsegame.bots.play import next_command
from horsegame.history import run_of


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
        return without_sprints(command)
    return None


def never_sprinting_in_a_leg(view, command, week, made):
    """The first race of the Match that could still decide it."""
    result = view.match.result
    leg = view.phase == "racing" and view.match.this_week
    if leg and not (result.won or result.lost) and made <= {view.turn}:
        return without_sprints(command)
    return None


def without_sprints(ride):
    """The same cards with no sprint, or None if it had none."""
    held = {n: evolve(o, pace="hold") for n, o in ride.orders.items() if o.pace == "sprint"}
    return Ride(ride.orders | held) if held else None


BLUNDERS = (
    selling_the_best_horse,
    resting_through_a_contract,
    never_sprinting_in_a_cup,
    never_sprinting_in_a_leg,
)


def play_out(campaign, blunder=None, week=0, is_real=None):
    """Play to the end, and return the weeks of the blunder: none, if it had no occasion.

    It is begun only where `is_real(state, command)` agrees, given the bot's own command.
    """
    bot, made = BOTS[best_for(campaign.view.rules)], set()
    while not (view := campaign.view).over:
        command = next_command(bot, view, campaign.seed)
        instead = blunder and blunder(view, command, week, made)
        if instead and (made or is_real(run_of(campaign).state, command)):
            made.add(view.turn)
            command = instead
        campaign.do(command)
    return made
