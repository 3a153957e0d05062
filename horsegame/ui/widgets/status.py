"""The two lines at the top of a campaign's screens: the week and the money, and the next aim."""

from rich.text import Text

from horsegame.campaign import Campaign
from horsegame.engine.championship.contract_terms import ContractStanding
from horsegame.engine.championship.match_view import MatchView
from horsegame.engine.model.commands import ACTIONS
from horsegame.engine.model.words import ordinal
from horsegame.engine.view import View
from horsegame.history import Branches
from horsegame.ui.text_style import (
    BAD,
    DIM,
    GOLD,
    GOOD,
    TITLE,
    branch_ink,
    clickable,
    coins,
    fitted,
    justified,
    link,
)

GAP = Text("   ")


def corner(campaign: Campaign, width: int, heading: str = "") -> Text:
    """The week and the money, after a heading or else the campaign's name if there is room."""
    view = campaign.view
    week = f"Week {max(1, view.turn)}"
    if view.last_turn:
        week += f"/{view.last_turn}"
    purse = Text.assemble((week, "bold"), "  ", clickable(coins(view.balance), "visit('ledger')"))
    if view.match and not view.last_turn:
        year = Text(f"Year {len(view.match.results)}  ", DIM)
        if year.cell_len + purse.cell_len <= width - len(heading):
            purse = year + purse
    if heading:
        return justified(Text(heading, TITLE), purse, width)
    room = width - purse.cell_len - GAP.cell_len
    if room > 12:
        purse = fitted(_name_of(campaign), room, right=True) + GAP + purse
    return fitted(purse, width, right=True)


def _name_of(campaign: Campaign) -> Text:
    """The campaign's name and, once it has several, its branch in that branch's colour."""
    if campaign.ironman:
        return Text(f"{campaign.name} · ironman", DIM)
    names = [each.name for each in Branches(campaign).all()]
    if len(names) < 2:
        return Text(campaign.name, DIM)
    playing = campaign.branch_name
    ink = branch_ink(names.index(playing)) if playing in names else DIM
    return Text.assemble((f"{campaign.name} · ", DIM), (playing, ink))


def aim(view: View) -> str:
    """What winning is, while there is anything to win."""
    if not view.championship.mortgaged:
        return ""
    if view.match:
        weeks = f"{view.match.legs[0].week}-{view.match.legs[-1].week}"
        return f"The {view.holders} hold your mortgage. Beat them in the Match, weeks {weeks}."
    if final := view.old_final.final:
        return (
            f"Beat the {view.holders} round {final.fixture.course.name} in week "
            f"{final.turn}, and they tear up the mortgage on your yard: that wins the run."
        )
    return ""


def aims(view: View, width: int) -> Text:
    """The second line: the one thing to aim for next, and the family's name, which leads to it."""
    if view.turn == 0:
        return Text()
    if not (view.rules.contracts or view.rules.mortgage):
        return _aim_for_a_score(view, width)
    holders = _holders(view)
    line = _final_score(view) if view.over else _next_aim(view, width)
    if line.cell_len + holders.cell_len >= width:  # The aim matters more than the name.
        return fitted(line, width)
    return justified(line, holders, width)


def _holders(view: View) -> Text:
    """A link to the Match or, in an older run, to the races among which its final is listed."""
    if not view.rules.mortgage:
        return Text()
    page = "match" if view.match else "races"
    return link(Text(f"The {view.holders}", GOLD), f"visit({page!r})")


def _next_aim(view: View, width: int) -> Text:
    """The most pressing of a debt, the contract, the cup and the end of the year."""
    if debt := _debt(view):
        return clickable(debt, "visit('championship')")
    match = view.match
    in_the_match = match is not None and view.turn >= match.legs[0].week
    contract = view.contract
    if contract and contract.progress < contract.target and not in_the_match:
        return clickable(contract_line(view, width), "visit('championship')")
    if (cup := view.championship.cup) and not in_the_match:
        words = f"{cup.fixture.course.name} is run {_when(cup.turn, view)}"
        return clickable(Text(words), "visit('races')")
    if match:
        return clickable(_match_aim(match, view), "visit('match')")
    if final := view.old_final.final:
        return clickable(Text(f"Win the final {_when(final.turn, view)}"), "visit('races')")
    return _next_rank(view)


