"""What a card would do if it were played now. The round, the riders and the screen all ask here."""

from collections.abc import Callable
from typing import Literal

from horsegame.engine.model.race import BACK, FRONT, Part
from horsegame.engine.model.rules.strides import HIGHEST_NUMBER, SMALL, Clause, Test
from horsegame.engine.race.cards.field import (
    NO_CARD,
    NO_EFFECTS,
    Card,
    CardField,
    CardRunner,
    Effects,
)

Mark = Literal["kick", "gain", "hold", "lose"]
LATE_ROUNDS = 2
EARLY_ROUNDS = 3
BREATHER = 2
"""The tiredness that an easy card sheds in a meadow."""
CAUSES = {
    "card": "card",
    "doubled": "doubled",
    "ground": "own ground",
    "carried": "set up earlier",
    "slipstream": "slipstream",
    "slowed": "from a rival",
    "tired": "tired",
    "going": "heavy going",
    "wind": "headwind",
    "stumble": "stumble",
    "sprint": "sprint",
}
"""The words for each part of a total that is not a move's."""


def line_up(field: CardField) -> None:
    """Work out what each runner's position means for the coming round."""
    if not field.rounds_left:
        return
    stretch, strides = field.stretch, field.strides
    terrain = stretch.terrain
    field.pace = field.paces[field.round]
    field.ground = field.grounds[field.round]
    zones = [runner.zone for runner in field.order]
    for place, runner in enumerate(field.order):
        runner.place = place
        if runner.pacer:
            continue
        zone = runner.zone
        runner.pace = "hold"
        runner.limit = runner.constitution - runner.exhaustion - strides.care
        runner.sheltered = zone + 1 in zones and not runner.unsheltered
        runner.lift = runner.carried - runner.slowed
        runner.lift -= stretch.handicap("hold", runner.constitution, runner.exhaustion, zone)
        if runner.sheltered:
            runner.lift += strides.slipstream
        if terrain.width:
            runner.hemmed_in = place - zones.index(zone) >= terrain.width
        else:
            runner.hemmed_in = False
        if terrain.snag and place == 0:
            runner.hemmed_in = True


def _others_in_hand(runner: CardRunner, card: Card) -> list[Card]:
    return [other for other in runner.hand if other is not card]


def _company(field: CardField, runner: CardRunner, card: Card) -> int:
    return sum(other.zone == runner.zone for other in field.order) - 1


def _on_its_ground(field: CardField, runner: CardRunner, card: Card) -> bool:
    """Whether the ground is a card's own, by its suit or by a move that makes it so."""
    if card.suit == field.ground:
        return True
    return any(
        amount_of(clause, field, runner, card) is not None
        for clause in card.clauses + runner.in_force
        if clause.does == "wild" and clause.test != "ground"
    )


TESTS: dict[Test, Callable[[CardField, CardRunner, Card], int]] = {
    "number": lambda field, runner, card: card.number,
    "small": lambda field, runner, card: card.number <= SMALL,
    "ground": _on_its_ground,
    "run": lambda field, runner, card: runner.run if runner.last.suit == card.suit else 0,
    "flush": lambda field, runner, card: sum(
        other.suit == card.suit for other in _others_in_hand(runner, card)
    ),
    "smalls": lambda field, runner, card: sum(
        other.number <= SMALL for other in _others_in_hand(runner, card)
    ),
    "after-small": lambda field, runner, card: 0 < runner.last.number <= SMALL,
    "after-move": lambda field, runner, card: runner.last.move is not None,
    "pace": lambda field, runner, card: field.pace,
    "early": lambda field, runner, card: field.round < EARLY_ROUNDS,
    "late": lambda field, runner, card: field.rounds_left <= LATE_ROUNDS,
    "last": lambda field, runner, card: field.rounds_left == 1,
    "round": lambda field, runner, card: field.round,
    "ahead": lambda field, runner, card: max(0, runner.zone),
    "behind": lambda field, runner, card: field.order[0].zone - runner.zone,
    "leading": lambda field, runner, card: runner.place == 0,
    "company": _company,
    "sheltered": lambda field, runner, card: runner.sheltered,
    "gained": lambda field, runner, card: runner.moved > 0,
    "dropped": lambda field, runner, card: runner.moved < 0,
    "tired": lambda field, runner, card: runner.exhaustion,
    "sprinting": lambda field, runner, card: runner.pace == "sprint",
    "hindered": lambda field, runner, card: runner.slowed > 0,
    "tricks": lambda field, runner, card: runner.tricks,
    "dug": lambda field, runner, card: runner.dug,
}


