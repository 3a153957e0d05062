"""Competing at a meet, and its exact odds."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice, chance_under
from horsegame.engine.model.events import Event, HorsePayment, Narration
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.rules.stable import Grade
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State
from horsegame.engine.model.words import rolled
from horsegame.engine.perks.bonus import bonuses_at, causes, scaled
from horsegame.engine.stable.card import meet_called, meets_on
from horsegame.engine.stable.quirks import earn_quirk
from horsegame.engine.stable.spirit import lose_spirit
from horsegame.engine.stable.stat_changes import HorseChanged, cheer

OPEN = Grade(meets=0, modifier=0, prize=1, renown=0)
D20 = range(1, 21)


@frozen
class MeetWon(HorsePayment):
    account = "prizes"
    sport: str
    roll: int
    need: int
    renown: int = 0
    first_roll: int = 0
    """The roll that had lost, if this was a second chance."""

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        horse = evolve(
            horse,
            profit=horse.profit + self.amount,
            meets=horse.meets + 1,
            meets_won=horse.meets_won + 1,
            streak=max(0, horse.streak) + 1,
            worked=state.turn,
            fame=horse.fame + self.renown,
        )
        state = self._paid(state, {**state.horses, horse.id: horse})
        return evolve(state, renown=state.renown + self.renown)

    def narrate(self, state: State, rules: Rules) -> Narration:
        name = rules.sports[self.sport].name
        text = f"won at {name}"
        dice = rolled(self.roll, self.need)
        if self.first_roll:
            text += ", on a second chance"
            dice = f"missed on {self.first_roll}, {dice}"
        return Narration(
            text,
            self.horse,
            dice,
            "good",
            news=10 + min(45, self.amount // 10),
            form="W",
            trophy=self._trophy(state, rules),
        )

    def _trophy(self, state: State, rules: Rules) -> str:
        """The name of the meet's trophy, if its grade has one."""
        if not rules.card:
            return ""
        for meet in meets_on(state, rules):
            if meet.sport == self.sport and rules.card.grades[meet.grade].trophy:
                return f"{meet.grade.title()} {rules.sports[self.sport].name}"
        return ""


@frozen
class MeetLost(Event):
    horse: str
    sport: str
    roll: int
    need: int

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        streak = min(0, horse.streak) - 1
        return state.housing(evolve(horse, meets=horse.meets + 1, streak=streak, worked=state.turn))

    def narrate(self, state: State, rules: Rules) -> Narration:
        text = f"lost at {rules.sports[self.sport].name}"
        dice = rolled(self.roll, self.need)
        return Narration(text, self.horse, dice, "bad", news=4, form="L")


@frozen
class HorseConsoled(HorsePayment):
    account = "prizes"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("had a hat passed round for it", self.horse, tone="good")


@frozen
class Terms:
    """What one horse faces at one meet, with every perk counted."""

    attribute: int
    need: int
    prize: int
    """For each pip of a winning roll."""
    renown: int = 0
    loss: int = 0
    strain: int = 0
    consolation: int = 0
    second_chance: int = 0
    lesson: int = 0
    jackpot: int = 0

    def prize_for(self, roll: int) -> int:
        return self.prize * (20 if roll <= self.jackpot else roll)


def terms_at(meets: Sequence[Meet], horse: Horse, state: State, rules: Rules) -> list[Terms]:
    """What one horse faces at each of some meets."""
    terms = []
    for meet, perks in zip(meets, bonuses_at(meets, state, rules, horse), strict=True):
        grade = grade_of(meet, rules)
        attribute = horse[rules.sports[meet.sport].attribute]
        terms.append(
            Terms(
                attribute=attribute,
                need=attribute + grade.modifier + perks["need"],
                prize=scaled(grade.prize, perks["prize"]),
                renown=max(0, grade.renown + perks["renown"]),
                loss=perks["loss"],
                strain=perks["strain"],
                consolation=max(0, perks["consolation"]),
                second_chance=perks["second-chance"],
                lesson=perks["lesson"],
                jackpot=perks["jackpot"],
            )
        )
    return terms


def parts_of_need(horse: Horse, meet: Meet, state: State, rules: Rules) -> list[tuple[str, int]]:
    """The named parts that add up to the `need` of `terms_at`. The attribute comes first."""
    attribute = rules.sports[meet.sport].attribute
    parts = [(attribute.title(), horse[attribute])]
    if modifier := grade_of(meet, rules).modifier:
        parts.append((f"{meet.grade} meet", modifier))
    return [*parts, *causes("need", state, rules, horse, meet).items()]


def terms_for(horse: Horse, meet: Meet, state: State, rules: Rules) -> Terms:
    """What one horse faces at one meet."""
    return terms_at([meet], horse, state, rules)[0]


