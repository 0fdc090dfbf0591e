from collections import Counter

import pytest

from tabletale.engine.chance import Context, FacesNeeded, Stream


def test_a_scripted_roll_leaves_later_luck_as_it_was():
    free, scripted = Context(Stream(3)), Context(Stream(3), script=[[20]])
    free.roll("p1", [20], "to hit")
    assert scripted.roll("p1", [20], "to hit") == [20]
    assert scripted.roll("p1", [100] * 4, "for gold") == free.roll("p1", [100] * 4, "for gold")


@pytest.mark.parametrize("faces", [None, [7], [0], [1, 2]])
def test_faces_that_do_not_fit_are_left_to_the_stream(faces):
    assert Context(Stream(7), script=[faces]).roll("p1", [6], "to hit") == [3]


def test_real_dice_stop_only_their_own_seat_once_the_script_runs_out():
    ctx = Context(Stream(1), script=[[4]], real_dice=["p1"])
    assert ctx.roll("p1", [6], "to hit") == [4]
    ctx.roll("gm", [6], "to dodge")
    with pytest.raises(FacesNeeded) as stop:
        ctx.roll("p1", [8, 8], "for damage")
    assert (stop.value.roll.dice, stop.value.roll.why) == ([8, 8], "for damage")


def test_every_order_of_a_shuffle_is_as_likely_and_it_counts_as_a_reveal():
    ctx, orders = Context(Stream(1)), Counter()
    for _ in range(6000):
        cards = ["a", "b", "c"]
        ctx.shuffle(cards)
        orders["".join(cards)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
    assert ctx.revealed
