"""The tiles that offers wait behind, and what a tap means where no offer answers it."""

from collections import Counter

from tabletale.engine.offers import Attempt, Menu, Offer, Verb
from tabletale.engine.seats import GM, Seat
from tabletale.engine.stubs import tray
from tabletale.engine.widgets import Card, Tag
from tabletale.games.squishy_eggs import (
    aiming,
    combat,
    describe,
    ideas,
    items,
    movement,
    staging,
    store,
    turns,
)
from tabletale.games.squishy_eggs.content import Item
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero
from tabletale.kit.squares import Squares

_BESTIARY = Verb(staging.BESTIARY, "Bestiary", "🐸", help="Tap a monster to put it on the map.", drawer="Map")


def arrange(scene: Scene, seat: Seat, offers: list[Offer], attempts: list[Attempt]) -> Menu:
    if seat == GM:
        verbs = [
            tray(_BESTIARY, _bestiary, scene),
            *([movement.WALK, turns.DONE] if scene.monsters_turn else []),
        ]
    else:
        verbs = _verbs(scene, scene.state.heroes[seat])
        _point_the_way(scene, scene.state.heroes[seat], offers)
    # Going to see something is what a tap on it means only when it means nothing else.
    strolls = [offer for offer in offers if isinstance(offer.action, movement.GoAndSee)]
    offers = [offer for offer in offers if not isinstance(offer.action, movement.GoAndSee)]
    answered = {*store.keepers(scene), *(thing for offer in offers for thing in offer.on)}
    offers += [stroll for stroll in strolls if answered.isdisjoint(stroll.on)]
    return Menu(offers=offers, verbs=verbs, attempts=[one for one in attempts if one.on not in answered])


def _point_the_way(scene: Scene, hero: Hero, offers: list[Offer]) -> None:
    """A tap on something out of reach offers the walk that brings it within reach, or at least nearer."""
    walks = {offer.action.at: offer for offer in offers if isinstance(offer.action, movement.Move)}
    if not walks or not scene.fighting:
        return
    grid = scene.grid
    # An idea about a monster is no reason not to walk up to it.
    answered = {
        thing for offer in offers for thing in offer.on[: 1 if isinstance(offer.action, ideas.Try) else None]
    }
    ways = movement.walk(scene, grid, hero, movement.ANY_DISTANCE)
    vacant = scene.vacant(grid)
    for things, goals in _goals(scene, hero):
        goal = ways.closest(goals & vacant) if answered.isdisjoint(things) else None
        along = [square for square in ways.path(goal) if square in walks] if goal else []
        if along and not goals & grid.bit[hero.at]:
            walks[along[-1]].on += things


def _goals(scene: Scene, hero: Hero) -> list[tuple[list[str], Squares]]:
    """Things worth walking to, each with the squares from which something can be done about it."""
    grid, turn = scene.grid, scene.state.turn
    if not (turn and turn.actions):
        return []
    reach = max((weapon.range for weapon in hero.weapons.values() if not weapon.once), default=1)
    figures = aiming.in_the_way(scene, grid, hero, reach)
    goals = [
        ([friend.id], grid.within(friend.at, 1))
        for friend in scene.state.heroes.values()
        if not friend.health
    ]
    for monster in scene.place.monsters:
        near = grid.names(grid.within(monster.at, reach))
        goals.append(([monster.id], grid.squares(at for at in near if grid.sees(at, monster.at, figures))))
    for idea in [] if scene.state.human_dm else ideas.open_ideas(scene):
        if sprite := ideas.subject(scene, idea, hero):
            goals.append(([ideas.row_id(idea.id), sprite.id], grid.within(sprite.at, 1)))
    return goals


def _card(card_id: str, item: Item, corner: Tag | None) -> Card:
    return Card(card_id, item.name, item.art, text=item.text, note=describe.item(item), corner=corner)


def _verbs(scene: Scene, hero: Hero) -> list[Verb]:
    state, counts = scene.state, Counter(carried.id for carried in hero.bag)
    cards = [
        _card(items.bag_card(key), item, Tag(f"×{counts[key]}", tone="dark") if counts[key] > 1 else None)
        for key, item in hero.items.items()
    ]
    portrait = Card(
        f"about:{hero.id}", hero.name, hero.art, text=hero.story, note=f"Best at tests of {hero.good_at}"
    )
    bag = Verb(
        items.BAG, "Bag", "🎒", help=f"What {hero.name} carries.", cards=[*cards, portrait], on=[hero.id]
    )
    if turns.explain_wait(scene, hero.id):
        return [bag]
    weapons = hero.weapons if state.turn and state.turn.actions else {}
    verbs, words = [movement.WALK], Counter(weapon.verb for weapon in weapons.values())
    for key, weapon in weapons.items():
        label = weapon.verb if weapon.verb and words[weapon.verb] == 1 else weapon.name
        aim = "Tap a square to aim at." if weapon.area else "Tap a monster."
        about = f"{weapon.name}: {describe.item(weapon)}. {aim}"
        verbs.append(Verb(combat.weapon_verb(key), label, weapon.art, help=about))
    return [
        *verbs,
        bag,
        *([_shop(scene, hero.id)] if scene.section.store else []),
        *[turns.DONE] * bool(state.turn),
    ]


def _shop(scene: Scene, seat: Seat) -> Verb:
    pack, shop, gold = scene.pack, scene.pack.chapter.store, scene.state.gold
    cards = [
        _card(store.ware_card(item), pack.items[item], store.price_tag(scene, seat, item))
        for item in shop.wares
    ]
    greeting = f"{shop.name}. {shop.greeting.strip()} The purse has {gold} gold."
    return Verb(
        store.SHOP, "Shop", pack.sprites[shop.keeper].art, help=greeting, cards=cards, on=store.keepers(scene)
    )


def _bestiary(scene: Scene) -> list[Card]:
    cards = []
    for key, one in scene.pack.monsters.items():
        note = describe.monster(one, one.health_against(len(scene.state.heroes)))
        text = f"{one.text.strip()} {describe.attacks(scene.pack, one)}"
        cards.append(
            Card(
                f"{staging.BESTIARY}:{key}",
                one.name,
                one.art,
                text=text,
                note=note,
                corner=Tag(f"{one.gold} gold"),
            )
        )
    return cards
