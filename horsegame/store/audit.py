"""Whether a well-formed history is one that the game could have written.

It checks what the engine and screens rely on. It does not roll the dice again: a save that has
been edited to be lucky is still a save. Nor does it set limits of its own: a bound here is the
engine's or the rules', and tests/store/test_any_rules.py holds it to games that are really played.
"""

from collections.abc import Iterable, Iterator

from attrs import evolve

from horsegame.content.converter import unstructure
from horsegame.content.courses import MOST_RIVALS, check_course
from horsegame.content.errors import ContentError
from horsegame.content.playable import check_playable
from horsegame.content.playable_strides import AMOUNTS
from horsegame.engine.assign import JobsGiven
from horsegame.engine.championship.cups import CupAnnounced
from horsegame.engine.championship.legs import HOME
from horsegame.engine.championship.match import FamilyArrived
from horsegame.engine.founding import RunBegan
from horsegame.engine.model.events import Event, Payment
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Ancestor, Horse, Job
from horsegame.engine.model.race import BACK, FINAL, FRONT, Fixture, Race, Racer
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.rules.strides import Bylaw
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.ambush import MOST_BATS
from horsegame.engine.race.commands import CardChanged, RoundRun
from horsegame.engine.race.entry import HandsDealt, RaceStarted, fixture_called
from horsegame.engine.race.fixtures import RaceOffered
from horsegame.engine.stable.dealers import HorseBought
from horsegame.engine.stable.drills import RAISE
from horsegame.engine.stable.heredity import GENERATIONS_KEPT
from horsegame.engine.stable.roster import HorseJoined, HorseLeft
from horsegame.engine.stable.stalls import HorseFed, StallsBuilt, StallsKept
from horsegame.engine.stable.stud_book import FoalRegistered
from horsegame.engine.stable.tack import MOST_OF_EACH, GearBought
from horsegame.engine.week import CarriedOn, WeekOpened
from horsegame.engine.world.happenings import ChoiceMade
from horsegame.store.audit_cards import IDS, deck_claims, dig_claims, offer_claims, standing_claims
from horsegame.store.audit_championship import championship_claims
from horsegame.store.audit_coats import registration_claims
from horsegame.store.audit_skirmishes import skirmish_claims
from horsegame.store.audit_world import sound_legs, world_claims
from horsegame.store.audit_year import own_deck_claims, year_claims, year_event_claims
from horsegame.store.log import Step, Unreadable
from horsegame.store.rules_codec import out_of_range

COSTS = (GearBought, HorseBought, HorseFed, StallsBuilt, StallsKept)
Claims = Iterator[tuple[object, str]]
"""Things that should be true, each with what is wrong if it is not."""


def audit_rules(rules: Rules) -> None:
    """Raise `Unreadable` if a save's rules are out of range, or cannot be played."""
    try:
        fault = out_of_range(unstructure(rules), Rules)
        if not fault:
            check_playable(rules)
    except ContentError as error:
        fault = str(error).rstrip(".?")
    if fault:
        raise Unreadable(f"its rules are wrong at {fault}")


def audit(step: Step, rules: Rules) -> None:
    """Raise `Unreadable` if the game could not have written this step."""
    try:
        fault = next((fault for holds, fault in _claims(step, rules) if not holds), None)
    except ContentError as error:
        fault = str(error).rstrip(".")
    except Exception:  # Whatever it trips here, it would trip in play.
        fault = "it names something that does not exist"
    if fault:
        raise Unreadable(f"row {step.row.id} is impossible: {fault}")


