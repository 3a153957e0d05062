"""`horsegame roll`: what is printed is what was rolled, and the game reads it back."""

import json

import pytest
from attrs import evolve

from horsegame.cli import main
from horsegame.cli.roll import THINGS
from horsegame.content.converter import structure
from horsegame.content.courses import load_course
from horsegame.content.kinds import kind_of
from horsegame.content.maps import load_map
from horsegame.content.rulesets import load_rules
from horsegame.content.troops import WrittenFight, load_fight
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.rules.skirmish import Dungeon
from horsegame.quick_play import Outing, QuickRace
from horsegame.saves_folder import SavesFolder
from horsegame.tabletop.fight import TableFight
from horsegame.tabletop.written_jockeys import parse_jockeys
from tests.support.rulesets import CLASSIC, STANDARD


@pytest.fixture
def run(capsys):
    def run(*words):
        assert main(words) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in words else printed

    return run


def plan_of(dungeon):
    """Reading a map numbers its rooms afresh, and moves it into the corner."""
    left, top = (min(getattr(room, axis) for room in dungeon.rooms) for axis in "xy")
    places = [(room.x - left, room.y - top) for room in dungeon.rooms]
    rooms = {
        place: (evolve(room, x=0, y=0, doors=()), {places[door] for door in room.doors})
        for place, room in zip(places, dungeon.rooms, strict=True)
    }
    return dungeon.name, places[0], rooms


def read_back(thing, rules, seed, path):
    data, text = THINGS[thing](rules, Dice(seed))
    path.write_text(data.pop("file"), "utf-8")
    if thing == "course":
        assert (course := load_course(path, rules)) == structure(Course, data), text
        assert len(QuickRace(course, rules, seed).race.fixture.rivals) == len(course.rivals)
    elif thing == "dungeon":
        assert plan_of(load_map(path, rules.combat)) == plan_of(structure(Dungeon, data)), text
    else:
        assert (fight := load_fight(path, rules.combat)) == structure(WrittenFight, data), text
        assert TableFight(fight, rules, seed).fight_on().blows


@pytest.mark.parametrize("thing", ["course", "dungeon", "encounter"])
def test_two_hundred_rolled_files_read_back_as_they_were_rolled(thing, tmp_path):
    for seed in range(200):
        read_back(thing, (STANDARD, CLASSIC)[seed % 2], str(seed), tmp_path / "rolled")


@pytest.mark.parametrize(
    ("thing", "kind"), [("course", "course"), ("dungeon", "map"), ("encounter", "fight")]
)
def test_what_is_printed_is_a_file_of_its_kind_whatever_the_seed_says(thing, kind, run, tmp_path):
    words = "roll", thing, "--seed", "@ [sides] = 馬"
    (path := tmp_path / "rolled").write_text(printed := run(*words), "utf-8")
    assert kind_of(str(path)) == run("check", str(path), "--json")["kind"] == kind
    assert printed.endswith(run(*words, "--json")["file"])
    assert printed != run("roll", thing, "--seed", "2")


def test_names_from_house_rules_survive_being_written(tmp_path):
    (house := tmp_path / "house.toml").write_text(
        """
        meetings.places = ['Say "Neigh" #1 \\ 馬']
        hands.bynames = ["of Here, Or: There"]
        expeditions.room_names = ["Lion", "Hall; 2 lions", "Cell # 2", "15 coins", "Den (lion)"]
        """,
        "utf-8",
    )
    rules, path = load_rules(house), tmp_path / "rolled"
    read_back("course", rules, "1", path)
    path.write_text(THINGS["encounter"](rules, Dice("1"))[1], "utf-8")
    party = load_fight(path, rules.combat).sides[0].fighters
    assert [troop.name.split(" ", 1)[1] for troop in party] == ["of Here Or There"] * 4
    data, text = THINGS["dungeon"](rules, Dice("1"))
    path.write_text(text, "utf-8")
    del data["file"]
    read, rolled = load_map(path, rules.combat).rooms, structure(Dungeon, data).rooms
    assert sorted((r.coins, len(r.foes)) for r in read) == sorted(
        (r.coins, len(r.foes)) for r in rolled
    )


def test_a_rolled_horse_says_how_to_ride_it(run):
    horse = run("roll", "horse", "--seed", "5", "--json")
    (rider, _) = parse_jockeys([f"A={horse['mount']}", "B=roll"], STANDARD, SavesFolder(), "1")
    stats = (horse[key] for key in ("movement", "dexterity", "constitution", "hit_points"))
    assert (rider.legs, rider.species) == (Legs(*stats), "horse")
    assert f"{horse['name']}: " in (text := run("roll", "horse", "--seed", "5"))
    assert f"--rider NAME={horse['mount']}" in text


def test_a_dealer_asks_the_plain_price_for_what_it_does_not_recognise():
    plain = {"horse": 150, "warhorse": 300, "orn": 225, "gorolisk": 225}
    stocks = [THINGS["dealer"](CLASSIC, Dice(str(seed)))[0] for seed in range(30)]
    mounts = [(stock["dealer"], mount) for stock in stocks for mount in stock["mounts"]]
    for dealer, mount in mounts:
        assert mount["price"] == (
            mount["value"] if mount["recognised"] else plain[mount["species"]]
        )
        assert mount["exceptional"] or dealer == "regular"
    assert {mount["recognised"] for _, mount in mounts if mount["exceptional"]} == {True, False}


def test_with_no_seed_it_says_which_it_used(run):
    first = run("roll", "dealer", "--json")
    assert run("roll", "dealer", "--seed", first["seed"], "--json") == first


def test_classic_is_lent_a_field_and_a_party_but_plays_by_its_own_rules():
    bare = structure(Course, {"name": "Bare", "sections": ["hill", "ford"]})
    quick = QuickRace(bare, CLASSIC, "1")
    assert 4 <= len(quick.race.fixture.rivals) <= 6 and not quick.rules.racing.ease
    outing = Outing(None, CLASSIC, "1").view
    assert len(outing.hands) == 4 and not outing.rules.combat.volley


def test_a_table_that_does_not_fit_is_not_lent(tmp_path, capsys):
    house = tmp_path / "house.toml"
    house.write_text('extends = "classic"\nracing.terrains.bog = false\ncombat = false', "utf-8")
    bare = structure(Course, {"name": "Bare", "sections": ["hill"]})
    assert [r.name for r in QuickRace(bare, load_rules(house), "1").race.fixture.rivals] == [
        "The Pacer"
    ]
    for thing, why in (("course", "no generated courses"), ("encounter", "no fighting")):
        assert main(["roll", thing, "--rules", str(house)]) == 1
        assert why in capsys.readouterr().err
