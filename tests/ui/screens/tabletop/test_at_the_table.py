"""Races and fights at the table, and the quick ones, on screen at 80x24."""

import pytest

from tests.support.player import playing
from tests.support.tabletop import a_table, a_table_fight

AWKWARD = "[/]馬\\"


@pytest.fixture(autouse=True)
def few_simulations(monkeypatch):
    monkeypatch.setattr("horsegame.ui.screens.skirmish.table_fight.RUNS", 5)


def riding(table):
    """People, the leader first."""
    return [n for n in table.race.latest.order if n <= table.people]


async def test_three_people_ride_round_the_lake_with_a_shove_and_ask_for_a_rematch(saves):
    table = a_table("Ann=19/12/10:40hp", "Bob=18/10/14:40hp", f"{AWKWARD}=20/12/8:orn+40hp")
    async with playing(table) as player:
        player.sees("Ann: all tied", "Ann's horse: Speed 19, sprint 1-6, stamina 10, health 40")
        await player.click("Bob", "Shove Bob", "Hold")
        player.sees("Bob: all tied", "Ann has a shove ready for Bob")
        await player.click("Sprint", "Ease")
        first = table.race.rounds[0]
        (shove,) = (beat for beat in first.beats if beat.kind == "move")
        assert (shove.who, shove.what, shove.target, shove.need) == (1, "shove", 2, 12 - 1)
        assert [each.pace for each in first.standings[:3]] == ["hold", "sprint", "ease"]
        ann, bob = (each.total - sum(each.rolls) for each in first.standings[:2])
        tired = [not beat.ok for beat in first.beats if beat.kind == "climb"]
        assert (ann, bob) == (19 - tired[0] - 2 * (not shove.ok), 18 - tired[1] - 3 * shove.ok)
        while not table.race.finished:
            for number in riding(table):
                assert f" {table.jockeys[number - 1].name}: " in player.rows[0]
                await player.press("h")
        assert len(table.race.rounds) == 10
        player.sees("wins", "After 1 race", "The rivals")
        for number, jockey in enumerate(table.jockeys, 1):
            place = table.race.place_of(number)
            row = player.rows[player.place_of(jockey.name)[1]]
            assert row.split()[1:3] == [str(int(place == 1)), str(5 - place)]
        await player.click("Rematch", "skip", "Yes, skip")
        player.sees("After 2 races")
        await player.click("Change riders")
        player.sees("2 races this evening", AWKWARD)
    assert not list(saves.glob("*.sqlite"))


async def test_six_people_and_a_game_master_take_turns_and_can_go_back():
    table = a_table(*(f"Rider {name}=18/10/10" for name in "ABCDEF"), order_rivals=True)
    async with playing(table) as player:
        await player.press("s", "backspace", "e", *"hhhha")
        player.sees("Manzel: all tied", "Rider F", "Morgan")
        await player.click("Rider B", "Shove Rider B", "Sprint")
    paces = [each.pace for each in table.race.latest.standings]
    assert (paces[0], paces[6]) == ("ease", "sprint")
    assert [(b.who, b.target) for b in table.race.latest.beats if b.kind == "move"] == [(7, 2)]


async def test_riders_are_typed_and_borrowed_from_the_title_screen(campaign):
    async with playing() as player:
        await player.click(
            "Extras", "At the table", "A race", "Edit", "orn", "Town", "▾ add", "Lemon"
        )
        for label, text in (("Name", "Blue"), ("Speed", "21"), ("Health", "x")):
            _field(player, label).value = text
        await player.click("Saddle up")
        player.sees("Two riders are called 'Blue'")
        _field(player, "Name").value = AWKWARD
        await player.press("enter")
        player.sees("Health: expected a whole number, not 'x'")
        _field(player, "Health").value = "7"
        await player.click("Saddle up", "Add rider", "Borrow…")
        lent = player.app.page.mounts.value
        await player.press("enter", "enter")
        await player.click("classic", "They're off")
        player.sees(f"{AWKWARD}'s orn: Speed 21", "set out with lemon", "Sprint")
        assert "Ease" not in player.text
        typed, _, borrowed = player.app.evening.terms.jockeys
    assert (typed.legs.hit_points, typed.side) == (7, "Town")
    assert lent.id in [each.id for each in campaign.view.horses] and borrowed.mount == lent.nickname


def _field(player, label):
    fields = player.app.page.query("TextField")
    return next(each.input for each in fields if str(each.label.content) == label)


async def test_a_fight_turns_over_one_card_at_each_press():
    table = a_table_fight(f"{AWKWARD}=4/3:axe", "2 hill-goblin", seed="3")
    unseen = a_table_fight(f"{AWKWARD}=4/3:axe", "2 hill-goblin", seed="3")
    while not unseen.fight.outcome:
        unseen.fight_on()
    hits = [blow.hit for bout in unseen.fight.bouts for blow in bout.blows if blow.hit]
    assert len(hits) > 2
    async with playing(table) as player:
        for hit, following in zip(hits, [*hits[1:], None], strict=True):
            await player.click("Next card")
            player.sees(f"{hit.face} ", hit.severity)
            assert not following or following.face not in player.text
        assert "The field goes" not in player.text
        await player.press("enter")
        player.sees(f"fights won {unseen.wins[0]}-{unseen.wins[1]}")
        await player.click("Count the cost")
        player.sees(f"{AWKWARD}, Skill 3", "Round 1.")
        await player.click("Carry on", "Rematch", "Retreat…", "The hill goblins")
        player.sees(f"The field goes to {AWKWARD}.")


async def test_a_fight_is_set_up_by_mouse_or_read_from_a_file(tmp_path):
    path = tmp_path / "well.toml"
    path.write_text('name = "At the well"\nsides = ["Ned=4/3:axe", "2 goblins"]', "utf-8")
    async with playing() as player:
        await player.click("Extras", "At the table", "A fight", "clear")
        player.sees("Right has nobody on it")
        await player.click("▾ add", "lion", "mail", "Add them")
        player.sees("1 lion:mail", "claws+mail")
        await player.press("ctrl+o")
        player.app.focused.value = str(path)
        await player.press("enter", "enter")
        player.sees("At the well", "Ned · morale 14", "Goblin 2")
        await player.click("Skip to the end", "Change sides")
        player.sees("Ned=villager 4/3:axe", "2 hill-goblin")


async def test_a_quick_race_takes_a_course_file_and_classic_and_so_does_an_outing(tmp_path):
    (path := tmp_path / "turnips.toml").write_text('sections = ["hill", "ford"]', "utf-8")
    async with playing() as player:
        await player.click("Quick race", "classic")
        player.app.page.query_one("CoursePicker").choice.pick("…")
        await player.press("enter")
        player.sees("Type the path of your course")
        player.app.page.query_one("CoursePicker").path.input.value = str(path)
        await player.press("enter")
        player.sees("Turnips", "round 1 of 2")
        assert "Ease" not in player.text and len(player.app.page.playback.race.racers) >= 5
        await player.press("q", "x")
        await player.click("the Ruined Fort", "classic", "Set out")
        player.sees("The Ruined Fort", "a quick outing")
        assert player.app.rules.name == "classic"
