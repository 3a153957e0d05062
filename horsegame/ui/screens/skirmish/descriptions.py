"""How a fighter is named and shown, and the commentary on a round."""

from collections.abc import Iterator, Sequence

from attrs import frozen
from rich.cells import cell_len
from rich.text import Text

from horsegame.engine.model.horse import short_name
from horsegame.engine.model.skirmish import Blow, Bout, Fighter, Nerve
from horsegame.engine.model.words import listed
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Sprite
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, badge, estimate

LOOKS = "villager", "villager-dark", "villager-hatted", "villager-ginger", "villager-grey"
NAME_ROOM, TITLES = 12, ("the", "sir", "old", "lady", "lord")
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
    """Ned, or Goblin 2."""
    words = fighter.name.split()
    if fighter.named:
        return fighter.name if cell_len(fighter.name) <= NAME_ROOM else _initialled(words)
    return words[0] if fighter.id else " ".join(words[-1 - words[-1].isdigit() :]).capitalize()


def _initialled(words: list[str]) -> str:
    """Reginald M. for Sir Reginald McCoy, and Night 3 for Night Watchman 3."""
    first, *rest = [word for word in words[:-1] if word.casefold() not in TITLES] + words[-1:]
    last = "" if not rest else f" {rest[-1]}" if rest[-1].isdigit() else f" {rest[-1][0]}."
    return short_name(first, max(2, NAME_ROOM - cell_len(last))) + last


def badged(fighter: Fighter, number: int) -> Text:
    """A hand's number is in the colour of its tunic. A foe's is in its name, or else before it."""
    name = first_name(fighter)
    if fighter.id:
        return badge(number, 0) + " " + name
    unnumbered = fighter.named and not name.endswith(f" {number}")
    return Text.assemble((f"{number} " * unnumbered, DIM), name)


def look_of(fighter: Fighter) -> str:
    """The sprite's name. A hand keeps one head of hair for life."""
    if fighter.creature != LOOKS[0]:
        return fighter.creature
    return LOOKS[sum(map(ord, fighter.name)) % len(LOOKS)]


def at_rest(hand: Fighter, number: int, flip: bool, doubled: bool) -> Sprite:
    weapon = hand.weapon or hand.missile or ""
    return sprites.fighter(look_of(hand), weapon, number, "rest", flip, doubled)


def kit_of(fighter: Fighter) -> str:
    return "+".join(filter(None, (fighter.weapon, fighter.missile, fighter.armour))) or "fists"


def about(share: float) -> str:
    figure = estimate(share)
    return {"<": f"under {figure[1:]}", ">": f"over {figure[1:]}"}.get(figure[0], f"about {figure}")


def to_win(share: float) -> Text:
    tone = GOOD if share >= 0.75 else GOLD if share >= 0.4 else BAD
    return Text.assemble((about(share), f"bold {tone}"), " to win")


def health(fighter: Fighter) -> Text:
    """Strength as hearts, and any minor damage against the total that would put the fighter out."""
    left = fighter.strength - fighter.wounds
    hearts = Text.assemble(("♥" * left, BAD), ("♡" * fighter.wounds, DIM))
    if fighter.strength > 6:
        hearts = Text.assemble((f"♥{left}/{fighter.strength}", BAD))
    if fighter.out:
        return hearts + Text(" out", BAD)
    return hearts + Text(f" cuts {fighter.tally}/{fighter.power}" * bool(fighter.tally), GOLD)


def lines_for(
    bout: Bout, fighters: Sequence[Fighter], sides: Sequence[str] = ()
) -> Iterator[FightLine]:
    """With the `sides`' names, neither is the player's, and each card is written down."""
    names = [first_name(fighter) for fighter in fighters]
    if bout.volley:
        yield FightLine(Text("A volley, as the lines close."), 0.7)
    if bout.moved_up:
        movers = ", ".join(names[n] for n in bout.moved_up)
        yield FightLine(Text(f"To the front: {movers}."), 0.9, moved_up=bout.moved_up)
    for blow in bout.blows:
        dice = f"  d20: {blow.roll} {'≤' if blow.hit else '>'} {blow.need}"
        who, whom = names[blow.who], names[blow.target]
        if blow.hit:
            card = f"{blow.hit.face} " * bool(sides), "bold"
            words = f"{who} hits {whom}: {blow.hit}"
            yield FightLine(Text.assemble(card, words, (dice, DIM)), 1.1, blow)
        else:
            yield FightLine(Text(f"{who} misses {whom}{dice}", DIM), 0.4, blow)
    for nerve in bout.nerves:
        holds = nerve.roll <= nerve.need
        whose = f"{sides[nerve.side]}:" if sides else ("Your", "Their")[nerve.side]
        words = f"{whose} nerve {'holds' if holds else 'breaks!'}"
        dice = f"  d20: {nerve.roll} {'≤' if holds else '>'} {nerve.need}"
        yield FightLine(Text.assemble((words, GOLD), (dice, DIM)), 1.2, nerve=nerve)
    if sides and bout.outcome in ("won", "lost"):
        winner = sides[bout.outcome == "lost"].replace("The ", "the ", 1)
        yield FightLine(Text(f"The field goes to {winner}.", f"bold {GOLD}"), 0.6)
    elif bout.outcome:
        yield FightLine(OUTCOMES[bout.outcome], 0.6)
    if mourned := tuple(n for n in bout.dead if sides or fighters[n].id):
        words = f"{listed([names[n] for n in mourned])} will not be getting up."
        yield FightLine(Text(words, BAD), 1.2, dead=mourned)
