"""Picking one of a few mounts: the stable's first, or the prize of a match."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.commands import Command
from horsegame.engine.model.horse import ATTRIBUTES, short_name
from horsegame.engine.race.cards.field import Card
from horsegame.engine.race.commands import ClaimPrize
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_paddock
from horsegame.ui.assets import toml_asset
from horsegame.ui.guidance import Help
from horsegame.ui.screens.questions.cards import Cards, Face
from horsegame.ui.screens.questions.page import MOST_KEYS
from horsegame.ui.text_style import DIM, GOLD, as_tall_as, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.card_offer import family_rule
from horsegame.ui.widgets.decks import card_title
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.mount_card import card_rows, kind_of
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.status import aim
from horsegame.ui.widgets.strangers import deck_and_quirks

ADVICE = {
    "choosing": "A horse wins a sport by rolling that attribute or under on a d20.",
    "claiming": "The match is yours, and so is one of their mounts.",
}


class PickScreen(CampaignPage):
    ABOUT = Help(
        title="picking a mount",
        topic="Sports",
        text=(
            "A horse wins a sport by rolling that sport's attribute or under on a d20, so one "
            "high attribute is worth more than three middling ones. Spirit is how many losses it "
            "can bear."
        ),
    )
    INTRODUCES = ["attributes", "begin"]
    BINDINGS = [
        Binding("enter", "choose", "take this one"),
        *(Binding(str(n + 1), f"point({n})", show=False) for n in range(MOST_KEYS)),
        Binding("q", "app.title", "title"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._opened_on = self.view
        self._mounts = self.view.choices
        faces = [
            Face(partial(self._card, each), partial(self._paint, each), self._label(each))
            for each in self._mounts
        ]
        self._first_run = self.host.guide.first_run and self.view.phase == "choosing"
        self.HINT_ON_TOP = not self._first_run  # So that the welcome is read first.
        best = max(self._mounts, key=_talent) if self._first_run else self._mounts[0]
        self.cards = Cards(faces, self._mounts.index(best))

    @property
    def heading(self) -> str:
        return "Pick your first horse" if self._opened_on.phase == "choosing" else "Pick your prize"

    def body(self) -> ComposeResult:
        yield TextView(self._write_terms, id="terms")
        yield self.cards
        yield TextView(self._write_aside, id="aside")

    def buttons(self) -> ComposeResult:
        yield ActionButton(
            lambda: f"Take {self._mounts[self.cards.chosen].nickname}", "choose", True
        )

    def note(self, width: int) -> Text:
        if self._opened_on.phase == "choosing":
            return Text("It is free, but each week opens with a bill.", DIM)
        return Text()

    def _write_terms(self, width: int) -> Text:
        if self._first_run:
            return Text(toml_asset("guide/welcome")["says"])
        view = self._opened_on
        goal = Text(aim(view), GOLD)
        if rungs := view.rules.rungs:
            goal = Text.assemble((f"Rung {len(rungs)}, {rungs[-1].name}: ", GOLD), rungs[-1].about)
        legs = _the_legs(view)
        advice = Text() if legs else Text(ADVICE[view.phase])
        for mount in self._mounts:
            if self._label(mount):
                advice = _of_an_old_champion(mount)
        return stacked(*filter(None, (goal, legs, family_rule(view), advice)))

    def _label(self, mount: Mount) -> str:
        """What marks out an old champion's foal among the first horses."""
        if self._opened_on.phase == "choosing" and mount.parents:
            return "champion's foal"
        return ""

    def _paint(self, mount: Mount, width: int, height: int) -> Canvas:
        canvas = paint_paddock(width, height, [mount], season=self._opened_on.season)
        canvas.hotspots.clear()
        return canvas

    def _card(self, mount: Mount, width: int) -> Text:
        view = self._opened_on
        if self._label(mount):  # What it brings is named above, and would crowd out its picture.
            brought = _brought_by(mount)
            mount = evolve(mount, deck=tuple(card for card in mount.deck if card not in brought))
        rows = card_rows(mount, width, view.rules, edges=view.races.edges(mount.id))
        if self._first_run:  # Its name and its attributes are enough to choose by.
            rows = [*rows[: 1 + len(ATTRIBUTES)], Text(_in_favour_of(mount, self._mounts), GOLD)]
        return stacked(*rows)

    def _write_aside(self, width: int) -> Text:
        if self._first_run:
            mount = self._mounts[self.cards.chosen]
            return Text.assemble((mount.name, "bold"), (f"  {kind_of(mount)}", DIM))
        rules = self._opened_on.rules
        asides = [
            stacked(*filter(None, (Text(mount.name, "bold"), deck_and_quirks(mount, rules, width))))
            for mount in self._mounts
        ]
        return as_tall_as(asides[self.cards.chosen], asides, width)

    def action_point(self, n: int) -> None:
        if n < len(self._mounts):
            self.cards.chosen = n

    def action_choose(self) -> None:
        mount = self._mounts[self.cards.chosen]
        view = self.view
        if view.phase == "choosing":
            self._do(PickHorse(mount.id))
            return
        keep = ClaimPrize(mount.id)
        sell = ClaimPrize(mount.id, sell=True)
        stall = "" if view.yard.free_stalls else f": {view.yard.stall_price()}c for a stall"
        answers = (
            Answer(f"Take it home{stall}", partial(self._do, keep), "", view.why_not(keep)),
            Answer(f"Sell it here for {mount.sale_price:,}c", partial(self._do, sell)),
        )
        self.app.push_screen(Ask(mount.name, "", *answers))

    def _do(self, command: Command) -> None:
        turn = self.view.turn
        self.campaign.do(command)
        if self._first_run:
            self.host.apply_settings(evolve(self.host.settings, trial=()))
        self.go(places.Play(self.campaign, report=turn))


