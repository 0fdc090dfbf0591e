"""Entering a map section, and waking at its start when everyone has fallen (SE-23, SE-27)."""

from copy import copy
from typing import Any

from msgspec.structs import astuple

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Pop
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.squishy_eggs import pieces
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Arrival, Hero, Place

FALLS_BEFORE_TIPTOE = 2
ROUNDS_BEFORE_TIPTOE = 15


def go(scene: Scene, section: str, ctx: Context) -> None:
    """A section that the party has been in before is as they left it."""
    state = scene.state
    state.visited[state.place.section] = state.place
    known = state.visited.pop(section, None)
    enter(scene, known or Place(section), ctx, furnish=known is None)


def enter(scene: Scene, place: Place, ctx: Context, *, furnish: bool) -> None:
    state = scene.state
    _clear_the_table(scene, place)
    section = scene.section
    if furnish:
        for sprite in section.sprites:
            if scene.holds(sprite.when):
                pieces.add_sprite(scene, sprite.sprite, sprite.at)
        for monster in section.monsters:
            if scene.holds(monster.when):
                pieces.add_monster(scene, monster.monster, scene.pack.monsters[monster.monster], monster.at)
    hurt = [hero for hero in state.heroes.values() if hero.health < hero.max_health]
    _line_up(scene, healed=section.rest)
    bags = {seat: list(hero.bag) for seat, hero in state.heroes.items()}
    state.arrival = Arrival(_copy(place), state.gold, bags, list(state.flags))
    ctx.reveal()
    ctx.tell(section.name, style="heading", sound="page")
    if hurt and section.rest:
        pops = [Pop(hero.id, "Rested", tone="good", health=hero.health) for hero in hurt]
        ctx.tell(
            "You have a rest on the way, and everyone is back to full health.",
            art="💖",
            pops=pops,
            sound="heal",
        )


def wake(scene: Scene, ctx: Context) -> None:
    state = scene.state
    arrival = state.arrival
    arrival.falls += 1
    state.tally.falls += 1
    _clear_the_table(scene, _copy(arrival.place))
    state.gold, state.flags = arrival.gold, list(arrival.flags)
    for seat, hero in state.heroes.items():
        hero.bag = list(arrival.bags[seat])
    _line_up(scene, healed=True)
    text = "Everyone is flat on their back. You have a little nap, wake up good as new, and try again."
    ctx.tell(text, art="💤", style="story", sound="heal")


def stand_at_start(scene: Scene, hero: Hero) -> None:
    start = scene.section.start
    wanted = start[(hero.colour - 1) % len(start)]
    hero.at = pieces.room_near(scene, wanted) or wanted


class Tiptoe(SceneAction[Scene], frozen=True):
    """Leave a fight that has proved too much. No family should be stuck for good at one."""

    during = During(("turn",))
    label, icon = "Tiptoe past", "🤫"

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if scene.state.arrival.falls >= FALLS_BEFORE_TIPTOE or scene.state.round >= ROUNDS_BEFORE_TIPTOE:
            return None
        return Refusal("There is nobody sleepy enough to tiptoe past.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.place.monsters.clear()
        text = "The monsters are worn out. They yawn and shuffle off to bed, and you tiptoe past. Shhh!"
        ctx.tell(text, art=self.icon, style="story")

    def warning(self, scene: Scene) -> str:
        return "This ends the fight for everyone, and there is no reward."


def _clear_the_table(scene: Scene, place: Place) -> None:
    state = scene.state
    scene.turn_to(place)
    place.page_done = True
    state.round, state.turn, state.gone, state.trial, state.requests = 0, None, [], None, []
    state.proposal = None
    state.beat += 1
    for hero in state.heroes.values():
        hero.at, hero.pose = "", ""


def _line_up(scene: Scene, *, healed: bool) -> None:
    for hero in scene.state.heroes.values():
        stand_at_start(scene, hero)
        if healed:
            hero.health = hero.max_health


def _copy(place: Place) -> Place:
    """Its lists and its pieces are new. Their sheets never change, so they are shared."""
    parts: list[Any] = [[*map(copy, one)] if isinstance(one, list) else copy(one) for one in astuple(place)]
    return Place(*parts)
