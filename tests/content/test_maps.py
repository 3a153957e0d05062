import json
import re
from pathlib import Path

import pytest

from horsegame import Refusal
from horsegame.cli import main
from horsegame.content.maps import load_map
from horsegame.engine.model.rules.skirmish import Dungeon, Room, Troop
from tests.support.rulesets import STANDARD
from tests.support.skirmishes import COMBAT

CLEAN = """\
name: The Café Cellar

@---g
    |
.---h

g: The gate; 2 hill-goblin, 1 brigand:bow; 1200 coins
h: The hoard; 1 lion; trap falling-stone; sword; egg; captives
"""
TYPED = """\
# Drawn on a napkin
NAME = “The Café Cellar”
  @——G
     │
  .–-h   # mind the step
 g = The gate, 2 x Goblins, a Brigand:Bow, 1,000c;; 200\xa0Coins
H:The  hoard ; Lion; falling stone trap; a Sword, an egg; CAPTIVES;
"""
CELLAR = Dungeon(
    "The Café Cellar",
    (
        Room(0, 0, (1,), "The way in"),
        Room(
            1,
            0,
            (0, 3),
            "The gate",
            (Troop("hill-goblin", 2), Troop("brigand", 1, ("bow",))),
            coins=1200,
        ),
        Room(0, 1, (3,)),
        Room(
            1, 1, (2, 1), "The hoard", (Troop("lion"),), "falling-stone", 0, ("sword",), True, True
        ),
    ),
)


@pytest.fixture
def written(tmp_path):
    def written(content, name="my-cellar.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return written


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        TYPED,
        CLEAN.replace("\n", "  \r\n"),
        CLEAN.replace("    |", "\t|"),
        CLEAN.replace(" ", "\xa0"),
        f"```\n{CLEAN}```",
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
    ],
    ids=range(9),
)
def test_a_map_means_the_same_however_it_is_typed_or_saved(written, content):
    assert load_map(written(content), COMBAT) == CELLAR


def test_the_shortest_map_takes_its_name_from_its_file(written):
    dungeon = load_map(written("@-."), COMBAT)
    assert (dungeon.name, len(dungeon.rooms)) == ("My Cellar", 2)


@pytest.mark.parametrize("legend", ["1 lion", "; a lion", "1 lion; 5c"])
def test_a_room_with_no_name_keeps_its_lion(written, legend):
    assert load_map(written(f"@-g\ng: {legend}"), COMBAT).rooms[1].foes == (Troop("lion"),)


@pytest.mark.parametrize("name", ["The lion's den, east", "2nd crypt", "Lion"])
def test_a_name_is_not_taken_for_contents(written, name):
    room = load_map(written(f"@-g\ng: {name}; 5c"), COMBAT).rooms[1]
    assert (room.name, room.foes) == (name, ())


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("@", ".", "exactly one entrance"),
        (".---h", "@---h", "exactly one entrance"),
        (".---h", "x---h", "line 5: 'x' is not in the legend"),
        (".---h", ".   h", "line 5: 'An empty room' cannot be reached"),
        ("    |", "   |", "cannot be reached"),
        ("@---g", "@---g--", "line 3: a corridor from column 5 leads nowhere"),
        ("h: The", "g: Again;\nh: The", "line 8: 'g' is in the legend twice"),
        ("captives", "captives\nz: The attic", "line 9: 'z' is in the legend, but not on the map"),
        ("captives", "captives\n@: The porch; 1 lion", "line 9: the entrance must be safe"),
        ("1 lion", "1 loin", "line 8: 'loin' is not known. Did you mean 'lion'"),
        ("1 lion", "0 lion", "line 8: must be 1 to 100"),
        ("1 lion", "60 lion, 60 lion", "line 8: a side has 1 to 100"),
        ("sword", "swrod", "line 8: 'swrod' is not known. Did you mean 'sword'"),
        ("sword", "pit", "line 8: nobody can carry off 'pit'. For a trap, write 'trap pit'"),
        ("sword", "trap dart", "line 8: a room can hold only one trap"),
        ("falling-stone", "custard", "line 8: 'custard' is not known"),
        ("1200 coins", "12.5 coins", "line 7: write money as a whole number"),
        ("1200 coins", "40 gold", "line 7: write money as a whole number"),
        ("1200", "9" * 12, "line 7: must be 0 to"),
        ("1200", "9" * 5000, "line 7: a line may have 2,000 letters"),
        ("The gate", "The \x1b[31mgate", "line 7: cannot hold control characters"),
        ("@---g", ".-" * 100 + "@---g", "2 to 100 rooms"),
    ],
    ids=lambda text: text[:16],
)
def test_a_wrong_map_is_refused_with_its_line(written, old, new, why):
    with pytest.raises(Refusal, match=f"^my-cellar.txt.*{re.escape(why)}"):
        load_map(written(CLEAN.replace(old, new)), COMBAT)


def test_the_ruined_fort_ships_with_standard():
    fort = load_map("Ruined Fort", COMBAT)
    assert fort == STANDARD.expeditions.maps["ruined-fort"]
    assert (fort.name, sum(room.captives for room in fort.rooms)) == ("The Ruined Fort", 1)


@pytest.mark.parametrize("name", ["cellar.txt", "cellar.toml", "cellar"])
def test_the_manuals_map_is_understood_whatever_its_file_is_called(written, capsys, name):
    manual = (Path(__file__).parents[2] / "docs" / "files.md").read_text("utf-8")
    (example,) = re.findall(r"```text map\n(.*?)```", manual, re.S)
    assert main(["check", str(written(example, name)), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["kind"], found["name"], len(found["rooms"])) == ("map", "The Cheese Cave", 6)


@pytest.mark.parametrize(
    ("legend", "name", "goblins", "coins"),
    [
        ("Cell #2; 2 hill-goblin; 15 coins  # a note", "Cell #2", 2, 15),
        ("Hall: 2 hill-goblin", "Hall", 2, 0),
        ("Hall, 1,000 coins", "Hall", 0, 1000),
        ("Hall of 3 Lions; 5c", "Hall of 3 Lions", 0, 5),
        ("The Lion;", "The Lion", 0, 0),
    ],
)
def test_no_part_of_a_legend_is_swallowed(written, legend, name, goblins, coins):
    room = load_map(written(f"@-g\ng: {legend}"), COMBAT).rooms[1]
    assert (room.name, sum(troop.count for troop in room.foes), room.coins) == (
        name,
        goblins,
        coins,
    )


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("@-g\ng: Cell #B; 1 lion", "line 2: a # here hides"),
        ("@-g\ng: Hall 2 goblins; 5c", "line 2: '2 goblins' would be part of the room's name"),
        ("@-g\ng: Hall, a lion", "line 2: 'a lion' would be part"),
        ("@-g\ng: Hall - trap pit", "line 2: 'trap pit' would be part"),
        ("@-g\ng: sword", "line 2: 'sword' would be part"),
        ("@-g\ng: Hall; 1,0000c", "line 2: write money as a whole number"),
        ("@-g\ng: Hall; egg; egg", "line 2: a room can hold 'egg' only once"),
        ("@-g\ng: Hall\nG: Cell; 1 lion", "line 3: 'G' is in the legend, but not on the map"),
        ("name: A\nname: B\n@-.", "line 2: the map is named twice"),
        ("name: \u200b\n@-.", "line 1: looks blank"),
        ("@-.\n |", "line 2: the corridor in column 2 joins no rooms"),
    ],
)
def test_what_a_map_would_lose_is_refused(written, text, why):
    with pytest.raises(Refusal, match=re.escape(why)):
        load_map(written(text), COMBAT)
