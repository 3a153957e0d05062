"""The lab's runners as they are written: `18/10/10:searching:closer`."""

import re
from collections.abc import Sequence

from attrs import frozen

from horsegame.content.errors import one_of
from horsegame.content.spelling import slug
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.race import Racer, Tactic
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.searching import RIDERS
from horsegame.engine.race.tactics import TACTICS
from horsegame.engine.stable.decks import strides_in
from horsegame.quick_play import DICE

WRITTEN = re.compile(r"(\d\d?)/(\d\d?)/(\d\d?)(?::([^:]*)(?::([^:]+))?)?")


@frozen
class Entry:
    racer: Racer
    deck: str = ""
    """A ready-made deck, or "dice". With neither, it has a plain deck if there are cards."""

    @property
    def needs_cards(self) -> bool:
        return self.racer.style not in TACTICS or self.deck not in ("", DICE)


def tactics_in(rules: Rules) -> list[Tactic]:
    return list(RIDERS if rules.strides else TACTICS)


def parse_runner(text: str, rules: Rules) -> Entry:
    """Read a runner that is written as its three stats, any tactic and any deck."""
    found = WRITTEN.fullmatch("".join(text.split()))
    if not found:
        forms = "18/10/10:late, or with a deck 18/10/10:late:closer"
        raise Refusal("bad-runner", f"A runner is written like {forms}, not {text!r}.")
    style = _tactic_called(slug(found[4] or "smart"), rules)
    legs = Legs(int(found[1]), int(found[2]), int(found[3]))
    deck = slug(found[5] or "")
    if deck not in ("", DICE):
        one_of(deck, [*strides_in(rules).decks, DICE], ("deck",))
    name = f"{legs}:{style}:{deck}" if deck else f"{legs}:{style}"
    return Entry(Racer(name, "brown", legs, rules.market.usual, style=style), deck)


def _tactic_called(name: str, rules: Rules) -> Tactic:
    tactics = tactics_in(rules)
    if name in RIDERS and name not in tactics:
        reason = f"The tactic '{name}' plays cards, and the {rules.name} rules race with dice."
        raise Refusal("bad-runner", f"{reason} The championship rules have cards.")
    one_of(name, tactics, ("tactic",))
    return next(tactic for tactic in tactics if tactic == name)


def race_with_cards(entries: Sequence[Entry], rules: Rules) -> bool:
    """Return whether these runners race with cards: if the rules can, and none asks for dice."""
    if not any(entry.deck == DICE for entry in entries):
        return rules.strides is not None
    for entry in entries:
        if entry.needs_cards:
            reason = f"{entry.racer.name} needs cards, but ':dice' asks for a race with dice."
            raise Refusal("bad-runner", reason)
    return False
