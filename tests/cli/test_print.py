import json
from zipfile import ZipFile

import pytest
from PIL import Image

from tabletale.engine.registry import find_game
from tests.press.reading import pages, words

CARDS = """decks:
  Pond:
    - {name: Frog, art: pictures/frog.png, text: Hops., quantity: 2, details: {Cost: 3, Home: The lily pads}}
    - {name: Newt, art: 🦎, text: Swims.}
"""


@pytest.fixture
def deck(tmp_path):
    folder = tmp_path / "pond"
    (folder / "pictures").mkdir(parents=True)
    (folder / "pack.yaml").write_text("id: pond\nname: Pond Life\n", encoding="utf-8")
    (folder / "cards.yaml").write_text(CARDS, encoding="utf-8")
    Image.new("RGB", (30, 20), "green").save(folder / "pictures" / "frog.png")
    return folder


@pytest.fixture
def out(tmp_path):
    return tmp_path / "prints" / "out.pdf"


def test_some_parts_of_an_adventure_on_letter(tabletale, out):
    options = ["--adventure", "chapter-2", "--only", "Sheets, tokens", "--paper", "Letter", "--low-ink"]
    answer = json.loads(tabletale("print", "squishy-eggs", "--out", out, *options, "--json").stdout)
    sheets = pages(out.read_bytes())
    assert [part["title"] for part in answer["contents"]] == ["Tokens", "Sheets to write on"]
    assert (answer["pages"], answer["warnings"], answer["paper"]) == (len(sheets), [], "letter")
    assert "Chapter 2" in words(sheets[-1])
    assert (sheets[0].mediabox.width, sheets[0].mediabox.height) == (612, 792)


@pytest.mark.parametrize("way", ["folder", "file", "zip"])
def test_a_plain_deck_with_its_own_picture(tabletale, deck, out, way, monkeypatch):
    monkeypatch.setenv("TABLETALE_PROGRESS", "json")
    target = {"folder": deck, "file": deck / "cards.yaml", "zip": deck.with_suffix(".zip")}[way]
    if way == "zip":
        with ZipFile(target, "w") as archive:
            for file in deck.rglob("*.*"):
                archive.write(file, file.relative_to(deck.parent))
    done = tabletale("print", target, "--out", out)
    front, back = pages(out.read_bytes())
    assert done.exit_code == 0
    assert "2 pages.\nPrint it at actual size, on both sides" in done.stdout
    assert '{"done": 3, "of": 3}' in done.stderr
    assert words(front).count("Frog 3 Cost Hops. Home: The lily pads") == 2
    assert front.images[0].image.size == (30, 20)
    assert words(back).count("POND LIFE") == 3


def test_a_designers_own_chapter(tabletale, out):
    folder = find_game("squishy-eggs").folder / "packs" / "chapter-3"
    assert tabletale("print", folder, "--out", out, "--only", "standees").exit_code == 0
    assert "Bramble" in words(pages(out.read_bytes())[0])


def test_a_failure_leaves_the_last_good_print_alone(tabletale, deck, out):
    tabletale("print", deck, "--out", out)
    good = out.read_bytes()
    essay = "ribbit " * 400
    (deck / "cards.yaml").write_text(CARDS.replace("Hops", essay).replace("Swims", essay), encoding="utf-8")
    done = tabletale("print", deck, "--out", out, "--json")
    assert done.exit_code == 1
    assert [reason[:15] for reason in json.loads(done.stdout)["errors"]] == [
        "The card “Frog”",
        "The card “Newt”",
    ]
    assert (list(out.parent.iterdir()), out.read_bytes()) == ([out], good)


def test_a_pack_with_errors_is_refused_by_file_and_line(tabletale, deck, out):
    (deck / "cards.yaml").write_text(CARDS.replace("quantity: 2", "quantity: lots"), encoding="utf-8")
    done = tabletale("print", deck, "--out", out)
    assert (done.exit_code, out.exists()) == (1, False)
    assert "cards.yaml:3" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("squishy-egs --out {out}", 2, "squishy-eggs"),
        ("squishy-eggs --adventure nine --out {out}", 2, "no chapter called"),
        ("squishy-eggs --only crads --out {out}", 2, "“cards”"),
        ("squishy-eggs --paper a3 --out {out}", 2, "letter"),
        ("squishy-eggs --only books --out {out}", 1, "has no books to print"),
        ("{deck} --out {deck}", 2, "is a folder"),
        ("{deck} --out {deck}/cards.yaml", 2, "is not a PDF"),
        ("{deck} --out {deck}/cards.yaml/out.pdf", 1, "cannot be written"),
        ("{deck} --adventure one --out {out}", 2, "goes with a game’s id"),
    ],
)
def test_mistakes_get_a_sentence(tabletale, deck, out, arguments, code, message):
    done = tabletale("print", *(word.format(out=out, deck=deck) for word in arguments.split()))
    assert (done.exit_code, out.exists()) == (code, False)
    assert message in done.stderr
    assert (deck / "cards.yaml").read_text(encoding="utf-8") == CARDS


def test_a_packs_own_cards_alone_and_which_pages_are_one_sided(tabletale, tmp_path, out):
    (tmp_path / "mine.csv").write_text(
        "Deck,Id,Name,Health\nmonsters,lint,Lint Bunny,4\nmonsters,pudding-frog,Big Frog,9\n"
    )
    tabletale("import", tmp_path / "mine.csv", "--out", tmp_path / "mine")
    tabletale("print", tmp_path / "mine", "--own-cards", "--out", out)
    front, _ = map(words, pages(out.read_bytes()))
    assert ("Lint Bunny" in front, "Big Frog" in front, "Grub" in front) == (True, True, False)
    for parts, advice in (("tokens", "on one side of the paper."), ("rules,tokens", "on one side.")):
        said = json.loads(
            tabletale("print", tmp_path / "mine", "--only", parts, "--out", out, "--json").stdout
        )
        assert said["advice"].endswith(advice)
    assert f"up to page {said['contents'][0]['last']} on both sides" in said["advice"]
