"""Slow work behind a screen, in a worker that reports by message."""

from threading import Event

from textual.message import Message
from textual.widget import Widget

from horsegame.engine.model.refusal import Refusal
from horsegame.ui.widgets.tracking import tracked


class BackgroundWork(Widget):
    """An unseen widget that runs `carry_out` in a thread, for as long as it is mounted."""

    DEFAULT_CSS = "BackgroundWork { display: none; }"
    CALLED = "work"
    """What a message calls it, if it breaks down."""

    reports = tracked(0)
    """How often it has `Progressed`. Whatever shows its findings reads this, to follow them."""

    class Progressed(Message):
        """There is more to show, or it is no longer `under_way`."""

    def __init__(self) -> None:
        super().__init__()
        self.problem = ""
        self.under_way = True
        # Cancelling a worker does not interrupt its thread, and this also ends the processes.
        self.cancelled = Event()

    def on_mount(self) -> None:
        self.run_worker(self._run, thread=True)

    def on_unmount(self) -> None:
        self.cancel()

    def on_background_work_progressed(self) -> None:
        self.reports += 1

    def cancel(self) -> None:
        self.cancelled.set()

    def carry_out(self) -> None:
        """Do the work, and stop early once `cancelled` is set."""
        raise NotImplementedError

    def _run(self) -> None:
        try:
            self.carry_out()
        except Refusal as refusal:
            self.problem = refusal.reason
        except Exception as error:  # No campaign is at stake, so the game need not stop for it.
            self.problem = f"The {self.CALLED} broke down: {error!r}."
        self.under_way = False
        self.post_message(self.Progressed())
