"""Year after year: retiring, the price of a lost Match, the families' foals and the handicap."""

from attrs import evolve

from horsegame import EndWeek, Job, Sell
from horsegame.engine.model.match import Result
from horsegame.engine.model.rules.families import DynastyTerms
from horsegame.engine.model.state import Meet
from tests.support.year import a_learner, a_year, changed

RULES = changed(
    dynasty=DynastyTerms(handicap=2, most_handicap=5, more_cards=2),
    ageing={"year": 24, "declines": 3, "retires": 3, "at_new_year": True},
)
STAR = a_learner("star", "lemon, lemon, bolt, bolt, waltz, waltz", rest="2 moxie", name="Star")
HACK = a_learner("hack", rest="3 moxie", name="Hack")
SPARE = a_learner("spare", rest="2 moxie", name="Spare")


def at_the_lake(*horses, won=(True, True), rules=RULES, **terms):
    return a_year(*horses, week=24, won=won, rules=rules, meets=[], **{"timed": False} | terms)


def a_year_on(*horses, **terms):
    """The first week of the second year, with the Lake given away."""
    return at_the_lake(*horses, **terms).when(EndWeek())


def moves_of(horse):
    return sorted(card.move for card in horse.deck if card.move)


def test_every_horse_is_a_year_older_at_new_year_and_those_of_three_retire():
    horses = evolve(STAR, age=2, birthday=9), evolve(HACK, age=1, birthday=9), SPARE
    ages = {key: horse.age for key, horse in a_year_on(*horses).state.horses.items()}
    assert ages == {"hack": 2, "spare": 1}
    on_its_own_birthday = a_year(*horses, week=8, rules=RULES, timed=False).when(EndWeek())
    assert on_its_own_birthday.state.horses["star"].age == 2


def test_a_horse_knows_its_last_week():
    stable = a_year(evolve(STAR, age=2), evolve(HACK, age=1), SPARE, rules=RULES, timed=False)
    assert [stable.view.breeding.last_week_of(key) for key in stable.state.horses] == [24, 48, 72]


def test_the_head_lad_asks_in_autumn_for_a_foal_of_one_that_will_retire():
    def errands(horse, **terms):
        stable = a_year(horse, HACK, week=15, rules=RULES, **terms)
        return [each.detail for each in stable.view.notices if each.page == "pen" and each.errand]

    old = evolve(STAR, age=2)
    assert errands(old, timed=False) == ["Star retires this year. Only a foal can keep its cards."]
    assert not errands(evolve(old, foaled=3), timed=False)
    assert not errands(old, timed=True)


def test_a_lost_match_costs_the_best_horse_and_the_stable_goes_on():
    assert at_the_lake(HACK, STAR, won=(False, True)).view.match.at_stake == "star"
    stable = a_year_on(HACK, STAR, won=(False, True))
    assert (list(stable.state.horses), stable.state.turn, stable.view.over) == (["hack"], 25, False)


def test_a_won_match_costs_nothing():
    assert list(a_year_on(HACK, STAR).state.horses) == ["hack", "star"]


def test_the_family_passes_over_one_that_is_retiring_and_never_takes_the_last():
    old = evolve(STAR, age=2)
    assert list(a_year_on(old, HACK, SPARE, won=(False, False)).state.horses) == ["spare"]
    assert list(a_year_on(old, HACK, won=(False, False)).state.horses) == ["hack"]


def test_no_horse_is_at_stake_under_a_mortgage_or_without_the_rule():
    assert at_the_lake(HACK, STAR, timed=True).view.match.at_stake is None
    rules = evolve(RULES, dynasty=None)
    stable = a_year_on(HACK, STAR, won=(False, False), rules=rules)
    assert (list(stable.state.horses), stable.match.champion.parents) == (["hack", "star"], ())


def test_the_next_champion_has_the_six_best_cards_of_the_horse_that_was_won():
    stable = a_year_on(HACK, STAR, won=(False, False))
    champion = stable.match.champion
    written = RULES.families[stable.match.family].champion
    assert champion.name == f"{written.name} II"
    assert [parent.name for parent in champion.parents] == [written.name, "Star"]
    from_star = [card.stride.move for card in champion.cards if card.parent == "Star"]
    assert sorted(from_star) == moves_of(STAR)
    assert len(champion.cards) == 12
    assert all(moves_of(champion).count(move) <= 2 for move in moves_of(champion))


def test_with_nothing_won_its_mate_is_the_better_of_a_horse_sold_and_last_years_champion():
    def mate(sold):
        stable = at_the_lake(HACK, SPARE, sold).when(Sell(sold.id)).when(Sell("spare"))
        return stable.when(EndWeek()).match.champion.parents[1].name

    assert mate(a_learner("ace", rest="12 moxie bolt", name="Ace")) == "Ace"
    assert mate(a_learner("dud", rest="1 moxie", name="Dud")) == "White Destrier"


def test_a_family_that_comes_back_breeds_from_its_last_champion():
    families = {key: RULES.families[key] for key in ("bronzewind", "nuns")}
    stable = a_year_on(HACK, rules=evolve(RULES, families=families), balance=9000)
    while stable.state.turn < 73:
        stable.unasked().when(EndWeek())
        if stable.state.turn == 49:
            assert stable.match.champion.name == "White Destrier II"
    assert stable.match.champion.name == "Sister Meek III"
    assert [each.name for each in stable.match.champion.parents] == [
        "Sister Meek II",
        "White Destrier II",
    ]


def test_each_match_won_running_adds_to_the_handicap_and_a_loss_clears_it():
    won, lost = Result("nuns", (True, True, False)), Result("nuns", (True, False, False))

    def terms_after(*results):
        stable = a_year(HACK, rules=RULES, timed=False, meets=[Meet("polo", "village")])
        stable.state = stable.state.with_championship(past_matches=results)
        (polo,) = (o for o in stable.view.openings("hack") if o.job == Job("compete", "polo"))
        return stable.view.match.advantage, round(20 * polo.prospect.win)

    assert terms_after() == (0, 10)
    assert terms_after(lost, won) == (2, 8)
    assert terms_after(won, won) == (4, 6)
    assert terms_after(won, won, won) == (5, 5)
    assert terms_after(won, won, lost) == (0, 10)


def test_from_the_second_year_the_tack_shop_has_more_cards_and_one_is_rare():
    def sports_on_sale(stable):
        return [RULES.strides.moves[card.move].sport for card in stable.view.shop.cards]

    first, second = sports_on_sale(at_the_lake(HACK)), sports_on_sale(a_year_on(HACK))
    assert (len(first), first.count(None)) == (RULES.learning.shop.cards, 0)
    assert (len(second), second.count(None)) == (RULES.learning.shop.cards + 2, 1)
