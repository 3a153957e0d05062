"""Putting things in the trophy cabinet, and changing its file behind the game's back."""

import sqlite3
from contextlib import closing

from horsegame.engine.model.horse import Horse, Legs
from horsegame.saves_folder import SavesFolder
from horsegame.store import progress
from horsegame.store.awards import Award

CUP_WINNER = Horse(
    id="dealer/7/2",
    name="Dobbin",
    species="horse",
    colour="tan",
    razzledazzle=10,
    gumption=10,
    moxie=10,
    spirit=9,
    max_spirit=9,
    legs=Legs(18, 10, 10, 9),
    titles=("cup",),
    races_won=2,
    fame=5,
)


def retire(horse, stable="Farm", seed="11"):
    progress.record([Award("champion", f"{seed}/{horse.id}", stable, horse)], SavesFolder().path)


def change(sql):
    with closing(sqlite3.connect(SavesFolder().path / progress.FILE)) as db, db:
        return db.execute(sql).fetchall()


def rows_in(folder):
    with closing(sqlite3.connect(folder / progress.FILE)) as db:
        db.text_factory = bytes
        return db.execute("SELECT rowid, * FROM earned ORDER BY rowid").fetchall()
