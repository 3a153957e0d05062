"""Commands as phrases, which can be set against each other and joined into a sentence."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from horsegame.engine.assign import Assign
from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.championship.shop import BuyBrass, BuyCard
from horsegame.engine.deciding import Decide
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.commands import Command
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted, listed, spaced
from horsegame.engine.race.commands import ClaimPrize
from horsegame.engine.skirmish.commands import Stand
from horsegame.engine.skirmish.hands import Dismiss, Equip, Hire
from horsegame.engine.skirmish.raids import Hide, PayOff, PayRansom
from horsegame.engine.stable.advancement import Evolve
from horsegame.engine.stable.breeding import Breed
from horsegame.engine.stable.dealers import Buy, Sell, TrialGallop
from horsegame.engine.stable.decks import card_name, card_of
from horsegame.engine.stable.estate import Erect
from horsegame.engine.stable.roster import Retire
from horsegame.engine.stable.stalls import Build, PullDown
from horsegame.engine.stable.tack import BuyGear
from horsegame.engine.view import View
from horsegame.engine.views.report import job_name
from horsegame.engine.week import EndWeek

MOST_NAMED = 3
SMALL_BEER = "Arm", "Stock up on", "Gallop"
"""Verbs for small matters, which come last in a sentence."""
PLAIN: dict[type[Command], str] = {
    PullDown: "Pull down a stall",
    PayOff: "Pay the raiders off",
    Hide: "Hide from the raiders",
    Stand: "Stand and fight",
}


class Phrase(NamedTuple):
    verb: str
    what: str = ""


def phrases_of(command: Command, state: State, rules: Rules, start: State) -> Iterator[Phrase]:
    """Yield the phrases that describe a command.

    Nothing is said of a horse that has come since `start` by the luck of fresh dice.
    """
    view = View(state, rules)
    met = {*start.horses, *(offer.horse.id for offer in start.offers)}
    if isinstance(command, Assign | EndWeek):
        plan = command if isinstance(command, Assign) else Assign()
        for mount in view.horses:
            if job := plan.jobs.get(mount.id):
                yield Phrase(f"{mount.nickname}:", job_name(job, state, rules))
            elif mount.adult and mount.id in start.horses and not view.week.why_busy(mount.id):
                yield Phrase("Rest", mount.nickname)
        if plan.party:
            yield Phrase("Send the hands to a ruin")
    elif isinstance(command, Decide) and isinstance(draft := command.draft(state), CardDraft):
        yield _lesson(draft, command.choice, state, rules)
    elif not isinstance(command, TrialGallop | Sell) or command.horse in met:
        yield Phrase(*_words(command, view))


def _lesson(draft: CardDraft, choice: int, state: State, rules: Rules) -> Phrase:
    """Describe the answer to a pick of cards in full, since two may differ in what is forgotten."""
    if choice >= len(draft.moves):
        return Phrase("Learn nothing")
    name = View(state, rules).nicknames[draft.horse]
    new = card_name(card_of(draft.moves[choice], rules), rules)
    old = card_name(state.horses[draft.horse].deck[draft.forgets(state, rules) - 1], rules)
    return Phrase("Teach", f"{name} {new}, in place of {old}")


def _words(command: Command, view: View) -> tuple[str, str]:
    strangers = (each.mount for each in (*view.offers, *view.stolen, view.stud) if each)
    names = {mount.id: mount.nickname for mount in (*strangers, *view.choices, *view.horses)}
    names |= {hand.id: hand.name.split()[0] for hand in (*view.hands, *view.applicants)}
    match command:
        case Decide(choice) if question := view.question:
            return question.options[choice].label, ""
        case PickHorse(horse):
            return "Start with", names[horse]
        case ClaimPrize(horse, sell):
            return "Sell" if sell else "Keep", names[horse]
        case Buy(horse):
            return "Buy", names[horse] if horse else "a horse unseen"
        case Sell(who) | Retire(who) | Hire(who) | Dismiss(who):
            return type(command).__name__, names[who]
        case Evolve(horse, kind):
            return "Evolve", f"{names[horse]}'s {kind}"
        case TrialGallop(horse):
            return "Gallop", names[horse]
        case PayRansom(horse):
            return "Ransom", names[horse]
        case Breed(first, second):
            return "Breed", " with ".join(sorted([names[first], names[second]]))
        case Erect(building):
            return "Build", f"the {view.rules.buildings[building].name}"
        case Build(count):
            return "Build", counted(count, "stall")
        case BuyGear(gear):
            return "Stock up on", spaced(gear)
        case BuyCard(move, horse):
            return "Buy", f"{card_name(card_of(move, view.rules), view.rules)} for {names[horse]}"
        case BuyBrass():
            return "Buy", "the tack shop's brass"
        case Equip(hand):
            return "Arm", names[hand]
    return PLAIN[type(command)], ""


def joined(phrases: Iterable[Phrase]) -> str:
    """Join phrases into a sentence that has each verb once, with all that it was done to."""
    things: dict[str, list[str]] = {}
    for verb, what in sorted(dict.fromkeys(phrases), key=lambda each: each.verb in SMALL_BEER):
        things.setdefault(verb, []).append(what)
    return "; ".join(f"{verb} {_some_of(names)}".strip() for verb, names in things.items())


def _some_of(names: list[str]) -> str:
    if len(names) > MOST_NAMED + 1:
        names = [*names[:MOST_NAMED], f"{len(names) - MOST_NAMED} more"]
    return listed(names)
