"""The bar at the foot of a screen: its keys, each of which can be clicked, and any hint."""

from collections.abc import Iterable
from functools import lru_cache

from rich.text import Text

from horsegame.ui.text_style import GOLD, NIGHT, TITLE, clickable, justified, stacked

KEY_NAMES = {
    "escape": "esc", "question_mark": "?", "backspace": "⌫",
    "up": "↑", "down": "↓", "left": "←", "right": "→", "pageup": "pgup", "pagedown": "pgdn",
    "left_square_bracket": "[", "right_square_bracket": "]", "plus": "+", "minus": "-",
    "slash": "/", "comma": ",", "full_stop": ".", "equals_sign": "=",
}  # fmt: skip


def key_name(keys: str) -> str:
    key = keys.split(",")[0]
    return KEY_NAMES.get(key, key)


def _button(keys: str, label: str, action: str) -> Text:
    return clickable(Text.assemble((key_name(keys), TITLE), label and f" {label}"), action)


def _key_rows(buttons: Iterable[Text], width: int, with_help: bool) -> list[Text]:
    """Help is added in whatever room is left, and never costs a row."""
    rows = [Text()]
    for each in buttons:
        if rows[-1].cell_len + each.cell_len > width:
            rows.append(Text())
        rows[-1] += each + "  "
    for label in ("help", "") if with_help else ():
        if rows[-1].cell_len + (extra := _button("?", label, "app.help")).cell_len <= width:
            rows[-1] += extra + "  "
            break
    return [row[:-2] for row in rows]


def _hint_row(hint: str, width: int) -> Text:
    words = Text(f"» {hint}")
    words.highlight_regex(r"(?<=\[)[^]]+(?=\])", "bold")
    row = justified(words, clickable(Text("[^t] hide"), "app.hide_hints"), width)
    row.stylize(f"{NIGHT} on {GOLD}")
    return row


@lru_cache(maxsize=32)
def key_bar(keys: tuple[tuple[str, str, str], ...], hint: str, width: int, with_help: bool) -> Text:
    """Each key comes with its label and its action. One with no label is left off."""
    shown = [(key, label, action) for key, label, action in keys if label]
    with_help = with_help and all(action != "app.help" for *_, action in shown)
    rows = _key_rows((_button(*each) for each in shown), width, with_help)
    return stacked(*([_hint_row(hint, width)] if hint else []), *rows)
