"""The dialogs for a save that is damaged, replaced, or played on by another game."""

from collections.abc import Callable

from horsegame.campaign import Campaign
from horsegame.engine.model.refusal import Refusal
from horsegame.history import Branches, file_is_lost
from horsegame.saves_folder import SavesFolder
from horsegame.ui.host import Host
from horsegame.ui.places import OpenSave, Place, Play
from horsegame.ui.widgets.dialogs import Answer, Ask

Go = Callable[[Place], None]


def rescue_dialog(folder: SavesFolder, name: str, refusal: Refusal, go: Go) -> Ask:
    """Offers the good part of a damaged save as a new campaign."""
    detail = "as a new campaign; this file stays as it is"
    rescue = Answer("Rescue the good part", lambda: go(OpenSave(folder.rescue(name))), detail)
    return Ask("A damaged save", refusal.reason, rescue, Answer("Not now"))


def trouble_dialog(host: Host, campaign: Campaign, refusal: Refusal, go: Go) -> Ask | None:
    """A dialog with the ways out, if the refusal is about the open campaign's file."""
    if refusal.code in ("stale", "cannot-save") and file_is_lost(campaign):
        return _replaced_dialog(host, campaign, refusal, go)
    if refusal.code == "stale":
        return _conflict_dialog(host, campaign, refusal, go)
    if refusal.code == "damaged":
        return rescue_dialog(host.folder, campaign.name, refusal, go)
    return None


def _replaced_dialog(host: Host, campaign: Campaign, refusal: Refusal, go: Go) -> Ask:
    branches = Branches(campaign)
    new = host.folder.spare_name(campaign.name)

    def save_as() -> None:
        campaign.save_as(new)
        host.plan.follow(campaign)
        go(Play(campaign))

    def branch() -> None:
        _play_on_a_branch(host, campaign, branches.name_to_keep(), go)

    keep = Answer("Keep as a new campaign", save_as, f"called {new}")
    if refusal.code != "stale":
        return Ask("The save has gone", refusal.reason, keep, Answer("Not now"))
    return Ask(
        "The save has been replaced",
        refusal.reason,
        keep,
        Answer("Keep as a branch", branch, "beside what the file holds", branches.why_not_keep()),
        Answer("Reload", lambda: go(OpenSave(campaign.name)), "give up the game in hand"),
    )


def _conflict_dialog(host: Host, campaign: Campaign, refusal: Refusal, go: Go) -> Ask:
    branches = Branches(campaign)

    def reload() -> None:
        branches.reload()
        go(Play(campaign))

    def branch() -> None:
        _play_on_a_branch(host, campaign, branches.spare_name(campaign.branch_name), go)

    closed = "Ironman campaigns cannot branch." if campaign.ironman else None
    return Ask(
        "Two games, one save",
        refusal.reason,
        Answer("Reload", reload, "take up where the other game is"),
        Answer("Branch from here", branch, "keep both futures", closed),
    )


def _play_on_a_branch(host: Host, campaign: Campaign, name: str, go: Go) -> None:
    """Make the game in hand a new branch, and carry on there with the week's plan."""
    campaign.branch(name)
    campaign.switch(name)
    host.plan.follow(campaign)
    go(Play(campaign))
