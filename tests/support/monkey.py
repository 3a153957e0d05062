"""`make monkey`: seeded random keys, clicks and resizes, and then every save must verify."""

import asyncio
import faulthandler
import gc
import random
import sys
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context
from tempfile import TemporaryDirectory
from time import perf_counter
from traceback import format_exc
from unittest.mock import patch

from attrs import evolve
from textual import events
from textual.geometry import Size
from textual.keys import key_to_character

from horsegame import Campaign
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import next_command
from horsegame.content.rulesets import load_rules
from horsegame.content.troops import parse_side
from horsegame.lab.running import cores
from horsegame.quick_play import Outing, dungeon_called
from horsegame.saves_folder import SavesFolder
from horsegame.ui import places
from horsegame.ui.app import HorseGame
from horsegame.ui.terminal.capabilities import Capabilities
from horsegame.ui.widgets.page import Page
from tests.support.player import NEVER_HELD, settled
from tests.support.screens import import_every_screen
from tests.support.year import LENIENT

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


def a_described_outing():
    """No built-in ruin has anything to read aloud."""
    rules = load_rules()
    fort = dungeon_called("ruined-fort", rules)
    rooms = tuple(evolve(room, description="[/]馬 drips. " * 150) for room in fort.rooms)
    party = parse_side("Ned=4/3:axe, 5 villager:bow, lion", rules.combat)
    return places.Skirmish(Outing(evolve(fort, rooms=rooms), rules, "1", party))


OFF_THE_TITLE = (
    a_described_outing,
    places.Title,
    places.Title,
    places.TableSetup,
    places.FightSetup,
    places.Trial,
    places.Daily,
)
OUT_OF_THE_WAY = ("timeline", "timeline", "races", "pen", "returns", "tack")
ERRANDS = {
    "TitleScreen": (
        "m",
        "t down down down enter",
        "x enter h",
    ),
    "CardShop": ("enter",),
    "LearningScreen": ("1",),
    "TimelineScreen": ("c enter", "tab x"),
    "BreedingScreen": ("b",),
    "DeckPen": ("b",),
    "MatchScreen": ("v",),
    "RacesScreen": ("v",),
    "HorseScreen": ("v", "x"),
    "CardRaceCard": ("v",),
    "TableSetupScreen": ("a ctrl+b", "a ctrl+o down enter enter", "enter k down enter enter"),
    "EndingScreen": ("i", "y", "s", "g", "f"),
    "DailyScreen": ("r",),
}
"""Keys that lead from a screen to one that chance alone seldom finds."""
ROMP = 1000
"""Inputs for each monkey, which has its own seed and saves."""
HUNG = 900
"""Seconds after which a monkey, which needs a minute or two, is taken to have hung the game."""
SITTING = 250
"""Inputs before the game is quit and started again, on another kind of terminal."""


class Unquittable(HorseGame):
    async def action_quit(self):
        pass


