"""The evening's log, set out as a page of plain text."""

from rich.cells import cell_len
from rich.text import Text

from horsegame.tabletop.log import EveningLog
from horsegame.ui.text_style import wrapped

WIDTH = 76


def log_text(log: EveningLog) -> str:
    lines = ["An evening at the table"]
    for number, (title, *told) in enumerate(log.entries(), 1):
        heading = f"{number}. {title}"
        lines += ["", "", heading, "=" * min(WIDTH, cell_len(heading)), *map(_folded, told)]
    return "\n".join(lines) + "\n"


def _folded(line: str) -> str:
    """Return a line folded to the page. It keeps its indent, and a quotation keeps its mark."""
    if cell_len(line) <= WIDTH:
        return line.rstrip()
    words = line.lstrip().removeprefix("> ")
    indent = line.removesuffix(words)
    hanging = f"{indent}  " if indent.isspace() else indent
    rows = wrapped(Text(words), WIDTH - len(hanging))
    return indent + f"\n{hanging}".join(row.plain.rstrip() for row in rows)
