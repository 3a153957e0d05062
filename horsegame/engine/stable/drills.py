"""The drill: a week's lesson that raises one plain card, or changes its suit."""

from attrs import frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import HorsePayment, Narration
from horsegame.engine.model.horse import ATTRIBUTES, Horse, Job
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.learning import Drills
from horsegame.engine.model.rules.strides import HIGHEST_NUMBER, Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus, scaled
from horsegame.engine.stable.card_worth import counted_as, improved, rule_to_beat
from horsegame.engine.stable.decks import card_name
from horsegame.engine.stable.learning import CardAltered, learning_in

RAISE = "raise"


@frozen
class DrillTaken(HorsePayment):
    account = "care"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("was drilled", self.horse, news=3)


@frozen
class Drill:
    """What one drill would do."""

    card: int
    before: Stride
    after: Stride

    @property
    def job(self) -> Job:
        """The job that asks for it, as in `raise-5` or `moxie-5`, where 5 is the card's id."""
        change = RAISE if self.before.suit == self.after.suit else self.after.suit
        return Job("train", f"{change}-{self.card}")

    @property
    def lowers(self) -> bool:
        return self.after.number < self.before.number

    def name(self, rules: Rules) -> str:
        card = card_name(self.before, rules)
        if self.before.suit == self.after.suit:
            verb = "Lower" if self.lowers else "Raise"
            return f"{verb} {card} to {self.after.number}"
        return f"Turn {card} to {self.after.suit.title()}"


def drills_in(rules: Rules) -> Drills:
    if drills := learning_in(rules).drills:
        return drills
    raise Refusal("no-such-rule", "These rules have no drills.")


def drill_limit(horse: Horse, state: State, rules: Rules) -> int:
    """The number past which no drill raises this horse's cards."""
    return min(HIGHEST_NUMBER, drills_in(rules).highest + bonus("drill-limit", state, rules, horse))


def drills_for(horse: Horse, state: State, rules: Rules) -> list[Drill]:
    """Every drill that a horse could have. It raises what a card counts as in the Match."""
    if not rules.learning or not (terms := rules.learning.drills):
        return []
    gain = max(1, terms.gain + bonus("drill", state, rules, horse))
    highest = drill_limit(horse, state, rules)
    moves_too = bonus("drill-moves", state, rules, horse) > 0
    rule = rule_to_beat(state, rules)
    drills = []
    for key, card in enumerate(horse.deck, 1):
        if card.move and not moves_too:
            continue
        room = highest - counted_as(card, rule)
        if room > 0:
            by = min(room, 1 if card.move else gain)
            drills.append(Drill(key, card, improved(card, by, rule, rules)))
        for suit in ATTRIBUTES:
            if suit != card.suit:
                drills.append(Drill(key, card, card._replace(suit=suit)))
    return drills


def drill_called(what: str, horse: Horse, state: State, rules: Rules) -> Drill:
    """The drill that a job asks for, or a refusal."""
    highest = drill_limit(horse, state, rules)
    for drill in drills_for(horse, state, rules):
        if drill.job.what == what:
            return drill
    reason = (
        f"{horse.name} has no drill {what!r}. A drill raises a plain card under {highest}, as in "
        "'raise-5', or changes a plain card's suit, as in 'moxie-5'."
    )
    raise Refusal("bad-stat", reason)


def drill_fee(horse: Horse, state: State, rules: Rules) -> int:
    return scaled(drills_in(rules).fee, bonus("tuition", state, rules, horse))


def take_drill(context: CommandContext, key: str, what: str, before: State) -> Events:
    """Pay for a drill, and change the card. `before` is the stable as the board showed it."""
    horse = before.horses[key]
    drill = drill_called(what, horse, before, context.rules)
    yield CardAltered(key, drill.card, drill.after)
    yield DrillTaken(-drill_fee(horse, before, context.rules), key)
