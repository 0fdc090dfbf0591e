"""A human dungeon master's moves and tools as things to tap."""

from typing import get_args

from msgspec.structs import replace

from tabletale.engine.offers import (
    ANY_SQUARE,
    AnyField,
    Attempt,
    ChoiceField,
    Menu,
    NumberField,
    Offer,
    Option,
    PictureField,
    PointField,
    TextField,
    Verb,
)
from tabletale.engine.seats import GM
from tabletale.engine.widgets import Card, Tag
from tabletale.games.squishy_eggs import actions as act
from tabletale.games.squishy_eggs import describe, monsters, movement, rules, staging, trials
from tabletale.games.squishy_eggs import dungeon_master as dm
from tabletale.games.squishy_eggs.content import Ground, MonsterKind
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.screen import menu as hero_menu
from tabletale.games.squishy_eggs.screen import view
from tabletale.games.squishy_eggs.state import Hero, Monster, Thing

GROUND_ART = dict(zip(get_args(Ground), ["🌱", "🐸", "🏖️", "❄️", "🦇", "🏰", "☁️"], strict=True))
NAME = TextField("name", "Name", act.LONGEST_NAME)


def menu(scene: Scene) -> Menu:
    monster, legal = monsters.acting_monster(scene), rules.legal_actions(scene, GM)
    moves = [*(_move(scene, action) for action in legal), *hero_menu.shared_offers(scene, monster, legal)]
    grid, centre = scene.grid, scene.state.heroes[scene.state.spotlight].at
    where = PointField(
        "at", "Where?", grid.names(movement.nearby(grid, centre, scene.vacant(grid))), "square"
    )
    tools = [
        *(
            tool
            for thing in (*scene.things, *scene.place.hidden)
            for tool in _piece_tools(scene, thing, where)
        ),
        *_story_tools(scene),
        *_party_tools(scene),
        *_map_tools(scene, where),
    ]
    offers = [*filter(None, moves), *(tool for tool in tools if _allowed(scene, tool))]
    verbs = [_bestiary(scene)]
    attempts = hero_menu.idea_attempts(scene, scene.state.spotlight)
    attempts = [one for one in attempts if not any(one.on in offer.on for offer in offers)]
    if monster and not scene.state.trial:
        verbs += [hero_menu.WALK, Verb("done", "Done", "👋")]
        attempts.append(Attempt(ANY_SQUARE, act.Move(""), hero_menu.WALK.id))
    return Menu(offers, verbs, attempts)


def _default(where: PointField) -> str:
    return str(next(iter(where.region), ""))


def _allowed(scene: Scene, tool: Offer) -> bool:
    """Every tool is built whatever the moment, and the rules say which of them fit it."""
    assert isinstance(tool.action, act.AnyAction)
    return rules.check(scene, GM, tool.action) is None


def _move(scene: Scene, action: act.AnyAction) -> Offer | None:
    match action, monsters.acting_monster(scene):
        case act.Strike(number, at), Monster() as monster:
            name, target = monster.sheet.attacks[number].name, scene.figure_at(at)
            assert target is not None
            label = name if target is monster else f"{name}: {target.name} at {at}"
            return Offer(label, action, "💥", [] if target is monster else [target.id], short=name)
        case act.MoveOn(), _:
            return Offer("Back to the story" if scene.place.improvised else "Move on", action, "🧭")
        case act.Approve(yes=yes), _:
            return Offer("Yes, buy it" if yes else "Not today", action, "👍" if yes else "✋", main=yes)
    return None


