"""A bot plays an abandoned future forward, on a branch of its own."""

from collections.abc import Callable
from itertools import takewhile
from textwrap import shorten

from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.worker import get_current_worker

from horsegame.bots.catalogue import BOTS, best_for
from horsegame.bots.play import play_on
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.events import Event
from horsegame.history import LONGEST_CHOICE, Branches
from horsegame.ui.guidance import Help
from horsegame.ui.screens.timeline.futures import Future
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import back_button


class PlayingOn(Dialog):
    """Waits while the bot plays. Nothing is saved until then, so cancelling leaves no trace."""

    ABOUT = Help(
        title="a bot playing on",
        topic="Second chances",
        text=(
            "It plays on a branch of its own, which is marked as a bot's. Yours are not touched "
            "or marked."
        ),
    )
    BINDINGS = [Binding("escape", "back", "cancel")]

    class Finished(Message):
        def __init__(self, commands: list[list[Event]]) -> None:
            super().__init__()
            self.commands = commands

    def __init__(self, branches: Branches, future: Future, then: Callable[[str], object]) -> None:
        """Have a bot play `future` on, and call `then` with the new branch's name."""
        super().__init__()
        self._branches = branches
        self._future = future
        self._then = then
        view = future.view
        self._bot = best_for(view.rules)
        self._state = future.history.state_at(future.branch.head)
        self._last_turn = view.last_turn or view.turn + view.rules.start.turns - 1

    def body(self) -> ComposeResult:
        words = f"The {self._bot} bot is playing {self._future.quoted} to week {self._last_turn}…"
        yield self.heading("What would have come of it?", words)

    def buttons(self) -> ComposeResult:
        yield back_button("Cancel")

    def on_mount(self) -> None:
        self.run_worker(self._play, thread=True)

    def _play(self) -> None:
        worker = get_current_worker()
        rules = self._future.view.rules
        commands = play_on(BOTS[self._bot], CommandContext(self._state, rules), self._last_turn)
        played = list(takewhile(lambda _: not worker.is_cancelled, commands))
        if not worker.is_cancelled:
            self.post_message(self.Finished(played))

    def on_playing_on_finished(self, finished: Finished) -> None:
        name = shorten(f"bot after {self._future.name}", LONGEST_CHOICE, placeholder="…")
        with self.host.showing_refusals():
            self.action_back()
            self._then(
                self._branches.add_bot_played(name, self._future.branch.head, finished.commands)
            )
