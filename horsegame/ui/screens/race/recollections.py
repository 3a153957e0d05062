"""What the commentator may recall, from how things stood before the race.

The most telling comes first.
"""

from collections.abc import Iterator

from horsegame.engine.championship.memory import Memory
from horsegame.engine.model.horse import OwnCard, short_name
from horsegame.engine.model.race import Race
from horsegame.engine.model.rivalry import HeadToHead
from horsegame.engine.race.cards.field import Card
from horsegame.ui.screens.race.cast import Cast, champion_in, ours_in
from horsegame.ui.screens.race.phrasebook import Remark, remark

OCCASIONS = (
    "last-race", "first-time-back", "foals-first-race", "against-its-parent", "last-match-won",
    "last-match-lost", "parent-won-here", "parent-lost-here", "taken", "turned-on-its-teacher",
    "farewell-win", "wins-where-parent-lost", "wins-like-its-parent", "wins-first-time-out",
    "first-win", "first-race", "denied", "lines-own", "beaten-by-our-own",
)  # fmt: skip
"""Topics that are too rare to wait for their turn."""
ABSENT_NAME_ROOM = 16
"""The cells for the name of a horse that is not running."""
A_STREAK = 2
A_LONG_WAIT = 3
"""The fewest wins running, and the fewest races without one, that are worth a mention."""


def _absent(name: str) -> str:
    return short_name(name, ABSENT_NAME_ROOM)


def _when(week: int, memory: Memory) -> str:
    if week == memory.week:
        return "this week"
    return "last week" if week == memory.week - 1 else f"in week {week}"


def _rivals_in(race: Race) -> range:
    return range(len(race.entrants) + 1, len(race.racers) + 1)


def before_the_race(race: Race, cast: Cast) -> Iterator[Remark]:
    """The runners' pasts, with each other and with this course."""
    for ours in ours_in(race):
        yield from _of_its_career(ours, cast)
        yield from _of_the_course(ours, cast)
    for rival in _rivals_in(race):
        yield from _of_a_rival(rival, cast)
        for ours in ours_in(race):
            yield from _of_a_pair(ours, rival, cast)
    if champion := champion_in(race):
        yield from _of_the_family(champion, cast)


def _of_its_career(ours: int, cast: Cast) -> Iterator[Remark]:
    runner, a = cast.memory.of(ours), cast.name(ours)
    if runner.retiring:
        yield remark("last-race", a=a)
    if runner.unraced and runner.parents:
        yield remark("foals-first-race", a=a, parent=_absent(runner.parents[0].name))
    elif runner.unraced:
        yield remark("first-race", a=a)
    if runner.form.streak >= A_STREAK:
        yield remark("on-a-streak", a=a, count=runner.form.streak)
    if runner.form.starts >= A_LONG_WAIT and not runner.form.wins:
        yield remark("yet-to-win", a=a, count=runner.form.starts)


def _of_the_course(ours: int, cast: Cast) -> Iterator[Remark]:
    memory, a = cast.memory, cast.name(ours)
    if outing := memory.last_here(ours):
        topic = "won-here" if outing.place == 1 else "lost-here"
        yield remark(topic, a=a, when=_when(outing.week, memory))
        return
    for parent, outing in memory.parents_here(ours):
        topic = "parent-won-here" if outing.place == 1 else "parent-lost-here"
        yield remark(topic, a=a, parent=_absent(parent.name), when=_when(outing.week, memory))


def _of_a_rival(rival: int, cast: Cast) -> Iterator[Remark]:
    memory, b = cast.memory, cast.name(rival)
    runner = memory.of(rival)
    if runner.sold:
        topic = "first-time-back" if runner.first_time_back else "once-ours"
        yield remark(topic, b=b, when=_when(runner.sold, memory))
    if runner.id and memory.holder and memory.holder.horse == runner.id:
        yield remark("holder", b=b)


def _of_a_pair(ours: int, rival: int, cast: Cast) -> Iterator[Remark]:
    memory, a, b = cast.memory, cast.name(ours), cast.name(rival)
    if memory.is_foal_of(ours, rival):
        yield remark("against-its-parent", a=a, b=b)
    if memory.is_foal_of(rival, ours):
        yield remark("against-its-parent", a=b, b=a)
    if record := memory.between(ours, rival):
        yield from _of_their_record(record, a, b, memory)
        return
    for parent, theirs in memory.parents_against(ours, rival):
        name, when = _absent(parent.name), _when(theirs.last.week, memory)
        if theirs.last_behind:
            yield remark("parent-lost-to", a=a, b=b, parent=name, when=when)
        elif theirs.last_ahead:
            yield remark("parent-beat", a=a, b=b, parent=name, when=when)


