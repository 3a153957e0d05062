"""A Championship's aim, contract and strikes, in a few words."""

from rich.text import Text

from horsegame.engine.views.championship import ContractStanding
from horsegame.engine.views.view import View
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD


def aim(view: View) -> str:
    """What winning is, while there is anything to win."""
    if not (view.mortgaged and (final := view.final)):
        return ""
    return (
        f"Beat the Bronzewinds round {final.fixture.course.name} in week {final.turn}, "
        "and they tear up the mortgage on your yard: that wins the run."
    )


def progress(contract: ContractStanding) -> Text:
    ink = GOOD if contract.progress >= contract.target else GOLD
    return Text(f"{contract.progress:,}/{contract.target:,}", f"bold {ink}")


def contract_line(view: View) -> Text:
    if not (contract := view.contract):
        draft = view.question and view.question.draft
        year, turn = view.rules.year, max(1, view.turn)
        if view.phase == "choosing" or (draft and year and year.opens_a_season(turn)):
            return Text("No contract yet", DIM)
        # Only in free play can a run go on within a season whose contract was missed.
        return Text("✓ Contract met", GOOD) if view.mortgaged else Text("No contract", DIM)
    due = f"due week {contract.due}", DIM
    if contract.due == view.turn:
        due = "due this week", BAD if contract.progress < contract.target else DIM
    return Text.assemble(progress(contract), f" {contract.text} · ", due)


def strikes(view: View) -> Text:
    if not (view.rules.contracts and (view.mortgaged or view.won)):
        return Text()
    if view.contract and view.contract.opens_the_final:
        # A strike in hand would not save the run.
        return Text("Must be met", BAD)
    return Text(
        f"Strikes {view.strikes} of {view.rules.contracts.strikes}", BAD if view.strikes else DIM
    )
