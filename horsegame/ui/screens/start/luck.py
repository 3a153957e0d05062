"""The score page's panel that compares the player's score with the bots' on the same seed."""

from rich.text import Text

from horsegame.bots.catalogue import bots_for
from horsegame.engine.model.words import counted, so_often
from horsegame.history import Run
from horsegame.lab.bot_comparison import BotComparison
from horsegame.lab.findings import FigureRow
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, TITLE, boxed, fitted, meter
from horsegame.ui.widgets.experiments import Experiments
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import depend_on

YOU = "You"

LONGEST_SEED = 10


def _second_chances(run: Run) -> str:
    if run.handed_over:
        return "A bot played some of yours."
    if "branched" in run.marks:
        return f"You went back {so_often(run.went_back)}, and they did not."
    return ""


class LuckPanel(TextView):
    def __init__(self, run: Run) -> None:
        super().__init__(self._write_table, id="luck")
        rules = run.view.rules
        # The bots play a timed run, so free play is judged by as many weeks.
        then = run.history.weeks(rules.start.turns + 1, rules.start.turns + 1)
        if then and not run.finish:
            self._score = then[0].score
        else:
            self._score = (run.finish or run).view.score.total
        self._names = list(bots_for(rules))
        self._contest = bool(rules.mortgage)
        self._yours = ""
        if run.timed_to and self._contest:
            self._yours = "won" if run.view.won else "lost"
        self._seed = f"seed {run.seed}" if len(run.seed) <= LONGEST_SEED else "your seed"
        self._second_chances = _second_chances(run)
        self._weeks = f", week {rules.start.turns}" if then else ""
        self._is_with_dice = run.is_with_dice
        start = run.view.background, run.view.difficulty, run.state.family
        self.bots = Experiments([BotComparison(rules, run.seed, *start)], 1)

    def _bots(self) -> list[tuple[str, int, str]]:
        """Each one's name and score, and how its run ended if that is worth saying."""

        def fate(row: FigureRow) -> str:
            if row.more["won"]:
                return "won"
            if row.more["bust"]:
                return "bust"
            return "lost" if self._contest else ""

        depend_on(self.bots.reports)
        rows = (row for result in self.bots.results for row in result.groups["bots"])
        return [(row.name, int(row.figures["score"].value), fate(row)) for row in rows]

    @property
    def verdict(self) -> str:
        if not (scores := [score for _, score, _ in self._bots()]):
            return self.bots.problem or "The bots are trying your seed…"
        beaten = sum(score < self._score for score in scores)
        tally = f"On {self._seed}, you beat {beaten} of {counted(len(scores), 'bot')}."
        if self._is_with_dice:
            return f"{tally} They have forgotten these older rules."
        if self._contest:
            tally += f" {sum(how == 'won' for *_, how in self._bots()) or 'None'} of them won."
        if self._second_chances:
            return f"{tally} {self._second_chances}"
        if beaten == len(scores):
            return f"{tally} That was judgement."
        if self._score == max(scores):
            return f"{tally} The best of them drew level."
        if self._yours == "won":
            return f"{tally} A win is a win."
        if self._contest and not any(how == "won" for *_, how in self._bots()):
            return f"{tally} It may have been the dice."
        if self._contest:
            return f"{tally} This seed had more to give."
        if 2 * beaten > len(scores):
            return f"{tally} A little of both."
        return f"{tally} It was not the dice."

    def _write_table(self, width: int) -> Text:
        bots = self._bots()
        you = YOU, self._score, self._yours
        table = sorted([you, *bots], key=lambda row: -row[1])
        best = max(1, table[0][1])
        names = max(map(len, self._names)) + 1
        room = max(1, width - names - 9)
        rows = []
        for name, score, how in table:
            colour = GOLD if name == YOU else DIM
            bar = Text("went bust", BAD) if how else meter(max(0, score), best, room, colour)
            if self._contest:
                bar = Text.assemble((f"{how:<5}", GOOD if how == "won" else BAD))
                bar += meter(max(0, score), best, max(1, room - 5), colour)
            style = TITLE if name == YOU else ""
            rows.append(
                Text.assemble(
                    (f"{name:<{names}}", style), fitted(bar, room), (f"{score:>7,}", style)
                )
            )
        if not bots:
            rows += [Text(f"{name:<{names}}…", DIM) for name in self._names]
        return boxed(f"Luck or judgement{self._weeks}", rows, width)
