"""The scenes in which a family or a patron speaks."""

import pytest
from attrs import evolve

from horsegame import Assign, Campaign, EndWeek, Job
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.contract_offers import ContractDraft
from horsegame.engine.championship.deeds import DeedDone
from horsegame.engine.drafting import DraftDealt
from horsegame.engine.model.championship import Contract
from horsegame.store.progress import Progress, Win
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.portraits import Portrait
from horsegame.ui.art.speaker import Speaker, add_speaker
from horsegame.ui.assets import toml_asset
from horsegame.ui.screens.start.cabinet import CabinetScreen
from horsegame.ui.widgets.picture import Picture
from tests.support.player import playing
from tests.support.year import (
    POLO,
    YEAR,
    YEAR_FILE,
    a_flier,
    a_plodder,
    a_year,
    at_leg,
    saved,
)

RULES = load_rules("championship")
VOICES = toml_asset("voices")


def shows(player, gallery, key, mood):
    """Whether that face is on the screen, at any size."""
    drawn = [
        each[0] for picture in player.app.screen.query(Picture) for each in picture.canvas.sprites
    ]
    portrait = Portrait(gallery, key, mood)
    return any(portrait.fitting(each.width, each.height) == each for each in drawn)


async def look_back(player, week):
    """Be shown how a week ended, as if it had just been run."""
    player.app.navigator.go(places.Play(player.app.campaign, report=week))
    await player.press()


def lines_of(key):
    says = RULES.families[key].says
    own = [line for lines in VOICES["families"][key].values() for line in lines]
    return [says.greeting, says.winning, says.losing, *own]


@pytest.mark.parametrize("key", RULES.families)
def test_a_family_has_a_different_line_for_every_time_that_it_may_speak(key):
    counts = {occasion: len(lines) for occasion, lines in VOICES["families"][key].items()}
    seasonal = "before-a-cup", "ahead-in-a-cup", "behind-in-a-cup", "alone-in-a-cup", "forfeit"
    assert counts == dict.fromkeys(seasonal, 3) | {
        "before-a-leg": 5, "won-a-leg": 2, "lost-a-leg": 2,
        "denied": 8, "has-the-yard": 1, "gives-it-up": 1, "takes-a-horse": 1, "sees-one-off": 1,
    }  # fmt: skip
    assert len(set(lines_of(key))) == len(lines_of(key))


@pytest.mark.parametrize("key", RULES.families)
def test_every_line_is_read_whole_in_a_low_picture(key):
    for words in lines_of(key):
        canvas = Canvas(80, 20)
        add_speaker(canvas, Speaker(Portrait("families", key), words))
        rows = (canvas.strip(row).text.replace("▀", " ") for row in range(10))
        assert " ".join(rows).split() == words.split()


def test_every_patron_has_its_own_words():
    assert set(VOICES["patrons"]) == {*RULES.contracts.patrons, "any-other"}


async def test_the_family_arrives_once_the_first_horse_is_picked():
    campaign = Campaign.create("New", seed=1, rules=YEAR_FILE, family="nuns")
    async with playing(campaign) as player:
        await player.press("enter")
        player.sees("Galloping Nuns hold the mortgage", "hands you a note", "the yard is yours")
        assert shows(player, "families", "nuns", "rest")
        assert "Humility" not in player.text
        await player.click("We shall see")
        player.sees("Run week")


async def test_in_free_play_each_new_family_arrives_after_the_last_has_had_its_say():
    stable = at_leg(3, a_flier(), timed=False).takes_the_leg("flier")
    async with playing(saved(stable)) as player:
        await look_back(player, YEAR.start.turns)
        player.sees("The Match is yours, 2-1!", "something in")
        assert shows(player, "families", "bronzewind", "defeated")
        await player.press("enter", "enter")
        player.sees(f"The {player.view.match.holders.name} have called")


async def test_it_speaks_before_a_cup_and_is_worried_by_the_presentation():
    stable = a_year(a_flier(), week=6, family="halloo").when(Assign({"flier": Job("race", "cup")}))
    async with playing(saved(stable)) as player:
        player.sees("IF YOU SEE A FOX", "Old Bellows runs for the Hallooes")
        await player.click("To the start")
        await player.press("k")
        await player.click("Carry on")
        player.sees("Flier wins", "AHEAD OF WHAT?")
        assert shows(player, "families", "halloo", "worried")


