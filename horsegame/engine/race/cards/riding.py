"""Riding a saved race with cards: the deal, the orders, and what is kept from the player."""

from attrs import evolve

from horsegame.engine.model.dice import Dice, TurnDice
from horsegame.engine.model.race import Dig, Order, Race, Round
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.by_cards import BY_CARDS
from horsegame.engine.race.cards.field import CardField, CardRunner
from horsegame.engine.race.cards.reckoning import line_up, playable
from horsegame.engine.race.cards.riders import BY_RULE, orders_for, play, smart_card, smart_play
from horsegame.engine.race.cards.searching import RIDERS
from horsegame.engine.race.round import run_round


def lined_up(race: Race, rules: Rules) -> CardField:
    """The field as the race's next round is about to be run."""
    field = CardField(race, rules)
    line_up(field)
    return field


def _give_dice(field: CardField, dice_for: TurnDice, purpose: str, step: int) -> None:
    race = field.race
    field.dice = dice_for("course", race.fixture.id, step)
    for runner, racer in zip(field.runners, race.racers, strict=True):
        # Not by number, which depends on how many mounts the player entered.
        who = f"{race.fixture.id}/{racer.horse or runner.number - len(race.entrants)}"
        runner.stride = dice_for(purpose, who, step)
        runner.nerve = dice_for("nerve", who, step)


def deal_hands(race: Race, rules: Rules, dice_for: TurnDice) -> Round:
    """The starting line, with everybody's first hand."""
    field = CardField(race, rules)
    _give_dice(field, dice_for, "deal", 0)
    for runner in field.riders:
        runner.fill_hand()
    return field.as_round()


def why_not_dig(field: CardField, runner: CardRunner) -> str | None:
    if field.can_dig(runner):
        return None
    return "it has too little spirit left" if runner.digs else "it has no digs left in this race"


def check_card_order(field: CardField, runner: CardRunner, name: str, order: Order) -> None:
    """Refuse an order that cannot be given in a race with cards. Its pace is checked elsewhere."""
    if order.move or order.surge:
        raise Refusal("no-such-rule", "With cards there are no surges, and tricks are moves.")
    if order.card is not None and order.dig is not None:
        raise Refusal(
            "bad-order", "Dig deep first, and play a card once you have seen the new one."
        )
    for key in (order.card, order.dig):
        if key is not None and key not in [card.id for card in runner.hand]:
            raise Refusal("no-such-card", f"{name} has no card {key!r} in hand.")
    if order.dig is not None and (why := why_not_dig(field, runner)):
        raise Refusal("no-dig", f"{name} cannot dig deep: {why}.")
    if order.card is not None and order.card not in [card.id for card in playable(runner)]:
        raise Refusal("forced", f"{name} must play its lowest card this round.")


def dig_deep(race: Race, who: int, card: int, rules: Rules, dice_for: TurnDice) -> Dig:
    """Draw the card that takes the place of one in an entrant's hand."""
    field = CardField(race, rules)
    runner = field.runners[who - 1]
    _give_dice(field, dice_for, "dig", runner.dug)
    return Dig(len(race.rounds), who, card, runner.draw().id)


def play_round(race: Race, orders: dict[int, Order], rules: Rules, dice_for: TurnDice) -> Round:
    """Run the next round, and return its record. The head lad fills in what an order leaves out."""
    field = lined_up(race, rules)
    _give_dice(field, dice_for, "draw", len(race.rounds))
    given = {}
    for runner in field.runners[: len(race.entrants)]:
        order = orders.get(runner.number) or smart_play(field, runner)
        card = order.card or smart_card(field, runner, order.pace)
        given[runner.number] = play(card, order.pace)
    field.beats = []
    run_round(field, orders_for(field, RIDERS, given), BY_CARDS)
    return field.as_round()


def played_out(race: Race, rules: Rules, dice: Dice) -> CardField:
    """Finish a race by fixed rules, with any hand that is not known dealt at random."""
    field = lined_up(race, rules)
    field.share(dice)
    for runner in field.riders:
        runner.fill_hand()
    while field.rounds_left:
        run_round(field, orders_for(field, BY_RULE), BY_CARDS)
    return field


def without_rivals_hands(race: Race) -> Race:
    """The race as the entrants' riders know it."""
    if not race.deal:
        return race
    ours = len(race.entrants)

    def hidden(run: Round) -> Round:
        theirs = (
            evolve(standing, held=evolve(standing.held, hand=())) if standing.held else standing
            for standing in run.standings[ours:]
        )
        return evolve(run, standings=(*run.standings[:ours], *theirs))

    return evolve(race, deal=hidden(race.deal), rounds=tuple(map(hidden, race.rounds)))
