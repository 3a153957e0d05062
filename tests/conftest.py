import gc
import os
import shutil

import pytest
from hypothesis import settings

from horsegame import Campaign
from horsegame.bots.play import autoplay
from horsegame.bots.trainer import sensible
from tests.support.easy_year import a_swept_year
from tests.support.hasty import hastily
from tests.support.quick_textual import lighten_strips, paint_once_a_frame, share_parsed_styles
from tests.support.routes import save_the_starts
from tests.support.rulesets import CALM

# For the games that tests start as processes; pyproject.toml says the same for this one.
os.environ["PYTHONWARNINGS"] = "error::DeprecationWarning"

# At Python's own thresholds, a fifth of a screen test's time goes on collecting.
# A full collection takes most of a second and finds little, so there is hardly ever one.
gc.set_threshold(100_000, 10, 1000)
share_parsed_styles()
paint_once_a_frame()
lighten_strips()

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=20, database=None)
settings.load_profile("quick")

LONGEST = {"test_whole_championships.py", "test_first_run.py", "test_monkey.py"}


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since screen tests spend much of their time waiting for frames."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no core stands idle at the end."""
    items.sort(key=lambda item: item.path.name not in LONGEST)


def pytest_collection_finish():
    """Keep the modules and the tests out of every later garbage collection."""
    gc.freeze()


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    monkeypatch.setenv("HORSEGAME_SAVES", str(tmp_path / "saves"))
    return tmp_path / "saves"


@pytest.fixture(scope="session")
def eight_weeks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("farm")
    with Campaign.create("Farm", seed=1, rules=CALM, saves=folder) as campaign:
        autoplay(campaign, sensible, 8)
    return folder


@pytest.fixture
def campaign(saves, eight_weeks):
    """A calm campaign called Farm, standing in the stable with turn 9 open."""
    shutil.copytree(eight_weeks, saves, dirs_exist_ok=True)
    with Campaign.open("Farm") as campaign:
        yield campaign


@pytest.fixture(scope="session")
def a_won_year(tmp_path_factory):
    folder = tmp_path_factory.mktemp("winner")
    with hastily():
        a_swept_year("Winner", folder).close()
    return folder


@pytest.fixture
def winner(saves, a_won_year):
    """A Championship called Winner, won in three legs as if by the player."""
    shutil.copytree(a_won_year, saves, dirs_exist_ok=True)
    with Campaign.open("Winner") as campaign:
        yield campaign


@pytest.fixture(scope="session")
def starts_of_routes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starts")
    save_the_starts(folder)
    return folder


@pytest.fixture
def hasty():
    with hastily():
        yield


@pytest.fixture(autouse=True)
def unsimulated_chances(monkeypatch):
    """Simulating them in full costs a second a week or a round, so a test must ask for it."""
    monkeypatch.setattr("horsegame.ui.widgets.race_chances.PAUSE", 3600)
    monkeypatch.setattr("horsegame.ui.screens.race.chances.CHANCE_RUNS", 4)
