"""A human dungeon master's say over the pieces: add, invent, move, hide, change and remove (SE-30)."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Self, TypeVar

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Slide
from tabletale.engine.forms import built, number, pick
from tabletale.engine.offers import CardField, Offer, PointField, Preview
from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs import movement, pieces
from tabletale.games.squishy_eggs.content import MonsterAt, MonsterAttack, MonsterKind
from tabletale.games.squishy_eggs.dm_tool import INVENTED, DmTool
from tabletale.games.squishy_eggs.personality import Personality
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Monster, Sprite, Thing
from tabletale.kit.game_master import PieceTool
from tabletale.kit.squares import Square
from tabletale.packs.invented import links_to

BESTIARY = "bestiary"

ThingT = TypeVar("ThingT", bound=Thing)

THINGY = MonsterKind(
    name="Thingy",
    art="👾",
    text="Nobody has ever seen one before.",
    defense=5,
    health=5,
    movement=3,
    attacks=(MonsterAttack("Bonk", text="{monster} bonks {target}!", damage=1),),
    gold=5,
)
_WRITTEN_AHEAD = [*Personality.__struct_fields__, "won_over"]
"""A piece leaves these in the pack, so one that is in no pack cannot have them."""


def _where(scene: Scene) -> PointField:
    grid, centre = scene.grid, scene.state.heroes[scene.state.spotlight].at
    return PointField("at", "Where?", grid.names(movement.nearby(grid, centre, scene.vacant(grid))), "square")


def _monster_card(scene: Scene) -> CardField:
    links = links_to(items=scene.pack.items, monsters=scene.pack.monsters, sprites=scene.pack.sprites)
    return CardField("card", "Monster", "monsters", links=links, without=_WRITTEN_AHEAD)


def _announce(scene: Scene, thing: Thing, text: str, ctx: Context, slide: Slide | None = None) -> None:
    """What happens to a hidden piece is told to the dungeon master alone."""
    ctx.tell(text, art=thing.art, audience=[GM] if thing in scene.place.hidden else None, slide=slide)


def _lift(scene: Scene, thing: Monster | Sprite) -> None:
    place = scene.place
    rows: list[list[Any]] = [place.monsters, place.friends, place.sprites, place.hidden]
    next(row for row in rows if thing in row).remove(thing)


def _bring_on(scene: Scene, kind: str, sheet: MonsterKind, at: str, ctx: Context) -> None:
    if monster := pieces.add_monster(scene, kind if kind in scene.pack.monsters else "", sheet, at):
        if scene.place.improvised:
            scene.place.laid.append(MonsterAt(kind, monster.at))
        _announce(scene, monster, f"{monster.name} appears at {monster.at}!", ctx)


class AddSprite(DmTool, frozen=True):
    label, icon, drawer = "Drop a sprite", "🔥", "Map"

    sprite: Annotated[str, pick("What?", lambda scene: scene.pack.sprites)] = ""
    at: Annotated[Square, built(_where)] = ""

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        pieces.add_sprite(scene, self.sprite, self.at)
        sheet = scene.pack.sprites[self.sprite]
        ctx.tell(f"{sheet.name} appears at {self.at}.", art=sheet.art)


class AddMonster(DmTool, frozen=True):
    tray = BESTIARY

    monster: str
    at: Square

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if self.monster not in scene.pack.monsters:
            return Refusal("The bestiary has no such monster.")
        return scene.check_room(self.at)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        _bring_on(scene, self.monster, scene.pack.monsters[self.monster], self.at, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        at = DmTool.first_answer(scene, where := _where(scene))
        for key, one in scene.pack.monsters.items():
            on = [f"{BESTIARY}:{key}"]
            yield Offer(
                f"Bring on {one.name}", cls(key, at), art=one.art, on=on, verb=BESTIARY, fields=[where]
            )


class InventMonster(DmTool, frozen=True):
    label, icon, drawer = "Invent a monster", "👾", "Map"

    card: Annotated[MonsterKind, built(_monster_card)] = THINGY
    at: Annotated[Square, built(_where)] = ""

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        made_up = scene.state.made_up.monsters
        key = next((key for key, one in made_up.items() if one == self.card), f"{INVENTED}{len(made_up)}")
        made_up[key] = self.card
        _bring_on(scene, key, self.card, self.at, ctx)


class OnPiece(PieceTool[Scene, ThingT], frozen=True):
    piece: str

    @classmethod
    def told_apart(cls, scene: Scene, piece: ThingT) -> str:
        if isinstance(piece, Hero):
            return piece.name
        return f"{'hidden ' * (piece in scene.place.hidden)}{piece.name} at {piece.at}"


class TakesOff(OnPiece[ThingT], frozen=True):
    """Takes a piece out of play, which ends the fight if it is the last monster."""

    def warning(self, scene: Scene) -> str:
        last = scene.place.monsters == [self.target(scene)]
        return "It is the last monster, so this ends the fight for everyone." if last else ""


class Befriend(TakesOff[Monster], frozen=True):
    label, icon = "Befriend", "💖"

    @classmethod
    def pieces(cls, scene: Scene) -> Iterable[Monster]:
        return scene.place.monsters

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        pieces.befriend(scene, self.target(scene), scene.state.heroes[scene.state.spotlight], ctx)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        sheet = self.target(scene).sheet
        text = f"It stops fighting, stays on the map, and gives its {sheet.gold} gold."
        return Preview(
            title=f"Befriend {sheet.name}?",
            text=text,
            confirm="Friends!",
            pictures=[sheet.art, self.icon],
            hits=[self.piece],
        )


class EditMonster(OnPiece[Monster], frozen=True):
    label, icon = "Change", "✏️"

    health: Annotated[int, number("Health", 1, 999)]
    defense: Annotated[int, number("Defense", 0, 19)]
    movement: Annotated[int, number("Movement", 0, 30)]
    damage: Annotated[int, number("Damage", 0, 999)]
    """Of its last attack, the one that it falls back on."""
    gold: Annotated[int, number("Gold", 0, 99_999)]

    @classmethod
    def pieces(cls, scene: Scene) -> Iterable[Monster]:
        return (thing for thing in (*scene.figures, *scene.place.hidden) if isinstance(thing, Monster))

    @classmethod
    def starting_from(cls, scene: Scene, piece: Monster) -> Self:
        sheet = piece.sheet
        return cls(
            piece.id, piece.health, sheet.defense, sheet.movement, sheet.attacks[-1].damage, sheet.gold
        )

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        monster = self.target(scene)
        *special, usual = monster.sheet.attacks
        sheet = replace(monster.sheet, attacks=(*special, replace(usual, damage=self.damage)))
        monster.sheet = replace(sheet, defense=self.defense, movement=self.movement, gold=self.gold)
        monster.health, monster.max_health = self.health, max(monster.max_health, self.health)
        _announce(scene, monster, f"{monster.name} has {self.health} health, defense {self.defense}.", ctx)


class MovePiece(OnPiece[Thing], frozen=True):
    at: Square

    @classmethod
    def pieces(cls, scene: Scene) -> Iterable[Thing]:
        return *scene.things, *scene.place.hidden

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return super().check(scene, seat) or scene.check_room(self.at)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        thing = self.target(scene)
        slide, thing.at = Slide(thing.id, [thing.at, self.at]), self.at
        _announce(scene, thing, f"{thing.name} is now at {thing.at}.", ctx, slide)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        at = DmTool.first_answer(scene, where := _where(scene))
        for one in cls.pieces(scene):
            label = f"Move: {cls.told_apart(scene, one)}"
            yield Offer(label, cls(one.id, at), art="🫳", on=[one.id], fields=[where], short="Move")


class HidePiece(TakesOff[Monster | Sprite], frozen=True):
    hidden: bool

    @classmethod
    def pieces(cls, scene: Scene) -> Iterable[Monster | Sprite]:
        return *scene.place.monsters, *scene.place.sprites, *scene.place.hidden

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if (thing := self.find(scene)) and (thing in scene.place.hidden) == self.hidden:
            return Refusal(f"{thing.name} is {'hidden' if self.hidden else 'in plain sight'} already.")
        return super().check(scene, seat)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        thing, place = self.target(scene), scene.place
        _lift(scene, thing)
        if self.hidden:
            place.hidden.append(thing)
            _announce(scene, thing, f"{thing.name} is hidden at {thing.at}.", ctx)
            return
        thing.at = pieces.room_near(scene, thing.at) or thing.at
        if isinstance(thing, Monster):
            place.monsters.append(thing)
        else:
            place.sprites.append(thing)
        _announce(scene, thing, f"{thing.name} appears at {thing.at}!", ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        for one in cls.pieces(scene):
            hide = one not in scene.place.hidden
            short, art = ("Hide", "🙈") if hide else ("Reveal", "👀")
            label = f"{short}: {cls.told_apart(scene, one)}"
            action = cls(one.id, hide)
            warning = action.warning(scene) if hide else f"Every player will see {one.name}."
            yield Offer(label, action, art=art, on=[one.id], short=short, warning=warning)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        thing = self.target(scene)
        title = f"Hide {thing.name} from the players?" if self.hidden else f"Reveal {thing.name}?"
        return Preview(title=title, pictures=[thing.art, "🙈" if self.hidden else "👀"], hits=[thing.id])


class RemovePiece(TakesOff[Monster | Sprite], frozen=True):
    label, icon = "Remove", "🧹"

    @classmethod
    def pieces(cls, scene: Scene) -> Iterable[Monster | Sprite]:
        return *scene.place.friends, *HidePiece.pieces(scene)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        thing = self.target(scene)
        _announce(scene, thing, f"{thing.name} is gone.", ctx)
        _lift(scene, thing)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        return Preview(
            title=f"Take {self.target(scene).name} off the map?",
            text="It leaves no reward.",
            hits=[self.piece],
        )
