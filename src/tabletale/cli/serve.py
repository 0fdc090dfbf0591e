"""`tabletale serve`: start the table and open the lobby."""

import errno
import os
import socket
import sys
import tempfile
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote, urlsplit

import typer

from tabletale.cli.data import DataOption, data_folder, packs_folder
from tabletale.cli.output import FAILED, note, result, stop
from tabletale.table.keys import new_token

if TYPE_CHECKING:
    from tabletale.web.lan import Lan

USUAL_PORT = 8421
LOOPBACK = "127.0.0.1"


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = USUAL_PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on the home network join.")] = False,
    open_browser: Annotated[bool, typer.Option("--open/--no-open", help="Open the lobby.")] = True,
    data: DataOption = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="A SQLAlchemy URL, in place of SQLite in that folder.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that players use, behind a proxy.")
    ] = None,
) -> None:
    """Start the table and open the lobby in a browser."""
    from sqlalchemy import URL

    from tabletale.store import Store
    from tabletale.store.errors import StoreError
    from tabletale.table.lobby import Lobby
    from tabletale.web.server import Server
    from tabletale.workshop import Workshop

    public_url = _site_address(public_url)
    folder = data_folder(data)
    with _listen(port) as loopback:
        port, key = loopback.getsockname()[1], _host_key(folder)
        link = f"{public_url or f'http://{LOOPBACK}:{port}'}/#key={quote(key, safe='')}"
        try:
            store = Store(database or URL.create("sqlite", database=str(folder / "tabletale.db")))
        except StoreError as error:
            stop(f"{error} Check {'--database' if database else folder / 'tabletale.db'}.", FAILED)

        def on_ready(network: "Lan") -> None:
            _announce(link, folder, network)
            if open_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

        with closing(store), suppress(KeyboardInterrupt):
            workshop = Workshop(store, packs_folder(data))
            lobby = Lobby(store, key, find_adventure=workshop.find_adventure)
            Server(lobby, workshop, port, public_url, lan=lan, on_ready=on_ready).run([loopback])


def _site_address(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not parts.path.strip("/"):
            return f"{parts.scheme}://{parts.netloc}"
    raise typer.BadParameter("It should look like https://games.example.org.", param_hint="--public-url")


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        other = f"choose another with --port {port + 1 if 1024 <= port < 65535 else USUAL_PORT}"
        if error.errno == errno.EADDRINUSE:
            stop(
                f"Port {port} is in use. If Tabletale is running already, open http://{LOOPBACK}:{port}/. "
                f"If not, {other}.",
                FAILED,
            )
        stop(f"Tabletale is not allowed to use port {port}. Please {other}.", FAILED)


def _host_key(folder: Path) -> str:
    """Make sure of the data folder, and return the key from the environment or from there."""
    file = folder / "host.key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if key := os.environ.get("TABLETALE_HOST_KEY", "").strip():
            return key
        file.touch(mode=0o600)
        key = file.read_text(encoding="ascii", errors="ignore").strip()
        if not key:
            file.write_text(key := new_token(), encoding="ascii")
    except OSError as error:
        stop(
            f"Games cannot be saved in {folder} ({error.strerror}). "
            "Make that a folder you can write to, or choose another with --data DIR.",
            FAILED,
        )
    return key


def _announce(link: str, folder: Path, network: "Lan") -> None:
    result(f"Tabletale is running. Open this link to play:\n\n    {link}\n")
    for url in network.urls:
        result(f"Phones and tablets can join at {url}/join")
    # Whoever is waiting for the link may be reading it through a pipe.
    sys.stdout.flush()
    if network.problem:
        note(network.problem)
    note(f"Games are saved in {folder}. Press Ctrl+C to stop.")
