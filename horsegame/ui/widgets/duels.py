"""The duels of the run-in, in words."""

from rich.text import Text

from horsegame.engine.model.championship import Duel
from horsegame.engine.views.view import View
from horsegame.ui.text_style import ATTRIBUTE_INKS, BAD, DIM, GOOD, heading, stacked

MARK = Text("♞ ", f"bold {BAD}")


def first_name(rival: str) -> str:
    return rival.split()[0]


def _most_dangerous(view: View) -> str:
    threats = view.form_guide.threats if view.form_guide else {}
    return max(threats, key=threats.__getitem__, default="")


def duel_stakes(duel: Duel, view: View) -> Text:
    which = "their best" if duel.rival == _most_dangerous(view) else "the lesser threat"
    return Text.assemble(
        MARK,
        f"Win, and {first_name(duel.rival)} ({which}) has ",
        (f"-{duel.stake} Speed", GOOD),
        " in the final. If not: ",
        (f"+{duel.stake}", BAD),
        ".",
    )


def _called_for(week: int, view: View) -> Text:
    """Empty until they are called."""
    sports = view.rules.sports
    return Text(", ").join(
        Text.assemble(
            f"{first_name(duel.rival)} at ",
            (sports[duel.sport].name, ATTRIBUTE_INKS[sports[duel.sport].attribute]),
        )
        for duel in view.run_in.duels
        if duel.turn == week
    )


def how_duels_work(view: View) -> str:
    assert view.rules.mortgage and view.rules.mortgage.run_in
    terms, weeks = view.rules.mortgage.run_in, ", ".join(map(str, view.duel_weeks))
    return (
        f"In weeks {weeks} the Bronzewinds enter the meets marked ♞. "
        f"Win one with any horse, and that rival has -{terms.stake} Speed in the final. "
        f"If not, it has +{terms.stake}."
    )


def duels_part(view: View, width: int) -> Text:
    if not view.duel_weeks:
        return Text()
    best = f" Their form is {first_name(_most_dangerous(view))}'s, so its duels matter most."
    run_in, rows = view.run_in, [Text(how_duels_work(view) + best)]
    for week in view.duel_weeks:
        if called := _called_for(week, view):
            rows.append(Text.assemble((f"Week {week}: ", DIM), called, "."))
    if run_in.swings:
        swings = (
            Text(f"{first_name(rival)} {by:+}", BAD if by > 0 else GOOD)
            for rival, by in run_in.swings.items()
        )
        rows.append(Text.assemble("So far: ", Text(", ").join(swings), "."))
    if run_in.start:
        wager = f"Your wager gave them {run_in.start} Speed, for {run_in.points:,} points on a win."
        rows.append(Text(wager, DIM))
    return stacked(heading("The duels", width), *rows)
