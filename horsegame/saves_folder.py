"""The door to the saves folder: every campaign in it, and the hall of fame that they make."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path

from attrs import frozen

from horsegame.campaign import Campaign
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.view import View
from horsegame.history import Branches, Run, history_of, ledger_csv
from horsegame.listing import name_of
from horsegame.store import branches
from horsegame.store.awards import Award, awards_in, awards_of
from horsegame.store.champions import Champion
from horsegame.store.database import NotACampaign, identify
from horsegame.store.export import export_campaign, import_campaign
from horsegame.store.first_tries import FirstTry
from horsegame.store.folder import Folder, unused
from horsegame.store.folder_cache import read_through
from horsegame.store.hall_of_fame import Finish, best_finish, run_behind, tables_of
from horsegame.store.progress import Progress, keep_try, read_progress, record
from horsegame.store.reports import write_report
from horsegame.store.salvage import despite_damage, salvage
from horsegame.store.save import Save
from horsegame.store.verify import Verification, rescue_save, verify_save
from horsegame.store.whole_file import write_whole

__all__ = [
    "Award",
    "Champion",
    "Finish",
    "FirstTry",
    "Progress",
    "SavesFolder",
    "Summary",
    "summary_of",
    "tables_of",
    "write_report",
    "write_whole",
]


SUMMARIES = ".list.cache"
FINISHES = ".hall.cache"


@frozen
class Summary:
    """What a list of campaigns shows of one, as it was last played."""

    name: str
    branch: str
    branches: list[str]
    """The names of those that are not archived."""
    rules: str
    seed: str
    ironman: bool
    turn: int
    last_turn: int | None
    balance: int
    stalls: int
    mounts: int
    score: int
    rank: str
    over: bool
    ending: str
    """In words, or empty."""


class SavesFolder(Folder):
    """Campaigns by name. Finding, copying and renaming them are inherited."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        super().__init__(path)
        self._unrecorded: list[Award] = []

    def open(self, name: str, branch: str | None = None) -> Campaign:
        return Campaign.open(name, branch=branch, saves=self.path)

    def look_at(self, name: str) -> View:
        """A campaign as it was last played. Unlike opening it, this never rebuilds its caches."""
        with closing(self.read(name)) as save:
            return View(save.state_at(branches.find(save, None).head), save.settings.rules)

    def spare_name(self, wanted: str) -> str:
        """The name wanted, numbered if a campaign already has it."""
        return unused(wanted, list(self.files()))

    def import_file(self, path: Path, name: str | None = None) -> str:
        """Read an export as a new campaign, and return its name."""
        return import_campaign(path, self, name)

    def export(self, name: str) -> list[str]:
        """A whole campaign as the lines of an export."""
        with closing(self.read(name)) as save:
            return export_campaign(save)

    def write_export(self, stem: str, suffix: str, text: str, encoding: str = "utf-8") -> Path:
        """Write a file in this folder, under a name that is not taken, and return its path."""
        path = self.spare_path(stem, suffix)
        write_whole(path, text, encoding)
        return path

    def save_ledger(self, campaign: Campaign) -> Path:
        """Write a campaign's ledger as CSV, with the mark by which a spreadsheet knows UTF-8."""
        text = ledger_csv(history_of(campaign))
        return self.write_export(f"{campaign.name} ledger", ".csv", text, "utf-8-sig")

    def verify(self, name: str, repair: bool = False) -> Verification:
        """Check a whole save. Damage is reported, not refused. `repair` rebuilds the caches."""
        try:
            with closing(self.read(name)) as save:
                if repair:
                    save.refresh_caches(always=True)
                return verify_save(save)
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            how = refusal.reason.partition(" is damaged: ")[2].removesuffix(".")
            return Verification(0, 0, 0.0, damage=[how], wrong_caches=[], stale_caches=False)

    def rescue(self, name: str, new: str | None = None) -> str:
        """Copy the good part of a damaged campaign to a new one, and return its name."""
        return rescue_save(self.find(name), self, new)

    def progress(self) -> Progress:
        """What is in the trophy cabinet."""
        return read_progress(self.path)

    def keep_try(self, day: date, ridden: FirstTry, before: FirstTry | None) -> None:
        """Keep a day's first try, unless another game has changed it from how it was `before`."""
        keep_try(day, ridden, before, self.path)

    def family_for_a_first_run(self, rules: Rules) -> str:
        """The rules' first family, if no Championship is in the cabinet or the folder.

        After that it is empty, which leaves the family to the seed.
        """
        if not rules.families or self._has_seen_a_championship():
            return ""
        return next(iter(rules.families))

    def has_been_played(self, besides: str = "") -> bool:
        """Whether the player has a campaign, other than this one, or has had one that counted."""
        try:
            if self.progress() != Progress():
                return True
            for name, path in self.files().items():
                if name != besides:
                    with closing(Save(path, name)) as save:
                        if not save.bot_played:
                            return True
        except Refusal:  # Even a damaged file was played once.
            return True
        return False

    def _has_seen_a_championship(self) -> bool:
        with suppress(Refusal):  # A damaged file is reported where it is opened.
            if self.progress() != Progress():
                return True
        for name, path in self.files().items():
            with suppress(Refusal), closing(Save(path, name)) as save:
                # The example campaign is a bot's, and the player has met nobody in it.
                if save.settings.rules.mortgage and not save.bot_played:
                    return True
        return False

    def record(self, run: Run) -> list[Award]:
        """Add what a run has earned to the cabinet, and return the new feats and broken records.

        What is refused is offered again with the next run, which may no longer show it.
        """
        if not run.counts_for_progress:
            return []
        self._unrecorded = list(dict.fromkeys([*self._unrecorded, *awards_of(run)]))
        new = record(self._unrecorded, self.path)
        self._unrecorded = []
        return [award for award in new if award.kind == "feat" or award.is_news]

    def delete(self, name: str) -> None:
        """Record all that a campaign has earned, and only then delete it."""
        path = self.find(name)
        try:
            if awards := _awards_in_file(path, name_of(path)):
                record(awards, self.path)
        except Refusal as refusal:
            reason = f"'{name}' is not deleted, since what it earned cannot be recorded. {refusal}"
            raise Refusal(refusal.code, reason) from None
        super().delete(name)

    def summaries(
        self, files: dict[str, Path]
    ) -> Generator[tuple[str, Summary | Refusal], None, None]:
        """Yield the name of each of this folder's `files`, and its summary or why it has none."""
        return read_through(self.path / SUMMARIES, Summary, files, _summary_in)

    def finishes(self) -> Generator[Finish | None, None, None]:
        """Yield each campaign's best finish. None if it has none, or will not open."""
        found = read_through(self.path / FINISHES, Finish, self.files(), best_finish)
        return (None if isinstance(each, Refusal) else each for _, each in found)

    @contextmanager
    def reading(self, finish: Finish) -> Iterator[Run]:
        """Open the whole of a run that is in the hall."""
        with closing(self.read(finish.name)) as save:
            yield run_behind(finish, save)


def _awards_in_file(path: Path, stable: str) -> list[Award]:
    """All that a save has earned. A damaged one has earned what its good part shows."""
    with suppress(NotACampaign), despite_damage():
        with despite_damage():
            identify(path)
        return list(awards_in(salvage(path), stable))
    return []


def summary_of(campaign: Campaign, view: View) -> Summary:
    """Summarise a campaign, at one of the views of its branch."""
    return Summary(
        name=campaign.name,
        branch=campaign.branch_name,
        branches=[branch.name for branch in Branches(campaign).all() if not branch.archived],
        rules=view.rules.name,
        seed=campaign.seed,
        ironman=campaign.ironman,
        turn=view.turn,
        last_turn=view.last_turn,
        balance=view.balance,
        stalls=view.stalls,
        mounts=len(view.horses),
        score=view.score.total,
        rank=view.rank,
        over=view.over,
        ending=view.ending_in_words if view.ending else "",
    )


def _summary_in(name: str, path: Path) -> Summary:
    with Campaign(Save(path, name), spare=False) as campaign:
        return summary_of(campaign, campaign.view)
