"""Two lobbies on one PostgreSQL, as two servers have them."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from queue import Queue
from threading import Barrier

import pytest
from sqlalchemy import event

from tabletale.store.cluster import Cluster
from tabletale.store.errors import UnreachableError
from tabletale.table import joining, next_moment, seating
from tabletale.table.errors import IllegalError, StaleError, UnauthenticatedError
from tabletale.table.host import Host
from tabletale.table.keys import new_id
from tabletale.table.wire import Relabel, Submission
from tests.table.household import HOST_KEY, Household, Sitting
from tests.table.toy.game import Buy


@contextmanager
def two_lobbies(postgres):
    url = postgres.new_database()
    # Both at once, on a database that has no tables yet.
    with ThreadPoolExecutor() as pool:
        one, other = pool.map(Household, [url, url])
    with closing(one), closing(other):
        here = one.lay()
        there = Sitting(other, here.id)
        assert there.count() == 0
        yield here, there


@pytest.fixture
def hearing(postgres, monkeypatch):
    """One table, as each server has it in memory."""
    monkeypatch.setattr("tabletale.store.cluster.SWEEP_SECONDS", 0.1)
    with two_lobbies(postgres) as sittings:
        yield sittings


@pytest.fixture
def deaf(postgres, monkeypatch):
    """The same, but no notification ever comes: nothing that must be right may wait for one."""
    monkeypatch.setattr(Cluster, "start", lambda *_: None)
    with two_lobbies(postgres) as sittings:
        yield sittings


def tap(sitting, token, kind, *, seat=None, id=None, prompt=0, **fields):
    """The way that a device's tap takes, which reads nothing beforehand."""
    table, caller = sitting.home.lobby.admit_to_act(sitting.id, token, seat)
    return table.submit(caller, Submission(id or new_id(), {"type": kind, **fields}, prompt))


def passes(sitting):
    return sitting.table.campaign.passes.issue(["p1", "p2"]).values()


def together(*jobs):
    start = Barrier(len(jobs))
    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(lambda job: (start.wait(), job())[1], jobs))


class Device:
    seat = "p1"

    def __init__(self, sitting, token="a token"):
        self.table, self.table_id, self.token = sitting.table, sitting.id, token
        self._heard = Queue()
        self.table.campaign.presence.arrive(self)

    def refresh(self):
        self.tell({"revision": self.table.moment.revision})

    def tell(self, message):
        self._heard.put(message)

    def hears(self, **wanted):
        while not wanted.items() <= self._heard.get(timeout=60).items():
            pass
        return True


def test_children_who_shop_at_once_are_all_served_in_one_order(deaf):
    def shop(sitting, token):
        revisions = [0]
        for _ in range(8):
            revisions.append(tap(sitting, token, "buy", prompt=revisions[-1]))
        return revisions[1:]

    (here, there), (pip, quill) = deaf, passes(deaf[0])
    first, second = together(lambda: shop(here, pip), lambda: shop(there, quill))
    assert sorted(first + second) == list(range(1, 17))
    assert here.count() == there.count() == 16


def test_one_tap_sent_to_both_acts_once_and_a_double_tap_is_stale(deaf):
    pip, _ = passes(deaf[0])
    assert together(*(lambda each=each: tap(each, pip, "buy", id="same") for each in deaf)) == [1, 1]
    assert tap(deaf[0], pip, "buy", prompt=1) == 2
    with pytest.raises(StaleError):
        tap(deaf[1], pip, "buy", prompt=1)
    assert deaf[1].count() == 2


def test_a_move_is_not_refused_by_a_server_that_is_behind(deaf):
    (here, there), (pip, quill) = deaf, passes(deaf[0])
    there.see("p1")
    tap(here, pip, "ready")
    prompt = tap(here, quill, "ready")
    assert tap(there, pip, "reach", prompt=prompt) == 3
    assert here.log() == there.log() != []


def test_automatic_moves_that_are_owed_are_made_once(deaf, monkeypatch):
    here, there = deaf
    monkeypatch.setattr(next_moment, "MOST_AUTOMATIC_STEPS", 1)
    monkeypatch.setattr(here.home.game, "advise", lambda _, state, *__: Buy() if state.cookies < 2 else None)
    here.do("p1", "table.away", seat="p1", on=True)
    together(here.table.resume, there.table.resume)
    assert [(each.see("p1").revision, each.count()) for each in deaf] == [(2, 2), (2, 2)]


def test_a_revoked_pass_or_phone_saves_nothing_at_the_other_server(deaf):
    (here, there), (pip, _) = deaf, passes(deaf[0])
    host = here.home.lobby.host
    phone = there.home.lobby.host.pair(host.offer_pairing())
    assert host.recognises(phone)
    for token, revoke in [(pip, lambda: here.table.campaign.passes.free("p1")), (phone, host.forget_phones)]:
        prompt = tap(there, token, "buy", seat="p1", prompt=there.see("p1").prompt)
        revoke()
        with pytest.raises(UnauthenticatedError):
            tap(there, token, "buy", seat="p1", prompt=prompt)
    assert (here.count(), there.home.lobby.host.recognises(phone)) == (2, False)


