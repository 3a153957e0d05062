"""A Championship as its player sees it: the contract, the cup, the final and any draft."""

from functools import lru_cache

from attrs import frozen

from horsegame.engine.championship.contracts import (
    asked,
    on_its_last_chance,
    opens_the_final,
    patron_of,
    progress,
)
from horsegame.engine.championship.final import final_as_of, final_turn
from horsegame.engine.championship.run_in import after_the_run_in
from horsegame.engine.deciding import Decide
from horsegame.engine.game import why_not
from horsegame.engine.model.championship import Contract, Draft
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.race import FINAL, Fixture
from horsegame.engine.model.rules.championship import Brass, Demanded, Wager
from horsegame.engine.model.rules.perks import Trait
from horsegame.engine.model.rules.world import Choice
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.views.mounts import Mount, mount_of, nicknames_in
from horsegame.engine.views.world import Option, Question


@frozen
class ContractStanding:
    patron_id: str
    patron: str
    text: str
    demand: Demanded
    target: int
    progress: int
    due: int
    reward: int
    opens_the_final: bool
    fatal: bool
    """Missing it would end the run."""
    encore: bool = False


@frozen
class BigRace:
    """A cup or the final, known weeks ahead."""

    turn: int
    fixture: Fixture
    twist: Trait | None = None


@frozen
class Qualifier:
    """The last season's contract, which is the way into the final."""

    season: str
    opens: int
    due: int


def qualifier_in(state: State, rules: Rules) -> Qualifier | None:
    year, last = rules.year, state.last_turn
    if not (state.championship.mortgaged and rules.contracts and year and last):
        return None
    if last % year.weeks or year.weeks_a_season == 1:  # Then none is due in the week before it.
        return None
    return Qualifier(year.season_of(last), last - year.weeks_a_season + 1, last - 1)


def standing_of(contract: Contract, state: State, rules: Rules) -> ContractStanding:
    last_chance = bool(rules.contracts and on_its_last_chance(state, rules.contracts))
    return ContractStanding(
        patron_id=contract.patron,
        patron=patron_of(contract, rules),
        text=asked(contract),
        demand=contract.demand,
        target=contract.target,
        progress=progress(contract, state),
        due=contract.due,
        reward=contract.reward,
        opens_the_final=opens_the_final(contract, state),
        fatal=last_chance or opens_the_final(contract, state),
        encore=contract.encore,
    )


def cup_in(state: State, rules: Rules) -> BigRace | None:
    if not (cup := state.championship.cup) or not rules.cups or not rules.year:
        return None
    turn = rules.year.cup_turn(state.turn)
    return BigRace(turn, cup, rules.cups.twists[cup.twist]) if turn >= state.turn else None


def final_in(state: State, rules: Rules, as_of: int | None = None) -> BigRace | None:
    """As it will be on the day, or with its rivals as they are on some earlier turn."""
    if not rules.mortgage or not rules.year:
        return None
    turn = final_turn(state, rules)
    if not as_of and (offered := [each for each in state.fixtures if each.id == FINAL]):
        return BigRace(turn, offered[0])
    on_show = _on_show(rules.year.season_number(as_of or turn), rules)
    return BigRace(turn, after_the_run_in(on_show, state))


@lru_cache(maxsize=16)
def _on_show(season: int, rules: Rules) -> Fixture:
    assert rules.mortgage
    return final_as_of(season, rules.mortgage, rules, Dice("on show"))


def strap_of(state: State, rules: Rules) -> dict[str, Brass]:
    brasses = rules.strap.brasses if rules.strap else {}
    return {key: brasses[key] for key in state.championship.brasses}


def draft_question(draft: Draft, state: State, rules: Rules) -> Question:
    title, text, mount, cards = _wording(draft, state, rules)
    options = tuple(
        Option(label, 1.0, about, "", why_not(state, Decide(n), rules), Choice(label, about))
        for n, (label, about) in enumerate(cards)
    )
    return Question(draft.kind, title, text, mount, "", options, draft)


