"""A year against a family, set out by hand, under rules whose numbers never change.

stable = a_year(a_learner(cards="lemon, 9 moxie"), week=8, family="nuns", meets=[POLO])
stable.when(Assign({"dobbin": Job("compete", "polo")}), sport=[1])
stable = at_leg(3, a_flier(), won=(True, False))
campaign = saved(stable)
"""

from attrs import evolve

from horsegame import Assign, Campaign, Decide, Job, Ride
from horsegame.content.rulesets import load_rules
from horsegame.engine import game
from horsegame.engine.championship.contract_offers import ContractSigned
from horsegame.engine.championship.contract_terms import count_of
from horsegame.engine.championship.legs import LegSettled
from horsegame.engine.championship.strap import BrassHung
from horsegame.engine.drafting import DraftDealt
from horsegame.engine.founding import PurseOpened, RunBegan
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.horse import ATTRIBUTES, OwnCard
from horsegame.engine.model.mechanic import mechanics_in
from horsegame.engine.model.rules.strides import DECK_SIZE, Stride
from horsegame.engine.model.state import Meet, State
from horsegame.engine.skirmish.hands import HandHired, generate_hand
from horsegame.engine.stable.card import CardPosted
from horsegame.engine.stable.decks import card_of
from horsegame.engine.stable.roster import HorseJoined
from horsegame.engine.week import WeekOpened, open_week
from horsegame.engine.world.changes import Windfall
from horsegame.engine.world.league import open_year
from horsegame.store import codec
from horsegame.store.folder import Folder
from horsegame.store.log import Branch, Row, SaveSettings, Step
from horsegame.store.new_file import create
from tests.support.rulesets import HOUSE_RULES
from tests.support.stables import a_horse, given

YEAR_FILE = HOUSE_RULES / "year.toml"
LENIENT = HOUSE_RULES / "lenient.toml"
"""For `Campaign.create(rules=LENIENT)`: a whole year that taking every suggestion should win."""

_WRITTEN = load_rules(YEAR_FILE)
YEAR = evolve(
    _WRITTEN, sports={key: evolve(sport, perks=()) for key, sport in _WRITTEN.sports.items()}
)
"""year.toml, with no twist to any sport: a meet needs the attribute and its grade's modifier."""

POLO = Meet("polo", "county", ("tuck-in", "last-chukka"))
DIVE = Meet("high-dive-and-swimming", "grand", ("deep-breath", "bombshell"))
HORSEBALL = Meet("horseball", "village")


def changed(rules=YEAR, **sections):
    """The rules with other fields in some sections, as in `changed(match={"entries": 2})`."""
    for name, fields in sections.items():
        if isinstance(fields, dict) and not isinstance(getattr(rules, name), dict):
            fields = evolve(getattr(rules, name), **fields)
        rules = evolve(rules, **{name: fields})
    return rules


def with_family(key, rules=YEAR, **fields):
    """The rules with other fields for one family, as in `with_family("nuns", pace=3)`."""
    return evolve(rules, families=rules.families | {key: evolve(rules.families[key], **fields)})


def a_deck(written="", rest="7 moxie"):
    """These cards, with ids from 1, and as many of the `rest` as make twelve.

    A card is a move (`lemon`), a number of Moxie (`3`), or written in full (`9 gumption tuck-in`).
    """
    cards = [_card(each.strip()) for each in written.split(",") if each.strip()]
    return tuple(map(OwnCard, cards + [_card(rest)] * (DECK_SIZE - len(cards))))


def _card(written):
    if written in YEAR.strides.moves:
        return card_of(written, YEAR)
    number, *words = written.split()
    if not words or words[0] not in ATTRIBUTES:
        words.insert(0, "moxie")
    return Stride.parse(" ".join([number, *words]))


def a_learner(id="dobbin", cards="", rest="7 moxie", **changes):
    """A horse with 10 in everything, that owns the cards of `a_deck` and is not due to evolve."""
    return a_horse(id, **{"cards": a_deck(cards, rest), "revealed": True, "joined": 1, **changes})


def a_flier(id="flier", family="bronzewind", **changes):
    """A horse that wins its race or its contest against that family, with hardly a doubt."""
    best = "1 moxie bolt" if family == "nuns" else "12 razzledazzle bolt"
    gifts = dict.fromkeys((*ATTRIBUTES, "spirit", "max_spirit"), 30)
    horse = a_learner(id, rest=best, **gifts | changes)
    return evolve(horse, legs=evolve(horse.legs, constitution=30, dexterity=30))


def a_plodder(id="plodder", family="bronzewind", **changes):
    """A horse that loses either."""
    worst = "12 moxie" if family == "nuns" else "1 moxie"
    return a_learner(id, rest=worst, **dict.fromkeys(ATTRIBUTES, 1) | changes)


