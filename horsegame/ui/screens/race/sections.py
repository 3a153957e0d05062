"""A course in plain words: what each section does, and whom it suits."""

from typing import NamedTuple

from rich.text import Text

from horsegame.engine.model.race import Racer
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.track import AVERAGE_CONSTITUTION, Stretch
from horsegame.ui.text_style import BAD

TIMES = {2: "twice", 3: "three times"}


def in_plain_words(stretch: Stretch) -> str:
    """Describe a section from what its terrain does, so that house rules are told as plainly."""
    terrain = stretch.terrain
    dice = terrain.sprint_dice
    tires = terrain.sprint_tires
    effects = {
        "The climb may tire you.": terrain.climb,
        "Thorns may drag the leader back.": terrain.snag,
        "A shortcut gains a zone, or loses one.": terrain.shortcut is not None,
        "Narrow: the slow may be shoved back.": terrain.width,
        "Jump it: safer eased, riskier sprinting.": terrain.jump and terrain.jump_care,
        "A bad jump slows you.": terrain.jump and not terrain.jump_care,
        "Stamina tells.": terrain.heavy,
        f"Tiredness counts {_times(terrain.drag)} over.": terrain.drag > 1,
        "Tiredness does not slow you.": not terrain.drag,
        "A headwind, worst for those in front.": terrain.wind,
        "Nobody can sprint.": not dice,
        f"A sprint counts {_times(dice)}.": dice > 1,
        "A sprint does not tire.": dice and not tires,
        f"A sprint tires {_times(tires)}.": dice and tires > 1,
        "Easing is free, and twice as restful.": terrain.breather and stretch.racing.ease,
    }
    return " ".join(words for words, holds in effects.items() if holds)


def _times(count: int) -> str:
    return TIMES.get(count, f"{count} times")


def lurking(stretch: Stretch) -> str:
    """The name of whatever lies in wait in a section, unless it is only an omen."""
    ambush = stretch.racing.ambushes[stretch.ambush] if stretch.ambush else None
    return ambush.name if ambush and ambush.kind != "omen" else ""


def described(*laps: Stretch) -> Text:
    """Describe one section, with whatever lies in wait on any of these laps."""
    danger = " and ".join(dict.fromkeys(filter(None, map(lurking, laps))))
    if not danger:
        return Text(in_plain_words(laps[0]) or "Plain going.")
    words = f" {in_plain_words(laps[0])}".rstrip()
    return Text.assemble((f"{danger[:1].upper()}{danger[1:]}!", BAD), words)


class Reason(NamedTuple):
    weight: int
    """Over 0 if it is in the mount's favour."""
    words: str
    exact: bool = False
    """Whether the weight is what goes on the total."""


def suiting(racer: Racer, stretch: Stretch, rules: Rules, loves: str, tried: bool) -> list[Reason]:
    """What is for a mount here and what is against it, the weightiest first."""
    terrain = stretch.terrain
    reasons = []

    def weigh(weight: int, quality: str, exact: bool = False) -> None:
        if weight:
            reasons.append(Reason(weight, f"{'good' if weight > 0 else 'poor'} {quality}", exact))

    edge = racer.knacks.sections.get(stretch.kind, 0)
    if loves == stretch.kind and edge > 0:
        reasons.append(Reason(edge, "loved ground", True))
    elif rules.racecraft:
        weigh(edge, rules.racecraft.sections.get(stretch.kind, "ground"), True)
    checked = terrain.climb or terrain.snag or terrain.jump or terrain.width or terrain.heavy
    if tried and (checked or terrain.shortcut is not None):
        weigh(int((racer.legs.constitution - AVERAGE_CONSTITUTION) / 2), "stamina")
    if tried and (terrain.sprint_dice > 1 or (terrain.sprint_dice and not terrain.sprint_tires)):
        usual = rules.racing.sprint_die(rules.species[rules.market.usual].dexterity)
        weigh((rules.racing.sprint_die(racer.legs.dexterity) - usual) // 2, "sprinting")
    if terrain.drag > 1 and racer.exhaustion:
        reasons.append(Reason(-racer.exhaustion * terrain.drag, "tired legs", True))
    return sorted(reasons, key=lambda reason: -abs(reason.weight))
