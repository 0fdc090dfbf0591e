"""A server on a thread of this process, so that a test can reach what it serves, and its limits."""

import socket
from contextlib import contextmanager
from threading import Thread

import httpx
import uvicorn

from tabletale.models.switches import Switches
from tabletale.store.backup_folder import BackupFolder
from tabletale.web.app import build_app
from tabletale.web.calls import LARGEST_MESSAGE, Services
from tabletale.web.connections import LimitedConnection
from tabletale.web.lan import Lan
from tabletale.web.remote_access import RemoteAccess
from tabletale.workshop import Workshop
from tests.serving import Server
from tests.table.household import HOST_KEY


class ThreadedServer:
    key = HOST_KEY
    api = Server.api

    def __init__(self, port):
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self.app = build_app(
            Services(lobby=None, workshop=None, lan=None, backups=None, models=None, remote=None)
        )
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        config = uvicorn.Config(
            self.app, http=LimitedConnection, ws_max_size=LARGEST_MESSAGE, lifespan="off", log_config=None
        )
        self.uvicorn = uvicorn.Server(config)

    def serve(self, home, folder):
        workshop = Workshop(home.lobby.store, folder / "packs")
        self.app.state.services = Services(
            home.lobby,
            workshop,
            Lan(self.port, new_listener=None, find=dict),
            BackupFolder(home.lobby.store, folder),
            Switches(folder),
            RemoteAccess(new_listener=None),
        )


@contextmanager
def threaded_server():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        server = ThreadedServer(listening.getsockname()[1])
        thread = Thread(target=server.uvicorn.run, args=[[listening]], daemon=True)
        thread.start()
        try:
            yield server
        finally:
            server.http.close()
            server.uvicorn.should_exit = server.uvicorn.force_exit = True
            thread.join()
