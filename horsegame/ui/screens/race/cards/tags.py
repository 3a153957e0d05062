"""The few words beside each mount in a race with cards."""

from math import comb

from horsegame.engine.model.rules.strides import HAND_SIZE
from horsegame.ui.screens.race.cards.playback import CardPlayback
from horsegame.ui.screens.race.cards.words import corner_under
from horsegame.ui.screens.race.cast import ours_in
from horsegame.ui.screens.race.commentary import is_close
from horsegame.ui.screens.race.playback import LANDS
from horsegame.ui.screens.race.tags import BRASS, GREEN, RED, SLATE, VIOLET, Tag, incident_tags
from horsegame.ui.screens.race.track_view import TrackView

CARD = 0xF4EEDC
PAPERS = {1: GREEN, 0: SLATE, -1: RED}
TURNS_OVER = 0.25
"""How far through their cue the cards turn face up."""


class CardTrackView(TrackView):
    playback: CardPlayback

    def _tags(self) -> dict[int, Tag]:
        return card_tags(self.playback)


def card_tags(playback: CardPlayback) -> dict[int, Tag]:
    """The tag to show now beside each racer that has one."""
    cue = playback.cue
    pacer = next(n for n, racer in enumerate(playback.race.racers, 1) if racer.pacer)
    pace = {pacer: _pace(playback)}
    if not cue:
        threats = {number: _threat(playback, number) for number in playback.could_kick}
        return _aftermath(playback) | threats | pace
    if cue.kind == "order":
        return _cards(playback, face_up=playback.progress >= TURNS_OVER) | pace
    if cue.fired:
        number, fired = cue.fired
        return _cards(playback, True) | {number: Tag(f"{fired.does} {fired.name}", BRASS)} | pace
    if cue.kind == "beat":
        return _incidents(playback)
    if cue.kind == "roll":
        return _totals(playback) | pace
    if cue.kind == "winner":
        return {playback.standing.order[0]: Tag("WINS", BRASS)}
    return {} if playback.in_suspense else _aftermath(playback)


def _threat(playback: CardPlayback, number: int) -> Tag:
    """How real a rival's kick is. It holds three of its unseen cards."""
    unseen = len(playback.view.unseen(number))
    harmless = unseen - playback.could_kick[number]
    if 2 * comb(harmless, HAND_SIZE) < comb(unseen, HAND_SIZE):
        return Tag("likely to pull away", RED)
    return Tag("may pull away", VIOLET)


def _pace(playback: CardPlayback) -> Tag:
    now = playback.paces[playback.round - 1]
    dealt = playback.race.fixture.paces[playback.round - 1]
    return Tag(f"pace {now}") if now == dealt else Tag(f"pace {now}, was {dealt}", VIOLET)


def _cards(playback: CardPlayback, face_up: bool) -> dict[int, Tag]:
    account = playback.account_of(playback.round)
    tags = {}
    for number in account.run.order:
        if not (card := account.card(number)):
            continue
        if not face_up:
            tags[number] = Tag("▒▒", VIOLET)
            continue
        words = [corner_under(card, playback.view.flipped_by).plain, card.name]
        pace = account.run.standings[number - 1].pace
        if pace == "shortcut":
            words = ["shortcut"]
        elif pace == "sprint":
            words.append("+ sprint")
        tags[number] = Tag(" ".join(filter(None, words)), CARD)
    return tags


def _totals(playback: CardPlayback) -> dict[int, Tag]:
    account = playback.account_of(playback.round)
    race = playback.race
    photo = account.round == race.course.rounds and is_close(race)
    margin = playback.rules.racing.margin
    tags = {}
    for number in account.run.order:
        standing = account.run.standings[number - 1]
        if standing.total is None or race.racers[number - 1].pacer:
            continue
        if standing.rolls and playback.progress < LANDS / 2:
            tags[number] = Tag(f"{standing.total - sum(standing.rolls):g} + …")
        elif photo and number not in ours_in(race):
            tags[number] = Tag("??")
        elif standing.total >= account.pace + margin:
            tags[number] = Tag(f"{standing.total:g} ▲", GREEN)
        elif standing.total <= account.pace - margin and not account.kept_its_place(number):
            tags[number] = Tag(f"{standing.total:g} ▼", RED)
        else:
            tags[number] = Tag(f"{standing.total:g}")
    return tags


def _incidents(playback: CardPlayback) -> dict[int, Tag]:
    tags = {}
    for beat in playback.beats:
        if beat.kind == "kick":
            tags[beat.who] = Tag("KICKS AWAY!", BRASS)
        else:
            tags |= incident_tags(beat, playback, "spirit")
    return tags


def _aftermath(playback: CardPlayback) -> dict[int, Tag]:
    """What the last round did to each mount, or any trick that a rival has just suffered."""
    if not playback.rounds_shown:
        return {}
    account = playback.account_of(playback.rounds_shown)
    tags = {}
    for number in account.run.order:
        step = account.step(number)
        tricks = account.tricks_on(number)
        if tricks and number not in playback.followed:
            _, does = tricks[0]
            tags[number] = Tag(does, VIOLET, ahead=step < 0)
        elif note := account.note(number):
            paper = GREEN if account.kicked(number) else PAPERS[step]
            tags[number] = Tag(note, paper, ahead=step < 0)
    return tags
