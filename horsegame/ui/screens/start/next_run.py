"""What the ending offers next: the terms of the next run, and something to try in it."""

import re
from contextlib import suppress

from rich.text import Text

from horsegame.content.feats import feats
from horsegame.content.ladder import is_rung_of, ladder
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.honours import Feat, champion_of
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.history import Run
from horsegame.saves_folder import Champion, Progress, SavesFolder
from horsegame.ui.screens.start.new_campaign import CampaignOptions
from horsegame.ui.text_style import DIM, GOLD, stacked
from horsegame.ui.widgets.fields import TYPED_PATH

LESSONS = {
    "beaten": "Pick your hopes by summer, and prepare them for the end of the year.",
    "shut-out": "Come to winter with five horses, and sign for what they do.",
    "struck-out": "Buy more horses early. Most contracts want many hooves.",
    "foreclosed": "The interest rises every season. Buy earners before you build.",
    "broke": "Rest a glum horse, and keep the price of another.",
}


def _file_of(rules: Rules, folder: SavesFolder) -> str:
    """The file in the saves folder that gives these house rules, or the choice to type one."""
    for path in folder.house_rules():
        with suppress(Refusal):
            if is_rung_of(load_rules(path), rules):
                return str(path)
    return TYPED_PATH


def _climbs(run: Run) -> bool:
    """Whether a run has opened a rung above its own."""
    return run.counts_for_progress and run.view.won and run.rung < len(ladder())


def options_after(run: Run, folder: SavesFolder) -> CampaignOptions:
    """The same terms, but a rung higher after a win, and with any champion at stud."""
    view = run.view
    finish = run.finish if run.counts_for_progress else None
    horse = champion_of(finish.state, view.rules) if finish else None
    return CampaignOptions(
        folder.spare_name(re.sub(r" \d+$", "", run.name)),
        _file_of(view.rules, folder) if "house-ruled" in run.marks else view.rules.name,
        bool(run.timed_to),
        "ironman" in run.marks,
        view.background,
        view.difficulty,
        run.rung + 1 if _climbs(run) else run.rung,
        Champion(horse, run.name) if horse else None,
    )


def _feats_within_reach(progress: Progress, rung: int) -> list[Feat]:
    """The feats still to be earned that a run on this rung could earn."""
    left = [f for key, f in feats().items() if key not in progress.feats and f.rung <= rung]
    if not progress.rungs:  # Feats of the final can wait until there has been a win.
        return [feat for feat in left if not feat.won]
    return left


def thing_to_try(run: Run, options: CampaignOptions, progress: Progress) -> Text:
    """A few lines about the next run: its rung or a lesson, a feat to try, and its stud."""
    if not (run.view.rules.mortgage and run.timed_to):
        return Text()
    rows = []
    if _climbs(run):
        rung = ladder()[run.rung]
        rows.append((f"Next, rung {options.rung}: {rung.name}. ", rung.about))
    elif not run.view.won and run.view.ending in LESSONS:
        rows.append(("Next time: ", LESSONS[run.view.ending or ""]))
    if left := _feats_within_reach(progress, options.rung):
        rows.append(("A feat to try: ", Dice(run.seed).pick(left).about))
    lines = [Text.assemble((lead, GOLD), words) for lead, words in rows]
    if options.champion:
        lines.append(Text(f"{options.champion.horse.name} will stand at stud for you.", DIM))
    return stacked(*lines)
