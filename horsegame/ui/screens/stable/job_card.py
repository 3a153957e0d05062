"""This week's card, as it looks for one horse."""

from rich.text import Text

from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import FINAL, Fixture
from horsegame.engine.model.words import counted
from horsegame.engine.views.jobs import Opening, Plan
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.view import View
from horsegame.ui.text_style import ATTRIBUTE_INKS, BAD, DIM, GOLD, GOOD, TITLE, estimate, percent
from horsegame.ui.widgets.menu import Column, Item

COLUMNS = (
    Column("", 1),
    Column("This week's card"),
    Column("Grade", 7),
    Column("", 6),
    Column("Need", 4, right=True, needs=70),
    Column("Win", 4, right=True),
    Column("Prize", 5, right=True),
    Column("Renown", 6, right=True, needs=78),
    Column("Slump", 5, right=True, needs=70),
    Column("Retire", 6, right=True),
)
GRADE_INKS = {"county": "#9cc4f0", "grand": GOLD, "lake": GOLD, "cup": GOLD}
TRAIN, REST = "train", "rest"


def job_name(job: Job | None, view: View) -> str:
    if job is None:
        return "resting"
    if job.kind == "compete":
        return view.rules.sports[job.what].name
    if job == Job("race", FINAL):
        return "the final"
    return f"{job.what} race" if job.kind == "race" else f"train {job.what.title()}"


def busy(mount: Mount, view: View) -> str:
    """Where each horse has its own job, a word or two on what has taken this one's week."""
    if not (view.rules.yard and view.why_busy(mount.id)):
        return ""
    if mount.id in view.away:
        return "busy"
    return "evolving" if mount.id in view.evolved else "with its foal"


def shared_reason(openings: list[Opening]) -> str | None:
    """Why a horse can enter nothing, if one reason covers every sport."""
    reasons = {opening.closed for opening in openings if opening.job.kind == "compete"}
    return reasons.pop() if len(reasons) == 1 else None


def card_items(view: View, mount: Mount, openings: list[Opening], plan: Plan) -> list[Item]:
    mine = plan.get(mount.id)

    def tick(chosen: bool, job: Job | None = None) -> Text:
        holders = [n for n, each in enumerate(view.horses, 1) if job and plan.get(each.id) == job]
        other = Text(str(holders[0]) if holders else "", DIM)
        return Text("✓", f"bold {GOOD}") if chosen else other

    items = []
    for opening in openings:
        job, grade = opening.job, Text(opening.grade, GRADE_INKS.get(opening.grade, DIM))
        if job.kind == "race":
            terms = _race_terms(next(f for f in view.fixtures if f.id == job.what), mount, view)
            items.append(Item([tick(job == mine, job), terms], opening, bool(opening.closed)))
        elif (odds := opening.prospect) and (attribute := opening.attribute):
            edge = f"{opening.edge:+}" * bool(opening.edge), GOOD if opening.edge > 0 else BAD
            cells: list[Text | str] = [
                tick(job == mine, job),
                opening.name,
                grade,
                Text.assemble((attribute[:3].title(), ATTRIBUTE_INKS[attribute]), edge),
                f"≤{opening.need}",
                Text(percent(odds.win), GOOD if odds.win >= 0.6 else ""),
                Text(f"{odds.prize:.{2 if odds.prize < 10 else 0}f}c", GOLD),
                str(opening.renown or "-"),
                _risk(odds.slump, 0),
                _risk(odds.retirement, 1),
            ]
            items.append(Item(cells, opening, bool(opening.closed)))
    training = [opening for opening in openings if opening.job.kind == "train"]
    if training and view.rules.racecraft:
        stat = mine.what.title() if mine and mine.kind == "train" else ""
        about = f"  a lesson in {stat or f'one of {len(training)} stats'}"
        cells = [tick(bool(stat)), Text.assemble("Train…", (about, DIM))]
        items.append(Item(cells, TRAIN, all(opening.closed for opening in training)))
    elif training and (rule := view.rules.training):
        gain = f"  evolve {counted(rule.turns, 'week')} sooner, with +{rule.gain}"
        cells = [tick(bool(mine and mine.kind == "train")), Text.assemble("Train…", (gain, DIM))]
        items.append(Item(cells, TRAIN, bool(training[0].closed)))
    rest = Text.assemble("Rest", (f"  +{view.rest_for(mount.id)} spirit", DIM))
    return [*items, Item([tick(mine is None), rest], REST)]


def _race_terms(fixture: Fixture, mount: Mount, view: View) -> Text:
    name, purse = fixture.course.name, f"{fixture.purse[0]:,}c"
    if not view.rules.racecraft:
        return Text.assemble("⚑ ", name, (f"  {fixture.id} race, {purse}", DIM))
    win = view.race_prospects(fixture)[mount.id].win
    chance = Text(f"~{estimate(win)}{'?' * (not mount.legs)}", GOOD if win >= 0.6 else "")
    kind = ("THE FINAL", TITLE) if fixture.id == FINAL else (f"{fixture.id} race", DIM)
    return Text.assemble("⚑ ", kind, " ", chance, (f" for {purse}  ", DIM), name)


def note_on(choice: Opening | str | None, mount: Mount, view: View) -> Text:
    """A line about the row under the cursor: a sport's twist, or else the horse's quirks."""
    rules = view.rules
    if isinstance(choice, Opening) and choice.job.kind == "compete":
        return Text(rules.sports[choice.job.what].about, DIM)
    if isinstance(choice, Opening) and choice.job.kind == "race" and rules.racecraft:
        guess = "~ is the head lad's quick guess at its chance. Enter opens the race card."
        return Text(choice.closed or guess, DIM)
    quirks = (rules.quirks[name] for name in mount.quirks)
    return Text(" ".join(f"◆ {quirk.name}: {quirk.about}" for quirk in quirks), DIM)


def _risk(chance: float, places: int) -> Text:
    return Text(percent(chance, places), BAD) if chance else Text("-", DIM)
