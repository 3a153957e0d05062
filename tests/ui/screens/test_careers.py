"""Careers, and what the race card and the dialog for a sale say of them."""

from horsegame import Assign, Breed, EndWeek, Job, Sell
from horsegame.engine.stable.roster import HorseLeft
from horsegame.history import history_of
from horsegame.ui import places
from horsegame.ui.screens.race.cast import cast_in
from tests.support.player import playing
from tests.support.proofreading import all_that_can_be_read, is_whole
from tests.support.rivals import race_of, regulars_of, result
from tests.support.year import POLO, a_flier, a_learner, a_year, at_leg, changed, saved

QUIET = changed(contracts=None, strap=None)
FEW = changed(
    QUIET, regulars={"each_grade": 3, "names": ("Ant", "Bee", "Cat", "Dog", "Eel", "Fox")}
)
"""Rules under which every regular runs every week."""


async def go(player, place):
    player.app.navigator.go(place)
    await player.press()


async def open_the_card(player, campaign, horse="dobbin"):
    await go(player, places.RaceEntry(campaign, "county", [horse], None, print))


def can_be_read(player, *sentences):
    rows = all_that_can_be_read(player)
    assert all(is_whole(sentence, rows) for sentence in sentences), "\n".join(rows)


def a_founder_with_a_past():
    """Flier wins at Polo in week 2 and a race in week 3, and has a foal in week 4."""
    stable = a_year(a_flier(), a_learner(), stalls=3, meets=[POLO], rules=FEW)
    stable.when(Assign({"flier": Job("compete", "polo")}), sport=[1]).unasked()
    stable.races("flier", "county").unasked()
    return stable.when(Breed("flier", "dobbin"))


async def test_a_career_is_one_click_from_a_horses_page_and_leads_on_to_its_kin_and_rivals():
    stable = a_founder_with_a_past()
    race = stable.state.race
    foal = list(stable.state.horses.values())[-1]
    rival = race.fixture.rivals[1]
    campaign = saved(stable)
    async with playing(campaign) as player:
        await go(player, places.HorseVisit(campaign, "flier"))
        await player.click("Career")
        can_be_read(
            player,
            "It founded the stable, won 1 race and 1 meet, and had 1 foal.",
            "won at Polo",
            f"won {race.course.name}, from",
            f"had a foal, {foal.name}",
        )
        assert any(f" {rival.name} " in row and row.rstrip().endswith("1-0") for row in player.rows)

        await player.press("enter")
        player.sees("was born", "It has its whole career ahead of it.", "parent")
        await player.press("escape", "tab", "down", "enter")
        player.sees("Runs in county races", "0-1")
        await player.press("escape", "escape")
        player.sees("Sell or retire")


async def test_a_sale_says_what_the_horse_has_done_and_the_report_says_when_it_is_back():
    campaign = saved(a_founder_with_a_past())
    async with playing(campaign) as player:
        await go(player, places.HorseVisit(campaign, "flier"))
        await player.click("Sell or retire")
        player.sees("It founded the stable, won 1 race and 1 meet, and had 1 foal.")
        await player.click("Sell for")
        campaign.do(EndWeek())
        await go(player, places.Play(campaign, report=4))
        player.sees("Flier, whom you sold in week 4, is back")


async def test_the_race_card_says_who_each_rival_is_and_opens_its_career():
    stable = a_year(a_learner(), a_learner("dam", meets=1), week=3, rules=FEW)
    first, second, third = (rival.horse for rival in race_of(stable).rivals[1:])
    stable.after(result(stable, "dobbin", second, week=1), result(stable, third, "dobbin", week=1))
    stable.after(result(stable, first, "dobbin", second, week=2))
    names = {key: regular.horse.name for key, regular in regulars_of(stable).items()}
    campaign = saved(stable)
    async with playing(campaign, hints=True) as player:
        await open_the_card(player, campaign)
        player.sees(
            f"{names[first]}: beat Dobbin last week, 1 win in 1",
            f"{names[second]}: lost to Dobbin last week, trails Dobbin 0-2, no wins in 2",
            f"{names[third]}: beat Dobbin in week 1, 1 win in 1",
            "The same few rivals turn up each week",
        )
        await player.click(names[third])
        player.sees("A career", "won the Dash", "1-0")
        await player.click("Next runner")
        player.sees(names[first])


async def test_rivals_are_not_introduced_until_one_has_a_record():
    campaign = saved(a_year(rules=FEW))
    async with playing(campaign, hints=True) as player:
        await open_the_card(player, campaign)
        player.sees("yet to race you")
        assert "The same few rivals" not in player.text


async def test_a_horse_that_was_yours_is_marked_on_the_race_card():
    stable = a_year(a_learner(), a_flier(meets=1, titles=("county",)), rules=FEW)
    campaign = saved(stable.when(Sell("flier")).when(EndWeek()).unasked())
    async with playing(campaign) as player:
        await open_the_card(player, campaign)
        player.sees("Flier: once yours, and back to face you")


async def test_the_pasture_lists_those_who_were_sold_or_taken():
    stable = a_year(a_learner(), a_learner("lot"), a_learner("prize"), week=3, rules=FEW)
    campaign = saved(stable.when(Sell("lot")).after(HorseLeft("prize", "forfeit")))
    async with playing(campaign) as player:
        await player.press("p")
        player.sees("Lot", "sold", "Prize", "taken")
        await player.press("enter")
        can_be_read(player, "Taken by the winners in week 3.")
        await player.press("escape", "down", "enter")
        can_be_read(player, "Sold in week 3.")


async def test_the_longest_summary_is_whole_on_a_small_screen():
    stable = a_founder_with_a_past().when(Sell("flier"))
    regular = regulars_of(stable)["flier"]
    owner = FEW.regulars.owners[regular.owner]
    campaign = saved(stable)
    async with playing(campaign) as player:
        await go(player, places.CareerVisit(campaign, ["flier"]))
        sport = FEW.sports[regular.sport].name
        can_be_read(player, f"for {owner.name}, who {owner.about}. Its sport is {sport}.")


def test_a_leg_is_in_the_careers_of_both_horses():
    stable = at_leg(1, a_flier(), rules=QUIET).takes_the_leg("flier")
    history = history_of(saved(stable))
    (leg,) = history.career_of("flier").legs
    assert (leg.number, leg.won, leg.family) == (1, True, "Bronzewinds")
    (opponent,) = history.career_of(stable.match.champion.id).opponents
    assert (opponent.name, opponent.record.ahead, opponent.record.behind) == ("Flier", 0, 1)


def test_a_regular_that_has_retired_still_has_its_career():
    rules = changed(FEW, regulars={"fewest_weeks": 3, "most_weeks": 3})
    stable = a_year(a_flier(), week=5, rules=rules).races("flier", "county").unasked()
    rival = stable.state.race.fixture.rivals[1]
    career = history_of(saved(stable.when(EndWeek()))).career_of(rival.horse)
    assert rival.horse not in regulars_of(stable)
    assert (career.seen.mount.name, career.gone) == (rival.name, 6)
    assert career.races[0].winner.name == "Flier"


def test_a_finished_race_is_cast_with_what_was_remembered_before_it():
    stable = a_year(a_flier(), rules=FEW)
    stable.races("flier", "county").unasked().races("flier", "county")
    campaign = saved(stable)
    memory = cast_in(campaign, campaign.view.race.race, FEW).memory
    assert (memory.week, memory.between(1, 3).met, memory.of(1).form.wins) == (3, 1, 1)
