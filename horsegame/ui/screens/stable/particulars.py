"""The lines under the week board: what one job holds for one horse, with the arithmetic."""

from collections.abc import Iterable, Iterator, Sequence

from rich.text import Text

from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.state import Meet
from horsegame.engine.model.words import counted, listed
from horsegame.engine.stable.sports import D20, spirit_loss
from horsegame.engine.views.mounts import Mount
from horsegame.ui.screens.stable.jobs import TRAIN, JobRow, Jobs, prizes
from horsegame.ui.screens.stable.legs import leg_particulars
from horsegame.ui.screens.stable.meet_cards import cards_in_full, familys_entry
from horsegame.ui.text_style import ATTRIBUTE_INKS, BAD, DIM, GOLD, GOOD, estimate, link, percent
from horsegame.ui.widgets.decks import glance, in_order
from horsegame.ui.widgets.diary import MARK, notice_about
from horsegame.ui.widgets.money import span
from horsegame.ui.widgets.mount_card import (
    by_nickname,
    legs_in_words,
    name_link,
    one_line,
    scores_of,
)
from horsegame.ui.widgets.race_terms import at_stake, entry_terms

ROOMY = 110


def particulars(
    jobs: Jobs, mount: Mount, row: JobRow, width: int, ousts: Sequence[str] = ()
) -> list[Text]:
    """Return the lines about one cell. `ousts` names those who would lose their jobs to it."""
    cards = []
    if row.meet and "cards" not in jobs.hidden:
        cards = cards_in_full(row.meet, jobs.view, width, jobs.hidden)
    if closed := jobs.closed(mount, row):
        return [Text(by_nickname(closed, [mount]), BAD), *(cards or [_scores(jobs, mount)])]
    if row.meet:
        return [*cards, *_meet(jobs, mount, row.meet, width)]
    if row.leg:
        return leg_particulars(jobs, mount, row.leg)
    if row.fixture:
        return _race(jobs, mount, row.fixture, width, ousts)
    if row.job == TRAIN:
        return [_scores(jobs, mount), *_training(jobs, mount)]
    return [_scores(jobs, mount), *_rest(jobs, mount, width)]


def meet_in_brief(jobs: Jobs, mount: Mount, meet: Meet, width: int) -> list[Text]:
    """Return the lines about an open meet where horses learn cards, with no arithmetic."""
    view = jobs.view
    terms, odds = view.week.meet_prospects[mount.id, meet.sport]
    sport = view.rules.sports[meet.sport]
    wins = [span(*prizes(terms))]
    if view.contract and view.contract.demand == "renown":
        wins.append(f"{terms.renown} renown")
    cards = [] if "cards" in jobs.hidden else cards_in_full(meet, view, width, jobs.hidden)
    if cards:
        wins.append("one of these cards")
    chance = f": {percent(odds.win)} to win "
    headline = _first_to_fit(
        (
            Text.assemble(name_link(mount), chance, (listed(wins), GOLD), where, ".")
            for where in (f" at {sport.name}", "")
        ),
        width,
    )
    if not odds.win:
        headline = Text.assemble(name_link(mount), f" cannot win at {sport.name}.")
    middle = cards or [_first_to_fit(_needs(jobs, mount, meet), width)]
    return [headline, *middle, _warnings(jobs, mount, meet, width)]


def _warnings(jobs: Jobs, mount: Mount, meet: Meet, width: int) -> Text:
    """Explain the marks on a meet's row and cell, on one line that leads to the arithmetic."""
    risk = jobs.risk(mount, Job("compete", meet.sport))
    risks = [risk.in_words(width, marked=False), risk.in_words(0, marked=False)]
    if not risk.mark:
        terms, odds = jobs.view.week.meet_prospects[mount.id, meet.sport]
        worst = max(spirit_loss(terms, roll, jobs.view.rules) for roll in D20)
        risks = [Text()]
        if odds.win < 1 and "spirit" not in jobs.hidden:
            risks.insert(0, Text(f"A loss costs up to {worst}♥.", DIM))
    entries = [Text()]
    if "champion" not in jobs.hidden and (entry := familys_entry(meet, jobs.view)):
        entries = [entry, Text.assemble(MARK, "Lose, and the family gains.")]
    more = link(Text("More…", DIM), "sums")
    ways = (
        Text(" ").join(filter(None, (each, danger, more))) for each in entries for danger in risks
    )
    return _first_to_fit(ways, width)


