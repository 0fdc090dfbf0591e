"""What Chromium takes over the wire to open a table, the first time and the next. The mark is 1,000 kB.

python benchmarks/loading.py [--game GAME] [--files]

It counts headers and bodies as they were sent, and the socket's messages, until the page has gone quiet.
"""

import argparse
import os
import shutil
from tempfile import TemporaryDirectory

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


def load(device, url):
    """The bytes of each thing that came over the wire, with its address."""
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
    page.goto(url)
    page.wait_for_selector("#stage *", state="attached", timeout=120_000)
    heard = 0
    while heard < len(came):
        heard = len(came)
        page.evaluate("document.fonts.ready")
        page.wait_for_timeout(700)
    page.close()
    return [(size, address) for size, address in came if size and not address.startswith(("blob:", "data:"))]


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
        for game in asked.game or games():
            url = json.decode(server.ask("POST", "/api/tables", {"game": game, "seed": 1}))["seats"][0]["url"]
            device = browser.new_context(viewport={"width": 1280, "height": 800})
            for visit in ("first", "next"):
                came = load(device, url)
                print(
                    f"{game:20}{visit:8}{sum(size for size, _ in came) / 1000:>6.0f} kB in {len(came)} parts"
                )
                for size, address in sorted(came, reverse=True)[: 8 * asked.files]:
                    print(f"{size / 1000:>34.0f} kB {address.partition('#')[0]}")
            device.close()


if __name__ == "__main__":
    main()
