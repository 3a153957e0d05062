"""Races whose results are written by hand."""

from horsegame.engine.championship.form_book import RaceRecorded
from horsegame.engine.model.rivalry import Finish, Finisher


def regulars_of(stable):
    return stable.state.championship.rivalry.regulars


def race_of(stable, grade="county"):
    return next(fixture for fixture in stable.state.fixtures if fixture.id == grade)


def result(stable, *order, week=None, course="The Dash", grade="county"):
    """The event in which the horses with these ids finish in this order."""
    state = stable.state
    horses = {key: regular.horse for key, regular in regulars_of(stable).items()} | state.horses
    field = tuple(
        Finisher(key, horses[key].name, place, key in state.horses)
        for place, key in enumerate(order, 1)
    )
    return RaceRecorded(Finish(week or state.turn, grade, course, field, grade == "cup"))
