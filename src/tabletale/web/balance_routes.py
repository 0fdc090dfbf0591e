"""What the Workshop's Balance tab asks for. The playing is left to `tabletale sim`, in a child process."""

import shlex
from html import escape
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct
from starlette.responses import Response

from tabletale import packs
from tabletale.engine.contract import AnyGame
from tabletale.lab.cases import difficulties
from tabletale.lab.numbers import AddressError, find_number, numbers, parse_numbers, with_number
from tabletale.table.errors import IllegalError
from tabletale.table.wire import Json
from tabletale.web.calls import ApiCall, host_only, route
from tabletale.web.workshop_jobs import watched
from tabletale.workshop.comparing import comparisons
from tabletale.workshop.jobs import Job
from tabletale.workshop.views import Comparison

MOST_GAMES = 5000
"""For each party, difficulty and version. All their rows come back in one answer."""

_Words = Annotated[str, Meta(max_length=500, pattern=r"^[^\x00-\x1f]*\Z")]


class Order(Struct, forbid_unknown_fields=True):
    """The options of `sim`, except that `against` is the number of a saved version."""

    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)] = 100
    players: _Words | None = None
    difficulty: _Words | None = None
    sweep: _Words | None = None
    against: int | None = None


def balance_choices(call: ApiCall) -> Json:
    game_type, content = _content(call)
    key = game_type.box.difficulty
    usual = getattr(game_type.settings_type(), key) if key else None
    return {
        "difficulties": [
            {"name": option.label, "usual": option.value == usual} for option in difficulties(game_type)
        ],
        "numbers": list(numbers(content)),
    }


def list_comparisons(call: ApiCall) -> list[Comparison]:
    return comparisons(call.services.workshop, call.path("pack"))


def _content(call: ApiCall) -> tuple[type[AnyGame], Any]:
    try:
        game_type, adventure = packs.open_adventure(call.services.workshop.pack(call.path("pack")).folder)
        return game_type, packs.load(game_type, adventure.files)
    except packs.PackError:
        raise IllegalError("The bots cannot play this pack until its problems are mended.") from None


def _check_sweep(content: Any, sweep: str) -> None:
    """`sim` would refuse it too, but in terms of its flags and of the number's address."""
    address, _, values = sweep.partition("=")
    name = address
    try:
        name = find_number(content, address).names[-1]
        for value in parse_numbers(values, "“Values to try”"):
            with_number(content, address, value)
    except AddressError as error:
        raise IllegalError(str(error).replace(address, name)) from None


def run_balance(call: ApiCall) -> Response:
    order, name, workshop = call.json(Order), call.path("pack"), call.services.workshop
    if order.sweep is not None:
        _check_sweep(_content(call)[1], order.sweep)
    job = Job()
    now = workshop.copy_into(name, job.folder / "now")
    page, rows = job.folder / "report.html", job.folder / "games.csv"
    # The report's commands for replaying a game must outlast the job's folder.
    lasting = {now: workshop.pack(name).folder}
    earlier = None
    if order.against is not None:
        earlier = workshop.copy_into(name, job.folder / "earlier", order.against)
        lasting[earlier] = Path(f"{name} at version {order.against}")
    options = {
        "games": order.games,
        "players": order.players,
        "difficulty": order.difficulty,
        "sweep": order.sweep,
        "against": earlier,
        "report": page,
        "csv": rows,
    }

    def finish(findings: Any) -> Json | None:
        if not findings["games"]:
            return None
        report = page.read_text(encoding="utf-8")
        for scratch, folder in lasting.items():
            report = report.replace(_as_shown(scratch), _as_shown(folder))
        return {"report": report, "csv": rows.read_bytes().decode()}

    given = (f"--{option}={value}" for option, value in options.items() if value is not None)
    return watched(job, ["sim", str(now), "--json", *given], finish)


def _as_shown(path: Path) -> str:
    return escape(shlex.quote(str(path)), quote=False)


ROUTES = [
    route("GET", "/api/workshop/packs/{pack}/balance", balance_choices, guard=host_only),
    route("GET", "/api/workshop/packs/{pack}/comparisons", list_comparisons, guard=host_only),
    route("POST", "/api/workshop/packs/{pack}/balance", run_balance, guard=host_only),
]
