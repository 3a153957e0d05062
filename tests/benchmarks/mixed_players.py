"""Runs by players of every skill, to fit the Inquiry's chance to and to check it on.

Each player thinks like `expert` for a share of its choices and like `autopilot` for the rest. Now
and then it does something silly, so that the fit sees what that costs.
"""

from attrs import frozen

from horsegame import CarryOn, Decide, EndWeek, Sell
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import play_on
from horsegame.content.ladder import ladder, on_rung
from horsegame.content.rulesets import load_rules
from horsegame.engine import game
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.dice import Dice

SKILLS = 0, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 1
A_LAPSE = 0.02
"""How often a week is rested away, and how often a horse is sold for no reason."""
SIGNS_BLIND = 0.4
"""How often it signs any contract at all. Left to themselves, both bots sign only a few kinds."""
CARRIES_ON = 0.15
"""The share of winners who play a second year."""


@frozen
class MixedPlayer:
    seed: str
    skill: float

    def __call__(self, view, dice):
        mood = Dice(f"{self.seed}/{view.turn}/{view.phase}")
        thinks = mood.random() < self.skill
        lapse = mood.random()
        if view.phase == "stable" and lapse < A_LAPSE:
            return EndWeek()
        if view.phase == "stable" and lapse < 2 * A_LAPSE and (sale := _whim(view, self.seed)):
            return sale
        if view.question and view.question.options[0].contract and lapse < SIGNS_BLIND:
            return Decide(mood.d(len(view.question.options)) - 1)
        if view.phase == "racing" and not view.match.this_week:
            thinks = False  # Thinking in a race is slow, and matters most in a leg.
        return BOTS["expert" if thinks else "autopilot"](view, dice)


def _whim(view, seed):
    """The sale of a horse that the player has turned against this week, if there is one."""
    for mount in view.horses:
        unlucky = Dice(f"{seed}/{view.turn}/{mount.id}").d(3) == 1
        if unlucky and len(view.horses) > 1 and not view.why_not(Sell(mount.id)):
            return Sell(mount.id)
    return None


def start_of(seed):
    """A player, its rules and its background and difficulty. About half have the usual start."""
    dice = Dice(f"{seed}/start")
    rules = load_rules("championship")
    rung = dice.pick([0] * len(ladder()) * 2 + list(range(1, len(ladder()) + 1)))
    background = dice.pick([""] * 3 + list(rules.backgrounds))
    difficulty = dice.pick([""] * 4 + list(rules.difficulties))
    return MixedPlayer(seed, dice.pick(SKILLS)), on_rung(rules, rung), background, difficulty


def years_of(seed):
    """For each year of a run, the state after every command."""
    player, rules, background, difficulty = start_of(seed)
    _, state = game.start(seed, True, rules, background, difficulty)
    context = CommandContext(state, rules)
    weeks = rules.start.turns
    years = [[context.state for _ in play_on(player, context, weeks)]]
    if context.state.ending == "won" and Dice(f"{seed}/on").random() < CARRIES_ON:
        game.decide(context, CarryOn())
        years.append([context.state for _ in play_on(player, context, 2 * weeks)])
    return years
