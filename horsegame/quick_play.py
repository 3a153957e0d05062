"""A quick race on a borrowed mount, or a quick outing into a ruin. Nothing is saved."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from attrs import evolve

from horsegame.campaign import Campaign
from horsegame.codes.ghosts import as_racer, deck_under, haunted
from horsegame.content.lending import with_lent_tables
from horsegame.content.maps import load_map
from horsegame.content.spelling import slug
from horsegame.content.troops import Side
from horsegame.engine import game
from horsegame.engine.model.commands import Command, CommandContext
from horsegame.engine.model.dice import Dice, KeyedDice
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.race import NO_KNACKS, PLAYER, Fixture, Knacks, Order, Race, Racer
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.rules.skirmish import Combat, Dungeon
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import Expedition, Fighter
from horsegame.engine.model.state import State
from horsegame.engine.race.cards.decks import card_race, ready_made, with_deck
from horsegame.engine.race.cards.riding import without_rivals_hands
from horsegame.engine.race.fixtures import generate_rivals, generated_fixture, own_fixture
from horsegame.engine.race.riding import at_the_start, ridden
from horsegame.engine.skirmish.commands import Stand
from horsegame.engine.skirmish.dungeons import generate_dungeon
from horsegame.engine.skirmish.expeditions import plans_in
from horsegame.engine.skirmish.hands import combat_in, generate_hand, kit_prices
from horsegame.engine.skirmish.troops import equipped, muster
from horsegame.engine.stable.decks import strides_in
from horsegame.engine.stable.generation import generate
from horsegame.engine.view import View
from horsegame.engine.views.report import Line, narrated

DICE = "dice"
"""What is asked for in place of a deck, to race as the source does."""
LOANED_KIT = (("sword", "leather"), ("axe", "helmet"), ("sword", "sling"), ("bow",))
LOANED_GEAR = ("lemon", "lemon", "peel", "hex", "sword", "bow")
LOANED_SURGES = 2
"""As many as a horse of middling spirit could pay for."""


def quick_fixture(course: Course | None, rules: Rules, dice: Dice) -> Fixture:
    """With no course, a generated one. A course with no rivals is given a village field."""
    rules = with_lent_tables(rules)
    fixture = (
        own_fixture("quick", course, rules, dice) if course else generated_fixture(rules, dice)
    )
    if course and not course.rivals and (meetings := rules.meetings) and meetings.grades:
        rivals = generate_rivals(next(iter(meetings.grades)), course.outlaw, meetings, rules, dice)
        fixture = evolve(fixture, rivals=rivals)
    return evolve(fixture, fee=0, purse=(), renown=0)


def loaned_knacks(rules: Rules) -> Knacks:
    """Where the rules have surges, a few: free, since no spirit is carried home."""
    if not rules.racecraft:
        return NO_KNACKS
    return Knacks(surge=rules.racecraft.surge, surge_costs=(0,) * LOANED_SURGES)


def quick_card_race(course: Course | None, strong: bool, rules: Rules, dice: Dice) -> Fixture:
    """A quick race with cards. If it is `strong`, each rival has a ready-made deck with moves."""
    strides = strides_in(rules)
    written = bool(course and course.rivals)
    fixture = quick_fixture(course, rules, dice)
    fixture = card_race(fixture, written, rules, dice, strides.strong_pace if strong else 0)
    with_moves = [name for name, deck in strides.decks.items() if deck.moves]
    if not strong or not with_moves:
        return fixture
    names = cycle(dice.draw(with_moves, len(with_moves)))
    rivals = tuple(
        rival if rival.pacer else evolve(rival, deck=ready_made(next(names), rules))
        for rival in fixture.rivals
    )
    return evolve(fixture, rivals=rivals)


def deck_called(name: str | None, rules: Rules) -> tuple[Stride, ...]:
    """The ready-made deck of that name, or none for "dice". With no name, the rules' first."""
    if name is None:
        name = next(iter(rules.strides.decks), DICE) if rules.strides else DICE
    return () if slug(name) == DICE else ready_made(slug(name), rules)


