"""How the smart bot fights."""

from tabletale.engine.scenes import SceneAction
from tabletale.games.squishy_eggs import aiming, ideas, items, movement, sections
from tabletale.games.squishy_eggs.combat import Attack, Revive
from tabletale.games.squishy_eggs.content import Item
from tabletale.games.squishy_eggs.ideas import Try
from tabletale.games.squishy_eggs.items import Use
from tabletale.games.squishy_eggs.movement import Move
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.sections import Tiptoe
from tabletale.games.squishy_eggs.state import Hero, Monster
from tabletale.games.squishy_eggs.turns import EndTurn
from tabletale.kit.squares import Square, Squares

PATIENCE = 3
"""How often it fails a test before it thinks of something else."""

HOPELESS_ROUND = 25


def hopeless(scene: Scene) -> bool:
    return scene.state.arrival.falls >= sections.FALLS_BEFORE_TIPTOE or scene.state.round >= HOPELESS_ROUND


def fight(scene: Scene, hero: Hero) -> SceneAction[Scene]:
    if hopeless(scene):
        return Tiptoe()
    field = Field(scene, hero)
    if field.turn.actions:
        deed = field.drink() or field.be_kind() or field.revive() or field.attack() or field.close_in()
        if deed:
            return deed
    return field.take_cover() or EndTurn()


