"""The game imports a screen only when it opens, so a test of them all has to import them."""

from importlib import import_module
from pkgutil import walk_packages

from horsegame.ui import help, screens
from horsegame.ui.widgets.page import Page

ONLY_BUILT_ON = {
    "Page", "Dialog", "FormDialog", "CampaignPage", "TabPage", "LedgerPage", "QuestionPage",
    "InquiryPage", "SkirmishPage", "Battlefield", "TrackScreen", "AtTheTable", "EntryPage", "Pen",
}  # fmt: skip


def import_every_screen():
    import_module("horsegame.ui.app")
    for package in (help, screens):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)


def every_page():
    """Every class of page that the game has, with those that are only built on."""

    def kinds_of(page):
        return {page}.union(*map(kinds_of, page.__subclasses__()))

    import_every_screen()
    return {kind for kind in kinds_of(Page) if kind.__module__.startswith("horsegame")}
