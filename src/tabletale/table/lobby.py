"""All the tables of one household: laying, finding and listing them, and who may sit where."""

import logging
from collections import deque
from contextlib import suppress
from threading import RLock
from weakref import WeakValueDictionary

from msgspec import DecodeError

from tabletale.engine import registry
from tabletale.engine.seats import SCREEN, Seat
from tabletale.store import Store
from tabletale.store.database import ConflictError
from tabletale.store.tables import Listing
from tabletale.table.campaign import Campaign
from tabletale.table.errors import MalformedError, NotAllowedError, NotFoundError, StaleError, StrangerError
from tabletale.table.host import Host
from tabletale.table.laying import lay_first, lay_next
from tabletale.table.moment import Caller
from tabletale.table.opening import FindGame
from tabletale.table.save import Summary, decode
from tabletale.table.table import Table
from tabletale.table.wire import AdventureName, NewTable, Relabel, TableCard

TABLES_KEPT_WARM = 32

logger = logging.getLogger(__name__)


class Lobby:
    def __init__(self, store: Store, host_key: str, find_game: FindGame = registry.find_game) -> None:
        self.store = store
        self.host = Host(store, host_key)
        self.find_game = find_game
        self._lock = RLock()
        # A table stays in memory while a socket holds it, or while it is among the last few opened.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._campaigns: WeakValueDictionary[str, Campaign] = WeakValueDictionary()
        self._warm: deque[Table] = deque(maxlen=TABLES_KEPT_WARM)

    def lay_table(self, order: NewTable) -> Table:
        if order.campaign is not None:
            return self._carry_on(self.latest_table(order.campaign), order)
        laid = lay_first(order, self.find_game)
        self.store.blobs.add(laid.pack_files)
        self.store.tables.add_campaign([laid.table])
        return self.table(laid.table.row.id)

    def _carry_on(self, last: Table, order: NewTable) -> Table:
        # Held throughout, so that the ending cannot be rewound while its record is being carried on.
        with last.lock:
            row = self.store.tables.get(last.id)
            assert row
            laid = lay_next(order, self.find_game, last.moment, row)
            self.store.blobs.add(laid.pack_files)
            try:
                self.store.tables.add(laid.table)
            except ConflictError as error:
                raise StaleError("This campaign has already gone on.") from error
            last.close(laid.table.row.id)
        return self.table(laid.table.row.id)

    def table(self, table_id: str) -> Table:
        if table := self._tables.get(table_id):
            return table
        with self._lock:
            return self._tables.get(table_id) or self._load(table_id)

    def latest_table(self, campaign_id: str) -> Table:
        listings = self.store.tables.listings(campaign_id)
        if not listings:
            raise NotFoundError("There is no such campaign here.")
        return self.table(listings[-1].id)

    def _load(self, table_id: str) -> Table:
        row = self.store.tables.get(table_id)
        if row is None:
            raise NotFoundError("There is no such table here.")
        campaign = self._campaigns.get(row.campaign) or Campaign(self.store, row.campaign)
        table = Table(self.store, row, campaign, self.find_game)
        try:
            table.resume()
        except Exception:
            # The table must still open, so that it can be rewound or exported.
            logger.exception("The automatic moves at table %s failed.", table_id)
        self._campaigns[campaign.id], self._tables[table_id] = campaign, table
        self._warm.append(table)
        return table

    def admit(self, table: Table, token: str, seat: Seat | None) -> Caller:
        """Check a key or a pass, and that it holds this seat. A pass may leave the seat unsaid."""
        seats = (*table.moment.people, SCREEN)
        if self.host.knows(token):
            if seat not in seats:
                raise NotAllowedError(f"Say which seat to take: {', '.join(seats)}.")
            assert seat
            return Caller(seat, seats, host=True)
        held = table.campaign.pass_for(token)
        holds = tuple(each for each in held.seats if each in seats) if held else ()
        if not holds:
            raise StrangerError("This device has no seat at this table. Scan the host’s code to join.")
        if seat is not None and seat not in holds:
            raise NotAllowedError("This device does not hold that seat.")
        return Caller(seat or holds[0], holds)

    def forget_phones(self) -> None:
        self.host.forget_phones()
        with self._lock:
            for campaign in self._campaigns.values():
                campaign.announce()

    def cards(self) -> list[TableCard]:
        """Every table, the most recently played first."""
        listings = self.store.tables.listings()
        places = {(each.campaign, each.number): each.id for each in listings}
        cards = []
        for listing in sorted(listings, key=lambda each: (each.updated_ms, each.number), reverse=True):
            # One damaged row must not empty the lobby.
            with suppress(DecodeError):
                cards.append(_card(listing, places.get((listing.campaign, listing.number + 1))))
        return cards

    def relabel(self, table_id: str, change: Relabel) -> None:
        """Rename, archive or restore a table, without opening it: even a damaged one can be put away."""
        with self._lock:
            listing = self.store.tables.listing(table_id)
            if listing is None:
                raise NotFoundError("There is no such table here.")
            name = listing.name if change.name is None else " ".join(change.name.split())
            if not name:
                raise MalformedError("A table needs a name.")
            archived = listing.archived if change.archived is None else change.archived
            self.store.tables.label(table_id, name=name, archived=archived)
            if table := self._tables.get(table_id):
                table.name = name
                table.campaign.announce()


def _card(listing: Listing, next_table: str | None) -> TableCard:
    summary = decode(listing.summary, Summary)
    return TableCard(
        id=listing.id,
        name=listing.name,
        game=summary.game,
        adventure=AdventureName(summary.adventure, summary.adventure_name),
        campaign=listing.campaign,
        human_gm=summary.human_gm,
        updated=listing.updated_ms // 1000,
        archived=listing.archived,
        outcome=summary.outcome,
        next=next_table,
        recap=summary.recap,
        faces=summary.faces,
    )
