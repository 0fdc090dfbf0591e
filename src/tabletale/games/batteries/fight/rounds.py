"""The six steps of a round, and whose turn it is in each (BN-10 to BN-12)."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.scenes import During
from tabletale.games.batteries.fight import damage, deeds, effects, forecast, heat, wording
from tabletale.games.batteries.fight.chores import PullOff
from tabletale.games.batteries.mission import areas, foes, forks
from tabletale.games.batteries.notation import Step, parse_output
from tabletale.games.batteries.optional import explosions
from tabletale.games.batteries.optional.combining import Combine, Split
from tabletale.games.batteries.optional.improvising import Reset
from tabletale.games.batteries.optional.scavenging import Scavenge
from tabletale.games.batteries.state import BURNING, GONE, READY, TAPPED, Bot, Deed, Module
from tabletale.games.batteries.turns import ACTING, BotAction, ModuleAction
from tabletale.games.batteries.world import World

SPEED_TAGS = ("fast",)
_NEXT = dict(pairwise(Step))
_DONE = {Step.RANGED: "Hold fire", Step.MOVEMENT: "Stay here", Step.OTHER: "Done"}


def begin_round(world: World, ctx: Context) -> None:
    stage = world.state.stage
    stage.round += 1
    stage.step, stage.queue = Step.RECHARGE, []
    areas.set_barriers(stage, [barrier for barrier in stage.barriers if barrier.until >= stage.round])
    ctx.tell(f"Round {stage.round} of {stage.clock}. Everyone recharges.", art="⚡", style="minor")
    if stage.result is None:
        if stage.round == stage.clock // 2 + 1 and world.scene.looms:
            ctx.tell(world.scene.looms, art="⏳", style="story")
        foes.arrive(world, ctx)
    for bot in world.present:
        heat.finish_venting(bot, ctx)
        _recharge(world, bot)


def _recharge(world: World, bot: Bot) -> None:
    bot.power = world.regeneration(bot)
    bot.used = bot.heated = bot.moved = bot.venting = bot.had_idea = False
    bot.spent.clear()


def rest(world: World) -> None:
    """Outside a fight there is always time to recharge, untap and vent."""
    if world.state.stage.barriers:
        areas.set_barriers(world.state.stage, [])
    for bot in world.crew:
        bot.core_tapped = bot.held = False
        bot.shield = bot.stored = 0
        for module in bot.modules:
            module.heat = module.stored = 0
            module.strained = False
            if module.ongoing:
                module.ongoing = []
            if module.damage == TAPPED and not module.locked:
                module.damage = READY
        _recharge(world, bot)


def next_step(world: World, ctx: Context) -> None:
    stage, bots = world.state.stage, world.present
    if stage.step == Step.MOVEMENT:
        for bot in bots:
            bot.held = False
    elif stage.step == Step.UNTAP:
        for bot in bots:
            for module in bot.modules:
                module.strained = False
    stage.step = _NEXT[stage.step]
    if stage.step == Step.ONGOING:
        for bot in bots:
            _suffer(world, bot, ctx)
    else:
        bots.sort(key=lambda bot: (not world.has_tag(bot, SPEED_TAGS), bot.sheet is not None))
        stage.queue = [bot.id for bot in bots]


def _suffer(world: World, bot: Bot, ctx: Context) -> None:
    for module in [one for one in bot.modules if one.heat or one.ongoing]:
        burning = module.heat >= BURNING
        if amount := burning + (module.ongoing.pop() if module.ongoing else 0):
            cause = "Fire" if burning else "Rust"
            text = f"{cause} eats at {bot.name}’s {world.name(module)}."
            ctx.tell(text, art="🔥" if burning else "🧪", style="minor")
            if burning:
                explosions.cook_off(world, bot, module, ctx)
            damage.hurt(world, bot, module, amount, ctx)
    for terrain in world.terrains(bot.area):
        if struck := areas.exposed(world, bot, terrain):
            text = f"The {world.area_name(bot.area)} takes its toll on {bot.name}."
            ctx.tell(text, art=terrain.art, style="minor")
            effects.mishap(world, bot, struck, parse_output(terrain.ongoing), ctx)


def pass_the_turn(world: World, ctx: Context) -> bool:
    """Move past the bots that have no choice to make in this step. Returns whether play can go on."""
    stage = world.state.stage
    untapping = stage.step == Step.UNTAP
    while stage.queue:
        bot = world.state.bots.get(stage.queue[0])
        if bot and untapping:
            if len(choices := Untap.legal_for(world, bot)) > 1:
                return False
            if choices:
                choices[0].apply_for(world, bot, ctx)
                continue
        elif bot and _has_a_choice(world, bot):
            return False
        end_turn(world)
    return True


def end_turn(world: World) -> None:
    del world.state.stage.queue[0]
    world.state.beat += 1


def _has_a_choice(world: World, bot: Bot) -> bool:
    step = world.state.stage.step
    if bot.venting or (bot.sheet and bot.out):
        return False
    if bot.sheet is None and world.state.asking.get(bot.seat) == "always":
        return True
    return deeds.can_use(world, bot, (step,)) or (step == Step.OTHER and _has_a_chore(world, bot))


def _has_a_chore(world: World, bot: Bot) -> bool:
    """A bot could always drop something or strip a friend, but step 5 waits only when there is a reason."""
    for module in bot.modules:
        if module.heat:
            return True
    for module in world.state.stage.loose:
        if module.area == bot.area:
            return True
    return bool(PullOff.legal_for(world, bot, from_friends=False)) or any(
        chore.legal(world, bot.seat) for chore in (Reset, Scavenge, Split, Combine)
    )


def why_stuck(module: Module) -> str | None:
    """Why a module cannot be untapped."""
    if module.damage != TAPPED:
        return "is not tapped" if module.damage == READY else "is damaged, and needs repairing"
    if module.heat:
        return "holds trapped Heat, which has to be vented first"
    if module.locked:
        return "is locked until it is reset"
    return "was strained, and misses this untap" if module.strained else None


class Pass(BotAction, frozen=True):
    """Finish the step, let an action happen, or be ready to move on."""

    during = During(("loadout", *ACTING.topics))

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        return Refusal("Pick which way to go.") if forks.open_ways(world) else None

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        if isinstance(top := world.top, Deed):
            top.waiting.remove(bot.id)
        elif world.state.stage.fighting:
            end_turn(world)
        else:
            world.state.stage.ready.append(bot.seat)

    def offer_for(self, world: World, bot: Bot) -> Offer:
        state, threat = world.state, forecast.threat(world, bot)
        module, amount = forecast.hit(world, bot, threat) if threat else (None, 0)
        if threat and module:
            short = "Take the hit"
            if amount and not explosions.bursts(world, threat.output):
                short += f"\n{world.name(module)} {damage.STATES[min(GONE, module.damage + amount)]}"
            return Offer("Take the hit", self, art="💥", short=short, main=True)
        if state.preparing:
            return Offer("Ready", self, art="👍", main=True)
        if state.stack or state.stage.fighting:
            return Offer(
                "Let it happen" if state.stack else _DONE[state.stage.step], self, art="👋", main=True
            )
        return Offer("Move on", self, art="🧭", main=True)

    def preview_for(self, world: World, bot: Bot) -> Preview:
        if threat := forecast.threat(world, bot):
            return Preview(
                title="Take the hit",
                text=wording.taking(world, bot, threat),
                confirm="Take it",
                pictures=[threat.art],
            )
        return Preview()


class Untap(ModuleAction, frozen=True):
    """A core goes by its bot's id."""

    during = During(("untap",))
    label, mark, title, confirm = "Untap", "aim", "Untap the {}", "Untap"

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        if self in self.legal_for(world, bot):
            return None
        if module := bot.module(self.module):
            reason = f"{bot.name} cannot untap the {world.name(module)}. It {why_stuck(module)}."
            return Refusal(reason, waivable=True)
        return Refusal(f"{bot.name} has nothing like that to untap.")

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        if module := world.attached(self.module):
            module.damage = READY
            ctx.tell(
                f"{bot.name} untaps the {world.name(module)}.", art=world.design(module).art, style="minor"
            )
        else:
            world.state.bots[self.module].core_tapped = False
            ctx.tell(f"{bot.name} untaps a core.", art="🔌", style="minor")
        stage, partners = world.state.stage, [one.id for one in world.joined(bot)[1:]]
        end_turn(world)
        stage.queue = [one for one in stage.queue if one not in partners]

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        team = world.joined(bot)
        ready = [
            cls(m.id) for one in team for m in one.modules if m.damage == TAPPED and why_stuck(m) is None
        ]
        return ready + [cls(one.id) for one in team if one.core_tapped]

    def offer_for(self, world: World, bot: Bot) -> Offer:
        if owner := world.state.bots.get(self.module):
            return Offer(f"Untap {owner.name}’s core", self, art="🔌")
        return super().offer_for(world, bot)

    def preview_for(self, world: World, bot: Bot) -> Preview:
        return Preview() if self.module in world.state.bots else super().preview_for(world, bot)

    @classmethod
    def attempts_for(cls, world: World, bot: Bot) -> Iterable[Attempt]:
        return [Attempt(module.id, cls(module.id)) for module in bot.modules if why_stuck(module)]
