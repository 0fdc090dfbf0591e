"""Walking, for adventurers and monsters alike (SE-9 to SE-11)."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event, Pop, Slide
from tabletale.engine.seats import Seat
from tabletale.games.squishy_eggs import pieces, story, turns
from tabletale.games.squishy_eggs.actions import GoAndSee, Move
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Figure, Hero, Monster
from tabletale.games.squishy_eggs.terrain import name_of, tiles
from tabletale.kit.squares import Grid, Square, Squares, Walk
from tabletale.kit.words import count

ANY_DISTANCE = 999
NEARBY = 12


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
    if isinstance(figure, Monster):
        return grid.walk(figure.at, steps, scene.occupied(grid))
    place, blocked, slow = scene.state.place, 0, 0
    for monster in place.monsters:
        blocked |= grid.bit[monster.at]
    for sprite in place.sprites:
        if sprite.sheet.slows:
            slow |= grid.bit[sprite.at]
    return grid.walk(figure.at, steps, blocked, slow)


def jumps(figure: Figure) -> bool:
    return isinstance(figure, Monster) and figure.sheet.jumps


def destinations(scene: Scene, grid: Grid, figure: Figure, steps: int) -> Squares:
    reached = grid.within(figure.at, steps) if jumps(figure) else walk(scene, grid, figure, steps).reached
    return reached & scene.vacant(grid)


def nearby(grid: Grid, centre: Square, squares: Squares) -> Squares:
    """Those worth listing. On a large map the others can still be tapped, and are judged when they are."""
    return squares & grid.within(centre, NEARBY) if grid.large else squares


def route(scene: Scene, figure: Figure, to: Square) -> tuple[list[Square], int | None]:
    """The way there and the steps that it takes. Where there is none, a straight hop and None."""
    grid = scene.grid
    if jumps(figure):
        return [figure.at, to], grid.distance(figure.at, to)
    # Nearly every move asked about is within reach, and a short search is much the cheaper.
    for limit in (steps_allowed(scene, figure), ANY_DISTANCE):
        ways = walk(scene, grid, figure, limit)
        if ways.reached & grid.bit[to]:
            return ways.path(to), ways.cost(grid.bit[to])
    return [figure.at, to], None


def check_square(scene: Scene, square: Square) -> Refusal | None:
    return None if square in scene.grid.xy else Refusal("That is off the edge of the map.")


def check_room(scene: Scene, square: Square) -> Refusal | None:
    """Whether a figure could stand there."""
    if refusal := check_square(scene, square):
        return refusal
    sprites = (sprite for sprite in scene.place.sprites if sprite.at == square and sprite.sheet.blocks)
    if thing := scene.figure_at(square) or next(sprites, None):
        return Refusal(f"{thing.name} is already there. Pick an empty square.")
    section = scene.section
    tile = tiles(section.rows)[square]
    return None if tile.walkable else Refusal(f"Nobody can stand on the {name_of(tile, section.ground)}.")


def check_move(scene: Scene, seat: Seat, action: Move) -> Refusal | None:
    figure = scene.mover(seat)
    if (refusal := turns.check_turn(scene, seat) or check_room(scene, action.at)) or figure is None:
        return refusal
    allowed, (_, steps) = steps_allowed(scene, figure), route(scene, figure, action.at)
    if steps is None:
        return Refusal("There is no way through to there.", waivable=True)
    if steps > allowed:
        can = f"can only take {allowed}" if allowed else "has none left"
        return Refusal(f"Too far! That is {count(steps, 'step')}, and {figure.name} {can}.", waivable=True)
    return None


def move(scene: Scene, seat: Seat, action: Move, ctx: Context) -> None:
    figure, turn = scene.mover(seat), scene.state.turn
    assert figure is not None
    path, steps = route(scene, figure, action.at)
    if turn:
        if steps is None or steps > turn.steps:
            turns.pay(scene)
            turn.steps += figure.movement
        turn.steps = max(0, turn.steps - (steps or turn.steps))
    _travel(figure, path, ctx)
    if isinstance(figure, Hero):
        _find(scene, figure, ctx)
    elif figure.sheet.trail:
        for square in path[:-1]:
            pieces.add_sprite(scene, figure.sheet.trail, square)


def check_go_and_see(scene: Scene, seat: Seat, action: GoAndSee) -> Refusal | None:
    if scene.fighting:
        return Refusal("There is no time for that in a fight!")
    if action.piece not in [thing.id for thing in scene.sights]:
        return Refusal("There is nothing like that to go and see.")
    return turns.check_turn(scene, seat)


def go_and_see(scene: Scene, seat: Seat, action: GoAndSee, ctx: Context) -> None:
    hero, thing = scene.state.heroes[seat], scene.piece(action.piece)
    assert thing is not None
    stroll_up_to(scene, hero, thing.at, ctx)
    hello = Pop(thing.id, "Hello!", "plain")
    ctx.say(Event(f"{hero.name} goes to see {thing.name}.", thing.art, "minor", pops=[hello]))


def stroll_up_to(scene: Scene, hero: Hero, square: Square, ctx: Context) -> None:
    """With no monster about, steps are not counted, so nobody has to tap their way over."""
    grid = scene.grid
    if grid.distance(hero.at, square) > 1:
        ways = walk(scene, grid, hero, ANY_DISTANCE)
        if beside := ways.closest(grid.within(square, 1) & scene.vacant(grid)):
            _travel(hero, ways.path(beside), ctx)


def _travel(figure: Figure, path: list[Square], ctx: Context) -> None:
    figure.at = path[-1]
    text = f"{figure.name} {'jumps' if jumps(figure) else 'goes'} to {figure.at}."
    ctx.say(Event(text, figure.art, "minor", slide=Slide(figure.id, path), sound="step"))


def _find(scene: Scene, hero: Hero, ctx: Context) -> None:
    for sprite in scene.place.sprites:
        if sprite.at == hero.at and (found := sprite.sheet.found):
            scene.place.sprites.remove(sprite)
            scene.place.page_done = True
            story.tell(scene, found.text, found.speaker, sprite.art, hero, ctx)
            story.happen(scene, found.then, hero, ctx)
            return
