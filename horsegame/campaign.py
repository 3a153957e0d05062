"""The one door to playing a campaign: create or open it, look, give commands, and branch."""

import os
import re
import secrets
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from horsegame.content.ladder import on_rung
from horsegame.content.rulesets import load_rules
from horsegame.content.spelling import slug
from horsegame.engine import game
from horsegame.engine.model.arguments import typed
from horsegame.engine.model.commands import Command, CommandContext
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.state import State
from horsegame.engine.view import View
from horsegame.engine.views.report import Line, narrated
from horsegame.listing import name_of
from horsegame.store import branches, codec, keeping, plans
from horsegame.store.folder import Folder, checked_text
from horsegame.store.history import History
from horsegame.store.log import Branch, Row, SaveSettings, Step
from horsegame.store.new_file import create
from horsegame.store.plans import SavedPlan as SavedPlan
from horsegame.store.save import Save

Saves = str | os.PathLike[str] | None


def seed_from(given: int | str | None) -> str:
    """The seed as it is saved: a random one if none is given, and today's for `daily`."""
    if given is None or given == "":
        return str(secrets.randbelow(10**9))
    text = str(given).strip()
    if text.casefold() == "daily":
        return f"daily-{datetime.now(UTC):%Y-%m-%d}"  # By one clock, so that the world shares it.
    if not re.fullmatch(r"[+-]?\d+", text):
        return checked_text(text, "seed")
    if len(text) > 40 or not 0 <= int(text) < 2**64:
        raise Refusal("bad-seed", "A seed is a word, or a whole number from 0 to 2^64 - 1.")
    return str(int(text))


def is_daily(seed: str) -> bool:
    return bool(re.fullmatch(r"daily(-\d{4}-\d\d-\d\d)?", seed, re.IGNORECASE))


def _under_way(state: State) -> bool:
    """Whether a race, a fight or an expedition has begun and not ended."""
    return state.out_for_the_week or state.phase == "fighting"


