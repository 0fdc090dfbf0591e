"""Making a hero (PO-8 to PO-13), and placing the points that come later (PO-40, PO-41)."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey.cards.decks import draw
from tabletale.games.pocket_odyssey.cards.vocabulary import GEAR, STATS, Stat
from tabletale.games.pocket_odyssey.content import NEWB
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import BASE_DP, Held, Hero, Keepsake, Request
from tabletale.kit.words import check_name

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
    _become(scene, hero, choices[0])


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


def _become(scene: Scene, hero: Hero, key: str) -> None:
    background = scene.pack.background(key)
    hero.background = key
    skills = [Held(f"skill:{key}:{n}", skill.uses or None) for n, skill in enumerate(background.skills)]
    hero.cards = [*(held for held in hero.cards if held.kind != "skill"), *skills]
    if not hero.named:
        hero.name, hero.art = background.hero, background.art
        hero.gear = dict(zip(GEAR, background.gear, strict=True))


def step(hero: Hero) -> str | None:
    """The choice that a hero has still to make."""
    if hero.choices:
        return "background"
    return "powers" if hero.spare_uses else "stats" if hero.points else None


def pending(scene: Scene, hero: Hero) -> str | None:
    """Nobody is asked to make or improve a hero who will never fight again."""
    return None if scene.settled else step(hero)


def check_keep(scene: Scene, seat: Seat, action: act.KeepBackground) -> Refusal | None:
    drawn = action.background in scene.state.heroes[seat].choices
    return None if drawn else Refusal("That is not a background that you have just drawn.")


def keep(scene: Scene, seat: Seat, action: act.KeepBackground, ctx: Context) -> None:
    hero = scene.state.heroes[seat]
    hero.choices = []
    _become(scene, hero, action.background)


def check_hone(scene: Scene, seat: Seat, action: act.Hone) -> Refusal | None:
    hero = scene.state.heroes[seat]
    if step(hero) != "powers":
        return Refusal("You have no power use to place just now.")
    held = any(held.card == action.card for held in hero.holding("power"))
    return None if held else Refusal("That is not one of your powers.")


def hone(scene: Scene, seat: Seat, action: act.Hone, ctx: Context) -> None:
    """Three uses, placed freely, are just the three ways to keep powers in PO-9."""
    hero = scene.state.heroes[seat]
    held = next(held for held in hero.cards if held.card == action.card)
    held.uses = (held.uses or 0) + 1
    hero.spare_uses -= 1
    if not hero.spare_uses:
        hero.cards = [held for held in hero.cards if held.uses != 0]
    if hero.made:
        card = scene.pack.cards[action.card]
        ctx.say(Event(f"{hero.name} can now use {card.name} {held.uses} times a fight.", card.art))


def check_raise(scene: Scene, seat: Seat, action: act.Raise) -> Refusal | None:
    has_point = step(scene.state.heroes[seat]) == "stats"
    return None if has_point else Refusal("You have no stat point to place just now.")


def raise_stat(scene: Scene, seat: Seat, action: act.Raise, ctx: Context) -> None:
    hero = scene.state.heroes[seat]
    _add_point(hero, action.stat)
    if hero.made:
        ctx.say(Event(f"{hero.name}’s {action.stat.capitalize()} rises to {hero.stats[action.stat]}.", "⭐"))
    elif not hero.points:
        _introduce(scene, hero, ctx)


def _add_point(hero: Hero, stat: Stat) -> None:
    hero.stats[stat] += 1
    hero.points -= 1
    hero.dp = hero.full_dp


def check_deal(scene: Scene, seat: Seat, action: act.Deal | act.TakeNewb) -> Refusal | None:
    return Refusal("Your hero is already made.") if scene.state.heroes[seat].made else None


def deal(scene: Scene, seat: Seat, action: act.Deal, ctx: Context) -> None:
    hero = scene.state.heroes[seat]
    hero.choices = []
    while hero.spare_uses:
        hone(scene, seat, act.Hone(min(hero.holding("power"), key=lambda held: held.uses or 0).card), ctx)
    while hero.points:
        _add_point(hero, wisest_stat(scene, hero))
    _introduce(scene, hero, ctx)


def wisest_stat(scene: Scene, hero: Hero) -> Stat:
    """Attack and Defense by turns, and Special as far as the hero's powers roll for it."""
    rolling = sum(
        held.uses or 0
        for held in hero.holding("power")
        if any(effect.do == "attack" for effect in scene.pack.cards[held.card].effects)
    )
    wish: dict[Stat, float] = {"attack": 3.0 - rolling * 0.6, "defense": 2.0, "special": rolling * 1.1}
    return max(STATS, key=lambda stat: wish[stat] / (hero.stats[stat] + 1))


