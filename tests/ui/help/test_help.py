"""Help, the rulebook, tooltips and the palette."""

import re

import pytest
from attrs import evolve
from textual.widgets import OptionList

from horsegame import Campaign
from horsegame.content.ladder import on_rung
from horsegame.content.rulesets import load_rules
from horsegame.quick_play import QuickRace
from horsegame.ui.first_run import parts
from horsegame.ui.help.glossary import term_at, terms
from horsegame.ui.help.rulebook import as_ridden, topics
from horsegame.ui.help.templates import fill_in, load_guide
from horsegame.ui.widgets.mount_card import stat_columns
from horsegame.ui.widgets.page import Page
from tests.support.championship import RELEASED
from tests.support.player import playing
from tests.support.rulesets import CARD_RACES, STANDARD
from tests.support.screens import every_page
from tests.support.waiting import until
from tests.support.year import YEAR, YEAR_FILE, changed

CHAMPIONSHIP = load_rules("championship")
RULESETS = load_rules("standard"), load_rules("classic"), CHAMPIONSHIP, on_rung(CHAMPIONSHIP, 10)
RULESETS += load_rules(CARD_RACES), RELEASED
LEFT = re.compile(
    r"\b(duels?|wager|form|par|speed|surg\w+|edges?|loved?s?|health|armour class|league|feud"
    r"|raid\w*|strike \d|a strike|twists?|trial gallops?|untried|the final|wages?)\b",
    re.I,
)
"""The words for what an older Championship has, and today's has not."""
ODD_RULES = (evolve(RULESETS[0], strides=CHAMPIONSHIP.strides),)


def classic(name="Guide"):
    return Campaign.create(name, seed=1, rules="classic")


def every_help():
    return [kind.ABOUT for kind in every_page()]


def book(rules):
    return {title: "\n".join(lines) for title, lines in topics(rules)}


def test_every_line_of_the_guide_is_shown_under_some_ruleset():
    """A misspelt rule would otherwise just leave its line out."""
    entries = *load_guide("rulebook")["topic"], *load_guide("glossary")["term"]
    texts = [entry["text"] for entry in entries]
    texts += [each.text for each in every_help()]
    texts += [part.says for part in parts().values()]
    lines = "\n".join([*texts, load_guide("glossary")["named"]]).splitlines()
    cases = [(rules, ()) for rules in (*RULESETS, *ODD_RULES)] + [(CHAMPIONSHIP, ("polo",))]
    assert [x for x in lines if x and not any(list(fill_in(x, *case)) for case in cases)] == []


def test_help_opens_the_rulebook_at_a_real_topic():
    titles = {title for rules in RULESETS for title in book(rules)}
    assert {each.topic for each in every_help() if each.topic} <= titles


def test_every_screen_has_help_unless_it_is_help():
    shown = [kind for kind in every_page() if not kind.__subclasses__() and not kind.IS_HELP]
    assert [kind for kind in shown if "ABOUT" not in vars(kind)] == []


def test_the_rulebook_leaves_out_what_is_off_and_lists_what_is_on():
    standard, plain = map(book, RULESETS[:2])
    assert {"Quirks", "Buildings", "Raids", "Training"} <= standard.keys() - plain.keys()
    assert "forecloses" in standard["The week"] and "forecloses" not in plain["The week"]
    for section in ("quirks", "buildings", "backgrounds", "difficulties", "goals", "sports"):
        for entry in getattr(RULESETS[0], section).values():
            assert entry.about in standard[section.title()]


def test_the_rulebook_lists_each_move_once():
    listed = book(CHAMPIONSHIP)["Moves"]
    for move in CHAMPIONSHIP.strides.moves.values():
        assert listed.count(f"\n{move.name}|{move.text} ({move.number}, ") == 1


def test_a_years_rulebook_lists_the_moves_in_fashion_and_the_rare_ones():
    lines = dict(topics(YEAR, ("polo",)))["Moves"]
    listed = {line.partition("|")[0] for line in lines if "|" in line}
    assert listed == {m.name for m in YEAR.strides.moves.values() if m.sport in ("polo", None)}


async def test_a_campaigns_rulebook_knows_its_fashion():
    with Campaign.create("Year", seed=1, rules=YEAR_FILE) as campaign:
        moves = [move for move in YEAR.strides.moves.values() if move.sport]
        worn = next(move for move in moves if move.sport in campaign.view.fashion)
        passe = next(move for move in moves if move.sport not in campaign.view.fashion)
        async with playing(campaign) as player:
            await player.press("f3", *f"moves {worn.name}".lower())
            player.sees(f"({worn.number}, ")
            await player.press("escape", "f3", *f"moves {passe.name}".lower())
            player.sees("silent")


def test_no_ruleset_has_two_pages_with_one_title():
    for rules in (*RULESETS, *ODD_RULES):
        titles = [topic.title for topic in topics(rules)]
        assert len(titles) == len(set(titles))


def test_a_championships_rulebook_says_nothing_of_what_has_left():
    rules = on_rung(CHAMPIONSHIP, 10)
    said = [term.name for term in terms(rules)]
    for title, lines in topics(rules):
        said += [title, *(line.rpartition("|")[2] for line in lines)]
    assert [words for words in said if LEFT.search(words)] == []


def test_an_older_championship_has_its_own_pages():
    pages = book(RELEASED)
    assert {"Racecraft", "Lessons", "Rough riding", "Raids", "The league"} <= pages.keys()
    assert not {"The Match", "The families", "Learning cards", "Moves"} & pages.keys()
    assert "The Bronzewinds hold the mortgage" in pages["The Championship"]
    assert f"strike {RELEASED.contracts.strikes} ends the run" in pages["Contracts"]
    assert {"Speed", "Surge", "Strikes"} <= {term.name for term in terms(RELEASED)}
    assert not re.search(r"\b(deck|drill|forfeit)", " ".join(pages.values()), re.I)


