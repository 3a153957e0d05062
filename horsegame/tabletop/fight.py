"""A fight that a player has written, a round at a time. Nothing is saved."""

from attrs import evolve

from horsegame.content.troops import WrittenFight
from horsegame.engine.model.rules.skirmish import Troop
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import Bout, Fight
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.melee import Melee
from horsegame.engine.skirmish.troops import muster
from horsegame.lab.fights import FightExperiment
from horsegame.lab.running import batch_dice

UNNAMED = "Left", "Right"


class TableFight:
    """It rolls the lab's dice: a fight and its rematches are the lab's runs for the same seed."""

    def __init__(self, written: WrittenFight, rules: Rules, seed: str, rules_as: str = "") -> None:
        """`rules_as` is how the rules were asked for: a name, or a path."""
        self.written, self.rules, self.seed, self.rules_as = written, rules, seed, rules_as
        self.combat, self.names = combat_in(rules), names_of(written, rules)
        self._start, self.their_first = line_up(written, rules)
        self.wins, self.draws, self._begun = [0, 0], 0, 0
        self.rematch()

    def rematch(self) -> None:
        if self._begun % FightExperiment.batch == 0:
            self._dice = batch_dice(self.seed, self._begun)
        self.fight, self._begun = self._start, self._begun + 1
        self._melee = Melee(self.fight, self.combat, recording=True)

    def fight_on(self) -> Bout:
        return self._after(self._melee.fight_round(self._dice))

    def retreat(self, side: int) -> Bout:
        """The field goes to the other side."""
        bout = self._melee.retreat(self._dice, side)
        return self._after(evolve(bout, outcome="won" if side else "lost"))

    def _after(self, bout: Bout) -> Bout:
        self.fight = self.fight.after(bout)
        if bout.outcome == "draw":
            self.draws += 1
        elif bout.outcome:
            self.wins[bout.outcome != "won"] += 1
        return bout


def line_up(written: WrittenFight, rules: Rules) -> tuple[Fight, int]:
    """With the second side's first number. It runs on from the first's where names would clash."""
    combat, (ours, theirs) = combat_in(rules), (side.fighters for side in written.sides)

    def called(troop: Troop) -> str:
        """The last word, which is all that the commentary has room for."""
        return (troop.name or combat.creatures[troop.creature].name).casefold().split()[-1]

    first = muster(ours, combat)
    start = len(first) + 1 if {*map(called, ours)} & {*map(called, theirs)} else 1
    return Fight(first + muster(theirs, combat, start), len(first)), start


def names_of(written: WrittenFight, rules: Rules) -> tuple[str, str]:
    """A side with no name is called after its fighters, if they are of one kind."""
    creatures, names = combat_in(rules).creatures, []
    for side, unnamed in zip(written.sides, UNNAMED, strict=True):
        first, *others = side.fighters
        alone = first.count == 1 and not others
        kind = f"The {creatures[first.creature].name}{'s' * (not alone)}"
        alike = all(troop.creature == first.creature for troop in others)
        names.append(side.name or (alone and first.name) or (kind if alike else unnamed))
    return UNNAMED if names[0] == names[1] else (names[0], names[1])
