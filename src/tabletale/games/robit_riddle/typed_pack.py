"""What the players type in from a printed book grows into a pack, so that the usual rules can play it."""

from collections.abc import Iterable
from itertools import count
from typing import Any, Final, Literal, TypeAlias

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.games.robit_riddle.content import Card, Cover, EncounterCard, Location, Pack, Page
from tabletale.games.robit_riddle.scene import AT_THE_BOOK, Scene
from tabletale.kit.words import slug

CardKind: TypeAlias = Literal["location", "ally", "adversary", "trap"]

MOST_ENTRIES: Final = 200
ART: Final = {"location": "🗺️", "ally": "🤖", "adversary": "👾", "trap": "🚧", "robit": "🐾", "item": "🧰"}
"""We have no pictures of a printed book's cards."""
_UNMET: Final = "unmet"
"""How the id begins of a card that is known only by name, because a cue is waiting for it."""

_READING: Final = Page(
    title="Read on in your book",
    text="The leader reads aloud. Whenever a page brings in a card, gives you something or takes it away, "
    "tap the matching line to tell the table.\nIt keeps the dice, the tokens, the cues and the score. "
    "If you mistype something, tap its card.",
    cast=("📖",),
)


def blank(box: Pack) -> Pack:
    cover = Cover(title="Your printed book")
    return Pack(
        box.characters,
        {AT_THE_BOOK: _READING},
        book=cover,
        initial_cues=box.initial_cues,
        cue_words=box.cue_words,
        dice=box.dice,
    )


def change(scene: Scene, **parts: Any) -> None:
    scene.pack = scene.state.printed = replace(scene.pack, **parts)


def add(scene: Scene, part: str, name: str, entry: Any) -> None:
    change(scene, **{part: {**getattr(scene.pack, part), name: entry}})


def remove(scene: Scene, part: str, name: str) -> None:
    change(scene, **{part: {key: entry for key, entry in getattr(scene.pack, part).items() if key != name}})


def check_room(scene: Scene) -> Refusal | None:
    full = len(scene.pack.fronts) + len(scene.pack.cues) >= MOST_ENTRIES
    return Refusal("The table has no room for more cards in this game.") if full else None


def alike(one: str, other: str) -> bool:
    """
    >>> alike("Tick-tock Titan!", " tick tock titan"), alike("🐸", "🦊")
    (True, False)
    """
    return (slug(one) or one.strip()) == (slug(other) or other.strip())


def cards(scene: Scene) -> list[str]:
    """Every card that has been entered, in play or not."""
    return [*(member.card for member in scene.state.party), *scene.pack.locations, *scene.pack.encounters]


def is_unmet(card: str) -> bool:
    return card.startswith(_UNMET)


def called(scene: Scene, name: str, among: Iterable[str]) -> str | None:
    """The card that has this name on either side."""
    return next(
        (one for one in among if alike(name, scene.name(one)) or alike(name, scene.pack.fronts[one].name)),
        None,
    )


def kind_of(scene: Scene, card: str) -> CardKind:
    return scene.pack.encounters[card].kind if card in scene.pack.encounters else "location"


def new_id(scene: Scene, stem: str = "card") -> str:
    return next(card for number in count(1) if (card := f"{stem}-{number}") not in scene.pack.fronts)


def file_card(scene: Scene, card: str, kind: CardKind, name: str, cues: tuple[str, ...]) -> None:
    """Writes a card's front. Whatever is on its back stays."""
    old = scene.pack.encounters.get(card)
    remove(scene, "encounters" if kind == "location" else "locations", card)
    if kind == "location":
        add(scene, "locations", card, Location(name=name, art=ART[kind], cues=cues))
        return
    front = EncounterCard(
        name=name, art=ART[kind], cues=cues, kind=kind, back=old.back if old else Card(name=name)
    )
    add(scene, "encounters", card, replace(front, back=replace(front.back, art=ART[front.becomes])))


def write_side(scene: Scene, card: str, side: Any) -> None:
    """Writes the side that is face up."""
    pack = scene.pack
    if seat := scene.owner(card):
        scene.state.typed[card], scene.state.picks[seat] = side, scene.characters(seat)
        add(scene, "characters", card, side)
    elif card in scene.state.gained:
        add(scene, "encounters", card, replace(pack.encounters[card], back=side))
    else:
        add(scene, "locations" if card in pack.locations else "encounters", card, side)


def card_for(scene: Scene, name: str) -> str:
    """The card that a cue names, which is noted if it has not been met."""
    if known := called(scene, name, cards(scene)):
        return known
    card = new_id(scene, _UNMET)
    add(scene, "locations", card, Location(name=name.strip(), art="❔"))
    return card


def collect_cues(scene: Scene, card: str) -> None:
    """Moves onto a card the cues that have been waiting for one of its name."""
    for unmet in filter(is_unmet, scene.pack.locations):
        if unmet != card and called(scene, scene.name(unmet), [card]):
            attached = scene.state.attached
            attached.setdefault(card, []).extend(attached.pop(unmet, ()))
            cues = scene.pack.cues.items()
            change(
                scene,
                cues={number: replace(cue, to=card) if cue.to == unmet else cue for number, cue in cues},
            )
            remove(scene, "locations", unmet)