def amount_of(clause: Clause, field: CardField, runner: CardRunner, card: Card) -> int | None:
    """How much a clause gives a card that is played now, or None if its test is not met."""
    if clause.test is None:
        return clause.by
    times = TESTS[clause.test](field, runner, card) // clause.least
    if clause.negated:
        return None if times else clause.by
    if not times:
        return None
    if not clause.each:
        return clause.by
    amount, most = clause.by * times, clause.most
    return max(-most, min(most, amount)) if most else amount


def effects_of(field: CardField, runner: CardRunner, card: Card) -> Effects:
    """All that a card would do now, by its own move and by those that last."""
    clauses = card.clauses + runner.in_force
    return added_up(clauses, field, runner, card) if clauses else NO_EFFECTS


def added_up(
    clauses: tuple[Clause, ...], field: CardField, runner: CardRunner, card: Card
) -> Effects:
    """What these clauses would do for a card now."""
    effects: Effects = {}
    for clause in clauses:
        amount = amount_of(clause, field, runner, card)
        if amount is not None:
            effects[clause.does] = effects.get(clause.does, 0) + amount
    return effects


def partner_of(runner: CardRunner, card: Card) -> Card:
    """The card that would be played along with one that pairs: the highest other small one."""
    smalls = [other for other in _others_in_hand(runner, card) if other.number <= SMALL]
    return max(smalls, key=lambda other: other.number, default=NO_CARD)


def flipped(number: int) -> int:
    """What a card's number counts as when it is turned over."""
    return HIGHEST_NUMBER + 1 - number


def _counts_as(field: CardField, runner: CardRunner, card: Card, effects: Effects) -> int:
    """A card's number once its effects have changed it. Doubling comes after this."""
    number = card.number
    if "flip" in effects:
        number = flipped(number)
    if "echo" in effects and runner.last is not NO_CARD:
        number = max(number, runner.last.number + effects["echo"])
    if "match" in effects:
        number = max(number, field.pace + effects["match"])
    if "pair" in effects:
        number += partner_of(runner, card).number * effects["pair"]
    return number


def fails_its_test(runner: CardRunner, card: Card, effects: Effects) -> bool:
    """Whether a card is too high for a test of Stamina, in which it stands for the roll."""
    return card.number > runner.limit and "sure-footed" not in effects


def total_of(field: CardField, runner: CardRunner, card: Card, effects: Effects) -> int:
    """A card's total, before any sprint die."""
    number = card.number
    total = runner.lift
    on_its_ground = card.suit == field.ground
    if effects:
        number = _counts_as(field, runner, card, effects)
        total += effects.get("add", 0)
        on_its_ground = on_its_ground or "wild" in effects
        if "dodge" in effects:
            total += runner.slowed
    if runner.doubled:
        number *= 2
    if on_its_ground:
        total += field.strides.own_ground
    if field.stretch.terrain.jump and fails_its_test(runner, card, effects):
        total -= field.strides.stumble
    return total + number


def parts_of(field: CardField, runner: CardRunner, card: Card) -> tuple[Part, ...]:
    """The named parts that add up to `total_of`."""
    strides, terrain = field.strides, field.stretch.terrain
    effects = effects_of(field, runner, card)
    number = _counts_as(field, runner, card, effects)
    standing = (*runner.bylaws, *runner.lasting)
    sources = [(card, card.clauses), *((each, each.lasting) for each in standing)]
    parts = [Part("card", card.number)]
    so_far: tuple[Clause, ...] = ()
    for source, clauses in sources:  # Each is credited with what it adds to those before it.
        so_far += clauses
        counts_as = _counts_as(field, runner, card, added_up(so_far, field, runner, card))
        parts.append(Part(source.move or "", counts_as - sum(part.amount for part in parts)))
    if runner.doubled:
        parts.append(Part("doubled", number))
    if card.suit == field.ground or "wild" in effects:
        parts.append(Part("ground", strides.own_ground))
    for source, clauses in sources:
        amounts = (amount_of(each, field, runner, card) for each in clauses if each.does == "add")
        parts.append(Part(source.move or "", sum(filter(None, amounts))))
    parts.append(Part("carried", runner.carried))
    if runner.sheltered:
        parts.append(Part("slipstream", strides.slipstream))
    if "dodge" not in effects:
        parts.append(Part("slowed", -runner.slowed))
    tired = runner.exhaustion * terrain.drag
    handicap = field.stretch.handicap("hold", runner.constitution, runner.exhaustion, runner.zone)
    parts += [Part("tired", -tired), Part("wind" if terrain.wind else "going", tired - handicap)]
    if terrain.jump and fails_its_test(runner, card, effects):
        parts.append(Part("stumble", -strides.stumble))
    return tuple(part for part in parts if part.amount)


