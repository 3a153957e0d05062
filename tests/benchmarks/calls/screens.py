"""Every screen, timed from the action that opens it until it has been drawn.

Each is opened for the first time in a process of its own, so its imports and pictures count.
"""

import asyncio
import gc
from time import perf_counter, process_time

from horsegame.content.rulesets import load_rules
from horsegame.history import Branches, history_of
from horsegame.saves_folder import SavesFolder
from horsegame.ui import places
from horsegame.ui.app import HorseGame
from horsegame.ui.widgets import race_chances
from tests.benchmarks.calls.costs import Cost, peak_megabytes
from tests.support.waiting import until

SIZE = 120, 40
DEEDS = "Running a week", "Undoing"
"""The rows that are not named for a screen, since they may lead to any."""

# Where a route starts: a save, and one of its branches.
TITLE = None
STABLE = "Dynasty", "stable"
NEW_YEAR = "Dynasty", "main"
DICE = "Dice", "stable"
RACING = "Dynasty", "racing"
WON = "Won", "main"


# The steps of a route that are not a screen's actions.


def resume(app):
    """Open the route's campaign from the title, as Continue does."""
    app.navigator.go(places.OpenSave("Scratch"))


def answer(n):
    def press(app):
        app.screen.query("AnswerButton")[n].press()

    return press


def run_the_week(app):
    """As Run week does, once any warning has been passed."""
    app.screen._run_week()


def scratch_the_runners(app):
    """Take the races out of the plan, so that the week runs to its end."""
    app.plan.use({horse: job for horse, job in app.plan.jobs.items() if job.kind != "race"})


def branch_again(app):
    """Go back to where the campaign stands, on a branch that its week will have to name."""
    Branches(app.campaign).go_back_to(history_of(app.campaign).head)
    app.navigator.go(places.Play(app.campaign))


def finale(app):
    from horsegame.ui.screens.start.finale import finale

    app.push_screen(finale(app.campaign.view))


def point_at_the_drill(app):
    from horsegame.ui.screens.stable.jobs import TRAIN

    board = app.screen.board
    board.row = [row.job for row in board.jobs.rows].index(TRAIN)
    horses = app.campaign.view.horses
    board.stall = next(n for n, each in enumerate(horses) if not board.jobs.closed(each, board.job))


def race_at_the_table(deck):
    def start(app):
        from horsegame.tabletop.race import Evening, TableRace, TableTerms
        from horsegame.tabletop.written_jockeys import parse_jockeys

        ruleset = "championship" if deck else "standard"
        jockeys = parse_jockeys(["Ann=roll", "Bob=roll"], load_rules(ruleset), app.folder, "1")
        terms = TableTerms(jockeys, rules=ruleset).with_deck(deck)
        app.navigator.go(places.TableTrack(TableRace(Evening(terms), "1")))

    return start


def practise_the_daily(app):
    """A first try would be kept, and the next route would find it ridden."""
    from horsegame.daily.deal import deal_of
    from horsegame.daily.diary import today
    from horsegame.daily.riding import Practice

    app.navigator.go(places.DailyTrack(Practice(deal_of(today()))))


def read_aloud(app):
    from horsegame.ui.widgets.read_aloud import ReadAloudDialog, Reading

    app.push_screen(ReadAloudDialog(Reading("The cellar", "Something has been eating the stairs.")))


async def finish_reading(app):
    await app.workers.wait_for_complete()


def to_the_end(action):
    """An action, and then all the work that it starts behind its screen."""
    return action, finish_reading


