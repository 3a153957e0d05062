"""The player's settings, in a small file beside the campaigns."""

import json
from pathlib import Path
from typing import Any

from attrs import asdict, field, frozen

from horsegame.engine.model.refusal import Refusal

FILE = "settings.json"
MOST_BYTES = 2**16
SPEEDS = (1, 2, 4)
CHOICES: dict[str, tuple[object, ...]] = {
    "theme": ("dark", "light"),
    "speed": SPEEDS,
    "reduced_motion": (False, True),
    "low_frame_rate": (False, True),
    "ascii_only": (None, True, False),
    "hints": (True, False),
}


@frozen
class Settings:
    theme: str = "dark"
    speed: int = 1
    reduced_motion: bool = False
    low_frame_rate: bool = False
    ascii_only: bool | None = None
    """None leaves it to the locale."""
    hints: bool = True
    """Whether the head lad introduces things. Without him, a first run shows everything."""
    learnt: dict[str, int] = field(factory=dict)
    """What he has introduced, each with its week of the first run, or else 0."""
    first_run: str = ""
    """The seed of the player's first Championship."""
    trial: tuple[int, ...] | None = None
    """The cards played so far in that run's trial, or None if there is none to ride."""


def load_settings(folder: Path) -> Settings:
    """Read the settings. Whatever is missing or makes no sense is left at its default."""
    try:
        with (folder / FILE).open("rb") as file:
            data = json.loads(file.read(MOST_BYTES))
    except (OSError, ValueError, RecursionError):
        return Settings()
    if not isinstance(data, dict):
        return Settings()
    sound: dict[str, Any] = {
        name: value for name, value in data.items() if _is_one_of(value, CHOICES.get(name, ()))
    }
    if isinstance(data.get("first_run"), str):
        sound["first_run"] = data["first_run"]
    if isinstance(played := data.get("trial"), list):
        sound["trial"] = tuple(card for card in played if isinstance(card, int))
    return Settings(**sound, learnt=_learnt(data.get("learnt")))


def _learnt(stored: object) -> dict[str, int]:
    """Read what has been introduced. The first release kept a list, with no weeks."""
    if isinstance(stored, list):
        return {each: 0 for each in stored if isinstance(each, str)}
    if isinstance(stored, dict):
        return {key: week for key, week in stored.items() if isinstance(week, int)}
    return {}


def _is_one_of(value: object, choices: tuple[object, ...]) -> bool:
    """Whether a value is among the choices, where 1 does not pass for true."""
    return any(type(value) is type(choice) and value == choice for choice in choices)


def save_settings(settings: Settings, folder: Path) -> bool:
    """Write the settings, and return whether that could be done."""
    from horsegame.saves_folder import write_whole  # Here, so that the title needs no store.

    try:
        write_whole(folder / FILE, json.dumps(asdict(settings), indent=2) + "\n", replace=True)
    except Refusal:
        return False
    return True
