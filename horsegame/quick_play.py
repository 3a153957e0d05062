"""A quick race on a borrowed mount, or a quick outing with borrowed hands. Nothing is saved."""

from functools import partial

from attrs import evolve

from horsegame.campaign import Campaign
from horsegame.content.lending import with_lent_tables
from horsegame.content.maps import load_map
from horsegame.content.spelling import slug
from horsegame.engine import game
from horsegame.engine.model.commands import Command, CommandContext
from horsegame.engine.model.dice import Dice, KeyedDice
from horsegame.engine.model.race import NO_KNACKS, PLAYER, Fixture, Knacks, Order, Race, Racer
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.rules.skirmish import Dungeon
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import Expedition, Fighter
from horsegame.engine.model.state import State
from horsegame.engine.race.fixtures import generate_rivals, generated_fixture, own_fixture
from horsegame.engine.race.riding import check_orders, ride_round
from horsegame.engine.skirmish.dungeons import generate_dungeon
from horsegame.engine.skirmish.expeditions import plans_in
from horsegame.engine.skirmish.hands import combat_in, generate_hand, kit_prices
from horsegame.engine.skirmish.troops import equipped
from horsegame.engine.stable.generation import generate
from horsegame.engine.view import View
from horsegame.engine.views.report import Line, narrated
from horsegame.engine.week import RunEnded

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


class QuickRace:
    def __init__(self, course: Course | None, rules: Rules, seed: str, species: str = "") -> None:
        self.rules, self._dice_for = rules, partial(KeyedDice, seed, 0)
        dice = Dice(f"{seed}|quick")
        fixture = quick_fixture(course, rules, dice)
        horse = generate("quick", species or rules.market.usual, rules, dice, exceptional=True)
        gear = tuple(name for name in LOANED_GEAR if name in rules.racing.moves)
        racer = Racer(
            horse.name, horse.colour, horse.legs, horse.species, PLAYER, "smart", gear=gear
        )
        self.race = Race(fixture, (evolve(racer, knacks=loaned_knacks(rules)),))

    def ride(self, orders: dict[int, Order]) -> Race:
        check_orders(self.race, orders, self.rules)
        run = ride_round(self.race, orders, self.rules, self._dice_for)
        self.race = evolve(self.race, rounds=(*self.race.rounds, run))
        return self.race


def dungeon_called(name: str, rules: Rules) -> Dungeon | None:
    return None if slug(name) == "generated" else load_map(name, combat_in(rules))


def loaned_hands(rules: Rules, dice: Dice) -> dict[str, Fighter]:
    combat, hands = combat_in(rules), dict[str, Fighter]()
    if not rules.hands:
        raise Refusal("no-such-rule", f"The {rules.name} rules have no hands to send.")
    for n, kit in enumerate(LOANED_KIT):
        taken = [hand.name for hand in hands.values()]
        hand = generate_hand(f"hand/{n}", taken, rules.hands, combat, dice)
        for item in (item for item in kit if item in kit_prices(combat)):
            hand = equipped(hand, item, combat)
        hands[hand.id] = hand
    return hands


class Outing:
    """One expedition, played by the campaign's own commands. With no dungeon, a generated one."""

    def __init__(self, dungeon: Dungeon | None, rules: Rules, seed: str) -> None:
        rules = with_lent_tables(rules)
        plans, combat, dice = plans_in(rules), combat_in(rules), Dice(f"{seed}|outing")
        hands = loaned_hands(rules, dice)
        trip = Expedition(dungeon or generate_dungeon(plans, combat, dice), tuple(hands))
        self._state = State(seed, last_turn=1, turn=1, stalls=1, hands=hands, expedition=trip)
        self.view = View(self._state, rules)

    def do(self, command: Command) -> list[Line]:
        before, context = self._state, CommandContext(self._state, self.view.rules)
        events = game.decide(context, command)
        self._state, self.view = context.state, View(context.state, context.rules)
        story = (event for event in events if not isinstance(event, RunEnded))
        return list(narrated(story, before, context.rules))


Playable = Campaign | Outing
