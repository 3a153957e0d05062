"""What things are worth to a stable as it stands, in coins. Rough, and the bots' whole outlook."""

from math import sqrt

from horsegame.engine.horse import ATTRIBUTES
from horsegame.engine.perks.rules import Effect, Perk, Trait
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.view import View
from horsegame.engine.views.world import Option, Question
from horsegame.engine.world.rules import Change

HORIZON, FULL_STABLE = 16, 6
A_HORSE_A_WEEK: dict[Effect, float] = {
    "need": 13, "prize": 0.6, "renown": 30, "loss": -6, "strain": -5, "consolation": 0.3,
    "second-chance": 3, "lesson": 5, "movement": 12, "dexterity": 3, "constitution": 1.2,
    "purse": 0.15, "recovery": 0.3, "rest": 1.5, "comfort": 4, "feed": -0.4, "nursing": -0.01,
    "training": 4, "foal": 2, "debut": -1, "lifespan": 1, "upkeep": -0.1,
}  # fmt: skip
A_STABLE_A_WEEK: dict[Effect, float] = {
    "income": 1, "fame": 60, "price": -0.3, "toll": -0.14, "hiding": -0.02, "rivals": -12,
}  # fmt: skip


def weeks_left(view: View) -> int:
    return min(HORIZON, view.last_turn - view.turn) if view.last_turn else HORIZON


def best_of(mount: Mount) -> int:
    return max(mount.razzledazzle, mount.gumption, mount.moxie)


def a_coin(view: View) -> float:
    """A coin is worth more than its score while it could still buy a horse that is wanted."""
    wanted = max(0, FULL_STABLE - len(view.horses)) * 250 - max(0, view.balance)
    return 1 + max(0, min(1, wanted / 500)) * max(0, weeks_left(view) - 5) / 5


def a_renown(view: View) -> int:
    return view.rules.score.renown_points * view.rules.score.cash_divisor


def _size(perk: Perk) -> float:
    """Its usual amount, supposing that a condition holds about a third of the time."""
    if perk.each and perk.most:
        return perk.most / 2 * (1 if perk.by > 0 else -1)
    return perk.by / 3 if perk.when and not perk.each else perk.by


def a_week_of(trait: Trait, horses: int) -> float:
    return sum(
        _size(perk)
        * (A_HORSE_A_WEEK.get(perk.effect, 0) * horses + A_STABLE_A_WEEK.get(perk.effect, 0))
        for perk in trait.perks
    )


def a_week_from(mount: Mount) -> float:
    return 0.62 * best_of(mount) ** 2 * min(1, (mount.spirit + 1) / 6)


def _spirit(mount: Mount, by: int) -> float:
    after = max(1, min(mount.max_spirit, mount.spirit + by))
    return 75 * (sqrt(after) - sqrt(mount.spirit))


def _worth(change: Change, mount: Mount, view: View) -> float:
    rules, weeks, (kind, of, by) = view.rules, weeks_left(view) + 1, change
    horses, coin, lasting = len(view.horses), a_coin(view), min(1, weeks / 6)
    newcomer = 230 + (85 if horses < FULL_STABLE else -15) * weeks
    match kind:
        case "coins":
            return by * (1 + view.league) * coin
        case "renown":
            return by * a_renown(view)
        case "spirit" | "morale":
            return lasting * sum(
                _spirit(m, by) for m in (view.horses if kind == "morale" else [mount])
            )
        case "best" | "razzledazzle" | "gumption" | "moxie":
            now = best_of(mount) if kind == "best" else mount[kind]
            gain = max(0, min(by, rules.advancement.highest - now)) if by > 0 else by
            return gain * (40 * (now >= 10) + weeks * (13 if now == best_of(mount) else 4))
        case "movement" | "constitution":
            return by * A_HORSE_A_WEEK[kind] * weeks * (3 if mount.races_won else 1)
        case "heart" | "lesson":
            return by * weeks * (2.5 if kind == "heart" else 1.5)
        case "quirk" if of in rules.quirks and of not in mount.quirks:
            return a_week_of(rules.quirks[of], 1) * weeks
        case "cure" if mount.quirks:
            return -a_week_of(rules.quirks[mount.quirks[-1]], 1) * weeks
        case "away":
            return -a_week_from(mount) * (1 + coin) / 2 + lasting * _spirit(
                mount, rules.spirit.rest
            )
        case "sell":
            keeping = mount.points * rules.score.cash_divisor + a_week_from(mount) * weeks * 0.7
            return mount.worth * by / 100 * coin - keeping
        case "gift":
            return newcomer
        case "boon":
            return a_week_of(rules.boons[of], horses) * min(by, weeks)
        case "later" if by < weeks:
            choices = rules.happenings[of].choices
            return max(
                sum(
                    _worth(each, mount, view)
                    for each in c.then
                    if each.kind not in ("later", "coins")
                )
                * (0.6 if c.otherwise else 1)
                + sum(each.by for each in c.then if each.kind == "coins")
                * (1 + view.league)
                * (0.6 if c.otherwise else 1)
                for c in choices
            )
        case "points":
            place = [row.id for row in view.table].index("")
            return -by * (14 if place in (1, 2) else 4)
    return {
        "scar": -2 * weeks,
        "gear": 8 * by,
        "grudge": -weeks * by,
        "hand": 4 * weeks * (len(view.hands) - 1),
        "reveal": 20 * (not mount.legs),
    }.get(kind, 0)


def worth_of_option(option: Option, question: Question, view: View) -> float:
    well, badly = (
        sum(_worth(change, question.mount, view) for change in changes)
        for changes in (option.choice.then, option.choice.otherwise)
    )
    return option.chance * well + (1 - option.chance) * badly


def best_option(question: Question, view: View) -> int:
    open_ones = [n for n, option in enumerate(question.options) if not option.closed]
    return max(open_ones, key=lambda n: worth_of_option(question.options[n], question, view))


def promise(mount: Mount, view: View) -> float:
    """Prizes grow with the square of an attribute, and the best one is used most."""
    best, second, _ = sorted((mount[attribute] for attribute in ATTRIBUTES), reverse=True)
    quirks = sum(a_week_of(view.rules.quirks[name], 1) for name in mount.quirks)
    ageing = view.rules.ageing
    years = max(0, mount.age + 2 - ageing.declines) if ageing and not view.last_turn else 0
    return best**2 + second**2 / 3 + 3 * mount.max_spirit + 2 * quirks - 30 * years
