"""Markings, patches and a rug, placed by finding the face, back and feet of a sprite."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from horsegame.engine.model.dice import Dice
from horsegame.ui.art.likeness import Colours, Likeness

Grid = list[str]
"""Rows of letters, one to a pixel. A dot is clear."""
Spot = tuple[int, int]
WHITE, DAPPLE, STRIPE, SPOT, PATCH = "*", "o", "=", "x", "#"
WHOLE_NECK = 12
"""On a shorter sprite, a white neck would cut the head off."""


class Patch(NamedTuple):
    """An oval, measured in lengths of the sprite from its tail and from the top of its back."""

    along: float
    down: float
    radius: float

    def covers(self, along: float, down: float) -> bool:
        return (along - self.along) ** 2 + ((down - self.down) * 0.6) ** 2 <= self.radius**2


class Pinto(NamedTuple):
    """The lie of one horse's patches."""

    body: tuple[Patch, ...]
    neck: bool
    face: bool


@lru_cache(maxsize=256)
def pinto_for(seed: str) -> Pinto:
    """One or two patches on the body, and perhaps a white neck or face."""
    dice = Dice(f"patches|{seed}")
    places = dice.pick([(0.22,), (0.3,), (0.22, 0.64), (0.32, 0.68), (0.6,)])
    body = tuple(
        Patch(along, down=dice.between(0, 16) / 100, radius=dice.between(8, 12) / 100)
        for along in places
    )
    neck, face = dice.pick([(True, False), (False, True), (True, True)])
    return Pinto(body, neck, face)


@lru_cache(maxsize=256)
def scatter(seed: str, size: int) -> frozenset[Spot]:
    """The pixels of spots so many across, over a field that is larger than any mount.

    No spot touches another, even at a corner, or they would run together into stripes.
    """
    taken: set[Spot] = set()
    corners = product(range(16 * size + 6), range(-4 * size - 3, 4 * size + 2))
    for x, y in Dice(f"spots|{seed}").dealt(corners):
        around = product(range(x - 1, x + size + 1), range(y - 1, y + size + 1))
        if taken.isdisjoint(around):
            taken.update(product(range(x, x + size), range(y, y + size)))
    return frozenset(taken)


