"""What the ending offers next: the terms of the next run, and something to try in it."""

import re
from contextlib import suppress

from rich.text import Text

from horsegame.content.feats import feats
from horsegame.content.ladder import is_rung_of, ladder
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.honours import Feat, champion_of
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.history import Run
from horsegame.saves_folder import Champion, Progress, SavesFolder
from horsegame.ui.screens.start.new_campaign import FIRST_OFFERED, CampaignOptions
from horsegame.ui.text_style import DIM, GOLD, stacked
from horsegame.ui.widgets.fields import TYPED_PATH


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


def _next_family(run: Run, rules: Rules, rung: int, progress: Progress) -> str:
    """Another family than the run's. One that is unbeaten on that rung comes first."""
    others = [key for key, family in rules.families.items() if family.name != run.view.holders]
    beaten = {key for key, best in progress.families.items() if best.rung >= rung}
    fresh = [key for key in others if key not in beaten]
    return Dice(run.seed).pick(fresh or others) if others else ""


def options_after(run: Run, folder: SavesFolder, progress: Progress) -> CampaignOptions:
    """The same terms against another family, a rung higher after a win, with any champion."""
    view = run.view
    finish = run.finish if run.counts_for_progress else None
    horse = champion_of(finish.state, view.rules) if finish else None
    rung = run.rung + 1 if _climbs(run) else run.rung
    if "house-ruled" in run.marks:
        name = _file_of(view.rules, folder)
        rules = view.rules
    else:
        name = view.rules.name
        rules = load_rules(name)  # An older save's background or families may have left the game.
    return CampaignOptions(
        folder.spare_name(re.sub(r" \d+$", "", run.name)),
        name,
        bool(run.timed_to),
        "ironman" in run.marks,
        view.background if view.background in rules.backgrounds else "",
        view.difficulty if view.difficulty in rules.difficulties else "",
        rung,
        Champion(horse, run.name) if horse else None,
        _next_family(run, rules, rung, progress),
    )


def _feats_within_reach(progress: Progress, rung: int) -> list[Feat]:
    """The feats still to be earned that a run on this rung could earn."""
    left = [f for key, f in feats().items() if key not in progress.feats and f.rung <= rung]
    if not progress.rungs:  # Feats of a win can wait until there has been a win.
        return [feat for feat in left if not feat.won]
    return left


def thing_to_try(run: Run, options: CampaignOptions, progress: Progress) -> Text:
    """A few lines: after a win the next rung and a feat, and then the family and the foal."""
    if not (run.view.rules.mortgage and run.timed_to):
        return Text()
    rows = []
    if _climbs(run):
        rung = ladder()[run.rung]
        rows.append((f"Next, rung {options.rung}: {rung.name}. ", rung.about))
    if run.view.won and (left := _feats_within_reach(progress, options.rung)):
        rows.append(("A feat to try: ", Dice(run.seed).pick(left).about))
    lines = [Text.assemble((lead, GOLD), words) for lead, words in rows]
    if prospects := _prospects(run, options):
        lines.append(Text(prospects, DIM))
    return stacked(*lines)


def _prospects(run: Run, options: CampaignOptions) -> str:
    """Whom the next run is against, and whose foal is on offer in it."""
    families = load_rules(FIRST_OFFERED).families | run.view.rules.families
    sentences = []
    if options.family:
        sentences.append(f"The {families[options.family].name} are next.")
    if options.champion:
        sentences.append(f"A foal of {short_name(options.champion.horse.name)} awaits you.")
    return " ".join(sentences)
