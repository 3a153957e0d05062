"""The Match's page: the family, its rule and its champion, and each horse's chance in each leg."""

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.championship.match_view import LegShown, MatchView
from horsegame.engine.model.words import counted
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.troops import headcount
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.portraits import paint_portrait
from horsegame.ui.guidance import Help
from horsegame.ui.screens.match.champion import ChampionDialog, champion_in_brief, lessons_of
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    DIM,
    GOLD,
    GOOD,
    TITLE,
    clickable,
    estimate,
    heading,
    percent,
    stacked,
)
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.decks import deck_list
from horsegame.ui.widgets.legs import course_with_paces, dynasty_terms, rule_in_words
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.race_chances import LIKELY
from horsegame.ui.widgets.table import Column, Item, Table, figures
from horsegame.ui.widgets.voices import family_face, mood_of

WEEK_COLUMN = 8
"""The cells that a leg's week takes, with the table's margins."""
NARROWEST_CHANCE = 5


class MatchScreen(TabPage):
    SECTION = "match"
    ABOUT = Help(
        title="the Match",
        topic="The Match",
        text=(
            "Win two of the three legs. A horse may take only one, so with two, both must win.\n"
            "Each chance is for that horse as it is today, but rested, against their champion as "
            "it is today. A contest's is exact. A race's is simulated, and counts on your "
            "riding as well as they do: the head lad would do worse.\n"
            "The family's rule binds everybody in a cup or a leg. Only the sports in fashion are "
            "played above village grade, where cards are won."
        ),
    )
    BINDINGS = [
        Binding("v", "champion", "their champion", show=False, tooltip="every card, and its story"),
        Binding("enter,m", "back", show=False),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._horses = self.view.horses
        names = [mount.nickname for mount in self._horses]
        for_horses = sum(max(cell_len(name), NARROWEST_CHANCE) + 1 for name in names)
        self._room = self.app.size.width - WEEK_COLUMN - for_horses
        """The cells for a leg's name, which gives way to the horses'."""
        self.table = Table(
            Column("Week", right=True),
            Column(self._first_to_fit("Win two of these three legs", "Win two"), words=True),
            *figures(*names),
            id="legs",
        )

    @property
    def _match(self) -> MatchView:
        match = self.view.match
        assert match
        return match

    def _first_to_fit(self, *ways: str, beside: int = 0) -> str:
        """Return the first of these that the legs' column has room for, or else the last."""
        return next((way for way in ways if cell_len(way) + beside <= self._room), ways[-1])

    def body(self) -> ComposeResult:
        with Horizontal(id="holders"):
            yield Picture(self._paint)
            yield TextView(self._write_family)
        yield self.table
        yield TextView(self._write_leg, id="leg")
        yield VerticalScroll(TextView(self._write_champion), id="champion", can_focus=False)
        yield TextView(self._write_fashion, id="fashion")

    def buttons(self) -> ComposeResult:
        yield ActionButton("Their champion", "champion")
        yield back_button(main=True)

    def note(self, width: int) -> Text:
        legs = self._match.legs
        if len(self._horses) < len(legs) and all(
            leg.kind != "fight" and leg.won is None for leg in legs
        ):
            return Text("One leg a horse. With two, both must win.", DIM)
        return Text("A horse may take only one leg.", DIM)

    def _paint(self, width: int, height: int) -> Canvas:
        mood = mood_of(self._match.result)
        return paint_portrait(width, height, family_face(self.view, mood))

    def _write_family(self, width: int) -> Text:
        match = self._match
        family = match.holders
        title = Text(f"The {family.name}", TITLE)
        if self.view.championship.mortgaged:
            title.append(" hold your mortgage.", "not bold")
        rule = Text.assemble(("In cups and the Match, ", DIM), rule_in_words(family.rule))
        gap = Text("\n\n" if self.has_class("-tall") else "\n")
        # A small screen has no room for both the joke and the terms.
        terms = dynasty_terms(self.view)
        if terms and not self.has_class("-tall"):
            return stacked(title, rule, *terms)
        advice = self._for_the_contest()
        if self.has_class("-tall") or not advice:
            title = stacked(title, Text(family.about, DIM))
        return gap.join(filter(None, (title, rule, *terms, advice, self._caution())))

    def _for_the_contest(self) -> Text:
        """Say how to raise a horse's chance in the contest, if that is still to come."""
        if not any(leg.kind == "contest" and leg.won is None for leg in self._match.legs):
            return Text()
        sport = self.view.rules.sports[self._match.holders.sport]
        attribute = sport.attribute.title(), ATTRIBUTE_INKS[sport.attribute]
        return Text.assemble(
            "The contest wants high ", attribute, f", and cards from {sport.name}."
        )

    def _caution(self) -> Text:
        """Say what the table's chances are measured against, while any leg is still to come."""
        match = self._match
        if match.legs[-1].won is not None:
            return Text()
        words = f"The chances below are against {match.champion.name} as it is today."
        if self.view.turn < match.legs[0].week:
            words += " It will be better by the Match."
        return Text(words, GOLD)

    # The legs.

    def update(self) -> None:
        is_new = not self.table.items
        legs = self._match.legs
        to_come = next((n for n, leg in enumerate(legs) if leg.won is None), 0)
        self.table.fill(map(self._item, legs), to_come if is_new else None)

    def _item(self, leg: LegShown) -> Item:
        ways = f"A race: {leg.name}" if leg.kind == "race" else leg.name, f"A {leg.kind}"
        if leg.won is not None:
            mark = Text("✓ Won. ", GOOD) if leg.won else Text("✗ Lost. ", BAD)
            name = Text(self._first_to_fit(*ways, "", beside=mark.cell_len))
            return Item([str(leg.week), mark + name], leg)
        if leg.kind == "fight":
            return Item([str(leg.week), self._the_fight(leg)], leg)
        name = Text(self._first_to_fit(*ways))
        if leg.kind == "contest" and (raised := self._match.target_raised_by):
            target = f": target {self._match.target}, up {raised}"
            name = Text(self._first_to_fit(*(way + target for way in ways), ways[-1]))
        free = self._match.quick_chances(leg.number)
        chances = (self._chance(leg, mount, free.get(mount.id)) for mount in self._horses)
        return Item([str(leg.week), name, *chances], leg)

    def _chance(self, leg: LegShown, mount: Mount, quick: float | None) -> Text:
        """A horse's chance in a leg. It has no `quick` one if it is not free to take part."""
        if quick is None:
            return Text("young" if mount.debut > leg.week else "used", DIM)
        if leg.fixture:
            return self.chances.text(self.view, leg.fixture, mount)
        return Text(percent(quick), GOOD if quick >= LIKELY else "")

    def _the_fight(self, leg: LegShown) -> Text:
        """The fight's name, with your hands' chance or else what to do about having none."""
        win = self._match.fight_chance
        if win is None:
            ways = (
                f"A fight: hire hands {self._when_to_hire(leg)}",
                "Hire hands to fight",
                "A fight",
            )
            return Text(self._first_to_fit(*ways))
        chance = Text.assemble(": ", (estimate(win), GOOD if win >= LIKELY else ""))
        return Text(self._first_to_fit(leg.name, "A fight", beside=chance.cell_len)) + chance

    def _when_to_hire(self, leg: LegShown) -> str:
        rules = self.view.rules
        if rules.year and rules.hands and rules.hands.for_the_season:
            return f"in {rules.year.season_of(leg.week)}"
        return "in the Yard"

    def _write_leg(self, width: int) -> Text:
        """What the leg under the cursor asks, or who took part in it."""
        leg: LegShown | None = self.table.value
        if not leg:
            return Text()
        if leg.won is not None:
            return Text(_how_it_went(leg))
        if leg.fixture:
            return course_with_paces(leg.fixture, self.view.rules)
        return self._about_the_contest() if leg.kind == "contest" else self._about_the_fight()

    def _about_the_contest(self) -> Text:
        match = self._match
        rules = self.view.rules
        assert rules.match
        sport = rules.sports[match.holders.sport]
        terms = rules.match.contest
        return Text.assemble(
            "Roll ",
            (sport.attribute.title(), ATTRIBUTE_INKS[sport.attribute]),
            " or under for ",
            (counted(match.target, "mark"), "bold"),
            f" in {counted(terms.rounds, 'round')}. ",
            f"Each {sport.name} card of yours saves a miss. ",
            f"Every {terms.cards_a_mark} of theirs raise the target by 1.",
        )

    def _about_the_fight(self) -> Text:
        rules = self.view.rules
        gang = headcount(self._match.gang.foes, combat_in(rules))
        hire = "Hire hands in the Yard."
        if rules.hands and rules.hands.for_the_season:
            hire = "Hire hands in the Yard in that season: they stay for only one."
        return Text.assemble(f"All your fit hands against {gang}, and no horse. ", (hire, DIM))

    # Their champion, and the fashion.

    def _write_champion(self, width: int) -> Text:
        champion = self._match.champion
        if not self.has_class("-tall"):
            return clickable(champion_in_brief(champion, width), "champion")
        title = heading(f"{champion.name}, their champion. {lessons_of(champion)}", width)
        return clickable(stacked(title, deck_list(champion, width)), "champion")

    def _write_fashion(self, width: int) -> Text:
        sports = [self.view.rules.sports[key] for key in self.view.learning.fashion]
        if not sports:
            return Text()
        names = (Text(sport.name, ATTRIBUTE_INKS[sport.attribute]) for sport in sports)
        return Text.assemble(("In fashion: ", DIM), Text(", ", DIM).join(names))

    def action_champion(self) -> None:
        self.app.push_screen(ChampionDialog(self._match.champion, self._match.holders))


def _how_it_went(leg: LegShown) -> str:
    """Who won or lost a leg that is settled."""
    if leg.horse_name:
        return f"{leg.horse_name} {'won' if leg.won else 'lost'} it."
    if leg.kind == "fight":
        return "Your hands won it." if leg.won else "The field was theirs."
    return "Nobody of yours came, and they took it unopposed."
