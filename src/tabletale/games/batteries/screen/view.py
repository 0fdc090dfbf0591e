"""What a seat sees. Only the referee's notes and the scenes to come are secret."""

from tabletale.engine.contract import Character, Outcome, Recap
from tabletale.engine.seats import GM, Seat
from tabletale.engine.sharing import shared
from tabletale.engine.stubs import leaflet
from tabletale.engine.widgets import (
    AnyWidget,
    Block,
    Guide,
    Hand,
    Heading,
    Log,
    Passage,
    Row,
    Secret,
    Stat,
    Steps,
    Tag,
    View,
)
from tabletale.engine.widgets import Step as StepTile
from tabletale.games.batteries import describe, turns
from tabletale.games.batteries.fight import moves, reacting
from tabletale.games.batteries.notation import Step, parse
from tabletale.games.batteries.screen import cards, chart, prompts
from tabletale.games.batteries.state import Deed, Job, Pitch, Proposal, Result
from tabletale.games.batteries.world import World
from tabletale.kit.words import capital, count, listed

STEP_NAMES = ("Recharge", "Untap one", "Ranged attacks", "Movement", "Other actions", "Ongoing damage")


def view(world: World, seat: Seat) -> View:
    state, waiting = world.state, prompts.awaited(world)
    now = turns.ask(world, seat) or (waiting[0][1] if waiting else None)
    actor = now.bot if now else None
    mine = state.bots.get(seat) or actor or world.crew[0]
    others = [bot for bot in state.bots.values() if bot is not mine and (bot.area or state.preparing)]
    sheets: list[AnyWidget] = [
        cards.sheet(world, bot, now=bot is actor)
        for bot in sorted(others, key=lambda bot: bot.hostile == mine.hostile)
    ]
    shown = View(
        _subtitle(world),
        prompts.prompt(world, seat),
        party=sheets,
        hand=[cards.rack(world, mine, now=mine is actor)],
        leaflets=[leaflet("Modules", "🔩", _modules, world), leaflet("Mission", "🎯", _mission, world)],
        acting=next((other for other, _ in waiting if other != GM), None),
    )
    if state.preparing:
        shown.stage, shown.side = _loadout(world, seat)
    else:
        shown.top = [_steps(world)] if state.stage.fighting else []
        shown.stage = [chart.chart(world, actor)]
        shown.side = [_stack(world, seat)] if state.stack else [_scene(world, seat), Log()]
    if isinstance(world.top, Deed | Proposal | Pitch) and turns.ask(world, seat) and not state.preparing:
        shown.lead = "side"
    return shown


def _subtitle(world: World) -> str:
    stage = world.state.stage
    if world.state.preparing:
        return f"{world.pack.mission.name} · the workshop"
    return (
        f"{world.scene.name} · round {stage.round} of {stage.clock}" if stage.fighting else world.scene.name
    )


@shared
def _steps(world: World) -> Steps:
    now = world.state.stage.step
    tiles = [
        StepTile(f"{step} · {name}", look="done" if step < now else "now" if step == now else "ahead")
        for step, name in zip(map(int, Step), STEP_NAMES, strict=True)
    ]
    tiles[now - 1].note = f"Round {world.state.stage.round} of {world.state.stage.clock}"
    return Steps("round", tiles, look="arrows")


def _loadout(world: World, seat: Seat) -> tuple[list[AnyWidget], list[AnyWidget]]:
    """The stage and the side. Nothing that another player does takes the briefing off the stage."""
    state, now = world.state, turns.ask(world, seat)
    if isinstance(top := world.top, Proposal) and (top.bot == seat or (now and now.topic == "plan")):
        return [_proposal(world, top)], []
    if not state.store:
        return [_briefing(world)], []
    spares = [cards.module_card(world, module) for module in state.store]
    store = Hand("store", spares, title="The store", note=count(len(spares), "spare module"), look="tray")
    return ([store], [_briefing(world)]) if state.stocked else ([_briefing(world)], [store])


def _briefing(world: World) -> Guide:
    mission = world.pack.mission
    blocks: list[Block] = [
        Passage(mission.briefing, art=mission.art),
        Row("mission-aim", mission.aim, art="🎯"),
        Row("mission-hazard", mission.hazard, art="⚠️"),
    ]
    return Guide("briefing", "The mission", mission.name, blocks)


def _scene(world: World, seat: Seat) -> Guide:
    scene, stage = world.scene, world.state.stage
    blocks: list[Block] = [_job(world, key, job) for key, job in stage.jobs.items() if job.left]
    for name in dict.fromkeys(tag for area in stage.areas.values() for tag in area.tags):
        terrain = world.pack.terrains[name]
        blocks.append(
            Row(f"terrain:{name}", capital(describe.terrain(name)), art=terrain.art, note=terrain.text)
        )
    if seat == GM and scene.note:
        blocks.append(Secret(scene.note))
    otherwise = "Put every foe out." if stage.fighting else "Look around, then move on."
    title = scene.aim if scene.aim and stage.result is None else otherwise
    won = stage.result == "won" and not stage.fighting
    return Guide("aim", "You did it!" if won else "Your aim", title, blocks)