class Monkey:
    def __init__(self, seed, folder):
        self.dice, self.folder = random.Random(seed), folder
        self.reached, self.tried, self.latest = Counter(), Counter(), []
        self._lingered, self._errand = 0, []

    def key(self):
        """Mostly the screen's own keys, and of those, the ones least tried."""
        page, dice = self.app.page, self.dice
        name = type(page).__name__
        own = [binding.key.split(",")[0] for binding in page.own_bindings()]
        key = min(dice.sample(own, len(own)), key=lambda key: self.tried[name, key])
        key = dice.choices((key, dice.choice(USUAL), dice.choice(RARE)), (5, 4, 1))[0]
        key = self._errand.pop(0) if self._errand else key
        self.tried[name, key] += 1
        self.app.post_message(events.Key(key, key_to_character(key)))
        return key

    def paste(self):
        self.app.post_message(events.Paste(text := self.dice.choice(AWKWARD)))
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

    def resize(self):
        self.app._driver._size = size = Size(*self.dice.choice(SIZES))
        self.app.post_message(events.Resize(size, size))
        return size

    def begin(self, name, rules):
        """A new campaign. Some Championships are lenient, and are played up to a leg."""
        if rules != "championship" or self.dice.random() < 0.5:
            return Campaign.create(name, rules=rules, saves=self.folder.path)
        campaign = Campaign.create(name, rules=LENIENT, saves=self.folder.path)
        while not campaign.view.over and not campaign.view.match.under_way:
            campaign.do(next_command(BOTS["autopilot"], campaign.view, campaign.seed))
        return campaign

    def wander(self):
        """A bot plays on to another phase, since chance alone seldom finds a ruin or an ending."""
        app, dice = self.app, self.dice
        if not app.campaign or (app.campaign.view.over and dice.random() < 0.5):
            app.action_title()
            rules = dice.choice(("championship", "championship", "standard", "standard", "classic"))
            name = f"{dice.choice(AWKWARD)} {dice.randrange(10**9)}"
            app.campaign = self.begin(name, rules)
        elif dice.random() < 0.15:
            app.action_title()
            return app.navigator.go(dice.choice(OFF_THE_TITLE)())
        elif app.campaign.view.phase == "stable" and dice.random() < 0.2:
            app.navigator.go(places.Play(app.campaign))
            sections = OUT_OF_THE_WAY
            if app.campaign.view.match:
                sections += ("match", "match")
            return app.navigator.go(places.Visit(app.campaign, dice.choice(sections)))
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

    async def poke(self):
        app, before = self.app, self.app.page
        moves = (self.key, self.mouse, self.paste, self.resize, self.wander)
        weights = 76, 16, 2, 100 if app.too_small else 2, 2 + self._lingered / 2
        move = self.key if self._errand else self.dice.choices(moves, weights)[0]
        self.latest = [*self.latest[-30:], [type(before).__name__, move.__name__]]
        if move == self.wander:
            app.call_later(move)
        else:
            self.latest[-1].append(move())
        await settled(app)
        if app.failure:
            return
        app.screen._on_timer_update()  # Draw now, rather than at the next sixtieth of a second.
        self._lingered = self._lingered + 1 if app.page is before else 0
        self.reached[name := type(app.page).__name__] += 1
        if name in ERRANDS and not (self._lingered or self._errand) and self.dice.random() < 0.3:
            self._errand = self.dice.choice(ERRANDS[name]).split()

    async def sit(self, inputs, terminal, animated):
        app = self.app = Unquittable(self.folder)
        app.capabilities, app.animation_level = terminal, "full" if animated else "none"
        app.settings = evolve(app.settings, reduced_motion=False)
        async with app.run_test(size=(80, 24), notifications=True, tooltips=True):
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


def every_screen():
    """The name of each kind of page that no other is built on, or that has help of its own."""

    def screens(kind):
        built_on = {name for each in kind.__subclasses__() for name in screens(each)}
        return built_on | {kind.__name__} if not built_on or "ABOUT" in vars(kind) else built_on

    import_every_screen()
    return screens(Page) - {"Page"}


def report(reached):
    counts = ", ".join(f"{name} {times}" for name, times in reached.most_common())
    missed = sorted(every_screen() - {*reached})
    return f"Reached: {counts}\nNot reached: {', '.join(missed) or 'none'}"


def romp(seed, inputs):
    """One monkey in a folder of its own: the screens that it reached, and its sound saves."""
    gc.set_threshold(100_000)  # As the tests do, to save a fifth of the time.
    faulthandler.dump_traceback_later(HUNG, exit=True)
    with TemporaryDirectory() as saves:
        monkey = Monkey(seed, SavesFolder(saves))
        try:
            asyncio.run(monkey.play(inputs))
        except Exception:
            sys.exit(f"{format_exc()}\nTo repeat it: --seed {seed} --inputs {inputs}")
        return monkey.reached, monkey.verified()


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1, help="the first monkey's")
    parser.add_argument("--jobs", type=int, default=cores())
    args, began = parser.parse_args(), perf_counter()
    shares = [min(ROMP, args.inputs - done) for done in range(0, args.inputs, ROMP)]
    reached, saves = Counter(), 0
    pool = ProcessPoolExecutor(args.jobs, get_context("spawn"))
    try:
        for screens, sound in pool.map(romp, count(args.seed), shares):
            reached, saves = reached + screens, saves + sound
            print(f"{reached.total():,} inputs in {perf_counter() - began:.0f} s", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    print(f"{report(reached)}\nNo crash, and all {saves} saves verify.")


if __name__ == "__main__":
    main()
