"""Who may call what. The cases come from the application's own routes, so a new one cannot be left out:
unless it is listed here, it must be the host's alone."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from starlette.routing import Mount, WebSocketRoute
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tabletale.web.app import build_app
from tabletale.web.calls import Services
from tabletale.web.hostnames import AllowedHosts
from tests.serving import HOST_NAME
from tests.web.client import Table, bearer, drawing, refusal

PUBLIC = {
    "GET /",
    "GET /join",
    "GET /table/{table}",
    "GET /gallery",
    "GET /workshop",
    "GET /healthz",
    "GET /static/{path:path}",
    "GET /art/{points}.svg",
    "GET /fonts/{name}.ttf",
    "GET /api/games",
    "GET /api/emoji",
    "GET /api/schemas/{name}.json",
    "GET /api/games/{game}/rules",
    "GET /api/games/{game}/art/{name}.svg",
}
BY_CODE = {"POST /api/join", "POST /api/join/seat", "POST /api/join/withdraw", "POST /api/pair"}
WATCHING = {
    f"GET /api/tables/{{table}}{end}"
    for end in ("", "/hint", "/log", "/book", "/book.pdf", "/book.html", "/art/{art:path}")
}
WATCHING |= {
    "GET /api/tables/{table}/cards",
    "GET /api/tables/{table}/speech",
    "POST /api/tables/{table}/speech",
    "POST /api/tables/{table}/narrator",
}
ANSWERING = {"POST /api/tables/{table}/requests/{request}"}
PLAYING = {
    f"POST /api/tables/{{table}}/{end}" for end in ("actions", "preview", "understand", "stars", "pictures")
}

INVENTING = {f"POST /api/tables/{{table}}/sketches/{end}" for end in ("terrain", "brushes", "dummy")}

APP_ROUTES = build_app(
    Services(lobby=None, workshop=None, lan=None, backups=None, models=None, remote=None)
).routes
SOCKETS = [route.path for route in APP_ROUTES if isinstance(route, WebSocketRoute)]
ROUTES = sorted(
    f"{method} {route.path}"
    for route in APP_ROUTES
    if not isinstance(route, WebSocketRoute)
    for method in ({"GET"} if isinstance(route, Mount) else route.methods - {"HEAD"})
)
MESSAGES = {
    "submission": {"id": "a", "prompt": 0, "action": {"type": "table.real_dice", "seat": "p1", "on": True}},
    "point": {"point": "C4"},
    "ping": {"ping": 1},
}


@pytest.fixture(scope="module")
def table(site):
    return Table(site)


@pytest.fixture(scope="module")
def strangers(site, table):
    """Tokens that open nothing at this table."""
    freed = table.guest("p2")
    site.api("DELETE", f"{table.path}/seats/p2")
    phone = site.api("POST", "/api/pair", site.api("POST", "/api/host/pairing"))["key"]
    site.api("DELETE", "/api/host/pairing")
    return {
        "none": None,
        "wrong": "wrong",
        "another table’s": Table(site).tokens["p1"],
        "a revoked seat’s": table.tokens["p2"],
        "a revoked guest’s": freed,
        "a forgotten phone’s": phone,
        "the join code": table.code(),
    }


def ask(table, route, headers, query="seat=p1"):
    method, path = route.split()
    path = re.sub(r"{[^}]*}", "p1", path.replace("{table}", table.laid["id"]))
    return table.server.http.request(method, f"{path}?{query}", headers=headers, json=MESSAGES["submission"])


def test_there_is_no_way_in_but_those_tried_here():
    assert SOCKETS == ["/api/tables/{table}/socket"]
    assert [route.path for route in APP_ROUTES if isinstance(route, Mount)] == []
    assert set(ROUTES) >= BY_CODE | WATCHING | PLAYING


@pytest.mark.parametrize(
    "route", sorted(set(ROUTES) - PUBLIC - BY_CODE - WATCHING - ANSWERING - PLAYING - INVENTING)
)
def test_a_route_is_the_hosts_alone(site, table, strangers, route):
    tokens = strangers | {"a player’s": table.tokens["p1"], "the screen’s": table.tokens["screen"]}
    answers = {whose: refusal(ask(table, route, bearer(token))) for whose, token in tokens.items()}
    assert answers == dict.fromkeys(tokens, 403) | {"none": 401}
    assert refusal(ask(table, route, {}, f"key={site.key}&token={site.key}")) == 401


@pytest.mark.parametrize("route", sorted(WATCHING | ANSWERING | PLAYING))
def test_a_seats_route_needs_that_seat_at_that_table(table, strangers, route):
    answers = {whose: refusal(ask(table, route, bearer(token))) for whose, token in strangers.items()}
    assert answers == dict.fromkeys(strangers, 401)
    assert refusal(ask(table, route, {}, f"token={table.tokens['p1']}")) == 401
    screen = bearer(table.tokens["screen"])
    assert refusal(ask(table, route, screen)) == 403
    assert (ask(table, route, screen, query="").status_code == 403) == (route in PLAYING)
    assert refusal(ask(table, route, bearer(table.tokens["p1"]), "seat=p2")) == 403


@pytest.mark.parametrize("route", sorted(INVENTING))
def test_only_a_game_master_asks_about_a_sketch(table, strangers, route):
    assert {refusal(ask(table, route, bearer(token), "seat=gm")) for token in strangers.values()} == {401}
    assert {refusal(ask(table, route, bearer(table.tokens["p1"]), seat)) for seat in ("", "seat=gm")} == {403}


@pytest.mark.parametrize("route", sorted(BY_CODE))
def test_a_token_is_no_substitute_for_a_code(site, table, route):
    body = {"code": table.tokens["p1"], "seat": "p1", "token": table.tokens["p1"]}
    assert refusal(site.http.post(route.split()[1], json=body, headers=bearer(table.tokens["p1"]))) == 404


@pytest.mark.parametrize("message", MESSAGES.values(), ids=MESSAGES)
def test_a_socket_does_nothing_for_a_stranger(table, strangers, message):
    before = table.get("p1")["revision"]
    with table.socket(table.tokens["p1"]) as witness:
        witness.next("screens")
        for token in strangers.values():
            # Once as the first hello, and once as a change of seat by a device that is in already.
            for first in (token, table.tokens["screen"]):
                with table.socket(first) as socket:
                    heard = until_closed(socket, {"token": token, "seat": "p1"}, message)
                assert (heard[-1]["type"], heard[-1]["status"]) == ("closed", 401 if token else 422)
                assert {each["type"] for each in heard[:-1]} <= {"update", "screens"}
                assert all(each["table"]["seat"] == "screen" for each in heard if "table" in each)
                assert first is not token or len(heard) == 1
        witness.send(ping=1)
        while (kind := witness.receive()["type"]) != "pong":
            assert kind == "screens"
    assert table.get("p1")["revision"] == before


@pytest.mark.parametrize("message", MESSAGES.values(), ids=MESSAGES)
def test_an_open_socket_ends_with_its_token(site, message):
    table = Table(site)
    with table.socket(table.tokens["p1"]) as socket:
        socket.next("screens")
        site.api("DELETE", f"{table.path}/seats/p1")
        freed = table.get("p2")["revision"]
        heard = until_closed(socket, message)
    assert heard[-1]["status"] == 401
    assert not {"update", "patch", "done", "point"} & {each["type"] for each in heard}
    assert table.get("p2")["revision"] == freed


def test_the_screens_socket_cannot_submit(table):
    with table.socket(table.tokens["screen"]) as socket:
        socket.send(**MESSAGES["submission"])
        assert socket.next("refused")["status"] == 403


def until_closed(socket, *messages):
    heard = []
    try:
        for message in messages:
            socket.send(**message)
    except ConnectionClosed:
        pass
    try:
        while True:
            heard.append(socket.receive())
    except ConnectionClosed:
        return heard


@pytest.mark.parametrize("route", ROUTES)
def test_another_sites_page_can_neither_read_nor_act_even_with_the_key(site, table, route):
    rebound = f"elsewhere.test:{site.port}"
    pages = [
        {"Origin": "http://elsewhere.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": rebound},
        {"Host": rebound, "Origin": f"http://{rebound}", "X-Forwarded-Host": "localhost"},
    ]
    for page in pages:
        answer = ask(table, route, bearer(site.key) | page)
        assert refusal(answer) == 403
        assert ("--public-url" in answer.text) == ("Host" in page)
        assert "access-control-allow-origin" not in answer.headers


def test_a_socket_cannot_be_opened_under_another_sites_name(site, table):
    url = f"http://elsewhere.test:{site.port}"
    with pytest.raises(InvalidStatus, match="403"), table.socket(site.key, "p1", url=url, origin=url):
        pass
    with table.socket(site.key, "p1", url=site.named_url, origin=site.named_url) as socket:
        assert socket.next("update")


def test_a_person_who_types_another_name_is_told_what_to_do(site):
    answer = site.http.get("/", headers={"Host": "games.elsewhere.test", "Accept": "text/html"})
    assert answer.text.startswith("Tabletale does not answer to this name. Open the link")


@pytest.mark.parametrize(
    "host",
    [
        *("localhost", "LocalHost:8421", "localhost.", "games.localhost", f"{HOST_NAME}:8421"),
        *("127.0.0.1:8421", "192.168.1.7", "[::1]:8421", "Kitchen-Mac.local:8421"),
        *("den", "den.lan:8421", "den.school.example", "games.example.org", "games.example.org:8421"),
    ],
)
def test_the_names_that_are_ours(host):
    names = AllowedHosts("https://games.example.org:443", computer="Den.school.example")
    assert names.refusal_for(host, None) is None
    assert names.refusal_for(host, f"http://{host}") is None
    assert names.refusal_for(host, "https://games.example.org") is None


@pytest.mark.parametrize(
    "host",
    [
        *("", "example.org", "localhost.example.org", "127.0.0.1.example.org", "den.example.org"),
        *("local", "notlocalhost", "a.games.example.org", "example.org/.local", "example.org:1@localhost"),
    ],
)
def test_the_names_that_are_not(host):
    assert AllowedHosts("https://games.example.org", computer="den").refusal_for(host, None)


def test_a_picture_stays_with_its_campaign(site):
    ours, theirs = Table(site), Table(site)
    art = ours.post("p1", "/pictures", content=drawing()).json()["art"]
    assert site.http.get(f"{ours.path}/art/{art}", headers=bearer(ours.tokens["screen"])).is_success
    for table, token, status in ((ours, theirs.tokens["p1"], 401), (theirs, theirs.tokens["p1"], 404)):
        assert refusal(site.http.get(f"{table.path}/art/{art}", headers=bearer(token))) == status
    assert refusal(site.http.get(f"{theirs.path}/art/{art}", headers=bearer(site.key))) == 404
    # Nor can it be had by naming it in a move, and then asking for the chairs or an export.
    shown = theirs.submission("p1", {"type": "table.show", "art": art})
    assert "not at this table" in theirs.post("p1", "/actions", json=shown).json()["error"]


def test_no_token_is_written_to_the_disk_or_the_log(site):
    table = Table(site)
    code = site.api("POST", "/api/host/pairing")["code"]
    phone = site.api("POST", "/api/pair", {"code": code})["key"]
    secrets = [*table.tokens.values(), table.guest("p1"), phone]
    for token in secrets:
        site.http.get(f"{table.path}?token={token}", headers=bearer(token))
        with table.socket(token, "nobody") as socket:
            socket.next("closed")
    export = site.http.get(f"{table.path}/export", headers=bearer(site.key)).content
    site.api("DELETE", "/api/host/pairing")
    stored = b"".join(file.read_bytes() for file in site.data.rglob("*") if file.is_file())
    assert table.laid["id"].encode() in stored
    with ZipFile(BytesIO(export)) as archive:
        stored += b"".join(map(archive.read, archive.namelist()))
    assert [secret for secret in (*secrets, site.key) if secret.encode() in stored] == []
    assert [secret for secret in secrets if secret in site.output] == []
    assert site.output.count(site.key) == site.output.count("/#key=")


def test_links_keep_secrets_in_the_fragment_which_a_browser_never_sends(site, table):
    invitations = [site.api("GET", f"{table.path}/invite"), site.api("POST", "/api/host/pairing")]
    for link in (table.laid["screen_url"], *(each["url"] for each in (*table.laid["seats"], *invitations))):
        assert re.fullmatch(rf"http://[\d.:]+/(join|table/{table.laid['id']})#\w+=[\w-]+", link)
    assert site.http.get("/join").headers["referrer-policy"] == "same-origin"
