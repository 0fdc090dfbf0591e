"""A human referee's tools as things to tap."""

from tabletale.engine.offers import (
    AnyField,
    ChoiceField,
    Menu,
    NumberField,
    Offer,
    Option,
    PictureField,
    TextField,
)
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import describe
from tabletale.games.batteries.content import LONGEST_FIGHT, Floor
from tabletale.games.batteries.mission import referee
from tabletale.games.batteries.screen import cards
from tabletale.games.batteries.screen.forms import TYPE_OPTIONS, design_option
from tabletale.games.batteries.state import BURNING, DAMAGED, Bot, Module
from tabletale.games.batteries.world import World

NAME = TextField("name", "Name", act.LONGEST_NAME)
_FLOORS: dict[Floor, str] = {
    "plate": "🔩", "mesh": "🕸️", "rust": "🛢️", "boards": "🪵",
    "tiles": "🛁", "grass": "🌱", "snow": "❄️", "water": "🌊",
}  # fmt: skip
_YES_OR_NO = [Option(True, "Yes"), Option(False, "No")]


def menu(world: World) -> Menu:
    areas = [Option(key, area.name) for key, area in world.state.stage.areas.items()]
    offers = [
        *_story(world),
        *(_foes(world, areas) if areas else ()),
        *_modules(world, areas),
        *_overrule(world),
    ]
    if areas:
        offers += _scenery(world, areas)
        offers += [*_hand_turn(world), *_removals(world)]
        offers += [offer for bot in world.present for offer in _bot(world, bot, areas)]
    return Menu(offers)


def _story(world: World) -> list[Offer]:
    state = world.state
    building: list[AnyField] = [
        NAME,
        ChoiceField("floor", "Floor", [Option(floor, floor.title(), art) for floor, art in _FLOORS.items()]),
        TextField("text", "What do the bots see?", act.LONGEST_TEXT, lines=2),
        *(TextField(f"areas.{n}", f"Area {n + 1}{', if any' * bool(n)}", act.LONGEST_NAME) for n in range(4)),
        NumberField("clock", "Rounds allowed in a fight", 1, 30),
    ]
    blank = act.BuildScene("The Back Lot", "", ("Gate", "Yard", "Shed", ""), "plate", LONGEST_FIGHT)
    scenes = ChoiceField(
        "scene", "Which?", [Option(key, scene.name) for key, scene in world.pack.scenes.items()]
    )
    return [
        Offer("Build a scene", blank, "🏗️", fields=building, drawer="Scene"),
        Offer("Go to a scene", act.GoTo(state.stage.key), "🧭", fields=[scenes], drawer="Scene"),
        Offer("End it: the bots win", act.EndScene("won"), "🎉", drawer="Scene"),
        Offer("End it: the bots lose", act.EndScene("lost"), "🏳️", drawer="Scene"),
    ]


def _overrule(world: World) -> list[Offer]:
    state, clock = world.state, NumberField("rounds", "Last round", 1, 30)
    foes = "I will play the foes" if state.machine_plays_foes else "Let the foes run themselves"
    return [
        Offer("Set the clock", act.SetClock(state.stage.clock), "⏰", fields=[clock], drawer="Overrule"),
        Offer("That does not happen", act.CallOff(), "🚫", drawer="Overrule"),
        Offer(foes, act.Delegate(not state.machine_plays_foes), "🤖", drawer="Foes"),
    ]


def _foes(world: World, areas: list[Option]) -> list[Offer]:
    where, sheets = ChoiceField("area", "Where?", areas), world.pack.foes
    designs = [design_option(kind, design) for kind, design in referee.catalogue(world).items()]
    making: list[AnyField] = [
        NAME,
        PictureField("art", "Picture", ["🤖", *dict.fromkeys(foe.art for foe in sheets.values())]),
        ChoiceField("kinds", "Built from up to five modules", designs, act.MOST_IN_A_BOT),
        where,
        ChoiceField("aim", "What it wants", [Option(aim, words) for aim, words in cards.MOTIVES.items()]),
        NumberField("power", "Power", 0, 9),
        NumberField("capacity", "Heat Capacity", 0, 9),
        ChoiceField("overclocks", "Does it Overclock?", _YES_OR_NO),
    ]
    blank = act.InventFoe("Clanker", "🤖", (designs[0].value,), "wreck", 1, 1, False, areas[-1].value)
    kinds = ChoiceField("kind", "Who?", [Option(kind, foe.name, foe.art) for kind, foe in sheets.items()])
    return [
        Offer(
            "Add a foe",
            act.AddFoe(next(iter(sheets), ""), areas[-1].value),
            "👾",
            fields=[where, kinds],
            drawer="Foes",
        ),
        Offer("Make a foe", blank, "🛠️", fields=making, drawer="Foes"),
    ]


