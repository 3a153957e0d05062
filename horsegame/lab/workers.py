"""The lab's worker processes, which stop when they are cancelled or their parent dies."""

import os
import signal
import sys
import threading
from _thread import interrupt_main
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent import futures
from contextlib import contextmanager, redirect_stderr
from itertools import islice
from multiprocessing import Pipe, connection, get_context, parent_process
from typing import Any, TypeVar

from horsegame.engine.model.refusal import Refusal

Arguments = TypeVar("Arguments", bound=tuple[Any, ...])
Outcome = TypeVar("Outcome")
Task = Callable[..., Any]
POLL = 0.05
"""Seconds between looks at whether the work has been cancelled."""
AHEAD = 4
"""Tasks queued for each worker, so that a quick one does not wait for a slow one's turn."""


class _Worker:
    """What one process holds. The task is sent once, so what is cached on its rules stays."""

    task: Task
    busy = False
    cancelled = False


def _abort_if_cancelled(*_: object) -> None:
    # Only within a task: anywhere else, it might leave half a result in the pool's pipe.
    if _Worker.busy and _Worker.cancelled:
        raise futures.CancelledError


def _watch(cancelled: Any) -> None:
    parent = parent_process()
    assert parent
    connection.wait([cancelled, parent.sentinel])
    _Worker.cancelled = True
    interrupt_main()
    parent.join()
    os._exit(1)


def _start(task: Task, cancelled: Any) -> None:
    _Worker.task = task
    signal.signal(signal.SIGINT, _abort_if_cancelled)
    threading.Thread(target=_watch, args=[cancelled], daemon=True).start()


def _work(arguments: tuple[Any, ...]) -> Any:
    try:
        _Worker.busy = True
        _abort_if_cancelled()
        return _Worker.task(*arguments)
    finally:
        _Worker.busy = False


@contextmanager
def _deferring_ctrl_c() -> Iterator[list[int]]:
    """Note each Ctrl+C in a list, and raise it only on leaving.

    Raised within the pool's own code, it can hang the pool.
    """
    pending: list[int] = []
    ours = threading.current_thread() is threading.main_thread()
    if not ours or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield pending
        return
    signal.signal(signal.SIGINT, lambda number, _: pending.append(number))
    try:
        yield pending
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        if pending:
            raise KeyboardInterrupt


@contextmanager
def _pool_for(task: Task, jobs: int) -> Iterator[futures.Executor]:
    # Forking saves each worker its start-up, but is safe only on Linux and with no other thread.
    # Frames are counted because `threading` does not see a thread that `_thread` started.
    forks = sys.platform == "linux" and len(sys._current_frames()) == 1
    cancelled, cancel = Pipe(duplex=False)
    with redirect_stderr(sys.__stderr__):  # Textual's stand-in has no descriptor to pass on.
        context = get_context("fork" if forks else "spawn")
        pool = futures.ProcessPoolExecutor(jobs, context, _start, (task, cancelled))
    try:
        yield pool
    except futures.BrokenExecutor:
        raise Refusal("worker-died", "A worker was stopped from outside the lab.") from None
    finally:
        with cancelled, cancel:
            cancel.send(None)  # Nobody reads it, so every worker hears it.
            pool.shutdown(cancel_futures=True)


def in_parallel(
    task: Callable[..., Outcome],
    calls: Iterator[Arguments],
    jobs: int,
    stop: threading.Event,
    ahead: int = 0,
) -> Generator[tuple[Arguments, Outcome], None, None]:
    """Yield each call's outcome in order, until `stop` is set. No worker outlives it.

    With `ahead`, that many calls are queued whatever the number of jobs.
    """
    with _deferring_ctrl_c() as interrupted, _pool_for(task, jobs) as pool:
        first = islice(calls, ahead or AHEAD * jobs)
        queued = deque((each, pool.submit(_work, each)) for each in first)
        while queued and not stop.is_set() and not interrupted:
            if futures.wait([queued[0][1]], POLL).done:
                arguments, future = queued.popleft()
                queued.extend((each, pool.submit(_work, each)) for each in islice(calls, 1))
                yield arguments, future.result()
