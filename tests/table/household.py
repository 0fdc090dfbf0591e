"""A lobby of Cookie Jar tables in a real database, and a short way to play at them."""

from sqlalchemy import text

from tabletale.engine.registry import find_game
from tabletale.store import Store
from tabletale.table import views
from tabletale.table.keys import new_id
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller
from tabletale.table.wire import NewTable, Submission
from tests.table.toy.game import CookieJar

HOST_KEY = "the host's key"


class Household:
    def __init__(self, database):
        """`database` is a URL, or the path of a SQLite file."""
        self.url = database if isinstance(database, str) else f"sqlite:///{database}"
        self.game = CookieJar
        self._open()

    def _open(self):
        store = Store(self.url)
        self.lobby = Lobby(
            store, HOST_KEY, lambda name: self.game if name == "cookie-jar" else find_game(name)
        )

    def close(self):
        self.lobby.store.close()

    def restart(self):
        self.close()
        self._open()

    def sql(self, statement, **values):
        """Behind the lobby's back."""
        with self.lobby.store.database.write() as connection:
            found = connection.execute(text(statement), values)
            return found.all() if found.returns_rows else None

    def lay(self, game="cookie-jar", seed=1, **order):
        return Sitting(self, self.lobby.create_table(NewTable(game, seed=seed, **order)).id)

    def in_play(self, **order):
        """A table at which the shopping is done, and it is p1's turn."""
        sitting = self.lay(**order)
        for seat in sitting.table.moment.players:
            sitting.do(seat, "ready")
        return sitting


class Sitting:
    def __init__(self, home, table_id):
        self.home = home
        self.id = table_id

    @property
    def table(self):
        return self.home.lobby.table(self.id)

    def see(self, seat, host=False):
        return self.table.update(Caller(seat, (seat,), host))

    def send(self, seat, action, *, id=None, prompt=None, host=False):
        prompt = self.table.moment.revision if prompt is None else prompt
        return self.table.submit(Caller(seat, (seat,), host), Submission(id or new_id(), action, prompt))

    def do(self, seat, kind, /, *, id=None, prompt=None, host=False, **fields):
        return self.send(seat, {"type": kind, **fields}, id=id, prompt=prompt, host=host)

    def preview(self, seat, kind, /, **fields):
        return self.table.preview(Caller(seat, (seat,)), {"type": kind, **fields})

    def hint(self, seat):
        return views.hint(self.table.moment, seat)

    def offered(self, seat, host=False):
        return [offer["action"]["type"] for offer in self.see(seat, host).offers]

    def log(self, seat="screen"):
        """What has been said since everyone came in."""
        lines = self.table.story(Caller(seat, (seat,)))
        assert self.see(seat).log[-10:] == lines[-10:]
        return [line.event.text for line in lines if "tiptoes" not in line.event.text]

    def count(self, name="cookies", seat="screen"):
        return next(counter.value for counter in self.see(seat).view.party if counter.id == name)

    def follow_hints(self):
        for _ in range(1000):
            if self.table.moment.outcome:
                return
            seat = next(seat for seat in self.table.moment.people if self.hint(seat))
            self.send(seat, self.hint(seat))
        raise AssertionError("The hints led nowhere.")
