"""The lines at the top of a campaign's screens: the week, the money, and what is at stake."""

from rich.text import Text

from horsegame.campaign import Campaign
from horsegame.engine.championship.contract_terms import ContractStanding
from horsegame.engine.model.commands import ACTIONS
from horsegame.engine.view import View
from horsegame.history import Branches
from horsegame.ui.text_style import (
    BAD,
    DIM,
    FAINT,
    GOLD,
    GOOD,
    TITLE,
    branch_ink,
    clickable,
    coins,
    estimate,
    fitted,
    justified,
    meter,
    stacked,
)
from horsegame.ui.widgets.race_chances import RaceChances

ROOMY = 100
CLOSE = 2
"""How far under par a horse's form may be before that is shown as a worry."""
STRAP = "Brasses "
GAP = Text("   ")


def corner(campaign: Campaign, width: int, heading: str = "") -> Text:
    view = campaign.view
    week = f"Week {max(1, view.turn)}" + (f"/{view.last_turn}" if view.last_turn else "")
    purse = Text.assemble((week, "bold"), "  ", clickable(coins(view.balance), "visit('ledger')"))
    if heading:
        return justified(Text(heading, TITLE), purse, width)
    room = width - purse.cell_len - GAP.cell_len
    if room > 12:
        purse = fitted(_name_of(campaign), room, right=True) + GAP + purse
    return fitted(purse, width, True)


def _name_of(campaign: Campaign) -> Text:
    names, playing = [each.name for each in Branches(campaign).all()], campaign.branch_name
    ink = branch_ink(names.index(playing)) if playing in names and names[1:] else DIM
    branch = "ironman" if campaign.ironman else playing
    return Text.assemble((f"{campaign.name} · ", DIM), (branch, ink))


def aim(view: View) -> str:
    """What winning is, while there is anything to win."""
    if not (view.championship.mortgaged and (final := view.old_final.final)):
        return ""
    return (
        f"Beat the {view.holders} round {final.fixture.course.name} in week "
        f"{final.turn}, and they tear up the mortgage on your yard: that wins the run."
    )


def progress(contract: ContractStanding) -> Text:
    ink = GOOD if contract.progress >= contract.target else GOLD
    return Text(f"{contract.progress:,}/{contract.target:,}", f"bold {ink}")


def aims(view: View, width: int, chances: RaceChances) -> Text:
    if view.turn == 0:
        return Text()
    if view.over or not view.rules.contracts:
        return _score_line(view, width)
    alarm = _foreclosure(view) or _strikes(view, width)
    contract = contract_line(view, width - alarm.cell_len - 1)
    named = _strap(view, named=True)
    # The brasses' names go beside the contract, where there is most room.
    first, second = (
        (named, alarm)
        if contract.cell_len + named.cell_len < width >= ROOMY
        else (alarm, _strap(view))
    )
    room = width - second.cell_len - 1
    races = _big_races(view, room, chances)
    if width < ROOMY and view.championship.cup and second.plain.startswith(STRAP):
        fuller = _big_races(view, room + len(STRAP), chances)
        if fuller != races:  # The strap's label gives way.
            races, second = fuller, second[len(STRAP) :]
    lines = justified(contract, first, width), justified(races, second, width)
    return clickable(stacked(*lines), "visit('championship')")


def _foreclosure(view: View) -> Text:
    if not (left := view.money.weeks_to_foreclosure):
        return Text()
    return Text(f"Foreclosure {'this week' if left == 1 else f'in {left} weeks'}!", f"bold {BAD}")


def _score_line(view: View, width: int) -> Text:
    score = Text.assemble((f"Score {view.score.total:,} ", "bold"), _foreclosure(view) or view.rank)
    above = [rank for rank in view.rules.score.ranks if rank.points > view.score.total]
    if above and not view.over and width >= ROOMY:
        rank = min(above, key=lambda rank: rank.points)
        score.append(f" · {rank.points:,} makes you {rank.title}", DIM)
    if view.over or not (view.week.has_its_action or view.week.action):
        return score
    action = (
        ("not yet spent", DIM) if view.week.action is None else (ACTIONS[view.week.action], GOLD)
    )
    return justified(score, Text.assemble(("The week's action: ", DIM), action), width)


def _yet_to_sign(view: View) -> bool:
    return view.championship.offers_to_come and not view.contract


