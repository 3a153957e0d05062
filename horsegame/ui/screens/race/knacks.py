"""What a racer brings besides its legs, in words for the race card."""

from rich.text import Text

from horsegame.engine.model.race import Knacks, Race
from horsegame.engine.model.rules.championship import Racecraft
from horsegame.engine.model.words import counted
from horsegame.ui.text_style import ATTRIBUTE_INKS, DIM, GOOD
from horsegame.ui.widgets.menu import edge


def on_section(race: Race, kind: str, craft: Racecraft, loved: bool) -> Text:
    """The attribute that tells there, and what each of the player's racers adds."""
    attribute = craft.sections.get(kind)
    name = Text(attribute[:3].title(), ATTRIBUTE_INKS[attribute]) if attribute else Text("   ")
    edges = (edge(racer.knacks.sections.get(kind, 0)) or Text("+0", DIM) for racer in race.entrants)
    return Text.assemble(name, " ", Text("/").join(edges), (" loved" * loved, GOOD))


def in_words(knacks: Knacks) -> str:
    surges, start = len(knacks.surge_costs), knacks.head_start
    words = [f"{counted(surges, 'surge')} of +{knacks.surge}" if surges else "no surges"]
    if start:
        words.append(f"starts {counted(abs(start), 'zone')} {'ahead' if start > 0 else 'behind'}")
    lifts = {
        "when behind": knacks.chase,
        "when leading": knacks.lead,
        "in the last round": knacks.finish,
        "for each exhaustion": knacks.fury,
        "beside a stablemate": knacks.company,
    }
    return ", ".join(words + [f"{by:+} {when}" for when, by in lifts.items() if by])
