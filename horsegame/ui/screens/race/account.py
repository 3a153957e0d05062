"""What happened to each racer in a round, and why: as a sentence, and as a note for its lane."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from rich.text import Text

from horsegame.engine.model.race import FRONT, Beat, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import spaced
from horsegame.engine.race.round import step_for
from horsegame.engine.stable.decks import strides_in
from horsegame.engine.views.race_sums import RoundSums, sums_of
from horsegame.ui.screens.race.cast import Cast, track_of
from horsegame.ui.screens.race.sums import Part, ever_shorter, parts_of, speed_perks, written_out
from horsegame.ui.text_style import BAD, CHALK, DIM, GOOD

SETBACKS = {
    "snag": ("thorns", "caught by thorns"),
    "shortcut": ("dead end", "a dead end"),
    "squeeze": ("no room", "squeezed out"),
}

DOING = {"hold": "holds", "sprint": "sprints", "ease": "eases", "shortcut": "cuts through"}
MOVED = {1: "gained a zone", 0: "held its zone", -1: "lost a zone"}
MOVE_INKS = {1: GOOD, 0: CHALK, -1: BAD}
BRIEFLY = {
    "gained a zone": "gained", "held its zone": "held", "lost a zone": "fell back",
    "stayed in the front zone": "held", "stayed in the last zone": "trails",
}  # fmt: skip


class Account:
    """The story of one round that has been run. Rounds are counted from 1."""

    def __init__(self, race: Race, round_: int, rules: Rules, cast: Cast) -> None:
        self.race = race
        self.round = round_
        self.cast = cast
        self._rules = rules
        self.before = race.after(round_ - 1)
        self.run = race.after(round_)
        self.stretch = track_of(race, rules).stretches[round_ - 1]

    @cached_property
    def sums(self) -> RoundSums:
        return sums_of(self.race, self.round, self._rules)

    def step(self, number: int) -> int:
        """The zones that a racer gained: 1, 0 or -1."""
        return self.run.standings[number - 1].zone - self.before.standings[number - 1].zone

    def parts(self, number: int) -> list[Part]:
        """The named parts that add up to a racer's total, if it had one."""
        return parts_of(self.sums.terms.get(number, ()), number, self.cast)

    def setback(self, number: int) -> Beat | None:
        """The check that decided a racer's round in place of its total, if there was one."""
        for beat in reversed(self.run.beats):
            is_its_check = beat.who == number and beat.kind in SETBACKS
            if is_its_check and (not beat.ok or beat.kind == "shortcut"):
                return beat
        return None

    def _wounds(self, number: int) -> list[Beat]:
        hits = (b for b in self.run.beats if b.kind in ("move", "arrow", "bite") and b.amount)
        pacer = self.race.racers[number - 1].pacer
        return [beat for beat in hits if beat.target == number and not pacer]

    def ambushed(self, number: int) -> dict[str, int]:
        """What each of the course's own attackers took from a racer, by their name."""
        taken = Counter[str]()
        for beat in self._wounds(number):
            if beat.kind != "move" and (lost := self.taken_by(beat)):
                ambush = self.run.swarm if beat.kind == "bite" else self.stretch.ambush
                taken[self._rules.racing.ambushes[ambush or ""].name] += lost
        return taken

    def taken_by(self, blow: Beat) -> int:
        """What a blow really took, which is no more than its target had left to lose."""
        if blow.target <= 0:  # A bat.
            return blow.amount
        left = self.before.standings[blow.target - 1].hit_points
        if self.race.with_cards:  # Digging comes first, and the last point is never lost.
            digs = [
                beat for beat in self.run.beats if (beat.kind, beat.who) == ("dig", blow.target)
            ]
            left -= 1 + len(digs) * strides_in(self._rules).dig_cost
        for earlier in takewhile(lambda beat: beat is not blow, self._wounds(blow.target)):
            left -= earlier.amount
        return max(0, min(blow.amount, left))

    def weapon(self, beat: Beat) -> str:
        if beat.kind == "move":
            return self._rules.racing.moves[beat.what].name.lower()
        return self._rules.racing.ambushes[self.run.swarm].name if beat.kind == "bite" else "arrow"

    def slowed_by(self, beat: Beat) -> int:
        """What tricks of that kind took from the target's total."""
        terms = self.sums.terms.get(beat.target, ())
        return -sum(
            each.amount for each in terms if (each.cause, each.move) == ("trick", beat.what)
        )

    def opening(self, number: int) -> Text:
        """The start of a racer's sentence, as far as can be told before the dice have settled."""
        standing = self.run.standings[number - 1]
        doing = DOING[standing.pace]
        if standing.surged:
            doing += " and surges"
        rest = "…" if standing.pace == "shortcut" else f": speed {self.speed(number)} + the dice…"
        return Text.assemble((f"{self.cast.name(number)} {doing}", "bold"), rest)

    def speed(self, number: int) -> int:
        """A racer's own speed, without what its perks add."""
        added = sum(part.amount for part in speed_perks(number, self.cast))
        return self.race.racers[number - 1].legs.movement - added

    def note(self, number: int) -> str:
        """A few words for a racer's lane, if it changed zone, was hurt or went out."""
        now = self.run.standings[number - 1]
        if self.before.standings[number - 1].out:
            return ""
        if now.out:
            return f"{spaced(now.out)}: {self._why_out(number)}"
        notes = []
        if step := self.step(number):
            arrow = "▲" if step > 0 else "▼"
            notes.append(f"{arrow} {self._cause(number, step)}")
        if wounds := self._wounds(number):
            hurt = f"{self.weapon(wounds[-1])} -{sum(beat.amount for beat in wounds)}"
            notes.append(hurt if step else f"{hurt} health")
        return ", ".join(notes)

    def _why_out(self, number: int) -> str:
        if self.run.standings[number - 1].out == "pulled-up":
            return self.weapon(self._wounds(number)[-1])
        moves = (b for b in self.run.beats if b.kind == "move" and b.who == number)
        move = next((self._rules.racing.moves[beat.what] for beat in moves), None)
        caught = any(b.kind == "caught" and b.who == number for b in self.run.beats)
        return move.name.lower() if move and (move.deadly or caught) else "stablemate"

    def _cause(self, number: int, step: int) -> str:
        """Why a racer changed zone.

        It is the die, if that alone would have done it, and otherwise the largest thing that
        helped.
        """
        if check := self.setback(number):
            return "shortcut" if check.ok else SETBACKS[check.kind][0]
        standing = self.run.standings[number - 1]
        parts = (part for part in self.parts(number) if part.kind in ("twist", "passing"))
        pushing = [part for part in parts if part.amount * step > 0]
        without = int(standing.total or 0) - sum(part.amount for part in pushing)
        if step_for(without, self.sums.band) == step:
            return f"rolled {standing.rolls[0]}"
        return max(pushing, key=lambda part: abs(part.amount)).words

    def sentence(self, number: int, room: int = 999) -> Text:
        """The fullest telling of a racer's round that there is room for."""
        for text in self._tellings(number):
            if text.cell_len <= room:
                break
        return text

    def in_full(self, first: Sequence[int] = ()) -> list[Text]:
        """Return a sentence for everybody who began the round: these first, then by place."""
        numbers = dict.fromkeys((*first, *self.run.order, *self.before.order))
        return [self.sentence(number) for number in numbers if number in self.before.order]

    def _pace_set(self, number: int) -> Text:
        """Return the pacer's sentence, which has a sum only if its pace is rolled."""
        standing = self.run.standings[number - 1]
        band = f"{self.sums.band.low} to {self.sums.band.high} held a zone."
        if standing.rolls:
            speed = self.race.racers[number - 1].legs.movement
            total = speed + sum(standing.rolls)
            band = f"speed {speed} + roll {sum(standing.rolls)} = {total}, so {band}"
        return Text.assemble((f"{self.cast.name(number)} set the pace: ", "bold"), band)

    def _tellings(self, number: int) -> Iterator[Text]:
        """Ways to tell a racer's round, the longest first."""
        now = self.run.standings[number - 1]
        name = self.cast.name(number)
        if self.before.standings[number - 1].out:
            yield Text(f"{name} is out of the race.", DIM)
            return
        if self.race.racers[number - 1].pacer:
            yield self._pace_set(number)
            return
        if now.out:
            fate = f"{name} was {spaced(now.out)}: ", f"bold {BAD}"
            yield Text.assemble(fate, self._end(number))
            return
        check = self.setback(number)
        tried = self._step_earned(number)
        step = self.step(number)
        did = MOVED[step]
        if tried and not step:
            did = "stayed in the front zone" if now.zone == FRONT else "stayed in the last zone"
        style = f"bold {MOVE_INKS[tried]}"
        head = Text.assemble((f"{name} {did}: ", style))
        short_head = Text.assemble((f"{name} {BRIEFLY[did]}: ", style))
        besides = Text("".join(self._besides(number)), BAD)
        if check:
            how = "the shortcut worked" if check.ok else SETBACKS[check.kind][1]
            why = Text.assemble(how, (f" (rolled {check.roll}, needed {check.need} or under)", DIM))
            yield from (head + why + besides, head + why, short_head + why)
            return
        need = (
            f"{self.sums.band.low} to hold" if tried < 0 else f"{self.sums.band.high + 1} to gain"
        )
        total = Text.assemble(" = ", (f"{now.total:g}", "bold"))
        aim = Text(f" ({need})", DIM)
        whole = head + written_out(self.parts(number)) + total + aim
        yield from (whole + besides, whole)
        for parts in ever_shorter(self.parts(number)):
            sum_ = Text(written_out(parts)) + total
            yield from (head + sum_ + aim, short_head + sum_ + aim, short_head + sum_)

    def _step_earned(self, number: int) -> int:
        """The step that a racer's check or total earned, even if there was no zone to go to."""
        if check := self.setback(number):
            return 1 if check.ok else -1
        return step_for(int(self.run.standings[number - 1].total or 0), self.sums.band)

    def _end(self, number: int) -> str:
        why = self._why_out(number)
        if self.run.standings[number - 1].out == "pulled-up":
            had = self.before.standings[number - 1].hit_points
            return f"{self._culprit(self._wounds(number)[-1])} took its last {had} health."
        if why == "stablemate":
            return "the stewards blame a whole side for one rider."
        return f"the stewards saw the {why}."

    def _culprit(self, beat: Beat) -> str:
        if beat.kind == "move":
            return f"{self.cast.name(beat.who)}'s {self.weapon(beat)}"
        return "an arrow" if beat.kind == "arrow" else f"the {self.weapon(beat)}"

    def _besides(self, number: int) -> Iterator[str]:
        if self.run.standings[number - 1].out:
            return
        for beat in self._wounds(number):
            yield f" Lost {beat.amount} health to {self._culprit(beat)}."
        if any(b.kind == "climb" and b.who == number and not b.ok for b in self.run.beats):
            yield " The climb tired it."
