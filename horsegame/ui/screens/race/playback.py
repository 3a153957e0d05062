"""Playing a race's script against the clock. It decides nothing: the rounds are already saved."""

from collections.abc import Sequence

from horsegame.engine.model.race import FINAL, Beat, Race, Round
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.track import Stretch
from horsegame.ui.screens.race.account import Account
from horsegame.ui.screens.race.cast import Cast, ours_in, track_of
from horsegame.ui.screens.race.commentary import Commentator, Cue, is_close
from horsegame.ui.screens.race.dangers import Danger, dangers

SECONDS = {
    "order": 0.9, "perk": 1.5, "beat": 1.3, "roll": 1.3, "gallop": 1.5, "run-in": 1.6,
    "winner": 2.2,
}  # fmt: skip
PHOTO_SECONDS = 3.4
CHAMPION_SECONDS = 3.8
RECALL_SECONDS = 2.8
"""Time enough to read a line about the past."""
LETTERS_A_SECOND = 40
"""A cue is drawn out if its line would go by faster than this."""
LANDS = 0.55
"""How far through its cue a die or a missile comes to rest."""


class Playback:
    SECONDS = SECONDS
    ACCOUNT = Account
    COMMENTATOR = Commentator

    def __init__(self, race: Race, rules: Rules, cast: Cast, from_start: bool = False) -> None:
        self.rules = rules
        self.cast = cast
        self.track = track_of(race, rules)
        self.followed: Sequence[int] = () if cast.people else ours_in(race)
        """Who is marked as "you". At the table, only the rider whose order is wanted."""
        self.cues: list[Cue] = []
        self.accounts: list[Account] = []
        self._commentator = self.COMMENTATOR(race, rules, cast)
        self.extend(race)
        self.at = 0 if from_start else len(self.cues)
        self.elapsed = 0.0

    def extend(self, race: Race) -> None:
        """Add the cues of the rounds that have been ridden since the last call."""
        self.race = race
        for round_ in range(len(self.accounts) + 1, len(race.rounds) + 1):
            account = self.ACCOUNT(race, round_, self.rules, self.cast)
            self.accounts.append(account)
            self.cues += self._commentator.cues(race, account)
        riding = (n for n in ours_in(race) if n in race.latest.order and not race.finished)
        self.dangers = {n: self.dangers_to(n) for n in riding}
        """What threatens each of the player's mounts that has another round to ride."""

    def dangers_to(self, number: int) -> list[Danger]:
        return list(dangers(self.race, number, self.rules, self.cast))

    @property
    def cue(self) -> Cue | None:
        """What is being shown; None once the show has caught up with the race."""
        return self.cues[self.at] if self.at < len(self.cues) else None

    def showing(self, *kinds: str) -> bool:
        return bool(self.cue and self.cue.kind in kinds)

    @property
    def photo(self) -> bool:
        return self.showing("run-in", "winner") and is_close(self.race)

    @property
    def in_suspense(self) -> bool:
        """Whether the last round is being run in, when nobody is to say who has won."""
        return self.showing("gallop", "run-in") and self.round == self.race.course.rounds

    @property
    def progress(self) -> float:
        """How far through the present cue the show is, from 0 to 1."""
        if not self.cue:
            return 1.0
        if self.photo and self.cue.kind == "run-in":
            return self.elapsed / PHOTO_SECONDS
        if self.cue.kind == "winner" and self.race.fixture.id == FINAL:
            return self.elapsed / CHAMPION_SECONDS
        if self.cue.recalls:
            return self.elapsed / RECALL_SECONDS
        to_read = len(self.cue.text) / LETTERS_A_SECOND
        return self.elapsed / max(self.SECONDS[self.cue.kind], to_read)

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether that moved on to another cue."""
        if not self.cue:
            return False
        self.elapsed += seconds
        if self.progress < 1:
            return False
        self.at += 1
        self.elapsed = 0.0
        return True

    def finish_round(self) -> None:
        now = self.round
        while self.cue and self.cue.round == now:
            self.at += 1
        self.elapsed = 0.0

    def catch_up(self) -> None:
        self.at = len(self.cues)
        self.elapsed = 0.0

    @property
    def round(self) -> int:
        """The round being shown, or about to be ridden."""
        if self.cue:
            return self.cue.round
        return min(len(self.race.rounds) + 1, self.race.course.rounds)

    @property
    def stretch(self) -> Stretch:
        return self.track.stretches[self.round - 1]

    @property
    def rounds_shown(self) -> int:
        """The number of rounds whose gallop has begun. Nothing later is to be given away."""
        if not self.cue:
            return len(self.race.rounds)
        if self.showing("gallop", "run-in", "winner"):
            return self.cue.round
        return self.cue.round - 1

    @property
    def standing(self) -> Round:
        return self.race.after(self.rounds_shown)

    @property
    def account(self) -> Account | None:
        """The account of the last round shown."""
        return self.accounts[self.rounds_shown - 1] if self.rounds_shown else None

    @property
    def this_round(self) -> list[Cue]:
        """The cues of the round being shown, up to the present one."""
        first = self.at
        while self.cue and first and self.cues[first - 1].round == self.round:
            first -= 1
        return self.cues[first : self.at + 1]

    @property
    def beats(self) -> tuple[Beat, ...]:
        """The beats of the present cue."""
        return self.cue.beats if self.cue else ()

    @property
    def beats_seen(self) -> list[Beat]:
        """The beats of the round being shown, up to the present cue's."""
        return [beat for cue in self.this_round for beat in cue.beats]

    @property
    def rolled(self) -> bool:
        """Whether the dice of the round being shown have come to rest."""
        if self.showing("roll"):
            return self.progress >= LANDS
        return any(cue.kind == "roll" for cue in self.this_round)

    @property
    def said(self) -> list[str]:
        return [cue.text for cue in self.cues[: self.at + 1] if cue.text]

    def dice_of(self, number: int) -> tuple[int, ...]:
        """A racer's dice in the round being shown: tumbling, and then as they fell."""
        standing = self.race.after(self.round).standings[number - 1]
        if self.rolled or not standing.rolls:
            return standing.rolls
        legs = self.race.racers[number - 1].legs
        sides = self.stretch.dice(standing.pace, self.rules.racing.sprint_die(legs.dexterity))
        turns = int(9 * (1 - self.progress / LANDS) ** 2) + 1  # Ever slower.
        return tuple(
            (roll + turns * (5 + 2 * n) + turns**2 - 1) % most + 1
            for n, (roll, most) in enumerate(zip(standing.rolls, sides, strict=False))
        )

    def total_of(self, number: int) -> int | None:
        """The total that a racer's dice make, as they are now shown."""
        standing = self.race.after(self.round).standings[number - 1]
        if not standing.rolls or standing.total is None:
            return None
        return int(standing.total) - sum(standing.rolls) + sum(self.dice_of(number))
