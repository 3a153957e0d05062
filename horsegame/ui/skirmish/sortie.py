"""This week's expedition, while it is only a plan: the loft makes it, the stable sends it."""

from horsegame.engine.skirmish.expeditions import NEW_RUIN


class Sortie:
    def __init__(self) -> None:
        self.party: tuple[str, ...] = ()
        self.site = NEW_RUIN
