"""Making the party, and carrying it from chapter to chapter (SE-1 to SE-3, SE-29)."""

from collections.abc import Iterable
from itertools import cycle, islice
from typing import Annotated, Self

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.contract import Setup
from tabletale.engine.events import Event
from tabletale.engine.forms import form, number, text
from tabletale.engine.offers import ChoiceField, Offer, Option
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art
from tabletale.games.squishy_eggs import sections
from tabletale.games.squishy_eggs.content import Pack
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Arrival, Carried, Hero, Place, Record, State, Tally
from tabletale.kit.characters import MakeCharacter
from tabletale.kit.game_master import PieceTool
from tabletale.kit.words import listed

LONGEST_STORY = 300


def check_setup(pack: Pack, setup: Setup) -> Refusal | None:
    for name in setup.settings.classes:
        if name not in pack.classes:
            return Refusal(f"There is no class called {name!r}. Pick {listed(list(pack.classes), 'or')}.")
    return None


def begin(pack: Pack, setup: Setup, ctx: Context) -> State:
    record: Record = setup.record or Record({}, 0, [])
    heroes: dict[Seat, Hero] = {}
    wanted = dict(zip(setup.players, setup.settings.classes, strict=False))
    for seat in setup.players:
        if veteran := record.heroes.get(seat):
            heroes[seat] = _returning(veteran)
        else:
            heroes[seat] = _ready_made(pack, seat, wanted.get(seat), record.heroes | heroes)
    newcomers = sum(seat not in record.heroes for seat in heroes)
    place = Place(setup.start or pack.chapter.start)
    state = State(
        heroes=heroes,
        gold=record.gold + newcomers * pack.chapter.kit.gold,
        flags=list(record.flags),
        place=place,
        arrival=Arrival(place, 0, {}, []),
        spotlight=setup.players[0],
        taught=[seat for seat in heroes if seat in record.heroes],
        human_dm=setup.human_gm,
        tally=Tally(),
        resting={seat: hero for seat, hero in record.heroes.items() if seat not in heroes},
    )
    sections.enter(Scene(pack, state), place, ctx, furnish=True)
    return state


def join(scene: Scene, seat: Seat, ctx: Context) -> None:
    state = scene.state
    veteran = state.resting.pop(seat, None)
    hero = (
        _returning(veteran) if veteran else _ready_made(scene.pack, seat, None, state.resting | state.heroes)
    )
    state.heroes[seat] = hero
    state.arrival.bags[seat] = list(hero.bag)
    sections.stand_at_start(scene, hero)
    ctx.say(Event(f"{hero.name} the {hero.class_name} comes running to join you!", hero.art, sound="cheer"))


def _returning(hero: Hero) -> Hero:
    return replace(hero, at="", health=hero.max_health, bag=list(hero.bag), seasoned=True)


def _ready_made(pack: Pack, seat: Seat, class_id: str | None, others: dict[Seat, Hero]) -> Hero:
    class_id = class_id or next(islice(cycle(pack.classes), int(seat[1:]) - 1, None))
    taken = {hero.name.casefold() for hero in others.values()}
    free = [ready for ready in pack.heroes.values() if ready.name.casefold() not in taken]
    ready = next((ready for ready in free if ready.hero_class == class_id), free[0] if free else None)
    if ready is None:
        return _of_class(pack, seat, f"Adventurer {seat[1:]}", pack.classes[class_id].art, "", class_id)
    return _of_class(pack, seat, ready.name, ready.art, ready.story, class_id)


def _of_class(pack: Pack, seat: Seat, name: str, art: Art, story: str, class_id: str) -> Hero:
    """The class fills in the rest."""
    hero_class = pack.classes[class_id]
    items = (*hero_class.items, *pack.chapter.kit.items.get(class_id, ()))
    return Hero(
        id=seat,
        name=name,
        art=art,
        story=story,
        hero_class=class_id,
        class_name=hero_class.name,
        good_at=hero_class.good_at,
        health=hero_class.health,
        max_health=hero_class.health,
        base_movement=hero_class.movement,
        bag=[Carried(item, pack.items[item]) for item in items],
    )


class MakeHero(MakeCharacter[Scene], frozen=True):
    behind = ("Party",)

    story: Annotated[str, text("Story", LONGEST_STORY, lines=3)]
    hero_class: str

    def gallery(self, scene: Scene, seat: Seat) -> list[Art]:
        pack = scene.pack
        return [*(ready.art for ready in pack.heroes.values()), *pack.portraits, scene.state.heroes[seat].art]

    def other_names(self, scene: Scene, seat: Seat) -> list[str]:
        return [hero.name for hero in scene.state.heroes.values() if hero.id != seat]

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        hero = scene.state.heroes[seat]
        if self.hero_class != hero.hero_class:
            if self.hero_class not in scene.pack.classes:
                return Refusal("Pick one of the classes.")
            if hero.seasoned:
                return Refusal(f"{hero.name} has been adventuring already, and stays a {hero.class_name}.")
        return super().check(scene, seat)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state, hero = scene.state, scene.state.heroes[seat]
        hero.name, hero.art, hero.story = self.name.strip(), self.art, self.story.strip()
        if self.hero_class != hero.hero_class:
            old = _of_class(scene.pack, seat, "", "", "", hero.hero_class).bag
            new = _of_class(scene.pack, seat, hero.name, hero.art, hero.story, self.hero_class)
            state.arrival.bags[seat] = [*new.bag, *_without(state.arrival.bags[seat], old)]
            hero = state.heroes[seat] = replace(new, at=hero.at, bag=[*new.bag, *_without(hero.bag, old)])
        hello = f"Say hello to {hero.name} the {hero.class_name}! {hero.story}"
        ctx.say(Event(hello.strip(), hero.art, sound="cheer"))

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> list[Offer]:
        hero = scene.state.heroes[seat]
        action = cls(hero.name, hero.art, hero.story, hero.hero_class)
        classes = [
            Option(key, one.name, one.art, f"{one.text} Health {one.health}, moves {one.movement}.")
            for key, one in scene.pack.classes.items()
        ]
        open_class = [] if hero.seasoned else [ChoiceField("hero_class", "Class", classes)]
        fields = form(cls, action.picture_field(scene, seat), "name", *open_class, "story")
        drawer = (
            "Party" if hero.seasoned or scene.fighting or scene.state.visited or scene.state.trial else ""
        )
        return [
            Offer(f"Make {hero.name} your own", action, "🖍️", fields=fields, short="My hero", drawer=drawer)
        ]


class EditHero(PieceTool[Scene, Hero], frozen=True):
    label, icon = "Change", "✏️"

    hero: Seat
    health: Annotated[int, number("Health", 0, 999)]
    max_health: Annotated[int, number("Most health", 1, 999)]
    movement: Annotated[int, number("Movement", 1, 30)]

    @classmethod
    def pieces(cls, scene: Scene) -> Iterable[Hero]:
        return scene.state.heroes.values()

    @classmethod
    def starting_from(cls, scene: Scene, piece: Hero) -> Self:
        return cls(piece.id, piece.health, piece.max_health, piece.base_movement)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = self.target(scene)
        hero.max_health, hero.base_movement = self.max_health, self.movement
        hero.health = min(self.health, self.max_health)
        told = f"{hero.name} now has {hero.health} of {hero.max_health} health, and moves {hero.movement}."
        ctx.say(Event(told, hero.art))


def _without(bag: list[Carried], things: list[Carried]) -> list[Carried]:
    rest = list(bag)
    for thing in things:
        if thing in rest:
            rest.remove(thing)
    return rest
