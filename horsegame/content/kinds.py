"""Telling what kind of file a player has written."""

import re

from attrs import fields_dict

from horsegame.content.assets import built_in
from horsegame.content.loose_toml import Document
from horsegame.content.reader import MOST_BYTES, locate
from horsegame.content.spelling import loosely, slug
from horsegame.content.text import read_text
from horsegame.engine.model.ruleset import Rules

FOLDERS = {"rules": "ruleset", "courses": "course", "maps": "map"}
PICTURE_WITH_ENTRANCE = re.compile(r"(?m)^[^#=:;/\"'\n]*@")
DESCRIBED_MAP = re.compile(r"(?mi)^[ \t]*\S[ \t]*[:=].*\n\s*description[ \t]*[:=]")
"""A line of a legend and its description, whose words may look like anything."""
OF_COURSES = {"section", "lap", "pacer", "outlaw"}
OF_RULES = set(map(loosely, ("extends", *fields_dict(Rules)))) - {"name", "rival"}
"""The keys that give a file's kind away."""


def kind_of(name: str) -> str:
    """Return ruleset, course, map or fight: by a built-in's id, or by what a file holds."""
    for folder, kind in FOLDERS.items():
        if slug(name) in built_in(folder):
            return kind
    path = locate(name, "rules", "file called")
    text = read_text(path, MOST_BYTES)
    settings = re.search(r"(?mi)^[ \t]*(\[.*\]|(extends|sections?|sides?)[ \t]*[=:])", text)
    drawn = PICTURE_WITH_ENTRANCE.search(text) or path.suffix.lower() in (".txt", ".map")
    if drawn and (not settings or DESCRIBED_MAP.search(text)):
        return "map"
    document = Document(text)
    document.parse()
    keys = document.top_keys()
    if "side" in keys:
        return "fight"
    if keys & OF_COURSES and not keys & OF_RULES:
        return "course"
    return "ruleset"
