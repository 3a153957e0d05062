"""`make balance`: how far each quick chance is from the race card's, in races that a run offers."""

from statistics import mean, quantiles

from horsegame.bots.expert.player import Expert
from horsegame.bots.play import views_of
from horsegame.content.rulesets import load_rules
from horsegame.engine.views.racing import win_chances

RULES = load_rules("championship")
GAMES, CARD_RUNS = 8, 1000


def errors_in(seed):
    """The formula's and the short simulation's, for the best horse in even weeks' races."""
    weeks = {view.turn: view for view in views_of(Expert(), RULES, seed) if view.phase == "stable"}
    for view in (view for turn, view in weeks.items() if turn % 2 == 0 and view.horses):
        for fixture in view.races.fixtures:
            horse, prospect = max(
                view.races.race_prospects(fixture).items(), key=lambda each: each[1]
            )
            race, untried = view.races.race_card(fixture.id, [horse])
            card = next(win_chances(race, untried, RULES, CARD_RUNS, CARD_RUNS))[0]
            yield abs(prospect.win - card), abs(view.races.race_chance(fixture, horse) - card)


def main():
    errors = [each for n in range(GAMES) for each in errors_in(f"chances/{n}")]
    print(f"| chance, in {len(errors)} races | mean error | nine in ten within |")
    print("| --- | --- | --- |")
    for name, each in zip(
        ("race_prospects", "race_chance"), zip(*errors, strict=True), strict=True
    ):
        print(f"| `{name}` | {mean(each):.3f} | {quantiles(each, n=10)[-1]:.3f} |")


if __name__ == "__main__":
    main()
