"""What the app is like in any terminal, whichever screen is showing."""

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from attrs import evolve
from textual.app import App
from textual.binding import Binding
from textual.driver import Driver
from textual.events import Compose, Event
from textual.filter import LineFilter

from horsegame.campaign import Campaign
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.ruleset import Rules
from horsegame.saves_folder import SavesFolder
from horsegame.ui.guide.hints import having_done
from horsegame.ui.settings import Settings, load_settings, save_settings
from horsegame.ui.terminal.abilities import Abilities, abilities
from horsegame.ui.terminal.intake import SCRIPTED, Intake
from horsegame.ui.terminal.look import Look
from horsegame.ui.widgets.cramped import LEAST
from horsegame.ui.widgets.page import Page

STYLES = Path(__file__).with_name("styles")


class Shell(App[None]):
    """Help, the rulebook, the palette and the settings are imported when first asked for."""

    TITLE = "horsegame"
    CSS_PATH = [STYLES / "shared.tcss", STYLES / "stable.tcss"]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]
    BINDINGS = [
        Binding("f1", "app.help", priority=True),
        Binding("f2", "app.settings", priority=True),
        Binding("f3", "app.rulebook", priority=True),
        Binding("ctrl+p", "app.palette", priority=True),
        Binding("ctrl+t", "app.hide_hints", priority=True),
        Binding("ctrl+c", "app.quit", priority=True),
    ]

    def __init__(self, folder: SavesFolder) -> None:
        super().__init__()
        self.folder, self.settings = folder, load_settings(folder.path)
        self.campaign: Campaign | None = None
        self.intake = Intake(self)
        self.failure: Exception | None = None
        self.abilities: Abilities | None = None
        """Found out on starting, unless it has been set."""
        self._unsaved = self._fully_styled = False

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        if usual.__name__ != "LinuxDriver":
            return usual
        from horsegame.ui.terminal.keyboard import ForgivingDriver

        return ForgivingDriver

    def _meet_the_terminal(self) -> None:
        if self.is_headless:
            self.intake.gaps = SCRIPTED
        found = Abilities() if self.is_headless else abilities(self.console.color_system)
        self.abilities = self.abilities or found
        self._dress()
        # Unwatched, or the stylesheet would be parsed twice.
        self.set_reactive(App.theme, self.look.theme.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def get_screen(self, screen: Any, screen_class: Any = None) -> Any:
        """Most of the stylesheets wait for the first page that needs them."""
        if isinstance(screen, Page) and not screen.STYLED_AT_START and not self._fully_styled:
            self._fully_styled = True
            self.stylesheet.read_all(sorted(set(STYLES.glob("*.tcss")) - set(self.css_path)))
            self.stylesheet.parse()
        return super().get_screen(screen, screen_class)

    def on_ready(self) -> None:
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def _dress(self) -> None:
        self.look = Look(self.settings, self.abilities or Abilities())
        self.set_class(self.look.colourless, "-colourless", update=False)
        self.register_theme(self.look.theme)

    def get_line_filters(self) -> Sequence[LineFilter]:
        # In place of Textual's own, which answer NO_COLOR with greys.
        return self.look.for_words()

    def adopt(self, settings: Settings) -> None:
        """Put settings into effect, and remember them if that can be done."""
        before, self.settings = self.settings, settings
        if settings == before:
            return
        chosen = evolve(settings, learnt=before.learnt) != before
        if not save_settings(settings, self.folder.path) and chosen and not self._unsaved:
            self._unsaved = True
            self.say("The settings cannot be saved, so they last until you quit.", bad=True)
        if (settings.theme, settings.ascii_only) != (before.theme, before.ascii_only):
            self._dress()
            self.theme = self.look.theme.name
            for page in self._pages:
                page.repaint()
        elif self._subject:
            self._subject.redraw()

    @property
    def _pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    @property
    def page(self) -> Page | None:
        return next(reversed(self._pages), None)

    @property
    def _subject(self) -> Page | None:
        """The page that the player is on, beneath any help, palette or settings."""
        return next((page for page in reversed(self._pages) if not page.ASIDE), None)

    @property
    def rules(self) -> Rules:
        return self.campaign.view.rules if self.campaign else load_rules()

    @property
    def motion(self) -> bool:
        return self.animation_level != "none" and not self.settings.reduced_motion

    @property
    def animated(self) -> bool:
        """A page that opened without motion has no timer, so it must not wait for one."""
        return self.motion and (not self._subject or self._subject.opened_in_motion)

    @property
    def race_speed(self) -> int:
        return self.settings.speed

    @race_speed.setter
    def race_speed(self, speed: int) -> None:
        self.adopt(evolve(self.settings, speed=speed))

    @property
    def cramped(self) -> bool:
        return self.size.width < LEAST.width or self.size.height < LEAST.height

    async def on_event(self, event: Event) -> None:
        if isinstance(event, Compose):  # The first event after there is a driver to ask.
            self._meet_the_terminal()
        if not self.intake.holds(event):
            await super().on_event(event)

    async def run_action(self, *args: Any, **kwargs: Any) -> bool:
        page, action = self.page, args[0]
        if self.cramped and action not in ("quit", "app.quit"):
            return True
        if page and self.settings.hints and isinstance(action, str):
            self.adopt(having_done(action, type(page).__name__, self.settings))
        return await super().run_action(*args, **kwargs)

    def stop(self, code: int) -> None:
        """Quit, from any thread."""
        self.call_later(self.exit, return_code=code)

    def _handle_exception(self, error: Exception) -> None:
        self.failure = self.failure or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        if self.is_headless or not self.failure:  # Or else the command line apologises.
            super()._print_error_renderables()

    def _step_aside(self, to: Page) -> None:
        """One takes the place of another, so that they never pile up."""
        while self.page and self.page.ASIDE:
            self.pop_screen()
        self.push_screen(to)

    def action_help(self) -> None:
        from horsegame.ui.screens.help import HelpScreen

        if self._subject:
            self._step_aside(HelpScreen(self._subject))

    def action_palette(self) -> None:
        from horsegame.ui.guide.palette import Palette

        if self._subject:
            self._step_aside(Palette(self._subject))

    def action_rulebook(self, topic: str = "") -> None:
        from horsegame.ui.guide.rulebook import Rulebook

        self._step_aside(Rulebook(self.rules, topic))

    def action_settings(self) -> None:
        from horsegame.ui.screens.settings import SettingsDialog

        self._step_aside(SettingsDialog())

    def action_switch_theme(self) -> None:
        other = "dark" if self.settings.theme == "light" else "light"
        self.adopt(evolve(self.settings, theme=other))

    def action_hide_hints(self) -> None:
        self.adopt(evolve(self.settings, hints=False))

    def say(self, text: str, bad: bool = False) -> None:
        self.clear_notifications()
        self.notify(
            text, severity="error" if bad else "information", markup=False, timeout=6 if bad else 3
        )
