"""Playing a race's script against the clock. It decides nothing: the rounds are already saved."""

from horsegame.engine.model.race import Race, Round
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.track import Stretch
from horsegame.ui.screens.race.commentary import Commentator, Cue, is_close, track_of

SECONDS = {"beat": 1.3, "gallop": 2.0, "aside": 0.9, "run-in": 1.6, "winner": 2.0}
PHOTO_SECONDS = 3.6


class Playback:
    def __init__(self, race: Race, rules: Rules, from_start: bool = False) -> None:
        self.rules, self.track = rules, track_of(race, rules)
        self.extend(race)
        self.at = 0 if from_start else len(self.cues)
        self.elapsed = 0.0

    def extend(self, race: Race) -> None:
        self.race, self.cues = race, Commentator(race, self.rules).script()

    @property
    def cue(self) -> Cue | None:
        """What is being shown; None once the show has caught up with the race."""
        return self.cues[self.at] if self.at < len(self.cues) else None

    @property
    def photo(self) -> bool:
        return bool(self.cue and self.cue.kind in ("run-in", "winner") and is_close(self.race))

    @property
    def progress(self) -> float:
        if not self.cue:
            return 1.0
        slowed = self.photo and self.cue.kind == "run-in"
        return self.elapsed / (PHOTO_SECONDS if slowed else SECONDS[self.cue.kind])

    def advance(self, seconds: float) -> bool:
        """Whether that moved on to another cue."""
        if not self.cue:
            return False
        self.elapsed += seconds
        if self.progress < 1:
            return False
        self.at, self.elapsed = self.at + 1, 0.0
        return True

    def finish_round(self) -> None:
        now = self.round
        while self.cue and self.cue.round == now:
            self.at += 1
        self.elapsed = 0.0

    def catch_up(self) -> None:
        self.at, self.elapsed = len(self.cues), 0.0

    @property
    def round(self) -> int:
        """The round being shown, or about to be ridden."""
        return (
            self.cue.round if self.cue else min(len(self.race.rounds) + 1, self.race.course.rounds)
        )

    @property
    def stretch(self) -> Stretch:
        return self.track.stretches[self.round - 1]

    @property
    def standing(self) -> Round:
        """The field as of the last gallop shown, so that the standings give nothing away."""
        gallops = (cue.round for cue in reversed(self.cues[: self.at + 1]) if cue.kind == "gallop")
        return self.race.after(next(gallops, 0))

    @property
    def said(self) -> list[str]:
        return [cue.text for cue in self.cues[: self.at + 1] if cue.text]
