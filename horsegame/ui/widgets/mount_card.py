"""A mount's stats as text: a card, a line, or the cells of a table."""

from rich.text import Text

from horsegame.engine.model.horse import ATTRIBUTES, short_name
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted, spaced
from horsegame.engine.views.entries import Edges
from horsegame.engine.views.mounts import Mount
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    DIM,
    GOLD,
    GOOD,
    coins,
    fitted,
    meter,
    stacked,
)
from horsegame.ui.widgets.menu import Column

STAT_COLUMNS = (
    Column("Raz", 3, right=True),
    Column("Gum", 3, right=True),
    Column("Mox", 3, right=True),
    Column("Spirit", 6, right=True),
    Column("Mv/Dx/Cn", 8, right=True),
)


def kind_of(mount: Mount) -> str:
    kind = spaced(mount.type or mount.species)
    return f"{mount.colour} {kind}" + ("" if mount.adult else " foal")


def stat_cells(mount: Mount) -> list[Text]:
    return [
        *(Text(str(mount[each]), ATTRIBUTE_INKS[each]) for each in ATTRIBUTES),
        Text(f"{mount.spirit}/{mount.max_spirit}"),
        Text(str(mount.legs), GOLD) if mount.legs else Text("untried", DIM),
    ]


def one_line(mount: Mount) -> Text:
    scores = (Text(f" {a[:3].title()} {mount[a]}", ATTRIBUTE_INKS[a]) for a in ATTRIBUTES)
    spirit = f" Spirit {mount.spirit}/{mount.max_spirit}"
    return Text.assemble((short_name(mount.name, 16), "bold"), *scores, spirit)


def condition(mount: Mount, turn: int) -> Text:
    if mount.slump:
        return Text(
            {"crushed": "Crushed: must recover", "winded": "Needs a week off"}[mount.slump], BAD
        )
    if not mount.adult:
        return Text(f"Debut in week {mount.debut}", DIM)
    if mount.evolves <= turn:
        return Text("Ready to evolve", GOOD)
    return Text(f"Evolves in week {mount.evolves}", DIM)


def ground_of(mount: Mount, rules: Rules) -> str:
    """The section that it loves, as a sentence would name it."""
    terrain = rules.racing.terrains.get(mount.ground)
    return terrain.name.replace("The ", "the ", 1) if terrain else ""


def edge(by: int, words: str = "") -> Text:
    return Text(f"{by:+}{words}" * bool(by), GOOD if by > 0 else BAD)


def mount_card(
    mount: Mount, width: int, rules: Rules, turn: int | None = None, edges: Edges | None = None
) -> Text:
    """With a turn, it is one of the stable's own, and has a condition and a record."""
    in_races = " in races" * (width >= 32)
    room = max(3, min(width - 16 - (3 + len(in_races) if edges else 0), 24))
    kind = kind_of(mount) + f", {mount.age}" * bool(rules.ageing and mount.adult)
    parts = [
        Text(short_name(mount.name, max(8, width if edges and turn else 2 * width - 8)), "bold"),
        fitted(Text(kind, DIM), width),
    ]
    for attribute in ATTRIBUTES:
        colour, value = ATTRIBUTE_INKS[attribute], mount[attribute]
        mark = "↑" if mount.trained == attribute else " "
        label = Text(f"{attribute.title():<12} {value:>2}{mark}", colour)
        parts.append(label + meter(value, 20, room, colour))
        if edges:
            parts[-1] += Text(" ") + edge(edges.attributes[attribute], in_races)
    heart = GOOD if mount.spirit > 0.4 * mount.max_spirit else BAD
    spirit = f"Spirit {f'{mount.spirit}/{mount.max_spirit}':>8} "
    parts.append(Text(spirit) + meter(mount.spirit, mount.max_spirit, room, heart))
    if legs := mount.legs:
        die = rules.racing.sprint_die(legs.dexterity)
        sprint = f"d{die}" if die else "none"
        brief = f"Mv {legs.movement} Dx {legs.dexterity} Cn {legs.constitution} ♥{legs.hit_points}"
        full = f"Move {legs.movement}  Sprint {sprint}  Con {legs.constitution}  ♥{legs.hit_points}"
        parts.append(Text(full if len(full) <= width else brief, GOLD))
    else:
        parts.append(Text("Untried as a racer", DIM))
    if mount.quirks:
        names = ", ".join(rules.quirks[name].name for name in mount.quirks)
        parts.append(fitted(Text(f"◆ {names}", GOLD), width))
    if turn is not None:
        parts.append(condition(mount, turn))
        if mount.exhaustion:
            parts.append(Text(f"Exhaustion {mount.exhaustion}: rest it", BAD))
    if edges and (ground := ground_of(mount, rules)):
        loves = Text(f"Loves {ground}", DIM)
        loves.truncate(width - 3, overflow="ellipsis")
        parts.append(Text.assemble(loves, " ", edge(edges.ground)))
    if turn is not None:
        if mount.scars:
            parts.append(Text(counted(len(mount.scars), "racing scar"), DIM))
        won = f"Won {mount.meets_won + mount.races_won} of {mount.meets + mount.races}, "
        parts.append(Text(won, DIM) + coins(mount.profit, signed=True))
    return stacked(*parts)
