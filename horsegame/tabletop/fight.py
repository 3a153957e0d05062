"""A fight that a player has written, a round at a time. Nothing is saved."""

from attrs import evolve

from horsegame.content.troops import Side, WrittenFight
from horsegame.engine.model.rules.skirmish import Combat, Troop
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import Bout, Fight
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.melee import Melee
from horsegame.engine.skirmish.troops import muster
from horsegame.lab.fights import FightExperiment
from horsegame.lab.running import batch_dice

UNNAMED = "Left", "Right"


class TableFight:
    """A written fight and its rematches.

    It rolls the lab's dice, so they are the lab's runs for the same seed.
    """

    def __init__(self, written: WrittenFight, rules: Rules, seed: str, rules_as: str = "") -> None:
        """`rules_as` is how the rules were asked for: a name, or a path."""
        self.written = written
        self.rules = rules
        self.seed = seed
        self.rules_as = rules_as
        self.combat = combat_in(rules)
        self.names = names_of(written, rules)
        self._start, self.their_first = line_up(written, rules)
        self.wins = [0, 0]
        self.draws = 0
        self._begun = 0
        self.rematch()

    def rematch(self) -> None:
        if self._begun % FightExperiment.batch == 0:
            self._dice = batch_dice(self.seed, self._begun)
        self.fight = self._start
        self._begun += 1
        self._melee = Melee(self.fight, self.combat, recording=True)

    def fight_on(self) -> Bout:
        return self._after(self._melee.fight_round(self._dice))

    def retreat(self, side: int) -> Bout:
        """Withdraw one side, and give the field to the other."""
        bout = self._melee.retreat(self._dice, side)
        return self._after(evolve(bout, outcome="won" if side else "lost"))

    def _after(self, bout: Bout) -> Bout:
        self.fight = self.fight.after(bout)
        if bout.outcome == "draw":
            self.draws += 1
        elif bout.outcome == "won":
            self.wins[0] += 1
        elif bout.outcome:
            self.wins[1] += 1
        return bout


def line_up(written: WrittenFight, rules: Rules) -> tuple[Fight, int]:
    """Return the fight as it starts, and the number of the second side's first fighter.

    The numbers run on from the first side's where names would clash.
    """
    combat = combat_in(rules)
    ours, theirs = (side.fighters for side in written.sides)

    def called(troop: Troop) -> str:
        """Return a name's last word, which is all that the commentary has room for."""
        return (troop.name or combat.creatures[troop.creature].name).casefold().split()[-1]

    first = muster(ours, combat)
    start = len(first) + 1 if {*map(called, ours)} & {*map(called, theirs)} else 1
    return Fight(first + muster(theirs, combat, start), len(first)), start


def names_of(written: WrittenFight, rules: Rules) -> tuple[str, str]:
    """Return a name for each side, and never the same for both."""
    left, right = (
        side.name or _called_after(side.fighters, combat_in(rules)) or unnamed
        for side, unnamed in zip(written.sides, UNNAMED, strict=True)
    )
    return UNNAMED if left == right else (left, right)


def _called_after(fighters: Side, combat: Combat) -> str | None:
    """Return a name for a side from its fighters, if they are of one kind."""
    first, *others = fighters
    kind = combat.creatures[first.creature].name
    if first.count == 1 and not others:
        return first.name or f"The {kind}"
    if all(troop.creature == first.creature for troop in others):
        return f"The {kind}s"
    return None
