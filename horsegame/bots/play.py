"""Letting a bot play. It keeps no memory, so stopping and resuming changes nothing."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property

from horsegame.campaign import Campaign
from horsegame.engine import game
from horsegame.engine.model.commands import Command, CommandContext
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.view import View
from horsegame.engine.week import EndWeek

Bot = Callable[[View, Dice], Command]
LONGEST_WEEK = 200
"""After this many commands in the stable, a bot's week is ended for it."""


class LazyDice(Dice):
    """Dice whose seed is worked out only if they are rolled."""

    def __init__(self, seed: Callable[[], str]) -> None:
        self._seed = seed

    @cached_property
    def random(self) -> Callable[[], float]:  # type: ignore[override]
        return Dice(self._seed()).random


def _within_a_week(bot: Bot) -> Bot:
    """Wrap a bot so that its week is ended after `LONGEST_WEEK` commands.

    Where house rules make something free, a bot with no memory may do it for ever.
    """
    given = Counter[int]()

    def limited(view: View, dice: Dice) -> Command:
        if view.phase == "stable":
            given[view.turn] += 1
            if given[view.turn] > LONGEST_WEEK:
                return EndWeek()
        return bot(view, dice)

    return limited


def next_command(bot: Bot, view: View, seed: str) -> Command:
    """Ask a bot for its command, giving it dice that are keyed by what it sees."""
    return bot(view, LazyDice(lambda: _moment(view, seed)))


def _moment(view: View, seed: str) -> str:
    rounds = len(view.race.race.rounds) if view.race and view.phase == "racing" else -1
    yard = view.balance, view.stalls, len(view.horses), view.week.evolved, view.hands
    return f"{seed}|bot|{view.turn, view.phase, rounds, yard, view.trouble.fight, view.expedition}"


def autoplay(campaign: Campaign, bot: Bot, turns: int | None = None) -> None:
    """Play this many more turns, or to the end of the run."""
    bot = _within_a_week(bot)
    stop = None if turns is None else max(1, campaign.view.turn) + turns
    while not campaign.view.over and campaign.view.turn != stop:
        campaign.do(next_command(bot, campaign.view, campaign.seed))


def play_on(bot: Bot, context: CommandContext, last_turn: int) -> Iterator[list[Event]]:
    """Each command's events, with no save, until the run or that turn has ended."""
    bot = _within_a_week(bot)
    while not (view := View(context.state, context.rules)).over and view.turn <= last_turn:
        yield game.decide(context, next_command(bot, view, context.state.seed))


def views_of(
    bot: Bot,
    rules: Rules,
    seed: str,
    background: str = "",
    difficulty: str = "",
    timed: bool = True,
    champion: Horse | None = None,
    family: str = "",
) -> Iterator[View]:
    """A run with no save: what the bot sees before each command, and at the end."""
    _, state = game.start(seed, timed, rules, background, difficulty, champion, family)
    context = CommandContext(state, rules)
    bot = _within_a_week(bot)
    while not (view := View(context.state, rules)).over:
        yield view
        game.decide(context, next_command(bot, view, seed))
    yield view