def _modules(world: World, areas: list[Option]) -> list[Offer]:
    catalogue, bots = referee.catalogue(world), world.present or world.crew
    to = ChoiceField("to", "For", [*(Option(bot.id, bot.name, bot.art) for bot in bots), *areas])
    kinds = ChoiceField("kind", "Which?", [design_option(kind, design) for kind, design in catalogue.items()])
    making: list[AnyField] = [
        NAME,
        PictureField("art", "Picture", ["⚙️", "🔧", "🧲", "🔦", "🪝", "🛞", "🧨", "📡", "🪚", "🎺"]),
        TextField(
            "does", "What it does, as cost: effect (P is Power, T tap, D damage)", act.LONGEST_TEXT, lines=2
        ),
        TextField("tags", "Tags", 60),
        ChoiceField("kind", "Type", TYPE_OPTIONS),
        to,
    ]
    blank = act.InventModule("Whatsit", "⚙️", "utility", "metal", "P T: 2D, range 1", bots[0].id)
    offers = [
        Offer(
            "Give a module",
            act.AddModule(next(iter(catalogue)), bots[0].id),
            "🎁",
            fields=[to, kinds],
            drawer="Modules",
        ),
        Offer("Make a module", blank, "🛠️", fields=making, drawer="Modules"),
    ]
    for module in world.state.stage.loose:
        offers.append(
            Offer(
                f"Remove the loose {world.name(module)}",
                act.Remove(module.id),
                "🗑️",
                [module.id],
                short="Remove",
            )
        )
    return offers


def _scenery(world: World, areas: list[Option]) -> list[Offer]:
    terrains, where = world.pack.terrains, ChoiceField("area", "Where?", areas)
    tags = [Option(name, describe.sentence(name), one.art, one.text) for name, one in terrains.items()]
    tagging = [where, ChoiceField("terrain", "Put on, or take off", tags)]
    setting: list[AnyField] = [
        NAME,
        where,
        NumberField("work", "Work needed", 1, 99),
        TextField("helps", "Tags that help", 60),
        ChoiceField("ends", "Does it win the scene?", _YES_OR_NO),
    ]
    task = act.AddTask("Open the hatch", areas[-1].value, 6, "grips cuts", True)
    offers = [
        Offer(
            "Tag an area",
            act.TagArea(areas[0].value, next(iter(terrains), "")),
            "🌊",
            fields=list(tagging),
            drawer="Scene",
        ),
        Offer("Set a task", task, "🎯", fields=setting, drawer="Scene"),
    ]
    for key, job in world.state.stage.jobs.items():
        progress = NumberField("progress", "Work done", 0, min(99, job.size))
        edit = act.EditTask(key, min(99, job.progress))
        offers.append(
            Offer(f"Set progress: {job.task.name}", edit, "⚖️", [key], fields=[progress], short="Set progress")
        )
    return offers


def _hand_turn(world: World) -> list[Offer]:
    bots = [Option(bot.id, bot.name, bot.art) for bot in world.present]
    who = ChoiceField("bot", "To whom?", bots)
    return [Offer("Hand over the turn", act.HandTurn(bots[0].value), "👉", fields=[who], drawer="Overrule")]


def _removals(world: World) -> list[Offer]:
    foes = [Option(bot.id, bot.name, bot.art) for bot in world.present if bot.sheet]
    parts = [
        Option(module.id, f"{bot.name}’s {world.name(module)}", world.design(module).art)
        for bot in world.present
        for module in bot.modules
    ]
    return [
        Offer(
            label,
            act.Remove(things[0].value),
            "🗑️",
            fields=[ChoiceField("thing", "Which?", things)],
            drawer=drawer,
        )
        for label, things, drawer in (("Remove a foe", foes, "Foes"), ("Remove a module", parts, "Modules"))
        if things
    ]


def _bot(world: World, bot: Bot, areas: list[Option]) -> list[Offer]:
    """A drawer of its own, with the bot and each of its modules."""
    numbers: list[AnyField] = [NumberField(key, key.title(), 0, 9) for key in ("power", "ammo", "fuel")]
    edit = act.EditBot(bot.id, min(9, bot.power), min(9, bot.ammo), min(9, bot.fuel), bot.area)
    fields, drawer = [ChoiceField("area", "Where?", areas), *numbers], f"Change {bot.name}"
    return [
        Offer(
            f"Move or change {bot.name}",
            edit,
            bot.art,
            fields=fields,
            short="Place and supplies",
            drawer=drawer,
        ),
        *(_module(world, bot, module, drawer) for module in bot.modules),
    ]


def _module(world: World, bot: Bot, module: Module, drawer: str) -> Offer:
    design = world.design(module)
    states = [Option(number, word) for number, word in enumerate(("Ready", "Tapped", "Damaged"))]
    fields: list[AnyField] = [
        ChoiceField("damage", "It is", states),
        NumberField("heat", "Trapped Heat", 0, BURNING),
    ]
    edit = act.EditModule(module.id, min(DAMAGED, module.damage), min(BURNING, module.heat))
    label = f"Change {bot.name}’s {design.name}"
    return Offer(label, edit, design.art, fields=fields, short=design.name, drawer=drawer)
