"""A table with no server and no save, for the terminal. Whoever is at the keyboard holds every seat."""

from typing import Any

from tabletale.engine.offers import Preview
from tabletale.engine.seats import Seat
from tabletale.packs import Adventure, find_adventure
from tabletale.packs.shapes import EntryField, describe
from tabletale.store import IN_MEMORY, Store
from tabletale.table import views
from tabletale.table.keys import new_id, new_token
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller
from tabletale.table.wire import Json, NewTable, Submission, Update


class LocalTable:
    """Every refusal is a `TableError`."""

    def __init__(
        self,
        game: str,
        adventure: Adventure | None = None,
        players: int | None = None,
        human_gm: bool = False,
        seed: int | None = None,
        start: str = "",
    ) -> None:
        order = NewTable(
            game=game, adventure=None, players=players, gm="human" if human_gm else "auto", seed=seed
        )
        find = (lambda *_: adventure) if adventure else find_adventure
        lobby = Lobby(Store(IN_MEMORY), new_token(), find_adventure=find)
        self._table = lobby.create_playtest(order, start) if start else lobby.create_table(order)

    @property
    def seats(self) -> list[Seat]:
        return self._table.moment.people

    def awaited(self) -> list[Seat]:
        """The seats that play is waiting for or, failing that, those that have something to do."""
        moment = self._table.moment
        waited_for = [seat for seat in self.seats if moment.awaits(seat)]
        return waited_for or [seat for seat in self.seats if moment.game.question(moment.state, seat)]

    def update(self, seat: Seat) -> Update:
        return self._table.update(self._caller(seat))

    def preview(self, seat: Seat, action: Any) -> Preview:
        return self._table.preview(self._caller(seat), action)

    def card_fields(self, kind: str) -> list[EntryField]:
        """What a `CardField` of this kind holds."""
        game = self._table.moment.game
        described = describe(game.content_type, game.maker())
        decks = {field.key: field.shape for field in described.entries[described.root].fields}
        return described.entries[decks[kind].parts[-1].name if kind in decks else kind].fields

    def hint(self, seat: Seat) -> Json | None:
        return views.hint(self._table.moment, seat)

    def act(self, seat: Seat, action: Any) -> None:
        self._table.submit(
            self._caller(seat), Submission(new_id(), action, prompt=self._table.moment.revision)
        )

    def _caller(self, seat: Seat) -> Caller:
        return Caller(seat, tuple(self.seats), host=True)
