"""The race track with a hand of cards."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.events import Click, Key

from horsegame.engine.model.race import Order, Race
from horsegame.engine.model.rules.strides import HAND_SIZE
from horsegame.engine.stable.decks import strides_in
from horsegame.ui.guidance import Help
from horsegame.ui.screens.race import panels
from horsegame.ui.screens.race.cards import combination, story
from horsegame.ui.screens.race.cards.advice import of_use_now
from horsegame.ui.screens.race.cards.deck_dialog import DeckDialog
from horsegame.ui.screens.race.cards.faces import Face, Mode, drawn, foot_of
from horsegame.ui.screens.race.cards.hand import HandCard, choices_beside
from horsegame.ui.screens.race.cards.panels import pace_strip, state_of, totals_needed
from horsegame.ui.screens.race.cards.playback import CardPlayback
from horsegame.ui.screens.race.cards.sheet import CardSheet
from horsegame.ui.screens.race.cards.tags import CardTrackView
from horsegame.ui.screens.race.cards.words import rule_at_the_track
from horsegame.ui.screens.race.cast import Cast
from horsegame.ui.screens.race.lanes import Lanes
from horsegame.ui.screens.race.track_screen import TrackScreen
from horsegame.ui.screens.race.why import WhyDialog
from horsegame.ui.text_style import DIM, GOLD, clickable, fitted, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import depend_on


class CardRaceScreen(TrackScreen[CardPlayback, CardSheet]):
    ABOUT = Help(
        title="a race with cards",
        topic="Racing with cards",
        text=(
            "Each round, play one card against the pacer's. Beat it by {racing.margin} to gain a "
            "zone. Fall {racing.margin} short, and lose one. The shape beside a card's number is "
            "its suit. It has +{strides.own_ground} on ground of that suit, and "
            "+{strides.slipstream} one zone behind a runner. Point at a card for its sum.\n"
            "The furthest ahead at the line wins, and the last totals part those in one zone.\n"
            "Whoever would gain from the front zone kicks instead: the others who would have "
            "gained only hold, and the rest drop a zone. Beat its total by {racing.margin}, and "
            "you gain all the same."
        ),
    )
    HINT_ON_TOP = True
    DECIDING_ACTIONS = (*TrackScreen.DECIDING_ACTIONS, "play")
    BINDINGS = [
        *(
            Binding(str(place + 1), f"play({place})", f"play card {place + 1}", show=False)
            for place in range(HAND_SIZE)
        ),
        Binding("enter", "choose", "play", show=False, tooltip="the card that is lit"),
        Binding("left,up", "step(-1)", show=False),
        Binding("right,down", "step(1)", show=False),
        Binding(
            "s", "mode('sprint')", "sprint", show=False, tooltip="add a die to a card, and tire"
        ),
        Binding(
            "d", "mode('dig')", "dig deep", show=False, tooltip="spend spirit to change a card"
        ),
        Binding(
            "c", "mode('shortcut')", "shortcut", show=False, tooltip="throw a card away, and gamble"
        ),
        Binding("l", "decks", "decks", show=False, tooltip="the cards that everybody has to come"),
        Binding("o", "course", "course", tooltip="the rules of each section to come"),
        Binding("backspace", "again", "take back", show=False, tooltip="the last rider's card"),
    ]

    def _set_up(self, race: Race, cast: Cast) -> None:
        self.playback = CardPlayback(race, self._rules, cast, self._ride is None)
        self.track = CardTrackView(self.playback)
        self._cards = [HandCard(place, self._write_card) for place in range(HAND_SIZE)]
        self._story = TextView(self._write_story, id="story-line")
        self._beside = TextView(self._write_beside, id="beside")
        self._stack = TextView(self._write_stack, id="stack")

    def _write_strip(self, width: int) -> Text:
        return clickable(pace_strip(self.playback, width), "course")

    def over_the_track(self) -> ComposeResult:
        if rule := self.playback.race.fixture.rule:
            words = clickable(rule_at_the_track(rule, self.playback.view), "why")
            yield TextView(partial(fitted, words), id="rule")

    def _beside_the_lanes(self, lanes: Lanes, in_hand: int | None, width: int) -> Text:
        foot = Text(f" {mode}", GOLD) if (mode := self._mode()) else totals_needed(self.playback)
        state = partial(state_of, self.playback)
        return stacked(*panels.board(self.playback, lanes, in_hand, foot, width, state))

    def under_the_track(self) -> ComposeResult:
        yield self._story
        with Horizontal(id="hand"):
            yield from self._cards
            yield self._beside
            yield self._stack

    def moment(self) -> object:
        return super().moment(), self._auto

    def introductions(self) -> Iterable[str]:
        """Return what bears on the hand. Nothing is spent on a player who is not riding."""
        if not self._ride or self._auto or self.playback.race.finished:
            return ()
        return of_use_now(self.playback.view)

    def update(self) -> None:
        """While a combination fires, its parts take the place of all but the card played."""
        super().update()
        firing = combination.is_firing(self.playback)
        self._stack.display = firing
        self._beside.display = not firing
        for card in self._cards:
            card.set_class(firing, "-firing")
            card.display = not firing or card.place == _place_played(self.playback)

    def _write_stack(self, width: int) -> Text:
        if not combination.is_firing(self.playback):
            return Text()
        depend_on(self.track)
        return combination.stack(self.playback, width, self._stack.size.height)

    def on_key(self, key: Key) -> None:
        """Skip a combination at any key that has nothing else to do."""
        if key.key not in self.active_bindings and combination.is_firing(self.playback):
            self._hurry()

    async def on_click(self, click: Click) -> None:
        """Skip a combination at a click on it, or on the track."""
        on_the_show = click.widget in (self._picture, self._stack)
        if on_the_show and combination.is_firing(self.playback):
            self._hurry()

    @property
    def _is_against_the_family(self) -> bool:
        """Whether this is a cup or a leg, in which the player is not invited to hand over."""
        return bool(self.playback.cast.stakes or self.playback.race.fixture.rule)

    def buttons(self) -> ComposeResult:
        if self._ride and self.host.campaign:
            yield ActionButton(
                self._label_for_advice,
                "take_advice",
                main=True,
                gold=lambda: not self._is_against_the_family,
            )

    def note(self, width: int) -> Text:
        if not self._sheet:
            return Text()
        if self._is_against_the_family:
            return fitted(Text("This one matters: ride it yourself.", GOLD), width)
        return fitted(Text("Click any card, or", DIM), width, right=True)

    def _label_for_advice(self) -> str:
        if not self._sheet:
            return "Hurry ▶"
        if digs := sum(1 for order in self._sheet.advice().values() if order.dig):
            if not self.host.guide.shows("spirit"):
                return "Let the head lad swap a card ▶"
            return f"Let the head lad swap a card, for {digs * strides_in(self._rules).dig_cost}♥ ▶"
        return "Let the head lad pick ▶"

    def action_take_advice(self) -> None:
        """Let the head lad ride this one round, or dig first if that is what his button says."""
        if not (sheet := self._sheet):
            self._hurry()
            return
        orders = sheet.advice()
        if any(order.dig for order in orders.values()):
            self._dig(sheet, orders)
        else:
            self._send(orders)

    def at_stake(self) -> object:
        return super().at_stake(), len(self.playback.race.digs)

    def _new_sheet(self) -> CardSheet:
        return CardSheet(self.playback.view, self.playback.view.riding)

    def _write_story(self, width: int) -> Text:
        if combination.has_one(self.playback):  # Its sum is told by the stack.
            return fitted(story.commentary(self.playback), width)
        height = self._story.size.height
        sprints = self.host.guide.shows("sprint")
        told = story.under_the_track(self.playback, self._sheet, width, height, sprints)
        return clickable(told, "why")

    def _face_at(self, place: int) -> Face | None:
        """Return the card at one place in the hand: that to play from, or that just played from."""
        if self._sheet:
            return _in_hand(self._sheet, self.playback, place)
        return _on_show(self.playback, place)

    def _write_card(self, place: int, width: int) -> Text:
        face = self._face_at(place)
        if not face:
            return Text()
        height = self._cards[place].size.height
        return drawn(face, width, height, self._rules, self.host.appearance.line_art)

    def _write_beside(self, width: int) -> Text:
        if self._sheet:
            height = self._beside.size.height
            return choices_beside(self._sheet, self._rules, width, height, self.host.guide)
        return clickable(stacked(" ", " ", Text("  click to hurry", DIM)), "choose")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "again":
            return bool(self._ride) and len(self.playback.race.entrants) > 1
        if action in ("mode", "step", "decks", "course"):
            return bool(self._ride)
        return super().check_action(action, parameters)

    def on_hand_card_pointed(self, pointed: HandCard.Pointed) -> None:
        if self._sheet:
            self._sheet.cursor = pointed.place
            self._sheet_changed()

    def on_hand_card_left(self, left: HandCard.Left) -> None:
        if self._sheet and self._sheet.cursor == left.place:
            self._sheet.cursor = None
            self._sheet_changed()

    def action_step(self, by: int) -> None:
        if sheet := self._sheet:
            sheet.cursor = 0 if sheet.cursor is None else (sheet.cursor + by) % HAND_SIZE
            self._sheet_changed()
        else:
            self._hurry()

    def action_mode(self, mode: Mode) -> None:
        if self._sheet:
            self._sheet.toggle(mode)
            self._sheet_changed()
        else:
            self._hurry()

    async def action_choose(self) -> None:
        """Play the card that is lit. If none is, light the first."""
        if not self._sheet:
            self._hurry()
        elif self._sheet.cursor is None:
            self.action_step(0)
        else:
            await self.act(f"play({self._sheet.cursor})")

    async def action_play(self, place: int) -> None:
        """Play a card, or change it. During the show it only hurries, so none is played unseen."""
        if not (sheet := self._sheet):
            self._hurry()
            return
        order = sheet.order_for(place)
        if order.dig:
            self._dig(sheet, {sheet.number: order})
            sheet.cursor = place
            return
        sheet.give(order)
        await self._after_an_order(sheet)

    def _dig(self, sheet: CardSheet, digs: dict[int, Order]) -> None:
        """Change cards, and keep any orders that other riders have given."""
        self._ride_with(digs)
        sheet.view = self.playback.view
        sheet.mode = "hold"
        self._sheet_changed()

    def _completed(self, sheet: CardSheet) -> dict[int, Order]:
        """Let the head lad do his digging on this sheet, which has the cards already chosen."""
        orders = sheet.advice()
        while any(order.dig for order in orders.values()):
            self._ride_with(orders)
            sheet.view = self.playback.view
            orders = sheet.advice()
        return orders

    def _doubt_about_the_head_lad(self) -> str:
        if not self.playback.cast.stakes:
            return ""
        return (
            "Their rider looks ahead, and he does not. "
            "The race card's chance counted on your riding as well as they do."
        )

    def action_again(self) -> None:
        if self._sheet:
            self._sheet.take_back()
            self._sheet_changed()

    def action_runner(self, number: int) -> None:
        """A click on a runner shows its deck."""
        if self._sheet and not self.playback.race.racers[number - 1].pacer:
            self.app.push_screen(DeckDialog(self._sheet.view, self.playback.cast, number))

    def action_decks(self) -> None:
        if self._sheet:
            self.action_runner(self._sheet.number)
        else:
            self._hurry()

    def action_why(self) -> None:
        told = story.in_full(self.playback, self._sheet)
        self._explain(told)

    def action_course(self) -> None:
        if self._sheet:
            write = partial(story.course_ahead, self.playback, self._sheet.number)
            self.app.push_screen(WhyDialog(write, "The course ahead"))
        else:
            self._hurry()


def _in_hand(sheet: CardSheet, playback: CardPlayback, place: int) -> Face:
    outlook = sheet.outlooks()[place]
    return Face(
        outlook.card,
        outlook.parts,
        foot_of(outlook, sheet.mode, bool(playback.could_kick)),
        flipped_by=playback.view.flipped_by,
        key=str(place + 1),
        over=outlook.over if sheet.mode != "shortcut" else None,
        lit=place == sheet.cursor,
        dimmed=not outlook.playable and sheet.mode != "dig",
    )


def _place_played(playback: CardPlayback) -> int:
    """Return the place in the hand of the card that was played in the round on show."""
    number = story.whose(playback)
    account = playback.account_of(playback.round)
    return [card.id for card in account.hands[number]].index(account.held(number).played)


def _on_show(playback: CardPlayback, place: int) -> Face | None:
    """A card of the hand from which the round on show was ridden."""
    if not playback.race.rounds:
        return None
    number = story.whose(playback)
    account = playback.account_of(min(playback.round, len(playback.race.rounds)))
    card = account.hands[number][place]
    held = account.held(number)
    if card.id == held.played:
        parts = () if combination.has_one(playback) else held.parts
        return Face(card, parts, flipped_by=playback.view.flipped_by, lit=True)
    return Face(card, flipped_by=playback.view.flipped_by, dimmed=True)
