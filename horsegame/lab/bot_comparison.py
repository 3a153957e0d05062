"""Luck or judgement: every bot's go at one player's own seed."""

from collections import deque

from horsegame.bots.catalogue import bots_for
from horsegame.bots.play import views_of
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.ruleset import Rules
from horsegame.lab.findings import Figure, FigureRow, Findings, Tally, histogram
from horsegame.lab.running import Experiment


class BotComparison(Experiment):
    """Plays one seed with every bot.

    One run is enough, since a bot's choices depend only on the seed and what it sees.
    """

    RUNS = 1

    def __init__(
        self, rules: Rules, seed: str, background: str, difficulty: str, family: str = ""
    ) -> None:
        self.rules = rules
        self.start = (seed, background, difficulty)
        self.family = family

    def run(self, count: int, dice: Dice, tally: Tally) -> None:
        for name, bot in bots_for(self.rules).items():
            (view,) = deque(views_of(bot, self.rules, *self.start, family=self.family), 1)
            tally[name] = view.score.total
            tally[name, "bust"] = view.bust
            tally[name, "won"] = view.won
            tally["score", view.score.total] += 1

    def findings(self, tally: Tally, runs: int) -> Findings:
        rows = []
        for name in bots_for(self.rules):
            score = Figure.exactly(tally[name])
            ending: dict[str, object] = {how: bool(tally[name, how]) for how in ("bust", "won")}
            rows.append(FigureRow(name, {"score": score}, ending))
        return Findings(runs, {}, ("score", histogram(tally, "score")), {"bots": rows})
