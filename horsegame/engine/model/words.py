"""Plurals, ordinals and ids as words."""

ON_A_HORSE = {"arms": "forelegs", "legs": "hind legs"}


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}" if count == 1 else f"{count:,} {thing}s"


def ordinal(number: int) -> str:
    teen = 10 < number % 100 < 14
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def spaced(slug: str) -> str:
    return slug.replace("-", " ")
