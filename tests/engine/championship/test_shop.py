"""What the head lad says of the tack shop."""

from tests.support.year import YEAR, a_year


def test_the_head_lad_points_out_money_that_would_buy_five_cards():
    def is_told(balance):
        notices = a_year(week=8, balance=balance).view.notices
        return any(each.errand and each.page == "tack" for each in notices)

    price = YEAR.learning.shop.card_price
    assert (is_told(6 * price), is_told(4 * price)) == (True, False)
