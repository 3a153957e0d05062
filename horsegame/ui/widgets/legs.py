"""The Match in words: a family's rule, a race's paces, what hangs on a leg and what came of it."""

from attrs import evolve, frozen
from rich.text import Text

from horsegame.engine.model.match import LEGS, Result
from horsegame.engine.model.race import Fixture, Race
from horsegame.engine.model.rules.families import Family
from horsegame.engine.model.rules.strides import Bylaw
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import ordinal
from horsegame.engine.view import View
from horsegame.engine.views.card_race import CardRaceView
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, TITLE, justified, stacked
from horsegame.ui.widgets.decks import pip

ROSETTE = "bold #ffffff on #9c2238"
RULE_INK = "#b0a8f8"


def rule_in_words(rule: Bylaw) -> Text:
    """A family's rule, by its name and in full."""
    return Text.assemble((f"{rule.name}: ", f"bold {RULE_INK}"), (rule.about, RULE_INK))


def paces_of(fixture: Fixture, rules: Rules) -> list[Text]:
    """The pacer's card in each round of a race with cards, with the suit of that ground."""
    view = CardRaceView(Race(fixture, ()), rules)
    return [
        Text.assemble((str(pace), "bold"), pip(suit) if suit else "")
        for pace, suit in zip(view.paces, view.grounds, strict=True)
    ]


def course_with_paces(fixture: Fixture, rules: Rules) -> Text:
    """Each section of a race with cards and its pace, as in "Pace: Hill 7■, Bridge 9★"."""
    names = [
        rules.racing.terrains[section.kind].name.split()[-1] for section in fixture.course.sections
    ]
    rounds = zip(names * fixture.course.laps, paces_of(fixture, rules), strict=True)
    sections = (Text.assemble((name, DIM), " ", pace) for name, pace in rounds)
    return Text.assemble("Pace: ", Text.assemble((", ", DIM)).join(sections))


@frozen
class Stakes:
    """What hangs on one leg."""

    family: Family
    before: Result
    for_the_yard: bool
    """False in free play, which has no mortgage and fills no cabinet."""

    @property
    def number(self) -> int:
        return len(self.before.legs) + 1

    @property
    def title(self) -> str:
        """Two or three words for a plaque."""
        if self.number < LEGS:
            return f"{ordinal(self.number)} leg"
        if self.before.won:
            return "For the sweep"
        if not self.before.lost:
            return "For the Match"
        return "For a foal" if self.for_the_yard else "For pride"

    @property
    def plaque(self) -> Text:
        return Text.assemble((f" {self.title.upper()} ", ROSETTE))

    @property
    def in_words(self) -> str:
        """What a win or a loss would mean."""
        before = self.before
        prize = "the yard" if self.for_the_yard else "the Match"
        if before.won and self.for_the_yard:
            return f"The yard is safe. Win, and {self.family.champion.name} is yours as well."
        if before.won:
            return "The Match is yours. Win, and it is a clean sweep."
        if before.lost and self.for_the_yard:
            return "The yard is lost. Win, and your horse can send a foal to a later run."
        if before.lost:
            return "The Match is lost. This one is for pride."
        if before.had_a_decider:
            return f"One leg each. Whoever wins this has {prize}."
        if True in before.legs:
            return f"You are a leg up. Win, and {prize} is yours."
        if False in before.legs:
            return f"You are a leg down. Lose, and {prize} is theirs."
        return f"The first leg of three. Win two, and {prize} is yours."

    def outcome(self, won: bool) -> Text:
        """Who has taken the leg. The scene that follows has the score."""
        if won:
            return Text(f"The {ordinal(self.number)} leg is yours!", f"bold {GOOD}")
        return Text(f"The {self.family.name} take the {ordinal(self.number)} leg.", f"bold {BAD}")

    def after(self, won: bool) -> Result:
        """The Match once the leg is won or lost."""
        return evolve(self.before, legs=(*self.before.legs, won))

    def standing(self, won: bool) -> str:
        """How the Match stands after the leg."""
        before = self.before
        after = self.after(won)
        they = f"The {self.family.name}"
        score = f"{after.legs.count(True)}-{after.legs.count(False)}"
        if after.swept and self.for_the_yard:
            return f"A clean sweep! {self.family.champion.name} can send you a foal in a later run."
        if after.swept:
            return "A clean sweep!"
        if before.won:
            return f"No sweep, but the Match is yours, {score}."
        if after.won:
            return f"The Match is yours, {score}!"
        if before.lost and won and self.for_the_yard:
            return f"The Match is lost, {score}, but your horse can send a foal to a later run."
        if after.lost:
            return f"{they} have the Match. You lost it {score}."
        if after.had_a_decider:
            return "One leg each. The last decides the Match."
        if won:
            return f"You lead the Match {score}. One more leg wins it."
        return f"{they} lead the Match. You need both legs that are left."


def stakes_in(view: View) -> Stakes | None:
    """What hangs on this week's leg, if there is one and it is not yet settled."""
    match = view.match
    if not (match and match.this_week and match.this_week.won is None):
        return None
    return Stakes(match.holders, match.result, view.championship.mortgaged)


def leg_heading(stakes: Stakes, title: str, corner: Text, width: int) -> Text:
    """Two lines to go over a contest or a fight: which leg it is, and what hangs on it."""
    left = Text.assemble(stakes.plaque, " ", (title, TITLE))
    return stacked(justified(left, corner, width), Text(stakes.in_words, GOLD))


def dynasty_terms(view: View) -> list[Text]:
    """Return a line each for any advantage that the family has, and any horse that is at stake."""
    match = view.match
    assert match
    lines = []
    if match.handicap:
        reign = "last year's Match" if match.reign == 1 else f"{match.reign} Matches running"
        terms = f"they race at +{match.advantage} in this one, and you are at -{match.handicap}"
        lines.append(Text(f"You won {reign}: {terms} in sports.", GOLD))
    elif match.advantage:
        lines.append(Text(f"They have +{match.advantage} on every total in the Match.", GOLD))
    if match.at_stake and not match.result.won:
        name = view.nicknames[match.at_stake]
        lines.append(Text(f"Lose, and they take your best horse. Today that is {name}.", BAD))
    return lines
