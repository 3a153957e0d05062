"""Each sport's cards share an emblem, which is like no other sport's."""

import pytest
from rich.cells import cell_len
from rich.text import Text

from horsegame.engine.views.mounts import shown_moves
from horsegame.ui.art.emblems import emblem_of
from horsegame.ui.terminal.ascii_filter import ascii_for
from horsegame.ui.widgets.card_frame import Frame
from horsegame.ui.widgets.card_offer import inside_of, offered
from horsegame.ui.widgets.decks import glance
from tests.support.year import YEAR, a_learner, a_year


def test_every_sport_the_rare_moves_and_a_house_sport_differ_in_every_way():
    emblems = [emblem_of(sport) for sport in (*YEAR.sports, None, "wife-carrying")]
    for part in ("symbol", "ink", "picture"):
        assert len({getattr(emblem, part) for emblem in emblems}) == len(emblems)
    assert {cell_len(emblem.symbol) for emblem in emblems} == {1}
    letters = {ascii_for(each, "ascii") for each in "★■◉" + "".join(e.symbol for e in emblems)}
    assert len(letters) == 3 + len(emblems) and "".join(letters).isascii()


def test_a_deck_on_one_line_has_no_emblems():
    (mount,) = a_year(a_learner(cards="waltz, in-step, lemon, bolt")).view.horses
    assert set(glance(mount.deck).plain) <= set("0123456789★■◉ ")


def test_an_emblem_in_a_corner_comes_with_its_sports_name_or_not_at_all():
    (card,) = shown_moves(["tuck-in"], YEAR)
    mark = emblem_of("polo").symbol
    assert f"polo {mark}" in Frame(card).around([], 26)[-1].plain
    assert mark not in Frame(card, foot=Text("Buy it for 200c")).around([], 26)[-1].plain


@pytest.mark.parametrize("height", [3, 7, 10])
def test_a_large_emblem_never_covers_a_word(height):
    for card in shown_moves(YEAR.strides.moves, YEAR):
        lines = inside_of(offered(card, Text()), 26, line_art=False)
        lines += [Text()] * (height - len(lines))
        bare, pictured = (
            "\n".join(row.plain for row in Frame(card, pictured=each).around(lines, 26))
            for each in (False, True)
        )
        assert all(was in (" ", now) for was, now in zip(bare, pictured, strict=True))
        if height == 10:
            assert all(row in pictured for row in emblem_of(card.sport).picture)
