"""Dealing a hero, and the cards that come and go (PO-8 to PO-11, PO-33)."""

from typing import Literal, TypeAlias

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey.cards.decks import draw
from tabletale.games.pocket_odyssey.cards.vocabulary import GEAR, STATS, Deck
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import BASE_DP, Held, Hero, Keepsake, State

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
    taken = [one.colour for one in state.heroes.values() if one.id != seat]
    state.heroes[seat] = hero = Hero(
        id=seat,
        name="",
        art="",
        colour=state.heroes[seat].colour
        if seat in state.heroes
        else min({*range(1, len(taken) + 2)} - {*taken}),
        background=choices[0],
        choices=choices,
        stats=dict.fromkeys(STATS, 0),
        gear={},
        item=Keepsake(item, pack.items[item].text, pack.items[item].knack),
        goal=draw(state, "goals", pack.goals, ctx),
        dp=BASE_DP,
        points=POINTS + state.level,
        spare_uses=POWERS,
        generation=state.generations.get(seat, 0),
        benched=bool(state.fight or state.event.fought),
        cards=[
            *(Held(power, uses=0) for power in powers),
            Held(flaw, uses=pack.cards[flaw].uses or None),
            Held(_draw_card(scene, "hidden", ctx), uses=1),
        ],
    )
    become(scene, hero, choices[0])


def _draw_card(scene: Scene, deck: Deck, ctx: Context) -> str:
    in_play = [held.card for hero in scene.state.heroes.values() for held in hero.cards]
    return draw(scene.state, deck, scene.pack.decks[deck], ctx, in_play)


def draw_loot(scene: Scene, hero: Hero, ctx: Context) -> None:
    take(scene, hero, _draw_card(scene, "loot", ctx), ctx)


def take(scene: Scene, hero: Hero, key: str, ctx: Context) -> None:
    card = scene.pack.cards[key]
    if all(held.card != key for held in hero.cards):
        hero.cards.append(Held(key, uses=1 if scene.deck(key) == "power" else card.uses or None))
    ctx.tell(f"{hero.name} gets {card.name}. {card.text}", art=card.art, sound="coin")


def replace(scene: Scene, dead: Hero, ctx: Context) -> None:
    """All of a dead hero's cards go, and with them whatever the fight still held for that hero (PO-33)."""
    state, fight = scene.state, scene.fight
    dead.on_map, dead.dead, state.generations[dead.id] = False, True, dead.generation + 1
    state.fallen.append(dead)
    fight.dropped = [pile for pile in fight.dropped if pile.hero != dead.id]
    _drop_business(state, dead.id)
    seat_player(scene, dead.id, ctx)


def _drop_business(state: State, seat: Seat) -> None:
    state.requests = [request for request in state.requests if request.hero != seat]
    if state.challenge and state.challenge.hero == seat:
        state.challenge = None


def recall_the_fallen(state: State) -> None:
    """Once nothing is left to play, a seat shows the hero who died and not one who never set out."""
    for dead in reversed(state.fallen[:]):
        if state.heroes[dead.id].benched:
            state.heroes[dead.id] = dead
            state.fallen.remove(dead)


def can_leave(scene: Scene, seat: Seat) -> bool:
    """Not from a fight that was laid out for them, nor from its vote."""
    state = scene.state
    return not (state.spoils or state.heroes[seat].on_map or (state.fight and seat in state.fight.order))


def leave(scene: Scene, seat: Seat, ctx: Context) -> None:
    state = scene.state
    del state.heroes[seat]
    state.event.goes.pop(seat, None)
    state.fallen = [hero for hero in state.fallen if hero.id != seat]
    state.consequences = [one for one in state.consequences if one.hero != seat]
    state.spotlight = next(iter(state.heroes)) if state.spotlight == seat else state.spotlight
    _drop_business(state, seat)


def become(scene: Scene, hero: Hero, key: str) -> None:
    background = scene.pack.background(key)
    hero.background = key
    skills = [Held(f"skill:{key}:{n}", uses=skill.uses or None) for n, skill in enumerate(background.skills)]
    hero.cards = [*(held for held in hero.cards if scene.deck(held.card) != "skill"), *skills]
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
