"""Keep this: the way from a table into a pack."""

from msgspec import Struct

from tabletale.table.wire import Json
from tabletale.web.calls import ApiCall, host_only, route
from tabletale.workshop import keeping


class Keep(Struct, forbid_unknown_fields=True):
    thing: str
    pack: str | None = None
    """The folder to add it to. Without one it starts a new pack."""


def list_keepables(call: ApiCall) -> keeping.Keepables:
    return keeping.keepables(call.services.workshop, call.table())


def keep(call: ApiCall) -> Json:
    wanted = call.json(Keep)
    return {"folder": keeping.keep(call.services.workshop, call.table(), wanted.thing, wanted.pack)}


ROUTES = [
    route("GET", "/api/tables/{table}/inventions", list_keepables, guard=host_only),
    route("POST", "/api/tables/{table}/inventions", keep, guard=host_only),
]
