"""The stats that a code may hold, against the best and the worst that the rules can make."""

import pytest
from attrs import evolve

from horsegame import Refusal
from horsegame.codes import envelope
from horsegame.codes.ghosts import our_ghosts
from horsegame.codes.horses import changes_to, code_of, read, written
from horsegame.codes.packing import packed
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.horse import LEG_STATS, Legs
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.words import stat_name
from horsegame.engine.stable.decks import rare_moves
from horsegame.engine.views.mounts import mount_of

RULES = load_rules("championship")
STANDARD = load_rules("standard")
MARLEY = our_ghosts()["marley"].horse
WITH_DICE = evolve(MARLEY, cards=())


def plain(species):
    kind = RULES.species[species]
    legs = evolve(kind.plain, hit_points=kind.hit_dice)
    return evolve(MARLEY, species=species, colour=kind.colours[0], type="", legs=legs)


def having(horse, stat, value):
    if hasattr(horse.legs, stat):
        return evolve(horse, legs=evolve(horse.legs, **{stat: value}))
    return evolve(horse, **{stat: value})


def forged(horse):
    """A code with a true checksum, made without asking whether the horse is sound."""
    return envelope.sealed(packed(horse))


def why_not(horse):
    with pytest.raises(Refusal, match="the rules could not make") as refusal:
        read(forged(horse))
    return refusal.value.reason


def gains_from_happenings(kind):
    choices = (choice for each in RULES.happenings.values() for choice in each.choices)
    changes = (change for choice in choices for change in (*choice.then, *choice.otherwise))
    return sum(change.by for change in changes if change.kind == kind and change.by > 0)


def dealt(species, stat):
    """Every value that a Championship's dealers, lairs and families give. A foal takes the best."""
    kind = RULES.species[species]
    values = [kind.plain[stat]]
    if kind.only_exceptional in (None, stat):
        values += [kind.plain[stat] + face.gain for face in RULES.exceptional[stat]]
    values += [
        lost.legs(9)[stat] for lost in RULES.lairs.mounts.values() if lost.species == species
    ]
    if species == RULES.market.usual and stat != "movement":
        values += [getattr(family.champion, stat) for family in RULES.families.values()]
    return values


@pytest.mark.parametrize("species", RULES.species)
@pytest.mark.parametrize("stat", LEG_STATS)
def test_a_racing_stat_goes_as_far_as_a_championship_takes_it_and_no_further(species, stat):
    lowest = min(dealt(species, stat))
    highest = max(dealt(species, stat)) + 3 * gains_from_happenings(stat)
    for value in (lowest, highest):
        assert read(forged(having(plain(species), stat, value))).legs[stat] == value
    for value in (lowest - 1, highest + 1):
        reason = why_not(having(plain(species), stat, value))
        assert f"its {stat_name(stat)} is {value}" in reason
        assert f"any {species} with a deck has {lowest} to {highest}" in reason


@pytest.mark.parametrize("species", RULES.species)
def test_health_is_what_the_hit_dice_can_roll(species):
    dice = RULES.species[species].hit_dice
    most = dice * RULES.racing.hit_die
    assert read(forged(having(plain(species), "hit_points", most))).legs.hit_points == most
    assert f"{dice} to {most}" in why_not(having(plain(species), "hit_points", most + 1))


@pytest.mark.parametrize(
    ("horse", "stat", "highest"),
    [
        (MARLEY, "moxie", RULES.advancement.highest),
        (WITH_DICE, "moxie", STANDARD.bloodlines.highest),
        # A d6 and half its Gumption at birth.
        (MARLEY, "max_spirit", 6 + RULES.advancement.highest // 2 + gains_from_happenings("heart")),
    ],
)
def test_attributes_and_spirit_stop_where_the_rules_do(horse, stat, highest):
    assert getattr(read(forged(having(horse, stat, highest))), stat) == highest
    reason = why_not(having(horse, stat, highest + 1))
    assert f"is {highest + 1}" in reason
    assert f"to {highest}." in reason


def test_every_coat_that_a_species_has_is_allowed():
    coats = [(key, coat) for key, kind in RULES.species.items() for coat in kind.colours]
    coats += [(lost.species, lost.colour) for lost in RULES.lairs.mounts.values()]
    coats += [("horse", family.champion.colour) for family in RULES.families.values()]
    for species, coat in coats:
        assert read(forged(evolve(plain(species), colour=coat))).colour == coat


@pytest.mark.parametrize("number", [1, 12])
def test_a_move_may_have_been_improved_all_the_way_up_or_down(number):
    cards = tuple(
        evolve(card, stride=Stride(number, "moxie", move))
        for card, move in zip(MARLEY.cards, rare_moves(RULES), strict=False)
    )
    assert read(forged(evolve(MARLEY, cards=cards))).cards == cards


def test_a_bloodlines_stats_cannot_be_had_with_a_chosen_deck():
    bred = evolve(WITH_DICE, moxie=24, legs=Legs(24, 24, 24, 16))
    assert read(forged(bred)).legs == bred.legs
    assert "with a deck" in why_not(evolve(bred, cards=MARLEY.cards))


@pytest.mark.parametrize(
    ("horse", "stat", "name", "most"),
    [
        (MARLEY, "constitution", "Stamina", 26),
        (MARLEY, "max_spirit", "spirit", 24),
        (WITH_DICE, "movement", "Speed", 32),
        (WITH_DICE, "dexterity", "Sprint", 30),
        (WITH_DICE, "constitution", "Stamina", 30),
        (WITH_DICE, "max_spirit", "spirit", 99),
    ],
)
def test_a_stat_that_long_play_took_past_the_limit_is_given_as_the_limit(horse, stat, name, most):
    mount = mount_of(having(horse, stat, 300), 1, RULES)
    told = changes_to(mount, read(code_of(mount, RULES)))
    assert f"Its {name} of 300 is given as {most}, the most that a code holds." in told
    assert f"to {most}." in why_not(having(horse, stat, most + 2))


def test_a_stat_that_only_house_rules_could_give_has_no_code():
    with pytest.raises(Refusal, match=r"has no code.*its Speed is 22"):
        written(having(MARLEY, "movement", 22))
