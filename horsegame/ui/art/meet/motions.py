"""The few ways in which an actor can move from one keyframe to the next."""

from collections.abc import Callable, Sequence
from math import pi, sin

from attrs import frozen

from horsegame.ui.art.meet.script import Keyframe

Point = tuple[float, float]
Anchor = Callable[[str, float], Point]
"""Where a part of the horse is, at a time."""
UPRIGHT: frozenset[str] = frozenset()
SOMERSAULT = [frozenset(turns.split()) for turns in ("", "dive", "over left", "dive over left")]


@frozen
class Motion:
    arc: int = 0
    """How high it rises on the way."""
    turns: Sequence[frozenset[str]] = (UPRIGHT,)
    wobble: int = 0
    instant: bool = False


MOTIONS = {
    "at": Motion(instant=True),
    "stay": Motion(),
    "gone": Motion(),
    "run": Motion(),
    "hop": Motion(arc=4),
    "leap": Motion(arc=10),
    "spin": Motion(turns=SOMERSAULT),
    "tumble": Motion(arc=6, turns=SOMERSAULT),
    "waltz": Motion(arc=1, turns=(UPRIGHT, frozenset({"left"})) * 2),
    "shake": Motion(wobble=1),
}


@frozen
class Pose:
    x: float
    y: float
    look: str
    turns: frozenset[str]


def pose_at(cues: Sequence[Keyframe], time: float, anchor: Anchor) -> Pose | None:
    """An actor's pose at a time from 0 to 1, or None while it is off stage."""
    n = next((n for n, cue in enumerate(cues) if cue.time >= time), len(cues) - 1)
    last, cue = cues[max(0, n - 1)], cues[n]
    waiting = time < cue.time and (not n or last.motion == "gone")
    if waiting or cue.motion == "gone":
        return None

    def place(of: Keyframe, when: float) -> Point:
        x, y = anchor(of.anchor, when) if of.anchor else (0, 0)
        return x + of.x, y + of.y

    motion = MOTIONS[cue.motion]
    x, y = place(cue, time)
    if time >= cue.time or motion.instant:
        return Pose(x, y, cue.look, cue.turns)
    # Whatever has left the horse sets off from where the horse was then.
    x0, y0 = place(last, time if cue.anchor else last.time)
    share = (time - last.time) / (cue.time - last.time)
    return Pose(
        x0 + (x - x0) * share + motion.wobble * (int(time * 30) % 2),
        y0 + (y - y0) * share + motion.arc * sin(pi * share),
        cue.look,
        cue.turns ^ motion.turns[int(share * len(motion.turns))],
    )
