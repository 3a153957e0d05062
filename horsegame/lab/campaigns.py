"""`lab campaign`: whole timed runs, played by a bot with no save."""

from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import Bot, views_of
from horsegame.content.errors import one_of
from horsegame.content.spelling import slug
from horsegame.engine.game import check_family
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.ruleset import Rules
from horsegame.lab.findings import Findings, Tally, histogram, median, rate
from horsegame.lab.running import Experiment

EARLY_TURN = 8
LATE_TURN = 23


class CampaignExperiment(Experiment):
    batch = 5
    RUNS = 1000

    def __init__(self, rules: Rules, bot: str | Bot, family: str = "") -> None:
        if isinstance(bot, str):
            one_of(slug(bot), BOTS, ("bot",))
            bot = BOTS[slug(bot)]
        self.rules = rules
        self.bot = bot
        self.family = slug(family)
        check_family(self.family, rules)

    def run(self, count: int, dice: Dice, tally: Tally) -> None:
        for _ in range(count):
            early = 0
            idle = 0
            for view in views_of(self.bot, self.rules, str(dice.d(10**9)), family=self.family):
                if view.turn == EARLY_TURN and view.phase == "stable":
                    early = len(view.horses)
                elif view.turn == LATE_TURN and view.phase == "stable":
                    idle = view.balance
            tally["bust"] += view.bust
            tally["won"] += view.won
            if view.match:
                tally["match"] += bool(view.match.result.legs)
                tally["decider"] += view.match.result.had_a_decider
            tally["score", view.score.total] += 1
            tally["mounts", len(view.horses)] += 1
            tally["early", early] += 1
            tally["idle", idle] += 1

    def findings(self, tally: Tally, runs: int) -> Findings:
        figures = {
            "median_score": median(histogram(tally, "score")),
            "win_rate": rate(tally["won"], runs),
            "bust_rate": rate(tally["bust"], runs),
            "median_mounts": median(histogram(tally, "mounts")),
            f"median_mounts_turn_{EARLY_TURN}": median(histogram(tally, "early")),
            f"median_balance_turn_{LATE_TURN}": median(histogram(tally, "idle")),
        }
        if self.rules.match:
            figures["match_rate"] = rate(tally["match"], runs)
            figures["decider_rate"] = rate(tally["decider"], tally["match"])
        return Findings(runs, figures, ("score", histogram(tally, "score")))