def _claims(step: Step, rules: Rules) -> Claims:
    state = step.before
    yield step.events, "nothing happens in it"
    yield not state.ending or isinstance(step.events[0], CarriedOn), "the run was already over"
    for n, event in enumerate(step.events):
        first = step.row.parent is None and n == 0
        yield isinstance(event, RunBegan) == first, "a run begins once, at the start"
        yield from _event(event, state, rules)
        yield from year_event_claims(event, state)
        event.narrate(state, rules)
        state = event.apply(state)
    yield state.turn > 0 or state.candidates, "no week has opened"
    if state.race and state.race.with_cards:
        yield state.race.deal, "no hands were dealt"
    housed = len(state.horses) + len(state.stolen)
    yield max(1, housed) <= state.stalls, "the horses do not fit the stalls"
    for name, count in state.gear.items():
        # A move that is spent, and was never bought, is counted below nothing.
        bought = name in rules.racing.moves and count <= MOST_OF_EACH
        yield bought, "it has gear that was never bought"
    for meet in (meet for card in state.cards for meet in card):
        known = meet.sport in rules.sports and rules.card and meet.grade in rules.card.grades
        yield known, "a meet is not in the rules"
    yield from skirmish_claims(step, rules)
    yield from world_claims(state, rules)
    yield from championship_claims(state, rules)
    yield from year_claims(state, rules)
    yield all(offer.price >= 0 for offer in state.offers), "a price is below nothing"
    horses = [
        *state.horses.values(),
        *state.stolen.values(),
        *(offer.horse for offer in state.offers),
        *state.candidates,
        *state.spoils,
    ]
    if state.stud:
        horses.append(state.stud)
    if state.championship.match:
        horses.append(state.championship.match.champion)
    horses += [regular.horse for regular in state.championship.rivalry.regulars.values()]
    if state.draft:
        hand = state.draft.hand(state, rules)  # Which fails if it names what the rules have not.
        yield hand.cards, "a draft is not in the rules"
        if hand.horse:
            yield from _horse(hand.horse, rules)
    for horse in horses:
        yield from _horse(horse, rules)


def _event(event: Event, state: State, rules: Rules) -> Claims:
    if isinstance(event, Payment) and isinstance(event, COSTS):
        yield event.amount <= 0, "a bill pays the stable"
    match event:
        case WeekOpened():
            yield event.turn == state.turn + 1, "the weeks are out of order"
            yield state.phase == "stable" and state.turn != state.last_turn, "a week opens too soon"
        case HorseJoined():
            yield event.horse.id not in state.horses, "a horse joins twice"
        case FoalRegistered():
            yield from registration_claims(event, state)
        case HorseLeft():
            yield event.horse in state.horses and state.phase != "racing", "a stranger leaves"
        case JobsGiven():
            for key, job in event.jobs.items():
                known = key in state.horses and job.what in _jobs_like(job, state, rules)
                yield known, "there is no such job"
        case ChoiceMade():
            yield event.choice >= 0, "there is no such choice"
        case RaceOffered():
            yield from _fixture(event.fixture, rules)
            yield from offer_claims(event.fixture, rules)
        case CupAnnounced(cup=Fixture() as cup):
            yield from _fixture(cup, rules)
        case FamilyArrived():
            for leg in event.match.legs:
                if leg.fixture:
                    yield from _fixture(leg.fixture, rules)
                    yield from offer_claims(leg.fixture, rules)
        case RaceStarted():
            entered = len(event.entrants)
            yield 0 < entered <= rules.racing.most_entrants, "the entry is the wrong size"
            yield not any(racer.pacer for racer in event.entrants), "the stable sets the pace"
            for racer in event.entrants:
                yield from _racer(racer, rules)
                yield from deck_claims(racer, fixture_called(state, event.fixture), rules)
        case HandsDealt():
            race = state.race
            yield race and race.with_cards and not race.deal, "hands are dealt out of turn"
            if race := event.apply(state).race:
                yield from _round(race, rules)
        case CardChanged():
            yield state.phase == "racing", "a card is changed with no race on"
            if state.race:
                yield from dig_claims(event.dig, state.race, rules)
        case RoundRun():
            yield state.phase == "racing", "a round is run with no race on"
            if race := event.apply(state).race:
                yield from _round(race, rules)


def _jobs_like(job: Job, state: State, rules: Rules) -> list[str]:
    """What a job of this kind could be at."""
    if job.kind == "race":
        return [fixture.id for fixture in state.fixtures]
    if job.kind != "train":
        return list(rules.sports)
    if rules.learning:
        return [f"{change}-{key}" for change in (RAISE, *ATTRIBUTES) for key in IDS]
    return [*ATTRIBUTES, *LEG_STATS]


