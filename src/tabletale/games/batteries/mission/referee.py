"""A human referee's tools for building scenes, and making foes and modules."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import Annotated, Any, Self, TypeAlias, get_args

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.forms import built, choice, number, options, pick, text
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
NOT_OUT = Refusal("The mission has not set out yet.")
_BACK_LOT = Scene(
    "The Back Lot",
    "The gate creaks open.",
    {"gate": Area("Gate", 1), "yard": Area("Yard", 2, ways=("gate",))},
)
_WHATSIT = Design("Whatsit", "⚙️", ("utility",), "P T: 2D, range 1", tags=("metal",))
_WRITTEN_AHEAD = ["note", "picture", "choices", "next", "if_lost", "pile", "vital", "props"]
_YES_OR_NO = {True: ["Yes"], False: ["No"]}


def say(ctx: Context, ruling: str) -> None:
    ctx.tell(ruling, art="⚖️")


def _words(typed: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"[\w-]+", typed.lower())))


def where(world: World) -> ChoiceField:
    return ChoiceField("area", "Where?", options(world.state.stage.areas))


Where: TypeAlias = Annotated[str, built(where)]


def _designs(world: World) -> dict[str, Design]:
    return world.pack.modules | world.state.designs


def _tags(world: World) -> list[str]:
    return sorted({tag for design in _designs(world).values() for tag in design.tags})


def _note(world: World, change: Callable[[Scene], dict[str, Any]]) -> None:
    """What is added to the referee's own scene belongs to it when it is kept."""
    own = world.state.built
    if world.state.stage.improvised and not world.state.reality and (key := next(reversed(own), None)):
        own[key] = replace(own[key], **change(own[key]))


def _note_entrance(world: World, foe: str, area: str) -> None:
    _note(world, lambda scene: {"foes": (*scene.foes, Entrance(foe, area))})


def _receiver(world: World, *, pictures: bool = True) -> ChoiceField:
    bots = [Option(bot.id, bot.name, art=bot.art * pictures) for bot in world.present or world.crew]
    return ChoiceField("to", "For", [*bots, *where(world).options])


def _terrains(world: World) -> ChoiceField:
    terrains = world.pack.terrains.items()
    tags = [Option(key, capital(describe.terrain(key)), art=one.art, note=one.text) for key, one in terrains]
    return ChoiceField("terrain", "Put on, or take off", tags)


def _scene_card(world: World) -> CardField:
    links = links_to(foes=world.pack.foes, modules=_designs(world), terrains=world.pack.terrains)
    return CardField(
        "card", "Scene", "scenes", links=links, without=_WRITTEN_AHEAD, words={"helps": _tags(world)}
    )


def _foe_card(world: World) -> CardField:
    return CardField("card", "Foe", "foes", links=links_to(modules=_designs(world)))


def _module_card(world: World) -> CardField:
    links = links_to(terrains=world.pack.terrains)
    return CardField("card", "Module", "modules", links=links, words={"tags": _tags(world)})


class RefereeTool(FormTool[World], frozen=True):
    @classmethod
    def first_answer(cls, world: World, blank: ChoiceField | PointField) -> Any:
        """An area is the one at the far end."""
        if blank.key == "area":
            return next(reversed(world.state.stage.areas), "")
        return super().first_answer(world, blank)

    def check_answer(self, world: World, blank: AnyField, answer: Any) -> Refusal | None:
        if isinstance(blank, CardField):
            return check_card(answer, blank)
        return super().check_answer(world, blank, answer)


class Departure(RefereeTool, frozen=True):
    drawer = "Scene"

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return Refusal("End the simulation first.") if world.state.reality else super().check(world, seat)

    def warning(self, world: World) -> str:
        return (
            "" if world.state.preparing else "The whole crew leaves this scene now, and any fight in it ends."
        )


class BuildScene(Departure, frozen=True):
    label, icon = "Build a scene", "🏗️"

    card: Annotated[Scene, built(_scene_card)] = _BACK_LOT

    def check(self, world: World, seat: Seat) -> Refusal | None:
        scene = self.card
        if not scene.areas:
            return Refusal("A scene needs at least one area.")
        if len(scene.foes) > MOST_FOES or len(scene.tasks) > MOST_TASKS:
            return Refusal(f"A scene has room for {MOST_FOES} foes and {MOST_TASKS} tasks.")
        names = (check_name(one.name) for one in scene.areas.values())
        misplaced = (Refusal(flaw.message) for flaw in flaws.misplaced(scene))
        return super().check(world, seat) or next(filter(None, chain(names, misplaced)), None)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        stage = world.state.stage
        scene = replace(self.card, aim=self.card.aim or "Whatever the referee says.")
        played = stage.result is not None and stage.improvised is None
        scenes.enter(world, (forks.following(world) if played else None) or stage.key, ctx, scene)
        world.state.built[world.new_id("built-")] = self.card
        if scene.foes or scene.clock:
            scenes.start_fight(world, ctx)


class GoTo(Departure, frozen=True):
    label, icon = "Go to a scene", "🧭"

    scene: Annotated[str, pick("Which?", lambda world: world.pack.scenes)] = ""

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
        for result in get_args(Result):
            words, art = scenes.VERDICTS[result]
            yield Offer(
                f"End it: {words.lower()}",
                cls(result),
                art=art,
                drawer=cls.drawer,
                warning=scenes.warning(world, result),
            )


class TagArea(RefereeTool, frozen=True):
    """Puts the terrain on, or takes it off."""

    label, icon, drawer = "Tag an area", "🌊", "Scene"

    area: Where = ""
    terrain: Annotated[str, built(_terrains)] = ""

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
    area: Where = ""
    work: Annotated[int, number("Work needed", 1, 99)] = 6
    helps: Annotated[str, text("Tags that help", 60)] = "grips cuts"
    ends: Annotated[bool, choice("Does it win the scene?", _YES_OR_NO)] = True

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

    area: Where = ""
    kind: Annotated[str, pick("Who?", lambda world: world.pack.foes)] = ""

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        foes.enter(world, world.pack.foes[self.kind], self.area, ctx, self.kind)
        _note_entrance(world, self.kind, self.area)


class InventFoe(FoeTool, frozen=True):
    label, icon = "Make a foe", "🛠️"

    area: Where = ""
    card: Annotated[Foe, built(_foe_card)] = Foe("Clanker", "🤖", ())

    @classmethod
    def starting(cls, world: World) -> Self:
        return cls(card=replace(cls().card, modules=tuple(_designs(world))[:1]))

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

    to: Annotated[str, built(_receiver)] = ""
    kind: Annotated[str, pick("Which?", _designs)] = ""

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

    # Without their pictures the receivers take one line, and leave the room to the card.
    to: Annotated[str, built(partial(_receiver, pictures=False))] = ""
    card: Annotated[Design, built(_module_card)] = _WHATSIT

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if not self.card.does.strip():
            return Refusal("Say what it does, with a cost and an effect.")
        refusals = (plans.check_line(world, row, action_only=False) for _, row in rows(self.card.does))
        return super().check(world, seat) or next(filter(None, refusals), None)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        kind = world.new_id("invented-")
        world.state.designs[kind] = self.card
        AddModule(kind=kind, to=self.to).apply(world, seat, ctx)
