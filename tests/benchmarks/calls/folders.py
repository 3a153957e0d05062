"""The saves folders that everything is timed in: a usual one, and one of ten times the size."""

import shutil
from datetime import timedelta
from itertools import combinations, count, cycle, islice

from attrs import evolve

from horsegame import Breed, Campaign
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay, next_command
from horsegame.content.rulesets import load_rules
from horsegame.daily.diary import today
from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.championship.contest import ContestDraft
from horsegame.history import Branches, history_of, run_of
from horsegame.saves_folder import Award, FirstTry, SavesFolder
from horsegame.store import progress

BRANCHES, SAVES, CHAMPIONS, DAILIES = 20, 50, 20, 36
"""The usual size, with a year of play."""
EXPORT = "Dynasty.jsonl"
"""It is written last, so a folder that has it is whole."""
RULES = load_rules("championship")
YEAR = RULES.start.turns


def moments_at(view):
    """The names of the moments that a view is at, from which screens are reached."""
    draft = view.question.draft if view.question else None
    if isinstance(draft, ContestDraft):
        yield "contest"
    elif isinstance(draft, CardDraft):
        yield "card"
    elif draft:
        yield "draft"
    elif view.phase != "stable":
        yield view.phase
    else:
        if view.turn % YEAR == YEAR // 2:
            yield "stable"
        if any(not view.why_not(Breed(a.id, b.id)) for a, b in combinations(view.horses, 2)):
            yield "breeding"


def play(campaign, bot, weeks):
    """Play so many weeks, or to the end. Leave a branch at the latest of each kind of moment."""
    latest = {}
    while not (view := campaign.view).over and (view.turn <= weeks or view.phase != "stable"):
        for moment in moments_at(view):
            if moment not in latest or latest[moment][0] < view.turn:
                latest[moment] = view.turn, history_of(campaign).head
        campaign.do(next_command(BOTS[bot], view, campaign.seed))
    for moment, (_, row) in latest.items():
        Branches(campaign).add(moment, row)


def add_branches(campaign, how_many):
    """Go back to weeks all through a campaign, and play each again differently."""
    history = history_of(campaign)
    for n in range(how_many):
        row = history.opening_of(1 + n * (history.turn - 1) // how_many)
        campaign.switch(Branches(campaign).add(f"try {n}", row))
        autoplay(campaign, BOTS["random"], 1)
    campaign.switch("main")


def first_that(wanted, folder, name, bot, weeks, seeds, **terms):
    """Play one seed after another until a campaign turns out as wanted, and return it open."""
    numbers = count()
    while True:
        seed = f"{seeds}/{name}/{next(numbers)}"
        campaign = Campaign.create(name, seed=seed, saves=folder.path, **terms)
        play(campaign, bot, weeks)
        if wanted(campaign):
            return campaign
        campaign.close()
        folder.find(name).unlink()


def passes(*moments):
    """A test of a campaign: that it is still going, and has met these moments."""

    def test(campaign):
        met = {branch.name for branch in Branches(campaign).all()}
        return not campaign.view.over and met >= set(moments)

    return test


def fill_the_cabinet(folder, won, times):
    """Record a won run, with more champions like its own and a long streak of daily races."""
    folder.record(run_of(won))
    champion = next(iter(folder.progress().champions.values()))
    more = [
        Award("champion", f"{n}/{champion.horse.id}", "Won", evolve(champion.horse, name=f"No {n}"))
        for n in range(CHAMPIONS * times)
    ]
    progress.record(more, folder.path)
    for n in range(1, DAILIES * times + 1):
        ridden = FirstTry(0, "Closer", "A rule", runners=5, zones=(1, 2, 3), place=1 + n % 3)
        folder.keep_try(today() - timedelta(n), ridden, None)


def build(path, times, seeds):
    """Fill a folder with campaigns and a cabinet of so many times the usual size."""
    shutil.rmtree(path, ignore_errors=True)
    folder = SavesFolder(path)
    weeks = YEAR * times
    cards = {"rules": "championship"}

    def won(campaign):
        return campaign.view.won

    def lost(campaign):
        return not campaign.view.won

    first_that(lost, folder, "Lost", "random", YEAR, seeds, **cards).close()
    with first_that(won, folder, "Won", "expert", YEAR, seeds, family="nuns", **cards) as winner:
        for n, name in enumerate(islice(cycle(["Lost", "Won", "Won"]), SAVES * times - 4)):
            shutil.copy(path / f"{name}.sqlite", path / f"Year {n}.sqlite")
        fill_the_cabinet(folder, winner, times)
        add_branches(winner, BRANCHES * times)
    wanted = passes("stable", "breeding", "racing", "exploring", "facing", "fighting", "deciding")
    first_that(wanted, folder, "Dice", "warden", weeks, seeds, timed=False).close()
    wanted = passes("stable", "breeding", "racing", "contest", "card", "draft")
    with first_that(
        wanted, folder, "Dynasty", "expert", weeks, seeds, timed=False, family="nuns", **cards
    ) as dynasty:
        add_branches(dynasty, BRANCHES * times)
    (path / EXPORT).write_text("\n".join(folder.export("Dynasty")), "utf-8")
