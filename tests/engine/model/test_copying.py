from functools import cached_property

import attrs
import pytest

from horsegame.engine.model.copying import OftenCopied, evolve
from horsegame.engine.model.state import Meet, State


def test_a_copy_has_the_changes_and_leaves_the_original_alone():
    before = State(seed="oats", balance=10)
    assert evolve(before, balance=7, turn=2) == State(seed="oats", balance=7, turn=2)
    assert before == State(seed="oats", balance=10)
    assert evolve(Meet("polo"), grade="village") == Meet("polo", "village")


def test_a_copy_is_frozen():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        evolve(State(), turn=1).turn = 2


def test_a_field_that_the_record_lacks_is_refused():
    with pytest.raises(TypeError, match="State has no field 'ballance'"):
        evolve(State(), ballance=1)


@pytest.mark.parametrize("record", OftenCopied.__subclasses__())
def test_a_record_that_is_copied_whole_has_nothing_that_a_copy_would_skip_or_keep_stale(record):
    assert "__slots__" not in vars(record)
    assert not hasattr(record, "__attrs_post_init__")
    assert not any(field.converter or field.validator for field in attrs.fields(record))
    assert not any(isinstance(member, cached_property) for member in vars(record).values())
