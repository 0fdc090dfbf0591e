"""The flat layers: the ground, and what is worn, sunk or laid into it."""

from collections.abc import Iterator

from tabletale.assets import use
from tabletale.games.squishy_eggs.drawing.curves import shore, trail
from tabletale.games.squishy_eggs.drawing.looks import Look
from tabletale.games.squishy_eggs.drawing.plan import EAST, NORTH, SIDES, SOUTH, WEST, Plan, Square, Step


def ground(plan: Plan, look: Look) -> Iterator[str]:
    yield f'<rect width="100%" height="100%" fill="{look.ground.main}"/>'
    if look.indoors:
        yield '<rect width="100%" height="100%" fill="url(#boards)"/>'
        return
    yield f'<g fill="{look.ground.edge}">'
    for square in plan:
        luck = square.luck("patch")
        if luck.random() < 0.2:
            patch = luck.choice(("shade", "sunshine"))
            yield use(patch, *square.centre, turn=luck.randint(-25, 25), scale=luck.randint(7, 13) / 10)
    yield "</g>"


def details(plan: Plan, look: Look) -> Iterator[str]:
    yield f'<g color="{look.ground.accent}">'
    for square in plan.all("ground"):
        yield _scatter(square, look.details, chance=0.55, spread=18)
    for square in plan.all("flowers"):
        yield use(look.flowers, *square.centre, turn=90 * square.luck("flowers").randrange(4))
    yield "</g>"


def paths(plan: Plan, look: Look) -> Iterator[str]:
    if not (line := trail(plan, wander=0 if look.indoors else 3.5)):
        return
    yield f'<defs><path id="trail" fill="none" d="{line}"/></defs>'
    yield f'<use href="#trail" stroke="{look.path.edge}" stroke-width="50"/>'
    yield f'<use href="#trail" stroke="{look.path.main}" stroke-width="43"/>'
    yield f'<g color="{look.path.accent}">'
    for square in plan.all("path"):
        yield _scatter(square, ("grit", "scuff"), chance=0.8, spread=6)
    yield "</g>"


def water(plan: Plan, look: Look) -> Iterator[str]:
    if not (region := plan.region("water")):
        return
    yield outline("water", shore(region))
    yield f'<use href="#water" fill="{look.water.accent}" stroke="{look.bank}" stroke-width="13"/>'
    yield _stroke("water", look.water.main, 30, inside("water"))
    yield _stroke("water", look.water.edge, 2.5)
    for square in plan.all("water"):
        by_land = not region.issuperset(map(square.step, SIDES))
        yield _scatter(square, look.shallows if by_land else look.afloat, chance=0.75, spread=9)


def pits(plan: Plan, look: Look) -> Iterator[str]:
    if not (region := plan.region("pit")):
        return
    yield outline("pit", shore(region))
    yield f'<use href="#pit" fill="{look.pit.accent}" stroke="{look.ground.edge}" stroke-width="8"/>'
    yield f'<g {inside("pit")}><use href="#pit" fill="{look.pit.accent}"/>'
    yield f'<use href="#pit" fill="url(#cliff)"/><use href="#pit" y="15" fill="{look.pit.main}"/></g>'
    yield _billows(look) if look.puffy else _stroke("pit", look.pit.edge, 2.5)
    for square in plan.all("pit"):
        if square.step(NORTH) in region:
            yield _scatter(square, look.below, chance=0.3, spread=8)


def bridges(plan: Plan, look: Look) -> Iterator[str]:
    """Planks lie across the way that people walk, with a rail wherever they could fall off."""
    squares = plan.all("bridge")
    yield from (use("deck-shadow", *square.centre) for square in squares)
    for square in squares:
        across = _crossing(plan, square, EAST, WEST) >= _crossing(plan, square, NORTH, SOUTH)
        yield use(look.deck, *square.centre, turn=0 if across else 90)
    for square in squares:
        for quarter, side in enumerate(SIDES):
            if not plan.walkable(square.step(side)):
                yield use("rail", *square.centre, turn=90 * quarter)


def outline(name: str, path: str) -> str:
    """Defines a shape once, to be filled, stroked and clipped to many times."""
    clip = f'<clipPath id="in-{name}"><use href="#{name}"/></clipPath>'
    return f'<defs><path id="{name}" d="{path}"/>{clip}</defs>'


def inside(name: str) -> str:
    return f'clip-path="url(#in-{name})"'


def _stroke(name: str, colour: str, width: float, more: str = "") -> str:
    return f'<use href="#{name}" fill="none" stroke="{colour}" stroke-width="{width}" {more}/>'


def _billows(look: Look) -> str:
    """A cloud's rim. Dashes of no length with round ends are a string of circles."""
    circles = 'stroke-dasharray="0 14 0 17"'
    shading = _stroke("pit", look.pit.edge, 22, f"{circles} {inside('pit')}")
    return shading + _stroke("pit", look.ground.edge, 18, circles)


def _crossing(plan: Plan, start: Square, *ways: Step) -> tuple[int, int]:
    """How good a crossing a bridge makes in this line: the ends that reach land, then its length."""
    landings = length = 0
    for way in ways:
        square = start
        while square in plan and plan.name(square) == "bridge":
            square = square.step(way)
            length += 1
        landings += plan.walkable(square)
    return landings, length


def _scatter(square: Square, symbols: tuple[str, ...], *, chance: float, spread: int) -> str:
    """Perhaps one of the symbols, somewhere near the middle of the square."""
    luck = square.luck("scatter")
    if not symbols or luck.random() > chance:
        return ""
    x, y = square.centre
    return use(luck.choice(symbols), x + luck.randint(-spread, spread), y + luck.randint(-spread, spread))
