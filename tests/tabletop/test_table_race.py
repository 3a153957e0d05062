"""Riders, sides and the tally, with no screen."""

import sqlite3
from contextlib import closing

import pytest
from attrs import evolve

from horsegame import Campaign, Order, Refusal, TrialGallop
from horsegame.cli import main
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.race import Round, Standing
from horsegame.engine.views.racing import RaceView
from horsegame.saves_folder import SavesFolder
from horsegame.tabletop.tally import EveningTally
from tests.support.tabletop import a_table, jockeys

PLAIN = "Ann=18/10/10", "Bob=18/10/10", "Cat=18/10/10"


def to_the_line(table):
    while not table.race.finished:
        view = RaceView(table.race, table.rules)
        table.ride({number: view.habit(number) for number in view.riding})
    return table.race


@pytest.mark.parametrize(
    "text",
    [
        "Mary Ann=19/12/8:orn+9hp+lemon+lemon+sword+side Town",
        " Mary  Ann = 19 / 12 / 8 : 2 Lemons, ORN, side Town, 9 HP, sword ",
    ],
)
def test_a_mount_is_typed_with_its_species_hit_points_gear_and_side(text):
    ann = jockeys(text, "Bob=roll")[0]
    assert (ann.name, ann.legs, ann.species) == ("Mary Ann", Legs(19, 12, 8, 9), "orn")
    assert (ann.gear, ann.side) == (("lemon", "lemon", "sword"), "Town")


def test_a_rolled_warhorse_has_three_hit_dice_and_is_not_bred_for_speed():
    for each in jockeys(*(f"{name}=roll:warhorse" for name in "ABCDEF")):
        assert str(each.legs) in ("18/10/12", "18/10/14", "18/10/16")
        assert 3 <= each.legs.hit_points <= 24


