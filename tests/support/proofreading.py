"""Finding out whether a sentence is on screen whole, in whatever column it has been wrapped."""

import re

from textual.containers import VerticalScroll

from horsegame.ui.widgets.picture import TextView


def is_whole(sentence, rows):
    """Whether the sentence starts in some row, and each row under it takes it further."""

    def goes_on(words, y):
        if not words:
            return True
        if y == len(rows):
            return False
        found = (n for n in range(len(words), 0, -1) if " ".join(words[:n]) in rows[y])
        return any(goes_on(words[n:], y + 1) for n in found)

    words = sentence.rstrip(".").split()
    return any(goes_on(words, y) for y in range(len(rows)))


def all_that_can_be_read(player):
    """The screen's rows, and then the whole of any text that the player can scroll through."""
    rows = player.rows
    for scroll in player.app.screen.query(VerticalScroll):
        if scroll.size.height and scroll.max_scroll_y:
            for text in scroll.query(TextView):
                rows += [line.text for line in text.render_lines(text.size.region)]
    return [" ".join(row.split()) for row in rows]


def broken_off(sentences, rows):
    """The sentences of which three words or more are followed by an ellipsis."""
    stubs = {stub for row in rows for stub in re.findall(r"(?:\S+ ){3}\S*(?=…)", row)}
    return [each for each in sentences if any(stub in each for stub in stubs)]
