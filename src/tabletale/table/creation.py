"""Creates a table: checks what was asked for, sets the game up and plays on until a person is needed."""

import secrets
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct, ValidationError, convert, json

from tabletale import packs
from tabletale.engine.chance import Context, Stream
from tabletale.engine.contract import AnyGame, Box, Identity, Setup
from tabletale.engine.offers import ChoiceField
from tabletale.engine.registry import UnknownGameError
from tabletale.engine.seats import Seat, player_seats
from tabletale.store.blobs import digest_of
from tabletale.store.tables import TableRow, WholeTable
from tabletale.table import views
from tabletale.table.errors import IllegalError, MalformedError, StaleError
from tabletale.table.keys import new_id
from tabletale.table.loading import FindGame
from tabletale.table.moment import Moment
from tabletale.table.next_moment import NextMoment
from tabletale.table.save import Header, Position, Snapshot, decode, freeze
from tabletale.table.wire import NewTable

FindAdventure: TypeAlias = Callable[[type[AnyGame], str | None], packs.Adventure]


class Catalog(NamedTuple):
    """Where games and their adventures are found."""

    find_game: FindGame
    find_adventure: FindAdventure


class Created(Struct):
    table: WholeTable
    pack_files: list[bytes]


class _Carried(Struct):
    """What a table takes over from the last one in its campaign."""

    record: Any = None
    identities: dict[str, Identity] = {}
    pack_pictures: dict[str, str] = {}
    players: list[Seat] = []


def create_first(order: NewTable, catalog: Catalog, playtest: str | None = None) -> Created:
    """The first table of a fresh campaign."""
    coming, adventure = _set_up(order, catalog, playtest, _Carried())
    return _created(coming, adventure, new_id(), number=1)


def create_next(order: NewTable, catalog: Catalog, last: Moment, row: TableRow) -> Created:
    """The table after `last`. Whatever the order leaves out stays as it was.

    One that was archived unfinished is given up: the campaign goes on from where that table began, but with
    the names and pictures that were made since.
    """
    header = last.header
    if order.game not in (None, header.game):
        raise IllegalError(f"That campaign is of another game, {last.game.box.name}.")
    if last.next or not (last.outcome or row.archived):
        raise StaleError("This campaign already has a table in play. Finish that one first, or archive it.")
    kept = row.record if last.outcome else bytes(header.record)
    settings = json.decode(header.settings)
    for field in last.game.box.settings:
        if order.adventure and isinstance(field, ChoiceField) and field.replaces_adventure:
            settings.pop(field.key, None)
    order = NewTable(
        game=header.game,
        adventure=order.adventure or (last.outcome and last.outcome.next) or header.adventure,
        players=len(last.players) if order.players is None else order.players,
        gm=order.gm or ("human" if header.human_gm else "auto"),
        settings=settings | order.settings,
        seed=order.seed,
    )
    identities = {**last.snapshot.identities, **last.game.identities(last.state)}
    # What the party carries on keeps its picture, even if the new adventure does not use that pack.
    named = kept + json.encode(identities)
    pictures = {name: digest for name, digest in header.packs.items() if f'"pack:{name}"'.encode() in named}
    record = decode(kept, last.game.record_type | None) if header.playtest is None else None
    playtest = header.playtest if order.adventure == header.adventure else header.playtest and ""
    coming, adventure = _set_up(
        order,
        catalog,
        playtest,
        _Carried(record=record, identities=identities, pack_pictures=pictures, players=last.players),
    )
    coming.copy_seat_options(last.snapshot)
    coming.snapshot.portraits = list(dict.fromkeys([*last.snapshot.portraits, *coming.snapshot.portraits]))
    given_name = "" if row.name == _usual_name(header) else row.name
    return _created(coming, adventure, row.campaign, row.number + 1, given_name)


