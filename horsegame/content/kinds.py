"""Telling what kind of file a player has written."""

import re

from attrs import fields_dict

from horsegame.content.assets import built_in
from horsegame.content.reader import MOST_BYTES, locate, reading
from horsegame.content.spelling import key_name, slug
from horsegame.content.text import read_text
from horsegame.engine.model.ruleset import Rules

FOLDERS = {"rules": "ruleset", "courses": "course", "maps": "map"}
PICTURE_WITH_ENTRANCE = re.compile(r"(?m)^[^#=:;/\"'\n]*@")


def kind_of(name: str) -> str:
    """By its id, or else by what the file holds."""
    for folder, kind in FOLDERS.items():
        if slug(name) in built_in(folder):
            return kind
    path = locate(name, "rules", "file called")
    text = read_text(path, MOST_BYTES)
    settings = re.search(r"(?mi)^[ \t]*(\[.*\]|(extends|sections?|sides?)[ \t]*[=:])", text)
    drawn = PICTURE_WITH_ENTRANCE.search(text) or path.suffix.lower() in (".txt", ".map")
    if drawn and not settings:
        return "map"
    with reading(path) as data:
        keys = {key_name(key).removesuffix("s") for key in data}
    if "side" in keys:
        return "fight"
    of_rules = {key.removesuffix("s") for key in ("extends", *fields_dict(Rules))}
    of_rules, of_courses = of_rules - {"name", "rival"}, {"section", "lap", "pacer", "outlaw"}
    return "course" if keys & of_courses and not keys & of_rules else "ruleset"
