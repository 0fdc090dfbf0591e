"""`tabletale serve`: start the table and open the lobby."""

import errno
import logging
import os
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote, urlsplit

import typer

from tabletale.cli.data import DatabaseOption, DataOption, data_folder, packs_folder
from tabletale.cli.output import FAILED, note, result, sanitize, stop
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
    database: DatabaseOption = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that players use, behind a proxy.")
    ] = None,
) -> None:
    """Start the table and open the lobby in a browser."""
    from tabletale.models.switches import Switches
    from tabletale.store import Store
    from tabletale.store.backup import database_in
    from tabletale.store.backup_folder import BackupFolder
    from tabletale.store.database import read_url
    from tabletale.store.errors import StoreError
    from tabletale.store.sqlite import exclusive_lock, file_of
    from tabletale.table.lobby import Lobby
    from tabletale.web.server import Server
    from tabletale.workshop import Workshop

    public_url = _site_address(public_url)
    folder, chosen_key = data_folder(data), os.environ.get("TABLETALE_HOST_KEY", "").strip()
    with _listen(port) as loopback, ExitStack() as in_use:
        port, key = loopback.getsockname()[1], _host_key(folder, chosen_key)
        link = f"{public_url or f'http://{LOOPBACK}:{port}'}/#key={quote(key, safe='')}"
        in_use.enter_context(_logging_to_stderr())
        try:
            url = read_url(database or database_in(folder))
            if file := file_of(url):
                in_use.enter_context(exclusive_lock(file))
            store = in_use.enter_context(closing(Store(url, folder, check_later=True)))
            store.database.require_writable()
            store.host_credentials.withdraw_pairing()
            backups = BackupFolder(store, folder)
            workshop = Workshop(store, packs_folder(data))
            lobby = Lobby(store, key, find_adventure=workshop.find_adventure)
            lobby.host.share_key(None if chosen_key else f"{socket.gethostname()} {folder.resolve()}")
        except StoreError as error:
            stop(f"{'--database' if database else file}: {error.in_full}", FAILED)

        def on_ready(network: "Lan") -> None:
            _announce(link, url.set(query={}) if database else folder, network)
            if open_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

        with suppress(KeyboardInterrupt), backups.kept_up_to_date():
            models = Switches(folder)
            server = Server(lobby, workshop, backups, models, port, public_url, lan=lan, on_ready=on_ready)
            server.run([loopback])


class _LogLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # An error may quote a name that a player chose.
        return sanitize(super().format(record))


@contextmanager
def _logging_to_stderr() -> Iterator[None]:
    handler = logging.StreamHandler()
    handler.setFormatter(_LogLine("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)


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


def _host_key(folder: Path, chosen: str) -> str:
    """Make sure of the data folder, and return the key that is kept there, unless one was chosen."""
    file = folder / "host.key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if chosen:
            return chosen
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


def _announce(link: str, saves: object, network: "Lan") -> None:
    result(f"Tabletale is running. Open this link to play:\n\n    {link}\n")
    for url in network.urls:
        result(f"Phones and tablets can join at {url}/join")
    # Whoever is waiting for the link may be reading it through a pipe.
    sys.stdout.flush()
    if network.problem:
        note(network.problem)
    note(f"Games are saved in {saves}. Press Ctrl+C to stop.")
