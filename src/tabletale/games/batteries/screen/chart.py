"""The scene as a chart: its areas, and everything that stands or lies in them."""

from tabletale.engine.sharing import shared
from tabletale.engine.widgets import Area, Chart, Mark, Piece
from tabletale.games.batteries import describe
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.notation import line_of
from tabletale.games.batteries.screen import cards, drawing
from tabletale.games.batteries.state import Bot, Deed
from tabletale.games.batteries.world import World
from tabletale.kit.words import listed

PIECE_SIZE = 52


@shared
def chart(world: World, actor: Bot | None) -> Chart:
    ground = world.state.stage.areas
    key = drawing.key(ground, world.scene.picture)
    return Chart(
        id="scene",
        label=world.scene.name,
        width=drawing.width(ground),
        height=drawing.HEIGHT,
        backdrop=f"scene:{key}",
        piece_size=PIECE_SIZE,
        pieces=[*(_bot(world, bot, actor) for bot in world.present), *_things(world)],
        areas=[_area(world, name) for name in ground],
        marks=_marks(world),
        follow=actor.id if actor else "",
        fills=True,
        upright="" if world.scene.picture else f"scene:{drawing.UPRIGHT}{key}",
        upright_stretch=drawing.STRETCH,
    )


def _area(world: World, name: str) -> Area:
    area = world.state.stage.areas[name]
    room, ways = drawing.room(area), listed([world.area_name(way) for way in area.ways])
    label = " ".join(
        [f"{area.name}.", *(one.text for one in world.terrains(name)), f"Leads to {ways or 'nowhere'}."]
    )
    local = [describe.terrain(tag) for tag in area.tags if tag not in world.pack.mission.everywhere]
    return Area(name, label, room.centre, room.outline, caption=" · ".join([area.name, *local]))


def _bot(world: World, bot: Bot, actor: Bot | None) -> Piece:
    parts = (
        listed([f"{world.name(one)} ({cards.condition(one).text})" for one in bot.modules]) or "no modules"
    )
    states = {
        "🔌": bot.core_tapped,
        "⛓️": bot.held,
        "🛡️": bot.shield,
        "💨": bot.venting,
        "🤔": bot.swayed and not bot.out,
    }
    return Piece(
        bot.id,
        bot.area,
        bot.art,
        f"{bot.name}, in the {world.area_name(bot.area)}, with {parts}",
        base="spiked" if bot.sheet else "round",
        colour=cards.face(bot).colour,
        now=bot is actor,
        down=bot.out,
        caption=bot.name,
        status=[art for art, holds in states.items() if holds],
    )


def _things(world: World) -> list[Piece]:
    stage = world.state.stage
    pieces = [
        Piece(
            key,
            job.task.at,
            job.task.art,
            f"{job.task.name}: {job.left} work to go",
            base="octagon",
            badge=str(job.left),
        )
        for key, job in stage.jobs.items()
        if job.left
    ]
    for module in stage.loose:
        design = world.design(module)
        label = f"{design.name}, lying on the ground ({cards.condition(module).text})"
        pieces.append(Piece(module.id, module.area, design.art, label, base="none", caption=design.name))
    for name, area in stage.areas.items():
        if any(areas.may_search(world, bot, name) for bot in world.crew):
            pieces.append(
                Piece(
                    areas.heap_id(name),
                    name,
                    areas.HEAP_ART,
                    f"{area.heap}, to scavenge",
                    base="none",
                    caption=area.heap,
                )
            )
    return pieces


def _marks(world: World) -> list[Mark]:
    state, marks = world.state, []
    for barrier in state.stage.barriers:
        (x1, y1), (x2, y2) = drawing.passage(*(state.stage.areas[end] for end in barrier.between))
        marks.append(Mark("label", [((x1 + x2) / 2, (y1 + y2) / 2)], text="Blocked"))
    for deed in state.stack:
        if isinstance(deed, Deed) and line_of(deed.input, deed.output).hostile:
            attacker, victim = state.bots.get(deed.bot), state.bots.get(deed.target)
            if attacker and victim:
                ends = [attacker.id, victim.id]
                marks.append(Mark("arrow", ends, text=describe.harms(deed.output)[0]))
    return marks
