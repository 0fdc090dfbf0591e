"""The deeds that move someone or something: hiding, climbing, swimming, running and pushing (SE-34)."""

from typing import Final

from tabletale.engine.chance import Context
from tabletale.engine.events import Slide
from tabletale.games.squishy_eggs import movement
from tabletale.games.squishy_eggs.my_idea.deeds import ANYWHERE, Deed, Venture, show
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Pose, Sprite
from tabletale.kit.squares import Square

WIDEST_CROSSING: Final = 7


def _strike_pose(it: Venture, hero: Hero, pose: Pose, turns: int) -> None:
    # Before a fight, a pose has to outlast the adventurer's first turn to be of any use.
    waiting = it.scene.state.turn is None or (hero is not it.hero and hero.id not in it.scene.state.gone)
    hero.pose, hero.pose_turns = pose, turns + it.amazing + waiting


class Hide(Deed):
    def promise(self, it: Venture) -> str:
        return f"No monster can find {it.friend.name} this round."

    def happen(self, it: Venture, ctx: Context) -> None:
        _strike_pose(it, it.friend, "hidden", 1)
        show(ctx, f"{it.friend.name} is hidden. No monster can find them for now.", "🤫", it.friend, "Shhh!")


class Perch(Deed):
    """Up a tree or into the water, where only a monster that jumps or shoots can follow."""

    reach = 1

    def _pose(self, it: Venture) -> Pose:
        return "swimming" if it.target.tile and it.target.tile.name == "water" else "high"

    def possible(self, it: Venture) -> bool:
        scene, at = it.scene, it.target.at
        room = scene.figure_at(at) in (None, it.hero)
        return room and (self._pose(it) == "swimming" or bool(scene.grid.solid & scene.grid.bit[at]))

    def promise(self, it: Venture) -> str:
        return "For two rounds, only a monster that jumps or shoots can reach you."

    def happen(self, it: Venture, ctx: Context) -> None:
        hero, pose = it.hero, self._pose(it)
        slide, hero.at = Slide(hero.id, [hero.at, it.target.at]), it.target.at
        _strike_pose(it, hero, pose, 2)
        where = f"{hero.name} is swimming." if pose == "swimming" else f"{hero.name} is up high."
        told = f"{where} Only a monster that jumps or shoots can reach them there."
        ctx.tell(told, art="🏊" if pose == "swimming" else "🧗", slide=slide)


class Cross(Deed):
    """Over water or a pit, by the shortest straight way."""

    reach = 1

    def _far_bank(self, it: Venture) -> Square | None:
        scene, grid, at = it.scene, it.scene.grid, it.target.at
        if (grid.open | grid.solid) & grid.bit[at]:
            return None
        rays = (grid.ray(at, towards, WIDEST_CROSSING) for towards in grid.names(grid.within(at, 1)))
        landings = (next((one for one in ray if grid.open & grid.bit[one]), None) for ray in rays)
        banks = [one for one in landings if one and scene.vacant(grid) & grid.bit[one]]
        # A far bank is one that the water lies in the way of.
        here = it.hero.at
        beyond = [
            one for one in banks if grid.crow(here, one) >= grid.crow(here, at) + grid.crow(at, one) + 2
        ]
        return min(banks if here == at else beyond, key=lambda one: grid.crow(at, one), default=None)

    def possible(self, it: Venture) -> bool:
        return self._far_bank(it) is not None

    def promise(self, it: Venture) -> str:
        return "You get to the other side."

    def happen(self, it: Venture, ctx: Context) -> None:
        hero = it.hero
        bank = self._far_bank(it) or hero.at
        slide, hero.at = Slide(hero.id, [hero.at, it.target.at, bank]), bank
        ctx.tell(f"{hero.name} gets across to {bank}.", art=hero.art, slide=slide, sound="step")


class Dash(Deed):
    """As far from the monsters as two moves go."""

    reach = ANYWHERE

    def _way(self, it: Venture) -> list[Square]:
        scene, grid, hero = it.scene, it.scene.grid, it.hero
        ways = movement.walk(scene, grid, hero, 2 * hero.movement)
        squares = grid.names(ways.reached & scene.vacant(grid))
        threats = [one.at for one in scene.place.monsters] or [it.target.at]
        safest = max(squares, key=lambda at: min(grid.crow(at, one) for one in threats), default=None)
        return ways.path(safest) if safest else []

    def possible(self, it: Venture) -> bool:
        return bool(self._way(it))

    def promise(self, it: Venture) -> str:
        return "You dash twice as far as you can walk."

    def happen(self, it: Venture, ctx: Context) -> None:
        if way := self._way(it):
            it.hero.at = way[-1]
            slide = Slide(it.hero.id, way)
            ctx.tell(f"{it.hero.name} dashes all the way to {way[-1]}.", art="🏃", slide=slide, sound="step")


class Nudge(Deed):
    """Pushes a friend, or a sprite that the story has no need of where it stands."""

    def _to(self, it: Venture) -> Square | None:
        scene, grid, piece = it.scene, it.scene.grid, it.target.piece
        if piece is None or (isinstance(piece, Sprite) and not _is_loose(scene, piece)):
            return None
        # What is pushed comes to rest in the open, so that it never shuts a doorway.
        behind = grid.ray(piece.at, it.hero.at, 1, backwards=True)
        free = scene.vacant(grid) & ~grid.squares(sprite.at for sprite in scene.place.sprites)
        return next((at for at in behind if free & grid.bit[at] and (grid.beside(at)).bit_count() > 6), None)

    def possible(self, it: Venture) -> bool:
        return self._to(it) is not None

    def promise(self, it: Venture) -> str:
        return f"You push {it.target.name} one square."

    def happen(self, it: Venture, ctx: Context) -> None:
        piece = it.target.piece
        if piece and (to := self._to(it)):
            slide, piece.at = Slide(piece.id, [piece.at, to]), to
            ctx.tell(f"{it.hero.name} pushes {it.target.name} to {to}.", art=piece.art, slide=slide)


def _is_loose(scene: Scene, sprite: Sprite) -> bool:
    return sprite.sheet.blocks and all(idea.at != sprite.kind for idea in scene.section.ideas.values())


class Mop(Deed):
    def possible(self, it: Venture) -> bool:
        return isinstance(it.target.piece, Sprite) and it.target.piece.sheet.slows

    def promise(self, it: Venture) -> str:
        return f"You clear {it.target.name} out of the way."

    def happen(self, it: Venture, ctx: Context) -> None:
        place = it.scene.place
        place.sprites = [sprite for sprite in place.sprites if sprite is not it.target.piece]
        ctx.tell(f"{it.hero.name} has cleared {it.target.name} away.", art="🧹")
