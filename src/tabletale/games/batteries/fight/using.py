"""Using a module, a doubling or a plan: the sensible uses first, and the seldom wanted behind "More"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Mark
from tabletale.games.batteries import describe
from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.bots.tactics import Judge
from tabletale.games.batteries.fight import deeds, forecast, moves, targets, wording
from tabletale.games.batteries.fight.moves import Move
from tabletale.games.batteries.fight.targets import Target
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.optional import explosions
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.turns import ACTING, LAST_RESORTS, OVERCLOCKS, SHELVES, BotAction
from tabletale.games.batteries.world import World
from tabletale.kit.words import capital

_CONFIRMS = {
    "module": "Hit",
    "bot": "Do it",
    "way": "Go",
    "task": "Work",
    "damaged": "Repair",
    "passage": "Block",
}


class Use(BotAction, frozen=True, gc=False):
    """Out of its step, or as a reaction, it is an Overclock."""

    during = ACTING

    move: str
    target: str = ""
    module: str = ""

    def found(self, world: World, bot: Bot) -> tuple[Move, Target]:
        move = moves.find(world, bot, self.move)
        assert move is not None
        return move, (self.target, self.module)

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        move, target = moves.find(world, bot, self.move), (self.target, self.module)
        if move is None:
            plan = world.state.plans.get(self.move)
            return Refusal(describe.plan_lacks(world, plan) if plan else f"{bot.name} has no such action.")
        exists = targets.exists(world, move.line, target)
        if lack := moves.lacks(world, bot, move):
            return Refusal(f"{bot.name} cannot use {describe.the(move)}. It {lack.reason}.", waivable=exists)
        if not exists:
            return Refusal(f"There is nothing like that to use {describe.the(move)} on.")
        if target not in targets.targets(world, bot, move.line, move.tags):
            return Refusal(_why_not(world, bot, move, self.target), waivable=True)
        return deeds.check_timing(world, bot, move.line.step)

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        deeds.begin(world, bot, *self.found(world, bot), ctx)

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        return [
            cls(move.key, target=thing, module=module)
            for move, aims in deeds.aimed(world, bot)
            for thing, module in aims
        ]

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        """Of the sensible ones, the best on each target is handy."""
        bot, shown, handy, blasts = world.actor(seat), set(), set(), set()
        for use in ranked(world, bot):
            move, target = use.move, use.target
            if explosions.needs_no_aim(world, move.line.output) and (move.key, target[0]) in blasts:
                continue
            # Any module can bash or crawl. A target offers the likeliest, and each card has its own.
            offer = _offer(world, bot, use, on_card_only=move.clumsy and (move.manner, target) in shown)
            blasts.add((move.key, target[0]))
            shown.add((move.manner, target))
            if not use.shelf and not deeds.overclocks(world, move.line.step):
                if move.line.aim in ("way", "module", "bot", "task", "damaged"):
                    offer.mark = "step" if move.line.aim == "way" else "aim"
                if target[0] not in handy and _is_worth_it(world, bot, use):
                    handy.add(target[0])
                    offer.handy = offer.short
                    if move.line.hostile and move.manner != "plan":
                        foe = world.state.bots[target[0]]
                        offer.handy = f"{wording.button(world, bot, move, target)}\n{foe.name}"
            yield offer

    def preview_for(self, world: World, bot: Bot) -> Preview:
        move, target = self.found(world, bot)
        line, other = move.line, world.state.bots.get(self.target)
        late = deeds.overclocks(world, line.step)
        why = wording.wait_for(world, line.step) if late and not world.state.stack else ""
        aimed = (self.target, "") if explosions.needs_no_aim(world, line.output) else target
        synergy = f"Synergy! Together: {describe.effect(line.output)}." * (move.manner == "double")
        shown = Preview(
            title=capital(describe.deed(world, move, *target, bidding=True)),
            text=wording.join(
                why, synergy, wording.does(world, bot, move, target), wording.costs(world, bot, move)
            ),
            confirm="Overclock"
            if late
            else "Crawl"
            if move.manner == "crawl"
            else _CONFIRMS.get(line.aim, "Use it"),
            pictures=[move.art, wording.target_art(world, aimed)],
        )
        if (late or move.clumsy) and any(
            use.action == self and use.is_unwise(world) for use in ranked(world, bot)
        ):
            shown.wiser = "Not now"
        if line.aim == "way":
            route = areas.journeys(world, bot, line.output.move, move.tags).get(self.target, [])
            shown.marks = [Mark("route", [bot.id, *route[1:]])] if len(route) > 1 else []
        elif line.hostile and other:
            caught = [one.id for one in world.present if one.area == other.area]
            shown.hits = caught if explosions.bursts(world, line.output) else [other.id]
            shown.marks = [Mark("arrow", [bot.id, other.id])] if other.area != bot.area else []
        return shown

    @classmethod
    def attempts_for(cls, world: World, bot: Bot) -> Iterator[Attempt]:
        yield from (Attempt(key, cls(key)) for key in world.state.plans)
        for move in sorted(
            moves.moves(world, bot), key=lambda move: (move.improvised, move.modules[0].damage)
        ):
            aims = _things_of_its_sort(world, bot, move)
            uses = [cls(move.key, target=thing, module=module) for thing, module in aims]
            yield from (Attempt(use.target, use) for use in uses)
            yield Attempt(move.modules[0].id, uses[0] if uses else cls(move.key))


class Choice(NamedTuple):
    move: Move
    target: Target
    score: float
    shelf: str

    @property
    def action(self) -> Use:
        return Use(self.move.key, target=self.target[0], module=self.target[1])

    def is_unwise(self, world: World) -> bool:
        """Whether there is a better way, or its Overclock buys nothing."""
        if self.shelf == OVERCLOCKS:
            return self.score <= 0 or self.move.line.step > world.state.stage.step
        return self.shelf == LAST_RESORTS


def ranked(world: World, bot: Bot) -> list[Choice]:
    """The best first, since a tap picks the first that fits."""
    judge, options = Judge(world, bot), deeds.options(world, bot)
    proper = {(move.line.step, target[0]) for move, target in options if not move.clumsy}

    def shelf(move: Move, target: Target) -> str:
        if judge.threat and forecast.foils(world, bot, judge.threat, move, target):
            return ""
        if move.clumsy and (move.line.step, target[0]) in proper:
            return LAST_RESORTS
        return OVERCLOCKS if deeds.overclocks(world, move.line.step) else ""

    found = [Choice(*option, judge.score(*option), shelf(*option)) for option in options]
    return sorted(found, key=lambda choice: (SHELVES.index(choice.shelf), -choice.score))


def _offer(world: World, bot: Bot, use: Choice, *, on_card_only: bool) -> Offer:
    move, target = use.move, use.target
    own = [module.id for module in move.modules if bot.module(module.id)] + [move.key] * (
        move.manner == "plan"
    )
    aimed = target[1] and move.manner != "plan" and not explosions.needs_no_aim(world, move.line.output)
    deed = capital(describe.deed(world, move, *target, bidding=True)) + wording.telling_price(world, move)
    short = f"{wording.button(world, bot, move, target)}\n{wording.small_print(world, bot, move, target)}"
    return Offer(
        f"Overclock: {deed}" if deeds.overclocks(world, move.line.step) else deed,
        use.action,
        art=wording.target_art(world, target) if aimed else move.art,
        on=own if on_card_only or not target[0] else _where_to_tap(world, move, target[0], own),
        short=short.strip(),
        more=use.shelf,
    )


def _is_worth_it(world: World, bot: Bot, choice: Choice) -> bool:
    if choice.move.line.aim == "way" and not world.state.stage.fighting:
        return choice.target[0] in goals.sights(world, bot)
    return choice.score > 0


def _where_to_tap(world: World, move: Move, target: str, own: list[str]) -> list[str]:
    """A tap on something that lies in another area means "go there"."""
    stage = world.state.stage
    if target not in stage.areas:
        return [target, *own]
    if move.line.aim != "way":
        return [*own, target]
    things = [key for key, job in stage.jobs.items() if job.task.at == target]
    things += [module.id for module in stage.loose if module.area == target]
    return [*own, target, *things, areas.heap_id(target)]


def _things_of_its_sort(world: World, bot: Bot, move: Move) -> list[Target]:
    stage = world.state.stage
    match move.line.aim:
        case "module":
            return [(foe.id, module.id) for foe in world.enemies(bot) for module in foe.working[:1]]
        case "way":
            return [(area, "") for area in stage.areas if area != bot.area]
        case "task":
            return [(key, "") for key, job in stage.jobs.items() if job.left]
    return []


def _why_not(world: World, bot: Bot, move: Move, target: str) -> str:
    stage, output = world.state.stage, move.line.output
    other, job = world.state.bots.get(target), stage.jobs.get(target)
    area = other.area if other else job.task.at if job else target
    where, gap = world.area_name(area), areas.distance(stage, bot.area, area)
    if output.move and bot.held:
        return f"{bot.name} is held, and cannot move."
    if output.move and area not in areas.open_to(world, move.tags):
        return (
            f"That will not get {bot.name} into the {where}. {' '.join(t.text for t in world.terrains(area))}"
        )
    if gap == areas.FAR:
        return f"The way to the {where} is blocked."
    if gap > (reach := output.move or output.range or int(output.block)):
        return f"The {where} is {gap} away, and this reaches {reach or 'only its own area'}."
    if move.line.hostile and areas.hidden_from(world, bot, area):
        return f"{bot.name} cannot see into the {where}."
    if job and job.task.picky:
        return f"Only a module that is {describe.either(job.task.helps)} can do that."
    return "It would do no good there."
