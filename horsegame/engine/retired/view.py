"""An older Championship's final, as its player sees it."""

from functools import cached_property

from horsegame.engine.championship.big_race import BigRace
from horsegame.engine.retired.final import final_in
from horsegame.engine.views.known import Feature


class FinalView(Feature):
    @cached_property
    def final(self) -> BigRace | None:
        return final_in(self.state, self.rules)
