"""The race of the day: its terms before the first try, and the result to copy after it."""

from datetime import date

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message

from horsegame.daily.deal import YOU, daily_rules, deal_of, deck_and_family
from horsegame.daily.diary import Tries, day_to_ride, streak_of_rides, today
from horsegame.daily.result import BARS, result_of
from horsegame.daily.riding import Practice, race_of, take_the_reins
from horsegame.engine.model.race import Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted, ordinal
from horsegame.engine.race.cards.field import cards_of
from horsegame.engine.stable.decks import strides_in, written_deck
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.parade import paint_course
from horsegame.ui.art.podium import paint_race_podium
from horsegame.ui.art.scenery import paint_scenery
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import DIM, GOLD, TITLE, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.decks import deck_at_a_glance
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.exports import export
from horsegame.ui.widgets.legs import course_with_paces, rule_in_words
from horsegame.ui.widgets.page import Page, title_bar
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.sharing import COPY_KEYS, copy
from horsegame.ui.widgets.tracking import tracked


class DailyScreen(Page):
    ABOUT = Help(
        title="the race of the day",
        topic="Racing with cards",
        text=(
            "Everybody has the same race until midnight, UTC. The head lad loses it, and a rider "
            "who looks ahead wins it.\n"
            "Your first try counts, and you ride it yourself. If you leave, it waits where it "
            "was. Later tries are practice.\n"
            "Ride each day's first try to the line, win or lose, to keep your streak."
        ),
    )
    BINDINGS = [
        Binding("enter", "onward", "go on", show=False),
        Binding("r", "ride", "ride", show=False, tooltip="after your first try, it is practice"),
        Binding("i", "inquiry", "stewards' inquiry", show=False),
        Binding("t", "trial", "the trial", show=False, tooltip="how to ride, in five rounds"),
        *COPY_KEYS,
        Binding("escape,q", "app.title", "title"),
    ]

    class Dealt(Message):
        """The day's deal has been found."""

    _start: tracked[Race | None] = tracked()
    """The day's race at its starting line, once it has been found."""

    def __init__(self, day: date, tries: Tries, practice: Race | None = None) -> None:
        super().__init__()
        self._day = day
        self._tries = tries
        self._kept = tries.get(day)
        self._is_over = bool(self._kept and self._kept.finished)
        self._practice = practice
        self._latest = practice
        """The last try that was ridden to the line."""
        if self._kept and self._is_over and not practice:
            self._latest = race_of(day, self._kept)

    def rules_to_read(self) -> Rules:
        return daily_rules()

    def body(self) -> ComposeResult:
        date_in_full = f"{self._day:%A} {self._day.day} {self._day:%B %Y}"
        yield title_bar("The race of the day", date_in_full)
        yield Picture(self._paint)
        yield TextView(self._write_result if self._is_over else self._write_terms, id="day")

    def buttons(self) -> ComposeResult:
        if self._is_over:
            yield ActionButton("Copy", "copy")
            yield ActionButton("Save as text", "save")
            yield ActionButton("Practise", "ride", main=not self._latest)
            if self._latest:
                yield ActionButton("Stewards' Inquiry ▶", "inquiry", main=True)
            return
        yield ActionButton("Stewards' Inquiry", "inquiry")
        yield ActionButton("Learn to ride first", "trial")
        yield ActionButton("Ride on ▶" if self._kept else "Ride ▶", "ride", main=True)

    def note(self, width: int) -> Text:
        streak = streak_of_rides(self._tries).now
        if self._is_over or not streak:
            return Text()
        return Text(f"Streak: {counted(streak, 'day')}", DIM, justify="right")

    def on_mount(self) -> None:
        self.call_after_refresh(self._find_the_deal)  # Or the search would hold up the drawing.

    @work(thread=True)
    def _find_the_deal(self) -> None:
        """Find it while the player reads, so that riding need not wait."""
        deal_of(self._day)
        self.post_message(self.Dealt())

    def on_daily_screen_dealt(self) -> None:
        self._start = deal_of(self._day).start

    def _paint(self, width: int, height: int) -> Canvas:
        if self._latest:
            return paint_race_podium(self._latest, width, height)
        if not self._start:
            return paint_scenery("meadow", width, height, height // 2, 0)
        terrains = daily_rules().racing.terrains
        kinds = [section.kind for section in self._start.course.sections]
        scenes = [(kind, terrains[kind].name.removeprefix("The ")) for kind in kinds]
        return paint_course(width, height, scenes, self._start.racers)

    def _write_terms(self, width: int) -> Text:
        rules = daily_rules()
        deck, family = deck_and_family(self._day)
        cards = cards_of(written_deck(deck, rules), strides_in(rules))
        course = stacked(Text("The course is being marked out…", DIM), " ")
        if self._start:
            name = Text(self._start.course.name, TITLE)
            course = stacked(name, course_with_paces(self._start.fixture, rules))
        return stacked(
            Text.assemble((f"{deck.name} deck", TITLE), f"  {deck.about}"),
            *deck_at_a_glance(cards, width),
            Text(f"Against the {family.name}", TITLE),
            rule_in_words(family.rule),
            course,
            " ",
            self._how_it_stands(),
        )

    def _write_result(self, width: int) -> Text:
        result = Text(self._result)
        result.highlight_regex(rf"\A.*|[{BARS}]+|Won!", TITLE)
        return stacked(result, " ", self._how_it_stands())

    def _how_it_stands(self) -> Text:
        if self._practice:
            place = ordinal(self._practice.place_of(YOU) or 0)
            return Text(f"You were {place} in practice, which does not count.", GOLD)
        if self._is_over and self._day < today():
            return Text("That counts for the day on which it began. Today's is at the title.", GOLD)
        if self._is_over:
            return Text("It gives away no card. There is a new race at midnight, UTC.", DIM)
        if self._kept:
            return Text(f"Your first try is waiting in round {len(self._kept.zones) + 1}.", GOLD)
        return Text("The head lad loses this one, but it can be won. Your first try counts.", GOLD)

    @property
    def _result(self) -> str:
        return result_of(self._day, self._tries, self.host.appearance.ascii_only)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("copy", "save"):
            return self._is_over
        if action == "inquiry":
            return self._latest is not None
        if action == "trial":
            return not self._tries and self.host.guide.newcomer
        return True

    def action_onward(self) -> None:
        """Do what the gold button does."""
        if self._is_over and self._latest:
            self.action_inquiry()
        else:
            self.action_ride()

    def action_ride(self) -> None:
        if not self._kept and self._day != day_to_ride(self._tries):
            self.host.toast("Midnight has come and gone. Here is the new day's race.")
            self.go(places.Daily())
            return
        try:
            self.go(places.DailyTrack(take_the_reins(self._day, self.host.folder)))
        except Refusal as refusal:
            if refusal.code == "ridden-elsewhere":
                self.go(places.Daily(self._day))
                raise
            self._offer_practice(refusal)

    def _offer_practice(self, refusal: Refusal) -> None:
        practise = Answer(
            "Ride it as practice", lambda: self.go(places.DailyTrack(Practice(deal_of(self._day))))
        )
        self.app.push_screen(Ask("This try cannot be counted", refusal.reason, practise))

    def action_inquiry(self) -> None:
        if race := self._latest:
            self.go(places.RaceInquiry(race, daily_rules(), [race.racers[YOU - 1].name]))

    def action_trial(self) -> None:
        self.go(places.Trial())

    def action_copy(self) -> None:
        copy(self, self._result)

    def action_save(self) -> None:
        export(self, f"race of the day {self._day}", ".txt", f"{self._result}\n")
