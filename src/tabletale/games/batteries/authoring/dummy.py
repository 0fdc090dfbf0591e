"""Trying a module on a dummy: each of its actions is used once, by the real rules, in a yard of its own."""

from typing import Any

from msgspec import Struct, convert

from tabletale.engine.chance import Context, Stream
from tabletale.engine.events import Event
from tabletale.engine.maker_notation import DummyRun
from tabletale.games.batteries import describe, modules
from tabletale.games.batteries.authoring.maker_map import TerrainSketch
from tabletale.games.batteries.content import (
    Answer,
    Area,
    Design,
    Foe,
    Mission,
    Oracle,
    Pack,
    Scene,
    Task,
    Terrain,
)
from tabletale.games.batteries.fight import deeds, moves, reacting, targets
from tabletale.games.batteries.mission import crew, foes, scenes
from tabletale.games.batteries.notation import Line
from tabletale.games.batteries.state import DAMAGED, Bot, Deed, Placing, Settings, Stage, State
from tabletale.games.batteries.world import World
from tabletale.kit.words import listed

_DUMMY = Foe("Dummy", "box:batteries/teddy", ("stuffing",))
_YARD = Scene(
    "Yard",
    "",
    {
        "bench": Area("Workshop", 1),
        "yard": Area("Yard", 2, ways=("bench",)),
        "lawn": Area("Lawn", 3, ways=("yard",)),
        "hedge": Area("Hedge", 4, ways=("lawn",)),
    },
    tasks={"jar": Task("Open the jam jar", "🍯", "bench", "The lid comes off.", work=6)},
)
_SPARES = {
    "stuffing": Design("Stuffing", "☁️", ("utility",), "T: shield 1"),
    "aerial": Design("Aerial", "📡", ("utility",), "T: jam"),
}
_SUPPLIES = {"power": "Power", "ammo": "Ammo", "fuel": "Fuel", "shield": "Shield"}


class _Card(Struct):
    does: str
    name: str = ""
    art: str = "⚙️"


class _Sketch(Struct):
    card: _Card
    terrains: dict[str, TerrainSketch] = {}


def try_out(sketch: dict[str, Any]) -> DummyRun:
    wanted = convert(sketch, _Sketch)
    design = Design(wanted.card.name or "module", wanted.card.art, ("utility",), wanted.card.does)
    terrains = {key: Terrain(one.art, one.text) for key, one in wanted.terrains.items()}
    mission, oracle = Mission("", "", "", "", "", "", ""), Oracle(*[Answer("", "")] * 4)
    pack = Pack(mission, {"yard": _YARD}, {"tried": design, **_SPARES}, oracle, terrains=terrains)
    events = [event for number, line in enumerate(design.rules.actions) for event in _use(pack, number, line)]
    idle = Event("It has no action to try. Whatever it gives, it gives just by being bolted on.", art="🔩")
    return DummyRun(_DUMMY.art, events or [idle])


def _use(pack: Pack, number: int, line: Line) -> list[Event]:
    world, ctx = World(pack, State(Settings(explosions=True), False, Stage("yard"))), Context(Stream(0))
    bot = _set_up(world, line)
    move = moves.of_one(world, bot.modules[0])[number]
    ctx.tell(f"{describe.line(line)}.", art=move.art, style="heading")
    if not (aims := targets.targets(world, bot, line, move.tags)):
        return [*ctx.events, Event("There is nothing here to use that on.", art="🤷")]
    deeds.begin(world, bot, move, aims[-1], ctx)
    paid = {key: getattr(bot, key) for key in _SUPPLIES}
    stack = world.state.stack
    while stack:
        top = stack[-1]
        if isinstance(top, Deed):
            deeds.run_deed(world, top, ctx)
        elif not (isinstance(top, Placing) and reacting.run_placing(world, top, ctx)):
            # A player would choose where it goes.
            stack.pop()
    if gains := [
        f"{more} {word}" for key, word in _SUPPLIES.items() if (more := getattr(bot, key) - paid[key]) > 0
    ]:
        ctx.tell(f"{bot.name} gains {listed(gains)}.", art="🔋")
    return ctx.events


def _set_up(world: World, line: Line) -> Bot:
    """A bot that can just pay and has something to mend and cool, and a dummy at the end of its reach."""
    cost, effect = line.input, line.output
    bot = world.state.bots["p1"] = Bot("p1", "p1", crew.NAMES[0], crew.CORES[0], area="bench")
    scenes.lay_out(world, "yard")
    bot.modules = [modules.make(world, "tried"), modules.make(world, "aerial")]
    bot.power, bot.ammo, bot.fuel = cost.power, cost.ammo, cost.fuel
    bot.modules[1].damage = DAMAGED if effect.repair else 0
    bot.modules[1].heat = min(effect.cool, 1)
    reach = min(effect.move or effect.range, len(_YARD.areas) - 1)
    foes.enter(world, _DUMMY, list(_YARD.areas)[reach if line.hostile else 0], Context(Stream(0)))
    world.state.stage.fighting, world.state.stage.step = True, line.step
    return bot
