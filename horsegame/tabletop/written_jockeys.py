"""Riders as players write them: `Ann=19/12/10:orn+9hp+2 lemons+side Town`."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated

from attrs import evolve, frozen

from horsegame.codes.envelope import looks_like_a_code
from horsegame.codes.ghosts import ghost_called, horse_from
from horsegame.content.converter import structure
from horsegame.content.errors import ContentError, one_of
from horsegame.content.spelling import slug
from horsegame.content.text import shown
from horsegame.content.vocabulary import gear_in
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.limits import Between, HitPoints, Stat
from horsegame.engine.model.names import look_of
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.views.mounts import Mount
from horsegame.saves_folder import SavesFolder
from horsegame.tabletop.jockeys import (
    Jockey,
    check_count,
    fastest_first,
    on_a_borrowed_mount,
    on_a_coded_mount,
    on_a_rolled_mount,
)

Label = Annotated[str, Between(1, 24)]
LONGEST = 300
MOST_GEAR = 20
FORMS = "NAME=MOVE/DEX/CON, NAME=roll or NAME=HORSE from CAMPAIGN"
_HEALTH = r"(?:hp|health|hit[ _-]?points?)"
HEALTH = re.compile(rf"(-?[\d.]+) ?{_HEALTH}|{_HEALTH}[ =]?(-?[\d.]+)", re.I)
BORROWED = re.compile(r"(?:(.*?) )??from (.+)", re.I)


@frozen
class Extras:
    """What may follow the colon."""

    species: str = ""
    hit_points: int = 0
    side: str = ""
    gear: tuple[str, ...] = ()


def parse_jockeys(
    texts: Sequence[str], rules: Rules, folder: SavesFolder, seed: str
) -> tuple[Jockey, ...]:
    check_count(len(texts))
    jockeys = []
    for n, text in enumerate(texts):
        try:
            jockeys.append(_parse(text, rules, folder, Dice(f"{seed}|rider|{n}")))
        except (ContentError, Refusal) as error:
            raise Refusal("bad-rider", f"Rider '{shown(text)}': {error}") from None
    return tuple(jockeys)


def brings_a_code(text: str) -> bool:
    """Whether a rider's mount is a champion code, or one of the game's ghosts."""
    mount = text.partition("=")[2].partition(":")[0]
    return looks_like_a_code(mount) or ghost_called(mount) is not None


def _parse(text: str, rules: Rules, folder: SavesFolder, dice: Dice) -> Jockey:
    is_coded = brings_a_code(text)
    if len(text) > LONGEST and not is_coded:
        raise ContentError((), f"a rider may have {LONGEST} letters at most.")
    name, equals, rest = (part.strip() for part in " ".join(text.split()).partition("="))
    if not equals:
        raise ContentError((), f"expected {FORMS}.")
    name = read_label(name, "name")
    mount, _, words = rest.partition(":")
    if is_coded:
        extras = _extras(words, rules)
        horse = horse_from(mount)
        _check_species(horse.name, horse.species, extras)
        jockey = on_a_coded_mount(name, horse, rules)
    elif BORROWED.match(mount) and (borrowed := BORROWED.fullmatch(rest)):
        campaign, words = _campaign_and_extras(borrowed[2], folder)
        extras = _extras(words, rules)
        found = _mount_called(borrowed[1] or "", campaign, folder)
        _check_species(found.name, found.species, extras)
        jockey = on_a_borrowed_mount(name, found, rules, dice)
    else:
        extras = _extras(words, rules)
        jockey = on_a_rolled_mount(name, extras.species or rules.market.usual, rules, dice)
        if slug(mount) not in ("roll", "rolled"):
            if len(stats := mount.split("/")) != 3:
                raise ContentError((), f"expected {FORMS}.")
            legs = read_legs(stats, ("Movement", "Dexterity", "Constitution"))
            jockey = evolve(jockey, legs=evolve(legs, hit_points=jockey.legs.hit_points), mount="")
    legs = evolve(jockey.legs, hit_points=extras.hit_points or jockey.legs.hit_points)
    return evolve(jockey, legs=legs, gear=extras.gear, side=extras.side)


def _check_species(name: str, species: str, extras: Extras) -> None:
    if extras.species not in ("", species):
        raise ContentError((), f"{name} is a {species}, and cannot be changed.")


def read_label(text: str, what: str) -> str:
    """Read a rider's name, or a side's."""
    label: str = structure(Label, text, (what,))
    if not look_of(label):
        raise ContentError((what,), "looks blank.")
    return label


def read_legs(stats: Iterable[str], names: Iterable[str]) -> Legs:
    pairs = zip(stats, names, strict=True)
    return Legs(*(structure(Stat, text, (name,)) for text, name in pairs))


def read_hit_points(text: str, what: str) -> int:
    return structure(HitPoints, text, (what,))


def read_gear(text: str, rules: Rules, besides: Iterable[str] = ()) -> tuple[str, ...]:
    """Read a list of gear. `besides` are other words that a misspelt one may have meant."""
    gear: list[str] = []
    known = gear_in(rules)
    for item in _items(text):
        counted = re.fullmatch(r"(\d{1,9}) ?(?:[x×] )?(\D.*)", item)
        count, word = (int(counted[1]), slug(counted[2])) if counted else (1, slug(item))
        word = next((key for key in known if word in (key, f"{key}s", f"{key}es")), word)
        one_of(word, known if counted else [*known, *besides], ())
        if not 0 < count <= MOST_GEAR - len(gear):
            raise ContentError((), f"a rider carries 1 to {MOST_GEAR} pieces of gear, or none.")
        gear += [word] * count
    return tuple(gear)


def _items(text: str) -> list[str]:
    return [item.strip() for item in re.split("[+,:]", text) if item.strip()]


def _extras(text: str, rules: Rules) -> Extras:
    once: dict[str, str] = {}
    gear = []
    for item in _items(text):
        if health := HEALTH.fullmatch(item):
            what, value = "hit points", health[1] or health[2]
        elif side := re.fullmatch(r"side(?:[ =](.*))?", item, re.I):
            what, value = "side", read_label(side[1] or "", "side")
        elif slug(item) in rules.species:
            what, value = "species", slug(item)
        else:
            gear.append(item)
            continue
        if once.setdefault(what, value) != value:
            raise ContentError((what,), f"choose '{once[what]}' or '{value}'.")
    return Extras(
        once.get("species", ""),
        read_hit_points(once["hit points"], "hit points") if "hit points" in once else 0,
        once.get("side", ""),
        read_gear("+".join(gear), rules, rules.species),
    )


def _campaign_and_extras(text: str, folder: SavesFolder) -> tuple[str, str]:
    """Split a campaign's name from what follows it, though the name may hold a colon."""
    saved = set(map(look_of, folder.files()))
    parts = text.split(":")
    lengths = (n for n in range(len(parts), 0, -1) if look_of(":".join(parts[:n])) in saved)
    length = next(lengths, 1)
    return ":".join(parts[:length]), ":".join(parts[length:])


def _mount_called(name: str, campaign: str, folder: SavesFolder) -> Mount:
    """Return a campaign's mount by its name or nickname or, given neither, the fastest."""
    if not (mounts := fastest_first(folder.look_at(campaign).horses)):
        raise ContentError((), f"'{shown(campaign)}' has no mount to lend.")
    called = {look_of(each.nickname): each for each in mounts}
    called |= {look_of(each.name): each for each in mounts}
    if name and look_of(name) not in called:
        one_of(name, (each.nickname for each in mounts), ())
    return called[look_of(name)] if name else mounts[0]
