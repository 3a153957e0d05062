"""Champion codes: what they hold, what they survive, and what is refused."""

import random
import shutil
import string
import textwrap
from collections import Counter
from hashlib import sha256
from itertools import combinations

import pytest
from attrs import evolve

from horsegame import Breed, Refusal
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import views_of
from horsegame.codes import envelope
from horsegame.codes.ghosts import as_racer, our_ghosts
from horsegame.codes.horses import as_shown, changes_to, code_of, read, written
from horsegame.codes.packing import packed, table
from horsegame.content.rulesets import load_rules
from horsegame.engine import game
from horsegame.engine.model.horse import Legs, OwnCard
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.views.mounts import mount_of
from horsegame.saves_folder import SavesFolder
from horsegame.ui.art.likeness import likeness_of
from tests.fixtures.kept import FIXTURES

RULES = load_rules("championship")
MARLEY = our_ghosts()["marley"].horse
CODE = written(MARLEY)
HELD = [
    "name",
    "species",
    "colour",
    "type",
    "markings",
    "razzledazzle",
    "gumption",
    "moxie",
    "max_spirit",
    "legs",
]


def held_of(horse):
    return (*(getattr(horse, each) for each in HELD), tuple(card.stride for card in horse.cards))


def with_cards(*cards, horse=MARLEY):
    return evolve(horse, cards=(*(OwnCard(card) for card in cards), *horse.cards[len(cards) :]))


def why_not(text):
    with pytest.raises(Refusal) as refusal:
        read(text)
    return refusal.value.reason


def mounts_in(view):
    yield from (*view.choices, *view.horses, *(offer.mount for offer in view.offers))
    if view.match:
        yield view.match.champion


def breeder(view, dice):
    """Plays as `autopilot` does, but has a foal whenever it can."""
    if view.phase == "stable":
        for first, second in combinations(view.horses, 2):
            if not view.why_not(breed := Breed(first.id, second.id)):
                return breed
    return BOTS["autopilot"](view, dice)


@pytest.mark.usefixtures("hasty")
def test_a_thousand_horses_from_real_runs_come_back_as_they_went():
    horses = {}
    for seed in range(100):
        turn = None
        for view in views_of(breeder, RULES, str(seed)):
            if view.turn != turn:
                turn = view.turn
                horses |= {held_of(mount): mount for mount in mounts_in(view)}
        if len(horses) >= 1000:
            break
    assert len(horses) >= 1000
    seen = Counter()
    for held, mount in horses.items():
        code = code_of(mount, RULES)
        assert len(code) <= 200
        assert held_of(read(code)) == held
        moves = [card for card in mount.deck if card.move]
        seen["bred"] += bool(mount.parents)
        seen["improved"] += any(c.number != RULES.strides.moves[c.move].number for c in moves)
    assert min(seen.values()) >= 10, seen


@pytest.mark.parametrize("save", sorted(FIXTURES.glob("format-*/*.sqlite")), ids=lambda p: p.stem)
def test_every_horse_of_a_released_save_has_a_code(save, saves):
    saves.mkdir()
    shutil.copy(save, saves)
    view = SavesFolder(saves).look_at(save.stem)
    for mount in mounts_in(view):
        horse = read(code_of(mount, view.rules))
        assert (horse.name, horse.colour, len(horse.deck)) == (mount.name, mount.colour, 12)
        assert horse.max_spirit == mount.max_spirit
        assert not mount.legs or horse.legs == mount.legs
        assert not mount.cards or horse.deck == tuple(card.stride for card in mount.cards)


def test_an_untried_horse_keeps_its_secret():
    rules = load_rules("standard")
    untried = evolve(MARLEY, revealed=False, cards=())
    assert str(read(code_of(mount_of(untried, 1, rules), rules)).legs) == "18/10/10"


def test_every_change_of_one_character_is_refused():
    letters = string.ascii_letters + string.digits + "+/-_=. >é"
    codes = {len(code) % 4: code for code in (written(g.horse) for g in our_ghosts().values())}
    assert len(codes) == 3  # One with each number of spare bits in its last letter.
    for code in codes.values():
        for at, was in enumerate(code):
            before, after = code[:at], code[at + 1 :]
            changes = [before + letter + after for letter in letters if letter != was]
            changes += [before + after, before + "A" + was + after, code + was.strip("-") + "A"]
            for changed in changes:
                try:
                    read(changed)
                except Refusal:
                    continue
                pytest.fail(f"{changed} was taken for {code}")


