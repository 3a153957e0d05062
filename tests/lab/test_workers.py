import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing import active_children
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Event

import pytest

from horsegame import Refusal
from horsegame.lab.catalogue import CATALOGUE, set_up
from horsegame.lab.running import MOST_RUNS, Experiment, progress
from tests.support.lab import findings_of
from tests.support.rulesets import CLASSIC

linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def example(name, rules=CLASSIC):
    return set_up(name, rules, list(CATALOGUE[name].examples.values()))


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


@pytest.mark.parametrize("name", CATALOGUE)
def test_one_seed_gives_one_result_on_any_number_of_cores(name):
    experiment = example(name)
    experiment.batches_a_task = 1
    runs = 3 * experiment.batch + 1
    alone = findings_of(experiment, runs, "7", jobs=1)
    assert alone == findings_of(experiment, runs, "7", jobs=3)
    assert alone != findings_of(experiment, runs, "8", jobs=1)


def test_closing_ends_the_workers():
    steps = progress(example("race"), MOST_RUNS, "0", 2)
    next(steps)
    assert len(active_children()) == 2
    steps.close()
    assert not active_children()


class Endless(Experiment):
    def __init__(self, sign):
        self.sign = sign

    def run(self, count, dice, tally):
        self.sign.touch()
        while True:
            dice.d(6)


def test_cancelling_does_not_wait_for_a_batch_to_end(tmp_path):
    stop = Event()
    with ThreadPoolExecutor() as screen:
        steps = screen.submit(list, progress(Endless(tmp_path / "begun"), 5000, "0", 2, True, stop))
        until((tmp_path / "begun").exists)
        stop.set()
        assert (steps.result(60), active_children()) == ([], [])


def test_a_worker_that_is_killed_is_reported_and_the_rest_end():
    steps = progress(example("race"), MOST_RUNS, "0", 2)
    next(steps)
    active_children()[0].kill()
    with pytest.raises(Refusal, match="stopped from outside"):
        list(steps)
    assert not active_children()


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@linux
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_worker_outlives_the_command(how):
    line = f"-m horsegame lab race --runner 18/10/10 --rules classic --runs {MOST_RUNS} --jobs 2"
    command = [sys.executable, *line.split()]
    # A shell's background jobs ignore Ctrl+C, and pass that on.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=heeding
    ) as lab:
        try:
            children = Path(f"/proc/{lab.pid}/task/{lab.pid}/children")
            until(lambda: len(children.read_text().split()) == 2)
            workers = children.read_text().split()
            until(lambda: all(len(list(Path(f"/proc/{w}/task").iterdir())) > 1 for w in workers))
            # Ctrl+C goes to the workers too.
            (os.killpg if how == "SIGINT" else os.kill)(lab.pid, getattr(signal, how))
            complaints = lab.communicate(timeout=60)[1]
        finally:
            lab.kill()
    until(lambda: not any(map(running, workers)))
    assert (lab.returncode, complaints) == (130 if how == "SIGINT" else -getattr(signal, how), b"")


def test_ctrl_c_while_the_pool_is_starting_waits_until_it_can_be_shut_down(monkeypatch):
    start, started = BaseProcess.start, []

    def interrupted_start(process):
        start(process)
        signal.raise_signal(signal.SIGINT)
        started.append(process)

    monkeypatch.setattr(BaseProcess, "start", interrupted_start)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            list(progress(example("race"), MOST_RUNS, "0", 2))
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, before)
    assert (len(started), active_children()) == (2, [])
