"""An older Championship's final, as its player sees it."""

from functools import cached_property

from horsegame.engine.championship.big_race import BigRace
from horsegame.engine.model.race import Race
from horsegame.engine.race.entry import entrants_for
from horsegame.engine.retired.final import final_in
from horsegame.engine.retired.final_form import FormGuide, form_guide, well_rested
from horsegame.engine.views.known import Feature
from horsegame.engine.views.racing import lone_chance


class FinalView(Feature):
    @cached_property
    def final(self) -> BigRace | None:
        return final_in(self.state, self.rules)

    @property
    def final_today(self) -> BigRace | None:
        """The final, with its rivals' mounts as they are now."""
        return final_in(self.state, self.rules, max(1, self.state.turn))

    @cached_property
    def form_guide(self) -> FormGuide | None:
        return form_guide(self.final, self.state, self.rules) if self.final else None

    def chance_with_surges(self, horse: str) -> float:
        """A horse's chance in the final, alone. Until that week it is taken to have rested."""
        assert self.final
        mount = self.state.horses[horse]
        if self.state.turn < self.final.turn:
            mount = well_rested(mount)
        entrants = entrants_for([mount], self.final.fixture, self.state, self.rules)
        return lone_chance(Race(self.final.fixture, entrants), False, self.rules)