class Year(given):
    """A stable that was reached by events alone. It keeps them, so that it can be `saved`."""

    def __init__(self, rules):
        self.state, self.rules = State(), rules
        self.events, self.log = [], []

    def when(self, command, **rolls):
        super().when(command, **rolls)
        self.log.append(self.events)
        return self

    def after(self, *events):
        """Let these events happen, with nothing following from them."""
        self.state = game.replay(self.state, events)
        self.log.append(list(events))
        return self

    def signed(self, demand, target, due=None, reward=100):
        """Sign with the patron who makes that demand. It is due as the season ends."""
        patrons = self.rules.contracts.patrons
        patron = next(key for key in patrons if patrons[key].demand == demand)
        due = due or self.state.turn + -self.state.turn % self.rules.year.weeks_a_season
        start = 0 if demand == "instalment" else count_of(demand, self.state)
        return self.after(ContractSigned(Contract(patron, demand, target, due, reward, start)))

    def unasked(self):
        """Put away any draft that is waiting or owed."""
        return self.after(DraftDealt()) if self.state.draft or self.state.owed else self

    def races(self, horse, race=None):
        """Enter a horse for a race, by default this week's first, and auto-ride to the line."""
        self.when(Assign({horse: Job("race", race or self.state.fixtures[0].id)}))
        while self.state.phase == "racing":
            self.when(Ride())
        return self

    def takes_the_leg(self, horse):
        """See this week's race or contest through with this horse, as the head lad would."""
        if self.match.leg_in(self.state.turn).kind == "race":
            return self.races(horse)
        sport = self.rules.families[self.match.family].sport
        self.when(Assign({horse: Job("contest", sport)}))
        while self.match.under_way:
            self.when(Decide(self.state.draft.hand(self.state, self.rules).advised))
        return self

    @property
    def match(self):
        return self.state.championship.match

    def happened(self, kind):
        """The last command's events of that class."""
        return [event for event in self.events if isinstance(event, kind)]


def a_year(
    *horses,
    week=2,
    family="bronzewind",
    meets=None,
    next_meets=None,
    won=(),
    balance=1000,
    stalls=None,
    hands=0,
    brasses=(),
    rules=YEAR,
    timed=True,
    background="",
    seed="test",
    asked=False,
):
    """A stable in the first year, as that week has just opened, with no contract signed.

    `meets` and `next_meets` are the cards of this week and the next, in place of the seed's.
    `won` is how the legs so far went. The week's drafts are put away, unless it is to be `asked`.
    """
    horses = horses or (a_learner(),)
    context = CommandContext(State(), rules)
    mechanics = mechanics_in(rules)

    def founding():
        last_turn = rules.start.turns if timed else None
        difficulty = next(iter(rules.difficulties), "")
        yield RunBegan(seed, stalls or len(horses), last_turn, background, difficulty, family)
        for mechanic in mechanics:
            yield from mechanic.begin(context)
        yield PurseOpened(balance, 1)
        for horse in horses:
            yield HorseJoined(horse, "founder")
        for brass in brasses:
            yield BrassHung(brass)

    def idle_week(turn):
        yield WeekOpened(turn)
        yield from open_year(context)
        for mechanic in mechanics:
            yield from mechanic.announce(context)
        for number, leg in enumerate(match.legs[: len(won)] if match else (), 1):
            if leg.week == turn:
                yield LegSettled(0, number, won[number - 1])

    def this_week():
        if meets is not None:
            yield CardPosted(())  # Last week's, which opening this one takes down.
            yield CardPosted(tuple(meets))
            if next_meets is not None:
                yield CardPosted(tuple(next_meets))
        yield from open_week(context)
        for slot in range(1, hands + 1):
            key = f"hand/0/{slot}"
            taken = [hand.name for hand in context.state.hands.values()]
            dice = context.dice("hand", key)
            yield HandHired(0, generate_hand(key, taken, rules.hands, rules.combat, dice))
        if bills := balance - context.state.balance:
            yield Windfall(bills, "An aunt paid the bills")

    stable = Year(rules).after(*context.play(founding()))
    match = stable.match
    for turn in range(1, week):
        stable.after(*context.play(idle_week(turn)))
    stable.after(*context.play(this_week()))
    return stable if asked else stable.unasked()


def at_leg(number, *horses, won=None, rules=YEAR, **more):
    """A stable in the week of that leg. Unless told, it won the first leg and lost the second.

    The Bronzewinds, Fopps and Hallooes race and then hold a contest. The Nuns and Mudges do it the
    other way round. The Grimsdykes fight and then race.
    """
    won = (True, False)[: number - 1] if won is None else won
    return a_year(*horses, week=rules.start.turns - 3 + number, won=won, rules=rules, **more)


def saved(stable, name="Year", ironman=False):
    """Write a stable from `a_year`, and all that it has done since, as a campaign. Open it."""
    settings = SaveSettings.new(stable.rules, ironman)
    steps, state, parent_hash = [], State(), settings.hash
    for number, events in enumerate(stable.log, 1):
        text = codec.encode(events)
        row = Row(number, number - 1 or None, 1, codec.chained(parent_hash, text), text)
        steps.append(Step(row, events, state, game.replay(state, events)))
        state, parent_hash = steps[-1].after, row.hash
    assert state == stable.state, "its state was changed by hand, and not by events"
    create(Folder(None).new_path(name), settings, steps, [Branch("main", len(steps))], "main")
    return Campaign.open(name)
