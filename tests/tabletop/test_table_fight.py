"""A fight at the table, with no screen."""

import json

import pytest

from horsegame.cli import main
from tests.support.tabletop import a_table_fight

SIDES = "2 villager:sword+leather, Ned=4/3:bow", "2 brigand, 2 goblin:sling"


@pytest.mark.parametrize("rules", ["standard", "classic"])
@pytest.mark.parametrize("runs", [1, 102])
def test_a_stepped_fight_and_its_rematches_are_the_labs_runs(rules, runs, capsys):
    table, rounds, scars, deaths = a_table_fight(*SIDES, seed="7", rules=rules), 0, 0, 0
    for _ in range(runs):
        while not table.fight.outcome:
            rounds += not table.fight_on().volley
        scars += sum(len(each.scars) for each in table.fight.fighters[3:])
        deaths += sum(number < 3 for number in table.fight.bouts[-1].dead)
        table.rematch()
    flags = f"--seed=7 --rules={rules} --runs={runs} --jobs=1 --json".split()
    assert main(["lab", "fight", *(f"--side={side}" for side in SIDES), *flags]) == 0
    lab = json.loads(capsys.readouterr().out)
    ours, theirs = lab["sides"]
    found = ours["win_rate"], theirs["win_rate"], lab["draw_rate"], lab["mean_rounds"]
    found += 4 * theirs["mean_scars"], 3 * ours["death_rate"]
    stepped = *table.wins, table.draws, rounds, scars, deaths
    assert [each * runs for each in found] == pytest.approx(stepped, abs=0.05)


@pytest.mark.parametrize(
    ("sides", "names", "fighters"),
    [
        (("2 villager", "lion"), ("The villagers", "The lion"), "Villager 1,Villager 2,Lion"),
        (
            ("villager", "2 villager"),
            ("The villager", "The villagers"),
            "Villager,Villager 2,Villager 3",
        ),
        (("Ned=4/3", "lion, bat"), ("Ned", "Right"), "Ned,Lion 1,Dire bat 2"),
        (("lion", "lion"), ("Left", "Right"), "Lion,Lion 2"),
    ],
)
def test_no_two_sides_or_fighters_share_a_name(sides, names, fighters):
    table = a_table_fight(*sides)
    assert (table.names, ",".join(each.name for each in table.fight.fighters)) == (names, fighters)


@pytest.mark.parametrize(("side", "wins"), [(0, [0, 1]), (1, [1, 0])])
def test_either_side_may_retreat_and_gives_up_the_field(side, wins):
    (table := a_table_fight(*SIDES)).retreat(side)
    assert table.wins == wins


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["--side=lion", "--side=2 gobiln"], "second side: 'gobiln' is not known"),
        (["--side=lion 41/2", "--side=lion"], "first side fighters #1 strength: must be 1 to 40"),
        (["--side=Ned=lion", "--side=ned=lion"], "two fighters are called 'ned'"),
        (["nowhere.toml"], "Cannot read nowhere.toml"),
    ],
)
def test_a_bad_side_or_file_is_refused_with_the_cause(words, why, capsys):
    assert main(["fight", *words]) == 1
    assert why in capsys.readouterr().err


@pytest.mark.parametrize("line", ["fight", "fight --side lion", "race --order-rivals", "roll pig"])
def test_bad_usage(line):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
