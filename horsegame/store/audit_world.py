"""The audit's claims about the estate, the league, its rivals and happenings."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator

from horsegame.engine.model.horse import LEG_STATS, Legs
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State


def world_claims(state: State, rules: Rules) -> Iterator[tuple[object, str]]:
    """Each claim about the world around the stable, with what is wrong if it does not hold."""
    named: dict[str, tuple[Iterable[str], Container[str]]] = {
        "building": (state.buildings, rules.buildings),
        "boon": (state.boons, rules.boons),
        "goal": (state.goals, rules.goals),
        "rival": (state.rivals, rules.rivals),
        "background": (filter(None, [state.background]), rules.backgrounds),
        "difficulty": (filter(None, [state.difficulty]), rules.difficulties),
    }
    for what, (names, known) in named.items():
        yield all(name in known for name in names), f"a {what} is unknown"
    for name, stages in Counter(state.buildings).items():
        yield stages <= rules.buildings[name].stages, "a building is built too often"
    leagues = len(rules.year.leagues) if rules.year else 1
    yield 0 <= state.league < leagues, "there is no such league"
    for rival in state.rivals.values():
        sound = all(sound_legs(mount.legs) and mount.name.strip() for mount in rival.mounts)
        yield rival.mounts and sound, "a rival's mounts are wrong"
    happenings = list(state.sequels)
    if state.dilemma:
        happenings.append(state.dilemma)
    for each in happenings:
        yield each.happening in rules.happenings, "a happening is unknown"
        yield each.rival in ("", *state.rivals), "a happening is about a stranger"
    if state.dilemma:
        yield state.dilemma.horse in state.horses, "a happening is about a stranger"


def sound_legs(legs: Legs) -> bool:
    return all(legs[stat] > 0 for stat in LEG_STATS) and legs.hit_points > 0
