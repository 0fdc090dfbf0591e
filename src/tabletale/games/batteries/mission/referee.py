"""A human referee's tools for building scenes, and making foes and modules."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Annotated, Any, ClassVar, Self

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.forms import choice, number, text
from tabletale.engine.offers import AnyField, CardField, ChoiceField, Offer, Option, PointField
from tabletale.engine.seats import Seat
from tabletale.games.batteries import describe, modules, plans
from tabletale.games.batteries.authoring import flaws
from tabletale.games.batteries.content import (
    Area,
    Design,
    Entrance,
    Foe,
    Scene,
    Task,
)
from tabletale.games.batteries.mission import areas, foes, forks, scenes
from tabletale.games.batteries.notation import rows
from tabletale.games.batteries.state import Job, Result
from tabletale.games.batteries.world import World
from tabletale.kit.game_master import FormTool
from tabletale.kit.words import Name, capital, check_name
from tabletale.packs.invented import check_card, links_to

MOST_FOES = 10
MOST_TASKS = 6
_LEAVING = "The whole crew leaves this scene now, and any fight in it ends."
_NOT_REAL = Refusal("End the simulation first.")
NOT_OUT = Refusal("The mission has not set out yet.")
_BACK_LOT = Scene(
    "The Back Lot",
    "The gate creaks open.",
    {"gate": Area("Gate", 1), "yard": Area("Yard", 2, ways=("gate",))},
)
_WRITTEN_AHEAD = ["note", "picture", "choices", "next", "if_lost", "pile", "vital", "props"]
_YES_OR_NO = {True: ["Yes"], False: ["No"]}


def say(ctx: Context, ruling: str) -> None:
    ctx.say(Event(ruling, art="⚖️"))


def _words(typed: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"[\w-]+", typed.lower())))


def where(world: World) -> ChoiceField:
    return ChoiceField(
        "area", "Where?", [Option(key, area.name) for key, area in world.state.stage.areas.items()]
    )


def _designs(world: World) -> dict[str, Design]:
    return world.pack.modules | world.state.designs


def _tags(world: World) -> list[str]:
    return sorted({tag for design in _designs(world).values() for tag in design.tags})


def _catalogue(world: World) -> ChoiceField:
    return ChoiceField("kind", "Which?", [modules.option(*one) for one in _designs(world).items()])


def _note(world: World, change: Callable[[Scene], dict[str, Any]]) -> None:
    """What is added to the referee's own scene belongs to it when it is kept."""
    built = world.state.built
    if world.state.stage.improvised and not world.state.reality and (key := next(reversed(built), None)):
        built[key] = replace(built[key], **change(built[key]))


def _note_entrance(world: World, foe: str, area: str) -> None:
    _note(world, lambda scene: {"foes": (*scene.foes, Entrance(foe, area))})


def _receiver(world: World) -> ChoiceField:
    bots = [Option(bot.id, bot.name, art=bot.art) for bot in world.present or world.crew]
    return ChoiceField("to", "For", [*bots, *where(world).options])


class RefereeTool(FormTool[World], frozen=True):
    leaves_scene: ClassVar[bool] = False

    @classmethod
    def first_answer(cls, world: World, blank: ChoiceField | PointField) -> Any:
        """An area is the one at the far end."""
        if blank.key == "area":
            return next(reversed(world.state.stage.areas), "")
        return super().first_answer(world, blank)

    @classmethod
    def warning(cls, world: World) -> str:
        return _LEAVING if cls.leaves_scene and not world.state.preparing else ""

    def check_answer(self, world: World, blank: AnyField, answer: Any) -> Refusal | None:
        if isinstance(blank, CardField):
            return check_card(answer, blank)
        return super().check_answer(world, blank, answer)


class BuildScene(RefereeTool, frozen=True):
    label, icon, drawer = "Build a scene", "🏗️", "Scene"
    leaves_scene = True

    card: Scene = _BACK_LOT

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        links = links_to(foes=world.pack.foes, modules=_designs(world), terrains=world.pack.terrains)
        return [
            CardField(
                "card", "Scene", "scenes", links=links, without=_WRITTEN_AHEAD, words={"helps": _tags(world)}
            )
        ]

    def check(self, world: World, seat: Seat) -> Refusal | None:
        scene = self.card
        if world.state.reality:
            return _NOT_REAL
        if not scene.areas:
            return Refusal("A scene needs at least one area.")
        if len(scene.foes) > MOST_FOES or len(scene.tasks) > MOST_TASKS:
            return Refusal(f"A scene has room for {MOST_FOES} foes and {MOST_TASKS} tasks.")
        names = (check_name(one.name) for one in scene.areas.values())
        misplaced = (Refusal(flaw.message) for flaw in flaws.misplaced(scene))
        return super().check(world, seat) or next(filter(None, chain(names, misplaced)), None)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        stage, scene = (
            world.state.stage,
            replace(self.card, aim=self.card.aim or "Whatever the referee says."),
        )
        played = stage.result is not None and stage.improvised is None
        scenes.enter(world, (forks.following(world) if played else None) or stage.key, ctx, scene)
        world.state.built[world.new_id("built-")] = self.card
        if scene.foes or scene.clock:
            scenes.start_fight(world, ctx)


