"""What happened to each racer in a round, and why: as a sentence, and as a note for its lane."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text

from horsegame.engine.model.race import FRONT, Beat, Race
from horsegame.engine.model.rules.perks import Effect
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import spaced
from horsegame.engine.race.round import step_for
from horsegame.engine.race.track import has_second_wind
from horsegame.engine.views.race_sums import Addend, sums_of
from horsegame.ui.screens.race.cast import Cast, track_of
from horsegame.ui.text_style import BAD, CHALK, DIM, GOOD

PLAIN_WORDS = {
    "ease": "easing", "wind": "wind", "heavy": "mud", "jump": "bad jump", "chase": "chasing",
    "lead": "leading", "finish": "finishing", "fury": "temper", "other": "extras",
}  # fmt: skip
EFFECT_OF: dict[str, Effect] = {
    "chase": "chase", "lead": "leading", "finish": "finish", "fury": "fury", "company": "company",
}  # fmt: skip
ALL_RACE: dict[Effect, str] = {
    "movement": "{:+} speed", "dexterity": "{:+} dexterity", "constitution": "{:+} stamina",
    "head-start": "a head start",
}  # fmt: skip
SETBACKS = {
    "snag": ("thorns", "caught by thorns"),
    "shortcut": ("dead end", "a dead end"),
    "squeeze": ("no room", "squeezed out"),
}


class Part(NamedTuple):
    """Of a sum."""

    words: str
    amount: int


class Fired(NamedTuple):
    """A brass, quirk or twist at work."""

    name: str
    does: str


class Account:
    """Of one round that has been run, counted from 1."""

    def __init__(self, race: Race, round_: int, rules: Rules, cast: Cast) -> None:
        self._race, self._rules, self._cast, self.round = race, rules, cast, round_
        self.before, self.run = race.after(round_ - 1), race.after(round_)
        self.stretch = track_of(race, rules).stretches[round_ - 1]
        sums = sums_of(race, round_, rules)
        self.band, self._terms = sums.band, sums.terms

    def step(self, number: int) -> int:
        return self.run.standings[number - 1].zone - self.before.standings[number - 1].zone

    def parts(self, number: int, brief: bool = False) -> list[Part]:
        """They add up to its total, if it had one. `brief` leaves its speed in one piece."""
        parts = []
        for term in self._terms.get(number, ()):
            if term.cause == "speed" and not brief:
                perks = self._cast.perks.get((number, "movement"), {})
                parts.append(Part("speed", term.amount - sum(perks.values())))
                parts += map(Part._make, perks.items())
            else:
                parts.append(Part(words_for(term, number, self._cast), term.amount))
        return sorted(parts, key=lambda part: part.words not in ("speed", "roll"))

    def setback(self, number: int) -> Beat | None:
        """The check that decided its round, in place of its total."""
        checks = (b for b in self.run.beats if b.who == number and b.kind in SETBACKS)
        return next((b for b in reversed([*checks]) if not b.ok or b.kind == "shortcut"), None)

    def _wounds(self, number: int) -> list[Beat]:
        hits = (b for b in self.run.beats if b.kind in ("move", "arrow", "bite") and b.amount)
        pacer = self._race.racers[number - 1].pacer
        return [beat for beat in hits if beat.target == number and not pacer]

    def weapon(self, beat: Beat) -> str:
        if beat.kind == "move":
            return self._rules.racing.moves[beat.what].name.lower()
        return self._rules.racing.ambushes[self.run.swarm].name if beat.kind == "bite" else "arrow"

    def note(self, number: int) -> str:
        """A few words, if it changed zone, was hurt or went out."""
        now, wounds = self.run.standings[number - 1], self._wounds(number)
        if self.before.standings[number - 1].out:
            return ""
        if now.out:
            return f"{spaced(now.out)}: {self._why_out(number)}"
        notes = []
        if step := self.step(number):
            notes.append(f"{'▲' if step > 0 else '▼'} {self._cause(number, step)}")
        if wounds:
            hurt = sum(beat.amount for beat in wounds)
            notes.append(f"{self.weapon(wounds[-1])} -{hurt}" + " health" * (not step))
        return ", ".join(notes)

    def _why_out(self, number: int) -> str:
        if self.run.standings[number - 1].out == "pulled-up":
            return self.weapon(self._wounds(number)[-1])
        moves = (b for b in self.run.beats if b.kind == "move" and b.who == number)
        move = next((self._rules.racing.moves[beat.what] for beat in moves), None)
        caught = any(b.kind == "caught" and b.who == number for b in self.run.beats)
        return move.name.lower() if move and (move.deadly or caught) else "stablemate"

    def _cause(self, number: int, step: int) -> str:
        """The die, if that alone would have done it; otherwise the largest thing that helped."""
        if check := self.setback(number):
            return "shortcut" if check.ok else SETBACKS[check.kind][0]
        standing = self.run.standings[number - 1]
        pushing = [part for part in self.parts(number, brief=True)[2:] if part.amount * step > 0]
        without = int(standing.total or 0) - sum(part.amount for part in pushing)
        if step_for(without, self.band) == step:
            return f"rolled {standing.rolls[0]}"
        return max(pushing, key=lambda part: abs(part.amount)).words

    def sentence(self, number: int, room: int = 999, brief: bool = False) -> Text:
        """With its sum, whose smallest parts are lumped together if there is no room for them."""
        parts = self.parts(number, brief)
        if self._sentence(number, parts).cell_len > room:
            parts = self.parts(number, brief=True)
        while (text := self._sentence(number, parts)).cell_len > room and len(parts) > 3:
            *kept, one, other = sorted(
                parts[2:], key=lambda p: (p.words == "extras", -abs(p.amount))
            )
            parts = [*parts[:2], *kept, Part("extras", one.amount + other.amount)]
        if text.cell_len > room and len(parts) == 3:
            text = self._sentence(number, [*parts[:2], Part("extra", parts[2].amount)])
        whole = text + Text("".join(self._besides(number)), BAD)
        return whole if whole.cell_len <= room else text

    def _sentence(self, number: int, parts: list[Part]) -> Text:
        now, name, step = self.run.standings[number - 1], self._cast.name(number), self.step(number)
        if now.out:
            if self.before.standings[number - 1].out:
                return Text(f"{name} is out of the race.", DIM)
            return Text.assemble(
                (f"{name} was {spaced(now.out)}: ", f"bold {BAD}"), self._end(number)
            )
        check = self.setback(number)
        tried = (1 if check.ok else -1) if check else step_for(int(now.total or 0), self.band)
        if step or not tried:
            did = {1: "gained a zone", 0: "held its zone", -1: "lost a zone"}[step]
        else:
            did = "stayed in front" if now.zone == FRONT else "stayed behind"
        text = Text.assemble((f"{name} {did}: ", f"bold {(CHALK, GOOD, BAD)[tried]}"))
        if check:
            how = "the shortcut worked" if check.ok else SETBACKS[check.kind][1]
            return text + how + Text(f" (rolled {check.roll}, needed {check.need} or under)", DIM)
        text.append(written_out(parts) + " = ")
        text.append(f"{now.total:g}", "bold")
        aim = f"{self.band.low} to hold" if tried < 0 else f"{self.band.high + 1} to gain"
        return text + Text(f" ({aim})", DIM)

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
            return f"{self._cast.name(beat.who)}'s {self.weapon(beat)}"
        return "an arrow" if beat.kind == "arrow" else f"the {self.weapon(beat)}"

    def _besides(self, number: int) -> Iterator[str]:
        if self.run.standings[number - 1].out:
            return
        for beat in self._wounds(number):
            yield f" Lost {beat.amount} health to {self._culprit(beat)}."
        if any(b.kind == "climb" and b.who == number and not b.ok for b in self.run.beats):
            yield " The climb tired it."

    def fired(self, number: int) -> list[Fired]:
        cast, now = self._cast, self.run.standings[number - 1]
        if now.out:
            return []
        fired = [
            Fired(words_for(term, number, cast), f"{term.amount:+} this round")
            for term in self._terms.get(number, ())
            if term.cause in EFFECT_OF
        ]
        for effect, does in self._occasions(number):
            sources = cast.perks.get((number, effect), {})
            fired += (Fired(name, does.format(amount)) for name, amount in sources.items())
        return list({each.name: each for each in reversed(fired)}.values())[::-1]

    def _occasions(self, number: int) -> Iterator[tuple[Effect, str]]:
        """The effects that told this round, other than by a part of their own in the sum."""
        now, knacks = self.run.standings[number - 1], self._race.racers[number - 1].knacks
        causes = {term.cause: term.amount for term in self._terms.get(number, ())}
        if self.round == 1:
            yield from ALL_RACE.items()
        if causes.get("sections", 0) > 0:
            yield "edge", "{:+} on good ground"
            yield "all-rounder", "good ground"
            if self._cast.loves.get(number) == self.stretch.kind:
                yield "ground", "{:+} on its loved ground"
        if now.surged:
            earlier = sum(
                run.standings[number - 1].surged for run in self._race.rounds[: self.round - 1]
            )
            yield "surge", "{:+} on the surge"
            yield (
                ("surge-cost", "a surge at {:+} spirit")
                if knacks.surge_costs[earlier]
                else ("free-surges", "a free surge")
            )
        zone = self.before.standings[number - 1].zone
        if self.stretch.terrain.sprint_tires and has_second_wind(
            knacks.second_wind, now.pace, zone
        ):
            yield "second-wind", "a sprint without tiring"
        for beat in self.run.beats:
            if beat.kind == "move" and beat.who == number:
                yield "spite", "{:+} on the trick"
                yield ("aim", "true aim") if beat.roll else ("unseen", "an unseen hex")
            elif beat.target == number and beat.roll and not beat.ok:
                yield "armour", "{:+} armour"


def words_for(term: Addend, number: int, cast: Cast) -> str:
    if term.cause in EFFECT_OF and (source := cast.source(number, EFFECT_OF[term.cause])):
        return source
    if term.cause == "sections":
        return "good ground" if term.amount > 0 else "poor ground"
    if term.move:
        return ("missed " if term.cause == "backfire" else "") + spaced(term.move)
    return PLAIN_WORDS.get(term.cause, term.cause)


def written_out(parts: list[Part]) -> str:
    signed = (
        f"{'-' if p.amount < 0 else '+'} {p.words} {abs(p.amount)}" for p in parts if p.amount
    )
    return " ".join(signed).removeprefix("+ ")
