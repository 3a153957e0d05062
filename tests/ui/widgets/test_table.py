from textual.app import ComposeResult

from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.table import Column, Item, Table
from tests.support.player import playing

ABOUT = " ".join(f"word{n}" for n in range(30))


class OneLongRow(Page):
    def body(self) -> ComposeResult:
        yield Table(Column("Name"), Column("About", words=True, wraps=True))

    def update(self):
        self.query_one(Table).fill([Item(["Schoolroom", ABOUT])])


async def test_a_column_that_wraps_loses_no_word():
    async with playing() as player:
        await player.app.push_screen(OneLongRow())
        await player.press("down")
        assert [word for word in player.text.split() if word.startswith("word")] == ABOUT.split()
