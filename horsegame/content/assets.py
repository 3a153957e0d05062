"""Finding the game's data, whether it runs from a checkout or from an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
INSTALLED = (_PACKAGE / "assets").is_dir()
ROOT = _PACKAGE if INSTALLED else _PACKAGE.parent
EXAMPLE = ROOT / "saves" / "example.jsonl"


def asset(name: str) -> Path:
    return ROOT / "assets" / name


def built_in(folder: str) -> list[str]:
    return sorted(path.stem for path in asset(folder).glob("*.*"))
