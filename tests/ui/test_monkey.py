import shutil

from horsegame.saves_folder import SavesFolder
from tests.support.monkey import OCCASIONS, Monkey, missed, save_the_occasions
from tests.support.routes import OTHER_ROUTES, ROUTES, every_screen


def test_every_screen_has_a_route():
    assert every_screen() == ROUTES.keys() | OTHER_ROUTES.keys()


async def test_random_input_crashes_nothing_and_leaves_sound_saves(starts_of_routes, tmp_path):
    """It stops wherever test_replaced_under_every_screen.py does not, so every route is tried."""
    starts = shutil.copytree(starts_of_routes, tmp_path / "starts")
    save_the_occasions(starts)
    stops = [*OTHER_ROUTES, *OCCASIONS]
    monkey = Monkey("ci", SavesFolder(), starts, stops, stay=8)
    await monkey.play(8 * len(stops))
    assert monkey.verified()
    assert set(missed(monkey.reached)) <= ROUTES.keys()
