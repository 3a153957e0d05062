"""Copying a champion code on screen, and pasting one."""

import textwrap

from attrs import evolve
from textual.events import Paste

from horsegame.codes.ghosts import our_ghosts
from horsegame.codes.horses import read, written
from horsegame.saves_folder import SavesFolder
from horsegame.ui import places
from horsegame.ui.screens.start.cabinet import CabinetScreen
from horsegame.ui.screens.start.new_campaign import NewCampaign
from horsegame.ui.screens.start.quick import QuickRaceDialog
from tests.support.player import playing

HORSE = evolve(our_ghosts()["grey-lady"].horse, name="[b]Moth[/]")
CODE = written(HORSE)
MAILED = "".join(f"> {row}\r\n" for row in textwrap.wrap(CODE, 30))


async def paste(player, text):
    await player.press()
    player.app.post_message(Paste(text))
    await player.press()
    await player.press()


async def copied(player):
    await player.click("Copy")
    code = player.app.clipboard
    assert code in "".join(row.strip() for row in player.rows)
    return read(code)


async def test_a_code_is_copied_from_a_horses_page_its_career_and_the_cabinet(winner):
    mount = winner.view.horses[0]
    async with playing(winner) as player:
        app = player.app
        app.navigator.go(places.HorseVisit(winner, mount.id))
        await player.press()
        await player.click("Code")
        assert (await copied(player)).name == mount.name
        await player.press("escape", "v", "x")
        assert (await copied(player)).name == mount.name
        progress = app.progress()
        app.push_screen(CabinetScreen(progress, "champions"))
        await player.press()
        await player.press("x")
        assert (await copied(player)).deck == next(iter(progress.champions.values())).horse.deck


async def test_an_old_champion_too_fast_for_a_championship_keeps_its_speed(winner):
    async with playing(winner) as player:
        progress = player.app.progress()
        key, champion = next(iter(progress.champions.items()))
        with_dice = evolve(champion.horse, cards=(), legs=evolve(champion.horse.legs, movement=28))
        progress = evolve(progress, champions={key: evolve(champion, horse=with_dice)})
        player.app.push_screen(CabinetScreen(progress, "champions"))
        await player.press()
        await player.press("x")
        player.sees("had no deck, and has been given one")
        assert (await copied(player)).legs.movement == 28


async def test_a_mailed_code_and_one_of_ours_are_raced_as_ghosts():
    async with playing() as player:
        player.app.push_screen(QuickRaceDialog(SavesFolder(None)))
        await player.press("ctrl+g")
        await paste(player, MAILED[:-8])
        await player.press("enter")
        player.sees("part of it is missing")
        await paste(player, MAILED)
        player.sees("[b]Moth[/]", "Waltz")
        await player.press("enter")
        await player.click("Add a ghost", "Poltergoose", "Add it")
        player.sees("[b]Moth[/] and Poltergoose")
        await player.press("ctrl+o", "down", "enter")
        player.sees("Its own")
        await player.click("Ride ▶")
        player.sees("[b]Moth[/]", "Poltergoose", "Marley")


async def test_a_code_at_the_table_brings_its_deck():
    async with playing() as player:
        player.app.navigator.go(places.TableSetup())
        await player.press("e", "ctrl+o")
        await paste(player, MAILED)
        await player.press("enter", "enter")
        player.sees("[b]Moth[/]", "Its own")
        await player.press("enter")
        in_hand = player.text
        await player.press("l")
        assert all(move in in_hand + player.text for move in ("Hold the Frame", "Grand Finale"))


async def test_a_code_sends_a_foal_to_a_new_campaign_but_not_to_the_daily():
    async with playing() as player:
        app = player.app
        app.push_screen(NewCampaign(app.folder, app.progress()))
        await player.press("ctrl+o")
        await paste(player, MAILED)
        await player.press("enter")
        player.sees("[b]Moth[/]", "Its foal brings a card")
        await player.click("daily")
        assert "Moth" not in player.text
        assert "Foal of a code" not in player.text
        await player.press("down", "ctrl+u", "7", "enter")
        assert player.view.choices[0].parents[0].name == "[b]Moth[/]"
