"""The race as a script: what to show, and what to say over it."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from attrs import frozen
from rich.cells import cell_len

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.race import PLAYER, Beat, Race, Racer
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.track import Track, lay_out
from horsegame.ui.assets import toml_asset

CHECKS = ("climb", "jump", "snag", "shortcut", "squeeze")


@frozen
class Cue:
    kind: Literal["beat", "gallop", "aside", "run-in", "winner"]
    round: int
    """Counted from 1."""
    text: str
    beats: tuple[Beat, ...] = ()


def racer_name(racer: Racer, room: int = 20) -> str:
    """A racer's name where space is short. Kin go by their first names."""
    if cell_len(racer.name) > room and racer.side not in ("", PLAYER):
        return short_name(racer.name.removesuffix(racer.side).strip() or racer.name, room)
    return short_name(racer.name, room)


def track_of(race: Race, rules: Rules) -> Track:
    pacer = next(racer for racer in race.racers if racer.pacer)
    return lay_out(race.course, pacer.legs.movement, rules.racing)


def is_close(race: Race) -> bool:
    last = race.latest
    return len({last.standings[n - 1].zone for n in last.order[:2]}) == 1 < len(last.order)


class Commentator:
    """The same race always gets the same script, however it is watched."""

    def __init__(self, race: Race, rules: Rules) -> None:
        self._race, self._rules, self._track = race, rules, track_of(race, rules)
        self._dice = Dice(f"commentary|{[racer.name for racer in race.racers]}")
        self._decks: dict[str, list[str]] = {}
        self._said: set[str] = set()
        self._round = 0

    def script(self) -> list[Cue]:
        cues: list[Cue] = []
        while self._round < len(self._race.rounds):
            self._round += 1
            cues += self._cues()
        return cues

    def _name(self, number: int) -> str:
        return racer_name(self._race.racers[number - 1], 16) if number > 0 else "a bat"

    def _say(self, topic: str, a: str = "", b: str = "", thing: str = "") -> str:
        """Every line on a topic is used before any comes round again, with other names in it."""
        lines = toml_asset("commentary")[topic]
        deck = self._decks.setdefault(topic, self._dice.draw(lines, len(lines)))
        place = self._track.stretches[self._round - 1].name.replace("The ", "the ", 1)
        for lead_in in ("", f"Round {self._round}: "):
            for line in list(deck):
                text = lead_in + line.format(a=a, b=b, place=place, thing=thing)
                if (text := text[0].upper() + text[1:]) not in self._said:
                    self._said.add(text)
                    deck.append(deck.pop(deck.index(line)))
                    return text
        return ""

    def _cues(self) -> Iterator[Cue]:
        race, n = self._race, self._round
        run, before = race.after(n), race.after(n - 1)
        if n == 1:
            yield Cue("aside", n, self._say("off"))
            if before.standings[before.order[0] - 1].zone > 0:
                yield Cue("aside", n, self._say("head-start", self._name(before.order[0])))
        for beat in run.beats:
            if beat.kind not in CHECKS:
                yield Cue("beat", n, self._incident(beat), (beat,))
        checks = sorted(
            (b for b in run.beats if b.kind in CHECKS), key=lambda b: CHECKS.index(b.kind)
        )
        for _, alike in groupby(checks, key=lambda beat: beat.kind):
            beats = tuple(alike)
            yield Cue("beat", n, self._checks(beats), beats)
        for number, standing in enumerate(run.standings, 1):
            if standing.surged:
                yield Cue("aside", n, self._say("surge", self._name(number)))
        first, second = [*map(self._name, run.order), ""][:2]
        if n == race.course.rounds:
            yield Cue(
                "gallop", n, self._say("photo" if is_close(race) else "run-in", first, second)
            )
            yield Cue("run-in", n, "")
            yield Cue("winner", n, self._say("wins", first))
            return
        zones = [run.standings[number - 1].zone for number in run.order]
        if not second:
            topic = "alone"
        elif n == 1:
            topic = "early-lead"
        elif run.order[0] != before.order[0]:
            topic, second = "takes-lead", self._name(before.order[0])
        else:
            topic = "clear-lead" if zones[0] > zones[1] else "keeps-lead"
        yield Cue("gallop", n, self._say(topic, first, second))
        for number in range(1, len(race.entrants) + 1):
            step = run.standings[number - 1].zone - before.standings[number - 1].zone
            if step and number != run.order[0]:
                yield Cue(
                    "aside", n, self._say("gains" if step > 0 else "fades", self._name(number))
                )

    def _checks(self, beats: tuple[Beat, ...]) -> str:
        failed = [beat for beat in beats if not beat.ok]
        # A shortcut is news either way; the lowest number is the player's, if it took one.
        star = (
            beats[0] if beats[0].kind == "shortcut" else min(failed or beats, key=lambda b: b.who)
        )
        return self._say(f"{star.kind}-{'passed' if star.ok else 'failed'}", self._name(star.who))

    def _incident(self, beat: Beat) -> str:
        a, b, result = self._name(beat.who), self._name(beat.target), "hit" if beat.ok else "missed"
        if beat.kind == "ambush":
            return self._say(self._rules.racing.ambushes[beat.what].kind)
        if beat.kind == "move":
            topic = f"{beat.what}-{result}"
            thing = self._rules.racing.moves[beat.what].name.lower()
            return self._say(
                topic if topic in toml_asset("commentary") else f"move-{result}", a, b, thing
            )
        return self._say(
            f"{beat.kind}-{result}" if beat.kind in ("arrow", "bite") else beat.kind, a, b
        )