async def test_it_gloats_over_a_cup_in_which_it_came_ahead():
    async with playing(saved(a_year(a_plodder(), week=12).races("plodder", "cup"))) as player:
        await look_back(player, 12)
        player.sees("the view from", "did not get the better of White Destrier")
        assert shows(player, "families", "bronzewind", "gloating")


async def test_a_missed_contract_brings_the_patron_and_then_the_family():
    stable = a_year(a_plodder(cards="lemon"), week=6).signed("meets", 9).when(EndWeek())
    async with playing(saved(stable)) as player:
        await look_back(player, 6)
        player.sees("None of your horses ran", "You stayed at home")
        await player.press("enter", "enter")
        player.sees("The contract is missed", "Win 9 meets")
        assert shows(player, "patrons", "oats", "cross")
        await player.press("enter")
        player.sees("take a forfeit", "I shall have that", "Plodder forfeited")
        assert shows(player, "families", "bronzewind", "gloating")


async def test_a_patron_is_pleased_by_a_contract_that_is_met():
    stable = a_year(a_flier(), meets=[POLO]).signed("meets", 1, reward=70)
    stable.when(Assign({"flier": Job("compete", "polo")}), sport=[1])
    async with playing(saved(stable)) as player:
        await look_back(player, 2)
        await player.press("enter")
        player.sees("The contract is met", "pays you 70c")
        assert shows(player, "patrons", "oats", "pleased")


@pytest.mark.parametrize(("earlier", "words"), [(0, "BLAST."), (7, "BAH."), (8, None)])
async def test_each_denial_has_its_own_words_until_they_run_out(earlier, words):
    stable = a_year(a_flier(), family="halloo", meets=[evolve(POLO, contested=True)])
    stable.after(DeedDone("denials", earlier))
    stable.when(Assign({"flier": Job("compete", "polo")}), sport=[1])
    async with playing(saved(stable)) as player:
        await look_back(player, 2)
        assert shows(player, "families", "halloo", "worried") == bool(words)
        player.sees(words or "WON")


async def test_the_score_is_kept_back_until_it_turns_and_any_key_hurries_it(monkeypatch):
    monkeypatch.setattr("horsegame.ui.screens.match.call.FRAMES_TO_SETTLE", 10**6)
    async with playing(saved(at_leg(1, a_flier()).takes_the_leg("flier")), animated=True) as player:
        await look_back(player, YEAR.start.turns - 2)
        player.sees("▸ The Long Drive")
        assert shows(player, "families", "bronzewind", "rest")
        await player.press("x")
        player.sees("✓ The Long Drive", "Is that a number?")
        assert shows(player, "families", "bronzewind", "worried")


@pytest.mark.parametrize(
    ("won", "mood"),
    [
        ((True,), "worried"),
        ((False,), "gloating"),
        ((True, False), "rest"),
        ((True, True), "defeated"),
    ],
)
async def test_the_match_page_has_the_familys_face_as_things_stand(won, mood):
    async with playing(saved(at_leg(len(won) + 1, won=won))) as player:
        await player.press("m")
        assert shows(player, "families", "bronzewind", mood)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_wordiest_contracts_leave_room_for_whole_faces(size):
    wordy = "neighbour", "heralds", "mapmaker"
    demands = {key: RULES.contracts.patrons[key].demand for key in wordy}
    offers = tuple(Contract(key, demand, 12, 12, 1500, 0) for key, demand in demands.items())
    stable = a_year(week=7, rules=RULES).after(DraftDealt(ContractDraft(offers)))
    async with playing(saved(stable), size, hints=True) as player:
        assert shows(player, "patrons", "neighbour", "pleased")
        assert shows(player, "patrons", "heralds", "rest")
        assert shows(player, "patrons", "mapmaker", "rest")


async def test_the_cabinet_shows_the_face_of_a_family_only_once_it_is_beaten():
    async with playing() as player:
        progress = Progress(families={"bronzewind": Win(0, "Hopeful")})
        await player.app.push_screen(CabinetScreen(progress, "families"))
        await player.press()
        assert shows(player, "families", "bronzewind", "defeated")
        assert not any(shows(player, "families", "nuns", mood) for mood in ("rest", "defeated"))
