"""Tables in mid-game, each with the taps that come next, so that a timed server is never asked for a hint."""

from contextlib import closing
from itertools import count

from msgspec import Struct, json, structs

from tabletale.engine.registry import find_game
from tabletale.engine.seats import SCREEN
from tabletale.store import IN_MEMORY, Store
from tabletale.store.backup import database_in
from tabletale.store.tables import WholeTable
from tabletale.table import views
from tabletale.table.campaign import Campaign
from tabletale.table.keys import new_id, new_token
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller
from tabletale.table.wire import NewTable, Submission

CLIENTS = 4


class Tap(Struct):
    seat: str
    action: dict
    automatic_moves: int = 0
    """How many it set off."""


class Script(Struct):
    table: str
    tokens: dict[str, str]
    """One for each client, by seat."""
    taps: list[Tap]


def lay(lobby, game, seed, gm="auto"):
    """As many people as there are clients, or as the game has room for."""
    players = min(CLIENTS - (gm == "human"), find_game(game).box.most_players)
    return lobby.create_table(NewTable(game, players=players, gm=gm, seed=seed))


def hinted(table):
    """The seat that play is waiting for, and what the smart bot would tap there."""
    moment = table.moment
    seats = sorted(moment.people, key=lambda seat: not moment.awaits(seat))
    return next((seat, action) for seat in seats if (action := views.hint(moment, seat)))


def tap(table, seat, action):
    table.submit(Caller(seat, (seat,)), Submission(new_id(), action, table.moment.revision))


def record(folder, game, tables, taps, gm="auto"):
    """Fills a data folder. Whole seeded games are cut into stretches, and each stretch gets a table."""
    folder.mkdir(parents=True, exist_ok=True)
    rehearsal, scripts = Lobby(Store(IN_MEMORY), new_token()), []
    with closing(Store(database_in(folder))) as store:
        seeds = count(1)
        while len(scripts) < tables:
            table = lay(rehearsal, game, next(seeds), gm)
            while len(scripts) < tables and not table.moment.outcome:
                start, played = _whole(rehearsal.store, table), []
                while len(played) < taps and not table.moment.outcome:
                    played.append(_follow_a_hint(table))
                if len(played) == taps:
                    tokens = _copy(start, table.moment, rehearsal.store, store)
                    scripts.append(Script(start.row.id, tokens, played))
    return scripts


def fill(folder, game, tables):
    """Fills a data folder with copies of a table that is 60 taps old."""
    folder.mkdir(parents=True, exist_ok=True)
    source = Lobby(Store(IN_MEMORY), new_token())
    table = lay(source, game, 1)
    for _ in range(60):
        tap(table, *hinted(table))
    with closing(Store(database_in(folder))) as store, store.database.write():
        store.blobs.add(source.store.blobs.get(table.moment.header.packs.values()).values())
        for _ in range(tables):
            store.tables.add_campaign([_whole(source.store, table)])


def harmless_script(server, game, taps):
    """A new table at a running server, where one player cannot decide whether to roll real dice."""
    laid = json.decode(server.ask("POST", "/api/tables", {"game": game, "players": CLIENTS, "seed": 1}))
    switches = [{"type": "table.real_dice", "seat": "p1", "on": turn % 2 == 0} for turn in range(taps)]
    tokens = {seat["id"]: seat["token"] for seat in laid["seats"]}
    return Script(laid["id"], tokens, [Tap("p1", switch) for switch in switches])


def _follow_a_hint(table):
    (seat, action), steps = hinted(table), table.moment.snapshot.position.steps
    tap(table, seat, action)
    return Tap(seat, action, table.moment.snapshot.position.steps - steps - 1)


def _whole(store, table):
    """A table as it stands, under a new name."""
    row, kept = store.tables.get(table.id), table.moment.snapshot.decisions
    lines = dict(enumerate(store.tables.lines(table.id), start=1))
    decisions = dict(zip(kept, store.tables.decisions(table.id, kept), strict=True))
    return WholeTable(structs.replace(row, id=new_id(), campaign=new_id()), lines, decisions)


def _copy(whole, moment, source, store):
    store.blobs.add(source.blobs.get(moment.header.packs.values()).values())
    store.tables.add_campaign([whole])
    return Campaign(store, whole.row.campaign).passes.issue([*moment.people, SCREEN][:CLIENTS])
