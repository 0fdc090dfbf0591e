"""The map as a seat sees it, the list of baddies beside it, and its places by name."""

from collections import Counter
from math import dist

from tabletale.engine import widgets as w
from tabletale.engine.seats import GM, Seat
from tabletale.engine.sharing import shared
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.fight import lineup, terrain
from tabletale.games.pocket_odyssey.ideas import targets
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.screen import faces
from tabletale.games.pocket_odyssey.state import COLOURS, PIECE, SHAPES, Baddy, Figure, Hero
from tabletale.kit.points import around, bearing
from tabletale.kit.words import listed

_ROOM_FOR_WAYS = 2
"""With more kinds of baddy than this, their abilities are left to the leaflet."""

_THORNS = "Thorns. Ending a turn in them can cost 1 DP."
_MOST_BADGES = 2
_MOST_WALLS = 12
"""A map with more is a floor plan, whose walls would be in the way of every tap."""


def map_key(scene: Scene) -> str:
    return "+".join(scene.fight.maps)


def chart(scene: Scene, seat: Seat) -> w.Chart:
    fight, active = scene.fight, scene.active
    figures = scene.figures if seat == GM else scene.shown
    pieces = [_piece(scene, figure) for figure in figures]
    for number, pile in enumerate(fight.dropped):
        owner = scene.state.heroes[pile.hero]
        label = f"{owner.name}’s {listed([owner.gear[part] for part in pile.gear])}"
        pieces.insert(
            0, w.Piece(f"gear{number}", pile.at, "🎒", label, base="none", caption=f"{owner.name}’s gear")
        )
    if active and active.id == seat and scene.pack.ideas:
        # The terrain is part of the backdrop, so a piece with no picture stands on it, to be tapped.
        marks = list(targets.landmarks(scene).items())
        if sum(mark.kind == "wall" for _, mark in marks) > _MOST_WALLS:
            marks = [(key, mark) for key, mark in marks if mark.kind != "wall"]
        pieces[:0] = [w.Piece(key, mark.at, "", f"The {mark.kind}", base="none") for key, mark in marks]
    # A word here would lie across whoever stands in them, and be taken for their name.
    thorns = [w.Mark("shade", _circle(patch)) for patch in fight.patches]
    pieces[:0] = [w.Piece(f"thorns{n}", at, "🌵", _THORNS, base="none") for n, at in enumerate(fight.patches)]
    return w.Chart(
        "map",
        listed([scene.pack.maps[key].name for key in fight.maps]),
        scene.plane.width,
        scene.plane.height,
        f"scene:{map_key(scene)}",
        PIECE,
        pieces=pieces,
        marks=thorns,
        follow=active.id if active and active in figures else "",
        fills=True,
        upright=f"scene:upright+{map_key(scene)}",
    )


def _circle(centre: w.Point) -> list[w.Point]:
    return sorted(around(centre, terrain.PATCH, count=16), key=lambda point: bearing(centre, point))


@shared
def _piece(scene: Scene, figure: Figure) -> w.Piece:
    points = figure.dp + figure.guard
    piece = w.Piece(figure.id, figure.at, figure.art, "", colour=figure.colour, badge=str(points))
    piece.now, piece.ghost = scene.active is figure, "invisible" in figure.statuses
    if isinstance(figure, Baddy):
        piece.base = SHAPES[figure.number % len(SHAPES)]
        piece.letter = _initial(scene, figure) if figure.number < len(SHAPES) else str(figure.number + 1)
    piece.down = isinstance(figure, Hero) and figure.wounded
    piece.caption = figure.name
    badges = ["🏹"] * figure.loaded + [wording.STATUSES[status].art for status in figure.statuses]
    piece.status = badges[-_MOST_BADGES:]
    unit = "buffer" if isinstance(figure, Baddy) else "DP"
    words = faces.state_words(scene, figure)
    piece.label = ", ".join(
        [lineup.known_as(figure), f"{points} {unit}", *words, whereabouts(scene, figure.at)]
    )
    if meanings := wording.status_meanings(figure.statuses):
        piece.label += f". {meanings}"
    return piece


