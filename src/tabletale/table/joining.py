"""A guest with a join code: seeing who is at the table, and taking a seat."""

from msgspec import structs

from tabletale.engine.seats import GM, SCREEN, Seat
from tabletale.engine.widgets import Face
from tabletale.packs import pictures
from tabletale.table import seating, views
from tabletale.table.errors import IllegalError, NotAllowedError, NotFoundError, StaleError
from tabletale.table.keys import hashed, normalize_code
from tabletale.table.lobby import Lobby
from tabletale.table.table import Table
from tabletale.table.validation import ARCHIVED, validate_latecomer
from tabletale.table.wire import Chair, GuestChair, Seated, Welcome

LATECOMER = "new"


def table_with_code(lobby: Lobby, code: str) -> Table:
    campaign = lobby.store.campaigns.with_code(normalize_code(code))
    if campaign is None:
        raise NotFoundError("No table has that code. Check it against the host’s screen.")
    table = lobby.latest_table(campaign)
    if table.moment.archived:
        raise StaleError(ARCHIVED)
    return table


def welcome(table: Table, token: str | None = None) -> Welcome:
    """The seats that `token` holds already are never busy, and need no yes."""
    moment, campaign = table.moment, table.campaign
    mine = campaign.passes.seats_of([hashed(token or "")])
    busy = campaign.passes.guests_seats(campaign.presence.digests()) - mine
    guarded = set(filter(moment.has_secrets, campaign.passes.held())) - mine
    chairs = [
        GuestChair(
            **structs.asdict(_with_face_inline(table, chair)),
            busy=chair.seat in busy,
            needs_yes=chair.seat in guarded,
        )
        for chair in views.chairs(moment, campaign.taken())
        if chair.seat != GM
    ]
    room = validate_latecomer(moment) is None
    waiting = campaign.passes.requests_of(token or "")
    return Welcome(table.id, campaign.id, table.name, moment.header.game, chairs, room, sorted(mine), waiting)


def take_seat(table: Table, seat: Seat, token: str | None) -> Seated:
    campaign = table.campaign
    if seat == GM:
        raise NotAllowedError("The game master’s seat is the host’s. Pair this phone from the lobby instead.")
    if seat == LATECOMER:
        seat = seating.add_latecomer(table)
    elif seat != SCREEN and seat not in table.moment.players:
        raise IllegalError("There is no such seat at this table.")
    secret, connected = table.moment.has_secrets(seat), campaign.presence.digests()
    token, result = campaign.passes.claim(seat, token, secret=secret, connected=connected)
    if result != "waiting":
        seating.announce_seated(table, seat, took_over=result == "took_over")
    return Seated(table.id, seat, token, waiting=result == "waiting")


def withdraw_requests(table: Table, token: str) -> None:
    for request in table.campaign.passes.requests_of(token):
        table.campaign.passes.answer(request, allow=False)


def _with_face_inline(table: Table, chair: Chair) -> Chair:
    """A guest has no pass yet with which to fetch a drawing."""
    face = chair.character.face
    if face.art.startswith("picture:"):
        inline = Face(pictures.data_url(table.campaign.picture(face.art)), colour=face.colour)
    elif file := pictures.file_of(face.art):
        inline = Face(pictures.small_copy(table.pack_picture(file)), colour=face.colour)
    else:
        return chair
    return structs.replace(chair, character=structs.replace(chair.character, face=inline))
