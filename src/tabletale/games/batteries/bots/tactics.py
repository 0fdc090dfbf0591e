"""How good each of a bot's actions is just now. Doing nothing scores 0, and a point of work scores 1."""

from functools import cached_property

from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.fight import damage, deeds, forecast, heat, moves, targets
from tabletale.games.batteries.fight.moves import Move
from tabletale.games.batteries.fight.targets import Target
from tabletale.games.batteries.notation import Output
from tabletale.games.batteries.optional import explosions
from tabletale.games.batteries.state import BURNING, DAMAGED, EXPLODES, Bot, Deed, Module
from tabletale.games.batteries.world import World

A_STEP_CLOSER = 2.0
KNOCKOUT = 3.0
STORED_HEAT = 0.6
_TRAPPED_HEAT = (0, 0.6, 1.4, 2)
"""The share of a module's worth that each level of Heat in it costs."""


class Judge:
    """Scores actions for one bot in one position."""

    def __init__(self, world: World, bot: Bot) -> None:
        self.world = world
        self.bot = bot
        self.threat = forecast.threat(world, bot)
        self._prices: dict[tuple[str, bool], float] = {}

    @cached_property
    def distances(self) -> dict[str, int]:
        return goals.distances(self.world, self.bot)

    def score(self, move: Move, target: Target, *, in_its_step: bool = False) -> float:
        if (price := self._prices.get((move.key, in_its_step))) is None:
            made = move.line.input.heat if in_its_step else deeds.heat_made(self.world, move.line)
            price = self._prices[move.key, in_its_step] = self._price(move, made)
        value = self.gain(move, target) - price
        if self.threat and forecast.foils(self.world, self.bot, self.threat, move, target):
            value += self.loss(self.threat)
        return value

    def loss(self, deed: Deed) -> float:
        """What taking an attack as it comes would cost."""
        module, amount = forecast.hit(self.world, self.bot, deed)
        return self._blow(self.bot, module, amount) + deed.output.heat + deed.output.ongoing

    def placing(self, amount: int) -> tuple[float, list[Module]]:
        """The cheapest way to place damage: what it costs, and the module for each point."""
        best: dict[int, tuple[float, list[Module]]] = {0: (0, [])}
        for module in self.bot.modules:
            for placed, (cost, chosen) in list(best.items()):
                for points in range(1, min(amount - placed, 3 - module.damage) + 1):
                    total = cost + self._blow(self.bot, module, points)
                    if placed + points not in best or total < best[placed + points][0]:
                        best[placed + points] = (total, chosen + [module] * points)
        return best[max(best)]

    def venting(self) -> float:
        """What being rid of all its Heat would be worth, with the rounds that are left."""
        stage = self.world.state.stage
        if stage.round >= stage.clock or heat.too_hot_to_vent(self.world, self.bot):
            return 0
        stuck = [one for one in self.bot.working if one.heat and (one.damage or one.heat >= BURNING)]
        return sum(goals.worth(self.world, one) * _TRAPPED_HEAT[one.heat] for one in stuck)

    def gain(self, move: Move, target: Target) -> float:
        world, line = self.world, move.line
        other = world.state.bots.get(target[0])
        if line.aim == "way":
            return self._approach(target[0])
        if line.aim == "task":
            job = world.state.stage.jobs[target[0]]
            done = targets.work_done(world, self.bot, job, line, move.tags)
            urgent = job.task.ends or not world.state.stage.fighting
            return (min(done, job.left) + KNOCKOUT * (done >= job.left)) * (1 if urgent else 0.6)
        if other is None:
            return 0
        module = other.module(target[1])
        if line.hostile:
            if self._spares(other):
                return 0
            return self._attack(move, other, module) + (self._approach(other.area) if line.output.move else 0)
        if module:
            return goals.worth(world, module) * (1.5 if goals.motive(self.bot) == "mend" else 0.8)
        return self._support(move, other)

    def _spares(self, victim: Bot) -> bool:
        """Shots come first in a round, so a player might be put out before having had a turn."""
        first_round = self.world.state.stage.round == 1
        return first_round and self.bot.sheet is not None and len(victim.working) == 1

    def _approach(self, area: str) -> float:
        here = self.distances.get(self.bot.area, 0)
        return A_STEP_CLOSER * (here - self.distances.get(area, here))

    def _blow(self, victim: Bot, module: Module | None, amount: int) -> float:
        if module is None or not amount:
            return 0
        last = (
            module.damage + amount >= DAMAGED and len(working := victim.working) == 1 and working[0] is module
        )
        return goals.harm(self.world, module, amount) + KNOCKOUT * last

    def _attack(self, move: Move, victim: Bot, module: Module | None) -> float:
        world, output = self.world, move.line.output
        value = self._blow(victim, module, damage.through_shield(world, victim, output.damage))
        if module and module.damage < DAMAGED:
            value += output.heat + 1.5 * output.ongoing * (not module.ongoing)
        if explosions.bursts(world, output):
            value += output.damage * sum(
                1 if one.hostile == victim.hostile else -1 for one in world.present if one.area == victim.area
            )
        if output.push or output.pull or output.hold or output.jam:
            value += self._nuisance(output, victim) * (2 if goals.motive(self.bot) == "herd" else 1)
        return value

    def _nuisance(self, output: Output, victim: Bot) -> float:
        world = self.world
        jobs = world.state.stage.jobs.values()
        busy = any(job.task.at == victim.area and goals.can_work_at(world, victim, job) for job in jobs)
        shifts = output.push or (output.pull and victim.area != self.bot.area)
        nuisance = 1.2 * bool(shifts and busy) + 0.8 * (output.hold and not busy and not victim.held)
        return nuisance + 0.8 * (output.jam and not victim.core_tapped)

    def _support(self, move: Move, friend: Bot) -> float:
        output = move.line.output
        value = 1.5 * min(output.cool, sum(module.heat for module in friend.modules))
        if self.world.state.stage.fighting and not friend.shield:
            value += 0.45 * output.shield
        costs = [line.input for one in friend.working for line in self.world.design(one).rules.actions]
        dry = (output.ammo and not friend.ammo and any(cost.ammo for cost in costs)) or (
            output.fuel and not friend.fuel and any(cost.fuel for cost in costs)
        )
        return value + 1.5 * bool(dry)

    def _price(self, move: Move, made: int) -> float:
        world, cost, first = self.world, move.line.input, move.modules[0]
        price = 0.15 * (cost.ammo + cost.fuel)
        if cost.damage:
            price += goals.harm(world, first, cost.damage, cost.tap)
        if not world.state.stage.fighting:
            return price + 0.1 + 0.4 * move.clumsy + goals.worth(world, first) * (made > EXPLODES)
        price += 0.05 * cost.power + 0.35 * bool(move.risk)
        for module in move.modules if cost.tap else ():
            price += 0.6 * goals.harm(world, module, 1)
        if not made:
            return price
        stored, trapped = forecast.heat_split(world, self.bot, made)
        hotter = _TRAPPED_HEAT[min(EXPLODES, first.heat + trapped)] - _TRAPPED_HEAT[first.heat]
        return price + STORED_HEAT * stored + goals.worth(world, first) * hotter

    def use_of(self, module: Module) -> float:
        """The most that a tapped module could do this round, if it were untapped."""
        world, bot = self.world, self.bot
        gains = (
            self.gain(move, target) - 0.35 * bool(move.risk)
            for move in moves.using(world, bot, module)
            if move.line.input.ammo <= bot.ammo and move.line.input.fuel <= bot.fuel
            for target in targets.targets(world, bot, move.line, move.tags)
        )
        return max(gains, default=0) + 0.1 * goals.worth(world, module)

    def should_vent(self) -> bool:
        world, bot = self.world, self.bot
        if bot.used or bot.heated or not heat.total(bot) or not (relief := self.venting()):
            return False
        options = deeds.options(world, bot)
        return relief > max(
            (self.score(move, target, in_its_step=True) for move, target in options), default=0
        )