PLAN_NO_RACE = "suggest", scratch_the_runners
SCREENS = {
    "TitleScreen": (STABLE, "app.title"),
    "StableScreen": (STABLE,),
    "StableScreen, Suggest": (STABLE, "suggest"),
    "Undoing": (("Dice", "main"), "undo"),
    "Running a week": (NEW_YEAR, PLAN_NO_RACE, run_the_week),
    "Running a week, on a new branch": (NEW_YEAR, branch_again, PLAN_NO_RACE, run_the_week),
    "Running a week, as suggested": (STABLE, "suggest", run_the_week),
    "Running a week, with a season's end": (STABLE, PLAN_NO_RACE, run_the_week),
    "MeetsScreen": (DICE, "suggest", run_the_week),
    "HorseScreen": (STABLE, "horse"),
    "CodeScreen": (STABLE, "horse", "code"),
    "CareerScreen": (STABLE, "horse", "career"),
    "CareerScreen, from the pasture": (NEW_YEAR, "visit('pasture')", "choose"),
    "CardsOnOffer": (STABLE, "cards"),
    "DrillDialog": (STABLE, point_at_the_drill, "choose"),
    "AskText": (STABLE, "rename"),
    "Ask": (DICE, "evolve"),
    "RacesScreen": (STABLE, "visit('races')"),
    "CardRaceCard": (STABLE, "visit('races')", "card"),
    "RaceCard": (DICE, "visit('races')", "card"),
    "MatchScreen": (STABLE, "visit('match')"),
    "ChampionDialog": (STABLE, "visit('match')", "champion"),
    "ChampionshipScreen": (STABLE, "visit('championship')"),
    "FormBook": (STABLE, "visit('form')"),
    "LeagueScreen": (DICE, "visit('league')"),
    "CalendarScreen": (STABLE, "visit('calendar')"),
    "DeckPen": (("Dynasty", "breeding"), "visit('pen')"),
    "BreedingScreen": (("Dice", "breeding"), "visit('pen')"),
    "ReportDialog": (("Dynasty", "breeding"), "visit('pen')", "tree"),
    "BirthScreen": (("Dynasty", "breeding"), "visit('pen')", "breed"),
    "DealerScreen": (STABLE, "visit('dealer')"),
    "CardShop": (STABLE, "visit('tack')"),
    "TackShop": (DICE, "visit('tack')"),
    "BuildersScreen": (STABLE, "visit('builders')"),
    "HandsScreen": (STABLE, "visit('hands')"),
    "RosterScreen": (STABLE, "visit('roster')"),
    "PastureScreen": (STABLE, "visit('pasture')"),
    "LedgerScreen": (STABLE, "visit('ledger')"),
    "ReturnsScreen": (STABLE, "visit('returns')"),
    "EntriesScreen": (STABLE, "visit('entries')"),
    "TimelineScreen": (STABLE, "visit('timeline')"),
    "CompareScreen": (STABLE, "visit('timeline')", "compare", answer(0)),
    "Ask, which branch to compare": (STABLE, "visit('timeline')", "compare"),
    "PlayingOn": (STABLE, "visit('timeline')", "read(-1)", "play_on"),
    "HelpScreen": (STABLE, "app.help"),
    "Rulebook": (STABLE, "app.rulebook"),
    "SettingsDialog": (STABLE, "app.settings"),
    "CommandPalette": (STABLE, "app.command_palette"),
    "PickScreen": (("Won", "choosing"),),
    "HappeningScreen": (("Dice", "deciding"),),
    "DraftScreen": (("Dynasty", "draft"),),
    "LearningScreen": (("Dynasty", "card"),),
    "CardLearnt": (("Dynasty", "card"), "choose"),
    "CallScreen": (("Dynasty", "contest"),),
    "ContestScreen": (("Dynasty", "contest"), "back"),
    "RuinScreen": (("Dice", "exploring"),),
    "LineUpScreen": (("Dice", "facing"),),
    "FightScreen": (("Dice", "fighting"),),
    "RaceScreen": (("Dice", "racing"),),
    "CardRaceScreen": (STABLE, "visit('form')", "look(True)"),
    "DeckDialog": (RACING, "back", "decks"),
    "WhyDialog": (("Dice", "racing"), "why"),
    "RaceResultScreen": (STABLE, "visit('form')", "look(False)"),
    "CardInquiryScreen": (STABLE, "visit('form')", "look(False)", "inquiry"),
    "RaceInquiryScreen": (DICE, "visit('form')", "look(False)", "inquiry"),
    "EndingScreen": (WON,),
    "EndingScreen, then its verdict": (WON, finish_reading),
    "Scene": (WON, finish_reading, finale),
    "RunInquiryScreen": (WON, finish_reading, "inquiry"),
    "ShareScreen": (WON, finish_reading, "share"),
    "ScoreScreen": (WON, finish_reading, "score"),
    "YearbookScreen": (WON, finish_reading, "yearbook"),
    "LoadScreen": (TITLE, "load"),
    "LoadScreen, whole": (TITLE, to_the_end("load")),
    "HallScreen": (TITLE, "hall"),
    "HallScreen, whole": (TITLE, to_the_end("hall")),
    "CabinetScreen": (TITLE, "cabinet"),
    "CabinetScreen, the record book": (TITLE, "cabinet", "turn(-1)"),
    "PasteDialog": (TITLE, "race", "ghost"),
    "NewCampaign": (TITLE, "new"),
    "ExtrasDialog": (TITLE, "extras"),
    "QuickRaceDialog": (TITLE, "race"),
    "QuickOutingDialog": (TITLE, "explore"),
    "ReadAloudDialog": (TITLE, read_aloud),
    "DebriefScreen": (TITLE, "explore", "choose", "home"),
    "TrialScreen": (TITLE, "trial"),
    "DailyScreen": (TITLE, "daily"),
    "DailyScreen, with its deal": (TITLE, to_the_end("daily")),
    "DailyTrackScreen": (TITLE, to_the_end("daily"), practise_the_daily),
    "LabScreen": (TITLE, "lab"),
    "LabResultsScreen": (TITLE, "lab", "choose"),
    "TableSetupScreen": (TITLE, "table", answer(0)),
    "JockeyDialog": (TITLE, "table", answer(0), "add"),
    "BorrowDialog": (TITLE, "table", answer(0), "add", "borrow"),
    "TableRaceScreen": (TITLE, race_at_the_table(None)),
    "TableCardScreen": (TITLE, race_at_the_table("plain")),
    "TableResultScreen": (TITLE, race_at_the_table(None), "skip", answer(1)),
    "FightSetupScreen": (TITLE, "table", answer(1)),
    "TroopDialog": (TITLE, "table", answer(1), "add"),
    "TableFightScreen": (TITLE, "table", answer(1), "choose"),
    "EveningLogScreen": (TITLE, "table", answer(3)),
}
"""Each screen, with where to start and the steps that lead to it. Only the last step is timed."""


