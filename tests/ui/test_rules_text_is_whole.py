"""No rules text is cut short on any card or line at 80x24.

Each test puts every text of its kind on the real screen, as many at a time as the game ever does.
"""

from contextlib import asynccontextmanager
from itertools import count

import pytest
from attrs import evolve

from horsegame import Assign, Job
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.championship.contract_offers import ContractDraft
from horsegame.engine.championship.contract_terms import asked
from horsegame.engine.championship.lairs import MountDraft
from horsegame.engine.championship.shop import WIDEST_SHELF, ShopStocked
from horsegame.engine.championship.strap import BrassDraft, SwapDraft
from horsegame.engine.drafting import DraftDealt
from horsegame.engine.founding import CandidatesShown
from horsegame.engine.model.championship import Contract, Shop
from horsegame.engine.model.state import Meet, Offer
from horsegame.engine.model.world import Dilemma
from horsegame.engine.stable.dealers import MountOffered
from horsegame.engine.world.happenings import SomethingHappened
from horsegame.ui import places
from horsegame.ui.screens.race.choose import screen_for
from horsegame.ui.screens.start.new_campaign import CampaignOptions, NewCampaign
from horsegame.ui.widgets.table import Table
from tests.support.hands import CARDS, a_card_race
from tests.support.player import playing
from tests.support.proofreading import all_that_can_be_read, broken_off, is_whole
from tests.support.rulesets import STANDARD
from tests.support.stables import a_horse
from tests.support.year import YEAR, a_learner, a_year, at_leg, changed, saved

CHAMPIONSHIP = load_rules("championship")
YEAR = evolve(YEAR, sports=CHAMPIONSHIP.sports)
MOVES = YEAR.strides.moves
BRASSES = YEAR.strap.brasses
TEXTS = {
    *(move.text for move in MOVES.values()),
    *(family.rule.about for family in YEAR.families.values()),
    *(
        each.about
        for rules in (CHAMPIONSHIP, STANDARD)
        for table in (rules.quirks, rules.buildings, rules.sports, rules.backgrounds, rules.boons)
        for each in table.values()
    ),
    *(brass.about for brass in BRASSES.values()),
}
WORDIEST_FAMILY = max(YEAR.families, key=lambda key: len(YEAR.families[key].rule.about))
BOTH_RULESETS = pytest.mark.parametrize("rules", [YEAR, STANDARD], ids=["cards", "dice"])


def in_lots(things, size):
    """The things in lots of a size. The last is made up from the first."""
    things = list(things)
    return [tuple((things * size)[n : n + size]) for n in range(0, len(things), size)]


def longest_first(table):
    """Its keys, so that the longest texts share a screen."""
    return sorted(table, key=lambda key: -len(getattr(table[key], "text", "") or table[key].about))


def texts_of(moves):
    return [MOVES[key].text for key in moves]


def a_stable(*horses, rules=YEAR, **more):
    if not rules.match:
        return a_year(*horses or [a_horse()], rules=rules, family="", **more)
    return a_year(*horses, rules=rules, **{"family": WORDIEST_FAMILY} | more)


class Proofreader:
    """Goes from screen to screen, and notes each text that is not all there."""

    def __init__(self, player):
        self.player = player
        self.faults = []
        self._saves = count()

    async def opens(self, stable, section=None):
        self.campaign = saved(stable, f"Proof {next(self._saves)}")
        await self.goes(places.Play(self.campaign))
        if section:
            await self.goes(places.Visit(self.campaign, section))

    async def goes(self, place):
        self.player.app.navigator.go(place)
        await self.player.press()

    def reads(self, *texts):
        rows = all_that_can_be_read(self.player)
        cut = [text for text in texts if not is_whole(text, rows)] + broken_off(TEXTS, rows)
        if cut:
            self.faults.append(f"{cut} cut short in:\n{self.player.text}")


@asynccontextmanager
async def proofreading():
    async with playing(hints=True) as player:
        reader = Proofreader(player)
        yield reader
    assert not reader.faults, f"{len(reader.faults)} screens:\n" + "\n\n".join(reader.faults[:3])


def test_the_proofreader_follows_a_column_and_misses_no_lost_word():
    rows = ["| Wins on 4 | Other |", "| or under. | words |"]
    assert is_whole("Wins on 4 or under.", rows)
    assert not is_whole("Wins on 4 or under, always.", rows)
    assert broken_off(["It wins on 4 or under."], ["wins on 4 or unde…"])


async def test_moves_in_the_hand():
    async with proofreading() as reader:
        for moves in in_lots(MOVES, 3):
            race = a_card_race([*moves, *[7] * 9], [7] * 4)
            await reader.player.app.switch_screen(screen_for(race)(race, CARDS, ride=print))
            await reader.player.press()
            reader.reads(*texts_of(moves))


async def test_moves_to_be_learnt():
    async with proofreading() as reader:
        for moves in in_lots(longest_first(MOVES), 3):
            draft = CardDraft("dobbin", moves, "at High Dive and Swimming", for_anybody=True)
            await reader.opens(a_stable(a_learner(), a_learner("ned")).after(DraftDealt(draft)))
            reader.reads(*texts_of(moves))


