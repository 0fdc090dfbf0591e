"""What the bar at the bottom says to each seat."""

from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Face, Prompt
from tabletale.games.pocket_odyssey import rules
from tabletale.games.pocket_odyssey.fight import basics, lineup
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.screen import faces
from tabletale.games.pocket_odyssey.state import EVENTS, Hero
from tabletale.games.pocket_odyssey.story import challenges, storyteller
from tabletale.kit.words import count, listed

TELLER = Face(storyteller.ART)
_LESSONS = {
    1: "One action a turn. Run, or load now so that you can fire at anything in sight next turn.",
    2: "To slay a baddy, roll above its minimum plus the buffer on its piece. A miss wears that down.",
    3: "You dodge with a die plus your DP, and every attack costs one. Fortify when they run low.",
}


def prompt(scene: Scene, seat: Seat) -> Prompt:
    state, asked = scene.state, (rules.question(scene, seat) or "").partition(":")[0]
    if state.phase == "over":
        return Prompt("The quest is done" if state.won else "The quest has failed", face=TELLER)
    if asked == "turn":
        return _turn(scene, seat)
    if seat == GM and asked:
        return _for_the_storyteller(scene, asked)
    if seat in state.heroes and asked not in ("", "watch"):
        return _for_a_hero(scene, state.heroes[seat], asked)
    if seat == GM and (acting := in_the_spotlight(scene)) and rules.waits_for(scene, acting):
        theirs = prompt(scene, acting)
        return Prompt(theirs.title, f"Wait for them, or play it here. {theirs.text}", theirs.face)
    return _meanwhile(scene)


def in_the_spotlight(scene: Scene) -> Seat | None:
    """The player whom a human Storyteller can play for."""
    state = scene.state
    awaited = [seat for seat in (state.spotlight, *state.heroes) if rules.waits_for(scene, seat)]
    if awaited and not (len(state.quests) > EVENTS or state.requests):
        return awaited[0]
    return state.spotlight if state.phase == "event" and not state.requests else None


def _meanwhile(scene: Scene) -> Prompt:
    if (figure := scene.active) and not scene.state.requests and not scene.state.challenge:
        return Prompt(
            f"It is {figure.name}’s turn", "A card marked Free works at any moment.", faces.portrait(figure)
        )
    names = [hero.name for hero in scene.state.heroes.values() if rules.waits_for(scene, hero.id)]
    return Prompt(f"Waiting for {listed(names) or 'the Storyteller'}", face=TELLER)


def _turn(scene: Scene, seat: Seat) -> Prompt:
    figure, turn = basics.acting(scene)
    in_reach = any(basics.attacks(scene, figure))
    if turn.walked:
        text = "That was a short move, so you can still attack. Tap a marked enemy."
    elif in_reach:
        text = "Tap a marked enemy to attack, tap a card, or drag the piece to run."
    else:
        text = "Nobody is in reach. Drag the piece to run, tap a card, or load."
    if figure.controller:
        return Prompt(f"{figure.name} is hypnotized. You choose!", text, faces.portrait(figure))
    new = seat != GM and not scene.state.fought
    lesson = _LESSONS.get(scene.fight.round, "") if new else ""
    if isinstance(figure, Hero) and figure.wounded:
        lesson = "Baddies leave the wounded alone. But one that you attack and do not slay will kill you."
    return Prompt(f"{figure.name}’s turn", text, faces.portrait(figure), lesson)


def _for_a_hero(scene: Scene, hero: Hero, asked: str) -> Prompt:
    state, lesson = scene.state, ""
    match asked:
        case "background":
            title, text = "Who will you be?", "Tap a background to start drafting, or take a ready hero."
        case "powers" if hero.made:
            title, text = f"{hero.name} is the MVP!", "Tap a power to use it once more in every fight."
        case "powers":
            title = f"{count(hero.spare_uses, 'use')} to share out"
            text = "Tap a power to give it one use a fight. Any that get none are discarded."
        case "stats":
            title, text = (
                f"{count(hero.points, 'stat point')} for {hero.name}",
                "Tap Attack, Defense or Special.",
            )
        case "vote":
            title, text = f"{hero.name}, who was the MVP?", "Tap the hero who did the most for the party."
        case "approach":
            title, text = f"What does {hero.name} try?", "Tap an approach to see the chance."
            lesson = "" if state.fought else "How it goes, well or badly, changes the fight that follows."
        case "challenge" if state.challenge:
            title = f"{hero.name}: {state.challenge.what}"
            chance = challenges.as_ruled(hero, state.challenge).chance
            text = f"It is {state.challenge.difficulty}: a {chance:.0%} chance. A skill would improve it."
        case _:
            title, text = (
                f"What does {hero.name} do?",
                "Say it aloud or type it, and the Storyteller will rule.",
            )
    return Prompt(title, text, faces.portrait(hero), lesson)


def _for_the_storyteller(scene: Scene, asked: str) -> Prompt:
    state, event = scene.state, scene.state.event
    match asked:
        case "quests":
            return Prompt("Keep three quest cards", "Tap the one to set aside. Only you see them.", TELLER)
        case "ruling":
            return _ruling(scene)
        case "staging":
            title = f"{lineup.levels(scene)} levels of baddies, for a budget of {lineup.budget(scene)}"
            return Prompt(title, "Tap any piece to move or change it. Then begin.", TELLER)
        case "tie":
            return Prompt("The vote is tied", "Tap your MVP.", TELLER)
        case "story":
            return Prompt("The heroes choose their approaches", "Wait for them, or tap one for them.", TELLER)
    if event.fought:
        return Prompt("What happens next?", "Tell some more, or go on.", TELLER)
    text = (
        "Set more challenges, or start the fight."
        if event.told
        else "Read the card’s scene, or tell your own."
    )
    lesson = "" if state.fought else "When a player tries something, tap Hard or Impossible, and say who."
    return Prompt(f"Event {event.number}: {scene.quest.name}", text, TELLER, lesson)


def _ruling(scene: Scene) -> Prompt:
    request = scene.state.requests[0]
    hero = scene.state.heroes[request.hero]
    title, text = {
        "idea": (f"{hero.name} tries: {request.text}", "How hard is it?"),
        "skill": (f"{hero.name} argues the point", request.text),
        "item": (
            f"{hero.name}’s {scene.pack.items[hero.item.item].name}",
            f"{request.text} ({request.knack})",
        ),
        "card": (
            f"{hero.name} plays {scene.pack.cards[request.use.card].name if request.use else ''}",
            request.text,
        ),
    }[request.kind]
    return Prompt(title, text, faces.portrait(hero), urgent=scene.fighting)
