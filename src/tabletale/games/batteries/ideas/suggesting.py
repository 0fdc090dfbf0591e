"""From a player's words or pictures to the modules that could do it, and up to three moves."""

from collections.abc import Sequence
from random import Random
from typing import Any, cast

from tabletale.engine.ideas import (
    FITS,
    MOST_SUGGESTIONS,
    Approach,
    Idea,
    IdeaPrompt,
    Suggestions,
    Thing,
)
from tabletale.engine.seats import Seat
from tabletale.games.batteries import turns
from tabletale.games.batteries.ideas.finding import Finder
from tabletale.games.batteries.ideas.trying import TryIdea
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.state import Pitch
from tabletale.games.batteries.turns import ACTING, Topic
from tabletale.games.batteries.world import World

_REPLIES: dict[Approach, tuple[str, ...]] = {
    "impossible": (
        "Request received. It has been filed under “Next century”. What can you do with the parts you have?",
        "Your core runs the numbers, and laughs quietly. Try something that a module could do.",
        "There is a module for that. It was melted down this morning. What else have you got?",
        "That would take eleven thousand Power, and you are a little short. Is there a smaller way?",
        "The Oracle has asked not to be involved. How would you begin?",
    ),
    "none": (
        "Noted, and stored safely in the core. What does your bot do?",
        "Your bot waits. Its battery lasts for ever, so there is no hurry. What does it try?",
        "Beep, says your bot, to be polite. Try “I hide” or “I fix it with my claw”.",
        "That did not compute, but it was nice to hear. What do you do next?",
    ),
}
_PARTICLES = ("over", "open", "off", "up", "down", "out", "back")
_NOT_YET: dict[Topic, str] = {
    "loadout": "Name a module and what it does, and it can be a plan. All else keeps until you set out.",
    "untap": "Hold that thought. Untap a module first, and then you will have something to do it with.",
    "place": "Hold that thought. First, tap a card to say where this lands.",
    "plan": "One thing at a time: there is a plan on the table.",
}


def prompt(world: World, seat: Seat) -> IdeaPrompt | None:
    bot = world.state.bots.get(seat)
    if bot is None or world.over:
        return None
    return IdeaPrompt(
        f"What does {bot.name} try?", on=[thing.id for thing in things(world, seat)], pictures=bool(bot.area)
    )


def things(world: World, seat: Seat) -> list[Thing]:
    bot, stage = world.state.bots.get(seat), world.state.stage
    if bot is None:
        return []
    found = [Thing(one.id, world.name(one), kind="item", art=world.design(one).art) for one in bot.modules]
    if not bot.area:
        return found

    def add(key: str, name: str, area: str, art: str, words: Sequence[str] = (), **more: Any) -> None:
        found.append(
            Thing(key, name, words=words, distance=areas.distance(stage, bot.area, area), art=art, **more)
        )

    for one in world.present:
        kind = "self" if one is bot else "friend" if one.hostile == bot.hostile else "foe"
        words = ["robot", "bot", *one.art.split("/")[1:]] if kind == "foe" else []
        add(one.id, one.name, one.area, one.art, words, kind=kind, size=len(one.modules))
    for key, job in stage.jobs.items():
        # A task's name is a command, so what it is done to is all but its first word.
        nouns = [
            word
            for word in job.task.name.split()[1:]
            if word not in _PARTICLES
            and not any(word in foe.name or word.removesuffix("’s") in foe.name for foe in world.enemies(bot))
        ]
        add(
            key,
            job.task.name,
            job.task.at,
            job.task.art,
            [*nouns, key, job.task.art, "task"],
            kind="scenery",
        )
    for module in stage.loose:
        add(module.id, world.name(module), module.area, world.design(module).art, kind="item")
    for key, area in stage.areas.items():
        if area.heap and areas.may_search(world, bot, key):
            add(
                areas.heap_id(key),
                area.heap,
                key,
                areas.HEAP_ART,
                ["heap", "junk", "pile", "rubbish"],
                kind="scenery",
            )
        local = [tag for tag in area.tags if tag not in world.pack.mission.everywhere]
        add(key, area.name, key, next(iter(area.props), ""), [*local, *area.props], kind="scenery")
    return found


def suggest(world: World, seat: Seat, idea: Idea) -> Suggestions:
    likeliest, weight = next(iter(idea.approaches.items()))
    bot, now = world.state.bots.get(seat), turns.ask(world, seat)
    if likeliest in _REPLIES and weight >= FITS:
        return Suggestions(reply=Random(idea.words).choice(_REPLIES[likeliest]))
    if bot is None or now is None:
        waiting = isinstance(world.top, Pitch) and world.top.bot == seat
        return Suggestions(
            reply="The referee is still thinking about your last one."
            if waiting
            else "Hold that thought. It will keep until your turn."
        )
    finder = Finder(world, bot, idea)
    plan = finder.plan()
    if now.topic not in ACTING.topics:
        return (
            Suggestions(moves=plan)
            if plan and now.topic == "loadout"
            else Suggestions(reply=_NOT_YET[now.topic])
        )
    first, *others = (finder.moves(approach) for approach in finder.approaches)
    if not first:
        return Suggestions(reply=finder.why_not())
    tries = dict.fromkeys(
        [*first[: 1 if len(others) > 1 else 2], *(one for more in others for one in more[:1]), *first]
    )
    shown = list({(move := finder.show(one)).label: move for one in reversed(tries)}.values())
    shown.sort(key=lambda move: [*tries].index(cast(TryIdea, move.action)))
    return Suggestions(moves=[*shown[: MOST_SUGGESTIONS - len(plan)], *plan], reply=finder.caveat(first[0]))
