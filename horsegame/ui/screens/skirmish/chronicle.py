"""Fights and outings in plain text, for the evening's log."""

from collections.abc import Iterator, Sequence

from horsegame.content.troops import WrittenFight
from horsegame.content.writing import side_text
from horsegame.engine.model.rules.skirmish import Combat
from horsegame.engine.model.skirmish import Bout, Fight, Fighter
from horsegame.engine.model.words import counted
from horsegame.engine.skirmish.commands import BoutFought, fight_in
from horsegame.engine.skirmish.expeditions import RoomEntered, expedition_in
from horsegame.engine.views.report import narrated
from horsegame.quick_play import Outing
from horsegame.tabletop.debrief import debrief_of
from horsegame.tabletop.fight import TableFight
from horsegame.tabletop.log import quoted
from horsegame.ui.screens.skirmish.descriptions import kit_of, lines_for

HOW_TO_READ = "A blow lands on a d20 at or under its number, and a card then gives the wound."


def rolled_encounter(written: WrittenFight, combat: Combat) -> Iterator[str]:
    yield f"Rolled: {written.name}"
    for side, unnamed in zip(written.sides, ("One side", "Against them"), strict=True):
        yield f"{side.name or unnamed}: {side_text(side.fighters, combat)}"


def fight_told(table: TableFight, fight: Fight) -> Iterator[str]:
    """Yield the title and the lines of one of a table's fights, as far as it has been fought."""
    names = table.names
    yield f"{table.written.name}: {names[0]} against {names[1]}"
    yield f"Seed {table.seed}, under {table.rules.name} rules. {HOW_TO_READ}"
    for side, name in enumerate(names):
        yield from ("", name)
        yield from (_introduced(fight.fighters[n]) for n in fight.side(side))
    yield ""
    for n, bout in enumerate(fight.bouts):
        yield from _round(bout, fight.bouts[:n], fight.fighters, names)
    yield ""
    yield "At the end" if fight.outcome else "The fight was left unfinished."
    dead = {number for bout in fight.bouts for number in bout.dead}
    for number, fighter in enumerate(fight.fighters):
        yield f"  {fighter.name}: {'dead' if number in dead else _condition(fighter)}."


def outing_told(outing: Outing) -> Iterator[str]:
    """Yield the title and the lines of an outing, room by room, and then its debrief."""
    rules = outing.view.rules
    rooms = outing.dungeon.rooms
    yield f"An outing: {outing.dungeon.name}"
    yield f"Seed {outing.seed}, under {rules.name} rules. {HOW_TO_READ}"
    yield from ("", "The party")
    yield from map(_introduced, outing.hands.values())
    yield from ("", rooms[0].name, *quoted(rooms[0].description))
    for state, event in outing.steps:
        if isinstance(event, RoomEntered):
            room = rooms[event.room]
            if event.room in expedition_in(state).visited:
                yield from ("", f"{room.name}, again")
            else:
                yield from ("", room.name, *quoted(room.description))
        elif isinstance(event, BoutFought):
            fight = fight_in(state)
            told = _round(event.bout, fight.bouts, fight.fighters, ("The party", "The foes"))
            yield from (f"  {line}" for line in told)
        for line in narrated([event], state, rules):
            yield f"  {line} ({line.dice})." if line.dice else f"  {line}."
    yield ""
    debrief = debrief_of(outing)
    if not debrief:
        yield "The outing was left unfinished."
        return
    yield debrief.verdict
    for heading, lines in debrief.topics:
        yield from ("", heading, *(f"  {line}" for line in lines))


def _introduced(fighter: Fighter) -> str:
    stats = f"Strength {fighter.strength}, Skill {fighter.skill}"
    return f"  {fighter.name}: {stats}, {kit_of(fighter)}."


def _condition(fighter: Fighter) -> str:
    parts = [f"Strength {fighter.strength - fighter.wounds} of {fighter.strength}"]
    if fighter.tally:
        parts.append(counted(fighter.tally, "minor wound"))
    if fighter.scars:
        parts.append(f"{counted(len(fighter.scars), 'scar')} ({', '.join(fighter.scars)})")
    if fighter.out:
        parts.append("out of the fight")
    return ", ".join(parts)


def _round(
    bout: Bout, earlier: Sequence[Bout], fighters: Sequence[Fighter], sides: Sequence[str]
) -> Iterator[str]:
    if bout.outcome in ("won", "lost", "retreat") and not bout.blows:
        yield f"{sides[1] if bout.outcome == 'won' else sides[0]}: a retreat is called."
    elif bout.volley:
        yield "Before the first round"
    else:
        yield f"Round {1 + sum(not each.volley for each in earlier)}"
    for line in lines_for(bout, fighters, sides):
        yield f"  {line.text.plain}"
