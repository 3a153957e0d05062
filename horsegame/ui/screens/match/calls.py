"""When the family and the patrons call, and what each scene shows."""

from collections.abc import Iterator, Sequence

from attrs import evolve
from rich.text import Text

from horsegame.campaign import Campaign
from horsegame.engine.championship.contracts import ContractMet, ContractMissed
from horsegame.engine.championship.dynasty import TAKEN
from horsegame.engine.championship.forfeits import CardForfeited
from horsegame.engine.championship.legs import LegSettled
from horsegame.engine.game import replay
from horsegame.engine.model.match import LEGS, Result
from horsegame.engine.model.race import Race
from horsegame.engine.race.settling import RaceFinished
from horsegame.engine.stable.roster import HorseLeft
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.report import narrated
from horsegame.history import History, Step, history_of
from horsegame.ui.art.speaker import Speaker
from horsegame.ui.screens.match.call import Call
from horsegame.ui.screens.match.score import Score
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, TITLE, stacked
from horsegame.ui.widgets import voices
from horsegame.ui.widgets.card_offer import family_rule
from horsegame.ui.widgets.career_words import deeds_of
from horsegame.ui.widgets.legs import Stakes, dynasty_terms, stakes_in
from horsegame.ui.widgets.report import as_a_sentence


def arrival(view: View) -> Call:
    """Return the scene in which the family first calls. It uses no word that a newcomer lacks."""
    assert view.match
    family = view.match.holders
    if view.championship.mortgaged:
        title = f"The {family.name} hold the mortgage on your yard"
        stakes = "Beat them in two, and the yard is yours. If not, it is theirs."
    else:
        title = f"The {family.name} have called"
        stakes = "Beat them in two, and they will never hear the end of it."
        if view.rules.dynasty:
            stakes = "Beat them in two, or they take your best horse."
    caption = stacked(
        Text(family.about, DIM),
        Text.assemble(
            "The year ends in ", ("the Match", "bold"), ": three tests, and no horse may take two."
        ),
        Text(stakes, GOLD),
    )
    if view.match.champion.parents:
        caption = _a_later_year(view)
    call = _visit(view, Text(title, TITLE), voices.greeting(view), caption, view.horses)
    return evolve(call, way_on="We shall see ▶")


def _a_later_year(view: View) -> Text:
    """Return what is new about a family that calls in a dynasty."""
    assert view.match
    champion = view.match.champion
    parents = " and ".join(parent.name for parent in champion.parents)
    bred = Text(f"They have bred {champion.name}, from {parents}.")
    return stacked(family_rule(view), bred, *dynasty_terms(view))


def at_new_year(campaign: Campaign, week: int) -> Iterator[Call]:
    """Yield the scenes of the horses that left as that week ended a year of a dynasty."""
    rules = campaign.view.rules
    history = history_of(campaign)
    for step in history.steps_of(week) if rules.dynasty else ():
        leaving = [event for event in step.events if isinstance(event, HorseLeft)]
        eve = View(step.before, rules)
        for mount in _horses(eve, *(each.horse for each in leaving if each.how == TAKEN)):
            title = Text(f"The {eve.holders} take {mount.name}", f"bold {BAD}")
            caption = stacked(
                Text(deeds_of(history.career_of(mount.id))),
                Text("The families will breed from it.", DIM),
            )
            call = _visit(eve, title, voices.this_year(eve, "takes-a-horse"), caption, [])
            yield evolve(call, theirs=[mount, *call.theirs])
        if retired := _horses(eve, *(each.horse for each in leaving if each.how == "aged")):
            caption = stacked(*(_in_brief(mount, history) for mount in retired))
            speaker = voices.this_year(eve, "sees-one-off")
            yield _visit(eve, Text("Out to pasture", TITLE), speaker, caption, retired)


def _in_brief(mount: Mount, history: History) -> Text:
    return Text.assemble((f"{mount.nickname}. ", "bold"), deeds_of(history.career_of(mount.id)))


def before_the_off(view: View) -> Call | None:
    """Return the scene that opens a leg or a cup, if the campaign is on the brink of one."""
    if not view.match:
        return None
    race = view.race.race if view.race and view.phase == "racing" else None
    if race and race.rounds:
        return None
    if (stakes := stakes_in(view)) and (race or _is_about_to_begin(view)):
        return _before_a_leg(view, stakes, race)
    if race and _is_a_cup(view, race):
        caption = stacked(
            Text(f"{view.match.champion.name} runs for the {view.holders}.", GOLD),
            family_rule(view),
        )
        speaker = voices.this_season(view, "before-a-cup")
        title = Text(race.course.name, TITLE)
        call = _visit(view, title, speaker, caption, _entered(view, race))
        return evolve(call, way_on="To the start ▶")
    return None


def after_the_off(campaign: Campaign, week: int) -> Iterator[Call]:
    """Yield the scene that closes a finished week's cup or leg, if it had one."""
    rules = campaign.view.rules
    steps = list(history_of(campaign).steps_of(week)) if rules.match else []
    if steps and (call := _after_a_cup(steps, View(steps[-1].before, rules))):
        yield call
    for step in steps:
        for event in step.events:
            if isinstance(event, LegSettled):
                yield _after_a_leg(View(step.before, rules), event)


def after_a_contract(campaign: Campaign, week: int) -> Iterator[Call]:
    """Yield the scene of a patron whose contract ended in that week, and that of any forfeit."""
    rules = campaign.view.rules
    steps = history_of(campaign).steps_of(week) if rules.contracts else ()
    for step in steps:
        for event in step.events:
            if isinstance(event, ContractMet | ContractMissed):
                yield _patron(View(step.before, rules), event)
            elif isinstance(event, CardForfeited):
                yield _forfeit(View(step.before, rules), event, step)


