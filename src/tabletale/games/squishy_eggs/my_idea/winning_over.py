"""The deeds that are done to a monster: taking its grumps away, and costing it a turn (SE-32)."""

from dataclasses import dataclass
from typing import Final

from tabletale.engine.chance import Context
from tabletale.engine.events import Slide
from tabletale.engine.widgets import Art
from tabletale.games.squishy_eggs import pieces, story
from tabletale.games.squishy_eggs.my_idea.deeds import Deed, Venture, show
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Monster
from tabletale.games.squishy_eggs.terrain import tiles
from tabletale.kit.squares import Square
from tabletale.kit.words import count

BOSS_GRUMPS: Final = 4
MOST_AT_ONCE: Final = 3
SHOVE: Final = 2


def grumps_left(scene: Scene, monster: Monster) -> int:
    """Fewer as it is hurt, so that a party may mix blows and ideas, but always one while it fights."""
    by_health = -(-monster.health // (monster.sheet.grump or scene.pack.chapter.grump))
    return max(1, max(by_health, BOSS_GRUMPS * monster.sheet.is_boss) - monster.grumps_lost)


def can_be_stopped(monster: Monster) -> bool:
    """One that has just lost a turn is on its guard until it has had one, or no boss would ever move."""
    return not (monster.dazed or monster.wary)


def _stop(monster: Monster, mood: Art, text: str, word: str, ctx: Context) -> None:
    monster.dazed, monster.wary, monster.mood = True, True, mood
    show(ctx, text.replace("{name}", monster.name), mood, monster, word)


@dataclass(frozen=True)
class WinOver(Deed):
    """Takes grumps away. With none left a monster is a friend, or if frightened or fooled it `leaves`."""

    mood: Art
    word: str
    leaves: str = ""
    stops: str = ""
    """How it is told that it misses a turn, if it does."""
    eases: str = "{name} is less grumpy already."

    def grumps(self, it: Venture) -> int:
        return min(1 + bool(it.soft_spot) + it.amazing + _hands_over(it), MOST_AT_ONCE)

    def promise(self, it: Venture) -> str:
        monster, taken = it.monster, self.grumps(it)
        left = grumps_left(it.scene, monster)
        cost = f" It keeps the {it.hero.items[it.item].name}." if _hands_over(it) else ""
        if taken < left:
            stop = " It misses a turn." if self.stops and can_be_stopped(monster) else ""
            return f"It loses {taken} of its {left} grumps.{stop}{cost}"
        if self.leaves and not monster.sheet.is_boss:
            return "It leaves the fight, and takes its gold along."
        return f"It becomes your friend.{cost}"

    def happen(self, it: Venture, ctx: Context) -> None:
        scene, monster = it.scene, it.monster
        taken = self.grumps(it)
        left = grumps_left(scene, monster) - taken
        if _hands_over(it):
            it.hero.part_with(it.item)
        monster.grumps_lost += taken
        monster.mood = self.mood
        if left > 0 and self.stops and can_be_stopped(monster):
            _stop(monster, self.mood, f"{self.stops} Only {count(left, 'grump')} to go!", self.word, ctx)
        elif left > 0:
            told = f"{self.eases.format(name=monster.name)} Only {count(left, 'grump')} to go!"
            show(ctx, told, self.mood, monster, self.word)
        elif self.leaves and not monster.sheet.is_boss:
            pieces.run_away(scene, monster, self.leaves.format(name=monster.name), ctx)
        else:
            _make_friends(it, ctx)


def _hands_over(it: Venture) -> bool:
    """Only what is used up anyway is given away. The rest is shared, or lent."""
    item = it.hero.items[it.item] if it.item and it.approach == "give" else None
    return bool(item and item.price and (item.usable or item.once))


def _make_friends(it: Venture, ctx: Context) -> None:
    scene, monster = it.scene, it.monster
    pieces.befriend(scene, monster, it.hero, ctx)
    kind = scene.pack.monsters.get(monster.kind)
    if kind and (won := kind.won_over) and f"{monster.kind}:won" not in scene.place.spent:
        scene.place.spent.append(f"{monster.kind}:won")
        story.tell(scene, won.text, won.speaker, monster.art, it.hero, ctx)
        story.happen(scene, won.then, it.hero, ctx)


@dataclass(frozen=True)
class Entertain(WinOver):
    """A show also takes a grump from each monster beside the one that it is for."""

    def _audience(self, it: Venture) -> list[Monster]:
        grid, monster = it.scene.grid, it.monster
        return [one for one in it.scene.place.monsters if grid.distance(one.at, monster.at) == 1]

    def promise(self, it: Venture) -> str:
        return super().promise(it) + " Those beside it lose a grump too." * bool(self._audience(it))

    def happen(self, it: Venture, ctx: Context) -> None:
        audience = self._audience(it)
        super().happen(it, ctx)
        for other in audience:
            if it.scene.monster(other.id):
                super().happen(Venture(it.scene, it.hero, it.approach, it.target._replace(piece=other)), ctx)


@dataclass(frozen=True)
class Frighten(WinOver):
    def happen(self, it: Venture, ctx: Context) -> None:
        super().happen(it, ctx)
        if it.scene.monster(it.target.id) and it.monster.movement:
            pieces.push(it.scene, it.monster, it.hero.at, SHOVE + 1, ctx)


@dataclass(frozen=True)
class Dunk(WinOver):
    """A shove, where there is water or a drop close enough to be shoved into."""

    terrain: str = "water"

    def _edge(self, it: Venture) -> Square | None:
        grid, monster = it.scene.grid, it.monster
        terrain, near = tiles(it.scene.section.rows), grid.names(grid.within(monster.at, SHOVE))
        return grid.nearest(monster.at, grid.squares(at for at in near if terrain[at].name == self.terrain))

    def possible(self, it: Venture) -> bool:
        return bool(it.monster.sheet.movement and self._edge(it))

    def promise(self, it: Venture) -> str:
        wet = self.terrain == "water"
        return f"{'It plops into the water.' if wet else 'It topples over the edge.'} {super().promise(it)}"

    def happen(self, it: Venture, ctx: Context) -> None:
        monster, edge = it.monster, self._edge(it) or it.monster.at
        start, monster.at = monster.at, edge
        monster.at = pieces.room_near(it.scene, edge) or start
        slide = Slide(monster.id, [start, edge, monster.at])
        super().happen(it, ctx)
        ctx.tell(
            f"{monster.name} scrambles out at {monster.at}.", art=monster.art, style="minor", slide=slide
        )


class Shove(Deed):
    def promise(self, it: Venture) -> str:
        return "It tumbles back, and misses a turn." if can_be_stopped(it.monster) else "It tumbles back."

    def happen(self, it: Venture, ctx: Context) -> None:
        if can_be_stopped(it.monster):
            _stop(it.monster, "💫", "{name} is seeing stars, and will miss a turn.", "Oof!", ctx)
        pieces.push(it.scene, it.monster, it.hero.at, SHOVE + it.amazing, ctx)


class Distract(Deed):
    """The monster that it is done to, or else the nearest that is not on its guard."""

    def _monster(self, it: Venture) -> Monster | None:
        grid = it.scene.grid
        among = [it.monster] if it.target.kind == "monster" else it.scene.place.monsters
        return min(filter(can_be_stopped, among), key=lambda one: grid.crow(one.at, it.hero.at), default=None)

    def possible(self, it: Venture) -> bool:
        return self._monster(it) is not None

    def promise(self, it: Venture) -> str:
        return f"{(self._monster(it) or it.monster).name} is so surprised that it misses a turn."

    def happen(self, it: Venture, ctx: Context) -> None:
        told = "{name} can only stare, and will miss a turn."
        _stop(self._monster(it) or it.monster, "😮", told, "Eh?", ctx)


class Trap(Deed):
    def possible(self, it: Venture) -> bool:
        return can_be_stopped(it.monster)

    def promise(self, it: Venture) -> str:
        return "It is stuck, and misses a turn."

    def happen(self, it: Venture, ctx: Context) -> None:
        _stop(it.monster, "🪤", "{name} is stuck fast, and will miss a turn.", "Stuck!", ctx)
