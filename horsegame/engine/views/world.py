"""The league, the builders' plans and a question, as a player reads them."""

from attrs import frozen

from horsegame.engine.deciding import Decide
from horsegame.engine.game import why_not
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.drafts import Draft, Hand
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.rules.stable import Building
from horsegame.engine.model.rules.world import Change, Choice
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted, stat_name
from horsegame.engine.model.world import RivalStable
from horsegame.engine.race.cards.field import Card
from horsegame.engine.stable.decks import RARE, strides_in
from horsegame.engine.stable.estate import Erect, is_planned, next_price, why_not_yet
from horsegame.engine.stable.prices import offer_for
from horsegame.engine.stable.quirks import has_room_for
from horsegame.engine.views.known import Known
from horsegame.engine.views.mounts import Mount, mount_of, nicknames_in
from horsegame.engine.world.changes import coins_in, stat_change
from horsegame.engine.world.happenings import chance_of, dilemma_in, worded
from horsegame.engine.world.league import standings

PLAINLY = {
    "renown": "{by:+} renown",
    "spirit": "{by:+} spirit",
    "morale": "{by:+} spirit all round",
    "cure": "no quirk to lose",
    "scar": "a scar",
    "reveal": "you learn how it runs",
    "away": "no work from it this week",
    "gift": "a new {of}, with a stall",
    "hand": "a new stable hand",
    "points": "{by:+} to their league points",
    "pardon": "a strike is rubbed out",
    "later": "you will hear more of this",
    "improve": "one of its cards is improved by {by}",
    "deck": "a fine old deck, in place of its own",
    "setback": "their champion's best card, often a move, is {by} worse",
    "steal": "the family's champion loses its best move, which you may learn",
}


@frozen
class LeagueRow:
    id: str
    """Empty for the player's own stable."""
    name: str
    points: int
    rival: RivalStable | None


def league_table(state: State, rules: Rules) -> list[LeagueRow]:
    rows = []
    for key, points in standings(state):
        name = rules.rivals[key].name if key else "Your stable"
        rows.append(LeagueRow(key, name, points, state.rivals.get(key)))
    return rows


@frozen
class Site:
    id: str
    plans: Building
    stages: int
    """How many have been built."""
    price: int
    waiting: bool
    """Too early in the run, or too low in the leagues."""
    closed: str | None


def sites_in(state: State, rules: Rules) -> list[Site]:
    """Each building on the builders' list, with its price and whether it can be put up."""
    sites = []
    for name, plans in rules.buildings.items():
        if not is_planned(name, state, rules):
            continue
        stages = state.buildings.count(name)
        price = next_price(name, state, rules)
        waiting = stages < plans.stages and bool(why_not_yet(name, state, rules))
        sites.append(Site(name, plans, stages, price, waiting, why_not(state, Erect(name), rules)))
    return sites


@frozen
class Option:
    label: str
    chance: float
    then: str
    otherwise: str
    closed: str | None
    choice: Choice
    cost: int = 0
    """The most that it can take in coins."""
    card: Card | None = None
    """The card that it would teach, or what it would make of one in the deck."""
    contract: Contract | None = None
    """The contract that it would sign."""
    gift: Mount | None = None
    """The mount that it could bring."""


@frozen
class Question:
    id: str
    title: str
    text: str
    mount: Mount | None
    rival: str
    options: tuple[Option, ...]
    draft: Draft | None = None
    hand: Hand | None = None
    """Both are given if it is a draft, and neither if it is a happening."""

    @property
    def advised(self) -> int:
        """The head lad's answer to a draft, and otherwise the first that is open."""
        if self.hand and not self.options[self.hand.advised].closed:
            return self.hand.advised
        return next(number for number, option in enumerate(self.options) if not option.closed)


def question_in(known: Known) -> Question:
    """The draft that is waiting for an answer, or else the happening."""
    state = known.state
    if state.draft:
        return _draft_question(state.draft, state, known.rules)
    return _happening_question(known)


def _draft_question(draft: Draft, state: State, rules: Rules) -> Question:
    hand = draft.hand(state, rules)
    options = tuple(
        Option(
            label=card.label,
            chance=1.0,
            then=card.text,
            otherwise="",
            closed=why_not(state, Decide(n), rules),
            choice=Choice(card.label, card.text),
            card=card.subject if isinstance(card.subject, Card) else None,
            contract=card.subject if isinstance(card.subject, Contract) else None,
        )
        for n, card in enumerate(hand.answers)
    )
    mount = None
    if horse := hand.horse:
        mount = mount_of(horse, state.turn, rules, nicknames_in(state, rules, [horse])[horse.id])
    return Question(draft.KIND, hand.title, hand.text, mount, "", options, draft, hand)


