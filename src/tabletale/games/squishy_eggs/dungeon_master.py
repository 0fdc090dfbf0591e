"""A human dungeon master's say over the purse, the bags, the maps and the house rules (SE-4, SE-30)."""

from collections.abc import Iterator
from typing import Annotated, Self, TypeAlias, get_args

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.forms import built, choice, form, number, pick
from tabletale.engine.offers import CardField, ChoiceField, Offer, Option, PictureField
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Art
from tabletale.games.squishy_eggs import describe, ideas, pieces, sections, story
from tabletale.games.squishy_eggs.content import Ground, Item, Section
from tabletale.games.squishy_eggs.dm_tool import HAT, INVENTED, DmTool
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Carried, Place
from tabletale.kit.squares import square_name
from tabletale.kit.words import Name, free_name

PURSE = "purse"
GROUND_ART = dict(zip(get_args(Ground), ["🌱", "🐸", "🏖️", "❄️", "🦇", "🏰", "☁️"], strict=True))
_GROUNDS = {ground: (ground.capitalize(), art) for ground, art in GROUND_ART.items()}
_PLAYERS = {False: ("I do", HAT), True: ("The computer", "🤖")}
_LEAVES_THE_FIGHT = "This takes everyone out of the fight. The monsters stay here until the party comes back."
_BUYING = {False: ("Just buy", "🛒"), True: ("Ask me first", "✋")}


Who: TypeAlias = Annotated[Seat, pick("Who?", lambda scene: scene.state.heroes)]
_PHOTOGRAPH = PictureField("photograph", "Or a photograph of your own map", cutout=False)


def _which(label: str, items: dict[str, Item]) -> ChoiceField:
    options = [
        Option(key, one.name, art=one.art, note=describe.item(one) or one.text) for key, one in items.items()
    ]
    return ChoiceField("item", label, options)


def _elsewhere(scene: Scene) -> ChoiceField:
    improvised = {key: place.improvised for key, place in scene.state.visited.items() if place.improvised}
    known = scene.pack.sections | improvised
    places = [Option(key, one.name, art=GROUND_ART[one.ground]) for key, one in known.items()]
    return ChoiceField("section", "Where to?", [one for one in places if one.value != scene.place.section])


class HouseRules(DmTool, frozen=True):
    label, icon, drawer = "House rules", "📜", "Story"

    machine_plays_monsters: Annotated[bool, choice("Who plays the monsters?", _PLAYERS)]
    approve_purchases: Annotated[bool, choice("In the store", _BUYING)]
    revive_bonus: Annotated[int, number("Extra health when helped up", 0, 30)]

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state = scene.state
        state.machine_plays_monsters = self.machine_plays_monsters
        state.approve_purchases, state.revive_bonus = self.approve_purchases, self.revive_bonus
        ctx.tell("You change the house rules.", art=HAT, style="minor", audience=[GM])

    @classmethod
    def starting(cls, scene: Scene) -> Self:
        return cls(
            scene.state.machine_plays_monsters, scene.state.approve_purchases, scene.state.revive_bonus
        )


class ChangeGold(DmTool, frozen=True):
    label, icon = "Gold for a good deed", pieces.COIN

    gold: Annotated[int, number("Gold to add, or to take if below 0", -99_999, 99_999)]

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        pieces.change_gold(scene, self.gold, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        yield Offer("Change the purse", cls(5), art=cls.icon, on=[PURSE], fields=form(cls))
        yield Offer(cls.label, cls(10), art=cls.icon, fields=form(cls), drawer="Party")


class AddItem(DmTool, frozen=True):
    label, icon, drawer = "Give an item", "🎁", "Party"

    hero: Who = ""
    item: Annotated[str, built(lambda scene: _which("What?", scene.pack.items))] = ""

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        pieces.receive(scene.state.heroes[self.hero], Carried(self.item, scene.pack.items[self.item]), ctx)


class RemoveItem(DmTool, frozen=True):
    item: str
    hero: Seat

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        hero = scene.state.heroes.get(self.hero)
        return None if hero and self.item in hero.items else Refusal("That is not in their bag.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = scene.state.heroes[self.hero]
        item = hero.part_with(self.item).item
        ctx.tell(f"{hero.name} no longer has {item.name}.", art=item.art)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        for key, hero in scene.state.heroes.items():
            action, which = cls(next(iter(hero.items), ""), key), _which("Which one?", hero.items)
            yield Offer(
                f"Take an item: {hero.name}", action, art="🎒", on=[key], fields=[which], short="Take an item"
            )


class InventItem(DmTool, frozen=True):
    label, icon, drawer = "Invent an item", "🪄", "Party"

    card: Annotated[Item, built(lambda _: CardField("card", "Item", "items"))] = Item("Surprise", "🎁")
    hero: Who = ""

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        # Two things of one name could not be told apart on a button.
        carried = [item for hero in scene.state.heroes.values() for item in hero.items.values()]
        taken = {item.name for item in (*carried, *scene.pack.items.values())}
        item = replace(self.card, name=free_name(self.card.name.strip(), taken))
        scene.state.made_up.items[INVENTED + item.name] = item
        pieces.receive(scene.state.heroes[self.hero], Carried(INVENTED + item.name, item), ctx)


class MoveOn(SceneAction[Scene], frozen=True):
    """Pick the story up again: from an improvised map the section last left, and from any other the next."""

    taken_by = "gm"
    during = During(("guide", "approve"))

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        busy = scene.fighting or ideas.Try.legal(scene, GM)
        return Refusal("There is still something to do here.") if busy else None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        order = list(scene.pack.sections)
        if scene.place.improvised:
            sections.go(scene, [section for section in scene.state.visited if section in order][-1], ctx)
        elif later := order[order.index(scene.place.section) + 1 :]:
            sections.go(scene, later[0], ctx)
        else:
            story.finish(scene, ctx)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        if scene.place.improvised:
            return Offer("Back to the story", self, art="🧭")
        last = scene.place.section == list(scene.pack.sections)[-1]
        return Offer("Move on", self, art="🧭", warning="This ends the chapter for everyone." if last else "")


class Departure(DmTool, frozen=True):
    drawer = "Map"

    def warning(self, scene: Scene) -> str:
        return _LEAVES_THE_FIGHT if scene.fighting else ""


class GoTo(Departure, frozen=True):
    label, icon = "Go to another place", "🧭"

    section: Annotated[str, built(_elsewhere)] = ""

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        sections.go(scene, self.section, ctx)


class BlankMap(Departure, frozen=True):
    label, icon = "Play on a blank map", "🗺️"

    name: Name = "Somewhere new"
    ground: Annotated[Ground, choice("Ground", _GROUNDS)] = "grass"
    columns: Annotated[int, number("Squares across", 4, 26)] = 11
    rows: Annotated[int, number("Squares down", 4, 26)] = 10
    photograph: Annotated[Art, built(lambda _: _PHOTOGRAPH)] = ""

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        blank, start = "\n".join(["." * self.columns] * self.rows), square_name(1, self.rows // 2)
        section = Section(self.name.strip(), blank, (start,), guide=(), ground=self.ground, rest=False)
        scene.state.visited[scene.place.section] = scene.place
        place = Place(f"improvised:{scene.state.beat}", improvised=section, photograph=self.photograph)
        sections.enter(scene, place, ctx, furnish=False)
