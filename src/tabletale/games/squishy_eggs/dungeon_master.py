"""A human dungeon master's say over the party and the story: tests, turns, gold, items and maps."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Art
from tabletale.games.squishy_eggs import actions as act
from tabletale.games.squishy_eggs import ideas, pieces, sections, story, trials, turns
from tabletale.games.squishy_eggs.content import Item, Pack, Section, Test
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Carried, Place
from tabletale.kit.pictures import check_picture
from tabletale.kit.squares import square_name
from tabletale.kit.words import check_name

LONGEST_TEST_NAME = 60
ART = "🎩"


def _check_hero(scene: Scene, hero: Seat) -> Refusal | None:
    return None if hero in scene.state.heroes else Refusal("Pick one of the adventurers.")


# Tests (SE-26)


def _check_testers(scene: Scene, hero: Seat) -> Refusal | None:
    if scene.state.trial:
        return Refusal("Another test is still being rolled. Finish it or call it off first.")
    if hero and hero not in [one.id for one in scene.standing]:
        return Refusal("Pick an adventurer who is on their feet.")
    return None


def _call(scene: Scene, test: Test, hero: Seat, ctx: Context) -> None:
    """In a fight, a test that an adventurer takes alone on their own turn is one of their actions."""
    state = scene.state
    if state.turn and state.turn.figure == hero:
        turns.pay(scene)
    scene.place.page_done = True
    trials.call(scene, test, [state.heroes[hero]] if hero else scene.standing, ctx)


def check_call_test(scene: Scene, seat: Seat, action: act.CallTest) -> Refusal | None:
    test = scene.section.tests.get(action.test)
    if test is None:
        return Refusal("The guide has no such test here.")
    closed = None if trials.is_open(scene, test) else Refusal("That test is over.", waivable=True)
    return _check_testers(scene, action.hero) or closed


def call_test(scene: Scene, seat: Seat, action: act.CallTest, ctx: Context) -> None:
    _call(scene, scene.section.tests[action.test], action.hero, ctx)


def check_invent_test(scene: Scene, seat: Seat, action: act.InventTest) -> Refusal | None:
    return _check_testers(scene, action.hero) or check_name(action.name, LONGEST_TEST_NAME)


def invent_test(scene: Scene, seat: Seat, action: act.InventTest, ctx: Context) -> None:
    _call(scene, trials.unscripted(action.skill, action.name.strip()), action.hero, ctx)


def check_cancel_test(scene: Scene, seat: Seat, action: act.CancelTest) -> Refusal | None:
    return None if scene.state.trial else Refusal("No test is being rolled.")


def cancel_test(scene: Scene, seat: Seat, action: act.CancelTest, ctx: Context) -> None:
    scene.state.trial = None
    ctx.say(Event("The dungeon master calls the test off.", ART))


# Turns (SE-6, SE-8)


def check_hand_turn(scene: Scene, seat: Seat, action: act.HandTurn) -> Refusal | None:
    state, hero = scene.state, scene.state.heroes.get(action.hero)
    if hero is None or not hero.health:
        return Refusal("Pick an adventurer who is on their feet.")
    if hero.id == (state.turn.figure if state.turn else state.spotlight):
        return Refusal(f"It is {hero.name}’s turn already.")
    if hero.id in state.gone:
        return Refusal(f"{hero.name} has already had a turn this round.", waivable=True)
    return None


def hand_turn(scene: Scene, seat: Seat, action: act.HandTurn, ctx: Context) -> None:
    """Whoever is interrupted keeps their turn for later, unless they had begun it."""
    state, hero = scene.state, scene.state.heroes[action.hero]
    state.spotlight = hero.id
    if turn := state.turn:
        if turn.begun:
            state.gone.append(turn.figure)
        state.gone = [figure for figure in state.gone if figure != hero.id]
        turns.begin_turn(scene, hero)
    ctx.say(Event(f"Over to {hero.name}.", hero.art, "minor"))


def check_in_fight(scene: Scene, seat: Seat, action: act.FreeAction | act.EndFight) -> Refusal | None:
    return None if scene.state.turn else Refusal("There is no fight just now.")


def free_action(scene: Scene, seat: Seat, action: act.FreeAction, ctx: Context) -> None:
    assert scene.state.turn is not None
    scene.state.turn.actions += 1
    ctx.say(Event("The dungeon master makes one action free.", "⚡"))


def end_fight(scene: Scene, seat: Seat, action: act.EndFight, ctx: Context) -> None:
    scene.place.monsters.clear()
    ctx.say(Event("The monsters run away!", "💨"))


def house_rules(scene: Scene, seat: Seat, action: act.HouseRules, ctx: Context) -> None:
    state = scene.state
    state.machine_plays_monsters = action.machine_plays_monsters
    state.approve_purchases, state.revive_bonus = action.approve_purchases, action.revive_bonus
    ctx.say(Event("You change the house rules.", ART, "minor", audience=[GM]))


# Gold and items (SE-4, SE-30)


def change_gold(scene: Scene, seat: Seat, action: act.ChangeGold, ctx: Context) -> None:
    pieces.change_gold(scene, action.gold, ctx)


def check_add_item(scene: Scene, seat: Seat, action: act.AddItem) -> Refusal | None:
    if action.item not in scene.pack.items:
        return Refusal("This chapter has no such item.")
    return _check_hero(scene, action.hero)


def add_item(scene: Scene, seat: Seat, action: act.AddItem, ctx: Context) -> None:
    pieces.receive(scene.state.heroes[action.hero], Carried(action.item, scene.pack.items[action.item]), ctx)


def check_remove_item(scene: Scene, seat: Seat, action: act.RemoveItem) -> Refusal | None:
    hero = scene.state.heroes.get(action.hero)
    return None if hero and action.item in hero.items else Refusal("That is not in their bag.")


def remove_item(scene: Scene, seat: Seat, action: act.RemoveItem, ctx: Context) -> None:
    hero = scene.state.heroes[action.hero]
    item = hero.part_with(action.item).item
    ctx.say(Event(f"{hero.name} no longer has {item.name}.", item.art))


def item_gallery(pack: Pack) -> list[Art]:
    return list(dict.fromkeys(["🎁", *(item.art for item in pack.items.values())]))


def check_invent_item(scene: Scene, seat: Seat, action: act.InventItem) -> Refusal | None:
    return (
        _check_hero(scene, action.hero)
        or check_name(action.name, act.LONGEST_NAME)
        or check_picture(action.art, item_gallery(scene.pack))
    )


def invent_item(scene: Scene, seat: Seat, action: act.InventItem, ctx: Context) -> None:
    # Two things of one name could not be told apart on a button.
    carried = [item for hero in scene.state.heroes.values() for item in hero.items.values()]
    taken = {item.name for item in (*carried, *scene.pack.items.values())}
    wanted = action.name.strip()
    name = next(name for n in range(1, len(taken) + 2) if (name := _numbered(wanted, n)) not in taken)
    item = Item(
        name, action.art, damage=action.damage, range=action.range, area=action.area, heal=action.heal
    )
    pieces.receive(scene.state.heroes[action.hero], Carried(f"invented:{name}", item), ctx)


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} {number}"


def check_edit_hero(scene: Scene, seat: Seat, action: act.EditHero) -> Refusal | None:
    return _check_hero(scene, action.hero)


def edit_hero(scene: Scene, seat: Seat, action: act.EditHero, ctx: Context) -> None:
    hero = scene.state.heroes[action.hero]
    hero.max_health, hero.base_movement = action.max_health, action.movement
    hero.health = min(action.health, action.max_health)
    text = f"{hero.name} now has {hero.health} of {hero.max_health} health, and moves {hero.movement}."
    ctx.say(Event(text, hero.art))


# Maps


def check_go_to(scene: Scene, seat: Seat, action: act.GoTo) -> Refusal | None:
    if action.section == scene.place.section:
        return Refusal("The party is there already.")
    known = action.section in scene.pack.sections or action.section in scene.state.visited
    return None if known else Refusal("This chapter has no such place.")


def go_to(scene: Scene, seat: Seat, action: act.GoTo, ctx: Context) -> None:
    sections.go(scene, action.section, ctx)


def check_move_on(scene: Scene, seat: Seat, action: act.MoveOn) -> Refusal | None:
    if not scene.state.human_dm or scene.fighting or scene.state.trial or ideas.tries(scene, GM):
        return Refusal("There is still something to do here.")
    return None


def move_on(scene: Scene, seat: Seat, action: act.MoveOn, ctx: Context) -> None:
    """From an improvised map, back to the section last left. From any other, on to the next."""
    order = list(scene.pack.sections)
    if scene.place.improvised:
        sections.go(scene, [section for section in scene.state.visited if section in order][-1], ctx)
    elif later := order[order.index(scene.place.section) + 1 :]:
        sections.go(scene, later[0], ctx)
    else:
        story.finish(scene, ctx)


def check_blank_map(scene: Scene, seat: Seat, action: act.BlankMap) -> Refusal | None:
    return check_name(action.name, act.LONGEST_NAME) or check_picture(action.photograph, [""])


def blank_map(scene: Scene, seat: Seat, action: act.BlankMap, ctx: Context) -> None:
    section = Section(
        name=action.name.strip(),
        map="\n".join(["." * action.columns] * action.rows),
        start=(square_name(1, action.rows // 2),),
        guide=(),
        ground=action.ground,
        rest=False,
    )
    scene.state.visited[scene.place.section] = scene.place
    place = Place(f"improvised:{scene.state.beat}", section, action.photograph)
    sections.enter(scene, place, ctx, furnish=False)
