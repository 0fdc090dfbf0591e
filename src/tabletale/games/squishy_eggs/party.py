"""Making the party, and carrying it from chapter to chapter (SE-1 to SE-3, SE-29)."""

from collections.abc import Iterable, Mapping
from itertools import cycle, islice
from typing import Annotated, Self

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.content import find_all
from tabletale.engine.contract import Identity, Setup
from tabletale.engine.forms import form, number, text
from tabletale.engine.offers import ChoiceField, Offer, Option
from tabletale.engine.seats import Seat, player_number
from tabletale.engine.widgets import Art
from tabletale.games.squishy_eggs import sections
from tabletale.games.squishy_eggs.content import Effects, Pack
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
    veterans = {seat: _returning(hero) for seat, hero in record.heroes.items()}
    heroes: dict[Seat, Hero] = {}
    wanted = dict(zip(setup.players, setup.settings.classes, strict=False))
    made_names = [one.name for one in setup.identities.values()]
    for seat in setup.players:
        names = [one.name for one in (veterans | heroes).values()] + made_names
        heroes[seat] = veterans.get(seat) or _ready_made(pack, seat, wanted.get(seat), names)
    # A chapter that is played again must not begin with its own story already over.
    own_flags = {flag for _, then in find_all(Effects, pack) for flag in then.flags} if record.flags else ()
    place = Place(setup.start or pack.chapter.start)
    state = State(
        heroes=heroes,
        gold=record.gold + len(heroes.keys() - veterans) * pack.chapter.kit.gold,
        flags=[flag for flag in record.flags if flag not in own_flags or flag in pack.chapter.remembers],
        place=place,
        arrival=Arrival(place, 0, {}, []),
        spotlight=setup.players[0],
        taught=[seat for seat in heroes if seat in veterans],
        human_dm=setup.human_gm,
        tally=Tally(),
        lines_told=list(record.lines_told),
        resting={seat: hero for seat, hero in veterans.items() if seat not in heroes},
    )
    scene = Scene(pack, state)
    restore_identities(scene, setup.identities)
    sections.enter(scene, place, ctx, furnish=True)
    return state


def join(scene: Scene, seat: Seat, ctx: Context) -> None:
    state = scene.state
    names = [one.name for one in (state.resting | state.heroes).values()]
    veteran = state.resting.pop(seat, None)
    hero = state.heroes[seat] = _returning(veteran) if veteran else _ready_made(scene.pack, seat, None, names)
    state.arrival.bags[seat] = list(hero.bag)
    sections.stand_at_start(scene, hero)
    ctx.tell(f"{hero.name} the {hero.class_name} comes running to join you!", art=hero.art, sound="cheer")


def can_leave(scene: Scene, seat: Seat) -> bool:
    return not scene.held_up and any(hero.id != seat for hero in scene.standing)


def leave(scene: Scene, seat: Seat, ctx: Context) -> None:
    """What a newcomer bought or was given stays with the party."""
    state = scene.state
    hero = state.heroes.pop(seat)
    heir = scene.standing[0]
    if hero.veteran:
        state.resting[seat] = hero
    else:
        heir.bag += _without(hero.bag, _of_class(scene.pack, seat, "", "", "", hero.hero_class).bag)
    state.requests = [request for request in state.requests if request.hero != seat]
    state.spotlight, state.next_to_choose = heir.id if state.spotlight == seat else state.spotlight, None
    if state.turn and state.turn.figure == seat:
        state.turn = None
    ctx.tell(f"{hero.name} waves goodbye, and goes home.", art=hero.art)


def identities(scene: Scene) -> dict[str, Identity]:
    """A save from before `made` was kept shows a child's hero only by how it differs from ours."""
    stock = {(ready.name, ready.art, ready.story) for ready in scene.pack.heroes.values()}
    return {
        seat: Identity(hero.name, hero.art, story=hero.story, choices={"class": hero.hero_class})
        for seat, hero in (scene.state.resting | scene.state.heroes).items()
        if hero.made or (hero.name, hero.art, hero.story) not in stock
    }


def restore_identities(scene: Scene, made: Mapping[str, Identity]) -> None:
    for seat, hero in (scene.state.resting | scene.state.heroes).items():
        if seat in made:
            _make_own(scene, hero, made[seat])


def _make_own(scene: Scene, hero: Hero, identity: Identity) -> None:
    state, seat, class_id = scene.state, hero.id, identity.choices.get("class", hero.hero_class)
    hero.name, hero.art, hero.story, hero.made = identity.name, identity.art, identity.story, True
    if class_id != hero.hero_class and class_id in scene.pack.classes and not hero.seasoned:
        old = _of_class(scene.pack, seat, "", "", "", hero.hero_class).bag
        new = _of_class(scene.pack, seat, hero.name, hero.art, hero.story, class_id)
        state.arrival.bags[seat] = [*new.bag, *_without(state.arrival.bags.get(seat, []), old)]
        bag = [*new.bag, *_without(hero.bag, old)]
        state.heroes[seat] = replace(new, at=hero.at, pose=hero.pose, bag=bag, made=True)


