"""The tiles that offers wait behind, and the trays of cards that some of them open."""

from msgspec.structs import replace

from tabletale.engine.offers import Attempt, Menu, Offer, Verb
from tabletale.engine.seats import GM, Seat
from tabletale.engine.stubs import tray
from tabletale.engine.widgets import Card
from tabletale.games.pocket_odyssey import making
from tabletale.games.pocket_odyssey.cards.using import STUNTS
from tabletale.games.pocket_odyssey.fight import basics, orders
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.screen import faces
from tabletale.games.pocket_odyssey.state import Held


def arrange(scene: Scene, seat: Seat, offers: list[Offer], attempts: list[Attempt]) -> Menu:
    pack, in_use = scene.pack, {offer.verb for offer in offers}
    verbs = [basics.RUN, basics.LOAD, basics.FORTIFY]
    if STUNTS in in_use:
        cards = [faces.held_card(scene, Held(key)) for key in pack.decks["stunt"]]
        verbs.append(Verb(STUNTS, "Stunts", "🤸", help="Tap a stunt. Each takes your action.", cards=cards))
    if seat == GM and scene.state.fight:
        add = Verb(
            "baddies", "Add baddy", "👹", help="Tap a baddy to bring it on.", drawer="Fight" * scene.fighting
        )
        verbs.append(tray(add, _baddies, scene))
        in_use.add(add.id)
    if "maps" in in_use:
        cards = [faces.map_card(scene, key) for key in dict.fromkeys([*scene.fight.maps, *pack.maps])]
        verbs.append(
            Verb("maps", "Maps", "🗺️", help="Tap a card to lay it down, or to take it up.", cards=cards)
        )
    verbs += [making.NAME, making.ITEM]
    # The first offer on a thing is what a tap on it means.
    offers.sort(
        key=lambda one: not (isinstance(one.action, orders.KeepGoing) and one.action.is_obvious(scene))
    )
    return Menu(offers=offers, verbs=[verb for verb in verbs if verb.id in in_use], attempts=attempts)


def _baddies(scene: Scene) -> list[Card]:
    kinds = sorted(scene.pack.baddies, key=lambda key: scene.pack.baddies[key].level)
    return [replace(faces.baddy_card(scene, key), id=f"add:baddy:{key}") for key in kinds]
