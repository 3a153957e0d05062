"""`make monkey`: seeded random keys, clicks and resizes, and then every save must verify.

Chance alone seldom finds a screen that lies deep, so the monkey is set down on each in turn.
"""

import asyncio
import faulthandler
import gc
import os
import random
import shutil
import sys
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from traceback import format_exc
from unittest.mock import patch

from attrs import evolve
from textual import events
from textual.geometry import Size
from textual.keys import key_to_character

from horsegame import Assign, Campaign, EndWeek, Job
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import next_command
from horsegame.codes.ghosts import our_ghosts
from horsegame.codes.horses import written
from horsegame.content.rulesets import load_rules
from horsegame.lab.running import cores
from horsegame.saves_folder import SavesFolder
from horsegame.ui import places
from horsegame.ui.app import HorseGame
from horsegame.ui.terminal.capabilities import Capabilities
from horsegame.ui.widgets.paste_code import PasteDialog
from tests.support.player import NEVER_HELD, Player, settled
from tests.support.quick_textual import share_parsed_styles
from tests.support.routes import OTHER_ROUTES, ROUTES, every_screen, follow, save_the_starts
from tests.support.waiting import until
from tests.support.year import a_flier, a_plodder, a_year, at_leg, changed, saved

CHAMPIONSHIP = load_rules("championship")
AWKWARD = ("[/", "[b +", "Bold [IRE]", "Back\\", "こんにちは🐎")
USUAL = ("enter", "enter", "enter", "escape", "up", "down", "down", "left", "right", "tab")
RARE = (*"abcdefghijklmnopqrstuvwxyz0123456789", "space", "backspace", "home", "end", "pageup")
RARE += ("pagedown", "delete", "shift+tab", "f1", "f2", "f3", "ctrl+p", "question_mark")
SIZES = (*[(80, 24)] * 6, (78, 22), (100, 30), (120, 40), (200, 50), (40, 12), (10, 3))
TERMINALS = (
    Capabilities(),
    Capabilities(),
    Capabilities("256"),
    Capabilities("none", False, "ascii"),
)


OCCASIONS = {
    "a dynasty's New Year": ("Out to pasture", ("new year", "main"), "report"),
    "a leg that is raced": ("1ST LEG", ("raced leg", "main")),
    "a leg that is fought": ("Losing costs the leg", ("fought leg", "main")),
}
"""What has no screen of its own: the words that show it, and a route to just before them."""
STOPS = ROUTES | OTHER_ROUTES | {name: route for name, (_, *route) in OCCASIONS.items()}
LONGEST_STAY = 100
"""Inputs before the monkey is taken to its next stop."""
ROMP = 1000
"""Inputs for each monkey, which has its own seed and saves."""
HUNG = 900
"""Seconds after which a monkey, which needs a minute or two, is taken to have hung the game."""
SITTING = 250
"""Inputs before the game is quit and started again, on another kind of terminal."""


def save_the_occasions(folder):
    """Put the saves that occasions start from in a folder."""
    flier = a_flier()
    elder = evolve(a_plodder(), age=CHAMPIONSHIP.ageing.retires - 1)
    dynasty = changed(dynasty=CHAMPIONSHIP.dynasty, ageing=CHAMPIONSHIP.ageing)
    last_week = a_year(flier, elder, week=24, won=(False, False), rules=dynasty, timed=False)
    stables = {
        "new year": last_week.when(EndWeek()),
        "raced leg": at_leg(1, flier, family="bronzewind"),
        "fought leg": at_leg(1, family="grimsdyke", hands=2).when(EndWeek()),
    }
    race = stables["raced leg"].view.match.legs[0].fixture
    stables["raced leg"].when(Assign({flier.id: Job("race", race.id)}))
    with patch.dict(os.environ, HORSEGAME_SAVES=str(folder)):
        for name, stable in stables.items():
            saved(stable, name).close()


class Unquittable(HorseGame):
    async def action_quit(self):
        pass


