"""The lines under the track: the player's last round, danger in the next, and commentary."""

from collections.abc import Sequence

from rich.text import Text

from horsegame.engine.model.words import counted
from horsegame.tabletop.jockeys import gear_text
from horsegame.ui.screens.race.account import Account
from horsegame.ui.screens.race.cast import ours_in
from horsegame.ui.screens.race.dangers import at_stake
from horsegame.ui.screens.race.orders import OrderSheet
from horsegame.ui.screens.race.panels import place_of
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.sums import parts_of, speed_perks
from horsegame.ui.text_style import BAD, DIM, GOLD, fitted, stacked, wrapped
from horsegame.ui.widgets.mount_card import legs_in_words


def report(playback: Playback, sheet: OrderSheet | None, width: int, height: int) -> Text:
    """The lines under the track: the round's sentences, then any warnings and the commentary.

    While an order is wanted, nothing displaces a mount's sentence, since its lane has the warning.
    """
    said = playback.said
    commentary = Text(said[-1] if said else _under_orders(playback), "italic")
    if sheet and sheet.waiting:
        below = _warnings(playback, [n for n in sheet.waiting if n in playback.followed])
        if playback.account:
            least = len(_riding(playback.account, playback.followed))
        else:
            least = len(wrapped(_stakes(playback), width))
        room = min(height, max(least, height - len(below)))
        below += filter(None, [_in_hand(sheet), commentary])
    else:
        below = [commentary]
        room = max(1, height - 1)
    rows = _top_rows(playback, width, room) + below
    return stacked(*(fitted(row, width) for row in rows[:height]))


def _top_rows(playback: Playback, width: int, room: int) -> list[Text]:
    """The sentences of a round, or before the first what is at stake."""
    account = playback.account
    stakes = _stakes(playback)
    under_way = playback.cue and playback.rounds_shown < playback.round
    if under_way and (account or playback.showing("roll") or not stakes):
        # The last round's sum would be read against this round's dice.
        return _sentences(playback, playback.accounts[playback.round - 1], width, room)
    if account:
        return _sentences(playback, account, width, room)
    if not stakes:
        return []
    rows = wrapped(stakes, width)
    if len(rows) > room and playback.cue:
        return [Text(playback.cast.twist, GOLD) or stakes]
    return rows[:room]


def in_full(playback: Playback, sheet: OrderSheet | None) -> Text:
    """Return all that the report might say and everybody's last round, with nothing shortened."""
    lines = [_stakes(playback)]
    if account := playback.account:
        ours = _riding(account, playback.followed or ours_in(playback.race))
        if playback.in_suspense:  # The rivals' totals would give the finish away.
            sentences = [account.sentence(number) for number in ours]
        else:
            sentences = account.in_full(first=ours)
        lines.append(stacked(Text(f"Round {account.round}", f"bold {GOLD}"), *sentences))
    if sheet and sheet.waiting:
        lines += *_warnings(playback, list(sheet.orders)), _in_hand(sheet)
    return Text("\n\n").join(filter(None, lines)) or Text(_under_orders(playback))


def _under_orders(playback: Playback) -> str:
    """What is said before the first round."""
    billing = playback.cast.billing
    if billing and billing.untried:
        names = " and ".join(map(playback.cast.name, sorted(billing.untried)))
        return f"The race card guessed how {names} would run. This chance is no guess."
    if place_of(playback, 1) == "level":
        return f"All {len(playback.race.racers)} runners start level, in the pacer's zone."
    return "Under starter's orders."


def _stakes(playback: Playback) -> Text:
    """What rides on the race. At the table nothing does, so it introduces the mount in hand."""
    if playback.cast.people and playback.followed:
        number = playback.followed[0]
        racer = playback.race.racers[number - 1]
        mount = f"{playback.cast.name(number)}'s {playback.rules.species[racer.species].name}"
        stats = f"{legs_in_words(racer.legs, playback.rules)}, health {racer.legs.hit_points}"
        gear = f"; set out with {gear_text(racer.gear)}" if racer.gear else ""
        return Text(f"{mount}: {stats}{gear}.", GOLD)
    return Text(at_stake(playback.race, playback.rules, playback.cast), GOLD)


def _riding(account: Account, numbers: Sequence[int]) -> list[int]:
    """Those of these racers that began the round, or the first racer if none did."""
    return [n for n in numbers if not account.before.standings[n - 1].out] or [1]


def _sentences(playback: Playback, account: Account, width: int, room: int) -> list[Text]:
    """A sentence for each mount. With too few rows, one to which nothing happened gives way."""
    riding = _riding(account, playback.followed or ours_in(playback.race))
    if account.round > playback.rounds_shown and not playback.rolled:
        return [account.opening(n) for n in riding[:room] if n in account.before.order]
    eventful_first = sorted(riding, key=lambda n: not account.note(n))
    ours = sorted(eventful_first[:room])
    rows: list[Text] = []
    for told, number in enumerate(ours, 1):
        lines = wrapped(account.sentence(number), width, 2)
        fits = len(rows) + len(lines) + len(ours) - told <= room
        rows += lines if fits else [account.sentence(number, width)]
    return rows


def _warnings(playback: Playback, numbers: list[int]) -> list[Text]:
    found = dict.fromkeys(danger.sentence for n in numbers for danger in playback.dangers[n])
    return [Text(f"! {sentence}", f"bold {BAD}") for sentence in found]


def _in_hand(sheet: OrderSheet) -> Text:
    """What the mount in hand has going for it.

    In a big race it counts the surges too, for which a small screen's button has no room.
    """
    lifts = _lifts(sheet)
    race = sheet.view.race
    if not (sheet.surges and (race.is_final or race.fixture.twist)):
        return lifts
    return Text(f"{counted(len(sheet.surges), 'surge')} left. ", DIM) + lifts


def _lifts(sheet: OrderSheet) -> Text:
    number = sheet.number
    cast = sheet.cast
    twist = [part for part in speed_perks(number, cast) if part.kind == "twist"]
    parts = twist + parts_of(sheet.view.lifts(number), number, cast)
    if not parts:
        return Text()
    words = ", ".join(f"{part.words} {part.amount:+}" for part in parts)
    return Text(f"{cast.name(number)} this round: {words}.", DIM)
