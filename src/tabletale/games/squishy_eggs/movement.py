"""Walking, for adventurers and monsters alike (SE-9 to SE-11)."""

from collections.abc import Iterator
from typing import Final, Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Pop, Slide
from tabletale.engine.offers import ANY_SQUARE, Attempt, Offer, Preview, Verb
from tabletale.engine.scenes import During, SceneAction, SceneTool
from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs import aiming, pieces, story, turns
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Figure, Hero
from tabletale.kit.squares import Grid, Square, Squares, Walk
from tabletale.kit.words import count, listed

ANY_DISTANCE = 999
NEARBY = 12
WALK: Final = Verb("walk", "Walk", "👣", help="Tap a square to go there.")


def steps_allowed(scene: Scene, figure: Figure) -> int:
    """What is left of a move already begun, and one more move if there is an action to pay for it.

    Outside a fight moves are not counted, so any number of them can be made with one tap.
    """
    turn = scene.state.turn
    if turn is None:
        return ANY_DISTANCE
    return turn.steps + (figure.movement if turn.actions else 0)


def walk(scene: Scene, grid: Grid, figure: Figure, steps: int) -> Walk:
    """An adventurer passes through friends and is slowed by goo. Every figure blocks a monster."""
    if not isinstance(figure, Hero):
        return grid.walk(figure.at, steps, scene.occupied(grid))
    blocked = 0
    for monster in scene.place.monsters:
        blocked |= grid.bit[monster.at]
    return grid.walk(figure.at, steps, blocked, scene.slow)


def jumps(figure: Figure) -> bool:
    return not isinstance(figure, Hero) and figure.sheet.jumps


def destinations(scene: Scene, grid: Grid, figure: Figure, steps: int) -> Squares:
    if isinstance(figure, Hero):
        return walk(scene, grid, figure, steps).reached & scene.vacant(grid)
    if figure.sheet.jumps:
        return grid.within(figure.at, steps) & scene.vacant(grid)
    return walk(scene, grid, figure, steps).reached ^ grid.bit[figure.at]


def nearby(grid: Grid, centre: Square, squares: Squares) -> Squares:
    """Those worth listing. On a large map the others can still be tapped, and are judged when they are."""
    return squares & grid.within(centre, NEARBY) if grid.large else squares


def route(scene: Scene, figure: Figure, to: Square) -> tuple[list[Square], int | None]:
    """The way there and the steps that it takes. Where there is none, a straight hop and None."""
    grid = scene.grid
    if jumps(figure):
        return [figure.at, to], grid.distance(figure.at, to)
    # Nearly every move asked about is within reach, and a short search is much the cheaper.
    ways = walk(scene, grid, figure, steps_allowed(scene, figure))
    if not ways.reached & grid.bit[to]:
        ways = walk(scene, grid, figure, ANY_DISTANCE)
    return ways.route(to) if ways.reached & grid.bit[to] else ([figure.at, to], None)


def pay_for(scene: Scene, figure: Figure, to: Square) -> list[Square]:
    """Spend the steps, and the action if it takes one. Gives the way there."""
    path, steps = route(scene, figure, to)
    if turn := scene.state.turn:
        if steps is None or steps > turn.steps:
            turns.pay(scene)
            turn.steps += figure.movement
        turn.steps = max(0, turn.steps - (steps or turn.steps))
    return path


def on_the_way(scene: Scene, hero: Hero, goals: Squares, *, spare_action: bool = False) -> Square | None:
    """As far towards the nearest goal as the adventurer can get now. With `spare_action` it is a goal itself,
    reached with an action to spare. It never stops on something to find, which has a tale of its own."""
    grid, turn = scene.grid, scene.state.turn
    free = scene.vacant(grid) & ~grid.squares(one.at for one in scene.place.sprites if one.sheet.found)
    steps = turn.steps if turn and spare_action and turn.actions < 2 else steps_allowed(scene, hero)
    within_reach = walk(scene, grid, hero, steps)
    if (goal := within_reach.closest(goals & free)) or spare_action:
        return goal
    ways = walk(scene, grid, hero, ANY_DISTANCE)
    along = ways.path(goal) if (goal := ways.closest(goals & free)) else []
    return next(
        (square for square in reversed(along) if within_reach.reached & free & grid.bit[square]), None
    )


