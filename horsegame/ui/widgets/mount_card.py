"""A mount's stats in plain words: a card, a line, or the cells of a table."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Legs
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
    link,
    meter,
    stacked,
    wrapped,
)
from horsegame.ui.widgets.decks import move_names
from horsegame.ui.widgets.table import Column, figures

LOW_SPIRIT = 0.4


def by_nickname(words: str, mounts: Iterable[Mount]) -> str:
    """Return a sentence of the engine's, with a nickname for any full name that opens it."""
    named = (mount for mount in mounts if words.startswith(f"{mount.name} "))
    mount = max(named, key=lambda mount: len(mount.name), default=None)
    return mount.nickname + words.removeprefix(mount.name) if mount else words


def kind_of(mount: Mount) -> str:
    """Return a mount's colour and kind, as in "bay draught foal"."""
    kind = f"{mount.colour} {spaced(mount.type or mount.species)}"
    return kind if mount.adult else f"{kind} foal"


def sprint_of(dexterity: int, rules: Rules) -> str:
    """What a sprint adds to a round."""
    die = rules.racing.sprint_die(dexterity)
    return f"1-{die}" if die else "none"


def stat_in_words(stat: str, value: int, rules: Rules) -> str:
    return sprint_of(value, rules) if stat == "dexterity" else str(value)


def legs_in_words(legs: Legs, rules: Rules) -> str:
    """Return a mount's racing stats. One that owns its deck has no Speed to speak of."""
    sprint = sprint_of(legs.dexterity, rules)
    if rules.learning:
        return f"Sprint {sprint}, stamina {legs.constitution}"
    return f"Speed {legs.movement}, sprint {sprint}, stamina {legs.constitution}"


def spirit_ink(mount: Mount) -> str:
    return GOOD if mount.spirit > LOW_SPIRIT * mount.max_spirit else BAD


def stat_columns(rules: Rules) -> Sequence[Column]:
    """Return the columns of a table that `stat_cells` fills."""
    pace = "Moves" if rules.learning else "Speed"
    return figures("Razzle", "Gumption", "Moxie", "Spirit", pace, "Sprint", "Stamina")


def stat_cells(mount: Mount, rules: Rules) -> list[Text]:
    """Return a mount's stats. Where horses own decks, a count of its moves stands for Speed."""
    racing = [Text("?", DIM)] * len(LEG_STATS)
    if legs := mount.legs:
        pace = len([card for card in mount.deck if card.move]) if rules.learning else legs.movement
        stats = pace, sprint_of(legs.dexterity, rules), legs.constitution
        racing = [Text(str(stat), GOLD) for stat in stats]
    attributes = (Text(str(mount[each]), ATTRIBUTE_INKS[each]) for each in ATTRIBUTES)
    return [*attributes, Text(f"{mount.spirit}/{mount.max_spirit}"), *racing]


def name_link(mount: Mount) -> Text:
    """Return a mount's nickname, as a link to its own page."""
    return link(Text(mount.nickname, "bold"), f"meet({mount.id!r})")


def scores_of(mount: Mount) -> Text:
    """Return a mount's attributes and spirit on one line."""
    scores = (Text(f"{a.title()} {mount[a]}  ", ATTRIBUTE_INKS[a]) for a in ATTRIBUTES)
    return Text.assemble(*scores, f"Spirit {mount.spirit}/{mount.max_spirit}")


def one_line(mount: Mount) -> Text:
    """Return a mount's nickname, attributes and spirit."""
    return Text.assemble(name_link(mount), "  ", scores_of(mount))


def condition(mount: Mount, turn: int, rules: Rules) -> Text:
    """Return what is amiss with a mount, or else when it grows up or evolves."""
    if mount.slump:
        off = {"crushed": "Off until fully cheered", "winded": "Needs a week off"}
        return Text(off[mount.slump], BAD)
    if not mount.adult:
        return Text(f"A foal until week {mount.debut}", DIM)
    if rules.learning:
        return Text()
    if mount.evolves <= turn:
        return link(Text("Ready to evolve", GOOD), f"evolve({mount.id!r})")
    return Text(f"Evolves in week {mount.evolves}", DIM)


