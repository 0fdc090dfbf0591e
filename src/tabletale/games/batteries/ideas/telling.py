"""The written outcomes of ideas. None is told twice in a mission."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias
from zlib import crc32

from tabletale.engine.ideas import Approach, Gist, Verb
from tabletale.games.batteries import describe
from tabletale.games.batteries.content import Bands, Outcomes
from tabletale.games.batteries.ideas import terms
from tabletale.games.batteries.ideas.terms import Kind
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.world import World
from tabletale.kit.words import count, fill_blanks

Band: TypeAlias = Literal["works", "shaky", "fails", "backfires"]

ANY: Final = "any"
"""The key of the outcomes that suit every approach, and are told once its own are used up."""
BLANKS = ("{bot}", "{target}", "{module}", "{thing}", "{deed}")

_SOFT_SPOTS: dict[Approach, str] = {
    "befriend": "{} could be won over with kindness.",
    "give": "{} could be bought off.",
    "scare": "{} could be scared.",
    "trick": "{} could be tricked.",
    "talk": "{} could be talked round.",
    "perform": "{} would stop for a show.",
    "help": "{} would be grateful for some help.",
}


def fresh(world: World, *pools: Sequence[str]) -> str:
    """An untold line of the first pool that has one. No luck is drawn, so a sure idea can be undone."""
    state = world.state
    for pool in pools:
        if lines := [line for line in pool if line and crc32(line.encode()) not in state.told]:
            line = lines[state.serial % len(lines)]
            state.told.append(crc32(line.encode()))
            return line
    return ""


def outcome(world: World, approach: Approach, kind: Kind, band: Band, target: str, gist: Gist) -> str:
    """An everyday verb's lines stand in for the approach's, which might tell of some other deed."""
    own = ""
    if kind == "foe":
        nature = terms.nature(world, world.state.bots[target])
        own = (nature.falls_for if band in ("works", "shaky") else nature.shrugs_off).get(approach, "")
    usual, general = (
        getattr(getattr(world.pack.outcomes.get(key, Outcomes()), kind), band) for key in (approach, ANY)
    )
    if kind == "way" or gist.verb not in (*world.pack.everyday, "other"):
        return fresh(world, [own], usual, general)
    pools: list[list[str]] = []
    verbs: list[Verb] = [gist.verb or "other", "other"]
    for verb in verbs:
        written = world.pack.everyday.get(verb, Bands())
        milder = written.works if band == "shaky" else written.fails if band == "backfires" else ()
        lines = [*getattr(written, band), *milder]
        pools += gist.by_aptness(lines, alone=kind in ("place", "task"), at_foe=kind == "foe")
    return fresh(world, *pools, general, usual)


def fill(line: str, *names: str) -> str:
    return fill_blanks(line, {blank[1:-1]: name for blank, name in zip(BLANKS, names, strict=True)})


def quoted(bot: Bot, words: str) -> str:
    if not words.strip():
        return f"{bot.name} has an idea."
    return f"{bot.name} has an idea: “{words}”" + ("" if words.rstrip()[-1] in ".!?…" else ".")


def hint(world: World, target: str) -> str:
    """What looking, talking or the Oracle gives away."""
    state = world.state
    jobs = [
        job for key, job in state.stage.jobs.items() if job.left and job.task.helps and not job.task.theirs
    ]
    if (foe := state.bots.get(target)) and foe.hostile:
        nature = terms.nature(world, foe)
        spots = [_SOFT_SPOTS[one].format(foe.name) for one in nature.falls_for if one in _SOFT_SPOTS]
        return " ".join([fresh(world, [nature.hint]), *spots]).strip()
    if foe:
        return f"{foe.name} has {count(len(foe.working), 'working module')}."
    if (job := state.stage.jobs.get(target)) and job in jobs:
        jobs = [job]
    found = [
        f"“{one.task.name}” goes best with a module tagged {describe.either(one.task.helps)}."
        for one in jobs[:1]
    ]
    for module in state.stage.loose[:1]:
        found.append(f"The {world.name(module)} is lying in the {world.area_name(module.area)}.")
    return " ".join(found) or "There is nothing more to find here."
