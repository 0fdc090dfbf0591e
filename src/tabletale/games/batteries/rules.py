"""Who is asked what, which rule answers each action, and how play runs on between decisions."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from tabletale.engine.actions import Refusal
from tabletale.engine.chains import chain
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import GM, Seat
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import modules, plans
from tabletale.games.batteries.fight import chores, deeds, heat, rounds
from tabletale.games.batteries.mission import crew, foes, referee, scenes
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.optional import campaign, oracle, simulations
from tabletale.games.batteries.state import Bot, Deed, Placing, Proposal, State
from tabletale.games.batteries.world import World
from tabletale.kit.rulebook import ONLY_WATCHING, Rule, Rulebook, Rules, When

Topic: TypeAlias = Literal["loadout", "explore", "untap", "turn", "react", "place", "plan", "stand-off"]


class Asked(Struct, frozen=True, gc=False):
    topic: Topic
    bot: Bot | None = None
    """The bot that answers, unless the question is for the table or the referee."""


def _pass(world: World, bot: Bot, action: act.Pass, ctx: Context) -> None:
    if isinstance(top := world.top, Deed):
        top.waiting.remove(bot.id)
    elif world.state.stage.fighting:
        rounds.end_turn(world)
    else:
        world.state.stage.ready.append(bot.seat)


def _set_asking(world: World, seat: Seat, action: act.SetAsking, ctx: Context) -> None:
    world.state.asking[seat] = action.when


def _set_willing(world: World, seat: Seat, action: act.SetWilling, ctx: Context) -> None:
    bot = world.state.bots[seat]
    bot.willing = action.willing
    ctx.say(
        Event(f"{bot.name} {'shares its modules' if bot.willing else 'keeps to itself'}.", bot.art, "minor")
    )


_STEP_LESSONS = {step: step.name.lower() for step in Step}
_ACTING = When(("explore", "turn", "react"))

# These are given the bot that is asked, where there is one, in place of the seat.
ANSWERS: Rules = {
    act.Use: Rule(deeds.check_use, deeds.use, _ACTING),
    **dict.fromkeys(get_args(act.Chore), Rule(chores.check, chores.do, _ACTING)),
    act.Pass: Rule(None, _pass, When(("loadout", *_ACTING.moments))),
    act.Untap: Rule(rounds.check_untap, rounds.untap, When(("untap",))),
    act.Vent: Rule(heat.check_vent, heat.vent, When(("turn",))),
    act.Flee: Rule(foes.check_flee, foes.flee, When(("turn",))),
    act.Redirect: Rule(deeds.check_redirect, deeds.redirect, When(("react",))),
    act.Spread: Rule(deeds.check_redirect, deeds.redirect, When(("react",))),
    act.Place: Rule(modules.check_own, deeds.place, When(("place",))),
    act.Swap: Rule(crew.check_swap, crew.swap, When(("loadout",))),
    act.Fit: Rule(campaign.check_fit, campaign.fit, When(("loadout",))),
    act.Stow: Rule(campaign.check_stow, campaign.stow, When(("loadout",))),
    act.Agree: Rule(None, plans.settle, When(("plan",))),
    act.Settle: Rule(plans.check_settle, plans.settle, When(("plan",))),
    act.Reject: Rule(None, plans.reject, When(("plan",))),
    act.LeaveToOracle: Rule(oracle.check, oracle.decide, When(("plan",))),
    act.Verdict: Rule(None, scenes.give_verdict, When(("stand-off",))),
}

FOR_EVERYONE: Rules = ANSWERS | {
    act.Amend: Rule(plans.check_amend, plans.amend),
    act.Forget: Rule(plans.check_forget, plans.forget),
    act.AskOracle: Rule(oracle.check, oracle.ask),
    act.SetAsking: Rule(None, _set_asking),
}

FOR_PLAYERS: Rules = FOR_EVERYONE | {
    act.Propose: Rule(plans.check_propose, plans.propose),
    act.Rename: Rule(crew.check_rename, crew.rename),
    act.SetWilling: Rule(None, _set_willing),
    act.Yield: Rule(scenes.check_yield, scenes.give_up),
    act.Spar: Rule(simulations.check_spar, simulations.spar),
}

FOR_THE_REFEREE: Rules = FOR_EVERYONE | {
    act.BuildScene: Rule(referee.check_build_scene, referee.build_scene),
    act.TagArea: Rule(referee.check_tag_area, referee.tag_area),
    act.AddTask: Rule(referee.check_add_task, referee.add_task),
    act.AddFoe: Rule(referee.check_add_foe, referee.add_foe),
    act.InventFoe: Rule(referee.check_invent_foe, referee.invent_foe),
    act.AddModule: Rule(referee.check_add_module, referee.add_module),
    act.InventModule: Rule(referee.check_invent_module, referee.invent_module),
    act.EditModule: Rule(referee.check_edit_module, referee.edit_module),
    act.EditBot: Rule(referee.check_edit_bot, referee.edit_bot),
    act.EditTask: Rule(referee.check_edit_task, referee.edit_task),
    act.Remove: Rule(referee.check_remove, referee.remove),
    act.HandTurn: Rule(referee.check_hand_turn, referee.hand_turn),
    act.CallOff: Rule(referee.check_call_off, referee.call_off),
    act.SetClock: Rule(referee.check_in_scene, referee.set_clock),
    act.EndScene: Rule(referee.check_in_scene, referee.end_scene),
    act.GoTo: Rule(referee.check_go_to, referee.go_to),
    act.Delegate: Rule(None, referee.delegate),
}

RULEBOOK = Rulebook(FOR_PLAYERS, FOR_THE_REFEREE, gm_title="the referee")


def asked(state: State, seat: Seat) -> Asked | None:
    if state.ending:
        return None
    stage, bots = state.stage, state.bots
    if state.stack:
        return _asked_by_the_stack(state, seat)
    if stage.fighting:
        bot = bots[stage.queue[0]]
        return Asked("untap" if stage.step == Step.UNTAP else "turn", bot) if bot.seat == seat else None
    if seat not in bots or seat in stage.ready:
        return None
    return Asked("loadout" if state.in_workshop else "explore", bots[seat])


def _asked_by_the_stack(state: State, seat: Seat) -> Asked | None:
    top, bots = state.stack[-1], state.bots
    if isinstance(top, Deed):
        for one in top.waiting:
            if bots[one].seat == seat:
                return Asked("react", bots[one])
        return None
    if isinstance(top, Placing):
        return Asked("place", bots[top.bot]) if bots[top.bot].seat == seat else None
    if isinstance(top, Proposal):
        return Asked("plan") if (seat == GM if state.human_referee else seat in bots) else None
    return Asked("stand-off") if seat == GM else None


def waits_for(state: State, seat: Seat) -> bool:
    """Any player may settle a plan, but only its author is waited for, so that no stand-in butts in."""
    top = state.stack[-1] if state.stack else None
    return asked(state, seat) is not None and not (isinstance(top, Proposal) and seat not in (GM, top.bot))


def check(world: World, seat: Seat, action: act.AnyAction) -> Refusal | None:
    state, rule = world.state, RULEBOOK.rule(seat, action)
    if state.ending:
        return Refusal("This mission is over.")
    if seat != GM and not any(bot.seat == seat for bot in world.crew):
        return ONLY_WATCHING
    if rule is None:
        return RULEBOOK.not_for(seat)
    if not rule.when:
        return rule.judge(world, seat, action)
    now = asked(state, seat)
    if now is None:
        return Refusal("It is not your turn just now.")
    return rule.judge(world, now.bot or seat, action, now.topic)


def apply(world: World, seat: Seat, action: act.AnyAction, ctx: Context) -> None:
    rule = RULEBOOK.rule(seat, action)
    assert rule is not None
    now = asked(world.state, seat) if rule.when else None
    if now and now.bot and now.bot.sheet is None:
        _learn(world, now.topic, now.bot)
    rule.apply(world, (now and now.bot) or seat, action, ctx)


def lesson(world: World, topic: Topic, bot: Bot) -> str:
    """The name of the lesson that goes with a question. Each step of a turn has its own."""
    state = world.state
    if topic == "turn":
        return _STEP_LESSONS[state.stage.step]
    if topic == "react" and not deeds.may_redirect(world, bot):
        return "cut-in"
    placing_heat = topic == "place" and isinstance(top := world.top, Placing) and top.what == "heat"
    return "place-heat" if placing_heat else topic


def _learn(world: World, topic: Topic, bot: Bot) -> None:
    if (name := lesson(world, topic, bot)) not in bot.learnt:
        bot.learnt.append(name)


def settle(world: World, ctx: Context) -> None:
    for _ in chain():
        if world.state.ending or not _run_on(world, ctx):
            return


def _run_on(world: World, ctx: Context) -> bool:
    """Do the next thing that needs no decision, if there is one."""
    state = world.state
    stage = state.stage
    if state.overheated and heat.explode_next(world, ctx):
        return True
    if state.stack:
        top = state.stack[-1]
        if isinstance(top, Deed):
            return deeds.run_deed(world, top, ctx)
        return isinstance(top, Placing) and deeds.run_placing(world, top, ctx)
    if result := scenes.decided(world):
        scenes.finish(world, result, ctx)
    elif not stage.fighting:
        return _run_on_in_peace(world, ctx)
    elif stage.queue:
        return rounds.pass_the_turn(world, ctx)
    elif stage.step == Step.ONGOING:
        scenes.end_round(world, ctx)
    else:
        rounds.next_step(world, ctx)
    return True


def _run_on_in_peace(world: World, ctx: Context) -> bool:
    rounds.rest(world)
    if world.stands(hostile=True):
        scenes.start_fight(world, ctx)
    elif (ready := world.state.stage.ready) and len(ready) == len(world.crew):
        scenes.move_on(world, ctx)
    else:
        return False
    return True


def legal_actions(world: World, seat: Seat) -> list[act.AnyAction]:
    now = asked(world.state, seat)
    if now is None:
        return []
    topic, bot = now.topic, now.bot
    if bot is None:
        return _verdicts(world, seat, topic)
    match topic:
        case "loadout":
            return crew.options(world, bot)
        case "untap":
            return [act.Untap(one) for one in rounds.untappable(world, bot)]
        case "place":
            return [act.Place(module.id) for module in bot.modules]
    uses = [act.Use(move.key, thing, module) for move, (thing, module) in deeds.options(world, bot)]
    return [act.Pass(), *_other_answers(world, topic, bot), *uses, *chores.options(world, bot)]


def _verdicts(world: World, seat: Seat, topic: Topic) -> list[act.AnyAction]:
    if topic == "stand-off":
        return [act.Verdict("won"), act.Verdict("lost"), act.Verdict("fight on")]
    undecided = [] if oracle.check(world, seat, act.LeaveToOracle()) else [act.LeaveToOracle()]
    return [act.Agree(), act.Reject(), *undecided]


def _other_answers(world: World, topic: Topic, bot: Bot) -> list[act.AnyAction]:
    if topic == "react" and deeds.may_redirect(world, bot):
        return [act.Spread(), *(act.Redirect(module.id) for module in bot.modules)]
    found: list[act.AnyAction] = []
    if topic == "turn" and not bot.used and not bot.heated and heat.total(bot):
        found.append(act.Vent())
    if topic == "turn" and bot.sheet and not bot.held:
        found.append(act.Flee())
    return found
