"""The one boundary between what is so and what a player may know.

A field of a horse or of the state is shown only if it is listed here. Any other is at its default
in every view, so a new secret is safe before anybody has thought about it.
"""

from functools import cache
from typing import Any

from attrs import Factory, evolve, fields

from horsegame.engine.model.drafts import Draft
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.cards.riding import without_rivals_hands
from horsegame.engine.views.skirmish import fogged

SHOWN_OF_A_HORSE = frozenset({
    "id", "name", "species", "colour", "type", "markings", "scars", "quirks", "ground",
    "razzledazzle", "gumption", "moxie", "spirit", "max_spirit", "slump", "exhaustion",
    "revealed", "legs",  # Its legs are plain ones until it is revealed.
    "parents", "kin", "generation", "age", "birthday", "joined", "debut", "foaled",
    "evolves", "trained", "schooling", "last_job", "worked",
    "meets", "meets_won", "races", "races_won", "titles", "streak", "fame", "profit", "cards",
})  # fmt: skip
SHOWN_OF_THE_STATE = frozenset({
    "turn", "last_turn", "ending", "background", "difficulty",
    "balance", "takings", "turns_in_debt", "stalls", "gear", "buildings", "boons",
    "horses", "candidates", "stud", "spoils", "stolen",
    "renown", "pasture_points", "races_won", "challenges_won", "wanted",
    "cards", "fixtures", "race", "action", "arrivals", "evolved", "working", "away",
    "hands", "applicants", "armoury", "rumour", "last_raid", "explored",
    "expedition", "encounter", "fight",
    "rivals", "league", "old_renown", "goals", "dilemma", "happened", "last_happening",
    "championship", "fashion", "stud_book",
})  # fmt: skip
"""The dealers' offers are no secret, but are left for `Known.offers` to go through when asked."""


@cache
def _blanks(kind: type, shown: frozenset[str]) -> dict[str, Any]:
    """The default of each field that is not shown."""
    blanks = {}
    for field in fields(kind):
        if field.name not in shown:
            default: Any = field.default
            blanks[field.name] = default.factory() if isinstance(default, Factory) else default  # type: ignore[arg-type]
    return blanks


def as_known(horse: Horse, rules: Rules) -> Horse:
    """A horse as a player knows it."""
    kind: type = type(horse)
    changes = _blanks(kind, SHOWN_OF_A_HORSE)
    if not horse.revealed:
        changes = {**changes, "legs": rules.species[horse.species].plain}
    return evolve(horse, **changes) if changes else horse


def without_secrets(state: State, rules: Rules) -> State:
    """The state as it is known: no seed, genes, untried legs, rivals' hands or unseen rooms."""
    if draft := state.draft:
        known = _draft_as_known(draft, rules)
        if known is not draft:  # Few drafts hold a horse, and a state is slow to copy.
            state = state.with_drafts(known, state.owed)
    return evolve(
        state,
        **_blanks(State, SHOWN_OF_THE_STATE),
        horses={key: as_known(horse, rules) for key, horse in state.horses.items()},
        stolen={key: as_known(horse, rules) for key, horse in state.stolen.items()},
        candidates=tuple(as_known(horse, rules) for horse in state.candidates),
        spoils=tuple(as_known(horse, rules) for horse in state.spoils),
        stud=as_known(state.stud, rules) if state.stud else None,
        race=without_rivals_hands(state.race) if state.race else None,
        expedition=fogged(state.expedition) if state.expedition else None,
    )


def _draft_as_known(draft: Draft, rules: Rules) -> Draft:
    for field in fields(type(draft)):
        value = getattr(draft, field.name)
        if isinstance(value, Horse):
            draft = evolve(draft, **{field.name: as_known(value, rules)})
    return draft
