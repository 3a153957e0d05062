"""The stable's dialogs: building stalls, and evolving, renaming, trying or selling a horse."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from horsegame.engine.model.commands import Command
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.words import counted
from horsegame.engine.stable.advancement import Evolve, rise_and_fall
from horsegame.engine.stable.dealers import Sell, TrialGallop
from horsegame.engine.stable.roster import Rename, Retire
from horsegame.engine.stable.stalls import Build, PullDown
from horsegame.engine.views.mounts import Mount
from horsegame.ui.screens.stable.draft import DraftScreen
from horsegame.ui.text_style import ATTRIBUTE_INKS, BAD, GOOD, percent, stacked
from horsegame.ui.widgets.dialogs import Answer, Ask, AskText, confirm
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.report import ReportDialog, line_items

Doer = Callable[[CampaignPage, Command], None]


def _do(page: CampaignPage, command: Command) -> None:
    page.host.toast(f"{page.campaign.do(command)[0]}.")


def _answer(
    page: CampaignPage, label: str, command: Command, detail: str, do: Doer = _do
) -> Answer:
    return Answer(label, partial(do, page, command), detail, page.view.why_not(command))


def stalls_dialog(page: CampaignPage) -> Ask:
    view, stalls = page.view, page.view.rules.stalls
    builds = (
        _answer(page, f"Build {counted(n, 'stall')}", Build(n), f"{view.stall_price(n):,}c")
        for n in (1, 2, 3)
    )
    pull_down = _answer(
        page, "Pull one down", PullDown(), f"free, and saves {stalls.upkeep}c a week"
    )
    text = "Building is the week's action."
    if yard := view.rules.yard:
        text = f"You have {view.stalls}, and room for {yard.most_stalls}."
        text += f" Each is {yard.stall_step}c dearer than the last." * bool(yard.stall_step)
    text += f" Each stall costs {stalls.upkeep}c a week, full or empty."
    if stalls.built_on_demand:
        text += " Buying or breeding builds a stall for you, if need be."
    return Ask("Stalls", text, *builds, pull_down)


def evolve_dialog(page: CampaignPage, mount: Mount) -> Ask:
    rules = page.view.rules

    def evolve(page: CampaignPage, command: Command) -> None:
        items = line_items(page.campaign.do(command)[1:])
        if page.view.question:
            page.app.push_screen(DraftScreen(page.campaign, on_top=True))
        page.app.push_screen(ReportDialog(f"{mount.name} evolves", "", items))

    cost = "the week's action" if rules.advancement.takes_the_action else "this horse's week"
    if not page.view.takes_a_week_to_evolve(mount.id):
        cost = "no time"
    draft = " A pick of quirks follows, if it has room for one." * bool(
        rules.strap and rules.quirks
    )
    text = [Text(f"Evolving takes {cost}.{draft} If you choose attributes:")]
    for attribute in ATTRIBUTES:
        rise, fall = (percent(chance, 2) for chance in rise_and_fall(mount[attribute], rules))
        odds = Text.assemble((f"rises {rise:>6}", GOOD), (f"   falls {fall:>6}", BAD))
        if attribute == mount.trained and rules.training:
            odds = Text(f"trained: +{rules.training.gain}, whichever you choose", GOOD)
        label = f"  {attribute.title():<12} {mount[attribute]:>2}   "
        text.append(Text(label, ATTRIBUTE_INKS[attribute]) + odds)
    spirit, attributes = Evolve(mount.id, "spirit"), Evolve(mount.id, "attributes")
    return Ask(
        f"Evolve {mount.name}",
        stacked(*text),
        _answer(page, "Spirit", spirit, f"+{rules.advancement.spirit} for good", evolve),
        _answer(page, "Attributes", attributes, "each may move by one", evolve),
    )


def rename_dialog(page: CampaignPage, mount: Mount) -> AskText:
    return AskText(
        f"Rename {mount.name}", mount.name, lambda name: page.campaign.do(Rename(mount.id, name))
    )


def gallop_dialog(page: CampaignPage, mount: Mount) -> Ask:
    price = page.view.gallop_price
    gallop = _answer(page, "Gallop", TrialGallop(mount.id), f"{price}c")
    return Ask(
        "Trial gallop", f"Learn how {mount.name} runs. Starting a race would also tell you.", gallop
    )


def _part_with(page: CampaignPage, command: Command) -> None:
    if len(page.view.horses) > 1:
        _do(page, command)
        return
    price, part = page.view.rules.market.unseen_price, partial(_do, page, command)
    warning = f"If a week ends with no mount and under {price}c, the run is over."
    page.app.push_screen(confirm("Part with your last mount?", warning, "Yes, goodbye", part))


def sell_dialog(page: CampaignPage, mount: Mount) -> Ask:
    sell, retire = Sell(mount.id), Retire(mount.id)
    return Ask(
        f"Part with {mount.name}?",
        f"It is worth {counted(mount.points, 'point')} of your score while it stays.",
        Answer("Keep it"),
        _answer(page, "Sell", sell, f"{mount.sale_price:,}c", _part_with),
        _answer(page, "Retire to pasture", retire, "for nothing but gratitude", _part_with),
    )
