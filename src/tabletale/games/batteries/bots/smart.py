"""The smart bot: the hints, the stand-in, and the automatic referee with its foes."""

from operator import itemgetter
from random import Random

from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.batteries import modules, turns
from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.bots.tactics import Judge
from tabletale.games.batteries.fight import deeds, effects, forecast, moves
from tabletale.games.batteries.fight.chores import Chore, Drop, PickUp, PullOff
from tabletale.games.batteries.fight.heat import Vent
from tabletale.games.batteries.fight.reacting import Place, Redirect, Spread
from tabletale.games.batteries.fight.rounds import Pass, Untap
from tabletale.games.batteries.fight.using import Use
from tabletale.games.batteries.ideas.ruling import Allow, Decline
from tabletale.games.batteries.mission import forks
from tabletale.games.batteries.mission.foes import Flee
from tabletale.games.batteries.mission.scenes import Verdict
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.optional import campaign
from tabletale.games.batteries.optional.campaign import Fit, Stow
from tabletale.games.batteries.optional.improvising import Reset
from tabletale.games.batteries.optional.scavenging import Scavenge
from tabletale.games.batteries.plans import Agree
from tabletale.games.batteries.state import DAMAGED, Bot, Module, Placing
from tabletale.games.batteries.turns import BotAction
from tabletale.games.batteries.world import World

Scored = tuple[float, BotAction]


def advise(world: World, seat: Seat, rng: Random, *, peaceful: bool = False) -> SceneAction[World] | None:
    now = turns.ask(world, seat)
    if now is None:
        return None
    if now.topic == "idea":
        return next(iter(Allow.legal(world, seat)), Decline())
    if now.bot is None:
        return Agree() if now.topic == "plan" else Verdict(world.scene.stand_off)
    match now.topic:
        case "loadout":
            return _loadout(world, now.bot)
        case "untap":
            return _untap(world, now.bot)
        case "place":
            return _place(world, now.bot)
        case "react":
            return _react(world, now.bot, peaceful)
    action = _act(world, now.bot, rng, peaceful)
    if isinstance(action, Pass) and (ways := forks.open_ways(world)):
        leading = forks.favourite(world)
        return forks.TakeWay(rng.randrange(len(ways)) if leading is None else leading)
    return action


def _loadout(world: World, bot: Bot) -> BotAction:
    """Trade up while the store has something that suits the mission better."""
    terrains = [world.pack.terrains[name] for name in world.pack.mission.everywhere]
    bad = {tag for terrain in terrains for tag in (*terrain.hinders, *terrain.only)}
    good = {tag for terrain in terrains for tag in terrain.spares}

    def merit(module: Module) -> float:
        design = world.design(module)
        alike = sum(design.types[0] == world.design(one).types[0] for one in bot.modules if one is not module)
        suits = 1.5 * bool(good.intersection(design.tags)) - 2 * bool(bad.intersection(design.tags))
        return goals.worth(world, module) + suits - 0.01 * alike

    store = sorted(world.state.store, key=merit, reverse=True) if campaign.has_store(world, bot) else []
    if fitting := [one for one in store if modules.has_room(world, bot, world.design(one))]:
        return Fit(fitting[0].id)
    if store and len(bot.modules) > 1:
        worst = min(bot.modules, key=merit)
        rest = [world.design(one) for one in (*bot.modules, store[0]) if one is not worst]
        if merit(store[0]) > merit(worst) + 0.25 and modules.fit_together(world, rest):
            return Stow(worst.id)
    return Pass()


def _untap(world: World, bot: Bot) -> Untap:
    judge = Judge(world, bot)

    def need(untap: Untap) -> float:
        module = world.attached(untap.module)
        return judge.use_of(module) if module else 2

    return max(Untap.legal_for(world, bot), key=need)


def _place(world: World, bot: Bot) -> Place:
    frame = world.top
    assert isinstance(frame, Placing)
    if frame.what == "damage":
        return Place(Judge(world, bot).placing(frame.amount)[1][0].id)
    return Place(
        min(bot.modules, key=lambda one: (one.heat, one.damage < DAMAGED, goals.worth(world, one))).id
    )


def _react(world: World, bot: Bot, peaceful: bool) -> BotAction:
    judge = Judge(world, bot)
    if judge.threat is None:
        return Pass()
    choices: list[Scored] = [(0, Pass())]
    if deeds.may_redirect(world, bot):
        cost, chosen = judge.placing(forecast.hit(world, bot, judge.threat)[1] + effects.REDIRECTING)
        one_place = all(module is chosen[0] for module in chosen)
        choices.append(
            (
                judge.loss(judge.threat) - cost - 0.05,
                Redirect(chosen[0].id) if one_place else Spread(),
            )
        )
    for move, target in deeds.options(world, bot):
        if not (peaceful and move.line.hostile) and forecast.foils(world, bot, judge.threat, move, target):
            choices.append(
                (judge.score(move, target) - 0.5, Use(move.key, target=target[0], module=target[1]))
            )
    return _best(choices)


def _act(world: World, bot: Bot, rng: Random, peaceful: bool) -> BotAction:
    stage, judge = world.state.stage, Judge(world, bot)
    if _has_had_enough(bot):
        return Flee()
    if stage.fighting and judge.should_vent():
        return Vent()
    choices: list[Scored] = [(0, Pass())]
    # Why Overclock for a step that is still to come?
    steps = tuple(step for step in moves.ANY_STEP if not stage.fighting or step <= stage.step)
    for move, target in deeds.options(world, bot, steps):
        if not (peaceful and move.line.hostile):
            choices.append((judge.score(move, target), Use(move.key, target=target[0], module=target[1])))
    if not deeds.overclocks(world, Step.OTHER):
        kinds = (
            (PickUp, PullOff, Reset, Scavenge) if stage.fighting else (PickUp, PullOff, Reset, Scavenge, Drop)
        )
        chores = [chore for kind in kinds for chore in kind.legal(world, bot.seat)]
        choices += [(_chore_score(world, bot, chore, rng), chore) for chore in chores]
    return _best(choices)


def _has_had_enough(bot: Bot) -> bool:
    if bot.sheet is None or bot.held:
        return False
    has_loot = bot.sheet.aim == "steal" and len(bot.modules) > len(bot.sheet.modules)
    return has_loot or len(bot.working) <= bot.sheet.flees_at


def _chore_score(world: World, bot: Bot, chore: Chore, rng: Random) -> float:
    thief = goals.motive(bot) == "steal"
    match chore:
        case PickUp() if bot.sheet:
            return 5 * thief
        case PickUp(module) if find := world.lying(module):
            fills_a_gap, value = goals.appeal(world, bot, find)
            return 0.5 + 0.1 * fills_a_gap + value / 100
        case Drop(module) if bot.sheet is None and goals.makes_way(world, bot, module):
            return 0.5
        case PullOff(module):
            owner, wanted = world.owner(module), thief or not world.state.stage.fighting
            return 4 if wanted and owner and owner.hostile != bot.hostile else -1
        case Scavenge(wanted_type):
            return 2 - goals.has_type(world, bot, wanted_type) + rng.random() / 10
        case Reset():
            return 0.4
    return -1


def _best(choices: list[Scored]) -> BotAction:
    return max(choices, key=itemgetter(0))[1]
