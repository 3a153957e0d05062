"""What docs/scripting.md promises. A wrong type or an unknown id is refused, and harms nothing."""

from contextlib import suppress
from pathlib import Path
from types import MappingProxyType

import pytest
from attrs import NOTHING, evolve, fields

import horsegame
from horsegame import (
    Assign,
    Breed,
    Build,
    Buy,
    BuyBrass,
    BuyCard,
    Campaign,
    ClaimPrize,
    Decide,
    EndWeek,
    FightOn,
    Hire,
    Job,
    Order,
    PickHorse,
    Refusal,
    Ride,
    Stand,
)
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import next_command
from horsegame.content.rulesets import load_rules
from horsegame.engine import game
from horsegame.engine.game import well_typed
from horsegame.engine.model.commands import Command, CommandContext
from horsegame.engine.view import View
from horsegame.saves_folder import SavesFolder
from horsegame.store.codec import decode, encode
from tests.support.rulesets import STANDARD
from tests.support.runs import played

ODD = [None, 7, -1, 10**40, 1.5, True, "", "nobody", "a\0.b", "\ud800", b"x", object(), EndWeek]
ODD += [[], [3], ("x",), {1: 2}, {"x": "y"}]
PUBLIC = [getattr(horsegame, name) for name in horsegame.__all__]
COMMANDS = [kind for kind in PUBLIC if issubclass(kind, Command)]


def spoilt(record):
    """With each field in turn made odd, and each field of the records inside it."""
    for field in fields(type(record)):
        value, odd = getattr(record, field.name), list(ODD)
        for key, inner in list(value.items())[:1] if isinstance(value, dict) else ():
            odd += [{key: each} for each in (*ODD, *spoilt(inner))]
            odd += [{each: inner} for each in (None, 1.5, True, "1")]
        yield from (evolve(record, **{field.name: each}) for each in odd)


def test_no_command_fails_in_any_other_way():
    examples, phases = {}, {}
    for seed in range(4):
        for _, state in played(seed, BOTS["random"]):
            if not state.ending:
                command = next_command(BOTS["random"], View(state, STANDARD), str(seed))
                examples[type(command)] = command, state
            phases[state.phase] = state
    for kind in (kind for kind in COMMANDS if kind not in examples):
        needed = ["nobody" for field in fields(kind) if field.default is NOTHING]
        examples[kind] = kind(*needed), phases.get(kind.phase, phases["stable"])
    for command, state in examples.values():
        for odd in spoilt(command):
            try:
                typed = game.checked(state, odd, STANDARD)
            except (TypeError, Refusal):
                continue
            events = game.decide(CommandContext(state, STANDARD), typed)
            assert decode(encode(events)) == events


