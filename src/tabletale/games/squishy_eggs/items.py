"""What is in an adventurer's bag: using it, and handing it over (SE-4)."""

from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.squishy_eggs import describe, pieces, turns
from tabletale.games.squishy_eggs.content import Item
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero
from tabletale.kit.words import count

BAG = "bag"


def bag_card(item: str) -> str:
    return f"bag:{item}"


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


def check_spare(hero: Hero, item: str) -> Refusal | None:
    if item in spare(hero):
        return None
    return Refusal(f"Keep that one! It is {hero.name}’s only weapon.", waivable=True)


def patients(scene: Scene, hero: Hero, item: Item) -> list[Hero]:
    """Whom using this would heal."""
    if not item.area:
        return [hero] if item.heal and hero.health < hero.max_health else []
    hurt = [one for one in scene.standing if item.heal and one.health < one.max_health]
    return [one for one in hurt if scene.distance(hero.at, one.at) <= item.area]


def would_help(scene: Scene, hero: Hero, item: Item) -> bool:
    return bool(item.actions and scene.fighting) or bool(patients(scene, hero, item))


class WithItem(SceneAction[Scene], frozen=True):
    """Done with something in the bag, by tapping its card."""

    during = turns.ACTING

    item: str

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        hero = scene.state.heroes[seat]
        if self.item not in hero.items:
            return Refusal(f"That is not in {hero.name}’s bag.")
        return self.check_item(scene, hero, hero.items[self.item])

    def check_item(self, scene: Scene, hero: Hero, item: Item) -> Refusal | None:
        raise NotImplementedError

    def held(self, scene: Scene, seat: Seat) -> Item:
        return scene.state.heroes[seat].items[self.item]

    def on_card(self, label: str, art: str, short: str) -> Offer:
        return Offer(label, self, art=art, on=[bag_card(self.item)], verb=BAG, short=short)


class Give(WithItem, frozen=True):
    hero: Seat

    def check_item(self, scene: Scene, hero: Hero, item: Item) -> Refusal | None:
        friend = scene.state.heroes.get(self.hero)
        if friend is None or friend is hero:
            return Refusal("Pick one of the other adventurers to give it to.")
        if not _within_reach(scene, hero, friend):
            return Refusal(f"Stand right next to {friend.name} to hand it over.", waivable=True)
        return check_spare(hero, self.item) or turns.check_pay(scene)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero, friend = scene.state.heroes[seat], scene.state.heroes[self.hero]
        carried = hero.part_with(self.item)
        friend.bag.append(carried)
        turns.pay(scene)
        ctx.tell(f"{hero.name} gives {carried.item.name} to {friend.name}.", art=carried.item.art)

    @classmethod
    def candidates(cls, scene: Scene, seat: Seat) -> list[Self]:
        heroes = scene.state.heroes
        near = [key for key, one in heroes.items() if key != seat and _within_reach(scene, heroes[seat], one)]
        return [cls(item, friend) for item in heroes[seat].items for friend in near] if near else []

    @classmethod
    def at_most(cls, scene: Scene, seat: Seat) -> int:
        heroes = scene.state.heroes
        return len(heroes[seat].bag) * (len(heroes) - 1)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        item, friend = self.held(scene, seat), scene.state.heroes[self.hero]
        return self.on_card(f"Give {item.name} to {friend.name}", friend.art, f"Give to {friend.name}")

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        item, friend = self.held(scene, seat), scene.state.heroes[self.hero]
        title = f"Give {item.name} to {friend.name}?"
        return Preview(
            title=title, text=turns.cost_in_words(scene), confirm="Give it", pictures=[item.art, friend.art]
        )


def _within_reach(scene: Scene, hero: Hero, friend: Hero) -> bool:
    return not scene.place.monsters or scene.distance(hero.at, friend.at) <= 1


class Use(WithItem, frozen=True):
    def check_item(self, scene: Scene, hero: Hero, item: Item) -> Refusal | None:
        if not item.usable:
            return Refusal(f"{item.name} is not something to use up.")
        if not would_help(scene, hero, item):
            return Refusal(f"Save it for later! {item.name} would do no good just now.", waivable=True)
        return turns.check_pay(scene)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = scene.state.heroes[seat]
        item = hero.part_with(self.item).item
        turns.pay(scene)
        ctx.tell(f"{hero.name} uses {item.name}.", art=item.art)
        for patient in patients(scene, hero, item):
            pieces.heal(patient, item.heal, ctx)
        if item.actions and scene.state.turn:
            scene.state.turn.actions += item.actions
            ctx.tell(f"{hero.name} gets {count(item.actions, 'more action')}.", art="⚡")

    @classmethod
    def candidates(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [cls(key) for key, item in scene.state.heroes[seat].items.items() if item.usable]

    @classmethod
    def at_most(cls, scene: Scene, seat: Seat) -> int:
        return len(scene.state.heroes[seat].bag)

    @classmethod
    def attempts(cls, scene: Scene, seat: Seat) -> list[Attempt]:
        return [Attempt(bag_card(one.item), one, verb=BAG) for one in cls.candidates(scene, seat)]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        item = self.held(scene, seat)
        return self.on_card(f"Use {item.name}", item.art, item.verb or "Use")

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        hero, item = scene.state.heroes[seat], self.held(scene, seat)
        sums = [
            f"{one.name}: {one.health} → {min(one.max_health, one.health + item.heal)} health."
            for one in patients(scene, hero, item)
        ]
        text = f"{' '.join(sums) or describe.item(item).capitalize() + '.'} {turns.cost_in_words(scene)}"
        return Preview(
            title=f"Use {item.name}?",
            text=text.strip(),
            confirm=item.verb or "Use it",
            pictures=[item.art, hero.art],
        )
