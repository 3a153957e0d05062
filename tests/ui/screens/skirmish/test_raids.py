import pytest
from attrs import evolve

from horsegame import Campaign, EndWeek
from horsegame.cli import main
from horsegame.engine.skirmish.commands import Stand
from horsegame.engine.skirmish.hands import Equip
from horsegame.ui.screens.skirmish.fight import FightScreen
from tests.support.player import playing


def raided(campaign, *commands):
    for command in (EndWeek(), *commands):
        campaign.do(command)
    return campaign


async def test_a_raid_from_rumour_to_bounty_by_keyboard(farm):
    async with playing(farm(raiders="hill-goblin")) as player:
        player.sees("2 hill goblins")
        await player.press("y", "enter", "down", "enter", "down", "enter")
        for _ in range(3):
            await player.press("enter", "enter", "up")
        assert [hand.weapon for hand in player.view.hands] == ["sword"] * 3
        player.sees("Next week: 2 hill goblins. Toll 40c", "to win")
        await player.press("escape", "a", "g", "enter")
        player.sees("A raid on the yard", "that a hand dies", "Pay: 40c", "Goblin 2")
        await player.press("f")
        player.sees("morale 14, steady", "morale 9, steady", "Retreat, and lose a mount")
        while player.view.trouble.fight:
            await player.press("enter")
            player.sees("rolled")
        player.sees("The field is yours.")
        await player.press("enter")
        player.sees("Beat 2 hill goblins", "bounty")
        assert (player.view.turn, player.view.phase) == (2, "stable")
    assert main(["verify", "Farm"]) == 0


async def test_a_retreat_and_a_ransom_by_mouse(farm):
    async with playing(raided(farm(hands=1, raiders="brigand"))) as player:
        (mount,) = player.view.horses
        await player.click("f Fight", "r Retreat", "Carry on")
        player.sees("was stolen")
        await player.click("Carry on", "held to ransom", "stolen: pay", "Pay the ransom")
        assert [each.id for each in player.view.horses] == [mount.id]


@pytest.mark.parametrize(("key", "cost", "action"), [("p", 40, None), ("h", 0, "hide")])
async def test_a_player_with_no_hands_is_told_what_can_be_done(farm, key, cost, action):
    async with playing(raided(farm(raiders="brigand")), notifications=True) as player:
        balance = player.view.balance
        await player.press("f")
        player.sees("no hand fit to fight", "p Pay 40c", "h Hide, and lose the week")
        await player.press(key)
        view = player.view
        assert (view.phase, balance - view.balance, view.week.action) == ("stable", cost, action)


async def test_the_fight_begins_as_it_was_lined_up(farm):
    campaign = farm(hands=2, raiders="brigand")
    async with playing(raided(campaign)) as player:
        await player.press("enter")
        player.sees("starts in the rear")
        await player.press("f")
        assert [each.rear for each in player.view.trouble.fight.fighters] == [True, False, False]


async def test_an_archer_may_hold_back_stand_in_front_or_be_bold(farm):
    campaign = farm(raiders="brigand")
    async with playing(campaign) as player:
        await player.press("y", "enter", "down", "enter", "escape")
        campaign.do(Equip(player.view.hands[0].id, "bow"))
        await player.press("a", "g", "enter")
        odds = set()
        for words in ("holds back in", "stands in the front", "starts in the rear"):
            player.sees(words)
            odds |= {row for row in player.rows if "to win" in row}
            await player.press("enter")
        player.sees("holds back in")
        assert len(odds) > 1


async def test_watching_skipping_and_resuming_give_the_same_fight(farm):
    def fight(name):
        return raided(farm(name, hands=1, raiders="brigand"), Stand())

    digests = []
    async with playing(fight("watched"), animated=True) as player:
        player.app.settings = evolve(player.app.settings, speed=60)
        while isinstance(player.app.screen, FightScreen):
            await player.press("enter")
            await player.pilot.pause(0.06)
        digests.append(player.app.campaign.digest)
    async with playing(fight("skipped"), animated=True) as player:
        await player.press("k")
        digests.append(player.app.campaign.digest)
    async with playing(fight("resumed"), animated=True) as player:
        await player.press("enter")
        left = player.view.trouble.fight
        await player.press("q")
    async with playing(Campaign.open("resumed")) as player:
        assert (player.view.trouble.fight, len(left.bouts)) == (left, 1)
        await player.press("k")
        digests.append(player.app.campaign.digest)
    assert len(set(digests)) == 1


async def test_a_hit_shows_its_card_and_its_place(farm):
    async with playing(raided(farm(hands=1, raiders="brigand"), Stand())) as player:
        await player.press("k")
        *_, hit = (
            b.hit for bout in player.view.trouble.last_fight.bouts for b in bout.blows if b.hit
        )
        player.sees(hit.face, f", {hit.place}", hit.severity)


async def test_dismissing_a_hand_asks_first(farm):
    async with playing(farm(hands=1)) as player:
        await player.press("y", "d", "enter")
        assert player.view.hands
        await player.press("d", "down", "enter")
        player.sees("Spare kit: sword")
        assert not player.view.hands


@pytest.mark.parametrize("size", [(80, 24), (200, 50)])
async def test_full_kit_is_not_cut_off(farm, size):
    campaign = farm(hands=3, raiders="lion")
    for item in ("sling", "leather"):
        campaign.do(Equip(campaign.view.hands[0].id, item))
    async with playing(campaign, size=size) as player:
        for keys in (["y"], ["escape", "a", "g", "enter"], ["f", "enter"]):
            await player.press(*keys)
            player.sees("sword+sling+leather")
            assert "leather…" not in player.text


@pytest.mark.parametrize(
    ("hands", "raiders", "main"), [(1, "lion", "Pay"), (3, "brigand", "Fight")]
)
async def test_the_gold_button_is_not_a_hopeless_fight(farm, hands, raiders, main):
    async with playing(raided(farm(hands=hands, raiders=raiders))) as player:
        assert main in str(player.app.screen.query_one("Button.-primary").label), player.text