def _job(world: World, key: str, job: Job) -> Row:
    task = job.task
    helps = f"{'Only' if task.picky else 'Best with'} {describe.either(task.helps)}" if task.helps else ""
    advice = "Stop them finishing this!" if task.theirs else helps
    note = f"At the {world.area_name(task.at)}. {advice}".strip()
    tag = Tag(f"{job.progress} of {job.size}", tone="bad" if task.theirs else "now" if task.ends else "plain")
    return Row(key, task.name, art=task.art, note=note, tag=tag)


def _stack(world: World, seat: Seat) -> Guide:
    top = world.top
    if isinstance(top, Proposal):
        return _proposal(world, top)
    if isinstance(top, Pitch):
        bot, words = world.state.bots[top.bot], top.idea["words"]
        said: list[Block] = [Passage(words, art=bot.art, speaker=bot.name)] if words.strip() else []
        return Guide(
            "pitch",
            f"{bot.name}’s idea",
            top.title,
            [*said, Row("ruling", top.terms, art="⚖️", note="The suggested ruling")],
        )
    deeds = [frame for frame in reversed(world.state.stack) if isinstance(frame, Deed)]
    blocks: list[Block] = [_deed(world, number, deed) for number, deed in enumerate(deeds)]
    now = turns.ask(world, seat) or (prompts.awaited(world)[0][1] if seat == GM else None)
    if now and now.bot and (choices := [row for row, _ in reacting.answers_to_a_hit(world, now.bot)]):
        blocks += [Heading("You could"), *choices]
    return Guide("stack", "About to happen", "", blocks) if blocks else _scene(world, seat)


def _deed(world: World, number: int, deed: Deed) -> Row:
    bot, whom = world.state.bots.get(deed.bot), describe.target(world, deed.target, deed.module)
    title = f"{bot.name}’s {deed.name}" if bot else deed.name
    note = capital(describe.blow(deed.output)) + f" → {whom}" * bool(whom)
    return Row(f"deed:{number}", title, art=deed.art, note=note, now=number == 0)


def _proposal(world: World, proposal: Proposal) -> Guide:
    plan, bot = proposal.plan, world.state.bots[proposal.bot]
    line = parse(plan.does)
    parts = [Stat(design.name, "", art=design.art) for design in map(world.blueprint, plan.kinds)]
    blocks: list[Block] = [
        *([Passage(plan.words, art=bot.art, speaker=bot.name)] if plan.words else []),
        Row("plan-cost", f"Costs {describe.cost(line.input)}", art="⚡"),
        Row("plan-effect", capital(describe.effect(line.output)), art=moves.PLAN_ART),
        Row(
            "plan-needs",
            f"Needs {describe.plan_needs(world, plan)}" if plan.by_tags else "Needs",
            stats=parts,
        ),
    ]
    return Guide("proposal", f"{bot.name}’s plan", plan.name, blocks)


@shared
def _modules(world: World) -> list[AnyWidget]:
    state = world.state
    racks: list[AnyWidget] = [
        Hand(
            f"all:{bot.id}",
            [cards.module_card(world, one) for one in bot.modules],
            title=bot.name,
            note=cards.supplies(world, bot),
            look="tray",
        )
        for bot in state.bots.values()
    ]
    piles = (("all:ground", "On the ground", state.stage.loose), ("all:store", "In the store", state.store))
    for key, title, pile in piles:
        if pile:
            racks.append(Hand(key, [cards.module_card(world, one) for one in pile], title=title, look="tray"))
    return racks


def _mission(world: World) -> list[AnyWidget]:
    story: list[AnyWidget] = [_briefing(world)]
    if not world.state.preparing:
        story.insert(0, Guide("so-far", "This scene", world.scene.name, [Passage(world.scene.text)]))
    return story


def character(world: World, seat: Seat) -> Character:
    bot = world.state.bots[seat]
    return Character(bot.name, cards.face(bot), note=listed([world.name(module) for module in bot.modules]))


def recap(world: World) -> Recap:
    if world.state.preparing:
        return Recap("The workshop", f"The crew is getting ready. {world.pack.mission.aim}")
    stage, scene = world.state.stage, world.scene
    text = (
        f"It is round {stage.round} of {stage.clock}. {scene.aim}"
        if stage.fighting
        else "The crew is looking around."
    )
    return Recap(scene.name, text.strip())


def outcome(world: World, result: Result) -> Outcome:
    mission, state, won = world.pack.mission, world.state, result == "won"
    rows = [
        Row(bot.id, bot.name, art=bot.art, note=character(world, bot.id).note or "Just the core")
        for bot in world.crew
    ]
    if state.store:
        rows.append(Row("store", "The store", art="📦", note=count(len(state.store), "spare module")))
    if state.plans:
        rows.append(
            Row(
                "plans",
                "Plans",
                art=moves.PLAN_ART,
                note=listed([plan.name for plan in state.plans.values()]),
            )
        )
    title = "Mission accomplished" if won else "Back to the workshop"
    return Outcome(
        won,
        title,
        mission.won if won else mission.lost,
        art=mission.art,
        rows=rows,
        next=mission.next if won else None,
    )
