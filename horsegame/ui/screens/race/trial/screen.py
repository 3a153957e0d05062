"""The race screen as the trial shows it: only what has been taught, and one sentence a round."""

from collections.abc import Iterable

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.model.race import Order, Race
from horsegame.ui import places
from horsegame.ui.guidance import Help
from horsegame.ui.screens.race import panels
from horsegame.ui.screens.race.cards import story
from horsegame.ui.screens.race.cards.faces import Face
from horsegame.ui.screens.race.cards.panels import pace_strip
from horsegame.ui.screens.race.cards.screen import CardRaceScreen
from horsegame.ui.screens.race.cards.sheet import CardSheet
from horsegame.ui.screens.race.cast import cast_of
from horsegame.ui.screens.race.lanes import Lanes
from horsegame.ui.screens.race.trial.ride import Trial
from horsegame.ui.text_style import ATTRIBUTE_INKS, DIM, TITLE, justified, stacked
from horsegame.ui.widgets import head_lad
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.decks import SHAPES
from horsegame.ui.widgets.tracking import tracked

UNTAUGHT = "auto", "why", "mode", "decks", "course", "runner", "again", "pause", "speed"
"""The actions of a real race that the trial does without."""


class TrialScreen(CardRaceScreen):
    ABOUT = Help(
        title="the trial",
        topic="Racing with cards",
        text=(
            "A short race with borrowed cards, and nothing at stake. Click a card to play it: its "
            "foot says what it would do. The gold button plays the one that the head lad would.\n"
            "You can skip the trial, and ride it again from Extras on the title screen."
        ),
    )
    BINDINGS = [Binding("k", "skip", "skip the trial")]

    _over = tracked(False)

    def __init__(self, campaign: Campaign | None) -> None:
        """With a campaign, it takes up where it was left and leads on to the first week."""
        self._campaign = campaign
        if campaign:
            self._trial = Trial(campaign.view.horses[0], self.host.settings.trial or ())
        else:
            self._trial = Trial()
        race = self._trial.race
        rules = self._trial.rules
        cast = cast_of(race, rules, called=campaign.view.nicknames if campaign else None)
        super().__init__(race, rules, self._ride_and_remember, cast=cast)

    def _ride_and_remember(self, orders: dict[int, Order]) -> Race:
        race = self._trial.ride(orders)
        self._remember(self._trial.played)
        return race

    def _remember(self, played: tuple[int, ...] | None) -> None:
        """Keep a first run's place in the settings, since the trial puts nothing in its save."""
        if self._campaign:
            self.host.apply_settings(evolve(self.host.settings, trial=played))

    def under_the_track(self) -> ComposeResult:
        yield self._story
        yield Horizontal(*self._cards, id="hand")

    def buttons(self) -> ComposeResult:
        yield ActionButton("Skip the trial", "skip")
        yield ActionButton("Ride it again", "restart")
        yield ActionButton(self._way_on, "carry_on", main=True)

    def introductions(self) -> Iterable[str]:
        return ()

    def _way_on(self) -> str:
        if self._over:
            return "On to week 1 ▶" if self._campaign else "Back to the title"
        if not self._sheet:
            return "Hurry ▶"
        card = self._sheet.outlooks()[self._trial.advised()].card
        return f"Play {card.name or f'the {card.number}{SHAPES[card.suit]}'} ▶"

    def at_stake(self) -> object:
        return super().at_stake(), self._over

    def _new_sheet(self) -> CardSheet:
        sheet = super()._new_sheet()
        sheet.cursor = self._trial.advised()
        self.host.guide.meet(*self._trial.taught_by(len(self.playback.race.rounds) + 1))
        return sheet

    def _write_heading(self, width: int) -> Text:
        course = self.playback.race.course
        where = f"  round {self.playback.round} of {course.rounds}"
        title = Text.assemble((course.name, TITLE), (where, DIM))
        return justified(title, Text("borrowed cards, and nothing at stake", DIM), width)

    def _write_strip(self, width: int) -> Text:
        suits = "suit" in self._trial.taught_by(self.playback.round)
        return pace_strip(self.playback, width, suits)

    def _beside_the_lanes(self, lanes: Lanes, in_hand: int | None, width: int) -> Text:
        return stacked(*panels.board(self.playback, lanes, in_hand, Text(), width, self._role))

    def _role(self, number: int, room: int) -> Text:
        racer = self.playback.race.racers[number - 1]
        if racer.pacer:
            return Text("the pacer", DIM)
        return Text() if racer.side else Text("milk horse", DIM)

    def _write_story(self, width: int) -> Text:
        if not (self._sheet or self._over):
            return story.under_the_track(self.playback, None, width, self._story.size.height)
        said = Text(self._trial.sentence(), head_lad.INK)
        for word in self._trial.lessons[self.playback.round - 1].teaches:
            said.highlight_regex(rf"\b{word}\b", "bold")
        for suit, shape in SHAPES.items():
            said.highlight_words([shape], ATTRIBUTE_INKS[suit])
        line = Text.assemble(("Head lad: ", TITLE), said)
        return Text(" " * max(0, (width - line.cell_len) // 2)) + line  # Over the cards.

    def _face_at(self, place: int) -> Face | None:
        face = super()._face_at(place)
        return evolve(face, names_suit=False) if face else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "skip":
            return not self._over
        if action == "restart":
            return self._over
        return action not in UNTAUGHT and super().check_action(action, parameters)

    def _finish(self) -> None:
        self._over = True
        self.host.guide.meet("cup")
        self.host.note_question()  # Or the next click would be dropped as a late one.

    async def action_choose(self) -> None:
        if self._over:
            self.action_skip()
        else:
            await super().action_choose()

    async def action_carry_on(self) -> None:
        """Do what the gold button says."""
        if self._sheet:
            await self.action_play(self._trial.advised())
        else:
            await self.action_choose()

    def action_restart(self) -> None:
        self._remember(())
        self.go(places.Trial(self._campaign))

    def action_skip(self) -> None:
        self._remember(None)
        self.go(places.Play(self._campaign) if self._campaign else places.Title())
