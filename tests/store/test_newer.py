"""Saves and exports from a later version, whose hashes are right."""

import json
import os
import sqlite3
from contextlib import closing

import pytest

from horsegame import Campaign, EndWeek, Refusal
from horsegame.campaign import history_of, save_of
from horsegame.saves_folder import SavesFolder
from horsegame.store.codec import chained
from horsegame.version import VERSION
from tests.fixtures.kept import exported
from tests.store.test_forgeries import rehashed

ADDITIONS = {
    "event": (
        '{"type":"week-opened","turn":9',
        '{"type":"eclipse"},{"type":"week-opened","turn":9',
    ),
    "field": ('"week-opened","turn":9', '"week-opened","moon":1,"turn":9'),
    "word": ('"compete ', '"juggle '),
    "rule": ('"rules":{', '"rules":{"weather":{},'),
    "perk": ('"perks":["', '"perks":["flight +1","'),
    "setting": ('"ironman":', '"coop":true,"ironman":'),
}


def rewrite(path, old, new, version):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE meta SET value = replace(value, ?, ?)", (old, new))
        db.execute("UPDATE meta SET value = ? WHERE key IN ('version', 'caches')", [version])
        (settings,) = db.execute("SELECT value FROM meta WHERE key = 'settings'").fetchone()
        hashes = {None: chained("", settings)}
        for key, parent, events in db.execute("SELECT id, parent, events FROM log").fetchall():
            hashes[key] = chained(hashes[parent], events := events.replace(old, new))
            db.execute(
                "UPDATE log SET hash = ?, events = ? WHERE id = ?", (hashes[key], events, key)
            )


@pytest.mark.parametrize("version", ["99.0", VERSION])
@pytest.mark.parametrize("addition", ADDITIONS)
def test_a_save_is_called_newer_and_left_alone(campaign, saves, addition, version):
    rewrite(path := saves / "Farm.sqlite", *ADDITIONS[addition], version)
    before, folder = path.read_bytes(), SavesFolder()
    for use in (
        folder.open,
        folder.export,
        folder.verify,
        folder.rescue,
        lambda name: folder.verify(name, True),
    ):
        with pytest.raises(Refusal, match="newer version") as refused:
            use("Farm")
        assert refused.value.code == "newer"
    assert (list(saves.iterdir()), path.read_bytes()) == ([path], before)


@pytest.mark.parametrize("addition", ADDITIONS)
def test_an_export_is_called_newer_only_if_its_hashes_are_right(campaign, bring_in, addition):
    text = exported(campaign).replace(*ADDITIONS[addition])
    for export, code in (
        (text, "bad-file"),
        (rehashed(*map(json.loads, text.splitlines())), "newer"),
    ):
        with pytest.raises(Refusal) as refused:
            bring_in(export)
        assert refused.value.code == code


def test_what_a_later_version_allows_is_not_called_impossible(campaign, bring_in):
    text = exported(campaign).replace('"week-opened","turn":9', '"week-opened","turn":90')
    header, *rest = map(json.loads, text.splitlines())
    assert header["version"] == VERSION
    with pytest.raises(Refusal, match=r"newer version of horsegame \(0\.10\.0"):
        bring_in(rehashed({**header, "version": "0.10.0"}, *rest))


def test_a_later_save_with_nothing_new_is_untouched_until_it_is_played(campaign, saves):
    assert save_of(campaign).version == VERSION
    rewrite(path := saves / "Farm.sqlite", "\0", "", "99.0")
    before = path.read_bytes()
    with Campaign.open("Farm") as later:
        assert history_of(later).turn == 9 and path.read_bytes() == before
        later.do(EndWeek())
        assert save_of(later).meta("version") == "99.0" and SavesFolder().verify("Farm").ok


def test_rebuilding_an_older_saves_caches_does_not_make_it_the_last_played(campaign, saves):
    rewrite(path := saves / "Farm.sqlite", "\0", "", "0.2.0")
    os.utime(path, (1e9, 1e9))
    with Campaign.open("Farm") as older:
        assert (save_of(older).meta("caches"), path.stat().st_mtime) == (VERSION, 1e9)
