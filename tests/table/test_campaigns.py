import pytest

from tabletale.table import joining
from tabletale.table.errors import IllegalError, MalformedError, NotFoundError, StaleError
from tabletale.table.wire import Relabel


def finished(home, cookies=25, **order):
    table = home.lay(gm="human", **order)
    table.do("gm", "set_cookies", cookies=cookies)
    return table


def carry_on(table, **order):
    return table.home.lay(game=None, campaign=table.table.campaign.id, **order)


def test_the_next_table_starts_from_the_record_with_the_same_company(home):
    first = finished(home, players=3, settings={"head_start": 4})
    first.do("gm", "table.real_dice", seat="p2", on=True)
    first.do("gm", "table.away", seat="p3", on=True)
    code = first.table.campaign.code()
    guest = joining.take_seat(first.table, "p2", None).token
    home.restart()

    second = carry_on(first)
    info = second.see("gm").table
    assert (info.adventure, second.count("eaten"), second.count()) == ("pantry", 25, 4)
    assert [chair.seat for chair in info.chairs] == ["gm", "p1", "p2", "p3"]
    assert (info.chairs[2].real_dice, info.chairs[3].away) == (True, True)
    assert second.table.admit(guest, None).seat == "p2"
    assert joining.table_with_code(home.lobby, code).id == second.id == first.see("p1").table.next


def test_a_replayed_ending_replaces_the_record(home):
    table = finished(home)
    table.do("gm", "table.undo")
    with pytest.raises(StaleError, match="already has a table in play"):
        carry_on(table)
    table.do("gm", "set_cookies", cookies=40)
    assert carry_on(table).count("eaten") == 40


def test_a_record_counts_each_table_once(home):
    second = carry_on(finished(home))
    second.do("gm", "set_cookies", cookies=30)
    second.do("p1", "dress", name="Zed")
    assert carry_on(second).count("eaten") == 55


def test_a_table_archived_unfinished_is_given_up_and_the_campaign_goes_on_from_where_it_began(home):
    second = carry_on(finished(home))
    second.do("gm", "set_cookies", cookies=9)
    home.lobby.relabel(second.id, Relabel(archived=True))
    third = carry_on(second)
    assert (third.count("eaten"), third.count(), third.see("gm").table.adventure) == (25, 0, "pantry")
    assert second.see("gm").table.next == third.id
    with pytest.raises(IllegalError, match="gone on at a new table"):
        second.do("gm", "set_cookies", cookies=30)


def test_a_campaigns_first_table_can_be_given_up_too(home):
    first = home.lay(gm="human")
    home.lobby.relabel(first.id, Relabel(archived=True))
    assert carry_on(first).count("eaten") == 0


def test_a_campaign_has_one_open_table(home):
    first = finished(home)
    carry_on(first)
    with pytest.raises(StaleError):
        carry_on(first)
    for _ in range(2):
        assert (first.offered("gm"), first.see("gm").table.may_rewind) == ([], False)
        with pytest.raises(IllegalError, match="gone on at a new table"):
            first.do("gm", "table.rewind", to=1)
        home.restart()


@pytest.mark.parametrize(
    ("order", "error", "sentence"),
    [
        ({"game": None}, MalformedError, "Say which"),
        ({"game": "chess"}, MalformedError, "no game called"),
        ({"adventure": "pantyr"}, MalformedError, "pantry"),
        ({"players": 0}, IllegalError, "1 to 3 players"),
        ({"players": 10**30}, IllegalError, "1 to 3 players"),
        ({"settings": {"head_start": "lots"}}, MalformedError, "head_start"),
        ({"campaign": "nowhere"}, NotFoundError, "no such campaign"),
    ],
)
def test_a_table_that_cannot_be_laid_says_why(home, order, error, sentence):
    with pytest.raises(error, match=sentence):
        home.lay(**order)
    assert home.lobby.cards() == []


def test_the_lobby_lists_tables_with_a_recap_and_can_rename_and_archive_them(home):
    first = finished(home)
    second = carry_on(first)
    home.lobby.relabel(first.id, Relabel(name="  Friday   night ", archived=True))
    assert first.see("p1").table.name == "Friday night"
    home.restart()

    newest, oldest = home.lobby.cards()
    assert (newest.id, newest.name, newest.outcome, len(newest.faces)) == (second.id, "The Pantry", None, 2)
    assert (oldest.name, oldest.archived, oldest.next) == ("Friday night", True, second.id)
    assert (oldest.recap.text, oldest.outcome.title) == ("25 cookies", "Full up")
    home.lobby.relabel(first.id, Relabel(archived=False))
    assert (home.lobby.cards()[1].name, home.lobby.cards()[1].archived) == ("Friday night", False)


def test_a_campaign_keeps_the_name_that_it_was_given(home):
    first = finished(home)
    home.lobby.relabel(first.id, Relabel(name="Friday night"))
    second = carry_on(first)
    second.do("gm", "set_cookies", cookies=99)
    assert (second.table.name, carry_on(second).table.name) == ("Friday night", "Friday night")