def _wording(
    draft: Draft, state: State, rules: Rules
) -> tuple[str, str, Mount | None, list[tuple[str, str]]]:
    """Its title, its text, any horse that it is about, and each answer's label and effect."""
    brasses = rules.strap.brasses if rules.strap else {}
    traits = rules.quirks if draft.kind == "quirk" else brasses
    cards = [(traits[key].name, traits[key].about) for key in draft.cards]
    if draft.kind == "contract":
        cards = [(patron_of(each, rules), _terms(each, rules)) for each in draft.contracts]
        text = _stakes(draft.contracts[0], state, rules)
        if draft.encore:
            leave = "Leave them wanting more", "No contract for the rest of the season."
            return "An encore", text, None, [*cards, leave]
        return "A patron for the season", text, None, cards
    if draft.wagers:
        text = "The Bronzewinds ask whether you would care to make the final interesting."
        return "A wager", text, None, [(each.name, _odds(each)) for each in draft.wagers]
    if draft.kind == "quirk":
        horse = mount_of(
            state.horses[draft.about], state.turn, rules, nicknames_in(state, rules)[draft.about]
        )
        text = f"{horse.nickname} has evolved, and is thinking of becoming a character."
        return "A quirk", text, horse, [*cards, ("Stay as it is", "No new quirk.")]
    if draft.kind == "swap":
        new = brasses[draft.about]
        text = f"Give one up for {new.name}? {new.about}"
        cards = [(f"Drop {name}", about) for name, about in cards]
        return (
            "A full strap",
            text,
            None,
            [*cards, ("Keep them all", f"{new.name} is left behind.")],
        )
    if draft.mount and rules.lairs:
        nickname = nicknames_in(state, rules, [draft.mount])[draft.mount.id]
        found = mount_of(draft.mount, state.turn, rules, nickname)
        about = rules.lairs.mounts[draft.about].about
        cards = [("Bring it home", "It joins the stable, with a free stall."), ("Leave it", "")]
        return "Something in the lair", f"The hands have found {found.name}. {about}", found, cards
    text = "Pick one. It works for as long as it hangs on your strap."
    return "A new brass", text, None, [*cards, ("None of them", "The strap stays as it is.")]


def _odds(wager: Wager) -> str:
    if not (wager.start or wager.points):
        return "No wager. The final stays as it is."
    return f"They have +{wager.start} Speed in the final. A win scores {wager.points:,} more."


def _terms(contract: Contract, rules: Rules) -> str:
    patron = rules.contracts.patrons[contract.patron] if rules.contracts else None
    leaning = f", leaning to {patron.favours}" if patron and patron.favours else ""
    rewards = [f"{contract.reward:,}c"] * bool(contract.reward)
    rewards += [f"a pick of brasses{leaning}"] * bool(rules.strap)
    says = f" {patron.says}" if patron else ""
    return f"{asked(contract)}. Pays {' and '.join(rewards) or 'nothing'}.{says}"


def _stakes(contract: Contract, state: State, rules: Rules) -> str:
    sign = (
        "You finished early, and word has got round. Sign one, or none"
        if contract.encore
        else "Sign one"
    )
    run, text = state.championship, f"{sign}. It is due by the end of week {contract.due}"
    if opens_the_final(contract, state):
        return f"{text}, and is your way into the final: miss it and the run is over."
    if not run.counts_strikes or not rules.contracts:
        return f"{text}."
    if on_its_last_chance(state, rules.contracts):
        return f"{text}. Miss it and the run is over."
    text += f". Missing it is a strike, and strike {rules.contracts.strikes} ends the run."
    if (last := qualifier_in(state, rules)) and state.turn < last.opens:
        text += f" In {last.season} one miss ends it: that contract is your way into the final."
    return text
