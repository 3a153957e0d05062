"""The expert's jobs for the week: every opening is priced, and the best set of them is given."""

from collections.abc import Iterator
from math import fsum

from horsegame.bots.expert.outlook import Outlook, chance, log_odds
from horsegame.engine.assign import Assign
from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.state import Meet
from horsegame.engine.stable.decks import card_of
from horsegame.engine.stable.sports import Prospect, Terms, grade_of
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.mounts import Mount

A_CONTRACT = 1.2
"""Its brass, and the card that is not forfeited."""
A_SPIRIT = 0.012
A_SLUMP = 0.3
A_LESSON = 0.12
"""The least that the family's champion gains by a card that it wants."""
RIDING_WELL = 1.6
"""What looking ahead adds to the log-odds of a race, over the head lad's riding."""
A_CUP_CARD = 0.4
FIT_TO_RACE = 5
CONSIDERED = 4
"""How many of each horse's best jobs are tried together."""


def best_jobs(outlook: Outlook) -> Plan:
    view = outlook.view
    plan: Plan = {}
    options = {}
    for mount in view.horses:
        leg = outlook.roles.get(mount.id)
        if leg and leg.job and leg.week == view.turn:
            plan[mount.id] = leg.job
        else:
            priced = sorted(_priced(mount, outlook), key=lambda each: -each[0])
            options[mount.id] = [each for each in priced if each[0] > 0][:CONSIDERED]
    if view.why_not(Assign(plan)):  # Its horse has slumped, so the head lad finds another.
        return view.suggested_jobs()
    for key, job in _best_of(list(options.items()), ())[1].items():
        if not view.why_not(Assign({**plan, key: job})):
            plan[key] = job
    return plan


def _best_of(
    options: list[tuple[str, list[tuple[float, Job]]]], taken: tuple[Job, ...]
) -> tuple[float, Plan]:
    """The jobs that are worth most together, with one horse to a meet and one race in all."""
    if not options:
        return 0, {}
    (key, priced), *others = options
    best = _best_of(others, taken)
    racing = any(job.kind == "race" for job in taken)
    for worth, job in priced:
        if (job.kind == "compete" and job in taken) or (job.kind == "race" and racing):
            continue
        rest, plan = _best_of(others, (*taken, job))
        if worth + rest > best[0]:
            best = worth + rest, {key: job, **plan}
    return best


def _priced(mount: Mount, outlook: Outlook) -> Iterator[tuple[float, Job]]:
    """What each job is worth to a horse, over a week's rest."""
    view = outlook.view
    if not mount.adult or view.week.why_busy(mount.id):
        return
    leg = outlook.roles.get(mount.id)
    a_spirit = A_SPIRIT * (1 + 6 / max(1, mount.spirit))
    rest = a_spirit * min(view.week.rest_for(mount.id), mount.max_spirit - mount.spirit)
    if leg and leg.week == view.turn + 1:  # It must come to its leg fresh.
        if leg.kind == "contest" or mount.slump or mount.exhaustion or mount.spirit < FIT_TO_RACE:
            return
        a_spirit *= 4
    if mount.slump:
        return
    for meet in view.week.meets:
        if found := view.week.meet_prospects.get((mount.id, meet.sport)):
            terms, odds = found
            worth = _of_a_meet(mount, meet, terms, odds, outlook) - a_spirit * odds.spirit_loss
            yield worth - rest, Job("compete", meet.sport)
    is_near_its_leg = leg is not None and leg.week <= view.turn + 1
    if not outlook.match.this_week and not is_near_its_leg and mount.spirit >= FIT_TO_RACE:
        for fixture in view.races.fixtures:
            job = Job("race", fixture.id)
            if not view.why_not(Assign({mount.id: job})):
                yield _of_a_race(mount, fixture, outlook) - 4 * a_spirit - rest, job
    if drill := _best_drill(mount, outlook):
        yield drill[0] - rest, drill[1]