def contract_line(view: View, width: int) -> Text:
    if not (contract := view.contract):
        if _yet_to_sign(view):
            return Text("No contract yet", DIM)
        # Only in free play can a run go on within a season whose contract was missed.
        return (
            Text("✓ Contract met", GOOD)
            if view.championship.mortgaged
            else Text("No contract", DIM)
        )
    short = contract.progress < contract.target
    due = (
        (" this week ", BAD if short else "")
        if contract.due == view.turn
        else f" by week {contract.due} "
    )
    line = Text.assemble(contract.text, due, progress(contract), " ")
    room = min(12, width - line.cell_len)
    bar = meter(max(0, contract.progress), contract.target, room, GOLD if short else GOOD)
    return line + bar if room >= 4 else Text.assemble(progress(contract), due, contract.text)


def _strikes(view: View, width: int) -> Text:
    if not (view.rules.contracts and (view.championship.mortgaged or view.won)):
        return Text()
    last, roomy = view.championship.qualifier, width >= ROOMY
    if last and view.turn >= last.opens:  # Strikes no longer decide anything.
        if _yet_to_sign(view) or (view.contract and view.contract.opens_the_final):
            return Text(
                "The contract is your way into the final" if roomy else "Needed for final", BAD
            )
        return Text("Through to the final", GOOD)
    most = view.rules.contracts.strikes
    strikes = Text(
        f"Strikes {view.championship.strikes} of {most}", BAD if view.championship.strikes else DIM
    )
    return strikes + Text(f"; {last.season} allows none", DIM) if last and roomy else strikes


def _when(turn: int, view: View) -> str:
    weeks = turn - view.turn
    return {0: "this week", 1: "next week"}.get(weeks, f"in {weeks} weeks")


def _the_final(view: View, chances: RaceChances) -> list[Text]:
    """Ways to say how things stand, the fullest first."""
    if not ((final := view.old_final.final) and (guide := view.old_final.form_guide)):
        return [Text()]
    when = Text(f"Final {_when(final.turn, view)}: ", DIM if view.championship.cup else GOLD)
    brief, theirs = Text("Final: ", DIM), (f"{view.holders} {guide.theirs}", DIM)
    if not (best := guide.best):
        return [Text.assemble(head, "no horse tried yet") for head in (when, brief)]
    mount = next(each for each in view.horses if each.id == best.horse)
    ink = GOOD if best.total >= guide.par else GOLD if best.total + CLOSE >= guide.par else BAD
    chance = chances.with_surges(view)
    par = ""
    if guide.par < guide.theirs and chance is None:
        par = f", par {guide.par}"
    form = Text.assemble(("form ", DIM), (str(best.total), ink), (f"{par}, ", DIM))
    name = f"{mount.nickname}'s ", DIM
    if chance is not None:  # It never gives way, since form above theirs can still be under evens.
        win = Text.assemble(estimate(chance), (" to win", DIM))
        return [
            Text.assemble(when, name, form, theirs, (" · ", DIM), win),
            Text.assemble(brief, form, (f"theirs {guide.theirs} · ", DIM), win),
            Text.assemble(brief, form, win),
            Text.assemble(brief, win),
        ]
    return [
        Text.assemble(when, name, form, theirs),
        Text.assemble(brief, ("your ", DIM), form, theirs),
        Text.assemble(brief, form, (f"theirs {guide.theirs}", DIM)),
    ]


def _big_races(view: View, room: int, chances: RaceChances) -> Text:
    """Say how things stand for the cup and the final, as fully as there is room for."""
    cup, ways = view.championship.cup, _the_final(view, chances)
    if cup:
        twist = f": {cup.twist.name}" if cup.twist else ""
        first = Text.assemble((f"Cup {_when(cup.turn, view)}", GOLD), twist)
        # The twist's name gives way before the figures do.
        cut = first.copy()
        cut.truncate(max(1, room - ways[-1].cell_len - len(" · ")), overflow="ellipsis")
        pairs = [*((first, way) for way in ways), (cut, ways[-1])]
        ways = [Text(" · ", DIM).join(filter(None, pair)) for pair in pairs]
    return next((way for way in ways if way.cell_len <= room), ways[-1])


def _strap(view: View, named: bool = False) -> Text:
    if not (strap := view.rules.strap):
        return Text()
    names = [brass.name.removeprefix("The ") for brass in view.championship.brasses.values()]
    bare = Text("◇" * (strap.size - len(names)), FAINT)
    if named and names:
        hung = Text(" ".join(f"◆ {name}" for name in names), GOLD)
        return hung + Text(" ") + bare if bare else hung
    return Text.assemble((STRAP, DIM), ("◆" * len(names), GOLD), bare)
