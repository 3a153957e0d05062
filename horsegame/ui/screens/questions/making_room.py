"""Selling a horse, so that a lair's mount can have its stall."""

from functools import partial

from horsegame.engine.championship.lairs import BRING_IT_HOME, SellForRoom
from horsegame.ui.screens.questions.page import QuestionPage
from horsegame.ui.widgets.decks import move_names
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.mount_card import scores_of


def room_dialog(page: QuestionPage) -> Ask:
    """Return a dialog that sells one of the stable's horses, and brings the mount home."""

    def swap(horse: str) -> None:
        page.campaign.do(SellForRoom(horse))
        page.action_answer(BRING_IT_HOME)

    answers = [
        Answer(
            f"Sell {mount.nickname} for {mount.sale_price:,}c",
            partial(swap, mount.id),
            move_names(mount.deck) or scores_of(mount),
        )
        for mount in page.view.horses
    ]
    keep = Answer("Keep them all", lambda: None)
    return Ask("Make room", "You cannot buy back the one that you sell.", keep, *answers)
