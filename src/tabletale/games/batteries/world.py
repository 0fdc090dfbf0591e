"""A state together with its pack: the questions that every rule asks."""

from collections.abc import Collection

from tabletale.games.batteries.content import Design, Pack, Scene, Terrain
from tabletale.games.batteries.optional import mechs
from tabletale.games.batteries.state import DAMAGED, Bot, Deed, Module, Placing, Proposal, StandOff, State

CORE_POWER = 1
CORE_CAPACITY = 1


class World:
    """It keeps nothing of its own, so it stays true while the state changes."""

    __slots__ = ("pack", "state")

    def __init__(self, pack: Pack, state: State) -> None:
        self.pack = pack
        self.state = state

    @property
    def scene(self) -> Scene:
        stage = self.state.stage
        return stage.improvised or self.pack.scenes[stage.key]

    @property
    def top(self) -> Deed | Placing | Proposal | StandOff | None:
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

    # Areas

    def area_name(self, area: str) -> str:
        return self.state.stage.areas[area].name

    def terrains(self, area: str) -> list[Terrain]:
        return [self.pack.terrains[tag] for tag in self.state.stage.areas[area].tags]
