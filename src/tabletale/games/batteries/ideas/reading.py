"""What a player most likely means, here and now: which approaches, which modules and which target."""

import re
from collections.abc import Iterable, Mapping, Sequence

from tabletale.engine.ideas import FITS, PICTURES, Approach, Idea
from tabletale.games.batteries.ideas import terms
from tabletale.games.batteries.ideas.terms import Kind
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.state import Bot, Module
from tabletale.games.batteries.world import World

WORTH_OFFERING = 0.12
"""How likely a second approach must be."""
_SOMEBODY_ELSES = re.compile(r"(?i)(?:\b(?:his|her|its|their)|\w['’]s) (\w+(?: \w+)?)")
_CHAT = (
    "ask",
    "greet",
    "praise",
    "apologise",
    "invite",
    "joke",
    "tease",
    "cry",
    "tell",
    "request",
    "comfort",
    "fib",
    "threaten",
    "hug",
    "eat",
    "drink",
    "sit",
)
"""Done to whatever a task is about, these are not work on it."""
_HANDIWORK = ("break", "cut", "mend", "open")
"""Done to something that has no name here, these are most likely work on the task at hand."""
GOING: tuple[Approach, ...] = ("athletics", "flee", "sneak")
_FOR_A_TAP: dict[Kind, tuple[Approach, ...]] = {
    "foe": ("talk", "trick", "attack"),
    "friend": ("help", "befriend", "give"),
    "task": ("force", "trick", "search"),
    "way": ("athletics",),
    "place": ("search", "sneak", "perform"),
}
TYPE_WORDS = {
    "locomotion": ["wheels", "legs", "wings", "feet", "jetpack", "rocket"],
    "manipulation": ["arm", "hand", "claw", "tool"],
    "weaponry": ["weapon", "gun", "sword", "laser", "cannon"],
    "utility": ["part", "module", "battery", "shield", "gadget", "lamp"],
}