class Field:
    """The fight as one adventurer sizes it up."""

    def __init__(self, scene: Scene, hero: Hero) -> None:
        self.scene, self.hero, self.grid, self.turn = scene, hero, scene.grid, scene.turn
        self.monsters = scene.place.monsters
        self.chances = {m.id: aiming.hit_chance(aiming.defense(scene, self.grid, m)) for m in self.monsters}
        self.threats = [(self._reach(m), _bite(m)) for m in self.monsters if not m.dazed]

    def _reach(self, monster: Monster) -> Squares:
        longest = max(attack.range if attack.damage else 0 for attack in monster.sheet.attacks)
        return self.grid.within(monster.at, monster.movement + longest)

    def danger(self, square: Square) -> int:
        """The damage that could come this way before the next turn."""
        bit = self.grid.bit[square]
        return sum(bite for reach, bite in self.threats if reach & bit)

    def _within(self, steps: int) -> Squares:
        return movement.destinations(self.scene, self.grid, self.hero, steps)

    def drink(self) -> Use | None:
        hero = self.hero
        in_trouble = hero.health <= max(self.danger(hero.at), 2) and hero.health * 3 <= hero.max_health * 2
        for item_id, item in hero.items.items():
            if item.heal and in_trouble and items.would_help(self.scene, hero, item):
                return Use(item_id)
            if (
                item.actions > 1
                and max(m.health for m in self.monsters) > 10
                and self._best_attack(hero.at)[1]
            ):
                return Use(item_id)
        return None

    def be_kind(self) -> SceneAction[Scene] | None:
        scene, hero = self.scene, self.hero
        if scene.state.human_dm:
            return None
        possible = Try.legal(scene, hero.id)
        for idea in ideas.open_ideas(scene):
            if not idea.kind or idea.cost > scene.state.gold:
                continue
            if scene.place.tries.get(idea.test, 0) >= PATIENCE:
                continue
            if (attempt := Try(idea.id, hero.id)) in possible:
                return attempt
            sprite = ideas.subject(scene, idea, hero)
            beside = self.grid.within(sprite.at, 1) if sprite else 0
            if square := self.grid.nearest(hero.at, beside & self._within(self._spare_steps())):
                return Move(square)
        return None

    def revive(self) -> Revive | None:
        """Only where the friend would not be knocked straight down again."""
        for friend in self.scene.state.heroes.values():
            helping = Revive(friend.id)
            if not friend.health and not helping.check(self.scene, self.hero.id):
                return helping if self.danger(friend.at) <= 2 else None
        return None

    def attack(self) -> SceneAction[Scene] | None:
        """From here if that will do, else from the best square that leaves an action to attack with."""
        value, attack = self._best_attack(self.hero.at)
        steps = self.turn.steps if attack else self._spare_steps()
        best, best_score = None, value * 1.2
        longest = max((weapon.range + weapon.area for weapon in self.hero.weapons.values()), default=0)
        useful = 0
        for monster in self.monsters:
            useful |= self.grid.within(monster.at, longest)
        for square in self.grid.names(self._within(steps) & useful) if steps else ():
            caution = 0.04 * self.danger(square) / self.hero.health
            walking = 0.004 * self.grid.distance(self.hero.at, square)
            score = self._best_attack(square)[0] * (1 - min(0.5, caution + walking))
            if score > best_score:
                best, best_score = square, score
        return Move(best) if best else attack

    def _spare_steps(self) -> int:
        return self.turn.steps + (self.hero.movement if self.turn.actions > 1 else 0)

    def _best_attack(self, start: Square) -> tuple[float, Attack | None]:
        best: tuple[float, Attack | None] = (0, None)
        for item, weapon in self.hero.weapons.items():
            for at in aiming.aims(self.scene, self.grid, self.hero, weapon, start):
                caught = aiming.caught(self.scene, self.grid, weapon, at)
                value = sum(self._value(monster, weapon, start) for monster in caught)
                # Something that works only once is kept for when it does much more than the rest.
                value *= 0.6 if weapon.once else 1
                if value > best[0]:
                    best = value, Attack(item, at)
        return best

    def _value(self, monster: Monster, weapon: Item, start: Square) -> float:
        """The share of a monster's menace that one attack can be expected to remove."""
        sheet = monster.sheet
        hits_needed = -(-monster.health // weapon.damage)
        value = self.chances[monster.id] * menace(monster) * (1 / hits_needed + weapon.damage / 1000)
        splashed = sheet.burst and hits_needed == 1 and self.grid.distance(start, monster.at) <= 1
        return value * 0.6 if splashed else value

    def close_in(self) -> Move | None:
        """As far as it can along the way to the nearest monster."""
        grid, hero = self.grid, self.hero
        beside = grid.spread(grid.squares([monster.at for monster in self.monsters]))
        ways = movement.walk(self.scene, grid, hero, movement.ANY_DISTANCE)
        goal = ways.closest(beside & self.scene.vacant(grid)) or ways.closest(beside)
        options = self._within(movement.steps_allowed(self.scene, hero))
        if goal is None:
            target = min(self.monsters, key=lambda monster: grid.crow(hero.at, monster.at))
            nearest = grid.nearest(target.at, options | grid.bit[hero.at])
            closer = nearest and grid.crow(nearest, target.at) < grid.crow(hero.at, target.at)
            return Move(nearest) if nearest and closer else None
        along = [square for square in ways.path(goal) if options & grid.bit[square]]
        # The last action is not spent on walking into a monster's reach, when it will come anyway.
        if along and self.turn.actions == 1 and self.scene.state.round < 3:
            along = [square for square in along if self.danger(square) <= self.danger(hero.at)]
        return Move(along[-1]) if along else None

    def take_cover(self) -> Move | None:
        """Spend leftover steps on getting out of reach, unless the work is at close quarters."""
        if not self.turn.steps or all(weapon.range == 1 for weapon in self.hero.weapons.values()):
            return None
        here = self.hero.at
        squares = self.grid.names(self._within(self.turn.steps))
        safest = min(squares, key=lambda at: (self.danger(at), self.grid.crow(at, here)), default=here)
        return Move(safest) if self.danger(safest) < self.danger(here) else None


def menace(monster: Monster) -> int:
    sheet = monster.sheet
    support = sheet.shield or any(attack.summon or attack.mend for attack in sheet.attacks)
    return 1 + _bite(monster) + (2 if support else 0)


def _bite(monster: Monster) -> int:
    return monster.sheet.strikes * max(attack.damage for attack in monster.sheet.attacks)
