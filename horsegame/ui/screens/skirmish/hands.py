"""The hands' loft: hiring, arming, ransoms, and planning an expedition."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region

from horsegame.campaign import Campaign
from horsegame.engine.assign import Assign
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.skirmish import Combat
from horsegame.engine.model.skirmish import Fighter
from horsegame.engine.model.words import counted, listed
from horsegame.engine.skirmish.expeditions import NEW_RUIN, plans_in
from horsegame.engine.skirmish.hands import Dismiss, Equip, Hire, combat_in, kit_prices
from horsegame.engine.skirmish.raids import PayRansom
from horsegame.engine.skirmish.troops import headcount, slot_for
from horsegame.engine.view import View
from horsegame.engine.views.mounts import ForSale
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.fighters import at_rest
from horsegame.ui.art.scenery import paint_grounds
from horsegame.ui.guidance import Help
from horsegame.ui.screens.skirmish.arming import (
    Outfit,
    best_outfit,
    chance_against,
    spares_for,
    with_kit,
)
from horsegame.ui.screens.skirmish.descriptions import about, first_name, health, kit_of, to_win
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, heading, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.dialogs import Answer, Ask, confirm
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures
from horsegame.ui.widgets.tracking import tracked


def _describe_kit(item: str, combat: Combat) -> str:
    if armour := combat.armour.get(item):
        return f"softens {counted(armour.rating, 'hit')} in 6 to the {', '.join(armour.covers)}"
    weapon = combat.weapons[item]
    grave = sum(harm.startswith("significant") for harm in weapon.matrix)
    scars = sum(harm.endswith("scar") for harm in weapon.matrix)
    harm = f"{25 * grave}% of its hits wound, {25 * scars}% scar"
    return f"{harm}; shoots" if weapon.missile else harm


def next_ruin(view: View) -> str:
    """Say when there will next be a ruin to go to."""
    if not view.rules.expeditions:
        return ""
    if view.trouble.next_ruin == view.turn:
        return "A new ruin is waiting."
    if view.last_turn and view.trouble.next_ruin > view.last_turn:
        return "No more ruins will turn up."
    return f"The next turns up in week {view.trouble.next_ruin}."


def ruin_terms(view: View) -> str:
    """Say what an expedition costs, risks and may find."""
    plans = plans_in(view.rules)
    terms = (
        "It is free, and the hands go when you run the week, while the horses work. "
        f"A new ruin has {plans.rooms.least} to {plans.rooms.most} rooms, and you may turn back "
        "at any door. The haul is yours once they are home, and a hand can die down there. "
    )
    lairs = view.rules.lairs
    if lairs and view.rules.learning:
        terms += "The deepest room, the lair, has cards and mounts that nothing else offers. "
    elif lairs and view.rules.strap:
        terms += "Clearing the deepest room, the lair, earns a pick of brasses. "
    return terms + (
        f"The next ruin turns up {counted(plans.every, 'week')} after they set out. "
        "Three with swords can clear the rooms, but the lair may want more."
    )


def _last_week(view: View) -> int | None:
    """The week after which hands go home, if they are hired for the season."""
    hands = view.rules.hands
    year = view.rules.year
    if not (hands and hands.for_the_season and year):
        return None
    return view.turn + -view.turn % year.weeks_a_season


def _week_of_the_fight(view: View) -> int | None:
    """The week of the Match's fight, if one is still to come."""
    legs = view.match.legs if view.match else ()
    return next((leg.week for leg in legs if leg.kind == "fight" and leg.won is None), None)


def _coming_foes(view: View) -> tuple[Fighter, ...]:
    """Next week's raiders, or else the family's gang if today's hands will be here to meet it."""
    if raid := view.trouble.rumour:
        return raid.foes
    week = _week_of_the_fight(view)
    if view.match and week and week <= (_last_week(view) or week):
        return view.match.gang.foes
    return ()


