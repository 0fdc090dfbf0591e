"""A human dungeon master's say over the pieces: add, invent, move, hide, change and remove (SE-30)."""

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event, Slide
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Art
from tabletale.games.squishy_eggs import actions as act
from tabletale.games.squishy_eggs import movement, pieces
from tabletale.games.squishy_eggs.content import MonsterAttack, MonsterKind, Pack
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Monster, Sprite, Thing
from tabletale.kit.pictures import check_picture
from tabletale.kit.words import check_name

NO_SUCH_PIECE = Refusal("That piece is not on the map.")


def _announce(scene: Scene, thing: Thing, text: str, ctx: Context, slide: Slide | None = None) -> None:
    """What happens to a hidden piece is told to the dungeon master alone."""
    ctx.say(Event(text, thing.art, audience=[GM] if thing in scene.place.hidden else None, slide=slide))


def _lift(scene: Scene, piece: str) -> Monster | Sprite:
    place, thing = scene.place, scene.piece(piece)
    assert isinstance(thing, Monster | Sprite)
    place.monsters = [other for other in place.monsters if other is not thing]
    place.friends = [other for other in place.friends if other is not thing]
    place.sprites = [other for other in place.sprites if other is not thing]
    place.hidden = [other for other in place.hidden if other is not thing]
    return thing


def _bring_on(scene: Scene, kind: str, sheet: MonsterKind, at: str, ctx: Context) -> None:
    if monster := pieces.add_monster(scene, kind, sheet, at):
        _announce(scene, monster, f"{monster.name} appears at {monster.at}!", ctx)


def check_add_monster(scene: Scene, seat: Seat, action: act.AddMonster) -> Refusal | None:
    if action.monster not in scene.pack.monsters:
        return Refusal("The bestiary has no such monster.")
    return movement.check_room(scene, action.at)


def add_monster(scene: Scene, seat: Seat, action: act.AddMonster, ctx: Context) -> None:
    _bring_on(scene, action.monster, scene.pack.monsters[action.monster], action.at, ctx)


def monster_gallery(pack: Pack) -> list[Art]:
    ours = (sheet.art for sheet in pack.monsters.values())
    return list(dict.fromkeys(["👾", "🐉", "👻", "🦖", "🤖", "🧌", "🐙", *ours, *pack.portraits]))


def check_invent_monster(scene: Scene, seat: Seat, action: act.InventMonster) -> Refusal | None:
    return (
        check_name(action.name, act.LONGEST_NAME)
        or check_picture(action.art, monster_gallery(scene.pack))
        or movement.check_room(scene, action.at)
    )


def invent_monster(scene: Scene, seat: Seat, action: act.InventMonster, ctx: Context) -> None:
    sheet = MonsterKind(
        name=action.name.strip(),
        art=action.art,
        text="Nobody has ever seen one before.",
        defense=action.defense,
        health=action.health,
        movement=action.movement,
        attacks=(MonsterAttack("Bonk", "{monster} bonks {target}!", action.damage),),
        gold=action.gold,
    )
    _bring_on(scene, "", sheet, action.at, ctx)


def check_add_sprite(scene: Scene, seat: Seat, action: act.AddSprite) -> Refusal | None:
    if action.sprite not in scene.pack.sprites:
        return Refusal("This chapter has no such sprite.")
    return movement.check_room(scene, action.at)


def add_sprite(scene: Scene, seat: Seat, action: act.AddSprite, ctx: Context) -> None:
    pieces.add_sprite(scene, action.sprite, action.at)
    sheet = scene.pack.sprites[action.sprite]
    ctx.say(Event(f"{sheet.name} appears at {action.at}.", sheet.art))


def check_move_piece(scene: Scene, seat: Seat, action: act.MovePiece) -> Refusal | None:
    return movement.check_room(scene, action.at) if scene.piece(action.piece) else NO_SUCH_PIECE


def move_piece(scene: Scene, seat: Seat, action: act.MovePiece, ctx: Context) -> None:
    thing = scene.piece(action.piece)
    assert thing is not None
    slide, thing.at = Slide(thing.id, [thing.at, action.at]), action.at
    _announce(scene, thing, f"{thing.name} is now at {thing.at}.", ctx, slide)


def check_remove_piece(scene: Scene, seat: Seat, action: act.RemovePiece | act.HidePiece) -> Refusal | None:
    thing = scene.piece(action.piece)
    if isinstance(thing, Hero):
        return Refusal("An adventurer stays on the map.")
    return None if thing else NO_SUCH_PIECE


def remove_piece(scene: Scene, seat: Seat, action: act.RemovePiece, ctx: Context) -> None:
    thing = scene.piece(action.piece)
    assert thing is not None
    _announce(scene, thing, f"{thing.name} is gone.", ctx)
    _lift(scene, action.piece)


def check_hide_piece(scene: Scene, seat: Seat, action: act.HidePiece) -> Refusal | None:
    thing = scene.piece(action.piece)
    if thing in scene.place.friends:
        return Refusal("A friend does not hide from the party.")
    if thing and (thing in scene.place.hidden) == action.hidden:
        return Refusal(f"{thing.name} is {'hidden' if action.hidden else 'in plain sight'} already.")
    return check_remove_piece(scene, seat, action)


def hide_piece(scene: Scene, seat: Seat, action: act.HidePiece, ctx: Context) -> None:
    thing, place = _lift(scene, action.piece), scene.place
    if action.hidden:
        place.hidden.append(thing)
        _announce(scene, thing, f"{thing.name} is hidden at {thing.at}.", ctx)
        return
    thing.at = pieces.room_near(scene, thing.at) or thing.at
    if isinstance(thing, Monster):
        place.monsters.append(thing)
    else:
        place.sprites.append(thing)
    _announce(scene, thing, f"{thing.name} appears at {thing.at}!", ctx)


def check_befriend(scene: Scene, seat: Seat, action: act.Befriend) -> Refusal | None:
    return None if scene.monster(action.piece) else Refusal("Pick a monster that is in the fight.")


def befriend(scene: Scene, seat: Seat, action: act.Befriend, ctx: Context) -> None:
    monster = scene.monster(action.piece)
    assert monster is not None
    pieces.befriend(scene, monster, scene.state.heroes[scene.state.spotlight], ctx)


def check_edit_monster(scene: Scene, seat: Seat, action: act.EditMonster) -> Refusal | None:
    return None if isinstance(scene.piece(action.piece), Monster) else Refusal("Pick a monster.")


def edit_monster(scene: Scene, seat: Seat, action: act.EditMonster, ctx: Context) -> None:
    monster = scene.piece(action.piece)
    assert isinstance(monster, Monster)
    *special, usual = monster.sheet.attacks
    attacks = (*special, replace(usual, damage=action.damage))
    monster.sheet = replace(
        monster.sheet, defense=action.defense, movement=action.movement, gold=action.gold, attacks=attacks
    )
    monster.health, monster.max_health = action.health, max(monster.max_health, action.health)
    _announce(scene, monster, f"{monster.name} has {action.health} health, defense {action.defense}.", ctx)
