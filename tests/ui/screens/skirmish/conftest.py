import pytest
from attrs import evolve

from horsegame import Campaign
from horsegame.engine.model.rules.skirmish import Troop
from horsegame.engine.skirmish.hands import Equip, Hire
from tests.support.skirmishes import TROUBLED, a_corridor


@pytest.fixture
def farm(monkeypatch):
    """A rich classic farm in week 1, with swordsmen. Any raiders come in week 2."""

    def farm(name="Farm", hands=0, raiders=None, rooms=({},)):
        gang = (Troop(raiders or "brigand"),)
        raids = evolve(TROUBLED.raids, first_turn=2, chance=100 * bool(raiders), gangs=(gang,))
        rules = evolve(
            TROUBLED,
            start=evolve(TROUBLED.start, purse_unit=500),
            hands=evolve(TROUBLED.hands, applicants=3),
            raids=evolve(raids, threat=2, most_threat=2, toll_a_threat=20),
            expeditions=evolve(TROUBLED.expeditions, maps={"barrow": a_corridor(*rooms)}),
        )
        monkeypatch.setattr("horsegame.campaign.load_rules", lambda _: rules)
        campaign = Campaign.create(name, seed=1)
        for hand in campaign.view.applicants[:hands]:
            campaign.do(Hire(hand.id))
            campaign.do(Equip(hand.id, "sword"))
        return campaign

    return farm
