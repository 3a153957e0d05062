"""A week's buying, selling, breeding and building: words for it, and whether a sale was wise."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from horsegame.engine.game import decide, why_not
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted, listed
from horsegame.engine.stable.dealers import Sell
from horsegame.engine.stable.decks import card_name
from horsegame.engine.stable.learning import CardLearnt
from horsegame.engine.views.mounts import nicknames_in
from horsegame.history import Step
from horsegame.inquiry.chance.forecast import Forecast
from horsegame.inquiry.run.moments import Moment, by_the_model, exactly
from horsegame.inquiry.run.record import events_in

MOST_CARDS_NAMED = 2


def _parted_with(steps: Sequence[Step], rules: Rules) -> list[str]:
    before, after = steps[0].before, steps[-1].after
    names = nicknames_in(before, rules)
    return [names[key] for key in before.horses if key not in after.horses]


def dealings_in(steps: Sequence[Step], rules: Rules) -> list[str]:
    """Return what was bought, sold, bred and built, each to follow a "You"."""
    before, after = steps[0].before, steps[-1].after
    names = nicknames_in(after, rules)
    done = []
    if gone := _parted_with(steps, rules):
        done.append(f"parted with {listed(gone)}")
    for key, horse in after.horses.items():
        if key not in before.horses:
            done.append(f"{'bred' if horse.generation else 'bought'} {names[key]}")
    cards = [each for each in events_in(steps, CardLearnt) if each.horse in names]
    for key in dict.fromkeys(each.horse for each in cards):
        bought = [card_name(each.card.stride, rules) for each in cards if each.horse == key]
        what = counted(len(bought), "card") if len(bought) > MOST_CARDS_NAMED else listed(bought)
        done.append(f"bought {what} for {names[key]}")
    if rules.strap:
        hung = [key for key in after.championship.brasses if key not in before.championship.brasses]
        done += [f"bought the brass {rules.strap.brasses[key].name}" for key in hung]
    done += [
        f"built the {rules.buildings[key].name}" for key in after.buildings[len(before.buildings) :]
    ]
    if hired := len(after.hands.keys() - before.hands.keys()):
        done.append(f"hired {counted(hired, 'hand')}")
    return done


def weighed_dealings(moment: Moment, steps: Sequence[Step], forecast: Forecast) -> Moment:
    """Set some dealings against doing none, and the loss of a horse against selling another.

    Only the loss of a horse can be called a mistake.
    """
    others = [each for step in steps for each in _other_sales(step, forecast)]
    gone = _parted_with(steps, forecast.rules)
    if gone and steps[0].before.balance >= 0:  # In debt, there may have been no keeping them all.
        others.append((-moment.move, f"Keep {listed(gone)}"))
    cost, other = max(others, default=(0, ""))
    if cost > max(0, moment.move):
        before = min(1, moment.after + cost)
        return evolve(moment, before=before, other=other, cost=by_the_model(cost))
    if moment.move > 0:
        return evolve(moment, other="Leave the stable as it was", cost=exactly(-moment.move))
    return moment


def _other_sales(step: Step, forecast: Forecast) -> Iterator[tuple[float, str]]:
    """If a command parted with a horse, yield what selling each other one would have saved."""
    rules = forecast.rules
    if not (gone := _parted_with([step], rules)):
        return
    names = nicknames_in(step.before, rules)
    as_it_was = forecast.chance(step.after)
    for key in step.after.horses:
        if not why_not(step.before, Sell(key), rules):
            context = CommandContext(step.before, rules)
            decide(context, Sell(key))
            words = f"Keep {listed(gone)}, and sell {names[key]} if one had to go"
            yield forecast.chance(context.state) - as_it_was, words
