"""A combination firing: the parts of a total stack up beside the card, each with its cause."""

from attrs import frozen
from rich.text import Text

from horsegame.engine.model.race import Part
from horsegame.engine.race.cards.field import Card, cards_of
from horsegame.engine.race.cards.reckoning import flipped
from horsegame.engine.stable.decks import strides_in
from horsegame.ui.screens.race.cards.account import CardAccount
from horsegame.ui.screens.race.cards.playback import CardPlayback
from horsegame.ui.screens.race.cards.story import whose
from horsegame.ui.screens.race.cards.words import cause_of
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    DIM,
    FAINT,
    GOLD,
    GOOD,
    TITLE,
    fitted,
    stacked,
)

BY_THE_LAST_CARD = "after-move", "after-small", "run"
BY_THE_HAND = "flush", "smalls"
"""The tests in a move that other cards pass for it."""
GROWS_IN = 0.6
"""The share of its cue in which a part's bar reaches its length."""
WORDS = 34
"""The cells that a part's amount and cause take, at the least."""


@frozen
class Layer:
    """One row of the stack."""

    amount: int
    cause: Text
    ink: str
    grown: float = 1.0
    """How much of its bar has appeared, from 0 to 1."""


def has_one(playback: CardPlayback) -> bool:
    """Whether another card, a brass or the family's rule pays off in the round on show."""
    if not playback.cue:
        return False
    number = whose(playback)
    fired = playback.account_of(playback.round).fired(number)
    return any(part.amount > 0 and _thanks_to(part, playback, number) for part in fired)


def is_firing(playback: CardPlayback) -> bool:
    """Whether a combination is on show, as it is from the cards' turning over to the gallop."""
    return has_one(playback) and not playback.showing("order", "run-in", "winner")


def _thanks_to(part: Part, playback: CardPlayback, number: int) -> str:
    """Name the other card, the brass or the rule behind a part. It is empty if there is none."""
    race = playback.race
    card = playback.account_of(playback.round).card(number)
    assert card
    last = _card_before(playback, number)
    if part.cause == "doubled":
        return f"by {_set_up_by('double', playback, number)}"
    if part.cause == "carried":
        return f"by {_set_up_by('next', playback, number)}"
    if race.fixture.rule and part.cause == race.fixture.rule.name:
        return "the family's rule"
    if any(part.cause == bylaw.name for bylaw in race.racers[number - 1].bylaws):
        return "your brass"
    if part.cause != card.move or card.lasting:
        return "played earlier"
    if last and any(each.test in BY_THE_LAST_CARD or each.does == "echo" for each in card.clauses):
        return f"after {last.name or f'the {last.number}'}"
    if any(each.test in BY_THE_HAND or each.does == "pair" for each in card.clauses):
        return "with your hand"
    if any(each.test == "tricks" for each in card.clauses):
        return "after your tricks"
    return ""


def _card_before(playback: CardPlayback, number: int) -> Card | None:
    return playback.account_of(playback.round - 1).card(number) if playback.round > 1 else None


def _set_up_by(does: str, playback: CardPlayback, number: int) -> str:
    """Name whatever did this for a rider a round ago: its card, a stablemate's, or a bylaw."""
    race = playback.race
    account: CardAccount = playback.account_of(playback.round - 1)
    racer = race.racers[number - 1]
    deck = cards_of(racer.deck, strides_in(playback.rules))
    last = account.card(number)
    sources = [(last.name, last.clauses)] if last else []
    sources += [(deck[key - 1].name, deck[key - 1].lasting) for key in account.held(number).lasting]
    bylaws = filter(None, (*racer.bylaws, race.fixture.rule))
    sources += [(bylaw.name, bylaw.does) for bylaw in bylaws]
    names = [name for name, clauses in sources if any(each.does == does for each in clauses)]
    if does == "next":
        tows = (beat.who for beat in account.beats("clause") if beat.what == "tow")
        mates = [who for who in tows if who != number and who in race.side_of(number)]
        names += [playback.cast.name(who) for who in mates]
    return " and ".join(dict.fromkeys(names))