def _usual_name(header: Header) -> str:
    """What a table is called until the family names its campaign."""
    return header.adventure_name if header.playtest is None else f"Playtest of {header.adventure_name}"


def _set_up(
    order: NewTable, catalog: Catalog, playtest: str | None, carried: _Carried
) -> tuple[NextMoment, packs.Adventure]:
    game, adventure = _load_game(order, catalog)
    setup = _setup(order, game, carried, playtest or "")
    if refusal := game.check_setup(setup):
        raise IllegalError(refusal.reason)
    header = Header(
        game=game.box.id,
        adventure=adventure.id,
        adventure_name=adventure.name,
        packs=carried.pack_pictures | {name: digest_of(body) for name, body in adventure.files.items()},
        human_gm=setup.human_gm,
        settings=freeze(setup.settings),
        record=freeze(carried.record),
        playtest=playtest,
        language=adventure.language,
    )
    ctx = Context(Stream(secrets.randbits(64) if order.seed is None else order.seed % 2**64))
    state = game.setup(setup, ctx)
    game.settle(state, ctx)
    position = Position(freeze(state), ctx.stream.position, list(setup.players))
    known = {*carried.players, *carried.identities}
    newcomers = [seat for seat in setup.players if seat not in known] if playtest is None else []
    snapshot = Snapshot(position=position, identities=carried.identities, newcomers=newcomers)
    # The first moment is revision 0.
    coming = NextMoment(Moment(game, header, -1, snapshot, state))
    coming.tell(ctx.events)
    if coming.lines:
        coming.lines[-1].state = position.state
    return coming, adventure


def _load_game(order: NewTable, catalog: Catalog) -> tuple[AnyGame, packs.Adventure]:
    if order.game is None:
        raise MalformedError("Say which `game` to play, or which `campaign` to carry on.")
    try:
        game_type = catalog.find_game(order.game)
        adventure = catalog.find_adventure(game_type, order.adventure)
    except (UnknownGameError, packs.UnknownAdventureError) as error:
        raise MalformedError(str(error)) from error
    return game_type(packs.load(game_type, adventure.files)), adventure


def _setup(order: NewTable, game: AnyGame, carried: _Carried, start: str) -> Setup:
    box = game.box
    players = box.usual_players if order.players is None else order.players
    _check_party(box, players, order.gm == "human")
    try:
        settings = convert(order.settings, game.settings_type)
    except ValidationError as error:
        raise MalformedError(f"Those settings do not fit {box.name}: {error}.") from error
    if start and start not in (each.id for each in game.starts()):
        raise IllegalError(f"This {box.adventure_title} has no “{start[:60]}” to start from.")
    # Removing a latecomer can leave a gap, and those after it keep their seats.
    seats = [*dict.fromkeys([*carried.players, *player_seats(players)])][:players]
    seats.sort(key=player_seats(box.most_players).index)
    return Setup(
        seats,
        order.gm == "human",
        settings,
        record=carried.record,
        start=start,
        identities=carried.identities,
    )


def _check_party(box: Box, players: int, human_gm: bool) -> None:
    if not box.fewest_players <= players <= box.most_players:
        raise IllegalError(f"{box.name} is for {box.fewest_players} to {box.most_players} players.")
    if human_gm and box.gm_title is None:
        raise IllegalError(f"{box.name} has no game master.")


def _created(
    coming: NextMoment, adventure: packs.Adventure, campaign: str, number: int, name: str = ""
) -> Created:
    coming.run_bots()
    moment, change = coming.finish()
    views.build_views(moment)
    row = TableRow(
        id=new_id(),
        campaign=campaign,
        number=number,
        name=name or _usual_name(moment.header),
        archived=False,
        revision=change.revision,
        updated_ms=change.updated_ms,
        summary=change.summary,
        header=json.encode(moment.header),
        snapshot=change.snapshot,
        record=change.record,
    )
    return Created(WholeTable(row, change.lines), list(adventure.files.values()))
