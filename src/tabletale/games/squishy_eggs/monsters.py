"""A monster's attacks (SE-17, SE-18, SE-20). It rolls nothing."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.squishy_eggs import combat, movement, pieces, turns
from tabletale.games.squishy_eggs.actions import Strike
from tabletale.games.squishy_eggs.content import MonsterAttack
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Monster
from tabletale.kit.squares import Grid, Square
from tabletale.kit.words import listed

CROWD = 8
"""Nothing is summoned to a map that has this many monsters."""


def acting_monster(scene: Scene) -> Monster | None:
    turn = scene.state.turn
    return scene.monster(turn.figure) if turn else None


def may_strike(scene: Scene, monster: Monster) -> bool:
    turn = scene.state.turn
    return turn is not None and turn.actions > 0 and turn.strikes < monster.sheet.strikes


def aims(scene: Scene, grid: Grid, monster: Monster, attack: MonsterAttack) -> list[Square]:
    """Where this attack can be aimed. One with no target of its own is aimed at the monster itself."""
    near = grid.within(monster.at, attack.range)
    if attack.summon:
        return [monster.at] if len(scene.place.monsters) < CROWD else []
    if attack.mend:
        hurt = [other for other in scene.place.monsters if other.health < other.max_health]
        return [other.at for other in hurt if other is not monster and near & grid.bit[other.at]]
    squares = [hero.at for hero in scene.state.heroes.values() if hero.health and near & grid.bit[hero.at]]
    if not squares:
        return []
    if attack.shape == "around":
        return [monster.at] if victims(scene, grid, monster, attack, monster.at) else []
    if attack.shape == "line":
        return [square for square in squares if square in grid.ray(monster.at, square, attack.range)]
    figures = combat.in_the_way(scene, grid, monster, attack.range)
    return [square for square in squares if grid.sees(monster.at, square, figures)]


def victims(scene: Scene, grid: Grid, monster: Monster, attack: MonsterAttack, at: Square) -> list[Hero]:
    if attack.summon or attack.mend:
        return []
    if attack.shape == "around":
        near = [hero for hero in scene.standing if grid.distance(monster.at, hero.at) <= attack.range]
        return [hero for hero in near if grid.sees(monster.at, hero.at)]
    squares = [at, *grid.ray(monster.at, at, attack.range)] if attack.shape == "line" else [at]
    return [hero for hero in scene.standing if hero.at in squares]


def check_strike(scene: Scene, seat: Seat, action: Strike) -> Refusal | None:
    monster = acting_monster(scene)
    if (refusal := turns.check_turn(scene, seat) or movement.check_square(scene, action.at)) or not monster:
        return refusal
    if not 0 <= action.attack < len(monster.sheet.attacks):
        return Refusal(f"{monster.name} has no such attack.")
    attack, grid = monster.sheet.attacks[action.attack], scene.grid
    if action.at not in aims(scene, grid, monster, attack):
        someone = bool(victims(scene, grid, monster, attack, action.at))
        return Refusal(f"{attack.name} cannot reach anyone there.", waivable=someone)
    if not may_strike(scene, monster):
        return Refusal(f"{monster.name} has no attack left this turn.", waivable=True)
    return None


def strike(scene: Scene, seat: Seat, action: Strike, ctx: Context) -> None:
    monster, turn = acting_monster(scene), scene.state.turn
    assert monster is not None
    assert turn is not None
    attack = monster.sheet.attacks[action.attack]
    heroes = victims(scene, scene.grid, monster, attack, action.at)
    patient = scene.figure_at(action.at) if attack.mend else None
    turns.pay(scene)
    turn.strikes += 1

    target = patient.name if patient else listed([hero.name for hero in heroes])
    text = attack.text or f"{{monster}} uses {attack.name}{' on {target}' if target else ''}!"
    ctx.say(Event(text.replace("{target}", target).replace("{monster}", monster.name), monster.art))
    if patient:
        pieces.heal(patient, attack.mend, ctx)
    if attack.summon and (helper := pieces.summon(scene, attack.summon, monster.at)):
        ctx.say(Event(f"{helper.name} appears at {helper.at}!", helper.art))
    for hero in heroes:
        _land(scene, monster, attack, hero, ctx)


def _land(scene: Scene, monster: Monster, attack: MonsterAttack, hero: Hero, ctx: Context) -> None:
    pieces.take_blow(hero, attack.damage, ctx)
    if stolen := min(attack.steal, scene.state.gold):
        monster.stolen += stolen
        pieces.change_gold(scene, -stolen, ctx)
    if attack.push:
        pieces.push(scene, hero, monster.at, attack.push, ctx)
    if attack.goo:
        pieces.add_sprite(scene, attack.goo, hero.at)
