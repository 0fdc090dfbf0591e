"""What a player has made of a hero, which outlasts rewinds and goes on to the next quest."""

from collections.abc import Mapping

from tabletale.engine.contract import Identity
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey import heroes
from tabletale.games.pocket_odyssey.cards.vocabulary import GEAR, KNACKS
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Hero, Keepsake


def key(seat: Seat, generation: int) -> str:
    return f"{seat}:{generation}" if generation else seat


def gather(scene: Scene) -> dict[str, Identity]:
    found = {}
    for hero in (*scene.state.fallen, *scene.state.heroes.values()):
        item, stock = hero.item, scene.pack.items[hero.item.item]
        own: dict[str, str] = {part: hero.gear[part] for part in GEAR if hero.named}
        if (item.text, item.knack) != (stock.text, stock.knack):
            own |= {"item": item.item, "use": item.text, "knack": item.knack}
        if own or hero.made:
            choices = own | {"background": hero.background}
            found[key(hero.id, hero.generation)] = Identity(hero.name, hero.art, choices=choices)
    return found


def restore(scene: Scene, identities: Mapping[str, Identity]) -> None:
    for hero in (*scene.state.fallen, *scene.state.heroes.values()):
        if identity := identities.get(key(hero.id, hero.generation)):
            _restore(scene, hero, identity)


def _restore(scene: Scene, hero: Hero, identity: Identity) -> None:
    """A background that is still to be chosen leads the two on offer, so that one tap keeps it."""
    pack, own = scene.pack, identity.choices
    if hero.choices and (background := own["background"]) in pack.backgrounds:
        hero.choices = list(dict.fromkeys([background, *hero.choices]))[:2]
        heroes.become(scene, hero, background)
    if "armor" in own or (hero.choices and own["background"] not in pack.backgrounds):
        hero.name, hero.art, hero.named = identity.name, identity.art, True
        hero.gear = {part: own.get(part, hero.gear[part]) for part in GEAR}
    for knack in KNACKS:
        if own.get("knack") == knack and own["item"] in pack.items:
            hero.item = Keepsake(own["item"], own["use"], knack)
    hero.returning = True