def _returning(hero: Hero) -> Hero:
    hero = replace(hero, lucky=False, sheltered=False, pose="")
    return replace(hero, at="", health=hero.max_health, bag=list(hero.bag), seasoned=True, veteran=True)


def _ready_made(pack: Pack, seat: Seat, class_id: str | None, names: list[str]) -> Hero:
    class_id = class_id or next(islice(cycle(pack.classes), player_number(seat) - 1, None))
    free = [ready for ready in pack.heroes.values() if ready.name.casefold() not in map(str.casefold, names)]
    ready = next((ready for ready in free if ready.hero_class == class_id), free[0] if free else None)
    if ready is None:
        return _of_class(
            pack, seat, f"Adventurer {player_number(seat)}", pack.classes[class_id].art, "", class_id
        )
    return _of_class(pack, seat, ready.name, ready.art, ready.story, class_id)


def _of_class(pack: Pack, seat: Seat, name: str, art: Art, story: str, class_id: str) -> Hero:
    """The class fills in the rest."""
    hero_class = pack.classes[class_id]
    items = (*hero_class.items, *pack.chapter.kit.items.get(class_id, ()))
    health = hero_class.health + pack.chapter.kit.grow_to
    return Hero(
        id=seat,
        name=name,
        art=art,
        story=story,
        hero_class=class_id,
        class_name=hero_class.name,
        good_at=hero_class.good_at,
        health=health,
        max_health=health,
        base_movement=hero_class.movement,
        bag=[Carried(item, pack.items[item]) for item in items],
    )


class MakeHero(MakeCharacter[Scene], frozen=True):
    story: Annotated[str, text("Story", LONGEST_STORY, lines=3)]
    hero_class: str

    def gallery(self, scene: Scene, seat: Seat) -> list[Art]:
        pack = scene.pack
        return [*(ready.art for ready in pack.heroes.values()), *pack.portraits, scene.state.heroes[seat].art]

    def other_names(self, scene: Scene, seat: Seat) -> list[str]:
        return [hero.name for hero in (scene.state.resting | scene.state.heroes).values() if hero.id != seat]

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        hero = scene.state.heroes[seat]
        if self.hero_class != hero.hero_class:
            if self.hero_class not in scene.pack.classes:
                return Refusal("Pick one of the classes.")
            if hero.seasoned:
                return Refusal(f"{hero.name} has been adventuring already, and stays a {hero.class_name}.")
        return super().check(scene, seat)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        identity = Identity(
            self.name.strip(), self.art, story=self.story.strip(), choices={"class": self.hero_class}
        )
        _make_own(scene, scene.state.heroes[seat], identity)
        hero = scene.state.heroes[seat]
        hello = f"Say hello to {hero.name} the {hero.class_name}! {hero.story}"
        ctx.tell(hello.strip(), art=hero.art, sound="cheer")

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> list[Offer]:
        hero = scene.state.heroes[seat]
        action = cls(hero.name, hero.art, hero.story, hero.hero_class)
        grown = scene.pack.chapter.kit.grow_to
        classes = [
            Option(
                key,
                one.name,
                art=one.art,
                note=f"{one.text} Health {one.health + grown}, moves {one.movement}.",
            )
            for key, one in scene.pack.classes.items()
        ]
        open_class = [] if hero.seasoned else [ChoiceField("hero_class", "Class", classes)]
        fields = form(cls, action.picture_field(scene, seat), "name", *open_class, "story")
        drawer = (
            "Party" if hero.seasoned or scene.fighting or scene.state.visited or scene.state.trial else ""
        )
        return [
            Offer(
                f"Make {hero.name} your own", action, art="🖍️", fields=fields, short="My hero", drawer=drawer
            )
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

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if self.health > self.max_health:
            return Refusal(
                f"A health of {self.health} is more than the most, which is {self.max_health}. "
                "Raise “Most health” too, or lower “Health”."
            )
        return super().check(scene, seat)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = self.target(scene)
        hero.health, hero.max_health, hero.base_movement = self.health, self.max_health, self.movement
        told = f"{hero.name} now has {hero.health} of {hero.max_health} health, and moves {hero.movement}."
        ctx.tell(told, art=hero.art)


def _without(bag: list[Carried], things: list[Carried]) -> list[Carried]:
    rest = list(bag)
    for thing in things:
        if thing in rest:
            rest.remove(thing)
    return rest
