"""The family's champion: how it begins, what it wants, and how it learns what it is left."""

from itertools import takewhile

from attrs import evolve, frozen

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Horse, OwnCard
from horsegame.engine.model.match import Match
from horsegame.engine.model.race import Fixture, Racer
from horsegame.engine.model.rivalry import DENIALS_KEPT, Denial
from horsegame.engine.model.rules.families import Family, MatchTerms
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State
from horsegame.engine.race.cards.decks import with_deck
from horsegame.engine.stable.card_worth import improved, ranked, rough_worth
from horsegame.engine.stable.decks import card_name, card_of, has_room_in, strides_in, written_deck
from horsegame.engine.stable.generation import generate
from horsegame.engine.stable.learning import with_card

A_WEEKS_PRACTICE = 2
ITS_OWN_KIND = 2
"""What a family adds to the worth of its sport's moves, and of those its champion began with."""


def match_in(state: State) -> Match:
    """This year's Match, where there must be one."""
    if state.championship.match is None:
        raise LookupError("there is no Match")
    return state.championship.match


def family_in(state: State, rules: Rules) -> Family:
    return rules.families[match_in(state).family]


def terms_of(rules: Rules) -> MatchTerms:
    if rules.match is None:
        raise LookupError("these rules have no Match")
    return rules.match


def reign_in(state: State) -> int:
    """How many Matches the stable has won running, before this year's."""
    latest_first = reversed(state.championship.past_matches)
    return len(list(takewhile(lambda result: result.won, latest_first)))


def handicap_in(state: State, rules: Rules) -> int:
    """What the stable's reign adds to the family's totals, and takes from its own need."""
    if not rules.dynasty:
        return 0
    return min(rules.dynasty.handicap * reign_in(state), rules.dynasty.most_handicap)


def advantage_in(state: State, rules: Rules) -> int:
    """What the family's runners add to every total, in this year's Match."""
    return terms_of(rules).advantage + handicap_in(state, rules)


def cards_of_the_sport(horse: Horse, state: State, rules: Rules) -> int:
    """How many of a horse's cards are moves of the family's sport."""
    moves = strides_in(rules).moves
    sport = family_in(state, rules).sport
    return sum(moves[card.move].sport == sport for card in horse.deck if card.move)


