"""What the bar at the bottom says to each seat."""

from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Face, Prompt
from tabletale.games.pocket_odyssey import questions
from tabletale.games.pocket_odyssey.cards import using, wording
from tabletale.games.pocket_odyssey.cards.vocabulary import CONDITIONS
from tabletale.games.pocket_odyssey.fight import basics, lineup
from tabletale.games.pocket_odyssey.ideas import judging, targets
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.screen import faces
from tabletale.games.pocket_odyssey.state import EVENTS, Challenge, Figure, Hero, Request
from tabletale.games.pocket_odyssey.story import challenges, storyteller
from tabletale.kit.words import count, listed

TELLER = Face(storyteller.ART)
_HOW_TO_SLAY = "To slay a baddy, roll above its minimum plus the buffer on its piece. A miss wears that down."
_LESSONS = {
    1: "One action a turn. Tap a far baddy to load and fire at it, or to run at it.",
    2: "You dodge with a die plus your Dodge Points (DP). Each attack costs one; Fortify lends two.",
    3: "Your hidden power works once a quest. Tap it, and your secret goal, to peek.",
}


def prompt(scene: Scene, seat: Seat) -> Prompt:
    state, asked = scene.state, questions.topic(scene, seat)
    if state.phase == "over":
        return Prompt("The quest is done" if state.won else "The quest has failed", face=TELLER)
    for request in state.requests:
        if request.kind == "idea" and request.hero == seat and asked != "challenge":
            return Prompt(
                "The Storyteller is thinking it over", text=f"Your idea: “{request.text}”", face=TELLER
            )
    if asked == "turn":
        return _turn(scene)
    if seat == GM and asked:
        return _for_the_storyteller(scene, asked)
    if seat in state.heroes and asked and asked != "watch":
        return _for_a_hero(scene, state.heroes[seat], asked)
    if seat == GM and (acting := in_the_spotlight(scene)) and questions.waits_for(scene, acting):
        theirs = prompt(scene, acting)
        return Prompt(theirs.title, text=f"{theirs.text} Or leave it to them.", face=theirs.face)
    return _meanwhile(scene, seat)


def in_the_spotlight(scene: Scene) -> Seat | None:
    """The player whom a human Storyteller can play for."""
    state = scene.state
    awaited = [seat for seat in (state.spotlight, *state.heroes) if questions.waits_for(scene, seat)]
    if awaited and not (len(state.quests) > EVENTS or state.requests):
        return awaited[0]
    return state.spotlight if state.phase == "event" and not state.requests else None


def _meanwhile(scene: Scene, seat: Seat) -> Prompt:
    if (figure := scene.active) and not scene.held_up:
        text = "A card marked Free works at any moment." if any(using.usable(scene, seat)) else ""
        return Prompt(f"It is {figure.name}’s turn", text=text, face=faces.portrait(figure))
    names = [hero.name for hero in scene.state.heroes.values() if questions.waits_for(scene, hero.id)]
    return Prompt(f"Waiting for {listed(names) or 'the Storyteller'}", face=TELLER)


def _turn(scene: Scene) -> Prompt:
    figure, in_reach = scene.actor, any(basics.attacks(scene))
    enemy = "baddy" if isinstance(figure, Hero) != bool(figure.controller) else "hero"
    if scene.turn.walked:
        text = f"There is still time to attack. Tap a marked {enemy}."
    elif in_reach:
        text = f"Tap a marked {enemy} to attack, or the ground to run."
    elif "immobile" in figure.statuses:
        text = "Nobody is in reach."
    else:
        text = f"Tap a {enemy} to go for it, or the ground to run."
    if figure.controller:
        return Prompt(
            f"{figure.name} is hypnotized", text=f"You choose its move. {text}", face=faces.portrait(figure)
        )
    return Prompt(
        f"{figure.name}’s turn",
        text=text,
        face=faces.portrait(figure),
        lesson=_lesson(scene, figure, in_reach),
    )


def _lesson(scene: Scene, figure: Figure, in_reach: bool) -> str:
    """What ails the piece, since a phone has no room for its sheet; or else the next thing to learn."""
    if isinstance(figure, Hero) and figure.wounded:
        return "Baddies leave the wounded alone. But one that you attack and do not slay can kill you."
    if troubles := [status for status in figure.statuses if status in CONDITIONS]:
        return wording.status_meanings(troubles)
    if not isinstance(figure, Hero):
        return ""
    if any(pile.hero == figure.id for pile in scene.fight.dropped):
        return "Without your gear you roll with disadvantage. End a move beside the bag to pick it up."
    if scene.state.fought:
        return ""
    return _HOW_TO_SLAY if in_reach and not figure.slain else _LESSONS.get(scene.fight.round, "")