def test_no_member_fails_in_any_other_way(campaign, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    view = campaign.view
    calls = [campaign.do, campaign.branch, campaign.switch, view.why_not, view.openings]
    calls += [lambda odd: campaign.branch(f"at {odd!a}"[:40], at=odd), Campaign.open]
    calls += [
        lambda odd, key=key: Campaign.open("Farm", **{key: odd}) for key in ("branch", "saves")
    ]
    for key in ("name", "seed", "rules", "timed", "ironman", "background", "difficulty", "saves"):
        calls += [
            lambda odd, key=key: Campaign.create(**{"name": "new", "rules": "classic", key: odd})
        ]
    for call in [*calls, campaign.save_as]:
        for odd in ODD:
            try:
                if isinstance(made := call(odd), Campaign):
                    made.close()
            except Refusal as refusal:
                assert refusal.code not in ("damaged", "newer")
            except TypeError:
                continue
            with suppress(Refusal):
                SavesFolder().delete("new")
    assert SavesFolder().verify("Farm").ok


def test_a_commands_own_refusal_comes_before_a_type_error(campaign):
    for command, code in (
        (Build("2"), "bad-count"),
        (Build(10**16), "too-dear"),
        (Assign({5: Job("race", "village")}), "no-such-horse"),
        (Ride("fast"), "wrong-phase"),
    ):
        with pytest.raises(Refusal) as refused:
            campaign.do(command)
        assert refused.value.code == code
    with pytest.raises(TypeError, match=r"Assign\.jobs: expected Job, not str"):
        campaign.do(Assign({campaign.view.horses[0].id: "race"}))


def test_what_is_near_enough_is_made_the_annotated_type():
    assert well_typed(Stand(["ned"], {"sal"})) == Stand(("ned",), ("sal",))
    assert well_typed(Assign(MappingProxyType({}), None, None)) == Assign()
    assert well_typed(Ride({1: Order("hold", None, None)})) == Ride({1: Order()})
    assert well_typed(ClaimPrize("h", 1)).sell is True
    assert well_typed(Buy(None)) == Buy()
    with pytest.raises(TypeError, match="True or False"):
        well_typed(ClaimPrize("h", "no"))


def test_ironman_may_be_given_as_1():
    Campaign.create("Iron", rules="classic", ironman=1).close()
    with Campaign.open("Iron") as campaign:
        assert campaign.ironman is True


def test_a_closed_campaign_commits_nothing(campaign, saves):
    campaign.close()
    before = (saves / "Farm.sqlite").read_bytes()
    for call, *given in (
        (campaign.do, EndWeek()),
        (campaign.undo,),
        (campaign.branch, "b"),
        (campaign.switch, "main"),
        (campaign.save_as, "b"),
    ):
        with pytest.raises(Refusal, match="closed"):
            call(*given)
    assert [path.read_bytes() for path in saves.iterdir()] == [before]


RELEASED = Path(__file__).with_name("fixtures") / "manual-f88cf70"
FAMILIES = load_rules("championship").families


@pytest.mark.parametrize("name", ["script", "bot"])
@pytest.mark.parametrize("rules", ["", ', rules="championship"'])
def test_the_released_manuals_programs_still_run(name, rules, capsys):
    code = (RELEASED / f"{name}.txt").read_text("utf-8")
    assert 'seed="clover"' in code
    exec(code.replace('seed="clover"', f'seed="clover"{rules}'), {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("kind", ["contest", "fight"])
def test_the_released_bot_sees_each_kind_of_leg_through(kind, rich_rules):
    code = (RELEASED / "bot.txt").read_text("utf-8")
    terms = f"seed=1, rules={str(rich_rules)!r}, family={family_with(kind)!r}"
    names = {}
    exec(code.replace('seed="clover"', terms), names)
    assert None not in [leg.won for leg in names["view"].match.legs]


def family_with(kind):
    return next(key for key, family in FAMILIES.items() if kind in family.legs)


@pytest.fixture
def rich_rules(tmp_path):
    """A Championship that neither the bank nor the patrons will end early."""
    path = tmp_path / "rich.toml"
    path.write_text(
        'extends = "championship"\nstart.purse = "d2+90"\ncontracts.strikes = 4\nfate.chance = 0'
    )
    return path


@pytest.fixture
def begin(rich_rules):
    opened = []

    def begun(family=""):
        opened.append(Campaign.create("Year", seed=1, rules=rich_rules, family=family))
        opened[-1].do(PickHorse(opened[-1].view.choices[0].id))
        return opened[-1]

    yield begun
    for campaign in opened:
        campaign.close()


def play_until(campaign, reached, jobs=lambda view: {}):
    """Take the head lad's advice, and give those jobs, until the view is the one wanted."""
    while not reached(view := campaign.view):
        if view.phase == "deciding":
            campaign.do(Decide(view.question.advised))
        elif view.phase == "racing":
            campaign.do(Ride(view.race.advice()))
        else:
            campaign.do(Assign(jobs(view)))
    return view


def in_week(week):
    return lambda view: view.turn == week and view.phase == "stable"


def asked(kind):
    return lambda view: view.question and view.question.id == kind


def faces(cards):
    return [(card.number, card.suit, card.move, card.text) for card in cards]


def test_other_rules_have_no_family(campaign):
    view = campaign.view
    assert (view.match, view.shop, view.fashion, view.brasses) == (None, None, (), {})
    assert {opening.route for opening in view.openings(view.horses[0].id)} == {None}


@pytest.mark.parametrize("key", FAMILIES)
def test_the_family_and_its_legs_are_shown_from_the_start(key, begin):
    view, family = begin(key).view, FAMILIES[key]
    match = view.match
    assert (match.family, match.sport) == (key, family.sport)
    assert (match.rule.name, match.rule.about) == (family.rule.name, family.rule.about)
    assert family.sport in view.fashion
    moves = [card.move for card in match.champion.deck if card.move]
    assert sorted(moves) == sorted(family.champion.deck.moves)
    assert [leg.kind for leg in match.legs] == [*family.legs, "race"]
    assert [leg.week for leg in match.legs] == [22, 23, 24]
    assert [(leg.won, leg.horse) for leg in match.legs] == [(None, "")] * 3
    jobs = {"race": Job("race", "home"), "contest": Job("contest", family.sport), "fight": None}
    assert [leg.job for leg in match.legs] == [*map(jobs.get, family.legs), Job("race", "final")]
    assert [leg.route is not None for leg in match.legs] == [x.kind == "race" for x in match.legs]
    assert match.contest is None
    assert 0 <= match.quick_chances(3)[view.horses[0].id] <= 1


def test_an_unknown_family_is_refused_with_the_list():
    with pytest.raises(Refusal, match=", ".join(FAMILIES)):
        Campaign.create("Year", rules="championship", family="smith")


def test_next_weeks_meets_are_those_that_open(begin):
    campaign = begin()
    posted = campaign.view.next_meets
    view = play_until(campaign, in_week(2))
    meets = [each for each in view.openings(view.horses[0].id) if each.job.kind == "compete"]
    assert [(m.sport, m.attribute, m.grade, faces(m.cards), m.contested) for m in posted] == [
        (m.job.what, m.attribute, m.grade, faces(m.cards), m.contested) for m in meets
    ]
    assert any(meet.contested and meet.cards for meet in meets)
    assert all(meet.sport in view.fashion for meet in posted if meet.cards)


def test_a_winner_learns_the_card_chosen_in_place_of_the_one_named(begin):
    def for_a_card(view):
        horse = view.horses[0]
        meets = [each for each in view.openings(horse.id) if each.cards and not each.closed]
        if not meets:
            return {}
        return {horse.id: max(meets, key=lambda meet: meet.prospect.win).job}

    campaign = begin()
    question = play_until(campaign, asked("card"), for_a_card).question
    assert question.options[-1].card is None
    campaign.do(Decide(1, horse=question.mount.id, forget=12))
    assert faces(campaign.view.horses[0].deck[11:]) == faces([question.options[1].card])


def test_a_contracts_option_says_what_would_be_signed(begin):
    campaign = begin()
    offer = play_until(campaign, asked("contract")).question.options[1].contract
    campaign.do(Decide(1))
    signed = campaign.view.contract
    assert (signed.demand, signed.target, signed.due) == (offer.demand, offer.target, offer.due)
    assert signed.reward == offer.reward


def test_the_shop_sells_what_it_shows(begin):
    campaign = begin()
    before = campaign.view
    shop = before.shop
    campaign.do(BuyCard(shop.cards[0].move, before.horses[0].id, 7))
    campaign.do(BuyBrass())
    view = campaign.view
    assert faces(view.horses[0].deck[6:7]) == faces(shop.cards[:1])
    held = [(brass.name, brass.about) for brass in view.brasses.values()]
    assert held == [(shop.brass.name, shop.brass.about)]
    assert view.shop.brass is None
    assert view.balance <= before.balance - shop.card_price - shop.brass_price


def test_a_drill_is_asked_for_by_the_cards_id(begin):
    campaign = begin()
    horse = campaign.view.horses[0]
    low = min((card for card in horse.deck if not card.move), key=lambda card: card.number)
    suit = "gumption" if low.suit == "moxie" else "moxie"
    for week, what in enumerate(("raise", suit), 2):
        job = Job("train", f"{what}-{low.id}")
        assert job in [opening.job for opening in campaign.view.openings(horse.id)]
        campaign.do(Assign({horse.id: job}))
        play_until(campaign, in_week(week))
    drilled = campaign.view.horses[0].deck[low.id - 1]
    assert drilled.number > low.number
    assert drilled.suit == suit


def test_a_foal_has_the_cards_that_were_named(begin):
    campaign = begin()
    dam, stud = campaign.view.horses[0], campaign.view.stud.mount
    campaign.do(Breed(dam.id, stud.id, "moxie", first_card=1, second_card=2))
    foal = campaign.view.horses[-1]
    assert set(faces([dam.deck[0], stud.deck[1]])) <= set(faces(foal.deck))


def test_a_race_is_run_over_its_route_and_a_card_does_what_its_outlook_says(begin):
    campaign = begin(next(key for key, family in FAMILIES.items() if family.rule.ground))
    view = play_until(campaign, in_week(24))
    horse, leg = view.horses[0], view.match.legs[2]
    assert [each.route for each in view.openings(horse.id) if each.job == leg.job] == [leg.route]
    assert set(leg.route.grounds) == {FAMILIES[view.match.family].rule.ground}
    assert horse.exhaustion == 0
    campaign.do(Assign({horse.id: leg.job}))

    race = campaign.view.race
    assert race.route == leg.route
    assert len(leg.route.sections) == len(leg.route.paces) == len(leg.route.grounds)
    assert set(race.zones.values()) == {0}
    assert sorted(card.id for card in (*race.hands[1], *race.unseen(1))) == list(range(1, 13))
    assert all(each.least < each.most for each in race.outlooks(1, "sprint") if not each.card.move)
    outlook = race.outlooks(1, "hold")[0]
    over = outlook.least - leg.route.paces[0]
    margin = campaign.view.rules.racing.margin
    mark, zone = ("gain", 1) if over >= margin else ("lose", -1) if over <= -margin else ("hold", 0)
    assert outlook.marks == {mark: 1}

    campaign.do(Ride({1: Order(card=outlook.card.id)}))
    race = campaign.view.race
    assert race.zones[1] == zone
    assert list(race.zones.values()) == sorted(race.zones.values(), reverse=True)
    assert race.route.sections == leg.route.sections[1:]
    view = play_until(campaign, lambda view: view.over)
    assert view.match.legs[2].horse == horse.id


def test_a_contest_is_played_by_questions(begin):
    campaign = begin(family_with("contest"))
    number = FAMILIES[family_with("contest")].legs.index("contest")
    view = play_until(campaign, in_week(campaign.view.match.legs[number].week))
    horse = view.horses[0].id
    foreseen = view.match.contest_for(horse)
    campaign.do(Assign({horse: view.match.legs[number].job}))
    assert campaign.view.question.id == "contest"
    assert campaign.view.match.contest == foreseen
    assert (foreseen.banked, foreseen.marks) == (0, 0)
    assert min(foreseen.need, foreseen.target, foreseen.rounds_left, foreseen.saves + 1) > 0
    view = play_until(campaign, lambda view: view.match.legs[number].won is not None)
    contest = view.match.contest
    assert view.match.legs[number].won == (contest.banked + contest.marks >= contest.target)


def test_a_fight_is_met_as_its_week_is_run(begin):
    campaign = begin(family_with("fight"))
    number = FAMILIES[family_with("fight")].legs.index("fight")
    view = play_until(campaign, in_week(campaign.view.match.legs[number].week))
    campaign.do(Hire(view.applicants[0].id))
    campaign.do(EndWeek())
    assert campaign.view.phase == "facing"
    campaign.do(Stand())
    while campaign.view.phase == "fighting":
        campaign.do(FightOn())
    assert campaign.view.match.legs[number].won is not None