def ground_of(mount: Mount, rules: Rules) -> str:
    """The section that it loves, as a sentence would name it."""
    terrain = rules.racing.terrains.get(mount.ground)
    return terrain.name.replace("The ", "the ", 1) if terrain else ""


def record_of(mount: Mount) -> Text:
    if not (entries := mount.meets + mount.races):
        return Text("Yet to compete", DIM)
    won = Text(f"{counted(mount.wins, 'win')} in {entries}, ", DIM)
    return won + coins(abs(mount.profit)) + Text(" up" if mount.profit >= 0 else " down", DIM)


def card_rows(
    mount: Mount,
    width: int,
    rules: Rules,
    turn: int | None = None,
    edges: Edges | None = None,
    moves: bool = True,
) -> list[Text]:
    """Return the rows of a mount's card.

    Given a turn, the mount is one of the stable's own, and has a condition and a record.
    `moves` is false where its deck is shown beside the card.
    """
    rows = [_title(mount, width, rules, turn), *_meters(mount, width), *_legs(mount, width, rules)]
    if moves and rules.learning:
        rows += wrapped(move_names(mount.deck) or Text("No moves", DIM), width)
    if turn and mount.exhaustion:
        tired = "Cards" if rules.learning else "Speed"
        rows.append(Text(f"{tired} -{mount.exhaustion} until it rests", BAD))
    if mount.quirks:
        rows.append(Text("◆ " + ", ".join(rules.quirks[key].name for key in mount.quirks), GOLD))
    if turn and (state := condition(mount, turn, rules)):
        rows.append(state)
    if edges and (ground := ground_of(mount, rules)):
        rows.append(Text(f"Loves {ground}", DIM))
    if turn:
        rows.append(record_of(mount))
    return [fitted(row, width) for row in rows]


def _title(mount: Mount, width: int, rules: Rules, turn: int | None) -> Text:
    """Return a mount's nickname, and as much of its kind as fits beside it."""
    kind = kind_of(mount)
    if rules.ageing and rules.ageing.at_new_year:
        if mount.age + 1 >= rules.ageing.retires:
            kind += ", last year"
    elif rules.ageing and mount.adult:
        kind += f", {mount.age}"
    name = name_link(mount) if turn else Text(mount.nickname, "bold")
    kinds = (kind, kind.partition(" ")[2], spaced(mount.type or mount.species))
    kind = next((each for each in kinds if name.cell_len + len(each) < width), "")
    return Text.assemble(name, (f" {kind}", DIM))


def _meters(mount: Mount, width: int) -> list[Text]:
    """Return a row with a bar for each attribute, and one for spirit."""
    room = max(0, min(width - 17, 20))
    rows = []
    for attribute in ATTRIBUTES:
        ink = ATTRIBUTE_INKS[attribute]
        value = mount[attribute]
        mark = "↑" if mount.trained == attribute else " "
        rows.append(
            Text(f"{attribute.title():<12} {value:>2}{mark}", ink) + meter(value, 20, room, ink)
        )
    spirit = Text(f"Spirit {f'{mount.spirit}/{mount.max_spirit}':>8} ")
    return [*rows, spirit + meter(mount.spirit, mount.max_spirit, room, spirit_ink(mount))]


def _legs(mount: Mount, width: int, rules: Rules) -> list[Text]:
    """Return a mount's racing stats, on two rows if one is too short."""
    if not mount.legs:
        return [Text("Untried as a racer", DIM)]
    words = legs_in_words(mount.legs, rules)
    if len(words) <= width:
        return [Text(words, GOLD)]
    first, _, stamina = words.rpartition(", ")
    return [Text(first, GOLD), Text(stamina.capitalize(), GOLD)]


def mount_card(
    mount: Mount,
    width: int,
    rules: Rules,
    turn: int | None = None,
    edges: Edges | None = None,
    moves: bool = True,
) -> Text:
    """Return `card_rows` as one text."""
    return stacked(*card_rows(mount, width, rules, turn, edges, moves))
