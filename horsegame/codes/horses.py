"""Writing a horse's code, and reading a horse from one."""

import struct

from attrs import evolve

from horsegame.codes import envelope
from horsegame.codes.limits import LONGEST_NAME
from horsegame.codes.packing import check_words, packed, unpacked
from horsegame.codes.soundness import fault_in, reined_in
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.horse import LEG_STATS, Horse, short_name
from horsegame.engine.model.nicknames import LONGEST as LONGEST_NICKNAME
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import stat_name
from horsegame.engine.stable.old_champions import with_a_deck
from horsegame.engine.views.mounts import Mount, mount_of

RULES = "championship"
"""The rules by which a code's horse is shown, and given a deck if it has none."""


def code_of(mount: Mount, rules: Rules) -> str:
    """The code of a mount that lives under these rules. It holds only what its owner can see."""
    species = rules.species[mount.species]
    middling_health = species.hit_dice * (rules.racing.hit_die + 1) // 2
    horse = Horse(
        id=mount.id,
        name=mount.name,
        species=mount.species,
        colour=mount.colour,
        type=mount.type,
        markings=mount.markings,
        razzledazzle=mount.razzledazzle,
        gumption=mount.gumption,
        moxie=mount.moxie,
        spirit=mount.max_spirit,
        max_spirit=mount.max_spirit,
        legs=mount.legs or evolve(species.plain, hit_points=middling_health),
        cards=mount.cards,
    )
    return written(horse)


def written(horse: Horse) -> str:
    """A horse's code. Its longest names are cut short until the code fits."""
    check_words(horse)
    horse = reined_in(horse)
    if fault := fault_in(_cut_to(LONGEST_NAME, horse)):
        reason = f"{horse.name} has no code, since the game's own rules could not make it"
        raise Refusal("no-code", f"{reason}: {fault}.")
    tries = (envelope.sealed(packed(_cut_to(room, horse))) for room in range(LONGEST_NAME, 0, -1))
    return next(code for code in tries if len(code) <= envelope.LONGEST)


def read(text: str) -> Horse:
    """The horse in a code, as it was typed or pasted. A refusal gives the cause.

    One that raced with dice is given a deck, as an old champion is.
    """
    content = envelope.opened(text)
    try:
        horse = unpacked(content)
    except (ValueError, struct.error):
        raise Refusal("bad-code", "That code does not hold a whole horse.") from None
    if fault := fault_in(horse):
        raise Refusal(
            "bad-code", f"That code holds a horse that the rules could not make: {fault}."
        )
    # How wide a letter is can change between releases, so a wide founder is cut and not refused.
    founders = [short_name(card.founder, LONGEST_NICKNAME) for card in horse.deck]
    horse = _renamed(horse, " ".join(horse.name.split()), founders)
    if not horse.cards:
        return with_a_deck(horse, load_rules(RULES))
    return horse


def changes_to(mount: Mount, coded: Horse) -> list[str]:
    """A sentence for each way in which the horse in a code differs from the mount it was for."""
    changes = []
    if coded.name != mount.name:
        changes.append("Its name has been cut to fit.")
    if not mount.cards:
        changes.append("It had no deck, and has been given one.")
    elif coded.deck != tuple(card.stride for card in mount.cards):
        changes.append("The names of its line's founders have been cut to fit.")
    stats = [("spirit", mount.max_spirit, coded.max_spirit)]
    if mount.legs:
        stats += [(stat_name(each), mount.legs[each], coded.legs[each]) for each in LEG_STATS]
    else:
        changes.append("It is untried, and has been given plain racing stats.")
    for name, own, given in stats:
        if given != own:
            changes.append(f"Its {name} of {own} is given as {given}, the most that a code holds.")
    return changes


def as_shown(horse: Horse) -> Mount:
    """A code's horse, as a player sees it."""
    rules = load_rules(RULES)
    return mount_of(with_a_deck(horse, rules), horse.debut, rules)


def _cut_to(room: int, horse: Horse) -> Horse:
    """The horse, with no more than so many letters in its id, its name or any founder's."""

    def cut(name: str) -> str:
        return name if len(name) <= room else name[: room - 1].rstrip() + "…"

    founders = [cut(card.founder) for card in horse.deck]
    return _renamed(evolve(horse, id=cut(horse.id)), cut(horse.name), founders)


def _renamed(horse: Horse, name: str, founders: list[str]) -> Horse:
    cards = tuple(
        evolve(card, stride=card.stride._replace(founder=founder))
        for card, founder in zip(horse.cards, founders, strict=True)
    )
    return evolve(horse, name=name, cards=cards)
