"""A screen only assigns to its reactives, and whatever showed them follows."""

import gc
import weakref
from contextlib import asynccontextmanager

from rich.text import Text
from textual.binding import Binding

from horsegame import BuyGear, Campaign
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_paddock
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table
from horsegame.ui.widgets.tracking import tracked
from tests.support.player import playing


class Orchard(Page):
    BINDINGS = [
        Binding("p", "pick", show=False),
        Binding("t", "tick", show=False),
        Binding("e", "eat", "eat one"),
        Binding("escape", "back"),
    ]

    apples = tracked(0)
    tick = tracked(0)

    def __init__(self):
        super().__init__()
        self.table = Table(Column())
        self.drawn = []

    def body(self):
        yield Picture(self._paint)
        yield TextView(self._write)
        yield TextView(lambda _: Text(f"Pointing at {self.table.value}"))
        yield self.table

    def buttons(self):
        yield ActionButton(lambda: f"Eat 1 of {self.apples}", "eat")

    def _paint(self, width, height) -> Canvas:
        self.drawn.append(f"picture {self.tick}")
        return paint_paddock(width, height, [])

    def _write(self, width):
        self.drawn.append("text")
        return Text(f"Picked: {self.apples}")

    def update(self):
        self.drawn.append("update")
        self.table.fill(Item([f"Apple {n}"], n) for n in range(self.apples))

    def check_action(self, action, parameters):
        return action != "eat" or self.apples > 0

    def action_pick(self):
        self.apples += 1

    def action_eat(self):
        self.apples -= 1

    def action_tick(self):
        self.tick += 1


@asynccontextmanager
async def in_the_orchard():
    async with playing() as player:
        player.app.push_screen(Orchard())
        await player.press()
        player.app.page.drawn.clear()
        yield player


async def test_text_tables_buttons_and_the_footer_follow_an_assignment():
    async with in_the_orchard() as player:
        assert "Eat" not in player.text and "eat one" not in player.text
        await player.press("p", "p")
        player.sees("Picked: 2", "Apple 1", "Eat 1 of 2", "eat one")
        await player.press("e", "e")
        player.sees("Picked: 0")
        assert not any(words in player.text for words in ("Apple", "Eat", "eat one"))


async def test_a_tick_that_only_a_picture_reads_draws_only_that_picture():
    async with in_the_orchard() as player:
        await player.press("t", "t")
        assert player.app.page.drawn == ["picture 1", "picture 2"]


async def test_what_a_cursor_points_at_follows_it_and_the_table_is_not_filled_again():
    async with in_the_orchard() as player:
        await player.press("p", "p")
        player.app.page.drawn.clear()
        await player.press("down")
        player.sees("Pointing at 1")
        assert "update" not in player.app.page.drawn


async def test_a_picture_that_missed_a_step_while_paused_catches_up_at_the_next_key():
    async with in_the_orchard() as player:
        page = player.app.page
        page.pictures_paused = True
        page.tick = 7
        await player.press()
        assert page.drawn == []
        await player.press("down")
        assert page.drawn == ["picture 7"]


async def test_a_command_given_in_an_action_is_shown():
    class Stall(CampaignPage):
        BINDINGS = [Binding("x", "buy")]

        def body(self):
            yield TextView(lambda _: Text(f"Lemons: {self.view.yard.gear.get('lemon', 0)}"))

        def action_buy(self):
            self.campaign.do(BuyGear("lemon"))

    campaign = Campaign.create("Lemons", seed=1, rules="classic")
    async with playing(campaign) as player:
        player.app.push_screen(Stall(campaign))
        await player.press()
        player.sees("Lemons: 0")
        await player.press("x")
        player.sees("Lemons: 1")


async def test_pages_that_read_the_settings_do_not_pile_up_once_closed():
    async with playing(hints=True) as player:
        opened = weakref.WeakSet()
        for _ in range(5):
            player.app.push_screen(Orchard())
            opened.add(player.app.page)
            await player.press()
            await player.press("escape")
        gc.collect()
        assert len(opened) <= 2  # Textual's caches hold the latest.