async def drained(node):
    """Wait until a widget has dealt with the messages that it has now, or has been removed."""
    reached = asyncio.Event()
    if node.call_later(reached.set):
        await until(lambda: reached.is_set() or not node.is_running, 0.001)


async def drawn(app):
    """Wait until all that has been asked for is on screen."""
    for _ in range(2):  # A screen's answer to one message may be another.
        for node in (app.screen, app, app.navigator):
            await drained(node)
        await until(lambda: app.is_settled or app.failure, 0.001)
    if app.failure:
        raise app.failure
    painted = asyncio.Event()
    app.screen.call_after_refresh(painted.set)
    await painted.wait()


async def take(app, step):
    """Take one step of a route: an action, a function of the app, or several of those."""
    if isinstance(step, tuple):
        for part in step:
            await take(app, part)
        return
    if isinstance(step, str):
        assert await app.run_action(step, app.screen), f"{app.screen} cannot {step}"
    elif waiting := step(app):
        await waiting
    await drawn(app)


async def follow(name, saves):
    start, *steps = SCREENS[name]
    if start is not TITLE:
        steps.insert(0, resume)
    app = HorseGame(SavesFolder(saves))
    async with app.run_test(size=SIZE):
        await drawn(app)
        for step in steps[:-1]:
            await take(app, step)
        gc.collect()
        began = perf_counter()
        used = process_time()
        await take(app, steps[-1])
        cost = Cost(perf_counter() - began, process_time() - used, peak_megabytes())
        reached = type(app.screen).__name__
        wanted = name.partition(",")[0]
        assert wanted in (reached, *DEEDS), f"{name} reached {reached}"
    return cost


def cost_of_screen(name, saves):
    gc.set_threshold(50_000)  # As the command line does.
    race_chances.PAUSE = 3600  # Or the last screen's simulations would be timed with this one.
    return asyncio.run(follow(name, saves))
