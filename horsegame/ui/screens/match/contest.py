"""A leg at the family's sport, roll by roll. Each is saved before it is acted out."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.championship.contest import BOW, GO_ON, advice_in, can_bow
from horsegame.engine.deciding import Decide
from horsegame.engine.model.match import Contest
from horsegame.engine.views.meets import Looks, MeetResult
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.meet.scene import CLIMAX, MeetScene
from horsegame.ui.guidance import Help
from horsegame.ui.screens.match import scoreboard
from horsegame.ui.text_style import BAD, DIM, GOOD, TITLE, link, percent, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.legs import leg_heading, stakes_in
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.tracking import tracked

FRAME = 1 / 15
SECONDS = 1.6
"""How long a whole scene would take. A roll begins part of the way through."""
READY = 0.2
"""The time in its scene at which the horse waits to roll."""


class ContestScreen(Page):
    ABOUT = Help(
        title="a contest",
        topic="The Match",
        text=(
            "Roll the need or under for a mark. Each mark makes the round's next roll harder. A "
            "miss ends the round and loses its marks, unless you have a save: each card of this "
            "sport in the horse's deck is one.\n"
            "A bow banks the round's marks, and the next round starts at the first need again.\n"
            "The chance to win is exact, if every choice from here is the best."
        ),
    )
    INTRODUCES = ["marks"]
    HINT_ON_TOP = True
    DECIDING_ACTIONS = ("hand_over",)
    BINDINGS = [
        Binding("enter,g", "go_on", "go on", tooltip="roll for another mark"),
        Binding("b", "bow", "take a bow", show=False, tooltip="bank this round's marks"),
        Binding(
            "a", "hand_over", "head lad", show=False, tooltip="let the head lad make every choice"
        ),
        Binding("enter", "skip", "skip to the end"),
        Binding("enter", "done", "carry on"),
        Binding("q", "app.title", "quit"),
    ]

    _shown = tracked[Contest]()
    """The contest as the scoreboard has it, which is behind the save while a roll is acted out."""
    _rolling = tracked(False)
    _told = tracked[Text](Text)
    _time = tracked(READY)
    """How far through its scene the picture is. Only the picture follows each frame."""
    _scored = tracked(True)
    _handed_over = tracked(False)

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        view = campaign.view
        stakes = stakes_in(view)
        assert stakes and view.match and view.match.contest and view.rules.match
        self._campaign = campaign
        self._week = view.turn
        self._season = view.season
        self._match = view.match
        self._stakes = stakes
        self._rounds = view.rules.match.contest.rounds
        self._sport = view.rules.sports[stakes.family.sport].name
        self._latest = view.match.contest
        self._shown = self._latest
        self._mount = next(each for each in view.horses if each.id == self._latest.horse)
        self._told = self._the_need()
        self._acting = False

    def _the_need(self) -> Text:
        """The parts of what a round's first roll needs."""
        (first, base), *rest = self._match.parts_of_need(self._mount.id)
        added = "".join(f", {name} {amount:+}" for name, amount in rest if amount)
        return Text(f"{self._mount.nickname} has {first} {base}{added}.", DIM)

    def body(self) -> ComposeResult:
        yield TextView(self._write_heading, id="heading")
        yield Picture(self._paint)
        yield TextView(self._write_scoreboard, id="scoreboard")
        yield TextView(self._write_rolls, id="rolls")

    def buttons(self) -> ComposeResult:
        yield ActionButton(self._bow_label, "bow", gold=self._time_to_bow)
        yield ActionButton(
            self._go_on_label, "go_on", main=True, gold=lambda: not self._time_to_bow()
        )
        yield ActionButton("Skip to the end", "skip", main=True)
        yield ActionButton("Carry on ▶", "done", main=True)

    def _time_to_bow(self) -> bool:
        return advice_in(self._shown) == BOW

    def _bow_label(self) -> str:
        return scoreboard.bowing(self._shown)

    def _go_on_label(self) -> str:
        return scoreboard.going_on(self._shown, self._match.need_now(self._shown))

    def on_mount(self) -> None:
        self.start_animation(FRAME, self._frame)

    def at_stake(self) -> object:
        return self._shown, self._rolling

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        choosing = not self._shown.over and not self._handed_over
        applies = {
            "go_on": choosing,
            "bow": choosing and can_bow(self._shown),
            "hand_over": choosing,
            "skip": self._handed_over and not self._shown.over,
            "done": self._shown.over,
        }
        return applies.get(action, True)

    # What is shown.

    def _write_heading(self, width: int) -> Text:
        contest = self._shown
        if not contest.over:
            chance = percent(self._match.chance_in(contest))
            corner = Text.assemble(("to win ", DIM), (chance, "bold"))
        elif contest.won:
            corner = Text("leg won", f"bold {GOOD}")
        else:
            corner = Text("leg lost", f"bold {BAD}")
        return leg_heading(self._stakes, f"{self._mount.nickname} at {self._sport}", corner, width)

    def _paint(self, width: int, height: int) -> Canvas:
        mount = self._mount
        looks = Looks(mount.species, mount.colour, mount.type, mount.markings, mount.id)
        roll = MeetResult(
            name=mount.nickname,
            looks=looks,
            sport=self._stakes.family.sport,
            sport_name=self._sport,
            won=self._scored,
            roll=self._latest.roll,
            need=self._latest.need,
        )
        return MeetScene(roll, self._season).paint(width, height, self._time)

    def _write_scoreboard(self, width: int) -> Text:
        return stacked(
            scoreboard.marks_of(self._shown, width),
            scoreboard.round_and_saves(self._shown, self._rounds, width),
        )

    def _write_rolls(self, width: int) -> Text:
        contest = self._shown
        need = self._match.need_now(contest)
        if self._rolling:
            return Text(f"Rolling for {need} or under…", "italic")
        if contest.over:
            return stacked(self._told, self._stakes.outcome(contest.won))
        rows = [self._told, scoreboard.next_roll(contest, need)]
        if not self._handed_over:
            rows.append(link(Text.assemble(("a", TITLE), " Leave it to the head lad"), "hand_over"))
        return stacked(*rows)

    # Rolling and bowing.

    def _frame(self) -> None:
        if not (self._acting and self.is_active):
            return
        self._time = min(1.0, self._time + FRAME * self.host.settings.speed / SECONDS)
        self._acting = self._time < 1
        if self._rolling and self._time > CLIMAX:
            self._reveal()
        if not self._acting and self._needs_no_choice():
            self._play_on()

    def _needs_no_choice(self) -> bool:
        """Whether the next step can be taken without asking the player."""
        contest = self._latest
        return not contest.over and (self._handed_over or not can_bow(contest))

    def _play_on(self) -> None:
        """Take the head lad's step, which is the only one where there can be no bow."""
        self._take(advice_in(self._latest))

    def _reveal(self) -> None:
        """Bring the scoreboard up to the save."""
        need = self._match.need_now(self._shown)
        self._told = scoreboard.last_step(self._shown, self._latest, need)
        self._shown = self._latest
        self._rolling = False

    def _hurry(self) -> None:
        self._time = 1.0
        self._reveal()

    def _take(self, choice: int) -> None:
        """Save a roll or a bow, and begin to act it out."""
        self._campaign.do(Decide(choice))
        match = self._campaign.view.match
        assert match and match.contest
        self._latest = match.contest
        self._time = READY
        self._scored = self._latest.step in ("mark", "bow")
        self._acting = True
        self._rolling = choice == GO_ON
        if not self.animated:
            self._hurry()
        elif choice == BOW:
            self._reveal()

    def _choose(self, choice: int) -> None:
        """Roll or bow. During a roll it only hurries, so that none is made unseen."""
        if self._rolling:
            self._hurry()
        else:
            self._take(choice)

    def action_go_on(self) -> None:
        self._choose(GO_ON)

    def action_bow(self) -> None:
        self._choose(BOW)

    def action_hand_over(self) -> None:
        self._handed_over = True
        if not self.animated:
            self.action_skip()
        elif not self._acting:
            self._play_on()

    def action_skip(self) -> None:
        while not self._latest.over:
            self._reveal()
            self._play_on()
        self._hurry()

    def action_done(self) -> None:
        self.go(places.Play(self._campaign, report=self._week))
