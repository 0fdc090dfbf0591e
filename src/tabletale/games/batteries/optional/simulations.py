"""Fights that never happened (BN-28)."""

from collections.abc import Iterator

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import AnyField, ChoiceField, Offer, Option
from tabletale.engine.scenes import SceneTool
from tabletale.engine.seats import Seat
from tabletale.games.batteries import modules
from tabletale.games.batteries.content import Area, Foe, Scene
from tabletale.games.batteries.mission import foes, scenes
from tabletale.games.batteries.modules import Kinds
from tabletale.games.batteries.state import Bot, Reality
from tabletale.games.batteries.world import World

SIMULATOR = Scene(
    name="The Simulator",
    text="A tidy little world where nothing really breaks.",
    aim="Put your rival out. Nothing here is real.",
    clock=6,
    areas={
        "near": Area("Near Corner", 1, ways=("ring",), floor="mesh"),
        "ring": Area("Ring", 2, ways=("far",), floor="tiles"),
        "far": Area("Far Corner", 3, floor="mesh"),
    },
)


class Spar(SceneTool[World], frozen=True):
    """With itself as `rival`, a bot spars against its own reflection."""

    drawer = "My bot"

    rival: str
    kinds: Kinds

    def check(self, world: World, seat: Seat) -> Refusal | None:
        state = world.state
        if not state.settings.simulations:
            return Refusal("This table is not playing with Simulations.")
        if state.stage.fighting or state.stack:
            return Refusal("Sparring has to wait for a quiet moment.")
        rival, kinds = state.bots.get(self.rival), self.kinds
        if rival is None or rival.sheet or not (rival.willing or rival.id == seat):
            return Refusal("Pick a willing friend to spar with, or your own reflection.")
        if not kinds or not set(kinds) <= set(state.bots[seat].known):
            return Refusal("A bot can simulate only modules that it has connected, and needs at least one.")
        return None

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        state = world.state
        state.reality = Reality(state.bots, state.stage)
        state.bots = {
            bot.id: Bot(bot.id, bot.seat, bot.name, bot.art, learnt=[*bot.learnt]) for bot in world.crew
        }
        scenes.lay_out(world, state.stage.key, SIMULATOR)
        ctx.tell(SIMULATOR.name, art="🕹️", style="heading")
        bot, kinds = state.bots[seat], self.kinds
        _conjure(world, bot, kinds, "near")
        if self.rival == seat:
            foes.enter(world, Foe(f"Mirror {bot.name}", bot.art, kinds, overclocks=True), "far", ctx)
        else:
            rival = state.bots[self.rival]
            rival.hostile = True
            _conjure(
                world, rival, tuple(module.kind for module in state.reality.bots[rival.id].modules), "far"
            )
        scenes.start_fight(world, ctx)

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        bot = world.state.bots[seat]
        known = [modules.option(kind, world.blueprint(kind)) for kind in bot.known]
        rivals = [one for one in world.crew if one.willing or one is bot]
        fields: list[AnyField] = [
            ChoiceField(
                "rival",
                "Against",
                [Option(one.id, "My reflection" if one is bot else one.name, art=one.art) for one in rivals],
            ),
            ChoiceField("kinds", "With up to five of these", known, most=modules.SLOTS),
        ]
        worn = tuple(dict.fromkeys(module.kind for module in bot.modules))[: modules.SLOTS]
        warning = "Everyone else waits in the simulator until the bout is over." * (len(world.crew) > 1)
        yield Offer(
            "Spar in the simulator",
            cls(seat, worn or tuple(bot.known[:1])),
            art="🕹️",
            fields=fields,
            drawer="My bot",
            warning=warning,
        )


def _conjure(world: World, bot: Bot, kinds: tuple[str, ...], area: str) -> None:
    bot.area, bot.modules = area, [modules.make(world, kind) for kind in kinds]
    modules.supply(world, bot, bot.modules)
