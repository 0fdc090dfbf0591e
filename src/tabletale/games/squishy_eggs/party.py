"""Making the party, and carrying it from chapter to chapter (SE-1 to SE-3, SE-29)."""

from itertools import cycle, islice

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.contract import Setup
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art
from tabletale.games.squishy_eggs import sections
from tabletale.games.squishy_eggs.actions import LONGEST_NAME, MakeHero
from tabletale.games.squishy_eggs.content import Pack
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Arrival, Carried, Hero, Place, Record, State, Tally
from tabletale.kit.pictures import check_picture
from tabletale.kit.words import check_name, listed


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


def carry(state: State) -> Record:
    return Record(state.resting | state.heroes, state.gold, state.flags)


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


def portraits(pack: Pack) -> list[Art]:
    return list(dict.fromkeys([*(ready.art for ready in pack.heroes.values()), *pack.portraits]))


def check_make_hero(scene: Scene, seat: Seat, action: MakeHero) -> Refusal | None:
    hero = scene.state.heroes[seat]
    others = [other.name.casefold() for other in scene.state.heroes.values() if other is not hero]
    if action.name.strip().casefold() in others:
        return Refusal("Someone in the party has that name already. Pick another.")
    if action.hero_class != hero.hero_class:
        if action.hero_class not in scene.pack.classes:
            return Refusal("Pick one of the classes.")
        if hero.seasoned:
            return Refusal(f"{hero.name} has been adventuring already, and stays a {hero.class_name}.")
    gallery = [hero.art, *portraits(scene.pack)]
    return check_name(action.name, LONGEST_NAME) or check_picture(action.art, gallery)


def make_hero(scene: Scene, seat: Seat, action: MakeHero, ctx: Context) -> None:
    state, hero = scene.state, scene.state.heroes[seat]
    hero.name, hero.art, hero.story = action.name.strip(), action.art, action.story.strip()
    if action.hero_class != hero.hero_class:
        old = _of_class(scene.pack, seat, "", "", "", hero.hero_class).bag
        new = _of_class(scene.pack, seat, hero.name, hero.art, hero.story, action.hero_class)
        state.arrival.bags[seat] = [*new.bag, *_without(state.arrival.bags[seat], old)]
        hero = state.heroes[seat] = replace(new, at=hero.at, bag=[*new.bag, *_without(hero.bag, old)])
    hello = f"Say hello to {hero.name} the {hero.class_name}! {hero.story}"
    ctx.say(Event(hello.strip(), hero.art, sound="cheer"))


def _without(bag: list[Carried], things: list[Carried]) -> list[Carried]:
    rest = list(bag)
    for thing in things:
        if thing in rest:
            rest.remove(thing)
    return rest
