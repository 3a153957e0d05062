"""A screen within a campaign: under the tabs, the week, the money and the aim."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widget import Widget

from horsegame.campaign import Campaign
from horsegame.engine.model.commands import Command
from horsegame.engine.model.horse import Job
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.view import View
from horsegame.ui.places import HorseVisit, Section, Visit
from horsegame.ui.week_plan import WeekPlan, is_a_leg
from horsegame.ui.widgets import status
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.dialogs import Answer
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.race_chances import RaceChances
from horsegame.ui.widgets.report import as_a_sentence
from horsegame.ui.widgets.tabs import MainTabs, PageTabs
from horsegame.ui.widgets.tracking import depend_on, tracked

TABS: dict[str, dict[Section, str]] = {
    "Stable": {"stable": "Stable"},
    "Races": {
        "races": "Coming races",
        "match": "The Match",
        "championship": "Contract and brasses",
        "form": "Form book",
        "league": "League",
        "calendar": "Calendar",
    },
    "Breeding": {"pen": "Breeding"},
    "Market": {"dealer": "Horses", "tack": "Tack shop"},
    "Yard": {"builders": "Buildings", "hands": "Hands", "roster": "Roster", "pasture": "Pasture"},
    "Ledger": {"ledger": "Week by week", "returns": "What pays", "entries": "Every entry"},
    "Timeline": {"timeline": "Timeline"},
}
"""Each tab's pages. It opens at the first."""
NEEDS: dict[str, Callable[[Rules], object]] = {
    "championship": lambda rules: rules.contracts or rules.mortgage,
    "match": lambda rules: rules.match,
    "league": lambda rules: rules.year and not rules.match,
    "hands": lambda rules: rules.hands,
}
"""What the rules must have for a section to be shown."""
KEYS: dict[str, Section] = {
    "j": "races", "o": "championship", "f": "form", "w": "league", "c": "calendar", "b": "pen",
    "d": "dealer", "u": "builders", "y": "hands", "r": "roster", "p": "pasture", "l": "ledger",
    "t": "timeline", "m": "match",
}  # fmt: skip
"""The keys that open a section from any page. A page's own keys come before these."""
WORDS: dict[Section, tuple[str, str]] = {
    "races": ("races", "what is coming, and whom to send"),
    "match": ("the Match", "the family, its rule and its three legs"),
    "championship": ("contract", "what your patron wants, and your brasses"),
    "form": ("form book", "every race, to watch again"),
    "league": ("league", "the table, and your rivals"),
    "calendar": ("calendar", "the meets of the weeks ahead"),
    "pen": ("breeding", "two parents, one foal"),
    "dealer": ("market", "buy horses from the dealers"),
    "builders": ("buildings", "stalls, and whatever else the builders offer"),
    "hands": ("hands", "hire, arm, and send to the ruins"),
    "roster": ("roster", "every mount on one page"),
    "pasture": ("pasture", "visit the retired"),
    "ledger": ("ledger", "what is paying, and what is not"),
    "timeline": ("timeline", "branch from any week, and compare futures"),
}
"""What help calls each of those sections, and says about it."""


def visit_key(key: str, section: Section) -> Binding:
    """Return a binding that opens a section, and is listed in help but not in the footer."""
    name, about = WORDS[section]
    return Binding(key, f"visit({section!r})", name, show=False, tooltip=about)


