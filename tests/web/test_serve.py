import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
import pytest
from typer.testing import CliRunner

from tabletale.cli import app
from tabletale.store import Store
from tests.web.client import bearer

posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs signals and a shell script.")


@contextmanager
def serving(data, *options, **environment):
    """Gives the link that was printed, and stops the server as Ctrl+C would."""
    command = [sys.executable, "-m", "tabletale", "--port", "0", "--data", data, *options]
    environment = {
        **os.environ,
        "TABLETALE_HOST_KEY": "",
        "TABLETALE_LAN_ADDRESSES": "127.0.0.2",
        **environment,
    }
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment
    ) as process:
        try:
            assert process.stdout.readline().startswith(b"Tabletale is running.")
            process.stdout.readline()
            yield process.stdout.readline().decode().strip()
        finally:
            process.send_signal(signal.SIGINT)
            _, messages = process.communicate(timeout=30)
    assert (process.returncode, b"Traceback" in messages) == (0, False), messages


@posix_only
def test_it_says_what_to_open_opens_it_and_keeps_its_key(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    os.mkfifo(opened)
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    browser.chmod(0o700)
    with serving(tmp_path / "data", BROWSER=str(browser)) as link:
        assert opened.read_text() == link
    key = link.partition("/#key=")[2]
    assert (tmp_path / "data/host.key").stat().st_mode & 0o077 == 0

    with serving(tmp_path / "data", "--no-open", "--lan") as link:
        port = re.fullmatch(rf"http://127\.0\.0\.1:(\d+)/#key={key}", link)[1]
        status = httpx.get(f"http://127.0.0.2:{port}/api/host", headers=bearer(key), trust_env=False)
        assert status.json()["lan"]["on"]


@posix_only
def test_another_database_and_a_public_address(tmp_path):
    options = ["--database", f"sqlite:///{tmp_path}/club.db", "--public-url", "https://club.test/"]
    with serving(tmp_path / "data", "--no-open", *options, TABLETALE_HOST_KEY="a b&c") as link:
        assert link == "https://club.test/#key=a%20b%26c"
    assert [file.name for file in tmp_path.rglob("*.db")] == ["club.db"]


def refused(*options):
    result = CliRunner().invoke(app, ["serve", "--no-open", *map(str, options)], catch_exceptions=False)
    return result.exit_code, result.stderr


def test_a_port_in_use_says_what_to_do(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as occupied:
        port = occupied.getsockname()[1]
        code, message = refused("--port", port, "--data", tmp_path)
    assert code == 1
    assert f"Port {port} is in use" in message
    assert "--port" in message


def test_a_data_folder_that_cannot_be_written_says_what_to_do(tmp_path):
    (tmp_path / "file").touch()
    code, message = refused("--port", 0, "--data", tmp_path / "file" / "games")
    assert code == 1
    assert "--data DIR" in message


@pytest.mark.parametrize(
    ("option", "code", "advice"), [("--database", 1, "sqlite:///"), ("--public-url", 2, "https://")]
)
def test_an_address_that_is_none_gets_an_example(tmp_path, option, code, advice):
    got, message = refused("--port", 0, "--data", tmp_path, option, "club")
    assert got == code
    assert advice in message


@posix_only
def test_ctrl_c_during_a_long_request_is_quiet_and_a_backup_was_made_unasked(tmp_path):
    with socket.socket() as slow:
        with serving(tmp_path, "--no-open", TABLETALE_HOST_KEY="key") as link:
            port = urlsplit(link).port
            order = {"game": "ten-rounds"}
            httpx.post(
                f"http://127.0.0.1:{port}/api/tables", json=order, headers=bearer("key"), trust_env=False
            )
            deadline = time.monotonic() + 60
            while not list(tmp_path.glob("backups/*-automatic.zip")):
                assert time.monotonic() < deadline
                time.sleep(0.1)
            slow.connect(("127.0.0.1", port))
            slow.sendall(
                b"POST /api/import HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer key\r\n"
                b"Expect: 100-continue\r\nContent-Length: 9999\r\n\r\n"
            )
            assert b"100 Continue" in slow.recv(1000)
        assert b"was stopped before it could answer" in slow.makefile("rb").read()


def test_a_read_only_database_is_reported_at_the_start(tmp_path, database_url):
    Store(database_url).close()
    if database_url.startswith("sqlite"):
        # As root may write to any file, this says so in its header: it needs a later SQLite to write to it.
        with (tmp_path / "games.db").open("r+b") as file:
            file.seek(18)
            file.write(b"\3")
    else:
        database_url += "%20-cdefault_transaction_read_only%3Don"
    code, message = refused("--port", 0, "--data", tmp_path, "--database", database_url)
    assert (code, "read-only" in message, "no move can be saved" in message) == (1, True, True)
