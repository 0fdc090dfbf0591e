"""Follows docs/hosting.md on loopback: `python -m tests.hosting`.

A household is backed up in mid-play, and restored into PostgreSQL under two servers behind nginx, which has
that page's configuration. Chromium then plays on over TLS, while each server and the database are killed.
It needs nginx and openssl, besides what the tests do.
"""

import re
import shutil
import ssl
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Event, Timer

import httpx
from playwright.sync_api import sync_playwright

from tabletale.table.pictures import LARGEST_UPLOAD
from tabletale.web.rates import WRONG_CODES
from tests import ordeal
from tests.browser.clicking import Hand
from tests.browser.conftest import FLAGS, PATIENCE_MILLISECONDS, SIZES
from tests.postgres import Postgres
from tests.serving import HOST_NAME, Server, free_port
from tests.web.client import Table, bearer, drawing, refusal

PAGE = Path(__file__).parents[1] / "docs" / "hosting.md"
NAME = "club.test"
"""Tabletale would not answer to it without `--public-url`."""
OUTAGE_SECONDS = 8

_AROUND = """daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log access.log;
    client_body_temp_path scratch; proxy_temp_path scratch;
    fastcgi_temp_path scratch; uwsgi_temp_path scratch; scgi_temp_path scratch;
    %s
}"""