class CampaignPage(Page):
    HINT_ON_TOP = True
    SECTION: Section | None = None
    """Its place among the tabs. A page with none has its `heading` in their place."""
    BINDINGS = [
        Binding("full_stop", "next_page(1)", "next page"),
        Binding("comma", "next_page(-1)", "previous page", show=False),
        *(visit_key(key, section) for key, section in KEYS.items()),
    ]

    # The engine knows nothing of Textual, so these stand for its state. See `catch_up`.
    _view_seen = tracked[View | None]()
    _plan_seen = tracked[object]()

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self.chances = RaceChances()

    @property
    def campaign(self) -> Campaign:
        """The campaign. Whatever reads it, or its view, is redrawn after a command."""
        depend_on(self._view_seen)
        return self._campaign

    @property
    def view(self) -> View:
        return self.campaign.view

    @property
    def plan(self) -> WeekPlan:
        """The week's plan. Whatever reads it is redrawn when an action has changed it."""
        depend_on(self._plan_seen)
        return self.host.plan.as_of(self.campaign)

    def catch_up(self) -> None:
        plan = self.plan
        self._view_seen = self.view
        self._plan_seen = dict(plan.jobs), plan.party, plan.site, plan.jobless
        super().catch_up()
        if self.is_active and self.is_mounted:
            for part in self.host.guide.hidden():
                if any(section in part.sections for section in self.sections_named()):
                    self.head_lad.introduce(part.id)

    def sections_named(self) -> list[str]:
        """Return its own section and any that it sends the player to, which must not be hidden."""
        return [self.SECTION] if self.SECTION else []

    @property
    def heading(self) -> str:
        return ""

    def has(self, section: str) -> bool:
        """Whether this campaign's rules have a section."""
        return section not in NEEDS or bool(NEEDS[section](self.view.rules))

    def compose(self) -> ComposeResult:
        if self.SECTION:
            self.host.guide.note_visit(self.SECTION)
        own = next((pages for pages in TABS.values() if self.SECTION in pages), {})
        corner = TextView(lambda width: status.corner(self.campaign, width, self.heading))
        tabs = []
        if own:
            firsts = {next(iter(pages)): name for name, pages in TABS.items()}
            tabs.append(MainTabs(firsts, next(iter(own)), "tabs"))
        yield Horizontal(*tabs, corner, id="top")
        yield TextView(lambda width: status.aims(self.view, width), id="status")
        if self.SECTION and len(own) > 1:
            pages = {section: name for section, name in own.items() if self.has(section)}
            yield PageTabs(pages, self.SECTION, "pages")
        yield from super().compose()
        yield self.chances

    def takes_tidings(self) -> bool:
        return self.view.over or not (self.view.question or self.view.race)

    def answer(self, label: str, command: Command, detail: str = "") -> Answer:
        """A dialog's answer that gives a command, and says what came of it."""
        return Answer(label, partial(self.do, command), detail, self.view.why_not(command))

    def do(self, command: Command) -> None:
        """Give a command, and say what came of it."""
        nicknames = self.view.nicknames
        self.host.toast(as_a_sentence(self.campaign.do(command)[0], nicknames))

    def give_job(self, horse: str, job: Job | None) -> None:
        """Give a horse a job, and say whom that puts out of work."""
        ousted = self.plan.give(horse, job)
        if ousted and job:
            names = " and ".join(self.view.nicknames[key] for key in ousted)
            if is_a_leg(job, self.view):
                rule = "One horse to a leg"
            elif job.kind == "race":
                rule = f"One race a week, for {self.view.rules.racing.most_entrants} at most"
            else:
                rule = "One to a meet"
            self.host.toast(f"{rule}: that leaves {names} with no job.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "visit":
            return self.view.turn > 0 and self.has(str(parameters[0]))
        if action == "next_page":
            return bool(self.SECTION) and len(self._sections_on_show()) > 1
        return True

    def _sections_on_show(self) -> list[Section]:
        hidden = self.host.guide.hides_section
        sections = [section for pages in TABS.values() for section in pages if self.has(section)]
        return [section for section in sections if section == self.SECTION or not hidden(section)]

    def action_visit(self, section: Section) -> None:
        if section != self.SECTION:
            self.go(Visit(self.campaign, section))

    def action_next_page(self, by: int) -> None:
        sections = self._sections_on_show()
        at = sections.index(self.SECTION or "stable")
        self.action_visit(sections[(at + by) % len(sections)])

    def action_meet(self, horse: str) -> None:
        if any(mount.id == horse for mount in self.view.horses):
            self.go(HorseVisit(self.campaign, horse))


class TabPage(CampaignPage):
    """One of the pages that lie on top of the stable's."""

    BINDINGS = [Binding("escape", "back", "stable")]
    SPENDS = False
    """Whether its buttons buy things, which cannot be done while a question is waiting."""

    def row_of_buttons(self) -> list[Widget]:
        if self.SPENDS and self.view.question:
            return [ActionButton("Answer the question first ▶", "visit('stable')", main=True)]
        return super().row_of_buttons()
