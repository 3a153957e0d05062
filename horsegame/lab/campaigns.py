"""`lab campaign`: whole timed runs, played by a bot with no save."""

from collections.abc import Iterator

from horsegame.content.shapes import one_of, slug
from horsegame.engine import game
from horsegame.engine.commands import Table
from horsegame.engine.dice import Dice
from horsegame.engine.rules import Rules
from horsegame.engine.views.view import View
from horsegame.lab.bots import BOTS, Bot, next_command
from horsegame.lab.findings import Findings, Tally, histogram, median, rate
from horsegame.lab.riding_out import RideOut
from horsegame.lab.running import Experiment
from horsegame.lab.trainers import Trainer

EARLY_TURN, LATE_TURN = 8, 23


def views_of(
    bot: Bot,
    rules: Rules,
    seed: str,
    background: str = "",
    difficulty: str = "",
    timed: bool = True,
    exact: bool = False,
) -> Iterator[View]:
    """What the bot sees before each command, and at the end.

    Unless it must be the `exact` game of this seed, a trainer's races are run the quick way.
    """
    quick = isinstance(bot, Trainer) and not exact
    table = Table(game.start(seed, timed, rules, background, difficulty)[1], rules)
    while not (view := View(table.state, rules)).over:
        yield view
        advised = quick and view.phase == "racing"
        game.decide(table, RideOut() if advised else next_command(bot, view, seed))
    yield view


class CampaignExperiment(Experiment):
    batch = 5
    RUNS = 1000

    def __init__(self, rules: Rules, bot: str | Bot) -> None:
        if isinstance(bot, str):
            one_of(slug(bot), BOTS, ("bot",))
        self.rules, self.bot = rules, BOTS[slug(bot)] if isinstance(bot, str) else bot

    def run(self, count: int, dice: Dice, tally: Tally) -> None:
        for _ in range(count):
            early = idle = 0
            for view in views_of(self.bot, self.rules, str(dice.d(10**9))):
                if view.turn == EARLY_TURN and view.phase == "stable":
                    early = len(view.horses)
                elif view.turn == LATE_TURN and view.phase == "stable":
                    idle = view.balance
            tally["bust"] += view.ending != "time"
            tally["score", view.score.total] += 1
            tally["mounts", len(view.horses)] += 1
            tally["early", early] += 1
            tally["idle", idle] += 1

    def findings(self, tally: Tally, runs: int) -> Findings:
        figures = {
            "median_score": median(histogram(tally, "score")),
            "bust_rate": rate(tally["bust"], runs),
            "median_mounts": median(histogram(tally, "mounts")),
            f"median_mounts_turn_{EARLY_TURN}": median(histogram(tally, "early")),
            f"median_balance_turn_{LATE_TURN}": median(histogram(tally, "idle")),
        }
        return Findings(runs, figures, ("score", histogram(tally, "score")))
