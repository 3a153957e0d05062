"""The breeding pen."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.model.dice import Spread
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.stable.breeding import Breed
from horsegame.engine.stable.heredity import HERITABLE, Heritable
from horsegame.engine.views.foals import Forecast
from horsegame.engine.views.mounts import Mount
from horsegame.history import SPARKS
from horsegame.ui import places
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_paddock, size_for, standing
from horsegame.ui.text_style import ATTRIBUTE_INKS, BAD, DIM, GOLD, TITLE, coins, fitted, stacked
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.mount_card import STAT_COLUMNS, kind_of, stat_cells
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, TextView


def _mean(spread: Spread) -> float:
    return sum(value * chance for value, chance in spread.items())


class BreedingScreen(CampaignPage):
    HEADING = "The breeding pen"
    BINDINGS = [
        Binding("enter", "choose", "pick parent"),
        Binding("p", "best", "pass on whole"),
        Binding("b", "breed", "breed!"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.menu = Menu(
            Column("", 1), Column("Parents"), Column("", 20), *STAT_COLUMNS, one_click=True
        )
        self._parents: list[Mount] = []
        self._best: Heritable | None = None

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield self.menu
        yield TextView(self._write_forecast, id="forecast")

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = paint_paddock(width, height, [])
        for n, parent in enumerate(self._parents):
            sprite = standing(parent, size_for(height - 2), flip=bool(n))
            x = width // 2 + 5 if n else width // 2 - 5 - sprite.width
            canvas.blit(sprite, x, height - 1 - height // 12 - sprite.height)
        if len(self._parents) == 2:
            canvas.blit(sprites.prop("heart"), width // 2 - 2, height // 2)
        return canvas

    def update(self) -> None:
        view = self.view
        notes = [(m, kind_of(m) if m.adult else f"foal until week {m.debut}") for m in view.horses]
        if view.rules.yard:
            notes = [
                (m, "busy this week" if m.adult and view.why_busy(m.id) else note)
                for m, note in notes
            ]
        if view.stud:
            notes.append((view.stud.mount, f"champion, fee {view.stud.price}c"))
        self.menu.fill(self._item(mount, note) for mount, note in notes)

    def _item(self, mount: Mount, note: str) -> Item:
        mark = Text("♥" * (mount in self._parents), BAD)
        return Item([mark, mount.name, Text(note, DIM), *stat_cells(mount)], mount, not mount.adult)

    def _command(self, best: Heritable | None) -> Breed:
        if len(self._parents) < 2:
            raise Refusal("one-parent", "Pick two parents first.")
        return Breed(self._parents[0].id, self._parents[1].id, best)

    def _write_forecast(self, width: int) -> Text:
        view = self.view
        if len(self._parents) < 2:
            advice = "A foal is the average of its parents and one stranger."
            if view.rules.yard:
                advice = (
                    "A foal takes the best racing stats, and the average attributes, of its "
                    "parents and one stranger."
                )
            if view.rules.breeding.passes_best:
                advice += " For one stat that you pick, it gets the best of the three."
            if view.rules.yard:
                advice += (
                    " It takes both parents' week"
                    + ", and a rest after it" * bool(view.rules.yard.parents_rest)
                    + "."
                )
            return stacked("", Text("Pick two adults of one species.", TITLE), Text(advice, DIM))
        breed = self._command(self._best)
        foal, why = view.forecast(breed), view.why_not(breed)
        too_late = bool(view.last_turn and foal.debut > view.last_turn)
        terms = Text.assemble(
            ("The foal", TITLE),
            " costs ",
            coins(foal.cost),
            " with its stall" * bool(view.housing_cost),
            " and the week's action" * (not view.rules.yard),
            f". Debut in week {foal.debut}",
            (", after this run ends" * too_late, BAD),
            ".",
        )
        cells = [
            fitted(self._outlook(stat, foal.stats.get(stat)), width // 2) for stat in HERITABLE
        ]
        rows = (left + right for left, right in zip(cells[:3], cells[3:], strict=True))
        return stacked(self._time_off(), terms, *rows, Text(why or self._kinship(foal), BAD))

    def _time_off(self) -> str:
        view = self.view
        ours = [view.weeks_off(parent.id) for parent in self._parents if parent in view.horses]
        if not view.rules.yard or not ours:
            return ""
        whose = "both parents'" if len(ours) > 1 else "your horse's"
        more = f" and {max(ours) - 1} more" * (max(ours) > 1)
        return f"It takes {whose} week{more}: back at work in week {view.turn + max(ours)}."

    def _kinship(self, foal: Forecast) -> str:
        warning = "They are close kin, which can weaken a foal. The figures allow for it."
        return warning if foal.close_kin and self.view.rules.yard else ""

    def _outlook(self, stat: Heritable, spread: Spread | None) -> Text:
        colour = {str(name): each for name, each in ATTRIBUTE_INKS.items()}.get(stat, GOLD)
        label = Text(f"{stat.title():<12}{'★' if stat == self._best else ' '} ", colour)
        if not spread:
            return label + Text("? a parent is untried", DIM)
        low, high, peak = min(spread), max(spread), max(spread.values())
        shape = "".join(SPARKS[round(7 * chance / peak)] for chance in spread.values())
        return label + Text.assemble(
            (f"~{_mean(spread):<4.1f} ", "bold"),
            (f"{low} ", DIM),
            (shape, colour),
            (f" {high}", DIM),
        )

    def label_for(self, binding: Binding) -> str:
        plain = binding.action == "best" and not self.view.rules.breeding.passes_best
        return "" if plain else binding.description

    def action_choose(self) -> None:
        mount: Mount | None = self.menu.value
        if mount and not mount.adult:
            raise Refusal("too-young", f"{mount.name} is a foal until week {mount.debut}.")
        if mount in self._parents:
            self._parents.remove(mount)
        elif mount:
            self._parents = [*self._parents[-1:], mount]
        if len(self._parents) == 2 and self.view.rules.breeding.passes_best and not self._best:
            self._best = max(HERITABLE[:3], key=lambda stat: self._expected(stat, stat) or 0)
        self.show()

    def _expected(self, stat: Heritable, best: Heritable | None) -> float | None:
        spread = self.view.forecast(self._command(best)).stats.get(stat)
        return _mean(spread) if spread else None

    def action_best(self) -> None:
        def gain(stat: Heritable) -> str:
            whole, averaged = self._expected(stat, stat), self._expected(stat, None)
            return f"about {whole:.1f}, instead of {averaged:.1f}" if whole else "unknown"

        if self.view.rules.breeding.passes_best:
            answers = (
                Answer(s.title(), partial(setattr, self, "_best", s), gain(s)) for s in HERITABLE
            )
            self.app.push_screen(
                Ask("Pass on whole", "The best of the three, not their average.", *answers)
            )

    def action_breed(self) -> None:
        self.campaign.do(self._command(self._best))
        self.go(places.NewestHorse(self.campaign, "Meet the foal"))
