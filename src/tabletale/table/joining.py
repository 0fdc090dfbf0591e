"""A guest with a join code: seeing who is at the table, and taking a seat."""

from msgspec import structs

from tabletale.engine.seats import GM, SCREEN, Seat
from tabletale.engine.widgets import Face
from tabletale.packs import pictures
from tabletale.table import views
from tabletale.table.errors import IllegalError, NotAllowedError, NotFoundError
from tabletale.table.keys import normalize_code
from tabletale.table.lobby import Lobby
from tabletale.table.table import Table
from tabletale.table.validation import validate_latecomer
from tabletale.table.wire import Chair, GuestChair, Seated, Welcome

LATECOMER = "new"


def table_with_code(lobby: Lobby, code: str) -> Table:
    campaign = lobby.store.campaigns.with_code(normalize_code(code))
    if campaign is None:
        raise NotFoundError("No table has that code. Check it against the host’s screen.")
    return lobby.latest_table(campaign)


def welcome(table: Table) -> Welcome:
    moment, busy = table.moment, table.campaign.busy()
    chairs = [
        GuestChair(**structs.asdict(_with_face_inline(table, chair)), busy=chair.seat in busy)
        for chair in views.chairs(moment, table.campaign.taken())
        if chair.seat != GM
    ]
    return Welcome(table.id, table.name, moment.header.game, chairs, room=validate_latecomer(moment) is None)


def take_seat(table: Table, seat: Seat, token: str | None) -> Seated:
    if seat == GM:
        raise NotAllowedError("The game master’s seat is the host’s. Pair this phone from the lobby instead.")
    if seat == LATECOMER:
        seat = table.add_latecomer()
    elif seat != SCREEN and seat not in table.moment.players:
        raise IllegalError("There is no such seat at this table.")
    return Seated(table.id, seat, table.campaign.claim(seat, token))


def _with_face_inline(table: Table, chair: Chair) -> Chair:
    """A guest has no pass yet with which to fetch a drawing."""
    face = chair.character.face
    if face.art.startswith("picture:"):
        inline = Face(pictures.data_url(table.campaign.picture(face.art)), face.colour)
    elif file := pictures.file_of(face.art):
        inline = Face(pictures.small_copy(table.pack_picture(file)), face.colour)
    else:
        return chair
    return structs.replace(chair, character=structs.replace(chair.character, face=inline))