class Anatomy:
    """A mount that faces right, in the letters of assets/sprites/horse.txt."""

    def __init__(self, grid: Grid) -> None:
        self.letters = {
            (x, y): letter
            for y, row in enumerate(grid)
            for x, letter in enumerate(row)
            if letter != "."
        }
        self.length = len(grid[0])
        self.extra = (self.length - 10) // 11 if len(grid) > 12 else 0
        """How many pixels further a marking reaches than on a small sprite."""
        self.hide = self.where("B")
        barrel = self.where("BPR" + STRIPE)
        self.back = min(y for x, y in barrel if 0.22 < x / self.length < 0.36)
        """The height of its back, behind the saddle."""
        self.nose = max(self.where("N") or self.where("Y") or self.hide, key=_foremost)

    def where(self, letters: str) -> list[Spot]:
        """The pixels that have any of these letters."""
        return [spot for spot, letter in self.letters.items() if letter in letters]

    def head(self) -> list[Spot]:
        """The coat within a head's length of the muzzle."""
        nose, chin = self.nose
        reach = max(2, self.length * 0.2)
        return [(x, y) for x, y in self.hide if nose - x <= reach and -1 <= chin - y <= reach]

    def neck(self) -> list[Spot]:
        """The coat between the shoulder and the head."""
        head = self.head()
        return [
            (x, y)
            for x, y in self.hide
            if (x, y) not in head and x > self.length / 2 and y <= self.back
        ]

    def blaze(self) -> list[Spot]:
        """The front of the face, from the muzzle up."""
        nose, chin = self.nose
        reach = 3 + self.extra if self.length > 12 else 2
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

    def socks(self, pair: str) -> list[Spot]:
        """Any feathers, and the legs just above the hooves: the fore, the hind or both."""
        feathers = self.where("L")
        reach = 1 + self.extra
        hooves = self.where("H") or feathers
        legs = feathers + [
            (x, y)
            for x, y in self.where("BD")
            if y > self.back + 2 + self.extra
            and any(abs(x - hx) <= reach and abs(y - hy) <= reach for hx, hy in hooves)
        ]
        hind = [(x, y) for x, y in legs if x < self.length * 0.45]
        fore = [spot for spot in legs if spot not in hind]
        return {"fore": fore, "hind": hind}.get(pair) or legs

    def spots(self, seed: str) -> list[Spot]:
        """Spots over the body and the neck. They are placed from the back, and so bob with it."""
        field = scatter(seed, 2 if self.extra > 1 else 1)
        head = self.head()
        return [
            (x, y)
            for x, y in self.hide
            if (x, y - self.back) in field
            and y - self.back <= self.length // 5
            and (x, y) not in head
        ]

    def stripe(self) -> list[Spot]:
        """A line along the back."""
        return [(x, y) for x, y in self.hide if y == self.back and x < self.length * 0.56]

    def rump(self) -> list[Spot]:
        """The top of the quarters, where a blanket lies."""
        return [
            (x, y)
            for x, y in self.hide
            if 0 <= y - self.back <= 2 + 3 * self.extra // 2
            and x + (y - self.back) // 2 <= self.length * 0.42
        ]

    def patches(self, pinto: Pinto) -> list[Spot]:
        white = [
            (x, y)
            for x, y in self.hide
            if y >= self.back
            and any(
                patch.covers((x + 0.5) / self.length, (y - self.back) / self.length)
                for patch in pinto.body
            )
        ]
        if pinto.neck and self.length >= WHOLE_NECK:
            white += self.neck()
        return white

    def rug(self, colours: Colours) -> dict[Spot, str]:
        """The letters of a cloth over the middle of the back, in its pattern."""
        left = round(self.length * 0.33)
        scale = 2 if self.extra > 1 else 1
        width, depth = ((3, 3), (5, 4), (6, 6))[self.extra]
        return {
            (x, y): colours.letter_at((x - left) // scale, (y - self.back) // scale)
            for x, y in self.where("BDRY" + STRIPE)
            if 0 <= x - left < width and 0 <= y - self.back < min(depth, self.length // 5)
        }


def _foremost(spot: Spot) -> tuple[int, int]:
    x, y = spot
    return x, -y


def _painted_over(grid: Grid, paint: dict[Spot, str]) -> Grid:
    return [
        "".join(paint.get((x, y), letter) for x, letter in enumerate(row))
        for y, row in enumerate(grid)
    ]


def with_points(grid: Grid, likeness: Likeness) -> Grid:
    """The grid with the markings of a mount's face, legs and spine, which grow with its shape."""
    anatomy = Anatomy(grid)
    seed, worn = likeness.seed, likeness.markings
    paint: dict[Spot, str] = {}
    if likeness.patches is not None and pinto_for(seed).face:
        paint |= dict.fromkeys(anatomy.blaze(), PATCH)
    if "stripe" in worn:
        paint |= dict.fromkeys(anatomy.stripe(), STRIPE)
    if "socks" in worn:
        pair = Dice(f"socks|{seed}").pick(("fore", "hind", "both"))
        paint |= dict.fromkeys(anatomy.socks(pair), WHITE)
    if "blaze" in worn:
        paint |= dict.fromkeys(anatomy.blaze(), WHITE)
    if "star" in worn:
        paint |= dict.fromkeys(anatomy.star(), WHITE)
    return _painted_over(grid, paint)


def with_pattern(grid: Grid, likeness: Likeness, rugged: bool) -> Grid:
    """The grid with a mount's spots, patches and any rug, which are drawn at the size shown."""
    anatomy = Anatomy(grid)
    seed, worn = likeness.seed, likeness.markings
    paint: dict[Spot, str] = {}
    if "dapples" in worn:
        paint |= dict.fromkeys(anatomy.spots(f"dapples|{seed}"), DAPPLE)
    if likeness.patches is not None:
        paint |= dict.fromkeys(anatomy.patches(pinto_for(seed)), PATCH)
    if likeness.spots is not None:
        paint |= dict.fromkeys(anatomy.spots(seed), SPOT)
    if "blanket" in worn:
        white = set(anatomy.rump())
        if anatomy.extra:  # There is room for the coat to show through.
            white -= set(anatomy.spots(seed))
        paint |= dict.fromkeys(white, WHITE)
    if rugged and likeness.colours:
        paint |= anatomy.rug(likeness.colours)
    return _painted_over(grid, paint)


def marked_head(grid: Grid, likeness: Likeness) -> Grid:
    """A head from assets/sprites/heads.txt, with a mount's own letters for those that vary."""
    seed, worn = likeness.seed, likeness.markings
    pinto = pinto_for(seed) if likeness.patches is not None else Pinto((), False, False)
    face = PATCH if pinto.face else "B"
    if "blaze" in worn:
        face = WHITE
    swaps = {"b": face, "s": WHITE if "star" in worn else face, "n": PATCH if pinto.neck else "B"}
    speckle = DAPPLE if "dapples" in worn and not pinto.neck else ""
    if likeness.spots is not None:
        speckle = SPOT
    rug_top = next(y for y, row in enumerate(grid) if "r" in row)

    def letter_at(letter: str, x: int, y: int) -> str:
        if letter in "rh" and not likeness.colours:
            letter = "n" if letter == "r" else "B"
        if letter == "r" and likeness.colours:
            return likeness.colours.letter_at(x, y - rug_top)
        if letter == "n" and speckle and (x, y - rug_top) in scatter(seed, 1):
            return speckle
        return swaps.get(letter, letter)

    return [
        "".join(letter_at(letter, x, y) for x, letter in enumerate(row))
        for y, row in enumerate(grid)
    ]
