"""The dealers and the tack shop."""

from horsegame import Campaign
from horsegame.engine.championship.shop import ShopStocked
from horsegame.engine.model.championship import Shop
from tests.support.championship import with_brass
from tests.support.player import playing
from tests.support.reading import reads, reads_in_a_column
from tests.support.waiting import until
from tests.support.year import YEAR, a_learner, a_year, changed, saved

MOVES, BRASSES = YEAR.strides.moves, YEAR.strap.brasses
ON_SALE, *OTHERS = sorted(BRASSES, key=lambda key: -len(BRASSES[key].about))
STOCK = Shop(moves=("tuck-in", "ride-off"), brass=ON_SALE)


def a_shop(stock=STOCK, **year):
    horses = a_learner("ann", "2, 3", rest="9 moxie"), a_learner("bob", "4, lemon")
    return saved(a_year(*horses, **year).after(ShopStocked(stock)))


async def test_cards_are_bought_for_the_best_horse_or_another_until_they_are_sold_out():
    async with playing(a_shop(Shop(moves=STOCK.moves))) as player:
        await player.click("Market", "Tack shop")
        reads_in_a_column(player, *(MOVES[key].text for key in STOCK.moves))
        player.sees("● Ann", "Forgets a plain 2◉")
        await player.click("Buy Tuck In: 200c")
        player.sees("6■  Tuck In", "Forgets a plain 3◉")
        await player.click("○ Bob", "Lemon", "Buy Ride Off: 250c")
        ann, bob = player.view.horses
        assert (ann.deck[0].move, bob.deck[1].move) == ("tuck-in", "ride-off")
        player.sees("no more cards")
        await player.press("enter")
        assert player.view.balance == 550


async def test_a_crowded_shelf_shows_each_card_whole_when_it_is_lit():
    moves = sorted(MOVES, key=lambda key: -len(MOVES[key].name + MOVES[key].text))[:4]
    async with playing(a_shop(Shop(moves=tuple(moves), brass=ON_SALE))) as player:
        await player.press("d", "t")
        for text in (*(MOVES[key].text for key in moves), BRASSES[ON_SALE].about):
            reads_in_a_column(player, text)
            player.sees("? help")
            await player.press("right")


async def test_a_card_is_shown_as_it_would_be_learnt():
    rules = with_brass(YEAR, perks="polish +3")
    async with playing(a_shop(Shop(moves=("tuck-in",)), rules=rules, brasses=["odd"])) as player:
        await player.press("d", "t")
        player.sees(f"{MOVES['tuck-in'].number + 3}■")


async def test_a_card_that_is_too_dear_is_not_bought():
    async with playing(a_shop(balance=199)) as player:
        await player.press("d", "t", "enter")
        assert player.view.balance == 199 and not player.view.horses[0].deck[0].move


async def test_the_brass_is_bought():
    async with playing(a_shop()) as player:
        await player.press("d", "t", "right", "right")
        reads_in_a_column(player, BRASSES[ON_SALE].about)
        await player.click(f"Buy {BRASSES[ON_SALE].name}: 600c")
        assert (list(player.view.championship.brasses), player.view.balance) == ([ON_SALE], 400)
        player.sees("Buy Ride Off")


async def test_a_full_strap_gives_one_up_and_nothing_is_paid_until_it_does():
    held = OTHERS[: YEAR.strap.size]
    async with playing(a_shop(brasses=held)) as player:
        await player.press("d", "t")
        await player.click("A brass", "Swap for", "Cancel")
        assert player.view.balance == 1000
        await player.click("Swap for", f"Drop {BRASSES[held[-1]].name}")
        assert list(player.view.championship.brasses) == [*held[:-1], ON_SALE]
        assert player.view.balance == 400


async def test_house_rules_may_shut_the_shop():
    async with playing(saved(a_year(rules=changed(learning={"shop": None})))) as player:
        await player.press("d", "t", "enter", "down", "right")
        player.sees("nothing to sell")


async def test_every_mount_for_sale_shows_its_moves_whole_and_no_speed():
    async with playing(saved(a_year(week=21))) as player:  # The racing dealer's last call.
        await player.press("d")
        assert max(sum(bool(c.move) for c in each.mount.deck) for each in player.view.offers) >= 4
        for offer in player.view.offers:
            reads(player, offer.mount.name, *(card.text for card in offer.mount.deck), "? help")
            assert "speed" not in player.text.lower() and "Untried" not in player.text
            await player.press("down")


async def test_under_standard_rules_the_shop_sells_gear():
    async with playing(Campaign.create("Gear", seed=1)) as player:
        await player.press("enter", "d", "t", "enter")
        assert sum(player.view.yard.gear.values()) == 1


async def test_a_listed_price_includes_the_stall_that_buying_would_build():
    campaign = saved(a_year(a_learner("ann"), a_learner("bob")))
    cost = YEAR.market.unseen_price + YEAR.stalls.price + YEAR.yard.stall_step  # The third stall.
    async with playing(campaign) as player:
        await player.press("d")
        player.sees("With stall")
        row = next(row for row in player.rows if "A horse, unseen" in row)
        assert row.split()[-1] == f"{cost}c"
        await player.click("A horse, unseen", "Buy it unseen")
        assert campaign.view.balance == 1000 - cost


async def test_a_refusal_goes_at_the_next_click():
    async with playing(saved(a_year(balance=10)), notifications=True) as player:
        await player.press("d", "enter")
        await until(lambda: player.text.count("That costs") == 2)  # Under the table, and a toast.
        await player.click("A horse, unseen")
        assert not player.app._notifications
