"""Which screen puts a draft to the player."""

from horsegame.campaign import Campaign
from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.ui.screens.questions.draft import DraftScreen
from horsegame.ui.screens.questions.learning import LearningScreen
from horsegame.ui.screens.questions.page import QuestionPage


def draft_screen(campaign: Campaign) -> QuestionPage:
    """Return the screen for the draft that a campaign is waiting on."""
    question = campaign.view.question
    if question and isinstance(question.draft, CardDraft):
        return LearningScreen(campaign)
    return DraftScreen(campaign)
