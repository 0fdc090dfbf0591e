"""What an adventurer's weapon can reach, and how hard it is to hit (SE-12 to SE-15)."""

from tabletale.games.squishy_eggs.content import Item
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Figure, Hero, Monster
from tabletale.kit.squares import Grid, Square, Squares


def in_the_way(scene: Scene, grid: Grid, shooter: Figure, reach: int) -> Squares:
    """The figures that block a shot. The fallen lie flat, and befriended monsters duck."""
    if reach == 1:
        return 0
    state, found = scene.state, 0
    figures: list[Figure] = [*state.heroes.values(), *state.place.monsters]
    for figure in figures:
        if figure.health and figure is not shooter:
            found |= grid.bit[figure.at]
    return found


def defense(scene: Scene, grid: Grid, monster: Monster) -> int:
    """Its own, and the best of the shields that other monsters hold over it. A 20 always hits."""
    bonus = 0
    for other in scene.place.monsters:
        shield = other.sheet.shield
        if shield and other is not monster and grid.distance(other.at, monster.at) <= shield.range:
            bonus = max(bonus, shield.defense)
    return min(19, monster.sheet.defense + bonus)


def hit_chance(defense: int) -> float:
    """A d20 must be strictly above the defense.

    >>> hit_chance(6)
    0.7
    """
    return (20 - defense) / 20


def caught(scene: Scene, grid: Grid, weapon: Item, at: Square) -> list[Monster]:
    zone = grid.within(at, weapon.area)
    return [monster for monster in scene.place.monsters if zone & grid.bit[monster.at]]


def in_range(scene: Scene, grid: Grid, weapon: Item, start: Square) -> list[Square]:
    """The squares that this weapon reaches from `start`, at which it would catch a monster."""
    useful, area = 0, weapon.area
    for monster in scene.place.monsters:
        useful |= grid.within(monster.at, area) if area else grid.bit[monster.at]
    useful &= grid.within(start, weapon.range) & ~grid.solid
    return grid.names(useful) if useful else []


def aims(scene: Scene, grid: Grid, hero: Hero, weapon: Item, start: Square) -> list[Square]:
    """Those of them that are in sight."""
    squares = in_range(scene, grid, weapon, start)
    figures = in_the_way(scene, grid, hero, weapon.range) if squares else 0
    return [square for square in squares if grid.sees(start, square, figures)]
