"""The stable's dialogs: evolving, renaming, trying or selling a horse."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from horsegame.engine.model.commands import Command
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.words import counted
from horsegame.engine.stable.advancement import Evolve, rise_and_fall
from horsegame.engine.stable.dealers import Sell, TrialGallop
from horsegame.engine.stable.roster import Rename, Retire
from horsegame.engine.views.mounts import Mount
from horsegame.history import history_of
from horsegame.ui import places
from horsegame.ui.text_style import ATTRIBUTE_INKS, BAD, GOOD, percent, stacked
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.career_words import deeds_of
from horsegame.ui.widgets.decks import move_names
from horsegame.ui.widgets.dialogs import Answer, Ask, AskText, confirm
from horsegame.ui.widgets.report import ReportDialog, rows_of

Doer = Callable[[CampaignPage, Command], None]


def _answer(page: CampaignPage, label: str, command: Command, detail: str, do: Doer) -> Answer:
    return Answer(label, partial(do, page, command), detail, page.view.why_not(command))


def evolve_dialog(page: CampaignPage, mount: Mount) -> Ask:
    rules = page.view.rules

    def evolve(page: CampaignPage, command: Command) -> None:
        rows = rows_of(page.campaign.do(command)[1:], page.view.nicknames)
        report = ReportDialog(f"{mount.nickname} evolves", "", rows)
        page.go(places.Play(page.campaign, dialog=report))

    bars = ""
    cost = "the week's action" if rules.advancement.takes_the_action else "this horse's week"
    if not page.view.week.takes_a_week_to_evolve(mount.id):
        cost = "no time"
    if rules.customs.one_action and not rules.advancement.takes_the_action:
        bars = " It counts as work, so there is no buying, breeding or building stalls this week."
    draft = ""
    if rules.customs.quirks_offered and rules.quirks:
        draft = " A pick of quirks follows, if it has room for one."
    text = [Text(f"Evolving takes {cost}.{bars}{draft} If you choose attributes:")]
    for attribute in ATTRIBUTES:
        rise, fall = (percent(chance) for chance in rise_and_fall(mount[attribute], rules))
        odds = Text.assemble((f"rises {rise:>4}", GOOD), (f"   falls {fall:>4}", BAD))
        if attribute == mount.trained and rules.training:
            odds = Text(f"trained: +{rules.training.gain}, whichever you choose", GOOD)
        label = f"  {attribute.title():<12} {mount[attribute]:>2}   "
        text.append(Text(label, ATTRIBUTE_INKS[attribute]) + odds)
    gain = rules.advancement.spirit
    spirit = Evolve(mount.id, "spirit")
    attributes = Evolve(mount.id, "attributes")
    return Ask(
        f"Evolve {mount.nickname}",
        stacked(*text),
        _answer(
            page,
            f"Spirit: takes {cost}",
            spirit,
            f"{gain.least}-{gain.most} more, for good",
            evolve,
        ),
        _answer(page, f"Attributes: takes {cost}", attributes, "each may move by one", evolve),
    )


def rename_dialog(page: CampaignPage, mount: Mount) -> AskText:
    return AskText(
        f"Rename {mount.name}", mount.name, lambda name: page.campaign.do(Rename(mount.id, name))
    )


def gallop_dialog(page: CampaignPage, mount: Mount) -> Ask:
    price = page.view.money.gallop_price
    gallop = page.answer(f"Gallop, {price}c", TrialGallop(mount.id), "it takes no time")
    return Ask(
        "Trial gallop",
        f"Learn how {mount.nickname} runs. Starting a race would also tell you.",
        gallop,
    )


def _part_with(page: CampaignPage, command: Command) -> None:
    if len(page.view.horses) > 1:
        page.do(command)
        return
    price = page.view.rules.market.unseen_price
    part = partial(page.do, command)
    warning = f"If a week ends with no mount and under {price}c, the run is over."
    page.app.push_screen(confirm("Part with your last mount?", warning, "Yes, goodbye", part))


def sell_dialog(page: CampaignPage, mount: Mount) -> Ask:
    sell = Sell(mount.id)
    retire = Retire(mount.id)
    text = Text(f"It is worth {counted(mount.points, 'point')} of your score while it stays.")
    if page.view.rules.learning:
        text = Text("Its deck goes with it.")
        if moves := move_names(mount.deck):
            text = Text.assemble("Its moves go with it: ", moves, ".")
    return Ask(
        f"Part with {mount.name}?",
        stacked(deeds_of(history_of(page.campaign).career_of(mount.id)), text),
        Answer("Keep it"),
        _answer(page, f"Sell for {mount.sale_price:,}c", sell, "", _part_with),
        _answer(page, "Retire to pasture", retire, "for nothing but gratitude", _part_with),
    )
