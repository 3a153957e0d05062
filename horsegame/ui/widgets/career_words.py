"""A career in words: who a horse is, what it has done in one sentence, and its story."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from rich.text import Text

from horsegame.engine.model.rivalry import Finish
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted, listed, ordinal, so_often
from horsegame.engine.stable.decks import card_name
from horsegame.engine.stable.roster import ARRIVALS
from horsegame.engine.views.report import Line
from horsegame.history import Career
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, TITLE, TONES, dated, wrapped
from horsegame.ui.widgets.mount_card import kind_of

WORTH_TELLING = 8
"""The least news value that earns a line its place in the story."""
ASIDE = re.compile(r"\. .*|, and forgot the \d+ of \w+$")
"""What the story leaves out of a line: any second sentence, and a plain card that was forgotten."""
DATE = len("Week 123 ")
GONE = {"sold": "Sold", "forfeit": "Taken by the winners"}
"""By how it left. Any other way leads to pasture."""
Told = tuple[int, Text]
"""A week, and something that happened in it."""


def standing_of(career: Career) -> str:
    """What kind of horse it is, and whose it is or what became of it."""
    seen = career.seen
    kind = kind_of(seen.mount).capitalize()
    if seen.owner:
        owner = f"{seen.owner.name}, who {seen.owner.about}"
        words = f"{kind}, once yours." if seen.sold else f"{kind}."
        if career.gone:
            return f"{words} Ran for {owner}. Retired in week {career.gone}."
        return f"{words} Runs in {seen.grade} races for {owner}. Its sport is {seen.sport}."
    if seen.family:
        was = "Once the" if career.gone else "The"
        return f"{kind}. {was} {seen.family}' champion."
    if career.gone:
        return f"{kind}. {GONE.get(career.left, 'Put out to pasture')} in week {career.gone}."
    return f"{kind}. Yours since week {max(1, seen.joined)}."


def deeds_of(career: Career) -> str:
    """All that a horse has done, in a sentence."""
    deeds = []
    if any(line.text == ARRIVALS["founder"] for line in career.story):
        deeds.append("founded the stable")
    wins = _wins(career)
    if wins:
        deeds.append(f"won {listed(wins)}")
    elif career.races:
        deeds.append(f"raced {so_often(len(career.races))} without winning")
    elif career.seen.mount.meets:
        deeds.append(f"went to {counted(career.seen.mount.meets, 'meet')} without winning")
    if career.foals:
        deeds.append(f"had {counted(len(career.foals), 'foal')}")
    if not deeds:
        return "It never competed." if career.gone else "It has its whole career ahead of it."
    if len(deeds) > 1:
        return f"It {', '.join(deeds[:-1])}, and {deeds[-1]}."
    return f"It {deeds[0]}."


def _wins(career: Career) -> list[str]:
    """What a horse has won, the grandest first, with each race counted once."""
    wins = []
    legs = [leg.week for leg in career.legs if leg.won]
    if legs:
        wins.append("a leg of the Match" if len(legs) == 1 else f"{len(legs)} legs of the Match")
    races = [race for race in career.races_won if race.week not in legs]
    for cup, times in Counter(race.course for race in races if race.cup).items():
        name = cup.replace("The ", "the ", 1)
        wins.append(name if times == 1 else f"{name} {so_often(times)}")
    if others := [race for race in races if not race.cup]:
        wins.append(counted(len(others), "other race" if len(others) < len(races) else "race"))
    if career.meets_won:
        wins.append(counted(len(career.meets_won), "meet"))
    return wins


def meets_of(career: Career) -> str:
    """The sports at which a horse has won, the most often first."""
    wins = Counter(career.meets_won).most_common()
    return ", ".join(f"{sport} ×{times}" if times > 1 else sport for sport, times in wins)


def story_of(career: Career, rules: Rules, width: int) -> list[Text]:
    """The lines of a horse's story from its start, under a heading for each year but the first."""
    foals = [(foal.week, Text(f"had a foal, {foal.name}", GOOD)) for foal in career.foals]
    told = _in_the_stable(career)
    parting = [told.pop()] if career.left and told else []
    told += [*foals, *parting, *_as_a_rival(career, rules)]
    told.sort(key=lambda each: each[0])
    weeks = rules.year.weeks if rules.year else 0
    rows = []
    for year, happenings in groupby(told, lambda each: (each[0] - 1) // weeks if weeks else 0):
        if year:
            rows.append(Text(f"Year {year + 1}", TITLE))
        for week, text in happenings:
            rows += wrapped(dated(week, text), width, DATE)
    return rows


def _in_the_stable(career: Career) -> list[Told]:
    """What is worth telling of its time in the stable, in order."""
    races = {race.week: race for race in career.races}
    first_win = next((line for line in career.story if line.form == "W"), None)
    told: list[Told] = []
    said = set()
    for line in career.story:
        week = max(1, line.turn)
        words = ASIDE.sub("", line.text)
        if line.form not in ("", "W", "L") and week in races:
            told.append((week, _race(races[week], career)))
        elif line is first_win or line.trophy or _is_news(line):
            if words.startswith("learnt"):
                told.append((week, Text(words)))
            elif words not in said:  # Only the first of several wins over a champion is a story.
                told.append((week, Text(words, TONES[line.tone])))
            said.add(words)
    for leg in career.legs:
        what = f"the {ordinal(leg.number)} leg against the {leg.family}"
        text = Text(f"won {what}", TITLE) if leg.won else Text(f"lost {what}", BAD)
        told.append((leg.week, text))
    return sorted(told, key=lambda each: each[0])


def _is_news(line: Line) -> bool:
    """Whether a line is more than an ordinary day's sport, or the evolving that comes to all."""
    return line.news >= WORTH_TELLING and line.form != "W" and line.text != "evolved"


def _as_a_rival(career: Career, rules: Rules) -> Iterator[Told]:
    """All that it has done for anybody else."""
    seen = career.seen
    if not (seen.owner or seen.family):
        return
    if seen.owner and seen.sold:
        yield seen.sold, Text(f"went to {seen.owner.name}")
    elif seen.owner:
        yield max(1, seen.joined), Text(f"came out for {seen.owner.name}")
    else:
        yield max(1, seen.joined), Text(f"came out for the {seen.family}")
    for card in seen.mount.cards:
        if card.by == seen.mount.name and card.week > seen.sold and not card.parent:
            yield card.week, Text(f"learnt {card_name(card.stride, rules)} {card.source}")
    for race in career.races:
        if not career.itself_in(race).ours:
            yield race.week, _race(race, career)
    if career.gone:
        yield career.gone, Text("retired", DIM)


def _race(race: Finish, career: Career) -> Text:
    """A horse's place in a race, and who came second to it or else who won."""
    itself = career.itself_in(race)
    course = race.course.replace("The ", "the ", 1)
    if itself.place == 1:
        text = Text(f"won {course}", TITLE if race.cup else GOLD)
        for other in race.field:
            if other.place == 2:
                text += Text(f", from {other.name}", f"not bold {DIM}")
        return text
    how = f"came {ordinal(itself.place)} in" if itself.place else "did not finish"
    return Text.assemble(f"{how} {course}", (f", won by {race.winner.name}", DIM))
