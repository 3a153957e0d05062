import csv

import pytest

from horsegame import Campaign, Refusal, Rename, Sell
from horsegame.campaign import history_of
from horsegame.store import export
from horsegame.store.reports import ledger_csv
from tests.fixtures.kept import FORMAT_1, exported, unversioned

SAMPLE = (FORMAT_1 / "standard.jsonl").read_text()


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: "\n" + text.replace("\n", "\n  \n"),
        lambda text: text.rstrip(),
    ],
)
def test_an_export_survives_an_editor(bring_in, edit):
    assert unversioned(exported(Campaign.open(bring_in(edit(SAMPLE), None)))) == SAMPLE


@pytest.mark.parametrize(
    "cut",
    [slice(0, 1), slice(1, 2), slice(9, 10), slice(-2, -1), slice(-1, None), slice(-9, None)],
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


def test_an_edit_without_its_hash_is_refused(bring_in):
    with pytest.raises(Refusal, match="does not match its hash"):
        bring_in(SAMPLE.replace('"amount":-', '"amount":-1', 1))


def test_the_limits_of_size_and_nesting(bring_in, saves, monkeypatch):
    for content, cause in (("[" * 100_000, "nested too deeply"), ("9" * 2**21, "limit of 1 MB")):
        with pytest.raises(Refusal, match=cause):
            bring_in(content)
    monkeypatch.setattr(export, "MOST_BYTES", 1000)
    with pytest.raises(Refusal, match="over the limit"):
        bring_in(SAMPLE)
    assert not saves.exists()


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_the_csv_adds_up_and_a_name_stays_text(campaign, name):
    horse = campaign.view.horses[0].id
    campaign.do(Rename(horse, name))
    campaign.do(Sell(horse))
    rows = list(csv.DictReader(ledger_csv(history_of(campaign)).splitlines()))
    assert (
        sum(int(row["amount"]) for row in rows) == int(rows[-1]["balance"]) == campaign.view.balance
    )
    assert f"'{name}" in {row["horse"] for row in rows}
