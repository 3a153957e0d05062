"""`make bench` has a row for every command and every screen."""

from argparse import _SubParsersAction

from horsegame.cli.arguments import parser
from tests.benchmarks.calls.commands import COMMANDS
from tests.benchmarks.calls.screens import SCREENS
from tests.support.screens import ONLY_BUILT_ON, every_page


def commands_under(command, words=()):
    """Each whole command, such as `list` or `lab race`."""
    groups = [each for each in command._actions if isinstance(each, _SubParsersAction)]
    if not groups:
        yield " ".join(words)
    for group in groups:
        for name, subcommand in group.choices.items():
            yield from commands_under(subcommand, (*words, name))


def test_every_command_has_a_row():
    commands = set(commands_under(parser()))
    assert {"list", "lab race"} <= commands
    assert commands - set(COMMANDS) == set()


def test_every_screen_has_a_row():
    screens = {page.__name__ for page in every_page()} - ONLY_BUILT_ON
    assert screens - set(SCREENS) == set()
