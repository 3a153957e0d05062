"""A scene's cast, cues and jokes, read from assets/scenes, whose README explains them."""

import tomllib
from collections.abc import Iterable
from functools import cache

from attrs import frozen

from horsegame.content.assets import asset
from horsegame.engine.model.dice import Dice

ANCHORS = ("head", "back")
TURNS = ("left", "over", "rear", "dive")


@frozen
class Keyframe:
    """Where an actor has got to by a time, and how it looks on the way."""

    time: float
    motion: str
    x: float
    y: float
    anchor: str
    look: str
    turns: frozenset[str]


@frozen
class Actor:
    part: str
    says: str
    cues: tuple[Keyframe, ...]


@frozen
class Script:
    setting: str
    pan: int
    cast: tuple[Actor, ...]
    jokes: tuple[str, ...]


def _keyframes(lines: Iterable[str], look: str) -> tuple[Keyframe, ...]:
    """Read an actor's cues. A cue that gives no place or look keeps the last one's."""
    cues = []
    x, y = 0.0, 0.0
    anchor = ""
    for line in lines:
        time, motion, *words = line.split()
        if words and not words[0][0].isalpha():
            x, y = float(words[0]), float(words[1])
            words = words[2:]
            anchor = next((word for word in words if word in ANCHORS), "")
        look = next((word for word in words if word not in ANCHORS + TURNS), look)
        cues.append(
            Keyframe(float(time), motion, x, y, anchor, look, frozenset(words) & set(TURNS))
        )
    return tuple(cues)


@cache
def script_for(sport: str, won: bool) -> Script:
    files = {path.stem: path for path in asset("scenes").glob("*.toml")}
    scene = tomllib.loads(files.get(sport, files["any-other"]).read_text("utf-8"))
    ending = "win" if won else "loss"
    cast = []
    for entry in scene["cast"]:
        part = entry.get("is", "")
        if cues := _keyframes([*entry.get("cues", ()), *entry.get(ending, ())], part):
            cast.append(Actor(part, entry.get("says", ""), cues))
    return Script(scene["setting"], scene.get("pan", 0), tuple(cast), tuple(scene["jokes"][ending]))


def joke_for(sport: str, won: bool, stable: str, number: int) -> str:
    """Return the joke for a stable that has already heard `number` of this kind.

    Each stable hears them in its own order, and hears them all before any comes again.
    """
    jokes = script_for(sport, won).jokes
    return Dice(f"{stable}/{sport}").draw(jokes, len(jokes))[number % len(jokes)]
