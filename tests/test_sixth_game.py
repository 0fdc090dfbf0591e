"""A game in a package of its own gets everything that the shipped ones have."""

import ast
import json
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.serving import Server
from tests.test_install import OFFLINE

EXAMPLE = Path(__file__).parent.parent / "examples" / "truffle-pigs"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The `tabletale` command, where pip has installed the example."""
    folder = tmp_path_factory.mktemp("site-packages")
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *OFFLINE, "--target", folder, EXAMPLE], check=True
    )
    start = f"import sys; sys.path.append({str(folder)!r}); from tabletale.cli import main; main()"
    return [sys.executable, "-c", start]


def output(installed, *arguments):
    done = subprocess.run([*installed, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_it_is_small_and_uses_only_what_is_public():
    sources = [file.read_text(encoding="utf-8") for file in EXAMPLE.rglob("*.py")]
    assert sum(source.count("\n") for source in sources) <= 300
    assert not list(EXAMPLE.rglob("*.js"))
    imported = {
        f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    ours = {name for name in imported if name.startswith("tabletale")}
    assert {".".join(name.split(".")[:2]) for name in ours} == {"tabletale.api"}


def test_it_is_in_the_lobby_with_real_dice_undo_saves_and_hints(installed, tmp_path):
    with Server(tmp_path, command=installed) as server:
        assert server.api("GET", "/api/games")[-1]["name"] == "Truffle Pigs"
        made = server.api("POST", "/api/tables", {"game": "truffle-pigs", "players": 1, "seed": 1})
        path, token, ids = f"/api/tables/{made['id']}", made["seats"][0]["token"], count()

        def look():
            return server.api("GET", path, token=token)

        def send(action):
            tap = {"id": str(next(ids)), "prompt": look()["prompt"], "action": action}
            server.api("POST", f"{path}/actions", tap, token)
            return look()

        send({"type": "table.real_dice", "seat": "p1", "on": True})
        assert send({"type": "roll"})["table"]["dice"]["why"] == "to trot"
        rolled = send({"type": "table.faces", "faces": [1]})
        steps = [offer["action"] for offer in rolled["offers"] if offer["action"]["type"] == "trot"]
        assert 1 <= len(steps) <= 8
        assert send(steps[0])["view"] != rolled["view"]
        server.restart()
        assert send({"type": "table.undo"})["view"] == rolled["view"]

        while not look()["outcome"]:
            send(server.api("GET", f"{path}/hint", token=token)["action"])
        again = server.api("POST", "/api/tables", {"game": "truffle-pigs", "campaign": made["campaign"]})
        assert server.api("GET", f"/api/tables/{again['id']}", token=token)["outcome"] is None


def test_it_is_checked_simulated_and_printed(installed, tmp_path):
    assert json.loads(output(installed, "check", "truffle-pigs", "--json"))["errors"] == []
    figures = json.loads(output(installed, "sim", "truffle-pigs", "--games", "6", "--workers", "1", "--json"))
    assert figures["finished"] == 6
    assert figures["wins"]
    output(installed, "print", "truffle-pigs", "--out", tmp_path / "pigs.pdf")
    assert "Truffle Pigs" in PdfReader(tmp_path / "pigs.pdf").pages[0].extract_text()


def test_a_game_that_will_not_load_is_named_and_stops_no_other(tmp_path):
    (about := tmp_path / "wobbly-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: wobbly\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[tabletale.games]\nwobbly = wobbly:Wobbly\nodd = json:loads\n")
    (tmp_path / "wobbly.py").write_text("raise ValueError('a loose leg')")
    command = [sys.executable, "-m", "tabletale", "check", "ten-rounds"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0
    assert "The game wobbly (wobbly:Wobbly) is left out. ValueError: a loose leg" in done.stderr
    assert "The game odd (json:loads) is left out. TypeError: It is not a Game with a box." in done.stderr
    assert "Traceback" not in done.stderr
