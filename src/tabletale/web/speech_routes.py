"""The host's voice, for any device at a table. It says only words that the device already has."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import Response

from tabletale.engine.seats import SCREEN
from tabletale.speech.speaker import LONGEST_TEXT, SpeechError
from tabletale.table.errors import StaleError
from tabletale.table.wire import Json
from tabletale.web.calls import ApiCall, route


class Words(Struct):
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)]
    character: bool = False


class Narrator(Struct):
    device: Annotated[str, Meta(max_length=128)]


def voice(call: ApiCall) -> Json:
    table, _ = call.seated(host_seat=SCREEN)
    speaker, language = call.services.speaker, table.moment.header.language
    if available := bool(speaker.voices(language)):
        speaker.warm_up(language)
    return {"language": language, "available": available, "far": call.services.guests_only}


def say(call: ApiCall) -> Response:
    table, caller = call.seated(host_seat=SCREEN)
    words, moment = call.json(Words), table.moment
    audience = f"{table.campaign.id} {caller.seat if moment.has_secrets(caller.seat) else ''}"
    try:
        sound = call.services.speaker.say(
            words.text, moment.header.language, character=words.character, audience=audience
        )
    except SpeechError as error:
        raise StaleError(str(error)) from error
    return Response(sound, media_type="audio/wav")


def narrate(call: ApiCall) -> Json:
    """This device reads aloud for the room, so the others stop. A guest far away is in another room."""
    table, _ = call.seated(host_seat=SCREEN)
    if not call.services.guests_only:
        table.campaign.presence.point(table.id, {"type": "narrator", "device": call.json(Narrator).device})
    return {}


ROUTES = [
    route("GET", "/api/tables/{table}/speech", voice),
    route("POST", "/api/tables/{table}/speech", say),
    route("POST", "/api/tables/{table}/narrator", narrate),
]
