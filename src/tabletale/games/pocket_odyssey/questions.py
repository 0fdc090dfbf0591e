"""Who is asked what, and how play runs on between decisions."""

from typing import Literal, TypeAlias

from tabletale.engine.actions import Refusal
from tabletale.engine.chains import chain
from tabletale.engine.chance import Context
from tabletale.engine.scenes import Question
from tabletale.engine.seats import GM, Seat
from tabletale.games.pocket_odyssey import heroes
from tabletale.games.pocket_odyssey.fight import orders, spoils, turns
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import EVENTS
from tabletale.games.pocket_odyssey.story import goals, quest

Topic: TypeAlias = Literal[
    heroes.Step,
    "quests",
    "event",
    "approach",
    "story",
    "challenge",
    "ruling",
    "staging",
    "turn",
    "watch",
    "vote",
    "tie",
]


def ask(scene: Scene, seat: Seat) -> Question[Topic] | None:
    state, fight = scene.state, scene.state.fight
    if fight and fight.turn and not (state.challenge or state.requests) and scene.mover(seat):
        return Question("turn", detail=(fight.turn.figure, fight.round, bool(fight.turn.walked)))
    if seat == GM:
        return _ask_the_storyteller(scene)
    hero = state.heroes.get(seat)
    if hero is None or scene.over:
        return None
    if state.challenge and state.challenge.hero == seat:
        return None if any(request.kind == "skill" for request in state.requests) else Question("challenge")
    if step := heroes.pending(scene, hero):
        # A fight does not wait for the player who is making the next hero (PO-33).
        return Question(step, detail=hero.points + hero.spare_uses, waits=not fight)
    if hero.on_map:
        return Question("watch", waits=False)
    if spoils.ballot(scene, seat):
        return Question("vote")
    if seat in scene.trying:
        return Question("approach", detail=state.event.number)
    return Question("story", waits=False) if state.phase == "event" and state.human else None


def _ask_the_storyteller(scene: Scene) -> Question[Topic] | None:
    state, event = scene.state, scene.state.event
    if state.requests:
        return Question("ruling", detail=(state.requests[0].kind, state.requests[0].hero))
    if state.challenge or state.phase in ("fight", "over"):
        return None
    if len(state.quests) > EVENTS:
        return Question("quests")
    if state.phase == "event" and scene.trying:
        return Question("story", waits=False)
    if state.phase == "event":
        return Question("event", detail=(event.number, event.told, event.fought))
    if state.phase == "staging":
        return Question("staging")
    return Question("tie") if spoils.ballot(scene, GM) else None


def topic(scene: Scene, seat: Seat) -> Topic | None:
    asked = ask(scene, seat)
    return asked.topic if asked else None


def waits_for(scene: Scene, seat: Seat) -> bool:
    asked = ask(scene, seat)
    return asked is not None and asked.waits


def explain_wait(scene: Scene, seat: Seat) -> Refusal | None:
    if scene.state.challenge and scene.state.challenge.hero != seat:
        return Refusal("There is a challenge to roll first.")
    if scene.state.requests and seat != GM:
        return Refusal("The Storyteller has something to rule on first.")
    return Refusal(f"It is {scene.actor.name}’s turn.") if scene.active and not scene.mover(seat) else None


def before(scene: Scene, seat: Seat, action: object) -> None:
    scene.state.beat += 1
    if seat != GM:
        scene.state.spotlight = seat


def settle(scene: Scene, ctx: Context) -> None:
    state = scene.state
    goals.judge(scene, ctx)
    for _ in chain():
        if state.phase != "fight" or state.challenge:
            break
        if not (turns.run_on(scene, ctx) or orders.carry_out(scene, ctx)):
            break
    if state.phase == "spoils":
        spoils.run_on(scene, ctx)
    if state.phase == "making" and len(state.quests) == EVENTS and len(scene.party) == len(state.heroes):
        quest.next_event(scene, ctx)
    goals.judge(scene, ctx)
