"""The notation, and what bots do with it, in plain words."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from tabletale.games.batteries.content import Design, Motive
from tabletale.games.batteries.fight.moves import Move
from tabletale.games.batteries.notation import INPUT_WORDS, LASTING_WORDS, OUTPUT_WORDS, Input, Line, Output
from tabletale.games.batteries.optional import explosions
from tabletale.games.batteries.state import Plan
from tabletale.games.batteries.world import World
from tabletale.kit.words import capital, listed

MOTIVES: dict[Motive, str] = {
    "wreck": "Wants a fight",
    "guard": "Stays at its post",
    "steal": "Wants your parts",
    "toil": "Has a job to finish",
    "mend": "Mends its friends",
    "herd": "Wants you elsewhere",
}


def either(words: Sequence[str]) -> str:
    return listed(words, "or")


def terrain(key: str) -> str:
    """
    >>> terrain("thin-ice"), effect(Output(tag="thin-ice"))
    ('thin ice', 'make thin ice')
    """
    return key.replace("-", " ")


def cost(price: Input) -> str:
    """
    >>> cost(Input(power=1, tap=True, heat=2)), cost(Input())
    ('1 Power, 2 Heat, tap', 'free')
    """
    return ", ".join(_worded(price, INPUT_WORDS)) or "free"


@lru_cache(maxsize=4096)
def effect(output: Output) -> str:
    return ", ".join(effects(output))


def effects(output: Output) -> list[str]:
    return _worded(replace(output, tag=terrain(output.tag)), OUTPUT_WORDS)


def _worded(terms: object, wording: dict[str, str]) -> list[str]:
    return [words.format(value) for name, words in wording.items() if (value := getattr(terms, name))]


def blow(output: Output, victim: str = "") -> str:
    """An attack that is on its way, when how it gets there no longer matters.

    >>> blow(Output(hold=True, range=1), "you"), blow(Output(damage=1, pull=True))
    ('hold you', '1 damage, pull')
    """
    return ", ".join(harms(output, victim))


def harms(output: Output, victim: str = "") -> list[str]:
    done_to = {"pull": f"pull {victim}".rstrip(), "hold": f"hold {victim}".rstrip()}
    return _worded(replace(output, range=0, move=0), OUTPUT_WORDS | done_to)


@lru_cache(maxsize=4096)
def line(action: Line) -> str:
    return capital(f"{cost(action.input)}: {effect(action.output)}")


def card(design: Design) -> str:
    rules = design.rules
    return "\n".join(f"{row}." for row in (*_worded(rules, LASTING_WORDS), *map(line, rules.actions)))


def kind(design: Design) -> str:
    """Tags come first, as a small card may have no room for the rest."""
    return " · ".join(
        filter(None, [", ".join(design.tags), *map(str.title, design.types), "Rare" * design.rare])
    )


def the(move: Move) -> str:
    return move.name if move.manner == "plan" else f"the {move.name}"


def plan_needs(world: World, plan: Plan) -> str:
    if plan.by_tags:
        return (
            f"modules tagged {listed(plan.tags)}" if len(plan.tags) > 1 else f"a module tagged {plan.tags[0]}"
        )
    return f"the {listed([world.blueprint(one).name for one in plan.kinds])}"


def plan_lacks(world: World, plan: Plan) -> str:
    return (
        f"{plan.name} needs {plan_needs(world, plan)}, in working order. A friend beside you can lend some."
    )


def target(world: World, thing: str, module_id: str = "") -> str:
    state = world.state
    if bot := state.bots.get(thing):
        module = bot.module(module_id)
        return f"{bot.name}’s {world.name(module)}" if module else bot.name
    if job := state.stage.jobs.get(thing):
        return f"“{job.task.name}”"
    return f"the {world.area_name(thing)}" if thing else ""


def deed(world: World, move: Move, thing: str, module_id: str, *, bidding: bool = False) -> str:
    """What follows a bot's name, "aims the Nailer at Kettle’s Grab Claw", or else bids it do so: "aim…"."""
    part = "" if explosions.needs_no_aim(world, move.line.output) else module_id
    tool, whom, s = the(move), target(world, thing, part), "" if bidding else "s"
    if move.manner == "bash":
        return f"swing{s} {tool} at {whom}"
    if move.manner == "crawl":
        return f"crawl{s} to {whom} on {tool}"
    match move.line.aim:
        case "module" | "bot":
            return f"aim{s} {tool} at {whom}"
        case "way":
            return f"head{s} for {whom} with {tool}"
        case "task":
            return f"work{s} at {whom} with {tool}"
        case "nothing":
            return f"use{s} {tool}"
    itself = (owner := world.owner(move.modules[0].id)) and owner.id == thing and not module_id
    return f"use{s} {tool}" if itself else f"use{s} {tool} on {whom}"


def rules(design: Design) -> str:
    return card(design).replace("\n", " ")
