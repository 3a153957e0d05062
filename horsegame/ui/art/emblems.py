"""The emblems of the sports, from assets/emblems.toml."""

from functools import cache

from attrs import frozen
from rich.text import Text

from horsegame.ui.assets import toml_asset

HALF_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


@frozen
class Emblem:
    symbol: str
    ink: str
    picture: tuple[str, ...]
    """Three rows of half blocks, in the one colour so that the light theme can darken it."""

    @property
    def mark(self) -> Text:
        """The emblem in one cell."""
        return Text.assemble((self.symbol, self.ink))


@cache
def emblem_of(sport: str | None) -> Emblem:
    """The emblem of a sport or, given none, of the rare moves."""
    emblems = toml_asset("emblems")
    drawn = emblems.get(sport or "rare", emblems["any-other"])
    pixels = drawn["picture"].split()
    picture = tuple(
        "".join(HALF_BLOCKS[upper + lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(pixels[::2], pixels[1::2], strict=True)
    )
    return Emblem(drawn["mark"], drawn["ink"], picture)


@cache
def ascii_marks() -> dict[str, str]:
    """The letter that stands for each mark on a terminal that has only ASCII."""
    return {each["mark"]: each["ascii"] for each in toml_asset("emblems").values()}