class Monkey:
    def __init__(self, seed, folder, starts, stops, stay=LONGEST_STAY):
        """It is taken to the next of `stops` after each `stay` inputs. `starts` has their saves."""
        self.dice = random.Random(seed)
        self.folder = folder
        self.reached = Counter()
        """How often each screen has come to the front, and each occasion has come."""
        self.tried = Counter()
        self.latest = []
        self._starts = starts
        self._stops = iter(stops)
        self._stay = stay
        self._inputs = 0
        self._lingered = 0

    def key(self):
        """Mostly the screen's own keys, and of those, the ones least tried."""
        page, dice = self.app.page, self.dice
        name = type(page).__name__
        own = [binding.key.split(",")[0] for binding in page.own_bindings()]
        key = min(dice.sample(own, len(own)), key=lambda key: self.tried[name, key])
        key = dice.choices((key, dice.choice(USUAL), dice.choice(RARE)), (5, 4, 1))[0]
        self.tried[name, key] += 1
        self.app.post_message(events.Key(key, key_to_character(key)))
        return key

    def paste(self):
        text = self.dice.choice(AWKWARD)
        if isinstance(self.app.page, PasteDialog):
            code = written(self.dice.choice(list(our_ghosts().values())).horse)
            text = self.dice.choice((code, code, code[:-3], text))
        self.app.post_message(events.Paste(text))
        return text

    def mouse(self):
        x, y = (self.dice.randrange(side) for side in self.app.size)
        click, wheel = (events.MouseDown, events.MouseUp), (events.MouseScrollDown,)
        kinds = self.dice.choice((click, click, click, click * 2, wheel, (events.MouseScrollUp,)))
        self.app.mouse_position = self.app.mouse_position._replace(x=x, y=y)
        tooltip = self.app.page.tooltip
        for kind in kinds:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        return x, y, kinds[0].__name__, tooltip

    def resize(self, sizes=SIZES):
        self.app._driver._size = size = Size(*self.dice.choice(sizes))
        self.app.post_message(events.Resize(size, size))
        return size

    def wander(self):
        """A bot plays on to another phase, since chance alone seldom finds a ruin or an ending."""
        app, dice = self.app, self.dice
        if not app.campaign or (app.campaign.view.over and dice.random() < 0.5):
            app.action_title()
            rules = dice.choice(("championship", "championship", "standard", "standard", "classic"))
            name = f"{dice.choice(AWKWARD)} {dice.randrange(10**9)}"
            app.campaign = Campaign.create(name, rules=rules, saves=self.folder.path)
        else:
            campaign = app.campaign
            names = ["warden", "warden", "racing"]
            if campaign.view.match:
                names += ["autopilot", "autopilot", "expert"]
            bot = BOTS[dice.choice(names)]
            campaign.switch(campaign.branch_name)
            if not campaign.ironman:
                campaign.branch(f"{dice.choice(AWKWARD)} {dice.randrange(10**9)}")
            for _ in range(dice.choice((1, 10, 40, 150))):
                if not campaign.view.over:
                    campaign.do(next_command(bot, campaign.view, campaign.seed))
                rare = campaign.view.phase != "stable" and not self.tried[campaign.view.phase]
                if rare:
                    self.tried[campaign.view.phase] += 1
                    break
            app.action_title()
            app.campaign = Campaign.open(campaign.name, saves=self.folder.path)
        view = app.campaign.view
        report = view.turn - (not view.over) if view.turn > 1 and dice.random() < 0.3 else None
        return app.navigator.go(places.Play(app.campaign, report))

    async def travel(self, stop):
        """Go to a screen or an occasion by its route, from a fresh copy of any save."""
        app = self.app
        start, *actions = STOPS[stop]
        self.latest.append([stop, "travel"])
        if app.too_small:
            self.resize([(80, 24)])
            await until(lambda: not app.too_small, 0.002)
        await follow(app, [places.Title])
        app.animation_level = self._animation
        if start:
            save, branch = start
            name = f"{save} {self._inputs}"
            self.folder.path.mkdir(exist_ok=True)
            shutil.copy(self._starts / f"{save}.sqlite", self.folder.path / f"{name}.sqlite")
            campaign = Campaign.open(name, branch=branch, saves=self.folder.path)
            actions.insert(0, partial(places.Play, campaign))
        await follow(app, actions)
        if stop in OCCASIONS:
            await self._read_on_to(stop)
        self._lingered = 0

    async def _read_on_to(self, occasion):
        """Close the scenes and reports that come before an occasion."""
        words, *_ = OCCASIONS[occasion]
        for _ in range(8):
            if words in self.player.text:
                self.reached[occasion] += 1
                return
            await follow(self.app, ["back"])

    async def poke(self):
        app = self.app
        if self._inputs % self._stay == 0:
            await self.travel(next(self._stops))
        self._inputs += 1
        before = app.page
        weights = {
            self.key: 76,
            self.mouse: 16,
            self.paste: 30 if isinstance(before, PasteDialog) else 2,
            self.resize: 100 if app.too_small else 2,
            self.wander: self._lingered / 2,
        }
        (move,) = self.dice.choices(list(weights), weights.values())
        self.latest = [*self.latest[-30:], [type(before).__name__, move.__name__]]
        if move == self.wander:
            app.call_later(move)
        else:
            self.latest[-1].append(move())
        await settled(app)
        self._lingered = self._lingered + 1 if app.page is before else 0

    def _note(self, screen):
        self.reached[type(screen).__name__] += 1

    async def sit(self, inputs, terminal, animated):
        app = self.app = Unquittable(self.folder)
        app.capabilities = terminal
        app.animation_level = self._animation = "full" if animated else "none"
        app.settings = evolve(app.settings, reduced_motion=False)
        async with app.run_test(size=(80, 24), notifications=True, tooltips=True) as pilot:
            self.player = Player(pilot)
            app.screen_change_signal.subscribe(app, self._note, immediate=True)
            app.input_guard.timing = NEVER_HELD
            await settled(app)
            for _ in range(inputs):
                if not app.failure:
                    await self.poke()

    async def play(self, inputs):
        def confined(typed):
            """Wherever the monkey asks for a file to go, it goes in its own folder."""
            return self.folder.path / "papers" / f"{self.dice.randrange(3)}.txt"

        with (
            patch("secrets.randbelow", self.dice.randrange),
            patch("horsegame.store.reports.typed_path", confined),
        ):
            for n, done in enumerate(range(0, inputs, SITTING)):
                try:
                    await self.sit(min(SITTING, inputs - done), TERMINALS[n % 4], n % 3 == 2)
                except Exception as error:
                    error.add_note("The last inputs:\n" + "\n".join(map(str, self.latest)))
                    raise

    def verified(self):
        """How many saves there are, all sound."""
        for name in self.folder.files():
            assert self.folder.verify(name).ok, f"{name} does not verify"
        return len(self.folder.files())


