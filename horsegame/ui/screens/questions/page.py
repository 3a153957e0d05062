"""What drafts and happenings share: a question, a card for each answer, and a button to give it."""

from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.views.world import Option
from horsegame.ui.widgets.campaign_page import CampaignPage, visit_key

MOST_KEYS = 9


class QuestionPage(CampaignPage):
    """A question in the stable's place. The other tabs can be looked at before answering it."""

    SECTION = "stable"
    BINDINGS = [
        Binding("enter", "choose", "choose"),
        *(Binding(str(n + 1), f"answer({n})", show=False) for n in range(MOST_KEYS)),
        visit_key("escape", "championship"),
        Binding("q", "app.title", "quit"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.asked_in = self.view
        question = self.view.question
        assert question
        self.question = question

    @property
    def chosen(self) -> int:
        """The number of the answer that is selected."""
        raise NotImplementedError

    @property
    def option(self) -> Option:
        return self.question.options[self.chosen]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "answer":
            return parameters[0] in range(len(self.question.options))
        return super().check_action(action, parameters)

    def action_choose(self) -> None:
        self.action_answer(self.chosen)

    def action_answer(self, n: int) -> None:
        raise NotImplementedError
