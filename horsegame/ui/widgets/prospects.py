"""What a Championship has in store, as headed paragraphs and a table."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from horsegame.engine.championship.contract_terms import HOW_TO
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted, listed, ordinal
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
from horsegame.ui.widgets.decks import pip
from horsegame.ui.widgets.mount_card import (
    name_link,
    stat_cells,
    stat_columns,
)
from horsegame.ui.widgets.race_chances import RaceChances
from horsegame.ui.widgets.race_terms import entry_terms
from horsegame.ui.widgets.status import progress

OUT_OF_DEBT = "Sell a horse, dismiss any hands, or take the surest prizes."


def debt_part(view: View, width: int) -> Text:
    """Return what is owed to the bank and by when, or nothing for a stable in credit."""
    if not (left := view.money.weeks_to_foreclosure):
        return Text()
    when = "this week" if left == 1 else f"week {view.turn + left - 1}"
    owed = f"You owe {-view.balance:,}c. Be out of debt by the end of {when}, or the run is over. "
    return stacked(heading("The bank", width), Text.assemble((owed, BAD), OUT_OF_DEBT))


def contract_part(view: View, width: int) -> Text:
    """Return the running contract, how it stands, and what a miss would cost."""
    if not view.rules.contracts:
        return Text()
    contract = view.contract
    if not contract:
        none = "None is running. Patrons make their offers as each season opens."
        if view.match:
            none = "None is running."
        return stacked(heading("The contract", width), Text(none, DIM), *_misses(view))
    pay = []
    if contract.reward:
        pay.append(f"{contract.reward:,}c")
    if view.rules.strap:
        pay.append("a pick of brasses")
    asked = f"{contract.text} by the end of week {contract.due}: "
    rows = [
        Text.assemble(asked, progress(contract), f". Pays {' and '.join(pay) or 'nothing'}."),
        Text(HOW_TO[contract.demand], DIM),
    ]
    if contract.opens_the_final:
        rows.append(Text("It is your way into the final: miss it and the run is over.", BAD))
    return stacked(heading(f"The contract, with {contract.patron}", width), *rows, *_misses(view))


def _misses(view: View) -> list[Text]:
    """Return what missing a contract costs, and how many have been missed."""
    run = view.championship
    last = run.qualifier
    terms = view.rules.contracts
    if not terms or not (run.mortgaged or view.won) or (last and view.turn >= last.opens):
        return []
    if view.match:
        if not view.contract:
            return []
        count = f"You have missed {run.strikes or 'none'}."
        rule = (
            f" Miss one, and {view.match.forfeit}. The {ordinal(terms.strikes)} miss ends the run."
        )
    else:
        count = f"You have {counted(run.strikes, 'strike')}."
        rule = f" Each missed contract is one, and strike {terms.strikes} ends the run."
    rows = [Text.assemble((count, BAD if run.strikes else ""), (rule, DIM))]
    if last:
        rows.append(Text(str(last), GOLD))
    return rows


def course_in_words(course: Course, rules: Rules) -> Text:
    """Return a course's length and sections, and in how many rounds each attribute helps."""
    kinds = [section.kind for section in course.sections]
    names = ", ".join(rules.racing.terrains[kind].name.removeprefix("The ") for kind in kinds)
    laps = f", in {course.laps} laps" if course.laps > 1 else ""
    words = Text(f"{counted(course.rounds, 'round')}{laps}: {names}.")
    helping = {}
    if rules.racecraft:
        helping = rules.racecraft.sections
    elif rules.learning and rules.strides:
        helping = rules.strides.grounds
    tells = Counter(helping[kind] for kind in kinds * course.laps if kind in helping)
    counts: list[Text] = []
    for attribute, rounds in tells.most_common():
        name = Text(attribute.title(), ATTRIBUTE_INKS[attribute])
        if rules.learning:
            name = pip(attribute) + name
        counts.append(Text.assemble(name, f" in {rounds}" if counts else f" helps in {rounds}"))
    if counts:
        words = Text.assemble(words, " ", Text(", ").join(counts), ".")
    return words


def cup_part(view: View, width: int) -> Text:
    """Return this season's cup and its rule, if it is still to be run."""
    cup = view.championship.cup
    if not cup:
        return Text()
    fixture = cup.fixture
    title = f"{fixture.course.name}, week {cup.turn}: {entry_terms(fixture)}"
    rows = []
    if rule := cup.twist or fixture.rule:
        rows.append(Text.assemble((f"{rule.name}: ", GOLD), rule.about))
    return stacked(heading(title, width), *rows)


def strap_part(view: View, width: int) -> Text:
    """Return each brass on the strap, with what it does."""
    if not (strap := view.rules.strap):
        return Text()
    rows = [
        Text.assemble(
            (f"{brass.name}: ", GOLD), brass.about, " ", (view.championship.so_far(brass), DIM)
        )
        for brass in view.championship.brasses.values()
    ]
    earners = listed(["contracts that you meet", *strap.earned_by])
    bare = Text(f"Bare. You earn a pick of brasses for {earners}.", DIM)
    if view.turn < strap.first_pick:
        bare.append(f" The first pick is a gift, in week {strap.first_pick}.")
    return stacked(
        heading(f"The strap: {len(rows)} of {strap.size} brasses", width), *rows or [bare]
    )


def ladder_part(view: View, width: int) -> Text:
    """Return the rungs that this run is played on, or nothing off the ladder."""
    rows = [Text.assemble((f"{rung.name}: ", GOLD), rung.about) for rung in view.rules.rungs]
    return stacked(heading(f"The ladder: rung {len(rows)}", width), *rows) if rows else Text()


def chances_part(view: View, width: int, chances: RaceChances) -> Text:
    """Return a table of the horses as they are today, against the fields of the big days."""
    races = {
        name: race.fixture
        for name, race in (("Cup", view.championship.cup), ("Final", view.old_final.final))
        if race
    }
    titles = [*(column.title for column in stat_columns(view.rules)), *races]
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
    """Return what a horse's attributes are worth in a race with dice, and where."""
    if not ((edges := view.races.edges(mount.id)) and (craft := view.rules.racecraft)):
        return []
    rows = []
    terrains = view.rules.racing.terrains
    for attribute in ATTRIBUTES:
        if by := edges.attributes[attribute]:
            kinds = (kind for kind, each in craft.sections.items() if each == attribute)
            where = ", ".join(terrains[kind].name.removeprefix("The ") for kind in kinds)
            name = Text(f"{attribute.title()} {by:+}", ATTRIBUTE_INKS[attribute])
            rows.append(Text.assemble(name, (f" in races, at: {where}.", DIM)))
    return rows
