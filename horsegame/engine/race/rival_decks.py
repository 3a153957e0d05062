"""The fields of races where horses learn. A stranger's name is the same horse all through a run."""

from attrs import evolve

from horsegame.engine.model.dice import Dice, KeyedDice
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.race import Fixture, Racer
from horsegame.engine.model.rules.championship import in_season
from horsegame.engine.model.rules.race import Meetings
from horsegame.engine.model.rules.strides import MOST_COPIES
from horsegame.engine.model.ruleset import Rules, season_in
from horsegame.engine.model.state import State
from horsegame.engine.race.cards.decks import pacers_cards, with_deck
from horsegame.engine.stable.dealers import pick_species
from horsegame.engine.stable.decks import deck_for, moves_of, strides_in, with_moves
from horsegame.engine.stable.generation import roll_legs


def with_learnt_decks(
    fixture: Fixture, meetings: Meetings, state: State, rules: Rules, dice: Dice
) -> Fixture:
    """A weekly race or a cup, with its paces dealt, and the moves of its grade and season."""
    grade = meetings.grades[fixture.id]
    season = season_in(state.turn, rules)
    moves = in_season(grade.moves, season)
    field = sorted(fixture.rivals, key=lambda rival: not rival.pacer)
    del field[strides_in(rules).most_rivals :]
    rivals = tuple(_as_known(rival, moves, meetings, state, rules) for rival in field)
    paces = pacers_cards(fixture, rules, dice, in_season(grade.pace, season))
    fixture = evolve(fixture, rivals=rivals, paces=paces)
    for mechanic in mechanics_in(rules, Mechanic.fielded):
        fixture = mechanic.fielded(fixture, state, dice)
    return fixture


def _as_known(rival: Racer, moves: int, meetings: Meetings, state: State, rules: Rules) -> Racer:
    """The horse that goes by a rival's name in this run, knowing the first so many of its moves."""
    dice = KeyedDice(state.seed, 0, "rival", rival.name)
    if rival.name in meetings.rival_names:  # One that was written for its course stays as it is.
        species = pick_species(False, rules, dice)
        colour = dice.pick(rules.species[species].colours)
        rival = evolve(rival, species=species, colour=colour)
        legs = roll_legs(species, rules, dice)
        style = dice.pick(meetings.riders).style
        if not rival.pacer:
            rival = evolve(rival, legs=legs, style=style)
    if rival.pacer:
        return rival
    sports = dice.draw(state.fashion, 2)
    known = dice.draw(moves_of(sports, rules) * MOST_COPIES, moves)
    suit = rules.sports[sports[0]].attribute if sports else ATTRIBUTES[0]
    deck = with_moves(deck_for(rival.legs.movement, suit, rules), known, rules)
    return with_deck(rival, deck, strides_in(rules).spirit)