def _piece_tools(scene: Scene, thing: Thing, where: PointField) -> list[Offer]:
    hidden = thing in scene.place.hidden
    name = thing.name if isinstance(thing, Hero) else f"{'hidden ' * hidden}{thing.name} at {thing.at}"

    def tool(short: str, art: str, action: act.AnyAction, *fields: AnyField) -> Offer:
        return Offer(f"{short}: {name}", action, art, [thing.id], fields=list(fields), short=short)

    tools = []
    if isinstance(thing, Hero):
        edit = act.EditHero(thing.id, thing.health, thing.max_health, thing.base_movement)
        tools += [
            tool("Hand the turn" if scene.fighting else "Play for", "👉", act.HandTurn(thing.id)),
            tool(
                "Change",
                "✏️",
                edit,
                _number("health", 0),
                _number("max_health", 1),
                _number("movement", 1, 30),
            ),
            *_take_away(thing),
        ]
    if isinstance(thing, Monster):
        sheet = thing.sheet
        numbers = (thing.health, sheet.defense, sheet.movement, sheet.attacks[-1].damage, sheet.gold)
        tools += [
            tool("Befriend", "💖", act.Befriend(thing.id)),
            tool("Change", "✏️", act.EditMonster(thing.id, *numbers), *MONSTER_NUMBERS),
        ]
    return [
        *tools,
        tool("Move", "🫳", act.MovePiece(thing.id, _default(where)), where),
        tool("Reveal" if hidden else "Hide", "👀" if hidden else "🙈", act.HidePiece(thing.id, not hidden)),
        tool("Remove", "🧹", act.RemovePiece(thing.id)),
    ]


def _number(key: str, least: int, most: int = 999) -> NumberField:
    return NumberField(key, key.replace("max_", "most ").capitalize(), least, most)


MONSTER_NUMBERS = (
    _number("health", 1),
    _number("defense", 0, 19),
    _number("movement", 0, 30),
    _number("damage", 0),
    _number("gold", 0),
)


def _take_away(hero: Hero) -> list[Offer]:
    options = [Option(key, item.name, item.art, describe.item(item)) for key, item in hero.items.items()]
    action = act.RemoveItem(next(iter(hero.items), ""), hero.id)
    fields: list[AnyField] = [ChoiceField("item", "Which one?", options)]
    return [Offer(f"Take an item: {hero.name}", action, "🎒", [hero.id], fields=fields, short="Take an item")]


def _who(heroes: list[Hero], *, or_everyone: bool = False) -> ChoiceField:
    options = [Option(hero.id, hero.name, hero.art) for hero in heroes]
    return ChoiceField("hero", "Who?", options + [Option("", "Everyone", "👪")] * or_everyone)


def _story_tools(scene: Scene) -> list[Offer]:
    state, who = scene.state, _who(scene.standing, or_everyone=True)
    tester = state.spotlight if state.heroes[state.spotlight].health else ""
    skills = [Option(skill, skill.capitalize(), art) for skill, art in trials.SKILL_ART.items()]
    aim = TextField("name", "They try to…", dm.LONGEST_TEST_NAME)
    invented: list[AnyField] = [ChoiceField("skill", "A test of", skills), who, aim]
    tools = [
        Offer("Call a test", act.InventTest("awareness", tester), "🎲", fields=invented, drawer="Story"),
        Offer("Call the test off", act.CancelTest(), "✋"),
        Offer("Make one action free", act.FreeAction(), "⚡", drawer="Fight"),
        Offer("End the fight", act.EndFight(), "🏳️", drawer="Fight"),
        *_house_rules(scene),
    ]
    for test in view.loose_tests(scene):
        action = act.CallTest(test.id, "" if test.everyone else tester)
        art, on = trials.SKILL_ART[test.skill], [view.test_id(test.id)]
        tools.append(Offer(f"Call the test: {test.name}", action, art, on, fields=[who], short="Call it"))
    if written := [test for test in scene.section.tests.values() if trials.is_open(scene, test)]:
        options = [Option(one.id, one.name, trials.SKILL_ART[one.skill], one.skill) for one in written]
        fields: list[AnyField] = [ChoiceField("test", "They try to…", options), who]
        action = act.CallTest(written[0].id, tester)
        tools.append(Offer("Call a test from the guide", action, "📖", fields=fields, drawer="Story"))
    return tools


def _house_rules(scene: Scene) -> list[Offer]:
    state = scene.state
    now = act.HouseRules(state.machine_plays_monsters, state.approve_purchases, state.revive_bonus)
    players = [Option(False, "I do", dm.ART), Option(True, "The computer", "🤖")]
    buying = [Option(False, "Just buy", "🛒"), Option(True, "Ask me first", "✋")]
    fields: list[AnyField] = [
        ChoiceField("machine_plays_monsters", "Who plays the monsters?", players),
        ChoiceField("approve_purchases", "In the store", buying),
        NumberField("revive_bonus", "Extra health when helped up", 0, 30),
    ]
    tools = [Offer("House rules", now, "📜", fields=fields, drawer="Story")]
    if rules.monsters_turn(state):
        tools.append(Offer("Let the computer play them", replace(now, machine_plays_monsters=True), "🤖"))
    return tools


