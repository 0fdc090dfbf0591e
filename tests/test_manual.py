"""The manual's examples run, its commands exist, and its links lead somewhere."""

import re
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from typer.main import get_command
from typer.testing import CliRunner

from tabletale import api, packs
from tabletale.api import paper
from tabletale.api.lab import Match, open_game, smart_bot
from tabletale.cli import app
from tabletale.engine.registry import find_game, games
from tabletale.packs.check import check_path

ROOT = Path(__file__).parent.parent
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for pattern in ("*.md", "docs/*.md")
    for path in sorted(ROOT.glob(pattern))
}


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.S | re.M)


def run(code, **names):
    exec(compile(code, "the manual", "exec"), names)
    return names


# Python


def test_every_python_example_is_run_here():
    counts = {page: len(found) for page in PAGES if (found := examples(page, "python"))}
    assert counts == {
        "docs/adding-a-game.md": 2,
        "docs/api.md": 1,
        "docs/printing.md": 1,
        "docs/python.md": 1,
    }


def test_a_script_plays_games_in_memory(capsys):
    run(*examples("docs/python.md", "python"))
    assert re.fullmatch(r"\d+ of 20 came home\n", capsys.readouterr().out)


def test_a_script_plays_a_game_over_http(server, monkeypatch, capsys):
    monkeypatch.setenv("TABLETALE_HOST_KEY", server.key)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    (code,) = examples("docs/api.md", "python")
    assert "127.0.0.1:8421" in code
    names = run(code.replace("127.0.0.1:8421", f"127.0.0.1:{server.port}"))
    names["server"].close()
    assert capsys.readouterr().out == f"{names['seen']['outcome']['title']}\n"


def test_the_least_game_plays_and_the_suite_is_the_examples_own():
    least, suite = examples("docs/adding-a-game.md", "python")
    names = run(least, __name__=__name__)
    match = Match(names["Squirrels"](names["Tree"](height=20)))
    assert (match.run(smart_bot), match.outcome.title) == ("finished", "The top!")
    assert suite == (ROOT / "examples/truffle-pigs/test_truffle_pigs.py").read_text(encoding="utf-8")


def test_a_game_says_what_to_print():
    method = run(*examples("docs/printing.md", "python"), **vars(paper), Card=api.Card)["paper"]
    finds = {"key": SimpleNamespace(name="Key", art="🔑", text="It opens something.")}
    (deck,) = method(SimpleNamespace(content=SimpleNamespace(finds=finds))).decks
    assert [card.title for card in deck.cards] == ["Key"]


# Commands


def typed():
    for page in PAGES:
        for block in examples(page, "(?:sh|console)"):
            for line in re.findall(r"^(?:\$ )?tabletale (.*)", block, re.M):
                yield pytest.param(shlex.split(line, comments=True), id=f"{page}: {line[:40]}")


@pytest.mark.parametrize("words", list(typed()))
def test_a_command_has_the_flags_shown(words):
    command = get_command(app).commands[words[0]]
    known = {flag for option in command.params for flag in option.opts + option.secondary_opts}
    assert {word for word in words if word.startswith("--")} <= known


def test_dice_print_what_is_shown():
    shown = [block.partition("\n") for block in examples("docs/commands.md", "console")]
    assert [line.split()[2] for line, _, _ in shown] == ["roll", "odds"]
    for line, _, output in shown:
        assert CliRunner().invoke(app, shlex.split(line)[2:]).stdout == output


# Packs


def write_pack(folder, manifest, parts):
    for number, part in enumerate([manifest, *parts]):
        text = part if isinstance(part, str) else yaml.safe_dump(part, sort_keys=False)
        (folder / f"{number or 'pack'}.yaml").write_text(text, encoding="utf-8")
    assert check_path(folder, games()).errors == set()
    return folder


def on_top_of_the_first_adventure(game):
    return {
        "game": game,
        "id": "mine",
        "name": "Mine",
        "uses": packs.find_adventure(find_game(game), None).id,
    }


def plays(folder):
    return Match(open_game(folder), players=1, seed=1).run(smart_bot) == "finished"


def test_a_manifest_a_replacement_and_a_plain_deck(tmp_path):
    manifest, replacing, deck = examples("docs/packs.md", "yaml")
    chapter = yaml.safe_load(manifest) | {"uses": "chapter-1"}
    assert (
        open_game(write_pack(tmp_path, chapter, [replacing])).content.chapter.title == "Puddlewick in Winter"
    )
    write_pack(tmp_path, {"id": "buns", "name": "Buns"}, [deck])


def test_a_book_and_each_kind_of_footer(tmp_path):
    manifest, book, footers, _ = examples("docs/robit-riddle-packs.md", "yaml")
    assert plays(write_pack(tmp_path, manifest, [book]))
    fields = type(open_game(tmp_path).content.pages["found"]).__struct_encode_fields__
    assert set(yaml.safe_load(footers)) <= set(fields)


def test_a_map_and_a_regions_tables(tmp_path):
    manifest, island, tables = examples("docs/ten-rounds-packs.md", "yaml")
    terrain = open_game("ten-rounds").content.regions["fen"].terrain
    fen = {"name": "Fen", "art": "🦆", "terrain": terrain} | yaml.safe_load(tables)
    assert plays(write_pack(tmp_path, manifest, [island, {"replace": {"regions": {"fen": fen}}}]))


def test_a_power_and_an_idea(tmp_path):
    manifest, *cards = examples("docs/pocket-odyssey-packs.md", "yaml")
    quest = yaml.safe_load(manifest) | on_top_of_the_first_adventure("pocket-odyssey")
    pack = open_game(write_pack(tmp_path, quest, cards)).content
    assert ("custard-rain" in pack.powers, "serenade" in pack.ideas) == (True, True)


def test_a_module(tmp_path):
    folder = write_pack(
        tmp_path, on_top_of_the_first_adventure("batteries"), examples("docs/batteries-packs.md", "yaml")
    )
    assert "egg-whisk" in open_game(folder).content.modules


@pytest.mark.parametrize(
    ("language", "game", "found"),
    [("twee", "robit-riddle", "A gull stands on your sandwich."), ("csv", "squishy-eggs", "Lint Bunny")],
)
def test_a_file_to_import(tmp_path, language, game, found):
    (text,) = examples("docs/importing.md", language)
    (file := tmp_path / f"example.{language}").write_text(text, encoding="utf-8")
    assert CliRunner().invoke(app, ["import", str(file), "--out", str(tmp_path / "pack")]).exit_code == 0
    made = open_game(tmp_path / "pack")
    assert (made.box.id, found in repr(made.content)) == (game, True)


# Links


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    assert [page for page in PAGES if page != "README.md" and f"({page})" not in PAGES["README.md"]] == []
