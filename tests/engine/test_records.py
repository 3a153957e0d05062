"""A record is a frozen attrs class, whichever of its parts is asked for first."""

import pickle

import attrs
import pytest

from horsegame import Order
from horsegame.engine.game import EVENTS
from horsegame.engine.records import STEADY_USE, Factory, assembled, changed, fields_of, record
from horsegame.engine.rules import Rules
from horsegame.engine.state import State
from horsegame.engine.views.mounts import Mount, mount_of
from tests.support import STANDARD, a_horse


@pytest.fixture
def foal():
    @record
    class Horse:
        name: str
        scars: tuple = Factory(tuple)

    @record
    class Foal(Horse):
        age: int = 0

    return Foal


def test_fields_come_in_order_before_anything_is_made(foal):
    assert [field.name for field in attrs.fields(foal)] == ["name", "scars", "age"]


def test_it_compares_hashes_and_copies_by_value(foal):
    one = foal(name="Bun", age=1)
    assert one == changed(foal("Bun"), age=1) == attrs.evolve(one) != foal("Bun")
    assert len({one, foal("Bun", (), 1), foal("Bun")}) == 2
    assert repr(one) == "Foal(name='Bun', scars=(), age=1)"
    assert pickle.loads(pickle.dumps(Order("sprint"))) == Order("sprint")


def test_it_is_frozen_even_if_it_was_never_constructed(foal):
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        object.__new__(foal).age = 2


def test_every_event_is_a_class_that_attrs_accepts():
    assert all(attrs.has(event) for event in EVENTS.values())


def test_it_can_be_assembled_before_it_is_ever_constructed(foal):
    assert assembled(foal, {"age": 2, "name": "Bun"}) == foal("Bun", (), 2)
    with pytest.raises(KeyError, match="name"):
        assembled(foal, {})


def test_a_mount_is_recast_from_a_horse_with_its_own_fields_and_no_others():
    mount = mount_of(a_horse(birthday=3, age=4), 1, STANDARD)
    assert vars(mount).keys() == fields_of(Mount).types.keys()
    assert (type(mount), mount.age, mount.legs) == (Mount, 4, None)


def test_its_fields_are_the_ones_that_attrs_finds():
    for kind in (*EVENTS.values(), State, Rules):
        fields = attrs.fields(kind)
        assert list(fields_of(kind).types) == [field.name for field in fields]
        assert fields_of(kind).defaults.keys() == {
            field.name for field in fields if field.default is not attrs.NOTHING
        }


def test_the_first_made_are_like_those_that_attrs_makes(foal):
    made = [foal("Bun", age=1) for _ in range(STEADY_USE + 2)]
    assert {(*vars(each).items(),) for each in made} == {
        (("name", "Bun"), ("scars", ()), ("age", 1))
    }


@pytest.mark.parametrize(
    ("args", "named"),
    [((), {}), (("Bun", (), 1, 2), {}), (("Bun",), {"name": "Bap"}), (("Bun",), {"legs": 4})],
)
def test_wrong_arguments_are_refused_from_the_first(foal, args, named):
    with pytest.raises(TypeError):
        foal(*args, **named)
