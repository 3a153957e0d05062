"""A contest's scoreboard: the marks against the target, the round, the saves and the last roll."""

from rich.text import Text

from horsegame.engine.model.dice import chance_under
from horsegame.engine.model.match import Contest
from horsegame.engine.model.words import counted
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, justified, percent


def marks_of(contest: Contest, width: int) -> Text:
    """A pip for each mark of the target: banked, scored in this round, or still to get."""
    to_get = max(0, contest.target - contest.banked - contest.marks)
    pips = Text.assemble(
        ("Marks  ", DIM),
        ("■ " * contest.banked, f"bold {GOOD}"),
        ("★ " * contest.marks, f"bold {GOLD}"),
        ("○ " * to_get, DIM),
    )
    key = []
    if contest.banked:
        key.append(Text(f"■ {contest.banked} banked", GOOD))
    if contest.marks:
        key.append(Text(f"★ {contest.marks} in this round", GOLD))
    if to_get:
        key.append(Text(f"○ {to_get} to get"))
    words = Text("  ").join(key)
    return justified(pips, words, width) if pips.cell_len + words.cell_len < width else words


def round_and_saves(contest: Contest, rounds: int, width: int) -> Text:
    """Which round it is, and the misses that the horse can still get away with."""
    number = min(rounds, rounds - contest.rounds_left + 1)
    round_ = Text.assemble(("Round  ", DIM), (f"{number} of {rounds}", "bold"))
    saves = Text("No saves", DIM)
    if contest.saves:
        saves = Text(f"{counted(contest.saves, 'save')} left", GOOD)
    return justified(round_, saves, width)


def last_step(before: Contest, after: Contest, need: int) -> Text:
    """What has just happened. `need` is what any roll needed."""
    if after.step == "bow":
        return Text(f"A bow, and {counted(before.marks, 'mark')} banked.", f"bold {GOOD}")
    rolled = Text(f"Rolled {after.roll}, needing {need} or under. ")
    if after.step == "mark":
        return rolled + Text("A mark!", f"bold {GOOD}")
    if after.step == "saved":
        return rolled + Text("A miss, but it is saved.", f"bold {GOLD}")
    if before.marks and not after.over:
        lost = f"A miss ends the round, and loses {counted(before.marks, 'mark')}."
    else:
        lost = "A miss ends the contest." if after.over else "A miss ends the round."
    return rolled + Text(lost, f"bold {BAD}")


def next_roll(contest: Contest, need: int) -> Text:
    """What the next roll needs, and what a miss would cost."""
    if contest.saves:
        risk = Text("A miss uses a save.", DIM)
    elif contest.rounds_left == 1:
        risk = Text("A miss loses the leg.", BAD)
    elif contest.marks:
        risk = Text(f"A miss loses {counted(contest.marks, 'mark')}, and the round.", BAD)
    else:
        risk = Text("A miss ends the round.", DIM)
    return Text.assemble("Next: ", (f"{need} or under", "bold"), " on a d20 scores. ", risk)


def going_on(contest: Contest, need: int) -> str:
    """The words on the button that rolls: the roll's chance, and what it puts at risk."""
    if contest.saves:
        risk = "a save"
    elif contest.rounds_left == 1:
        risk = "the leg"
    elif contest.marks:
        risk = counted(contest.marks, "mark")
    else:
        risk = "the round"
    return f"Go on: {percent(chance_under(need))} roll, risks {risk}"


def bowing(contest: Contest) -> str:
    """The words on the button that bows: what it keeps, and the chance of the roll after it."""
    chance = percent(chance_under(contest.need))
    return f"Take a bow: keep {counted(contest.marks, 'mark')}, next roll {chance}"
