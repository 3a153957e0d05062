"""Events retold for a player: the week's report, the ledger's lines and the headlines."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import frozen

from horsegame.engine.assign import JobsGiven
from horsegame.engine.drafting import DraftAnswered
from horsegame.engine.model.events import Event, Payment, Tone
from horsegame.engine.model.horse import Job, short_name
from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import stat_name
from horsegame.engine.race.commands import CardChanged, RoundRun
from horsegame.engine.skirmish.commands import BoutFought, EncounterEnded, FightBegan
from horsegame.engine.skirmish.expeditions import RoomEntered

Jobs = Mapping[str, Job]


@frozen
class Line:
    turn: int
    text: str
    horse: str = ""
    name: str = ""
    """The horse's name at the time."""
    dice: str = ""
    tone: Tone = "plain"
    news: int = 0
    account: str = ""
    """Set when money moved."""
    amount: int = 0
    balance: int = 0
    form: str = ""
    trophy: str = ""
    fired: bool = False
    """A brass acted."""
    by_a_brass: bool = False
    """This is what the brass in the line before did."""

    def __str__(self) -> str:
        return f"{self.name} {self.text}".strip()

    def brief(self, room: int = 24) -> str:
        """The line, with the horse's name shortened to so many cells."""
        return f"{short_name(self.name, room)} {self.text}".strip()


def narrated(events: Iterable[Event], state: State, rules: Rules) -> Iterator[Line]:
    """A line for each event that has something to say. `state` is the one before them."""
    told = None
    for event in events:
        before = state
        state = event.apply(before)
        by_a_brass = told is not None and told.fired
        if told := event.narrate(before, rules):
            horse = state.horses.get(told.horse) or before.horses.get(told.horse)
            paid = event if isinstance(event, Payment) and event.amount else None
            yield Line(
                turn=state.turn,
                text=told.text,
                horse=told.horse,
                name=horse.name if horse else "",
                dice=told.dice,
                tone=told.tone,
                news=told.news,
                account=paid.account if paid else "",
                amount=paid.amount if paid else 0,
                balance=state.balance,
                form=told.form,
                trophy=told.trophy,
                fired=told.fired,
                by_a_brass=by_a_brass,
            )


def job_name(job: Job | None, state: State, rules: Rules) -> str:
    if job is None:
        return "rest"
    if job.kind == "race":
        names = {fixture.id: fixture.course.name for fixture in state.fixtures}
        return names.get(job.what, job.what)
    if job.kind in ("compete", "contest"):
        return rules.sports[job.what].name
    if rules.learning:
        return "a drill"
    return f"train {stat_name(job.what)}"


def jobs_in_words(jobs: Jobs, rather_than: Jobs, state: State, rules: Rules) -> str:
    """The jobs in which one week's plan differs from another, as a line of text."""
    return "; ".join(
        f"{short_name(horse.name, 16)}: {job_name(jobs.get(key), state, rules)}"
        for key, horse in state.horses.items()
        if jobs.get(key) != rather_than.get(key)
    )


def _jobs_in(events: Sequence[Event]) -> Jobs:
    return events[0].jobs if events and isinstance(events[0], JobsGiven) else {}


def _orders_in(run: RoundRun, race: Race) -> str:
    """The pace that each of the stable's riders set in a round, and then any tricks."""
    ours = range(1, len(race.entrants) + 1)
    orders = []
    for number in ours:
        standing = run.round.standings[number - 1]
        if standing.held:
            card = race.entrants[number - 1].deck[standing.held.played - 1]
            orders.append(f"{standing.pace} with the {card.number}")
        else:
            orders.append(f"{standing.pace} and surge" if standing.surged else standing.pace)
    moves = [beat.what for beat in run.round.beats if beat.kind == "move" and beat.who in ours]
    return ", ".join([*orders, *dict.fromkeys(moves)])


def choice_behind(
    events: Sequence[Event], state: State, rules: Rules, rather_than: Sequence[Event] = ()
) -> str:
    """What the player chose, to bring one command's events about and not another's."""
    first = events[0]
    jobs = _jobs_in(events)
    if jobs:
        differing = jobs_in_words(jobs, _jobs_in(rather_than), state, rules)
        return differing or jobs_in_words(jobs, {}, state, rules)
    if isinstance(first, RoundRun) and state.race:
        return f"Round {len(state.race.rounds) + 1}: {_orders_in(first, state.race)}"
    if isinstance(first, CardChanged) and state.race:
        card = state.race.entrants[first.dig.who - 1].deck[first.dig.card - 1]
        return f"Round {first.dig.round + 1}: dig deep, changing the {card.number}"
    if isinstance(first, BoutFought) and state.fight:
        order = "retreat" if first.bout.outcome == "retreat" else "fight on"
        return f"Bout {len(state.fight.bouts) + 1}: {order}"
    if isinstance(first, DraftAnswered) and state.draft:
        hand = state.draft.hand(state, rules)
        return f"{hand.title}: {hand.answers[first.choice].label}"
    if isinstance(first, FightBegan):
        return "Stand and fight"
    if isinstance(first, RoomEntered) and state.expedition:
        return f"Enter: {state.expedition.dungeon.rooms[first.room].name}"
    if isinstance(first, EncounterEnded):
        return "Back off"
    told = [
        line for line in narrated(events, state, rules) if line.turn == state.turn and line.news
    ]
    return max(told, key=lambda line: line.news).brief() if told else "Everyone rested"
