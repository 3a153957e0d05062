from horsegame import Campaign
from horsegame.content.assets import EXAMPLE
from horsegame.history import run_of
from horsegame.store.export import import_campaign
from horsegame.store.folder import Folder
from tests.fixtures.example import example
from tests.fixtures.kept import exported, unversioned


def lives():
    name = import_campaign(EXAMPLE, Folder())
    return [Campaign.open(name, branch=each) for each in ("main", "into the ruins", "bloodline")]


def test_it_is_up_to_date(tmp_path):
    again = example(tmp_path, seeds=[lives()[0].seed])
    # Too long for pytest to compare.
    up_to_date = unversioned(exported(again)) == unversioned(EXAMPLE.read_text())
    assert up_to_date, "run make fixtures"


def test_its_three_branches_stand_in_the_stable_and_live_up_to_their_names():
    all_three = lives()
    assert [each.view.phase for each in all_three] == ["stable"] * 3
    assert len({each.digest for each in all_three}) == 3
    cups, lairs, foals = (
        [each.view.championship.deeds.get(deed, 0) for each in all_three]
        for deed in ("cups", "lairs", "foals")
    )
    assert cups[0] and lairs[1] and foals[2]
    assert all(
        each.view.championship.mortgaged and not run_of(each).counts_for_progress
        for each in all_three
    )
