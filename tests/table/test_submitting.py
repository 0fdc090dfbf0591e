import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec import json

from tabletale.store.errors import StoreError
from tabletale.table.errors import IllegalError, MalformedError, NotAllowedError, StaleError
from tabletale.table.lobby import TABLES_CACHED
from tests.table.household import Household, Sitting


def test_a_repeated_id_gets_the_first_answer_even_after_a_restart_and_a_rewind(home):
    table = home.lay()
    first = table.do("p1", "buy", id="tap")
    table.do("p2", "buy")
    home.restart()
    assert table.do("p1", "buy", id="tap", prompt=0) == first
    assert table.count() == 2

    table.do("p1", "table.rewind", to=first, host=True)
    assert table.do("p1", "nonsense", id="tap", prompt=0) == first
    assert table.count() == 0


def test_ids_belong_to_a_seat(home):
    table = home.lay()
    assert [table.do(seat, "buy", id="1") for seat in ("p1", "p2")] == [1, 2]


def test_a_refusal_changes_nothing_and_is_not_remembered(home):
    table = home.lay()
    before = table.see("p1")
    with pytest.raises(IllegalError, match="Not now"):
        table.do("p1", "reach", id="tap")
    assert table.see("p1") == before
    assert table.do("p1", "buy", id="tap") == 1


def test_a_double_tap_acts_once_while_two_shoppers_do_not_refuse_each_other(home):
    table = home.lay()
    table.do("p1", "buy", prompt=0)
    table.do("p2", "buy", prompt=0)
    with pytest.raises(StaleError):
        table.do("p1", "buy", prompt=0)
    assert table.count() == 2


def test_taps_that_arrive_together_act_once(home):
    table = home.lay()

    def tap(_):
        try:
            return table.do("p1", "buy", prompt=0)
        except StaleError:
            return None

    with ThreadPoolExecutor(8) as pool:
        assert list(filter(None, pool.map(tap, range(8)))) == [1]


def test_a_prompt_moves_when_the_question_does(home):
    table = home.in_play()
    table.do("p1", "walk", at=1)
    assert table.see("p2").prompt == 2
    turn = table.do("p1", "end_turn")
    assert table.see("p2").prompt == turn


@pytest.mark.parametrize("kind", ["reach", "nonsense", "table.undo"])
def test_the_prompt_is_checked_before_the_rules(home, kind):
    table = home.lay()
    table.do("p1", "buy")
    with pytest.raises(StaleError):
        table.do("p1", kind, prompt=0)


def test_tools_ignore_the_prompt(home):
    table = home.in_play()
    table.do("p1", "dress", name="Zed", prompt=0)
    table.do("p1", "table.real_dice", seat="p1", on=True, prompt=0)
    (chair, _) = table.see("p2").table.chairs
    assert (chair.character.name, chair.real_dice) == ("Zed", True)


@pytest.mark.parametrize(
    "action",
    [
        None,
        [],
        "buy",
        {},
        {"type": ["buy"]},
        {"type": "walk", "at": "C4"},
        {"type": "buy", "free": True},
        {"type": "table.nonsense"},
        {"type": "table.play", "action": {"type": "table.undo"}},
    ],
)
def test_what_is_no_action_is_malformed(home, action):
    with pytest.raises(MalformedError, match="not a move"):
        home.lay().send("p1", action)


def test_the_screen_only_watches(home):
    table = home.lay()
    assert table.see("screen", host=True).offers == []
    assert table.hint("screen") is None
    with pytest.raises(NotAllowedError):
        table.do("screen", "buy", host=True)


def test_a_bug_in_a_rule_leaves_the_table_as_it_was(home):
    table = home.lay(gm="human")
    with pytest.raises(ZeroDivisionError):
        table.do("gm", "crash")
    assert (table.count(), table.do("p1", "buy")) == (0, 1)


def test_nobody_is_told_of_a_move_that_could_not_be_saved(home, monkeypatch):
    table = home.lay()
    before = table.see("p1")

    def full_disk(*_):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(home.lobby.store.tables, "commit", full_disk)
    with pytest.raises(StoreError):
        table.do("p1", "buy")
    assert table.see("p1") == before


def test_a_second_lobby_on_one_database_cannot_overwrite_a_move(home):
    table, other = home.lay(), Household(home.url)
    elsewhere = Sitting(other, table.id)
    assert [elsewhere.do("p2", "buy"), table.do("p1", "buy")] == [1, 2]
    other.close()
    assert table.count() == 2


def test_offers_carry_their_kind_and_their_defaults(home):
    offers = {offer["label"]: offer for offer in home.lay().see("p1").offers}
    assert offers["Buy"] == {"label": "Buy", "kind": "play", "action": {"type": "buy"}}
    assert offers["Dress"]["kind"] == "tool"
    assert offers["Dress"]["fields"] == [{"type": "text", "key": "name", "label": "Name", "default": "Pip"}]


@pytest.mark.parametrize("seat", ["p1", "gm"])
def test_every_offer_can_be_sent_back_as_it_is(home, seat):
    def after_a_roll():
        table = home.in_play(gm="human")
        table.do("p1", "reach")
        return table

    for offer in after_a_roll().see(seat, host=True).offers:
        assert after_a_roll().send(seat, offer["action"], host=True) == 4


def test_no_secret_reaches_another_seat(home):
    table = home.in_play()
    table.do("p1", "peek")
    secret = str(table.count("secret", "p1"))
    stream = str(table.table.moment.snapshot.position.stream)
    assert table.log("p1") == [f"Your secret is {secret}."]
    assert stream.encode() not in json.encode(table.see("p1", host=True))
    for seat in ("p2", "screen"):
        assert secret.encode() not in json.encode([table.see(seat, host=True), table.log(seat)])
    assert secret.encode() not in json.encode(home.lobby.cards())


def test_an_idle_table_leaves_the_memory_and_comes_back(home):
    table = home.lay()
    table.do("p1", "buy")
    in_memory = weakref.ref(table.table)
    for _ in range(TABLES_CACHED):
        home.lay()
    gc.collect()
    assert in_memory() is None
    assert table.count() == 1
