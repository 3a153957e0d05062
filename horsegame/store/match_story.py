"""How a year's Match went, in words that the ending and the yearbook share."""

from horsegame.engine.championship.family import match_in
from horsegame.engine.championship.match import FightCalled
from horsegame.engine.championship.match_view import LegShown, MatchView
from horsegame.engine.model.words import counted, listed, ordinal
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.store.hall_of_fame import Run


def leg_in_words(leg: LegShown, view: View) -> str:
    """Who took a leg that has been settled, and from whom."""
    horse = view.nicknames.get(leg.horse, leg.horse_name)
    if leg.kind == "fight":
        return "won by your hands" if leg.won else f"taken by the {view.holders}"
    if not horse:
        return "given away"
    return f"won by {horse}" if leg.won else f"lost by {horse}"


def leg_winners(view: View) -> list[Mount]:
    """The horses that won a leg of this year's Match, and are still in the stable."""
    mounts = {mount.id: mount for mount in view.horses}
    legs = view.match.legs if view.match else ()
    return [mounts[leg.horse] for leg in legs if leg.won and leg.horse in mounts]


def why_lost(run: Run) -> str:
    """What cost a run against a family the yard. Empty if nothing has."""
    view = run.view
    if not view.match:
        return ""
    match view.ending:
        case "struck-out":
            missed = counted(view.championship.strikes, "contract")
            return f"You missed {missed}. The offer that is selected suits the stable as it stands."
        case "foreclosed":
            return f"The stable was {-view.balance:,}c in debt. Village meets pay the bills."
        case "broke":
            return "The last horse went, with too little left to buy another."
        case "beaten":
            return _why_beaten(view.match, run)
    return ""


def _why_beaten(match: MatchView, run: Run) -> str:
    """The legs that were given away. With none, what the family's champion had been left."""
    causes = [_why_given_away(leg, run) for leg in match.legs if leg.won is False]
    if any(causes):
        return " ".join(filter(None, causes))
    lost = [ordinal(leg.number) for leg in match.legs if leg.won is False]
    words = f"You were beaten in the {listed(lost)} legs."
    if learnt := sum(1 for card in match.champion.cards if card.source):
        words += f" {match.champion.name} had picked up {counted(learnt, 'card')} during the year."
    return words


def _why_given_away(leg: LegShown, run: Run) -> str:
    """Why nobody took part in a leg, or nothing if somebody did."""
    which = f"The {ordinal(leg.number)} leg was given away"
    if leg.horse or leg.week < 1:
        return ""
    steps = list(run.history.steps_of(leg.week))
    if leg.kind == "fight":
        if any(isinstance(event, FightCalled) for step in steps for event in step.events):
            return ""
        return f"{which}: there were no hands fit to fight."
    # As the week was run, which is after any horse was bought for it.
    then = steps[-1].before
    adults = [horse.id for horse in then.horses.values() if horse.debut <= leg.week]
    if not all(map(match_in(then).has_used, adults)):
        return f"{which}: nobody was entered."
    return f"{which}: there was no horse left for it."