def _can_avoid_the_first_fight(scene: Scene) -> bool:
    return scene.state.event.number == 1 and any(one.finishes for one in scene.approaches.values())


def _for_a_hero(scene: Scene, hero: Hero, asked: questions.Topic) -> Prompt:
    name, face = hero.name, faces.portrait(hero)
    match asked:
        case "background":
            text = "Tap a card to build your hero, or have one dealt."
            if fallen := [one.name for one in scene.state.fallen if one.id == hero.id]:
                text = f"{fallen[-1]} has fallen. Tap a card to build a new hero, or have one dealt."
            return Prompt("Who will you be?", text=text, face=face)
        case "powers" if hero.made:
            return Prompt(
                f"{name} is the MVP!", text="Tap a power to use it once more in every fight.", face=face
            )
        case "powers":
            text = "Tap a power to give it one use a fight. Any that get none are discarded."
            return Prompt(f"{count(hero.spare_uses, 'use')} to share out", text=text, face=face)
        case "stats":
            title = f"{count(hero.points, 'stat point')} for {name}"
            return Prompt(title, text="Tap Attack, Defense or Special.", face=face)
        case "vote":
            return Prompt(
                f"{name}, who was the MVP?", text="Tap who did the most. The MVP improves a power.", face=face
            )
        case "approach":
            first = _can_avoid_the_first_fight(scene)
            lesson = "One way here can avoid the fight. The others change it." * first
            return Prompt(
                f"What does {name} try?",
                text="Tap an approach, or try an idea of your own.",
                face=face,
                lesson=lesson,
            )
        case "challenge":
            challenge, odds = scene.challenge, challenges.as_ruled(hero, scene.challenge)
            text = f"{odds.needs}. The chance is {odds.chance:.0%}."
            text += " A skill would improve it." * (not challenge.skilled and not challenge.argued)
            return Prompt(
                f"{name}: {challenge.what or challenges.named(challenge.difficulty)}", text=text, face=face
            )
    return Prompt(
        f"What does {name} do?", text="Say it aloud or tap My idea, and the Storyteller will rule.", face=face
    )


def _for_the_storyteller(scene: Scene, asked: questions.Topic) -> Prompt:
    state, event = scene.state, scene.state.event
    match asked:
        case "quests":
            return Prompt(
                "Keep three quest cards", text="Tap the one to set aside. Only you see them.", face=TELLER
            )
        case "ruling":
            face = faces.portrait(state.heroes[state.requests[0].hero])
            title, text = _request(scene, state.requests[0])
            return Prompt(title, text=text, face=face, urgent=scene.fighting)
        case "staging":
            # A tray closes when the title changes, so the count is kept out of it.
            text = f"{lineup.levels(scene)} levels of baddies, for a budget of {lineup.budget(scene)}."
            return Prompt(
                "Lay out the fight", text=f"{text} Drag a piece, or tap it to change it.", face=TELLER
            )
        case "tie":
            return Prompt("The vote is tied", text="Tap your MVP.", face=TELLER)
        case "story" if seat := in_the_spotlight(scene):
            hero = state.heroes[seat]
            text = "Tap an approach for them, leave it to them, or rule on their own idea."
            return Prompt(f"What does {hero.name} try?", text=text, face=faces.portrait(hero))
    if event.fought:
        return Prompt("What happens next?", text="Tell some more, or go on.", face=TELLER)
    title = f"Event {event.number}: {scene.quest.name}"
    if event.told:
        return Prompt(title, text="Set more challenges, or start the fight.", face=TELLER)
    lesson = "" if state.fought else "When a player tries something, tap Hard or Impossible, and say who."
    return Prompt(title, text="Read the card’s scene, or tell your own.", face=TELLER, lesson=lesson)


def _request(scene: Scene, request: Request) -> tuple[str, str]:
    hero = scene.state.heroes[request.hero]
    if request.use:
        return f"{hero.name} plays {scene.pack.cards[request.use.card].name}", request.text
    if request.kind == "item":
        return f"{hero.name}’s {scene.pack.items[hero.item.item].name}", f"{request.text} ({request.knack})"
    if request.kind == "skill":
        return f"{hero.name} argues the point", request.text
    return f"{hero.name} tries: {request.text}", _suggested(scene, hero, request.ruling)


def _suggested(scene: Scene, hero: Hero, ruling: Challenge | None) -> str:
    if not (ruling and ruling.plan and (target := targets.find(scene, hero, ruling.plan.target))):
        return "How hard is it?"
    odds = challenges.as_ruled(hero, ruling)
    promise = judging.promise(scene, hero, scene.pack.ideas[ruling.plan.ploy], target)
    how = f"Suggested: “{ruling.what}”, {challenges.named(ruling.difficulty)}, {odds.chance:.0%}."
    return " ".join(filter(None, [how, odds.explained, promise]))
