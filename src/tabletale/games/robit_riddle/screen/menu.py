"""A seat's actions in words and pictures, and the thing that is tapped for each."""

from tabletale.engine.offers import Attempt, Menu, Offer, TextField
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle import actions as act
from tabletale.games.robit_riddle import encounters, pages, rules, story_die
from tabletale.games.robit_riddle.scene import Scene, own_art
from tabletale.games.robit_riddle.screen import book, printed_menu, prompts
from tabletale.kit.words import count


def menu(scene: Scene, seat: Seat) -> Menu:
    if scene.state.finished or seat not in scene.state.seats:
        return Menu()
    legal = rules.legal_actions(scene, seat)
    if scene.moment == "rolling":
        others = (plan for plan in encounters.plans(scene) if rules.check(scene, seat, plan) is None)
        legal += [plan for plan in others if plan != act.Plan(scene.effort.actor, scene.effort.ability)]
    offers = [
        *(offer for action in legal for offer in _offers(scene, seat, action)),
        *printed_menu.offers(scene, seat),
        *_writing(scene, seat),
    ]
    return Menu(_told_apart(offers), attempts=_attempts(scene, seat, offers))


def _offers(scene: Scene, seat: Seat, action: act.AnyAction) -> list[Offer]:
    match action:
        case act.Introduce():
            newcomer = scene.newcomer(seat)
            assert newcomer is not None
            character = scene.side(newcomer.card)
            return [Offer(f"I am {character.name}!", action, character.art, main=not scene.state.printed)]
        case act.Pick(card):
            return [Offer(f"Play {scene.name(card)}", action, scene.side(card).art, [f"pick:{card}"])]
        case act.Turn(way) if scene.page.choices:
            choice = scene.page.choices[way]
            offer = Offer(scene.choice_words(way), action, choice.picture, [f"way:{way}"])
            if choice.write:
                offer.fields = [TextField("words", offer.label, act.LONGEST_CUE)]
            return [offer]
        case act.Turn(way):
            button = Offer(f"Turn to {scene.destination(way)}", action, "📖", main=True)
            return [button, Offer("Read on", action, "📖", [f"way:{way}"])]
        case act.PlaceBookmark():
            return [Offer("Put the bookmark here", action, "🔖", ["bookmark"])]
        case act.GoBack():
            return [Offer("Go back to the bookmark", action, "↩️", ["bookmark"])]
        case act.CountScore():
            return [Offer("Count the score", action, "🏁", main=True)]
    return _in_an_encounter(scene, action)


def _in_an_encounter(scene: Scene, action: act.AnyAction) -> list[Offer]:
    match action:
        case act.Plan(_, ability):
            label = f"{book.deed(scene, action)} ({ability.title()})"
            return [Offer(label, action, own_art(ability), [book.plan_id(action)])]
        case act.Roll():
            dice = scene.side(scene.effort.actor).dice(scene.effort.ability)
            return [Offer(f"Roll {count(dice, 'die', 'dice')}", action, own_art("die-success"), main=True)]
        case act.Tell():
            return [Offer("I have told my part", action, "💬", short="Told it!", main=True)]
        case act.Support(cue) | act.Resolve(cue):
            found = scene.find_cue(cue)
            assert found is not None
            verb = "Mend" if found[1].negative else "Use"
            return [
                Offer(
                    f"{verb} {scene.name(found[0])}’s cue: {found[1].text}", action, own_art("token"), [cue]
                )
            ]
        case act.ProposeStoryDie():
            return [Offer("Ask for the story die", action, story_die.ART, ["story-die"])]
        case act.Consent(yes=True):
            return [Offer("Yes, roll it", action, story_die.ART, main=True)]
        case act.Consent():
            return [Offer("No, save it", action, "✋")]
        case act.Close():
            reached = scene.destination(encounters.result(scene))
            return [Offer(f"Turn to {reached}", action, "📖", short=reached.capitalize(), main=True)]
    return []


def _writing(scene: Scene, seat: Seat) -> list[Offer]:
    """Typing is never needed. It is a button for whoever is telling, and otherwise waits in the drawer."""
    moment = scene.moment
    telling = moment in ("rolling", "telling", "closing") and seat in rules.awaited(scene)
    speaker = scene.effort.actor if telling and moment == "rolling" else scene.voice(seat)
    shy = telling and moment != "closing"
    label = f"You could start: “{prompts.opener(scene, speaker)}”" if shy else "What happens?"
    story = TextField("text", label, act.LONGEST_TELLING, lines=4)
    name = TextField("name", "Your own name, for the tracker", act.LONGEST_NAME)
    return [
        Offer(
            "Write it down",
            act.Write(),
            "✏️",
            fields=[story],
            short="Write",
            drawer="" if telling else "Story",
        ),
        Offer(
            "Add my name",
            act.Sign(scene.called(seat)[: act.LONGEST_NAME]),
            "📛",
            fields=[name],
            drawer="" if scene.newcomer(seat) and not scene.state.printed else "Story",
        ),
    ]


def _told_apart(offers: list[Offer]) -> list[Offer]:
    """A book may word two choices alike, but a label has to name one control."""
    seen: dict[str, int] = {}
    for offer in offers:
        seen[offer.label] = times = seen.get(offer.label, 0) + 1
        if times > 1:
            offer.label += f" ({times})"
    return offers


def _attempts(scene: Scene, seat: Seat, offers: list[Offer]) -> list[Attempt]:
    """Whatever looks as if it could be tapped says why not."""
    marked = scene.state.bookmark is not None
    attempts = [
        Attempt("story-die", act.ProposeStoryDie()),
        Attempt("bookmark", act.GoBack() if marked else act.PlaceBookmark()),
    ]
    if scene.state.effort:
        for cue in (cue for card in scene.in_play for cue in scene.cues(card)):
            attempts.append(Attempt(cue.id, act.Resolve(cue.id) if cue.negative else act.Support(cue.id)))
    if scene.moment == "reading" and scene.page.choices:
        attempts += [Attempt(f"way:{way}", act.Turn(way)) for way in pages.open_ways(scene)]
    offered = {thing for offer in offers for thing in offer.on}
    return [attempt for attempt in attempts if attempt.on not in offered]
