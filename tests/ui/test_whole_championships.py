"""All 24 weeks of a Championship, from the title screen to the ending, by keys and by mouse."""

import pytest

from horsegame import Job
from horsegame.campaign import save_of
from horsegame.content.rulesets import load_rules
from horsegame.store.verify import verify_save
from tests.support.owners import Keys, Mouse
from tests.support.player import playing

RULES = load_rules("championship")
# The real game, but with patrons whom the head lad can satisfy, so that it lasts the year.
LENIENT = 'extends = "championship"\nstart.purse_unit = 3000\n[contracts.patrons]\n' + "".join(
    f'{key} = {{ demand = "renown", targets = [2] }}\n' for key in RULES.contracts.patrons
)


@pytest.mark.parametrize("owner", [Keys, Mouse])
async def test_a_whole_championship(owner, saves, monkeypatch):
    saves.mkdir()
    (saves / "lenient.toml").write_text(LENIENT)
    monkeypatch.setattr("secrets.randbelow", lambda _: 5)
    async with playing() as player:
        owner = owner(player)
        await owner.answer("n", "New campaign")
        await owner.answer("o", "Options")
        if isinstance(owner, Mouse):
            await player.click("lenient")
        else:
            await player.press("down", "down", "left", "left")
        await owner.answer("enter", "Start")
        await owner.reach_the_stable()
        await owner.answer("d", "Market")
        await owner.answer("enter", "Buy ")
        await owner.answer("escape", "Back")

        while not player.view.over:
            view, rows = player.view, [row.job for row in player.app.screen.board.jobs.rows]
            if view.week.action is None and view.suggested_jobs():
                await owner.answer("a", "Suggest")
            if view.turn == view.last_turn:
                assert Job("race", "final") in player.app.plan.jobs.values()
            elif view.turn == 3:
                await owner.give(1, len(rows) - 2)
                await owner.pick(0)
            await owner.answer("g", "Run week")
            await owner.reach_the_stable()

        view = player.view
        assert (
            view.turn,
            view.championship.deeds["contracts"],
            view.championship.deeds["lessons"],
        ) == (24, 4, 1)
        assert view.ending in ("won", "beaten") and len(view.horses) > 1
        assert owner.met.keys() >= {"DraftScreen", "HappeningScreen", "RaceScreen", "Scene"}
        player.sees("The reckoning", f"{view.score.total:,}")
        assert verify_save(save_of(player.app.campaign)).ok