WRAPPED = textwrap.wrap(CODE, 30)


@pytest.mark.parametrize(
    "text",
    [
        "\r\n".join(WRAPPED) + "\r\n",
        "\n".join(f"\t  {row}  " for row in WRAPPED),
        "\n".join(f"> > {row}" for row in ["", *WRAPPED]),
        "\ufeff" + "\u00a0\u200b".join(WRAPPED),
        f"```\n{CODE}\n```",
        f"\u201c{CODE}\u201d.",
        f"<{CODE}>",
    ],
)
def test_a_code_survives_the_mail(text):
    assert held_of(read(text)) == held_of(MARLEY)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "starts with HG1-"),
        ("Dobbin", "not a champion code"),
        (CODE[:-9], "part of it is missing"),
        ("HG1-", "part of it is missing"),
        (CODE[:20] + "\x1b" + CODE[20:], "no code has '?' in it"),
        (CODE * 3, "too long"),
        (CODE[:60] * 2, "more than one code"),
        ("HG2-" + "x" * 300, "later release"),
        (envelope.sealed(b"\0\0\0"), "not hold a whole horse"),
        (envelope.sealed(packed(MARLEY) + b"\xff"), "not hold a whole horse"),
        (envelope.sealed(packed(MARLEY) + b"\n" * 13), "not hold a whole horse"),
        (envelope.sealed(b"\xfe" + packed(MARLEY)[1:]), "later release: it has a species"),
    ],
)
def test_a_bad_code_is_refused_with_the_cause(text, cause):
    assert cause in why_not(text)


@pytest.mark.parametrize(
    ("horse", "cause"),
    [
        (evolve(MARLEY, name="\u200b "), "no name"),
        (evolve(MARLEY, name="Red\x1b[31m"), "control characters"),
        (evolve(MARLEY, name="a" * 73), "more than 72 letters"),
        (evolve(MARLEY, colour="jade"), "no horse is jade"),
        (evolve(MARLEY, species="orn"), "no orn is a quarter horse"),
        (evolve(MARLEY, max_spirit=0), "spirit is 0"),
        (evolve(MARLEY, legs=Legs(18, 11, 10, 9)), "Sprint is 11, and is always even"),
        (with_cards(Stride(0, "moxie")), "numbered 0"),
        (with_cards(Stride(13, "moxie")), "numbered 13"),
        (with_cards(*[Stride(5, "moxie", "hex")] * 3), "3 of the move 'hex'"),
        (with_cards(Stride(5, "moxie", None, "Cake")), "plain card is named"),
        (with_cards(Stride(5, "moxie", "hex", "\u202eCake")), "control characters"),
    ],
)
def test_a_horse_that_the_rules_could_not_make_is_refused(horse, cause):
    reason = why_not(envelope.sealed(packed(horse)))
    assert "the rules could not make" in reason
    assert cause in reason


def test_a_move_from_house_rules_is_named():
    with pytest.raises(Refusal, match="the move 'turnip-toss' comes from house rules"):
        written(with_cards(Stride(5, "moxie", "turnip-toss")))


def letters_from(first, count, dice):
    return "".join(chr(first + dice.randrange(90)) for _ in range(count))


def test_the_longest_plain_name_is_whole_beside_a_founder():
    name = letters_from(ord("!"), 72, random.Random(1))
    horse = evolve(with_cards(Stride(5, "moxie", "hex", "Filibuster")), name=name, id="foal/12/1")
    assert held_of(read(written(horse))) == held_of(horse)


