"""The lines under the week board for a leg of the Match."""

from rich.text import Text

from horsegame.engine.championship.match_view import LegShown, MatchView
from horsegame.engine.model.match import LEGS
from horsegame.engine.model.words import counted, ordinal
from horsegame.engine.views.mounts import Mount
from horsegame.ui.screens.stable.jobs import Jobs
from horsegame.ui.text_style import BAD, DIM, GOLD, link, percent
from horsegame.ui.widgets.legs import stakes_in


def leg_particulars(jobs: Jobs, mount: Mount, leg: LegShown) -> list[Text]:
    """Return a horse's chance in this week's leg, its terms, and what else hangs on entering."""
    match = jobs.view.match
    assert match
    if leg.fixture:
        win = jobs.chance_in(mount, leg.fixture)
        rule = match.holders.rule
        chance = Text.assemble(
            f"About {win} to win at ", link(leg.name, "card"), ". Only first place will do."
        )
        terms = Text.assemble((f"{rule.name}: ", GOLD), rule.about)
    else:
        contest = match.contest_for(mount.id)
        marks = f"{counted(contest.target, 'mark')} in {counted(contest.rounds_left, 'round')}"
        win = percent(match.chance_in(contest))
        chance = Text(f"{win} to win, if you choose well. It needs {marks}.")
        if raised := match.target_raised_by:
            chance = Text(f"{win} to win. It needs {marks}: their champion's cards add {raised}.")
        need = f"{contest.need} or under"
        if (rested := match.need_if_rested(mount.id)) > contest.need:
            need += f" ({rested} if rested)"
        saves = f"It can save {counted(contest.saves, 'bad roll')}."
        if not contest.saves:
            saves = "It has no card to save a miss."
        terms = Text(f"The first needs {need}. {saves}")
    return [chance, terms, _at_stake(jobs, mount, leg, match)]


def _at_stake(jobs: Jobs, mount: Mount, leg: LegShown, match: MatchView) -> Text:
    """Return the later legs that a horse would give up or, in the last, what it is ridden for."""
    if leg.number < LEGS:
        later = [each for each in match.legs[leg.number :] if each.job]
        chances = ", ".join(
            f"{ordinal(each.number)} leg {jobs.chance_in_leg(mount, each)}" for each in later
        )
        return Text.assemble(("A horse takes only one leg. If it waits: ", DIM), chances, ".")
    if match.result.won:
        return Text(f"The Match is won. This is for the sweep, and {match.champion.name}.", GOLD)
    if match.result.lost and (stakes := stakes_in(jobs.view)):
        return Text(stakes.in_words, GOLD)
    return Text("One leg each: this decides the Match.", BAD)
