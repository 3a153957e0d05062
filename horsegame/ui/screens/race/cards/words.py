"""Cards, sums and sections in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve
from rich.text import Text

from horsegame.engine.model.race import Part
from horsegame.engine.model.rules.strides import Bylaw
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.field import Card
from horsegame.engine.race.cards.reckoning import BREATHER, CAUSES, flipped
from horsegame.engine.race.track import Stretch
from horsegame.engine.stable.decks import strides_in
from horsegame.engine.views.card_race import CardRaceView
from horsegame.ui.screens.race.sections import lurking
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD
from horsegame.ui.widgets.decks import corner_of
from horsegame.ui.widgets.legs import rule_in_words


def cause_of(part: Part, rules: Rules) -> str:
    """What a part of a total is called. A rule's or a brass's has its name already."""
    moves = strides_in(rules).moves
    return moves[part.cause].name if part.cause in moves else CAUSES.get(part.cause, part.cause)


def part_in_words(part: Part, rules: Rules) -> Text:
    """One part of a total, such as "+2 own ground". A move's, a rule's or a brass's stands out."""
    ink = GOOD if part.amount > 0 else BAD
    cause = cause_of(part, rules), DIM if part.cause in CAUSES else GOLD
    return Text.assemble((f"{part.amount:+} ", ink), cause)


def corner_under(card: Card, flipped_by: str) -> Text:
    """A card's number and suit and, if a rule turns it over, what it counts as: "3★→10"."""
    if not flipped_by:
        return corner_of(card)
    return Text.assemble(corner_of(card), (f"→{flipped(card.number)}", "bold"))


def credited(card: Card, parts: Sequence[Part], flipped_by: str) -> tuple[Part, ...]:
    """Return the parts of a total, with all of a card's turning over put down to the rule.

    The reckoning credits a move or a brass first, even with what the rule would have given anyway.
    """
    if not (flipped_by and parts):
        return tuple(parts)
    amounts = Counter({"card": 0, flipped_by: 0})
    for part in parts:
        amounts[part.cause] += part.amount
    owed = flipped(card.number) - card.number - amounts[flipped_by]
    debtor = parts[1].cause if owed > 0 else card.move or flipped_by
    amounts[flipped_by] += owed
    amounts[debtor] -= owed
    return tuple(Part(cause, amount) for cause, amount in amounts.items() if amount)


def rule_at_the_track(rule: Bylaw, view: CardRaceView) -> Text:
    """Say a family's rule. One that gives each card two numbers says which is used for what."""
    if view.flipped_by:
        rule = evolve(rule, about=f"{rule.about} Moves use the printed one.")
    return rule_in_words(rule)


def sum_in_words(card: Card, parts: Iterable[Part], rules: Rules) -> Text:
    """A card and all that was added to it, such as "7★ +2 own ground -1 tired"."""
    added = (part_in_words(part, rules) for part in parts if part.cause != "card")
    return Text(" ").join([corner_of(card), *added])


def needs_of(pace: int, rules: Rules) -> Text:
    """The totals that gain and lose a zone against a pace."""
    margin = rules.racing.margin
    gains = Text.assemble((f"{pace + margin} or more", "bold"), (" gains", GOOD))
    return Text.assemble(gains, ", ", (f"{pace - margin} or less", "bold"), (" loses", BAD))


def going_for(number: int, view: CardRaceView, rules: Rules, sprints: bool = True) -> str:
    """Say what the coming section does to one rider. Rules that cannot touch it are left out."""
    terrain = view.stretch.terrain
    caught = ""
    if view.is_hemmed_in(number):
        why = "Thorns ahead" if terrain.snag else "Boxed in"
        caught = f"{why}: {_too_high(view, number)} lose a zone."
    terrain = evolve(terrain, snag=False, width=0)
    if not view.tiredness(number):
        terrain = evolve(terrain, breather=False, drag=1)
    rest = going_of(evolve(view.stretch, terrain=terrain), view, number, rules, sprints)
    return f"{caught} {rest}".strip()


def going_of(
    stretch: Stretch, view: CardRaceView, number: int, rules: Rules, sprints: bool = True
) -> str:
    """Say a section's rules, with the limit that one rider's Stamina sets now.

    Without `sprints`, as in a first run that has not met them, their rules are left out.
    """
    if not sprints:
        stretch = evolve(stretch, terrain=evolve(stretch.terrain, sprint_dice=1, sprint_tires=1))
    told = _rules_of(stretch, view, number, rules)
    return " ".join(each[0].upper() + each[1:] for each in told)


def _cards(view: CardRaceView) -> str:
    return "cards printed" if view.flipped_by else "cards"


def _with_stamina(view: CardRaceView, number: int) -> str:
    """Name what sets a rider's limit: its Stamina, and any tiredness."""
    words = f"with Stamina {view.race.racers[number - 1].legs.constitution}"
    if tired := view.tiredness(number):
        words += f" and tired {tired}"
    return words


def _too_high(view: CardRaceView, number: int) -> str:
    """Name the cards that fail a rider's test of Stamina, and why it is those."""
    limit = view.limit(number)
    cards = f"{_cards(view)} over {limit}" if limit > 0 else "all cards"
    return f"{_with_stamina(view, number)}, {cards}"


def _rules_of(stretch: Stretch, view: CardRaceView, number: int, rules: Rules) -> Iterator[str]:
    terrain = stretch.terrain
    high = _too_high(view, number)
    if terrain.climb:
        yield f"{high} tire you."
    if terrain.snag:
        yield f"{high} lose a zone if you lead."
    if terrain.width:
        yield f"{high} lose a zone if {terrain.width} in it are ahead of you."
    if terrain.jump:
        yield f"{high} stumble, for -{strides_in(rules).stumble}."
    if terrain.shortcut is not None:
        yield "there is a shortcut."
    if terrain.breather and view.limit(number) > 0:
        low = f"{_cards(view)} up to {view.limit(number)}"
        yield f"{_with_stamina(view, number)}, {low} shed {BREATHER} tiredness."
    if terrain.drag != 1:
        yield f"tiredness counts {terrain.drag} times over."
    if terrain.wind:
        yield f"headwind: -{terrain.wind} for each zone ahead."
    if terrain.sprint_dice > 1:
        yield f"a sprint rolls {terrain.sprint_dice} dice."
    if terrain.sprint_tires != 1:
        yield "a sprint tires twice." if terrain.sprint_tires else "a sprint does not tire."
    if lurking(stretch):
        yield "an ambush may cost spirit."
