"""Buying and selling (SE-4, SE-28)."""

from collections.abc import Iterable
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Tag
from tabletale.games.squishy_eggs import items, pieces, turns
from tabletale.games.squishy_eggs.content import Item
from tabletale.games.squishy_eggs.pieces import COIN
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Carried, Hero, Request

SHOP = "shop"
NO_STORE = Refusal("There is no store here.", waivable=True)


def ware_card(item: str) -> str:
    return f"ware:{item}"


def keepers(scene: Scene) -> list[str]:
    """The pieces that open the store."""
    keeper = scene.pack.chapter.store.keeper
    return [sprite.id for sprite in scene.place.sprites if sprite.kind == keeper and scene.section.store]


def check_gold(scene: Scene, price: int, what: str) -> Refusal | None:
    gold = scene.state.gold
    if price <= gold:
        return None
    sum_ = f"{price} − {gold} = {price - gold}"
    return Refusal(
        f"{what} costs {price} gold and the purse has {gold}. You need {sum_} more.", waivable=True
    )


def price_tag(scene: Scene, seat: Seat, item: str) -> Tag:
    """It is up to date as soon as anyone else has spent from the purse."""
    price, gold = scene.pack.chapter.store.wares[item], scene.state.gold
    if price > gold:
        return Tag(f"{price} gold: {price - gold} short")
    return Tag(
        "Waiting for a yes" if Request(seat, item) in scene.state.requests else f"{price} gold", tone="now"
    )


def _ring_up(scene: Scene, seat: Seat, item_id: str, ctx: Context) -> None:
    hero, item = scene.state.heroes[seat], scene.pack.items[item_id]
    hero.bag.append(Carried(item_id, item))
    ctx.tell(f"{hero.name} buys {item.name}.", art=item.art)
    pieces.change_gold(scene, -scene.pack.chapter.store.wares[item_id], ctx)


class Buy(SceneAction[Scene], frozen=True):
    during = turns.ACTING

    item: str

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        price = scene.pack.chapter.store.wares.get(self.item)
        if price is None:
            return Refusal("The store does not sell that.")
        if Request(seat, self.item) in scene.state.requests:
            return Refusal("You have asked for that already. The dungeon master is thinking about it.")
        return check_gold(scene, price, scene.pack.items[self.item].name) if scene.section.store else NO_STORE

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        if scene.state.approve_purchases:
            scene.state.requests.append(Request(seat, self.item))
            hero, item = scene.state.heroes[seat], scene.pack.items[self.item]
            text = f"{hero.name} would like to buy {item.name}, and is waiting for the dungeon master’s yes."
            ctx.tell(text, art=item.art)
        else:
            _ring_up(scene, seat, self.item, ctx)

    @classmethod
    def candidates(cls, scene: Scene, seat: Seat) -> Iterable[Self]:
        return map(cls, scene.pack.chapter.store.wares) if scene.section.store else ()

    @classmethod
    def attempts(cls, scene: Scene, seat: Seat) -> list[Attempt]:
        return [Attempt(ware_card(one.item), one, verb=SHOP) for one in cls.candidates(scene, seat)]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        item = scene.pack.items[self.item]
        return Offer(
            f"Buy {item.name}", self, art=item.art, on=[ware_card(self.item)], verb=SHOP, short="Buy"
        )

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        state = scene.state
        item = scene.pack.items[self.item]
        price = scene.pack.chapter.store.wares[self.item]
        text = f"{state.gold} − {price} = {max(0, state.gold - price)} gold left in the purse."
        confirm = "Ask for it" if state.approve_purchases else "Buy it"
        return Preview(
            title=f"Buy {item.name} for {state.heroes[seat].name}?",
            text=text,
            confirm=confirm,
            pictures=[COIN, item.art],
        )


class Approve(SceneAction[Scene], frozen=True):
    """The dungeon master answers those who ask to buy, in the order in which they asked."""

    taken_by = "gm"
    during = During(("approve",))

    hero: Seat
    item: str
    yes: bool

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if scene.state.requests[0] != Request(self.hero, self.item):
            return Refusal("That is not the purchase that is waiting for you.")
        price, item = scene.pack.chapter.store.wares[self.item], scene.pack.items[self.item]
        return check_gold(scene, price, item.name) if self.yes else None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        del scene.state.requests[0]
        if self.yes:
            _ring_up(scene, self.hero, self.item, ctx)
        else:
            item, hero = scene.pack.items[self.item], scene.state.heroes[self.hero]
            too_dear = check_gold(scene, scene.pack.chapter.store.wares[self.item], item.name)
            why = too_dear.reason if too_dear else "The dungeon master says no."
            ctx.tell(f"No {item.name} for {hero.name} today. {why}", art=item.art)

    @classmethod
    def candidates(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [cls(one.hero, one.item, yes) for one in scene.state.requests[:1] for yes in (True, False)]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return (
            Offer("Yes, buy it", self, art="👍", main=True)
            if self.yes
            else Offer("Not today", self, art="✋")
        )


def sale_price(scene: Scene, item_id: str, item: Item) -> int:
    """Half its price, and never more than half of what this store asks, or gold could be made for ever."""
    return min(item.price, scene.pack.chapter.store.wares.get(item_id, item.price)) // 2


class Sell(items.WithItem, frozen=True):
    """An item with no price belongs to the story, and no store takes it."""

    def check_item(self, scene: Scene, hero: Hero, item: Item) -> Refusal | None:
        if not sale_price(scene, self.item, item):
            return Refusal("The store does not want that. Keep it: it might come in handy.")
        return items.check_spare(hero, self.item) if scene.section.store else NO_STORE

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = scene.state.heroes[seat]
        item = hero.part_with(self.item).item
        ctx.tell(f"{hero.name} sells {item.name}.", art=item.art)
        pieces.change_gold(scene, sale_price(scene, self.item, item), ctx)

    @classmethod
    def candidates(cls, scene: Scene, seat: Seat) -> Iterable[Self]:
        return map(cls, scene.state.heroes[seat].items) if scene.section.store else ()

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        item = self.held(scene, seat)
        return self.on_card(f"Sell {item.name}", COIN, f"Sell for {sale_price(scene, self.item, item)}")

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        gold, item = scene.state.gold, self.held(scene, seat)
        price = sale_price(scene, self.item, item)
        text = f"{gold} + {price} = {gold + price} gold in the purse."
        return Preview(title=f"Sell {item.name}?", text=text, confirm="Sell it", pictures=[item.art, COIN])
