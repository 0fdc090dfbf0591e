import pytest
from typer.testing import CliRunner

from tabletale.cli import app
from tabletale.engine.registry import games
from tests.press.reading import pages, words
from tests.web.client import Table, bearer, drawing, refusal


def fetch(table, route):
    return table.server.http.get(f"{table.path}/{route}", headers=bearer(table.server.key))


def make_hero(table, seat, name, art):
    action = next(one["action"] for one in table.get(seat)["offers"] if "hero_class" in one["action"])
    table.act(seat, action | {"name": name, "art": art})


def test_a_childs_drawing_stands_up_from_the_table_and_from_its_export(table, tmp_path):
    make_hero(table, "p1", "#Sir *Hops*", table.post("p1", "/pictures", content=drawing()).json()["art"])
    make_hero(table, "p2", "蛙", "🐱")
    answer = fetch(table, "heroes.pdf?paper=letter")
    assert answer.headers["content-disposition"].endswith("-heroes.pdf")
    saved, out = tmp_path / "ours.tabletale", tmp_path / "ours.pdf"
    saved.write_bytes(fetch(table, "export").content)
    done = CliRunner().invoke(app, ["print", str(saved), "--out", str(out)], catch_exceptions=False)
    assert (done.exit_code, done.stderr) == (0, "")
    for pdf in (answer.content, out.read_bytes()):
        [page] = pages(pdf)
        assert words(page).count("#Sir *Hops*") == 4
        picture = page.images[0].image.convert("RGB")
        red, green, blue = picture.getpixel((picture.width // 2, picture.height // 2))
        assert green > 100 > red + blue
    assert refusal(fetch(table, "heroes.pdf?paper=a3")) == 422


@pytest.mark.parametrize("game", games())
def test_every_games_heroes_print(site, game):
    table = Table(site, game=game, players=1)
    text = " ".join(map(words, pages(fetch(table, "heroes.pdf").content)))
    update = table.get("p1")
    names = [update["table"]["chairs"][0]["character"]["name"]]
    if game == "ten-rounds":
        names = ["Wren", "Osric", "Hedda"]
    assert all(text.count(name) >= 4 for name in names), (names, text)