def _visit(view: View, title: Text, speaker: Speaker, caption: Text, ours: Sequence[Mount]) -> Call:
    """Return a scene in the season of the day, with these horses facing the family's champion."""
    assert view.match
    setting = view.season or "meadow"
    return Call(title, speaker, caption, setting, ours, [view.match.champion])


def _horses(view: View, *ids: str) -> list[Mount]:
    return [mount for mount in view.horses if mount.id in ids]


def _entered(view: View, race: Race) -> list[Mount]:
    return _horses(view, *(racer.horse for racer in race.entrants))


# The legs.


def _is_about_to_begin(view: View) -> bool:
    """Whether a contest or a fight is under way, and nothing has yet happened in it."""
    match = view.match
    assert match and match.this_week
    if not match.under_way:
        return False
    if match.this_week.kind == "fight":
        return not view.trouble.fight
    return bool(match.contest and not match.contest.step)


def _leg_scene(view: View, stakes: Stakes, after: Result, call: Call) -> Call:
    """Return a scene with the score under it, and set where the leg is."""
    assert view.match
    sport = view.rules.sports[view.match.sport].name
    names = tuple(sport if leg.kind == "contest" else leg.name for leg in view.match.legs)
    leg = view.match.legs[stakes.number - 1]
    call = evolve(
        call,
        title=Text.assemble(stakes.plaque, " ", (leg.name, TITLE)),
        score=Score(stakes.family.name, names, stakes.before, after),
    )
    if stakes.number == LEGS:
        return evolve(call, setting=f"{call.setting}@lake-at-dusk")
    if leg.kind == "fight":
        fight = view.match.fight
        return evolve(call, ours=fight.fighters[: fight.ours], theirs=fight.fighters[fight.ours :])
    return call


def _before_a_leg(view: View, stakes: Stakes, race: Race | None) -> Call:
    assert view.match and view.match.this_week
    ours = []
    if race:
        ours = _entered(view, race)
    elif view.match.this_week.kind == "contest" and view.match.contest:
        ours = _horses(view, view.match.contest.horse)
    call = _visit(view, Text(), voices.before_a_leg(view), Text(stakes.in_words, TITLE), ours)
    return _leg_scene(view, stakes, stakes.before, evolve(call, way_on="Begin ▶"))


def _after_a_leg(eve: View, settled: LegSettled) -> Call:
    """Return the scene after a leg. `eve` is the stable just before it was settled."""
    stakes = stakes_in(eve)
    assert stakes
    after = stakes.after(settled.won)
    caption = Text(stakes.standing(settled.won), f"bold {GOOD if settled.won else BAD}")
    ours = _horses(eve, settled.horse)
    call = _visit(eve, Text(), voices.after_a_leg(eve, after), caption, ours)
    return _leg_scene(eve, stakes, after, call)


# Cups and contracts.


def _is_a_cup(view: View, race: Race) -> bool:
    return bool(view.rules.cups and race.fixture.id == view.rules.cups.grade)


def _race_run_in(steps: Sequence[Step]) -> Race | None:
    """Return the race that was finished in these steps, if any was."""
    for step in steps:
        if any(isinstance(event, RaceFinished) for event in step.events):
            return step.after.race
    return None


def _after_a_cup(steps: Sequence[Step], eve: View) -> Call | None:
    """Return the scene after any cup of this week. One that is won has its presentation."""
    cup = eve.championship.cup
    if not (eve.match and cup and cup.turn == eve.turn):
        return None
    race = _race_run_in(steps)
    champion = eve.match.champion.name
    ours = []
    if not (race and _is_a_cup(eve, race)):
        speaker = voices.this_season(eve, "alone-in-a-cup")
        caption = Text("None of your horses ran.", DIM)
    elif race.latest.order[0] <= len(race.entrants):
        return None
    elif voices.beat_the_family(eve, race):
        speaker = voices.this_season(eve, "behind-in-a-cup")
        caption = Text(f"No cup, but you finished ahead of {champion}.", GOOD)
        ours = _entered(eve, race)
    else:
        speaker = voices.this_season(eve, "ahead-in-a-cup")
        caption = Text(f"You did not get the better of {champion} this time.", BAD)
        ours = _entered(eve, race)
    return _visit(eve, Text(cup.fixture.course.name, TITLE), speaker, caption, ours)


def _patron(eve: View, event: ContractMet | ContractMissed) -> Call:
    contract = eve.contract
    assert contract
    if isinstance(event, ContractMissed):
        title = Text("The contract is missed", f"bold {BAD}")
        caption = Text(f"{contract.patron} had asked for this: {contract.text}.")
        if event.leaves_one_chance(eve.rules):
            caption.append("\nMiss one more, and the run is over.", f"bold {BAD}")
    else:
        title = Text("The contract is met", f"bold {GOOD}")
        pays = f"pays you {event.amount:,}c" if event.amount else "has had the money"
        caption = Text(f"{contract.patron} {pays}.", GOLD)
    speaker = voices.patron_at_the_end(contract.patron_id, isinstance(event, ContractMet))
    return Call(title, speaker, caption, eve.season or "meadow", eve.horses)


def _forfeit(eve: View, event: CardForfeited, step: Step) -> Call:
    earlier = step.events[: step.events.index(event)]
    line = next(narrated([event], replay(step.before, earlier), eve.rules))
    title = Text(f"The {eve.holders} take a forfeit", f"bold {BAD}")
    caption = Text(as_a_sentence(line, eve.nicknames))
    speaker = voices.this_season(eve, "forfeit")
    return _visit(eve, title, speaker, caption, _horses(eve, event.horse))
