"""The arguments with which `play` and `sim` choose what is played."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import typer

from tabletale.cli.data import packs_folder
from tabletale.cli.output import USAGE_ERROR, stop

if TYPE_CHECKING:
    from tabletale.engine.contract import AnyGame
    from tabletale.packs import Adventure

GameArgument: TypeAlias = Annotated[str, typer.Argument(metavar="GAME", help="The game’s id.")]
AdventureOption: TypeAlias = Annotated[
    str | None, typer.Option("--adventure", metavar="ID", help="Which adventure. The default is the first.")
]
PlayersOption: TypeAlias = Annotated[
    int | None, typer.Option("--players", metavar="N", help="The default is the game’s usual number.")
]
SettingsOption: TypeAlias = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Fix a setting, to a YAML or JSON value. Repeatable."),
]


def choose(
    game_id: str, adventure_id: str | None, data: Path | None = None
) -> "tuple[type[AnyGame], Adventure]":
    from tabletale import packs
    from tabletale.engine.registry import UnknownGameError, find_game
    from tabletale.packs.installed import InstalledPacks

    try:
        game_type = find_game(game_id)
        adventure = InstalledPacks(packs_folder(data)).find_adventure(game_type, adventure_id)
        packs.load(game_type, adventure.files)
    except (UnknownGameError, packs.UnknownAdventureError) as error:
        stop(error, USAGE_ERROR)
    except packs.PackError as error:
        stop(error)
    return game_type, adventure


def is_path(target: str) -> bool:
    """A folder that only happens to have a game's name does not hide the game."""
    from tabletale.packs.folders import find_manifest

    return os.path.isfile(target) or bool(target and find_manifest(Path(target)))  # noqa: PTH113 (as in check)


def choose_pack(
    target: str, adventure_id: str | None = None, data: Path | None = None
) -> "tuple[type[AnyGame], Adventure]":
    """A game's own adventure, or a designer's pack, which must be free of errors."""
    from tabletale import packs
    from tabletale.engine.registry import games
    from tabletale.packs.archive import opened
    from tabletale.packs.check import check_path
    from tabletale.packs.folders import find_manifest
    from tabletale.packs.problems import quote, suggest

    if not is_path(target):
        if target not in games():
            stop(f"{quote(target)} is neither a pack nor a game. {suggest(target, games())}", USAGE_ERROR)
        return choose(target, adventure_id, data)
    if adventure_id is not None:
        stop("--adventure goes with a game’s id. A pack is one adventure already.", USAGE_ERROR)
    path = Path(target)
    if path.suffix.lower() in (".yaml", ".yml"):
        path = next((above for above in path.resolve().parents if find_manifest(above)), path)
    try:
        with opened(path) as folder:
            if errors := check_path(folder, games()).errors:
                raise packs.PackError(errors)
            game_type, adventure = packs.open_adventure(folder)
        packs.load(game_type, adventure.files)
    except packs.PackError as error:
        stop(error)
    return game_type, adventure


def read_settings(assignments: list[str] | None) -> dict[str, Any]:
    """
    >>> read_settings(["level=2", "colours=[red, blue]"])
    {'level': 2, 'colours': ['red', 'blue']}
    """
    import yaml

    settings = {}
    for assignment in assignments or []:
        key, equals, value = assignment.partition("=")
        if not equals:
            stop(f"--set takes KEY=VALUE, and “{assignment}” has no “=”.", USAGE_ERROR)
        try:
            settings[key.strip()] = yaml.safe_load(value)
        except (yaml.YAMLError, ValueError, RecursionError):
            stop(f"The value of --set {key} is not YAML or JSON. Check its brackets and quotes.", USAGE_ERROR)
    return settings