def target_in(state: State, rules: Rules) -> int:
    """The marks that would beat the family's champion, as it is today."""
    terms = terms_of(rules).contest
    known = cards_of_the_sport(match_in(state).champion, state, rules)
    return max(1, terms.target + family_in(state, rules).marks + known // terms.cards_a_mark)


def with_match(state: State, **changes: object) -> State:
    return state.with_championship(match=evolve(match_in(state), **changes))  # type: ignore[arg-type]


@frozen
class ChampionLearnt(Event):
    """The family's champion has a new card."""

    replaces: int
    card: OwnCard

    def apply(self, state: State) -> State:
        champion = with_card(match_in(state).champion, self.replaces, self.card)
        return with_match(state, champion=champion)

    def narrate(self, state: State, rules: Rules) -> Narration:
        champion = match_in(state).champion
        whose = f"The {family_in(state, rules).name}' {champion.name}"
        source = self.card.source
        if source.startswith("at "):  # A meet, to which the champion does not go itself.
            source = f"from their scout {source}"
        text = f"{whose} learnt {card_name(self.card.stride, rules)} {source}"
        target = target_in(self.apply(state), rules)
        to_come = [leg.kind for leg in match_in(state).legs if leg.won is None]
        if "contest" in to_come and target > target_in(state, rules):
            text += f", which raises the contest's target to {target}"
        return Narration(text, tone="bad", news=24)


@frozen
class FamilyDenied(Event):
    horse: str

    def apply(self, state: State) -> State:
        rivalry = state.championship.rivalry
        denials = (Denial(self.horse, state.turn), *rivalry.denials)[:DENIALS_KEPT]
        return state.with_championship(rivalry=evolve(rivalry, denials=denials))

    def narrate(self, state: State, rules: Rules) -> Narration:
        text = f"beat the family's scout, so {match_in(state).champion.name} learnt nothing"
        return Narration(text, self.horse, tone="good", news=54)


def first_champion(key: str, turn: int, rules: Rules, dice: Dice) -> Horse:
    """A family's champion as a year begins."""
    family = rules.families[key]
    written = family.champion
    horse = generate(f"family/{turn}/{key}", rules.market.usual, rules, dice, exceptional=False)
    horse = evolve(
        horse,
        name=written.name,
        colour=written.colour,
        legs=evolve(horse.legs, dexterity=written.dexterity, constitution=written.constitution),
        quirks=(),
        joined=turn,
        cards=tuple(map(OwnCard, written_deck(written.deck, rules))),
    )
    for _ in range(terms_of(rules).head_start):
        horse = _practised(horse, family, rules)
    return horse


def worth_to(card: Stride, family: Family, rules: Rules) -> float:
    """What a family makes of a card."""
    worth = rough_worth(card, family.rule, rules)
    if card.move:
        its_sport = strides_in(rules).moves[card.move].sport == family.sport
        if its_sport or card.move in family.champion.deck.moves:
            worth += ITS_OWN_KIND
    return worth


def _weakest(champion: Horse, family: Family, rules: Rules) -> int:
    deck = champion.deck
    return min(range(1, len(deck) + 1), key=lambda key: worth_to(deck[key - 1], family, rules))


def gain_from(card: Stride, champion: Horse, family: Family, rules: Rules) -> float:
    """How much better a family thinks a card is than its champion's weakest, if it has room."""
    if not has_room_in(champion.deck, card.move):
        return 0
    weakest = champion.deck[_weakest(champion, family, rules) - 1]
    return max(0, worth_to(card, family, rules) - worth_to(weakest, family, rules))


def wanted_at(meet: Meet, state: State, rules: Rules) -> tuple[str | None, float]:
    """The move that the champion would learn at a meet, if any is of use, and the gain from it."""
    champion = match_in(state).champion
    family = family_in(state, rules)
    gains = {move: gain_from(card_of(move, rules), champion, family, rules) for move in meet.moves}
    best = max(gains, key=gains.__getitem__, default=None)
    if best is None or not gains[best]:
        return None, 0
    return best, gains[best]


def taking(card: Stride, source: str, state: State, rules: Rules) -> ChampionLearnt:
    """The event in which the champion learns a card in place of its weakest."""
    champion = match_in(state).champion
    weakest = _weakest(champion, family_in(state, rules), rules)
    return ChampionLearnt(weakest, OwnCard(card, source, state.turn, champion.name))


def lesson_at(meet: Meet, state: State, rules: Rules) -> ChampionLearnt | None:
    """The card that the champion learns at a meet that it is left, if it wants either."""
    move, _ = wanted_at(meet, state, rules)
    if not move:
        return None
    rule = family_in(state, rules).rule
    card = improved(card_of(move, rules), terms_of(rules).tutoring, rule, rules)
    return taking(card, f"at {rules.sports[meet.sport].name}", state, rules)


def _practised(champion: Horse, family: Family, rules: Rules) -> Horse:
    """The champion with its weakest card improved, of those that can be."""
    for key in ranked(champion.deck, family.rule, rules):
        card = champion.cards[key - 1]
        better = improved(card.stride, A_WEEKS_PRACTICE, family.rule, rules)
        if better != card.stride:
            return with_card(champion, key, evolve(card, stride=better))
    return champion


def as_rival(horse: Horse, family: Family, rules: Rules) -> Racer:
    """One of a family's horses as it lines up. It is ridden by somebody who looks ahead."""
    racer = Racer(
        horse.name,
        horse.colour,
        horse.legs,
        horse.species,
        side=family.name,
        style="searching",
        horse=horse.id,
        type=horse.type,
        markings=horse.markings,
    )
    return with_deck(racer, horse.deck, strides_in(rules).spirit)


def with_the_champion(fixture: Fixture, state: State, rules: Rules) -> Fixture:
    """A race that the family's champion has joined, as it is today, bringing the family's rule."""
    family = family_in(state, rules)
    champion = as_rival(match_in(state).champion, family, rules)
    pacer, *others = fixture.rivals
    rivals = (pacer, champion, *others)[: max(2, strides_in(rules).most_rivals)]
    return evolve(fixture, rivals=rivals, rule=family.rule)
