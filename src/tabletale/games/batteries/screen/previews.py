"""Before an action: what it costs, where its Heat goes, and what it does."""

from msgspec.structs import replace

from tabletale.engine.offers import Preview
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Chance, Mark, Odds
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import describe, plans, rules
from tabletale.games.batteries.content import Type
from tabletale.games.batteries.fight import damage, deeds, effects, forecast, moves, targets
from tabletale.games.batteries.fight.moves import Move
from tabletale.games.batteries.fight.targets import Target
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.notation import Step, parse
from tabletale.games.batteries.optional import campaign, explosions, scavenging
from tabletale.games.batteries.screen import cards, chart, choices
from tabletale.games.batteries.state import EXPLODES, GONE, Bot, Deed, Module, Placing
from tabletale.games.batteries.world import World
from tabletale.kit.words import listed

_TRAPPED = ("", "cannot untap until the bot vents", "catches fire", "explodes")
_RISKS = {"": "", "strain": "It misses its next untap.", "lock": "It locks until it is reset."}
_VERBS = {
    "module": "Hit",
    "bot": "Do it",
    "way": "Go",
    "task": "Work",
    "damaged": "Repair",
    "passage": "Block",
}


def preview(world: World, seat: Seat, action: act.AnyAction) -> Preview:
    if isinstance(action, act.Propose):
        plan = plans.draft(world, world.state.bots[seat], action)
        text = f"{plan.words} {describe.line(parse(plan.does))}."
        arts = [world.blueprint(kind).art for kind in plan.kinds]
        return Preview(f"Suggest {plan.name}?", text.strip(), "Suggest it", arts)
    now = rules.asked(world.state, seat)
    if now is None or now.bot is None:
        return Preview()
    if isinstance(action, act.Use):
        return _use(world, now.bot, action)
    shown = _answer(world, now.bot, action)
    if isinstance(action, act.Chore) and deeds.overclocks(world, Step.OTHER):
        hand = now.bot.module(action.using) if isinstance(action, act.PullOff) else None
        heat = heat_goes(world, now.bot, hand, deeds.OVERCLOCK_HEAT)
        why = (
            "Dropping it now is an Overclock."
            if isinstance(action, act.Drop)
            else _wait_for(world, Step.OTHER)
        )
        shown.text = _join(shown.text, why, heat)
        shown.confirm, shown.wiser = f"Overclock to {shown.confirm.lower()}", "Not now"
    if isinstance(action, act.Chore) and choices.is_a_loss(world, now.bot, action):
        shown.wiser = "Keep it" if isinstance(action, act.Drop) else "Leave it"
    return shown