def deck_line(mount: Mount, width: int) -> Text:
    """Return a horse's name and its deck, with its moves named if there is room."""
    line = Text.assemble(name_link(mount), " ", glance(mount.deck), ("  with ", DIM))
    moves = [card.name for card in in_order(mount.deck) if card.move]
    if not moves:
        return line + Text("no moves", DIM)
    ways = (
        Text(", ".join(moves), GOLD),
        link(Text(counted(len(moves), "move"), GOLD), f"meet({mount.id!r})"),
    )
    return _first_to_fit((line + way for way in ways), width)


def _scores(jobs: Jobs, mount: Mount) -> Text:
    """Return a horse's attributes and spirit, after its name unless its deck's line has that."""
    if jobs.view.rules.learning:
        return scores_of(mount)
    return one_line(mount)


def _first_to_fit(ways: Iterable[Text], width: int) -> Text:
    """Return the first way of saying something that fits the width, or else the last."""
    for way in ways:
        if way.cell_len <= width:
            break
    return way


def _meet(jobs: Jobs, mount: Mount, meet: Meet, width: int) -> list[Text]:
    needs = _first_to_fit(_needs(jobs, mount, meet), width)
    return [_meet_title(jobs, mount, meet, width), needs, _pay_and_risk(jobs, mount, meet, width)]


def _meet_title(jobs: Jobs, mount: Mount, meet: Meet, width: int) -> Text:
    view = jobs.view
    if notice := notice_about(meet, view.turn, view):
        return Text.assemble(MARK, notice.detail or notice.text)
    sport = view.rules.sports[meet.sport]
    if view.rules.learning:  # The horse is named above, with its deck.
        twist = Text(sport.about, DIM)
        title = Text.assemble((sport.name, "bold"), "  ", twist)
        return _first_to_fit((title, twist), width)
    title = Text.assemble(name_link(mount))
    if width >= ROOMY or not sport.about:
        title.append(f" at {sport.name}", "bold")
    if sport.about:
        title.append(f"  {sport.about}", DIM)
    return title if title.cell_len <= width else Text(sport.about, DIM)


def _pay_and_risk(jobs: Jobs, mount: Mount, meet: Meet, width: int) -> Text:
    view = jobs.view
    roomy = width >= ROOMY
    terms, odds = view.week.meet_prospects[mount.id, meet.sport]
    least, most = prizes(terms)
    purse = span(least, most)
    average = "on average, with the losses" if roomy else "average"
    pays = f"Pays {purse} ({odds.prize:,.0f}c {average})"
    if terms.renown:
        pays += f", {terms.renown} renown"
    if roomy:
        extras = view.week.causes("prize", mount.id, meet).items()
        pays += "".join(f", {name} {by:+}%" for name, by in extras)
    paid = Text(f"{pays if odds.win else 'It cannot win'}. ", GOLD)
    if odds.slump:
        risk = jobs.risk(mount, Job("compete", meet.sport))
        if (paid + risk.in_words(0)).cell_len > width:
            paid = Text(f"Pays {purse} ({odds.prize:,.0f}c average). ", GOLD)
        paid += risk.in_words(width - paid.cell_len, marked=not view.rules.learning)
    elif odds.win < 1:
        worst = max(spirit_loss(terms, roll, view.rules) for roll in D20)
        out_of = f", and it has {mount.spirit}" if roomy else ""
        paid += Text(f"A loss costs up to {worst} spirit{out_of}.", DIM)
    return paid


