"""The hands' loft: hiring, arming, ransoms, and planning an expedition."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.assign import Assign
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.skirmish import Combat
from horsegame.engine.model.skirmish import Fight, Fighter
from horsegame.engine.model.words import counted
from horsegame.engine.skirmish.expeditions import NEW_RUIN, plans_in
from horsegame.engine.skirmish.hands import Dismiss, Equip, Hire, combat_in, kit_prices
from horsegame.engine.skirmish.raids import PayRansom
from horsegame.engine.skirmish.troops import headcount, in_usual_place
from horsegame.engine.views.mounts import ForSale
from horsegame.engine.views.skirmish import fight_odds
from horsegame.ui import ink
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.scenery import paint_scenery
from horsegame.ui.skirmish.sortie import Sortie
from horsegame.ui.skirmish.words import first_name, health, kit_of, look_of, to_win
from horsegame.ui.widgets.dialogs import Answer, Ask, confirm
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, Words

RUNS = 200


def _merits(item: str, combat: Combat) -> str:
    if armour := combat.armour.get(item):
        return f"softens {armour.rating} hits in 6 to the {', '.join(armour.covers)}"
    weapon = combat.weapons[item]
    grave = sum(harm.startswith("significant") for harm in weapon.matrix)
    scars = sum(harm.endswith("scar") for harm in weapon.matrix)
    return f"{25 * grave}% significant, {25 * scars}% scars" + "; shoots" * weapon.missile


class HandsScreen(CampaignPage):
    HEADING = "Stable hands"
    BINDINGS = [
        Binding("enter", "choose", "choose"),
        Binding("x", "expedition", "expedition"),
        Binding("space", "toggle_hand", "go or stay"),
        Binding("d", "let_go", "dismiss"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, campaign: Campaign, sortie: Sortie) -> None:
        super().__init__(campaign)
        self._combat, self._sortie = combat_in(self.view.rules), sortie
        self._outlook = Text()
        self.menu = Menu(
            Column("Name", 22),
            Column("Strength", 9),
            Column("Skill", 6),
            Column("Kit"),
            Column("Wage", 4, right=True),
            Column("", 9, right=True),
        )

    def compose(self) -> ComposeResult:
        yield self.status_bar()
        yield Picture(self._paint, id="paddock")
        yield self.menu
        yield Words(self._write_notes, id="particulars")
        yield self.key_bar()

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = paint_scenery("village", width, height, max(4, height // 2), 0)
        people = [*self.view.hands, *self.view.applicants]
        for n, hand in enumerate(people):
            hired, x = n < len(self.view.hands), (2 * n + 1) * width // (2 * len(people))
            doubled = height >= 36 and width >= 14 * len(people)
            sprite = sprites.fighter(
                look_of(hand),
                hand.weapon or hand.missile or "",
                n + 1 if hired else 10,
                "rest",
                not hired,
                doubled,
            )
            canvas.blit(sprite, x - sprite.width // 2, height - 2 - sprite.height)
            lit = n == self.menu.cursor
            canvas.centred(
                x,
                height // 2 - 1,
                first_name(hand),
                *((0x16161C, 0xF5B942) if lit else (0xE8E4D8, 0x222838)),
            )
        return canvas

    def update(self) -> None:
        view, sortie = self.view, self._sortie
        sortie.party = tuple(hand.id for hand in view.hands if hand.id in sortie.party)

        self._outlook = self._weigh_up()

        def item(hand: Fighter, note: Text) -> Item:
            return Item(
                [
                    hand.name,
                    health(hand),
                    str(hand.skill),
                    Text(kit_of(hand), ink.DIM),
                    f"{hand.wage}c",
                    note,
                ],
                hand,
            )

        fee = view.rules.hands.fee if view.rules.hands else 0
        self.menu.fill(
            [
                *(
                    item(h, Text("going" if h.id in sortie.party else "yours", ink.GOOD))
                    for h in view.hands
                ),
                *(item(h, Text(f"hire {fee}c", ink.GOLD)) for h in view.applicants),
                *(
                    Item(
                        [
                            h.mount.name,
                            Text(f"stolen: ransom {h.price}c, or search a ruin", ink.BAD),
                        ],
                        h,
                    )
                    for h in view.stolen
                ),
            ]
        )

    def _weigh_up(self) -> Text:
        if not (raid := self.view.rumour):
            return Text(
                "Hands beat off raids and explore ruins. Hiring and arming take no time.", ink.DIM
            )
        ours = tuple(in_usual_place(hand) for hand in self.view.hands if not hand.out)
        news = Text.assemble((f"Next week: {headcount(raid.foes, self._combat)}", ink.BAD))
        news += f". Toll {raid.toll}c"
        if ours:
            odds = fight_odds(Fight(ours + raid.foes, len(ours)), self._combat, RUNS)
            news += Text("; ") + to_win(odds.win)
        return news + "."

    def _write_notes(self, width: int) -> Text:
        notes, hand = [self._outlook], self.menu.value
        if isinstance(hand, Fighter):
            left = counted(hand.strength - hand.wounds, "significant wound")
            stamina = (
                "is laid up"
                if hand.out
                else f"goes down after {left}, or {hand.power - hand.tally} minor"
            )
            scars = f" Scars: {', '.join(dict.fromkeys(hand.scars))}." * bool(hand.scars)
            notes.append(Text(f"{first_name(hand)} {stamina}.{scars}", ink.DIM))
        if self._sortie.party:
            notes.append(Text("The expedition sets out when you run the week.", ink.GOOD))
        elif self.view.armoury:
            notes.append(Text(f"Spare kit: {', '.join(self.view.armoury)}.", ink.DIM))
        return ink.lines(*notes)

    def label_for(self, binding: Binding) -> str:
        chosen = self.menu.value
        ours = chosen in self.view.hands
        return {
            "choose": "arm" if ours else "pay ransom" if isinstance(chosen, ForSale) else "hire",
            "let_go": "dismiss" * ours,
            "toggle_hand": "go or stay" * (ours and bool(self._sortie.party)),
        }.get(binding.action, binding.description)

    def action_choose(self) -> None:
        chosen, view = self.menu.value, self.view
        if isinstance(chosen, ForSale):
            self.campaign.do(PayRansom(chosen.mount.id))
        elif chosen in view.applicants:
            self.campaign.do(Hire(chosen.id))
            self.menu.cursor = len(view.hands)
        elif chosen:
            prices = {item: f"{price}c" for item, price in kit_prices(self._combat).items()}
            answers = (
                Answer(
                    f"{item.title():<8}{price:>6}",
                    partial(self.campaign.do, Equip(chosen.id, item)),
                    _merits(item, self._combat),
                    view.why_not(Equip(chosen.id, item)),
                )
                for item, price in (prices | dict.fromkeys(view.armoury, "spare")).items()
            )
            advice = (
                "One weapon, one missile and one armour. A scarred raider is worth half the bounty."
            )
            self.app.push_screen(Ask(f"Arm {chosen.name}", advice, *answers))
        self.show()

    def action_let_go(self) -> None:
        if (hand := self.menu.value) in self.view.hands:
            dismiss = partial(self.campaign.do, Dismiss(hand.id))
            warning = "The kit stays, but a hand who goes is gone for good."
            self.app.push_screen(confirm(f"Dismiss {hand.name}?", warning, "Dismiss", dismiss))

    def action_toggle_hand(self) -> None:
        if self._sortie.party and self.menu.value in self.view.hands and not self.menu.value.out:
            self._sortie.party = tuple({*self._sortie.party} ^ {self.menu.value.id})
            self.show()

    def action_expedition(self) -> None:
        def plan(party: tuple[str, ...], site: str) -> None:
            self._sortie.party, self._sortie.site = party, site

        party = tuple(hand.id for hand in self.view.hands if not hand.out)
        if not party:
            raise Refusal("no-hands", "An expedition needs a hand who is fit to go.")
        sites = {NEW_RUIN: "A ruin nobody has mapped"}
        sites |= {site: dungeon.name for site, dungeon in plans_in(self.view.rules).maps.items()}
        answers = (
            Answer(name, partial(plan, party, site), "", self.view.why_not(Assign({}, party, site)))
            for site, name in sites.items()
        )
        advice = "The hands go while the horses work. Three with swords is a sensible party."
        self.app.push_screen(
            Ask(
                "An expedition",
                advice,
                *answers,
                Answer("Stay at home", partial(plan, (), NEW_RUIN)),
            )
        )
