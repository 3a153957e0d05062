"""`make chances`: fit the Inquiry's chance to win the Match, and write assets/bots/chances.toml.

Three logistic regressions are fitted to runs by players of mixed skill: of missing a contract, of
winning a leg, and of winning the Match from before it begins.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import groupby, pairwise
from statistics import fmean

from attrs import evolve
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from horsegame.bots.expert.strength import weights
from horsegame.content.assets import asset
from horsegame.content.ladder import ladder, on_rung
from horsegame.content.rulesets import load_rules
from horsegame.inquiry.chance.forecast import Forecast
from horsegame.inquiry.chance.model import FILE, Model, Weights, digest_of, digest_of_rules
from horsegame.inquiry.chance.reasons import Position
from horsegame.lab.running import cores
from tests.benchmarks.mixed_players import SKILLS, start_of, years_of

CAUTION = 1
"""The inverse of the penalty that keeps weights small."""
HINDSIGHT = 0.8
"""A position is fitted to this much of what came later, and the rest of the next one's chance.

A few hundred results are too few to say what one card is worth, and the weeks between say more.
"""
PASSES = 12
SELDOM_SEEN = "against-", "background-", "difficulty-", "in-a-later-year"
DOUBT = 0.15
"""Few runs have any one of those, so they are fitted at this scale, which keeps them small."""


def regression(rows):
    """The weights that best give each (reasons, share), where a share is from 0 to 1."""
    reasons, shares = zip(*rows, strict=True)
    columns = DictVectorizer(sparse=False)
    table = columns.fit_transform(reasons * 2)
    keys = columns.get_feature_names_out()
    scales = [DOUBT if key.startswith(SELDOM_SEEN) else 1 for key in keys]
    fitted = LogisticRegression(C=CAUTION, fit_intercept=False, solver="newton-cholesky").fit(
        table * scales,
        [True] * len(rows) + [False] * len(rows),
        [*shares, *(1 - share for share in shares)],
    )
    found = zip(keys, fitted.coef_[0] * scales, strict=True)
    return Weights({key: round(float(weight), 3) for key, weight in found})


class Year:
    """One year of a run, with its positions as each week's dealings began and as they ended."""

    def __init__(self, states, rules, skill):
        self.rules = rules
        self.skill = skill
        self.states = states
        self.number = len(states[0].championship.past_matches)
        in_the_stable = [
            state
            for state in states
            if state.phase == "stable" and len(state.championship.past_matches) == self.number
        ]
        weeks = [list(week) for _, week in groupby(in_the_stable, lambda state: state.turn)]
        self.positions = [Position(week[end], rules) for week in weeks for end in (0, -1)]
        self.ready = self.positions[1::2]
        self.last = [s for s in states if len(s.championship.past_matches) == self.number][-1]
        run = states[-1].championship
        self.won = (*run.past_matches, run.match.result)[self.number].won

    def contracts(self):
        """Yield the reasons of each contract in each week, and whether it was missed."""
        missed = {}
        for before, after in pairwise(self.states):
            contract = before.championship.contract
            if contract and contract != after.championship.contract:
                met = [each.championship.deeds.get("contracts", 0) for each in (before, after)]
                missed[contract.due] = met[0] == met[1]
        season = self.rules.year.weeks_a_season
        for position in self.ready:
            turn = position.state.turn
            if (contract := position.view.contract) and contract.due in missed:
                yield position.of_the_contract(contract), missed[contract.due]
            if (next_due := turn + -turn % season + season) in missed:
                yield position.of_a_contract_to_come(), missed[next_due]

    def legs(self):
        """Yield the reasons of each leg that somebody took, and whether it was won."""
        for position in self.ready:
            for leg in position.outlook.legs:
                taken = self.last.championship.match.legs[leg.number - 1]
                is_due = leg.week == position.state.turn and taken.won is not None
                if is_due and (reasons := position.of_a_leg(leg, taken.horse)):
                    yield reasons, taken.won

    def prepare(self, model):
        """Work out what does not change from one pass to the next."""
        forecast = Forecast(model, self.rules, self.number)
        before = [each for each in self.positions if each.weeks_to_the_match > 0]
        self.reasons = [forecast.reasons(each) for each in before]
        # Skill is fitted and then left out. Otherwise the habits of a poor player, such as
        # hoarding coins, would be taken for the cause of its losing.
        for reasons in self.reasons:
            reasons["skill"] = (self.skill - fmean(SKILLS)) * reasons["time"]
        self.in_the_match = [forecast.chance(each.state) for each in self.positions[len(before) :]]

    def matches(self, so_far):
        """Yield the reasons of each position before the Match, and the chance it proved to have."""
        proved = float(self.won)
        for chance in reversed(self.in_the_match):
            proved = HINDSIGHT * proved + (1 - HINDSIGHT) * chance
        for reasons in reversed(self.reasons):
            yield reasons, proved
            proved = HINDSIGHT * proved + (1 - HINDSIGHT) * so_far.chance(reasons)


def fit(runs):
    """The model that fits some runs, each of which is its seed and its years' states."""
    years = []
    for seed, each_year in runs:
        player, rules, *_ = start_of(seed)
        years += [Year(states, rules, player.skill) for states in each_year]
    model = Model(
        contract=regression([row for year in years for row in year.contracts()]),
        leg=regression([row for year in years for row in year.legs()]),
        match=Weights({}),
    )
    lasted = [year for year in years if year.last.ending != "struck-out"]
    for year in lasted:
        year.prepare(model)
    for _ in range(PASSES):
        rows = [row for year in lasted for row in year.matches(model.match)]
        model = evolve(model, match=regression(rows))
    del model.match.of["skill"]
    return model


def write(model):
    rules = load_rules("championship")
    digests = [digest_of_rules(on_rung(rules, rung)) for rung in range(len(ladder()) + 1)]
    lines = [
        "# Written by `make chances`. Each number is what one reason adds to a chance's log-odds.",
        "# horsegame/inquiry/chance/reasons.py says what the reasons are.",
        f"rules = {json.dumps(digests)}",
        f'decks = "{digest_of(weights())}"',
    ]
    for table, about in (
        ("contract", "Of missing a contract."),
        ("leg", "Of winning a leg, once the Match has begun."),
        ("match", "Of winning the Match, before it has begun."),
    ):
        lines += ["", f"# {about}", f"[{table}]"]
        lines += [f"{key} = {weight}" for key, weight in getattr(model, table).of.items()]
    asset(FILE).write_text("\n".join(lines) + "\n", "utf-8")


def main(runs=300):
    seeds = [f"chances/{n}" for n in range(int(runs))]
    with ProcessPoolExecutor(cores()) as pool:
        write(fit(zip(seeds, pool.map(years_of, seeds), strict=True)))


if __name__ == "__main__":
    main(*sys.argv[1:])
