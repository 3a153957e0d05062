"""Ghosts: the dozen that come with the game, and how any code's horse joins a race."""

import tomllib
from collections.abc import Sequence
from functools import cache

from attrs import evolve, frozen

from horsegame.codes import horses
from horsegame.content.assets import asset
from horsegame.content.converter import structure
from horsegame.content.rulesets import load_rules
from horsegame.content.spelling import slug
from horsegame.engine.model.horse import Horse, Legs, OwnCard
from horsegame.engine.model.race import STANDING_FOR, Fixture, Racer
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.strides import HIGHEST_NUMBER, Deck, Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.decks import with_deck
from horsegame.engine.stable.decks import strides_in, written_deck
from horsegame.engine.stable.generation import uniquely_named
from horsegame.engine.stable.old_champions import with_a_deck

MOST_GHOSTS = 6
"""With you and the pacer, they fill the eight lanes that the smallest terminal can show."""


@frozen
class Ghost:
    horse: Horse
    about: str


@frozen
class WrittenGhost:
    """One entry of assets/ghosts.toml."""

    species: str
    colour: str
    attributes: tuple[int, ...]
    legs: tuple[int, ...]
    spirit: int
    deck: Deck
    improved: int = 0
    type: str = ""
    markings: tuple[str, ...] = ()


@cache
def our_ghosts() -> dict[str, Ghost]:
    """The ghosts that come with the game, by id."""
    entries = tomllib.loads(asset("ghosts.toml").read_text("utf-8"))
    return {key: _raised(key, structure(WrittenGhost, each)) for key, each in entries.items()}


def _raised(key: str, written: WrittenGhost) -> Ghost:
    razzledazzle, gumption, moxie = written.attributes
    cards = []
    for card in written_deck(written.deck, load_rules(horses.RULES)):
        if card.move:
            card = card._replace(number=min(HIGHEST_NUMBER, card.number + written.improved))
        cards.append(OwnCard(card))
    horse = Horse(
        id=key,
        name=written.deck.name,
        species=written.species,
        colour=written.colour,
        type=written.type,
        markings=written.markings,
        razzledazzle=razzledazzle,
        gumption=gumption,
        moxie=moxie,
        spirit=written.spirit,
        max_spirit=written.spirit,
        legs=Legs(*written.legs),
        revealed=True,
        cards=tuple(cards),
    )
    return Ghost(horse, written.deck.about)


def ghost_called(text: str) -> Horse | None:
    """One of our ghosts, by its id or its name."""
    for key, ghost in our_ghosts().items():
        if slug(text) in (key, slug(ghost.horse.name)):
            return ghost.horse
    return None


def horse_from(text: str) -> Horse:
    """The horse that a player means, by a code or by naming one of our ghosts."""
    return ghost_called(text) or horses.read(text)


def deck_under(rules: Rules, horse: Horse) -> tuple[Stride, ...]:
    """A code's deck as these rules race it. A move that they lack is a plain card."""
    return with_a_deck(horse, rules).deck


def as_racer(horse: Horse, seat: str, rules: Rules, with_cards: bool) -> Racer:
    """A code's horse as it lines up. With cards it has a rival's spirit, whatever its own.

    Its `seat` keeps its luck apart from that of another friend's horse with the same id.
    """
    if horse.species not in rules.species:
        raise Refusal("bad-ghost", f"The {rules.name} rules have no {horse.species} to race.")
    racer = Racer(
        horse.name,
        horse.colour,
        horse.legs,
        horse.species,
        style="smart",
        horse=seat + STANDING_FOR + horse.id,
        type=horse.type,
        markings=horse.markings,
    )
    if not with_cards:
        return racer
    return with_deck(racer, deck_under(rules, horse), strides_in(rules).spirit)


def check_count(ghosts: Sequence[Horse]) -> None:
    if len(ghosts) > MOST_GHOSTS:
        raise Refusal("bad-ghost", f"A race takes {MOST_GHOSTS} ghosts at most.")


def haunted(fixture: Fixture, ghosts: Sequence[Horse], rules: Rules) -> Fixture:
    """A race in which ghosts have the places of the last rivals. The pacer always runs."""
    if not ghosts:
        return fixture
    check_count(ghosts)
    pacers = [rival for rival in fixture.rivals if rival.pacer]
    others = [rival for rival in fixture.rivals if not rival.pacer]
    living = [*pacers, *others[: max(0, len(others) - len(ghosts))]]
    risen: list[Racer] = []
    for horse in ghosts:
        horse = uniquely_named(horse, (racer.name for racer in (*living, *risen)))
        racer = as_racer(horse, f"rival/{len(risen)}", rules, with_cards=bool(fixture.paces))
        risen.append(evolve(racer, style="searching") if fixture.paces else racer)
    return evolve(fixture, rivals=(*pacers, *risen, *living[len(pacers) :]))
