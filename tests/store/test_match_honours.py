"""What a Match leaves in the cabinet, the hall of fame and the yearbook."""

import shutil

import pytest
from attrs import evolve

from horsegame import Campaign, EndWeek
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay
from horsegame.content.rulesets import load_rules
from horsegame.engine.stable.old_champions import with_a_deck
from horsegame.history import run_of, yearbook
from horsegame.saves_folder import SavesFolder, tables_of
from horsegame.store import progress
from horsegame.store.awards import Award, awards_of
from tests.fixtures.kept import FIXTURES
from tests.support.cabinet import CUP_WINNER, change, retire
from tests.support.championship import RELEASED
from tests.support.easy_year import as_if_built_in
from tests.support.year import a_deck, a_flier, a_plodder, at_leg, saved

RULES = load_rules("championship")


def kinds_of(campaign):
    return [award.kind for award in awards_of(run_of(campaign))]


def test_a_sweep_records_the_family_and_both_champions_with_their_decks(winner):
    SavesFolder().record(run_of(winner))
    kept = SavesFolder().progress()
    assert kept.families == kept.straight == {"bronzewind": (0, "Winner")}
    match = winner.view.match
    ours = next(mount for mount in winner.view.horses if mount.id == match.legs[2].horse)
    decks = {each.horse.name: each.horse.cards for each in kept.champions.values()}
    assert decks == {ours.name: ours.cards, match.champion.name: match.champion.cards}


def test_the_best_rung_against_a_family_is_kept_in_any_order(saves):
    saves.mkdir()
    wins = [
        ("family", "nuns/2"),
        ("family", "nuns/10"),
        ("family", "nuns/3"),
        ("straight", "nuns/2"),
    ]
    progress.record([Award(kind, key, key) for kind, key in wins], saves)
    change("INSERT INTO earned VALUES ('family', 'nuns/99', '', ''), ('family', 'nuns', '', '')")
    kept = SavesFolder().progress()
    assert (kept.families, kept.straight) == ({"nuns": (10, "nuns/10")}, {"nuns": (2, "nuns/2")})


def test_going_back_after_a_win_leaves_its_mark_and_winning_again_earns_none(winner):
    winner.branch("again", at=24)
    assert run_of(winner).marks == ["straight"]
    winner.switch("again")
    autoplay(winner, BOTS["autopilot"])
    assert run_of(winner).marks == ["branched"]
    assert "family" in kinds_of(winner) and "straight" not in kinds_of(winner)


def test_an_undo_before_a_win_loses_the_mark_even_when_the_campaign_is_deleted(winner):
    view = winner.view
    with as_if_built_in("Undone", view.rules, seed=winner.seed, family="bronzewind") as undone:
        autoplay(undone, BOTS["autopilot"], 1)
        undone.undo()
        autoplay(undone, BOTS["autopilot"])
    SavesFolder().delete("Undone")
    kept = SavesFolder().progress()
    assert (kept.families, kept.straight) == ({"bronzewind": (0, "Undone")}, {})


@pytest.mark.parametrize(("horse", "champions"), [(a_flier("ours"), 1), (a_plodder("ours"), 0)])
def test_a_lost_match_keeps_a_champion_only_if_it_won_at_the_lake(horse, champions):
    kinds = kinds_of(saved(at_leg(3, horse, won=(False, False)).races("ours")))
    assert kinds.count("champion") == champions
    assert not {"rung", "family", "straight"} & set(kinds)


def test_the_yearbook_says_who_took_each_leg_and_with_what():
    flier = a_flier(name="Comet")
    stable = at_leg(1, flier).takes_the_leg("flier").unasked().when(EndWeek())
    book = yearbook(run_of(saved(stable.unasked().when(EndWeek()))))
    assert "1st leg, The Long Drive: won by Comet\n    Bolt 12, Bolt 12" in book
    assert "3rd leg, Lake Sentimental: given away" in book
    assert "You had no horse left for the 2nd leg" in book
    assert book.endswith("--family=bronzewind\n")


def test_a_champions_move_that_has_left_the_game_becomes_a_plain_card():
    retire(evolve(CUP_WINNER, cards=a_deck("9 gumption teleport, lemon")))
    (champion,) = SavesFolder().progress().champions.values()
    first, second, *_ = with_a_deck(champion.horse, RULES).deck
    assert (str(first), second.move) == ("9 gumption", "lemon")
    foal = Campaign.create("Heir", rules="championship", champion=champion.horse).view.choices[0]
    assert [card.stride.move for card in foal.cards if card.parent] == ["lemon"]


@pytest.mark.parametrize("cards", ['[{"stride": "3 moxie"}]', '[{"stride": 3}]', '["3 moxie"]'])
def test_a_champion_whose_deck_cannot_be_read_is_passed_over(cards):
    retire(CUP_WINNER)
    change(f"UPDATE earned SET horse = json_set(horse, '$.cards', json('{cards}'))")
    assert not SavesFolder().progress().champions


def test_a_champion_from_before_decks_gets_moves_of_its_best_attribute():
    deck = with_a_deck(evolve(CUP_WINNER, gumption=16), RULES).deck
    assert len(deck) == 12
    assert {card.suit for card in deck if card.move} == {"gumption"}


def test_an_older_championship_still_earns_its_rung_feats_and_champion(saves):
    saves.mkdir()
    shutil.copy(FIXTURES / "format-1-v4" / "championship.sqlite", saves)
    with Campaign.open("championship", branch="main") as old:
        run = run_of(old)
        awards = list(awards_of(run))
        assert "horsegame new" not in yearbook(run)
    keys = {(award.kind, award.key) for award in awards}
    assert {("rung", "4"), ("feat", "yard")} <= keys
    assert not {("feat", "no-nonsense"), ("feat", "ducklings"), ("feat", "sweep")} & keys
    assert [award.kind for award in awards].count("champion") == 1
    assert "family" not in {award.kind for award in awards}


def test_older_championships_have_a_table_of_their_own(winner):
    with as_if_built_in("Old", evolve(RELEASED, name="championship"), seed=1) as old:
        autoplay(old, BOTS["random"])
    tables = tables_of(SavesFolder().finishes())
    assert [run.name for run in tables["championship"]] == ["Winner"]
    assert [(run.name, run.marks) for run in tables["old rules"]] == [("Old", {})]
