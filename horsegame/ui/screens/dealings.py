"""The stable's small questions: building, evolving, renaming, and parting with a horse."""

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
from horsegame.ui import ink
from horsegame.ui.screens import report
from horsegame.ui.widgets.dialogs import Answer, Ask, AskText, Tell, confirm
from horsegame.ui.widgets.page import CampaignPage


def _answer(
    page: CampaignPage,
    label: str,
    command: Command,
    detail: str,
    then: Callable[[], None] | None = None,
) -> Answer:
    def do() -> None:
        page.game.say(f"{page.campaign.do(command)[0]}.")

    return Answer(label, then or do, detail, page.view.why_not(command))


def building(page: CampaignPage) -> Ask:
    stalls = page.view.rules.stalls
    builds = (
        _answer(page, f"Build {counted(n, 'stall')}", Build(n), f"{n * stalls.price:,}c")
        for n in (1, 2, 3)
    )
    pull_down = _answer(
        page, "Pull one down", PullDown(), f"free, and saves {stalls.upkeep}c a week"
    )
    text = (
        f"Building is the week's action. Each stall costs {stalls.upkeep}c a week, full or empty."
    )
    if stalls.built_on_demand:
        text += " Buying or breeding builds a stall for you, if need be."
    return Ask("Stalls", text, *builds, pull_down)


def evolving(page: CampaignPage, mount: Mount) -> Ask:
    rules = page.view.rules

    def evolve(command: Evolve) -> None:
        items = report.line_items(page.campaign.do(command)[1:])
        page.app.push_screen(Tell(f"{mount.name} evolves", "", report.COLUMNS, items))

    cost = "the week's action" if rules.advancement.takes_the_action else "this horse's week"
    text = [Text(f"Evolving takes {cost}. If you choose attributes:")]
    for attribute in ATTRIBUTES:
        rise, fall = (ink.percent(chance, 2) for chance in rise_and_fall(mount[attribute], rules))
        odds = Text.assemble((f"rises {rise:>6}", ink.GOOD), (f"   falls {fall:>6}", ink.BAD))
        if attribute == mount.trained and rules.training:
            odds = Text(f"trained: +{rules.training.gain}, whichever you choose", ink.GOOD)
        text.append(
            Text(
                f"  {attribute.title():<12} {mount[attribute]:>2}   ", ink.ATTRIBUTE_INKS[attribute]
            )
            + odds
        )
    spirit, attributes = Evolve(mount.id, "spirit"), Evolve(mount.id, "attributes")
    return Ask(
        f"Evolve {mount.name}",
        ink.lines(*text),
        _answer(
            page, "Spirit", spirit, f"+{rules.advancement.spirit} for good", partial(evolve, spirit)
        ),
        _answer(
            page, "Attributes", attributes, "each may move by one", partial(evolve, attributes)
        ),
    )


def renaming(page: CampaignPage, mount: Mount) -> AskText:
    return AskText(
        f"Rename {mount.name}", mount.name, lambda name: page.campaign.do(Rename(mount.id, name))
    )


def trial_gallop(page: CampaignPage, mount: Mount) -> Ask:
    price = page.view.gallop_price
    gallop = _answer(page, "Gallop", TrialGallop(mount.id), f"{price}c")
    return Ask(
        "Trial gallop", f"Learn how {mount.name} runs. Starting a race would also tell you.", gallop
    )


def parting(page: CampaignPage, mount: Mount) -> Ask:
    def part(command: Command) -> None:
        def do() -> None:
            page.game.say(f"{page.campaign.do(command)[0]}.")

        if len(page.view.horses) > 1:
            do()
            return
        price = page.view.rules.market.unseen_price
        warning = f"If a week ends with no mount and under {price}c, the run is over."
        page.app.push_screen(confirm("Part with your last mount?", warning, "Yes, goodbye", do))

    sell, retire = Sell(mount.id), Retire(mount.id)
    return Ask(
        f"Part with {mount.name}?",
        f"It is worth {counted(mount.points, 'point')} of your score while it stays.",
        Answer("Keep it"),
        _answer(page, "Sell", sell, f"{mount.sale_price:,}c", partial(part, sell)),
        _answer(
            page, "Retire to pasture", retire, "for nothing but gratitude", partial(part, retire)
        ),
    )
