"""The doors beside `Campaign`: a campaign's history, and the saves folder."""

import pytest

from horsegame import Campaign, EndWeek, Refusal
from horsegame.history import Branches
from horsegame.saves_folder import SavesFolder


def test_a_campaign_follows_its_branch_when_it_is_renamed(campaign):
    Branches(campaign).rename("main", "trunk")
    campaign.do(EndWeek())
    assert campaign.branch_name == "trunk"


def test_reloading_a_branch_that_has_gone_takes_the_one_last_played(campaign):
    with Campaign.open("Farm") as other:
        Branches(other).rename("main", "trunk")
        other.do(EndWeek())
    Branches(campaign).reload()
    assert (campaign.branch_name, campaign.digest) == ("trunk", other.digest)


def test_the_branch_in_play_cannot_be_archived(campaign):
    with pytest.raises(Refusal, match="being played"):
        Branches(campaign).archive("main", True)


def test_summaries_say_why_a_save_will_not_open(campaign, saves):
    (saves / "Empty.sqlite").touch()
    summaries = dict(SavesFolder().summaries(SavesFolder().files()))
    assert summaries["Empty"].reason == "Empty.sqlite is empty."
    assert (summaries["Farm"].turn, summaries["Farm"].branches) == (9, ["main"])
