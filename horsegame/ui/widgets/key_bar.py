"""The bar at the foot of a screen: its keys, each of which can be clicked, and any hint."""

from collections.abc import Iterable

from rich.text import Text

from horsegame.ui import ink

KEY_NAMES = {
    "escape": "esc", "question_mark": "?", "backspace": "⌫",
    "up": "↑", "down": "↓", "left": "←", "right": "→", "pageup": "pgup", "pagedown": "pgdn",
    "left_square_bracket": "[", "right_square_bracket": "]", "plus": "+", "minus": "-",
    "slash": "/", "comma": ",", "full_stop": ".", "equals_sign": "=",
}  # fmt: skip


def key_name(keys: str) -> str:
    key = keys.split(",")[0]
    return KEY_NAMES.get(key, key)


def button(keys: str, label: str, action: str) -> Text:
    return ink.clickable(Text.assemble((key_name(keys), ink.TITLE), label and f" {label}"), action)


def key_rows(buttons: Iterable[Text], width: int, with_help: bool) -> list[Text]:
    """Help is added in whatever room is left, and never costs a row."""
    rows = [Text()]
    for each in buttons:
        if rows[-1].cell_len + each.cell_len > width:
            rows.append(Text())
        rows[-1] += each + "  "
    for label in ("help", "") if with_help else ():
        if rows[-1].cell_len + (extra := button("?", label, "app.help")).cell_len <= width:
            rows[-1] += extra + "  "
            break
    return [row[:-2] for row in rows]


def hint_row(hint: str, width: int) -> Text:
    words = Text(f"» {hint}")
    words.highlight_regex(r"(?<=\[)[^]]+(?=\])", "bold")
    row = ink.spread(words, ink.clickable(Text("[^t] hide"), "app.hide_hints"), width)
    row.stylize(f"{ink.NIGHT} on {ink.GOLD}")
    return row
