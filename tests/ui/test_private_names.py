"""The game leans on a few of Textual's private names, and must not take any other by accident."""

import ast
import inspect
import sys
from functools import cache

from textual.message_pump import MessagePump

from tests.support.screens import import_every_screen

OVERRIDDEN = {
    ("HorseGame", "_handle_exception"),
    ("HorseGame", "_print_error_renderables"),
}


@cache
def classes_in(module):
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}


@cache
def private_names(kind):
    """Its own methods and class attributes, and whatever it sets on `self`."""
    names = set(vars(kind))
    for node in ast.walk(classes_in(kind.__module__)[kind.__name__]):
        is_set = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if is_set and getattr(node.value, "id", "") == "self":
            names.add(node.attr)
    return {name for name in names if name[0] == "_" and name[1] != "_"}


def written_in(kind):
    """Without what Textual adds to every class as it is made."""
    source = ast.unparse(classes_in(kind.__module__)[kind.__name__])
    return {name for name in private_names(kind) if name in source}


def descendants(kind):
    return {kind}.union(*map(descendants, kind.__subclasses__()))


def test_the_private_names_that_are_overridden_are_those_listed_and_still_exist():
    import_every_screen()
    ours = [each for each in descendants(MessagePump) if each.__module__.startswith("horsegame")]
    overridden = {
        (kind.__name__, name)
        for kind in ours
        for base in kind.__mro__
        if base.__module__.startswith("textual")
        for name in written_in(kind) & private_names(base)
    }
    assert overridden == OVERRIDDEN
