"""Bags, the purse and the store (SE-4, SE-28)."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.squishy_eggs import pieces, turns
from tabletale.games.squishy_eggs.actions import Approve, Buy, Give, Sell, Use
from tabletale.games.squishy_eggs.content import Item
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Carried, Hero, Request
from tabletale.kit.squares import EVERYWHERE, Grid
from tabletale.kit.words import count

NO_STORE = Refusal("There is no store here.", waivable=True)


def check_gold(scene: Scene, price: int, what: str) -> Refusal | None:
    gold = scene.state.gold
    if price <= gold:
        return None
    sum_ = f"{price} − {gold} = {price - gold}"
    return Refusal(f"{what} costs {price} gold and the purse has {gold}. You need {sum_} more.", True)


def _check_has(scene: Scene, seat: Seat, item: str) -> Refusal | None:
    hero = scene.state.heroes[seat]
    if item not in hero.items:
        return Refusal(f"That is not in {hero.name}’s bag.")
    return turns.check_turn(scene, seat)


def spare(hero: Hero) -> dict[str, Item]:
    """What an adventurer may part with: anything but their last lasting weapon."""
    kinds, lasting = {}, []
    for carried in hero.bag:
        kinds[carried.id] = carried.item
        if carried.item.damage and not carried.item.once:
            lasting.append(carried.id)
    if len(lasting) == 1:
        del kinds[lasting[0]]
    return kinds


def _check_spare(hero: Hero, item: str) -> Refusal | None:
    if item in spare(hero):
        return None
    return Refusal(f"Keep that one! It is {hero.name}’s only weapon.", waivable=True)


def patients(scene: Scene, hero: Hero, item: Item) -> list[Hero]:
    """Whom using this would heal."""
    if not item.heal:
        return []
    hurt = [other for other in scene.state.heroes.values() if 0 < other.health < other.max_health]
    return [
        one
        for one in hurt
        if one is hero or (item.area and scene.grid.distance(hero.at, one.at) <= item.area)
    ]


def would_help(scene: Scene, hero: Hero, item: Item) -> bool:
    return bool(item.actions and scene.fighting) or bool(patients(scene, hero, item))


def check_use(scene: Scene, seat: Seat, action: Use) -> Refusal | None:
    if refusal := _check_has(scene, seat, action.item):
        return refusal
    hero = scene.state.heroes[seat]
    item = hero.items[action.item]
    if not item.usable:
        return Refusal(f"{item.name} is not something to use up.")
    if not would_help(scene, hero, item):
        return Refusal(f"Save it for later! {item.name} would do no good just now.", waivable=True)
    return turns.check_pay(scene)


def use(scene: Scene, seat: Seat, action: Use, ctx: Context) -> None:
    hero = scene.state.heroes[seat]
    item = hero.part_with(action.item).item
    turns.pay(scene)
    ctx.say(Event(f"{hero.name} uses {item.name}.", item.art))
    for patient in patients(scene, hero, item):
        pieces.heal(patient, item.heal, ctx)
    if item.actions and scene.state.turn:
        scene.state.turn.actions += item.actions
        ctx.say(Event(f"{hero.name} gets {count(item.actions, 'more action')}.", "⚡"))


def within_arms_reach(scene: Scene, grid: Grid, hero: Hero) -> list[Hero]:
    """In a fight, those who stand next to this adventurer. Otherwise everyone else."""
    reach = grid.within(hero.at, 1) if scene.fighting else EVERYWHERE
    return [
        other for other in scene.state.heroes.values() if other is not hero and reach & grid.bit[other.at]
    ]


def check_give(scene: Scene, seat: Seat, action: Give) -> Refusal | None:
    if refusal := _check_has(scene, seat, action.item):
        return refusal
    hero, friend = scene.state.heroes[seat], scene.state.heroes.get(action.hero)
    if friend is None or friend is hero:
        return Refusal("Pick one of the other adventurers to give it to.")
    if friend not in within_arms_reach(scene, scene.grid, hero):
        return Refusal(f"Stand right next to {friend.name} to hand it over.", waivable=True)
    return _check_spare(hero, action.item) or turns.check_pay(scene)


def give(scene: Scene, seat: Seat, action: Give, ctx: Context) -> None:
    hero, friend = scene.state.heroes[seat], scene.state.heroes[action.hero]
    carried = hero.part_with(action.item)
    friend.bag.append(carried)
    turns.pay(scene)
    ctx.say(Event(f"{hero.name} gives {carried.item.name} to {friend.name}.", carried.item.art))


def check_buy(scene: Scene, seat: Seat, action: Buy) -> Refusal | None:
    price = scene.pack.chapter.store.wares.get(action.item)
    if price is None:
        return Refusal("The store does not sell that.")
    if Request(seat, action.item) in scene.state.requests:
        return Refusal("You have asked for that already. The dungeon master is thinking about it.")
    closed = None if scene.section.store else NO_STORE
    name = scene.pack.items[action.item].name
    return turns.check_turn(scene, seat) or closed or check_gold(scene, price, name)


def buy(scene: Scene, seat: Seat, action: Buy, ctx: Context) -> None:
    if scene.state.approve_purchases:
        scene.state.requests.append(Request(seat, action.item))
        item = scene.pack.items[action.item]
        ctx.say(Event(f"{scene.state.heroes[seat].name} would like to buy {item.name}.", item.art, "minor"))
    else:
        _ring_up(scene, seat, action.item, ctx)


def check_approve(scene: Scene, seat: Seat, action: Approve) -> Refusal | None:
    if Request(action.hero, action.item) not in scene.state.requests:
        return Refusal("Nobody is waiting to buy that.")
    price, item = scene.pack.chapter.store.wares[action.item], scene.pack.items[action.item]
    return check_gold(scene, price, item.name) if action.yes else None


def approve(scene: Scene, seat: Seat, action: Approve, ctx: Context) -> None:
    scene.state.requests.remove(Request(action.hero, action.item))
    if action.yes:
        _ring_up(scene, action.hero, action.item, ctx)
    else:
        item, hero = scene.pack.items[action.item], scene.state.heroes[action.hero]
        ctx.say(Event(f"No {item.name} for {hero.name} today.", item.art, "minor"))


def _ring_up(scene: Scene, seat: Seat, item_id: str, ctx: Context) -> None:
    hero, item = scene.state.heroes[seat], scene.pack.items[item_id]
    hero.bag.append(Carried(item_id, item))
    ctx.say(Event(f"{hero.name} buys {item.name}.", item.art))
    pieces.change_gold(scene, -scene.pack.chapter.store.wares[item_id], ctx)


def sale_price(scene: Scene, item_id: str, item: Item) -> int:
    """Half its price, and never more than half of what this store asks, or gold could be made for ever."""
    return min(item.price, scene.pack.chapter.store.wares.get(item_id, item.price)) // 2


def for_sale(scene: Scene, hero: Hero) -> list[str]:
    """An item with no price belongs to the story, and no store takes it."""
    return [key for key, item in spare(hero).items() if sale_price(scene, key, item)]


def check_sell(scene: Scene, seat: Seat, action: Sell) -> Refusal | None:
    if refusal := _check_has(scene, seat, action.item):
        return refusal
    hero = scene.state.heroes[seat]
    if not sale_price(scene, action.item, hero.items[action.item]):
        return Refusal("The store does not want that. Keep it: it might come in handy.")
    return _check_spare(hero, action.item) if scene.section.store else NO_STORE


def sell(scene: Scene, seat: Seat, action: Sell, ctx: Context) -> None:
    hero = scene.state.heroes[seat]
    item = hero.part_with(action.item).item
    ctx.say(Event(f"{hero.name} sells {item.name}.", item.art))
    pieces.change_gold(scene, sale_price(scene, action.item, item), ctx)
