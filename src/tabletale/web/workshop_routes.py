"""What the Workshop page asks for. All of it is the host's alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from msgspec import Struct, structs
from starlette.responses import Response
from starlette.routing import Route

from tabletale import packs
from tabletale.engine.contract import Start
from tabletale.engine.registry import UnknownGameError, find_game, games
from tabletale.packs import folders, pictures
from tabletale.packs.archive import to_zip
from tabletale.packs.files import belongs
from tabletale.packs.installed import Installed
from tabletale.packs.text import decode
from tabletale.store.blobs import digest_of
from tabletale.table.errors import IllegalError, NotFoundError
from tabletale.table.wire import Json, NewTable
from tabletale.web.calls import LARGEST_MESSAGE, ApiCall, Handler, host_only, route
from tabletale.web.workshop_jobs import stop_job, watched
from tabletale.workshop import views
from tabletale.workshop.jobs import Job
from tabletale.workshop.origins import keep_origin, origin_of
from tabletale.workshop.uploads import LARGEST_DROP, ImportJob, Upload, main_files


class Original(Struct, forbid_unknown_fields=True):
    game: str
    adventure: str


class Wanted(Struct, forbid_unknown_fields=True):
    version: int


class Playtest(Struct, forbid_unknown_fields=True):
    start: str = ""
    players: int | None = None
    gm: Literal["auto", "human"] | None = None


class Printing(Struct, forbid_unknown_fields=True):
    paper: Literal["a4", "letter"] = "a4"
    low_ink: bool = False
    only: Literal["", "own-cards", "cards", "books", "maps"] = ""


class Export(Struct, forbid_unknown_fields=True):
    deck: str = ""
    """A workbook can hold them all."""
    kind: Literal["xlsx", "csv"] = "xlsx"


# All packs


def list_packs(call: ApiCall) -> views.PackList:
    workshop = call.services.workshop
    return views.PackList(
        path=str(workshop.installed.root),
        packs=[views.summary(pack) for pack in workshop.packs()],
        removed=[views.removed(*each) for each in workshop.removed()],
        originals={name: [each.id for each in packs.adventures(game)] for name, game in games().items()},
    )


def copy(call: ApiCall) -> Json:
    wanted = call.json(Original)
    try:
        game_type = find_game(wanted.game)
        original = packs.find_adventure(game_type, wanted.adventure)
    except (UnknownGameError, packs.UnknownAdventureError) as error:
        raise NotFoundError(str(error)) from error
    return {"folder": call.services.workshop.copy(game_type, original)}


def sort_upload(call: ApiCall) -> list[str]:
    return [file.name for file in main_files(call.json(Upload).files)]


def upload(call: ApiCall) -> Response:
    importing = ImportJob(call.services.workshop, call.json(Upload))

    def finish(said: Json) -> Json:
        answer = importing.answer(said)
        made = "folder" in answer
        return answer | (
            {"pack": views.summary(call.services.workshop.pack(answer["folder"]))} if made else {}
        )

    return watched(importing.job, importing.arguments(), finish)


# One pack


def show_pack(call: ApiCall) -> views.Pack:
    return views.details(call.services.workshop, _pack(call))


def revision(call: ApiCall) -> Json:
    _pack(call)
    return {"revision": call.services.workshop.revision}


def remove(call: ApiCall) -> Json:
    call.services.workshop.remove(call.path("pack"), even_if_used="anyway" in call.request.query_params)
    return {}


def restore(call: ApiCall) -> Json:
    call.services.workshop.restore(call.path("pack"), call.json(Wanted).version)
    return {}


def dismiss_notes(call: ApiCall) -> Json:
    folder = _pack(call).folder
    with call.services.workshop.changing():
        if origin := origin_of(folder):
            keep_origin(folder, structs.replace(origin, notes=[]))
    return {}


def list_starts(call: ApiCall) -> list[Start]:
    return views.starts(_sound(call))


def list_printable(call: ApiCall) -> list[str]:
    return views.printable(_sound(call))


def playtest(call: ApiCall) -> Json:
    pack, wanted = _sound(call), call.json(Playtest)
    if not (pack.playable and pack.manifest):
        raise IllegalError("This pack is no adventure, so it cannot be played by itself.")
    order = NewTable(
        game=pack.manifest.game, adventure=pack.manifest.id, players=wanted.players, gm=wanted.gm
    )
    return {"id": call.services.lobby.create_playtest(order, wanted.start).id}


# Its files


def read_file(call: ApiCall) -> Json:
    path = _pack(call).folder / call.path("path")
    if not (belongs(call.path("path")) and path.is_file()):
        raise NotFoundError("This pack has no such file.")
    with _refusing():
        data = folders.read_bytes(path)
    shown = (
        {"art": pictures.small_copy(data)} if pictures.is_picture(path.name) else {"text": decode(data).text}
    )
    return {"digest": digest_of(data), **shown}


def save_file(call: ApiCall) -> Json:
    path = call.path("path")
    if pictures.is_picture(path) and (fault := pictures.fault(call.body)):
        raise IllegalError(f"{Path(path).name} {fault}")
    call.services.workshop.save(call.path("pack"), path, call.body, call.request.query_params.get("was"))
    return {"digest": digest_of(call.body)}


def delete_file(call: ApiCall) -> Json:
    call.services.workshop.save(
        call.path("pack"), call.path("path"), None, call.request.query_params.get("was", "")
    )
    return {}


# What comes out of it


def as_one_file(call: ApiCall) -> Response:
    folder = _pack(call).folder
    with _refusing():
        file = to_zip(folder)
    disposition = f"attachment; filename*=UTF-8''{quote(folder.name)}.zip"
    return Response(file, headers={"content-disposition": disposition}, media_type="application/zip")


def print_pack(call: ApiCall) -> Response:
    wanted = call.json(Printing)
    part = {"": [], "own-cards": ["--own-cards"]}.get(wanted.only, [f"--only={wanted.only}"])
    return _making(call, "print", "pdf", "--paper", wanted.paper, *part, *["--low-ink"] * wanted.low_ink)


def list_decks(call: ApiCall) -> list[str]:
    from tabletale.importers.sheets.exporting import grids

    pack = _sound(call)
    return list(grids(pack.game_type, pack.adventure.files)) if pack.adventure else []


def export(call: ApiCall) -> Response:
    wanted = call.json(Export)
    return _making(call, "export", wanted.kind, *([f"--deck={wanted.deck}"] if wanted.deck else []))


def _making(call: ApiCall, command: str, suffix: str, *options: str) -> Response:
    """Run a command that makes a file of the pack as it is now, whatever is edited meanwhile."""
    name, job = _sound(call).folder.name, Job()
    folder, out = (
        call.services.workshop.copy_into(name, job.folder / "packs"),
        job.folder / f"{name}.{suffix}",
    )

    def finish(said: Any) -> Json:
        if not out.exists():
            raise IllegalError(job.without_paths("\n".join(said.get("errors") or [said["error"]])))
        return {"name": out.name, "data": out.read_bytes(), "advice": said.get("advice", "")}

    return watched(job, [command, str(folder), "--out", str(out), "--json", *options], finish)


def _pack(call: ApiCall) -> Installed:
    return call.services.workshop.pack(call.path("pack"))


def _sound(call: ApiCall) -> Installed:
    pack = _pack(call)
    if pack.report.errors:
        raise IllegalError("This pack has things to fix first.")
    return pack


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except packs.PackError as error:
        raise IllegalError(" ".join(problem.message for problem in error.problems)) from error


def _route(method: str, path: str, handler: Handler, largest: int = LARGEST_MESSAGE) -> Route:
    return route(method, f"/api/workshop{path}", handler, guard=host_only, largest=largest)


ROUTES = [
    _route("GET", "", list_packs),
    _route("POST", "/copies", copy),
    _route("POST", "/sorting", sort_upload, largest=LARGEST_DROP),
    _route("POST", "/uploads", upload, largest=LARGEST_DROP),
    _route("DELETE", "/jobs/{job}", stop_job),
    _route("GET", "/packs/{pack}", show_pack),
    _route("DELETE", "/packs/{pack}", remove),
    _route("GET", "/packs/{pack}/revision", revision),
    _route("POST", "/packs/{pack}/restore", restore),
    _route("DELETE", "/packs/{pack}/notes", dismiss_notes),
    _route("GET", "/packs/{pack}/starts", list_starts),
    _route("GET", "/packs/{pack}/printable", list_printable),
    _route("POST", "/packs/{pack}/playtests", playtest),
    _route("GET", "/packs/{pack}/files/{path:path}", read_file),
    _route("PUT", "/packs/{pack}/files/{path:path}", save_file, largest=folders.LARGEST_FILE),
    _route("DELETE", "/packs/{pack}/files/{path:path}", delete_file),
    _route("GET", "/packs/{pack}/zip", as_one_file),
    _route("POST", "/packs/{pack}/pdf", print_pack),
    _route("GET", "/packs/{pack}/decks", list_decks),
    _route("POST", "/packs/{pack}/sheet", export),
]
