"""The game imports a screen only when it opens, so a test of them all has to import them."""

from importlib import import_module
from pkgutil import walk_packages

from horsegame.ui import screens


def import_every_screen():
    import_module("horsegame.ui.app")
    for module in walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)
