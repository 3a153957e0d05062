"""Races and fights at the table, from what a player would type."""

from horsegame.content.rulesets import load_rules
from horsegame.content.troops import parse_fight
from horsegame.saves_folder import SavesFolder
from horsegame.tabletop.fight import TableFight
from horsegame.tabletop.race import Evening, TableRace, TableTerms
from horsegame.tabletop.written_jockeys import parse_jockeys


def jockeys(*texts, seed="1"):
    return parse_jockeys(texts, load_rules(), SavesFolder(), seed)


def a_table(*riders, seed="1", **terms):
    return TableRace(Evening(TableTerms(jockeys(*riders), **terms)), seed)


def a_table_fight(first, second, seed="1", rules="standard"):
    loaded = load_rules(rules)
    return TableFight(parse_fight(first, second, loaded.combat), loaded, seed, rules)
