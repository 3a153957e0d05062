"""Finding the perks, conditions and changes that could never do what they say."""

from collections.abc import Iterator, Sequence

from horsegame.content.errors import UnknownName
from horsegame.content.vocabulary import (
    AT_A_RACE,
    BEFORE_DECKS,
    CARDS_FROM,
    CHANGES,
    EFFECTS,
    MEASURES,
    TRIGGERS,
    Subject,
    Use,
    meet_grades,
    race_grades,
)
from horsegame.engine.model.rules.championship import Twist
from horsegame.engine.model.rules.perks import Condition, Perk
from horsegame.engine.model.rules.stable import Quirk, Sport
from horsegame.engine.model.rules.world import Background, Change, Power
from horsegame.engine.model.ruleset import Rules


def perk_faults(perk: Perk, owner: object, rules: Rules) -> Iterator[str]:
    use, when = EFFECTS[perk.effect], perk.when
    if rules.learning and perk.effect in BEFORE_DECKS:
        yield f"under these rules {BEFORE_DECKS[perk.effect]}."
        return
    if not (use.or_section and getattr(rules, use.or_section)):
        yield from section_faults(use.section, rules)
    if isinstance(owner, Sport) and "meet" not in use.about:
        yield f"a sport's perks count only at its meets, and {perk.effect} does not."
    if isinstance(owner, Twist) and "race" not in use.about:
        yield f"a twist's perks count only in its race, and {perk.effect} does not."
    if perk.effect == "recovery" and perk.by > 0 and not rules.racing.keeps_exhaustion:
        yield "under these rules a mount keeps no exhaustion to recover from."
    if perk.most and not perk.each:
        yield "only a perk with 'per' takes a max."
    if not when:
        return
    at_hand = (*use.about, "horse") if isinstance(owner, Quirk) else use.about
    yield from _word_faults(MEASURES[when.measure], when[:3], at_hand, perk.effect, rules)
    grades = meet_grades(rules) if "meet" in at_hand else race_grades(rules)
    if when.measure == "grade" and when.of not in grades:
        yield f"{perk.effect} is never counted at that grade."
    if isinstance(owner, Sport) and when.measure in ("attribute", "lead"):
        met = (when.of == owner.attribute) == (when.measure == "attribute")
        if met == when.negated and (when.measure == "attribute" or not met):
            yield f"this sport always tests {owner.attribute}."


def need_faults(
    need: Condition, others: Sequence[Condition], owner: object, rules: Rules
) -> Iterator[str]:
    """Of one of the conditions that a goal, a happening or a brass needs all of."""
    at_hand: tuple[Subject, ...] = ("horse",)
    if isinstance(owner, Power):
        at_hand = TRIGGERS[owner.on] if owner.on else AT_A_RACE
    yield from _word_faults(MEASURES[need.measure], need[:3], at_hand, "'needs'", rules)
    for other in others:
        if other.measure == need.measure and not need.negated:
            denied = other.negated and other.of == need.of and other.least <= need.least
            if denied or (need.measure == "season" and not other.negated and other.of != need.of):
                yield f"every condition must hold, and it cannot hold with '{other}'."


def change_faults(
    change: Change, earlier: Sequence[Change], owner: object, has_rival: bool, rules: Rules
) -> Iterator[str]:
    if rules.learning and change.kind in BEFORE_DECKS:
        yield f"under these rules {BEFORE_DECKS[change.kind]}."
        return
    use = CHANGES[change.kind]
    starting = isinstance(owner, Background) and not any(change is each for each in owner.then)
    at_hand: tuple[Subject, ...] = ("horse", "rival") if has_rival else ("horse",)
    user = "a start" if starting else "this happening"
    if isinstance(owner, Power) and owner.on and not starting:
        user = f"'{owner.on}'"
        if owner.to == "itself":
            at_hand = TRIGGERS[owner.on]
    yield from _word_faults(use, change, at_hand, user, rules)
    if change.kind == "card" and (subject := CARDS_FROM.get(change.of)) and subject not in at_hand:
        yield f"{user} has no {subject} for 'card {change.of}'."
    if isinstance(owner, Power) and not starting and change.kind in ("sell", "later", "gift"):
        yield "a brass fires in the middle of other things, and cannot do that."
    if "horse" in use.about and any(each.kind == "sell" for each in earlier):
        yield "the horse has been sold by then."
    if starting and change.kind == "away":
        yield "a start comes before the first week."


def section_faults(section: str, rules: Rules) -> Iterator[str]:
    if section and not getattr(rules, section):
        yield f"it needs the {section} section, which is off."


def _word_faults(
    use: Use, phrase: tuple[str, str, int], at_hand: Sequence[Subject], user: str, rules: Rules
) -> Iterator[str]:
    word, of, number = phrase
    yield from section_faults(use.section, rules)
    for subject in use.about:
        if subject not in at_hand:
            yield f"{user} has no {subject} for '{word}'."
    known = list(use.ids(rules)) if use.ids else []
    if of and not use.ids:
        yield f"{word} takes no name, and '{of}' is not a number."
    elif of and of not in known:
        yield UnknownName(of, known, ()).problem
    elif use.ids and not of and not use.id_optional:
        yield f"{word} needs a name, such as '{word} {next(iter(known), 'NAME')}'."
    most = use.most(rules, of) if use.most else number
    if not use.least <= number <= most:
        limit = f"below {use.least}" if number < use.least else f"above {most}"
        yield f"{word} takes no number {limit}."