def sprint_dice(field: CardField, effects: Effects) -> int:
    """How many sprint dice a card would roll."""
    return max(0, field.stretch.terrain.sprint_dice + effects.get("sprint-dice", 0))


def at_a_sprint(field: CardField, runner: CardRunner, card: Card) -> tuple[int, Effects]:
    """A card's total at a sprint in which the dice roll their mean, and its effects there."""
    pace = runner.pace
    runner.pace = "sprint"
    effects = effects_of(field, runner, card)
    runner.pace = pace
    dice = sprint_dice(field, effects)
    if "sure-sprint" in effects:
        rolled = dice * runner.sprint_die
    else:
        rolled = dice * (runner.sprint_die + 1) // 2
    return total_of(field, runner, card, effects) + rolled, effects


def step_of(field: CardField, runner: CardRunner, card: Card, effects: Effects, total: int) -> int:
    """The zone that a card with this total gains or loses: 1, 0 or -1."""
    over = total - field.pace
    if over <= -field.racing.margin or (runner.hemmed_in and fails_its_test(runner, card, effects)):
        return 0 if "steady" in effects else -1
    return 1 if over >= field.racing.margin else 0


def tired_by_the_going(
    field: CardField, runner: CardRunner, card: Card, effects: Effects, step: int
) -> int:
    """A runner's tiredness after tailing off, a hill or a meadow, and before a sprint or a move."""
    stretch = field.stretch
    terrain = stretch.terrain
    tired = runner.exhaustion
    if step < 0 and runner.zone == BACK:
        tired = stretch.tire(tired, field.strides.tailing_off)
    if terrain.climb and fails_its_test(runner, card, effects):
        return stretch.tire(tired, 1)
    if terrain.breather and runner.pace == "hold" and not fails_its_test(runner, card, effects):
        return max(0, tired - BREATHER)
    return tired


def tiredness_after(field: CardField, runner: CardRunner, card: Card, sprint: int = 0) -> int:
    """How tired a card would leave a runner, with so much on any sprint dice, but for tricks."""
    effects = effects_of(field, runner, card)
    step = step_of(field, runner, card, effects, total_of(field, runner, card, effects) + sprint)
    tired = tired_by_the_going(field, runner, card, effects, step)
    if "free-sprint" not in effects:
        tired = field.stretch.exhaustion_after(runner.pace, tired)
    for does, amount in effects.items():
        if does in ("tire", "shed"):
            tired = max(0, field.stretch.tire(tired, amount if does == "tire" else -amount))
    return tired


def would_kick(runner: CardRunner, effects: Effects) -> bool:
    """Whether beating the pace would be a kick: from the front zone, or with a move's reach."""
    return runner.zone + effects.get("reach", 0) >= FRONT


def mark_of(field: CardField, runner: CardRunner, card: Card, sprint: int = 0) -> Mark:
    """What a card would do at the runner's present pace, with so much on any sprint dice."""
    effects = effects_of(field, runner, card)
    step = step_of(field, runner, card, effects, total_of(field, runner, card, effects) + sprint)
    if step > 0:
        return "kick" if would_kick(runner, effects) else "gain"
    return "lose" if step < 0 else "hold"


def playable(runner: CardRunner) -> list[Card]:
    """The cards that it may play: all of its hand, or its lowest if it has been forced to."""
    if runner.forced:
        lowest = min(card.number for card in runner.hand)
        return [card for card in runner.hand if card.number == lowest]
    return runner.hand
