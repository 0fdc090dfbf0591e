"""A table that everyone has left is not in memory."""

import gc
from contextlib import closing

from tests.table.household import Household
from tests.web.client import Table
from tests.web.test_limits import eventually
from tests.web.threaded import threaded_server


def test_a_table_is_let_go_with_its_last_device_and_needs_no_garbage_collection(tmp_path, monkeypatch):
    monkeypatch.setattr("tabletale.table.lobby.TABLES_CACHED", 0)
    with closing(Household(tmp_path / "games.db")) as home, threaded_server() as server:
        server.serve(home, tmp_path)
        table = Table(server, game="cookie-jar")
        seat, submission = table.hinted()
        gc.collect()
        gc.disable()
        try:
            with table.socket(table.tokens[seat]) as player, table.socket(table.tokens["screen"]) as screen:
                screen.next("update")
                player.send(**submission)
                player.next("done")
                assert list(home.lobby._tables) == [table.laid["id"]]
            eventually(lambda: not home.lobby._tables)
        finally:
            gc.enable()
        assert table.get(seat)["revision"] == 1