def test_codes_pictures_and_names_are_shared(deaf):
    here, there = deaf
    codes = together(here.table.campaign.code, there.table.campaign.code)
    guest = joining.take_seat(joining.table_with_code(there.home.lobby, codes[0]), "p1", None).token
    art = here.table.campaign.add_picture(b"a drawing")
    assert tap(there, guest, "dress", name="Zed", art=art) == 1
    here.home.lobby.relabel(here.id, Relabel(name="Friday"))
    assert (there.table.campaign.picture(art), there.table.name, codes[1]) == (
        b"a drawing",
        "Friday",
        codes[0],
    )


def test_an_ending_cannot_be_rewound_once_the_other_server_has_carried_on(deaf):
    here, there = deaf
    here.follow_hints()
    decision = there.table.moment.snapshot.decisions[0]
    here.home.lay(campaign=here.table.campaign.id)
    with pytest.raises(IllegalError, match="gone on at a new table"):
        tap(there, HOST_KEY, "table.rewind", seat="p1", to=decision)


def test_each_servers_key_opens_the_others_until_it_is_replaced(deaf):
    one, other = (each.home.lobby for each in deaf)

    def known_after(key, source):
        Host(one.store, key).share_key(source)
        return [each for each in ("old", "new", "third", "only") if other.host.recognises(each)]

    assert known_after("old", "a folder") == ["old"]
    assert known_after("third", "another folder") == ["old", "third"]
    assert known_after("new", "a folder") == ["new", "third"]
    assert known_after("only", None) == ["only"]


@pytest.mark.parametrize("made", [True, False])
def test_a_commit_whose_answer_is_lost_acts_once(deaf, monkeypatch, made):
    here, _ = deaf
    tables = here.home.lobby.store.tables
    commit = tables.commit

    def cut_off(*arguments):
        monkeypatch.setattr(tables, "commit", commit)
        if made:
            commit(*arguments)
        raise UnreachableError

    monkeypatch.setattr(tables, "commit", cut_off)
    assert (here.do("p1", "buy"), here.count()) == (1, 1)
    monkeypatch.setattr(tables, "commit", cut_off)
    assert (seating.add_latecomer(here.table), here.table.moment.players) == ("p3", ["p1", "p2", "p3"])


def test_a_tap_asks_no_more_of_a_shared_database_than_of_a_file(deaf, tmp_path):
    def statements(sitting):
        asked, (pip, _) = [], passes(sitting)
        engine = sitting.home.lobby.store.database._engine

        def note(_connection, _cursor, statement, *_):
            asked.append(statement.split()[0])

        event.listen(engine, "before_cursor_execute", note)
        tap(sitting, pip, "buy")
        event.remove(engine, "before_cursor_execute", note)
        return asked

    with closing(Household(tmp_path / "games.db")) as alone:
        assert statements(deaf[0]) == statements(alone.lay()) != []


def test_moves_and_pointing_reach_the_other_servers_devices(hearing):
    here, there = hearing
    device = Device(there)
    here.do("p1", "buy")
    assert device.hears(revision=1)
    # Both servers are listening once each has counted the other's device.
    assert Device(here).hears(type="screens", count=2)
    assert device.hears(type="screens", count=2)
    here.table.campaign.presence.point(here.id, {"type": "point", "at": "C4", "name": "Zoë the Brave"})
    assert device.hears(type="point", at="C4", name="Zoë the Brave")


def test_a_seat_is_busy_at_every_server_until_its_own_has_gone(hearing):
    here, there = hearing
    watcher = Device(there)
    Device(here, joining.take_seat(here.table, "p1", None).token)
    assert watcher.hears(type="screens", count=2)
    assert (joining.welcome(there.table).chairs[0].busy, there.table.campaign.gone()) == (True, set())
    here.home.close()
    assert watcher.hears(type="screens", count=1)
    assert (joining.welcome(there.table).chairs[0].busy, there.table.campaign.gone()) == (False, {"p1"})


def test_a_server_finds_what_it_missed_while_it_was_not_listening(hearing):
    here, there = hearing
    device = Device(there)
    here.do("p1", "buy")
    assert device.hears(revision=1)
    here.home.sql("ALTER TABLE tables DISABLE TRIGGER announce")
    here.do("p2", "buy")
    cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = :server"
    assert here.home.sql(cut, server=there.home.lobby.store.database.server)
    assert device.hears(revision=2)


def test_a_server_that_catches_up_has_the_same_log_whether_it_grew_or_was_wound_back(deaf):
    here, there = deaf
    for moves in (["buy"], ["buy", "table.undo"], ["ready"], ["table.undo", "buy", "ready"]):
        for kind in moves:
            here.do("p1", kind)
        assert there.see("p1") == here.see("p1")
