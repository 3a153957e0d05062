import pytest

from tests.support.player import playing

FIRST = "New campaign", "Race of the day", "Extras"
EXTRAS = "Quick outing", "At the table", "Trophy cabinet", "Hall of fame", "The Lab", "The trial"


async def test_five_choices_and_the_rest_under_extras():
    async with playing() as player:
        player.sees(*FIRST, "Quick race", "Example campaign")
        assert not [name for name in (*EXTRAS, "Continue", "Load") if name in player.text]
        await player.click("Extras")
        player.sees(*EXTRAS, "Quick race", "Example campaign")
        await player.press("h")
        player.sees("Hall of fame")
        await player.press("escape")
        player.sees(*FIRST)


async def test_with_a_campaign_the_gold_button_continues_it_and_a_new_one_has_a_form(campaign):
    campaign.close()
    async with playing(hints=True) as player:
        player.sees(*FIRST, "Continue", "Load")
        assert "Quick race" not in player.text
        assert "Example campaign" not in player.text
        await player.press("n")
        player.sees("Seed")
        await player.click("Cancel", "Continue ▶")
        assert player.app.campaign.name == "Farm"


@pytest.mark.parametrize(
    ("key", "words"),
    [("x", "Set out"), ("t", "A fight"), ("a", "trophy cabinet"), ("b", "Lab"), ("o", "Seed")],
)
async def test_the_keys_of_the_extras_work_from_the_title(key, words):
    async with playing() as player:
        await player.press(key)
        player.sees(words)
        assert "Quick race" not in player.text
