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
        self.length = len(grid[0])
        self.extra = 1 if len(grid) > 12 else 0
        """A large sprite's markings reach one pixel further."""
        self.hide = self.where("B")
        self.back = min(y for x, y in self.hide if 0.22 < x / self.length < 0.36)
        """The height of its back, behind the saddle."""

    def where(self, letters: str) -> list[Spot]:
        """The pixels that have any of these letters."""
        return [spot for spot, letter in self.letters.items() if letter in letters]

    def blaze(self) -> list[Spot]:
        """The front of the face, from the muzzle up."""
        muzzle = self.where("N") or self.where("Y")
        nose, chin = max(muzzle, key=lambda at: (at[0], -at[1]))
        reach = 3 + self.extra
        head_down = chin > self.back + 2
        tall = reach + 1 if head_down else reach
        face = []
        for x, y in self.hide:
            # The face looks forward when the head is down, and otherwise up.
            outside = (x + 1, y) if head_down else (x, y - 1)
            if x >= nose - reach and 0 <= chin - y < tall and outside not in self.letters:
                face.append((x, y))
        return sorted(face, key=lambda at: nose - at[0] + chin - at[1])[:reach]

    def star(self) -> list[Spot]:
        """One pixel, part of the way up the blaze."""
        return self.blaze()[: 2 + self.extra][-1:]

    def socks(self) -> list[Spot]:
        """Any feathers, and the legs just above the hooves."""
        feathers = self.where("L")
        reach = 1 + self.extra
        hooves = self.where("H") or feathers
        return feathers + [
            (x, y)
            for x, y in self.where("BD")
            if y > self.back + 2
            and any(abs(x - hx) <= reach and abs(y - hy) <= reach for hx, hy in hooves)
        ]

    def dapples(self) -> list[Spot]:
        """Spots in slanting rows, over the body."""
        return [
            (x, y)
            for x, y in self.hide
            if -1 <= y - self.back <= 3 + self.extra
            and x < self.length * 0.72
            and (x + 2 * (y - self.back)) % (3 + self.extra) == 0
        ]

    def stripe(self) -> list[Spot]:
        """A line along the back."""
        return [(x, y) for x, y in self.hide if y == self.back and x < self.length * 0.56]

    def blanket(self) -> list[Spot]:
        """White over the rump, with the coat showing through in spots."""
        white = []
        for x, y in self.hide:
            down = y - self.back
            along = x + down // 2
            on_the_rump = 0 <= down <= 2 + self.extra and along <= self.length * 0.42
            showing_through = down % 2 == 1 and along % 3 == 1
            if on_the_rump and not showing_through:
                white.append((x, y))
        return white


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
    """The grid with the letters of these markings in place of its own."""
    anatomy = Anatomy(grid)
    worn = set(markings)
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
