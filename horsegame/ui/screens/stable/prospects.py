"""What a Championship has in store, as headed paragraphs and a table."""

from collections import Counter

from rich.text import Text

from horsegame.engine.model.horse import ATTRIBUTES, short_name
from horsegame.engine.model.race import Racer
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted
from horsegame.engine.views.entries import RaceProspect
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.view import View
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    DIM,
    GOLD,
    GOOD,
    PANEL,
    estimate,
    fitted,
    stacked,
)
from horsegame.ui.widgets.contract import aim, progress
from horsegame.ui.widgets.mount_card import STAT_COLUMNS, ground_of, stat_cells

CATCHING_UP = (
    "Lessons alone will not catch them. Add brasses and buildings, and a faster mount: "
    "bought from the racing dealer, bred, or found in a ruin's lair."
)


def heading(title: Text | str, width: int) -> Text:
    row = fitted(title, width)
    row.stylize(f"{DIM} on {PANEL}")
    return row


def contract_part(view: View, width: int) -> Text:
    if not (terms := view.rules.contracts):
        return Text()
    rows = [Text("None is running. Patrons make their offers as each season opens.", DIM)]
    title = "The contract"
    if contract := view.contract:
        title += f", with {contract.patron}"
        pay = [f"{contract.reward:,}c"] * bool(contract.reward)
        pay += ["a pick of brasses"] * bool(view.rules.strap)
        asked = f"{contract.text} by the end of week {contract.due}: "
        rows = [
            Text.assemble(asked, progress(contract), f". Pays {' and '.join(pay) or 'nothing'}.")
        ]
        if contract.opens_the_final:
            rows.append(Text("It is your way into the final: miss it and the run is over.", BAD))
    if view.mortgaged or view.won:
        count = f"You have {counted(view.strikes, 'strike')}."
        rule = f" Each missed contract is one, and strike {terms.strikes} ends the run."
        rows.append(Text.assemble((count, BAD if view.strikes else ""), (rule, DIM)))
    return stacked(heading(title, width), *rows)


def course_in_words(course: Course, rules: Rules) -> Text:
    kinds, craft = [section.kind for section in course.sections], rules.racecraft
    names = ", ".join(rules.racing.terrains[kind].name.removeprefix("The ") for kind in kinds)
    laps = f", in {course.laps} laps" * (course.laps > 1)
    words = Text(f"{counted(course.rounds, 'round')}{laps}: {names}.")
    tells = Counter(craft.sections[k] for k in kinds * course.laps if craft and k in craft.sections)
    for n, (attribute, rounds) in enumerate(tells.most_common()):
        words += Text.assemble(
            ", " if n else " ",
            (attribute.title(), ATTRIBUTE_INKS[attribute]),
            f"{' tells' * (not n)} in {rounds}",
        )
    return words + "." * bool(tells)


def cup_part(view: View, width: int, brief: bool = False) -> Text:
    if not (cup := view.cup):
        none = Text("There is none this season.", DIM)
        return stacked(heading("The cup", width), none) if view.rules.cups and not brief else Text()
    fixture, rows = cup.fixture, []
    purse = "/".join(f"{prize:,}" for prize in fixture.purse)
    title = f"{fixture.course.name}, week {cup.turn} · entry {fixture.fee}c · purse {purse}c"
    if cup.twist:
        rows.append(Text.assemble((f"{cup.twist.name}: ", GOLD), cup.twist.about))
    if not brief:
        field = sorted(fixture.rivals, key=lambda racer: -racer.legs.movement)
        names = ", ".join(f"{racer.name} {racer.legs.movement}" for racer in field)
        rows.append(course_in_words(fixture.course, view.rules))
        rows.append(Text(f"The field, by Movement: {names}.", DIM))
    return stacked(heading(title, width), *rows)


def _rival(now: Racer, then: Racer) -> Text:
    return Text.assemble(
        f"{now.name}: ",
        (str(now.legs), GOLD),
        " now, ",
        (str(then.legs), GOLD),
        " on the day",
    )


def final_part(view: View, width: int) -> Text:
    if not ((final := view.final) and (today := view.final_today)):
        return Text()
    fixture = final.fixture
    free = "The mortgage is in pieces." if view.won else "Free play has no mortgage."
    rows = [
        Text(aim(view) or f"{free} They will still race you, for {fixture.purse[0]:,}c."),
        course_in_words(fixture.course, view.rules),
        Text("Their mounts, as Movement/Dexterity/Constitution:", DIM),
        *map(_rival, today.fixture.rivals, fixture.rivals),
    ]
    if view.mortgaged:
        rows.append(Text(CATCHING_UP))
        now, last = view.interest_in(max(1, view.turn)), view.interest_in(final.turn)
        later = f", and will be {last:,}c by the final" * (last != now)
        rows.append(Text(f"The mortgage's interest is {now:,}c a week{later}.", DIM))
    return stacked(heading(f"The final, week {final.turn}", width), *rows)


def strap_part(view: View, width: int) -> Text:
    if not (strap := view.rules.strap):
        return Text()
    rows = [Text.assemble((f"{b.name}: ", GOLD), b.about) for b in view.brasses.values()]
    bare = Text("Bare. Contracts, cups and lairs each earn a pick of brasses.", DIM)
    return stacked(
        heading(f"The strap: {len(rows)} of {strap.size} brasses", width), *rows or [bare]
    )


def _chance(mount: Mount, prospect: RaceProspect) -> Text:
    return Text(
        estimate(prospect.win) + "?" * (not mount.legs), GOOD if prospect.win >= 0.5 else ""
    )


def chances_part(view: View, width: int) -> Text:
    """Each horse as it is today, against each field as it will be on the day."""
    races = {
        name: view.race_prospects(race.fixture)
        for name, race in (("Cup", view.cup), ("Final", view.final))
        if race
    }
    widths = [*(column.width for column in STAT_COLUMNS), *[5] * len(races)]
    spare = width - sum(widths) - len(widths)
    loves = 14 * (spare >= 32)

    def row(name: str, ground: str, cells: list[Text]) -> Text:
        figures = (
            fitted(cell, room + 1, right=True) for cell, room in zip(cells, widths, strict=True)
        )
        return Text.assemble(
            fitted(name, spare - loves), fitted(Text(ground, DIM), loves), *figures
        )

    titles = [Text(title) for title in (*(column.title for column in STAT_COLUMNS), *races)]
    rows = [
        row(
            short_name(mount.name, max(4, spare - loves - 1)),
            ground_of(mount, view.rules).removeprefix("the "),
            [*stat_cells(mount), *(_chance(mount, each[mount.id]) for each in races.values())],
        )
        for mount in view.horses
    ]
    return stacked(heading(row("Rough chances", "Loves", titles), width), *rows)


def racing_words(mount: Mount, view: View) -> list[Text]:
    """What a horse's attributes and ground are worth in a race, and where."""
    if not ((edges := view.edges(mount.id)) and (craft := view.rules.racecraft)):
        return []
    rows, terrains = [], view.rules.racing.terrains
    for attribute in ATTRIBUTES:
        if by := edges.attributes[attribute]:
            kinds = (kind for kind, each in craft.sections.items() if each == attribute)
            where = ", ".join(terrains[kind].name.removeprefix("The ") for kind in kinds)
            name = f"{attribute.title()} {by:+}", ATTRIBUTE_INKS[attribute]
            rows.append(Text.assemble(name, (f" in races, at: {where}.", DIM)))
    return rows
