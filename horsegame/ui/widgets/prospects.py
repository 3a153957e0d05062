"""What a Championship has in store, as headed paragraphs and a table."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from horsegame.engine.championship.contract_terms import HOW_TO
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.race import Racer
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    DIM,
    GOLD,
    fitted,
    heading,
    stacked,
)
from horsegame.ui.widgets.form import standing, ways_to_catch_up
from horsegame.ui.widgets.mount_card import (
    STAT_COLUMNS,
    legs_in_words,
    name_link,
    stat_cells,
)
from horsegame.ui.widgets.race_chances import RaceChances
from horsegame.ui.widgets.race_terms import entry_terms
from horsegame.ui.widgets.status import aim, progress

OUT_OF_DEBT = "Sell a horse, dismiss any hands, or take the surest prizes."


def debt_part(view: View, width: int) -> Text:
    if not (left := view.money.weeks_to_foreclosure):
        return Text()
    when = "this week" if left == 1 else f"week {view.turn + left - 1}"
    owed = f"You owe {-view.balance:,}c. Be out of debt by the end of {when}, or the run is over. "
    return stacked(heading("The bank", width), Text.assemble((owed, BAD), OUT_OF_DEBT))


def contract_part(view: View, width: int) -> Text:
    if not (terms := view.rules.contracts):
        return Text()
    rows = [Text("None is running. Patrons make their offers as each season opens.", DIM)]
    title = "The contract"
    if contract := view.contract:
        title = f"The contract, with {contract.patron}"
        pay = []
        if contract.reward:
            pay.append(f"{contract.reward:,}c")
        if view.rules.strap:
            pay.append("a pick of brasses")
        asked = f"{contract.text} by the end of week {contract.due}: "
        rows = [
            Text.assemble(asked, progress(contract), f". Pays {' and '.join(pay) or 'nothing'}.")
        ]
        rows.append(Text(HOW_TO[contract.demand], DIM))
        if contract.opens_the_final:
            rows.append(Text("It is your way into the final: miss it and the run is over.", BAD))
    last = view.championship.qualifier
    if (view.championship.mortgaged or view.won) and not (last and view.turn >= last.opens):
        count = f"You have {counted(view.championship.strikes, 'strike')}."
        rule = f" Each missed contract is one, and strike {terms.strikes} ends the run."
        rows.append(Text.assemble((count, BAD if view.championship.strikes else ""), (rule, DIM)))
        rows += [Text(str(last), GOLD)] if last else []
    return stacked(heading(title, width), *rows)


def course_in_words(course: Course, rules: Rules) -> Text:
    kinds, craft = [section.kind for section in course.sections], rules.racecraft
    names = ", ".join(rules.racing.terrains[kind].name.removeprefix("The ") for kind in kinds)
    laps = f", in {course.laps} laps" if course.laps > 1 else ""
    words = Text(f"{counted(course.rounds, 'round')}{laps}: {names}.")
    tells = Counter(craft.sections[k] for k in kinds * course.laps if craft and k in craft.sections)
    for n, (attribute, rounds) in enumerate(tells.most_common()):
        words += Text.assemble(
            ", " if n else " ",
            (attribute.title(), ATTRIBUTE_INKS[attribute]),
            f" in {rounds}" if n else f" helps in {rounds}",
        )
    if tells:
        words.append(".")
    return words


def cup_part(view: View, width: int, brief: bool = False) -> Text:
    if not (cup := view.championship.cup):
        none = Text("There is none to come this season.", DIM)
        return stacked(heading("The cup", width), none) if view.rules.cups and not brief else Text()
    fixture, rows = cup.fixture, []
    title = f"{fixture.course.name}, week {cup.turn}: {entry_terms(fixture)}"
    if cup.twist:
        rows.append(Text.assemble((f"{cup.twist.name}: ", GOLD), cup.twist.about))
    if not brief:
        field = sorted(fixture.rivals, key=lambda racer: -racer.legs.movement)
        names = ", ".join(f"{racer.name} {racer.legs.movement}" for racer in field)
        rows.append(course_in_words(fixture.course, view.rules))
        rows.append(Text(f"The field, by speed: {names}.", DIM))
    return stacked(heading(title, width), *rows)


def _rival(now: Racer, then: Racer, rules: Rules) -> Text:
    day = legs_in_words(then.legs, rules).lower()
    return Text.assemble(
        f"{now.name.split()[0]}: speed {now.legs.movement} now. On the day, ", (day, GOLD), "."
    )


def final_part(view: View, width: int, chance: float | None = None) -> Text:
    if not ((final := view.old_final.final) and (today := view.old_final.final_today)):
        return Text()
    fixture = final.fixture
    free = "The mortgage is in pieces." if view.won else "Free play has no mortgage."
    rows = [
        Text(aim(view) or f"{free} They will still race you, for {fixture.purse[0]:,}c."),
        course_in_words(fixture.course, view.rules),
        *(
            _rival(*pair, view.rules)
            for pair in zip(today.fixture.rivals, fixture.rivals, strict=True)
        ),
        *standing(view, chance),
        *ways_to_catch_up(view),
    ]
    if view.championship.mortgaged:
        now, last = (
            view.championship.interest_in(max(1, view.turn)),
            view.championship.interest_in(final.turn),
        )
        later = f", and will be {last:,}c by the final" if last != now else ""
        rows.append(Text(f"The mortgage's interest is {now:,}c a week{later}.", DIM))
    return stacked(heading(f"The final, week {final.turn}", width), *rows)


def strap_part(view: View, width: int) -> Text:
    if not (strap := view.rules.strap):
        return Text()
    rows = [
        Text.assemble(
            (f"{brass.name}: ", GOLD), brass.about, " ", (view.championship.so_far(brass), DIM)
        )
        for brass in view.championship.brasses.values()
    ]
    bare = Text("Bare. Contracts, cups and lairs each earn a pick of brasses.", DIM)
    return stacked(
        heading(f"The strap: {len(rows)} of {strap.size} brasses", width), *rows or [bare]
    )


def ladder_part(view: View, width: int) -> Text:
    rows = [Text.assemble((f"{rung.name}: ", GOLD), rung.about) for rung in view.rules.rungs]
    return stacked(heading(f"The ladder: rung {len(rows)}", width), *rows) if rows else Text()


def chances_part(view: View, width: int, chances: RaceChances) -> Text:
    """Return a table of the horses as they are today, against the fields of the big days."""
    races = {
        name: race.fixture
        for name, race in (("Cup", view.championship.cup), ("Final", view.old_final.final))
        if race
    }
    titles = [*(column.title for column in STAT_COLUMNS), *races]
    widths = [max(len(title), 5) for title in titles]
    names = max(1, width - sum(widths) - len(widths) - 2)

    def row(name: Text, cells: Sequence[Text | str]) -> Text:
        figures = Text().join(
            fitted(c, room + 1, True) for c, room in zip(cells, widths, strict=True)
        )
        return Text.assemble(fitted(name, min(names, 30)), figures)

    rows = [
        row(
            name_link(mount),
            [
                *stat_cells(mount, view.rules),
                *(chances.text(view, each, mount) for each in races.values()),
            ],
        )
        for mount in view.horses
    ]
    return stacked(heading(row(Text("Your horses"), titles), width), *rows)


def racing_words(mount: Mount, view: View) -> list[Text]:
    """What a horse's attributes and ground are worth in a race, and where."""
    if not ((edges := view.races.edges(mount.id)) and (craft := view.rules.racecraft)):
        return []
    rows, terrains = [], view.rules.racing.terrains
    for attribute in ATTRIBUTES:
        if by := edges.attributes[attribute]:
            kinds = (kind for kind, each in craft.sections.items() if each == attribute)
            where = ", ".join(terrains[kind].name.removeprefix("The ") for kind in kinds)
            name = f"{attribute.title()} {by:+}", ATTRIBUTE_INKS[attribute]
            rows.append(Text.assemble(name, (f" in races, at: {where}.", DIM)))
    return rows