def _match_aim(match: MatchView, view: View) -> Text:
    """The next leg, and how the Match stands once it has begun."""
    leg = next((each for each in match.legs if each.won is None), match.legs[-1])
    if view.turn < match.legs[0].week:
        return Text(f"Get ready for the Match, which begins {_when(leg.week, view)}")
    win = f"Win the {ordinal(leg.number)} leg {_when(leg.week, view)}"
    if match.result.won and view.championship.mortgaged:
        return Text(f"The Match is yours. {win} for a sweep, and their champion", "bold")
    if match.result.lost and view.championship.mortgaged:
        return Text(f"The Match is lost. {win}, for a foal in a later run", "bold")
    if match.result.won:
        return Text(f"The Match is yours. {win} for a sweep", "bold")
    if match.result.lost:
        return Text(f"The Match is lost. {win}, for pride", "bold")
    words = Text(win, "bold")
    if legs := match.result.legs:
        words.append(f". You have won {legs.count(True)} and lost {legs.count(False)}", "not bold")
    return words


def _when(turn: int, view: View) -> str:
    return {0: "this week", 1: "next week"}.get(turn - view.turn, f"in week {turn}")


def _debt(view: View) -> Text:
    """The week by which the stable must be out of debt, if the bank is waiting."""
    if not (left := view.money.weeks_to_foreclosure):
        return Text()
    when = "this week" if left == 1 else f"by week {view.turn + left - 1}"
    return Text(f"Get out of debt {when}, or the bank forecloses", f"bold {BAD}")


def _final_score(view: View) -> Text:
    return Text.assemble((f"Score {view.score.total:,} ", "bold"), view.rank)


def _next_rank(view: View) -> Text:
    """The score, and the next rank to reach."""
    score = view.score
    above = [rank for rank in view.rules.score.ranks if rank.points > score.total]
    if not above:
        return _final_score(view)
    rank = min(above, key=lambda rank: rank.points)
    return Text.assemble(
        (f"Score {score.total:,}", "bold"), f". Reach {rank.points:,} to be {rank.title}"
    )


def _aim_for_a_score(view: View, width: int) -> Text:
    """The aim under rules with no mortgage, and what the week has gone on once it is spent."""
    if view.over:
        return _final_score(view)
    if debt := _debt(view):
        return clickable(debt, "visit('ledger')")
    if not view.week.action:
        return _next_rank(view)
    spent = Text.assemble(("This week: ", DIM), (ACTIONS[view.week.action], GOLD))
    aim = _next_rank(view)
    if aim.cell_len + spent.cell_len >= width:
        aim = _final_score(view)
    return justified(aim, spent, width)


def progress(contract: ContractStanding) -> Text:
    """How far a contract has got, such as "1/3"."""
    ink = GOOD if contract.progress >= contract.target else GOLD
    return Text(f"{contract.progress:,}/{contract.target:,}", f"bold {ink}")


def contract_line(view: View, width: int) -> Text:
    """The running contract and its progress, with a warning if the run hangs on it."""
    if not (contract := view.contract):
        return Text()
    short = contract.progress < contract.target
    if contract.due == view.turn:
        due = Text("this week", BAD if short else "")
    else:
        due = Text(f"by week {contract.due}")
    so_far = Text(f"{contract.progress:,} so far", f"bold {GOLD if short else GOOD}")
    line = Text.assemble(contract.text, " ", due, ": ", so_far)
    if line.cell_len > width:  # The demand's last words give way, and never the figures.
        return Text.assemble(progress(contract), " ", due, ": ", contract.text)
    if short and contract.fatal:
        warned = Text.assemble(contract.text, " ", due, (", or the run ends", BAD), ": ", so_far)
        if warned.cell_len <= width:
            return warned
    return line
