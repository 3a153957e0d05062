"""A race in plain text, for the evening's log."""

from collections.abc import Iterator

from horsegame.engine.model.race import Beat, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import ordinal, spaced
from horsegame.tabletop.jockeys import gear_text
from horsegame.tabletop.log import quoted
from horsegame.ui.screens.race.account import DOING, Account
from horsegame.ui.screens.race.cast import Cast
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.readings import of_the_section
from horsegame.ui.widgets.mount_card import legs_in_words

HOW_TO_READ = (
    "Each round, a runner gains a zone by beating the pace, and loses one by falling short. The "
    "furthest ahead at the line wins."
)


def race_told(playback: Playback, seed: str) -> Iterator[str]:
    """Yield the title and the lines of a race, as far as it has been ridden."""
    race = playback.race
    rules = playback.rules
    cast = playback.cast
    yield f"A race with {'cards' if race.with_cards else 'dice'}: {race.course.name}"
    yield f"Seed {seed}, under {rules.name} rules. {HOW_TO_READ}"
    yield from quoted(race.course.description)
    yield from ("", "The runners")
    for number in range(1, len(race.racers) + 1):
        yield f"  {_introduced(race, number, rules, cast)}."
    for account in playback.accounts:
        yield from _round(account, rules)
    yield ""
    if not race.finished:
        yield "The race was left unfinished."
        return
    yield "The result"
    for place, number in enumerate(race.latest.order, 1):
        yield f"  {ordinal(place)}: {race.racers[number - 1].name}"
    for racer, standing in zip(race.racers, race.latest.standings, strict=True):
        if standing.out:
            yield f"  {spaced(standing.out).capitalize()}: {racer.name}"


def _introduced(race: Race, number: int, rules: Rules, cast: Cast) -> str:
    racer = race.racers[number - 1]
    name = racer.name
    if cast.name(number) != name:
        name += f" ({cast.name(number)})"
    if racer.pacer:
        return f"{name}: the pacer"
    parts = [f"{racer.colour} {rules.species[racer.species].name}"]
    if not race.with_cards:
        parts += [legs_in_words(racer.legs, rules), f"health {racer.legs.hit_points}"]
    if racer.gear:
        parts.append(f"with {gear_text(racer.gear)}")
    if racer.side:
        parts.append(f"for {racer.side}")
    if number > cast.people:
        parts.append("a rival")
    return f"{name}: {', '.join(parts)}"


def _round(account: Account, rules: Rules) -> Iterator[str]:
    race = account.race
    cast = account.cast
    yield from ("", f"Round {account.round}: {account.stretch.name}")
    if account.stretch.lap == 1:
        for reading in of_the_section(race, account.round, rules):
            yield from quoted(reading.description)
    for number in account.before.order:
        pace = account.run.standings[number - 1].pace
        if pace != "hold":
            yield f"  {cast.name(number)} {DOING[pace]}."
    for beat in account.run.beats:
        if beat.kind == "move":
            yield f"  {_trick(account, beat)}."
    yield from (f"  {line.plain}" for line in account.in_full())
    yield f"  From the front: {', '.join(map(cast.name, account.run.order))}."


def _trick(account: Account, beat: Beat) -> str:
    trick = f"{account.cast.name(beat.who)}'s {account.weapon(beat)}"
    if not beat.target:
        return f"{trick} troubles nobody"
    victim = account.cast.name(beat.target) if beat.target > 0 else "a bat"
    told = f"{trick} {'hits' if beat.ok else 'misses'} {victim}"
    return f"{told} (d20: {beat.roll})" if beat.roll else told
