"""Who a rival is to the stable, in a few words."""

from collections.abc import Sequence

from rich.text import Text

from horsegame.engine.championship.memory import Memory, Runner
from horsegame.engine.model.rivalry import HeadToHead
from horsegame.engine.model.words import counted
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD


def to_you(rival: int, ours: Sequence[str], memory: Memory) -> list[Text]:
    """All that there is to say of a rival, the most telling first. There is always something.

    `ours` are the names of the stable's runners, in number order.
    """
    runner = memory.of(rival)
    words = []
    for number, name in enumerate(ours, 1):
        if memory.is_foal_of(number, rival):
            words.append(Text(f"{name}'s parent", GOLD))
    if runner.first_time_back:
        words.append(Text("once yours, and back to face you", GOLD))
    elif runner.sold:
        words.append(Text("once yours", GOLD))
    if memory.holder and memory.holder.horse == runner.id:
        words.append(Text("holds this cup", GOLD))
    for number, name in enumerate(ours, 1):
        if record := memory.between(number, rival):
            words += _meetings(record, name, memory.week)
    for cup in runner.cups[:1]:
        if cup != memory.holder:
            words.append(Text(f"won {cup.course.replace('The ', 'the ', 1)}"))
    return [*words, _record(runner)]


def _meetings(record: HeadToHead, name: str, week: int) -> list[Text]:
    """How a rival has done against one of ours: last week if they met then, and over all."""
    words = []
    is_fresh = record.last.week == week - 1
    if is_fresh or record.met == 1:
        when = "last week" if is_fresh else f"in week {record.last.week}"
        if record.last_behind:
            words.append(Text(f"beat {name} {when}", BAD))
        elif record.last_ahead:
            words.append(Text(f"lost to {name} {when}", GOOD))
    if record.met == 1:
        return words
    if record.behind > record.ahead:
        words.append(Text(f"leads {name} {record.behind}-{record.ahead}", BAD))
    elif record.behind < record.ahead:
        words.append(Text(f"trails {name} {record.behind}-{record.ahead}", GOOD))
    else:
        words.append(Text(f"level with {name} at {record.ahead}-{record.behind}"))
    return words


def _record(runner: Runner) -> Text:
    form = runner.form
    if not form.starts:
        return Text("yet to race you", DIM)
    wins = counted(form.wins, "win") if form.wins else "no wins"
    return Text(f"{wins} in {form.starts}")
