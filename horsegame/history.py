"""The door to a campaign's past: its weeks, its branches, how its run stands, and its reports."""

from pathlib import Path

from horsegame.campaign import Campaign, history_of, save_of
from horsegame.engine.model.refusal import Refusal
from horsegame.store import branches, codec
from horsegame.store.hall_of_fame import MARKS, Run
from horsegame.store.history import Departure, History, PastRace, Week
from horsegame.store.log import Branch, Step
from horsegame.store.reports import SPARKS, best_horse, ledger_csv, setting_of, yearbook

__all__ = [
    "MARKS", "SPARKS", "Branch", "Branches", "Departure", "History", "PastRace", "Run", "Step",
    "Week", "best_horse", "digest_at", "history_of", "ledger_csv", "mark_bot_played", "run_of",
    "save_ledger", "setting_of", "yearbook",
]  # fmt: skip


def run_of(campaign: Campaign) -> Run:
    return Run(save_of(campaign), history_of(campaign).head)


def digest_at(campaign: Campaign, row: int) -> str:
    return codec.digest(save_of(campaign).state_at(row))


def mark_bot_played(campaign: Campaign) -> None:
    save_of(campaign).mark_bot_played()


def save_ledger(campaign: Campaign) -> Path:
    """Write the ledger as CSV beside the save, under a name that is not taken."""
    save, copies = save_of(campaign).path, 1
    path = save.with_name(f"{save.stem} ledger.csv")
    while path.exists():
        copies += 1
        path = save.with_name(f"{save.stem} ledger {copies}.csv")
    try:
        path.write_text(ledger_csv(history_of(campaign)), "utf-8-sig")
    except OSError as error:
        raise Refusal("cannot-save", f"Cannot write {path.name}: {error.strerror}.") from None
    return path


class Branches:
    """Every branch of an open campaign, as its file now stands."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._save = campaign, save_of(campaign)

    def all(self) -> list[Branch]:
        return self._save.branches()

    def history_to(self, row: int) -> History:
        return History(self._save, row)

    def spare_name(self, wanted: str) -> str:
        return branches.spare_name(self._save, wanted)

    def check_can_branch(self) -> None:
        branches.need_second_chances(self._save)

    def add(self, name: str, row: int) -> str:
        """Returns the name as it was saved."""
        return branches.add(self._save, name, row)

    def rename(self, name: str, new: str) -> None:
        new = branches.rename(self._save, name, new)
        if name == self._campaign.branch_name:
            self._campaign.branch_name = new

    def archive(self, name: str, archived: bool) -> None:
        if name == self._campaign.branch_name:
            raise Refusal("in-play", f"'{name}' is being played. Switch to another branch first.")
        branches.archive(self._save, name, archived)

    def reload(self) -> None:
        """Take in another game's play: on this branch, or on the last played if this has gone."""
        name = self._campaign.branch_name
        if all(branch.name != name for branch in self.all()):
            name = branches.find(self._save, None).name
        self._campaign.switch(name)