@pytest.mark.parametrize(
    ("rider", "why"),
    [
        ("Ann", "Rider 'Ann': expected NAME=MOVE/DEX/CON"),
        ("Ann=18/10", "expected NAME=MOVE/DEX/CON"),
        ("=18/10/10", "name: must have 1 to 24 letters"),
        ("\u200b=18/10/10", "name: looks blank"),
        ("A\x1b[2J=18/10/10", "Rider 'A?[2J=18/10/10': name: cannot hold control characters"),
        ("Ann=18/ten/10", "Dexterity: expected a whole number, not 'ten'"),
        ("Ann=99/10/10", "Movement: must be 1 to 40, not 99"),
        ("Ann=18/10/10:0hp", "hit points: must be 1 to 200, not 0"),
        ("Ann=18/10/10:lemmon", "Did you mean 'lemon'"),
        ("Ann=18/10/10:gorilisk", "Did you mean 'gorolisk'"),
        ("Ann=18/10/10:orn+horse", "species: choose 'orn' or 'horse'"),
        ("Ann=18/10/10:999999999 lemons", "1 to 20 pieces of gear"),
        ("Ann=18/10/10:side", "side: must have 1 to 24 letters"),
        ("Ann=" + "9" * 10**5, "300 letters at most"),
        ("Ann=from Nowhere", "no campaign called 'Nowhere'"),
        ("BOB=18/10/10", "Two riders are called 'Bob'"),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_a_bad_rider_is_refused_with_the_cause(rider, why, capsys):
    assert main(["race", "--rider", rider, "--rider", "Bob=roll"]) == 1
    assert why in capsys.readouterr().err


@pytest.mark.parametrize("count", [1, 7])
def test_a_table_seats_two_to_six(count, capsys):
    assert main(["race", "--rider", *(f"R{n}=roll" for n in range(count))]) == 1
    assert f"2 to 6 riders, not {count}" in capsys.readouterr().err


def test_borrowing_keeps_a_secret_and_changes_no_byte_even_of_a_stale_save(saves):
    with Campaign.create("Old: Farm", seed=1, rules="classic") as campaign:
        horse = campaign.view.horses[0]
        guesses = {jockeys("A=from Old: Farm", "B=roll", seed=s)[0].legs for s in "12345"}
        campaign.do(TrialGallop(horse.id))
        legs = campaign.view.horses[0].legs
    assert len(guesses) > 1
    with closing(sqlite3.connect(path := SavesFolder().find("Old: Farm"))) as file, file:
        file.execute("UPDATE meta SET value = '0.0.1' WHERE key = 'caches'")
    before = path.read_bytes()
    ann = jockeys(f"Ann={horse.nickname} from old: farm:peel", "B=roll")[0]
    assert (ann.legs, ann.colour, ann.mount, ann.gear) == (
        legs,
        horse.colour,
        horse.nickname,
        ("peel",),
    )
    assert path.read_bytes() == before
    with pytest.raises(Refusal, match=f"'Pegasus' is not known.*{horse.nickname}"):
        jockeys("Ann=Pegasus from Old: Farm", "B=roll")


def test_riders_may_aim_at_each_other_but_not_at_their_own_side():
    table = a_table("Ann=18/10/10:side Town", "Bob=18/10/10:side TOWN", "Cat=18/10/10")
    with pytest.raises(Refusal, match="out of reach"):
        table.ride({1: Order(move="shove", target=2)})
    run = table.ride({1: Order(move="shove", target=3), 3: Order(move="punch", target=2)}).latest
    moves = [(beat.who, beat.what, beat.target) for beat in run.beats if beat.kind == "move"]
    assert moves == [(1, "shove", 3), (3, "punch", 2)]


def test_gear_is_shared_within_a_side_and_no_further():
    riders = "Ann=18/10/10:lemon+side Town", "Bob=18/10/10:side Town", "Cat=18/10/10:lemon"
    table, at_cat, at_ann = a_table(*riders), Order("hold", "lemon", 3), Order("hold", "lemon", 1)
    with pytest.raises(Refusal, match="only one lemon"):
        table.ride({1: at_cat, 2: at_cat})
    run = table.ride({2: at_cat, 3: at_ann}).latest
    assert [beat.who for beat in run.beats if beat.what == "lemon"] == [2, 3]


def test_a_foul_disqualifies_a_side_and_nobody_else():
    table = a_table("Ann=18/10/10:sword+side Town", "Bob=18/10/10:side Town", "Cat=18/10/10:99hp")
    standings = table.ride({1: Order(move="sword", target=3)}).latest.standings
    assert [each.out for each in standings[:3]] == ["disqualified", "disqualified", None]


def test_a_rival_has_the_same_dice_whoever_gives_its_orders():
    left, ordered = (to_the_line(a_table(*PLAIN, order_rivals=on)) for on in (False, True))
    assert [each.name for each in ordered.entrants[3:]] == ["Manzel Bronzewind"]
    rolls = (
        {
            r.name: [run.standings[n].rolls for run in race.rounds[:3]]
            for n, r in enumerate(race.racers)
        }
        for race in (left, ordered)
    )
    assert next(rolls) == next(rolls)


def test_rivals_stand_down_until_the_field_fits_eight_lanes():
    table = a_table(*(f"{name}=roll" for name in "ABCDEF"), course="generated")
    assert len(table.race.racers) == 8 and sum(each.pacer for each in table.race.racers) == 1
    assert 2 <= len(table.stood_down) <= 4  # Of a village's four to six.


def test_a_rematch_has_the_same_runners_and_new_dice():
    first = to_the_line(table := a_table(*PLAIN, rules="classic"))
    table.rematch()
    assert table.race == evolve(first, rounds=())
    assert to_the_line(table).rounds != first.rounds and table.evening.tally.races == 2


def test_the_first_home_wins_for_its_side_and_each_runner_beaten_is_a_point():
    race = a_table("Ann=roll:side Town", "Bob=roll:side Town", "Cat=roll").race
    tally, standings = EveningTally(), (Standing(0, 1),) * 5
    for order in ((2, 4, 3, 5), (5, 3, 1, 2, 4)):
        tally.record(evolve(race, rounds=(Round(standings, order),)), people=3)
    assert [(s.name, s.wins, s.points, s.places) for s in tally.best_first()] == [
        ("Bob", 1, 4 + 1, [1, 4]),
        ("Ann", 1, 0 + 2, [None, 3]),
        ("Cat", 0, 2 + 3, [3, 2]),
    ]
    assert (tally.races, tally.lost_to_rivals) == (2, 1)


def test_the_championships_rules_can_be_ridden_with_dice_to_the_line():
    table = a_table(*PLAIN, rules="championship")
    while not table.race.finished:
        table.ride({})
    assert not table.race.with_cards
    assert len(table.race.rounds) == table.race.course.rounds