def _brought_by(foal: Mount) -> list[Card]:
    """The cards that a foal has from an earlier run."""
    owned = zip(foal.cards, foal.deck, strict=False)
    return [card for own, card in owned if own.of_an_earlier_run]


def _of_an_old_champion(foal: Mount) -> Text:
    """A sentence on an old champion's foal, and the cards that it brings."""
    words = Text(f"{foal.nickname} is {short_name(foal.parents[0].name, 14)}'s foal")
    if brought := _brought_by(foal):
        words += Text(", and brings ") + Text(", ").join(map(card_title, brought))
    return words + "."


def _the_legs(view: View) -> Text:
    """The Match's legs on one line, with the attribute that any contest is rolled against."""
    if not view.match:
        return Text()
    sport = view.rules.sports[view.match.holders.sport]
    names = {"contest": f"{sport.name} ({sport.attribute.title()})"}
    legs = (names.get(leg.kind, f"a {leg.kind}") for leg in view.match.legs)
    return Text.assemble(("Its legs: ", DIM), f"{', '.join(legs)}.")


def _in_favour_of(mount: Mount, all_three: Sequence[Mount]) -> str:
    """One reason to prefer a horse to the others, in words that a newcomer knows."""
    others = [each for each in all_three if each is not mount]
    if all(_talent(mount) > _talent(other) for other in others):
        return "Wins most, all round"
    leads = {
        attribute: mount[attribute] - max(other[attribute] for other in others)
        for attribute in ATTRIBUTES
    }
    best = max(leads, key=leads.__getitem__)
    if leads[best] > 0:
        return f"Best at {best.title()}"
    if all(_speed(mount) > _speed(other) for other in others):
        return "Quickest in a race"
    if all(mount.max_spirit > other.max_spirit for other in others):
        return "Needs least rest"
    return "Has a kind face"


def _speed(mount: Mount) -> int:
    return sum(card.number for card in mount.deck)


def _talent(mount: Mount) -> int:
    return sum(mount[attribute] for attribute in ATTRIBUTES)
