"""What a seat or the shared screen can ask of its table."""

from threading import Lock
from typing import Any

from msgspec import Struct
from starlette.responses import Response

from tabletale.engine.offers import Preview
from tabletale.engine.seats import SCREEN
from tabletale.packs.shapes import Description, describe
from tabletale.table import ideas, seating, views
from tabletale.table.art import fetch_art
from tabletale.table.errors import IllegalError, MalformedError, NotAllowedError
from tabletale.table.pictures import LARGEST_UPLOAD, PictureError, prepare_picture
from tabletale.table.validation import ARCHIVED
from tabletale.table.wire import Json, Submission, Update
from tabletale.web import book_routes, speech_routes
from tabletale.web.calls import ApiCall, route

# One address is always one picture, but only for those who hold a seat.
_KEEP_PRIVATELY = {"cache-control": "private, max-age=86400", "vary": "Authorization"}

# An opened photograph can fill hundreds of megabytes, so they take turns.
_PICTURE_LOCK = Lock()


class Intent(Struct):
    action: Any


class Answer(Struct):
    allow: bool


def look(call: ApiCall) -> Update:
    table, caller = call.seated()
    seating.note_reading(table, caller)
    return table.update(caller)


def act(call: ApiCall) -> Json:
    seat = call.request.query_params.get("seat") or None
    table, caller = call.services.lobby.admit_to_act(call.path("table"), call.token, seat)
    table.campaign.passes.mark_used(call.token)
    return {"revision": table.submit(caller, call.json(Submission))}


def preview(call: ApiCall) -> Preview:
    table, caller = call.seated()
    return table.preview(caller, call.json(Intent).action)


def understand(call: ApiCall) -> ideas.Understood:
    table, caller = call.seated()
    if caller.seat == SCREEN:
        raise NotAllowedError("The shared screen only watches. Take a seat to try an idea.")
    return ideas.understand(table.moment, caller, call.json(ideas.Wish), call.services.listener())


def hint(call: ApiCall) -> Json:
    table, caller = call.seated()
    return {"action": views.hint(table.moment, caller.seat)}


def log(call: ApiCall) -> Json:
    table, caller = call.seated()
    seating.note_reading(table, caller)
    return {"lines": table.story(caller)}


def answer_request(call: ApiCall) -> Json:
    table, caller = call.seated(host_seat=SCREEN)
    seating.answer_request(table, caller, call.path("request"), allow=call.json(Answer).allow)
    return {}


def art(call: ApiCall) -> Response:
    table, caller = call.seated(host_seat=SCREEN)
    picture, media_type = fetch_art(table, caller, call.path("art"))
    # An upload may be replaced or deleted, and must then not linger in a browser's cache.
    headers = {"cache-control": "no-store"} if call.path("art").startswith("picture:") else _KEEP_PRIVATELY
    return Response(picture, headers=headers, media_type=media_type)


def may_upload(call: ApiCall) -> None:
    table, caller = call.seated(host_seat=SCREEN)
    if caller.seat == SCREEN and not caller.host:
        raise NotAllowedError("The shared screen only watches. Take a seat to add a picture.")
    if table.moment.archived:
        raise IllegalError(ARCHIVED)
    call.services.pictures.spend(table.campaign.id)


def upload(call: ApiCall) -> Json:
    cutout = call.choice("cutout", "1", "0") == "1"
    try:
        with _PICTURE_LOCK:
            picture = prepare_picture(call.body, cutout=cutout)
    except PictureError as error:
        raise MalformedError(str(error)) from error
    return {"art": call.table().campaign.add_picture(picture)}


def describe_cards(call: ApiCall) -> Description:
    """For Invent. It is types and wording alone, so it tells nothing of the adventure."""
    game = call.seated(SCREEN)[0].moment.game
    return describe(game.content_type, game.maker())


ROUTES = [
    *book_routes.ROUTES,
    *speech_routes.ROUTES,
    route("GET", "/api/tables/{table}", look),
    route("GET", "/api/tables/{table}/cards", describe_cards),
    route("POST", "/api/tables/{table}/actions", act),
    route("POST", "/api/tables/{table}/preview", preview),
    route("POST", "/api/tables/{table}/understand", understand),
    route("GET", "/api/tables/{table}/hint", hint),
    route("GET", "/api/tables/{table}/log", log),
    route("POST", "/api/tables/{table}/requests/{request}", answer_request),
    route("GET", "/api/tables/{table}/art/{art:path}", art),
    route("POST", "/api/tables/{table}/pictures", upload, guard=may_upload, largest=LARGEST_UPLOAD),
]
