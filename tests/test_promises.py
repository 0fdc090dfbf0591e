"""A program written against one release works in the next, and the manual lists what it may use."""

import re
from pathlib import Path

import pytest

from tests.promised import MODULES, broken, pinned, today

DOCS = Path(__file__).parent.parent / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_every_promise_is_kept():
    assert broken(pinned(), today()) == []


def test_nothing_becomes_public_by_accident():
    assert today() == pinned(), "If that is meant to last for good, run `python -m tests.promised`."


@pytest.mark.parametrize(
    ("was", "now", "kept"),
    [
        ("Card(id, art)", ["Card(id, art=, note=)"], True),
        ("Match(game)", ["Match(game, *, seed=)"], True),
        ("Game.view(seat) abstract", ["Game.view(seat)"], True),
        ("print --out required", ["print --out"], True),
        ("Game(content)", ["Game(content)", "Game.paper()", "Bot.play() abstract"], True),
        ("Card(id, art)", [], False),
        ("Card(id, art)", ["Card(id)"], False),
        ("Card(id, art)", ["Card(id, picture)"], False),
        ("Card(id, art=)", ["Card(id, art)"], False),
        ("Card(id, art)", ["Card(id, art, note)"], False),
        ("Card(id, art=)", ["Card(id, note=, art=)"], False),
        ("Match(game, seed=)", ["Match(game, *, seed=)"], False),
        ("Game.view(seat)", ["Game.view(seat) abstract"], False),
        ("Game(content)", ["Game(content)", "Game.paper() abstract"], False),
        ("print --out", ["print --out required"], False),
        ("print(target)", ["print(target)", "print --ink required"], False),
        ("GET /healthz", ["GET /health"], False),
    ],
)
def test_what_counts_as_a_break(was, now, kept):
    assert (broken([was], now) == []) == kept


def test_the_manual_lists_every_public_name():
    listed = set(re.findall(r"`(\w+)", page("python.md")))
    assert {name for module in MODULES for name in module.__all__} - listed == set()


def test_the_manual_lists_every_flag_under_its_command():
    sections = [section.partition("\n") for section in page("commands.md").split("\n## ")]
    flags = [line.split()[1:3] for line in today() if re.match(r"tabletale \w+ --", line)]
    assert ["serve", "--lan"] in flags
    for command, flag in flags:
        (text,) = [text for heading, _, text in sections if command in re.findall(r"\w+", heading)[:4]]
        assert re.search(rf"{flag}(?![\w-])", text), f"{command} {flag}"


def test_the_manual_lists_every_route():
    def shape(path):
        return re.sub(r"\b[0-9A-Z]+\b", "*", path)

    listed = {shape(path) for path in re.findall(r"`(?:[A-Za-z]+ )?(/[^`?\s]*)", page("api.md"))}
    paths = {shape(line.split()[1]) for line in today() if " /" in line}
    assert "/api/tables/*/hint" in paths
    assert paths - listed == set()
