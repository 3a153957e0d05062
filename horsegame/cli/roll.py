"""`horsegame roll`: a thing for use at a table, in the tabletop rules' own words."""

from argparse import Namespace
from collections.abc import Callable
from typing import Any

from horsegame.campaign import seed_from
from horsegame.cli.output import report, write_utf8
from horsegame.content.converter import unstructure
from horsegame.content.rulesets import load_rules
from horsegame.content.writing import course_text, fight_text, map_text
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Horse
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted, spaced
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.stable.generation import generate, is_exceptional
from horsegame.engine.stable.prices import price_of
from horsegame.tabletop import rolls

Rolled = tuple[dict[str, Any], str]
"""A rolled thing, as JSON and as text."""


def _money(coins: int, rules: Rules) -> str:
    return f"{coins / rules.market.coins_per_gold:,.0f}g ({coins:,}c)"


def _mount(horse: Horse, rules: Rules) -> Rolled:
    legs = horse.legs
    kind = rules.species[horse.species]
    die = rules.racing.sprint_die(legs.dexterity)
    value = price_of(horse.species, legs, rules)
    exceptional = is_exceptional(legs, horse.species, rules)
    data: dict[str, Any] = {
        "name": horse.name,
        "species": horse.species,
        "type": horse.type,
        "colour": horse.colour,
        "exceptional": exceptional,
        **{str(stat): legs[stat] for stat in LEG_STATS},
        "sprint_die": die,
        "hit_points": legs.hit_points,
        "armour": kind.armour,
        **{str(attribute): horse[attribute] for attribute in ATTRIBUTES},
        "spirit": horse.spirit,
        "value": value,
        "mount": f"{legs}:{horse.species}+{legs.hit_points}hp",
    }
    attack = rules.racing.moves[kind.attack] if kind.attack else None
    lines = (
        f"{horse.name}: {'exceptional' if exceptional else 'plain'} {horse.colour} "
        f"{spaced(horse.type) or kind.name}, worth {_money(value, rules)}",
        f"  Movement {legs.movement}, Dexterity {legs.dexterity} "
        f"({f'sprint d{die}' if die else 'no sprint'}), Constitution {legs.constitution}",
        f"  {counted(legs.hit_points, 'hit point')}, armour {kind.armour}"
        + (f", {attack.name.lower()} {attack.damage or ''}".rstrip() if attack else ""),
        "  " + ", ".join(f"{key.title()} {data[key]}" for key in (*ATTRIBUTES, "spirit")),
        f"  To ride it: --rider NAME={data['mount']}",
    )
    return data, "\n".join(lines)


def _horse(rules: Rules, dice: Dice) -> Rolled:
    return _mount(generate("rolled", rules.market.usual, rules, dice), rules)


def _dealer(rules: Rules, dice: Dice) -> Rolled:
    dealer, offers = rolls.roll_dealer(rules, dice)
    mounts = []
    paragraphs = [f"A {spaced(dealer)} dealer, with {counted(len(offers), 'mount')}"]
    for offer in offers:
        data, text = _mount(offer.horse, rules)
        mounts.append(data | {"price": offer.price, "recognised": offer.horse.revealed})
        if not data["exceptional"]:
            asks = "asks"
        elif offer.horse.revealed:
            asks = "knows what it is, and asks"
        else:
            asks = "takes it for plain, and asks"
        paragraphs.append(f"{text}\n  The dealer {asks} {_money(offer.price, rules)}.")
    return {"dealer": dealer, "mounts": mounts}, "\n\n".join(paragraphs)


def _file(thing: object, text: str) -> Rolled:
    return {**unstructure(thing), "file": text + "\n"}, text


def _course(rules: Rules, dice: Dice) -> Rolled:
    course = rolls.roll_course(rules, dice)
    return _file(course, course_text(course, rules.racing))


def _dungeon(rules: Rules, dice: Dice) -> Rolled:
    dungeon = rolls.roll_dungeon(rules, dice)
    return _file(dungeon, map_text(dungeon, combat_in(rules)))


def _encounter(rules: Rules, dice: Dice) -> Rolled:
    fight = rolls.roll_encounter(rules, dice)
    return _file(fight, fight_text(fight, combat_in(rules)))


THINGS: dict[str, Callable[[Rules, Dice], Rolled]] = {
    "horse": _horse,
    "dealer": _dealer,
    "course": _course,
    "dungeon": _dungeon,
    "encounter": _encounter,
}


def roll(args: Namespace) -> None:
    """Roll a horse, a dealer, a course, a dungeon or an encounter, for use at a table."""
    rules = load_rules(args.rules)
    seed = seed_from(args.seed)
    data, text = THINGS[args.thing](rules, Dice(f"{seed}|roll|{args.thing}"))
    write_utf8()
    report(
        args,
        {"kind": args.thing, "seed": seed, "rules": rules.name, **data},
        f"# Rolled with seed {seed}, under {rules.name} rules.",
        text,
    )
