"""Setting up a fight: the budget, the baddies and their pieces, and where all stand (PO-14 to PO-16)."""

from functools import partial
from itertools import count

from tabletale.engine.chance import Context
from tabletale.engine.widgets import Point
from tabletale.games.pocket_odyssey.content import CARD_HEIGHT
from tabletale.games.pocket_odyssey.fight import movement
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import COLOURS, EVENTS, PIECE, SHAPES, Baddy, Fight, Figure, Held
from tabletale.kit.points import offset

MOST_BADDIES = 30
PAIRS = 2
"""How many heroes meet their share of the levels as two baddies. The rest meet three."""
CROWD, OVER_BUDGET = 3, 3
"""In the last fight, each hero past so many brings so many more levels. At the budget, five rarely lose."""
_RANKS = (63, 35, 91, 16, 110)
"""How far down the map each colour starts."""


def budget_each(scene: Scene) -> int:
    return 3 + 2 * scene.state.level


def budget(scene: Scene) -> int:
    return budget_each(scene) * len(scene.heroes)


def levels(scene: Scene) -> int:
    return sum(scene.level_of(baddy) for baddy in scene.baddies)


def lay_out(scene: Scene, ctx: Context) -> None:
    """A lone hero gets a smaller map, so as not to spend the fight crossing it."""
    maps, chosen = scene.quest.maps, scene.pack.battlefields
    if chosen:
        maps = (chosen[(scene.state.event.number - 1) % len(chosen)],)
    scene.state.fight = Fight(list(maps if len(scene.party) > 1 else maps[-2:]))
    for hero in scene.party:
        hero.on_map, hero.benched, hero.dp = True, False, hero.full_dp
        hero.slain, hero.swayed, hero.argued = 0, 0, []
    place_everyone(scene)
    suggest(scene, ctx)


def place_everyone(scene: Scene) -> None:
    for figure in scene.figures:
        figure.at = (-100.0, -100.0)
    start = scene.layout.start
    for hero in scene.heroes:
        _set_down(scene, hero, start.heroes if start else (22.0, _rank(scene, hero.colour)))
    for baddy in scene.baddies:
        _set_down(scene, baddy, _post(scene, baddy))
    for pile in scene.fight.dropped:
        pile.at = scene.plane.nearest_vacancy(pile.at, []) or pile.at


def _set_down(scene: Scene, figure: Figure, near: Point) -> None:
    """Nobody starts in the thorns, if there is room anywhere else."""
    spot = scene.plane.nearest_vacancy(near, scene.taken(figure), shun=partial(scene.stings, figure))
    if spot:
        figure.at = spot
    else:
        movement.place(scene, figure, near)


def _rank(scene: Scene, colour: int) -> float:
    return _RANKS[colour - 1] * scene.plane.height / CARD_HEIGHT


def _post(scene: Scene, baddy: Baddy) -> Point:
    """The small fry stand in front, and the rest further back and across the map from them."""
    if start := scene.layout.start:
        x, y = offset(start.baddies, baddy.colour + 2.4 * baddy.number, 1.6 * PIECE * baddy.number**0.5)
        spot = round(x), round(y)
        return spot if scene.plane.fits(spot) and scene.plane.sees(spot, start.baddies) else start.baddies
    width, down = scene.plane.width, _rank(scene, baddy.colour)
    if baddy.number == 0:
        return round(width * 0.5 + 6 * baddy.colour), down
    return round(width * 0.86 - 6 * baddy.colour), (down + 22 * baddy.number) % (scene.plane.height - 10)


def suggest(scene: Scene, ctx: Context) -> None:
    """Baddies of the event's kin, to the budget. The villain is one of them in the last event.

    A party is stronger than its heroes one by one, so the levels of later heroes come as more pieces.
    """
    scene.fight.baddies = []
    each = budget_each(scene)
    casts: dict[int, str] = {}
    last = scene.state.event.number == EVENTS
    for place, hero in enumerate(scene.heroes):
        if place == PAIRS + 1:
            casts.clear()  # A crowd is better for some new faces.
        boss = [scene.villain.baddy] if last and place == 0 else []
        left = (
            each
            + OVER_BUDGET * (last and place >= CROWD)
            - sum(scene.pack.baddies[key].level for key in boss)
        )
        pieces = (len(SHAPES) if place >= PAIRS else 2) - len(boss)
        shares = _shares(scene, left, pieces, len(SHAPES) - len(boss))
        for level in shares:
            casts[level] = casts.get(level) or _cast(scene, level, ctx)
        for kind in (*map(casts.__getitem__, shares), *boss):
            add(scene, kind, hero.colour)


def _shares(scene: Scene, total: int, pieces: int, most: int) -> list[int]:
    """Levels shared as evenly as can be, among more pieces if so few cannot carry them."""
    highest = max(kind.level for kind in scene.pack.baddies.values() if kind.kin)
    pieces = pieces if total <= pieces * highest else most
    shares = [min(highest, (total + place) // pieces) for place in range(pieces)]
    return [share for share in shares if share > 0]


def _cast(scene: Scene, level: int, ctx: Context) -> str:
    """The nearest in level; then one that is not in the fight yet; then one of the event's kin."""
    present, kin = {baddy.kind for baddy in scene.baddies}, scene.quest.kin
    misfit = {
        key: (abs(kind.level - level), key in present, kind.kin != kin)
        for key, kind in scene.pack.baddies.items()
        if kind.kin
    }
    best = min(misfit.values())
    return ctx.pick([key for key in misfit if misfit[key] == best])


def add(scene: Scene, key: str, colour: int = 0, near: Point | None = None) -> Baddy:
    """Without a colour, it takes the one that has the fewest pieces."""
    fight, kind = scene.fight, scene.pack.baddies[key]
    colours = [scene.state.heroes[seat].colour for seat in fight.order] or [h.colour for h in scene.heroes]
    colour = colour or min(colours, key=lambda one: sum(baddy.colour == one for baddy in fight.baddies))
    used = {baddy.number for baddy in fight.baddies if baddy.colour == colour}
    fight.pieces += 1
    baddy = Baddy(
        id=f"b{fight.pieces}",
        name=kind.name,
        art=kind.art,
        colour=colour,
        kind=key,
        number=next(number for number in count() if number not in used),
        dp=kind.buffer,
        cards=[
            Held(f"ability:{key}:{n}", uses=ability.uses or None) for n, ability in enumerate(kind.abilities)
        ],
    )
    if near:
        movement.place(scene, baddy, near)
    else:
        _set_down(scene, baddy, _post(scene, baddy))
    fight.baddies.append(baddy)
    return baddy


def marker(baddy: Baddy) -> str:
    """How its piece is known: "red cube", or past the third of a colour, "red 4"."""
    shape = SHAPES[baddy.number] if baddy.number < len(SHAPES) else baddy.number + 1
    return f"{COLOURS[baddy.colour - 1]} {shape}"


def known_as(figure: Figure) -> str:
    return f"{figure.name} ({marker(figure)})" if isinstance(figure, Baddy) else figure.name
