"""Picking fighters for a side, for a player who would sooner click than type."""

from collections.abc import Callable

from horsegame.content.converter import structure
from horsegame.content.writing import troop_text
from horsegame.engine.model.rules.skirmish import Combat, Troop
from horsegame.ui.guidance import Help
from horsegame.ui.widgets.dialogs import FormDialog
from horsegame.ui.widgets.fields import ChoiceField, Options, TextField

COUNTS = {str(count): (str(count), "") for count in (1, 2, 3, 4, 5, 6, 8, 10)}
PLACES = {"": ("usual", ""), "front": ("front", ""), "rear": ("rear", "")}


class TroopDialog(FormDialog):
    ABOUT = Help(
        title="more fighters",
        text=(
            "They are added to the side as you would have typed them. A weapon or a missile "
            "replaces the creature's own, and whoever has only a missile usually starts in the "
            "rear."
        ),
    )

    def __init__(self, combat: Combat, add: Callable[[str], None]) -> None:
        self._combat = combat
        self._add = add
        creatures = {
            key: (kind.name, f"Strength {kind.strength}, Skill {kind.skill}; {_own(kind.kit)}")
            for key, kind in combat.creatures.items()
        }
        sold = {key: weapon for key, weapon in combat.weapons.items() if weapon.price is not None}
        self._count = ChoiceField("How many", COUNTS)
        self._creature = ChoiceField("Of", creatures)
        self._kit = [
            ChoiceField("Weapon", _items("its own", [k for k, w in sold.items() if not w.missile])),
            ChoiceField("Missile", _items("none", [k for k, w in sold.items() if w.missile])),
            ChoiceField("Armour", _items("its own", list(combat.armour))),
            ChoiceField("Place", PLACES),
        ]
        self._own = {
            "name": TextField("Name", "", "none"),
            "strength": TextField("Strength", "", "the creature's own"),
            "skill": TextField("Skill", "", "the creature's own"),
        }
        fields = self._count, self._creature, *self._kit, *self._own.values()
        super().__init__("More fighters", "Add them", *fields)

    def submit(self) -> None:
        data: dict[str, object] = {key: each.value or None for key, each in self._own.items()}
        data |= {"count": self._count.value, "creature": self._creature.value}
        data["kit"] = [field.value for field in self._kit if field.value]
        self._add(troop_text(structure(Troop, data), self._combat))


def _own(kit: tuple[str, ...]) -> str:
    return " and ".join(kit) or "unarmed"


def _items(nothing: str, keys: list[str]) -> Options:
    return {"": (nothing, ""), **{key: (key, "") for key in keys}}
