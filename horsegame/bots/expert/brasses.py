"""What the expert makes of a brass."""

from horsegame.bots.expert.outlook import Outlook


def worth_of_brass(key: str, outlook: Outlook) -> float:
    assert outlook.rules.strap
    brass = outlook.rules.strap.brasses[key]
    return 0.6 if brass.does else 0.03 * outlook.weeks_left


def worst_held(outlook: Outlook) -> tuple[str, float]:
    """The brass to give up for a new one, and its worth. With room on the strap there is none."""
    held = outlook.view.championship.brasses
    if not outlook.rules.strap or len(held) < outlook.rules.strap.size:
        return "", 0
    worst = min(held, key=lambda key: worth_of_brass(key, outlook))
    return worst, worth_of_brass(worst, outlook)
