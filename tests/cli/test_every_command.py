"""Every command works under every built-in ruleset."""

import json
import shlex
import shutil
from argparse import _SubParsersAction

import pytest

from horsegame import Campaign
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay
from horsegame.cli import main
from horsegame.cli.arguments import parser
from horsegame.cli.roll import THINGS
from horsegame.content.assets import built_in
from horsegame.saves_folder import SavesFolder
from tests.support.player import playing

LAB = "--rules {rules} --runs 2 --jobs 1"
SIDES = "--side '2 villager:sword' --side '3 hill-goblin'"
# For each command, some ways to run it and words that each must print.
# The campaign Young stands in its third week, and Old is over.
REPORTS = {
    "new": {
        "Fresh --rules {rules}": "turn 1 of",
        "Free --rules {rules} --mode free --ironman": "turn 1,",
    },
    "autoplay": {f"Young --bot {bot} --turns 1": "turn 4 of" for bot in BOTS},
    "show": {"Young": "turn 3 of", "Old --turn 1": "turn 1 of"},
    "branch": {"Old again --at 2": "(again): turn 2 of"},
    "inquiry": {"Old --jobs 1": "\n\nWeek "},
    "code": {"Young": "HG1-", "--read marley": "Poor Old Marley", "--ghosts": "Poltergoose"},
    "daily": {"": "Not ridden yet"},
    "list": {"": "Young (main): turn 3"},
    "verify": {"Old": ": ok.", "Young --repair": ": ok.", "Young --rescue Saved": ": ok."},
    "export": {
        "Young": '"horsegame":"campaign"',
        "Old --format csv": "balance",
        "Old --format text": "Old",
    },
    "import": {"{saves}/young.jsonl --as Twin": "Imported 'Twin'"},
    "check": {
        "{rules}": "a ruleset, with 0 changes",
        "lake-sentimental --rules {rules}": "a course of 2 laps",
        "ruined-fort --rules {rules}": "all connected",
        "{saves}/fight.txt --rules {rules}": "a fight",
    },
    "roll": {thing + " --rules {rules} --seed 1": "Rolled with seed 1" for thing in THINGS},
    "lab sport": {f"--attribute 13 {LAB}": "win rate"},
    "lab dealer": {f"--kind {kind} {LAB}": "mean price" for kind in ("regular", "racing")},
    "lab race": {
        f"--runner 18/10/10 {LAB}": "win rate",
        f"--runner 18/10/10 --course generated {LAB}": "the pacer",
    },
    "lab wounds": {f"--weapon sword {LAB}": "scar rate"},
    "lab fight": {f"{SIDES} {LAB}": "mean rounds"},
    "lab campaign": {f"--bot random {LAB}": "median score"},
}
SCREENS = {
    "play": {"Young": "Week 3/"},
    "race": {
        "--rules {rules}": "Lake Sentimental",
        "generated --rules {rules} --rider Ann=19/12/10 Bob=roll": "Ann",
    },
    "daily": {"": "Your first try counts"},
    "fight": {SIDES + " --rules {rules}": "Villager"},
    "explore": {"--rules {rules}": "Ruined Fort", "generated --rules {rules}": "help"},
}
NEVER_RETURNS = {"serve"}


def commands_of(command):
    """The names of all the subcommands, as they are typed."""
    for action in command._actions:
        if isinstance(action, _SubParsersAction):
            for name, each in action.choices.items():
                yield from [f"{name} {inner}" for inner in commands_of(each)] or [name]


def lines_of(table):
    return [(f"{name} {rest}", words) for name in table for rest, words in table[name].items()]


@pytest.fixture(scope="module", params=built_in("rules"))
def played(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    for name, bot, turns in (("Young", "sensible", 2), ("Old", "random", None)):
        with Campaign.create(name, seed=1, rules=request.param, saves=folder) as campaign:
            autoplay(campaign, BOTS[bot], turns)
    (folder / "young.jsonl").write_text("\n".join(SavesFolder(folder).export("Young")))
    (folder / "fight.txt").write_text('sides = ["2 villager:sword", "lion"]')
    return request.param, folder


@pytest.fixture
def typed(played, saves):
    """Turns a line into arguments, with fresh copies of the campaigns for it to work on."""
    rules, folder = played

    def typed(line):
        shutil.rmtree(saves, ignore_errors=True)
        shutil.copytree(folder, saves)
        return [word.format(rules=rules, saves=saves) for word in shlex.split(line)]

    return typed


def test_no_command_is_left_out():
    assert set(commands_of(parser())) == {*REPORTS, *SCREENS, *NEVER_RETURNS}


@pytest.mark.parametrize(("line", "words"), lines_of(REPORTS))
def test_a_command_reports_as_text_and_as_json(typed, capsys, line, words):
    assert main(typed(line)) == 0, capsys.readouterr().err
    assert words in capsys.readouterr().out
    if "json" in parser().parse_args(typed(line)):
        assert main([*typed(line), "--json"]) == 0
        assert json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(("line", "words"), lines_of(SCREENS))
async def test_a_command_opens_its_screen(typed, monkeypatch, line, words):
    starts = []
    monkeypatch.setattr("horsegame.cli.daily.has_terminal", lambda: True)
    for module in ("daily", "screens"):
        monkeypatch.setattr(
            f"horsegame.cli.{module}.run_screens", lambda _, start: starts.append(start)
        )
    assert main(typed(line)) == 0
    async with playing(*starts) as player:
        player.sees(words)


@pytest.mark.parametrize("played", ["championship"], indirect=True)
@pytest.mark.parametrize("command", SCREENS)
def test_a_command_opens_its_screen_in_a_real_terminal(typed, command):
    line, words = lines_of({command: SCREENS[command]})[0]
    pytest.importorskip("termios")
    from tests.support.terminal import GAME, Terminal

    with Terminal(*GAME, *typed(line)) as terminal:
        terminal.wait_for(words)
        assert terminal.process.poll() is None