async def test_moves_and_brasses_in_the_shop():
    """Its cards are fanned when there are many, so the one that is lit must be whole."""
    moves = longest_first(MOVES)
    async with proofreading() as reader:
        for shelf, brass in zip(
            in_lots(moves[:16], WIDEST_SHELF), longest_first(BRASSES), strict=False
        ):
            stable = a_stable(a_learner(rest=moves[-1])).after(ShopStocked(Shop(shelf, brass)))
            await reader.opens(stable, "tack")
            for text in (*texts_of(shelf), BRASSES[brass].about):
                reader.reads(text)
                await reader.player.press("right")


async def test_a_full_shop_shows_what_each_card_does_and_all_of_why_one_cannot_be_bought():
    shelf = ("lemon", "tuck-in", "last-chukka")
    stable = a_stable(a_learner("dobbin", "lemon, lemon")).after(ShopStocked(Shop(shelf, "owl")))
    async with proofreading() as reader:
        await reader.opens(stable, "tack")
        reader.reads(*texts_of(shelf), "has 2 of Lemon, and can have no more.")
        assert "Buy Lemon" not in reader.player.text


async def test_moves_on_a_horses_page():
    async with proofreading() as reader:
        horses = [a_learner(f"h{n}", ", ".join(m)) for n, m in enumerate(in_lots(MOVES, 12))]
        await reader.opens(a_stable(*horses))
        for mount in reader.campaign.view.horses:
            await reader.goes(places.HorseVisit(reader.campaign, mount.id))
            reader.reads(*(card.text for card in mount.deck))


async def test_moves_that_are_sure_to_pass_to_a_foal():
    async with proofreading() as reader:
        for pair in in_lots(longest_first(MOVES)[:4], 2):
            await reader.opens(a_stable(*(a_learner(key, rest=key) for key in pair)), "pen")
            reader.reads(*texts_of(pair))


@BOTH_RULESETS
async def test_moves_and_quirks_at_the_dealers(rules):
    most_moves = max(max(dealer.moves) for dealer in YEAR.market.dealers.values())
    decks = in_lots(longest_first(MOVES), most_moves)
    quirks = in_lots(longest_first(rules.quirks), rules.character.most)
    stable = a_stable(rules=rules)
    for n in range(max(len(decks), len(quirks))):
        horse = a_horse(f"h{n}", quirks=quirks[n % len(quirks)])
        if rules.learning:
            horse = a_learner(horse.id, ", ".join(decks[n % len(decks)]), quirks=horse.quirks)
        stable.after(MountOffered(Offer(horse, 100, "regular")))
    async with proofreading() as reader:
        await reader.opens(stable, "dealer")
        for offer in reader.campaign.view.offers:
            about = (rules.quirks[key].about for key in offer.mount.quirks)
            reader.reads(*about, *(card.text for card in offer.mount.deck if card.move))
            await reader.player.press("down")


@BOTH_RULESETS
async def test_quirks_on_a_horses_page(rules):
    make = a_learner if rules.learning else a_horse
    lots = in_lots(longest_first(rules.quirks), rules.character.most)
    horses = [make(f"h{n}", quirks=quirks) for n, quirks in enumerate(lots)]
    async with proofreading() as reader:
        await reader.opens(a_stable(*horses, rules=rules))
        for horse in horses:
            await reader.goes(places.HorseVisit(reader.campaign, horse.id))
            reader.reads(*(rules.quirks[key].about for key in horse.quirks))


async def test_moves_and_quirks_of_the_first_horses():
    lots = zip(longest_first(MOVES), longest_first(YEAR.quirks)[:3], strict=False)
    horses = tuple(a_learner(move, move, quirks=(quirk,)) for move, quirk in lots)
    async with proofreading() as reader:
        reader.player.app.settings = evolve(reader.player.app.settings, hints=False)
        await reader.opens(a_stable().after(CandidatesShown(horses)))
        for n, horse in enumerate(horses, 1):
            await reader.player.press(str(n))
            reader.reads(MOVES[horse.id].text, YEAR.quirks[horse.quirks[0]].about)


async def test_moves_and_quirks_in_a_lair():
    async with proofreading() as reader:
        for key, lost in YEAR.lairs.mounts.items():
            quirks = (lost.quirk,) if lost.quirk in YEAR.quirks else ()
            found = a_learner("found", ", ".join(lost.moves), quirks=quirks)
            await reader.opens(a_stable().after(DraftDealt(MountDraft(key, found))))
            reader.reads(lost.about, *texts_of(lost.moves), *(YEAR.quirks[q].about for q in quirks))


@BOTH_RULESETS
async def test_twists_and_what_a_loss_costs_on_the_board(rules):
    """Where horses learn, a small board keeps these for the dialog behind `i`."""
    make = a_learner if rules.learning else a_horse
    yard = [make(f"h{n}") for n in range(5)]
    async with proofreading() as reader:
        for sports in in_lots(rules.sports, 6):
            meets = [Meet(sport, "village") for sport in sports]
            await reader.opens(a_stable(*yard, rules=rules, meets=meets))
            await reader.player.press("home")
            for sport in sports:
                if rules.learning:
                    await reader.player.press("i")
                reader.reads(rules.sports[sport].about, "A loss costs up to", "spirit")
                if rules.learning:
                    await reader.player.press("escape")
                await reader.player.press("down")