def _happening_question(known: Known) -> Question:
    state, rules = known.state, known.rules
    dilemma = dilemma_in(state)
    happening = rules.happenings[dilemma.happening]
    horse = state.horses[dilemma.horse]
    mount = mount_of(horse, state.turn, rules, nicknames_in(state, rules)[horse.id])

    def told(changes: tuple[Change, ...]) -> str:
        return "; ".join(_told(change, horse, state, rules) for change in changes) or "nothing"

    def said(text: str) -> str:
        return worded(text, state, rules, mount.nickname)

    options = tuple(
        Option(
            said(choice.label),
            chance_of(choice, horse),
            told(choice.then),
            told(choice.otherwise),
            why_not(state, Decide(n), rules),
            choice,
            _most_taken(choice, state),
            gift=_gift_in(choice, known),
        )
        for n, choice in enumerate(happening.choices)
    )
    text = said(happening.text)
    return Question(dilemma.happening, happening.title, text, mount, dilemma.rival, options)


def _gift_in(choice: Choice, known: Known) -> Mount | None:
    """The mount that a choice could bring, however it goes."""
    for change in (*choice.then, *choice.otherwise):
        if change.kind == "gift":
            return mount_of(known.gift(change.of), known.state.turn, known.rules)
    return None


def _most_taken(choice: Choice, state: State) -> int:
    """The most that a choice can cost in coins, whichever way it goes."""
    if_it_works = sum(coins_in(change, state) for change in choice.then)
    if_it_fails = sum(coins_in(change, state) for change in choice.otherwise)
    return max(0, -if_it_works, -if_it_fails)


def _quirk(key: str, rules: Rules) -> str:
    return f"the quirk {rules.quirks[key].name} ({rules.quirks[key].about.rstrip('.')})"


def _dealers_in_time(weeks: int, state: State, rules: Rules) -> str:
    """Say which dealers would bring new stock in so many weeks, of which this is the first."""
    last = state.turn + weeks - 1
    last = min(last, state.last_turn or last)
    calls = {
        name: dealer.next_call(state.turn + 1) for name, dealer in rules.market.dealers.items()
    }
    in_time = [week for week in calls.values() if week <= last]
    if not in_time:
        return " (but none comes in time)"
    late = "".join(f"; the {name} dealer's comes too late" for name in calls if calls[name] > last)
    return f" (from week {min(in_time)}{late})"


def _told(change: Change, horse: Horse, state: State, rules: Rules) -> str:
    """What a change would do, in a few words."""
    kind, of, by = change
    if kind == "lesson":
        return f"evolves {counted(abs(by), 'week')} {'sooner' if by > 0 else 'later'}"
    if moved := stat_change(change, horse, rules):
        stat, amount = moved
        name = "maximum spirit" if kind == "heart" else stat_name(stat)
        return f"{amount:+} {name}" if amount else f"no change to {name}, which is at its limit"
    match kind:
        case "quirk" if of in rules.quirks and has_room_for(of, horse, rules):
            return _quirk(of, rules)
        case "quirk" if of in rules.quirks:
            return "no room for the quirk"
        case "cure" if horse.quirks:
            return f"loses {_quirk(horse.quirks[-1], rules)}"
        case "gear" if move := rules.racing.moves.get(of):
            does = f"slows a rival by {move.slows}" if move.slows else "hurts a rival"
            return f"{move.name.lower()} ×{by} for your tack (a trick in races, which {does})"
        case "boon":
            about = rules.boons[of].about.rstrip(".")
            lasts = f"{about[:1].lower()}{about[1:]}, for {counted(by, 'week')}"
            if any(perk.effect == "price" for perk in rules.boons[of].perks):
                return lasts + _dealers_in_time(by, state, rules)
            return lasts
        case "coins":
            return f"{coins_in(change, state):+,}c"
        case "sell":
            price = offer_for(horse, by, rules)
            return f"{nicknames_in(state, rules)[horse.id]} leaves, for {price:,}c"
        case "building" if of in rules.buildings:
            return f"a {rules.buildings[of].name} ({rules.buildings[of].about.rstrip('.')})"
        case "grudge":
            return "they will resent it" if by > 0 else "they will owe you one"
        case "card" if of == RARE:
            return "a rare card to learn"
        case "card" if of == "champion":
            return "it may learn a move of the family's champion"
        case "card" if of == "own":
            return "any horse may learn one of its best moves"
        case "improve" if of:
            return f"its weakest card is improved by {by}"
        case "pawn":
            return "it loses its best move" if by == 1 else f"it loses its {by} best moves"
        case "card" if of:
            card = strides_in(rules).moves[of]
            return f"it may learn {card.name} (a card of {card.number}. {card.text.rstrip('.')})"
        case "pardon" if rules.match:
            return "a missed contract is forgotten"
        case "card":
            return "a card to learn"
        case "school":
            return f"{counted(by, 'free lesson')} in {stat_name(of)}"
    return PLAINLY.get(kind, "nothing").format(of=of, by=by)
