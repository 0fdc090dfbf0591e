"""The referee's pages: the mission scene by scene, the foes, and the tables."""

from collections.abc import Iterator

from msgspec.structs import replace

from tabletale.engine.paper import Block, Guide, Map, Pin, Table, Text
from tabletale.engine.widgets import Heading, Passage, Row, Secret, Stat, Tag
from tabletale.games.batteries import describe
from tabletale.games.batteries.content import LONGEST_FIGHT, TYPES, Complication, Entrance, Pack, Scene, Task
from tabletale.games.batteries.describe import MOTIVES
from tabletale.games.batteries.notation import parse, read
from tabletale.games.batteries.screen import drawing
from tabletale.kit.words import capital, count, listed

_SCALE = 0.38
"""Millimetres to a unit of the drawing: a scene of three columns just fits along a sheet."""


def mission(pack: Pack) -> Guide:
    plot = pack.mission
    blocks: list[Block] = [
        Passage(plot.briefing),
        Text(plot.aim, lead="The aim."),
        Text(plot.hazard, lead="The hazard."),
    ]
    if plot.spares:
        spares = listed([pack.modules[kind].name for kind in plot.spares])
        blocks.append(Text(f"A crew with no store is lent three a bot, in turn: {spares}.", lead="Spares."))
    blocks += [
        Text(pack.terrains[tag].text, lead=f"Every area is “{describe.terrain(tag)}”.")
        for tag in plot.everywhere
    ]
    for number, (key, scene) in enumerate(pack.scenes.items(), 1):
        blocks += [Heading(f"Scene {number}: {scene.name}"), map_of(pack, key), *_scene(pack, key)]
    blocks += [
        Heading("The end"),
        Passage(plot.won, speaker="If the mission is won"),
        Passage(plot.lost, speaker="If it is lost"),
    ]
    return Guide("mission", plot.name, blocks, note="The mission: for the referee", art=plot.art)


def map_of(pack: Pack, key: str) -> Map:
    scene = pack.scenes[key]
    areas = {name: replace(area, ways=scene.ways_from(name)) for name, area in scene.areas.items()}
    pins = []
    for area in areas.values():
        room = drawing.room(area)
        pins.append(
            Pin(
                (room.centre[0] * _SCALE, (room.y + 16) * _SCALE),
                label=" · ".join([area.name, *map(describe.terrain, area.tags)]),
            )
        )
    svg = drawing.draw(areas, pack.terrains, scene.picture)
    return Map(key, scene.name, svg, drawing.width(areas) * _SCALE, drawing.HEIGHT * _SCALE, pins=pins)


def _scene(pack: Pack, key: str) -> Iterator[Block]:
    scene = pack.scenes[key]
    yield Passage(scene.text)
    if scene.note:
        yield Secret(scene.note)
    if scene.looms:
        yield Secret(f"When half of the rounds have gone, read: {scene.looms}")
    terms = [scene.aim, f"The bots start in the {next(iter(scene.areas.values())).name}."]
    if scene.clock or scene.foes:
        terms.append(f"They have {count(scene.clock or LONGEST_FIGHT, 'round')}.")
    if scene.foes:
        terms.append(
            "It is won when no foe is left." if scene.force_wins else "Putting the foes out does not win it."
        )
        terms.append(f"A stand-off counts as {scene.stand_off}.")
    yield Text(
        " ".join(filter(None, [*terms, "Losing it loses the mission." * scene.vital])), lead="The scene."
    )
    for area in scene.areas.values():
        things = [f"to scavenge: {area.heap}"] * bool(area.heap)
        things += [f"lying loose: {pack.modules[key].name}" for key in area.loose]
        if things:
            yield Text(f"{capital('; '.join(things))}.", lead=f"{area.name}.")
    if scene.foes:
        yield Table(["Foe", "Where", "When"], [_entrance(pack, scene, one) for one in scene.foes])
    yield from (_task(pack, scene, key, task) for key, task in scene.tasks.items())
    for verdict, text in (("won", scene.won), ("lost", scene.lost)):
        if text:
            yield Passage(text, speaker=f"If the scene is {verdict}")
    ways = [(choice.text, choice.scene) for choice in scene.choices]
    ways += [("Next", pack.after(key))] if (scene.next or scene.pile) and not scene.choices else []
    ways += [("If it is lost", scene.if_lost)] if scene.if_lost else []
    if ways:
        yield Table(["The way on", "Leads to"], [[words, _destination(pack, key)] for words, key in ways])


