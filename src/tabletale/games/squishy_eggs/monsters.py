"""A monster's attacks (SE-17, SE-18, SE-20). It rolls nothing."""

from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.squishy_eggs import aiming, describe, pieces, turns
from tabletale.games.squishy_eggs.content import MonsterAttack
from tabletale.games.squishy_eggs.scene import OFF_THE_MAP, Scene
from tabletale.games.squishy_eggs.state import Hero, Monster
from tabletale.kit.game_master import DelegateFoes
from tabletale.kit.squares import Grid, Square
from tabletale.kit.words import listed

CROWD = 8
"""Nothing is summoned to a map that has this many monsters."""


def may_strike(scene: Scene, monster: Monster) -> bool:
    return scene.turn.actions > 0 and scene.turn.strikes < monster.sheet.strikes


def exposed(scene: Scene, monster: Monster, reach: int) -> list[Hero]:
    """Those whom an attack of this range can get at. It takes a jump or a shot to reach up a tree (SE-34)."""
    safe = ("hidden",) if reach > 1 or monster.sheet.jumps else ("hidden", "high", "swimming")
    return [hero for hero in scene.state.heroes.values() if hero.health and hero.pose not in safe]


def aims(scene: Scene, grid: Grid, monster: Monster, attack: MonsterAttack) -> list[Square]:
    """Where this attack can be aimed. One with no target of its own is aimed at the monster itself."""
    near = grid.within(monster.at, attack.range)
    if attack.summon:
        return [monster.at] if len(scene.place.monsters) < CROWD else []
    if attack.mend:
        hurt = [other for other in scene.place.monsters if other.health < other.max_health]
        return [other.at for other in hurt if other is not monster and near & grid.bit[other.at]]
    squares = [hero.at for hero in exposed(scene, monster, attack.range) if near & grid.bit[hero.at]]
    if not squares:
        return []
    if attack.shape == "around":
        return [monster.at] if victims(scene, grid, monster, attack, monster.at) else []
    if attack.shape == "line":
        return [square for square in squares if square in grid.ray(monster.at, square, attack.range)]
    figures = aiming.in_the_way(scene, grid, monster, attack.range)
    return [square for square in squares if grid.sees(monster.at, square, figures)]


def victims(scene: Scene, grid: Grid, monster: Monster, attack: MonsterAttack, at: Square) -> list[Hero]:
    if attack.summon or attack.mend:
        return []
    heroes = exposed(scene, monster, attack.range)
    if attack.shape == "around":
        near = [hero for hero in heroes if grid.distance(monster.at, hero.at) <= attack.range]
        return [hero for hero in near if grid.sees(monster.at, hero.at)]
    squares = [at, *grid.ray(monster.at, at, attack.range)] if attack.shape == "line" else [at]
    return [hero for hero in heroes if hero.at in squares]


class Strike(SceneAction[Scene], frozen=True):
    """The monster whose turn it is uses the attack at this position on its sheet."""

    taken_by = "gm"
    during = During(("monster",))

    attack: int
    at: Square

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        monster, grid = scene.acting_monster, scene.grid
        if self.at not in scene.grid.xy:
            return OFF_THE_MAP
        if not 0 <= self.attack < len(monster.sheet.attacks):
            return Refusal(f"{monster.name} has no such attack.")
        attack = monster.sheet.attacks[self.attack]
        if self.at not in aims(scene, grid, monster, attack):
            someone = bool(victims(scene, grid, monster, attack, self.at))
            return Refusal(f"{attack.name} cannot reach anyone there.", waivable=someone)
        if not may_strike(scene, monster):
            return Refusal(f"{monster.name} has no attack left this turn.", waivable=True)
        return None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        monster = scene.acting_monster
        attack = monster.sheet.attacks[self.attack]
        heroes = victims(scene, scene.grid, monster, attack, self.at)
        patient = scene.figure_at(self.at) if attack.mend else None
        turns.pay(scene)
        scene.turn.strikes += 1

        target = patient.name if patient else listed([hero.name for hero in heroes])
        text = attack.text or f"{{monster}} uses {attack.name}{' on {target}' if target else ''}!"
        text = scene.next_line(f"{monster.kind} {self.attack}", (text, *attack.again))
        ctx.tell(text.replace("{target}", target).replace("{monster}", monster.name), art=monster.art)
        if patient:
            pieces.heal(patient, attack.mend, ctx)
        if attack.summon and (helper := pieces.summon(scene, attack.summon, monster.at)):
            ctx.tell(f"{helper.name} appears at {helper.at}!", art=helper.art)
        for hero in heroes:
            _land(scene, monster, attack, hero, ctx)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        monster, grid = scene.acting_monster, scene.grid
        attacks = monster.sheet.attacks if may_strike(scene, monster) else ()
        return [cls(n, at) for n, attack in enumerate(attacks) for at in aims(scene, grid, monster, attack)]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        monster, target = scene.acting_monster, scene.figure_at(self.at)
        name = monster.sheet.attacks[self.attack].name
        if target is None or target is monster:
            return Offer(name, self, art="💥", short=name)
        return Offer(f"{name}: {target.name} at {self.at}", self, art="💥", on=[target.id], short=name)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        monster, grid = scene.acting_monster, scene.grid
        attack = monster.sheet.attacks[self.attack]
        heroes = victims(scene, grid, monster, attack, self.at)
        around = grid.names(grid.within(monster.at, attack.range))
        zones = {"one": [], "line": grid.ray(monster.at, self.at, attack.range), "around": around}
        return Preview(
            title=f"{attack.name} on {listed([hero.name for hero in heroes])}?"
            if heroes
            else f"{attack.name}?",
            text=describe.attack(scene.pack, attack).capitalize(),
            confirm="Do it",
            pictures=[monster.art, *(hero.art for hero in heroes[:1])],
            line=[monster.at, self.at] if self.at != monster.at else [],
            zone=zones[attack.shape],
            hits=[hero.id for hero in heroes],
        )


def _land(scene: Scene, monster: Monster, attack: MonsterAttack, hero: Hero, ctx: Context) -> None:
    pieces.take_blow(hero, attack.damage, ctx)
    if stolen := min(attack.steal, scene.state.gold):
        monster.stolen += stolen
        pieces.change_gold(scene, -stolen, ctx)
    if attack.push:
        pieces.push(scene, hero, monster.at, attack.push, ctx)
    if attack.goo:
        pieces.add_sprite(scene, attack.goo, hero.at)


class DelegateMonsters(DelegateFoes[Scene], frozen=True):
    flag = "machine_plays_monsters"

    @staticmethod
    def foes_turn(scene: Scene) -> bool:
        return scene.monsters_turn
