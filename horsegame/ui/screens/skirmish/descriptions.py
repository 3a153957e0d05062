"""How a fighter is named and shown, and the commentary on a round."""

from collections.abc import Iterator, Sequence

from attrs import frozen
from rich.cells import cell_len
from rich.text import Text

from horsegame.engine.model.horse import short_name
from horsegame.engine.model.skirmish import Blow, Bout, Fighter
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Sprite
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, badge, estimate

LOOKS = "villager", "villager-dark", "villager-hatted", "villager-ginger", "villager-grey"
NAME_ROOM, TITLES = 13, ("the", "sir", "old", "lady", "lord")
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


def first_name(fighter: Fighter) -> str:
    """Ned, or Goblin 2."""
    words = fighter.name.split()
    if fighter.named:
        number = f" {words.pop()}" if len(words) > 1 and words[-1].isdigit() else ""
        while len(words) > 1 and cell_len(" ".join(words) + number) > NAME_ROOM:
            words.pop(0 if words[0].casefold() in TITLES else -1)
        return short_name(" ".join(words), NAME_ROOM - len(number)) + number
    return words[0] if fighter.id else " ".join(words[-1 - words[-1].isdigit() :]).capitalize()


def badged(fighter: Fighter, number: int) -> Text:
    """A hand's number is in the colour of its tunic. A foe's is in its name."""
    return (badge(number, 0) + " " if fighter.id else Text()) + first_name(fighter)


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
    return hearts + Text(f" {fighter.tally}/{fighter.power}" * bool(fighter.tally), GOLD)


def lines_for(bout: Bout, fighters: Sequence[Fighter]) -> Iterator[FightLine]:
    names = [first_name(fighter) for fighter in fighters]
    if bout.volley:
        yield FightLine(Text("A volley, as the lines close."), 0.7)
    if bout.moved_up:
        yield FightLine(Text(f"To the front: {', '.join(names[n] for n in bout.moved_up)}."), 0.9)
    for blow in bout.blows:
        dice = f"  d20: {blow.roll} {'≤' if blow.hit else '>'} {blow.need}"
        who, whom = names[blow.who], names[blow.target]
        if blow.hit:
            yield FightLine(Text.assemble(f"{who} hits {whom}: {blow.hit}", (dice, DIM)), 1.1, blow)
        else:
            yield FightLine(Text(f"{who} misses {whom}{dice}", DIM), 0.4, blow)
    for nerve in bout.nerves:
        holds = nerve.roll <= nerve.need
        words = f"{('Your', 'Their')[nerve.side]} nerve {'holds' if holds else 'breaks!'}"
        dice = f"  d20: {nerve.roll} {'≤' if holds else '>'} {nerve.need}"
        yield FightLine(Text.assemble((words, GOLD), (dice, DIM)), 1.2)
    if bout.outcome:
        yield FightLine(OUTCOMES[bout.outcome], 0.6)
    if mourned := [names[n] for n in bout.dead if fighters[n].id]:
        yield FightLine(Text(f"{' and '.join(mourned)} will not be getting up.", BAD), 1.2)
