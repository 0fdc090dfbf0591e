"""What `tabletale check` finds beyond types: lines that do not parse, lost areas and idle tags."""

import re
from collections.abc import Callable, Iterator
from itertools import product

from tabletale.engine.content import Flaw, Place, find_all
from tabletale.games.batteries.content import Area, Pack, Scene
from tabletale.games.batteries.ideas import telling
from tabletale.games.batteries.modules import HAND
from tabletale.games.batteries.notation import (
    NotationError,
    parse,
    parse_input,
    parse_output,
    parse_row,
    rows,
)
from tabletale.kit import routes
from tabletale.kit.words import listed
from tabletale.packs.problems import suggest

Parser = Callable[[str], object]

_PARSERS: dict[Place, Parser] = {
    ("combos", "does"): parse,
    ("terrains", "ongoing"): parse_output,
    **dict.fromkeys(
        [("oracle", "input"), ("complications", "input"), ("complications", "toll")], parse_input
    ),
    **dict.fromkeys([("oracle", "mishap"), ("complications", "mishap")], parse_output),
    ("oracle", "instead"): parse,
    ("complications", "does"): parse_row,
}
"""The keys that are written in the notation, and the part of it that each may use."""
_TAG_LISTS = {
    ("combos", "tags"),
    ("scenes", "helps"),
    *product(["terrains"], ["needs", "hinders", "only", "spares"]),
}


def inspect(pack: Pack) -> Iterator[Flaw]:
    tags = dict.fromkeys(
        tag for part in (pack.modules, pack.complications) for one in part.values() for tag in one.tags
    )
    for place, text in find_all(str, pack):
        if place[0] == "modules" and place[-1] == "does":
            for number, row in rows(text):
                yield from _line(pack, (*place, number), row, parse_row)
        elif parser := _PARSERS.get((place[0], place[-1])):
            yield from _line(pack, place, text, parser)
        elif place[0] in ("outcomes", "everyday") and (
            blank := re.search(r"\{\w*\}", telling.fill(text, *[""] * len(telling.BLANKS)))
        ):
            yield Flaw(place, f"“{blank[0]}” is no blank. An outcome can use {listed(telling.BLANKS)}.")
        elif (place[0], place[-2]) in _TAG_LISTS and text not in tags:
            yield Flaw(place, f"No module has the tag “{text}”. {suggest(text, tags)}", warning=True)
    if sum(not design.rare for design in pack.modules.values()) < HAND:
        yield Flaw(("modules",), f"Bots start with common modules, so there must be at least {HAND}.")
    for key, scene in pack.scenes.items():
        yield from misplaced(scene, ("scenes", key))
        yield from _aims(scene, ("scenes", key))
    yield from _routes(pack)


def _routes(pack: Pack) -> Iterator[Flaw]:
    wins = {
        key: [one.scene for one in scene.choices] or [pack.after(key)] for key, scene in pack.scenes.items()
    }
    ways = {key: filter(None, (*wins[key], scene.if_lost)) for key, scene in pack.scenes.items()}
    reached = routes.reached(next(iter(wins)), lambda key: (to for way in ways[key] for to in pack.pile(way)))
    ending: set[str | None] = {None}
    for _ in wins:
        ending |= {key for key, onward in wins.items() if ending.intersection(onward)}
    for key, scene in pack.scenes.items():
        if key not in reached:
            yield Flaw(("scenes", key), "Nothing leads to this scene.", warning=True)
        elif key not in ending:
            yield Flaw(("scenes", key), "No way from here ever reaches the end of the mission.")
        if scene.choices and scene.next:
            yield Flaw(("scenes", key, "next"), "This scene has choices, so it needs no next scene.")


def _line(pack: Pack, place: Place, text: str, parser: Parser) -> Iterator[Flaw]:
    if not text:
        return
    try:
        parser(text)
    except NotationError as error:
        yield Flaw(place, f"“{text}” does not read. {error}")
        return
    tagged = re.search(r'^[^"“]*\b(?:tag|make)[\s,]+([\w-]+)', text, re.IGNORECASE)
    if tagged and tagged[1] not in pack.terrains:
        yield Flaw(place, f"There is no terrain called “{tagged[1]}”. {suggest(tagged[1], pack.terrains)}")


def _overlap(one: Area, other: Area) -> bool:
    return one.column == other.column and (one.row == other.row or "both" in (one.row, other.row))


def _areas(scene: Scene, place: Place) -> Iterator[Flaw]:
    areas = scene.areas
    reached = routes.reached(next(iter(areas)), scene.ways_from)
    for number, (name, area) in enumerate(areas.items()):
        for index, way in enumerate(area.ways):
            yield from _in_scene(scene, way, (*place, name, "ways", index))
        if name not in reached:
            yield Flaw((*place, name), f"No way leads to the {area.name}.")
        for other in list(areas.values())[:number]:
            if _overlap(area, other):
                yield Flaw((*place, name), f"The {area.name} would be drawn on top of the {other.name}.")


def _in_scene(scene: Scene, area: str, place: Place) -> Iterator[Flaw]:
    if area not in scene.areas:
        yield Flaw(place, f"This scene has no area called “{area}”. {suggest(area, scene.areas)}")


def misplaced(scene: Scene, place: Place = ()) -> Iterator[Flaw]:
    """What would keep a scene from being laid out."""
    yield from _areas(scene, (*place, "areas"))
    for number, entrance in enumerate(scene.foes):
        yield from _in_scene(scene, entrance.at, (*place, "foes", number, "at"))
    for name, task in scene.tasks.items():
        yield from _in_scene(scene, task.at, (*place, "tasks", name, "at"))
        if name in scene.areas:
            yield Flaw((*place, "tasks", name), "A task and an area cannot share a key.")
    for kind, keys in (("areas", scene.areas), ("tasks", scene.tasks)):
        for name in filter(re.compile(r"[a-z]+\d+").fullmatch, keys):
            yield Flaw(
                (*place, kind, name),
                f"Keys such as “{name}” are kept for pieces. Put a dash before the number.",
            )


def _aims(scene: Scene, place: Place) -> Iterator[Flaw]:
    timed = bool(scene.foes or scene.clock)
    by_task = any(task.ends and not task.theirs for task in scene.tasks.values())
    if timed and not scene.aim:
        yield Flaw(place, "A scene with foes or a clock needs an aim to tell the players.")
    if timed and not by_task and not (scene.foes and scene.force_wins):
        yield Flaw(place, "There is no way to win this scene. Give it a task that ends it.")
    if scene.vital and not timed:
        yield Flaw(
            (*place, "vital"), "With neither foes nor a clock, this scene cannot be lost.", warning=True
        )
