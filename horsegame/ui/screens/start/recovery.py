"""The dialogs for a save that is damaged, or that another game has played on."""

from collections.abc import Callable

from horsegame.campaign import Campaign
from horsegame.engine.model.refusal import Refusal
from horsegame.history import Branches
from horsegame.saves_folder import SavesFolder
from horsegame.ui.places import OpenSave, Place, Play
from horsegame.ui.widgets.dialogs import Answer, Ask

Go = Callable[[Place], None]


def rescue_dialog(folder: SavesFolder, name: str, refusal: Refusal, go: Go) -> Ask:
    detail = "as a new campaign; this file stays as it is"
    rescue = Answer("Rescue the good part", lambda: go(OpenSave(folder.rescue(name))), detail)
    return Ask("A damaged save", refusal.reason, rescue, Answer("Not now"))


def conflict_dialog(campaign: Campaign, refusal: Refusal, go: Go) -> Ask:
    def reload() -> None:
        Branches(campaign).reload()
        go(Play(campaign))

    def branch() -> None:
        name = Branches(campaign).spare_name(campaign.branch_name)
        campaign.branch(name)
        campaign.switch(name)
        go(Play(campaign))

    closed = "Ironman campaigns cannot branch." if campaign.ironman else None
    return Ask(
        "Two games, one save",
        refusal.reason,
        Answer("Reload", reload, "take up where the other game is"),
        Answer("Branch from here", branch, "keep both futures", closed),
    )
