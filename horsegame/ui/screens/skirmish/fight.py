"""A fight in a campaign or on an outing. Each round is saved before it is shown."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.bots.skirmishes import careful_step
from horsegame.campaign import Campaign
from horsegame.engine.model.commands import Command
from horsegame.engine.model.skirmish import Bout, Fight
from horsegame.engine.skirmish.commands import BoutFought, FightOn, Retreat
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.views.report import Line
from horsegame.engine.views.skirmish import fight_odds
from horsegame.history import history_of
from horsegame.quick_play import Playable
from horsegame.ui import places
from horsegame.ui.guidance import Help
from horsegame.ui.screens.skirmish.battlefield import Battlefield
from horsegame.ui.screens.skirmish.descriptions import lines_for, to_win
from horsegame.ui.screens.skirmish.page import leg_in, scenery_of, skirmish_heading
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked

RUNS = 200


class FightScreen(Battlefield):
    ABOUT = Help(
        title="a fight",
        topic="Fights",
        text=(
            "Each hit draws a card: its value is the place, and its suit the harm. Each ● is a "
            "point of Strength, and 2/5 is minor damage against the total that puts a fighter "
            "out. A retreat carries off the fallen, if enough can walk."
        ),
    )
    BINDINGS = [
        Binding("enter,space", "choose", "fight on"),
        Binding("r", "retreat", "retreat", show=False),
        Binding("k", "skip", "skip to the end", show=False),
        Binding("q", "app.title", "quit"),
    ]

    _fight = tracked[Fight]()

    def __init__(self, playable: Playable) -> None:
        view = playable.view
        assert view.trouble.fight and view.trouble.encounter
        super().__init__(view.trouble.fight, scenery_of(playable), ("Yours", "Theirs"))
        self.playable = playable
        self._opened_on = view
        self._title = view.trouble.encounter.name
        self._fight = view.trouble.fight
        self._news: list[Line] = []
        self._raid = view.trouble.encounter.toll is not None
        self._stakes = leg_in(view)

    def body(self) -> ComposeResult:
        yield skirmish_heading(self.playable, self._opened_on, self._title)
        yield from super().body()
        if self._stakes:
            yield TextView(self._write_match, id="terms")

    def _write_match(self, width: int) -> Text:
        """How the Match stands, once the last blow has been shown."""
        if self._stakes and self._fight.outcome and not self._queue:
            return self._stakes.outcome(self._fight.outcome == "won")
        return Text()

    def at_stake(self) -> object:
        """Return the round, and whether it is being shown: Enter hurries it, or fights the next."""
        return len(self._fight.bouts), bool(self._queue)

    def played(self) -> None:
        if not self._fight.outcome:
            odds = fight_odds(self._fight, combat_in(self._opened_on.rules), RUNS)
            rounds = sum(not bout.volley for bout in self._fight.bouts)
            when = f"round {rounds}" if rounds else "the volley"
            self._say(Text.assemble(f"After {when}: ", to_win(odds.win), "."))

    def _order(self, command: Command) -> None:
        self._hurry()
        if self._fight.outcome:
            return
        self._news = self.playable.do(command)
        bout = self._latest_bout()
        self._fight = self._fight.after(bout)
        self.play(list(lines_for(bout, self._shown)))

    def _latest_bout(self) -> Bout:
        if fight := self.playable.view.trouble.last_fight:
            return fight.bouts[-1]
        # A rout has ended the week, and next week's raiders have already cleared the field.
        assert isinstance(self.playable, Campaign)
        *_, step = history_of(self.playable).steps_of(self._opened_on.turn)
        return next(event.bout for event in step.events if isinstance(event, BoutFought))

    def buttons(self) -> ComposeResult:
        retreat = "Retreat"
        if self._raid:
            retreat += ", and lose a mount"
        elif self._stakes:
            retreat += ", and lose the leg"
        yield ActionButton(retreat, "retreat", gold=self._time_to_retreat)
        yield ActionButton("Skip to the end", "skip")
        yield ActionButton(self._label, "choose", True, gold=lambda: not self._time_to_retreat())

    def _time_to_retreat(self) -> bool:
        """Whether hands are falling in a fight that is as good as lost."""
        if self._queue or self._fight.outcome:
            return False
        return isinstance(careful_step(self.playable.view), Retreat)

    def _label(self) -> str:
        if self._queue:
            return "Hurry"
        return "Carry on ▶" if self._fight.outcome else "Fight on"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("retreat", "skip"):
            return not self._fight.outcome or bool(self._queue)
        return True

    def action_choose(self) -> None:
        if self._queue:
            self._hurry()
        elif self._fight.outcome:
            self.go(places.Skirmish(self.playable, self._opened_on.turn, self._news))
        else:
            self._order(FightOn())

    def action_retreat(self) -> None:
        self._order(Retreat())

    def action_skip(self) -> None:
        while not self._fight.outcome:
            self._order(FightOn())
        self._hurry()
