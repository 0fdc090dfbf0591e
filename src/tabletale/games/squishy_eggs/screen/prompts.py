"""The bar at the bottom: whose move it is, and what to do next."""

from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Face, Prompt
from tabletale.games.squishy_eggs import describe, ideas, store, trials
from tabletale.games.squishy_eggs.dm_tool import HAT
from tabletale.games.squishy_eggs.my_idea import improvising, telling
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Request, Trial, Turn
from tabletale.kit.words import count, listed


def prompt(scene: Scene, seat: Seat) -> Prompt:
    state = scene.state
    if state.ending is not None:
        ending = scene.pack.chapter.endings[state.ending]
        return Prompt(ending.title, text="The end of the chapter.", face=Face(ending.art))
    if state.trial:
        return _test(scene, seat, state.trial)
    if state.proposal:
        return _ruling(scene, seat)
    if scene.monsters_turn:
        monster = scene.acting_monster
        if seat == GM:
            text = describe.attacks(scene.pack, monster.sheet)
            lesson = "Tap a square to move it, or an adventurer to attack." * (state.round == 1)
            return Prompt(f"Play {monster.name}", text=text, face=Face(monster.art), lesson=lesson)
        return Prompt(f"Watch out! It is {monster.name}’s turn", face=Face(monster.art))
    if request := next((one for one in state.requests if seat in (GM, one.hero)), None):
        return _purchase(scene, seat, request)
    if state.turn:
        return _turn(scene, seat, state.heroes[state.turn.figure], state.turn)
    return _explore(scene, seat)


def _face(hero: Hero) -> Face:
    return Face(hero.art, colour=hero.colour)


def _purchase(scene: Scene, seat: Seat, request: Request) -> Prompt:
    hero, name = scene.state.heroes[request.hero], scene.pack.items[request.item].name
    price = scene.pack.chapter.store.wares[request.item]
    too_dear = store.check_gold(scene, price, name)
    text = too_dear.reason if too_dear else f"It costs {price} gold, and the purse has {scene.state.gold}."
    if seat == GM:
        return Prompt(f"May {hero.name} buy {name}?", text=text, face=_face(hero))
    return Prompt(f"You asked for {name}", text=f"{text} Waiting for the dungeon master…", face=_face(hero))


def _ruling(scene: Scene, seat: Seat) -> Prompt:
    found = improvising.proposed(scene)
    assert found is not None
    it, ruling = found
    hero, label = it.hero, telling.label(it, ruling.deed)
    said = f"“{it.words}”" if it.words else f"{label}."
    if seat != GM:
        title = "Your idea is with the dungeon master" if seat == hero.id else f"{hero.name} has an idea"
        return Prompt(title, text=f"{said} Waiting for the dungeon master…", face=_face(hero))
    test = f"It is a test of {ruling.skill}, with a {ruling.chance(hero):.0%} chance."
    return Prompt(f"{hero.name}: {said}", text=f"{label}. {test} {ruling.deed.promise(it)}", face=_face(hero))


def _test(scene: Scene, seat: Seat, trial: Trial) -> Prompt:
    heroes, test = scene.state.heroes, trial.test
    hero = heroes[seat if seat in trial.waiting else trial.waiting[0]]
    text = (
        f"A test of {test.skill}. Roll a d{trials.die_for(hero, test.skill)}: {test.target} or more succeeds."
    )
    if seat in (hero.id, GM):
        return Prompt(f"{hero.name}, try to {test.name}!", text=text, face=_face(hero))
    names = listed([heroes[waiting].name for waiting in trial.waiting])
    return Prompt(f"{names} will try to {test.name}", text=f"A test of {test.skill}.", face=_face(hero))


def _turn(scene: Scene, seat: Seat, hero: Hero, turn: Turn) -> Prompt:
    if turn.actions:
        steps = f", and {count(turn.steps, 'step')} of a move" if turn.steps else ""
        text = f"{count(turn.actions, 'action')} left{steps}."
    else:
        text = f"{count(turn.steps, 'step')} left. Walk on, or end the turn."
    if seat not in (hero.id, GM):
        me = scene.state.heroes.get(seat)
        fallen = me is not None and not me.health
        return Prompt(
            f"It is {hero.name}’s turn",
            text="A friend can help you up." if fallen else text,
            face=_face(hero),
        )
    title = f"Your turn, {hero.name}!" if seat == hero.id else f"It is {hero.name}’s turn"
    lesson = "" if hero.id in scene.state.taught else _lesson(turn)
    if not (lesson or scene.state.human_dm or scene.place.taken) and turn.actions:
        lesson = _other_way(scene)
    return Prompt(title, text=text, face=_face(hero), lesson=lesson)


def _lesson(turn: Turn) -> str:
    if not turn.begun:
        return "You get two actions. Tap a monster to go for it, or tap My idea and try anything."
    if turn.actions:
        return "One action left. Tap a monster: roll higher than its defense, and you hit!"
    return "Steps left over from a move are still yours to take."


def _other_way(scene: Scene) -> str:
    """Until the party has tried one, since a small screen has the guide out of sight."""
    for idea, things in ideas.about(scene):
        if things and idea.kind:
            return f"There is a kinder way! Tap {things[0].name}."
    return "" if scene.state.lines_told else "You need not fight. Tap My idea, and try anything at all!"


def _explore(scene: Scene, seat: Seat) -> Prompt:
    state = scene.state
    hero = state.heroes.get(seat)
    new = not state.taught and not state.visited and not scene.place.taken
    if seat == GM:
        lesson = "Tap any piece for what you can do with it. Tap a sheet to play for that adventurer."
        text = "Read the page aloud, ask what they do, and tap the idea that comes closest."
        return Prompt("What do they do?", text=text, face=Face(HAT), lesson=lesson * new)
    if hero is None:
        return Prompt("What do you do?", text="No monsters are about, so anyone can go.")
    if state.human_dm:
        text = "Tell the dungeon master, or tap My idea. You can tap the map to walk about."
        return Prompt(f"What do you do, {hero.name}?", text=text, face=_face(hero))
    lesson = "Tap a picture in the story, or a bubble on the map."
    return Prompt(
        f"What do you do, {hero.name}?", text="Explore! Anyone can go.", face=_face(hero), lesson=lesson * new
    )
