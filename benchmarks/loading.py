"""What Chromium takes over the wire to open a table, the first time and the next, at a phone's size.

python benchmarks/loading.py [--game GAME] [--files]

It counts headers and bodies as they were sent, and the socket's messages.
Round trips in a row are counted by a relay that holds back every answer until Chromium has nothing more to
ask, and then lets them all through, until the table and all its pictures and fonts are there. Opening a
connection is not counted. The marks are 1,000 kB and 15 round trips at first, and 5 after.
"""

import argparse
import os
import shutil
import socket
import time
from contextlib import suppress
from tempfile import TemporaryDirectory
from threading import Event, Thread

from msgspec import json
from playwright.sync_api import sync_playwright
from serving import serve

from tabletale.engine.registry import games

BROWSERS = [os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser"]
LOOPBACK_ONLY = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
QUIET_SECONDS = 0.5
ALL_THERE = """() => Boolean(document.querySelector("#stage *")) && document.fonts.status === "loaded"
    && [...document.images].every((image) => image.hidden || (image.src && image.complete))"""


class Relay:
    """Between Chromium and the server. An answer waits for the `release` after its question."""

    def __init__(self, port):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port, self.last_heard, self.holding = self._listener.getsockname()[1], 0, False
        self._gate = Event()
        Thread(target=self._accept, args=[port], daemon=True).start()

    def release(self):
        gate, self._gate, self.holding, self.last_heard = self._gate, Event(), False, time.monotonic()
        gate.set()

    def _accept(self, port):
        while True:
            near, far, gate = self._listener.accept()[0], socket.create_connection(("127.0.0.1", port)), []
            Thread(target=self._pass_on, args=[near, far, gate, True], daemon=True).start()
            Thread(target=self._pass_on, args=[far, near, gate, False], daemon=True).start()

    def _pass_on(self, source, sink, gate, asking):
        with suppress(OSError):
            while data := source.recv(1 << 20):
                self.last_heard = time.monotonic()
                if asking:
                    gate[:] = [self._gate]
                elif not gate[0].is_set():
                    self.holding = True
                    gate[0].wait()
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


def open_in_steps(page, relay, url):
    """The round trips until everything is there."""
    page.evaluate("(url) => setTimeout(() => location.assign(url))", url)
    trips = 0
    while True:
        time.sleep(QUIET_SECONDS / 5)
        if time.monotonic() - relay.last_heard < QUIET_SECONDS:
            continue
        if trips and page.evaluate(ALL_THERE):
            relay.release()
            return trips
        if relay.holding:
            trips += 1
            relay.release()


def load(device, relay, url):
    """The round trips, and the bytes of each thing that came over the wire, with its address."""
    page, addresses, came = device.new_page(), {}, []
    network = device.new_cdp_session(page)
    network.on(
        "Network.requestWillBeSent", lambda it: addresses.update({it["requestId"]: it["request"]["url"]})
    )
    network.on(
        "Network.loadingFinished",
        lambda it: came.append((it["encodedDataLength"], addresses[it["requestId"]])),
    )
    network.on(
        "Network.webSocketFrameReceived",
        lambda it: came.append((len(it["response"]["payloadData"].encode()), "the socket")),
    )
    network.send("Network.enable")
    trips = open_in_steps(page, relay, url)
    page.close()
    return trips, [
        (size, address) for size, address in came if size and not address.startswith(("blob:", "data:"))
    ]


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", action="append", choices=games(), help="the default is every game")
    parser.add_argument("--files", action="store_true", help="list the largest")
    asked = parser.parse_args()

    with TemporaryDirectory() as folder, serve(folder) as server, sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, BROWSERS)), None)
        browser = playwright.chromium.launch(executable_path=program, args=LOOPBACK_ONLY)
        relay = Relay(server.port)
        for game in asked.game or games():
            url = json.decode(server.ask("POST", "/api/tables", {"game": game, "seed": 1}))["seats"][0]["url"]
            url = url.replace(f":{server.port}/", f":{relay.port}/")
            device = browser.new_context(**PHONE)
            for visit in ("first", "next"):
                trips, came = load(device, relay, url)
                total = sum(size for size, _ in came) / 1000
                print(f"{game:20}{visit:8}{total:>6.0f} kB in {len(came)} parts and {trips} round trips")
                for size, address in sorted(came, reverse=True)[: 8 * asked.files]:
                    print(f"{size / 1000:>34.0f} kB {address.partition('#')[0]}")
            device.close()


if __name__ == "__main__":
    main()