def _horse(horse: Horse, rules: Rules) -> Claims:
    yield horse.species in rules.species, "a mount is of no known species"
    yield horse.name.strip(), "a mount has no name"
    yield 0 <= horse.spirit <= horse.max_spirit, "a horse's spirit is out of range"
    yield all(quirk in rules.quirks for quirk in horse.quirks), "a quirk is unknown"
    yield all(horse[each] >= 0 for each in ATTRIBUTES), "an attribute is out of range"
    yield 0 <= horse.exhaustion <= rules.racing.most_exhaustion, "exhaustion is out of range"
    yield sound_legs(horse.legs), "a racing stat is out of range"
    yield _generations(horse.parents) <= GENERATIONS_KEPT, "a pedigree is too deep"
    yield from own_deck_claims(horse, rules)


def _generations(parents: tuple[Ancestor, ...]) -> int:
    return 1 + max(_generations(parent.parents) for parent in parents) if parents else 0


def _racer(racer: Racer, rules: Rules) -> Claims:
    yield racer.species in rules.species and sound_legs(racer.legs), "a racer is out of range"
    yield 0 <= racer.exhaustion <= rules.racing.most_exhaustion, "exhaustion is out of range"
    yield racer.name.strip(), "a racer has no name"
    yield racer.stable in ("", *rules.rivals), "a racer runs for no known stable"
    yield all(name in rules.racing.moves for name in racer.gear), "a racer has unknown gear"
    yield from _bylaws(racer.bylaws)


def _bylaws(bylaws: Iterable[Bylaw]) -> Claims:
    for bylaw in bylaws:
        yield not out_of_range(unstructure(bylaw), Bylaw), "a race's rule is out of range"
        for clause in bylaw.does:
            amounts = AMOUNTS.get(clause.does)
            yield not amounts or amounts.admits(clause.by), "a race's rule is out of range"


def _fixture(fixture: Fixture, rules: Rules) -> Claims:
    course = evolve(fixture.course, name="-")  # A made-up name may be longer than a written one.
    yield not out_of_range(unstructure(course), Course), "a course is out of range"
    check_course(fixture.course, rules)
    known = _is_in_the_rules(fixture, rules)
    yield known and fixture.purse and fixture.fee >= 0, "a race is not in the rules"
    families_rules = [family.rule for family in rules.families.values()]
    yield fixture.rule in (None, *families_rules), "a race's rule is no family's"
    yield sum(rival.pacer for rival in fixture.rivals) == 1, "a race needs one pacer"
    yield len(fixture.rivals) <= MOST_RIVALS, "a race has too many rivals"
    if fixture.stakes and rules.challenge:
        named = {rival.name for rival in rules.courses[rules.challenge.course].rivals}
        yield named <= {rival.name for rival in fixture.rivals}, "the match lacks its rivals"
    for rival in fixture.rivals:
        yield from _racer(rival, rules)


def _is_in_the_rules(fixture: Fixture, rules: Rules) -> bool:
    if fixture.stakes:
        return bool(rules.challenge)
    if rules.meetings and fixture.id in rules.meetings.grades:
        return True
    if fixture.id == HOME:
        return bool(rules.match)
    return fixture.id == FINAL and bool(rules.mortgage)


def _round(race: Race, rules: Rules) -> Claims:
    run = race.latest
    racing = rules.racing
    size = len(race.racers)
    racers = [n for n, standing in enumerate(run.standings, 1) if not standing.out]
    yield len(run.standings) == size, "the field is wrong"
    yield racers and sorted(run.order) == racers, "the field is wrong"
    if run.bats:
        yield len(run.bats) <= MOST_BATS and run.swarm in racing.ambushes, "the bats are wrong"
    for standing in run.standings:
        yield BACK <= standing.zone <= FRONT, "a racer is off the track"
        yield 0 <= standing.exhaustion <= racing.most_exhaustion, "exhaustion is out of range"
    for beat in run.beats:
        yield all(-len(run.bats) <= n <= size for n in (beat.who, beat.target)), "a stranger races"
        if beat.kind == "move":
            yield beat.what in racing.moves and beat.who > 0, "a move is unknown"
        elif beat.kind == "ambush":
            yield beat.what in racing.ambushes, "an ambush is unknown"
    yield from standing_claims(race)
