"""Real servers, really killed. `python -m tests.ordeal` does the same at length."""

import resource
from contextlib import suppress

import pytest
from typer.testing import CliRunner
from websockets import ConnectionClosed

from tabletale.cli import app
from tabletale.engine.registry import games
from tests import ordeal
from tests.postgres import Postgres
from tests.web.client import Table, bearer, refusal


def test_kills_in_mid_play_lose_and_double_nothing(tmp_path):
    seen = ordeal.one_server(tmp_path, times=2)
    assert seen["tables that match a calm replay"] >= len(games())


def test_a_second_server_is_kept_off_a_sqlite_folder(site, table):
    call = ["serve", "--no-open", "--port", "0", "--data", str(site.data)]
    second = CliRunner().invoke(app, call, catch_exceptions=False)
    assert second.exit_code == 1
    assert "Another Tabletale is already serving these games" in second.stderr
    seat, submission = table.hinted()
    assert table.post(seat, "/actions", json=submission).json() == {"revision": 1}


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It limits another process, as Linux can.")
def test_a_write_that_the_system_refuses_half_way_loses_nothing(server):
    table = Table(server)
    seat, submission = table.hinted()
    before, room = table.get(seat), resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    brim = (server.data / "tabletale.db-wal").stat().st_size + 5000
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (brim, room[1]))
    refused = table.post(seat, "/actions", json=submission)
    assert (refusal(refused), "The disk is full" in refused.text, table.get(seat)) == (503, True, before)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, room)
    assert table.post(seat, "/actions", json=submission).json() == {"revision": 1}
    after = table.get(seat)
    server.restart()
    assert table.get(seat) == after


@pytest.mark.usefixtures("postgres")
def test_play_goes_on_when_a_server_or_the_database_dies(tmp_path):
    # A database of its own, since it is going to crash.
    with Postgres() as postgres, ordeal.club(tmp_path, "--database", postgres.new_database()) as servers:
        _sockets_carry_on(*servers, postgres)
        seen = ordeal.two_servers(servers, postgres, times=2, names=["squishy-eggs"])
    assert seen["tables that match a calm replay"] >= 1


def _sockets_carry_on(one, other, postgres):
    table = Table(one)
    seat, submission = table.hinted()
    with table.socket(table.tokens["screen"], url=other.url) as screen:
        with table.socket(table.tokens[seat]) as player:
            assert player.next("update")["revision"] == screen.next("update")["revision"] == 0
            postgres.crash()
            assert refusal(other.http.get(table.path, headers=bearer(table.tokens[seat]))) == 503
            # Its tap gets no refusal, which would make a browser forget it.
            player.send(**submission)
            with suppress(ConnectionClosed):
                while True:
                    assert player.receive()["type"] == "screens"
            assert player.connection.close_code == 1013
        postgres.start()
        with table.socket(table.tokens[seat]) as player:
            player.send(**submission)
            assert player.next("done")["revision"] == screen.next("update")["revision"] == 1