class Campaign:
    """A saved campaign, open on one branch. Whatever raises a Refusal has changed nothing."""

    def __init__(self, save: Save, branch: str | None = None, *, spare: bool = True) -> None:
        """Take up a branch of a save. A `spare` copy of the log lets it outlive its file."""
        self._take_up(save, branch, spare)

    def _take_up(self, save: Save, branch: str | None, spare: bool = True) -> None:
        try:
            found = branches.find(save, branch)
            save.check_latest(found.head)
            save.refresh_caches()
            head = save.row(found.head)
            state = save.state_at(found.head)
            if spare:
                save.file.keep_a_spare()
        except Refusal:
            save.close()
            raise
        self._save = save
        self._rules = save.settings.rules
        self._kept = False
        """Whether the game in hand has been kept as a branch of the file that replaced its own."""
        self._head = head
        self._state = state
        self.name = save.name
        self.ironman = save.settings.ironman
        self.branch_name = found.name
        self.view = View(state, self._rules)

    @classmethod
    def create(
        cls,
        name: str,
        *,
        seed: int | str | None = None,
        rules: str | Path = "standard",
        timed: bool = True,
        ironman: bool = False,
        background: str = "",
        difficulty: str = "",
        saves: Saves = None,
        rung: int = 0,
        champion: Horse | None = None,
        family: str = "",
    ) -> Self:
        """Begin a new campaign in the saves folder, and open it."""
        name, background, difficulty = (typed(each, str) for each in (name, background, difficulty))
        path = Folder(saves).new_path(name)
        ruleset = on_rung(load_rules(rules), typed(rung, int))
        settings = SaveSettings.new(ruleset, typed(ironman, bool))
        seed = seed_from(seed)
        if is_daily(seed):
            champion = None
        events, state = game.start(
            seed,
            typed(timed, bool),
            ruleset,
            slug(background),
            slug(difficulty),
            champion,
            slug(typed(family, str)),
        )
        text = codec.encode(events)
        root = Row(1, None, 1, codec.chained(settings.hash, text), text)
        create(path, settings, [Step(root, events, State(), state)], [Branch("main", 1)], "main")
        return cls(Save(path, name_of(path)))

    @classmethod
    def open(cls, name: str, *, branch: str | None = None, saves: Saves = None) -> Self:
        """Open a branch: by default, the one last played."""
        branch = None if branch is None else typed(branch, str)
        return cls(Folder(saves).read(typed(name, str)), branch)

    def _go_to(self, branch: Branch) -> None:
        head = self._save.row(branch.head)
        self._state = self._save.state_at(branch.head)
        self._head = head
        self.branch_name = branch.name
        self.view = View(self._state, self._rules)

    @property
    def seed(self) -> str:
        return self._state.seed

    @property
    def digest(self) -> str:
        """A hash of the game's state alone, the same on every machine."""
        return codec.digest(self._state)

    def do(self, command: Command) -> list[Line]:
        """Play a command and commit it. Returns what happened, a line at a time."""
        self._save.need_open()
        command = game.checked(self._state, command, self._rules)
        before = self._state
        context = CommandContext(before, self._rules)
        events = game.decide(context, command)
        self._head = self._save.append(self.branch_name, self._head, events, before, context.state)
        self._state = context.state
        self.view = View(context.state, self._rules)
        return list(narrated(events, before, self._rules))

    def branch(self, name: str, *, at: int | None = None) -> None:
        """Start a branch from here, or from where a turn opened. It does not switch to it."""
        self._save.need_open()
        branches.need_second_chances(self._save)
        name = typed(name, str)
        row = self._head.id if at is None else history_of(self).opening_of(typed(at, int))
        if self._save.file.lost:
            keeping.keep_as_branch(self._save, self._playing, name, row)
            self._kept = True
        else:
            branches.add(self._save, name, row)

    @property
    def _playing(self) -> Branch:
        return Branch(self.branch_name, self._head.id)

    def switch(self, branch: str) -> None:
        """Go to a branch's head. Switching to the current one reloads it from the file."""
        self._save.need_open()
        if branch is not None:
            typed(branch, str)
        if self._save.file.lost:
            self._reload(branch)
            return
        found = branches.find(self._save, branch)
        self._save.check_latest(found.head)
        self._save.state_at(found.head)  # Refused before anything is written, if it is to be.
        branches.make_current(self._save, found.name)
        self._go_to(found)

    def _reload(self, branch: str | None) -> None:
        """Give up the game in hand for the file that has taken its place."""
        old = self._save
        same = branch == self.branch_name
        if not (same or self._kept):
            raise old.file.refusal()
        with closing(Save(old.path, old.name)) as file:
            gone = same and all(each.name != branch for each in file.branches())
            found = branches.find(file, None if gone else branch)
            file.check_latest(found.head)
            file.refresh_caches()
            file.state_at(found.head)
            branches.make_current(file, found.name)
        self._take_up(Save(old.path, old.name), found.name)
        old.close()

    def save_as(self, name: str) -> None:
        """Write the game in hand, with every branch, as a new campaign, and carry on in that."""
        old = self._save
        old.need_open()
        path = Folder(old.path.parent).new_path(typed(name, str))
        keeping.keep_as_campaign(old, self._playing, path)
        self._take_up(Save(path, name_of(path)), self.branch_name)
        old.close()

    def undo(self) -> None:
        """Take back the last command, or all of a finished race, fight or expedition.

        What is taken back stays, as an archived branch.
        """
        self._save.need_open()
        branches.need_second_chances(self._save)
        row = self._head.parent
        if not _under_way(self._state):
            while row and _under_way(self._save.state_at(row)):
                row = self._save.row(row).parent
        if row is None:
            raise Refusal("nothing-to-undo", "There is nothing to undo yet.")
        label = f"undone in week {self._state.turn}"
        branches.rewind(self._save, self.branch_name, self._head, row, label)
        self._go_to(Branch(self.branch_name, row))

    def close(self) -> None:
        self._save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


# For the doors beside this one. Not methods, to keep them out of what Campaign promises.
def save_of(campaign: Campaign) -> Save:
    return campaign._save


def playing_in(campaign: Campaign) -> Branch:
    """The branch in play, as far as this game has taken it."""
    return campaign._playing


def history_of(campaign: Campaign) -> History:
    """The past of the branch in play."""
    return History(campaign._save, campaign._head.id)


def plan_of(campaign: Campaign) -> SavedPlan | None:
    """The plan that was kept for this week of the branch in play, if there is one."""
    return plans.read_plan(campaign._save, campaign.branch_name, campaign.view.turn)


def keep_plan(campaign: Campaign, plan: SavedPlan) -> None:
    """Write the week's plan for the branch in play."""
    plans.write_plan(campaign._save, campaign.branch_name, campaign._head, plan)


def stances_of(campaign: Campaign) -> dict[str, str]:
    """Where the player last put each hand, by the hand's id."""
    return plans.read_stances(campaign._save)


def keep_stances(campaign: Campaign, stances: dict[str, str]) -> None:
    plans.write_stances(campaign._save, stances)
