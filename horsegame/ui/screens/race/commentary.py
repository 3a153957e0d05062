"""The race as a script: what to show, and what to say over it."""

from collections.abc import Iterable, Iterator
from typing import Literal

from attrs import frozen

from horsegame.engine.model.race import Beat, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.ui.screens.race import recollections, remarks
from horsegame.ui.screens.race.account import Account
from horsegame.ui.screens.race.cast import Cast, ours_in, track_of
from horsegame.ui.screens.race.perks import Fired, fired_in
from horsegame.ui.screens.race.phrasebook import Phrasebook, Remark, remark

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
    recalls: bool = False
    """Its text tells of the past, and is given longer to be read."""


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
        seed = cast.seed or str([racer.name for racer in race.racers])
        self._phrasebook = Phrasebook(seed, cast.races_before)
        self._introduced: set[tuple[str, int]] = set()
        self._has_recalled_a_runner = False
        self._has_recalled_a_card = False
        self._round = 0

    def _name(self, number: int) -> str:
        return self._cast.name(number) if number > 0 else ""

    def _say(self, *choices: Remark) -> str:
        """Words for one of these remarks, any of which may name the round's section."""
        place = self._track.stretches[self._round - 1].name.replace("The ", "the ", 1)
        placed = (Remark(topic, facts | {"place": place}) for topic, facts in choices)
        return self._phrasebook.any_line(*placed)

    def _occasion(self, memories: Iterable[Remark]) -> str:
        """Words for any of these memories that is too rare to wait for its turn."""
        occasions = (each for each in memories if each.topic in recollections.OCCASIONS)
        return self._phrasebook.any_line(*occasions)

    def cues(self, race: Race, account: Account) -> Iterator[Cue]:
        """A round's cues: the order, whatever befalls the runners, the dice, and the gallop."""
        self._round = n = account.round
        yield self._opening(race, account)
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
        if n < race.course.rounds:
            yield Cue("gallop", n, self._say(*self._of_the_running(account)))
            return
        yield Cue("gallop", n, self._say(self._run_in(race)))
        yield Cue("run-in", n)
        if recalled := self._recall_at_the_finish(race):
            yield Cue("winner", n, recalled, recalls=True)
        else:
            yield Cue("winner", n, self._say(*remarks.of_the_winner(account)))

    def _recall_at_the_finish(self, race: Race) -> str:
        """An occasion, or a lesser memory if the race has had few and is not the year's last."""
        memories = list(recollections.after_the_race(race, self._cast))
        if occasion := self._occasion(memories):
            return occasion
        if race.is_final or (self._has_recalled_a_runner and self._has_recalled_a_card):
            return ""
        return self._phrasebook.own_line(*memories)

    def _run_in(self, race: Race) -> Remark:
        first, *others = race.latest.order
        if not others:
            return remark("alone", a=self._name(first))
        if is_close(race):
            # By number, or the order of the names would give the photograph away.
            a, b = sorted((first, others[0]))
            return remark("photo", a=self._name(a), b=self._name(b))
        return remark("run-in", a=self._name(first), b=self._name(others[0]))

    def _new_perks(self, account: Account, number: int) -> Iterator[Cue]:
        """A cue for each of a racer's perks that acts for the first time."""
        for fired in fired_in(account, number):
            twist = fired.name == self._cast.twist
            # A twist treats each mount differently, so it is introduced once for each.
            news = fired.name, number if twist else 0
            if news not in self._introduced:
                self._introduced.add(news)
                topic = "twist" if twist else "perk"
                name = self._name(number)
                said = self._say(remark(topic, a=name, b=fired.does, thing=fired.name))
                yield Cue("perk", account.round, said, fired=(number, fired))

    def _opening(self, race: Race, account: Account) -> Cue:
        """The cue that begins a round."""
        if recalled := self._recall_a_runner(race) or self._recall_a_card(account):
            return Cue("order", account.round, recalled, recalls=True)
        return Cue("order", account.round, self._say(*self._of_the_opening(race, account)))

    def _recall_a_runner(self, race: Race) -> str:
        """Once a race, something of the runners' pasts: an occasion at the off, or else next."""
        if self._has_recalled_a_runner or self._round > 2:
            return ""
        memories = recollections.before_the_race(race, self._cast)
        if self._round == 1:
            said = self._occasion(memories)
        else:
            said = self._phrasebook.any_line(*memories)
        self._has_recalled_a_runner = bool(said)
        return said

    def _recall_a_card(self, account: Account) -> str:
        """Once a race, where a move came from. The first and last rounds have enough to say."""
        if self._has_recalled_a_card or self._round in (1, account.race.course.rounds):
            return ""
        memories = list(self._of_the_cards_past(account))
        said = self._occasion(memories) or self._phrasebook.own_line(*memories)
        self._has_recalled_a_card = bool(said)
        return said

    def _of_the_cards_past(self, account: Account) -> Iterator[Remark]:
        """Where the round's cards came from. A race with dice has none."""
        return iter(())

    def _of_the_opening(self, race: Race, account: Account) -> Iterator[Remark]:
        course = race.course
        if account.round == 1:
            yield from remarks.at_the_off(account)
            return
        for number, standing in enumerate(account.run.standings, 1):
            if standing.surged:
                yield remark("surge", a=self._name(number))
        if account.round == course.rounds:
            yield from remarks.into_the_last_round(account)
        elif account.round == course.rounds - len(course.sections) + 1:
            yield remark("last-lap")
        else:
            yield from self._of_the_riding(account)
            yield from remarks.of_the_section(account)

    def _of_the_riding(self, account: Account) -> Iterator[Remark]:
        """What the riders do as a round begins."""
        return remarks.of_the_paces(account)

    def _of_the_running(self, account: Account) -> Iterator[Remark]:
        """What a round has done."""
        return remarks.of_the_running(account)

    def _checks(self, beats: tuple[Beat, ...]) -> str:
        failed = [beat for beat in beats if not beat.ok]
        # A shortcut is news either way; the lowest number is the player's, if it took one.
        if beats[0].kind == "shortcut":
            star = beats[0]
        else:
            star = min(failed or beats, key=lambda beat: beat.who)
        result = "passed" if star.ok else "failed"
        return self._say(remark(f"{star.kind}-{result}", a=self._name(star.who)))

    def _incident(self, beat: Beat, account: Account) -> str:
        a, b = self._name(beat.who), self._name(beat.target)
        result = "hit" if beat.ok else "missed"
        ambushes = self._rules.racing.ambushes
        swarm = ambushes[account.run.swarm].name if account.run.swarm else ""
        if beat.kind == "ambush":
            return self._say(remark(ambushes[beat.what].kind, thing=ambushes[beat.what].name))
        if beat.kind == "move":
            weapon = account.weapon(beat)
            if beat.target < 0:
                return self._say(remark(f"swat-{result}", a=a, b=swarm, thing=weapon))
            in_general = remark(f"move-{result}", a=a, b=b, thing=weapon)
            return self._say(remark(f"{beat.what}-{result}", a=a, b=b)) or self._say(in_general)
        topic = f"{beat.kind}-{result}" if beat.kind in ("arrow", "bite") else beat.kind
        return self._say(remark(topic, a=a, b=b, thing=swarm))