def missed(reached):
    return sorted((every_screen() | OCCASIONS.keys()) - reached.keys())


def romp(starts, stay, seed, first, inputs):
    """Return what one monkey reached in a folder of its own, and how many sound saves it left.

    Its inputs are those from `first` on, among all the monkeys'. That says where its stops begin.
    """
    gc.set_threshold(100_000)  # As the tests do, to save a fifth of the time.
    share_parsed_styles()
    faulthandler.dump_traceback_later(HUNG, exit=True)
    stops = islice(cycle(STOPS), first // stay, None)
    with TemporaryDirectory() as saves:
        monkey = Monkey(seed, SavesFolder(saves), starts, stops, stay)
        try:
            asyncio.run(monkey.play(inputs))
        except Exception:
            sys.exit(f"{format_exc()}\nTo repeat it, add: --only {seed}")
        return monkey.reached, monkey.verified()


def romps(starts, args):
    """Yield the result of each monkey."""
    stay = max(1, min(LONGEST_STAY, args.inputs // len(STOPS)))
    pool = ProcessPoolExecutor(args.jobs, get_context("spawn"))
    try:
        monkeys = [
            pool.submit(romp, starts, stay, seed, first, min(ROMP, args.inputs - first))
            for seed, first in enumerate(range(0, args.inputs, ROMP), args.seed)
            if args.only in (None, seed)
        ]
        for monkey in monkeys:
            yield monkey.result()
    finally:
        pool.shutdown(cancel_futures=True)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1, help="the first monkey's")
    parser.add_argument("--only", type=int, metavar="SEED", help="run one of the monkeys alone")
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    began = perf_counter()
    reached = Counter()
    saves = 0
    with TemporaryDirectory() as starts:
        save_the_starts(Path(starts))
        save_the_occasions(Path(starts))
        for done, (screens, sound) in enumerate(romps(Path(starts), args), 1):
            reached += screens
            saves += sound
            inputs = min(done * ROMP, args.inputs)
            print(f"{inputs:,} inputs in {perf_counter() - began:.0f} s", flush=True)
    print("Reached:", ", ".join(f"{name} {times}" for name, times in reached.most_common()))
    print(f"No crash, and all {saves} saves verify.")
    if args.only is None and missed(reached):
        sys.exit(f"Not reached: {', '.join(missed(reached))}. See tests/support/routes.py.")


if __name__ == "__main__":
    main()
