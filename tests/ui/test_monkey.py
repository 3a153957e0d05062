from horsegame.saves_folder import SavesFolder
from tests.support.monkey import Monkey, report


async def test_random_input_crashes_nothing_and_leaves_saves_that_verify():
    monkey = Monkey("ci", SavesFolder())
    await monkey.play(300)
    print(report(monkey.reached))
    assert monkey.verified()
    assert len(monkey.reached) >= 10