def _initial(scene: Scene, baddy: Baddy) -> str:
    """That of the hero whom it follows, or two letters if one would not tell. A lone hero needs none."""
    names = {hero.colour: hero.name for hero in scene.state.heroes.values()}
    name = names.pop(baddy.colour)
    if not names and baddy.art:
        return ""
    return name[: 2 if any(other[0] == name[0] for other in names.values()) else 1]


def whereabouts(scene: Scene, at: w.Point) -> str:
    marks = scene.layout.landmarks
    if not marks:
        return "in the open"
    nearest = min(marks, key=lambda mark: dist(mark.at, at))
    return f"near the {nearest.kind} in {nearest.card}"


@shared
def roster(scene: Scene) -> w.Guide:
    """One row for each kind of baddy, and the latest Flow of Battle card."""
    blocks: list[w.Block] = []
    kinds = _by_kind(scene)
    for key, pieces in kinds.items():
        kind = scene.pack.baddies[key]
        alone = len(pieces) == 1
        states = Counter(word for piece in pieces for word in faces.state_words(scene, piece, timed=alone))
        told = [word if alone else f"{many} {word}" for word, many in states.items()]
        note = " · ".join([f"Attack {kind.attack}", f"minimum {kind.minimum}", *told])
        note += f". {wording.baddy_ways(scene.pack, key)}" * (len(kinds) <= _ROOM_FOR_WAYS)
        title = kind.name if alone else f"{kind.name} ×{len(pieces)}"
        blocks.append(w.Row(f"kind:{key}", title, art=kind.art, note=note, tag=w.Tag(f"Level {kind.level}")))
    for key in scene.fight.flow[-1:]:
        card = scene.pack.flow[key]
        blocks.append(
            w.Row(
                "flow", f"Flow of Battle: {card.name}", art=card.art, note=wording.flow_rule(scene.pack, card)
            )
        )
    new = not scene.state.fought and scene.fight.round <= 1
    return w.Guide("roster", "Baddies", "", blocks, note=_how_to_read_a_piece(scene) * new)


def _how_to_read_a_piece(scene: Scene) -> str:
    whose = " Its colour and letter say which hero it acts after." * (len(scene.state.heroes) > 1)
    return f"A piece’s number is its buffer.{whose}"


def _by_kind(scene: Scene) -> dict[str, list[Baddy]]:
    kinds = dict.fromkeys(baddy.kind for baddy in scene.baddies)
    return {key: [baddy for baddy in scene.baddies if baddy.kind == key] for key in kinds}


@shared
def cards_in_play(scene: Scene) -> list[w.AnyWidget]:
    """The whole of each baddy's card, with its markers; the order of play; and the cards turned so far."""
    cards = []
    for key, pieces in _by_kind(scene).items():
        cards.append(card := faces.baddy_card(scene, key))
        states = {one.id: [f"buffer {one.dp}", *faces.state_words(scene, one)] for one in pieces}
        card.cues = [
            w.Cue(f"marker:{one.id}", lineup.marker(one).capitalize(), note=", ".join(states[one.id]))
            for one in pieces
        ]
    heroes = [scene.state.heroes[seat] for seat in scene.fight.order]
    order = ", then ".join(f"{hero.name} and the {COLOURS[hero.colour - 1]} baddies" for hero in heroes)
    flow = [scene.pack.flow[key] for key in scene.fight.flow]
    turned = [
        w.Card(f"flow:{n}", one.name, one.art, text=wording.flow_rule(scene.pack, one))
        for n, one in enumerate(flow)
    ]
    note = "Of the ten, three help the heroes, three the baddies, and four nobody."
    return [
        w.Hand("foes", cards, title="Baddies", note=order, look="tray"),
        w.Hand("flow", turned, title="Flow of Battle", note=note, look="tray"),
    ]
