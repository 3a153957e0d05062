"""Things that set off a brass or a background, and what comes of them."""

from horsegame import Assign, Breed, Decide, Explore, GoHome, Job
from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.model.rules.skirmish import Dungeon, Room
from horsegame.engine.skirmish.expeditions import ExpeditionBegan
from tests.support.year import YEAR

RARE = {key for key, move in YEAR.strides.moves.items() if not move.sport}
WINS = {"sport": [1]}
LOSES = {"sport": [20, 10]}


def enters(meet, horse="dobbin"):
    return Assign({horse: Job("compete", meet.sport)})


def picks(stable):
    """Every pick of cards that is waiting. They, and any other question, are then declined."""
    found = []
    while question := stable.view.question:
        if isinstance(question.draft, CardDraft):
            found.append(question.draft)
        stable.when(Decide(len(question.options) - 1))
    return found


def pick_from(source, stable):
    """The only pick of cards that comes from there."""
    (pick,) = [each for each in picks(stable) if each.source == source]
    return pick


def clears_a_lair(stable):
    """Send the hands to a ruin of one room, which is a lair, and bring them home."""
    rooms = Room(0, 0, (1,)), Room(1, 0, (0,), captives=True)
    stable.after(ExpeditionBegan("new", Dungeon("Ruin", rooms), tuple(stable.state.hands)))
    stable.when(Explore(1))
    return stable.when(GoHome()) if stable.state.phase == "exploring" else stable


def foal_of(stable, **named):
    stable.when(Breed("dobbin", "ned", **named))
    return [*stable.state.horses.values()][-1]


def numbers(horse):
    return [card.number for card in horse.deck]


def moves(horse):
    return [card.move for card in horse.deck if card.move]
