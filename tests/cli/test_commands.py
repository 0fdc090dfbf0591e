import json
import shutil
import subprocess
import sys

import pytest

from tabletale import cli
from tabletale.engine.registry import find_game

GAME = "squishy-eggs"


@pytest.fixture
def my_chapter(tmp_path):
    return shutil.copytree(find_game(GAME).folder / "packs" / "chapter-1", tmp_path / "mine")


def test_check_passes_a_game_and_a_copy_of_one_of_its_packs(tabletale, my_chapter):
    for target in (GAME, my_chapter, my_chapter / "monsters.yaml"):
        run = tabletale("check", target, "--json")
        report = json.loads(run.stdout)
        assert (run.exit_code, report["errors"], report["warnings"]) == (0, [], [])
        assert report["counts"]["monsters"] >= 5


def test_check_gives_file_line_and_message_as_plain_text(tabletale, my_chapter):
    extra = my_chapter / "extra.yaml"
    extra.write_text('sprites:\n  well:\n    name: Well\n    art: "[red]\\e[2J"\n')
    run = tabletale("check", my_chapter)
    assert run.exit_code == 1
    assert f"{extra}:4: error: There is no picture for “[red]\ufffd[2J”" in run.stdout
    (error,) = json.loads(tabletale("check", my_chapter, "--json").stdout)["errors"]
    assert (error["file"], error["line"]) == (str(extra), 4)


def test_roll_shows_its_arithmetic(tabletale):
    assert tabletale("roll", "3D6kh2", "+", "1 >= 10", "--seed", 7).stdout == (
        "[3, 6] (dropped 1) + 1 = 10, needing >= 10: success\n"
    )
    assert json.loads(tabletale("roll", "2d6-1", "--seed", 7, "--json").stdout)["total"] == 3
    assert tabletale("roll", "20d100").stdout != tabletale("roll", "20d100").stdout


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("sim squishy-egs", "Did you mean “squishy-eggs”?"),
        ("play squishy-egs", "Did you mean squishy-eggs?"),
        ("check squishy-egs", "Did you mean “squishy-eggs”?"),
        (f"check {'x' * 300}", "is not a file"),
        (f"sim {GAME} --adventure chaptr-1", "Did you mean “chapter-1”?"),
        (f"sim {GAME} --players 9", "1 to 4 players"),
        (f"play {GAME} --players 0", "1 to 4 players"),
        (f"sim {GAME} --games 0", "--games"),
        (f"sim {GAME} --bot clever", "random, smart"),
        (f"sim {GAME} --set loud", "KEY=VALUE"),
        (f"sim {GAME} --set loud=[", "not YAML or JSON"),
        (f"sim {GAME} --set loud=1", "no setting called “loud”"),
        ("roll 2d", "not dice notation"),
        ("roll 99999999d6", "too many dice"),
        ("dance", "No such command"),
    ],
    ids=lambda value: value[:40],
)
def test_a_wrong_call_exits_2_with_a_sentence(tabletale, call, message):
    run = tabletale(*call.split())
    assert (run.exit_code, run.stdout) == (2, "")
    assert message in run.stderr


@pytest.mark.parametrize(
    ("typed", "meant"),
    [([], ["serve"]), (["--lan"], ["serve", "--lan"]), (["--help"], ["--help"]), (["roll"], ["roll"])],
)
def test_serve_is_the_default_command(monkeypatch, typed, meant):
    calls = []
    monkeypatch.setattr(cli, "app", lambda arguments, **_: calls.append(arguments))
    monkeypatch.setattr(sys, "argv", ["tabletale", *typed])
    cli.main()
    assert calls == [meant]


def test_a_light_command_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "tabletale", "roll", "d1"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert run.stdout == "[1] = 1\n"
    assert "typer" in imported
    assert not imported & {"sqlalchemy", "starlette", "uvicorn", "PIL", "yaml", "rich", "tabletale.games"}


def test_help_cuts_no_summary_short(tabletale):
    listing = tabletale("--help").stdout.partition("Commands:")[2]
    assert "a slide deck." in " ".join(listing.split())
    assert "..." not in listing
