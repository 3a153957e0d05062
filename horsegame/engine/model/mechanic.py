"""What a mechanic may do to the game. The rest of the engine calls these hooks, and nothing else.

docs/contributing/architecture.md says how to add one.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeVar

from horsegame.engine.model.advice import Advice, Aim
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.drafts import Draft
from horsegame.engine.model.events import Event, Payment
from horsegame.engine.model.horse import Horse, Job
from horsegame.engine.model.notices import Notice
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.rules.perks import Condition, Trait
from horsegame.engine.model.rules.strides import Bylaw
from horsegame.engine.model.rules.world import Change
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.score import Score
from horsegame.engine.model.state import Meet, State

Terms = TypeVar("Terms")


class Mechanic(Generic[Terms]):
    """One part of the game, under one ruleset. Each hook does nothing unless it is overridden."""

    EVENTS: ClassVar[dict[str, type[Event]]] = {}
    """Its events, each under the tag that it has in a save. A released tag never changes."""
    DRAFTS: ClassVar[tuple[type[Draft], ...]] = ()

    def __init__(self, terms: Terms, rules: Rules) -> None:
        self.terms = terms
        self.rules = rules

    @staticmethod
    def terms_in(rules: Rules) -> Terms | None:
        """Its own section of the rules, or None where it is switched off."""
        raise NotImplementedError

    # What it does, in the order in which it is asked.

    def begin(self, context: CommandContext) -> Iterable[Event]:
        """Set up a new run, before the first horse is picked."""
        return ()

    def turn_the_year(self, context: CommandContext) -> Iterable[Event]:
        """Begin a new year, if this week does. It is asked before anything else in each week."""
        return ()

    def charges(self, turn: int, state: State) -> dict[str, Payment]:
        """What it adds to that week's opening bill, by the name of each charge."""
        return {}

    def announce(self, context: CommandContext) -> Iterable[Event]:
        """Act as a week opens, before its races are drawn."""
        return ()

    def open_week(self, context: CommandContext) -> Iterable[Event]:
        """Act as a week opens, once its meets and races are known. Drafts are dealt next."""
        return ()

    def react(self, context: CommandContext, event: Event, before: State) -> Iterable[Event]:
        """Follow up an event, which has just been applied to `before`.

        Only the mechanics that are listed after this one see what it does in reply.
        """
        return ()

    def bring_about(self, context: CommandContext, change: Change, horse: str) -> Iterable[Event]:
        """Carry out a happening's or a brass's change, if it is of a kind that it knows."""
        return ()

    def last_thing(self, context: CommandContext) -> Iterable[Event]:
        """Begin anything that must be seen through before the week ends. It is asked again then."""
        return ()

    def close_week(self, context: CommandContext) -> Iterable[Event]:
        """Act as a week ends, after the horses have rested."""
        return ()

    def end_run(self, context: CommandContext, before: State) -> Iterable[Event]:
        """End the run, if this week has. `before` is from before any `close_week`."""
        return ()

    # What it adds to other rules.

    def held(self, state: State) -> tuple[Trait, ...]:
        """The named modifiers that it gives the whole stable."""
        return ()

    def without(self, held: Trait, state: State) -> tuple[str, State] | None:
        """What kind of thing one of those is, and the state without it, for the ledger."""
        return None

    def at(self, occasion: Meet | Fixture, state: State) -> tuple[Trait, ...]:
        """The named modifiers that it brings to one of this week's meets or to a race."""
        return ()

    def count(self, condition: Condition, state: State) -> int:
        """The value of a condition's measure, if it is one of its own."""
        return 0

    def scored(self, score: Score, state: State) -> Score:
        """The score with its own parts added."""
        return score

    def announced(self, grade: str, state: State) -> Fixture | None:
        """The race of that grade, if it has announced one to be run in place of a new draw."""
        return None

    def fielded(self, fixture: Fixture, state: State, dice: Dice) -> Fixture:
        """A weekly race or a cup where horses learn, with any change that it makes to the field."""
        return fixture

    def posted(self, meets: tuple[Meet, ...], turn: int, state: State) -> tuple[Meet, ...]:
        """That week's meets, with any change that it makes as they are posted."""
        return meets

    def clears_the_races(self, state: State) -> bool:
        """Whether this week has no races but those that it offers itself."""
        return False

    def jobs(self, state: State) -> dict[Job, str]:
        """The jobs of its own that can be given this week, and the name of each."""
        return {}

    def check_jobs(self, jobs: Mapping[str, Job], state: State) -> None:
        """Raise a Refusal, if it forbids this plan."""

    def suggests(self, given: Mapping[str, Job], state: State) -> dict[str, Advice]:
        """What the head lad must add to these jobs, by horse."""
        return {}

    def aims(self, state: State) -> Iterable[Aim]:
        """What the head lad should weigh beside the prizes."""
        return ()

    def bylaws(self, horse: Horse, fixture: Fixture, state: State) -> tuple[Bylaw, ...]:
        """The rules that it gives the cards of one of the stable's racers."""
        return ()

    def rule_to_beat(self, state: State) -> Bylaw | None:
        """The rule of the races that matter most, by which the head lad judges cards."""
        return None

    def decider(self, state: State) -> str | None:
        """The id of a race on which the whole run hangs."""
        return None

    def stays_the_bank(self, state: State) -> bool:
        """Whether a week in debt does not count towards foreclosure just now."""
        return False

    def keeps_clear(self, turn: int, state: State) -> bool:
        """Whether that week matters so much that no raid may fall in it."""
        return False

    def holds_off_happenings(self, state: State) -> bool:
        """Whether it is too late in the run for anything to turn up."""
        return False

    def withholds(self, building: str, state: State) -> bool:
        """Whether it keeps a building off the builders' list."""
        return False

    def why_not_build(self, state: State) -> str | None:
        """Its reason, if it has stopped all building."""
        return None

    # What it shows.

    def notices(self, state: State) -> Iterable[Notice]:
        """What the player should know is coming. `state` has had its secrets taken out."""
        return ()


@lru_cache(maxsize=256)
def mechanics_in(rules: Rules, hook: Callable[..., Any] | None = None) -> tuple[Mechanic[Any], ...]:
    """Those that the rules switch on, in order. A busy rule asks for only those with its `hook`."""
    # The engine's one import from above: the list is of this class's subclasses.
    from horsegame.engine.registry import MECHANICS

    found = []
    for kind in MECHANICS:
        terms = kind.terms_in(rules)
        if terms is not None and (hook is None or getattr(kind, hook.__name__) is not hook):
            found.append(kind(terms, rules))
    return tuple(found)
