"""The stud book in a save, and coats in the cabinet."""

import pytest
from attrs import evolve

from horsegame import Breed
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.coats import Genes
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.state import State
from horsegame.saves_folder import SavesFolder
from horsegame.store.audit_coats import registration_claims
from horsegame.store.codec import decode, decode_state, encode, encode_state
from tests.support.year import a_learner, a_year, saved


def two_flaxens():
    horses = a_learner("ann", colour="flaxen"), a_learner("bob", colour="flaxen")
    return a_year(*horses, stalls=3, rules=load_rules("championship"))


def test_a_birth_is_read_back_as_it_was_written():
    stable = two_flaxens().when(Breed("ann", "bob"))
    assert decode(encode(stable.events)) == stable.events
    assert decode_state(encode_state(stable.state)) == stable.state


def test_the_cabinet_keeps_a_coat_that_was_bred_when_its_campaign_is_deleted():
    saved(two_flaxens(), "Bought").close()
    SavesFolder().delete("Bought")
    assert not SavesFolder().progress().coats
    saved(two_flaxens().when(Breed("ann", "bob")), "Bred").close()
    SavesFolder().delete("Bred")
    assert SavesFolder().progress().coats == {"flaxen": "Bred"}


@pytest.mark.parametrize(
    ("foal", "fault"),
    [
        (Genes(flaxen=2), None),
        (Genes(flaxen=2, agouti=3), "a gene is out of range"),
        (Genes(flaxen=1), "a coat does not fit its genes"),
        (Genes(flaxen=2, agouti=1), "a foal's genes are not its parents'"),
    ],
)
def test_an_import_holds_a_foal_to_its_parents(foal, fault):
    events = two_flaxens().when(Breed("ann", "bob")).events
    born = next(event for event in events if hasattr(event, "genes"))
    genes = {"ann": Genes(flaxen=2), "bob": Genes(flaxen=2), born.entry.foal.id: foal}
    claims = registration_claims(evolve(born, genes=genes), State())
    assert next((words for holds, words in claims if not holds), None) == fault


def test_house_rules_can_switch_genes_off_but_not_abolish_one(tmp_path):
    path = tmp_path / "house.toml"
    path.write_text('extends = "championship"\ncoats = false\n')
    assert load_rules(path).coats is None
    path.write_text('extends = "championship"\n[coats]\ngrey = 0\n')
    with pytest.raises(Refusal, match=r"coats grey.*1 to 99"):
        load_rules(path)
