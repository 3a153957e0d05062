"""The genes behind a coat, and the stud book in which a stable's foals are written."""

from typing import Literal, get_args

from attrs import frozen

Gene = Literal["extension", "agouti", "cream", "flaxen", "grey", "tobiano", "leopard"]
GENES: tuple[Gene, ...] = get_args(Gene)


@frozen
class Genes:
    """How many copies a horse has of each gene: none, one or two."""

    extension: int = 0
    agouti: int = 0
    cream: int = 0
    flaxen: int = 0
    grey: int = 0
    tobiano: int = 0
    leopard: int = 0

    def __getitem__(self, gene: Gene) -> int:
        copies: int = getattr(self, gene)
        return copies


@frozen
class Coated:
    """A horse as the stud book has it."""

    id: str
    coat: str


@frozen
class Foaling:
    """One entry in the stud book. It holds only what anybody could see."""

    foal: Coated
    first: Coated
    second: Coated

    @property
    def horses(self) -> tuple[Coated, Coated, Coated]:
        return self.foal, self.first, self.second
