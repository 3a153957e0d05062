"""A draft: a pick of contracts, brasses, quirks or wagers, or a mount found in a lair."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.championship.brasses import BrassHung
from horsegame.engine.championship.contracts import asked
from horsegame.engine.championship.run_in import WagerLaid
from horsegame.engine.deciding import Decide
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.rules.championship import Wager
from horsegame.engine.stable.quirks import QuirkGained
from horsegame.ui import places
from horsegame.ui.art.brass import paint_brass
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.tableau import cast_of, paint_tableau
from horsegame.ui.screens.questions.cards import Cards, Face
from horsegame.ui.screens.questions.contract_odds import contract_odds
from horsegame.ui.screens.questions.page import QuestionPage
from horsegame.ui.text_style import BAD, DIM, GOLD, TITLE, estimate, stacked
from horsegame.ui.widgets import prospects
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.duels import duels_part
from horsegame.ui.widgets.form import form_after_swap, form_change
from horsegame.ui.widgets.mount_card import card_rows
from horsegame.ui.widgets.picture import TextView

VERBS = {"contract": "Sign with ", "brass": "Hang ", "quirk": "Take ", "wager": "Agree: "}


class DraftScreen(QuestionPage):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        assert self.question.draft
        self._draft = draft = self.question.draft
        # Any answer after these declines them all.
        self._offered = len(draft.contracts or draft.wagers or draft.cards) + bool(draft.mount)
        self.add_class(f"-{draft.kind}")
        self.cards = Cards([self._face(n) for n in range(self._offered)])

    def body(self) -> ComposeResult:
        question, view = self.question, self.asked_in
        brass = " A brass is a charm that bends a rule." * bool(view.rules.strap and view.turn == 1)
        yield TextView(
            lambda _: Text.assemble((f"{question.title}. ", TITLE), question.text, brass),
            id="terms",
        )
        yield self.cards
        yield TextView(self._write_aside, id="aside")
        yield VerticalScroll(TextView(self._write_background), id="background", can_focus=False)

    def buttons(self) -> ComposeResult:
        if self._offered < len(self.question.options):
            yield ActionButton(self.question.options[-1].label, f"answer({self._offered})")
        verb = VERBS.get(self._draft.kind, "")
        yield ActionButton(
            lambda: verb + self.option.label, "choose", True, lambda: self.option.closed
        )

    def _face(self, n: int) -> Face:
        return Face(partial(self._write_card, n), partial(self._paint_card, n))

    def _paint_card(self, n: int, width: int, height: int) -> Canvas:
        draft, view, mount = self._draft, self.asked_in, self.question.mount
        if draft.contracts:
            return paint_tableau(
                width, height, cast_of("patrons", draft.contracts[n].patron), view.season
            )
        if draft.wagers:
            return paint_tableau(width, height, cast_of("wagers", str(n + 1)), view.season)
        if draft.mount:
            return paint_tableau(width, height, ("fort", ["torch"]), view.season, mount)
        if mount:
            return paint_tableau(
                width, height, cast_of("quirks", draft.cards[n]), view.season, mount
            )
        assert view.rules.strap
        return paint_brass(
            width, height, draft.cards[n], view.rules.strap.brasses[draft.cards[n]].build
        )

    def _write_card(self, n: int, width: int) -> Text:
        option, draft, view = self.question.options[n], self._draft, self.asked_in
        rows = [Text(option.label.removeprefix("Drop "), TITLE), Text(option.then)]
        if draft.contracts:
            rows[1:] = self._contract_rows(draft.contracts[n])
        elif draft.wagers:
            rows.append(self._final_after(draft.wagers[n]))
        elif draft.mount and (mount := self.question.mount):
            rows = card_rows(mount, width, view.rules, edges=view.edges(mount.id))
            quirks = (view.rules.quirks[key] for key in mount.quirks)
            rows += [Text(f"{quirk.name}: {quirk.about}", DIM) for quirk in quirks]
            rows += [Text(option.then)] * (not option.closed)
        else:
            rows += filter(None, [self._outlook(draft.cards[n])])
        return stacked(*rows, *([Text(option.closed, BAD)] if option.closed else []))

    def _outlook(self, card: str) -> Text:
        draft, view = self._draft, self.asked_in
        if draft.kind == "quirk":
            return form_change(view, QuirkGained(draft.about, card), draft.about)
        if draft.kind == "swap":
            return form_after_swap(view, BrassHung(draft.about, card))
        assert view.rules.strap
        count = prospects.so_far(view.rules.strap.brasses[card], view)
        parts = Text(count.strip(), DIM), form_change(view, BrassHung(card))
        return Text(" ").join(filter(None, parts))

    def _final_after(self, wager: Wager) -> Text:
        view, laid = self.asked_in, WagerLaid(wager.start, wager.points)
        if (chance := self.chances.with_surges(view, laid if wager.start else None)) is not None:
            return Text(f"Today: {estimate(chance)} to win.", GOLD)
        guide = view.form_guide
        ours = f", to your {guide.best.total}" if guide and guide.best else ""
        return Text(f"Their form: {guide.theirs + wager.start}{ours}." if guide else "", GOLD)

    def _contract_rows(self, contract: Contract) -> list[Text]:
        rules = self.asked_in.rules
        patron = rules.contracts.patrons[contract.patron] if rules.contracts else None
        brass = f"a {patron.favours} brass" if patron and patron.favours else "a brass"
        pays = [f"{contract.reward:,}c"] * bool(contract.reward) + [brass] * bool(rules.strap)
        return [
            Text(f"{asked(contract)}.", "bold"),
            Text(f"Pays {' and '.join(pays) or 'nothing'}.", GOLD),
            contract_odds(contract, self.asked_in, self.chances),
        ]

    def _write_aside(self, width: int) -> Text:
        """What the selected card's patron says, or how its demand is counted."""
        contracts = self.asked_in.rules.contracts
        if wagers := self._draft.wagers:
            return Text(wagers[self.cards.chosen].says, DIM)
        if not (contracts and self._draft.contracts):
            return Text()
        contract = self._draft.contracts[self.cards.chosen]
        return Text(
            f"{contracts.patrons[contract.patron].says} {prospects.HOW_TO[contract.demand]}", DIM
        )

    def _write_background(self, width: int) -> Text:
        """What the cards are to be judged by."""
        view = self.asked_in
        parts = [prospects.chances_part(view, width, self.chances)]
        if self._draft.kind == "contract":
            parts.append(prospects.cup_part(view, width, brief=True))
        elif self._draft.kind == "wager":
            parts.insert(0, duels_part(view, width))
        elif self._draft.kind == "brass" and view.brasses:
            parts.insert(0, prospects.strap_part(view, width))
        return stacked(*filter(None, parts))

    def action_answer(self, n: int) -> None:
        self.campaign.do(Decide(n))
        self.go(places.Play(self.campaign))
