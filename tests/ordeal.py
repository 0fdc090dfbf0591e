"""Plays every game at once while servers are killed, and then accounts for each move.

python -m tests.ordeal 100                  one server on SQLite, killed 100 times
python -m tests.ordeal 30 --two-servers     on PostgreSQL; the servers and the database die in turn
"""

import argparse
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from itertools import count, cycle
from pathlib import Path
from random import Random
from threading import Event

import httpx
from msgspec import json
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tabletale.engine.registry import games
from tabletale.table.local import LocalTable
from tests.postgres import Postgres
from tests.serving import Server

PATIENCE_SECONDS = 300


class Family:
    """Follows the hints at one table after another. Each request goes to any server, until one answers."""

    def __init__(self, game, servers, stop):
        self.game, self.servers, self.stop = game, servers, stop
        self.luck = Random(game)
        self.tables = []
        self.seen = Counter()

    def ask(self, method, path, token, body=None, on_silence=lambda: None):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            server = self.luck.choice(self.servers)
            try:
                answer = server.http.request(
                    method, path, json=body, headers={"Authorization": f"Bearer {token}"}
                )
                if answer.status_code != 503:
                    assert answer.is_success, f"{self.game}: {path}: {answer.status_code} {answer.text}"
                    return answer.json()
            except httpx.TransportError:
                pass
            on_silence()
            time.sleep(0.05)
        raise AssertionError(f"{self.game}: nobody answered {path}.")

    def submit(self, path, token, submission, on_silence):
        """Two in three go over a socket, where a tap takes another way to the disk."""
        if self.luck.randrange(3) == 0:
            return self.ask("POST", f"{path}/actions", token, submission, on_silence)
        while True:
            address = f"ws://127.0.0.1:{self.luck.choice(self.servers).port}{path}/socket"
            with suppress(OSError, WebSocketException), connect(address, proxy=None) as socket:
                for message in ({"token": token, "patches": True}, submission):
                    socket.send(json.encode(message), text=True)
                for answer in map(json.decode, socket):
                    if answer["type"] == "done":
                        return answer
                    if answer["type"] in ("refused", "closed"):
                        assert answer["status"] == 503, f"{self.game}: {answer}"
                        break
            on_silence()
            time.sleep(0.05)

    def play(self):
        for seed in count(1):
            laid = self.ask("POST", "/api/tables", self.servers[0].key, {"game": self.game, "seed": seed})
            tokens = {seat["id"]: seat["token"] for seat in laid["seats"]}
            table = {"path": f"/api/tables/{laid['id']}", "seed": seed, "tokens": tokens, "moves": []}
            self.tables.append(table)
            while self.move(table["path"], tokens, table["moves"]):
                if self.stop.is_set():
                    return
            self.seen["games finished"] += 1

    def move(self, path, tokens, moves):
        hints = ((seat, self.ask("GET", f"{path}/hint", token)["action"]) for seat, token in tokens.items())
        seat, action = next(((seat, action) for seat, action in hints if action), ("p1", None))
        update = self.ask("GET", path, tokens[seat])
        assert update["revision"] == len(moves), (
            f"{self.game}: a move was lost or doubled, or a read was stale."
        )
        if action is None:
            assert update["outcome"], f"{self.game}: the table is stuck."
            return False
        found = []
        answer = self.submit(
            path,
            tokens[seat],
            {"id": str(len(moves)), "prompt": update["prompt"], "action": action},
            on_silence=lambda: found.append(self.ask("GET", path, tokens[seat])["revision"]),
        )
        if found:
            saved = found[-1] > len(moves)
            self.seen[
                "moves saved, unanswered and sent again" if saved else "moves unsaved and sent again"
            ] += 1
        moves.append((seat, action))
        assert answer["revision"] == len(moves), f"{self.game}: a move was lost or doubled."
        self.seen["moves acknowledged"] += 1
        return True

    def audit(self):
        """Each table must be just what its acknowledged moves make of its seed, where nothing was killed."""
        for table in self.tables:
            calm = LocalTable(self.game, seed=table["seed"])
            for seat, action in table["moves"]:
                calm.act(seat, action)
            for seat, token in table["tokens"].items():
                saved, expected = (
                    self.ask("GET", table["path"], token),
                    json.decode(json.encode(calm.update(seat))),
                )
                for each in (saved, expected):
                    each["log"] = [(line["n"], line["event"]) for line in each["log"]]
                for part in ("revision", "view", "outcome", "log"):
                    assert saved[part] == expected[part], (
                        f"{self.game}: the {part} differs from a calm game’s."
                    )
            self.seen["tables that match a calm replay"] += 1


def ordeal(servers, mishaps, times, names):
    """After each mishap, every game must make another move before the next one strikes."""
    stop, luck = Event(), Random(1)
    families = [Family(game, servers, stop) for game in names]
    with ThreadPoolExecutor(len(families)) as pool:
        playing = [pool.submit(family.play) for family in families]
        try:
            for done, mishap in zip(range(times), cycle(mishaps)):
                print(f"{done} of {times}", end="\r", file=sys.stderr)
                wait_for_moves(families, playing)
                time.sleep(luck.random() / 5)
                mishap(lambda: wait_for_moves(families, playing))
            wait_for_moves(families, playing)
        finally:
            stop.set()
    for family, played in zip(families, playing, strict=True):
        played.result()
        family.audit()
    return sum((family.seen for family in families), Counter())


def wait_for_moves(families, playing):
    # Two, since the answer to one may have been on its way already.
    for family, wanted in [(family, family.seen["moves acknowledged"] + 2) for family in families]:
        while family.seen["moves acknowledged"] < wanted:
            for played in playing:
                if played.done():
                    played.result()
            time.sleep(0.01)


def one_server(folder, times):
    with Server(folder) as server:
        return ordeal([server], [lambda _: server.restart()], times, games())


@contextmanager
def club(folder, *options):
    """Two servers on one database, with one host key and a data folder each."""
    with ExitStack() as stack:
        servers = [Server(folder / name, options=options) for name in ("one", "other")]
        servers[1].key = servers[0].key
        yield [stack.enter_context(server) for server in servers]


def two_servers(servers, postgres, times, names):
    def kill(server):
        def mishap(play_on):
            server.stop()
            play_on()
            server.start()

        return mishap

    def crash_database(_):
        postgres.crash()
        postgres.start()

    return ordeal(servers, [crash_database, *map(kill, servers)], times, names)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("times", type=int, help="how many kills")
    parser.add_argument("--two-servers", action="store_true")
    call = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="tabletale-") as folder:
        if call.two_servers:
            with Postgres() as postgres, club(Path(folder), "--database", postgres.new_database()) as servers:
                seen = two_servers(servers, postgres, call.times, games())
        else:
            seen = one_server(Path(folder), call.times)
    print(f"{call.times:8,} kills, with no move lost or doubled")
    for what, number in seen.items():
        print(f"{number:8,} {what}")


if __name__ == "__main__":
    main()