def _layers(playback: CardPlayback, most: int) -> list[Layer]:
    """Return the parts that the show has reached: the card, what fired, and then the rest."""
    number = whose(playback)
    account = playback.account_of(playback.round)
    card = account.card(number)
    assert card
    fired = account.fired(number)
    reached = fired[: len(fired) - len(playback.parts_to_fire(number))]
    cue = playback.cue
    suit = ATTRIBUTE_INKS[card.suit]
    if account.flipped_by:
        turned = Text(f"the card, under {account.flipped_by}", DIM)
        layers = [Layer(flipped(card.number), turned, suit)]
    else:
        layers = [Layer(card.number, Text("the card", DIM), suit)]
    for place, part in enumerate(reached, 1):
        cause = Text.assemble((cause_of(part, playback.rules), TITLE))
        if thanks := _thanks_to(part, playback, number):
            joint = " " if thanks.startswith("by ") else ", "
            cause.append(joint + thanks)
        is_new = place == len(reached) and cue and cue.fired and cue.fired[0] == number
        grown = min(1.0, playback.progress / GROWS_IN) if is_new else 1.0
        layers.append(Layer(part.amount, cause, GOLD if part.amount > 0 else BAD, grown))
    if _is_added_up(playback):
        for part in account.card_parts(number):
            if part.cause not in ("card", account.flipped_by) and part not in fired:
                cause = Text(cause_of(part, playback.rules), DIM)
                layers.append(Layer(part.amount, cause, GOOD if part.amount > 0 else BAD))
    if len(layers) > most:
        rest = sum(layer.amount for layer in layers[most - 1 :])
        names = ", ".join(layer.cause.plain.partition(",")[0] for layer in layers[most - 1 :])
        layers[most - 1 :] = [Layer(rest, Text(names, DIM), GOOD if rest > 0 else BAD)]
    return layers


def _is_added_up(playback: CardPlayback) -> bool:
    """Whether the show has come to the round's totals."""
    return any(cue.kind == "roll" for cue in playback.this_round)


def stack(playback: CardPlayback, width: int, height: int) -> Text:
    """Return a row for each part so far, each bar starting where the last ended, and the total."""
    account = playback.account_of(playback.round)
    layers = _layers(playback, height - 1)
    to_gain = account.pace + playback.rules.racing.margin
    highest = sum(max(0, part.amount) for part in account.card_parts(whose(playback)))
    words = max(WORDS, *(layer.cause.cell_len + 5 for layer in layers))
    scale = min(3, max(0, width - words - 1) / max(highest, to_gain, 1))

    def bar(start: float, end: float, stroke: str, ink: str) -> Text:
        left, right = sorted(max(0, round(each * scale)) for each in (start, end))
        return Text.assemble(" " * left, (stroke * (right - left), ink))

    rows: list[Text] = []
    total = 0.0
    for layer in layers:
        figure = f"{layer.amount:+}" if rows else str(layer.amount)
        label = Text.assemble((f"{figure:>3} ", f"bold {layer.ink}"), layer.cause)
        end = total + layer.amount * layer.grown
        rows.append(fitted(label, words) + bar(total, end, "▆", layer.ink))
        total = end
    rows += [Text(" ")] * (height - 1 - len(rows))
    ink = GOOD if total >= to_gain else GOLD
    against = Text.assemble((f"{round(total):>3} ", f"bold {ink}"), "in all, against ")
    against.append(str(account.pace), "bold")
    still_to_go = bar(0, max(0, to_gain - max(0, total)), "─", FAINT)
    rows.append(fitted(against, words) + bar(0, total, "█", ink) + still_to_go)
    return stacked(*(fitted(row, width) for row in rows))
