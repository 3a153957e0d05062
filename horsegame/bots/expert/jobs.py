"""The expert's week: every job of every horse is priced, and the best are taken in turn."""

from collections.abc import Iterator
from math import ceil, exp

from horsegame.bots.expert.brasses import speed_on
from horsegame.bots.expert.outlook import Outlook
from horsegame.bots.valuation import best_of
from horsegame.engine.assign import Assign
from horsegame.engine.model.horse import ATTRIBUTES, Job
from horsegame.engine.model.race import FINAL, Fixture
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.mounts import Mount

Bid = tuple[float, str, Job]
"""What a job gains over resting, whose it is, and the job."""
A_POINT_OF_SKILL = 11
"""What a point of a horse's best attribute earns in a week."""


def best_jobs(outlook: Outlook) -> Plan:
    view = outlook.view
    if view.championship.mortgaged and any(fixture.id == FINAL for fixture in view.races.fixtures):
        return view.suggested_jobs()  # The two best go in the final, and nothing else matters.
    mounts = {mount.id: mount for mount in view.horses if mount.adult}
    rests = {key: _rest(mount, outlook) for key, mount in mounts.items()}
    bids = [*_meets(mounts, outlook), *_lessons(mounts, outlook), *_races(mounts, outlook)]
    plan: Plan = {}
    for _, key, job in sorted(
        ((gain, key, job) for worth, key, job in bids if (gain := worth - rests[key]) > 0),
        key=lambda bid: -bid[0],
    ):
        if key in plan or (job in plan.values() and job.kind != "train" and job.what != "cup"):
            continue
        if job.kind == "compete" or not view.why_not(Assign({**plan, key: job})):
            plan[key] = job
    return plan


def _a_point_of_spirit(mount: Mount, outlook: Outlook) -> float:
    weeks_to_fill = ceil(
        (mount.max_spirit - mount.spirit + 4) / max(1, outlook.view.week.rest_for(mount.id))
    )
    lost_for_good = weeks_to_fill >= outlook.weeks
    weights = outlook.weights
    return weights.spirit + lost_for_good * weights.last_spirit * outlook.hope(mount.id)


def _rest(mount: Mount, outlook: Outlook) -> float:
    gain = min(outlook.view.week.rest_for(mount.id), mount.max_spirit - mount.spirit)
    big_race = outlook.weeks == 1 or (
        outlook.view.championship.cup
        and outlook.view.championship.cup.turn == outlook.view.turn + 1
    )
    sheds = mount.exhaustion * outlook.hope(mount.id) * (1 if big_race else 0.05)
    return gain * _a_point_of_spirit(mount, outlook) + sheds


def _meets(mounts: dict[str, Mount], outlook: Outlook) -> Iterator[Bid]:
    view, spirit = outlook.view, {k: _a_point_of_spirit(m, outlook) for k, m in mounts.items()}
    grades = view.rules.card.grades if view.rules.card else {}
    big = {
        meet.sport
        for card in view.week.cards[:1]
        for meet in card
        if grades[meet.grade].modifier < 0
    }
    a_win, a_big_win = outlook.for_the_contract("meets"), outlook.for_the_contract("big-meets")
    homebred = outlook.for_the_contract("homebred-wins")
    a_renown = outlook.weights.renown + outlook.for_the_contract("renown")
    for (key, sport), (terms, odds) in view.week.meet_prospects.items():
        win = a_win + a_big_win * (sport in big) + homebred * bool(mounts[key].generation)
        at_stake = 200 + outlook.hope(key)
        risk = odds.spirit_loss * spirit[key] + at_stake * (0.5 * odds.slump + 3 * odds.retirement)
        worth = odds.prize * outlook.a_coin + odds.win * (win + terms.renown * a_renown) - risk
        yield worth, key, Job("compete", sport)


def _lessons(mounts: dict[str, Mount], outlook: Outlook) -> Iterator[Bid]:
    view, craft = outlook.view, outlook.view.rules.racecraft
    if not craft:
        return
    a_lesson, a_coin = outlook.for_the_contract("lessons"), outlook.a_coin
    for key, mount in mounts.items():
        length = view.week.lesson_length(key)
        for stat, lessons in craft.lessons.items():
            fee, weeks = (
                view.week.tuition(key, stat),
                ceil(view.week.weeks_to_gain(key, stat) / length),
            )
            worth = outlook.hope(key) * outlook.gain_from(stat)
            if any(stat == each and mount[each] == best_of(mount) for each in ATTRIBUTES):
                worth += A_POINT_OF_SKILL * outlook.weights.earnings * max(0, outlook.weeks - 3)
            if weeks and (a_lesson or fee <= outlook.spare + outlook.takings):
                worth = worth * lessons.gain / weeks if weeks <= outlook.weeks else 0
                yield worth + a_lesson - fee * a_coin, key, Job("train", stat)


def chance_by_hand(chance: float, outlook: Outlook) -> float:
    better = chance * exp(outlook.weights.riding)
    return better / (better + 1 - chance)


def _races(mounts: dict[str, Mount], outlook: Outlook) -> Iterator[Bid]:
    for fixture in outlook.view.races.fixtures:
        yield from _entries(fixture, mounts, outlook)


def _entries(fixture: Fixture, mounts: dict[str, Mount], outlook: Outlook) -> Iterator[Bid]:
    weights, cup, wanted = outlook.weights, bool(fixture.twist), outlook.for_the_contract
    glory = fixture.renown * weights.renown + wanted("renown", fixture.renown) + wanted("races")
    glory += cup * (weights.cup + wanted("cups"))
    consolation = speed_on("race-lost", outlook)
    for key, prospect in outlook.view.races.race_prospects(fixture).items():
        if mount := mounts.get(key):
            win = chance_by_hand(prospect.win, outlook)
            worth = outlook.a_coin * (prospect.coins + (win - prospect.win) * fixture.purse[0])
            worth += win * (glory + wanted("homebred-wins") * bool(mount.generation))
            worth += (1 - win) * consolation * outlook.hope(key)
            worth += cup * prospect.placed * wanted("cup-places")
            worth -= weights.race_cost + 4 * _a_point_of_spirit(mount, outlook)
            # A race leaves a horse tired, and an also-ran on its last legs may be lost.
            risky = outlook.weeks == 1 or (mount.spirit < 5 and prospect.placed < 0.8)
            yield worth - risky * outlook.hope(key), key, Job("race", fixture.id)
