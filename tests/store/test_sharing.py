import csv
import json
import shutil
from pathlib import Path

import pytest

from horsegame import Campaign, EndWeek, Refusal, Rename
from horsegame.campaign import chronicle_of, save_of
from horsegame.content.assets import EXAMPLE
from horsegame.lab.bots import autoplay, sensible
from horsegame.store import sharing
from horsegame.store.checkup import verify
from horsegame.store.codec import chained, dump
from horsegame.store.folder import Folder
from horsegame.store.papers import ledger_csv
from tests.fixtures import regenerate

FIXTURES = Path(__file__).parent.parent / "fixtures"
SAMPLE = (FIXTURES / "format-1" / "mid-race.jsonl").read_text()


@pytest.fixture
def bring_in(tmp_path):
    def bring_in(content, name="Copy"):
        path = tmp_path / "shared.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return sharing.import_campaign(path, Folder(), name)

    return bring_in


@pytest.mark.parametrize("folder", sorted(FIXTURES.glob("format-*")), ids=lambda path: path.name)
def test_every_kept_save_and_export_opens_whole_and_plays_on(folder, saves):
    shutil.copytree(folder, saves)
    for name, digests in json.loads((folder / "digests.json").read_text()).items():
        copy = sharing.import_campaign(folder / f"{name}.jsonl", Folder(), f"{name} copy")
        for each in (name, copy):
            assert {b: Campaign.open(each, branch=b).digest for b in digests} == digests
            with Campaign.open(each) as campaign:
                autoplay(campaign, sensible, 2)
                assert verify(save_of(campaign)).ok


def test_the_example_is_up_to_date_and_has_branches(saves):
    example = regenerate.example(saves)
    assert regenerate.exported(example) == EXAMPLE.read_text(), "run make fixtures"
    assert len(save_of(example).branches()) == 3


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: "\n" + text.replace("\n", "\n  \n"),
        lambda text: text.rstrip(),
    ],
)
def test_an_export_survives_an_editor(bring_in, edit):
    assert regenerate.exported(Campaign.open(bring_in(edit(SAMPLE), None))) == SAMPLE


@pytest.mark.parametrize(
    "cut",
    [slice(0, 1), slice(1, 2), slice(20, 21), slice(-2, -1), slice(-1, None), slice(-9, None)],
)
def test_an_export_with_lines_missing_is_refused(bring_in, saves, cut):
    lines = SAMPLE.splitlines()
    del lines[cut]
    with pytest.raises(Refusal, match=r"shared\.jsonl cannot be imported"):
        bring_in("\n".join(lines))
    assert not saves.exists()


def test_import_never_overwrites(bring_in, campaign):
    with pytest.raises(Refusal, match="already"):
        bring_in(SAMPLE, "farm")
    assert Campaign.open("Farm").digest == campaign.digest


def forged(old, new):
    """The sample with one change, and every hash made good again."""
    assert old in SAMPLE
    header, *rows, trailer = map(json.loads, SAMPLE.replace(old, new, 1).splitlines())
    hashes = {None: chained("", dump(header["settings"]))}
    for row in rows:
        hashes[row["row"]] = row["hash"] = chained(hashes[row["parent"]], dump(row["events"]))
    for branch in trailer["branches"]:
        branch["hash"] = hashes.get(branch["head"])
    return "\n".join(map(dump, [header, *rows, trailer]))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format":1', '"format":2', "newer version"),
        ('"type":"week-opened","turn":3', '"type":"week-opened","turn":30', "out of order"),
        ('"type":"week-opened"', '"type":"os.system"', "unknown type"),
        ('"type":"week-opened","turn":3', '"type":"week-opened","turn":true', "whole number"),
        ('"type":"stalls-kept","amount":-10', '"type":"stalls-kept","amount":10', "a bill pays"),
        ('"seed":"5","stalls":1', '"seed":"5","stalls":0', "do not fit"),
        ('"seed":"5"', '"seed":"\\u001b[2J"', "control characters"),
        ('"id":"founder/1","name":"', '"id":"founder/1","type":3,"x":"', "cannot be read"),
        ('"species":"orn"', '"species":"unicorn"', "impossible"),
        (
            '"standings":[{"zone":',
            '"standings":[{"zone":9,"hit_points":1},{"zone":',
            "field is wrong",
        ),
        ('"horse":"founder/', '"horse":"nobody/', "could not have happened"),
        ('"upkeep":10', '"upkeep":-10', "stalls upkeep"),
        ('"ironman":false', '"ironman":true', "ironman"),
        ('"name":"main","head":', '"name":"main","head":99', "head of 'main'"),
    ],
)
def test_a_well_formed_but_impossible_export_is_refused(bring_in, saves, old, new, cause):
    with pytest.raises(Refusal, match=cause):
        bring_in(forged(old, new))
    assert not saves.exists()


def test_an_edit_without_its_hash_is_refused(bring_in):
    with pytest.raises(Refusal, match="does not match its hash"):
        bring_in(SAMPLE.replace('"amount":-10', '"amount":-1', 1))


def test_the_limits_of_size_and_nesting(bring_in, saves, monkeypatch):
    for content, cause in (("[" * 100_000, "nested too deeply"), ("9" * 2**21, "limit of 1 MB")):
        with pytest.raises(Refusal, match=cause):
            bring_in(content)
    monkeypatch.setattr(sharing, "MOST_BYTES", 1000)
    with pytest.raises(Refusal, match="over the limit"):
        bring_in(SAMPLE)
    assert not saves.exists()


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_the_csv_adds_up_and_a_name_stays_text(campaign, name):
    campaign.do(Rename(campaign.view.horses[0].id, name))
    campaign.do(EndWeek())
    rows = list(csv.DictReader(ledger_csv(chronicle_of(campaign)).splitlines()))
    assert (
        sum(int(row["amount"]) for row in rows) == int(rows[-1]["balance"]) == campaign.view.balance
    )
    assert f"'{name}" in {row["horse"] for row in rows}