def _destination(pack: Pack, key: str | None) -> str:
    return " or ".join(pack.scenes[one].name for one in pack.pile(key)) if key else "The end"


def _entrance(pack: Pack, scene: Scene, one: Entrance) -> list[str]:
    when = [f"round {one.round}" if one.round > 1 else "from the start"]
    when += [f"against {one.fewest} or more bots"] * (one.fewest > 1)
    when += [f"against at most {count(one.most, 'bot')}"] * (one.most < 5)
    return [pack.foes[one.foe].name, scene.areas[one.at].name, ", ".join(when)]


def _task(pack: Pack, scene: Scene, key: str, task: Task) -> Row:
    terms = {
        f"In the {scene.areas[task.at].name}.": True,
        "It is the foes’ task.": task.theirs,
        f"{task.per_bot} more work for each bot after the first.": task.per_bot,
        f"Helped by: {', '.join(task.helps)}.": task.helps,
        "Nothing else will do.": task.picky,
        f"Gives {listed([pack.modules[one].name for one in task.gives])}.": task.gives,
        f"{pack.foes[task.calms].name if task.calms else ''} stops fighting.": task.calms,
        f"Clears away “{task.clears}”.": task.clears,
        f"Finishing it {'loses' if task.theirs else 'wins'} the scene.": task.ends,
    }
    note = " ".join(words for words, applies in terms.items() if applies)
    return Row(
        key,
        task.name,
        art=task.art,
        note=f"{note}\nWhen it is done: {task.done}",
        tag=Tag(f"{task.work} work", tone="now"),
    )


def foes(pack: Pack) -> Guide:
    blocks: list[Block] = []
    for key in pack.foes_met:
        foe = pack.foes[key]
        ways = [f"{MOTIVES[foe.aim]}.", "It Overclocks." * foe.overclocks]
        ways += [f"It runs when down to {count(foe.flees_at, 'working module')}."] * bool(foe.flees_at)
        stats = [Stat(str(foe.power), "Power"), Stat(str(foe.capacity), "Heat Capacity")]
        designs = [pack.modules[one] for one in foe.modules]
        rows = [[one.name, ", ".join(one.tags), describe.card(one), "", ""] for one in designs]
        blocks += [
            Row(
                key,
                foe.name,
                art=foe.art,
                note=f"{foe.text}\n{' '.join(filter(None, ways))}".strip(),
                stats=stats,
            ),
            Table(["Module", "Tags", "Does", "Damage", "Heat"], rows),
        ]
    return Guide("foes", "Foes", blocks, note="For the referee: mark their damage here, in pencil", art="🤖")


def tables(pack: Pack) -> Guide:
    answers = [(kind, getattr(pack.oracle, kind)) for kind in TYPES]
    plans = [
        [one.name, " + ".join(one.tags), f"{describe.line(parse(one.does))}. {one.text}"]
        for one in pack.combos.values()
    ]
    catches = [[str(number), _catch(pack, one)] for number, one in enumerate(pack.complications.values(), 1)]
    blocks: list[Block] = [
        Heading("Terrain"),
        *(
            Row(tag, capital(describe.terrain(tag)), art=one.art, note=one.text)
            for tag, one in pack.terrains.items()
        ),
        Heading("The Oracle"),
        Table(["Card drawn", "Answer"], [[kind.title(), f"{one.title} {one.text}"] for kind, one in answers]),
        Heading("Complications"),
        Text(f"The finder picks a number from 1 to {len(catches)}, without looking. Cross it out."),
        Table(["Number", "The catch"], catches),
        Heading("Plans to suggest"),
        Table(["Plan", "Needs modules tagged", "Does"], plans),
    ]
    return Guide(
        "tables",
        "The referee’s tables",
        blocks,
        note="Terrain, the Oracle, complications and plans",
        art="📋",
    )


def _catch(pack: Pack, one: Complication) -> str:
    rules = read(one.does) if one.does else None
    parts = [
        f"{one.adjective}." * bool(one.adjective),
        one.text,
        f"It gains the tags: {', '.join(one.tags)}." * bool(one.tags),
        f"It stores {rules.capacity} Heat." if rules and rules.capacity else "",
        f"It gives {rules.regeneration} Power a round." if rules and rules.regeneration else "",
        *(f"{describe.line(action)}." for action in (rules.actions if rules else ())),
        f"{pack.foes[one.wakes].name} arrives." if one.wakes else "",
    ]
    return " ".join(filter(None, parts))
