"""After the line: purses, sore feelings, and who goes home with whose horse."""

from horsegame.engine.commands import Events, Table
from horsegame.engine.events import Event, HorsePayment, Payment, Telling, tagged
from horsegame.engine.horse import Horse, Legs
from horsegame.engine.perks.bonus import bonuses, scaled
from horsegame.engine.race.record import Out, Race
from horsegame.engine.race.rules import Challenge
from horsegame.engine.records import changed, record
from horsegame.engine.rules import Rules
from horsegame.engine.skirmish.cards import read_card
from horsegame.engine.skirmish.record import DECK, Hit
from horsegame.engine.stable.generation import generate
from horsegame.engine.stable.prices import dearest
from horsegame.engine.stable.quirks import earn_quirk
from horsegame.engine.stable.roster import HorseLeft
from horsegame.engine.stable.spirit import lose_spirit
from horsegame.engine.state import State
from horsegame.engine.words import ON_A_HORSE, ordinal, spaced
from horsegame.engine.world.rivals import remember_race


def race_in(state: State) -> Race:
    if state.race is None:
        raise LookupError("no race has been started")
    return state.race


@tagged("race-finished")
@record
class RaceFinished(Event):
    """One mount's result."""

    horse: str
    place: int | Out
    exhaustion: int = 0
    renown: int = 0

    def apply(self, state: State) -> State:
        horse = changed(state.horses[self.horse], exhaustion=self.exhaustion)
        if self.place == 1:
            fixture = race_in(state).fixture
            titles = tuple(sorted({*horse.titles, fixture.id}))
            horse = changed(horse, races_won=horse.races_won + 1, titles=titles)
            state = changed(
                state,
                races_won=state.races_won + 1,
                challenges_won=state.challenges_won + fixture.stakes,
                renown=state.renown + self.renown,
            )
        return state.housing(horse)

    def tell(self, state: State, rules: Rules) -> Telling:
        race = race_in(state)
        name = race.course.name
        if self.place == 1:
            news = 60 + 2 * self.renown
            return Telling(f"won {name}", self.horse, tone="good", news=news, form="1", trophy=name)
        if isinstance(self.place, int):
            text = f"came {ordinal(self.place)} in {name}"
            return Telling(text, self.horse, news=22, form=str(self.place))
        return Telling(
            f"was {spaced(self.place)} in {name}", self.horse, tone="bad", news=35, form="P"
        )


@tagged("horse-injured")
@record
class HorseInjured(Event):
    horse: str
    hit: Hit

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        return state.housing(changed(horse, scars=horse.scars + (self.hit.place,) * self.hit.scar))

    def tell(self, state: State, rules: Rules) -> Telling:
        where = ON_A_HORSE.get(self.hit.place, self.hit.place)
        text = f"will carry a scar on its {where}" if self.hit.scar else "will heal without a mark"
        return Telling(text, self.horse, f"card: {self.hit.face}")


@tagged("purse-won")
@record
class PurseWon(HorsePayment):
    account = "racing"

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling(f"took a purse at {race_in(state).course.name}", self.horse, tone="good")


@tagged("guard-alerted")
@record
class GuardAlerted(Event):
    def apply(self, state: State) -> State:
        return changed(state, wanted=True)

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling("The town guard saw that shortcut, and will be at the dealer's", tone="bad")


@tagged("spoils-offered")
@record
class SpoilsOffered(Event):
    """The losers' mounts; none, once the choice has been made."""

    horses: tuple[Horse, ...]

    def apply(self, state: State) -> State:
        return changed(state, spoils=self.horses)


@tagged("spoils-sold")
@record
class SpoilsSold(Payment):
    account = "dealing"
    name: str

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling(f"Sold {self.name} at the lakeside", tone="good")


def settle(table: Table, race: Race) -> Events:
    rules, fixture = table.rules, race.fixture
    for number, racer in enumerate(race.entrants, 1):
        standing, place = race.latest.standings[number - 1], race.place_of(number)
        perks = bonuses(table.state, rules, table.state.horses[racer.horse], fixture)
        kept = standing.exhaustion // 2 if rules.racing.keeps_exhaustion else 0
        kept = min(standing.exhaustion, max(0, kept - perks["recovery"]))
        renown = fixture.renown if place == 1 else 0
        yield RaceFinished(racer.horse, place or standing.out or "pulled-up", kept, renown)
        if standing.out == "pulled-up" and (combat := rules.combat) and combat.pulled_up_by:
            dice, weapon = table.dice("injury", racer.horse), combat.weapons[combat.pulled_up_by]
            yield HorseInjured(racer.horse, read_card(dice.pick(DECK), weapon, None, combat, dice))
            yield from earn_quirk(table, racer.horse, "injury", dice)
        else:
            yield from earn_quirk(table, racer.horse, "race", table.dice("race-quirk", racer.horse))
        if place and place <= len(fixture.purse):
            yield PurseWon(scaled(fixture.purse[place - 1], perks["purse"]), racer.horse)
        elif rules.meetings and not fixture.stakes:
            loss = rules.meetings.spirit_loss
            roll = table.dice("also-ran", racer.horse).roll(loss)
            yield from lose_spirit(table, racer.horse, roll, roll, loss.sides)
    yield from remember_race(table, race)
    if fixture.stakes and rules.challenge:
        yield from _settle_stakes(table, race, rules.challenge)


def _settle_stakes(table: Table, race: Race, challenge: Challenge) -> Events:
    rules, ours = table.rules, range(1, len(race.entrants) + 1)
    beats = (beat for run in race.rounds for beat in run.beats)
    if any(beat.kind == "shortcut" and beat.who in ours for beat in beats):
        yield GuardAlerted()
    if not any(race.place_of(number) == 1 for number in ours):
        horses = [table.state.horses[racer.horse] for racer in race.entrants]
        yield HorseLeft(dearest(horses, rules).id, "forfeit")
        return
    prizes = []
    for slot, rival in enumerate(rules.courses[challenge.course].rivals, 1):
        key = f"lake/{table.state.turn}/{slot}"
        horse = generate(key, rival.species, rules, table.dice("mount", key))
        ridden = next(racer for racer in race.fixture.rivals if racer.name == rival.name)
        legs = Legs(rival.movement, rival.dexterity, rival.constitution, ridden.legs.hit_points)
        name = rival.mount or horse.name
        prizes.append(changed(horse, name=name, colour=ridden.colour, legs=legs, revealed=True))
    yield SpoilsOffered(tuple(prizes))
