"""A save is replaced under each screen of a campaign, and play goes on by each way out."""

import shutil
import sqlite3
from contextlib import closing

import pytest

import horsegame.ui.help.rulebook
import horsegame.ui.help.screen
import horsegame.ui.help.settings_dialog  # noqa: F401 (they are pages too)
from horsegame import Campaign, EndWeek, PickHorse
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay, next_command
from horsegame.campaign import SavedPlan, keep_plan
from horsegame.history import file_is_lost
from horsegame.store.spare import Spare
from horsegame.ui import places
from horsegame.ui.screens.stable.jobs import TRAIN
from horsegame.ui.screens.timeline.playing_on import PlayingOn
from horsegame.ui.widgets.background import BackgroundWork
from horsegame.ui.widgets.dialogs import AnswerButton
from horsegame.ui.widgets.page import Page
from tests.fixtures.kept import FIXTURES
from tests.support.player import playing, settled
from tests.support.screens import ONLY_BUILT_ON, import_every_screen
from tests.support.waiting import until
from tests.support.year import LENIENT

# Where a route starts: a save, and one of its branches.
YARD = "oddities", "toll-paid"
PASTURE = "classic", "horse-bought"
ENDED = "championship", "main"
RACING = "championship", "mid-race"
YEAR = "year", "week 2"

ROUTES = {
    "StableScreen": (YARD,),
    "HorseScreen": (YARD, "horse"),
    "CodeScreen": (YARD, "horse", "code"),
    "Ask": (YARD, "evolve"),
    "AskText": (YARD, "rename"),
    "MeetsScreen": (YARD, "report"),
    "RacesScreen": (YARD, "visit('races')"),
    "RaceCard": (YARD, "visit('races')", "card"),
    "LeagueScreen": (YARD, "visit('league')"),
    "CalendarScreen": (YARD, "visit('calendar')"),
    "BreedingScreen": (YARD, "visit('pen')"),
    "ReportDialog": (YARD, "visit('pen')", "tree"),
    "BirthScreen": (("oddities", "foal-bred"), "undo", "visit('pen')", "breed"),
    "DealerScreen": (YARD, "visit('dealer')"),
    "TackShop": (YARD, "visit('tack')"),
    "BuildersScreen": (YARD, "visit('builders')"),
    "HandsScreen": (YARD, "visit('hands')"),
    "RosterScreen": (YARD, "visit('roster')"),
    "LedgerScreen": (YARD, "visit('ledger')"),
    "ReturnsScreen": (YARD, "visit('returns')"),
    "EntriesScreen": (YARD, "visit('entries')"),
    "HelpScreen": (YARD, "app.help"),
    "Rulebook": (YARD, "app.rulebook"),
    "SettingsDialog": (YARD, "app.settings"),
    "PastureScreen": (PASTURE, "visit('pasture')"),
    "CareerScreen": (PASTURE, "visit('pasture')", "choose"),
    "TimelineScreen": (PASTURE, "visit('timeline')"),
    "CompareScreen": (PASTURE, "visit('timeline')", "compare", "answer"),
    "PlayingOn": (PASTURE, "visit('timeline')", "read(3)", "play_on"),
    "PickScreen": (("new", "main"),),
    "HappeningScreen": (("standard", "mid-happening"),),
    "DraftScreen": (("championship", "mid-draft"),),
    "RuinScreen": (("standard", "mid-expedition"),),
    "FightScreen": (("standard", "mid-fight"),),
    "LineUpScreen": (("standard", "before the fight"),),
    "RaceScreen": (RACING,),
    "CardRaceScreen": (("cards", "mid-race"),),
    "DeckDialog": (("cards", "mid-race"), "decks"),
    "MatchScreen": (YEAR, "visit('match')"),
    "ChampionDialog": (YEAR, "visit('match')", "champion"),
    "CardRaceCard": (YEAR, "visit('races')", "card"),
    "CardsOnOffer": (YEAR, "cards"),
    "DrillDialog": (YEAR, "drill"),
    "CardShop": (YEAR, "visit('tack')"),
    "DeckPen": (YEAR, "visit('pen')"),
    "LearningScreen": (("year", "card"),),
    "CallScreen": (("year", "contest"),),
    "ContestScreen": (("year", "contest"), "back"),
    "WhyDialog": (RACING, "why"),
    "EndingScreen": (ENDED,),
    "Scene": (("championship", "idle"), "report", "back", "back"),
    "ChampionshipScreen": (ENDED, "visit('championship')"),
    "FormBook": (ENDED, "visit('form')"),
    "RaceResultScreen": (ENDED, "visit('form')", "look(False)"),
    "RaceInquiryScreen": (ENDED, "visit('form')", "look(False)", "inquiry"),
    "CardInquiryScreen": (("cards", "main"), "visit('form')", "look(False)", "inquiry"),
    "RunInquiryScreen": (ENDED, "inquiry"),
    "ShareScreen": (("lost", "main"), "share"),
    "ScoreScreen": (ENDED, "score"),
    "YearbookScreen": (ENDED, "yearbook"),
    "HallScreen": (ENDED, "hall"),
    "CabinetScreen": (ENDED, "cabinet"),
    "NewCampaign": (ENDED, "other_terms"),
    "PasteDialog": (ENDED, "cabinet", "choose", "code"),
}
"""Each screen, with where to start and the actions that lead to it."""

