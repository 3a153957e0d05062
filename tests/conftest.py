import pytest
from hypothesis import settings

from horsegame import Campaign
from horsegame.lab.bots import autoplay, sensible

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=20, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    monkeypatch.setenv("HORSEGAME_SAVES", str(tmp_path / "saves"))
    return tmp_path / "saves"


@pytest.fixture
def campaign(saves):
    """A standard campaign called Farm, with turn 9 open."""
    with Campaign.create("Farm", seed=1) as campaign:
        autoplay(campaign, sensible, 8)
        yield campaign
