"""What there is to read about a mount that is on offer, beyond its stats."""

from rich.text import Text

from horsegame.engine.model.ruleset import Rules
from horsegame.engine.views.mounts import Mount
from horsegame.ui.text_style import GOLD, stacked
from horsegame.ui.widgets.decks import deck_list


def deck_and_quirks(mount: Mount, rules: Rules, width: int) -> Text:
    """Any deck that it owns, with every move in full, and what each of its quirks does."""
    rows = []
    if mount.cards:
        rows.append(deck_list(mount, width, origins=False))
    for key in mount.quirks:
        quirk = rules.quirks[key]
        rows.append(Text(f"◆ {quirk.name}: {quirk.about}", GOLD))
    return stacked(*rows)