def check_newb(scene: Scene, seat: Seat, action: act.TakeNewb) -> Refusal | None:
    if refusal := check_deal(scene, seat, action):
        return refusal
    holder = next((hero for hero in scene.party if hero.background == NEWB), None)
    return Refusal(f"There is one Newb card, and {holder.name} has it.") if holder else None


def take_newb(scene: Scene, seat: Seat, action: act.TakeNewb, ctx: Context) -> None:
    hero, newb = scene.state.heroes[seat], scene.pack.newb
    powers = [Held(f"power:{key}", uses) for key, uses in newb.powers.items()]
    hero.cards = [*powers, *(held for held in hero.cards if held.kind != "power")]
    hero.stats = {stat: newb.stats.get(stat, 0) for stat in STATS}
    hero.points, hero.spare_uses = scene.state.level, 0
    _become(scene, hero, NEWB)
    deal(scene, seat, act.Deal(), ctx)


def _introduce(scene: Scene, hero: Hero, ctx: Context) -> None:
    hero.made, hero.dp = True, hero.full_dp
    background = scene.pack.background(hero.background)
    flaw = scene.pack.cards[hero.holding("flaw")[0].card]
    when = " after this fight" if scene.state.fight else ""
    text = f"{hero.name} the {background.name} ({flaw.name.lower()}) joins the party{when}."
    ctx.say(Event(text, hero.art))


def check_describe(scene: Scene, seat: Seat, action: act.Describe) -> Refusal | None:
    names = (action.name, action.armor, action.melee, action.ranged)
    if not 0 < len(action.art) <= 100:
        return Refusal("Your hero needs a picture.")
    return next(filter(None, (check_name(name, act.LONGEST_NAME) for name in names)), None)


def describe(scene: Scene, seat: Seat, action: act.Describe, ctx: Context) -> None:
    hero = scene.state.heroes[seat]
    hero.name, hero.art, hero.named = action.name.strip(), action.art, True
    hero.gear = {
        "armor": action.armor.strip(),
        "melee": action.melee.strip(),
        "ranged": action.ranged.strip(),
    }


def check_propose_item(scene: Scene, seat: Seat, action: act.ProposeItem) -> Refusal | None:
    if not scene.state.human and scene.state.event.told and scene.state.heroes[seat].made:
        return Refusal("What an item does is settled before its hero sets out.")
    if any(request.hero == seat for request in scene.state.requests):
        return Refusal("The Storyteller is still thinking about your last idea.")
    return check_name(action.text, act.LONGEST_IDEA)


def propose_item(scene: Scene, seat: Seat, action: act.ProposeItem, ctx: Context) -> None:
    """The automatic Storyteller approves any use, since each helps with just one kind of challenge."""
    request = Request("item", seat, action.text.strip(), action.knack)
    if scene.state.human:
        scene.state.requests.append(request)
    else:
        approve_item(scene, request, ctx)


def approve_item(scene: Scene, request: Request, ctx: Context) -> None:
    hero = scene.state.heroes[request.hero]
    hero.item.text, hero.item.knack = request.text, request.knack
    item = scene.pack.items[hero.item.item]
    ctx.say(Event(f"It is agreed about {hero.name}’s {item.name}: {request.text}", item.art))
