"""Reading sentences off a screen, however they have been wrapped."""

import re

SCROLLBAR = re.compile("[▀-▇]")
NOT_WORDS = re.compile(r"[\s▀-█│┃]")


def reads(player, *sentences):
    """Each is whole, on lines that have nothing beside them."""
    text = " ".join(SCROLLBAR.sub("", player.text).split())
    assert all(" ".join(each.split()) in text for each in sentences), player.text


def reads_in_a_column(player, *sentences):
    """Each is whole in one of the columns that the sides of cards make."""
    rows = [re.split("[│┃]+", row) for row in player.rows if re.search("[│┃]", row)]
    columns = ["".join(cells) for cells in zip(*rows, strict=True)]
    for sentence in sentences:
        words = NOT_WORDS.sub("", sentence)
        assert any(words in NOT_WORDS.sub("", each) for each in columns), player.text