class QuickRace:
    """A race on a borrowed mount, with one of the rules' decks or with dice.

    `ghosts` and `mount` are horses from codes: to race against, and to ride with its own deck.
    """

    def __init__(
        self,
        course: Course | None,
        rules: Rules,
        seed: str,
        species: str = "",
        deck: str | None = None,
        ghosts: Sequence[Horse] = (),
        mount: Horse | None = None,
    ) -> None:
        self.rules = rules
        self._dice_for = partial(KeyedDice, seed, 0)
        self._another = partial(QuickRace, course, rules, f"{seed}+", species, deck, ghosts, mount)
        dice = Dice(f"{seed}|quick")
        cards = deck_called(deck, rules)
        if cards and mount:
            cards = deck_under(rules, mount)
        if cards:
            fixture = quick_card_race(course, any(card.move for card in cards), rules, dice)
        else:
            fixture = quick_fixture(course, rules, dice)
        fixture = haunted(fixture, ghosts, rules)
        if mount:
            racer = evolve(as_racer(mount, "rider/0", rules, with_cards=False), side=PLAYER)
        else:
            species = species or rules.market.usual
            horse = generate("quick", species, rules, dice, exceptional=not cards)
            racer = Racer(horse.name, horse.colour, horse.legs, horse.species, PLAYER, "smart")
        if cards:
            racer = with_deck(racer, cards, strides_in(rules).spirit)
        else:
            gear = tuple(name for name in LOANED_GEAR if name in rules.racing.moves)
            racer = evolve(racer, gear=gear, knacks=loaned_knacks(rules))
        self._whole = at_the_start(Race(fixture, (racer,)), rules, self._dice_for)

    @property
    def race(self) -> Race:
        return without_rivals_hands(self._whole)

    def ride(self, orders: dict[int, Order]) -> Race:
        self._whole = ridden(self._whole, orders, self.rules, self._dice_for)
        return self.race

    def another(self) -> "QuickRace":
        """A new race on the same terms. A generated course is generated afresh."""
        return self._another()


def dungeon_called(name: str, rules: Rules) -> Dungeon | None:
    return None if slug(name) == "generated" else load_map(name, combat_in(rules))


def loaned_hands(rules: Rules, dice: Dice) -> dict[str, Fighter]:
    combat = combat_in(rules)
    hands: dict[str, Fighter] = {}
    if not rules.hands:
        raise Refusal("no-such-rule", f"The {rules.name} rules have no hands to send.")
    for n, kit in enumerate(LOANED_KIT):
        taken = [hand.name for hand in hands.values()]
        hand = generate_hand(f"hand/{n}", taken, rules.hands, combat, dice)
        for item in (item for item in kit if item in kit_prices(combat)):
            hand = equipped(hand, item, combat)
        hands[hand.id] = hand
    return hands


def own_hands(party: Side, dungeon: Dungeon, combat: Combat) -> dict[str, Fighter]:
    """Return a written side as hands, each under a name that tells it from the others."""
    foes = {troop.creature for room in dungeon.rooms for troop in room.foes}
    hands = {}
    for number, fighter in enumerate(muster(party, combat), 1):
        name = fighter.name
        if not fighter.named:
            kind = combat.creatures[fighter.creature].name.split()[-1].capitalize()
            name = f"Ally {number}" if fighter.creature in foes else f"{kind} {number}"
        key = f"hand/{number}"
        hands[key] = evolve(fighter, name=name, id=key, named=True)
    return hands


class Outing:
    """One expedition, played by the campaign's own commands.

    With no dungeon, one is generated. With no party, four hands are lent.
    """

    def __init__(self, dungeon: Dungeon | None, rules: Rules, seed: str, party: Side = ()) -> None:
        rules = with_lent_tables(rules)
        plans = plans_in(rules)
        combat = combat_in(rules)
        dice = Dice(f"{seed}|outing")
        # Lent in any case, so that a seed deals the same ruin whoever goes into it.
        lent = loaned_hands(rules, dice) if rules.hands or not party else {}
        self.seed = seed
        self.party = party
        self.dungeon = dungeon or generate_dungeon(plans, combat, dice)
        self.hands = own_hands(party, self.dungeon, combat) if party else lent
        """The party as it set out."""
        self.steps: list[tuple[State, Event]] = []
        """Each event until the party is home, with the state before it."""
        trip = Expedition(self.dungeon, tuple(self.hands))
        self._state = State(seed, last_turn=1, turn=1, stalls=1, hands=self.hands, expedition=trip)
        self.view = View(self._state, rules)

    def usual_stand(self) -> Stand:
        """Return the order to fight with everybody where the party's side puts them."""
        if not self.party:
            return Stand()
        rear = [hand for key, hand in self.hands.items() if hand.rear and key in self._state.hands]
        bold = [hand for hand in rear if not hand.holds_back]
        return Stand(tuple(hand.id for hand in rear), tuple(hand.id for hand in bold))

    def do(self, command: Command) -> list[Line]:
        """Carry out a command, and return its news. Whatever follows the homecoming is left out."""
        if command == Stand():
            command = self.usual_stand()
        before = self._state
        context = CommandContext(before, self.view.rules)
        game.check(before, command, context.rules)
        story = []
        state = before
        # Not `game.decide`, whose mechanics expect a stable, a family and a week to close.
        for event in context.play(command.decide(context)):
            if state.expedition:
                story.append(event)
                self.steps.append((state, event))
                state = event.apply(state)
        self._state = context.state
        self.view = View(context.state, context.rules)
        return list(narrated(story, before, context.rules))


Playable = Campaign | Outing
