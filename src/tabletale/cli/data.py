"""The data folder, where a household's games and its own packs are kept."""

from pathlib import Path
from typing import Annotated, TypeAlias

import platformdirs
import typer

DataOption: TypeAlias = Annotated[
    Path | None, typer.Option("--data", metavar="DIR", help="Where games are saved and packs are installed.")
]
DatabaseOption: TypeAlias = Annotated[
    str | None,
    typer.Option("--database", metavar="URL", help="postgresql://…, in place of SQLite in that folder."),
]


def data_folder(data: Path | None) -> Path:
    return data or platformdirs.user_data_path("tabletale", appauthor=False)


def packs_folder(data: Path | None) -> Path:
    return data_folder(data) / "packs"
