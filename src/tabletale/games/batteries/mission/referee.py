"""A human referee's tools for building scenes, and making foes and modules."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.forms import choice, form, number, text
from tabletale.engine.offers import AnyField, ChoiceField, Offer, Option, PictureField, TextField
from tabletale.engine.scenes import SceneTool
from tabletale.engine.seats import Seat
from tabletale.games.batteries import describe, modules, plans
from tabletale.games.batteries.content import (
    LONGEST_FIGHT,
    Area,
    Design,
    Floor,
    Foe,
    Motive,
    Scene,
    Task,
    Type,
)
from tabletale.games.batteries.mission import areas, foes, scenes
from tabletale.games.batteries.modules import Kinds
from tabletale.games.batteries.notation import LARGEST, rows
from tabletale.games.batteries.state import Job, Result
from tabletale.games.batteries.world import World
from tabletale.kit.pictures import check_picture
from tabletale.kit.words import LONGEST_NAME, Name, capital, check_name

MOST_FOES = 10
MOST_TASKS = 6
_LEAVING = "The whole crew leaves this scene now, and any fight in it ends."
_NOT_REAL = Refusal("End the simulation first.")
NOT_OUT = Refusal("The mission has not set out yet.")
_FLOORS: dict[Floor, str] = {
    "plate": "🔩", "mesh": "🕸️", "rust": "🛢️", "boards": "🪵",
    "tiles": "🛁", "grass": "🌱", "snow": "❄️", "water": "🌊",
}  # fmt: skip
_NOTATION = text("What it does, as cost: effect (P is Power, T tap, D damage)", plans.LONGEST_TEXT, lines=2)
_SIGHT = text("What do the bots see?", plans.LONGEST_TEXT, lines=2)
_YES_OR_NO = {True: ["Yes"], False: ["No"]}


def say(ctx: Context, ruling: str) -> None:
    ctx.say(Event(ruling, "⚖️"))


def _words(typed: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"[\w-]+", typed.lower())))


def where(world: World) -> ChoiceField:
    return ChoiceField(
        "area", "Where?", [Option(key, area.name) for key, area in world.state.stage.areas.items()]
    )


def _catalogue(world: World, key: str = "kind", label: str = "Which?", most: int = 1) -> ChoiceField:
    designs = world.pack.modules | world.state.designs
    return ChoiceField(
        key, label, [modules.option(kind, design) for kind, design in designs.items()], most=most
    )


def _receiver(world: World) -> ChoiceField:
    bots = [Option(bot.id, bot.name, bot.art) for bot in world.present or world.crew]
    return ChoiceField("to", "For", [*bots, *where(world).options])


class RefereeTool(SceneTool[World], frozen=True):
    """It waits in the drawer that it is `behind`, and its form says what its fields may hold."""

    taken_by = "gm"
    leaves_scene: ClassVar[bool] = False

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        return ()

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        """A choice with no default starts at its first option, and an area at the far end."""
        fields, tool = form(cls, *cls.blanks(world)), cls()
        for blank in fields:
            if isinstance(blank, ChoiceField) and blank.options and getattr(tool, blank.key) in ("", ()):
                first = blank.options[-1 if blank.key == "area" else 0].value
                tool = replace(tool, **{blank.key: (first,) if blank.most > 1 else first})
        warning = _LEAVING if cls.leaves_scene and not world.state.preparing else ""
        yield Offer(cls.label, tool, cls.icon, fields=fields, drawer=cls.behind[0], warning=warning)

    def check(self, world: World, seat: Seat) -> Refusal | None:
        for blank in form(type(self), *self.blanks(world)):
            answer = getattr(self, blank.key, "")
            if isinstance(blank, ChoiceField):
                picked = set(answer) if blank.most > 1 else {answer}
                if not picked or not picked <= {option.value for option in blank.options}:
                    return Refusal(f"Pick one of the choices under “{blank.label}”.")
            elif isinstance(blank, PictureField) and (refusal := check_picture(answer, blank.gallery)):
                return refusal
        return check_name(self.name) if hasattr(self, "name") else None


class BuildScene(RefereeTool, frozen=True):
    label, icon, behind = "Build a scene", "🏗️", ("Scene",)
    leaves_scene = True

    name: Name = "The Back Lot"
    text: Annotated[str, _SIGHT] = ""
    areas: tuple[str, str, str, str] = ("Gate", "Yard", "Shed", "")
    floor: Annotated[
        Floor, choice("Floor", {floor: (floor.title(), art) for floor, art in _FLOORS.items()})
    ] = "plate"
    clock: Annotated[int, number("Rounds allowed in a fight", 1, 30)] = LONGEST_FIGHT

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        labels = ("Area 1", "Area 2, if any", "Area 3, if any", "Area 4, if any")
        names = [TextField(f"areas.{n}", label, LONGEST_NAME) for n, label in enumerate(labels)]
        return "name", "floor", "text", *names, "clock"

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if world.state.reality:
            return _NOT_REAL
        if not (named := [name for name in self.areas if name.strip()]):
            return Refusal("A scene needs at least one area.")
        return next(filter(None, map(check_name, (self.name, *named))), None)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        row = {
            f"a{n}": Area(name, n, ways=(f"a{n - 1}",) if n > 1 else (), floor=self.floor)
            for n, name in enumerate(filter(None, map(str.strip, self.areas)), 1)
        }
        name, stage, keys = self.name.strip(), world.state.stage, list(world.pack.scenes)
        scene = Scene(name, self.text.strip() or name, row, "Whatever the referee says.", clock=self.clock)
        played = stage.result is not None and stage.improvised is None
        scenes.enter(world, keys[min(keys.index(stage.key) + played, len(keys) - 1)], ctx, scene)


class GoTo(RefereeTool, frozen=True):
    label, icon, behind = "Go to a scene", "🧭", ("Scene",)
    leaves_scene = True

    scene: str = ""

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        return [
            ChoiceField("scene", "Which?", [Option(key, one.name) for key, one in world.pack.scenes.items()])
        ]

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return _NOT_REAL if world.state.reality else super().check(world, seat)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        scenes.enter(world, self.scene, ctx)


class EndScene(RefereeTool, frozen=True):
    behind = ("Scene",)

    result: Result

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return NOT_OUT if world.state.preparing else None

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        if world.state.stage.fighting or (world.state.stage.result is None and world.scene.aim):
            scenes.finish(world, self.result, ctx)
        else:
            scenes.move_on(world, ctx)

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        yield Offer(
            "End it: the bots win", cls("won"), "🎉", drawer="Scene", warning=scenes.warning(world, "won")
        )
        yield Offer(
            "End it: the bots lose", cls("lost"), "🏳️", drawer="Scene", warning=scenes.warning(world, "lost")
        )


class TagArea(RefereeTool, frozen=True):
    """Puts the terrain on, or takes it off."""

    label, icon, behind = "Tag an area", "🌊", ("Scene",)

    area: str = ""
    terrain: str = ""

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        tags = [Option(name, capital(name), one.art, one.text) for name, one in world.pack.terrains.items()]
        return where(world), ChoiceField("terrain", "Put on, or take off", tags)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        on, name = self.terrain not in world.state.stage.areas[self.area].tags, world.area_name(self.area)
        areas.set_terrain(world.state.stage, self.area, self.terrain, on=on)
        ruling = "The referee says that the {} has {}." if on else "The referee says that the {} has no {}."
        say(ctx, ruling.format(name, self.terrain))


class AddTask(RefereeTool, frozen=True):
    label, icon, behind = "Set a task", "🎯", ("Scene",)

    name: Name = "Open the hatch"
    area: str = ""
    work: Annotated[int, number("Work needed", 1, 99)] = 6
    helps: Annotated[str, text("Tags that help", 60)] = "grips cuts"
    ends: Annotated[bool, choice("Does it win the scene?", _YES_OR_NO)] = True

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        return "name", where(world), "work", "helps", "ends"

    def check(self, world: World, seat: Seat) -> Refusal | None:
        full = len(world.state.stage.jobs) >= MOST_TASKS
        return Refusal(f"A scene has room for {MOST_TASKS} tasks.") if full else super().check(world, seat)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        name = self.name.strip()
        task = Task(name, "🎯", self.area, f"{name}: done!", helps=_words(self.helps), ends=self.ends)
        world.state.stage.jobs[world.new_id("t")] = Job(task, self.work)
        say(ctx, f"The referee sets a task: {name}.")


class FoeTool(RefereeTool, frozen=True):
    behind = ("Foes",)

    def check(self, world: World, seat: Seat) -> Refusal | None:
        full = len(world.state.bots) - len(world.crew) >= MOST_FOES
        return Refusal(f"A scene has room for {MOST_FOES} foes.") if full else super().check(world, seat)


class AddFoe(FoeTool, frozen=True):
    label, icon = "Add a foe", "👾"

    kind: str = ""
    area: str = ""

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        kinds = [Option(kind, foe.name, foe.art) for kind, foe in world.pack.foes.items()]
        return where(world), ChoiceField("kind", "Who?", kinds)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        foes.enter(world, world.pack.foes[self.kind], self.area, ctx, self.kind)


class InventFoe(FoeTool, frozen=True):
    label, icon = "Make a foe", "🛠️"

    name: Name = "Clanker"
    art: str = "🤖"
    kinds: Kinds = ()
    aim: Annotated[
        Motive, choice("What it wants", {aim: [words] for aim, words in describe.MOTIVES.items()})
    ] = "wreck"
    power: Annotated[int, number("Power", 0, LARGEST)] = 1
    capacity: Annotated[int, number("Heat Capacity", 0, LARGEST)] = 1
    overclocks: Annotated[bool, choice("Does it Overclock?", _YES_OR_NO)] = False
    area: str = ""

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        faces = ["🤖", *dict.fromkeys(foe.art for foe in world.pack.foes.values())]
        art, kinds = (
            PictureField("art", "Picture", faces),
            _catalogue(world, "kinds", "Built from up to five modules", modules.SLOTS),
        )
        return "name", art, kinds, where(world), "aim", "power", "capacity", "overclocks"

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        sheet = Foe(
            self.name.strip(), self.art, self.kinds, "", self.aim, self.power, self.capacity, self.overclocks
        )
        foes.enter(world, sheet, self.area, ctx)


class AddModule(RefereeTool, frozen=True):
    """`to` is a bot or an area."""

    label, icon, behind = "Give a module", "🎁", ("Modules",)

    kind: str = ""
    to: str = ""

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        return _receiver(world), _catalogue(world)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        module = modules.make(world, self.kind)
        if bot := world.state.bots.get(self.to):
            modules.receive(world, bot, module)
            modules.supply(world, bot, [module])
            say(ctx, f"The referee gives {bot.name} the {world.name(module)}.")
        else:
            modules.lay_down(world, module, self.to)
            say(ctx, f"The referee leaves the {world.name(module)} in the {world.area_name(self.to)}.")


class InventModule(RefereeTool, frozen=True):
    label, icon, behind = "Make a module", "🛠️", ("Modules",)

    name: Name = "Whatsit"
    art: str = "⚙️"
    kind: Type = "utility"
    tags: Annotated[str, text("Tags", 60)] = "metal"
    does: Annotated[str, _NOTATION] = "P T: 2D, range 1"
    to: str = ""

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        art = PictureField("art", "Picture", ["⚙️", "🔧", "🧲", "🔦", "🪝", "🛞", "🧨", "📡", "🪚", "🎺"])
        return (
            "name",
            art,
            "does",
            "tags",
            ChoiceField("kind", "Type", modules.TYPE_OPTIONS),
            _receiver(world),
        )

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if not self.does.strip():
            return Refusal("Write what it does, such as “P T: move 2”.")
        refusals = (plans.check_line(world, row, action_only=False) for _, row in rows(self.does))
        return next(filter(None, refusals), None) or super().check(world, seat)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        kind = world.new_id("invented-")
        world.state.designs[kind] = Design(
            self.name.strip(), self.art, (self.kind,), self.does, _words(self.tags)
        )
        AddModule(kind, self.to).apply(world, seat, ctx)