WITH_NO_CAMPAIGN = {
    "TitleScreen", "LoadScreen", "QuickRaceDialog", "QuickOutingDialog", "LabScreen",
    "LabResultsScreen", "TableSetupScreen", "JockeyDialog", "BorrowDialog", "TableRaceScreen",
    "TableResultScreen", "FightSetupScreen", "TroopDialog", "TableFightScreen", "TableCardScreen",
    "ExtrasDialog", "TrialScreen", "CardLearnt", "DailyScreen", "DailyTrackScreen",
    "ReadAloudDialog", "DebriefScreen", "EveningLogScreen",
}  # fmt: skip
WAYS_OUT = "Keep as a new campaign", "Keep as a branch", "Reload"


def kinds_of(page):
    return {page}.union(*map(kinds_of, page.__subclasses__()))


def test_every_screen_of_a_campaign_has_a_route():
    import_every_screen()
    pages = {each.__name__ for each in kinds_of(Page) if each.__module__.startswith("horsegame")}
    assert pages - WITH_NO_CAMPAIGN - ONLY_BUILT_ON == set(ROUTES)


def play_a_year(folder):
    """Play up to the Nuns' contest, with a branch in week 2 and at the first draft of each kind."""
    with Campaign.create("year", seed=1, rules=LENIENT, family="nuns", saves=folder) as campaign:
        branches = set()
        while "contest" not in branches:
            campaign.do(next_command(BOTS["autopilot"], campaign.view, campaign.seed))
            view = campaign.view
            moment = view.question.id if view.question else None
            if (view.turn, view.phase) == (2, "stable"):
                moment = "week 2"
            if moment and moment not in branches:
                branches.add(moment)
                campaign.branch(moment)
                campaign.switch("main")


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    """The saves that routes start from, each with a backup made before anything was played."""
    folder = tmp_path_factory.mktemp("shelf")
    for name in ("classic", "standard", "oddities"):
        shutil.copy(FIXTURES / "format-1" / f"{name}.sqlite", folder)
    shutil.copy(FIXTURES / "format-1-v2" / "championship.sqlite", folder)
    shutil.copy(FIXTURES / "format-1-v7" / "cards.sqlite", folder)
    with Campaign.open("standard", branch="mid-fight", saves=folder) as campaign:
        campaign.branch("before the fight")
        campaign.switch("before the fight")
        while campaign.view.trouble.fight:
            campaign.undo()
    with Campaign.create("new", seed=1, saves=folder) as campaign:
        campaign.do(PickHorse(campaign.view.choices[0].id))
        campaign.undo()
    play_a_year(folder)
    with Campaign.create("lost", seed=1, rules="championship", saves=folder) as campaign:
        autoplay(campaign, BOTS["random"])
    for save in list(folder.glob("*.sqlite")):
        Campaign.open(save.stem, saves=folder).close()  # Its caches are rebuilt only once.
        with closing(sqlite3.connect(shutil.copy(save, save.with_suffix(".backup")))) as db:
            db.executescript("""
                DELETE FROM log WHERE id > 1;
                DELETE FROM history WHERE row > 1;
                DELETE FROM snapshots WHERE row > 1;
                DELETE FROM branches;
                INSERT INTO branches VALUES ('main', 1, 0);
                UPDATE meta SET value = 'main' WHERE key = 'current';
            """)
    return folder