def _of_their_record(record: HeadToHead, a: str, b: str, memory: Memory) -> Iterator[Remark]:
    if record.ahead + record.behind > 1:
        score = f"{max(record.ahead, record.behind)}-{min(record.ahead, record.behind)}"
        if record.ahead > record.behind:
            yield remark("score-ahead", a=a, b=b, score=score)
        elif record.ahead < record.behind:
            yield remark("score-behind", a=a, b=b, score=score)
        else:
            yield remark("score-level", a=a, b=b, score=score)
    if record.last_behind:
        yield remark("rematch-lost", a=a, b=b, when=_when(record.last.week, memory))
    elif record.last_ahead:
        yield remark("rematch-won", a=a, b=b, when=_when(record.last.week, memory))


def _of_the_family(champion: int, cast: Cast) -> Iterator[Remark]:
    memory = cast.memory
    if parent := memory.of(champion).bred_from:
        yield remark("bred-from-ours", b=cast.name(champion), parent=_absent(parent))
    if cast.stakes and (last := memory.last_match):
        yield remark("last-match-won" if last.won else "last-match-lost", family=last.family)


def of_a_card(card: Card, number: int, race: Race, cast: Cast) -> Iterator[Remark]:
    """Where a runner got the move that it plays, if that is known."""
    memory = cast.memory
    own = memory.of(number).cards.get(card.id)
    if not own or not card.move or own.stride.move != card.move:
        return
    facts: dict[str, object] = {
        "move": card.name,
        "source": own.source,
        "week": own.week,
        "when": _when(own.week, memory),
        "by": _absent(own.by),
    }
    if card.founder and own.generations:
        names = {"a": cast.name(number), "founder": card.founder, "count": own.generations}
        yield Remark("lines-own", facts | names)
    elif number in ours_in(race):
        facts |= {"a": cast.name(number), "parent": _absent(own.parent), "count": own.generations}
        if champion := champion_in(race):
            facts["b"] = cast.name(champion)
        for topic in _how_ours_got(own, number, race, memory):
            yield Remark(topic, facts)
    elif own.source and not own.generations:
        facts["b"] = cast.name(number)
        if number == champion_in(race) and own.source.startswith("from "):
            yield Remark("taken", facts | {"by": _absent(own.source.removeprefix("from "))})
        elif number == champion_in(race):
            yield Remark("left-to-them", facts)
        elif own.week < memory.of(number).sold:
            yield Remark("learnt-with-us", facts)


def _how_ours_got(own: OwnCard, number: int, race: Race, memory: Memory) -> Iterator[str]:
    """The topics that tell how one of the player's horses came by a card."""
    if own.generations:
        if own.generations > 1 and own.by:
            yield "handed-down"
        if own.parent:
            yield "inherited"
        return
    if not own.source:
        return
    if champion := champion_in(race):
        if own.source == f"from {race.racers[champion - 1].name}":
            yield "turned-on-its-teacher"
        if own in memory.of(number).denied:
            yield "denied"
    if own.week == memory.week:
        yield "just-learnt"
    elif own.source.startswith("at "):
        yield "learnt"
    else:
        yield "came-by"


def after_the_race(race: Race, cast: Cast) -> Iterator[Remark]:
    """What the result adds to the past. Each of these names the winner."""
    winner = race.latest.order[0]
    if winner in ours_in(race):
        yield from _of_our_win(winner, race, cast)
        return
    memory, b = cast.memory, cast.name(winner)
    if sold := memory.of(winner).sold:
        yield remark("beaten-by-our-own", b=b, when=_when(sold, memory))
    for ours in ours_in(race):
        a = cast.name(ours)
        if (streak := memory.of(ours).form.streak) >= A_STREAK:
            yield remark("streak-ends", a=a, b=b, count=streak)
        record = memory.between(ours, winner)
        if record and record.last_behind:
            yield remark("beaten-again", a=a, b=b, when=_when(record.last.week, memory))


def _of_our_win(winner: int, race: Race, cast: Cast) -> Iterator[Remark]:
    memory, a = cast.memory, cast.name(winner)
    runner = memory.of(winner)
    if runner.retiring:
        yield remark("farewell-win", a=a)
    if not memory.last_here(winner):
        for parent, outing in memory.parents_here(winner):
            topic = "wins-like-its-parent" if outing.place == 1 else "wins-where-parent-lost"
            yield remark(topic, a=a, parent=_absent(parent.name))
    if runner.unraced:
        yield remark("wins-first-time-out", a=a)
    elif runner.form.starts and not runner.form.wins:
        yield remark("first-win", a=a, count=runner.form.starts + 1)
    if runner.form.streak:
        yield remark("streak-goes-on", a=a, count=runner.form.streak + 1)
    for rival in _rivals_in(race):
        record = memory.between(winner, rival)
        if record and record.last_behind:
            week = record.last.week
            yield remark("revenge", a=a, b=cast.name(rival), week=week, when=_when(week, memory))
