"""A way to each screen: the save to start from, and the actions that lead there."""

import shutil

from attrs import evolve

from horsegame import Campaign, PickHorse
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay, next_command
from horsegame.content.rulesets import load_rules
from horsegame.content.troops import parse_side
from horsegame.quick_play import Outing, dungeon_called
from horsegame.ui import places
from horsegame.ui.screens.stable.jobs import TRAIN
from horsegame.ui.widgets.dialogs import AnswerButton
from tests.fixtures.kept import FIXTURES
from tests.support.hasty import hastily
from tests.support.player import settled
from tests.support.screens import ONLY_BUILT_ON, every_page
from tests.support.tabletop import a_table
from tests.support.waiting import until
from tests.support.year import LENIENT


def a_described_outing():
    """Return an outing with a party of its own, in a ruin that has something to read aloud."""
    rules = load_rules()
    fort = dungeon_called("ruined-fort", rules)
    rooms = tuple(evolve(room, description="[/]馬 drips. " * 150) for room in fort.rooms)
    party = parse_side("Ned=4/3:axe, 5 villager:bow, lion", rules.combat)
    return places.Skirmish(Outing(evolve(fort, rooms=rooms), rules, "1", party))


def dice_at_the_table():
    return places.TableTrack(a_table("Ann=19/12/10", "Bob=roll"))


def cards_at_the_table():
    return places.TableTrack(a_table("Ann=19/12/10", "Bob=roll", rules="championship", cards=True))


# Where a route starts: a save and one of its branches, or the title.
YARD = "oddities", "toll-paid"
PASTURE = "classic", "horse-bought"
ENDED = "championship", "main"
RACING = "championship", "mid-race"
YEAR = "year", "week 2"
TITLE = None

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
"""Each screen of a campaign, with where to start and the actions that lead to it."""

OTHER_ROUTES = {
    "CardLearnt": (("year", "card"), "motion", "choose"),
    "TitleScreen": (TITLE,),
    "ExtrasDialog": (TITLE, "extras"),
    "LoadScreen": (TITLE, "load"),
    "TrialScreen": (TITLE, "trial"),
    "DailyScreen": (TITLE, "daily"),
    "DailyTrackScreen": (TITLE, "daily", "ride"),
    "LabScreen": (TITLE, "lab"),
    "LabResultsScreen": (TITLE, "lab", "choose"),
    "QuickRaceDialog": (TITLE, "race"),
    "QuickOutingDialog": (TITLE, "explore"),
    "ReadAloudDialog": (TITLE, a_described_outing),
    "DebriefScreen": (TITLE, a_described_outing, "back", "home"),
    "TableSetupScreen": (TITLE, places.TableSetup),
    "JockeyDialog": (TITLE, places.TableSetup, "add"),
    "BorrowDialog": (TITLE, places.TableSetup, "add", "borrow"),
    "TableRaceScreen": (TITLE, dice_at_the_table),
    "TableCardScreen": (TITLE, cards_at_the_table),
    "TableResultScreen": (TITLE, dice_at_the_table, "skip", "Yes, skip"),
    "FightSetupScreen": (TITLE, places.FightSetup),
    "TroopDialog": (TITLE, places.FightSetup, "add"),
    "TableFightScreen": (TITLE, places.FightSetup, "choose"),
    "EveningLogScreen": (TITLE, places.TableLog),
}
"""The screens that have no campaign, and the one that closes by itself."""


def every_screen():
    """Return the name of each screen that a player can see."""
    return {page.__name__ for page in every_page()} - ONLY_BUILT_ON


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


def save_the_starts(folder):
    """Put the saves that routes start from in a folder."""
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
    with hastily():
        play_a_year(folder)
    with Campaign.create("lost", seed=1, rules="championship", saves=folder) as campaign:
        autoplay(campaign, BOTS["random"])
    for save in list(folder.glob("*.sqlite")):
        Campaign.open(save.stem, saves=folder).close()  # Its caches are rebuilt only once.


def week_just_ended(campaign):
    """Return the place that has the report on the latest week on top."""
    return places.Play(campaign, report=campaign.view.turn - (not campaign.view.over))


async def answer(app, label=None):
    """Press a dialog's button, or its first."""
    buttons = app.screen.query(AnswerButton)
    next(each for each in buttons if label in (None, each.answer.label)).press()
    await until(lambda: not app.screen.query(AnswerButton), every=0.002)


async def follow(app, actions):
    """Take a route's steps. Each is an action, a dialog's answer, or what makes a place."""
    for action in actions:
        await settled(app)
        if callable(action):
            app.navigator.go(action())
        elif action == "motion":
            app.animation_level = "full"
            app.settings = evolve(app.settings, reduced_motion=False)
        elif action == "answer":
            await answer(app)
        elif action[0].isupper():
            await answer(app, action)
        elif action == "drill":
            board = app.screen.board
            board.row = [row.job for row in board.jobs.rows].index(TRAIN)
            await app.run_action("choose", app.screen)
        elif action == "report":
            app.navigator.go(week_just_ended(app.campaign))
        else:
            await app.run_action(action, app.screen)
    await settled(app)
