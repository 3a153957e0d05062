"""How light or dark each lane is made, so that its runner stands out from it.

The ground gives way and the coat never does, so a horse is the same colour here as at home. They
differ in lightness, which a colour-blind player sees as well as anybody.
"""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache

from horsegame.ui.art.canvas import Colour, brightness, mix
from horsegame.ui.art.likeness import Likeness
from horsegame.ui.art.turf import Wash

APART = 27
"""How far a coat is kept from its ground, on a scale of lightness from 0 to 100."""
NEXT_LANE = 5
"""And one lane from the next."""
SNOWY = 0.8
SHADOW_ON_SNOW = 0x143C84
"""Ground as bright as that is shaded blue, since its own hue would only give grey."""
EYES = ((0.11, 0.83, 0.06), (0.27, 0.67, 0.06))
"""How much red, green and blue count towards lightness without red cones, and without green."""


@lru_cache(maxsize=4096)
def _lightness(colour: Colour) -> tuple[float, ...]:
    """A colour's lightness to each kind of eye. To normal sight it lies between the two."""
    light = [((colour >> shift & 255) / 255) ** 2.2 for shift in (16, 8, 0)]
    sums = (sum(part * weight for part, weight in zip(light, eye, strict=True)) for eye in EYES)
    return tuple(max(0, 116 * total ** (1 / 3) - 16) for total in sums)


def _contrast(one: Colour, other: Colour) -> float:
    """The difference in lightness between two colours, to whoever sees the least of it."""
    return min(abs(a - b) for a, b in zip(_lightness(one), _lightness(other), strict=True))


def _relit(colour: Colour, light: float) -> Colour:
    """The same hue at another lightness, so that grass stays green and sand stays sandy."""
    hue, _, saturation = rgb_to_hls(*((colour >> shift & 255) / 255 for shift in (16, 8, 0)))
    parts = hls_to_rgb(hue, light, min(1, saturation * 1.7))
    red, green, blue = (round(255 * part) for part in parts)
    return red << 16 | green << 8 | blue


@lru_cache(maxsize=64)
def footings(ground: Colour, runners: tuple[Likeness, ...]) -> list[Wash]:
    """The wash for each runner's lane, from the rail down."""
    deep = SHADOW_ON_SNOW if brightness(ground) > SNOWY else _relit(ground, 0.12)
    tones = deep, _relit(ground, 0.84)
    washes = [(tone, step / 20) for step in range(18) for tone in tones]
    found: list[Wash] = []
    for runner in runners:
        above = mix(ground, *found[-1]) if found else None
        found.append(_faintest(washes, runner, ground, above))
    return found


def _faintest(washes: list[Wash], runner: Likeness, ground: Colour, above: Colour | None) -> Wash:
    """The first wash that sets a lane off from its runner, and from the lane above it.

    A pinto is both dark and light, so it gets whichever is furthest from both.
    """
    coats = [coat for coat in (runner.coat, runner.patches) if coat is not None]

    def merit(wash: Wash) -> float:
        washed = mix(ground, *wash)
        from_the_runner = min(APART, *(_contrast(washed, coat) for coat in coats))
        from_above = 0 if above is None else min(NEXT_LANE, _contrast(washed, above))
        return from_the_runner + from_above / 2

    return max(washes, key=merit)
