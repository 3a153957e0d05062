"""The manual's examples run, its links lead somewhere, and its lists are whole."""

import argparse
import re
from pathlib import Path
from typing import get_args

import attrs
import pytest

import horsegame
from horsegame.cli import main
from horsegame.cli.arguments import parser
from horsegame.content import vocabulary
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.rules.championship import Deed
from horsegame.engine.model.rules.customs import Customs
from horsegame.ui.help.glossary import terms

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
MANUAL = sorted(DOCS.rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]
ONLY_IN_THE_MANUAL = {
    "Attribute", "Bot", "Branch", "Campaign", "Champion", "Contest", "Contested", "Cup", "d20",
    "Dig deep", "Dud", "Dynasty", "Family", "Ground", "Hands", "Happening", "Head lad", "Kick",
    "Lair", "Leg", "Meet", "Mount", "Patron", "Run", "Rung", "Seed", "Slipstream", "Suit", "Trick",
}  # fmt: skip
"""The glossary's words that have no tooltip in the game."""


def text_of(name):
    return (DOCS / name).read_text("utf-8")


def examples(language):
    pattern = rf"```{language} ?(\w*)\n(.*?)```"
    return [found for page in PAGES for found in re.findall(pattern, page.read_text("utf-8"), re.S)]


def links_in(page):
    """Each link's file, and its heading or else an empty string."""
    links = re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    return [((page.parent / (file or page.name)).resolve(), heading) for file, heading in links]


def headings_of(page):
    """The anchors that a page's headings make."""
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def missing_from(name, words):
    """The words that a page never writes as code."""
    prose = re.sub(r"```.*?```", "", text_of(name), flags=re.S)
    written = set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`]+)`", prose))))
    return sorted(set(words) - written)


@pytest.mark.parametrize("code", [code for _, code in examples("python")], ids=lambda _: "script")
def test_the_scripts_run(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize(("kind", "text"), examples("toml"), ids=lambda text: text[:8])
def test_the_example_files_are_understood(kind, text, tmp_path, capsys):
    (tmp_path / "example.toml").write_text(text, "utf-8")
    assert main(["check", str(tmp_path / "example.toml"), "--json"]) == 0
    assert f'"kind": "{kind}"' in capsys.readouterr().out


def test_every_link_leads_somewhere():
    lost = []
    for page in PAGES:
        for file, heading in links_in(page):
            if not file.exists() or (heading and heading not in headings_of(file)):
                lost.append(f"{page.name} links to {file.name}#{heading}")
    assert lost == []


def test_every_page_that_a_source_file_names_exists():
    lost = []
    for folder in ("horsegame", "assets", "tests"):
        for file in (ROOT / folder).rglob("*"):
            if file.suffix in (".py", ".toml", ".md"):
                named = re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8", errors="replace"))
                lost += [f"{file.name}: {page}" for page in named if not (ROOT / page).exists()]
    assert lost == []


def test_the_readme_lists_every_page():
    listed = {file for file, _ in links_in(ROOT / "README.md")}
    assert [page.name for page in MANUAL if page.resolve() not in listed] == []


def test_every_picture_is_shown_and_is_under_two_megabytes():
    shown = {file for page in PAGES for file, _ in links_in(page)}
    pictures = list((DOCS / "pictures").iterdir())
    assert pictures
    for picture in pictures:
        assert picture.resolve() in shown
        assert picture.stat().st_size < 2_000_000, picture.name


def test_the_glossary_says_what_the_game_says():
    rows = re.findall(r"^\| (.+?) \| (.+) \|$", text_of("glossary.md"), re.M)[2:]
    words = [word for word, _ in rows]
    assert words == sorted(set(words), key=str.casefold)
    assert set(words) >= ONLY_IN_THE_MANUAL
    in_the_game = {term.name: term.meaning for term in terms(load_rules("championship"))}
    assert {word: text for word, text in rows if word not in ONLY_IN_THE_MANUAL} == in_the_game


def test_every_public_name_is_documented():
    manual = text_of("scripting.md")
    assert [name for name in horsegame.__all__ if name not in manual] == []


def words_of(command):
    """A parser's options, and the names and options of all its subcommands."""
    for action in command._actions:
        yield from action.option_strings
        if isinstance(action, argparse._SubParsersAction):
            for name, subcommand in action.choices.items():
                yield name
                yield from words_of(subcommand)


def test_every_command_and_option_is_documented():
    assert missing_from("command-line.md", set(words_of(parser())) - {"-h", "--help"}) == []


def test_every_word_of_house_rules_is_documented():
    effects = {word for word, use in vocabulary.EFFECTS.items() if use.section != "racecraft"}
    changes = {word for word, use in vocabulary.CHANGES.items() if use.section != "racecraft"}
    words = [*effects, *changes, *vocabulary.MEASURES, *vocabulary.TRIGGERS, *get_args(Deed)]
    words += [*attrs.fields_dict(Customs), *load_rules("standard").racing.terrains]
    assert missing_from("files.md", words) == []


def test_every_hook_of_a_mechanic_is_documented():
    hooks = [name for name in vars(Mechanic) if not name.startswith("_")]
    assert missing_from("contributing/architecture.md", hooks) == []