def _needs(jobs: Jobs, mount: Mount, meet: Meet) -> Iterator[Text]:
    """Yield ways to say which roll wins and why, each briefer than the last."""
    view = jobs.view
    sport = view.rules.sports[meet.sport]
    terms, _ = view.week.meet_prospects[mount.id, meet.sport]
    (attribute, score), *causes = view.week.parts_of_need(mount.id, meet)

    def written(die: str, second: str, parts: list[tuple[str, int]]) -> Text:
        return Text.assemble(
            f"Wins on {die}{terms.need} or under: ",
            (f"{attribute} {score}", ATTRIBUTE_INKS[sport.attribute]),
            *((f", {name} {by:+}", GOOD if by > 0 else BAD) for name, by in parts),
            f"{second} {terms.second_chance}" if terms.second_chance > 0 else "",
            ".",
        )

    yield written("a d20 of ", ", or a second roll of", causes)
    yield written("", ", or a second roll of", causes)
    yield written("", "; second roll", causes)
    for named in reversed(range(len(causes) - 1)):
        rest = "the rest", sum(by for _, by in causes[named:])
        yield written("", "; second roll", [*causes[:named], rest])


def _race(
    jobs: Jobs, mount: Mount, fixture: Fixture, width: int, ousts: Sequence[str]
) -> list[Text]:
    view = jobs.view
    odds = jobs.in_race(mount, fixture)
    card = link(fixture.course.name, "card")
    title = Text.assemble(name_link(mount), " in ", card, (f": {entry_terms(fixture)}", DIM))
    legs = legs_in_words(view.races.as_racer(mount.id, fixture).legs, view.rules)
    legs = legs if mount.legs else "Untried: it may prove far worse"
    if fixture.fee > max(0, view.balance):
        legs = "The fee can be owed, even in debt"
    placed = ""
    if len(fixture.purse) > 1 and not fixture.paces:  # With cards, it is too rough a guess.
        placed = f", {estimate(odds.placed)} to be paid"
    chances = Text(f"{jobs.chance_in(mount, fixture)} to win{placed}. {legs}.")
    stake = at_stake(fixture, [mount], view)
    if fixture.rule:
        stake = Text.assemble((f"{fixture.rule.name}: ", GOLD), fixture.rule.about)
    elif stake.cell_len > width and fixture.twist and (cups := view.rules.cups):
        stake = Text(cups.twists[fixture.twist].about, GOLD)  # Its name is in the header.
    if ousts:
        stake = Text(f"One race a week: this would leave {' and '.join(ousts)} with no job.", GOLD)
    elif (risk := jobs.risk(mount, Job("race", fixture.id))).mark or (risk.slump and not stake):
        stake = risk.in_words(width, marked=not view.rules.learning)
    elif len(view.races.fixtures) > 1:
        stake = _first_to_fit((Text.assemble(("One race a week. ", DIM), stake), stake), width)
    return [title, chances, stake]


def _training(jobs: Jobs, mount: Mount) -> list[Text]:
    rules = jobs.view.rules
    if rules.learning:
        return [Text("A drill takes its week. It raises one plain card, or changes its suit.", DIM)]
    if rules.racecraft or not rules.training:
        legs = legs_in_words(mount.legs, rules) if mount.legs else "Untried as a racer"
        return [
            Text(legs, GOLD),
            Text("A lesson takes its week and a fee, and raises a stat for good.", DIM),
        ]
    sooner = counted(rules.training.turns, "week")
    return [
        Text(
            f"It evolves {sooner} sooner, with +{rules.training.gain} to the attribute trained.",
            DIM,
        )
    ]


def _rest(jobs: Jobs, mount: Mount, width: int) -> list[Text]:
    view = jobs.view
    gain = min(view.week.rest_for(mount.id), mount.max_spirit - mount.spirit)
    rest = f"Resting restores {gain} spirit (♥)." if gain else "Its spirit (♥) is full already."
    if mount.exhaustion:
        rest += " Only rest shakes off tiredness."
    if not view.week.would_rest(mount.id):
        rest = "Its week is spoken for, so it gets no rest."
    quirks = [view.rules.quirks[key] for key in mount.quirks]
    in_full = " ".join(f"◆ {quirk.name}: {quirk.about}" for quirk in quirks)
    named = " ".join(f"◆ {quirk.name}" for quirk in quirks)
    return [
        _first_to_fit((Text(f"{rest} A horse with no job rests.", DIM), Text(rest, DIM)), width),
        _first_to_fit((Text(in_full, GOLD), link(Text(named, GOLD), "horse")), width),
    ]
