"""`lab wounds` and `lab fight`: the NineTenths author's ten thousand fights."""

from collections import Counter

from horsegame.content.shapes import one_of, slug
from horsegame.content.troops import Side
from horsegame.engine.dice import Dice
from horsegame.engine.records import record
from horsegame.engine.skirmish.cards import read_card
from horsegame.engine.skirmish.melee import Melee
from horsegame.engine.skirmish.record import DECK, Fight
from horsegame.engine.skirmish.rules import Combat
from horsegame.engine.skirmish.troops import muster


@record
class SideResult:
    win_rate: float
    mean_scars: float
    """For each fighter, as are the two below."""
    death_rate: float
    hurt_rate: float


@record
class FightResult:
    draw_rate: float
    mean_rounds: float
    sides: list[SideResult]


def wounds_experiment(weapon: str, combat: Combat, runs: int, seed: str) -> dict[str, float]:
    one_of(slug(weapon), combat.weapons, ("weapon",))
    dice, seen = Dice(f"{seed}|wounds"), Counter[str]()
    for _ in range(runs):
        hit = read_card(dice.pick(DECK), combat.weapons[slug(weapon)], None, combat, dice)
        seen.update({"significant": hit.severity == "significant", "scar": hit.scar, hit.place: 1})
    return {f"{name}_rate": count / runs for name, count in seen.items()}


def fight_experiment(sides: list[Side], combat: Combat, runs: int, seed: str) -> FightResult:
    first, second = (muster(side, combat) for side in sides)
    fight, dice, seen = Fight(first + second, len(first)), Dice(f"{seed}|fight"), Counter[object]()
    for _ in range(runs):
        melee = Melee(fight, combat)
        end = melee.to_the_end(dice)
        seen.update({end.outcome: 1, "rounds": melee.rounds})
        for n, side in enumerate(melee.sides):
            for brawler in side:
                seen[n, "scars"] += brawler.scars
                seen[n, "dead"] += brawler.number in end.dead
                seen[n, "hurt"] += brawler.hits > 0
    results = [
        SideResult(
            seen[won] / runs,
            *(seen[n, what] / runs / len(side) for what in ("scars", "dead", "hurt")),
        )
        for n, (side, won) in enumerate(((first, "won"), (second, "lost")))
    ]
    return FightResult(seen["draw"] / runs, seen["rounds"] / runs, results)
