import re
from pathlib import Path

import pytest

import horsegame
from horsegame.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    pattern = rf"```{language} ?(\w*)\n(.*?)```"
    return [found for page in PAGES for found in re.findall(pattern, page.read_text("utf-8"), re.S)]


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
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def headings_of(page):
    """The anchors that a page's headings make."""
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_to_a_heading_finds_it():
    lost = []
    for page in PAGES:
        for target, anchor in re.findall(r"\]\(([^)#]*)#([^)]+)\)", page.read_text("utf-8")):
            if anchor not in headings_of(page.parent / target if target else page):
                lost.append(f"{page.name} links to {target}#{anchor}")
    assert lost == []


def test_every_public_name_is_documented():
    manual = (ROOT / "docs" / "scripting.md").read_text("utf-8")
    assert [name for name in horsegame.__all__ if name not in manual] == []
