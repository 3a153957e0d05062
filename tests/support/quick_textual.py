"""Spares the screen tests work that Textual repeats. The game is as it would be without this."""

from weakref import WeakSet

from textual import strip
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.screen import Screen


def share_parsed_styles():
    """Parse each stylesheet once for each theme, however many apps are started."""
    parse_rules = Stylesheet._parse_rules
    parsed = {}

    def parse_once(stylesheet, css, **options):
        key = css, *options.items()
        by_theme = parsed.setdefault(key, [])
        for variables, rules in by_theme:
            if variables == stylesheet._variables:
                return rules
        rules = parse_rules(stylesheet, css, **options)
        by_theme.append((dict(stylesheet._variables), rules))
        return rules

    Stylesheet._parse_rules = parse_once
    # Textual's own hash also goes by id, but in Python, and each widget asks it of every rule.
    RuleSet.__hash__ = object.__hash__


def paint_once_a_frame():
    """Paint a screen at its next frame, and not also after each of the layouts that come first."""
    paint = Screen._compositor_refresh
    update = Screen._on_timer_update
    unpainted = WeakSet()

    def paint_later(screen):
        unpainted.add(screen)
        screen._update_timer.resume()

    def update_and_paint(screen):
        update(screen)
        if screen in unpainted:
            unpainted.remove(screen)
            screen._update_timer.pause()
            paint(screen)

    Screen._compositor_refresh = paint_later
    Screen._on_timer_update = update_and_paint


def lighten_strips():
    """Give each line of cells plain dicts for its seven caches, which are slow to make and free."""
    strip.FIFOCache = lambda _size: {}
