"""Plurals, ordinals and ids as words."""

from collections.abc import Sequence

ON_A_HORSE = {"arms": "forelegs", "legs": "hind legs"}
RACING_STATS = {"movement": "Speed", "dexterity": "Sprint", "constitution": "Stamina"}
"""By their keys in files, which are the tabletop rules' names for them."""


def stat_name(stat: str) -> str:
    """A stat as the screens call it."""
    return RACING_STATS.get(stat, stat.title())


def counted(count: int, thing: str) -> str:
    """A number and its noun, as in `1 week` or `2 foxes`."""
    if count == 1:
        return f"1 {thing}"
    plural = "es" if thing.endswith("x") else "s"
    return f"{count:,} {thing}{plural}"


def listed(things: Sequence[str]) -> str:
    """Things as a sentence lists them, as in `hay, oats and a carrot`."""
    if not things:
        return ""
    all_but_last = ", ".join(things[:-1])
    return " and ".join(part for part in (all_but_last, things[-1]) if part)


def ordinal(number: int) -> str:
    """A place, as in `1st`, `12th` or `22nd`."""
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def spaced(slug: str) -> str:
    """An id as words."""
    return slug.replace("-", " ")


def so_often(times: int) -> str:
    """A number of times, as in `once`, `twice` or `3 times`."""
    return {1: "once", 2: "twice"}.get(times) or counted(times, "time")


def rolled(roll: int, need: int) -> str:
    """Say how a roll stood to the highest that succeeds, as in "rolled 19, over 17"."""
    return f"rolled {roll}, {'within' if roll <= need else 'over'} {need}"
