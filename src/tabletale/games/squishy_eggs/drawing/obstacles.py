"""The layers that stand up from the ground and block a square."""

from collections.abc import Iterator

from tabletale.assets import use
from tabletale.games.squishy_eggs.drawing.curves import masonry, shore
from tabletale.games.squishy_eggs.drawing.land import inside, outline
from tabletale.games.squishy_eggs.drawing.looks import Look
from tabletale.games.squishy_eggs.drawing.plan import (
    EAST,
    NORTH,
    SIDE,
    SIDES,
    SOUTH,
    WEST,
    Block,
    Plan,
    Square,
    Step,
)

_FENCE_ARMS = {NORTH: "fence-north", WEST: "fence-west", EAST: "fence-east", SOUTH: "fence-south"}


def fences(plan: Plan, look: Look) -> Iterator[str]:
    for square in plan.all("fence"):
        arms = _fence_arms(plan, square)
        yield from (use(symbol, *square.centre) for side, symbol in _FENCE_ARMS.items() if side in arms)
        yield use("fence-post", *square.centre)


def walls(plan: Plan, look: Look) -> Iterator[str]:
    """A wall's top is its outline moved up a little, which leaves a face showing on the south side."""
    if not (region := plan.region("wall")):
        return
    region |= {house for house in plan.all("house") if {house.step(EAST), house.step(WEST)} <= region}
    shape, texture = (shore, "crags") if look.rough_walls else (masonry, "bricks")
    yield outline("wall", shape(region))
    yield '<use href="#wall" x="3" y="5" opacity=".22"/>'
    yield f'<g {inside("wall")}><use href="#wall" fill="{look.wall.accent}"/>'
    yield f'<use href="#wall" y="-14.5" fill="{look.wall.main}"/>'
    yield f'<use href="#wall" fill="url(#{texture})"/></g>'
    yield f'<use href="#wall" fill="none" stroke="{look.wall.edge}" stroke-width="2.5"/>'


def logs(plan: Plan, look: Look) -> Iterator[str]:
    for log in plan.blocks("log", thin=True):
        x, y = log.first.centre
        reach = (max(log.columns, log.rows) - 1) * SIDE
        upright = " matrix(0 1 1 0 0 0)" if log.rows > 1 else ""
        trunk = f'x="-26" y="-17" width="{reach + 50}" height="34" rx="12"'
        yield f'<g transform="translate({x} {y}){upright}">'
        yield f'<rect {trunk} transform="translate(3 6)" opacity=".22"/>'
        yield f'<rect {trunk} fill="#8f6034" stroke="#4b2f16" stroke-width="2"/>'
        yield from (use("bark", along, 0) for along in range(0, reach + 1, SIDE))
        yield use("log-end", reach, 0) + "</g>"


def houses(plan: Plan, look: Look) -> Iterator[str]:
    for house in plan.blocks("house"):
        yield from _house(house, house.first.luck("roof").choice(look.roofs))


def loners(plan: Plan, look: Look) -> Iterator[str]:
    """The things that have one square each and never join up."""
    symbols = {"tree": look.trees, "rock": look.rocks, "crate": ("crate",)}
    for square in plan.all(*symbols):
        yield use(square.luck("loner").choice(symbols[plan.name(square)]), *square.centre)


def _fence_arms(plan: Plan, square: Square) -> set[Step]:
    """A fence joins what is built beside it. Its last post still bars the whole of its square."""
    beside = {side: plan.name(square.step(side)) for side in SIDES if square.step(side) in plan}
    arms = {side for side, name in beside.items() if name == "fence"}
    if len(arms) < 2:
        arms |= {side for side, name in beside.items() if name in ("wall", "house")}
    if len(arms) < 2:
        return {NORTH, SOUTH} if arms & {NORTH, SOUTH} else {EAST, WEST}
    return arms


def _house(house: Block, colour: str) -> Iterator[str]:
    """A cottage seen from the front: a door and windows along its last row, and a roof over the rest."""
    width, height = house.columns * SIDE, house.rows * SIDE
    eaves = height - (27 if house.rows == 1 else 42)
    slope = min(eaves // 3, width // 5, 22)
    yield f'<g transform="translate({house.first.column * SIDE} {house.first.row * SIDE})">'
    yield f'<path d="M8 {height + 3}H{width + 3}V{eaves}L{width - slope + 5} 9H{slope + 5}z" opacity=".22"/>'
    yield '<g stroke="#4b2f16" stroke-width="2">'
    yield f'<path d="M4 {eaves}V{height - 2}H{width - 4}V{eaves}z" fill="#fbeed0"/>'
    for column in range(house.columns):
        front = "door" if column == (house.columns - 1) // 2 else "window"
        yield use(front, column * SIDE + SIDE // 2, height - 2, scale=1 if house.rows == 1 else 1.4)
    roof = f"M{slope} 4H{width - slope}L{width} {eaves}H0z"
    yield f'<path d="{roof}" fill="{colour}"/><path d="{roof}" fill="url(#shingles)"/>'
    yield use("chimney", width - slope - 10, 0) + "</g></g>"