def terms_of(result: MeetWon | MeetLost, entered: State, rules: Rules) -> Terms:
    """The terms on which a meet was won or lost, given the stable as it was entered."""
    meet = meet_called(result.sport, entered, rules)
    return terms_for(entered.horses[result.horse], meet, entered, rules)


@frozen
class Attempt:
    """The rolls of one entry, and what came of them."""

    roll: int
    need: int
    prize: int = 0
    second_roll: int = 0
    spirit_loss: int = 0
    first_roll: int = 0

    @property
    def won(self) -> bool:
        return self.roll <= self.need


def attempt(terms: Terms, rules: Rules, dice: Dice) -> Attempt:
    """Roll the need or under to win; a loss costs spirit."""
    roll = dice.d(20)
    if roll <= terms.need:
        return Attempt(roll, terms.need, terms.prize_for(roll))
    if terms.second_chance > 0 and (again := dice.d(20)) <= terms.second_chance:
        return Attempt(again, terms.second_chance, terms.prize_for(again), first_roll=roll)
    second = dice.d(20)
    return Attempt(roll, terms.need, 0, second, spirit_loss(terms, second, rules))


def try_for(attribute: int, grade: Grade, rules: Rules, dice: Dice) -> Attempt:
    """Roll an entry that has no twist and no quirk."""
    return attempt(Terms(attribute, attribute + grade.modifier, grade.prize), rules, dice)


def compete(context: CommandContext, key: str, sport: str, terms: Terms) -> Events:
    """Roll one horse's meet, and give it the prize or the loss of spirit."""
    dice = context.dice("sport", f"{key}/{sport}")
    entry = attempt(terms, context.rules, dice)
    if entry.won:
        yield MeetWon(
            entry.prize, key, sport, entry.roll, entry.need, terms.renown, entry.first_roll
        )
        yield from cheer(key, -terms.strain, context.state)
        if terms.lesson:
            yield HorseChanged(key, "evolves", -terms.lesson)
    else:
        yield MeetLost(key, sport, entry.roll, entry.need)
        if terms.consolation:
            yield HorseConsoled(terms.consolation, key)
        yield from lose_spirit(context, key, entry.spirit_loss, entry.second_roll, 20)
    yield from earn_quirk(context, key, "win" if entry.won else "loss", dice)


def spirit_loss(terms: Terms, roll: int, rules: Rules) -> int:
    """The spirit that a defeat costs, which grows with the roll's distance from the attribute."""
    return max(0, ceil(abs(terms.attribute - roll) / rules.spirit.loss_divisor) + terms.loss)


def grade_of(meet: Meet, rules: Rules) -> Grade:
    return rules.card.grades[meet.grade] if rules.card and meet.grade else OPEN


@frozen
class Prospect:
    """The exact odds of one entry."""

    win: float
    prize: float
    spirit_loss: float
    slump: float
    retirement: float


@lru_cache(maxsize=4096)
def _cost_of_losing(
    attribute: int, loss: int, spirit: int, rules: Rules
) -> tuple[float, float, float]:
    """The spirit that a defeat costs on average, and its chances of a slump and of retirement."""
    terms = Terms(attribute, 0, 0, loss=loss)
    losses = [spirit_loss(terms, roll, rules) for roll in D20]
    breaking = [each for each in losses if 0 < spirit <= each]
    slump = len(breaking) / 20
    table = rules.spirit.table
    return sum(losses) / 20, slump, slump * table.count("pasture") / len(table)


@lru_cache(maxsize=1024)
def _odds_of(need: int, second_chance: int, jackpot: int) -> tuple[float, float]:
    """The chance of losing, and the mean of the winning roll with a loss as nothing."""
    missed = 1 - chance_under(need)
    pips = _pips(need, jackpot) + missed * _pips(second_chance, jackpot)
    return missed * (1 - chance_under(second_chance)), pips


def _pips(need: int, jackpot: int) -> float:
    return sum(20 if roll <= jackpot else roll for roll in D20 if roll <= need) / 20


def prospect_of(terms: Terms, spirit: int, spared: bool, rules: Rules) -> Prospect:
    """The exact odds for a horse with so much spirit. One that is `spared` cannot retire."""
    lose, pips = _odds_of(terms.need, terms.second_chance, terms.jackpot)
    cost, slump, retirement = _cost_of_losing(terms.attribute, terms.loss, spirit, rules)
    strain = min(terms.strain, max(0, spirit - 1))
    return Prospect(
        win=1 - lose,
        prize=pips * terms.prize + lose * terms.consolation,
        spirit_loss=lose * cost + (1 - lose) * strain,
        slump=lose * slump,
        retirement=0.0 if spared else lose * retirement,
    )
