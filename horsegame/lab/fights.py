"""`lab wounds` and `lab fight`: the NineTenths author's ten thousand fights."""

from collections.abc import Sequence
from typing import get_args

from horsegame.content.errors import one_of
from horsegame.content.spelling import slug
from horsegame.content.troops import WrittenSide
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.rules.skirmish import Place
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import DECK, VALUES, Fight
from horsegame.engine.skirmish.cards import read_card
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.melee import Melee
from horsegame.engine.skirmish.troops import headcount, muster
from horsegame.lab.findings import FigureRow, Findings, Tally, group_rate, histogram, mean, rate
from horsegame.lab.running import Experiment


class WoundsExperiment(Experiment):
    batches_a_task = 50

    def __init__(self, rules: Rules, weapon: str) -> None:
        self.combat = combat_in(rules)
        one_of(slug(weapon), self.combat.weapons, ("weapon",))
        self.weapon = self.combat.weapons[slug(weapon)]

    def run(self, count: int, dice: Dice, tally: Tally) -> None:
        for _ in range(count):
            hit = read_card(dice.pick(DECK), self.weapon, None, self.combat, dice)
            tally["significant"] += hit.severity == "significant"
            tally["scar"] += hit.scar
            tally[hit.place] += 1
            tally["value", hit.card % len(VALUES) + 1] += 1

    def findings(self, tally: Tally, runs: int) -> Findings:
        names = "significant", "scar", *get_args(Place)
        figures = {f"{name}_rate": rate(tally[name], runs) for name in names}
        return Findings(runs, figures, ("card drawn, ace low", histogram(tally, "value")))


class FightExperiment(Experiment):
    batch = 100
    batches_a_task = 3

    def __init__(self, rules: Rules, sides: Sequence[WrittenSide]) -> None:
        self.combat = combat_in(rules)
        troops = [muster(side.fighters, self.combat) for side in sides]
        first, second = troops
        self.fight = Fight(first + second, len(first))
        self.names = [
            side.name or headcount(each, self.combat)
            for side, each in zip(sides, troops, strict=True)
        ]

    def run(self, count: int, dice: Dice, tally: Tally) -> None:
        for _ in range(count):
            melee = Melee(self.fight, self.combat)
            end = melee.to_the_end(dice)
            tally[end.outcome] += 1
            tally["rounds", melee.rounds] += 1
            for n, side in enumerate(melee.sides):
                tally[n, "scars", sum(brawler.scars for brawler in side)] += 1
                tally[n, "dead", sum(brawler.number in end.dead for brawler in side)] += 1
                tally[n, "hurt", sum(brawler.hits > 0 for brawler in side)] += 1
            for weapon, hit in melee.landed:
                tally["weapon", weapon, "hits"] += 1
                tally["weapon", weapon, "significant"] += hit.severity == "significant"
                tally["weapon", weapon, "scars"] += hit.scar

    def findings(self, tally: Tally, runs: int) -> Findings:
        sides = []
        for n, won in enumerate(("won", "lost")):
            fighters = len(self.fight.side(n))
            figures = {
                "win_rate": rate(tally[won], runs),
                "mean_scars": mean(histogram(tally, n, "scars"), fighters),
                "death_rate": group_rate(histogram(tally, n, "dead"), fighters),
                "hurt_rate": group_rate(histogram(tally, n, "hurt"), fighters),
            }
            sides.append(FigureRow(self.names[n], figures))
        weapons = []
        for name in self.combat.weapons:
            if hits := tally["weapon", name, "hits"]:
                figures = {
                    "significant_rate": rate(tally["weapon", name, "significant"], hits),
                    "scar_rate": rate(tally["weapon", name, "scars"], hits),
                }
                weapons.append(FigureRow(name, figures, {"hits": hits}))
        rounds = histogram(tally, "rounds")
        figures = {"draw_rate": rate(tally["draw"], runs), "mean_rounds": mean(rounds)}
        return Findings(
            runs, figures, ("rounds fought", rounds), {"sides": sides, "weapons": weapons}
        )