class Move(SceneAction[Scene], frozen=True):
    taken_by = "anyone"
    during = During(("turn", "explore", "monster"))
    all_listed = False

    at: Square

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if refusal := scene.check_room(self.at):
            return refusal
        figure = scene.figure(seat)
        allowed, (_, steps) = steps_allowed(scene, figure), route(scene, figure, self.at)
        if steps is None:
            return Refusal("There is no way through to there.", waivable=True)
        if steps > allowed:
            can = f"can only take {allowed}" if allowed else "has none left"
            return Refusal(
                f"Too far! That is {count(steps, 'step')}, and {figure.name} {can}.", waivable=True
            )
        return None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        figure = scene.figure(seat)
        path = pay_for(scene, figure, self.at)
        travel(figure, path, ctx)
        if isinstance(figure, Hero):
            _find(scene, figure, ctx)
        elif figure.sheet.trail:
            for square in path[:-1]:
                pieces.add_sprite(scene, figure.sheet.trail, square)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        figure, grid = scene.figure(seat), scene.grid
        squares = destinations(scene, grid, figure, steps_allowed(scene, figure))
        return grid.each(squares if scene.state.turn else nearby(grid, figure.at, squares), cls)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        turn, grid = scene.state.turn, scene.grid
        paid_for = destinations(scene, grid, scene.figure(seat), turn.steps) if turn and turn.steps else -1
        for move in cls.legal(scene, seat):
            offer = Offer(f"Walk to {move.at}", move, art=WALK.art, on=[move.at], verb=WALK.id, short="Walk")
            if turn:
                offer.mark = "step" if paid_for & grid.bit[move.at] else "far"
            yield offer

    @classmethod
    def attempts(cls, scene: Scene, seat: Seat) -> list[Attempt]:
        return [Attempt(ANY_SQUARE, cls(""), verb=WALK.id)] if seat != GM or scene.monsters_turn else []

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        figure, turn, grid = scene.figure(seat), scene.state.turn, scene.grid
        path, steps = route(scene, figure, self.at)
        text = count(steps or len(path) - 1, "step")
        if turn and steps is not None:
            paid_for = steps <= turn.steps
            text += ", left over from the last move." if paid_for else ", for one action."
            if isinstance(figure, Hero) and turn.actions > (not paid_for):
                names = dict.fromkeys(
                    monster.name
                    for weapon in figure.weapons.values()
                    for at in aiming.aims(scene, grid, figure, weapon, self.at)
                    for monster in aiming.caught(scene, grid, weapon, at)
                )
                text += f" Then you can attack {listed(list(names), 'or')}." if names else ""
        finds = [one.art for one in scene.place.sprites if one.at == self.at and one.sheet.found]
        goal = finds[0] if finds and isinstance(figure, Hero) else WALK.art
        return Preview(
            title=f"Walk to {self.at}?", text=text, confirm="Walk", pictures=[figure.art, goal], path=path
        )


class GoAndSee(SceneTool[Scene], frozen=True):
    """Stroll over to someone or something. It is a walk that the adventurer need not aim."""

    during = During(("explore",), otherwise="There is no time for that in a fight!")

    piece: str

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None if self.piece in scene.sights else Refusal("There is nothing like that to go and see.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero, thing = scene.state.heroes[seat], scene.sights[self.piece]
        stroll_up_to(scene, hero, thing.at, ctx)
        hello = Pop(thing.id, "Hello!", tone="plain")
        ctx.tell(f"{hero.name} goes to see {thing.name}.", art=thing.art, style="minor", pops=[hello])

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        for key, one in scene.sights.items():
            yield Offer(
                f"Go and see {one.name} at {one.at}", cls(key), art="👀", on=[key], short="Go and see"
            )

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        thing = scene.sights[self.piece]
        return Preview(
            title=thing.name, text=thing.sheet.text.strip(), confirm="Go and see", pictures=[thing.art]
        )


def stroll_up_to(scene: Scene, hero: Hero, square: Square, ctx: Context) -> None:
    """With no monster about, steps are not counted, so nobody has to tap their way over."""
    grid = scene.grid
    if grid.distance(hero.at, square) > 1:
        ways = walk(scene, grid, hero, ANY_DISTANCE)
        if beside := ways.closest(grid.within(square, 1) & scene.vacant(grid)):
            travel(hero, ways.path(beside), ctx)


def travel(figure: Figure, path: list[Square], ctx: Context) -> None:
    figure.at = path[-1]
    text = f"{figure.name} {'jumps' if jumps(figure) else 'goes'} to {figure.at}."
    ctx.tell(text, art=figure.art, style="minor", slide=Slide(figure.id, path), sound="step")


def _find(scene: Scene, hero: Hero, ctx: Context) -> None:
    for sprite in scene.place.sprites:
        if sprite.at == hero.at and (found := sprite.sheet.found):
            scene.place.sprites.remove(sprite)
            scene.place.page_done = True
            story.tell(scene, found.text, found.speaker, sprite.art, hero, ctx)
            story.happen(scene, found.then, hero, ctx)
            return
