"""The manual's numbers against the rules. A failure gives the words as they should now read."""

import re
from pathlib import Path

from horsegame.content.rulesets import load_rules
from horsegame.engine.model.match import LEGS
from horsegame.engine.model.race import BACK, FRONT
from horsegame.engine.model.rules.strides import DECK_SIZE, HAND_SIZE, HIGHEST_NUMBER, MOST_COPIES
from horsegame.engine.race.cards.reckoning import BREATHER
from horsegame.engine.race.track import AVERAGE_CONSTITUTION

DOCS = Path(__file__).parent.parent / "docs"
RULES = load_rules("championship")
IN_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
FRACTIONS = {2: "half", 3: "a third", 4: "a quarter", 5: "a fifth", 10: "a tenth"}


def text_of(name):
    """A page on one line, so that a sentence is found wherever it wraps."""
    return " ".join((DOCS / name).read_text("utf-8").split())


def assert_says(name, phrases):
    page = text_of(name)
    stale = [phrase for phrase in phrases if phrase not in page]
    assert not stale, f"{name} should say:\n" + "\n".join(stale)


def row(*cells):
    return f"| {' | '.join(map(str, cells))} |"


def about_the_week(rules):
    start = rules.start
    purses = [n * start.purse_unit for n in range(start.purse.least, start.purse.most + 1)]
    spring, summer, autumn, winter = rules.mortgage.interest
    return [
        f"a year of {start.turns} weeks",
        f"{start.stalls} stalls, and {' or '.join(f'{purse}c' for purse in purses)}.",
        f"{IN_WORDS[len(rules.year.seasons)]} seasons of {rules.year.weeks_a_season} weeks",
        f"A stall costs {rules.stalls.upkeep}c a week",
        f"feed costs {rules.stalls.feed} coins",
        f"{spring}c a week in spring, {summer}c in summer, {autumn}c in autumn and {winter}c in",
        f"in debt for {rules.debt.forecloses_after} weeks running",
        f"no horse and less than {rules.market.unseen_price}c",
        f"You miss {rules.contracts.strikes} [contracts]",
    ]


def about_horses_and_meets(rules):
    plain, better, *_ = rules.racing.sprints
    grades = [
        row(key, it.meets, it.modifier, f"the roll × {it.prize}c", it.renown, it.teaches)
        for key, it in rules.card.grades.items()
    ]
    return [
        f"a deck of {IN_WORDS[DECK_SIZE]} cards",
        f"up to {rules.character.most} quirks",
        f"a d{plain.die} at {plain.dexterity}, and {IN_WORDS[better.die - plain.die]} sides more "
        f"for every {better.dexterity - plain.dexterity} over. Under {plain.dexterity} it cannot",
        f"a number from 1 to {HIGHEST_NUMBER},",
        f"no more than {MOST_COPIES} copies",
        f"rest restores {rules.spirit.rest} spirit",
        f"A loss costs spirit: {FRACTIONS[rules.spirit.loss_divisor]} of the gap",
        f"Each year {rules.learning.fashion} sports",
        *grades,
    ]


def about_races(rules):
    racing = rules.racing
    strides = rules.strides
    grades = [
        row(key, f"{it.fee}c", ", ".join(f"{prize}c" for prize in it.purse), it.renown)
        for key, it in rules.meetings.grades.items()
    ]
    return [
        *grades,
        f"with up to {racing.most_entrants} horses",
        f"wins no money loses {rules.meetings.spirit_loss} spirit",
        f"The track has {IN_WORDS[FRONT - BACK + 1]} *zones*",
        f"You hold {IN_WORDS[HAND_SIZE]} cards",
        f"beats the kicker's total by {racing.margin} gains",
        f"Beat the pace by {racing.margin} and you gain a zone. Fall {racing.margin} short",
        f"plus {strides.own_ground} if the card's suit matches",
        f"plus {strides.slipstream} for a *slipstream*",
        f"then adds {racing.terrains['straight'].sprint_tires} tiredness",
        f"with {racing.most_exhaustion} tiredness cannot sprint",
        f"It costs {strides.dig_cost} spirit, and you may do it {strides.digs} times",
        f"a forest, the roll must be {-racing.terrains['forest'].shortcut} lower",
        f"takes {strides.tailing_off} tiredness instead",
        f"less tiredness, less {strides.care}.",
    ]


def about_sections(rules):
    terrains = rules.racing.terrains
    return [
        "A card that fails the test adds 1 tiredness.",
        f"all but the first {IN_WORDS[terrains['bridge'].width]} lose a zone",
        f"A card that fails has -{rules.strides.stumble}.",
        f"sheds {BREATHER} tiredness",
        f"+1 for every 2 that Stamina less tiredness is over {AVERAGE_CONSTITUTION}, "
        "and -1 for every 2 under.",
        f"counts {IN_WORDS[terrains['ford'].drag]} times over",
        f"-{terrains['moor'].wind} for each zone ahead of the pacer, "
        f"and +{terrains['moor'].wind} for each zone behind",
        f"A sprint rolls {IN_WORDS[terrains['downhill'].sprint_dice]} dice",
    ]