@pytest.fixture(autouse=True)
def no_slow_work(monkeypatch):
    """Bots and stewards work from what they were given, and never read the save."""
    monkeypatch.setattr(BackgroundWork, "_run", lambda _: None)
    monkeypatch.setattr(PlayingOn, "_play", lambda _: None)


def week_just_ended(campaign):
    """Its report is on top."""
    return places.Play(campaign, report=campaign.view.turn - (not campaign.view.over))


async def answer(app, label=None):
    """Presses a dialog's button, or its first."""
    buttons = app.screen.query(AnswerButton)
    next(each for each in buttons if label in (None, each.answer.label)).press()
    await until(lambda: not app.screen.query(AnswerButton), every=0.002)


async def follow(app, actions):
    for action in actions:
        await settled(app)
        if action == "answer":
            await answer(app)
        elif action == "drill":
            board = app.screen.board
            board.row = [row.job for row in board.jobs.rows].index(TRAIN)
            await app.run_action("choose", app.screen)
        elif action == "report":
            app.navigator.go(week_just_ended(app.campaign))
        else:
            await app.run_action(action, app.screen)
    await settled(app)


async def find_it_replaced(app):
    """Makes a write, since only that is refused, and not every screen has one of its own."""
    with app.showing_refusals():
        keep_plan(app.campaign, SavedPlan(1, {}, (), "", ()))
    await settled(app)


@pytest.mark.parametrize("screen", ROUTES)
async def test_play_goes_on_by_every_way_out(screen, shelf, saves):
    (name, branch), *actions = ROUTES[screen]
    saves.mkdir()
    shutil.copy(shelf / f"{name}.sqlite", saves)
    campaign = Campaign.open(name, branch=branch)
    async with playing(campaign) as player:
        app = player.app
        for way in WAYS_OUT:
            await follow(app, actions)
            assert type(app.screen).__name__ == screen
            in_hand = campaign.digest
            shutil.copy(shelf / f"{name}.backup", saves / f"{campaign.name}.sqlite")
            await find_it_replaced(app)
            await answer(app, way)
            await settled(app)
            assert not app.failure
            assert not file_is_lost(app.campaign)
            if way != "Reload":
                assert app.campaign.digest == in_hand
        await player.press()
        player.sees("Week 1")


@pytest.mark.parametrize(
    ("keys", "words"),
    [(["enter", "enter"], "Week 10/24"), (["enter", "down", "down", "enter"], "Week 9/24")],
)
async def test_from_the_timeline_by_its_own_keys(campaign, saves, keys, words):
    backup = (saves / "Farm.sqlite").read_bytes()
    campaign.do(EndWeek())
    async with playing(campaign) as player:
        await player.press("t")
        (saves / "Farm.sqlite").write_bytes(backup)
        await player.press(*keys)
        player.sees(words, "Run week")


async def test_with_no_spare_copy_the_screens_say_why_and_it_can_be_reloaded(
    campaign, saves, monkeypatch
):
    monkeypatch.setattr(Spare, "db", None)
    backup = (saves / "Farm.sqlite").read_bytes()
    campaign.branch("side")
    campaign.do(EndWeek())
    async with playing(campaign, (120, 40)) as player:
        await player.press("t")
        (saves / "Farm.sqlite").write_bytes(backup)
        await player.press("down", "enter")
        player.sees("Farm.sqlite has been replaced")
        await player.press("escape", "a", "g")
        await player.click("Reload")
        player.sees("Week 9/24", "Run week")
