"""The door to a campaign's past: its weeks, its branches, how its run stands, and its reports."""

import re
from collections.abc import Iterable
from contextlib import closing, suppress
from textwrap import shorten

from horsegame.campaign import Campaign, history_of, playing_in, save_of
from horsegame.engine.model.events import Event
from horsegame.engine.model.refusal import Refusal
from horsegame.store import branches, codec
from horsegame.store.careers import Career
from horsegame.store.folder import unused
from horsegame.store.history import Departure, Fork, History, PastRace, Week
from horsegame.store.keeping import open_same_campaign
from horsegame.store.log import Branch, Step
from horsegame.store.match_story import leg_in_words, leg_winners
from horsegame.store.reports import SPARKS, best_horse, ledger_csv, setting_of, yearbook
from horsegame.store.run import Run
from horsegame.store.save import Save
from horsegame.store.verdicts.endings import verdict_on
from horsegame.store.verdicts.match import simulations_for
from horsegame.store.verdicts.verdict import Verdict, a_chance, sentences
from horsegame.store.year_result import year_result

__all__ = [
    "LONGEST_CHOICE",
    "SPARKS",
    "Branch",
    "Branches",
    "Career",
    "Departure",
    "Fork",
    "History",
    "PastRace",
    "Run",
    "Step",
    "Verdict",
    "Week",
    "a_chance",
    "best_horse",
    "digest_at",
    "file_is_lost",
    "history_of",
    "ledger_csv",
    "leg_in_words",
    "leg_winners",
    "mark_bot_played",
    "run_of",
    "sentences",
    "setting_of",
    "simulations_for",
    "verdict_on",
    "year_result",
    "yearbook",
]  # fmt: skip
UNNAMED = re.compile(r"week \d+ again( \d+)?")
LONGEST_CHOICE = 32


def run_of(campaign: Campaign) -> Run:
    """How the branch in play stands as a run."""
    return Run(save_of(campaign), history_of(campaign).head)


def digest_at(campaign: Campaign, row: int) -> str:
    return codec.digest(save_of(campaign).state_at(row))


def mark_bot_played(campaign: Campaign) -> None:
    save_of(campaign).mark_bot_played()


def file_is_lost(campaign: Campaign) -> bool:
    """Whether its file has been replaced, overwritten or removed since it was opened."""
    return save_of(campaign).file.lost


class Branches:
    """Every branch of an open campaign, as its file now stands, or last stood if it is lost."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    @property
    def _save(self) -> Save:
        return save_of(self._campaign)

    def all(self) -> list[Branch]:
        return self._save.branches()

    def history_to(self, row: int) -> History:
        return History(self._save, row)

    def spare_name(self, wanted: str) -> str:
        return branches.spare_name(self._save, wanted)

    def check_can_branch(self) -> None:
        branches.need_second_chances(self._save)

    def why_not_keep(self) -> str | None:
        """Why the game in hand cannot become a branch of its file."""
        if self._campaign.ironman:
            return "Ironman campaigns cannot branch."
        try:
            open_same_campaign(self._save).close()
        except Refusal as refusal:
            return "The file holds another campaign." if refusal.code == "stale" else refusal.reason
        return None

    def name_to_keep(self) -> str:
        """A name for the game in hand that no other branch has, in the game or in its file."""
        playing = self._campaign.branch_name
        taken = [branch.name for branch in self.all() if branch.name != playing]
        with closing(open_same_campaign(self._save)) as file:
            taken += [branch.name for branch in file.branches()]
        return unused(playing, taken)

    def add(self, name: str, row: int) -> str:
        """Start a branch at a row, and return its name as it was saved."""
        return branches.add(self._save, name, row)

    def go_back_to(self, row: int) -> None:
        """Play on from a row, on a new branch that has no proper name until it differs."""
        turn = self.history_to(row).turn
        name = self.add(self.spare_name(f"week {max(1, turn)} again"), row)
        self._campaign.switch(name)

    def name_for_their_choices(self) -> None:
        """Give each unnamed branch the name of the first thing that it did differently."""
        for branch in self.all():
            self._name_for_its_choice(branch)

    def name_the_one_in_play(self) -> None:
        """Name only the branch in play for its choice, since a week can have changed no other."""
        self._name_for_its_choice(playing_in(self._campaign))

    def _name_for_its_choice(self, branch: Branch) -> None:
        if not UNNAMED.fullmatch(branch.name):
            return
        ours = self.history_to(branch.head)
        older = map(self.history_to, branches.furthest_heads_before(self._save, branch.name))
        nearest = max(older, key=ours.last_row_alike, default=None)
        if not nearest or ours.last_row_alike(nearest) == branch.head:
            return
        fork = ours.fork_from(nearest)
        view = self._campaign.view
        if branch.name == self._campaign.branch_name and view.turn == fork.turn and not view.over:
            return  # Until its week is over, the choice may yet be undone.
        name = shorten(fork.ours.split(";")[0], LONGEST_CHOICE, placeholder="…")
        with suppress(Refusal):  # A name can wait for a file that can be written.
            self.rename(branch.name, self.spare_name(name))

    def add_bot_played(self, name: str, row: int, commands: Iterable[list[Event]]) -> str:
        """Add a branch with all that a bot did from a row, and return its name."""
        return branches.add_bot_played(self._save, name, row, commands)

    def rename(self, name: str, new: str) -> str:
        """Rename a branch, and return the new name as it was saved."""
        new = branches.rename(self._save, name, new)
        if name == self._campaign.branch_name:
            self._campaign.branch_name = new
        return new

    def archive(self, name: str, archived: bool) -> None:
        if name == self._campaign.branch_name:
            raise Refusal("in-play", f"'{name}' is being played. Switch to another branch first.")
        branches.archive(self._save, name, archived)

    def reload(self) -> None:
        """Take in another game's play: on this branch, or on the last played if this has gone."""
        name = self._campaign.branch_name
        if not file_is_lost(self._campaign) and all(branch.name != name for branch in self.all()):
            name = branches.find(self._save, None).name
        self._campaign.switch(name)
