"""`tabletale download`: fetch an optional model into the data folder."""

from typing import Annotated

import typer

from tabletale.cli.data import DataOption, data_folder
from tabletale.cli.output import USAGE_ERROR, note, result, stop
from tabletale.cli.progress import progress
from tabletale.models.catalogue import MODELS


def download(
    name: Annotated[str, typer.Argument(metavar="MODEL", help=f"One of: {', '.join(MODELS)}.")],
    data: DataOption = None,
) -> None:
    """Fetch an optional model, which a server then uses."""
    from tabletale.models import fetching

    if name not in MODELS:
        stop(f"There is no model called “{name}”. The choices are: {', '.join(MODELS)}.", USAGE_ERROR)
    model, folder = MODELS[name], data_folder(data)
    if not model.is_intact(folder):
        note(f"Downloading {model.repository}, which is {model.size / 1e6:.0f} MB.")
        try:
            with progress("kB") as advance:
                fetching.download(model, folder, lambda done: advance(done // 1000, model.size // 1000))
        except fetching.DownloadError as error:
            stop(error)
    result(f"The {name} is in {model.folder(folder)}.")
    if not model.extra.is_installed():
        note(f"It cannot be used until the `{model.extra.name}` extra is installed. To install that, run:")
        note(f"    {fetching.install_command(model.extra)}")
