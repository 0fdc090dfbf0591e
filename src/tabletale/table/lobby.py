"""All the tables of one household: creating, finding and listing them, and keeping them up to date."""

import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from threading import RLock
from weakref import WeakValueDictionary

from msgspec import DecodeError

from tabletale import packs
from tabletale.engine import registry
from tabletale.engine.contract import Recap
from tabletale.engine.seats import Seat
from tabletale.store import Store
from tabletale.store.errors import ConflictError
from tabletale.store.tables import Listing
from tabletale.table.campaign import Campaign
from tabletale.table.creation import Catalog, Created, FindAdventure, create_first, create_next
from tabletale.table.errors import (
    MalformedError,
    NotAllowedError,
    NotFoundError,
    StaleError,
    TableError,
    UnauthenticatedError,
)
from tabletale.table.host import Host
from tabletale.table.loading import FindGame
from tabletale.table.moment import Caller
from tabletale.table.save import Header, Summary, decode
from tabletale.table.table import Table
from tabletale.table.wire import AdventureName, Json, NewTable, Relabel, TableCard

TABLES_CACHED = 32

logger = logging.getLogger(__name__)


class Lobby:
    def __init__(
        self,
        store: Store,
        host_key: str,
        find_game: FindGame = registry.find_game,
        find_adventure: FindAdventure = packs.find_adventure,
    ) -> None:
        self.store = store
        self.host = Host(store, host_key)
        self.find_game = find_game
        self._catalog = Catalog(find_game, find_adventure)
        self._lock = RLock()
        # A table stays in memory while a socket holds it, or while it is among the last few opened.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._campaigns: WeakValueDictionary[str, Campaign] = WeakValueDictionary()
        self._recent: deque[Table] = deque(maxlen=TABLES_CACHED)
        store.metadata_versions.listeners.append(self._campaign_changed)
        store.cluster.start(self)

    def create_table(self, order: NewTable) -> Table:
        if order.campaign is not None:
            return self._continue_campaign(self.latest_table(order.campaign), order)
        return self._add_campaign(create_first(order, self._catalog))

    def create_playtest(self, order: NewTable, start: str) -> Table:
        """Earlier playtests of the same adventure are archived."""
        created = create_first(order, self._catalog, start)
        for card in self.cards():
            if (
                card.playtest
                and not card.archived
                and (card.game, card.adventure.id) == (order.game, order.adventure)
            ):
                self.relabel(card.id, Relabel(archived=True))
        return self._add_campaign(created)

    def _add_campaign(self, created: Created) -> Table:
        with self.store.blobs.adding(created.pack_files):
            self.store.tables.add_campaign([created.table])
        return self.table(created.table.row.id)

    def _continue_campaign(self, last: Table, order: NewTable) -> Table:
        moment, row = last.moment, self.store.tables.get(last.id)
        assert row
        try:
            if row.revision != moment.revision:
                raise ConflictError
            created = create_next(order, self._catalog, moment, row)
            with self.store.blobs.adding(created.pack_files):
                # Refused too if the ending has been rewound while its record was being carried on.
                self.store.tables.add(created.table, after=row)
        except ConflictError as error:
            raise StaleError("This campaign has just moved on somewhere else. Have another look.") from error
        return self.table(created.table.row.id)

    def table(self, table_id: str) -> Table:
        """The table, with every change that any server has committed."""
        table = self._tables.get(table_id)
        if table is None or table.deleted:
            return self._load(table_id)
        if self.store.database.shared:
            table.catch_up()
        return table

    def admit_to_act(self, table_id: str, token: str, seat: Seat | None) -> tuple[Table, Caller]:
        """Try the cached table first: `Table.submit` checks the caller again if the cache is out of date."""
        if table := self._tables.get(table_id):
            with suppress(UnauthenticatedError, NotAllowedError, NotFoundError):
                return table, table.admit(token, seat)
        table = self.table(table_id)
        return table, table.admit(token, seat)

    def latest_table(self, campaign_id: str) -> Table:
        listings = self.store.tables.listings(campaign_id)
        if not listings:
            raise NotFoundError("There is no such campaign here.")
        return self.table(listings[-1].id)

    def _load(self, table_id: str) -> Table:
        with self._lock:
            table = self._tables.get(table_id)
            if table is None or table.deleted:
                table = self._open(table_id)
        # It was not yet in `_tables` while it was opened, so it may have missed a notification.
        table.catch_up()
        table.campaign.presence.count_elsewhere(table_id)
        try:
            table.resume()
        except Exception:
            # The table must still open, so that it can be rewound or exported.
            logger.exception("The automatic moves at table %s failed.", table_id)
        return table

    def _open(self, table_id: str) -> Table:
        row = self.store.tables.get(table_id)
        if row is None:
            raise NotFoundError("There is no such table here.")
        campaign = self._campaigns.get(row.campaign) or Campaign(self.store, row.campaign)
        table = Table(self.store, row, campaign, self.host, self.find_game)
        self._campaigns[campaign.id], self._tables[table_id] = campaign, table
        self._recent.append(table)
        return table

    def cards(
        self, wanted: Callable[[TableCard], bool] | None = None, offset: int = 0, limit: int | None = None
    ) -> list[TableCard]:
        """The most recently played first."""
        every = (
            _card(listing, summary, next_table)
            for listing, next_table in self.store.tables.newest_first()
            if (summary := self._summary(listing))
        )
        return list(islice(filter(wanted, every), offset, None if limit is None else offset + limit))

    def _summary(self, listing: Listing) -> Summary | None:
        """A damaged row gets a card that says so, and does not break the list."""
        with suppress(DecodeError, UnicodeError):
            return decode(listing.summary, Summary)
        row = self.store.tables.get(listing.id)
        with suppress(DecodeError, UnicodeError):
            header = decode(row.header if row else b"", Header)
            recap = Recap("Hard to read", "This save is damaged, or is from a newer Tabletale.")
            return Summary(
                header.game, header.adventure, header.adventure_name, header.human_gm, recap, [], None
            )
        logger.error("The save of %r (%s) cannot be read, and is left as it is.", listing.name, listing.id)
        return None

    def relabel(self, table_id: str, change: Relabel) -> None:
        """Rename, archive or restore a table, without opening it: even a damaged one can be put away."""
        listing = self.store.tables.listing(table_id)
        if listing is None:
            raise NotFoundError("There is no such table here.")
        name = None if change.name is None else " ".join(change.name.split())
        if name == "":
            raise MalformedError("A table needs a name.")
        self.store.tables.label(listing, name=name, archived=change.archived)

    # Change notifications. `store.cluster` calls the last four, for changes made by other servers.

    def _campaign_changed(self, campaign_id: str | None) -> None:
        with self._lock:
            tables = [each for each in self._tables.values() if campaign_id in (None, each.campaign.id)]
        for table in tables:
            _reload(table)

    def changed(self, table: str) -> None:
        if held := self._tables.get(table):
            _reload(held)

    def visited(self, table: str) -> None:
        if held := self._tables.get(table):
            held.campaign.presence.count_elsewhere(table)

    def pointed(self, table: str, point: str) -> None:
        if held := self._tables.get(table):
            held.campaign.presence.tell(table, decode(point.encode(), Json))

    def missed(self) -> None:
        with self._lock:
            tables = list(self._tables)
        for table in tables:
            self.changed(table)
            self.visited(table)


def _reload(table: Table) -> None:
    try:
        table.reload()
    except NotFoundError:
        pass
    except TableError as error:
        logger.error("Table %s cannot catch up: %r", table.id, str(error))


def _card(listing: Listing, summary: Summary, next_table: str | None) -> TableCard:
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
        playtest=summary.playtest,
        number=listing.number,
    )
