"""`lab sport` and `lab dealer`."""

from horsegame.content.errors import one_of
from horsegame.content.spelling import slug
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.stable.dealers import make_offer
from horsegame.engine.stable.generation import is_exceptional
from horsegame.engine.stable.sports import OPEN, try_for
from horsegame.lab.findings import Figure, Findings, Tally, histogram, mean, rate
from horsegame.lab.running import Experiment


class SportExperiment(Experiment):
    """One entry at the lowest grade, with spirit enough for any loss."""

    batches_a_task = 50

    def __init__(self, rules: Rules, attribute: int) -> None:
        if not 1 <= attribute <= 40:
            raise Refusal("bad-attribute", f"An attribute is from 1 to 40, not {attribute}.")
        grades = rules.card.grades.values() if rules.card else [OPEN]
        self.rules = rules
        self.attribute = attribute
        self.grade = min(grades, key=lambda grade: grade.prize)

    def run(self, count: int, dice: Dice, tally: Tally) -> None:
        for _ in range(count):
            entry = try_for(self.attribute, self.grade, self.rules, dice)
            tally["won"] += entry.won
            tally["prize", entry.prize] += 1
            tally["loss", entry.spirit_loss] += 1

    def findings(self, tally: Tally, runs: int) -> Findings:
        prizes = histogram(tally, "prize")
        losses = histogram(tally, "loss")
        figures = {
            "win_rate": rate(tally["won"], runs),
            "mean_prize": mean(prizes),
            "mean_spirit_loss": mean(losses),
        }
        return Findings(runs, figures, ("prize", prizes))


class DealerExperiment(Experiment):
    batches_a_task = 5

    def __init__(self, rules: Rules, kind: str, species: str = "horse") -> None:
        self.rules = rules
        self.kind = slug(kind)
        self.species = slug(species)
        one_of(self.kind, rules.market.dealers, ("dealer",))
        one_of(self.species, rules.species, ("species",))

    def run(self, count: int, dice: Dice, tally: Tally) -> None:
        for _ in range(count):
            offer = make_offer("lab", self.kind, self.species, self.rules, dice)
            tally["exceptional"] += is_exceptional(offer.horse.legs, self.species, self.rules)
            tally["recognised"] += offer.horse.revealed
            tally["price", offer.price] += 1

    def findings(self, tally: Tally, runs: int) -> Findings:
        prices = histogram(tally, "price")
        figures = {
            f"{name}_rate": rate(tally[name], runs) for name in ("exceptional", "recognised")
        }
        figures |= {"mean_price": mean(prices), "max_price": Figure.exactly(max(prices))}
        return Findings(runs, figures, ("price", prices))
