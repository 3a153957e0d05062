"""Plurals, ordinals and ids as words."""

from collections.abc import Sequence

ON_A_HORSE = {"arms": "forelegs", "legs": "hind legs"}
RACING_STATS = {"movement": "Speed", "dexterity": "Sprint", "constitution": "Stamina"}
"""By their keys in files, which are the tabletop rules' names for them."""


def stat_name(stat: str) -> str:
    return RACING_STATS.get(stat, stat.title())


def counted(count: int, thing: str) -> str:
    plural = "es" if thing.endswith("x") else "s"
    return f"{count:,} {thing}{plural * (count != 1)}"


def listed(things: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def ordinal(number: int) -> str:
    teen = 10 < number % 100 < 14
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def spaced(slug: str) -> str:
    return slug.replace("-", " ")


def so_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times) or counted(times, "time")
