"""The audit's claims about horses' own decks, the tack shop, the family and its Match."""

from collections.abc import Iterable, Iterator

from horsegame.engine.championship.card_changes import CardPawned, ChampionSetBack
from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.championship.contest import ContestDraft
from horsegame.engine.championship.family import ChampionLearnt, match_in, terms_of
from horsegame.engine.championship.forfeits import CardForfeited
from horsegame.engine.championship.form_book import RaceRecorded
from horsegame.engine.championship.legs import HOME, LegSettled
from horsegame.engine.championship.regulars import RegularLearnt
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.match import LEGS, Contest, Match
from horsegame.engine.model.race import FINAL
from horsegame.engine.model.rules.strides import DECK_SIZE
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.learning import CardAltered, CardLearnt
from horsegame.engine.stable.lines import MoveNamed
from horsegame.store.audit_cards import IDS

Claims = Iterator[tuple[object, str]]


def own_deck_claims(horse: Horse, rules: Rules) -> Claims:
    """Each claim about a horse's own deck, which it has only where horses learn."""
    yield len(horse.cards) == (DECK_SIZE if rules.learning else 0), "a deck is the wrong size"
    yield from _moves((card.move for card in horse.deck if card.move), rules)


def year_event_claims(event: Event, state: State) -> Claims:
    """Each claim about an event that changes a card or settles a leg, in the state before it."""
    match event:
        case (
            CardLearnt(forgets=key)
            | RegularLearnt(forgets=key)
            | CardAltered(card=key)
            | CardForfeited(card=key)
            | CardPawned(card=key)
            | ChampionSetBack(card=key)
            | ChampionLearnt(replaces=key)
            | MoveNamed(card=key)
        ):
            yield key in IDS, "a card is not in the deck"
        case RaceRecorded(finish=finish):
            places = [finisher.place for finisher in finish.field]
            yield places.count(1) == 1 and min(places) >= 0, "the field is wrong"
            yield finish.week == state.turn, "a race is recorded out of turn"
        case LegSettled():
            yield 1 <= event.number <= LEGS, "there is no such leg"
            leg = match_in(state).legs[event.number - 1]
            yield leg.won is None and leg.week <= state.turn, "a leg is settled out of turn"


def year_claims(state: State, rules: Rules) -> Claims:
    """Each claim about the cards that are on offer, and about the Match."""
    run = state.championship
    yield all(sport in rules.sports for sport in state.fashion), "a sport is unknown"
    for card in state.cards:
        for meet in card:
            yield from _moves(meet.moves, rules)
            yield rules.match or not meet.contested, "a family is unknown"
    for owed in state.owed:
        yield from _moves(owed.moves, rules)
    yield from _moves(run.shop.moves, rules)
    yield run.shop.sold >= 0, "a price is below nothing"
    brasses = rules.strap.brasses if rules.strap else {}
    yield run.shop.brass in ("", *brasses), "a brass is unknown"
    if isinstance(state.draft, CardDraft):
        yield state.draft.forget in (None, *IDS), "a card is not in the deck"
    owners = rules.regulars.owners if rules.regulars else ()
    grades = rules.meetings.grades if rules.meetings else {}
    for regular in run.rivalry.regulars.values():
        known = regular.grade in grades and regular.sport in rules.sports
        yield known and 0 <= regular.owner < len(owners), "a regular is not in the rules"
    yield state.family in ("", *rules.families), "a family is unknown"
    yield all(past.family in rules.families for past in run.past_matches), "a family is unknown"
    yield bool(run.match) == bool(rules.match), "the Match is not as the rules say"
    if run.match:
        yield from _match(run.match, state, rules)


def _moves(moves: Iterable[str], rules: Rules) -> Claims:
    known = rules.strides.moves if rules.strides and rules.learning else {}
    yield all(move in known for move in moves), "a card's move is unknown"


def _match(match: Match, state: State, rules: Rules) -> Claims:
    yield match.family in rules.families, "a family is unknown"
    kinds = [*rules.families[match.family].legs, "race"]
    yield [leg.kind for leg in match.legs] == kinds, "the legs are not the family's"
    for number, leg in enumerate(match.legs, 1):
        yield leg.week == match.legs[0].week + number - 1, "the legs are out of order"
        yield bool(leg.fixture) == (leg.kind == "race"), "the legs are not the family's"
        if leg.fixture:
            its_id = FINAL if number == LEGS else HOME
            yield leg.fixture.id == its_id, "the legs are not the family's"
            yield leg.fixture.rivals[0].pacer, "a race needs one pacer"
    today = match.leg_in(state.turn)
    kind = today.kind if today else None
    judged = isinstance(state.draft, ContestDraft)
    if judged:
        contest = match.contest
        going = contest and not contest.over and contest.horse in state.horses
        yield going and kind == "contest", "a contest is out of turn"
    fought = bool(kind == "fight" and state.encounter and not state.expedition)
    yield match.under_way == (judged or fought), "a leg is under way out of turn"
    if match.contest:
        yield _is_sound(match.contest, match, rules), "a contest's counts are out of range"


def _is_sound(contest: Contest, match: Match, rules: Rules) -> bool:
    terms = terms_of(rules).contest
    most_marks = max(1, terms.target + rules.families[match.family].marks + DECK_SIZE)
    return (
        1 <= contest.target <= most_marks
        and 0 <= contest.saves <= DECK_SIZE
        and 0 <= contest.rounds_left <= terms.rounds
        and min(contest.banked, contest.marks) >= 0
        and contest.banked + contest.marks <= contest.target
    )
