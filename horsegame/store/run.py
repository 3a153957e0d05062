"""How a run stands: its marks, its terms, its best horse and its finish."""

from functools import cached_property

from horsegame.engine.championship.honours import winners_of
from horsegame.engine.model.words import so_often
from horsegame.engine.stable.old_champions import old_champion_in
from horsegame.engine.stable.stud import OLD_CHAMPION
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.store.branches import is_straight, times_gone_back
from horsegame.store.history import History
from horsegame.store.log import SaveSettings
from horsegame.store.save import Save

MARKS = {
    "straight": "→",
    "ironman": "◆",
    "branched": "↳",
    "bot-played": "▣",
    "house-ruled": "⌂",
    "legacy": "♞",
}


def can_earn(settings: SaveSettings, bot_played: bool) -> bool:
    """Whether a run is a Championship with no house rules, which only the player has played."""
    return bool(settings.rules.mortgage) and not settings.house_ruled and not bot_played


class Run:
    """One branch of a campaign, as far as one row."""

    def __init__(self, save: Save, row: int) -> None:
        self.save = save
        self.name = save.name
        self.history = History(save, row)
        self.state = save.state_at(row)
        self.view = View(self.state, save.settings.rules)
        self.rung = len(self.view.rules.rungs)
        beginning = save.state_at(1)
        stud = beginning.stud
        self.at_stud = stud.name if stud and stud.id == OLD_CHAMPION else ""
        self.old_champion = self.at_stud or old_champion_in(beginning)
        self.seed = beginning.seed
        self.timed_to = beginning.last_turn
        self.went_back = times_gone_back(save)
        self.handed_over = self.history.handed_over_from is not None
        self.is_straight = is_straight(save, row)
        won_straight = self.is_straight and self.view.ending == "won"
        earned = {
            "straight": won_straight,
            "ironman": save.settings.ironman,
            "branched": self.went_back and not won_straight,  # Any going back came after the win.
            "bot-played": save.bot_played or self.handed_over,
            "house-ruled": save.settings.house_ruled,
            "legacy": self.old_champion,
        }
        self.marks = [mark for mark in MARKS if earned[mark]]

    def mark(self, mark: str) -> str:
        """One of its `marks` as it is shown: a sign and a few words."""
        return f"{MARKS[mark]} {self.mark_in_words(mark)}"

    def mark_in_words(self, mark: str) -> str:
        words = {
            "straight": "no undo",
            "branched": f"went back {so_often(self.went_back)}",
            "legacy": "old champion",
        }
        return words.get(mark, mark)

    @property
    def counts_for_progress(self) -> bool:
        """Whether what it earns goes in the trophy cabinet."""
        return can_earn(self.save.settings, "bot-played" in self.marks)

    @property
    def is_with_dice(self) -> bool:
        """Whether it is a Championship from before there were families, with a single final."""
        rules = self.view.rules
        return bool(rules.mortgage) and not rules.match

    @property
    def family(self) -> str:
        """The name of the family that it met in its first year, if its rules have any."""
        if not self.view.match:
            return ""
        return self.view.rules.families[self.view.match.results[0].family].name

    @property
    def rules_name(self) -> str:
        """The name of its table in the hall. House rules are told apart, whatever their name."""
        if self.save.settings.house_ruled:
            return f"{self.view.rules.name} (house rules)"
        if self.is_with_dice:
            return "old rules"
        return self.view.rules.name

    @property
    def background(self) -> str:
        found = self.view.rules.backgrounds.get(self.view.background)
        return found.name if found else ""

    @property
    def difficulty(self) -> str:
        found = self.view.rules.difficulties.get(self.view.difficulty)
        return found.name if found else ""

    @property
    def outcome(self) -> str:
        """Won or lost, once a run that can be either has been decided."""
        view = self.view
        if view.won:
            return "won"
        if view.over and view.championship.mortgaged:
            return "lost"
        return ""

    @property
    def best_horse(self) -> Mount | None:
        if winner := next(iter(winners_of(self.state)), None):
            return next(mount for mount in self.view.horses if mount.id == winner.id)
        return max(self.view.horses, key=lambda mount: (mount.points, mount.profit), default=None)

    @cached_property
    def finish(self) -> "Run | None":
        """The timed run as it ended, if it has, whatever free play came after."""
        if not self.timed_to:
            return None
        if self.view.turn <= self.timed_to:
            return self if self.view.over else None
        carried_on = self.save.row(self.history.opening_of(self.timed_to + 1))
        return Run(self.save, carried_on.parent or 1)

    def close(self) -> None:
        self.save.close()
