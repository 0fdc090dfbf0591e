"""A bot's uses of its modules, sorted into the sensible and the seldom wanted."""

from typing import NamedTuple

from tabletale.games.batteries import actions as act
from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.bots.tactics import Judge
from tabletale.games.batteries.fight import deeds, forecast
from tabletale.games.batteries.fight.moves import Move
from tabletale.games.batteries.fight.targets import Target
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.world import World

OVERCLOCKS = "Overclock: act out of step, for 1 Heat"
LAST_RESORTS = "Last resorts"
SHELVES = ("", OVERCLOCKS, LAST_RESORTS)
"""The headings behind "More", in order. What is sensible has none."""


class Choice(NamedTuple):
    move: Move
    target: Target
    score: float
    shelf: str

    @property
    def action(self) -> act.Use:
        return act.Use(self.move.key, *self.target)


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


def is_unwise(world: World, bot: Bot, action: act.Use) -> bool:
    """Whether there is a better way, or its Overclock buys nothing."""
    choice = next((one for one in ranked(world, bot) if one.action == action), None)
    if choice is None or choice.shelf != OVERCLOCKS:
        return choice is not None and choice.shelf == LAST_RESORTS
    return choice.score <= 0 or choice.move.line.step > world.state.stage.step


def is_a_loss(world: World, bot: Bot, chore: act.Chore) -> bool:
    """Whether it takes a module from the bot's own side, for nothing better."""
    if isinstance(chore, act.Drop) and goals.makes_way(world, bot, chore.module):
        return False
    owner = world.owner(chore.module) if isinstance(chore, act.Drop | act.PullOff) else None
    return owner is not None and owner.hostile == bot.hostile
