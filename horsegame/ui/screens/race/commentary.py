"""The race as a script: what to show, and what to say over it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from attrs import frozen

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.race import FINAL, Beat, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.ui.assets import toml_asset
from horsegame.ui.screens.race.account import Account
from horsegame.ui.screens.race.cast import Cast, ours_in, track_of
from horsegame.ui.screens.race.perks import Fired, fired_in

CHECKS = ("climb", "jump", "snag", "shortcut", "squeeze")


@frozen
class Cue:
    kind: Literal["order", "perk", "beat", "roll", "gallop", "run-in", "winner"]
    round: int
    """Counted from 1."""
    text: str = ""
    beats: tuple[Beat, ...] = ()
    fired: tuple[int, Fired] | None = None
    """A racer's number and its perk, the first time that the perk acts."""


def is_close(race: Race) -> bool:
    """Whether the first two are in one zone."""
    last = race.latest
    if len(last.order) < 2:
        return False
    first, second = (last.standings[n - 1] for n in last.order[:2])
    return first.zone == second.zone


class Commentator:
    """Writes the cues for each round, which it must be given in turn.

    A race always gets the same script, however it is watched.
    """

    def __init__(self, race: Race, rules: Rules, cast: Cast) -> None:
        self._rules = rules
        self._cast = cast
        self._track = track_of(race, rules)
        self._dice = Dice(f"commentary|{[racer.name for racer in race.racers]}")
        self._decks: dict[str, list[str]] = {}
        self._said: set[str] = set()
        self._introduced: set[tuple[str, int]] = set()
        self._round = 0

    def _name(self, number: int) -> str:
        return self._cast.name(number) if number > 0 else ""

    def _first_two(self, order: Sequence[int]) -> tuple[str, str]:
        """The names of the leader and the second, which is empty if the leader runs alone."""
        second = self._name(order[1]) if len(order) > 1 else ""
        return self._name(order[0]), second

    def _say(self, topic: str, a: str = "", b: str = "", thing: str = "") -> str:
        """A line on a topic that has not yet been said.

        Every line is used before any comes round again, with other names in it.
        """
        lines = toml_asset("commentary")[topic]
        deck = self._decks.setdefault(topic, self._dice.draw(lines, len(lines)))
        place = self._track.stretches[self._round - 1].name.replace("The ", "the ", 1)
        for lead_in in ("", f"Round {self._round}: "):
            for line in list(deck):
                text = lead_in + line.format(a=a, b=b, place=place, thing=thing)
                text = text[0].upper() + text[1:]
                if text not in self._said:
                    self._said.add(text)
                    deck.append(deck.pop(deck.index(line)))
                    return text
        return ""

    def cues(self, race: Race, account: Account) -> Iterator[Cue]:
        """A round's cues: the order, whatever befalls the runners, the dice, and the gallop."""
        self._round = n = account.round
        yield Cue("order", n, self._opening(race, account))
        for number in ours_in(race):
            yield from self._new_perks(account, number)
        for beat in account.run.beats:
            if beat.kind not in CHECKS:
                yield Cue("beat", n, self._incident(beat, account), (beat,))
        for kind in CHECKS:
            if kind == "squeeze":  # It goes by the totals.
                yield Cue("roll", n)
            if beats := tuple(beat for beat in account.run.beats if beat.kind == kind):
                yield Cue("beat", n, self._checks(beats), beats)
        yield from self._to_the_next(race, account)

    def _to_the_next(self, race: Race, account: Account) -> Iterator[Cue]:
        """The gallop to the next section or, in the last round, to the line."""
        n = account.round
        first, second = self._first_two(account.run.order)
        if n < race.course.rounds:
            yield Cue("gallop", n, self._running(race, account))
            return
        # By number, or the order of the names would give the photograph away.
        pair = map(self._name, sorted(account.run.order[:2]))
        said = self._say("photo", *pair) if is_close(race) else self._say("run-in", first, second)
        yield Cue("gallop", n, said)
        yield Cue("run-in", n)
        ending = "final-won" if account.run.order[0] in ours_in(race) else "final-lost"
        yield Cue("winner", n, self._say(ending if race.fixture.id == FINAL else "wins", first))

    def _new_perks(self, account: Account, number: int) -> Iterator[Cue]:
        """A cue for each of a racer's perks that acts for the first time."""
        for fired in fired_in(account, number):
            twist = fired.name == self._cast.twist
            # A twist treats each mount differently, so it is introduced once for each.
            news = fired.name, number if twist else 0
            if news not in self._introduced:
                self._introduced.add(news)
                topic = "twist" if twist else "perk"
                said = self._say(topic, self._name(number), fired.does, fired.name)
                yield Cue("perk", account.round, said, fired=(number, fired))

    def _opening(self, race: Race, account: Account) -> str:
        run, before = account.run, account.before
        course = race.course
        if account.round == 1:
            if race.fixture.id == FINAL:
                return self._say("final-off")
            if self._cast.twist:
                return self._say("twist-off", thing=self._cast.twist)
            if before.standings[before.order[0] - 1].zone > 0:
                return self._say("head-start", self._name(before.order[0]))
            return self._say("off")
        for number, standing in enumerate(run.standings, 1):
            if standing.surged:
                return self._say("surge", self._name(number))
        if account.round == course.rounds:
            return self._say("final-round" if race.fixture.id == FINAL else "last-round")
        if account.round == course.rounds - len(course.sections) + 1:
            return self._say("last-lap")
        for number in ours_in(race):
            standing = run.standings[number - 1]
            if standing.pace in ("sprint", "ease") and not standing.out:
                return self._say(standing.pace, self._name(number))
        return self._say("section")

    def _running(self, race: Race, account: Account) -> str:
        run, before = account.run, account.before
        first, second = self._first_two(run.order)
        if not second:
            return self._say("alone", first)
        if account.round == 1:
            return self._say("early-lead", first, second)
        if run.order[0] != before.order[0]:
            return self._say("takes-lead", first, self._name(before.order[0]))
        for number in ours_in(race):
            if (step := account.step(number)) and number != run.order[0]:
                return self._say("gains" if step > 0 else "fades", self._name(number))
        zones = [run.standings[number - 1].zone for number in run.order]
        return self._say("clear-lead" if zones[0] > zones[1] else "keeps-lead", first, second)

    def _checks(self, beats: tuple[Beat, ...]) -> str:
        failed = [beat for beat in beats if not beat.ok]
        # A shortcut is news either way; the lowest number is the player's, if it took one.
        if beats[0].kind == "shortcut":
            star = beats[0]
        else:
            star = min(failed or beats, key=lambda beat: beat.who)
        return self._say(f"{star.kind}-{'passed' if star.ok else 'failed'}", self._name(star.who))

    def _incident(self, beat: Beat, account: Account) -> str:
        a, b = self._name(beat.who), self._name(beat.target)
        result = "hit" if beat.ok else "missed"
        ambushes = self._rules.racing.ambushes
        swarm = ambushes[account.run.swarm].name if account.run.swarm else ""
        if beat.kind == "ambush":
            return self._say(ambushes[beat.what].kind, thing=ambushes[beat.what].name)
        if beat.kind == "move":
            topic = f"{beat.what}-{result}"
            if beat.target < 0:
                topic = f"swat-{result}"
                b = swarm
            elif topic not in toml_asset("commentary"):
                topic = f"move-{result}"
            return self._say(topic, a, b, account.weapon(beat))
        topic = f"{beat.kind}-{result}" if beat.kind in ("arrow", "bite") else beat.kind
        return self._say(topic, a, b, swarm)
