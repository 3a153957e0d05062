"""A happening: its story, and the choices that it offers."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.deciding import Decide
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.world import Option
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.sprites import sheet_of
from horsegame.ui.art.tableau import cast_of, paint_tableau
from horsegame.ui.guidance import Help
from horsegame.ui.screens.questions.cards import Cards, Face
from horsegame.ui.screens.questions.page import QuestionPage
from horsegame.ui.text_style import BAD, DIM, GOOD, TITLE, TONES, percent, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.mount_card import kind_of, one_line, scores_of
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.prospects import chances_part
from horsegame.ui.widgets.report import ReportDialog, rows_of
from horsegame.ui.widgets.strangers import deck_and_quirks


class HappeningScreen(QuestionPage):
    """Pick an answer. Each shows what it will do, and the odds if it is a gamble."""

    ABOUT = Help(
        title="a happening",
        topic="Happenings",
        text=(
            "Something has come up. Each choice says what it will do, and at what odds. The week "
            "goes on once you have chosen."
        ),
    )

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        options = self.question.options
        big_day = _big_day(self.asked_in)
        faces = [Face(partial(_outcomes, each, big_day)) for each in options]
        spare = self.asked_in.balance - self.asked_in.money.bill.net
        self.cards = Cards(faces, first_choice(options, spare, bool(big_day)))

    @property
    def chosen(self) -> int:
        return self.cards.chosen

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="scene")
        yield TextView(self._write_story, id="story")
        yield self.cards
        yield VerticalScroll(TextView(self._write_stable), id="background", can_focus=False)

    def buttons(self) -> ComposeResult:
        yield ActionButton(self._label, "choose", True, lambda: self.option.closed)

    def _label(self) -> str:
        option = self.option
        if not option.cost:
            return option.label
        if option.chance < 1:
            return f"{option.label}: up to {option.cost:,}c"
        return f"{option.label}: {option.cost:,}c"

    @property
    def _gift(self) -> Mount | None:
        """The mount that is on offer, if one is."""
        return next((option.gift for option in self.question.options if option.gift), None)

    def _paint(self, width: int, height: int) -> Canvas:
        setting, cast = cast_of("happenings", self.question.id)
        for option in self.question.options:
            cast += _buildings_in(option)
        mount = self._gift or self.question.mount
        return paint_tableau(width, height, (setting, cast), self.asked_in.season, mount)

    def _write_story(self, width: int) -> Text:
        question = self.question
        story = Text.assemble((f"{question.title}. ", TITLE), question.text)
        if gift := self._gift:
            scores = Text.assemble((f"The {kind_of(gift)}", "bold"), "  ", scores_of(gift))
            knows = deck_and_quirks(gift, self.asked_in.rules, width)
            return stacked(*filter(None, (story, scores, knows)))
        if question.mount:
            return stacked(story, one_line(question.mount))
        return stacked(story)

    def _write_stable(self, width: int) -> Text:
        return chances_part(self.asked_in, width, self.chances)

    def action_answer(self, n: int) -> None:
        story, *results = self.campaign.do(Decide(n))
        words = f"{story}. "
        if mount := self.question.mount:
            words = words.replace(mount.name, mount.nickname)
        told = Text.assemble((words, TONES[story.tone]), (story.dice, DIM))
        report = ReportDialog(self.question.title, told, rows_of(results, self.asked_in.nicknames))
        self.go(places.Play(self.campaign, dialog=report))


def _big_day(view: View) -> str:
    """A sentence for a week in which a horse would be badly missed, or nothing."""
    if view.match and view.match.this_week:
        return "A leg of the Match is this week."
    cup = view.championship.cup
    if cup and cup.turn == view.turn:
        return "The cup is this week."
    return ""


def _may(kind: str, option: Option) -> bool:
    """Whether a choice could bring a change of this kind, however it goes."""
    return any(change.kind == kind for change in (*option.choice.then, *option.choice.otherwise))


def _buildings_in(option: Option) -> list[str]:
    """The buildings that a choice could bring, of those that have a picture."""
    changes = *option.choice.then, *option.choice.otherwise
    offered = [change.of for change in changes if change.kind == "building"]
    return [name for name in offered if name in sheet_of("buildings")]


def first_choice(options: Sequence[Option], spare: float, big_day: bool = False) -> int:
    """Return the card to start on, which the gold button takes: the first of the least risky.

    `spare` is the money that next week's bills leave.
    """

    def risks(n: int) -> tuple[bool, ...]:
        """Return what may be wrong with an answer, the worst first."""
        option = options[n]
        return (
            bool(option.closed),
            _may("sell", option) or _may("pawn", option) or (big_day and _may("away", option)),
            option.cost > max(0, spare),
            option.chance < 1 or _may("later", option),
        )

    return min(range(len(options)), key=risks)


def _outcomes(option: Option, big_day: str, width: int) -> Text:
    rows = [Text(option.label, f"bold {DIM}" if option.closed else "bold")]
    if option.chance == 1:
        rows.append(Text(f"{option.then[:1].upper()}{option.then[1:]}."))
    else:
        test = f", by {option.choice.test.title()}" if option.choice.test else ""
        rows.append(Text.assemble((f"{percent(option.chance)}{test}: ", GOOD), f"{option.then}."))
        rows.append(Text.assemble((f"{percent(1 - option.chance)}: ", BAD), f"{option.otherwise}."))
    if big_day and _may("away", option):
        rows.append(Text(big_day, BAD))
    if option.closed:
        rows.append(Text(option.closed, BAD))
    return stacked(*rows)
