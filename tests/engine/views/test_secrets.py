"""Nothing reaches a view unless it has been listed as shown."""

from attrs import asdict, fields_dict, frozen

from horsegame.engine.championship.lairs import MountDraft
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.state import Offer, State
from horsegame.engine.views.known import Known
from horsegame.engine.views.secrets import SHOWN_OF_A_HORSE, SHOWN_OF_THE_STATE
from tests.support.championship import ROUND, a_stable
from tests.support.stables import a_horse


@frozen(slots=False)
class HorseWithASecret(Horse):
    deck_order: tuple[str, ...] = ()


def secretive(key):
    shown = asdict(a_horse(key, revealed=True), recurse=False)
    return HorseWithASecret(**shown, deck_order=("ace of hearts",))


def test_a_new_field_of_a_horse_is_hidden_wherever_the_horse_is():
    lost = MountDraft(next(iter(ROUND.lairs.mounts)), secretive("found"))
    stable = a_stable(
        secretive("ours"),
        run={"draft": lost},
        stud=secretive("stud"),
        stolen={"stolen": secretive("stolen")},
        offers=(Offer(secretive("offered"), 100, "regular"),),
    )
    view = stable.view
    assert "ace of hearts" not in repr([view.horses, view.offers, view.stud, view.question])

    state = stable.state
    whole = State(
        **asdict(state, recurse=False)
        | {"candidates": (secretive("first"),), "spoils": (secretive("won"),)}
    )
    known = Known(whole, ROUND)
    assert repr(whole).count("ace of hearts") == 7
    assert "ace of hearts" not in repr([known.state, known.offers])


def test_the_seed_and_what_is_fated_are_hidden_and_only_real_fields_are_listed():
    hidden = {"seed", "sequels", "offers", "family", "past_names", "genes"}
    assert fields_dict(State).keys() - SHOWN_OF_THE_STATE == hidden
    assert fields_dict(State).keys() >= SHOWN_OF_THE_STATE
    assert fields_dict(Horse).keys() >= SHOWN_OF_A_HORSE
