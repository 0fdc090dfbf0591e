"""Lays a new table: checks what was asked for, sets the game up and plays on until a person is needed."""

import secrets
from typing import Any

from msgspec import Struct, ValidationError, convert, json

from tabletale import packs
from tabletale.engine.chance import Context, Stream
from tabletale.engine.contract import AnyGame, Box, Setup
from tabletale.engine.registry import UnknownGameError
from tabletale.engine.seats import player_seats
from tabletale.store.blobs import digest_of
from tabletale.store.tables import TableRow, WholeTable
from tabletale.table import sight
from tabletale.table.draft import Draft
from tabletale.table.errors import IllegalError, MalformedError, StaleError
from tabletale.table.keys import new_id
from tabletale.table.moment import Moment
from tabletale.table.opening import FindGame
from tabletale.table.save import Header, Position, Snapshot, decode, freeze
from tabletale.table.wire import NewTable


class Laid(Struct):
    table: WholeTable
    pack_files: list[bytes]


def lay_first(order: NewTable, find_game: FindGame) -> Laid:
    """The first table of a fresh campaign."""
    draft, adventure = _set_up(order, find_game, record=None, pictures={})
    return _laid(draft, adventure, new_id(), number=1)


def lay_next(order: NewTable, find_game: FindGame, last: Moment, row: TableRow) -> Laid:
    """The table after `last`. Whatever the order leaves out stays as it was."""
    header = last.header
    if order.game not in (None, header.game):
        raise IllegalError(f"That campaign is of another game, {last.game.box.name}.")
    if last.outcome is None or last.next:
        raise StaleError("This campaign already has a table in play. Finish that one first.")
    order = NewTable(
        game=header.game,
        adventure=order.adventure or last.outcome.next or header.adventure,
        players=len(last.players) if order.players is None else order.players,
        gm=order.gm or ("human" if header.human_gm else "auto"),
        settings=json.decode(header.settings) | order.settings,
        seed=order.seed,
    )
    # What the party carries on keeps its picture, though the pack that it came from is put away.
    carried = {
        name: digest for name, digest in header.packs.items() if f'"pack:{name}"'.encode() in row.record
    }
    draft, adventure = _set_up(order, find_game, decode(row.record, last.game.record_type), carried)
    draft.keep_habits_of(last.snapshot)
    return _laid(draft, adventure, row.campaign, row.number + 1)


def _set_up(
    order: NewTable, find_game: FindGame, record: Any, pictures: dict[str, str]
) -> tuple[Draft, packs.Adventure]:
    game, adventure = _unbox(order, find_game)
    setup = _setup(order, game, record)
    if refusal := game.check_setup(setup):
        raise IllegalError(refusal.reason)
    header = Header(
        game=game.box.id,
        adventure=adventure.id,
        adventure_name=adventure.name,
        packs=pictures | {name: digest_of(body) for name, body in adventure.files.items()},
        human_gm=setup.human_gm,
        settings=freeze(setup.settings),
        record=freeze(record),
    )
    ctx = Context(Stream(secrets.randbits(64) if order.seed is None else order.seed % 2**64))
    state = game.setup(setup, ctx)
    game.settle(state, ctx)
    position = Position(freeze(state), ctx.stream.position, list(setup.players))
    # The draft is of revision 0.
    draft = Draft(Moment(game, header, -1, Snapshot(position=position), state))
    draft.tell(ctx.events)
    return draft, adventure


def _unbox(order: NewTable, find_game: FindGame) -> tuple[AnyGame, packs.Adventure]:
    if order.game is None:
        raise MalformedError("Say which `game` to play, or which `campaign` to carry on.")
    try:
        game_type = find_game(order.game)
        adventure = packs.find_adventure(game_type, order.adventure)
    except (UnknownGameError, packs.UnknownAdventureError) as error:
        raise MalformedError(str(error)) from error
    return game_type(packs.load(game_type, adventure.files)), adventure


def _setup(order: NewTable, game: AnyGame, record: Any) -> Setup:
    box = game.box
    players = box.usual_players if order.players is None else order.players
    _check_party(box, players, order.gm == "human")
    try:
        settings = convert(order.settings, game.settings_type)
    except ValidationError as error:
        raise MalformedError(f"Those settings do not fit {box.name}: {error}.") from error
    return Setup(player_seats(players), order.gm == "human", settings, record)


def _check_party(box: Box, players: int, human_gm: bool) -> None:
    if not box.fewest_players <= players <= box.most_players:
        raise IllegalError(f"{box.name} is for {box.fewest_players} to {box.most_players} players.")
    if human_gm and box.gm_title is None:
        raise IllegalError(f"{box.name} has no game master.")


def _laid(draft: Draft, adventure: packs.Adventure, campaign: str, number: int) -> Laid:
    draft.run_bots()
    moment, change = draft.finish()
    sight.rehearse(moment)
    row = TableRow(
        id=new_id(),
        campaign=campaign,
        number=number,
        name=adventure.name,
        archived=False,
        revision=change.revision,
        updated_ms=change.updated_ms,
        summary=change.summary,
        header=json.encode(moment.header),
        snapshot=change.snapshot,
        record=change.record,
    )
    return Laid(WholeTable(row, change.lines), list(adventure.files.values()))