def about_decks(rules):
    drills = rules.learning.drills
    shop = rules.learning.shop
    return [
        f"a plain card by {drills.gain}, up to {drills.highest},",
        f"down to {HIGHEST_NUMBER + 1 - drills.highest}.",
        f"otherwise costs {drills.fee}c",
        f"It sells {shop.cards} new cards",
        f"costs {shop.card_price}c, and each costs {shop.card_step}c more",
        f"dealt {IN_WORDS[DECK_SIZE // 2]} cards from each parent",
        f"Breeding costs {rules.breeding.fee}c",
        f"their week and {rules.yard.parents_rest} week of rest",
        f"can work after {rules.breeding.debut} weeks",
        f"a further {rules.stud.fee}c and {FRACTIONS[rules.stud.price_divisor]} of its price",
        f"It knows {rules.learning.stud_moves} moves",
    ]


def about_the_yard(rules):
    yard = rules.yard
    return [
        f"pays {FRACTIONS[rules.market.sale_divisor]} of its worth",
        f"{rules.market.worth_of_fame}c for each point of renown",
        f"The third stall costs {rules.stalls.price + yard.stall_step}c",
        f"after it costs {yard.stall_step}c more",
        f"room for {yard.most_stalls} stalls",
        f"offers {yard.plans} building plans, and the yard has room for {yard.plots} buildings",
        f"one of {rules.contracts.offers} patrons",
        f"or else in week {rules.contracts.first_by}.",
        f"You pick one in week {rules.strap.first_pick},",
        f"one each season for {rules.learning.shop.brass_price}c",
        f"holds {rules.strap.size} brasses",
        f"up to {rules.hands.most} hands, at {rules.hands.fee}c each",
        f"another is ready {rules.expeditions.every} weeks later",
        f"{rules.lairs.cards} rare cards, and {rules.lairs.mount_chance}% of the time",
    ]


def about_the_match(rules):
    contest = rules.match.contest
    families = []
    for key, family in rules.families.items():
        target = contest.target + family.marks if "contest" in family.legs else "none"
        rule = f"{family.rule.name}: {family.rule.about}"
        sport = rules.sports[family.sport].name
        families.append(row(f"`{key}`", family.name, rule, sport, ", ".join(family.legs), target))
    return [
        *families,
        f"one of {IN_WORDS[len(rules.families)]} families",
        f"the family sends a scout to {IN_WORDS[rules.match.entries]} county or grand meet",
        f"which is {IN_WORDS[LEGS]} legs",
        f"pays {rules.match.purse}c if you win",
        f"a dice game of {contest.rounds} rounds",
        f"lowers the need by {contest.harder} for",
        f"for every {contest.cards_a_mark} cards of that sport",
    ]


def championship_phrases():
    parts = (
        about_the_week,
        about_horses_and_meets,
        about_races,
        about_sections,
        about_decks,
        about_the_yard,
        about_the_match,
    )
    return [phrase for part in parts for phrase in part(RULES)]


def test_the_championships_page_has_the_numbers_of_the_rules():
    assert_says("championship.md", championship_phrases())


def test_the_championships_page_has_no_figure_that_is_not_checked():
    page = re.sub(r"^\d\. ", "", (DOCS / "championship.md").read_text("utf-8"), flags=re.M)
    page = " ".join(page.split())
    for phrase in (*championship_phrases(), "d20", "a d6 has", "`f3`"):
        page = page.replace(phrase, "")
    assert re.findall(r".{0,30}\d.{0,30}", page) == []


def test_drills_are_free_for_the_default_background():
    assert_says("championship.md", ["It is free for the default background", "`smallholder` and"])
    key, background = next(iter(RULES.backgrounds.items()))
    assert key == "smallholder"
    assert [(perk.effect, perk.by) for perk in background.perks] == [("tuition", -100)]


def test_a_dynasty_is_described_with_the_numbers_of_the_rules():
    dynasty = RULES.dynasty
    regulars = RULES.regulars.each_grade * len(("village", "county"))
    phrases = [
        f"Horses retire at {IN_WORDS[RULES.ageing.retires]}.",
        f"runners get +{dynasty.handicap} in the next, and your horses get -{dynasty.handicap}",
        f"This stops at {dynasty.most_handicap},",
        f"it has {IN_WORDS[dynasty.more_cards]} more card",
        f"passed down {IN_WORDS[RULES.lines.generations]} generations",
        f"passes on its {IN_WORDS[RULES.lines.sure]} oldest",
        f"The same {IN_WORDS[regulars]} rivals",
    ]
    assert_says("between-runs.md", phrases)


def test_the_first_run_guide_has_the_margin_of_the_rules():
    margin = IN_WORDS[RULES.racing.margin]
    assert_says("first-run.md", [f"Beat the pace by {margin} and", f"Fall {margin} short"])
