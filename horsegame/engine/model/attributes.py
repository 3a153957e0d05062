"""The three attributes, which are also the suits of cards."""

from typing import Literal, get_args

Attribute = Literal["razzledazzle", "gumption", "moxie"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
