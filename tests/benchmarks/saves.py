"""`make bench`: replay against a library, a long campaign, many branches and a full folder."""

import asyncio
import gc
import io
import json
import os
import re
import shutil
import sys
import tracemalloc
from collections import deque
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from textual.events import Key

from horsegame import Assign, Campaign, Decide, EndWeek, Hide, PayOff, cli
from horsegame.bots.play import autoplay, next_command
from horsegame.bots.trainer import sensible
from horsegame.history import Branches, history_of
from horsegame.store import caches
from horsegame.store.folder import Folder
from horsegame.store.log import SaveSettings
from horsegame.store.save import Save
from tests.benchmarks.verdicts import missed
from tests.support.player import playing
from tests.support.rulesets import CALM, HOUSE_RULES

SHORT, LONG, RACING = 24, 2400, 240
FEW, MANY = 20, 500
BRANCHES = 200
AGELESS = HOUSE_RULES / "ageless.toml"
LASTING = {"sell", "gift", "hand", "building", "later"}


class Log(Aggregate):
    """The library only counts what it replays; the game checks and applies each event."""

    def __init__(self):
        self.count = 0

    @event("Noted")
    def note(self, data):
        self.count += 1


def best_of(repeats, *jobs):
    """Each job's least time, taking turns so that a busy moment falls on them all."""
    times = [[] for _ in jobs]
    for _ in range(repeats):
        for job, taken in zip(jobs, times, strict=True):
            gc.collect()
            began = perf_counter()
            job()
            taken.append(perf_counter() - began)
    return [min(taken) for taken in times]


def replay_ratio(folder):
    """Against the library replaying the same events, from ten years of a stable that races."""
    with Campaign.create("racing", seed=1, timed=False) as campaign:
        autoplay(campaign, sensible, RACING)
    save = Save(Folder().find("racing"))
    events = [data for row in save.rows() for data in json.loads(row.events)]
    settings = {
        "PERSISTENCE_MODULE": "eventsourcing.sqlite",
        "SQLITE_DBNAME": f"{folder}/library.db",
    }
    library, log = Application(env=settings), Log()
    for data in events:
        log.note(data)
    library.save(log)
    ours, theirs = best_of(
        5, lambda: deque(save.steps(), 0), lambda: library.repository.get(log.id)
    )
    races = sum(data["type"] == "race-started" for data in events)
    print(f"{len(events):,} events, with {races} races, at {len(events) / ours:,.0f} a second")
    return theirs / ours


def opening(name):
    caches._state_in.cache_clear()
    Campaign.open(name).close()


def first_opening():
    SaveSettings.read.cache_clear()
    opening("short")


def memory_to_open(name):
    tracemalloc.start()
    opening(name)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


async def a_turn_with_the_books(name):
    """Processor seconds to open the ledger and the timeline, play a week, and see its report.

    In that order, and on a copy, because the next week may open with a raid or a happening.
    """
    Folder().copy(name, "copy")
    async with playing(Campaign.open("copy"), (120, 40)) as player:
        gc.collect()  # Or a full collection falls in every second game, which is always the long.
        turn, began = player.view.turn, process_time()
        await player.press("l", "escape", "t", "escape", "a", "g")
        taken = process_time() - began
        player.sees(f"Week {turn}", "leaves you")
    Folder().delete("copy")
    return taken


async def a_week_on_a_new_branch(name):
    """Processor seconds to play a week, have the branch named for it, and see its report."""
    Folder().copy(name, "copy")
    campaign = Campaign.open("copy")
    Branches(campaign).go_back_to(history_of(campaign).head)
    async with playing(campaign, (120, 40)) as player:
        gc.collect()
        began = process_time()
        await player.press("a", "g")
        taken = process_time() - began
        player.sees("leaves you")
        assert not campaign.branch_name.startswith("week")
    Folder().delete("copy")
    return taken


def branches_ratio():
    """A week beside many branches that have not been played, against one beside none."""
    with Campaign.create("bare", seed=1, rules=CALM) as campaign:
        autoplay(campaign, sensible, 8)
    Folder().copy("bare", "branched")
    with Campaign.open("branched") as campaign:
        history = history_of(campaign)
        for n in range(BRANCHES):
            Branches(campaign).go_back_to(history.opening_of(1 + n % 8))
        campaign.switch("main")
    weeks = [
        [asyncio.run(a_week_on_a_new_branch(name)) for name in ("bare", "branched")]
        for _ in range(5)
    ]
    bare, branched = map(min, zip(*weeks, strict=True))
    return branched / bare


def _harmless(option):
    changes = option.choice.then + option.choice.otherwise
    return not option.closed and all(change.kind not in LASTING for change in changes)


