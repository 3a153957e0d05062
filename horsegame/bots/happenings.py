"""How a bot answers a happening: by what each outcome is worth to the stable as it stands."""

from math import fsum, sqrt

from horsegame.bots.valuation import (
    A_HORSE_A_WEEK,
    FULL_STABLE,
    a_coin,
    a_renown,
    a_week_of,
    best_of,
    weeks_left,
)
from horsegame.engine.model.rules.world import Change, Choice
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.world import Option, Question

SMALL_CHANGE_A_WEEK = {"heart": 2.5, "lesson": 1.5, "scar": -2, "grudge": -1}


def a_week_from(mount: Mount) -> float:
    return 0.62 * best_of(mount) ** 2 * min(1, (mount.spirit + 1) / 6)


def _spirit(mount: Mount, by: int, weeks: int) -> float:
    after = max(1, min(mount.max_spirit, mount.spirit + by))
    return min(1, weeks / 6) * 75 * (sqrt(after) - sqrt(mount.spirit))


def _to_the_horse(change: Change, mount: Mount, view: View) -> float | None:
    """What a change to one horse is worth, or None if it is a change to the stable."""
    rules = view.rules
    weeks = weeks_left(view) + 1
    kind, of, by = change
    match kind:
        case "spirit":
            return _spirit(mount, by, weeks)
        case "best" | "razzledazzle" | "gumption" | "moxie":
            now = best_of(mount) if kind == "best" else mount[kind]
            gain = max(0, min(by, rules.advancement.highest - now)) if by > 0 else by
            a_point = weeks * (13 if now == best_of(mount) else 4)
            if now >= 10:
                a_point += 40
            return gain * a_point
        case "movement" | "constitution":
            return by * A_HORSE_A_WEEK[kind] * weeks * (3 if mount.races_won else 1)
        case "quirk" if of in rules.quirks and of not in mount.quirks:
            return a_week_of(rules.quirks[of], 1) * weeks
        case "cure" if mount.quirks:
            return -a_week_of(rules.quirks[mount.quirks[-1]], 1) * weeks
        case "reveal":
            return 0 if mount.legs else 20
        case "away":
            rest = _spirit(mount, rules.spirit.rest, weeks)
            return rest - a_week_from(mount) * (1 + a_coin(view)) / 2
        case "sell":
            keeping = mount.points * rules.score.cash_divisor + a_week_from(mount) * weeks * 0.7
            return mount.worth * by / 100 * a_coin(view) - keeping
    return None


def _to_the_stable(change: Change, view: View) -> float:
    weeks = weeks_left(view) + 1
    horses = len(view.horses)
    kind, of, by = change
    match kind:
        case "coins":
            return by * (1 + view.world.league) * a_coin(view)
        case "renown":
            return by * a_renown(view)
        case "morale":
            return fsum(_spirit(mount, by, weeks) for mount in view.horses)
        case "gift":
            return 230 + (85 if horses < FULL_STABLE else -15) * weeks
        case "boon":
            return a_week_of(view.rules.boons[of], horses) * min(by, weeks)
        case "points":
            return -by * (14 if view.world.place in (2, 3) else 4)
        case "gear":
            return 8 * by
        case "hand":
            return 4 * weeks * (len(view.hands) - 1)
    return SMALL_CHANGE_A_WEEK.get(kind, 0) * by * weeks


def _worth(change: Change, mount: Mount, view: View) -> float:
    if change.kind == "later":
        if change.by > weeks_left(view):
            return 0
        sequel = view.rules.happenings[change.of]
        return max(_some_day(choice, mount, view) for choice in sequel.choices)
    worth = _to_the_horse(change, mount, view)
    return _to_the_stable(change, view) if worth is None else worth


def _some_day(choice: Choice, mount: Mount, view: View) -> float:
    """What a choice in a later happening is worth.

    By then a coin will be just a coin, and a gamble is worth less than it promises.
    """
    coins = sum(each.by for each in choice.then if each.kind == "coins") * (1 + view.world.league)
    rest = fsum(_worth(c, mount, view) for c in choice.then if c.kind not in ("later", "coins"))
    return (coins + rest) * (0.6 if choice.otherwise else 1)


def worth_of_option(option: Option, question: Question, view: View) -> float:
    if not question.mount or question.draft:
        return 0  # These bots cannot judge a draft, and so take its first card.
    well = fsum(_worth(change, question.mount, view) for change in option.choice.then)
    badly = fsum(_worth(change, question.mount, view) for change in option.choice.otherwise)
    return option.chance * well + (1 - option.chance) * badly


def best_option(question: Question, view: View) -> int:
    open_ones = [n for n, option in enumerate(question.options) if not option.closed]
    return max(open_ones, key=lambda n: worth_of_option(question.options[n], question, view))
