"""The arguments with which `play` and `sim` choose what is played."""

from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import typer

from tabletale.cli.output import WRONG_CALL, stop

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


def choose(game_id: str, adventure_id: str | None) -> "tuple[type[AnyGame], Adventure]":
    from tabletale import packs
    from tabletale.engine.registry import UnknownGameError, find_game

    try:
        game_type = find_game(game_id)
        adventure = packs.find_adventure(game_type, adventure_id)
        packs.load(game_type, adventure.files)
    except (UnknownGameError, packs.UnknownAdventureError) as error:
        stop(error, WRONG_CALL)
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
            stop(f"--set takes KEY=VALUE, and “{assignment}” has no “=”.", WRONG_CALL)
        try:
            settings[key.strip()] = yaml.safe_load(value)
        except (yaml.YAMLError, ValueError, RecursionError):
            stop(f"The value of --set {key} is not YAML or JSON. Check its brackets and quotes.", WRONG_CALL)
    return settings