@pytest.mark.parametrize("first", [0xC0, 0x410, 0x4E00, 0x1F400])
@pytest.mark.parametrize("founders", [0, 12])
def test_any_names_fit_in_200_characters(first, founders):
    dice = random.Random(first)
    name = letters_from(first, 72, dice)
    moves = table()["move"][1 : 1 + founders]
    cards = [Stride(7, "moxie", move, letters_from(first, 5, dice)) for move in moves]
    mount = mount_of(evolve(with_cards(*cards), name=name), 1, RULES)
    code = code_of(mount, RULES)
    assert len(code) <= 200
    kept = read(code).name
    assert ("Its name has been cut to fit." in changes_to(mount, read(code))) == (kept != name)
    assert kept == name or (kept.endswith("…") and name.startswith(kept[:-1]))
    assert founders or len(kept) >= 24


def test_a_ghost_looks_as_it_did_at_home():
    horse = evolve(MARLEY, id="foal/9/2", colour="pinto")
    at_home = likeness_of(mount_of(horse, 1, RULES))
    ghost = likeness_of(as_racer(read(written(horse)), "rival/0", RULES, with_cards=True))
    assert ghost == evolve(at_home, colours=None)


def test_a_codes_foal_is_the_one_that_the_champion_itself_would_have_had():
    old = OwnCard(Stride(3, "moxie", "lemon", "Cake"), by="Cake", generations=4)
    champion = evolve(MARLEY, cards=(old, *MARLEY.cards[1:]))

    def foal_of(parent):
        return game.start("7", True, RULES, "", "", parent, "")[1].candidates[0]

    foal = foal_of(read(written(champion)))
    assert foal == foal_of(champion)
    assert old.stride in foal.deck


def test_the_table_has_all_that_the_rules_have():
    coats = {coat for species in RULES.species.values() for coat in species.colours}
    assert set(RULES.species) <= set(table()["species"])
    assert coats <= set(table()["coat"])
    assert set(RULES.horses.types) <= set(table()["type"])
    assert set(RULES.horses.markings) <= set(table()["marking"][:8])
    assert set(RULES.strides.moves) <= set(table()["move"][:256])


def test_the_table_is_only_ever_added_to():
    released = {"species": 4, "coat": 18, "type": 4, "marking": 6, "suit": 3, "move": 81}
    words = [word for kind, count in released.items() for word in table()[kind][:count]]
    assert sha256(" ".join(words).encode()).hexdigest()[:16] == "85e1153526d256ea"


RELEASED = {
    "HG1-Y+JhYGAW5hEV4ORmkNAJYBBkZGBnwIfS8kvzUlKL9I24opNinYsOr8hNVXi5bE20fiyXc2J2KgCBNia2": (
        ("[b]Crème 馬[/]", "orn", "peacock", "", (), 3, 19, 12, 24, Legs(21, 16, 9, 11)),
        "12 moxie indignation of Cake, 1 gumption level-the-lance, " + "7 razzledazzle, " * 10,
    ),
    "HG1-Y+BgVuTk4hbi4uJk4FBjYwAiIQZ8KC2/NC8ltUjfiMslPykpMw8AEPjSkA": (
        ("Dobbin", "horse", "pinto", "pony", ("blaze", "blanket"), 9, 10, 11, 8,
         Legs(18, 10, 10, 9)),
        "6 moxie lemon, 6 moxie lemon, " + "2 gumption, " * 10,
    ),
}  # fmt: skip
"""Codes that players may hold. Never change them."""


@pytest.mark.parametrize("code", RELEASED)
def test_a_released_code_still_holds_its_horse(code):
    particulars, deck = RELEASED[code]
    cards = tuple(Stride.parse(card) for card in deck.strip(", ").split(", "))
    assert held_of(read(code)) == (*particulars, cards)


def test_a_released_code_of_a_horse_that_raced_with_dice_is_given_a_deck():
    horse = read("HG1-Y+JhYGCW4JEUEeZmsGEgAqTll+alpBbpG3H556QoeCTmpQAAmicTsQ")
    assert (horse.name, horse.gumption, horse.max_spirit) == ("Old Hand", 24, 60)
    assert (horse.legs, len(horse.deck)) == (Legs(25, 20, 19, 11), 12)


def test_the_dozen_ghosts_are_horses_that_a_code_can_hold():
    ghosts = [ghost.horse for ghost in our_ghosts().values()]
    assert len({ghost.deck for ghost in ghosts}) == 12
    for ghost in ghosts:
        assert held_of(read(written(ghost))) == held_of(ghost)
        assert len(as_shown(ghost).deck) == 12
