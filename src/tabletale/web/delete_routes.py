"""Deleting a picture, a table or a campaign, and what the host is told before being asked."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec import json
from starlette.responses import Response

from tabletale.store.deletions import Contents
from tabletale.table.errors import NotFoundError
from tabletale.table.wire import Json
from tabletale.web.calls import ApiCall, host_only, route

STAND_IN = "🙂"
"""The stock picture that takes a deleted one's place."""
_THINKING_SECONDS = 600


class Deletion(NamedTuple):
    contents: Contents
    run: Callable[[], None]


def list_pictures(call: ApiCall) -> list[Json]:
    uploads = call.services.lobby.store.campaigns.all_pictures()
    return [{"hash": digest, "campaign": campaign} for campaign, digest in uploads]


def picture(call: ApiCall) -> Response:
    (body,) = call.services.lobby.store.blobs.get([_upload(call)]).values()
    return Response(body, headers={"cache-control": "no-store"}, media_type="image/webp")


def ask_about_picture(call: ApiCall) -> Json:
    return _describe(call, _of_picture(call))


def ask_about_table(call: ApiCall) -> Json:
    return _describe(call, _of_table(call))


def delete_picture(call: ApiCall) -> Json:
    return _delete(call, _of_picture)


def delete_table(call: ApiCall) -> Json:
    return _delete(call, _of_table)


def _upload(call: ApiCall) -> str:
    wanted = call.path("picture").removeprefix("picture:")
    if not any(digest == wanted for _, digest in call.services.lobby.store.campaigns.all_pictures()):
        raise NotFoundError("There is no such picture here.")
    return wanted


def _of_picture(call: ApiCall) -> Deletion:
    digest, deletions = _upload(call), call.services.lobby.store.deletions
    run = partial(deletions.delete_picture, digest, json.encode(f"picture:{digest}"), json.encode(STAND_IN))
    return Deletion(Contents(pictures=frozenset({digest})), run)


def _of_table(call: ApiCall) -> Deletion:
    """The table is not opened, so that even a damaged one can be deleted."""
    store, whole = call.services.lobby.store, call.choice("whole", "table", "campaign") == "campaign"
    table = store.tables.listing(call.path("table"))
    if table is None:
        raise NotFoundError("There is no such table here.")
    run = partial(store.deletions.delete_tables, table, whole_campaign=whole)
    return Deletion(store.deletions.plan(table, whole_campaign=whole), run)


def _describe(call: ApiCall, deletion: Deletion) -> Json:
    going = deletion.contents
    # A backup made while the host thinks it over would be one that the question did not name.
    call.services.backups.postpone(_THINKING_SECONDS)
    holding = call.services.backups.holding(going)
    return {"tables": len(going.tables), "pictures": len(going.pictures), "backups": holding}


def _delete(call: ApiCall, plan: Callable[[ApiCall], Deletion]) -> Json:
    """Answers with the backups that still hold it."""
    backups, remove = call.services.backups, call.choice("backups", "keep", "remove") == "remove"
    with backups.lock:
        deletion = plan(call)
        backups.remove_unfinished()
        holding = backups.holding(deletion.contents)
        # The backups go first: if one cannot be removed, the host can still ask again.
        for backup in holding if remove else ():
            backups.remove(backup)
        deletion.run()
        backups.postpone(0)
        call.services.lobby.store.deletions.vacuum_if_owed()
    return {"backups": [] if remove else holding}


_host_route = partial(route, guard=host_only)

ROUTES = [
    _host_route("GET", "/api/pictures", list_pictures),
    _host_route("GET", "/api/pictures/{picture}", picture),
    _host_route("GET", "/api/pictures/{picture}/deletion", ask_about_picture),
    _host_route("DELETE", "/api/pictures/{picture}", delete_picture),
    _host_route("GET", "/api/tables/{table}/deletion", ask_about_table),
    _host_route("DELETE", "/api/tables/{table}", delete_table),
]
