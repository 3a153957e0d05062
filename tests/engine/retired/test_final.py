"""A Championship that was begun with dice is played on with dice, and can be won."""

import shutil

from attrs import evolve

from horsegame import Assign, Campaign, CarryOn, Decide, EndWeek, Job, Ride
from tests.fixtures.kept import FIXTURES

SURGES = 3


def an_old_save(saves, branch):
    saves.mkdir()
    shutil.copy(FIXTURES / "format-1-v6" / "retired.sqlite", saves)
    return Campaign.open("retired", branch=branch)


def next_move(view):
    """Take each suggestion, and surge in the final's last rounds."""
    if view.question:
        return Decide(len(view.question.options) - 1)
    if view.phase != "racing":
        return Assign(view.suggested_jobs())
    race, orders = view.race.race, view.race.advice()
    surge = Ride({number: evolve(order, surge=True) for number, order in orders.items()})
    is_late = view.turn == 24 and race.course.rounds - len(race.rounds) <= SURGES
    return surge if is_late and not view.why_not(surge) else Ride(orders)


def test_a_frozen_save_is_played_from_week_22_to_a_win_and_carries_on(saves):
    with an_old_save(saves, "duel") as campaign:
        assert (campaign.view.turn, campaign.view.rules.match) == (22, None)
        while not campaign.view.over:
            campaign.do(next_move(campaign.view))
        race = campaign.view.race.race
        assert (campaign.view.ending, race.fixture.id, race.with_cards) == ("won", "final", False)
        campaign.do(CarryOn())
    with Campaign.open("retired", branch="duel") as campaign:
        assert (campaign.view.turn, campaign.view.won) == (25, True)


def test_it_keeps_its_lessons_and_has_no_cards(saves):
    with an_old_save(saves, "before-duels") as campaign:
        view = campaign.view
        jobs = {opening.job for mount in view.horses for opening in view.openings(mount.id)}
        assert Job("train", "movement") in jobs
        campaign.do(EndWeek())
        assert not any(meet.moves for card in campaign.view.week.cards for meet in card)
        assert not any(mount.cards for mount in campaign.view.horses)