def _party_tools(scene: Scene) -> list[Offer]:
    state, pack = scene.state, scene.pack
    who = _who(list(state.heroes.values()))
    gold: list[AnyField] = [NumberField("gold", "Gold to add, or to take if below 0", -9999, 9999)]
    items = [
        Option(key, item.name, item.art, describe.item(item) or item.text) for key, item in pack.items.items()
    ]
    given: list[AnyField] = [who, ChoiceField("item", "What?", items)]
    numbers = [_number("damage", 0), _number("range", 1, 30), _number("area", 0, 30), _number("heal", 0)]
    invented: list[AnyField] = [PictureField("art", "Picture", dm.item_gallery(pack)), NAME, who, *numbers]
    add, invent = (
        act.AddItem(next(iter(pack.items), ""), state.spotlight),
        act.InventItem(state.spotlight, "Surprise", "🎁"),
    )
    return [
        Offer("Change the purse", act.ChangeGold(5), "🪙", [view.PURSE], fields=gold),
        Offer("Gold for a good deed", act.ChangeGold(10), "🪙", fields=gold, drawer="Party"),
        Offer("Give an item", add, "🎁", fields=given, drawer="Party"),
        Offer("Invent an item", invent, "🪄", fields=invented, drawer="Party"),
    ]


def _map_tools(scene: Scene, where: PointField) -> list[Offer]:
    pack, at = scene.pack, _default(where)
    sprites = ChoiceField(
        "sprite", "What?", [Option(key, one.name, one.art) for key, one in pack.sprites.items()]
    )
    invented: list[AnyField] = [
        PictureField("art", "Picture", staging.monster_gallery(pack)),
        NAME,
        *MONSTER_NUMBERS,
    ]
    improvised = {key: place.improvised for key, place in scene.state.visited.items() if place.improvised}
    places = [
        Option(key, section.name, GROUND_ART[section.ground])
        for key, section in (pack.sections | improvised).items()
        if key != scene.place.section
    ]
    go = act.GoTo(places[0].value if places else "")
    grounds = [Option(ground, ground.capitalize(), art) for ground, art in GROUND_ART.items()]
    size = [NumberField("columns", "Squares across", 4, 26), NumberField("rows", "Squares down", 4, 26)]
    photograph = PictureField("photograph", "Or a photograph of your own map", cutout=False)
    blank: list[AnyField] = [NAME, ChoiceField("ground", "Ground", grounds), photograph, *size]
    drop = act.AddSprite(next(iter(pack.sprites), ""), at)
    return [
        Offer("Drop a sprite", drop, "🔥", fields=[sprites, where], drawer="Map"),
        Offer(
            "Invent a monster",
            act.InventMonster("Thingy", "👾", at),
            "👾",
            fields=[*invented, where],
            drawer="Map",
        ),
        Offer(
            "Go to another place",
            go,
            "🧭",
            fields=[ChoiceField("section", "Where to?", places)],
            drawer="Map",
        ),
        Offer("Play on a blank map", act.BlankMap("Somewhere new"), "🗺️", fields=blank, drawer="Map"),
        *(
            Offer(
                f"Bring on {one.name}",
                act.AddMonster(key, at),
                one.art,
                [f"bestiary:{key}"],
                "bestiary",
                [where],
            )
            for key, one in pack.monsters.items()
        ),
    ]


def _bestiary(scene: Scene) -> Verb:
    cards = [_monster_card(scene, key, sheet) for key, sheet in scene.pack.monsters.items()]
    return Verb("bestiary", "Bestiary", "🐸", "Tap a monster to put it on the map.", cards, "Map")


def _monster_card(scene: Scene, key: str, sheet: MonsterKind) -> Card:
    note = describe.monster(sheet, sheet.health_against(len(scene.state.heroes)))
    text = f"{sheet.text.strip()} {describe.attacks(scene.pack, sheet)}"
    return Card(f"bestiary:{key}", sheet.name, sheet.art, text, note, Tag(f"{sheet.gold} gold"))
