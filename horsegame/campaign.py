"""The one door to playing a campaign: create or open it, look, give commands, and branch."""

import os
import re
import secrets
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from horsegame.content.rulesets import load_rules
from horsegame.content.spelling import slug
from horsegame.engine import game
from horsegame.engine.model.commands import Command, CommandContext
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.state import State
from horsegame.engine.views.report import Line, narrated
from horsegame.engine.views.view import View
from horsegame.store import branches, codec
from horsegame.store.folder import Folder, checked_name, name_of
from horsegame.store.history import History
from horsegame.store.log import Branch, Row, SaveSettings, Step
from horsegame.store.save import Save, create

Saves = str | os.PathLike[str] | None


def seed_from(given: int | str | None) -> str:
    if given is None or given == "":
        return str(secrets.randbelow(10**9))
    text = str(given).strip()
    if text.casefold() == "daily":
        return f"daily-{datetime.now(UTC):%Y-%m-%d}"  # By one clock, so that the world shares it.
    if not re.fullmatch(r"[+-]?\d+", text):
        return checked_name(text, "seed")
    if len(text) > 40 or not 0 <= int(text) < 2**64:
        raise Refusal("bad-seed", "A seed is a word, or a whole number from 0 to 2^64 - 1.")
    return str(int(text))


def _under_way(state: State) -> bool:
    return state.out_for_the_week or state.phase == "fighting"


class Campaign:
    """A saved campaign, open on one branch. Whatever raises a Refusal has changed nothing."""

    def __init__(self, save: Save, branch: str | None = None) -> None:
        self._save, self._rules = save, save.settings.rules
        self.name = name_of(save.path)
        self.ironman = save.settings.ironman
        try:
            found = branches.find(save, branch)
            save.check_latest(found.head)
            save.refresh_caches()
            self._go_to(found)
        except Refusal:
            self.close()
            raise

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
    ) -> Self:
        path, settings = Folder(saves).new_path(name), SaveSettings.new(load_rules(rules), ironman)
        events, state = game.start(
            seed_from(seed), timed, settings.rules, slug(background), slug(difficulty)
        )
        text = codec.encode(events)
        root = Row(1, None, 1, codec.chained(settings.hash, text), text)
        create(path, settings, [Step(root, events, State(), state)], [Branch("main", 1)], "main")
        return cls(Save(path))

    @classmethod
    def open(cls, name: str, *, branch: str | None = None, saves: Saves = None) -> Self:
        """Open a branch: by default, the one last played."""
        return cls(Save(Folder(saves).find(name)), branch)

    def _go_to(self, branch: Branch) -> None:
        self._head, self._state = self._save.row(branch.head), self._save.state_at(branch.head)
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
        before, context = self._state, CommandContext(self._state, self._rules)
        events = game.decide(context, command)
        self._head = self._save.append(self.branch_name, self._head, events, before, context.state)
        self._state, self.view = context.state, View(context.state, self._rules)
        return list(narrated(events, before, self._rules))

    def branch(self, name: str, *, at: int | None = None) -> None:
        """Start a branch from here, or from where a turn opened. It does not switch to it."""
        branches.need_second_chances(self._save)
        row = self._head.id if at is None else history_of(self).opening_of(at)
        branches.add(self._save, name, row)

    def switch(self, branch: str) -> None:
        """Go to a branch's head. Switching to the current one takes in another game's play."""
        found = branches.find(self._save, branch)
        self._save.check_latest(found.head)
        branches.make_current(self._save, found.name)
        self._go_to(found)

    def undo(self) -> None:
        """Take back the last command, or all of a finished race, fight or expedition.

        What is taken back stays, as an archived branch.
        """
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
        self._save.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


# For the doors beside this one. Not methods, to keep them out of what Campaign promises.
def save_of(campaign: Campaign) -> Save:
    return campaign._save


def history_of(campaign: Campaign) -> History:
    return History(campaign._save, campaign._head.id)
