"""Runs a function in a child process that the system stops at a gigabyte, or after too much work."""

import gc
import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing

from typer.testing import CliRunner

from tabletale.cli import app
from tabletale.engine.registry import games
from tabletale.store import IN_MEMORY, Store
from tabletale.table import transfer, views
from tabletale.table.keys import new_id
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller
from tabletale.table.pictures import PictureError, prepare_picture
from tabletale.table.wire import Submission
from tabletale.web.errors import explain

MEMORY = 1 << 30

# Children are forked from a process that has done the importing, so each costs only its own work.
_CONTEXT = multiprocessing.get_context("forkserver")
_LAZY = ("alembic.command", "alembic.config", "tabletale.importers.formats", "tabletale.lab.odds")
_CONTEXT.set_forkserver_preload([__name__, *_LAZY, "tabletale.packs.check"])
games()


def capped(function, *arguments, cpu_seconds=30):
    """Its result. What it cost is printed, for `pytest -rP`."""
    with ProcessPoolExecutor(1, _CONTEXT) as child:
        result, seconds, kilobytes = child.submit(_under_caps, cpu_seconds, function, *arguments).result()
    print(f"{seconds:.2f} CPU seconds, {kilobytes // 1000} MB")
    return result


def _under_caps(cpu_seconds, function, *arguments):
    # Or its first collection would copy every page that it shares with its parent.
    gc.freeze()
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds))
    sys.addaudithook(_stay_off_the_network)
    result = function(*arguments)
    return result, time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def _stay_off_the_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname"):
        raise SystemExit(f"It was about to use the network: {event} {arguments}")


def command(*arguments):
    """The exit code, and all that was printed."""
    ran = CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False, color=True)
    return ran.exit_code, ran.output


def play_export(file, moves=0):
    """Imports it and follows the hints. The status and sentence that a device would get, if any."""
    with closing(Store(IN_MEMORY)) as store:
        try:
            lobby = Lobby(store, "key")
            table = lobby.table(transfer.import_tables(lobby, file)[0])
            for _ in range(moves):
                follow_a_hint(table)
        except Exception as error:
            return explain(error)
    return 200, ""


def follow_a_hint(table):
    hints = ((seat, views.hint(table.moment, seat)) for seat in table.moment.people)
    seat, action = next((seat, action) for seat, action in hints if action)
    table.submit(Caller(seat, (seat,)), Submission(new_id(), action, table.moment.revision))


def upload(picture):
    try:
        return prepare_picture(picture, cutout=False)[8:12].decode()
    except PictureError as error:
        return str(error)
