"""The commentator's lines, and how a race chooses among them."""

import tomllib
from collections import Counter
from random import Random

import pytest
from attrs import evolve
from rich.cells import cell_len

from horsegame.content.assets import asset
from horsegame.content.courses import load_course
from horsegame.engine.model.race import Order
from horsegame.engine.race.riding import at_the_start, ridden
from horsegame.quick_play import QuickRace
from horsegame.ui.screens.race.cards.playback import CardPlayback
from horsegame.ui.screens.race.cast import NAME_ROOM, cast_of
from horsegame.ui.screens.race.phrasebook import TURNS, Phrasebook, lines_by_topic, remark
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.recollections import ABSENT_NAME_ROOM, OCCASIONS
from tests.engine.race.cards.test_any_race import a_random_race, dice_of
from tests.support.hands import CARDS, a_card_race, ride
from tests.support.newcomer import game_words_in
from tests.support.races import to_the_line
from tests.support.rulesets import STANDARD
from tests.support.strides import RULES

TOPICS = lines_by_topic()
LINES = [(topic, line) for topic, lines in TOPICS.items() for line in lines]


def longest(things):
    return max((thing.name for thing in things), key=len)


def longest_facts(topic):
    nickname, absent = "N" * NAME_ROOM, "P" * ABSENT_NAME_ROOM
    facts = {
        "a": nickname, "b": nickname, "founder": nickname, "parent": absent, "by": absent,
        "place": longest(CARDS.racing.terrains.values()),
        "thing": longest(CARDS.racing.ambushes.values()),
        "move": longest(CARDS.strides.moves.values()),
        "source": f"at {longest(CARDS.sports.values())}",
        "family": longest(CARDS.families.values()),
        "owner": longest(CARDS.regulars.owners),
        "when": "in week 120", "week": 120, "count": 12, "score": "12-10",
    }  # fmt: skip
    if topic.startswith("at-"):
        facts["place"] = CARDS.racing.terrains[topic.removeprefix("at-")].name
    if topic.startswith(("move-", "swat-")):
        facts["thing"] = longest(CARDS.racing.moves.values())
    if topic == "lines-own":
        facts["move"] = f"{nickname}'s {facts['move']}"
    return facts


def test_there_are_over_five_hundred_lines_and_no_two_are_alike():
    assert len({line for _, line in LINES}) == len(LINES) >= 513
    files = asset("commentary").glob("*.toml")
    assert sum(len(tomllib.loads(each.read_text("utf-8"))) for each in files) == len(TOPICS)


def test_every_line_is_whole_on_a_small_screen_with_the_longest_names():
    too_long = [
        line for topic, line in LINES if cell_len(line.format_map(longest_facts(topic))) > 78
    ]
    assert too_long == []


def test_no_line_has_a_game_word_that_a_first_run_may_not_know():
    """A kick is called one in its lane, and last year's Match comes long after the first week."""
    allowed = {"the-kick": {"kick"}, "last-match-won": {"Match"}, "last-match-lost": {"Match"}}
    blanks = dict.fromkeys(longest_facts(""), "x")
    jargon = [
        line
        for topic, line in LINES
        if game_words_in(line.format_map(blanks)) - allowed.get(topic, set())
    ]
    assert jargon == []


def test_every_move_section_family_and_occasion_has_its_lines():
    def named(prefix):
        return {topic.removeprefix(prefix) for topic in TOPICS if topic.startswith(prefix)}

    assert named("plays-") == set(CARDS.strides.moves)
    assert named("at-") == set(CARDS.racing.terrains)
    families = {family.name.lower().replace(" ", "-") for family in CARDS.families.values()}
    assert named("off-with-") == families
    assert set(OCCASIONS) <= set(TOPICS)


def races_with_cards():
    for seed in range(60):
        race = at_the_start(a_random_race(Random(seed)), RULES, dice_of(seed))
        while not race.finished:
            race = ridden(race, {}, RULES, dice_of(seed))
        yield CardPlayback(race, RULES, evolve(cast_of(race, RULES), seed=str(seed)))


def races_with_dice():
    for seed in range(40):
        course = load_course("lake-sentimental", STANDARD) if seed % 4 < 2 else None
        race = to_the_line(QuickRace(course, STANDARD, str(seed)).race, STANDARD, seed)
        yield Playback(race, STANDARD, cast_of(race, STANDARD))


@pytest.mark.parametrize("races", [races_with_cards, races_with_dice])
def test_no_line_comes_twice_in_a_race_even_with_other_names_in_it(races):
    for playback in races():
        written = playback._commentator._phrasebook.said
        assert len(set(written)) == len(written) == len(playback.said)
        assert all(cue.text for cue in playback.cues if cue.kind in ("order", "winner"))
        assert playback.cast.name(playback.race.latest.order[0]) in playback.said[-1]
        assert not any(cue.recalls for cue in playback.cues)


def test_a_race_with_cards_says_the_same_however_far_it_has_got():
    for playback in races_with_cards():
        half = CardPlayback(playback.race.cut_to(3), RULES, playback.cast)
        assert half.cues == [cue for cue in playback.cues if cue.round <= 3]


def test_a_years_races_share_out_a_topics_lines_and_another_seed_shares_them_otherwise():
    def starts(seed):
        return [Phrasebook(seed, before).any_line(remark("off")) for before in range(TURNS)]

    assert max(Counter(starts("clover")).values()) == 1
    assert starts("clover") == starts("clover") != starts("thistle")


def test_a_topic_that_is_used_up_falls_silent_and_a_line_that_would_be_cut_is_passed_over():
    book = Phrasebook("clover", 0)
    said = [book.any_line(remark("wins", a="Cake")) for _ in range(len(TOPICS["wins"]) + 1)]
    assert all(said[:-1]) and said[-1] == ""
    assert Phrasebook("clover", 0).any_line(remark("wins", a="W" * 72)) == "W" * 72 + " wins!"


def lines_of(*topics, **facts):
    texts = [line.format_map(facts) for topic in topics for line in TOPICS[topic]]
    return {text[0].upper() + text[1:] for text in texts}


def test_a_round_is_called_as_it_went():
    """A 1 against a pace of 7 loses a zone, and leaves the pacer alone in front."""
    race = ride(a_card_race([7, 1, 7] + [7] * 9, [7] * 4), Order(card=1), Order(card=2))
    facts = {"a": "Metronome", "b": "Racer", "place": "the Straight"}
    ours = facts | {"a": "Racer", "b": "Metronome"}
    true = lines_of("clear-lead", "pacer-leads", **facts) | lines_of("fades", "second", **ours)
    for before in range(TURNS):
        cast = evolve(cast_of(race, CARDS), races_before=before)
        assert CardPlayback(race, CARDS, cast).said[-1] in true


def test_a_long_line_stays_longer_than_a_short_one_and_a_memory_longest():
    race = ride(a_card_race([7] * 12, [7] * 4), Order(card=1))

    def is_gone_after(seconds, **cue):
        playback = CardPlayback(race, CARDS, cast_of(race, CARDS), from_start=True)
        playback.cues[0] = evolve(playback.cues[0], **cue)
        return playback.advance(seconds)

    assert is_gone_after(1, text="Off!")
    assert not is_gone_after(1.5, text="x" * 70)
    assert is_gone_after(2, text="x" * 70)
    assert not is_gone_after(2, text="x" * 70, recalls=True)
