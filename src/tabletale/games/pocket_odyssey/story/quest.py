"""The quest: three events from four cards, tied together by a villain and a prize (PO-2, PO-43).

A human Storyteller and the automatic one make the same moves. The human may leave any of them out.
"""

import re
from typing import get_args, get_type_hints

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.contract import Setup
from tabletale.engine.events import Event as Line
from tabletale.engine.seats import GM, Seat
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey import heroes
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.content import Approach, Pack, Quest
from tabletale.games.pocket_odyssey.fight import lineup
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import EVENTS, Consequence, Event, Hero, State
from tabletale.games.pocket_odyssey.story import challenges

PARTS: tuple[str, ...] = get_args(get_type_hints(Quest)["fits"])


def deal(pack: Pack, setup: Setup, ctx: Context) -> State:
    met = setup.record.villains if setup.record else []
    villain = ctx.pick([key for key in pack.villains if key not in met] or list(pack.villains))
    state = State(human=setup.human_gm, villain=villain, prize=ctx.pick(list(pack.prizes)), event=Event())
    for part in (*PARTS, None):
        left = [key for key in pack.quests if key not in state.quests]
        state.quests.append(ctx.pick([key for key in left if pack.quests[key].fits == part] or left))
    state.quests.sort(key=lambda key: PARTS.index(pack.quests[key].fits))
    if setup.start:
        # With no card to spare, the one to be tried cannot be set aside.
        state.quests = [setup.start, *[key for key in state.quests if key != setup.start][1 - EVENTS :]]
    for seat in setup.players:
        heroes.seat_player(Scene(pack, state), seat, ctx)
    return state


def fill(scene: Scene, text: str, hero: Hero | None = None) -> str:
    """Put the names into a card's words. {Villain} begins a sentence, and {villain} does not."""
    villain = re.sub("^The ", "the ", scene.pack.baddies[scene.villain.baddy].name)
    names = {"villain": villain, "prize": scene.pack.prizes[scene.state.prize].name}
    names["hero"] = hero.name if hero else "the hero"
    names |= {key.capitalize(): wording.capital(name) for key, name in names.items()}
    return re.sub(r"\{(\w+)\}", lambda blank: names.get(blank[1], blank[0]), text).strip()


def check_set_aside(scene: Scene, seat: Seat, action: act.SetAside) -> Refusal | None:
    if len(scene.state.quests) == EVENTS:
        return Refusal("You have kept your three quest cards.")
    return None if action.quest in scene.state.quests else Refusal("That is not one of the cards you drew.")


def set_aside(scene: Scene, seat: Seat, action: act.SetAside, ctx: Context) -> None:
    scene.state.quests.remove(action.quest)
    card = scene.pack.quests[action.quest]
    ctx.say(Line(f"You set {card.name} aside.", card.art, "minor", audience=[GM]))


def next_event(scene: Scene, ctx: Context) -> None:
    state = scene.state
    state.phase, state.event, state.narration = "event", Event(state.event.number + 1), ""
    ctx.say(Line(f"The {PARTS[state.event.number - 1]}", "📜", "heading", sound="page"))


def check_storytelling(scene: Scene, seat: Seat, action: object) -> Refusal | None:
    if scene.state.phase != "event":
        return Refusal("That can wait until the story goes on.")
    if scene.state.challenge or scene.state.requests:
        return Refusal("A hero is waiting on a challenge or a ruling. Settle that first.")
    return None


def check_tell(scene: Scene, seat: Seat, action: act.Tell) -> Refusal | None:
    event = scene.state.event
    told = Refusal("The time for that scene has gone by.") if event.told or event.fought else None
    return check_storytelling(scene, seat, action) or told


def lead_in(scene: Scene) -> str:
    """What ties an event to the rest: the theft, then the villain's taunt, then the last of the trail."""
    state, villain = scene.state, scene.villain
    if state.event.number == 1:
        return fill(scene, f"{scene.pack.prizes[state.prize].missing} {villain.motive}")
    ahead = not state.fought or state.fought[-1].won
    if state.event.number < EVENTS:
        trail = (
            "The losers tell you which way {prize} went." if ahead else "Bruised, you find the trail again."
        )
        return fill(scene, f"{trail} {villain.taunt}")
    trail = "Nothing is left between you and {villain} but this." if ahead else "You have one chance left."
    return fill(scene, f"{trail} {{Prize}} is very near now.")


