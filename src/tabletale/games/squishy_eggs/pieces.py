"""What can befall a piece, whoever causes it: arriving, being hurt, healed, pushed, beaten or befriended."""

from typing import TypeVar

from msgspec.structs import replace

from tabletale.engine.chance import Context
from tabletale.engine.events import Pop, Slide
from tabletale.games.squishy_eggs.content import MonsterKind
from tabletale.games.squishy_eggs.personality import Personality
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Carried, Figure, Hero, Monster, Sprite
from tabletale.kit.squares import Square

COIN = "🪙"

SheetT = TypeVar("SheetT", bound=Personality)


def _for_play(sheet: SheetT) -> SheetT:
    """A piece's sheet is saved at every tap, so its many lines, and its secrets, are left in the pack."""
    return replace(sheet, called="", words=(), likes=None, fears=None, falls_for=None, outcomes=())


def new_id(scene: Scene) -> str:
    scene.state.made += 1
    return f"piece{scene.state.made}"


def room_near(scene: Scene, square: Square) -> Square | None:
    """That square if a figure can stand there, else the nearest where one can."""
    grid = scene.grid
    vacant = scene.vacant(grid)
    return square if vacant & grid.bit[square] else grid.nearest(square, vacant)


def add_monster(scene: Scene, kind: str, sheet: MonsterKind, near: Square) -> Monster | None:
    at = room_near(scene, near)
    if at is None:
        return None
    health = sheet.health_against(len(scene.state.heroes))
    sheet = replace(_for_play(sheet), won_over=None)
    monster = Monster(id=new_id(scene), kind=kind, sheet=sheet, health=health, max_health=health, at=at)
    scene.place.monsters.append(monster)
    return monster


def summon(scene: Scene, kind: str, near: Square) -> Monster | None:
    """A summoned monster drops nothing, and waits for the next round."""
    monster = add_monster(scene, kind, replace(scene.pack.monsters[kind], gold=0, items=()), near)
    if monster:
        scene.state.gone.append(monster.id)
    return monster


def add_sprite(scene: Scene, kind: str, at: Square) -> None:
    sheet, sprites = scene.pack.sprites[kind], scene.place.sprites
    if any(sprite.kind == kind and sprite.at == at for sprite in sprites):
        return
    if sheet.blocks and scene.figure_at(at):
        at = room_near(scene, at) or ""
    if at:
        sprites.append(Sprite(new_id(scene), kind, _for_play(sheet), at))


def change_gold(scene: Scene, change: int, ctx: Context) -> None:
    """The purse never goes below nothing."""
    before = scene.state.gold
    scene.state.gold = after = max(0, before + change)
    if after != before:
        sum_ = f"{before} {'+' if after > before else '−'} {abs(after - before)} = {after}"
        ctx.tell(f"Purse: {sum_} gold.", art=COIN, sound="coin")


def receive(hero: Hero, carried: Carried, ctx: Context) -> None:
    hero.bag.append(carried)
    ctx.tell(f"{hero.name} gets {carried.item.name}.", art=carried.item.art, sound="coin")


def hurt(hero: Hero, damage: int, ctx: Context) -> None:
    before = hero.health
    hero.health = max(0, before - damage)
    hero.seasoned = True
    rest = f"{hero.health} left" if hero.health else "fallen!"
    pop = Pop(hero.id, f"−{damage}", health=hero.health)
    ctx.tell(f"{hero.name}: {before} health − {damage}, {rest}", art=hero.art, pops=[pop], sound="hurt")


def take_blow(hero: Hero, damage: int, ctx: Context) -> None:
    """A monster's damage always lands, however good the armor."""
    if damage and hero.sheltered:
        hero.sheltered = False
        ctx.tell(
            f"The blow bounces off {hero.name}’s shelter.",
            art="🛡️",
            pops=[Pop(hero.id, "Boing!", tone="good")],
        )
    elif damage:
        hurt(hero, max(1, damage - hero.armor), ctx)


def heal(figure: Figure, amount: int, ctx: Context) -> None:
    before = figure.health
    figure.health = min(figure.max_health, before + amount)
    if gained := figure.health - before:
        pop = Pop(figure.id, f"+{gained}", tone="good", health=figure.health)
        text = f"{figure.name}: {before} health + {gained} = {figure.health}"
        if gained < amount:
            text = f"{figure.name}: {before} health + {gained} = {figure.health}, which is full health."
        ctx.tell(text, art=figure.art, pops=[pop], sound="heal")


def grow(hero: Hero, max_health: int, ctx: Context) -> None:
    if max_health > hero.max_health:
        text = f"{hero.name} grows! Full health was {hero.max_health}, and now it is {max_health}."
        hero.health, hero.max_health, hero.seasoned = max_health, max_health, True
        ctx.tell(
            text, art=hero.art, pops=[Pop(hero.id, "Bigger!", tone="good", health=hero.health)], sound="cheer"
        )


def push(scene: Scene, figure: Figure, away_from: Square, squares: int, ctx: Context) -> None:
    """Straight back, until something is in the way."""
    grid = scene.grid
    vacant, path = scene.vacant(grid), [figure.at]
    for square in grid.ray(figure.at, away_from, squares, backwards=True):
        if not grid.bit[square] & vacant & grid.beside(path[-1]):
            break
        path.append(square)
    if len(path) > 1:
        figure.at = path[-1]
        text = f"{figure.name} tumbles back to {figure.at}."
        ctx.tell(text, art=figure.art, style="minor", slide=Slide(figure.id, path))


def wound(scene: Scene, monster: Monster, damage: int, by: Hero, ctx: Context) -> None:
    before = monster.health
    monster.health = max(0, before - damage)
    rest = f"{monster.health} left" if monster.health else "defeated!"
    pop = Pop(monster.id, f"−{damage}", health=monster.health)
    ctx.tell(f"{monster.name}: {before} health − {damage}, {rest}", art=monster.art, pops=[pop])
    if not monster.health:
        _defeat(scene, monster, by, ctx)


def _defeat(scene: Scene, monster: Monster, by: Hero, ctx: Context) -> None:
    scene.place.monsters.remove(monster)
    scene.state.tally.defeated += 1
    if monster.sheet.defeat:
        ctx.tell(monster.sheet.defeat.replace("{monster}", monster.name), art=monster.art)
    _reward(scene, monster, by, ctx)
    if monster.sheet.burst:
        ctx.tell(f"{monster.name} goes pop!", art="💥", sound="hit")
        grid = scene.grid
        for hero in scene.standing:
            if grid.distance(hero.at, monster.at) <= 1:
                take_blow(hero, monster.sheet.burst, ctx)


def run_away(scene: Scene, monster: Monster, text: str, ctx: Context) -> None:
    """It leaves no reward, but drops what it stole."""
    scene.place.monsters.remove(monster)
    ctx.tell(text, art=monster.art)
    change_gold(scene, monster.stolen, ctx)


def befriend(scene: Scene, monster: Monster, by: Hero, ctx: Context) -> None:
    scene.place.monsters.remove(monster)
    scene.place.friends.append(monster)
    monster.mood = ""
    scene.state.tally.befriended += 1
    pop = Pop(monster.id, "Friends!", tone="good")
    ctx.tell(f"{monster.name} is a friend now.", art=monster.art, pops=[pop], sound="cheer")
    _reward(scene, monster, by, ctx)


def _reward(scene: Scene, monster: Monster, hero: Hero, ctx: Context) -> None:
    change_gold(scene, monster.sheet.gold + monster.stolen, ctx)
    for item in monster.sheet.items:
        receive(hero, Carried(item, scene.pack.items[item]), ctx)
