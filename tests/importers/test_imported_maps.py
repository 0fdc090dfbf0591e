"""What the games make of a map, and that it plays."""

import shutil
from random import Random

import pytest
from PIL import Image

from tabletale.engine.bots import smart_bot
from tabletale.games.squishy_eggs.movement import Move
from tabletale.importers import import_file
from tabletale.kit.squares import Grid, square_name
from tabletale.lab.match import Match
from tests.importers.mapmaking import BLUE, GREEN, imported, layer, nearest_colour, tmx


def keep(folder):
    """Ten by six, with a thin wall down the middle but for the last row, and a sealed vault in a corner."""
    rocks = [2 if (x, y) in ((0, 1), (1, 1), (1, 0)) else 0 for y in range(6) for x in range(10)]
    things = (
        '<objectgroup><object type="wall" x="20" y="0"><polyline points="0,0 0,20"/></object>'
        '<object name="Player" x="17" y="9"/></objectgroup>'
    )
    return tmx(folder, layer([1] * 60) + layer(rocks, "Walls") + things, (10, 6))


def test_a_squishy_eggs_section_has_the_picture_and_its_walls(tmp_path):
    game = imported(keep(tmp_path))
    match = Match(game, players=1)
    assert game.view(match.state, "p1").stage[0].backdrop == "pack:my-map/pictures/glade.png"
    assert match.state.heroes["p1"].at == "E3"
    match.state.place.monsters.clear()
    game.settle(match.state, match.ctx)
    assert "E6" in game.preview(match.state, "p1", Move("F3")).path
    assert "stand on the wall" in game.check(match.state, "p1", Move("B2")).reason
    assert "no way through" in game.check(match.state, "p1", Move("A1")).reason
    assert Match(game).run(smart_bot) == "finished"


def test_every_pocket_odyssey_fight_is_on_the_map_and_outside_its_vault(tmp_path):
    game = imported(keep(tmp_path), "pocket-odyssey")
    square, seen = game.content.maps["glade"].size[0] / 10, set()

    def look(state):
        if state.phase == "fight":
            seen.add((state.event.number, *state.fight.maps))
            figures = [*(hero for hero in state.heroes.values() if hero.on_map), *state.fight.baddies]
            assert all(max(figure.at) > 2 * square for figure in figures)

    match = Match(game, seed=2)
    assert match.run(smart_bot, look=look) == "finished"
    assert seen == {(event, "glade") for event in {1, 2, 3} - {match.state.quiet_event}}
    assert 'href="pack:my-map/pictures/glade.png"' in game.draw(match.state, "p1", "glade")


@pytest.mark.parametrize("game", ["squishy-eggs", "pocket-odyssey"])
def test_the_smallest_map_with_no_picture_plays_to_an_end(tmp_path, game):
    path = tmx(tmp_path, layer([1] * 4), (2, 2))
    (tmp_path / "moss.png").unlink()
    assert Match(imported(path, game), players=4).run(smart_bot) == "finished"


def test_a_large_map_lists_the_near_squares_and_takes_a_walk_to_a_far_one(tmp_path):
    game = imported(tmx(tmp_path, "", (200, 200)))
    match = Match(game, players=1)
    match.state.place.monsters.clear()
    game.settle(match.state, match.ctx)
    assert len(game.menu(match.state, "p1").offers) < 700
    assert game.check(match.state, "p1", Move("GR200")) is None


def test_a_large_map_is_cut_into_cards_that_cover_it(tmp_path):
    content = imported(tmx(tmp_path, "", (60, 10)), "pocket-odyssey").content
    assert {key: content.maps[key].size for key in content.battlefields} == {
        "glade-a1": (480, 160),
        "glade-ae1": (480, 160),
    }


def test_thin_walls_stop_steps_and_sight_alike_from_both_sides():
    rng, squares = Random(4), [(x, y) for y in range(6) for x in range(6)]
    pairs = [((x, y), other) for x, y in squares for other in ((x + 1, y), (x, y + 1)) if other in squares]
    walls = [(square_name(*one), square_name(*other)) for one, other in rng.sample(pairs, 18)]
    grid = Grid(6, 6, solid=["C3", "E5"], walls=walls)
    free = grid.names(grid.open)
    assert not any(grid.sees(*wall) for wall in walls)
    for one in free:
        for other in free:
            assert grid.sees(one, other) == grid.sees(other, one)
            if grid.distance(one, other) == 1:
                assert bool(grid.beside(one) & grid.bit[other]) == grid.sees(one, other)


@pytest.mark.parametrize("has_copies", [True, False])
def test_a_newer_map_that_comes_alone_keeps_its_picture(tmp_path, has_copies):
    def corner():
        with Image.open(out / "pictures" / "glade.png") as picture:
            return nearest_colour(picture.convert("RGB").getpixel((1, 1)))

    out = tmp_path / "out"
    import_file(tmx(tmp_path, layer([1] * 24), (6, 4)), out)
    newer = tmx(tmp_path, layer([2] * 24), (6, 4))
    (tmp_path / "moss.png").unlink()
    if not has_copies:
        shutil.rmtree(out / ".imported")
    said = [remark.message for remark in import_file(newer, out).warnings]
    assert "picture: pictures/glade.png" in (out / "sections.yaml").read_text(encoding="utf-8")
    assert corner() == (BLUE if has_copies else GREEN)
    assert any("keeps its picture" in message for message in said) != has_copies


def objects(*things, layer_name="Things"):
    """Each in a square of its own, from A1 along the top."""
    written = (f'<object {thing} x="{4 * x}" y="0" width="4" height="4"/>' for x, thing in enumerate(things))
    return f'<objectgroup name="{layer_name}">{"".join(written)}</objectgroup>'


@pytest.mark.parametrize(
    ("monster", "party"),
    [
        ('name="Grumpy Grub" type="spawn"', 'name="Player" type="spawn"'),
        ('name="spawn" class="grub"', 'name="Start"'),
        ('name="grub_spawn_2" type="Spawn"', 'type="spawn"'),
        ('name="Grumpy Grub 1"', 'name="spawn_default" type="PlayerSpawn"'),
    ],
)
def test_a_monsters_spawn_is_not_the_partys_start(tmp_path, monster, party):
    [section] = imported(
        tmx(tmp_path, objects(monster, 'name="Well"', party), (8, 6))
    ).content.sections.values()
    assert (section.start[0], [(one.monster, one.at) for one in section.monsters]) == ("C1", [("grub", "A1")])


def test_what_is_named_among_named_walls_is_no_wall(tmp_path):
    things = objects('name="wall"', 'name="grub"', 'name="player"', "", layer_name="Obstacles")
    [section] = imported(tmx(tmp_path, things, (8, 6))).content.sections.values()
    assert (section.map[:5], section.start[0], section.monsters[0].at) == ("#..#.", "C1", "B1")


def test_a_thing_with_a_wall_word_in_its_name_is_no_wall_and_a_map_with_none_says_so(tmp_path):
    names = ["Solid gold cup", "Wall torch", "Hole in the wall", "Blocked drain"]
    path = tmx(tmp_path, objects(*(f'name="{name}"' for name in names)), (8, 6))
    pack = imported(path).content
    [section] = pack.sections.values()
    assert "#" not in section.map
    assert all(name in str(section.guide) for name in names)
    assert [pack.monsters[one.monster].jumps for one in section.monsters] == [False, False]
    for source, told in ((path, True), (keep(tmp_path / "packs"), False)):
        assert ("has no walls" in str(import_file(source, tmp_path / source.parent.name).warnings)) == told
