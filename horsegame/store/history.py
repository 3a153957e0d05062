"""The past of one branch, read a page at a time, so that a long one costs no more."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

from attrs import frozen

from horsegame.engine.championship.memory import RivalsView, Sighting
from horsegame.engine.model.events import Event, Tone
from horsegame.engine.model.race import Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.state import State
from horsegame.engine.race.cards.riding import without_rivals_hands
from horsegame.engine.race.commands import CardChanged, RoundRun
from horsegame.engine.race.settling import race_in
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.report import Line, choice_behind, narrated
from horsegame.store.careers import Career, Foal, LegTaken, finish_from
from horsegame.store.database import damaged
from horsegame.store.log import Step
from horsegame.store.save import Save

FOR_EVER = 2**62
PAGE = 200
LONGEST_CAREER = 1000
"""The most entries that are read from any one shelf, for a horse that never grows old."""


@frozen
class Week:
    """A turn as it opened, and the best story to come out of it."""

    turn: int
    row: int
    balance: int
    score: int
    headline: str = ""
    tone: Tone = "plain"


@frozen
class Departure:
    turn: int
    horse: str
    name: str
    how: str
    profit: int


@frozen
class PastRace:
    turn: int
    row: int
    course: str
    grade: str
    winner: str
    places: list[tuple[str, int | None]]


@frozen
class Moment:
    """A point to branch from, and the choice that was made there."""

    row: int
    choice: str


@frozen
class Fork:
    row: int
    """The last that both branches played alike."""
    turn: int
    ours: str
    theirs: str
    """What each chose next, as far as they differ. Empty if it has not played on."""


class History:
    def __init__(self, save: Save, head: int) -> None:
        self._save = save
        self._rules = save.settings.rules
        self.head = head
        self.strands = save.strands_to(head)
        """The last row on this branch of each strand it passes through, latest first."""

    def _entries(
        self, shelf: str, first: int = 0, last: int = FOR_EVER, horse: str = "", account: str = ""
    ) -> Iterator[tuple[int, int, str, str, Any]]:
        """The turn, row, horse, account and body of each entry on a shelf, latest first."""
        index = ""
        if horse:
            index = "INDEXED BY by_horse"
        elif account:
            index = "INDEXED BY by_account"
        filters = {"horse": horse, "account": account}
        filters = {column: value for column, value in filters.items() if value}
        sql = (
            f"SELECT turn, row, horse, account, body, n FROM history {index} "
            "WHERE shelf = ? AND strand = ? AND turn BETWEEN ? AND ? "
            "AND (turn, row, n) < (?, ?, ?) "
            + "".join(f"AND {column} > '' AND {column} = ? " for column in filters)
            + f"AND row <= ? ORDER BY turn DESC, row DESC, n DESC LIMIT {PAGE}"
        )
        for strand, end in self.strands.items():
            # Fetched in pages: an unfinished query would hold a lock against other games.
            below = last, FOR_EVER, 0
            while page := self._save.db.all(
                sql, shelf, strand, first, below[0], *below, *filters.values(), end
            ):
                for turn, row, key, kind, body, n in page:
                    below = turn, row, n
                    try:
                        yield turn, row, key, kind, json.loads(body)
                    except (TypeError, ValueError):
                        raise damaged(self._save.path, "its history cannot be read") from None
                if len(page) < PAGE:
                    break

    def ledger(self, horse: str = "", account: str = "") -> Iterator[Line]:
        """Every payment, latest first."""
        for turn, _, key, kind, body in self._entries("ledger", horse=horse, account=account):
            text, name, dice, amount, balance = body
            yield Line(turn, text, key, name, dice, account=kind, amount=amount, balance=balance)

    def weeks(self, first: int, last: int) -> list[Week]:
        """The weeks from `first` to `last`, in order."""
        stories: dict[int, list[Any]] = {}
        for turn, _, _, _, story in self._entries("headline", first, last):
            stories[turn] = max(stories.get(turn, story), story)
        weeks = []
        for turn, row, _, _, (balance, score) in self._entries("turn", first, last):
            if turn in stories:
                _, headline, tone = stories[turn]
                weeks.append(Week(turn, row, balance, score, headline, tone))
            else:
                weeks.append(Week(turn, row, balance, score))
        weeks.reverse()
        return weeks

    @property
    def turn(self) -> int:
        """The turn that the branch has reached."""
        return next(self._entries("turn"))[0]

    def opening_of(self, turn: int) -> int:
        """The row after which a turn stood open."""
        if 0 <= turn < FOR_EVER:
            for _, row, *_ in self._entries("turn", turn, turn):
                return row
        reason = f"Turn {turn} has not been reached: this branch has turns 1 to {self.turn}."
        raise Refusal("no-such-turn", reason)

    def departures(self) -> Iterator[Departure]:
        """The horses that have left the stable, latest first."""
        return (Departure(turn, key, *body) for turn, _, key, _, body in self._entries("departure"))

    def story_of(self, horse: str) -> Iterator[Line]:
        """What is worth telling of one horse, latest first."""
        for turn, _, _, _, (text, tone, news, form, trophy) in self._entries("story", horse=horse):
            yield Line(turn, text, horse, tone=tone, news=news, form=form, trophy=trophy)

    def times_told(self, first: int, last: int) -> Counter[str]:
        """How often each thing was told of a horse, in the turns from `first` to `last`."""
        return Counter(body[0] for _, _, _, _, body in self._entries("story", first, last))

    def career_of(self, horse: str) -> Career:
        """The career of a horse that is or was the stable's, a regular or a family's champion."""

        def kept(shelf: str) -> list[tuple[int, Any]]:
            entries = islice(self._entries(shelf, horse=horse), LONGEST_CAREER)
            return [(turn, body) for turn, _, _, _, body in entries][::-1]

        seen, gone = self._last_seen(horse)
        return Career(
            seen,
            gone,
            left=next((how for _, (_, how, _) in kept("departure")), ""),
            story=list(islice(self.story_of(horse), LONGEST_CAREER))[::-1],
            races=[finish_from(body) for _, body in kept("start")],
            meets_won=[sport for _, sport in kept("meet-won")],
            legs=[LegTaken(turn, *body) for turn, body in kept("leg")],
            foals=[Foal(turn, *body) for turn, body in kept("foal")],
            parents=next((ids for _, ids in kept("parents")), {}),
        )

    def _last_seen(self, horse: str) -> tuple[Sighting, int]:
        """A horse as it is, and 0. If it has gone, the horse as it last was, and that week."""
        if seen := self.view_at(self.head).of(RivalsView).sighting_of(horse):
            return seen, 0
        for turn, row, *_ in self._entries("last-seen", horse=horse):
            before = self.view_at(self._save.row(row).parent or row)
            if seen := before.of(RivalsView).sighting_of(horse):
                return seen, max(1, turn)
        raise Refusal("no-such-horse", "Nothing is known of that horse's career.")

    def pasture(self) -> Iterator[tuple[int, Mount]]:
        """Each retired horse as it then was, after the week in which it retired, latest first."""
        for turn, row, key, _, _ in self._entries("pasture"):
            before = self.view_at(self._save.row(row).parent or row)
            yield from ((turn, mount) for mount in before.horses if mount.id == key)

    def races(self) -> Iterator[PastRace]:
        """The races that the stable has finished, latest first."""
        return (PastRace(turn, row, *body) for turn, row, _, _, body in self._entries("race"))

    def races_before(self, turn: int) -> int:
        """How many races the stable had finished when that turn opened."""
        return sum(1 for _ in self._entries("race", last=turn - 1))

    def before_each_round(self, race: Race) -> list[int]:
        """The rows from which a finished race was ridden, if it was on this branch."""
        for past in self.races():
            if past.course != race.course.name:
                continue
            saved = self.state_at(past.row).race
            if saved and without_rivals_hands(saved) == without_rivals_hands(race):
                rows: dict[int, int] = {}  # A round's first step may be a dig.
                for step in self.steps_of(past.turn):
                    if isinstance(step.events[0], RoundRun | CardChanged):
                        rows.setdefault(len(race_in(step.before).rounds), step.row.parent or 1)
                return list(rows.values())
        return []

    @property
    def handed_over_from(self) -> int | None:
        """The row from which a bot last played on, if one has."""
        return next((self._save.row(row).parent for _, row, *_ in self._entries("handover")), None)

    def state_at(self, row: int) -> State:
        """The state after a row. It has its secrets, so it is to play on from, never to show."""
        return self._save.state_at(row)

    def view_at(self, row: int) -> View:
        return View(self.state_at(row), self._rules)

    def view_after(self, turn: int) -> View:
        """The view as the next turn opened, or as things were left if it never did."""
        return self.view_at(self.opening_of(turn + 1) if turn < self.turn else self.head)

    def steps_of(self, turn: int) -> Iterator[Step]:
        """The commands given during a turn."""
        start = self.opening_of(turn)
        end = self.head if turn == self.turn else self.opening_of(turn + 1)
        return self._steps(start, end)

    def steps_since(self, turn: int) -> Iterator[Step]:
        """Every command given from the opening of a turn."""
        return self._steps(self.opening_of(turn), self.head)

    def _steps(self, start: int, end: int) -> Iterator[Step]:
        rows = list(takewhile(lambda row: row.id != start, self._save.ancestry(end)))
        return self._save.steps_from(start, rows[::-1])

    def report(self, turn: int) -> list[Line]:
        """All that came of a turn's commands, which ends with the next turn's bills."""
        steps = self.steps_of(turn)
        return [line for step in steps for line in narrated(step.events, step.before, self._rules)]

    def _moment(self, step: Step) -> Moment:
        return Moment(step.row.parent or 1, choice_behind(step.events, step.before, self._rules))

    def _step_at(self, key: int) -> Step:
        row = self._save.row(key)
        return next(self._save.steps_from(row.parent, [row]))

    @property
    def last_step(self) -> Step:
        """The branch's latest command."""
        return self._step_at(self.head)

    def moments(self, turn: int) -> list[Moment]:
        """The point before each command of a turn."""
        return list(map(self._moment, self.steps_of(turn)))

    def passes_through(self, row: int) -> bool:
        """Whether a row is on this branch."""
        return row <= self.strands.get(self._save.row(row).strand, 0)

    def parting_from(self, other: "History") -> int:
        """The last row that two branches share."""
        shared = self.strands.keys() & other.strands.keys()
        return max(min(self.strands[strand], other.strands[strand]) for strand in shared)

    def last_row_alike(self, other: "History") -> int:
        """The last row of this branch up to which the other has played just the same."""
        return self._last_rows_alike(other)[0]

    def _last_rows_alike(self, other: "History") -> tuple[int, int]:
        """That row, and the other branch's own. They differ if both replayed the same choices."""
        ours = theirs = self.parting_from(other)
        while (mine := self._row_after(ours)) and (yours := other._row_after(theirs)):
            if self._save.row(mine).hash != self._save.row(yours).hash:
                break
            ours, theirs = mine, yours
        return ours, theirs

    def turn_of_fork(self, other: "History") -> int:
        """The turn in which two branches first played differently. It takes no replaying."""
        return self._turn_at(self.last_row_alike(other))

    def _turn_at(self, row: int) -> int:
        return max(1, History(self._save, row).turn)

    def fork_from(self, other: "History") -> Fork:
        """Where two branches first played differently, which may be after they parted."""
        our_row, their_row = self._last_rows_alike(other)
        state = self.state_at(our_row)
        ours = self._events_after(our_row)
        theirs = other._events_after(their_row)
        return Fork(
            row=our_row,
            turn=self._turn_at(our_row),
            ours=choice_behind(ours, state, self._rules, theirs) if ours else "",
            theirs=choice_behind(theirs, state, self._rules, ours) if theirs else "",
        )

    def _events_after(self, row: int) -> list[Event]:
        """The events of this branch's next command, if it has played on from that row."""
        following = self._row_after(row)
        return self._save.events_of(following) if following else []

    def _row_after(self, row: int) -> int | None:
        """This branch's next row, if it has one."""
        strand = self._save.row(row).strand
        if row < self.strands[strand]:
            sql = "SELECT id FROM log WHERE parent = ? AND strand = ?"
            following: int | None = self._save.db.one(sql, row, strand)
            return following
        # A strand is known by its first row.
        return min((first for first in self.strands if first > row), default=None)
