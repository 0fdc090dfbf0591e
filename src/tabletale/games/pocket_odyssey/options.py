"""The legal answers to each question. Of the plane's endless points, only a few useful ones are listed."""

from collections.abc import Iterator
from itertools import combinations
from math import dist

from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Point
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey import rules
from tabletale.games.pocket_odyssey.cards import playing
from tabletale.games.pocket_odyssey.cards.vocabulary import AIMED_AT_PIECES, MOVES, STATS, Card
from tabletale.games.pocket_odyssey.fight import basics, movement, spoils, zones
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Figure, Held, Hero
from tabletale.games.pocket_odyssey.story import quest, rulings
from tabletale.kit.points import around, bearing, offset

_NEAREST = 4
"""How many pieces a zone is tried on."""


def legal(scene: Scene, seat: Seat) -> list[act.AnyAction]:
    state, asked = scene.state, rules.question(scene, seat)
    match (asked or "").partition(":")[0]:
        case "turn":
            return turn(scene, seat)
        case "background" | "powers" | "stats":
            return _growing(scene, state.heroes[seat])
        case "approach":
            return [*tries(scene, state.heroes[seat]), act.HangBack()]
        case "challenge":
            return [act.RollChallenge()]
        case "vote" | "tie":
            return [act.Vote(hero) for hero in spoils.ballot(scene, seat)]
        case "quests":
            return [act.SetAside(key) for key in state.quests]
        case "ruling":
            return [act.Answer(verdict) for verdict in rulings.verdicts(scene)]
        case "event" | "staging":
            moves = (act.Tell(), act.Stage(), act.Onward(), act.Begin())
            return [move for move in moves if rules.check(scene, GM, move) is None]
    return []


def _growing(scene: Scene, hero: Hero) -> list[act.AnyAction]:
    shortcuts = [one for one in (act.Deal(), act.TakeNewb()) if rules.check(scene, hero.id, one) is None]
    if hero.choices:
        return [*map(act.KeepBackground, hero.choices), *shortcuts]
    if hero.spare_uses:
        return [*(act.Hone(held.card) for held in hero.holding("power")), *shortcuts]
    return [*map(act.Raise, STATS), *shortcuts]


def tries(scene: Scene, hero: Hero) -> list[act.Try]:
    approaches = quest.approaches(scene)
    return [
        act.Try(number, power)
        for number in quest.still_open(scene)
        for power in ("", *quest.helpful_powers(scene, hero, approaches[number]))
    ]


def turn(scene: Scene, seat: Seat) -> list[act.AnyAction]:
    figure, now = basics.acting(scene)
    found: list[act.AnyAction] = [*basics.attacks(scene, figure), *uses(scene, seat, figure), act.EndTurn()]
    if not now.walked:
        found += [*map(act.Run, runs(scene, figure)), act.Fortify()]
        found += [act.Load()] if basics.can_load(scene, figure) else []
    if seat != GM and all(hero.wounded for hero in scene.heroes) and scene.figure(seat):
        found.append(act.Concede())
    return found


def nearest(figure: Figure, others: list[Figure]) -> list[Figure]:
    return sorted(others, key=lambda other: dist(figure.at, other.at))


def runs(scene: Scene, figure: Figure) -> list[Point]:
    """At the nearest enemy, and away from it."""
    far = movement.normal_move(figure)
    spots = [
        way(scene, figure, foe.at, far)
        for foe in nearest(figure, basics.prey(scene, figure))[:1]
        for way in (movement.towards, movement.away_from)
    ]
    return [spot for spot in spots if spot]


def usable(scene: Scene, seat: Seat, user: Figure) -> Iterator[tuple[str, Card]]:
    stunts = [Held(f"stunt:{key}") for key in scene.pack.stunts] if isinstance(user, Hero) else []
    for held in (*user.cards, *stunts):
        card = scene.pack.cards[held.card]
        if card.playable and held.ready and playing.check_ready(scene, seat, user, held, card) is None:
            yield held.card, card


def uses(scene: Scene, seat: Seat, user: Figure) -> list[act.Use]:
    """Cards that are aimed alike, as most stunts are, share the search for where."""
    found: list[act.Use] = []
    searched: dict[tuple[str, str], list[act.Use]] = {}
    for key, card in usable(scene, seat, user):
        if (alike := searched.get((card.aim, card.hits))) is None:
            found += searched.setdefault((card.aim, card.hits), aims(scene, user, key, card))
        else:
            found += [act.Use(key, use.target, use.at) for use in alike]
    return found


def aims(scene: Scene, user: Figure, key: str, card: Card) -> list[act.Use]:
    if card.aim in ("self", "radiate"):
        return [act.Use(key)]
    if card.aim in AIMED_AT_PIECES:
        pieces = scene.side(user) if card.aim == "friend" else scene.foes(user)
        if card.aim == "touch":
            reach = movement.short_move(user) + movement.ARMS_LENGTH
            pieces = [piece for piece in pieces if dist(piece.at, user.at) <= reach + 1]
        ideas = [act.Use(key, piece.id) for piece in pieces]
    else:
        spots = _landings(scene, user, card) if card.aim in MOVES else _centres(scene, user, card)
        ideas = [act.Use(key, at=spot) for spot in dict.fromkeys(spots)]
    return [idea for idea in ideas if playing.check_aim(scene, user, card, idea) is None]


def _centres(scene: Scene, user: Figure, card: Card) -> list[Point]:
    """On each of the nearest pieces, between each two of them, and behind them, clear of the melee."""
    pieces = scene.side(user) if card.hits == "friends" else scene.foes(user)
    spots = [piece.at for piece in nearest(user, pieces)[:_NEAREST]]
    between = [
        (round((one[0] + other[0]) / 2, 2), round((one[1] + other[1]) / 2, 2))
        for one, other in combinations(spots, 2)
        if dist(one, other) < 2 * zones.REACH
    ]
    behind = [
        offset(spot, bearing(user.at, spot), zones.RADIUS) for spot in spots[:2] if card.hits == "everyone"
    ]
    return [*spots, *between, *behind]


def _landings(scene: Scene, user: Figure, card: Card) -> list[Point]:
    """Beside the nearest enemy or else towards it, and away from it."""
    far = min(playing.LEAPS.get(card.aim, movement.short_move(user)), 80) - 1
    taken, spots = scene.taken(user), []
    for foe in nearest(user, scene.foes(user))[:1]:
        facing = bearing(foe.at, user.at)
        beside = (
            spot
            for spot in around(foe.at, movement.ARMS_LENGTH, facing, 6)
            if scene.plane.vacant(spot, taken)
        )
        near = dist(user.at, foe.at) <= far or card.aim == "blink"
        spots += [
            next(beside, user.at) if near else offset(user.at, facing, -far),
            offset(user.at, facing, far),
        ]
    return [spot for spot in spots if dist(spot, user.at) > 1]
