"""The form on which an experiment is set up."""

import re
from contextlib import suppress
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import seed_from
from horsegame.content.rulesets import load_rules
from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal
from horsegame.lab.catalogue import CATALOGUE, set_up, suggestions
from horsegame.lab.running import check_runs
from horsegame.saves_folder import SavesFolder
from horsegame.ui.guidance import Help
from horsegame.ui.screens.lab.banner import paint_banner
from horsegame.ui.screens.lab.results import LabResultsScreen
from horsegame.ui.text_style import DIM
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.experiments import Experiments
from horsegame.ui.widgets.fields import FORM_KEYS, ChoiceField, Form, TextField
from horsegame.ui.widgets.page import Page, back_button, title_bar
from horsegame.ui.widgets.picture import Picture
from horsegame.ui.widgets.problem import ProblemView
from horsegame.ui.widgets.rules_picker import RulesPicker
from horsegame.ui.widgets.tracking import tracked

EXPERIMENTS = {name: (name, entry.about) for name, entry in CATALOGUE.items()}
FIRST_RULES = "standard"
PLACEHOLDERS = {"Family": "empty for the seed's; naming one implies the Championship"}
MOST_SETTINGS = max(len(entry.examples) for entry in CATALOGUE.values())
RUNS = "100", "1,000", "10,000", "100,000", "1,000,000"


class LabScreen(Page):
    ABOUT = Help(
        title="the Lab",
        text=(
            "Set up an experiment, and it is run thousands of times under the game's own rules. "
            "No campaign is touched."
        ),
    )
    BINDINGS = [
        Binding("enter", "choose", "run", priority=True),
        *FORM_KEYS,
        Binding("ctrl+l", "list", "list some values"),
        Binding("escape", "back", "back"),
    ]

    _problem = tracked("")

    def __init__(self, folder: SavesFolder) -> None:
        super().__init__()
        self._experiment = ChoiceField("Experiment", EXPERIMENTS)
        self._settings = [
            TextField("", "", "", ActionButton("▾ list", f"list({n})"))
            for n in range(MOST_SETTINGS)
        ]
        self._runs = TextField(
            "Runs", "", "10,000, or 1,000 campaigns", ActionButton("▾ list", "list(-1)")
        )
        self._seed = TextField("Seed", "0", "a number or a word; empty for a surprise")
        self._rules = RulesPicker("Rules", folder, FIRST_RULES)
        self._compare = RulesPicker("Compare", folder, nothing="or other rules, on the same seeds")
        self._typed: dict[str, str] = {}
        """What was in each setting, for coming back to its experiment."""
        self._names = [""] * MOST_SETTINGS

    def body(self) -> ComposeResult:
        motto = "Anything worth doing is worth doing ten thousand times"
        yield title_bar("The Lab", Text(motto, DIM))
        yield Picture(lambda width, height: paint_banner(self._experiment.value, width, height))
        with Form():
            yield from (self._experiment, *self._settings, self._runs, self._seed)
            yield from (self._rules, self._compare)
        yield ProblemView(lambda: self._problem)

    def buttons(self) -> ComposeResult:
        yield back_button()
        yield ActionButton("Run ▶", "choose", main=True)

    def update(self) -> None:
        self._typed |= {
            name: each.value for name, each in zip(self._names, self._settings, strict=True)
        }
        examples = CATALOGUE[self._experiment.value].examples
        unused = MOST_SETTINGS - len(examples)
        self._names = list(examples) + [""] * unused
        for name, field in zip(self._names, self._settings, strict=True):
            field.label.update(name)
            field.input.value = self._typed.get(name, examples.get(name, ""))
            field.input.placeholder = PLACEHOLDERS.get(name, "")
            field.visible = bool(name)

    def on_choice_field_changed(self) -> None:
        self._problem = ""

    def action_list(self, n: int | None = None) -> None:
        fields = [*self._settings, self._runs]
        focused = next((field for field in fields if field.input.has_focus), fields[0])
        field = focused if n is None else fields[n]
        rules = load_rules()
        with suppress(Refusal):  # Running it will say what is wrong with them.
            rules = self._rules.rules()
        name = [*self._names, "Runs"][fields.index(field)]
        values = RUNS if field is self._runs else suggestions(name, rules)
        if values:
            answers = (Answer(v, partial(setattr, field.input, "value", v)) for v in values)
            self.app.push_screen(Ask(name, "", *answers))

    def action_choose(self) -> None:
        try:
            self._problem = ""
            self.app.push_screen(self._results())
        except Refusal as refusal:
            self._problem = refusal.reason

    def _results(self) -> LabResultsScreen:
        name = self._experiment.value
        settings = [field.value for field in self._settings if field.visible]
        rulesets = [each.rules() for each in (self._rules, self._compare) if each.choice.value]
        family = dict(zip(self._names, settings, strict=False)).get("Family")
        if family and self._rules.value == FIRST_RULES:  # A family implies the Championship.
            rulesets[0] = load_rules("championship")
        experiments = [set_up(name, rules, settings) for rules in rulesets]
        runs = _runs_from(self._runs.value) if self._runs.value else experiments[0].RUNS
        background = Experiments(experiments, runs, seed_from(self._seed.value))
        return LabResultsScreen(name, settings, [rules.name for rules in rulesets], background)


def _runs_from(text: str) -> int:
    if not re.fullmatch(r"\d{1,12}|\d{1,3}([, _]\d{3}){1,3}", text):
        raise Refusal("bad-runs", f"Runs is a whole number, such as 10,000, not '{shown(text)}'.")
    runs = int(re.sub(r"\D", "", text))
    check_runs(runs)
    return runs
