"""Brings a spreadsheet's new foes and terrains into a mission. New modules are simply in the deck."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from tabletale.games.batteries.content import Entrance, Pack
from tabletale.kit.pieces import in_turn

MOST_IN_A_SCENE: Final = 2


def introduce(pack: Pack, new: Mapping[str, Mapping[str, int]]) -> tuple[Pack, list[str]]:
    scenes, foes = dict(pack.scenes), in_turn(new.get("foes", {}))
    for name in [key for key, scene in scenes.items() if scene.foes] * MOST_IN_A_SCENE:
        if foes:
            scene = scenes[name]
            scenes[name] = replace(scene, foes=(*scene.foes, Entrance(foes.pop(0), scene.foes[0].at)))
    terrains = list(new.get("terrains", ()))
    for name, scene in scenes.items():
        # One that only some modules can enter must not stand between the bots and their task.
        busy = {next(iter(scene.areas)), *(task.at for task in scene.tasks.values())}
        spare = next(
            (key for key in reversed(scene.areas) if key not in busy and not scene.areas[key].tags), None
        )
        if terrains and spare:
            area = replace(scene.areas[spare], tags=(terrains.pop(0),))
            scenes[name] = replace(scene, areas=scene.areas | {spare: area})
    said = [
        f"The mission has no room for {len(left)} of the new {kind}. A referee can add them."
        for kind, left in (("foes", foes), ("terrains", terrains))
        if left
    ]
    return replace(pack, scenes=scenes), said
