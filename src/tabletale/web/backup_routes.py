"""The lobby's backups: listing, making, downloading, restoring and removing them."""

from functools import partial
from pathlib import Path

from starlette.responses import FileResponse, Response

from tabletale.store.backup_folder import Backup
from tabletale.store.restore import Restored
from tabletale.table.errors import NotFoundError
from tabletale.table.wire import Json
from tabletale.web.calls import ApiCall, host_only, route

LARGEST_BACKUP = 150_000_000
"""To upload. One of any size can be put in the backups folder."""


def list_backups(call: ApiCall) -> Json:
    backups = call.services.backups
    return {"folder": str(backups.path.resolve()), "backups": backups.all(), "largest": LARGEST_BACKUP}


def make_backup(call: ApiCall) -> Json:
    return {"name": call.services.backups.make()}


def download_backup(call: ApiCall) -> Response:
    name = _named(call).name
    return FileResponse(
        call.services.backups.path / name, filename=name, headers={"cache-control": "no-store"}
    )


def remove_backup(call: ApiCall) -> Json:
    call.services.backups.remove(_named(call))
    return {}


def restore_backup(call: ApiCall) -> Restored:
    name = _named(call).name
    return _restore(call, call.services.backups.path / name, name)


def restore_upload(call: ApiCall) -> Restored:
    return _restore(call, call.body, "That file")


def _named(call: ApiCall) -> Backup:
    for backup in call.services.backups.all():
        if backup.name == call.path("backup"):
            return backup
    raise NotFoundError("There is no such backup here.")


def _restore(call: ApiCall, file: Path | bytes, name: str) -> Restored:
    with call.services.workshop.changing():
        return call.services.backups.restore(file, name)


_host_route = partial(route, guard=host_only)

ROUTES = [
    _host_route("GET", "/api/backups", list_backups),
    _host_route("POST", "/api/backups", make_backup),
    _host_route("GET", "/api/backups/{backup}", download_backup),
    _host_route("DELETE", "/api/backups/{backup}", remove_backup),
    _host_route("POST", "/api/backups/{backup}/restore", restore_backup),
    _host_route("POST", "/api/restore", restore_upload, largest=LARGEST_BACKUP),
]
