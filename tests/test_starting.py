"""What is imported before the first words appear. Each check needs a process of its own."""

import subprocess
import sys
from pkgutil import resolve_name

import pytest

import horsegame
from horsegame.bots.catalogue import BOTS
from horsegame.cli import arguments, roll
from horsegame.lab.catalogue import CATALOGUE
from horsegame.listing import Listing
from horsegame.ui.app import HorseGame
from tests.support.waiting import until

HEAVY = {"horsegame.engine.model.ruleset", "horsegame.bots", "horsegame.store", "cattrs", "chardet"}

HELP = """
import contextlib, io, sys
from horsegame.cli import main

for line in ("--help", "--version", "lab race --help", "autoplay Farm --bot nobody"):
    with contextlib.suppress(SystemExit), contextlib.redirect_stdout(io.StringIO()):
        main(line.split())
print(*sys.modules)
"""

TITLE = """
import asyncio, sys
from horsegame.listing import Listing
from horsegame.ui import preloading
from horsegame.ui.app import HorseGame

async def main():
    preload = preloading.preload
    drawn, allowed = asyncio.Event(), asyncio.Event()

    async def held_up():
        drawn.set()
        await allowed.wait()
        await preload()

    preloading.preload = held_up
    app = HorseGame(Listing())
    async with app.run_test() as pilot:
        await drawn.wait()
        await pilot.pause()
        imported = " ".join(sys.modules)
        menu = " ".join(str(option.prompt) for option in app.screen.menu.options)
        allowed.set()
        await app.workers.wait_for_complete()
        later = " ".join(sys.modules)
    print(imported, menu, later, sep="\\n")

asyncio.run(main())
"""


def printed_by(script):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout


def test_help_the_version_and_bad_usage_need_no_engine():
    imported = set(printed_by(HELP).split())
    assert "horsegame.cli.arguments" in imported
    assert not imported & {*HEAVY, "textual"}


def test_the_title_is_drawn_without_the_engine_and_then_imports_it(campaign):
    at_first, menu, later = printed_by(TITLE).splitlines()
    assert "Continue" in menu and "Farm" in menu
    assert not set(at_first.split()) & HEAVY
    assert "horsegame.campaign" in later.split()


@pytest.mark.parametrize("key", ["ctrl+c", "q"])
async def test_the_first_key_at_the_title_may_be_to_quit(key):
    app = HorseGame(Listing())
    async with app.run_test() as pilot:
        await until(lambda: app.page and app.is_settled)
        await pilot.press(key)
        await until(lambda: app.return_code is not None)
    assert (app.return_code, app.failure) == (0, None)


def test_a_mechanic_is_found_whichever_module_is_imported_first():
    script = """
from horsegame.engine.model.mechanic import mechanics_in
from horsegame.content.rulesets import load_rules
print(*(type(each).__module__ for each in mechanics_in(load_rules("championship"))))
"""
    assert "horsegame.engine.championship.mortgage" in printed_by(script).split()


def test_the_package_gives_out_its_promised_names_and_no_others():
    assert all(getattr(horsegame, name).__name__ == name for name in horsegame.__all__)
    assert set(horsegame.__all__) <= set(dir(horsegame))
    with pytest.raises(AttributeError, match="Gallop"):
        horsegame.Gallop  # noqa: B018


def test_the_parser_offers_every_bot_roll_and_experiment():
    assert tuple(BOTS) == arguments.BOTS
    assert tuple(roll.THINGS) == arguments.THINGS
    assert list(CATALOGUE) == list(arguments.EXPERIMENTS)


def test_every_subcommand_names_a_function():
    for each in (arguments.SUBCOMMANDS | arguments.EXPERIMENTS).values():
        assert callable(resolve_name(f"horsegame.cli.{each.run}"))