def holdings(view):
    return [mount.id for mount in view.horses], view.yard.buildings, view.stalls, len(view.hands)


def settle(campaign, bot, turns):
    """Play on, and answer whatever the last week opens with."""
    autoplay(campaign, bot, turns)
    while campaign.view.phase not in ("stable", "over"):
        campaign.do(next_command(same_stable, campaign.view, campaign.seed))


def same_stable(view, dice):
    """Risks no horse and builds nothing, so that the stable and the estate never change."""
    if view.question:
        harmless = (n for n, option in enumerate(view.question.options) if _harmless(option))
        return Decide(next(harmless, len(view.question.options) - 1))
    if view.trouble.encounter:
        return Hide() if view.why_not(PayOff()) else PayOff()
    jobs = view.suggested_jobs()
    safe = {
        key: job
        for key, job in jobs.items()
        if not next(each for each in view.openings(key) if each.job == job).prospect.retirement
    }
    return Assign(safe) if safe else EndWeek()


async def first_screenful(key, sign):
    """Seconds from the key until the screen has five saves that have been read."""
    async with playing() as player:
        began = perf_counter()
        player.app.post_message(Key(key, key))
        while len(re.findall(sign, player.text)) < 5:
            assert perf_counter() - began < 60, f"No {sign!r} in:\n{player.text}"
            await asyncio.sleep(0.005)
        return perf_counter() - began


class Screenful(io.StringIO):
    def write(self, text):
        if self.getvalue().count("\n") >= FEW - 1:
            raise KeyboardInterrupt
        return super().write(text)


def first_listed():
    began = perf_counter()
    with redirect_stdout(Screenful()):
        cli.main(["list"])
    return perf_counter() - began


def full_folder(folder):
    """The first screenful from a folder of many finished campaigns, against one of a few."""
    with Campaign.create("run", seed=1, saves=folder) as campaign:
        autoplay(campaign, sensible)
    for count in (FEW, MANY):
        Path(folder, str(count)).mkdir()
        for n in range(count):
            shutil.copy(Path(folder, "run.sqlite"), Path(folder, str(count), f"run {n}.sqlite"))
    jobs = {
        "Load": lambda: asyncio.run(first_screenful("l", r"run \d+ +over")),
        "the hall": lambda: asyncio.run(first_screenful("h", r"\d\. +run \d+")),
        "list": first_listed,
    }
    for name, job in jobs.items():
        times = {FEW: [], MANY: []}
        for count in (FEW, MANY) * 3:
            os.environ["HORSEGAME_SAVES"] = f"{folder}/{count}"
            for seen in Path(folder, str(count)).glob(".*.cache"):
                seen.unlink()
            times[count].append(job())
        few, many = map(min, times.values())
        print(f"first screenful of {name}: {few:.2f} and {many:.2f} s")
        yield f"first screenful of {name}, {MANY} saves against {FEW}", many / few, "<=", 2


def main():
    with TemporaryDirectory() as folder:
        os.environ["HORSEGAME_SAVES"] = folder
        with Campaign.create("long", seed=1, rules=AGELESS, timed=False) as campaign:
            settle(campaign, sensible, SHORT - 1)
            shutil.copy(Path(folder, "long.sqlite"), Path(folder, "short.sqlite"))
            held = holdings(campaign.view)
            settle(campaign, same_stable, LONG - SHORT)
            assert (campaign.view.turn, holdings(campaign.view)) == (LONG, held)
        replay = replay_ratio(folder)
        first, short, long = best_of(
            30,
            first_opening,
            lambda: opening("short"),
            lambda: opening("long"),
        )
        print(f"open, with rules that have not been read before: {first * 1000:.1f} ms")
        turns = [
            [asyncio.run(a_turn_with_the_books(name)) for name in ("short", "long")]
            for _ in range(5)
        ]
        early, late = map(min, zip(*turns, strict=True))
        print(
            f"open: {short * 1000:.1f} and {long * 1000:.1f} ms; turn: {early:.2f} and {late:.2f} s"
        )
        results = [
            ("replay, against eventsourcing", replay, ">=", 1),
            (f"time to open {LONG} turns, against {SHORT}", long / short, "<=", 1.5),
            ("memory to open them", memory_to_open("long") / memory_to_open("short"), "<=", 1.5),
            ("last turn with ledger and timeline, against an early one", late / early, "<=", 1.5),
            (
                f"a week with {BRANCHES} unplayed branches, against none",
                branches_ratio(),
                "<=",
                1.5,
            ),
            *full_folder(folder),
        ]
    return missed(*results)


if __name__ == "__main__":
    sys.exit(main())
