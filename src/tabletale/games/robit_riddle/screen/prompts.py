"""The bar at the bottom: who is asked, by name, with a first line for anyone who is shy."""

from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Face, Prompt
from tabletale.games.robit_riddle import story_die, support
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.screen import cards
from tabletale.games.robit_riddle.successes import result
from tabletale.kit.words import count, listed, single_stops


def prompt(scene: Scene, seat: Seat) -> Prompt:
    if seat not in scene.state.seats and scene.moment != "asking":
        # A shared screen has no part of its own, so it puts the question to whoever is awaited.
        seat = next(filter(scene.waits_for, scene.players), seat)
    match scene.moment:
        case "introducing":
            return _introducing(scene, seat)
        case "asking":
            return _asking(scene, seat)
        case "telling":
            return _telling(scene, seat)
        case "entering":
            text = "Tap a line when the book tells you to. Anyone may."
            return _to(scene, scene.voice(scene.state.leader), "{player}, read on in your book", text)
        case "over":
            return Prompt(
                "The end",
                text="You can read your story again, and see which endings are left.",
                face=Face("🏁"),
            )
    return _leading(scene) if seat == scene.state.leader else _listening(scene, seat)


def _to(scene: Scene, card: str, title: str, text: str = "", lesson: str = "") -> Prompt:
    """A prompt for whoever plays this card. `title` has gaps for their name and its own."""
    seat = scene.owner(card) or scene.state.leader
    name = scene.state.names.get(seat) or scene.name(card if scene.owner(card) else scene.characters(seat)[0])
    face = Face(scene.art(card), colour=cards.colour(scene, card))
    return Prompt(
        title.format(player=name, card=scene.name(card)), text=single_stops(text), face=face, lesson=lesson
    )


def _first_encounter(scene: Scene, lesson: str) -> str:
    return "" if scene.state.encounters else lesson


def _introducing(scene: Scene, seat: Seat) -> Prompt:
    if newcomer := scene.newcomer(seat):
        text = f"Tell everyone about {scene.name(newcomer.card)}. Robot voices are welcome."
        if scene.state.printed:
            text = f"Enter a character from your own box, or borrow {scene.name(newcomer.card)}."
        return _to(scene, newcomer.card, "{player}, say hello!", text)
    waiting = next(member for member in scene.state.party if not member.introduced)
    return _to(scene, waiting.card, "{player} is saying hello", "The book opens when everyone has.")


def _asking(scene: Scene, seat: Seat) -> Prompt:
    undecided = scene.effort.undecided
    if seat not in undecided:
        names = listed([scene.called(other) for other in undecided])
        return Prompt(
            "Shall we roll the story die?", text=f"Waiting for {names} to agree.", face=Face(story_die.ART)
        )
    asked = _to(scene, scene.voice(seat), "{player}, shall we roll the story die?", story_die.caution(scene))
    asked.urgent = True
    return asked


def _telling(scene: Scene, seat: Seat) -> Prompt:
    card = scene.effort.tellers[0]
    if not scene.waits_for(seat):
        return _to(scene, card, "{player} is telling the story", _while_listening(scene, seat))
    named = seat in scene.state.names or not scene.owner(card)
    if scene.troubles(card):
        title = "{player}, what holds {card} back?" if named else "{player}, what holds you back?"
        return _to(
            scene, card, title, _hint(scene, card), "Tell it and go on, or tap the red cue to mend it."
        )
    lesson = "Tell it out loud. If it has one of your cues in it, tap that cue for one more success."
    title = "{player}, what does {card} do to help?" if named else "{player}, what do you do to help?"
    return _to(scene, card, title, _hint(scene, card), _first_encounter(scene, lesson))


def _hint(scene: Scene, card: str) -> str:
    return f"Stuck? Start with: “{_opener(scene, card)}”"


def _opener(scene: Scene, card: str) -> str:
    effort = scene.state.effort
    if effort and card == effort.actor and not effort.faces:
        idea = scene.encounter.ideas.get(effort.ability)
        return f"I {idea}, like this…" if idea else f"I switch on my {effort.ability.title()}, and…"
    if troubles := scene.troubles(card):
        return f"{troubles[0].text.rstrip('.!?')}! I do try to help, but…"
    lines = scene.pack.characters[card].openers or ("While that is going on, I…",)
    return lines[scene.state.encounters % len(lines)]


def _leading(scene: Scene) -> Prompt:
    state = scene.state
    card = scene.voice(state.leader)
    match scene.moment:
        case "planning":
            lesson = "The number is how many dice you roll. Cues can add successes afterwards."
            text = "Read the page aloud, then tap what to try."
            return _to(scene, card, "{player}, what will you try?", text, _first_encounter(scene, lesson))
        case "rolling":
            actor = scene.effort.actor
            own = actor == card and state.leader not in state.names
            title = "{player}, tell us how you do it" if own else "{player}, tell us how {card} does it"
            lesson = "Make it up and say it out loud. Nothing is too silly. Then roll."
            return _to(scene, actor, title, _hint(scene, actor), _first_encounter(scene, lesson))
        case "closing":
            lesson = "Anyone may use the cues of the place, and of whatever you meet or find."
            lesson = "On your own, you may use as many cues as you have tokens." if scene.alone else lesson
            return _to(
                scene,
                card,
                "{player}, how does it turn out?",
                _outlook(scene),
                _first_encounter(scene, lesson),
            )
        case "ending":
            return _to(scene, card, "{player}, read the ending aloud", "Then see how you did.")
    page = scene.page
    lesson = "The bookmark costs a token, and lets you come back if you change your mind."
    text = "Then tap your choice." if page.choices else "Take your time. Do the voices."
    first_choice = bool(page.choices) and state.turns <= 3 and state.pool > 0
    return _to(scene, card, "{player}, read the page aloud", text, lesson if first_choice else "")


def _outlook(scene: Scene) -> str:
    """What more help would bring."""
    now = result(scene)
    within_reach = min(scene.state.pool, support.help_to_hand(scene, scene.effort.actor, scene.in_play))
    for more in range(1, within_reach + 1):
        if (row := result(scene, more)) < now:
            return (
                f"{count(more, 'more cue')} would reach {scene.destination(row)}. Tap one, or turn the page."
            )
    excuse = "" if scene.state.pool else "The pool is empty. "
    return f"{excuse}Finish the story, and turn the page."


def _while_listening(scene: Scene, seat: Seat) -> str:
    may_tap = support.Support.legal(scene, seat) or support.Resolve.legal(scene, seat)
    return "Listen! You can still tap a cue." if may_tap else "Listen!"


def _listening(scene: Scene, seat: Seat) -> Prompt:
    card = scene.voice(scene.state.leader)
    match scene.moment:
        case "planning" | "rolling":
            return _to(scene, card, "{player} has the first try", "Your part comes after the roll.")
        case "closing":
            return _to(scene, card, "{player} is finishing the encounter", _while_listening(scene, seat))
    return _to(scene, card, "{player} is reading", "Listen, and say what you think.")