def _join(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def _wait_for(world: World, step: Step) -> str:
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
    return _join(hurt, heat_goes(world, bot, module, deed.output.heat))


def costs(world: World, bot: Bot, move: Move) -> str:
    line, fighting = move.line, world.state.stage.fighting
    # Outside a fight, Power, taps and Heat are made good at once.
    cost = line.input if fighting else replace(line.input, power=0, heat=0, tap=False)
    extra = ", and 1 Heat to Overclock" * deeds.overclocks(world, line.step)
    price = f"Cost: {describe.cost(cost)}{extra}." if str(cost) or extra else "Free."
    if not fighting:
        return _join(price, _RISKS[move.risk] if move.risk == "lock" else "")
    return _join(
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
        amount, tags = (
            targets.work_done(world, bot, job, line, move.tags),
            targets.helpful(world, bot, job, move.tags),
        )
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
    rest = f"{describe.sentence(describe.effect(replace(line.output, range=0)))}."
    if other and module and line.hostile and line.output.damage:
        hurt = damage_does(world, module, damage.through_shield(world, other, line.output.damage))
        return _join(
            rest if len(line.output.aims) > 2 or line.output.heat or line.output.ongoing else "", hurt
        )
    return rest


def _use(world: World, bot: Bot, action: act.Use) -> Preview:
    move, target = moves.find(world, bot, action.move), (action.target, action.module)
    assert move is not None
    line, other = move.line, world.state.bots.get(action.target)
    late = deeds.overclocks(world, line.step)
    why = _wait_for(world, line.step) if late and not world.state.stack else ""
    aimed = (action.target, "") if explosions.needs_no_aim(world, line.output) else target
    synergy = f"Synergy! Together: {describe.effect(line.output)}." * (move.manner == "double")
    shown = Preview(
        describe.sentence(describe.deed(world, move, *target, bidding=True)),
        _join(why, synergy, does(world, bot, move, target), costs(world, bot, move)),
        "Overclock" if late else "Crawl" if move.manner == "crawl" else _VERBS.get(line.aim, "Use it"),
        [move.art, target_art(world, aimed)],
    )
    if (late or move.clumsy) and choices.is_unwise(world, bot, action):
        shown.wiser = "Not now"
    if line.aim == "way":
        route = areas.journeys(world, bot, line.output.move, move.tags).get(action.target, [])
        shown.marks = [Mark("route", [bot.id, *route[1:]])] if len(route) > 1 else []
    elif line.hostile and other:
        caught = [one.id for one in world.present if one.area == other.area]
        shown.hits = caught if explosions.bursts(world, line.output) else [other.id]
        if other.area != bot.area:
            shown.marks = [Mark("arrow", [bot.id, other.id])]
    return shown


def target_art(world: World, target: Target) -> str:
    if module := world.attached(target[1]):
        return world.design(module).art
    bot, job = world.state.bots.get(target[0]), world.state.stage.jobs.get(target[0])
    return bot.art if bot else job.task.art if job else ""


def redirecting(world: World, bot: Bot, module: Module | None) -> str:
    deed = world.top
    assert isinstance(deed, Deed)
    amount = forecast.hit(world, bot, deed)[1] + effects.REDIRECTING
    if module is None:
        return f"Take {amount} damage, and share it out a point at a time."
    spare = module.damage + amount - GONE
    return _join(damage_does(world, module, amount), f"You place the other {spare}." if spare > 0 else "")


def _answer(world: World, bot: Bot, action: act.AnyAction) -> Preview:
    top = world.top
    match action:
        case act.Pass() if threat := forecast.threat(world, bot):
            return Preview("Take the hit", taking(world, bot, threat), "Take it", [threat.art])
        case act.Spread():
            return Preview("Spread the hit", redirecting(world, bot, None), "Spread it", ["🧩"])
        case act.Scavenge(wanted):
            return _scavenging(world, wanted)
        case act.Combine(other):
            text = "You share Power, Ammo, Fuel, capacity, shields and moves, with one untap between you."
            return Preview(f"Join up with {world.state.bots[other].name}", text, "Combine", [bot.art, "🔗"])
    thing = getattr(action, "module", "")
    module = world.attached(thing) or world.lying(thing) or campaign.stored(world, thing)
    if module is None:
        return Preview()
    design = world.design(module)
    rules_text = describe.card(design).replace("\n", " ")
    match action:
        case act.Redirect():
            title, text, word = "Redirect it to the {}", redirecting(world, bot, module), "Redirect"
        case act.Place() if isinstance(top, Placing):
            result = (
                damage_does(world, module, 1) if top.what == "damage" else heat_goes(world, bot, module, 1)
            )
            title, text, word = "Put 1 on the {}", result, "Place it"
        case act.Untap():
            title, text, word = "Untap the {}", rules_text, "Untap"
        case act.PickUp() | act.PullOff():
            title, text, word = (
                "Take the {}",
                _join(rules_text, "It comes damaged." * (module.damage > 1)),
                "Take it",
            )
        case act.Reset():
            title, text, word = "Reset the {}", "Costs 1 Power. Then it can untap again.", "Reset"
        case act.Fit() | act.Stow():
            fitting = isinstance(action, act.Fit)
            title, text, word = (
                "Fit the {}" if fitting else "Leave the {} behind",
                _join(rules_text, design.text),
                "Fit it" if fitting else "Leave it",
            )
        case _:
            title, text, word = "Your {}", _join(rules_text, _why_idle(world, bot, module)), "Drop it"
    return Preview(title.replace("{}", design.name), text, word, [design.art])


def _why_idle(world: World, bot: Bot, module: Module) -> str:
    lack = cards.hindrance(world, bot, module)
    return f"It {lack}." if lack else ""


def _scavenging(world: World, wanted: Type) -> Preview:
    clean, tricky = scavenging.chances(world, wanted)
    chances = [Chance("Match", clean, "found"), Chance("Mixed", tricky, "with a catch")]
    odds = Odds("One draw", [*chances, Chance("Other", 1 - clean - tricky, "nothing")])
    return Preview(
        f"Dig for {wanted.title()}", "Each bot gets one draw here.", "Dig", [chart.HEAP_ART], odds=[odds]
    )
