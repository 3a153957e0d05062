"""The trial's race, which the engine runs from a chosen deal. It is in no save."""

from collections.abc import Iterable

from attrs import evolve, frozen

from horsegame.content.rulesets import load_rules
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.race import PLAYER, Fixture, Order, Race, Racer
from horsegame.engine.model.rules.course import Course, Section
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.decks import with_deck
from horsegame.engine.race.cards.riding import without_rivals_hands
from horsegame.engine.race.riding import at_the_start, ridden
from horsegame.engine.stable.decks import card_of, strides_in
from horsegame.engine.views.card_race import CardRaceView
from horsegame.engine.views.mounts import Mount
from horsegame.ui.assets import toml_asset
from horsegame.ui.widgets.decks import SHAPES

NO_SPRINTER = Legs(movement=18, dexterity=3, constitution=10)
BEST_FIRST = "kick", "gain", "hold", "lose"
RIDER = 1
"""The player's number in the race."""


@frozen
class Lesson:
    """One round of the trial, and what it teaches."""

    section: str
    pace: int
    says: str
    teaches: Iterable[str] = ()


class FromTheTop(Dice):
    """Dice that always roll their lowest, and so draw a deck in its written order."""

    def __init__(self, purpose: str, subject: str, step: int) -> None:
        self.random = lambda: 0.0


class Trial:
    """The trial, ridden on the stable's own horse or on a borrowed one, with borrowed cards."""

    def __init__(self, mount: Mount | None = None, played: Iterable[int] = ()) -> None:
        """Line up, and ride on with any cards of these ids that were played before."""
        self._written = written = toml_asset("guide/trial")
        self.lessons = [Lesson(**each) for each in written["round"]]
        self.rules = _without_the_untaught(load_rules("championship"))
        rival = Racer(written["rival"]["name"], written["rival"]["colour"], NO_SPRINTER)
        rival = self._dealt(evolve(rival, style="highest"), written["rival"]["cards"])
        pacer = Racer(**written["pacer"], legs=NO_SPRINTER, pacer=True)
        course = Course(written["name"], tuple(Section(each.section) for each in self.lessons))
        paces = tuple(each.pace for each in self.lessons)
        fixture = Fixture("trial", course, (pacer, rival), paces=paces)
        ours = self._dealt(_as_racer(mount), written["cards"])
        self._whole = at_the_start(Race(fixture, (ours,)), self.rules, FromTheTop)
        for card in played:
            if self._whole.finished or card not in [each.id for each in self._view.hands[RIDER]]:
                break  # The settings file has been edited, so the rest is ridden again.
            self.ride({RIDER: Order(card=card)})

    def _dealt(self, racer: Racer, cards: Iterable[str]) -> Racer:
        """Return a racer with a deck of these cards, each a plain one or the id of a move."""
        strides = strides_in(self.rules)
        deck = tuple(
            card_of(card, self.rules) if card in strides.moves else Stride.parse(card)
            for card in cards
        )
        return with_deck(racer, deck, strides.spirit)

    @property
    def race(self) -> Race:
        return without_rivals_hands(self._whole)

    @property
    def _view(self) -> CardRaceView:
        return CardRaceView(self._whole, self.rules)

    @property
    def played(self) -> tuple[int, ...]:
        """The ids of the cards that the player has played so far."""
        helds = (run.standings[RIDER - 1].held for run in self._whole.rounds)
        return tuple(held.played for held in helds if held)

    def ride(self, orders: dict[int, Order]) -> Race:
        """Ride one round, and return the race as it then stands."""
        self._whole = ridden(self._whole, orders, self.rules, FromTheTop)
        return self.race

    def taught_by(self, round_: int) -> list[str]:
        """Return the parts that have been introduced once this round's sentence has been said."""
        return [part for lesson in self.lessons[:round_] for part in lesson.teaches]

    def sentence(self) -> str:
        """Return the coming round's lesson or, once it is over, a word on the result."""
        race = self._whole
        if race.finished:
            return str(self._written["won" if race.place_of(RIDER) == 1 else "lost"])
        lesson = self.lessons[len(race.rounds)]
        suit = self._view.grounds[len(race.rounds)]
        return lesson.says.format(
            pace=lesson.pace,
            margin=self.rules.racing.margin,
            suit=SHAPES[suit] if suit else "",
            bonus=strides_in(self.rules).own_ground,
        )

    def advised(self) -> int:
        """Return the place in the hand of the card that the lesson points to.

        That is the lowest that does as well as any or, in the last round, the highest.
        """
        outlooks = self._view.outlooks(RIDER)
        if len(self._whole.rounds) == len(self.lessons) - 1:
            best = max(outlooks, key=lambda each: each.least)
        else:
            best = min(
                outlooks,
                key=lambda each: (BEST_FIRST.index(next(iter(each.marks))), each.card.number),
            )
        return outlooks.index(best)


def _without_the_untaught(rules: Rules) -> Rules:
    """Return the rules with no slipstream or digging, which no deal could keep out of sight."""
    return evolve(rules, strides=evolve(strides_in(rules), slipstream=0, digs=0))


def _as_racer(mount: Mount | None) -> Racer:
    racer = Racer("Dobbin", "brown", NO_SPRINTER, side=PLAYER, style="smart")
    if not mount:
        return racer
    return evolve(
        racer,
        name=mount.name,
        colour=mount.colour,
        species=mount.species,
        horse=mount.id,
        type=mount.type,
        markings=mount.markings,
    )
