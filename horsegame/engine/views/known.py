"""What every part of a view is worked out from."""

from functools import cached_property

from horsegame.engine.game import why_not
from horsegame.engine.model.commands import Command, CommandContext
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Offer, State
from horsegame.engine.race.cards.riding import without_rivals_hands
from horsegame.engine.views.secrets import as_known, without_secrets
from horsegame.engine.views.skirmish import clues_at
from horsegame.engine.world.changes import gift_of


class Known:
    """One moment of a campaign, less its secrets. Nothing else in a view has the whole state."""

    def __init__(self, whole: State, rules: Rules) -> None:
        self._whole = whole
        self.rules = rules

    @cached_property
    def state(self) -> State:
        return without_secrets(self._whole, self.rules)

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        return tuple(
            Offer(as_known(offer.horse, self.rules), offer.price, offer.dealer)
            for offer in self._whole.offers
        )

    def gift(self, species: str) -> Horse:
        """The mount that a happening is offering, which stands in the lane for anybody to see."""
        return as_known(gift_of(species, CommandContext(self._whole, self.rules)), self.rules)

    @property
    def race(self) -> Race | None:
        """The race without the rivals' hands. A ride needs it each round, and little else."""
        return without_rivals_hands(self._whole.race) if self._whole.race else None

    @property
    def clues(self) -> dict[int, str]:
        """What is noticed at each unopened door of a ruin, where the rules give any clue."""
        if self._whole.expedition and self.rules.lairs:
            return clues_at(self._whole.expedition)
        return {}

    def why_not(self, command: Command) -> str | None:
        """What trying a command would say. No command's `check` reads a secret."""
        return why_not(self._whole, command, self.rules)


class Feature:
    """The base of each group of a view's members. `View.of` gives a view's own."""

    def __init__(self, known: Known) -> None:
        self.known = known
        self.rules = known.rules

    @cached_property
    def state(self) -> State:
        return self.known.state
