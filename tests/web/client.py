"""A script's way of playing at a real server."""

import json
from contextlib import contextmanager
from io import BytesIO
from socket import create_connection
from urllib.parse import urlsplit
from uuid import uuid4

from PIL import Image, ImageDraw
from websockets.sync.client import connect


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def refusal(response):
    """The status, once it is sure that the answer is a sentence."""
    assert response.json()["error"].endswith((".", "?")), response.text
    return response.status_code


def drawing():
    page, file = Image.new("RGB", (120, 120), "white"), BytesIO()
    ImageDraw.Draw(page).ellipse((20, 20, 100, 100), "green", "black", 5)
    page.save(file, "PNG")
    return file.getvalue()


class Table:
    def __init__(self, server, **order):
        self.server = server
        self.laid = server.api(
            "POST", "/api/tables", {"game": "squishy-eggs", "players": 2, "seed": 1} | order
        )
        self.path = f"/api/tables/{self.laid['id']}"
        self.seats = [seat["id"] for seat in self.laid["seats"]]
        self.tokens = {seat["id"]: seat["token"] for seat in self.laid["seats"]}
        self.tokens["screen"] = self.laid["screen_token"]

    def get(self, seat, route=""):
        return self.server.api("GET", self.path + route, token=self.tokens[seat])

    def post(self, seat, route, **request):
        return self.server.http.post(self.path + route, headers=bearer(self.tokens[seat]), **request)

    def submission(self, seat, action):
        return {"id": uuid4().hex, "prompt": self.get(seat)["prompt"], "action": action}

    def act(self, seat, action):
        return self.server.api(
            "POST", f"{self.path}/actions", self.submission(seat, action), self.tokens[seat]
        )

    def hinted(self):
        """The first seat with a hint, and a submission of it."""
        for seat in self.seats:
            if action := self.get(seat, "/hint")["action"]:
                return seat, self.submission(seat, action)
        return None

    def follow_hints(self, until=lambda action: False):
        while (hinted := self.hinted()) and not until(hinted[1]["action"]):
            self.post(hinted[0], "/actions", json=hinted[1]).raise_for_status()

    def code(self):
        return self.server.api("GET", f"{self.path}/invite")["code"]

    def guest(self, seat, token=None):
        claim = {"code": self.code(), "seat": seat, "token": token}
        return self.server.api("POST", "/api/join/seat", claim)["token"]

    @contextmanager
    def socket(self, token, seat=None, *, url=None, origin=None, **hello):
        address = f"{(url or self.server.url).replace('http', 'ws')}{self.path}/socket"
        # Only numbers are dialled. A name goes in the Host header, and is never looked up.
        named = urlsplit(address).hostname.endswith(".test")
        wire = create_connection(("127.0.0.1", self.server.port)) if named else None
        with connect(address, sock=wire, origin=origin, proxy=None, max_queue=None) as connection:
            socket = Socket(connection)
            socket.send(token=token, seat=seat, **hello)
            yield socket


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def receive(self):
        return json.loads(self.connection.recv(timeout=20))

    def next(self, kind):
        while (message := self.receive())["type"] != kind:
            pass
        return message
