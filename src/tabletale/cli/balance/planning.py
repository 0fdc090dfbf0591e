"""From the options of `sim` to the cases that it plays, and back to the command that replays a game."""

import shlex
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tabletale import packs
from tabletale.cli.choosing import choose, choose_pack, is_path, read_settings
from tabletale.cli.output import USAGE_ERROR, stop
from tabletale.engine.bots import BOTS
from tabletale.engine.contract import AnyGame, Box
from tabletale.engine.offers import Option
from tabletale.lab.cases import Case, Version, build_cases, difficulties, find_difficulty, swept
from tabletale.lab.edits import describe_edits
from tabletale.lab.match import DECISION_LIMIT, SetupError
from tabletale.lab.numbers import AddressError, find_number, parse_numbers
from tabletale.lab.simulation import Plan
from tabletale.packs.problems import quote


class Request(Struct, frozen=True, kw_only=True):
    target: str
    adventure: str | None
    players: str | None
    difficulty: str | None
    games: int
    seed: int
    bot: str
    limit: int
    assignments: list[str]
    campaign: bool
    against: str | None
    sweep: str | None
    census: bool
    log: bool
    data: Path | None = None


class Layout(NamedTuple):
    box: Box
    adventure: packs.Adventure
    cases: list[Case]
    varied: str
    notes: list[str]


def plan_cases(request: Request) -> Layout:
    if request.against is not None and request.sweep is not None:
        stop("Give --against or --sweep, not both: one change at a time.", USAGE_ERROR)
    game_type, adventure = choose_pack(request.target, request.adventure, request.data)
    box, bots = game_type.box, BOTS | dict(game_type.bots)
    if request.bot not in bots:
        stop(f"There is no bot called “{request.bot}”. Choose from: {', '.join(bots)}.", USAGE_ERROR)
    plan = Plan(
        game_type,
        adventure.files,
        bots[request.bot],
        settings=read_settings(request.assignments),
        limit=request.limit,
        earlier=_earlier(game_type, adventure) if request.campaign else (),
        census=request.census,
        log=request.log,
    )
    try:
        versions, varied = _versions(request, plan, adventure)
        cases = build_cases(versions, _parties(request.players, box), _levels(request.difficulty, plan))
    except (SetupError, AddressError) as error:
        stop(error, USAGE_ERROR)
    notes = []
    if plan.earlier:
        notes.append(f"Each party has played the {len(plan.earlier)} before this, and kept what it earned.")
    if request.assignments:
        notes.append(f"Settings: {'; '.join(request.assignments)}.")
    if request.difficulty and not difficulties(game_type):
        notes.append(f"{box.name} has no difficulty setting.")
    if request.census and plan.game().census() is None:
        notes.append(f"{box.name} keeps no census, so the lab cannot say which things matter.")
    return Layout(box, adventure, cases, varied, notes)


def replay(request: Request, layout: Layout, case: Case, seed: int) -> str:
    target = [request.target]
    if request.against is not None and case.baseline is None:
        target = (
            [request.against] if is_path(request.against) else [layout.box.id, "--adventure", request.against]
        )
    elif not is_path(request.target):
        target += ["--adventure", layout.adventure.id]
    words = ["tabletale", "sim", *target, "--players", str(case.players), "--bot", request.bot]
    words += [word for assignment in request.assignments for word in ("--set", assignment)]
    if request.difficulty and case.difficulty:
        words += ["--difficulty", case.difficulty]
    if case.plan.change:
        words += ["--sweep", "=".join(map(str, case.plan.change))]
    if request.data:
        words += ["--data", str(request.data)]
    if request.limit != DECISION_LIMIT:
        words += ["--limit", str(request.limit)]
    words += ["--campaign"] * request.campaign + ["--census"] * case.plan.census
    return shlex.join([*words, "--games", "1", "--seed", str(seed), "--log"])


def _versions(request: Request, plan: Plan, adventure: packs.Adventure) -> tuple[list[Version], str]:
    if request.sweep is not None:
        address, _, values = (part.strip() for part in request.sweep.partition("="))
        number = find_number(plan.game().content, address)
        if not values:
            stop(f"{address} is {number.value}. Add the values to try: {address}=2,4,6 or =2..6", USAGE_ERROR)
        return swept(plan, address, _numbers(values, "--sweep")), " › ".join(number.names)
    if request.against is None:
        return [Version(adventure.name, plan)], ""
    own = plan.game_type.box
    game_type, other = (
        choose_pack(request.against)
        if is_path(request.against)
        else choose(own.id, request.against, request.data)
    )
    if game_type is not plan.game_type:
        stop(f"{quote(request.against)} is for {game_type.box.name}, not for {own.name}.", USAGE_ERROR)
    earlier = _earlier(game_type, other) if request.campaign else ()
    before = replace(plan, files=other.files, earlier=earlier, census=False)
    if other.name == adventure.name:
        edits = describe_edits(before.game().content, plan.game().content)
        return [Version("Before", before), Version("Now", plan)], edits or "Now, against how it was before"
    return [
        Version(other.name, before),
        Version(adventure.name, plan),
    ], f"{adventure.name}, against {other.name}"


def _earlier(game_type: type[AnyGame], adventure: packs.Adventure) -> tuple[dict[str, bytes], ...]:
    """A pack of one's own follows all that come with the game, unless it has the id of one of them."""
    shipped = packs.adventures(game_type)
    place = next((place for place, one in enumerate(shipped) if one.id == adventure.id), None)
    return tuple(one.files for one in shipped[:place])


def _parties(text: str | None, box: Box) -> list[int]:
    if text is None:
        return [box.usual_players]
    if text.casefold() == "all":
        return list(range(box.fewest_players, box.most_players + 1))
    sizes = _numbers(text, "--players")
    if not all(isinstance(size, int) for size in sizes):
        stop("--players takes whole numbers.", USAGE_ERROR)
    return sorted(set(map(int, sizes)))


def _levels(text: str | None, plan: Plan) -> list[Option]:
    if text is None:
        return []
    if text.casefold() == "all":
        return difficulties(plan.game_type)
    names = dict.fromkeys(name.strip().casefold() for name in text.split(","))
    return [find_difficulty(plan.game_type, name) for name in names]


def _numbers(text: str, option: str) -> list[float]:
    try:
        return parse_numbers(text, option)
    except AddressError as error:
        stop(error, USAGE_ERROR)