def _for_the_contract(outlook: Outlook, adds: dict[str, float]) -> float:
    """What it is worth to add so much to each demand."""
    contract = outlook.view.contract
    if not contract or contract.demand not in adds:
        return 0
    left = max(1, contract.target - contract.progress)
    weeks = contract.due - outlook.view.turn + 1
    prize = A_CONTRACT + outlook.a_coin * contract.reward
    return prize * min(1, adds[contract.demand] / left) * min(1, 2 / weeks)


def _of_a_meet(mount: Mount, meet: Meet, terms: Terms, odds: Prospect, outlook: Outlook) -> float:
    rules = outlook.rules
    cards = (outlook.learning(mount.id, card_of(move, rules))[0] for move in meet.moves)
    winning = max([0, *cards])
    adds: dict[str, float] = {"meets": 1, "renown": terms.renown, "cards": bool(meet.moves)}
    adds["big-meets"] = grade_of(meet, rules).modifier < 0
    adds["denials"] = meet.contested
    adds["homebred-wins"] = bool(mount.generation)
    winning += _for_the_contract(outlook, adds)
    if meet.contested:
        winning += _of_a_denial(meet, outlook)
    leg = outlook.roles.get(mount.id)
    slump = A_SLUMP * (6 if leg and leg.week <= outlook.view.turn + 3 else 1)
    others = [horse for horse in outlook.free if horse.id != mount.id]
    loss = 1 - outlook.gain_with(others) if odds.retirement else 0
    risk = odds.slump * slump + odds.retirement * loss
    return odds.win * winning + outlook.a_coin * odds.prize - risk


def _of_a_denial(meet: Meet, outlook: Outlook) -> float:
    """What it is worth to keep the champion from its lesson, in all the races that it will run."""
    if not (move := outlook.match.wants(meet)):
        return 0
    champion = outlook.champion
    card: Stride = card_of(move, outlook.rules)
    ids = range(1, len(champion.deck) + 1)
    best = max(outlook.strength(champion.with_card(key, card)) for key in ids)
    # It has other weeks in which to learn much the same.
    gain = A_LESSON + max(0, best - outlook.strength(champion)) / 4
    return gain * fsum(outlook.weight(leg) for leg in outlook.legs if leg.kind == "race")


def _of_a_race(mount: Mount, fixture: Fixture, outlook: Outlook) -> float:
    prospect = outlook.view.races.race_prospects(fixture)[mount.id]
    wins = chance(log_odds(prospect.win) + RIDING_WELL)
    coins = prospect.coins + (wins - prospect.win) * fixture.purse[0] * 0.7
    adds: dict[str, float] = {"races": 1, "renown": fixture.renown}
    adds["homebred-wins"] = bool(mount.generation)
    winning = 0.0
    if fixture.rule:
        adds |= {"cups": 1, "cup-places": 1.5}
        leg = outlook.roles.get(mount.id)
        winning = A_CUP_CARD if leg and leg.kind == "race" else 0
    return outlook.a_coin * coins + wins * (winning + _for_the_contract(outlook, adds))


def _best_drill(mount: Mount, outlook: Outlook) -> tuple[float, Job] | None:
    view = outlook.view
    leg = outlook.roles.get(mount.id)
    lessons = _for_the_contract(outlook, {"lessons": 1})
    drills = view.learning.drills(mount.id)
    if not drills or not (lessons or (leg and leg.kind == "race")):
        return None
    horse = outlook.horses[mount.id]
    # A low card that is raised early is likely to be forgotten before the Match.
    lasts = 1 / (1 + outlook.weeks_left / 12)
    gain, job = max(
        (
            (outlook.gain(horse, horse.with_card(each.card, each.after)), each.job)
            for each in drills
        ),
        key=lambda each: each[0],
    )
    return lasts * gain + lessons - outlook.a_coin * view.learning.drill_fee(mount.id), job