def test_the_years_pages_have_its_own_numbers():
    drills = evolve(YEAR.learning.drills, fee=77)
    pages = book(changed(learning={"drills": drills, "fashion": 4}, match={"purse": 1234}))
    assert "For 77c" in pages["Learning cards"] and "4 sports are" in pages["Learning cards"]
    assert "pays 1,234c" in pages["The Match"]


@pytest.mark.parametrize(("deck", "word"), [("dice", "Rough riding"), ("plain", "Grounds")])
def test_a_quick_race_is_explained_as_it_is_ridden(deck, word):
    rules = as_ridden(QuickRace(None, CHAMPIONSHIP, "1", deck=deck).race, CHAMPIONSHIP)
    assert word in book(rules)
    assert ("Rough riding" in book(rules)) == (deck == "dice")
    assert (term_at("Speed", 0, rules) is not None) == (deck == "dice")


def test_the_championships_rulebook_lists_its_content_and_none_of_standards_own():
    rules = RULESETS[2]
    pages = book(rules)
    assert next(iter(pages)) == "The Championship"
    lists = {"Brasses": rules.strap.brasses, "The families": rules.families}
    for title, entries in (lists | {"Contracts": rules.contracts.patrons}).items():
        assert all(entry.name in pages[title] for entry in entries.values())
    helps = (each.text for each in every_help())
    whole = " ".join([*pages.values(), *(line for text in helps for line in fill_in(text, rules))])
    for words in ("week's action", "you take one action", "go up a league", "goal"):
        assert words not in whole
    assert not {"The Championship", "Brasses", "Racecraft"} & book(RULESETS[0]).keys()


@pytest.mark.parametrize("word", [*(column.title for column in stat_columns(STANDARD)), "Upkeep"])
def test_a_stat_is_found_under_the_mouse_after_wide_letters(word):
    line = f"馬馬 {word} "
    assert word in term_at(line, 5, RULESETS[0]).words
    assert term_at(line, 4, RULESETS[0]) is None


async def test_help_leads_to_a_rulebook_with_the_campaigns_own_numbers(tmp_path):
    (tmp_path / "dear.toml").write_text('extends = "classic"\n[stalls]\nprice = 777\n')
    async with playing(Campaign.create("Dear", seed=1, rules=tmp_path / "dear.toml")) as player:
        await player.press("question_mark")
        player.sees("How to play: the stable", "Run week")
        await player.press("enter", *"stall co")
        player.sees("dear rules", "A stall costs 777c")
        assert "Razzledazzle" not in player.text
        await player.press(*"zq")
        player.sees("silent")
        await player.press("escape")
        player.sees("Run week")
        assert player.view.turn == 1


async def test_a_screen_with_no_entry_is_helped_by_its_docstring():
    class Midden(Page):
        """Where it all ends up."""

    async with playing() as player:
        player.app.push_screen(Midden())
        await player.press("question_mark")
        player.sees("Where it all ends up.")


async def test_resting_the_mouse_on_a_stat_explains_it():
    async with playing(classic(), notifications=True) as player:
        player.app.TOOLTIP_DELAY = 0.01
        y, row = next((y, row) for y, row in enumerate(player.rows) if "Spirit" in row)
        await player.pilot.hover(offset=(row.index("Spirit") + 1, y))
        await player.pilot.pause(0.1)
        await player.pilot.pause()
        player.sees("The will to go on", f"restores {player.view.rules.spirit.rest}")


async def test_the_palette_offers_what_applies_and_runs_it():
    async with playing(Campaign.create("Iron", seed=1, rules="classic", ironman=True)) as player:
        await player.press("ctrl+p")
        await until(lambda: "Run week" in player.text)
        names = {option.hit.text for option in player.app.screen.query_one(OptionList).options}
        assert {"Run week", "Rename", "Ledger", "Settings", "Rulebook", "Quit the game"} <= names
        assert not {"Undo", "Hands"} & names
        await player.press(*"dealers")
        await until(lambda: "Market " in player.text and "send the horses" not in player.text)
        await player.press("enter")
        await until(lambda: "For sale" in player.text)
        await player.press("ctrl+p", "f2", "f1", "f3", "escape")
        player.sees("For sale")


@pytest.mark.parametrize(("most", "words"), [(1, "keep 1 hand."), (2, "keep 2 hands.")])
def test_the_rulebook_counts_in_words_that_agree(most, words, tmp_path):
    (tmp_path / "few.toml").write_text(f"hands.most = {most}")
    assert list(fill_in("keep {hands.most:hand}.", load_rules(tmp_path / "few.toml"))) == [words]


def test_a_rule_that_is_off_drops_its_line_but_one_that_is_misnamed_does_not():
    assert list(fill_in("{debt.forecloses_after}", RULESETS[1])) == []
    with pytest.raises(AttributeError):
        list(fill_in("{stalls.renamed}", RULESETS[1]))


def test_classics_rulebook_has_its_own_going_its_types_its_prices_and_its_sports():
    rules, pages = RULESETS[1], book(RULESETS[1])
    assert "The Hill" in pages["The going"] and "The Bog" not in pages["The going"]
    assert "Pony|This type of horse has +1 Moxie." in pages["Sports"]
    assert "live duck" in pages["Sports"]
    dearest = rules.exceptional.movement[-1]
    assert f"Speed +{dearest.gain}|{dearest.gold}" in pages["Dealers"]
    assert load_guide("rulebook")["sports"].keys() == rules.sports.keys()