def tell(scene: Scene, seat: Seat, action: act.Tell, ctx: Context) -> None:
    state, party = scene.state, scene.party
    state.event.told, state.narration = True, ""
    state.event.goes = {hero.id: 1 if len(party) > 1 else 2 for hero in party}
    ctx.reveal()
    ctx.say(Line(lead_in(scene), scene.pack.prizes[state.prize].art, "story"))
    ctx.say(Line(fill(scene, scene.quest.scene), scene.quest.art, "story"))


def approaches(scene: Scene) -> tuple[Approach, ...]:
    weakness = (scene.villain.weakness,) if scene.state.event.number == EVENTS else ()
    return scene.quest.approaches + weakness


def still_open(scene: Scene) -> list[int]:
    event = scene.state.event
    if scene.state.phase != "event" or not event.told or event.fought:
        return []
    return [number for number in range(len(approaches(scene))) if number not in event.taken]


def may_try(scene: Scene, seat: Seat) -> bool:
    return bool(scene.state.event.goes.get(seat) and still_open(scene))


def helpful_powers(scene: Scene, hero: Hero, approach: Approach) -> list[str]:
    """Those that would count as the skill which the hero lacks."""
    if any(skill.knack == approach.knack for skill in challenges.skills(scene, hero).values()):
        return []
    ready = [held.card for held in hero.holding("power") if held.ready]
    return [key for key in ready if scene.pack.cards[key].knack == approach.knack]


def odds_of(scene: Scene, hero: Hero, action: act.Try) -> challenges.Odds:
    approach = approaches(scene)[action.approach]
    return challenges.weigh(scene, hero, approach.difficulty, approach.knack, action.power)


def check_hang_back(scene: Scene, seat: Seat, action: object) -> Refusal | None:
    return None if may_try(scene, seat) else Refusal("You have no approach to choose just now.")


def hang_back(scene: Scene, seat: Seat, action: act.HangBack, ctx: Context) -> None:
    hero = scene.state.heroes[seat]
    scene.state.event.goes[seat] = 0
    ctx.say(Line(f"{hero.name} gets ready for trouble.", hero.art, "minor"))


def check_try(scene: Scene, seat: Seat, action: act.Try) -> Refusal | None:
    if action.approach not in still_open(scene):
        return Refusal("That approach is not open.")
    hero = scene.state.heroes[seat]
    if action.power and action.power not in helpful_powers(scene, hero, approaches(scene)[action.approach]):
        return Refusal("That power is spent, or would not help here.")
    return None if may_try(scene, seat) else Refusal(f"{hero.name} has had a go.", waivable=hero.made)


def try_approach(scene: Scene, seat: Seat, action: act.Try, ctx: Context) -> None:
    state, hero, approach = scene.state, scene.state.heroes[seat], approaches(scene)[action.approach]
    state.event.taken.append(action.approach)
    state.event.goes[seat] = max(0, state.event.goes.get(seat, 0) - 1)
    for held in hero.cards:
        held.spent += held.card == action.power
    name = fill(scene, approach.name)
    passed = challenges.face(scene, hero, name, odds_of(scene, hero, action), ctx)
    result = approach.success if passed else approach.failure
    state.consequences.append(Consequence(seat, name, passed, list(result.effects)))
    ctx.reveal()
    ctx.say(Line(fill(scene, result.text, hero), approach.art, "story"))


def stage(scene: Scene, seat: Seat, action: act.Stage, ctx: Context) -> None:
    scene.state.phase = "staging"
    lineup.lay_out(scene, ctx)


def announce_fight(scene: Scene, ctx: Context) -> None:
    event = scene.state.event
    if event.told and not event.fought:
        villain = any(baddy.kind == scene.villain.baddy for baddy in scene.baddies)
        text = f"{scene.quest.trouble} {scene.villain.entrance if villain else ''}"
        ctx.say(Line(fill(scene, text), "⚔️", "story"))


def onward(scene: Scene, seat: Seat, action: act.Onward, ctx: Context) -> None:
    state = scene.state
    if state.event.number < EVENTS and not scene.failed:
        next_event(scene, ctx)
    else:
        finish(scene, not scene.failed and (not state.fought or state.fought[-1].won), ctx)


def finish(scene: Scene, won: bool, ctx: Context) -> None:
    state = scene.state
    state.phase, state.won, state.challenge, state.requests = "over", won, None, []
    state.fight = state.spoils = None
    for hero in state.heroes.values():
        hero.on_map = False
    ctx.say(Line("The quest is done!" if won else "The quest has failed.", "📜", "heading"))