async def test_moves_on_the_board():
    yard = [a_learner(f"h{n}") for n in range(5)]
    async with proofreading() as reader:
        for week in in_lots(in_lots(longest_first(MOVES), 2), 6):
            meets = [
                Meet(sport, "county", pair) for sport, pair in zip(YEAR.sports, week, strict=False)
            ]
            await reader.opens(a_stable(*yard, meets=meets))
            await reader.player.press("home")
            for pair in week:
                reader.reads(*texts_of(pair))
                await reader.player.press("down")


async def test_brasses_in_a_draft_and_on_the_strap():
    brasses = longest_first(BRASSES)
    async with proofreading() as reader:
        for lot in in_lots(brasses, YEAR.strap.draft):
            await reader.opens(a_stable().after(DraftDealt(BrassDraft(lot))))
            reader.reads(*(BRASSES[key].about for key in lot))
        for new, *held in in_lots(brasses, YEAR.strap.size + 1):
            await reader.opens(a_stable(brasses=held).after(DraftDealt(SwapDraft((*held,), new))))
            reader.reads(*(BRASSES[key].about for key in (new, *held)))
        await reader.opens(a_stable(brasses=brasses), "championship")
        reader.reads(*(brass.about for brass in BRASSES.values()))


@BOTH_RULESETS
async def test_buildings(rules):
    buildings = {key: evolve(each, first_turn=1, league=0) for key, each in rules.buildings.items()}
    rules = evolve(rules, buildings=buildings)
    if rules.yard:
        rules = changed(rules, yard={"plans": len(buildings)})
    async with proofreading() as reader:
        await reader.opens(a_stable(rules=rules), "builders")
        table = reader.player.app.screen.query_one(Table)
        for _ in buildings:
            await reader.player.press("down")
            reader.reads(table.value.plans.about)


async def test_contracts_on_offer_and_in_the_header():
    patrons = YEAR.contracts.patrons
    contracts = [
        Contract(key, patron.demand, max(patron.targets), 6, max(patron.rewards))
        for key, patron in patrons.items()
    ]
    async with proofreading() as reader:
        for lot in in_lots(contracts, 3):
            await reader.opens(a_stable().after(DraftDealt(ContractDraft(lot))))
            reader.reads(*(asked(contract, YEAR) for contract in lot))
        for contract in {each.demand: each for each in contracts}.values():
            stable = a_stable(balance=0).signed(contract.demand, contract.target)
            await reader.opens(stable)
            reader.reads(stable.view.contract.text)


async def test_each_familys_rule_on_the_match_page_and_at_the_lake():
    async with proofreading() as reader:
        for key, family in YEAR.families.items():
            await reader.opens(at_leg(3, family=key), "match")
            reader.reads(family.rule.about)
            await reader.goes(places.RaceEntry(reader.campaign, "final", ["dobbin"], None, print))
            reader.reads(family.rule.about)
            reader.campaign.do(Assign({"dobbin": Job("race", "final")}))
            await reader.goes(places.Play(reader.campaign))
            if "Begin" in reader.player.text:
                await reader.player.click("Begin")
            reader.reads(family.rule.about)


@pytest.mark.parametrize("rules", [CHAMPIONSHIP, STANDARD], ids=["cards", "dice"])
async def test_the_answers_to_happenings(rules):
    """Those of standard's that the Championship keeps as they are, it reads for both."""
    happenings = rules.happenings
    if rules.match:
        rules = evolve(YEAR, happenings=happenings)
    else:
        kept = CHAMPIONSHIP.happenings
        happenings = [key for key in happenings if happenings[key] != kept.get(key)]
    rival = next(iter(rules.rivals or ()), "")
    async with proofreading() as reader:
        for key in happenings:
            stable = a_stable(rules=rules, balance=0)
            if stable.state.dilemma:
                stable = a_stable(rules=evolve(rules, fate=None), balance=0)
            await reader.opens(stable.after(SomethingHappened(Dilemma(key, "dobbin", rival))))
            question = reader.campaign.view.question
            reader.reads(question.text)
            for option in question.options:
                reader.reads(option.label, option.then[1:])
                if option.chance < 1:
                    reader.reads(option.otherwise)


@pytest.mark.parametrize("rules", [CHAMPIONSHIP, STANDARD], ids=["cards", "dice"])
async def test_backgrounds_and_families_on_the_form_for_a_new_campaign(rules):
    async with proofreading() as reader:
        app = reader.player.app
        options = CampaignOptions(rules=rules.name)
        await app.push_screen(NewCampaign(app.folder, app.folder.progress(), options))
        await reader.player.press()
        for background in rules.backgrounds.values():
            await reader.player.click(background.name)
            reader.reads(background.about)
        for family in rules.families.values():
            await reader.player.click(f"○ {family.name}")
            reader.reads(family.rule.about)