class GoTo(RefereeTool, frozen=True):
    label, icon, drawer = "Go to a scene", "🧭", "Scene"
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
    drawer = "Scene"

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
            "End it: the bots win", cls("won"), art="🎉", drawer="Scene", warning=scenes.warning(world, "won")
        )
        yield Offer(
            "End it: the bots lose",
            cls("lost"),
            art="🏳️",
            drawer="Scene",
            warning=scenes.warning(world, "lost"),
        )


class TagArea(RefereeTool, frozen=True):
    """Puts the terrain on, or takes it off."""

    label, icon, drawer = "Tag an area", "🌊", "Scene"

    area: str = ""
    terrain: str = ""

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        tags = [
            Option(key, capital(describe.terrain(key)), art=one.art, note=one.text)
            for key, one in world.pack.terrains.items()
        ]
        return where(world), ChoiceField("terrain", "Put on, or take off", tags)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        on, name = self.terrain not in world.state.stage.areas[self.area].tags, world.area_name(self.area)
        areas.set_terrain(world.state.stage, self.area, self.terrain, on=on)
        area = world.state.stage.areas[self.area]
        _note(world, lambda scene: {"areas": scene.areas | {self.area: area}})
        ruling = "The referee says that the {} has {}." if on else "The referee says that the {} has no {}."
        say(ctx, ruling.format(name, describe.terrain(self.terrain)))


class AddTask(RefereeTool, frozen=True):
    label, icon, drawer = "Set a task", "🎯", "Scene"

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
        sized = replace(task, work=self.work)
        _note(world, lambda scene: {"tasks": scene.tasks | {f"task-{len(scene.tasks) + 1}": sized}})
        say(ctx, f"The referee sets a task: {name}.")


class FoeTool(RefereeTool, frozen=True):
    drawer = "Foes"

    def check(self, world: World, seat: Seat) -> Refusal | None:
        full = len(world.state.bots) - len(world.crew) >= MOST_FOES
        return Refusal(f"A scene has room for {MOST_FOES} foes.") if full else super().check(world, seat)


class AddFoe(FoeTool, frozen=True):
    label, icon = "Add a foe", "👾"

    kind: str = ""
    area: str = ""

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        kinds = [Option(kind, foe.name, art=foe.art) for kind, foe in world.pack.foes.items()]
        return where(world), ChoiceField("kind", "Who?", kinds)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        foes.enter(world, world.pack.foes[self.kind], self.area, ctx, self.kind)
        _note_entrance(world, self.kind, self.area)


class InventFoe(FoeTool, frozen=True):
    label, icon = "Make a foe", "🛠️"

    card: Foe = Foe("Clanker", "🤖", ())
    area: str = ""

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        return where(world), CardField("card", "Foe", "foes", links=links_to(modules=_designs(world)))

    @classmethod
    def starting(cls, world: World) -> Self:
        return cls(replace(cls().card, modules=tuple(_designs(world))[:1]))

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if not 0 < len(self.card.modules) <= modules.SLOTS:
            return Refusal(f"A foe is built from one to {modules.SLOTS} modules.")
        return super().check(world, seat)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        invented = world.state.invented_foes
        key = next((key for key, one in invented.items() if one == self.card), None) or world.new_id(
            "invented-"
        )
        invented[key] = self.card
        foes.enter(world, self.card, self.area, ctx)
        _note_entrance(world, key, self.area)


class AddModule(RefereeTool, frozen=True):
    """`to` is a bot or an area."""

    label, icon, drawer = "Give a module", "🎁", "Modules"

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
    label, icon, drawer = "Make a module", "🛠️", "Modules"

    card: Design = Design("Whatsit", "⚙️", ("utility",), "P T: 2D, range 1", tags=("metal",))
    to: str = ""

    @classmethod
    def blanks(cls, world: World) -> Sequence[str | AnyField]:
        card = CardField(
            "card",
            "Module",
            "modules",
            links=links_to(terrains=world.pack.terrains),
            words={"tags": _tags(world)},
        )
        # Without their pictures they take one line, and leave the room to the card.
        receivers = [replace(option, art="") for option in _receiver(world).options]
        return replace(_receiver(world), options=receivers), card

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if not self.card.does.strip():
            return Refusal("Say what it does, with a cost and an effect.")
        refusals = (plans.check_line(world, row, action_only=False) for _, row in rows(self.card.does))
        return super().check(world, seat) or next(filter(None, refusals), None)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        kind = world.new_id("invented-")
        world.state.designs[kind] = self.card
        AddModule(kind=kind, to=self.to).apply(world, seat, ctx)
