"""What an action costs, where its Heat goes and what it does, in the words of previews and buttons."""

from msgspec.structs import replace

from tabletale.games.batteries import describe
from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.fight import damage, deeds, effects, forecast, targets
from tabletale.games.batteries.fight.moves import Move
from tabletale.games.batteries.fight.targets import Target
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.notation import Input, Step
from tabletale.games.batteries.optional import explosions
from tabletale.games.batteries.state import EXPLODES, GONE, Bot, Deed, Module
from tabletale.games.batteries.world import World
from tabletale.kit.words import capital, listed

_TRAPPED = ("", "cannot untap until the bot vents", "catches fire", "explodes")
_RISKS = {"": "", "strain": "It misses its next untap.", "lock": "It locks until it is reset."}
_BLOWS = ("is blocked", "taps it", "damages it", "knocks it off")


def join(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def wait_for(world: World, step: Step) -> str:
    if step > world.state.stage.step:
        return f"Wait for step {step.value}, or Overclock to do it now."
    return "It is out of its step, so it takes an Overclock."


def heat_goes(world: World, bot: Bot, module: Module | None, amount: int) -> str:
    stored, trapped = forecast.heat_split(world, bot, amount)
    if not trapped:
        return f"{stored} Heat is safely stored." if stored else ""
    if module is None:
        return f"{trapped} Heat is trapped in a module of your choice."
    fate = _TRAPPED[min(EXPLODES, module.heat + trapped)]
    return f"{trapped} Heat is trapped in the {world.name(module)}: it {fate}."


def damage_does(world: World, module: Module, amount: int) -> str:
    if not amount:
        return "A shield stops the damage."
    after = min(GONE, module.damage + amount)
    return f"{world.name(module)}: {module.damage} + {amount} damage, so it is {damage.STATES[after]}."


def taking(world: World, bot: Bot, deed: Deed) -> str:
    """What comes of letting an attack land."""
    module, amount = forecast.hit(world, bot, deed)
    if explosions.bursts(world, deed.output):
        return f"You place {amount} damage where you like."
    if module is None or not (deed.output.damage or deed.output.heat):
        return (
            f"It will {describe.blow(deed.output, 'you')}." if module is None else "It will start to corrode."
        )
    hurt = damage_does(world, module, amount) if deed.output.damage else ""
    return join(hurt, heat_goes(world, bot, module, deed.output.heat))


def redirecting(world: World, bot: Bot, module: Module | None) -> str:
    deed = world.top
    assert isinstance(deed, Deed)
    amount = forecast.hit(world, bot, deed)[1] + effects.REDIRECTING
    if module is None:
        return f"Take {amount} damage, and share it out a point at a time."
    spare = module.damage + amount - GONE
    return join(damage_does(world, module, amount), f"You place the other {spare}." if spare > 0 else "")


def _felt_cost(world: World, move: Move) -> Input:
    """Outside a fight, Power, taps and Heat are made good at once."""
    cost = move.line.input
    return cost if world.state.stage.fighting else replace(cost, power=0, heat=0, tap=False)


def costs(world: World, bot: Bot, move: Move) -> str:
    line, fighting = move.line, world.state.stage.fighting
    cost = _felt_cost(world, move)
    extra = ", and 1 Heat to Overclock" * deeds.overclocks(world, line.step)
    price = f"Cost: {describe.cost(cost)}{extra}." if str(cost) or extra else "Free."
    if not fighting:
        return join(price, _RISKS[move.risk] if move.risk == "lock" else "")
    return join(
        price, heat_goes(world, bot, move.modules[0], deeds.heat_made(world, line)), _RISKS[move.risk]
    )


def does(world: World, bot: Bot, move: Move, target: Target) -> str:
    line, state = move.line, world.state
    other, job = state.bots.get(target[0]), state.stage.jobs.get(target[0])
    module = other.module(target[1]) if other else None
    threat = forecast.threat(world, bot)
    if threat:
        return forecast.foils(world, bot, threat, move, target) or "The attack would still land."
    if job:
        amount = targets.work_done(world, bot, job, line, move.tags)
        tags = targets.helpful(world, bot, job, move.tags)
        because = f" (+{targets.HELPFUL_TAG} for {listed(tags)})" * bool(tags)
        return f"{amount} work{because}, " + (
            f"leaving {job.left - amount}." if amount < job.left else "and it is done!"
        )
    if line.aim == "way":
        return " ".join(
            terrain.text for terrain in world.terrains(target[0]) if terrain.ongoing or terrain.hides
        )
    if other and explosions.bursts(world, line.output):
        return f"Everyone in the {world.area_name(other.area)} places {line.output.damage} damage."
    rest = f"{capital(describe.effect(replace(line.output, range=0)))}."
    if other and module and line.hostile and line.output.damage:
        hurt = damage_does(world, module, damage.through_shield(world, other, line.output.damage))
        return join(
            rest if len(line.output.aims) > 2 or line.output.heat or line.output.ongoing else "", hurt
        )
    return rest


def target_art(world: World, target: Target) -> str:
    if module := world.attached(target[1]):
        return world.design(module).art
    bot, job = world.state.bots.get(target[0]), world.state.stage.jobs.get(target[0])
    return bot.art if bot else job.task.art if job else ""


def telling_price(world: World, move: Move) -> str:
    """Where a card has two actions of one sort, what each spends tells them apart."""
    written = world.design(move.modules[0]).rules.actions
    if move.manner != "card" or sum(line.aim == move.line.aim for line in written) < 2:
        return ""
    spent = replace(_felt_cost(world, move), tap=False)
    return f" · {describe.cost(spent)}" if str(spent) else ""


def button(world: World, bot: Bot, move: Move, target: Target) -> str:
    module, both = world.attached(target[1]), "Both: " * (move.manner == "double")
    if module and explosions.needs_no_aim(world, move.line.output):
        return f"{both}Blast {world.area_name(world.state.bots[target[0]].area)}"
    if module:
        word = "Repair" if move.line.aim == "damaged" else "Bash" if move.manner == "bash" else "Hit"
        return f"{both}{word} {world.name(module)}"
    if move.line.aim == "way":
        return f"{both}{'Crawl to' if move.manner == 'crawl' else 'Go to'} {world.area_name(target[0])}"
    if job := world.state.stage.jobs.get(target[0]):
        return f"{both}Work +{targets.work_done(world, bot, job, move.line, move.tags)}"
    return capital(both + describe.effects(move.line.output)[0])


def small_print(world: World, bot: Bot, move: Move, target: Target) -> str:
    """What comes of it, or else what sets it apart."""
    other, module, output = world.state.bots.get(target[0]), world.attached(target[1]), move.line.output
    if deeds.overclocks(world, move.line.step):
        return "Overclock, +1 Heat"
    if move.manner == "plan":
        return move.name
    if other and module and output.damage and not explosions.bursts(world, output):
        amount = damage.through_shield(world, other, output.damage)
        return _BLOWS[amount and min(GONE, module.damage + amount)] + telling_price(world, move)
    if move.line.aim == "way":
        return (_sight(world, bot, target[0]) + telling_price(world, move)).lstrip(" ·")
    if job := world.state.stage.jobs.get(target[0]):
        return f"{job.left} to go{telling_price(world, move)}"
    word = "at" if move.line.hostile else {"area": "in", "passage": "to"}.get(move.line.aim, "for")
    return "" if target[0] in ("", bot.id) else f"{word} {describe.target(world, target[0])}"


def _sight(world: World, bot: Bot, area: str) -> str:
    """The best reason to go there."""
    stage = world.state.stage
    sights = [
        *(
            "a task"
            for job in stage.jobs.values()
            if job.task.at == area and goals.can_work_at(world, bot, job)
        ),
        *(foe.name for foe in world.enemies(bot) if foe.area == area and not foe.out),
        *(world.name(module) for module in stage.loose if module.area == area),
        *["a heap"] * areas.may_search(world, bot, area),
    ]
    return f"for {sights[0]}" if sights else ""
