"""The rules under which coats follow genes."""

from typing import Annotated

from attrs import frozen

from horsegame.engine.model.coats import Gene
from horsegame.engine.model.limits import Between

Share = Annotated[int, Between(1, 99)]
"""Neither 0 nor 100, under which no genes would fit some stranger's coat."""


@frozen
class Coats:
    """How common each gene is among horses at large, in copies out of a hundred."""

    extension: Share
    agouti: Share
    cream: Share
    flaxen: Share
    grey: Share
    tobiano: Share
    leopard: Share

    def __getitem__(self, gene: Gene) -> int:
        share: int = getattr(self, gene)
        return share
