"""After the line: purses, sore feelings, and who goes home with whose horse."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, HorsePayment, Narration, Payment
from horsegame.engine.model.horse import Horse, Legs
from horsegame.engine.model.race import Out, Race
from horsegame.engine.model.rules.race import Challenge
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import DECK, Hit
from horsegame.engine.model.state import State
from horsegame.engine.model.words import ON_A_HORSE, ordinal, spaced
from horsegame.engine.perks.bonus import bonuses, scaled
from horsegame.engine.skirmish.cards import read_card
from horsegame.engine.stable.decks import strides_in
from horsegame.engine.stable.generation import generate
from horsegame.engine.stable.prices import dearest
from horsegame.engine.stable.quirks import earn_quirk
from horsegame.engine.stable.roster import HorseLeft
from horsegame.engine.stable.spirit import lose_spirit
from horsegame.engine.stable.stat_changes import cheer
from horsegame.engine.world.rivals import remember_race


def race_in(state: State) -> Race:
    """The race being run, or else the latest one, where there must be one."""
    if state.race is None:
        raise LookupError("no race has been started")
    return state.race


@frozen
class RaceFinished(Event):
    """One mount's result."""

    horse: str
    place: int | Out
    exhaustion: int = 0
    renown: int = 0

    def apply(self, state: State) -> State:
        horse = evolve(state.horses[self.horse], exhaustion=self.exhaustion)
        if self.place == 1:
            fixture = race_in(state).fixture
            titles = tuple(sorted({*horse.titles, fixture.id}))
            horse = evolve(horse, races_won=horse.races_won + 1, titles=titles)
            state = evolve(state, races_won=state.races_won + 1, renown=state.renown + self.renown)
            if fixture.stakes:
                state = evolve(state, challenges_won=state.challenges_won + 1)
        return state.housing(horse)

    def narrate(self, state: State, rules: Rules) -> Narration:
        race = race_in(state)
        name = race.course.name
        if self.place == 1:
            news = 60 + 2 * self.renown
            return Narration(
                f"won {name}", self.horse, tone="good", news=news, form="1", trophy=name
            )
        if isinstance(self.place, int):
            text = f"came {ordinal(self.place)} in {name}"
            return Narration(text, self.horse, news=22, form=str(self.place))
        return Narration(
            f"was {spaced(self.place)} in {name}", self.horse, tone="bad", news=35, form="P"
        )


@frozen
class SurgesPaid(Event):
    horse: str
    spirit: int
    """What it has left."""

    def apply(self, state: State) -> State:
        return state.housing(evolve(state.horses[self.horse], spirit=self.spirit))

    def narrate(self, state: State, rules: Rules) -> Narration:
        spent = state.horses[self.horse].spirit - self.spirit
        return Narration(f"spent {spent} spirit on surges ({self.spirit} left)", self.horse)


@frozen
class HorseInjured(Event):
    horse: str
    hit: Hit

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        if not self.hit.scar:
            return state
        return state.housing(evolve(horse, scars=(*horse.scars, self.hit.place)))

    def narrate(self, state: State, rules: Rules) -> Narration:
        where = ON_A_HORSE.get(self.hit.place, self.hit.place)
        text = f"will carry a scar on its {where}" if self.hit.scar else "will heal without a mark"
        return Narration(text, self.horse, f"card: {self.hit.face}")


@frozen
class PurseWon(HorsePayment):
    account = "racing"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"took a purse at {race_in(state).course.name}", self.horse, tone="good")


@frozen
class GuardAlerted(Event):
    def apply(self, state: State) -> State:
        return evolve(state, wanted=True)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(
            "The town guard saw that shortcut, and will be at the dealer's", tone="bad"
        )


@frozen
class SpoilsOffered(Event):
    """The losers' mounts; none, once the choice has been made."""

    horses: tuple[Horse, ...]

    def apply(self, state: State) -> State:
        return evolve(state, spoils=self.horses)


@frozen
class SpoilsSold(Payment):
    account = "dealing"
    name: str

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"Sold {self.name} at the lakeside", tone="good")


def settle(context: CommandContext, race: Race) -> Events:
    """Give each of the stable's mounts its result, and its purse or its loss of spirit."""
    rules = context.rules
    fixture = race.fixture
    for number, racer in enumerate(race.entrants, 1):
        standing = race.latest.standings[number - 1]
        place = race.place_of(number)
        perks = bonuses(context.state, rules, context.state.horses[racer.horse], fixture)
        kept = standing.exhaustion // 2 if rules.racing.keeps_exhaustion else 0
        kept = min(standing.exhaustion, max(0, kept - perks["recovery"]))
        renown = fixture.renown if place == 1 else 0
        if spent := sum(racer.knacks.surge_costs[: race.surges_of(number)]):
            yield SurgesPaid(racer.horse, max(1, context.state.horses[racer.horse].spirit - spent))
        if race.with_cards:  # Digs and blows cost spirit. A move may repay them, but no more.
            lent = racer.digs * strides_in(rules).dig_cost
            lost = max(0, racer.legs.hit_points - lent - standing.hit_points)
            yield from cheer(racer.horse, -lost, context.state)
        yield RaceFinished(racer.horse, place or standing.out or "pulled-up", kept, renown)
        if standing.out == "pulled-up" and (combat := rules.combat) and combat.pulled_up_by:
            dice = context.dice("injury", racer.horse)
            weapon = combat.weapons[combat.pulled_up_by]
            yield HorseInjured(racer.horse, read_card(dice.pick(DECK), weapon, None, combat, dice))
            yield from earn_quirk(context, racer.horse, "injury", dice)
        else:
            dice = context.dice("race-quirk", racer.horse)
            yield from earn_quirk(context, racer.horse, "race", dice)
        if place and place <= len(fixture.purse):
            yield PurseWon(scaled(fixture.purse[place - 1], perks["purse"]), racer.horse)
        elif rules.meetings and not fixture.stakes:
            loss = rules.meetings.spirit_loss
            roll = context.dice("also-ran", racer.horse).roll(loss)
            yield from lose_spirit(context, racer.horse, roll, roll, loss.sides)
    yield from remember_race(context, race)
    if fixture.stakes and rules.challenge:
        yield from _settle_stakes(context, race, rules.challenge)


def _settle_stakes(context: CommandContext, race: Race, challenge: Challenge) -> Events:
    """Forfeit the dearest entrant after a lost challenge, or offer the losers' mounts."""
    rules = context.rules
    ours = range(1, len(race.entrants) + 1)
    beats = (beat for run in race.rounds for beat in run.beats)
    if any(beat.kind == "shortcut" and beat.who in ours for beat in beats):
        yield GuardAlerted()
    if not any(race.place_of(number) == 1 for number in ours):
        horses = [context.state.horses[racer.horse] for racer in race.entrants]
        yield HorseLeft(dearest(horses, rules).id, "forfeit")
        return
    prizes = []
    for slot, rival in enumerate(rules.courses[challenge.course].rivals, 1):
        key = f"lake/{context.state.turn}/{slot}"
        horse = generate(key, rival.species, rules, context.dice("mount", key))
        ridden = next(racer for racer in race.fixture.rivals if racer.name == rival.name)
        legs = Legs(rival.movement, rival.dexterity, rival.constitution, ridden.legs.hit_points)
        name = rival.mount or horse.name
        prizes.append(evolve(horse, name=name, colour=ridden.colour, legs=legs, revealed=True))
    yield SpoilsOffered(tuple(prizes))
