"""An experiment as it runs, and what it found."""

import json
from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.model.words import counted
from horsegame.lab.findings import Figure, Findings, as_csv, as_report, side_by_side
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.histogram import INKS, paint_histogram
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, TITLE, fitted, justified, meter, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.experiments import Experiments
from horsegame.ui.widgets.exports import export
from horsegame.ui.widgets.page import Page, back_button
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table
from horsegame.ui.widgets.tracking import tracked

BAR = 14


class LabResultsScreen(Page):
    ABOUT = Help(
        title="the Lab's results",
        text="The figures settle as the runs come in. They can be saved as CSV or JSON.",
    )
    BINDINGS = [
        Binding("x", "cancel", "cancel", show=False),
        Binding("c", "save('csv')", "save as CSV", show=False),
        Binding("j", "save('json')", "save as JSON", show=False),
        Binding("escape", "back", "back to the bench"),
    ]

    _results = tracked[list[Findings]](list)
    _under_way = tracked(True)
    _width = tracked(0)

    def __init__(
        self, name: str, settings: Sequence[str], rules: list[str], background: Experiments
    ) -> None:
        super().__init__()
        self._experiment = name
        self._settings = settings
        self._rules = rules
        self.background = background
        self._width = self.app.size.width
        titles = (Column(f"{each} (95%)") for each in rules)
        self.table = Table(Column(words=True), Column(), *titles)

    def body(self) -> ComposeResult:
        yield TextView(self._write_heading, id="heading")
        yield Picture(self._paint)
        yield self.table
        yield self.background

    def buttons(self) -> ComposeResult:
        yield ActionButton("Stop", "cancel")
        yield ActionButton("Save as CSV", "save('csv')")
        yield ActionButton("Save as JSON", "save('json')")
        yield back_button("Back to the bench", main=True)

    def on_resize(self) -> None:
        self._width = self.size.width

    def on_background_work_progressed(self) -> None:
        self._under_way = self.background.under_way
        self._results = self.background.results

    def _write_heading(self, width: int) -> Text:
        background = self.background
        settings = " · ".join(filter(None, self._settings))
        title = Text.assemble((f"The Lab: {self._experiment}", TITLE), f"  {settings}")
        done = sum(each.runs for each in self._results)
        whole = background.runs * len(self._rules)
        so_far = f"{done:,} of {counted(whole, 'run')}"
        if self._under_way:
            state = Text(so_far)
        elif done == whole:
            state = Text(f"Done: {counted(background.runs, 'run')}", GOOD)
            if len(self._rules) > 1:
                state.append(" each")
        else:
            state = Text(f"Stopped after {so_far}", BAD)
        bar = meter(done, whole, max(1, width - max(26, state.cell_len + 2)), GOLD)
        return stacked(
            justified(title, Text(f"seed {background.seed}", DIM), width),
            Text(background.problem, BAD) if background.problem else justified(bar, state, width),
        )

    def _paint(self, width: int, height: int) -> Canvas:
        title = self._results[0].shape[0] if self._results else ""
        shapes = [result.shape[1] for result in self._results]
        canvas = paint_histogram(width, height, title, shapes, self._rules)
        if self._under_way and not shapes:
            canvas.centred(width // 2, height // 4, "Counting out the dice…", 0x9099AC)
        return canvas

    def update(self) -> None:
        rows = list(side_by_side(self._results))
        texts = [each.text(name) for _, name, figures in rows for each in figures if each]
        titles = [f"{name} (95%)" for name in self._rules]
        figure_width = max([22, *map(len, texts)])
        captions = {name: name for _, name, _ in rows}
        longest_label = max((len(label) + 1 for label, _, _ in rows), default=1)
        room = self._width - 3 - (figure_width + 2) * len(titles)
        if longest_label + max(map(len, captions), default=0) >= room:
            captions = {name: name.removesuffix("_rate") for name in captions}
        caption_width = max(map(len, captions.values()), default=0) + 1
        spare = room - caption_width
        label_width = max(1, min(spare, longest_label))
        bar = min(3 * BAR, (spare - label_width) // len(titles) - 2)
        if bar < BAR // 2:  # Too short to be read.
            bar = 0
        items = []
        for label, name, figures in rows:
            cells = [_cell(name, each, figure_width, bar, n) for n, each in enumerate(figures)]
            cells += [Text()] * (len(titles) - len(cells))
            items.append(Item([Text(label, "bold"), captions[name].replace("_", " "), *cells]))
        self.table.fill(items)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "cancel":
            return self._under_way
        if action == "save":
            return bool(self._results) and not self._under_way
        return True

    def action_cancel(self) -> None:
        self.background.cancel()

    def action_save(self, form: str) -> None:
        rules = self._rules[: len(self._results)]
        if form == "csv":
            text = as_csv(self._results, rules)
        else:
            text = json.dumps(as_report(self._results, rules), indent=2) + "\n"
        export(self, f"lab-{self._experiment}", f".{form}", text)


def _cell(name: str, figure: Figure | None, wide: int, bar: int, column: int) -> Text:
    if figure is None:
        return Text()
    colour = f"#{INKS[column]:06x}"
    value, _, interval = figure.text(name).partition(" ")
    cell = fitted(Text.assemble((value, f"bold {colour}"), (f" {interval}", DIM)), wide)
    if bar and name.endswith("_rate"):
        cell += Text(" ") + meter(figure.value, 1, bar, colour)
    return cell
