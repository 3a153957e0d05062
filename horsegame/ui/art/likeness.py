"""What one mount looks like, worked out from what never changes about it.

That is its id, species, coat, type and markings. Nothing here is saved, and no stablemate is
consulted, so a horse looks the same after any renaming or sale, on any branch and in the cabinet.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from attrs import frozen

from horsegame.engine.model.dice import Dice
from horsegame.ui.art.canvas import Colour, rgb
from horsegame.ui.assets import toml_asset

if TYPE_CHECKING:
    from horsegame.engine.model.race import Racer
    from horsegame.engine.views.meets import Looks
    from horsegame.engine.views.mounts import Mount

PLACES = {
    "founder": range(3), "regular": range(3), "racing": range(3, 6), "foal": range(6, 14),
    "unseen": range(14, 18), "gift": range(18, 24), "lake": range(24, 28), "egg": range(28, 30),
    "lair": range(30, 31),
}  # fmt: skip
"""The places that each way of arriving has among a week's colours. Founders are of week 0."""
PLACES_A_WEEK = 31
KNOWN_BY_NAME = ("family", "rider", "rival")
"""The origins of mounts that have no colours of their own, and whose names never change."""


class Colours(NamedTuple):
    """A horse's racing colours, which are on its rug, its noseband and its rider."""

    main: Colour
    trim: Colour
    pattern: tuple[str, ...]
    """Rows of r for the main colour and t for the trim."""

    def letter_at(self, x: int, y: int) -> str:
        """The pattern's letter at a pixel, repeating it in both directions."""
        row = self.pattern[y % len(self.pattern)]
        return row[x % len(row)]


@frozen(cache_hash=True)
class Likeness:
    species: str
    type: str
    markings: tuple[str, ...]
    coat: Colour
    mane: Colour
    muzzle: Colour | None
    """None for one that is only a shade of the coat."""
    spots: Colour | None
    patches: Colour | None
    seed: str
    """Decides where its spots and patches lie, and which legs have socks."""
    colours: Colours | None
    """None for a mount that is not the player's to buy or own."""


def likeness_of(mount: Mount | Racer | Looks) -> Likeness:
    """The likeness of a mount, which is the same whichever of these records describes it."""
    # Here, so that the title can draw its parade without the engine.
    from horsegame.engine.model.race import STANDING_FOR, Racer
    from horsegame.engine.views.meets import Looks

    key = mount.horse if isinstance(mount, Racer) else mount.id
    colours = colours_for(key)
    key = key.rpartition(STANDING_FOR)[2]
    if not isinstance(mount, Looks) and (not key or key.startswith(KNOWN_BY_NAME)):
        key = mount.name
    return likeness(mount.species, mount.colour, mount.type, mount.markings, key, colours)


@lru_cache(maxsize=512)
def likeness(
    species: str,
    coat: str,
    type: str = "",
    markings: tuple[str, ...] = (),
    key: str = "",
    colours: Colours | None = None,
) -> Likeness:
    """The likeness of the mount that `key` stands for. With no key, it is a typical one."""
    coats = toml_asset("colours")["coats"]
    tones = coats.get(coat, coats["brown"])
    seed = "|".join((key, coat, type, *markings))
    dice = Dice(seed)

    def tone(part: str) -> Colour | None:
        choices = tones.get(part, "-").split()
        choice = dice.pick(choices) if key else choices[0]
        return None if choice == "-" else rgb(choice)

    hide, mane = tone("coat"), tone("mane")
    assert hide is not None and mane is not None
    return Likeness(
        species=species,
        type=type,
        markings=markings,
        coat=hide,
        mane=mane,
        muzzle=tone("muzzle"),
        spots=tone("spots"),
        patches=tone("patches"),
        seed=seed,
        colours=colours,
    )


@lru_cache(maxsize=512)
def colours_for(horse_id: str) -> Colours | None:
    """The colours of the horse with this id. Visitors and rivals have none.

    An id says in which week and how a horse turned up, so each gets a number of its own. The counts
    of trims and patterns have no common factor, so no two numbers in a year give the same colours.
    """
    if not horse_id or horse_id.startswith((*KNOWN_BY_NAME, "stud")):
        return None
    racing = toml_asset("colours")["racing"]
    dyes = [rgb(each) for each in racing["dyes"].values()]
    patterns = [tuple(each.split()) for each in racing["patterns"].values()]
    lap, main = divmod(_number_of(horse_id), len(dyes))
    # The first trims lie across the list from the main colour, where they contrast the most.
    step = 1 + (lap + len(dyes) // 2 - 1) % (len(dyes) - 1)
    return Colours(dyes[main], dyes[(main + step) % len(dyes)], patterns[lap % len(patterns)])


def _number_of(horse_id: str) -> int:
    """A number for an id such as `regular/7/2`. Any that has no place of its own is given one."""
    match horse_id.split("/"):
        case ["founder", slot]:
            origin, week = "founder", "0"
        case ["lair", week, _]:
            origin, slot = "lair", "1"
        case [origin, week, slot]:
            pass
        case _:
            origin = week = slot = ""
    places = PLACES.get(origin, range(0))
    if week.isdecimal() and slot.isdecimal() and 1 <= int(slot) <= len(places):
        return int(week) * PLACES_A_WEEK + places[int(slot) - 1]
    return Dice(horse_id).d(1_000_000)
