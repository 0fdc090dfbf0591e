"""What a monster does without other orders (SE-19, SE-20)."""

from functools import partial
from operator import attrgetter

from tabletale.games.squishy_eggs import aiming, monsters, movement
from tabletale.games.squishy_eggs.content import MonsterAttack
from tabletale.games.squishy_eggs.monsters import Strike
from tabletale.games.squishy_eggs.movement import Move
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Monster
from tabletale.games.squishy_eggs.turns import EndTurn
from tabletale.kit.squares import Grid, Square, Squares, Walk

_range, _health = attrgetter("range"), attrgetter("health")


def next_step(scene: Scene, monster: Monster) -> Move | Strike | EndTurn:
    turn = scene.turn
    if not monsters.may_strike(scene, monster):
        away = _retreat(scene, monster) if monster.sheet.shy and turn.strikes else None
        return Move(away) if away else EndTurn()

    grid = scene.grid
    heroes = monsters.exposed(scene, monster, max(map(_range, monster.sheet.attacks)))
    if not heroes:
        return EndTurn()
    quarry, ways = _quarry(scene, grid, monster, heroes)
    aimed, reach = [], 1
    for number, attack in enumerate(monster.sheet.attacks):
        if _ready(scene, monster, attack):
            if aims := monsters.aims(scene, grid, monster, attack):
                aimed.append((number, attack, aims))
            if attack.shape == "one" and attack.damage:
                reach = max(reach, attack.range)
    if aimed and (strike := _choose(scene, grid, monster, aimed, [quarry])):
        return strike
    second_best = _choose(scene, grid, monster, aimed, heroes) if aimed else None
    if second_best and turn.actions == 1:
        return second_best
    closer = _approach(scene, grid, monster, quarry, ways, reach)
    return Move(closer) if closer and closer != monster.at else second_best or EndTurn()


def _ready(scene: Scene, monster: Monster, attack: MonsterAttack) -> bool:
    hurt = monster.health * 2 <= monster.max_health
    return scene.state.round % attack.every == 0 and (hurt or not attack.when_hurt)


def _choose(
    scene: Scene,
    grid: Grid,
    monster: Monster,
    aimed: list[tuple[int, MonsterAttack, list[Square]]],
    heroes: list[Hero],
) -> Strike | None:
    """The first attack that has work to do. One for a single target must reach one of `heroes`."""
    for number, attack, aims in aimed:
        if attack.summon:
            return Strike(number, aims[0])
        if attack.mend:
            patients = [other for other in scene.place.monsters if other.at in aims]
            return Strike(number, min(patients, key=lambda other: other.health - other.max_health).at)
        if attack.shape == "one":
            catch = {hero.at: 1 for hero in heroes if hero.at in aims}
        else:
            catch = {at: len(monsters.victims(scene, grid, monster, attack, at)) for at in aims}
        if catch and max(catch.values()) >= attack.catches:
            return Strike(number, max(catch, key=catch.__getitem__))
    return None


def _quarry(scene: Scene, grid: Grid, monster: Monster, heroes: list[Hero]) -> tuple[Hero, Walk]:
    """Whom it goes for, and the ways there: round the other figures or, failing that, as if through them."""
    if monster.sheet.hunts != "nearest":
        pick = min if monster.sheet.hunts == "weakest" else max
        wanted = pick([hero.health for hero in heroes])
        heroes = [hero for hero in heroes if hero.health == wanted]
    if monster.sheet.jumps:
        return _nearest_as_the_crow_flies(grid, monster, heroes), grid.walk(monster.at, 0)
    goals = 0
    for hero in heroes:
        goals |= grid.beside(hero.at)
    for blocked in (scene.occupied(grid), 0):
        ways = grid.walk(monster.at, movement.ANY_DISTANCE, blocked, until=goals)
        if nearest := [hero for hero in heroes if grid.beside(hero.at) & ways.rings[-1]]:
            return max(nearest, key=_health), ways
    return _nearest_as_the_crow_flies(grid, monster, heroes), ways


def _nearest_as_the_crow_flies(grid: Grid, monster: Monster, heroes: list[Hero]) -> Hero:
    return min(heroes, key=lambda hero: (grid.distance(monster.at, hero.at), -hero.health))


def _approach(
    scene: Scene, grid: Grid, monster: Monster, quarry: Hero, ways: Walk, reach: int
) -> Square | None:
    """The nearest square from which it can attack, or else as far along the way as it gets."""
    options = _options(scene, grid, monster)
    if in_range := options & grid.within(quarry.at, reach):
        figures = aiming.in_the_way(scene, grid, monster, reach)
        for square in sorted(grid.names(in_range), key=partial(grid.crow, monster.at)):
            if grid.sees(square, quarry.at, figures):
                return square
    goal = ways.closest(grid.beside(quarry.at))
    if goal is None:
        return grid.nearest(quarry.at, options)
    stop = monster.at
    for square in ways.path(goal):
        if not options & grid.bit[square]:
            break
        stop = square
    return stop


def _options(scene: Scene, grid: Grid, monster: Monster) -> Squares:
    """Where it can go, or stay."""
    return (
        movement.destinations(scene, grid, monster, movement.steps_allowed(scene, monster))
        | grid.bit[monster.at]
    )


def _retreat(scene: Scene, monster: Monster) -> Square | None:
    """As far from every adventurer as it can get, if that is any farther than it is."""
    grid, heroes = scene.grid, scene.standing
    options = _options(scene, grid, monster)
    for distance in range(1, max(grid.columns, grid.rows)):
        farther = options
        for hero in heroes:
            farther &= ~grid.within(hero.at, distance)
        if not farther:
            break
        options = farther
    return None if options & grid.bit[monster.at] else grid.nearest(monster.at, options)
