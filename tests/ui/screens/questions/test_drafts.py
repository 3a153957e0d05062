"""Evolving, brasses, contracts, a lair's mount and happenings, in a year against a family."""

import pytest
from attrs import evolve

from horsegame import Campaign
from horsegame.engine.championship.contract_offers import ContractDraft
from horsegame.engine.championship.lairs import MountDraft
from horsegame.engine.championship.strap import BrassDraft, SwapDraft
from horsegame.engine.drafting import DraftDealt
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.rules.world import Change, Choice, Happening
from horsegame.engine.model.world import Dilemma
from horsegame.engine.world.happenings import SomethingHappened
from tests.support.player import playing
from tests.support.reading import reads, reads_in_a_column
from tests.support.year import (
    DIVE,
    HORSEBALL,
    POLO,
    YEAR,
    YEAR_FILE,
    a_learner,
    a_year,
    at_leg,
    saved,
)

MOVES, BRASSES = YEAR.strides.moves, YEAR.strap.brasses
LONGEST = sorted(BRASSES, key=lambda key: -len(BRASSES[key].name + BRASSES[key].about))


def asking(draft, *horses, **year):
    return saved(a_year(*horses, **year).after(DraftDealt(draft)))


async def test_the_first_horses_show_their_decks_and_no_speed():
    campaign = Campaign.create("First", seed=1, rules=YEAR_FILE, family="nuns")
    async with playing(campaign) as player:
        reads(player, YEAR.families["nuns"].name, YEAR.families["nuns"].rule.about, "Take ")
        highest = max(card.number for card in player.view.choices[0].deck)
        assert any(f"{highest}{suit}" in player.text for suit in "★■◉")
        assert "Speed" not in player.text


async def test_the_longest_brasses_are_read_whole_beside_the_best_deck():
    async with playing(asking(BrassDraft(tuple(LONGEST[:3]))), hints=True) as player:
        reads_in_a_column(player, *(BRASSES[key].about for key in LONGEST[:3]))
        player.sees("Dobbin's deck: 7◉ 7◉")
        await player.press("2")
        assert list(player.view.championship.brasses) == [LONGEST[1]]


async def test_the_longest_swap_fits_a_small_screen():
    new, *held = LONGEST[: YEAR.strap.size + 1]
    async with playing(asking(SwapDraft(tuple(held), new), brasses=held), hints=True) as player:
        assert BRASSES[new].about in " ".join(player.text.replace("▀", " ").split())
        reads_in_a_column(player, *(BRASSES[key].about for key in held))
        assert "Keep them all" in player.gold.label.plain
        await player.press("9", "1")
        assert list(player.view.championship.brasses) == [*held[1:], new]


async def test_contracts_give_their_odds_and_say_what_a_miss_costs():
    patrons = {patron.demand: key for key, patron in YEAR.contracts.patrons.items()}
    demands = "meets", "cards", "denials"
    offers = tuple(Contract(patrons[each], each, 2, due=6) for each in demands)
    card = [HORSEBALL, POLO, evolve(DIVE, contested=True)]
    stable = a_year(meets=card, next_meets=card)
    # The best meet for each demand is at village, county and grand grade.
    weekly = [stable.view.championship.weekly_wins(each) for each in demands]
    assert weekly == pytest.approx([10 / 20, 8 / 20, 5 / 20])
    async with playing(saved(stable.after(DraftDealt(ContractDraft(offers))))) as player:
        reads(player, "forfeits a card (today, Dobbin's 7 of Moxie)")
        await player.press("right")
        reads(player, "can expect 2 at meets by then")
        await player.press("right")
        reads(player, "can expect 1 by then")
        assert "trike" not in player.text
        await player.press("left", "left", "enter")
        assert player.view.contract.demand == "meets"


async def test_a_lairs_mount_is_shown_with_its_deck():
    found = a_learner("found", "hex, cut-dead, lemon, 12 gumption")
    draft = MountDraft(next(iter(YEAR.lairs.mounts)), found)
    async with playing(asking(draft), hints=True) as player:
        reads(player, *(MOVES[key].text for key in ("hex", "cut-dead", "lemon")), "12■", "stall")
        assert "Speed" not in player.text


async def test_a_happening_does_not_lead_a_horse_away_from_a_leg():
    errand = Choice("Lend it", "Off it goes.", then=(Change("away"),))
    happening = Happening(title="Errand", text="Well?", choices=(errand, Choice("Refuse", "No.")))
    stable = at_leg(1, rules=evolve(YEAR, happenings={"errand": happening}))
    stable.after(SomethingHappened(Dilemma("errand", "dobbin")))
    async with playing(saved(stable)) as player:
        player.sees("A leg of the Match is this week.", "▸ 2")
