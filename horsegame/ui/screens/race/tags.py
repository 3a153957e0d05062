"""The few words that run beside each mount: what it is doing, or what has just happened to it."""

from typing import NamedTuple

from horsegame.engine.model.race import Beat
from horsegame.engine.race.round import step_for
from horsegame.ui.art.canvas import Colour
from horsegame.ui.screens.race.cast import ours_in
from horsegame.ui.screens.race.commentary import CHECKS, is_close
from horsegame.ui.screens.race.effects import ambushes_sprung
from horsegame.ui.screens.race.perks import fired_in
from horsegame.ui.screens.race.playback import LANDS, Playback

GREEN = 0x1E7A2E
RED = 0xB42820
SLATE = 0x2E364C
BRASS = 0xFFE28A
VIOLET = 0x7A3CC8
STEP_MARKS = {1: (" ▲", GREEN), 0: ("", SLATE), -1: (" ▼", RED)}
CHECKED = {
    "climb": ("takes it well", "tires"),
    "jump": ("clear", "hits the fence"),
    "snag": ("through", "in the thorns"),
    "shortcut": ("shortcut!", "dead end"),
    "squeeze": ("finds room", "no room"),
}
FATES = {"pulled-up": "PULLED UP", "disqualified": "DISQUALIFIED", "caught": "SEEN!"}


class Tag(NamedTuple):
    text: str
    paper: Colour = SLATE
    ahead: bool = False
    """Whether it goes in front of the mount, where there is room on both sides."""


def tags_for(playback: Playback) -> dict[int, Tag]:
    """The tag to show now beside each racer that has one."""
    cue = playback.cue
    tags = {}
    for account in playback.accounts[: playback.rounds_shown]:
        for number, standing in enumerate(account.run.standings, 1):
            if standing.out and number not in tags:
                tags[number] = Tag(account.note(number))
    if not cue or (cue.kind == "gallop" and not playback.in_suspense):
        pacer = next(n for n, racer in enumerate(playback.race.racers, 1) if racer.pacer)
        return {pacer: Tag("sets the pace")} | _aftermath(playback) | tags
    if cue.kind == "order":
        return _orders(playback) | tags
    if cue.fired:
        number, fired = cue.fired
        return {number: Tag(f"★ {fired.name}", BRASS)} | tags
    if cue.kind == "beat":
        return {
            n: tag for beat in cue.beats for n, tag in incident_tags(beat, playback).items()
        } | tags
    if cue.kind == "winner":
        return tags | {playback.standing.order[0]: Tag("WINS", BRASS)}
    if cue.kind == "roll":
        return _totals(playback) | tags
    return _aftermath(playback) | tags


def banner_for(playback: Playback) -> Tag | None:
    """The tag for the sky, on the side that whoever is lurking has left free."""
    if playback.photo:
        return Tag("PHOTO FINISH", RED)
    if not playback.showing("beat") or not (sprung := ambushes_sprung(playback)):
        return None
    ambush = sprung[0]
    if ambush.kind == "omen":
        return Tag(ambush.name)
    return Tag(f"{ambush.name.upper()}!", RED, ahead=ambush.kind == "swarm")


def _aftermath(playback: Playback) -> dict[int, Tag]:
    """What the last round did to each mount, written in the zone that it has just left."""
    if not (account := playback.account):
        return {}
    tags = {}
    for number in account.run.order:
        if note := account.note(number):
            step = account.step(number)
            tags[number] = Tag(note, GREEN if step > 0 else RED, ahead=step < 0)
    return tags


def _orders(playback: Playback) -> dict[int, Tag]:
    account = playback.accounts[playback.round - 1]
    tags = {}
    for number in account.run.order:
        standing = account.run.standings[number - 1]
        fired = fired_in(account, number) if number in ours_in(playback.race) else []
        if standing.surged:
            tags[number] = Tag("SURGE!", VIOLET)
        elif fired and playback.round > 1:
            tags[number] = Tag(f"★ {fired[0].name}", BRASS)
        elif standing.pace != "hold":
            tags[number] = Tag(standing.pace)
    return tags


def _totals(playback: Playback) -> dict[int, Tag]:
    account = playback.accounts[playback.round - 1]
    race = playback.race
    tags = {}
    secret = account.round == race.course.rounds and is_close(race)
    for number in account.run.order:
        if (total := playback.total_of(number)) is None:
            continue
        if not playback.rolled:  # A total that is still tumbling would be taken for the real one.
            tags[number] = Tag("…")
            continue
        step = 0 if race.racers[number - 1].pacer else step_for(total, account.sums.band)
        arrow, paper = STEP_MARKS[step]
        figure = "??" if secret and number not in ours_in(race) else f"{total:>2}"
        tags[number] = Tag(figure + arrow, paper)
    return tags


def incident_tags(beat: Beat, playback: Playback, bar: str = "health") -> dict[int, Tag]:
    """The tags for a check or a blow. `bar` is what a blow costs."""
    if beat.kind in CHECKS:
        news = not beat.ok or beat.kind == "shortcut" or beat.who in ours_in(playback.race)
        passed, failed = CHECKED[beat.kind]
        tag = Tag(passed, GREEN) if beat.ok else Tag(failed, RED)
        return {beat.who: tag} if news else {}
    if beat.kind in FATES:
        return {beat.who: Tag(FATES[beat.kind], RED)}
    if beat.kind not in ("move", "arrow", "bite"):
        return {}
    account = playback.accounts[playback.round - 1]
    weapon = account.weapon(beat)
    tags = {beat.who if beat.who > 0 else beat.target: Tag(f"{weapon}!", VIOLET)}
    if playback.progress < LANDS:
        return tags
    if not beat.ok:
        return tags | {beat.target: Tag("missed")}
    harm = "slowed"
    if beat.amount:
        lost = account.taken_by(beat)
        harm = f"-{lost} {bar}" if lost else "hit"
    if not beat.amount and (slowed := account.slowed_by(beat)):
        harm += f" by {slowed}"
    pacer = beat.target > 0 and playback.race.racers[beat.target - 1].pacer
    return tags | {beat.target: Tag("unmoved") if pacer else Tag(f"{weapon}: {harm}", RED)}
