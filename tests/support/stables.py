"""A stable built by hand, and commands given to it with scripted dice."""

from horsegame.engine import game
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.dice import KeyedDice
from horsegame.engine.model.horse import Horse, Legs
from horsegame.engine.model.state import State
from horsegame.engine.view import View
from tests.support.dice import Scripted
from tests.support.rulesets import CLASSIC


def a_horse(id="dobbin", **changes):
    plain = {"name": id.title(), "species": "horse", "colour": "brown", "evolves": 99}
    plain |= {"razzledazzle": 10, "gumption": 10, "moxie": 10, "spirit": 10, "max_spirit": 10}
    return Horse(id, **{**plain, "legs": Legs(18, 10, 10, 9), **changes})


class given:
    """A stable in week 1, unless told otherwise."""

    def __init__(self, *horses, rules=CLASSIC, **state):
        usual = {"seed": "test", "turn": 1, "balance": 1000, "stalls": max(1, len(horses))}
        self.state = State(horses={horse.id: horse for horse in horses}, **{**usual, **state})
        self.rules, self.events = rules, []

    def when(self, command, **rolls):
        """Rolls are scripted by their purpose. The rest are the seed's own."""
        scripts = {purpose.replace("_", "-"): Scripted(*each) for purpose, each in rolls.items()}

        def source(seed, turn, purpose, *more):
            return scripts.get(purpose) or KeyedDice(seed, turn, purpose, *more)

        context = CommandContext(self.state, self.rules, source)
        self.events, self.state = game.decide(context, command), context.state
        assert not any(script.rolls for script in scripts.values()), "some rolls were not used"
        return self

    def __getitem__(self, horse):
        return self.state.horses[horse]

    def paid(self, account):
        return sum(e.amount for e in self.events if getattr(e, "account", None) == account)

    @property
    def view(self):
        return View(self.state, self.rules)