def _condition(hand: Fighter) -> str:
    """Say how much more a hand can take, and what scars it has."""
    if hand.out:
        words = f"{first_name(hand)} is laid up."
    else:
        wounds = counted(hand.strength - hand.wounds, "significant wound")
        words = f"{first_name(hand)} goes down after {wounds}, or {hand.power - hand.tally} minor."
    if hand.scars:
        words += f" Scars: {', '.join(dict.fromkeys(hand.scars))}."
    return words


def _item(hand: Fighter, note: Text) -> Item:
    kit = Text(kit_of(hand), DIM)
    wage = f"{hand.wage}c" if hand.wage else ""
    return Item([hand.name, health(hand), str(hand.skill), kit, wage, note], hand)


class HandsScreen(TabPage):
    SECTION = "hands"
    SPENDS = True
    ABOUT = Help(
        title="the hands",
        topic="Hands",
        text=(
            "Hands do any fighting, and can explore a ruin while the horses work. "
            "Strength and Skill decide who hits; kit decides how much it hurts."
        ),
    )
    INTRODUCES = ["fighters"]
    BINDINGS = [
        Binding("enter", "choose", "hire or arm"),
        Binding("a", "arm_everybody", "arm everybody", show=False),
        Binding("x", "expedition", "expedition", show=False),
        Binding("space", "toggle_hand", "go or stay"),
        Binding("d", "let_go", "dismiss", show=False),
    ]

    _outlook = tracked[Text](Text)
    _offer = tracked("")
    """The label of the button that arms everybody, or nothing if there is nothing to buy."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._combat = combat_in(self.view.rules)
        stats = Column("Strength"), *figures("Skill")
        terms = figures("" if _last_week(self.view) else "Wage", "")
        self.table = Table(Column("Name"), *stats, Column("Kit", words=True), *terms)

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield self.table
        yield TextView(self._write_notes, id="particulars")
        yield ActionButton(lambda: self._offer, "arm_everybody", id="arm")

    def buttons(self) -> ComposeResult:
        yield ActionButton(lambda: "Expedition…" if self.view.hands else "", "expedition")
        yield ActionButton(self._toggle_label, "toggle_hand")
        yield ActionButton("Dismiss…", "let_go")
        yield ActionButton(self._label, "choose", main=True)

    def _toggle_label(self) -> str:
        return "Stay home" if self.table.value.id in self.plan.party else "Go too"

    def _label(self) -> str:
        chosen = self.table.value
        hands = self.view.rules.hands
        if isinstance(chosen, ForSale):
            return f"Pay the ransom: {chosen.price:,}c"
        if chosen in self.view.hands:
            return f"Arm {first_name(chosen)}…"
        if not (chosen and hands):
            return ""
        if last_week := _last_week(self.view):
            return f"Hire {first_name(chosen)} to week {last_week}: {hands.fee}c"
        return f"Hire {first_name(chosen)}: {hands.fee}c, and {chosen.wage}c a week"

    def action_stall(self, n: int) -> None:
        self.table.move_cursor(row=n)

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = paint_grounds(width, height, max(4, height // 2), self.view.season)
        people = [*self.view.hands, *self.view.applicants]
        for n, hand in enumerate(people):
            hired = n < len(self.view.hands)
            x = (2 * n + 1) * width // (2 * len(people))
            doubled = height >= 36 and width >= 20 * len(people)
            sprite = at_rest(hand, n + 1 if hired else 10, not hired, doubled)
            left = max(0, min(x - sprite.width // 2, width - sprite.width))
            canvas.blit(sprite, left, max(0, height - 2 - sprite.height))
            colours = (0x16161C, 0xF5B942) if n == self.table.cursor_row else (0xE8E4D8, 0x222838)
            canvas.centred(x, height // 2 - 1, f" {first_name(hand)} ", *colours)
            canvas.hotspots.append((Region(x - 6, 0, 12, height // 2), f"stall({n})"))
        return canvas

    def update(self) -> None:
        view = self.view
        self._outlook = self._raid_outlook()
        self._offer = self._outfit_in_words()
        fee = view.rules.hands.fee if view.rules.hands else 0
        items = []
        for hand in view.hands:
            going = hand.id in self.plan.party
            items.append(_item(hand, Text("going" if going else "yours", GOOD)))
        items += [_item(hand, Text(f"hire {fee}c", GOLD)) for hand in view.applicants]
        for held in view.stolen:
            ransom = Text(f"stolen: pay {held.price}c, or search a ruin", BAD)
            items.append(Item([held.mount.nickname, "", "", ransom], held))
        self.table.fill(items)

    def _outfit(self) -> Outfit:
        """Return what arming everybody would buy. Only the Match is worth more hands, or debt."""
        view = self.view
        if _coming_foes(view) and not view.trouble.rumour:
            return best_outfit(view, max(0, view.balance), hiring=True)
        return best_outfit(view, max(0, view.balance - view.money.bill.most), hiring=False)

    def _outfit_in_words(self) -> str:
        outfit = self._outfit()
        if not (outfit.hires or outfit.kit) or self.view.over:
            return ""
        what = "Arm everybody"
        if outfit.hires:
            what = f"Hire {len(outfit.hires)}"
            if outfit.kit:
                what += " and arm everybody"
        words = f"{what}: {outfit.price:,}c"
        if foes := _coming_foes(self.view):
            words += f", for {about(chance_against(foes, outfit.hands, self._combat))} to win"
        return words

    def action_arm_everybody(self) -> None:
        outfit = self._outfit()
        for command in (*outfit.hires, *outfit.kit):
            self.campaign.do(command)

    def _raid_outlook(self) -> Text:
        """Say what hands are for, and how they would fare against any foes that are coming."""
        if not (raid := self.view.trouble.rumour):
            return self._use_of_hands()
        news = Text.assemble((f"Next week: {headcount(raid.foes, self._combat)}", BAD))
        news += f". Toll {raid.toll}c"
        if any(not hand.out for hand in self.view.hands):
            news += Text("; ") + to_win(chance_against(raid.foes, self.view.hands, self._combat))
        return news + "."

    def _use_of_hands(self) -> Text:
        view = self.view
        uses = "beat off raids and explore ruins" if view.rules.raids else "explore ruins"
        last_week = _last_week(view)
        if last_week:
            uses += f", and go home after week {last_week}"
        words = Text.assemble((f"Hands {uses}. ", DIM), (next_ruin(view), GOLD))
        match = view.match
        week = _week_of_the_fight(view)
        if not (match and week):
            return words
        if last_week and last_week < week:
            return stacked(words, f"They will be gone by the Match's fight, in week {week}.")
        gang = headcount(match.gang.foes, self._combat)
        fight = Text(f"The Match's fight is in week {week}, against {gang}")
        if match.fight_chance is not None:
            fight += Text(": ") + to_win(match.fight_chance)
        return stacked(words, fight + ".")

    def _write_notes(self, width: int) -> Text:
        notes = [self._outlook]
        chosen = self.table.value
        if isinstance(chosen, Fighter):
            notes.append(self._if_hired(chosen) or Text(_condition(chosen), DIM))
        if self.plan.party:
            notes.append(Text("The expedition sets out when you run the week.", GOOD))
        elif self.view.trouble.armoury:
            notes.append(Text(f"Spare kit: {', '.join(self.view.trouble.armoury)}.", DIM))
        if self.has_class("-tall") and self.view.rules.expeditions:
            notes += [Text(), heading("An expedition", width), Text(ruin_terms(self.view), DIM)]
        return stacked(*notes)

    def _if_hired(self, hand: Fighter) -> Text | None:
        """Say what the odds in next week's raid would be with an applicant, in any spare kit."""
        view = self.view
        raid = view.trouble.rumour
        if not raid or view.why_not(Hire(hand.id)):
            return None
        spares = spares_for(hand, view.trouble.armoury, self._combat)
        hands = (*view.hands, with_kit(hand, spares, self._combat))
        chance = chance_against(raid.foes, hands, self._combat)
        return Text.assemble(f"If you hire {first_name(hand)}: ", to_win(chance), ".")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        ours = self.table.value in self.view.hands
        if action == "arm_everybody":
            return bool(self._offer)
        if action == "toggle_hand":
            return ours and bool(self.plan.party) and not self.table.value.out
        return ours if action == "let_go" else super().check_action(action, parameters)

    def action_choose(self) -> None:
        chosen = self.table.value
        view = self.view
        if isinstance(chosen, ForSale):
            self.campaign.do(PayRansom(chosen.mount.id))
        elif chosen in view.applicants:
            self._hire(chosen)
            self.table.move_cursor(row=len(view.hands))
        elif chosen:
            self._offer_kit(chosen)

    def _hire(self, hand: Fighter) -> None:
        """Take a hand on, and give it the best of any spare kit."""
        spares = spares_for(hand, self.view.trouble.armoury, self._combat)
        self.campaign.do(Hire(hand.id))
        for item in spares:
            self.campaign.do(Equip(hand.id, item))
        if spares:
            self.host.toast(f"{first_name(hand)} takes the spare {listed(spares)}.")

    def _effect_of(self, item: str, hand: Fighter) -> Text | str:
        """Say what the coming fight's odds would be with an item, or with none, what it does."""
        if not (foes := _coming_foes(self.view)) or hand.out:
            return _describe_kit(item, self._combat)
        armed = with_kit(hand, [item], self._combat)
        hands = [armed if each.id == hand.id else each for each in self.view.hands]
        slot = Text(f"{slot_for(item, self._combat):<9}")
        return slot + to_win(chance_against(foes, hands, self._combat))

    def _offer_kit(self, hand: Fighter) -> None:
        prices = {item: f"{price}c" for item, price in kit_prices(self._combat).items()}
        prices |= dict.fromkeys(self.view.trouble.armoury, "spare")
        answers = (
            Answer(
                f"{item.title():<8}{price:>6}",
                partial(self.campaign.do, Equip(hand.id, item)),
                self._effect_of(item, hand),
                self.view.why_not(Equip(hand.id, item)),
            )
            for item, price in prices.items()
            if item not in (hand.weapon, hand.missile, hand.armour)
        )
        advice = "One weapon, one missile and one armour."
        if self.view.rules.raids:
            advice += " A scarred raider is worth half the bounty."
        if _last_week(self.view):
            advice += " What you buy stays when the hands go home."
        if foes := _coming_foes(self.view):
            now = about(chance_against(foes, self.view.hands, self._combat))
            advice += f"\nAgainst {headcount(foes, self._combat)}, you now have {now} to win."
        self.app.push_screen(Ask(f"Arm {hand.name}", advice, *answers))

    def action_let_go(self) -> None:
        if (hand := self.table.value) in self.view.hands:
            dismiss = partial(self.campaign.do, Dismiss(hand.id))
            warning = "The kit stays, but a hand who goes is gone for good."
            self.app.push_screen(confirm(f"Dismiss {hand.name}?", warning, "Dismiss", dismiss))

    def action_toggle_hand(self) -> None:
        going = {*self.plan.party} ^ {self.table.value.id}
        party = tuple(hand.id for hand in self.view.hands if hand.id in going)
        self.plan.send(party, self.plan.site)

    def action_expedition(self) -> None:
        send = self.plan.send
        party = tuple(hand.id for hand in self.view.hands if not hand.out)
        if not party:
            raise Refusal("no-hands", "An expedition needs a hand who is fit to go.")
        sites = {NEW_RUIN: "A ruin nobody has mapped"}
        sites |= {site: dungeon.name for site, dungeon in plans_in(self.view.rules).maps.items()}
        answers = (
            Answer(name, partial(send, party, site), "", self.view.why_not(Assign({}, party, site)))
            for site, name in sites.items()
        )
        stay = Answer("Stay at home", partial(send, (), NEW_RUIN))
        self.app.push_screen(Ask("An expedition", ruin_terms(self.view), *answers, stay))
