"""How a year's Match went, in words that the ending and the yearbook share."""

from horsegame.engine.championship.match_view import LegShown
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount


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
