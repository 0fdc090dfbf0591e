"""What an idea can be about: pieces, what is in the bag, and the terrain."""

from collections.abc import Iterator
from typing import Final, Literal, NamedTuple

from tabletale.engine.ideas import IdeaPrompt, Thing
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art
from tabletale.games.squishy_eggs import items, movement
from tabletale.games.squishy_eggs.personality import Kind, Personality
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Monster, Sprite
from tabletale.games.squishy_eggs.terrain import Tile, name_of, tiles
from tabletale.kit.squares import Square

_TERRAIN: Final[dict[str, tuple[Art, str]]] = {
    "bridge": ("🌉", "planks"),
    "flowers": ("🌼", "flower daisy petals"),
    "water": ("🌊", "river pond stream lake pool moat sea"),
    "pit": ("🕳️", "hole gap crack edge"),
    "tree": ("🌳", "branch bush leaves plant"),
    "rock": ("🪨", "stone boulder"),
    "log": ("🪵", "stump"),
    "wall": ("🧱", "castle bricks"),
    "fence": ("🚧", ""),
    "crate": ("📦", "box"),
    "house": ("🏠", "roof cottage window chimney"),
}
_NO_PERSONALITY: Final = Personality()


class Target(NamedTuple):
    id: str
    kind: Kind
    name: str
    """As it stands in a sentence: "Pip", "the tree"."""
    art: Art
    at: Square
    piece: Hero | Monster | Sprite | None = None
    tile: Tile | None = None
    personality: Personality = _NO_PERSONALITY

    @property
    def key(self) -> str:
        """The same for all of one sort, so that every tree does not hide its own coins."""
        if isinstance(self.piece, Monster | Sprite):
            return self.piece.kind or self.piece.name
        return self.tile.name if self.tile else self.id


def find(scene: Scene, hero: Hero, target: str) -> Target | None:
    if target == hero.id:
        return Target(hero.id, "here", hero.name, hero.art, hero.at, piece=hero)
    for piece in scene.things:
        if piece.id == target:
            return of_piece(scene, piece)
    for key, item in hero.items.items():
        if items.bag_card(key) == target:
            return Target(target, "item", definite(item.name), item.art, hero.at)
    tile = tiles(scene.section.rows).get(target)
    if tile is None or tile.name not in _TERRAIN:
        return None
    name = f"the {name_of(tile, scene.section.ground)}"
    return Target(target, "scenery", name, _TERRAIN[tile.name][0], target, tile=tile)


def of_piece(scene: Scene, piece: Hero | Monster | Sprite) -> Target:
    if isinstance(piece, Hero):
        return Target(piece.id, "friend", piece.name, piece.art, piece.at, piece=piece)
    pack, name = scene.pack, piece.name
    kind: Kind = "person"
    if isinstance(piece, Monster):
        personality: Personality | None = pack.monsters.get(piece.kind)
        kind = "monster" if scene.monster(piece.id) else kind
    else:
        personality = pack.sprites.get(piece.kind)
        if piece.kind not in pack.people:
            kind, name = "scenery", definite(name[:1].lower() + name[1:] if name[1:].islower() else name)
    name = definite(name) if name.startswith("The ") else name
    return Target(
        piece.id,
        kind,
        name,
        piece.art,
        piece.at,
        piece=piece,
        tile=None,
        personality=personality or _NO_PERSONALITY,
    )


def definite(name: str) -> str:
    """
    >>> definite("Rusty Sword"), definite("The Great Stove")
    ('the Rusty Sword', 'the Great Stove')
    """
    return f"the {name.removeprefix('The ').removeprefix('the ')}"


def terrain_near(scene: Scene, hero: Hero) -> Iterator[tuple[Square, Tile]]:
    grid, terrain = scene.grid, tiles(scene.section.rows)
    for square in grid.names(grid.within(hero.at, movement.NEARBY)) if grid.large else terrain:
        if terrain[square].name in _TERRAIN:
            yield square, terrain[square]


def things(scene: Scene, seat: Seat) -> list[Thing]:
    hero, found = scene.state.heroes.get(seat), []
    if hero is None:
        return []
    grid = scene.grid
    for target in (of_piece(scene, piece) for piece in scene.things):
        piece, away = target.piece, grid.crow(hero.at, target.at) ** 0.5
        assert piece is not None
        if isinstance(piece, Hero):
            side: Literal["self", "friend"] = "self" if piece is hero else "friend"
            found.append(
                Thing(piece.id, piece.name, words=[piece.class_name], kind=side, distance=away, art=piece.art)
            )
        else:
            size = piece.max_health if isinstance(piece, Monster) else 0
            words = [*target.personality.words, piece.art]
            found.append(
                Thing(
                    piece.id,
                    piece.name,
                    words=words,
                    kind=_SORTS[target.kind],
                    size=size,
                    distance=away,
                    art=piece.art,
                )
            )
    for key, item in hero.items.items():
        found.append(Thing(items.bag_card(key), item.name, kind="item", art=item.art))
    for square, tile in terrain_near(scene, hero):
        (art, others), away = _TERRAIN[tile.name], grid.crow(hero.at, square) ** 0.5
        name = name_of(tile, scene.section.ground)
        found.append(
            Thing(square, name, words=[tile.name, *others.split()], kind="scenery", distance=away, art=art)
        )
    return found


_SORTS: Final[dict[Kind, Literal["foe", "character", "scenery"]]] = {
    "monster": "foe",
    "person": "character",
    "scenery": "scenery",
}


def prompt(scene: Scene, seat: Seat) -> IdeaPrompt | None:
    """A tap on a square that can be walked to is a walk, and a tap on one's own piece opens the bag."""
    hero = scene.state.heroes.get(seat)
    if hero is None or scene.over:
        return None
    on = [piece.id for piece in scene.things if piece is not hero]
    on += map(items.bag_card, hero.items)
    on += [square for square, tile in terrain_near(scene, hero) if not tile.walkable]
    return IdeaPrompt(f"What does {hero.name} do? Anything goes!", on=on)