class Reading:
    def __init__(self, world: World, bot: Bot, idea: Idea) -> None:
        self.world, self.bot, self.idea = world, bot, idea
        self.named = self._modules_meant()
        deeds_meant = [(one, weight) for one, weight in idea.approaches.items() if one in PICTURES]
        likely = [one for one, weight in deeds_meant[:3] if weight >= WORTH_OFFERING]
        self.approaches = list(dict.fromkeys([idea.approach, *likely]))
        if idea.gist.verb in ("take", "wear") and any(map(world.lying, idea.things)):
            self.approaches = ["search"]
        self.target = self._target_meant(self.approaches[0])
        is_work = bot.area and (self.target or self._likely_target(idea.approach)) in world.state.stage.jobs
        if is_work and idea.gist.verb in ("open", "take", "dig"):
            self.approaches[0] = "build"
        if not idea.words and deeds_meant[0][1] < 1:
            self.approaches = [*_FOR_A_TAP[terms.kind_of(world, bot, self.target)]]

    def _heard(self, candidates: Mapping[str, Sequence[str]], least: float = FITS) -> list[str]:
        return (
            [key for key, fit in self.idea.match(candidates).items() if fit >= least]
            if self.idea.words
            else []
        )

    def _target_meant(self, approach: Approach) -> str:
        """In words, an area often stands for what is in it, or is only the setting of what befalls a foe."""
        world, bot, stage = self.world, self.bot, self.world.state.stage
        meant = [key for key, weight in self.idea.things.items() if weight >= 0.4 and not bot.module(key)]
        if not self.idea.words:
            return next(iter(meant), "")
        if approach in terms.CARRIES and approach != "give":
            meant = [
                key for key in meant if not world.lying(key) and key not in map(areas.heap_id, stage.areas)
            ]
        at, verb = self.idea.at, self.idea.gist.verb
        if at == "nobody":
            meant = [key for key in meant if key not in world.state.bots]
        if approach == "help" and not verb:
            meant.sort(key=lambda key: key not in stage.jobs)
        elif at == "someone":
            meant.sort(key=lambda key: key not in world.state.bots)
        elif not self._is_going(approach):
            meant.sort(key=lambda key: key in stage.areas)
        elif " to the " in self.idea.words:
            meant.sort(key=lambda key: key not in stage.areas)
        if (verb in _CHAT or (verb and approach == "befriend")) and meant and meant[0] in stage.jobs:
            return bot.area
        if verb not in (None, "take", "dig", "wear", "reach", "seek") or (approach in GOING and not verb):
            # A heap that is climbed, or a balloon that is popped, is only part of the scenery.
            meant = [key if key in {*stage.jobs, *world.state.bots} else self._area_of(key) for key in meant]
        target = min(meant, key=lambda key: key == bot.id, default="")
        foe = "" if at == "nobody" else self._nearest_foe()
        if foe and at == "someone" and approach != "flee" and (not target or target in stage.areas):
            return max(
                (one for one in world.enemies(bot) if not one.out), key=lambda one: len(one.modules)
            ).id
        if target not in stage.areas or approach in GOING or verb in _CHAT:
            return target
        if approach == "search":
            return (
                areas.heap_id(target)
                if verb in (None, "look", "dig", "reach", "seek") and areas.may_search(world, bot, target)
                else target
            )
        if foe and (approach in terms.CARRIES or approach in ("attack", "force")):
            return foe
        tasks = [key for key, job in stage.jobs.items() if job.left and job.task.at == target]
        return (
            tasks[0]
            if tasks and approach in ("force", "attack", "help") and verb in (None, "heave", *_HANDIWORK)
            else target
        )

    def _modules_meant(self) -> list[Module]:
        """Those that were named or tapped, and then those with a tag that the words call for."""
        world, idea, words = self.world, self.idea, self.world.pack.tag_words
        theirs = {word.casefold() for owned in _SOMEBODY_ELSES.findall(idea.words) for word in owned.split()}
        named = [
            module
            for key, weight in idea.things.items()
            if weight >= FITS and (module := self.bot.module(key))
        ]
        named = [module for module in named if theirs.isdisjoint(world.name(module).casefold().split())]
        tags = {tag: [tag, *words.get(tag, ())] for one in self.bot.modules for tag in world.design(one).tags}
        tags = {tag: phrases for tag, phrases in tags.items() if theirs.isdisjoint((tag, tag.rstrip("s")))}
        heard = self._heard(tags, least=0.8)
        tagged = [one for tag in heard for one in self.bot.modules if tag in world.design(one).tags]
        return list({module.id: module for module in (*named, *tagged)}.values())

    def _is_going(self, approach: Approach) -> bool:
        return approach in GOING and self.idea.gist.verb in (None, "go", "fly", "drive", "spin", "other")

    def _area_of(self, target: str) -> str:
        world, stage = self.world, self.world.state.stage
        if thing := world.state.bots.get(target) or world.lying(target):
            return thing.area
        if job := stage.jobs.get(target):
            return job.task.at
        return next((area for area in stage.areas if target in (area, areas.heap_id(area))), self.bot.area)

    def _nearest(self, keys: Iterable[str]) -> str:
        stage = self.world.state.stage
        return min(keys, key=lambda key: areas.distance(stage, self.bot.area, self._area_of(key)), default="")

    def _nearest_foe(self) -> str:
        return self._nearest(foe.id for foe in self.world.enemies(self.bot) if not foe.out)

    def _likely_target(self, approach: Approach) -> str:
        world, bot, stage = self.world, self.bot, self.world.state.stage
        foe, task = (
            self._nearest_foe(),
            self._nearest(key for key, job in stage.jobs.items() if job.left and not job.task.theirs),
        )
        is_the_aim = bool(task) and (stage.jobs[task].task.ends or not stage.fighting)
        at_hand = task if task and (self._area_of(task) == bot.area or not foe) else ""
        verb, words = self.idea.gist.verb, self.idea.words
        if (
            approach == self.approaches[0]
            and self.idea.at == "nobody"
            and not (approach == "search" and self._heard(TYPE_WORDS))
        ):
            # To dig is to work at "Dig out the van".
            bidden = {key: job.task.name.split()[:1] for key, job in stage.jobs.items() if job.left}
            if not self.idea.gist.thing or " my " in words:
                for key in self._heard(bidden, least=1):
                    return key
            is_work = verb in _HANDIWORK or (verb in (None, "heave") and approach in ("force", "attack"))
            is_at_it = (
                at_hand and self._area_of(at_hand) == bot.area and approach in ("force", "build", "help")
            )
            is_work = is_work or bool(is_the_aim and is_at_it and verb in ("other", "switch", "write"))
            return at_hand if is_work and " my " not in words else ""
        match approach:
            case "search":
                heaps = [area for area in stage.areas if areas.may_search(world, bot, area)]
                return self._nearest(
                    areas.heap_id(area) for area in heaps if area == bot.area or not stage.fighting
                )
            case "help":
                hurt = self._nearest(one.id for one in world.friends(bot) if terms.broken(one))
                return (
                    hurt
                    or at_hand
                    or self._nearest(one.id for one in world.friends(bot) if one is not bot)
                    or bot.id
                )
            case "athletics" if not words or "climb" in words:
                return next(
                    (way for way in areas.ways_out(stage, bot.area) if way not in areas.open_to(world, ())),
                    "",
                )
            case "force":
                return at_hand or foe
            case "build" if not words:
                return bot.id if terms.broken(bot) and not at_hand else at_hand or task
        return "" if approach in ("sneak", "flee", "build", "athletics") else foe
