"""Two copies of a table that differ only in what one seat may not know send that seat the same bytes."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partialmethod
from hashlib import sha256
from random import Random
from uuid import uuid4

import pytest
from msgspec import structs
from websockets.sync.client import connect

from tabletale.engine.actions import Refusal, Tool
from tabletale.engine.contract import Recap
from tabletale.engine.events import Event
from tabletale.engine.offers import Preview
from tabletale.engine.registry import games
from tabletale.lab.forms import fill_at_random
from tabletale.store.schema import lines
from tabletale.table import views
from tabletale.table.errors import IllegalError
from tabletale.table.save import LogEntry, decode, freeze
from tests.table.household import Household
from tests.web.client import bearer
from tests.web.test_access import BY_CODE, PLAYING, WATCHING
from tests.web.threaded import threaded_server

STOPS = (3, 12, 25, 45, 70, 100)
"""After how many decisions the copies are made."""


class Evening:
    """A table at which the hints are followed, and a game master now and then uses a tool."""

    def __init__(self, server, folder, game):
        self.server, self.folder, self.rng = server, folder, Random(1)
        self.home = Household(folder / "games.db")
        self.sitting = self.home.lay(game, players=2, gm="human" if games()[game].box.gm_title else "auto")
        self.table = self.sitting.table
        self.tokens = self.table.campaign.passes.issue([*self.table.moment.people, "screen"])
        self.code = self.table.campaign.code()
        self.decisions = 0
        self.tried = Counter()

    def play_to(self, decisions):
        while self.decisions < decisions and not self.table.moment.outcome:
            self.decisions += 1
            if "gm" in self.tokens and self.decisions % 4 == 0:
                self._meddle()
            if move := self.next_move():
                self.sitting.send(*move)

    def next_move(self):
        hints = ((seat, self.sitting.hint(seat)) for seat in self.table.moment.people)
        return next(((seat, action) for seat, action in hints if action), None)

    def _meddle(self):
        moment = self.table.moment
        offers = moment.game.menu(moment.state, "gm").offers
        tools = {type(each.action): each for each in offers if isinstance(each.action, Tool) and each.fields}
        if tools:
            with suppress(IllegalError):
                self.sitting.send("gm", fill_at_random(self.rng.choice(list(tools.values())), self.rng))

    def differences(self, seat):
        """What the seat hears that is not the same in both copies."""
        probes, move = self._probes(seat), self.next_move()
        heard = []
        for varied in (False, True):
            with self._served_copy(seat, varied) as table:
                heard.append(self._listen(table, seat, probes, move))
        both = heard[0].keys() & heard[1].keys()
        self.tried.update(what.split()[0] for what in both)
        return sorted(what for what in both if heard[0][what] != heard[1][what])

    def _probes(self, seat):
        """The art and the actions of every seat, the game master's too: most are not this one's to have."""
        updates = [self.sitting.see(each) for each in (seat, *self.table.moment.people)]
        arts = set(re.findall(r'"((?:scene|pack):[^"]+)"', bytes(freeze(updates)).decode()))
        actions = {}
        for update in updates:
            for offer in (*update.offers, *update.attempts):
                actions.setdefault((update.table.seat, offer["action"]["type"]), offer["action"])
        chosen = self.rng.sample(list(actions.values()), min(len(actions), 6))
        own = [offer["action"] for offer in updates[0].offers if offer["kind"] == "play"]
        return sorted(arts), [*own[:2], *chosen]

    @contextmanager
    def _served_copy(self, seat, varied):
        file = self.folder / f"copy-{uuid4()}.db"
        with (
            closing(sqlite3.connect(self.folder / "games.db")) as ours,
            closing(sqlite3.connect(file)) as copy,
        ):
            ours.backup(copy)
            if varied:
                self._vary_log(copy, seat)
        with closing(Household(file)) as home:
            table = home.lobby.table(self.table.id)
            if varied:
                self._vary_moment(table, seat)
            self.server.serve(home, self.folder)
            yield table

    def _vary_log(self, database, seat):
        for rowid, body in database.execute("select rowid, body from lines").fetchall():
            entry = decode(lines.c.body.type.process_result_value(body, None), LogEntry)
            if seat not in (entry.event.audience or [seat]):
                entry.event = Event("Something else entirely.", audience=entry.event.audience)
                database.execute("update lines set body = ? where rowid = ?", (bytes(freeze(entry)), rowid))
                self.tried["private lines"] += 1
        database.commit()

    def _vary_moment(self, table, seat):
        moment = table.moment
        game = moment.game.vary_secrets(moment.state, seat, self.rng)
        position = structs.replace(
            moment.snapshot.position, state=freeze(moment.state), stream=self.rng.getrandbits(64)
        )
        table.moment = replace(
            moment, game=game, snapshot=structs.replace(moment.snapshot, position=position)
        )

    def _listen(self, table, seat, probes, move):
        path, heard = f"/api/tables/{self.table.id}", {}

        def ask(what, method, route, body=None):
            answer = self.server.http.request(method, route, json=body, headers=bearer(self.tokens[seat]))
            assert answer.status_code < 500, answer.text
            heard[what] = answer.status_code, {**answer.headers, "date": ""}, answer.content
            return answer

        ask("update", "GET", path)
        ask("log", "GET", f"{path}/log")
        ask("book", "GET", f"{path}/book")
        ask("hint", "GET", f"{path}/hint")
        ask("cards", "GET", f"{path}/cards")
        ask("join", "POST", "/api/join", {"code": self.code})
        for words in ("i look for the secret", "i tickle the nearest one"):
            ask(f"understand {words}", "POST", f"{path}/understand", {"text": words})
        arts, actions = probes
        for art in arts:
            ask(f"art {art}", "GET", f"{path}/art/{art}")
        with connect(f"ws://127.0.0.1:{self.server.port}{path}/socket", proxy=None) as socket:
            socket.send(json.dumps({"token": self.tokens[seat]}))
            socket.send(json.dumps({"point": "A1"}))
            heard["socket"] = sorted(socket.recv(timeout=20) for _ in range(3))
            for action in actions:
                preview = ask(f"preview {action}", "POST", f"{path}/preview", {"action": action}).json()
                if "refusal" in preview or "error" in preview:
                    submission = {"id": "refused", "prompt": self.table.moment.revision, "action": action}
                    ask(f"refusal {action}", "POST", f"{path}/actions", submission)
                    socket.send(json.dumps(submission))
                    heard[f"refusal on the socket {action}"] = socket.recv(timeout=20)
            if move and self._reveals_nothing(table, *move):
                heard["push after a move"] = socket.recv(timeout=20)
                ask("log after a move", "GET", f"{path}/log")
        return heard

    def _reveals_nothing(self, table, seat, action):
        """Make the move. If it can be undone, the table is claiming that nobody has learnt anything by it."""
        submission = {"id": "move", "prompt": self.table.moment.revision, "action": action}
        path = f"/api/tables/{self.table.id}/actions"
        done = self.server.http.post(path, json=submission, headers=bearer(self.tokens[seat])).is_success
        return done and seat != "gm" and table.moment.snapshot.position.undoer == seat


@pytest.fixture(scope="module")
def server():
    with threaded_server() as running:
        yield running


@pytest.fixture
def evening(server, tmp_path, game):
    evening = Evening(server, tmp_path, game)
    yield evening
    evening.home.close()


@pytest.mark.parametrize("game", games())
def test_changing_a_secret_changes_nothing_that_another_seat_receives(evening):
    seats = ["p1", "gm" if "gm" in evening.tokens else "p1", "p2", "p1", "screen", "p2"]
    for stop, seat in zip(STOPS, seats, strict=True):
        evening.play_to(stop)
        assert evening.differences(seat) == [], f"{seat} can tell, after {evening.decisions} decisions."
    assert evening.tried.keys() >= {
        "update",
        "log",
        "book",
        "hint",
        "join",
        "art",
        "socket",
        "preview",
        "refusal",
    }


def test_every_route_that_a_seat_has_is_listened_to():
    heard = {route.rpartition("}/")[2].partition("/")[0] for route in WATCHING | PLAYING} | BY_CODE
    # An upload, a pairing and the taking of a seat answer with a hash or a fresh token, and read no state.
    # A star answers nothing, and a book's files have the pages of its outline (see test_book.py).
    unheard = {
        "book.html",
        "book.pdf",
        "stars",
        "speech",
        "narrator",
        "pictures",
        "POST /api/pair",
        "POST /api/join/seat",
        "POST /api/join/withdraw",
    }
    assert heard - unheard == {
        "book",
        "cards",
        "GET ",
        "log",
        "hint",
        "art",
        "preview",
        "understand",
        "actions",
        "POST /api/join",
    }


def tell_tale(state):
    return sha256(bytes(freeze(state))).hexdigest()


def _character(game, state, seat, honest):
    return structs.replace(honest(game, state, seat), note=tell_tale(state))


LEAKS = {
    "recap": (lambda game, state, honest: Recap("", tell_tale(state)), {"update", "socket"}),
    "character": (_character, {"join"}),
    "draw": (lambda game, state, seat, key, honest: tell_tale(state), {"art"}),
    "preview": (lambda game, state, seat, action, honest: Preview(tell_tale(state)), {"preview"}),
    "check": (lambda game, state, seat, action, honest: Refusal(tell_tale(state)), {"refusal"}),
}


@pytest.mark.parametrize("game", ["pocket-odyssey"])
def test_a_planted_leak_is_caught_wherever_it_is(evening, game, monkeypatch):
    def caught(owner, name, leak):
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, leak)
            return {what.split()[0] for what in evening.differences("p1")}

    evening.play_to(STOPS[3])
    for method, (leak, places) in LEAKS.items():
        honest = getattr(games()[game], method)
        assert caught(games()[game], method, partialmethod(leak, honest=honest)) >= places, method
    assert "log" in caught(Event, "reaches", lambda event, seat: True)
    assert "hint" in caught(views, "hint", lambda moment, seat: {"luck": moment.snapshot.position.stream})
