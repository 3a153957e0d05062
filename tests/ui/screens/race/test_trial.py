"""The trial: five rounds from a chosen deal, on the way from the first horse to the first week."""

import json

from horsegame.engine.model.race import Order
from horsegame.engine.views.card_race import CardRaceView
from horsegame.saves_folder import SavesFolder
from horsegame.ui.screens.race.trial.ride import Trial
from tests.support.player import playing

UNTAUGHT = "print", "Dig", "Deck", "to win", "Inquiry", "fresh", "kick", "slipstream", "auto-ride"


async def click_gold(player, times=1):
    for _ in range(times):
        await player.click_at(*map(int, player.gold.region.center))


async def to_the_trial(player):
    """Start, take a horse, and see the family off."""
    await click_gold(player, 3)
    player.sees("The Trial", "round 1 of 5")


def test_each_sentence_is_true_whatever_has_been_played():
    races = [Trial()]
    for round_ in range(1, 6):
        after = []
        for trial in races:
            view = CardRaceView(trial.race, trial.rules)
            hand = view.outlooks(1)
            marks = [mark for card in hand for mark in card.marks]
            causes = {part.cause for card in hand for part in card.parts}
            assert not view.could_kick() and "kick" not in marks
            assert not any(card.tires or card.tails_off for card in hand)
            assert causes <= {"card", "ground", "last-chukka"}
            advised = hand[trial.advised()]
            if round_ == 1:
                assert sorted(marks) == ["gain", "hold", "hold"] and causes == {"card"}
            elif round_ == 2:
                assert marks == ["lose"] * 3 and causes == {"card"}
                assert advised.card.number == min(card.card.number for card in hand)
            elif round_ == 3:
                assert "★ ground" in trial.sentence() and causes == {"card", "ground"}
                assert advised.card.suit == "razzledazzle" and "gain" in advised.marks
            elif round_ == 4:
                assert advised.card.name in trial.sentence() and "gain" in advised.marks
            for card in hand:
                after.append(Trial(played=trial.played))
                after[-1].ride({1: Order(card=card.card.id)})
        races = after
    assert len(races) == 3**5
    for trial in races:
        ours, _, milk_horse = trial.race.latest.standings
        won = (ours.zone, ours.total) > (milk_horse.zone, milk_horse.total)
        assert (ours.zone, ours.total) != (milk_horse.zone, milk_horse.total)
        assert ("You have beaten" in trial.sentence()) == won


async def test_gold_buttons_alone_lead_through_the_trial_and_it_leaves_the_save_alone():
    async with playing(hints=True) as player:
        await click_gold(player)
        player.sees("Pick your first horse")
        assert not any(word in player.text for word in ("Spirit", "Sprint", "upkeep", "Match"))
        await click_gold(player)
        player.sees("Bronzewinds")
        await click_gold(player)
        before = SavesFolder().export("My Stable")
        player.sees(player.view.horses[0].nickname)
        lessons = "gain a zone", "your lowest", "its suit", "a move", "at the line"
        for round_, lesson in enumerate(lessons, 1):
            player.sees(f"round {round_} of 5", lesson)
            assert not [word for word in UNTAUGHT if word in player.text]
            assert ("★" in player.rows[1]) == (round_ in (3, 4))
            await click_gold(player)
        player.sees("You have beaten the milk horse")
        await click_gold(player)
        player.sees("Run week")
        assert SavesFolder().export("My Stable") == before


async def test_it_is_taken_up_where_it_was_left_and_once_skipped_is_gone():
    async with playing(hints=True) as player:
        await to_the_trial(player)
        await player.click("7 = stay", "8 ▼ lose")
    async with playing(hints=True) as player:
        await player.click("Continue ▶")
        player.sees("round 3 of 5", "5 = stay", "9 = stay")
        await player.click("Skip the trial")
        player.sees("Run week")
    async with playing(hints=True) as player:
        await player.press("c")
        player.sees("Run week")


async def test_quitting_at_the_line_comes_back_to_the_result():
    async with playing(hints=True) as player:
        await to_the_trial(player)
        await click_gold(player, 5)
    async with playing(hints=True) as player:
        await player.press("c")
        await player.click("On to week 1")
        player.sees("Run week")


async def test_a_place_that_makes_no_sense_is_ridden_again_from_where_it_did(saves):
    async with playing(hints=True) as player:
        await to_the_trial(player)
    settings = json.loads((saves / "settings.json").read_text())
    (saves / "settings.json").write_text(json.dumps(settings | {"trial": [2, "x", 2, 99]}))
    async with playing(hints=True) as player:
        await player.press("c")
        player.sees("round 2 of 5")


async def test_it_is_ridden_again_from_extras_where_the_untaught_keys_do_nothing():
    async with playing() as player:
        await player.click("Extras", "The trial")
        seen = player.text
        await player.press("s", "d", "l", "a", "w", "o")
        assert player.text == seen
        await player.press(*"11111")
        player.sees("The milk horse wins")
        await player.click("Ride it again")
        player.sees("round 1 of 5")
        await player.press("k")
        player.sees("New campaign")
        assert not player.app.folder.files()
