"""The Textual app: the `Host` that every screen uses, and the keys that work everywhere.

The title is drawn without the engine, so whatever needs that is imported when it is first used.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attrs import evolve
from rich.text import Text
from textual.app import App, SuspendNotSupported
from textual.binding import Binding
from textual.command import CommandPalette
from textual.dom import DOMNode
from textual.driver import Driver
from textual.events import Compose, Event
from textual.filter import LineFilter
from textual.message_pump import MessagePump

from horsegame.engine.model.refusal import Refusal
from horsegame.listing import Listing
from horsegame.ui import places, text_style
from horsegame.ui.first_run import Guide
from horsegame.ui.help.actions import key_name
from horsegame.ui.help.palette import Commands
from horsegame.ui.inputs import OrderlyApp
from horsegame.ui.settings import CHOICES, Settings, load_settings, save_settings
from horsegame.ui.terminal.appearance import Appearance
from horsegame.ui.terminal.capabilities import Capabilities, detect_capabilities
from horsegame.ui.terminal.job_control import stop_the_job
from horsegame.ui.widgets.page import Page, pages_of
from horsegame.ui.widgets.too_small import MINIMUM
from horsegame.ui.widgets.tracking import tracked

if TYPE_CHECKING:
    from horsegame.campaign import Campaign
    from horsegame.engine.model.ruleset import Rules
    from horsegame.saves_folder import Progress, SavesFolder
    from horsegame.tabletop.race import Evening
    from horsegame.ui.navigation.navigator import Navigator, Start
    from horsegame.ui.week_plan import WeekPlan

UI = Path(__file__).parent


class HorseGame(OrderlyApp):
    TITLE = "horsegame"
    # The shared styles come first, so that a screen's own win any tie.
    CSS_PATH = [UI / "widgets/styles.tcss", UI / "help/styles.tcss"]
    CSS_PATH += sorted(UI.glob("screens/*/styles.tcss"))
    COMMANDS = {Commands}
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]
    BINDINGS = [
        Binding(key, f"app.{action}", show=False, priority=True)
        for key, action in (
            ("f1", "help"),
            ("f2", "settings"),
            ("f3", "rulebook"),
            ("ctrl+p", "command_palette"),
            ("ctrl+t", "show_everything"),
            ("ctrl+z", "suspend_process"),
            ("ctrl+c", "quit"),
        )
    ]

    settings = tracked[Settings]()

    _toast_of_refusal = 0

    def __init__(self, listing: Listing, start: Start | None = None) -> None:
        super().__init__()
        self.listing = listing
        self.settings = load_settings(listing.path)
        self.guide = Guide(self)
        self._start = start
        self.campaign: Campaign | None = None
        self.stances: dict[str, str] = {}
        self.loose_rules: Rules | None = None
        self.capabilities: Capabilities | None = None
        """What the terminal can show. It is detected on starting, unless it has been set."""
        self.appearance = Appearance(self.settings, Capabilities())
        # Before the stylesheets are read: a change of theme afterwards parses them all again.
        self.register_theme(self.appearance.theme)
        self.set_reactive(App.theme, self.appearance.theme.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.failure: Exception | None = None
        self._warned_unsaved = False

    @cached_property
    def folder(self) -> SavesFolder:
        from horsegame.saves_folder import SavesFolder

        return SavesFolder(self.listing.path)

    @cached_property
    def plan(self) -> WeekPlan:
        from horsegame.ui.week_plan import WeekPlan

        return WeekPlan()

    def forget_plan(self) -> None:
        """Have `plan` made afresh when it is next needed."""
        vars(self).pop("plan", None)

    @cached_property
    def evening(self) -> Evening:
        from horsegame.tabletop.race import Evening, TableRace

        return self._start.evening if isinstance(self._start, TableRace) else Evening()

    @cached_property
    def navigator(self) -> Navigator:
        """The navigator, which is mounted on the lowest screen when it is first needed."""
        from horsegame.ui.navigation.navigator import Navigator

        navigator = Navigator(self)
        if self.screen_stack[0].is_attached:  # The first key may have been the one to quit.
            self.screen_stack[0].mount(navigator)
        return navigator

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        if usual.__name__ != "LinuxDriver":
            return usual
        from horsegame.ui.terminal.driver import TolerantDriver  # Windows cannot import it.

        return TolerantDriver

    async def on_event(self, event: Event) -> None:
        if isinstance(event, Compose):  # The first event after there is a driver to ask.
            if not self.is_headless and not self.capabilities:
                self.capabilities = detect_capabilities(self.console.color_system)
            self._apply_theme()
        await super().on_event(event)

    def at_stake(self) -> object:
        in_campaign = self.campaign.view if self.campaign else None
        on_page = self.page.at_stake() if self.page else None
        return in_campaign, on_page

    def follows_up(self) -> list[MessagePump]:
        return [self.navigator]

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        # Textual styles a button for each class that it is made with, and again when it is mounted.
        if node.is_attached:
            super().update_styles(node, animate)

    def get_key_display(self, binding: Binding) -> str:
        return binding.key_display or key_name(binding.key)

    def on_mount(self) -> None:
        if self._start:
            self.navigator.begin(self._start)
        else:
            from horsegame.ui.screens.start.title import TitleScreen

            self.push_screen(TitleScreen())

    def on_unmount(self) -> None:
        if self.campaign:
            from horsegame.ui.navigation.open_campaign import close_campaign

            close_campaign(self)

    async def run_action(self, *args: Any, **kwargs: Any) -> bool:
        """Run an action if the window is big enough, and show any refusal."""
        page = self.page
        action = args[0]
        if self.too_small and action not in ("quit", "app.quit", "app.suspend_process"):
            return True
        if page and isinstance(action, str):
            page.introduce_action(action)
        # Every key and click comes through here, so no screen need catch a refusal itself.
        handled = True
        with self.showing_refusals():
            handled = await super().run_action(*args, **kwargs)
        if self.navigator.message_queue_size:
            # It waits behind the place that was asked for, so a page that is left is not redrawn.
            self.navigator.call_later(self._catch_up)
        else:
            self._catch_up()
        return handled

    def _catch_up(self) -> None:
        for page in list(pages_of(self)):
            if page.showings and page.is_current:
                page.catch_up()
        self.tell_any_tidings()

    def is_between_scenes(self) -> bool:
        pages = list(pages_of(self))
        return len(pages) == 1 and pages[0].takes_tidings()

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            shown_before = self._toasts_shown
            self.navigator.show_refusal(refusal)
            if self._toasts_shown != shown_before:
                self._toast_of_refusal = self._toasts_shown

    def moving_on(self) -> None:
        """Withdraw a refusal, which would seem to be about whatever the player tries next."""
        if self._toast_of_refusal:
            self._withdraw_toast(self._toast_of_refusal)
            self._toast_of_refusal = 0

    def progress(self) -> Progress:
        """Return what the trophy cabinet holds, or an empty one if its file cannot be read."""
        from horsegame.saves_folder import Progress

        try:
            return self.folder.progress()
        except Refusal as refusal:
            self.toast(refusal.reason, bad=True)
            return Progress()

    def _apply_theme(self) -> None:
        self.appearance = Appearance(self.settings, self.capabilities or Capabilities())
        self.set_class(self.appearance.colourless, "-colourless", update=False)
        self.register_theme(self.appearance.theme)
        self.theme = self.appearance.theme.name

    def get_line_filters(self) -> Sequence[LineFilter]:
        # In place of Textual's own, which answer NO_COLOR with greys.
        return self.appearance.text_filters()

    def apply_settings(self, settings: Settings) -> None:
        """Put settings into effect, and save them if that can be done."""
        before = self.settings
        self.settings = settings
        if settings == before:
            return
        saved = save_settings(settings, self.folder.path)
        chosen_by_player = any(getattr(settings, key) != getattr(before, key) for key in CHOICES)
        if chosen_by_player and not saved and not self._warned_unsaved:
            self._warned_unsaved = True
            self.toast("The settings cannot be saved, so they last until you quit.", bad=True)
        if (settings.theme, settings.ascii_only) != (before.theme, before.ascii_only):
            self._apply_theme()
            for page in pages_of(self):
                page.repaint()

    @property
    def page(self) -> Page | None:
        return next(pages_of(self), None)

    @property
    def _page_under_help(self) -> Page | None:
        return next((page for page in pages_of(self) if not page.IS_HELP), None)

    @property
    def rules(self) -> Rules:
        from horsegame.content.rulesets import load_rules

        if self.campaign:
            return self.campaign.view.rules
        return self.loose_rules or load_rules()

    @property
    def motion(self) -> bool:
        return self.animation_level != "none" and not self.settings.reduced_motion

    @property
    def too_small(self) -> bool:
        return self.size.width < MINIMUM.width or self.size.height < MINIMUM.height

    def filled_in(self, template: str) -> str:
        from horsegame.ui.help.templates import fill_in

        return " ".join(fill_in(template, self.rules))

    def tooltip_at(self, line: str, x: int) -> Text | None:
        from horsegame.ui.help.glossary import term_at

        term = term_at(line, x, self.rules)
        if not term:
            return None
        return text_style.stacked(Text(term.name, text_style.TITLE), term.meaning)

    def stop(self, code: int) -> None:
        """Quit, from any thread."""
        self.call_later(self.exit, return_code=code)

    def _handle_exception(self, error: Exception) -> None:
        self.failure = self.failure or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        if self.is_headless or not self.failure:  # Or else the command line reports it.
            super()._print_error_renderables()

    def _close_help(self) -> None:
        from horsegame.ui.navigation.stack import close_top_screen

        while self._page_under_help and self.screen is not self._page_under_help:
            close_top_screen(self)

    def _show_help(self, page: Page) -> None:
        """Show a help page in place of any other, so that they never pile up."""
        self._close_help()
        self.push_screen(page)

    def action_help(self) -> None:
        from horsegame.ui.help.screen import HelpScreen

        if self._page_under_help:
            self._show_help(HelpScreen(self._page_under_help))

    def action_command_palette(self) -> None:
        if self.screen is self.page:
            self._close_help()
            self.push_screen(CommandPalette(placeholder="What would you like to do?"))

    def action_rulebook(self, topic: str = "") -> None:
        from horsegame.ui.help.rulebook import Rulebook

        page = self._page_under_help
        rules = page.rules_to_read() if page else self.rules
        fashion = self.campaign.view.fashion if self.campaign else ()
        self._show_help(Rulebook(rules, topic, fashion))

    def action_settings(self) -> None:
        from horsegame.ui.help.settings_dialog import SettingsDialog

        self._show_help(SettingsDialog())

    def action_suspend_process(self) -> None:
        if sys.platform != "win32":
            with suppress(SuspendNotSupported), self.suspend():  # A browser cannot.
                stop_the_job()

    def action_title(self) -> None:
        self.navigator.go(places.Title())

    def action_switch_theme(self) -> None:
        other = "dark" if self.settings.theme == "light" else "light"
        self.apply_settings(evolve(self.settings, theme=other))

    def action_show_everything(self) -> None:
        self.apply_settings(evolve(self.settings, hints=False))
