"""What a monster does without other orders (SE-19, SE-20)."""

from tabletale.games.squishy_eggs import combat, monsters, movement
from tabletale.games.squishy_eggs.actions import EndTurn, Move, Strike
from tabletale.games.squishy_eggs.content import MonsterAttack
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Monster
from tabletale.kit.squares import Grid, Square, Walk


def next_step(scene: Scene, monster: Monster) -> Move | Strike | EndTurn:
    turn, grid = scene.state.turn, scene.grid
    assert turn is not None
    steps = movement.steps_allowed(scene, monster)
    if not monsters.may_strike(scene, monster):
        away = _retreat(scene, grid, monster, steps) if monster.sheet.shy and turn.strikes else None
        return Move(away) if away else EndTurn()

    quarry, ways = _quarry(scene, grid, monster)
    ready = [(n, attack) for n, attack in enumerate(monster.sheet.attacks) if _ready(scene, monster, attack)]
    if strike := _choose(scene, grid, monster, ready, [quarry]):
        return strike
    second_best = _choose(scene, grid, monster, ready, scene.standing)
    if second_best and turn.actions == 1:
        return second_best
    reach = max([attack.range for _, attack in ready if attack.shape == "one" and attack.damage], default=1)
    closer = _approach(scene, grid, monster, quarry, ways, steps, reach)
    return Move(closer) if closer and closer != monster.at else second_best or EndTurn()


def _ready(scene: Scene, monster: Monster, attack: MonsterAttack) -> bool:
    hurt = monster.health * 2 <= monster.max_health
    return scene.state.round % attack.every == 0 and (hurt or not attack.when_hurt)


def _choose(
    scene: Scene, grid: Grid, monster: Monster, ready: list[tuple[int, MonsterAttack]], heroes: list[Hero]
) -> Strike | None:
    """The first attack that has work to do. One for a single target must reach one of `heroes`."""
    for number, attack in ready:
        aims = monsters.aims(scene, grid, monster, attack)
        if not aims:
            continue
        if attack.summon:
            return Strike(number, aims[0])
        if attack.mend:
            patients = [other for other in scene.place.monsters if other.at in aims]
            return Strike(number, min(patients, key=lambda other: other.health - other.max_health).at)
        if attack.shape == "one":
            aims = [hero.at for hero in heroes if hero.at in aims]
        catch = {at: len(monsters.victims(scene, grid, monster, attack, at)) for at in aims}
        if catch and max(catch.values()) >= attack.catches:
            return Strike(number, max(catch, key=catch.__getitem__))
    return None


def _quarry(scene: Scene, grid: Grid, monster: Monster) -> tuple[Hero, Walk]:
    """Whom it goes for, and the ways there: round the other figures or, failing that, as if through them."""
    heroes = scene.standing
    if monster.sheet.hunts != "nearest":
        pick = min if monster.sheet.hunts == "weakest" else max
        wanted = pick([hero.health for hero in heroes])
        heroes = [hero for hero in heroes if hero.health == wanted]
    if monster.sheet.jumps:
        return _nearest_as_the_crow_flies(grid, monster, heroes), grid.walk(monster.at, 0)
    goals = grid.spread(grid.squares([hero.at for hero in heroes]))
    for blocked in (grid.squares([figure.at for figure in scene.figures]), 0):
        ways = grid.walk(monster.at, movement.ANY_DISTANCE, blocked, until=goals)
        if nearest := [hero for hero in heroes if grid.beside(hero.at) & ways.rings[-1]]:
            return max(nearest, key=lambda hero: hero.health), ways
    return _nearest_as_the_crow_flies(grid, monster, heroes), ways


def _nearest_as_the_crow_flies(grid: Grid, monster: Monster, heroes: list[Hero]) -> Hero:
    return min(heroes, key=lambda hero: (grid.distance(monster.at, hero.at), -hero.health))


def _approach(
    scene: Scene, grid: Grid, monster: Monster, quarry: Hero, ways: Walk, steps: int, reach: int
) -> Square | None:
    """The nearest square from which it can attack, or else as far along the way as it gets."""
    options = movement.destinations(scene, grid, monster, steps) | grid.bit[monster.at]
    if in_range := grid.names(options & grid.within(quarry.at, reach)):
        figures = combat.in_the_way(scene, grid, monster)
        for square in sorted(in_range, key=lambda square: grid.crow(square, monster.at)):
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


def _retreat(scene: Scene, grid: Grid, monster: Monster, steps: int) -> Square | None:
    """As far from every adventurer as it can get, if that is any farther than it is."""
    options = movement.destinations(scene, grid, monster, steps) | grid.bit[monster.at]
    for distance in range(1, max(grid.columns, grid.rows)):
        farther = options
        for hero in scene.standing:
            farther &= ~grid.within(hero.at, distance)
        if not farther:
            break
        options = farther
    return None if options & grid.bit[monster.at] else grid.nearest(monster.at, options)
