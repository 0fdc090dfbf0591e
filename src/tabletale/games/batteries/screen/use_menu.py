"""The uses of a bot’s modules as things to tap, and its answers to a hit."""

from msgspec.structs import replace

from tabletale.engine.offers import Offer
from tabletale.engine.widgets import Row
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import describe
from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.fight import damage, deeds, effects, forecast, targets
from tabletale.games.batteries.fight.moves import Move
from tabletale.games.batteries.fight.targets import Target
from tabletale.games.batteries.optional import explosions, scavenging
from tabletale.games.batteries.screen import chart, choices, previews
from tabletale.games.batteries.screen.choices import Choice
from tabletale.games.batteries.state import GONE, Bot
from tabletale.games.batteries.world import World

_BLOWS = ("is blocked", "taps it", "damages it", "knocks it off")


def uses(world: World, bot: Bot) -> list[Offer]:
    """Of the sensible ones, the best on each target is handy."""
    offers, shown, handy, blasts = [], set(), set(), set()
    for choice in choices.ranked(world, bot):
        move, target = choice.move, choice.target
        blast = explosions.needs_no_aim(world, move.line.output)
        if blast and (move.key, target[0]) in blasts:
            continue
        blasts.add((move.key, target[0]))
        own = [module.id for module in move.modules if bot.module(module.id)]
        own += [move.key] * (move.manner == "plan")
        # Any module can bash or crawl. A target offers the likeliest, and each card has its own.
        spare = move.clumsy and (move.manner, target) in shown
        shown.add((move.manner, target))
        late = deeds.overclocks(world, move.line.step)
        deed = describe.sentence(describe.deed(world, move, *target, bidding=True))
        offer = Offer(
            f"{'Overclock: ' * late}{deed}{_telling_price(world, move)}",
            choice.action,
            move.art
            if blast or move.manner == "plan" or not target[1]
            else previews.target_art(world, target),
            own if spare or not target[0] else _where_to_tap(world, move, target[0], own),
            short=f"{_deed(world, bot, move, target)}\n{_small_print(world, bot, move, target)}".strip(),
            more=choice.shelf,
        )
        if not choice.shelf and not late and move.line.aim in ("way", "module", "bot", "task", "damaged"):
            offer.mark = "step" if move.line.aim == "way" else "aim"
        if not late and not choice.shelf and target[0] not in handy and _is_worth_it(world, bot, choice):
            handy.add(target[0])
            foe = world.state.bots[target[0]] if move.line.hostile else None
            offer.handy = (
                f"{_deed(world, bot, move, target)}\n{foe.name}"
                if foe and move.manner != "plan"
                else offer.short
            )
        offers.append(offer)
    return offers


def _is_worth_it(world: World, bot: Bot, choice: Choice) -> bool:
    if choice.move.line.aim == "way" and not world.state.stage.fighting:
        return choice.target[0] in goals.sights(world, bot)
    return choice.score > 0


def _telling_price(world: World, move: Move) -> str:
    """Where a card has two actions of one sort, what each spends tells them apart."""
    written = world.design(move.modules[0]).rules.actions
    if move.manner != "card" or sum(line.aim == move.line.aim for line in written) < 2:
        return ""
    spent = replace(move.line.input, tap=False)
    return f" · {describe.cost(spent)}" if str(spent) else ""


def _where_to_tap(world: World, move: Move, target: str, own: list[str]) -> list[str]:
    """A tap on something that lies in another area means "go there"."""
    stage = world.state.stage
    if target not in stage.areas:
        return [target, *own]
    if move.line.aim != "way":
        return [*own, target]
    things = [key for key, job in stage.jobs.items() if job.task.at == target]
    things += [module.id for module in stage.loose if module.area == target]
    return [*own, target, *things, chart.heap_id(target)]


def _deed(world: World, bot: Bot, move: Move, target: Target) -> str:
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
    return describe.sentence(both + describe.effect(move.line.output).partition(",")[0])


def _small_print(world: World, bot: Bot, move: Move, target: Target) -> str:
    """What comes of it, or else what sets it apart."""
    other, module, output = world.state.bots.get(target[0]), world.attached(target[1]), move.line.output
    if deeds.overclocks(world, move.line.step):
        return "Overclock, +1 Heat"
    if move.manner == "plan":
        return move.name
    if other and module and output.damage and not explosions.bursts(world, output):
        amount = damage.through_shield(world, other, output.damage)
        return _BLOWS[amount and min(GONE, module.damage + amount)] + _telling_price(world, move)
    if move.line.aim == "way":
        return (_sight(world, bot, target[0]) + _telling_price(world, move)).lstrip(" ·")
    if job := world.state.stage.jobs.get(target[0]):
        return f"{job.left} to go{_telling_price(world, move)}"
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
        *["a heap"] * scavenging.may_search(world, bot, area),
    ]
    return f"for {sights[0]}" if sights else ""


def answers_to_a_hit(world: World, bot: Bot) -> list[tuple[Row, act.AnyAction]]:
    """The best of each kind of answer, with its result, to be shown side by side."""
    deed = forecast.threat(world, bot)
    if deed is None or bot.id not in deed.waiting:
        return []
    found: list[tuple[str, str, str, act.AnyAction]] = []
    for choice in choices.ranked(world, bot):
        move, target = choice.move, choice.target
        if result := forecast.foils(world, bot, deed, move, target):
            made = deeds.heat_made(world, move.line)
            note = f"{result} {previews.heat_goes(world, bot, move.modules[0], made)}"
            found.append((f"Overclock: {_deed(world, bot, move, target)}", move.art, note, choice.action))
            break
    if deeds.may_redirect(world, bot):
        amount = forecast.hit(world, bot, deed)[1] + effects.REDIRECTING
        others = [module for module in bot.modules if module.id != deed.module]
        best = min(others, key=lambda module: goals.harm(world, module, amount))
        title, note = f"Redirect to the {world.name(best)}", previews.redirecting(world, bot, best)
        found.append((title, world.design(best).art, note, act.Redirect(best.id)))
        found.append(("Spread it", "🧩", previews.redirecting(world, bot, None), act.Spread()))
    return [
        (Row(f"answer:{number}", title, art, note), action)
        for number, (title, art, note, action) in enumerate(found)
    ]
