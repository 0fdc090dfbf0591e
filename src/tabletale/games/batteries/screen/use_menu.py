"""The uses of a bot’s modules as things to tap, and its answers to a hit."""

from msgspec.structs import replace

from tabletale.engine.offers import Offer
from tabletale.engine.widgets import Row
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import deeds, describe, effects, forecast, targets
from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.bots.tactics import Judge
from tabletale.games.batteries.moves import Move
from tabletale.games.batteries.screen import chart, previews
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.targets import Target
from tabletale.games.batteries.world import World


def _ranked(world: World, bot: Bot) -> list[tuple[Move, Target]]:
    """Those of this step first, and the better first, since a tap picks the first that fits."""
    judge, at_leisure = Judge(world, bot), not world.state.stage.fighting

    def rank(option: tuple[Move, Target]) -> tuple[bool, bool, float]:
        move = option[0]
        needless = at_leisure and move.manner == "crawl"
        return deeds.overclocks(world, move.line.step), needless, -judge.score(*option)

    return sorted(deeds.options(world, bot), key=rank)


def uses(world: World, bot: Bot) -> list[Offer]:
    offers, shown = [], set()
    for move, target in _ranked(world, bot):
        own = [module.id for module in move.modules if bot.module(module.id)] + [move.key] * (
            move.manner == "plan"
        )
        # Any module can bash or crawl. A target offers the likeliest, and each card has its own.
        spare = move.manner in ("bash", "crawl") and (move.manner, target) in shown
        shown.add((move.manner, target))
        late, price = deeds.overclocks(world, move.line.step), _telling_price(world, move)
        offer = Offer(
            f"{'Overclock: ' * late}{describe.sentence(describe.deed(world, move, *target))}{price}",
            act.Use(move.key, *target),
            move.art,
            own if spare or not target[0] else _where_to_tap(world, bot, move, target[0], own),
            short=f"{'⚡ ' * late}{_short(world, bot, move, target)}{price}",
        )
        if not late and move.line.aim in ("way", "module", "bot", "task", "damaged"):
            offer.mark = "step" if move.line.aim == "way" else "aim"
        offers.append(offer)
    return offers


def _telling_price(world: World, move: Move) -> str:
    """Where a card has two actions of one sort, what each spends tells them apart."""
    written = world.design(move.modules[0]).rules.actions
    if move.manner != "card" or sum(line.aim == move.line.aim for line in written) < 2:
        return ""
    spent = replace(move.line.input, tap=False)
    return f" for {describe.cost(spent)}" if str(spent) else ""


def _where_to_tap(world: World, bot: Bot, move: Move, target: str, own: list[str]) -> list[str]:
    """A tap on something that lies in another area means "go there"."""
    stage = world.state.stage
    if target not in stage.areas:
        return [target, *own]
    things = [key for key, job in stage.jobs.items() if job.task.at == target]
    things += [module.id for module in stage.loose if module.area == target]
    return [*own, target, *([*things, chart.heap_id(target)] if move.line.aim == "way" else [])]


def _short(world: World, bot: Bot, move: Move, target: Target) -> str:
    module, both = world.attached(target[1]), "Both: " * (move.manner == "double")
    if module:
        word = "Repair" if move.line.aim == "damaged" else "Bash" if move.manner == "bash" else "Hit"
        return f"{both}{word} {world.name(module)}"
    if move.line.aim == "way":
        return f"{both}{'Crawl to' if move.manner == 'crawl' else 'To'} {world.area_name(target[0])}"
    if job := world.state.stage.jobs.get(target[0]):
        return f"{both}Work +{targets.work_done(world, bot, job, move.line, move.tags)}"
    what = describe.effect(move.line.output).partition(",")[0]
    whom = "" if target[0] in ("", bot.id) else f": {describe.target(world, target[0])}"
    return describe.sentence(f"{both}{what}{whom}")


def answers_to_a_hit(world: World, bot: Bot) -> list[tuple[Row, act.AnyAction]]:
    """The best of each kind of answer, with its result, to be shown side by side."""
    deed, found = forecast.threat(world, bot), []
    if deed is None or bot.id not in deed.waiting:
        return []
    choices: list[tuple[str, str, str, act.AnyAction]] = []
    for move, target in _ranked(world, bot):
        if result := forecast.foils(world, bot, deed, move, target):
            note = f"{result} {previews.costs(world, bot, move)}"
            choices.append(
                (f"Overclock: {_short(world, bot, move, target)}", move.art, note, act.Use(move.key, *target))
            )
            break
    if deeds.may_redirect(world, bot):
        amount = forecast.hit(world, bot, deed)[1] + effects.REDIRECTING
        others = [module for module in bot.modules if module.id != deed.module]
        best = min(others, key=lambda module: goals.harm(world, module, amount))
        title, note = f"Redirect to the {world.name(best)}", previews.redirecting(world, bot, best)
        choices.append((title, world.design(best).art, note, act.Redirect(best.id)))
        choices.append(("Spread it", "🧩", previews.redirecting(world, bot, None), act.Spread()))
    for number, (title, art, note, action) in enumerate(choices):
        found.append((Row(f"answer:{number}", title, art, note), action))
    return found
