"""Markings, placed by finding the face, back and feet of whatever sprite they are given."""

from collections.abc import Callable, Iterable

Spot = tuple[int, int]
WHITE, DAPPLE, STRIPE = "*", "o", "="


class Anatomy:
    """A mount that faces right, in the letters of assets/sprites/horse.txt."""

    def __init__(self, grid: list[str]) -> None:
        self.letters = {
            (x, y): letter
            for y, row in enumerate(grid)
            for x, letter in enumerate(row)
            if letter != "."
        }
        self.length, self.large = len(grid[0]), len(grid) > 12
        self.hide = self.where("B")
        self.back = min(y for x, y in self.hide if 0.22 < x / self.length < 0.36)

    def where(self, letters: str) -> list[Spot]:
        return [spot for spot, letter in self.letters.items() if letter in letters]

    def blaze(self) -> list[Spot]:
        """The front of the face, from the muzzle up."""
        nose, chin = max(self.where("N") or self.where("Y"), key=lambda at: (at[0], -at[1]))
        reach, head_down = 3 + self.large, chin > self.back + 2
        face = [
            (x, y)
            for x, y in self.hide
            if x >= nose - reach
            and 0 <= chin - y < reach + head_down
            and ((x + 1, y) if head_down else (x, y - 1)) not in self.letters
        ]
        return sorted(face, key=lambda at: nose - at[0] + chin - at[1])[: 3 + self.large]

    def star(self) -> list[Spot]:
        return self.blaze()[: 2 + self.large][-1:]

    def socks(self) -> list[Spot]:
        feathers, reach = self.where("L"), 1 + self.large
        hooves = self.where("H") or feathers
        return feathers + [
            (x, y)
            for x, y in self.where("BD")
            if y > self.back + 2
            and any(abs(x - hx) <= reach and abs(y - hy) <= reach for hx, hy in hooves)
        ]

    def dapples(self) -> list[Spot]:
        return [
            (x, y)
            for x, y in self.hide
            if -1 <= y - self.back <= 3 + self.large
            and x < self.length * 0.72
            and (x + 2 * (y - self.back)) % (3 + self.large) == 0
        ]

    def stripe(self) -> list[Spot]:
        return [(x, y) for x, y in self.hide if y == self.back and x < self.length * 0.56]

    def blanket(self) -> list[Spot]:
        """White over the rump, with the coat showing through in spots."""
        return [
            (x, y)
            for x, y in self.hide
            if 0 <= (down := y - self.back) <= 2 + self.large
            and x + down // 2 <= self.length * 0.42
            and (down % 2 == 0 or (x + down // 2) % 3 != 1)
        ]


MARKINGS: dict[str, tuple[Callable[[Anatomy], list[Spot]], str]] = {
    "dapples": (Anatomy.dapples, DAPPLE),
    "blanket": (Anatomy.blanket, WHITE),
    "stripe": (Anatomy.stripe, STRIPE),
    "socks": (Anatomy.socks, WHITE),
    "blaze": (Anatomy.blaze, WHITE),
    "star": (Anatomy.star, WHITE),
}
"""In the order they are painted."""


def marked(grid: list[str], markings: Iterable[str]) -> list[str]:
    anatomy, worn = Anatomy(grid), set(markings)
    paint = {
        spot: letter
        for name, (find, letter) in MARKINGS.items()
        if name in worn
        for spot in find(anatomy)
    }
    return [
        "".join(paint.get((x, y), letter) for x, letter in enumerate(row))
        for y, row in enumerate(grid)
    ]
