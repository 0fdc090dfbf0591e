"""A state together with its pack: the questions that every rule asks."""

from collections.abc import Collection

from tabletale.engine.scenes import BaseScene
from tabletale.engine.seats import Seat
from tabletale.games.batteries.content import Design, Pack, Scene, Terrain
from tabletale.games.batteries.optional import mechs
from tabletale.games.batteries.state import (
    DAMAGED,
    Bot,
    Deed,
    Module,
    Pitch,
    Placing,
    Proposal,
    StandOff,
    State,
)

CORE_POWER = 1
CORE_CAPACITY = 1


class World(BaseScene[Pack, State]):
    """It keeps nothing of its own, so it stays true while the state changes."""

    __slots__ = ()

    @property
    def over(self) -> bool:
        return self.state.ending is not None

    @property
    def players(self) -> list[Seat]:
        return [bot.seat for bot in self.crew]

    @property
    def scene(self) -> Scene:
        stage = self.state.stage
        return stage.improvised or self.pack.scenes[stage.key]

    @property
    def top(self) -> Deed | Placing | Proposal | Pitch | StandOff | None:
        return self.state.stack[-1] if self.state.stack else None

    def new_id(self, letter: str) -> str:
        self.state.serial += 1
        return f"{letter}{self.state.serial}"

    # Bots

    @property
    def crew(self) -> list[Bot]:
        """The players' bots."""
        return [bot for bot in self.state.bots.values() if bot.sheet is None]

    @property
    def present(self) -> list[Bot]:
        return [bot for bot in self.state.bots.values() if bot.area]

    def actor(self, seat: Seat) -> Bot:
        """The bot for which a seat answers, once it is known that the question is for a bot."""
        state = self.state
        if not state.stack or state.preparing:
            return state.bots[state.stage.queue[0] if state.stage.fighting else seat]
        top = state.stack[-1]
        if isinstance(top, Deed):
            for one in top.waiting:
                if state.bots[one].seat == seat:
                    return state.bots[one]
        assert isinstance(top, Placing)
        return state.bots[top.bot]

    def stands(self, *, hostile: bool) -> bool:
        """Whether that side has anyone here who is not out."""
        for bot in self.state.bots.values():
            if bot.hostile == hostile and bot.area:
                for module in bot.modules:
                    if module.damage < DAMAGED:
                        return True
        return False

    def enemies(self, bot: Bot) -> list[Bot]:
        return [other for other in self.state.bots.values() if other.hostile != bot.hostile and other.area]

    def friends(self, bot: Bot) -> list[Bot]:
        """Its whole side, itself included."""
        return [other for other in self.state.bots.values() if other.hostile == bot.hostile and other.area]

    def helpers(self, bot: Bot) -> list[Bot]:
        """The willing friends beside it."""
        return [
            other
            for other in self.state.bots.values()
            if other.area == bot.area and other is not bot and other.hostile == bot.hostile and other.willing
        ]

    def joined(self, bot: Bot) -> list[Bot]:
        """It and the bots that it has combined with (BN-27)."""
        if not bot.union:
            return [bot]
        return [bot, *(one for one in self.state.bots.values() if one.union == bot.union and one is not bot)]

    def regeneration(self, bot: Bot) -> int:
        core = bot.sheet.power if bot.sheet else mechs.POWER if self.state.settings.mechs else CORE_POWER
        power = 0 if bot.core_tapped else core
        for module in bot.modules:
            if module.damage < DAMAGED:
                power += self.design(module).rules.regeneration
        return power

    def core_capacity(self, bot: Bot) -> int:
        return bot.sheet.capacity if bot.sheet else CORE_CAPACITY

    def capacity(self, module: Module) -> int:
        return self.design(module).rules.capacity if module.damage < DAMAGED else 0

    def has_tag(self, bot: Bot, tags: Collection[str]) -> bool:
        """Whether one of these tags is on a working module that it has or shares."""
        for one in self.joined(bot) if bot.union else (bot,):
            for module in one.modules:
                if module.damage < DAMAGED and not self.design(module).tag_set.isdisjoint(tags):
                    return True
        return False

    # Modules

    def blueprint(self, kind: str) -> Design:
        return self.pack.modules.get(kind) or self.state.designs[kind]

    def design(self, module: Module) -> Design:
        try:
            return self.pack.modules[module.kind]
        except KeyError:
            return self.state.designs[module.kind]

    def name(self, module: Module) -> str:
        return self.design(module).name

    def owner(self, module_id: str) -> Bot | None:
        for bot in self.state.bots.values():
            for module in bot.modules:
                if module.id == module_id:
                    return bot
        return None

    def attached(self, module_id: str) -> Module | None:
        bot = self.owner(module_id)
        return bot.module(module_id) if bot else None

    def lying(self, module_id: str) -> Module | None:
        return next((module for module in self.state.stage.loose if module.id == module_id), None)

    def module(self, module_id: str) -> Module:
        """On a bot, on the ground or in the store."""
        found = self.attached(module_id) or self.lying(module_id)
        return found or next(module for module in self.state.store if module.id == module_id)

    # Areas

    def area_name(self, area: str) -> str:
        return self.state.stage.areas[area].name

    def terrains(self, area: str) -> list[Terrain]:
        return [self.pack.terrains[tag] for tag in self.state.stage.areas[area].tags]
