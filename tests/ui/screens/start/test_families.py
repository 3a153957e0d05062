"""Choosing a family, and what the ending and the cabinet say of one."""

from horsegame import BuyCard, Campaign, EndWeek
from horsegame.bots.catalogue import BOTS
from horsegame.campaign import seed_from
from horsegame.content.rulesets import load_rules
from horsegame.history import run_of
from horsegame.saves_folder import SavesFolder
from horsegame.ui.screens.start.finale import finale
from tests.support.player import playing
from tests.support.year import a_flier, a_learner, a_plodder, at_leg, saved

FAMILIES = load_rules("championship").families


def family_of(seed, folder):
    with Campaign.create(str(seed), seed=seed, rules="championship", saves=folder) as campaign:
        return campaign.view.match.family


async def test_a_first_run_meets_the_bronzewinds_and_the_next_is_left_to_the_seed(
    monkeypatch, tmp_path
):
    seed, family = next(
        (n, family) for n in range(1, 99) if (family := family_of(n, tmp_path)) != "bronzewind"
    )
    monkeypatch.setattr("secrets.randbelow", lambda _: seed)
    for expected in ("bronzewind", family):
        async with playing() as player:
            await player.click("Extras", "Custom campaign", "Start ▶")
            assert player.view.match.family == expected


async def test_a_family_is_chosen_by_name_and_shows_its_rule():
    async with playing() as player:
        await player.click("Extras", "Custom campaign", FAMILIES["nuns"].name)
        player.sees(FAMILIES["nuns"].rule.name)
        await player.click("Start ▶")
        assert player.view.match.family == "nuns"


async def test_the_daily_deals_its_own_family_whatever_was_chosen(tmp_path, monkeypatch):
    today = seed_from("daily")
    monkeypatch.setattr("horsegame.campaign.seed_from", lambda _: today)
    dealt = family_of(today, tmp_path)
    other = next(family for key, family in FAMILIES.items() if key not in (dealt, "bronzewind"))
    async with playing() as player:
        await player.click("Extras", "Custom campaign", other.name, "daily")
        assert "Family" not in player.text
        await player.click("Start ▶")
        assert player.view.match.family == dealt


async def test_the_cabinet_has_each_familys_record_and_starts_a_run_against_one(winner):
    SavesFolder().record(run_of(winner))
    async with playing() as player:
        await player.click("Extras", "Trophy cabinet", "Champions 2")
        player.sees("won at the Lake", "White Destrier", "was a family's")
        lake = next(m for m in winner.view.horses if m.id == winner.view.match.legs[2].horse)
        player.sees(next(card.name for card in lake.deck if card.move).split()[0])
        await player.click("Families 1")
        player.sees("Families 1/6")
        player.sees("Beaten off the ladder, with no undo.", "Not beaten yet")
        await player.press("down", "enter", "enter")
        assert player.view.match.family == list(FAMILIES)[1]


async def test_the_finale_has_the_familys_voice_and_each_leg():
    horses = a_plodder("a", name="Slug"), a_flier("b", name="Comet")
    stable = at_leg(1, *horses).takes_the_leg("a").unasked().when(EndWeek()).unasked()
    campaign = saved(stable.takes_the_leg("b"))
    async with playing(campaign) as player:
        player.sees("Slug had almost no chance in the 1st leg")
        await player.app.push_screen(finale(campaign.view))
        await player.press()
        player.sees("do for the statue", "lost by Slug", "given away", "won by Comet")
        player.sees("Comet stays yours")


async def test_two_futures_are_compared_by_their_legs_and_cards():
    campaign = saved(at_leg(1, a_learner(name="Dobbin"), balance=9000))
    campaign.branch("thrifty")
    card = campaign.view.shop.cards[0]
    campaign.do(BuyCard(card.move, "dobbin", 1))
    campaign.do(EndWeek())
    campaign.switch("thrifty")
    campaign.do(EndWeek())
    while campaign.view.phase != "stable":
        campaign.do(BOTS["autopilot"](campaign.view, None))
    async with playing(campaign, size=(120, 40)) as player:
        await player.click("Timeline", "Compare", "main")
        player.sees("Legs", "Cards", card.name)
        assert "Speed" not in player.text