class Front:
    """nginx, with a certificate of its own making. It is asked as a `Server` is."""

    api = Server.api

    def __init__(self, folder, port, servers):
        self.folder, self.port, self.key = folder, port, servers[0].key
        folder.mkdir()
        names = f"subjectAltName=DNS:{NAME},IP:127.0.0.1"
        certify = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -addext {names}"
        files = "-keyout privkey.pem -out fullchain.pem"
        subprocess.run(
            ["openssl", *f"{certify} {files}".split()], cwd=folder, check=True, capture_output=True
        )
        (site,) = re.findall(r"```nginx\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
        ours = {
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/ssl/games.example.org": str(folder),
            "games.example.org": NAME,
            ":8421 ": f":{servers[0].port} ",
            ":8422 ": f":{servers[1].port} ",
        }
        for example, real in ours.items():
            assert example in site, example
            site = site.replace(example, real)
        (folder / "nginx.conf").write_text(_AROUND % site, encoding="utf-8")
        self.http = self.client("127.0.0.1")

    def client(self, address):
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        return httpx.Client(
            base_url=f"https://127.0.0.1:{self.port}",
            headers={"Host": f"{NAME}:{self.port}"},
            transport=httpx.HTTPTransport(verify=trust, local_address=address),
            trust_env=False,
            timeout=60,
        )

    def __enter__(self):
        self._process = subprocess.Popen(["nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"])
        while self._process.poll() is None:
            with suppress(httpx.TransportError):
                self.http.get("/healthz")
                return self
            time.sleep(0.05)
        raise AssertionError((self.folder / "error.log").read_text())

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()


def tabletale(*arguments):
    command = [sys.executable, "-m", "tabletale", *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


@contextmanager
def in_play(servers):
    """Another family plays meanwhile, and is audited afterwards."""
    family = ordeal.Family("ten-rounds", servers, Event())
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(family.play)
        try:
            ordeal.wait_for_moves([family], [playing])
            yield
        finally:
            family.stop.set()
    playing.result()
    family.audit()
    print(f"  while another table made {family.seen['moves acknowledged']} moves, and lost none")


def back_up_a_household(folder):
    with Server(folder) as home:
        table = Table(home, players=1)
        art = table.post("p1", "/pictures", content=drawing()).json()["art"]
        table.act("p1", table.get("p1", "/hint")["action"])
        game = home.api("GET", "/api/games")[0]
        home.api(
            "POST", "/api/workshop/copies", {"game": game["id"], "adventure": game["adventures"][0]["id"]}
        )
        with in_play([home]):
            backup = tabletale("backup", "--data", home.data)
            print("Backed up a household")
        return backup, table, art, table.get("p1")


def check_the_move(servers, table, art, before):
    for server in servers:
        table.server = server
        assert table.get("p1") == before
        assert server.http.get(f"{table.path}/art/{art}", headers=bearer(table.tokens["p1"])).is_success
    shelves = [server.api("GET", "/api/games") for server in servers]
    assert shelves[0] == shelves[1]
    assert all(list(server.data.glob("packs/*/pack.yaml")) for server in servers)
    print("Both servers have its table, pass, picture and pack")


def check_the_proxy(front, table):
    assert front.api("GET", f"{table.path}/invite")["url"].startswith(f"https://{NAME}:{front.port}/join#")
    assert refusal(front.http.get("/api/games", headers={"Host": "elsewhere.test"})) == 403
    assert refusal(table.post("p1", "/pictures", content=bytes(LARGEST_UPLOAD))) == 422
    # Each server counts for itself, and nginx takes them in turn.
    guesser, tries = front.client("127.0.0.3"), range(2 * WRONG_CODES.at_once + 1)
    claims = ({"X-Forwarded-For": f"127.0.1.{number}"} for number in tries)
    answers = [guesser.post("/api/join", json={"code": "WRONG"}, headers=claim) for claim in claims]
    assert refusal(answers[-1]) == 429
    assert all(front.api("POST", "/api/join", {"code": table.code()}) for _ in range(3))
    print("Through nginx, links are public, the largest upload arrives, and a guesser locks nobody else out")


@contextmanager
def phone(url):
    with sync_playwright() as playwright:
        flags = [flag.replace(HOST_NAME, NAME) for flag in FLAGS]
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell"), args=flags
        )
        context = chromium.new_context(ignore_https_errors=True, **SIZES["phone"])
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.add_init_script(
            'if (location.protocol === "https:") localStorage.setItem("tabletale.pace", "0")'
        )
        page = context.new_page()
        page.goto(url)
        yield page


@contextmanager
def dead(server):
    server.stop()
    yield
    server.start()


@contextmanager
def restarting(postgres):
    postgres.crash()
    comeback = Timer(OUTAGE_SECONDS, postgres.start)
    comeback.start()
    try:
        yield
    finally:
        comeback.join()


def play_through(hand, mishaps):
    for what, mishap in mishaps.items():
        before = hand.look()
        offer = hand.advice(before)
        with mishap:
            hand.take(offer)
        assert hand.look()["revision"] == before["revision"] + 1
        hand.take(hand.advice(hand.look()))
        print(f"With {what}, a tap in Chromium acted once, and the page played on")


def main():
    with ExitStack() as stack:
        folder, port = (
            Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tabletale-"))),
            free_port(),
        )
        backup, table, art, before = back_up_a_household(folder / "home")

        postgres = stack.enter_context(Postgres())
        database, public_url = postgres.new_database(), f"https://{NAME}:{port}"
        servers = stack.enter_context(ordeal.club(folder, "--database", database, "--public-url", public_url))
        with in_play(servers):
            print(*tabletale("restore", backup, "--data", servers[0].data, "--database", database).split())
        check_the_move(servers, table, art, before)

        table.server = front = stack.enter_context(Front(folder / "nginx", port, servers))
        check_the_proxy(front, table)
        with phone(f"{public_url}/table/{table.laid['id']}#token={table.tokens['p1']}") as page:
            mishaps = {
                "one server killed": dead(servers[0]),
                "the other server killed": dead(servers[1]),
                f"the database down for {OUTAGE_SECONDS} seconds": restarting(postgres),
            }
            play_through(Hand(front, table.laid["id"], page), mishaps)

        logs = [file.read_text() for file in front.folder.glob("*.log")] + [each.output for each in servers]
        assert '/socket HTTP/1.1" 101' in "".join(logs)
        assert not [secret for secret in (*table.tokens.values(), table.code()) if secret in "".join(logs)]
        print("No log of nginx or of a server holds a token or a code")


if __name__ == "__main__":
    main()
