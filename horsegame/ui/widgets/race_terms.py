"""What a race costs, pays and puts at stake, in words."""

from collections.abc import Sequence

from rich.text import Text

from horsegame.engine.model.opponents import challengers
from horsegame.engine.model.race import FINAL, Fixture
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.text_style import BAD, DIM, GOLD
from horsegame.ui.widgets.legs import stakes_in


def entry_terms(fixture: Fixture) -> str:
    """Say what a race costs to enter, and what it pays."""
    terms = [f"entry {fixture.fee}c" if fixture.fee else "free entry"]
    if fixture.purse:
        purse = "/".join(f"{prize:,}" for prize in fixture.purse)
        terms.append(f"pays {purse}c")
    if fixture.renown:
        terms.append(f"{fixture.renown} renown")
    return ", ".join(terms)


def at_stake(fixture: Fixture, entrants: Sequence[Mount], view: View) -> Text:
    """Say what a race could cost or win besides its purse."""
    rules = view.rules
    if fixture in view.races.fixtures and (leg := stakes_in(view)):
        return Text(leg.in_words, GOLD)
    if view.match and fixture.rule:
        return Text(f"The winner may learn one of {view.match.champion.name}'s moves.", GOLD)
    if fixture.stakes:
        names = " and ".join(mount.nickname for mount in entrants) or "a mount that you enter"
        names = f"the dearer of {names}" if len(entrants) > 1 else names
        lose = f"Lose, and the {challengers(rules)} take {names}."
        return Text(f"{lose} Win, and take one of theirs.", BAD)
    if fixture.id == FINAL and view.championship.mortgaged:
        return Text(
            "The yard is at stake: first place wins the run, and nothing else will do.", BAD
        )
    if fixture.twist and rules.cups:
        twist = rules.cups.twists[fixture.twist]
        return Text.assemble((f"{twist.name}: ", GOLD), twist.about)
    if fixture.course.outlaw and not fixture.paces:
        return Text("An outlaw race: rivals are armed, and nobody is disqualified.", BAD)
    if not rules.meetings:
        return Text()
    loss = rules.meetings.spirit_loss
    return Text(f"Out of the prizes, a mount loses {loss.least}-{loss.most} spirit.", DIM)
