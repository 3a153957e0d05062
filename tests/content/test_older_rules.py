"""Saves may hold rules that a file can no longer have. They open, import and play as before."""

import pytest

from horsegame import Campaign, EndWeek, PickHorse, Refusal
from horsegame.cli import main
from horsegame.content import rulesets

OLDER = """\
fate.chance = 0
boons.spare = { name = "Spare", about = "Nothing grants it.", perks = "need +1" }
raids.chance = 0
difficulties.fair.perks = "income +500 if fresh, income +7 max 2, need +1 if wins three"
meetings.grades.village.closed_to = "contry"
racing.moves.hex.backfires = 2
backgrounds.smallholder.start = "scar 2, grudge +1, hand swrod"
happenings.p = { title = "P", text = "t", sequel = true, choices = [
    { label = "a", says = "a", test = "moxie", chance = 10 },
    { label = "b", says = "b", otherwise = "coins -5" },
] }
courses.c = { name = "C", sections = ["hill"], rivals = [{ name = "Bob" }, { name = "\\u0412ob" }] }
"""


def test_a_save_keeps_rules_that_a_file_is_refused_for(written, monkeypatch, tmp_path, capsys):
    with monkeypatch.context() as older:
        older.setattr(rulesets, "ignored_in_rules", lambda _: ())
        older.setattr(rulesets, "ignored_as_typed", lambda _: ())
        with Campaign.create("old", seed=1, rules=written(OLDER)) as campaign:
            campaign.do(PickHorse("founder/1"))
    with pytest.raises(Refusal):
        rulesets.load_rules(written(OLDER))
    assert main(["export", "old"]) == 0
    (tmp_path / "old.jsonl").write_text(capsys.readouterr().out, "utf-8")
    assert main(["import", str(tmp_path / "old.jsonl"), "--as", "imported"]) == 0
    for name in ("old", "imported"):
        with Campaign.open(name) as campaign:
            income = [line.amount for line in campaign.do(EndWeek()) if line.account == "estate"]
            assert income == [7]  # With no horse to be fresh, and a max that limits nothing.
