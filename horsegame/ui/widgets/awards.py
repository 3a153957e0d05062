"""What is said when a run adds a feat or a record to the trophy cabinet."""

from collections.abc import Sequence

from horsegame.content.feats import feats
from horsegame.engine.championship.records import RECORDS, in_words
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.words import counted
from horsegame.saves_folder import Award
from horsegame.ui.toasts import Tidings


def news_of(awards: Sequence[Award]) -> Tidings:
    """A line for any feats, and a line for any records."""
    lines = []
    if names := [feats()[award.key].name for award in awards if award.kind == "feat"]:
        lines.append(f"★ {counted(len(names), 'feat')} for the trophy cabinet: {', '.join(names)}")
    records = {award.key.partition("#")[0]: award.best for award in awards if award.best}
    if len(records) == 1:
        ((key, best),) = records.items()
        holder = f" ({short_name(best.holder, 28)})" if best.holder else ""
        lines.append(f"★ A new record. {RECORDS[key]}: {in_words(key, best.value)}{holder}")
    elif records:
        titles = ", ".join(RECORDS[key].lower() for key in records)
        lines.append(f"★ {len(records)} new records: {titles}")
    return Tidings("\n".join(lines))
