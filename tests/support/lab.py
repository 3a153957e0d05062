"""An experiment run to its end."""

from collections import deque

from horsegame.lab.running import progress


def findings_of(experiment, runs, seed="0", jobs=1):
    return experiment.findings(deque(progress(experiment, runs, seed, jobs), 1)[0][1], runs)
