"""How a fighter is named and shown, and the commentary on a round."""

from collections.abc import Iterator, Sequence

from attrs import frozen
from rich.cells import cell_len
from rich.text import Text

from horsegame.engine.model.horse import short_name
from horsegame.engine.model.skirmish import Blow, Bout, Fighter, Nerve
from horsegame.engine.model.words import listed, rolled
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, badge, estimate

NAME_ROOM = 12
TITLES = ("the", "sir", "old", "lady", "lord")
OUTCOMES = {
    "won": Text("The field is yours.", f"bold {GOOD}"),
    "lost": Text("The field is lost.", f"bold {BAD}"),
    "draw": Text("Everyone has had enough. A draw.", "bold"),
    "retreat": Text("You leave in reasonable order.", "bold"),
}


@frozen
class FightLine:
    """One moment of a round."""

    text: Text
    seconds: float
    blow: Blow | None = None
    moved_up: tuple[int, ...] = ()
    nerve: Nerve | None = None
    dead: tuple[int, ...] = ()


def first_name(fighter: Fighter) -> str:
    """A fighter's short name, such as Ned or Goblin 2."""
    words = fighter.name.split()
    if fighter.named:
        return fighter.name if cell_len(fighter.name) <= NAME_ROOM else _initialled(words)
    if fighter.id:
        return words[0]
    kept = words[-2:] if words[-1].isdigit() else words[-1:]
    return " ".join(kept).capitalize()


def _initialled(words: list[str]) -> str:
    """Shorten a name: Reginald M. for Sir Reginald McCoy, and Night 3 for Night Watchman 3."""
    first, *rest = [word for word in words[:-1] if word.casefold() not in TITLES] + words[-1:]
    if not rest:
        last = ""
    elif rest[-1].isdigit():
        last = f" {rest[-1]}"
    else:
        last = f" {rest[-1][0]}."
    return short_name(first, max(2, NAME_ROOM - cell_len(last))) + last


def badged(fighter: Fighter, number: int) -> Text:
    """A fighter's short name, with its number.

    A hand's number is in the colour of its tunic. A foe's is in its name, or else before it.
    """
    name = first_name(fighter)
    if fighter.id:
        return badge(number, 0) + " " + name
    if fighter.named and not name.endswith(f" {number}"):
        return Text.assemble((f"{number} ", DIM), name)
    return Text(name)


def kit_of(fighter: Fighter) -> str:
    return "+".join(filter(None, (fighter.weapon, fighter.missile, fighter.armour))) or "fists"


def about(share: float) -> str:
    """An estimate in words, such as "about 40%" or "under 1%"."""
    figure = estimate(share)
    if figure.startswith("<"):
        return f"under {figure[1:]}"
    if figure.startswith(">"):
        return f"over {figure[1:]}"
    return f"about {figure}"


def to_win(share: float) -> Text:
    if share >= 0.75:
        tone = GOOD
    elif share >= 0.4:
        tone = GOLD
    else:
        tone = BAD
    return Text.assemble((about(share), f"bold {tone}"), " to win")


def health(fighter: Fighter) -> Text:
    """Strength as pips, and any minor damage against the total that would put the fighter out."""
    left = fighter.strength - fighter.wounds
    pips = Text.assemble(("●" * left, BAD), ("○" * fighter.wounds, DIM))
    if fighter.strength > 6:
        pips = Text.assemble((f"●{left}/{fighter.strength}", BAD))
    if fighter.out:
        return pips + Text(" out", BAD)
    if fighter.tally:
        return pips + Text(f" cuts {fighter.tally}/{fighter.power}", GOLD)
    return pips


def lines_for(
    bout: Bout, fighters: Sequence[Fighter], sides: Sequence[str] = ()
) -> Iterator[FightLine]:
    """The commentary on a round.

    Given the `sides`' names, it takes neither for the player's, and writes down each card.
    """
    names = [first_name(fighter) for fighter in fighters]
    if bout.volley:
        yield FightLine(Text("A volley, as the lines close."), 0.7)
    if bout.moved_up:
        movers = ", ".join(names[n] for n in bout.moved_up)
        yield FightLine(Text(f"To the front: {movers}."), 0.9, moved_up=bout.moved_up)
    for blow in bout.blows:
        dice = f"  {rolled(blow.roll, blow.need)}"
        who = names[blow.who]
        whom = names[blow.target]
        if blow.hit:
            card = f"{blow.hit.face} " if sides else ""
            words = f"{who} hits {whom}: {blow.hit}"
            yield FightLine(Text.assemble((card, "bold"), words, (dice, DIM)), 1.1, blow)
        else:
            yield FightLine(Text(f"{who} misses {whom}{dice}", DIM), 0.4, blow)
    for nerve in bout.nerves:
        holds = nerve.roll <= nerve.need
        whose = "Their" if nerve.side else "Your"
        if sides:
            whose = f"{sides[nerve.side]}:"
        words = f"{whose} nerve {'holds' if holds else 'breaks!'}"
        dice = f"  {rolled(nerve.roll, nerve.need)}"
        yield FightLine(Text.assemble((words, GOLD), (dice, DIM)), 1.2, nerve=nerve)
    if sides and bout.outcome in ("won", "lost"):
        winner = sides[0] if bout.outcome == "won" else sides[1]
        winner = winner.replace("The ", "the ", 1)
        yield FightLine(Text(f"The field goes to {winner}.", f"bold {GOLD}"), 0.6)
    elif bout.outcome:
        yield FightLine(OUTCOMES[bout.outcome], 0.6)
    if mourned := tuple(n for n in bout.dead if sides or fighters[n].id):
        words = f"{listed([names[n] for n in mourned])} will not be getting up."
        yield FightLine(Text(words, BAD), 1.2, dead=mourned)
