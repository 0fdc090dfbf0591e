"""Dealing a hero, and the cards that come and go (PO-8 to PO-11, PO-33)."""

from typing import Literal, TypeAlias

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey.cards.decks import draw
from tabletale.games.pocket_odyssey.cards.vocabulary import GEAR, STATS
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import BASE_DP, Held, Hero, Keepsake

Step: TypeAlias = Literal["background", "powers", "stats"]
POINTS = 3
POWERS = 3


def seat_player(scene: Scene, seat: Seat, ctx: Context) -> None:
    """Deal everything that a hero is made from."""
    pack, state = scene.pack, scene.state
    choices = list(dict.fromkeys(draw(state, "backgrounds", pack.backgrounds, ctx) for _ in range(2)))
    powers = dict.fromkeys(_draw_card(scene, "power", ctx) for _ in range(POWERS))
    flaw = _draw_card(scene, "flaw", ctx)
    item = draw(state, "items", pack.items, ctx)
    state.heroes[seat] = hero = Hero(
        id=seat,
        name="",
        art="",
        colour=state.heroes[seat].colour if seat in state.heroes else len(state.heroes) + 1,
        background=choices[0],
        choices=choices,
        stats=dict.fromkeys(STATS, 0),
        gear={},
        item=Keepsake(item, pack.items[item].text, pack.items[item].knack),
        goal=draw(state, "goals", pack.goals, ctx),
        dp=BASE_DP,
        points=POINTS + state.level,
        spare_uses=POWERS,
        cards=[
            *(Held(power, 0) for power in powers),
            Held(flaw, pack.cards[flaw].uses or None),
            Held(_draw_card(scene, "hidden", ctx), 1),
        ],
    )
    become(scene, hero, choices[0])


def _draw_card(scene: Scene, kind: str, ctx: Context) -> str:
    in_play = [held.card for hero in scene.state.heroes.values() for held in hero.cards]
    return draw(scene.state, kind, scene.pack.decks[kind], ctx, in_play)


def draw_loot(scene: Scene, hero: Hero, ctx: Context) -> None:
    take(scene, hero, _draw_card(scene, "loot", ctx), ctx)


def take(scene: Scene, hero: Hero, key: str, ctx: Context) -> None:
    card = scene.pack.cards[key]
    if all(held.card != key for held in hero.cards):
        hero.cards.append(Held(key, 1 if key.startswith("power") else card.uses or None))
    ctx.say(Event(f"{hero.name} gets {card.name}. {card.text}", card.art, sound="coin"))


def replace(scene: Scene, dead: Hero, ctx: Context) -> None:
    """All of a dead hero's cards go, and with them whatever the fight still held for that hero (PO-33)."""
    state, fight = scene.state, scene.fight
    dead.on_map = False
    fight.dropped = [pile for pile in fight.dropped if pile.hero != dead.id]
    state.requests = [request for request in state.requests if request.hero != dead.id]
    if state.challenge and state.challenge.hero == dead.id:
        state.challenge = None
    seat_player(scene, dead.id, ctx)


def become(scene: Scene, hero: Hero, key: str) -> None:
    background = scene.pack.background(key)
    hero.background = key
    skills = [Held(f"skill:{key}:{n}", skill.uses or None) for n, skill in enumerate(background.skills)]
    hero.cards = [*(held for held in hero.cards if held.kind != "skill"), *skills]
    if not hero.named:
        taken = any(one.name == background.hero for one in scene.state.heroes.values() if one is not hero)
        hero.name, hero.art = f"Other {background.hero}" if taken else background.hero, background.art
        hero.gear = dict(zip(GEAR, background.gear, strict=True))


def pending(scene: Scene, hero: Hero) -> Step | None:
    """The choice that a hero has still to make. None is asked of one who will never fight again."""
    if not (hero.choices or hero.spare_uses or hero.points) or scene.settled:
        return None
    return "background" if hero.choices else "powers" if hero.spare_uses else "stats"


def check_not_waiting(scene: Scene, seat: Seat) -> Refusal | None:
    waiting = any(request.hero == seat for request in scene.state.requests)
    return Refusal("The Storyteller is still thinking about your last idea.") if waiting else None
