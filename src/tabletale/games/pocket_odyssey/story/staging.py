"""The Storyteller's last word (PO-1) on a fight: laying it out, and changing anything in it."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from msgspec import Meta

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.forms import form, number
from tabletale.engine.offers import AnyField, ChoiceField, Offer, Option, PointField, Preview
from tabletale.engine.scenes import During, SceneAction, SceneTool
from tabletale.engine.seats import GM, Seat
from tabletale.engine.sharing import shared
from tabletale.engine.stubs import point_field
from tabletale.engine.widgets import Point
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.cards.vocabulary import GEAR, Status
from tabletale.games.pocket_odyssey.fight import lineup, movement, places, statuses, turns
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import MOST_MAPS, PIECE, Baddy, Figure, Hero, Turn
from tabletale.games.pocket_odyssey.story import quest
from tabletale.games.pocket_odyssey.story.storyteller import MOST, HeroTool, note
from tabletale.kit.game_master import PieceTool
from tabletale.kit.words import listed

_STAGING = During(("staging",), otherwise="That is for laying out a fight.")
_WINS_THE_FIGHT = "This ends the fight for everyone, and the heroes win it."


class Begin(SceneAction[Scene], frozen=True):
    taken_by, during = "gm", _STAGING
    label, icon, main = "Begin the fight", "🎲", True

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None if scene.baddies else Refusal("A fight needs a baddy.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        if scene.state.event.told and not scene.state.event.fought:
            villain = any(baddy.kind == scene.villain.baddy for baddy in scene.baddies)
            text = f"{scene.quest.trouble} {scene.villain.entrance if villain else ''}"
            art = scene.pack.baddies[scene.villain.baddy].art if villain else "⚔️"
            ctx.tell(quest.fill(scene, text), art=art, style="story")
        turns.begin(scene, ctx)


class LayMaps(SceneTool[Scene], frozen=True):
    """From the left."""

    taken_by, during = "gm", _STAGING

    maps: Annotated[tuple[str, ...], Meta(max_length=MOST_MAPS)]

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        known = self.maps and all(key in scene.pack.maps for key in self.maps)
        return None if known else Refusal("Pick at least one of the map cards.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.fight.maps = list(self.maps)
        lineup.place_everyone(scene)
        note(ctx, f"The Storyteller lays out {listed([scene.pack.maps[key].name for key in self.maps])}.")

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        """A card goes down on the right. If the table is full, the one on the left makes room."""
        laid = scene.fight.maps
        for key, card in scene.pack.maps.items():
            label = f"Take up {card.name}" if key in laid else f"Lay down {card.name}"
            maps = [one for one in laid if one != key] if key in laid else [*laid, key][-MOST_MAPS:]
            yield Offer(label, cls(tuple(maps)), art="🗺️", on=[f"map:{key}"], verb="maps")

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        return Preview(
            title="Lay out the map",
            text=listed([scene.pack.maps[key].name for key in self.maps]),
            confirm="Lay it out",
        )


class Suggest(SceneTool[Scene], frozen=True):
    taken_by, during = "gm", _STAGING
    label, icon, short = "Suggest other baddies", "🔄", "Suggest"

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        lineup.suggest(scene, ctx)
        note(ctx, "The Storyteller tries another line-up.")


class AddBaddy(SceneTool[Scene], frozen=True):
    taken_by, tray = "gm", "baddies"

    kind: str

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if scene.state.fight is None:
            return Refusal("Set up a fight first.")
        if len(scene.baddies) >= lineup.MOST_BADDIES:
            return Refusal("The map cannot hold more baddies.")
        return None if self.kind in scene.pack.baddies else Refusal("There is no such baddy in the box.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        baddy = lineup.add(scene, self.kind)
        if scene.fighting:
            scene.spring(baddy, "fight-starts")
        note(ctx, f"The Storyteller brings on {baddy.name}.")

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        for key, kind in scene.pack.baddies.items():
            yield Offer(
                f"Bring on {kind.name}", cls(key), art=kind.art, on=[f"add:baddy:{key}"], verb="baddies"
            )

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        return Preview(text=wording.baddy_text(scene.pack, self.kind), confirm="Bring it on")


class EndFight(SceneTool[Scene], frozen=True):
    taken_by, drawer = "gm", "Fight"

    won: bool

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None if scene.fighting else Refusal("There is no fight just now.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.fight.verdict, scene.state.challenge = self.won, None
        note(ctx, "The Storyteller ends the fight.")

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        yield Offer("End the fight: won", cls(won=True), art="🏆", drawer="Fight", warning=_WINS_THE_FIGHT)
        warning = "This ends the fight for everyone, and the heroes lose it."
        yield Offer("End the fight: lost", cls(won=False), art="🏳️", drawer="Fight", warning=warning)


@shared
def _anywhere(scene: Scene, field: PointField) -> PointField:
    return point_field("anywhere", field, lambda: places.whole_map(scene), _free_landmarks(scene))


def _free_landmarks(scene: Scene) -> Iterator[Option]:
    taken = scene.taken()
    return places.options(places.landmarks(scene), lambda at: scene.plane.vacant(at, taken))


class FigureTool(PieceTool[Scene, Figure], frozen=True):
    piece: str

    @classmethod
    def pieces(cls, scene: Scene) -> Sequence[Figure]:
        return scene.figures

    @classmethod
    def told_apart(cls, scene: Scene, piece: Figure) -> str:
        return lineup.known_as(piece)


class MovePiece(FigureTool, frozen=True):
    label, icon = "Move", "🫳"

    at: Point

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return super().check(scene, seat) or movement.check_room(scene, self.target(scene), self.at)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        figure = self.target(scene)
        movement.travel(
            scene, figure, (figure.at, self.at), f"{figure.name} is moved by the Storyteller.", ctx
        )

    @classmethod
    def starting_from(cls, scene: Scene, piece: Figure) -> Self:
        """An invisible baddy may be standing under another piece."""
        return cls(piece.id, scene.plane.nearest_vacancy(piece.at, scene.taken(piece)) or piece.at)

    @classmethod
    def blanks(cls, scene: Scene, piece: Figure) -> list[AnyField]:
        return [_anywhere(scene, places.where_to(piece))]


def _status(status: Status) -> Option:
    return Option(status, status.capitalize(), art=wording.STATUSES[status].art)


class SetStatus(FigureTool, frozen=True):
    label, icon = "Condition", "💫"

    status: Status
    turns: Annotated[int, number("Turns (0 for the whole fight)", 0, 9)] = 0

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        figure = self.target(scene)
        master = scene.state.spotlight if isinstance(figure, Baddy) else GM
        statuses.give(scene, [figure], self.status, self.turns, master, ctx)

    @classmethod
    def starting_from(cls, scene: Scene, piece: Figure) -> Self:
        return cls(piece.id, "stunned", turns=1)

    @classmethod
    def blanks(cls, scene: Scene, piece: Figure) -> list[AnyField]:
        options = [_status(status) for status in wording.STATUSES if status != "fortified"]
        return form(cls, ChoiceField("status", "It becomes", options), "turns")


class LiftStatus(FigureTool, frozen=True):
    label, icon = "End a condition", "✨"

    status: Status

    @classmethod
    def pieces(cls, scene: Scene) -> list[Figure]:
        return [figure for figure in scene.figures if figure.statuses]

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        figure = scene.figure(self.piece)
        return (
            None if figure and self.status in figure.statuses else Refusal("That condition is already over.")
        )

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        figure = self.target(scene)
        statuses.end(scene, figure, self.status, ctx)
        note(ctx, f"The Storyteller rules that {figure.name} is no longer {self.status}.")

    @classmethod
    def starting_from(cls, scene: Scene, piece: Figure) -> Self:
        return cls(piece.id, next(iter(piece.statuses)))

    @classmethod
    def blanks(cls, scene: Scene, piece: Figure) -> list[AnyField]:
        return [ChoiceField("status", "It is no longer", [*map(_status, piece.statuses)])]


class HandTurn(FigureTool, frozen=True):
    """An extra action. Whoever was interrupted goes on afterwards."""

    label, icon = "Extra action", "⚡"

    @classmethod
    def pieces(cls, scene: Scene) -> list[Figure]:
        return scene.figures if scene.fighting else []

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        if scene.turn.figure == self.piece:
            scene.turn.actions += 1
        else:
            scene.fight.queue.insert(0, scene.turn.figure)
            scene.fight.turn = Turn(self.piece)
        note(ctx, f"The Storyteller hands {self.target(scene).name} an action.")


class BaddyTool(FigureTool, frozen=True):
    @classmethod
    def pieces(cls, scene: Scene) -> list[Baddy]:
        return scene.baddies


class EditBaddy(BaddyTool, frozen=True):
    label, icon = "Change", "✏️"

    buffer: Annotated[int, number("Buffer", 0, MOST)]
    attack: Annotated[int, number("Attack", 0, MOST)]

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        baddy = self.target(scene)
        assert isinstance(baddy, Baddy)
        baddy.dp, baddy.boosts["attack"] = self.buffer, self.attack - scene.kind(baddy).attack
        note(
            ctx, f"The Storyteller gives {baddy.name} buffer {baddy.dp} and attack {scene.attack_of(baddy)}."
        )

    @classmethod
    def starting_from(cls, scene: Scene, piece: Figure) -> Self:
        assert isinstance(piece, Baddy)
        return cls(piece.id, min(MOST, piece.dp), min(MOST, scene.attack_of(piece)))


class RemovePiece(BaddyTool, frozen=True):
    label, icon = "Remove", "🧹"

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        note(ctx, f"The Storyteller takes {self.target(scene).name} off the map.")
        scene.fight.baddies = [baddy for baddy in scene.baddies if baddy.id != self.piece]

    def warning(self, scene: Scene) -> str:
        return _WINS_THE_FIGHT if scene.fighting and len(scene.baddies) == 1 else ""


class PartFromGear(HeroTool, frozen=True):
    label, icon = "Take gear", "🎒"

    at: Point

    @classmethod
    def pieces(cls, scene: Scene) -> list[Hero]:
        return scene.heroes

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return super().check(scene, seat) or movement.check_point(scene, self.at)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = self.target(scene)
        scene.fight.dropped = [pile for pile in scene.fight.dropped if pile.hero != hero.id]
        movement.drop(scene, hero, GEAR, self.at)
        note(ctx, f"The Storyteller leaves {hero.name}’s armor and weapons lying on the map.")

    @classmethod
    def starting_from(cls, scene: Scene, piece: Hero) -> Self:
        return cls(piece.id, (scene.plane.width / 2, 20.0))

    @classmethod
    def blanks(cls, scene: Scene, piece: Hero) -> list[AnyField]:
        return [_anywhere(scene, PointField("at", "Where does it lie?", [], "circle", radius=PIECE / 2))]
