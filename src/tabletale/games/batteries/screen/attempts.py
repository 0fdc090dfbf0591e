"""What a tap on something out of reach was probably meant to do, so that it can be told why not."""

from tabletale.engine.offers import Attempt
from tabletale.engine.seats import Seat
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import rules
from tabletale.games.batteries.fight import moves, rounds
from tabletale.games.batteries.fight.moves import Move
from tabletale.games.batteries.fight.targets import Target
from tabletale.games.batteries.rules import Asked
from tabletale.games.batteries.screen import chart
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.world import World


def attempts(world: World, seat: Seat, bot: Bot, now: Asked) -> list[Attempt]:
    state = world.state
    tries: list[tuple[str, act.AnyAction]] = []
    if now.topic == "loadout":
        tries = [(module.id, act.Fit(module.id)) for module in state.store]
    elif now.topic == "untap":
        tries = [(one.id, act.Untap(one.id)) for one in bot.modules if rounds.why_stuck(one)]
    elif now.topic != "place":
        tries = [(module.id, act.PickUp(module.id)) for module in state.stage.loose]
        tries += [
            (chart.heap_id(area), act.Scavenge("utility")) for area in state.stage.areas if area != bot.area
        ]
        tries += [(key, act.Use(key)) for key in state.plans]
        for move in sorted(
            moves.moves(world, bot), key=lambda move: (move.improvised, move.modules[0].damage)
        ):
            aims = _things_of_its_sort(world, bot, move)
            tries += [(target[0], act.Use(move.key, *target)) for target in aims]
            tries.append((move.modules[0].id, act.Use(move.key, *(aims[0] if aims else ("", "")))))
    first: dict[str, act.AnyAction] = {}
    for thing, action in tries:
        first.setdefault(thing, action)
    return [Attempt(thing, action) for thing, action in first.items() if rules.check(world, seat, action)]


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
