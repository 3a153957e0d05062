import pytest

from horsegame import Campaign
from horsegame.ui.screens.breeding import birth
from tests.support.full_yard import campaign_with
from tests.support.player import playing
from tests.support.stables import a_horse
from tests.support.waiting import until


@pytest.fixture
def yard():
    wits = (a_horse(name, moxie=20, gumption=1) for name in ("ann", "bob"))
    return campaign_with(*wits, *(a_horse(name, moxie=1, gumption=20) for name in ("cy", "di")))


async def test_pairs_are_ranked_for_the_aim_and_a_parent_can_be_changed(yard):
    async with playing(yard) as player:
        await player.press("b")
        for aim, best in (("○ Moxie", "Ann + Bob"), ("○ Gumption", "Cy + Di")):
            await player.click(aim)
            top = player.rows[player.place_of("Best pairs")[1] + 1]
            # Two parents at 20, and a stranger at 3d6 with a type's +1 one time in three.
            assert best in top and f"{(40 + 10.5 + 1 / 3) / 3:.1f}" in top
        await player.click("Di ▾", "Ann")
        player.sees("Cy + Ann", "Spirit", "Coat")
        await player.click("Family tree")
        player.sees("├─■ Cy", "└─■ Ann")


async def test_a_birth_is_waited_for(tmp_path, monkeypatch):
    (tmp_path / "rich.toml").write_text("start.purse_unit = 2000")
    monkeypatch.setattr(birth, "WAIT", 10**6)
    campaign = Campaign.create("Stud", seed=1, rules=tmp_path / "rich.toml")
    async with playing(campaign, animated=True) as player:
        await player.press("enter", "b")
        before, cost = (
            player.view.balance,
            player.view.stud.price + player.view.rules.breeding.fee + 100,
        )
        await player.click(f"Breed: {cost}c with its stall")
        foal = player.view.horses[-1]
        assert player.view.balance == before - cost and foal.name not in player.text
        await player.click("Carry on")
        await until(lambda: f"Meet the foal: {foal.name}" in player.text)
