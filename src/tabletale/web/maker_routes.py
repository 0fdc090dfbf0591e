"""What the Maker asks for. All of it is the host's alone."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import Response

from tabletale.engine.registry import UnknownGameError, find_game
from tabletale.lab.estimates import share
from tabletale.packs import PackError, folders
from tabletale.packs.editing import Edit
from tabletale.packs.pictures import is_picture
from tabletale.packs.shapes import Description
from tabletale.table.errors import IllegalError, NotFoundError
from tabletale.table.wire import Json
from tabletale.web.calls import ApiCall, host_only, route
from tabletale.web.workshop_jobs import watched
from tabletale.workshop import draft_views
from tabletale.workshop.jobs import Job


class NewPack(Struct, forbid_unknown_fields=True):
    game: str


class Batch(Struct, forbid_unknown_fields=True):
    """Edits that are made together, and only once however often they are sent."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    edits: list[Edit]


class Trial(Struct, forbid_unknown_fields=True):
    games: Annotated[int, Meta(ge=1, le=1000)]
    players: Annotated[int, Meta(ge=1, le=20)]


def new_pack(call: ApiCall) -> Json:
    try:
        game_type = find_game(call.json(NewPack).game)
    except UnknownGameError as error:
        raise NotFoundError(str(error)) from error
    return {"folder": call.services.workshop.new(game_type)}


def describe_pack(call: ApiCall) -> Description | None:
    """None for a pack that cannot be read far enough to edit."""
    try:
        return draft_views.description(call.services.workshop.draft(call.path("pack")))
    except PackError:
        return None


def show_draft(call: ApiCall) -> draft_views.DraftView | None:
    workshop, name = call.services.workshop, call.path("pack")
    try:
        return draft_views.draft_view(workshop.draft(name), workshop.pack(name).report)
    except PackError:
        return None


def list_neighbours(call: ApiCall) -> list[Json]:
    """The game's packs, ours and the household's, which this one could use or be followed by."""
    workshop = call.services.workshop
    game_type = workshop.pack(call.path("pack")).game_type
    shipped = folders.pack_folders(game_type.folder / "packs") if game_type else []
    own = [pack.folder for pack in workshop.packs() if pack.game_type is game_type]
    return [
        {
            "id": one.id,
            "name": one.name,
            "art": "" if is_picture(one.art) else one.art,
            "library": one.library,
        }
        for one in (pack.manifest for pack in folders.open_all([*shipped, *own]))
    ]


def judge_hardness(call: ApiCall) -> Response:
    order, job = call.json(Trial), Job()
    folder = call.services.workshop.copy_into(call.path("pack"), job.folder / "packs")

    def finish(findings: Json) -> Json:
        games, won = findings["games"], findings["wins"]
        rate = share(won, games)
        return {
            "games": games,
            "won": won,
            "low": rate.low,
            "high": rate.high,
            "players": order.players,
            "unfinished": games - findings["finished"],
        }

    options = [f"--games={order.games}", f"--players={order.players}", "--workers=1"]
    return watched(job, ["sim", str(folder), "--json", *options], finish)


def edit_pack(call: ApiCall) -> Json:
    batch = call.json(Batch)
    return {"notice": call.services.workshop.edit(call.path("pack"), batch.edits, batch.id)}


def add_picture(call: ApiCall) -> Json:
    from tabletale.table.pictures import PictureError, prepare_picture

    try:
        picture = prepare_picture(call.body, cutout=call.choice("cutout", "1", "0") == "1")
    except PictureError as error:
        raise IllegalError(str(error)) from error
    return {"art": call.services.workshop.add_picture(call.path("pack"), picture)}


def show_picture(call: ApiCall) -> Response:
    picture, media_type = call.services.workshop.picture(call.path("pack"), call.path("art"))
    return Response(picture, headers={"cache-control": "no-store"}, media_type=media_type)


_PACK = "/api/workshop/packs/{pack}"
ROUTES = [
    route("POST", "/api/workshop/packs", new_pack, guard=host_only),
    route("GET", f"{_PACK}/description", describe_pack, guard=host_only),
    route("GET", f"{_PACK}/draft", show_draft, guard=host_only),
    route("GET", f"{_PACK}/neighbours", list_neighbours, guard=host_only),
    route("POST", f"{_PACK}/hardness", judge_hardness, guard=host_only),
    route("POST", f"{_PACK}/edits", edit_pack, guard=host_only, largest=folders.LARGEST_FILE),
    route("POST", f"{_PACK}/pictures", add_picture, guard=host_only, largest=folders.LARGEST_FILE),
    route("GET", f"{_PACK}/art/{{art:path}}", show_picture, guard=host_only),
]
