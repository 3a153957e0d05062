"""A game master's evening on screen: descriptions, the rivals' sums, a debrief and the log."""

import re

import pytest
from textual.widgets import Input

from horsegame.content.rulesets import load_rules
from horsegame.quick_play import QuickRace
from horsegame.tabletop.log import EveningLog
from horsegame.ui.screens.race.cards.playback import CardPlayback
from horsegame.ui.screens.race.cast import cast_at_table
from horsegame.ui.screens.race.chronicle import race_told
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.tabletop.log import EveningLogScreen
from horsegame.ui.screens.tabletop.log_text import log_text
from tests.support.player import playing
from tests.support.tabletop import a_table, a_table_fight

COURSE = """
name = The Bog
description = "[/]馬 [b]Mud[/b]."
sections = [{kind = meadow}, {kind = meadow, name = The Dip, description = It dips.}]
rivals = [{name = Parsnip, speed = 19, hp = 77}]
"""
CAVE = f"""name: The Cave
description: A hole.
@-a-b
a: Porch; 15c
description: [/]First {"drip " * 600}Last.
b: Den; a bat
description: Squeaks.
"""


async def test_an_evening_is_played_and_saved_in_order(tmp_path, saves, monkeypatch):
    monkeypatch.setattr("horsegame.ui.screens.skirmish.line_up.LINE_UP_RUNS", 5)
    (tmp_path / "bog.toml").write_text(COURSE, "utf-8")
    (tmp_path / "cave.txt").write_text(CAVE, "utf-8")
    table = a_table("Ann=19/12/10", "Bob=18/10/14", course=str(tmp_path / "bog.toml"))
    async with playing(table) as player:
        player.sees("The Bog", "[/]馬 [b]Mud[/b].")
        await player.press("enter", "h", "h")
        player.sees("The Dip", "It dips.")
        await player.press("enter", "w")
        roll = table.race.latest.standings[3].rolls[0]
        assert re.search(rf"Parsnip .*: speed 19 \+ roll {roll}\b.* = ", player.text), player.text
        await player.press("escape", "h", "h", "w")
        player.sees("The last round in full", "Parsnip", "set the pace")

        await player.press("escape", "q", "x", "right", "right")
        path, party, *_ = player.app.screen.query(Input)
        path.value = str(tmp_path / "cave.txt")
        party.value = "Ned=30/30:sord"
        await player.press("enter")
        player.sees("Did you mean 'sword'?")
        party.value = "Ned=30/30:sword"
        await player.press("enter")
        player.sees("A hole.")
        await player.press("enter", "a")
        player.sees("[/]First", "Read on")
        await player.press("enter", "enter")
        player.sees("Last.", "Carry on")
        await player.press("enter", "enter")
        player.sees("Squeaks.")
        await player.press("enter", "f", "k", "enter", "h")
        player.sees("the debrief", "cleared every room", "Ned: ", "Porch: 15c.")

        await player.press("g", "s", "enter")
        (file,) = saves.glob("Evening*.txt")
        text = file.read_text("utf-8")
        file.write_text("mine")
        await player.press("s")
        player.app.screen.query_one(Input).value = str(file)
        await player.press("enter")
        player.sees("already")
        assert file.read_text() == "mine"
    in_order = (
        "1. A race with dice: The Bog", "> [/]馬 [b]Mud[/b].", "health 77", "Round 2: The Dip",
        "1st: ", "2. An outing: The Cave", "> A hole.", "Last.", "Ned hits", "Rooms left",
    )  # fmt: skip
    places = [text.index(words) for words in in_order]
    assert places == sorted(places)
    assert text.count("drip") == 600


async def test_a_fight_its_rematch_and_a_roll_are_entries_of_their_own(monkeypatch):
    monkeypatch.setattr("horsegame.ui.screens.skirmish.table_fight.RUNS", 5)
    async with playing(a_table_fight("Ned=30/2:axe", "Lenny=lion 30/2")) as player:
        await player.press("k", "m", "n", "c", "down", "enter", "ctrl+r")
        text = log_text(player.app.evening.log)
    first, second, third = re.split(r"\n\d\. ", text)[1:]
    assert first.startswith("A fight: Ned against Lenny") and "At the end" in first
    assert "left unfinished" in second and "Round 2" not in second
    assert third.startswith("Rolled: ")


async def test_a_browser_is_sent_the_log(monkeypatch):
    log = EveningLog()
    log.keep(1, lambda: ["A nap", "馬"])
    sent = []
    async with playing() as player:
        monkeypatch.setattr(type(player.app), "is_web", True)
        player.app.deliver_binary = lambda content, **_: sent.append(content.read().decode())
        await player.app.push_screen(EveningLogScreen(log))
        await player.press("s")
    assert sent == ["An evening at the table\n\n\n1. A nap\n========\n馬\n"]


@pytest.mark.parametrize("deck", ["dice", "plain"])
async def test_w_has_every_runners_round_in_a_quick_race(deck):
    quick = QuickRace(None, load_rules("championship"), "1", deck=deck)
    quick.ride({})
    async with playing(quick, size=(120, 40)) as player:
        await player.press("w")
        last_round = player.text.split("Round 1")[1].split("Round 2")[0]
    assert last_round.count(" set the pace: ") == 1
    assert last_round.count(" = ") >= len(quick.race.racers) - 1


@pytest.mark.parametrize("cards", [False, True])
def test_any_race_can_be_told_with_a_line_for_every_runner(cards):
    for seed in range(12):
        terms = {"course": "generated" if seed else "lake-sentimental", "cards": cards}
        table = a_table(
            "Ann=roll:3hp+2 peels+hex",
            "Bob=roll:orn",
            seed=str(seed),
            rules="championship",
            **terms,
        )
        while not table.race.finished:
            table.ride({})
        race = table.race
        cast = cast_at_table(race, table.rules, 2)
        playback = (CardPlayback if cards else Playback)(race, table.rules, cast)
        rounds = "\n".join(race_told(playback, "1")).split("\nRound ")[1:]
        assert len(rounds) == race.course.rounds
        for before, told in enumerate(rounds):
            assert all(f"\n  {cast.name(n)} " in told for n in race.after(before).order)
