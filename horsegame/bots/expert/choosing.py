"""The expert's answer to each kind of question."""

from math import fsum

from horsegame.bots.expert.brasses import worst_held, worth_of_brass
from horsegame.bots.expert.dealing import worth_of_newcomer
from horsegame.bots.expert.outlook import Outlook, Prospect
from horsegame.bots.happenings import worth_of_option
from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.championship.contest import BOW, GO_ON, ContestDraft, after_a_bow, can_bow
from horsegame.engine.championship.lairs import BRING_IT_HOME, MountDraft
from horsegame.engine.championship.strap import BrassDraft, SwapDraft
from horsegame.engine.deciding import Decide
from horsegame.engine.model.rules.world import Change
from horsegame.engine.stable.decks import card_of
from horsegame.engine.views.world import Option, Question

CHANGES = {"card": 0.35, "improve": 0.06}
"""What each of these changes is worth, for each that it makes."""


def best_answer(question: Question, outlook: Outlook) -> Decide:
    """Its answer. To a contract it is the head lad's, since that one is sure to suit."""
    match draft := question.draft:
        case None:
            open_ones = [n for n, option in enumerate(question.options) if not option.closed]
            return Decide(max(open_ones, key=lambda n: _happening(question, n, outlook)))
        case CardDraft():
            return _card(draft, outlook)
        case ContestDraft():
            return Decide(_contest(outlook))
        case BrassDraft():
            worths = [worth_of_brass(key, outlook) for key in draft.cards]
            worths.append(worst_held(outlook)[1])
            return Decide(worths.index(max(worths)))
        case SwapDraft():
            return Decide(draft.cards.index(worst_held(outlook)[0]))
        case MountDraft() if question.mount:
            wanted = worth_of_newcomer(Prospect.of(question.mount), outlook) > -0.1
            is_open = not question.options[BRING_IT_HOME].closed
            return Decide(BRING_IT_HOME if wanted and is_open else len(question.options) - 1)
    return Decide(question.advised)


def _card(draft: CardDraft, outlook: Outlook) -> Decide:
    best = 0.0
    answer = Decide(len(draft.moves))
    for key in outlook.horses if draft.for_anybody else [draft.horse]:
        for number, move in enumerate(draft.moves):
            gain, forget = outlook.learning(key, card_of(move, outlook.rules))
            if gain > best:
                best = gain
                answer = Decide(number, key, forget)
    return answer


def _contest(outlook: Outlook) -> int:
    """Take a bow when that gives as good a chance as the position has."""
    match = outlook.match
    contest = match.contest
    assert contest
    if can_bow(contest) and match.chance_in(after_a_bow(contest)) >= match.chance_in(contest):
        return BOW
    return GO_ON


def _happening(question: Question, number: int, outlook: Outlook) -> float:
    option: Option = question.options[number]

    def worth(changes: tuple[Change, ...]) -> float:
        total = fsum(CHANGES.get(change.kind, 0) * change.by for change in changes)
        has_a_leg = question.mount is not None and question.mount.id in outlook.roles
        if has_a_leg and any(change.kind == "sell" for change in changes):
            total -= 10
        if has_a_leg and outlook.match.this_week and any(c.kind == "away" for c in changes):
            total -= 10
        return total

    well, badly = worth(option.choice.then), worth(option.choice.otherwise)
    in_coins = worth_of_option(option, question, outlook.view)
    return outlook.a_coin * in_coins / 2 + option.chance * well + (1 - option.chance) * badly
